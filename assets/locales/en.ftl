language-name = English
title = Four in Orbit
back = Back
help = Rules
rules-orbit = Orbit
rules-nudge = Nudge
rules-classic = Classic
opponent-easy = Easy
opponent-medium = Medium
opponent-hard = Hard
opponent-perfect = Perfect
opponent-two = Two players
opponent-friend = Friend

## Home

resume = Resume
goal = Get four in a row.
about-orbit = After every move, both rings turn.
about-nudge = As in the board game: you can slide their pieces.
about-classic = Pieces fall, and nothing turns.
play = Play
new-game = New game
rank-of = World { $rank } of { $total }
ladder = The worlds
worlds = Worlds
ladder-how = Tap any world to play it. Only your own counts.
ladder-beaten = beaten
ladder-dealt = These deal you a board that can be won
ladder-here = You are here
ladder-best = Your best
ladder-finished = Every world is beaten
ladder-finished-note = You have escaped the Black hole.
go-on = Continue
finished = You beat every world
finished-detail = Beyond the Black hole lies Deep space: a new board every game, each harder than the last.
guest = A guest’s game
as-guest = guest
guest-note = It does not count. Only a game against { $world } does.
resume-turn = { $who ->
    [you] your turn
    [friend] your friend’s turn
   *[other] { $name }’s turn
}
review-last = Last game
tally = { $wins } won · { $draws } drawn · { $losses } lost
tally-legend = won · drawn · lost
not-played = not played yet
in-progress = game in progress
on-this-device = on this device
ignored-seed = The seed in the address is ignored: it must be a whole number from 0 to 18446744073709551615.
ignored-lang = The language in the address is ignored: it must be one of { $codes }.
saved-game = Your saved game
other-games = Your other games
see-result = see how it ended
game-gone = That game is no longer saved here.
too-many-games = You have { $limit } unfinished games, which is the limit. Finish one, then try again.
give-up-question = Give up this game?
give-up-detail = A new game takes its place. This one will not be counted.
give-up-same-board = The new game begins from the same board.
give-up-no = Keep it
give-up-yes = New game

## The board, for screen readers

orange = orange
blue = light blue
empty = empty
column = column { $column }
landed-on = Last move: { $move }, and it lands on { $cell }.
landed-in-row = Last move: { $move }, and it lands in row { $row }.
can-slide = can slide
slide-here = slide here
pieces-left = { $who ->
    [you] You, { $colour }
    [bot] { $name }, { $colour }
    [friend] Friend, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] 1 piece left
   *[other] { $left } pieces left
}

## Play

name = { $who ->
    [you] You
    [friend] Friend
   *[other] { $name }
}
name-orange = Orange
name-blue = Blue
turn = { $who ->
    [you] Your turn
    [friend] Your friend’s turn
   *[other] { $name }’s turn
}
played = { $who ->
    [you] You play
    [friend] Your friend plays
   *[other] { $name } plays
} { $target }
slid = Slide from { $from } to { $to }
final-spin = Final spin { $number } of { $total }
final-spin-detail = The board is full: the first line wins
advice-place = Place a piece, then both rings turn
advice-let-go = Let go, and it lands on the dashed ring. Slide off to cancel
advice-slide-or-place = Place a piece, or first tap one of theirs to slide it
advice-slide-to = Choose where it slides
advice-place-after-slide = Now place your own piece
advice-column = Choose a column
first-goal = Get four in a row: across, up or diagonally. Place a piece on any cell.
first-goal-nudge = Get four in a row. Before placing, you may tap one of their pieces to slide it. So may they.
first-spin = After every move, both rings turn one step. Only then does four in a row count.
first-hold = Press and hold a cell to see where the spin will take everything.
first-goal-classic = Get four in a row: across, up or diagonally. Your piece falls down its column.
cell-taken = { $target } is taken
column-full = Column { $target } is full
slide-own = { $target } is taken by your own piece. Only theirs can slide
slide-hemmed-in = { $target } is taken, and that piece has no room to slide
slide-too-far = A slide goes one cell up, down, left or right
slide-second = Only one slide a move. Place your piece, or cancel the slide
given-up = Given up in another tab
given-up-detail = A new game took its place. This one is not counted.
replaced = Restored in another tab
removed = Removed in another tab
removed-detail = Your friend’s next link would bring it back.
finished-elsewhere = This game was finished in another tab
cancel-slide = Cancel the slide
play-again = Play again
next-game = Next game
next-level = Try { $level }
wins = { $who ->
    [you] You win
    [friend] Your friend wins
   *[other] { $name } wins
}
draw = Draw
cause-line = Four in a row
cause-spin = Four in a row after the spin
cause-their-spin = The spin after their move made your line
cause-your-spin = The spin after your move made their line
cause-a-spin = The spin after the other’s move made the line
cause-final-spin = Four in a row on final spin { $number }
cause-both-lines = The same spin gave both sides a line
cause-no-line = No line after five final spins
cause-full = The board is full
rank-up = Up to { $world }
rank-same = You stay at { $world }
rank-down = Down to { $world }
rank-record = A new world: { $world }
first-win = Your first win over { $level }
another-win = Win number { $wins } over { $level }
flawless = No mistake all game
blameless = You made no mistake.

## Worlds

# A line has at most 40 characters, and its claim is measured: see docs/performance.md.

world-1 = Pebble
world-1-line = It rarely ventures into the centre.
world-2 = Comet
world-2-line = It sometimes sees a win in one move.
world-3 = Pluto
world-3-line = It usually takes a win in one move.
world-4 = Moon
world-4-line = It hardly misses a win in one move.
world-5 = Mars
world-5-line = It sometimes plans two moves ahead.
world-6 = Venus
world-6-line = It often sees a threat coming.
world-7 = Earth
world-7-line = It usually plans two moves ahead.
world-8 = Neptune
world-8-line = It always stops a threat if it can.
world-9 = Saturn
world-9-line = It usually plans three moves ahead.
world-10 = Jupiter
world-10-line = Late on, it never lets a win go.
world-11 = Sun
world-11-line = It rarely lets a win go.
world-12 = Black hole
world-12-line = It never slips.

## Dealt boards, and Deep space

dealt = This board can be won
dealt-detail = You move first. Find the way past { $name }.
dealt-perfect = { $name } never slips, and you move first.
send-board = Send this board
dealt-message = { $title }: this board can be won, and you move first. Can you find the way?
challenge = A challenge
link-no-win = That link’s board cannot be won against the best defence, so it is not opened.
deep-space = Deep space
deep-about = A new board every game, each harder than the last, until one is not won.
deep-board = board { $depth }
deep-won = { $boards ->
    [one] 1 board deep
   *[other] { $boards } boards deep
}
deep-over = { $boards ->
    [0] The run is over
    [one] The run ends, 1 board deep
   *[other] The run ends, { $boards } boards deep
}
deep-best = { $best ->
    [0] Every board here can be won.
   *[other] Your best is { $best }.
}
deep-next = Next board
deep-again = New run
hint-warning-deep = It ends your run. This board becomes practice, and you can take moves back.

## Trouble with the save

not-saved = This game is not being saved
progress-not-saved = Your progress is not being saved
trouble-in-use = Another window has your save open. You can play here, but nothing will be saved.
trouble-newer = Your save is from a newer version and is left as it is. You can play, but nothing will be saved.
trouble-damaged = Your save is damaged and is left as it is. You can play, but nothing will be saved.
trouble-set-aside = Your save was damaged, so a new one has begun. The old one is kept as { $name }.
trouble-unreachable = The game is not allowed to use its storage. You can play, but nothing will be saved.
trouble-cannot-write = Saving failed: the storage is full or read-only. You can play, but for now nothing is saved.

## Rules

topic-spin = Place, then spin
topic-spin-text = Put a piece on any empty cell. Then both rings turn one step counter-clockwise, and every piece goes with them, the new one too.
topic-lines = Four in a row
topic-lines-text = A row, a column or a diagonal wins, but only after a spin, whoever made the move. If both sides get a line at once, it is a draw.
topic-ahead = Look ahead
topic-ahead-text = The buttons under the board show where the pieces will be after one, two or three spins. That makes no move. Tap a cell there, and the board turns back and marks where to play now.
topic-final = A full board
topic-final-text = If the last move decides nothing, the board spins up to five more times. The first line wins. With none, it is a draw.
topic-slide = The slide
topic-slide-text = In Nudge, before placing, you may slide one of your opponent’s pieces up, down, left or right to an empty cell. Drag it, or tap it and then its target. Then place your own piece.
topic-board-game = Have the board game?
topic-board-game-text = The game with marbles and a button in the middle has the rules of Nudge. To copy your board, open Study, choose Nudge, and press “Set up”.
topic-worlds = The worlds
topic-worlds-text = Play gives you one of 12 worlds, to match your strength. A win moves you up one, or two until your first loss. A loss moves you down one. You start your first game against each, and then you take turns. The last three deal you a board that can be won, and you always start.
topic-levels = Easy to Perfect
topic-levels-text = Easy sees only a win that is right in front of it. Medium plans two of its moves ahead. Hard plans three, and makes no mistake once 8 pieces are down. Perfect never lets a win or a draw slip. When it cannot win, it sets traps.
topic-drop = Drop a piece
topic-drop-text = Choose a column, and your piece falls to its lowest free cell. Nothing spins.
topic-classic-lines = Four in a row
topic-classic-lines-text = Four across, upwards or diagonally wins. A full board without a line is a draw.
topic-classic-levels = Easy to Perfect
topic-classic-levels-text = Easy wins and blocks when it can. Medium plans two of its moves ahead. Hard plans six, and makes no mistake once 16 pieces are down. Perfect never lets a win or a draw slip. When it cannot win, it sets traps.
topic-matches = Games and results
topic-matches-text = Chance decides your colour. Against Easy to Perfect, it also decides who starts. Every move is saved, and you can take one back only in practice. Your wins, draws and losses are kept on this device only.
topic-keys = Keyboard
topic-keys-text = Type a cell, such as b2, or a column number to play it. Arrows and Tab move around, Enter or Space acts, and Escape goes back. The keys + and - look ahead.

## Hints and practice

thinking = Thinking…
working-it-out = Working that position out. It can take a while.
hint = Hint
hint-question = Take a hint?
hint-warning = It turns this game into practice: the result will not count, and you can take moves back.
hint-warning-daily = The puzzle will be shown as helped. It still counts for your streak.
hint-warning-late = The puzzle will be shown as helped.
cancel = Cancel
show-hint = Show the hint
show-move = Show the move
hint-move = Play { $move }
move-with-slide = { $from }–{ $to }, then { $target }
hint-slide = Slide { $from } to { $to }, play { $move }
hint-wins-on-final-spin = It fills the board, and wins on final spin { $spin }.
hint-brings = That { $verdict }.
hint-holds-out = They are ahead, and this holds out longest.
hint-too-late = It is too late to stop { $figure ->
    [centre-pair] their centre pair
    [border-chain] their border chain
    [threats] their double threat
    [final-spins] their line for the final spins
   *[other] their line
}.
practice = Practice
take-back = Take back
show-me = Show me
demo-start = From here
demo-detail = Watch. The board goes back afterwards.
demo-recalled = That was the move in the game. See what follows.
demo-stop = Stop
move-brings = That move { $verdict }.
ahead = Look ahead
ahead-now = Now
ahead-stop = { $spins ->
    [0] The board as it is now
    [1] Look one spin ahead
   *[other] Look { $spins } spins ahead
}
ahead-status = { $spins ->
    [1] One spin from now
    [2] Two spins from now
   *[other] Three spins from now
}
ahead-detail = This makes no move. Tap a cell to see where it is now.
ahead-gap = They need one more, so block it. Tap the gap to see where it is now.
ahead-line = Break this line with a slide. Tap a piece to see where it is now.
ahead-marked = marked
ahead-pin = { $spins ->
    [1] The mark is on { $from }. The next spin takes it to { $to }.
   *[other] The mark is on { $from }. In { $spins } spins it is on { $to }.
}
ahead-pin-play = { $spins ->
    [1] Play on the mark, { $from }. The spin takes it to { $to }.
   *[other] Play on the mark, { $from }. In { $spins } spins it is on { $to }.
}
ahead-pin-piece = { $spins ->
    [1] That piece is on { $from } now. The next spin takes it to { $to }.
   *[other] That piece is on { $from } now. In { $spins } spins it is on { $to }.
}
ahead-intro = You could have seen it coming. Try “Look ahead” next time.
ahead-show = See how
your-side = You play
choose-opponent = Opponent
play-against = Play against { $name }

## The idea of a move, said to the player who is to move. None of these may name a cell.

idea-line = Complete your line
idea-line-detail = { $rules ->
    [classic] One more piece makes four in a row.
   *[other] The spin takes these pieces into one line. Where will the fourth come from?
}
idea-slide-makes = Make room
idea-slide-makes-detail = One of their pieces is on a cell that your line needs.
idea-their-spin = Win on their turn
idea-their-spin-detail = Their move spins the board too. Set up a line that is two spins away.
idea-threats = Make a double threat
idea-threats-detail = Find the move that gives you more lines than they can stop.
idea-centre-pair = Use a centre pair
idea-centre-pair-detail = A centre pair is half a line after every spin. One move makes it too strong to stop.
idea-border-chain = Build a border chain
idea-border-chain-detail = A chain along the border only has to wait for its spin.
idea-final-spins = Think of the final spins
idea-final-spins-detail = A full board spins on. Get your line to come first.
idea-slide-fails = Make a line too strong to slide
idea-slide-fails-detail = Set it up so that every slide only helps you.
idea-step = Make them give you a step
idea-step-detail = Build a line whose last cell opens when they play under it.
idea-stop = Watch { $figure ->
    [centre-pair] their centre pair
    [border-chain] their border chain
    [threats] their double threat
    [final-spins] their line for the final spins
   *[other] their line
}
idea-block-detail = { $rules ->
    [classic] They need only one more piece for four in a row. Block it.
   *[other] In two spins these three stand in one line. Where will the fourth come from?
}
idea-break-detail = These pieces are heading for one line. A slide can break it.
idea-no-step-detail = A piece under the cell that they need lets them reach it.
idea-stop-detail = These pieces can win the game for them. Get in their way now.
idea-centre-first = Centre first
idea-centre-first-detail = Here every move on the border does worse.
habit-slide = Use the slide
habit-slide-detail = The piece with the red ring is useful to them where it is.
habit-pair = Make a centre pair
habit-pair-detail = Two pieces in the centre are half a line after every spin.
habit-chain = Build a border chain
habit-chain-detail = Neighbours on the border stay together as it turns.
habit-cut = Cut their border chain
habit-cut-detail = A piece of yours beside theirs stops it from growing that way.
habit-three = Build on your line
habit-three-detail = These pieces have room for a third, and then a fourth.
habit-spoil = Spoil their line
habit-spoil-detail = These pieces have room to grow. Take it away.
habit-centre = Centre first
habit-centre-detail = A piece in the centre lies on the most lines.
habit-quiet = Make a waiting move
habit-quiet-detail = { $rules ->
    [classic] Keep out of the middle column, and start no fight yet.
   *[other] Look along the border, for a cell with no neighbours.
}

## What a move does. Each follows "It", or "it" in review-best.

it-does = It { $deed }.
deed-makes = { $when ->
    [later] prepares
   *[now] makes
} { $shape ->
    [slide-makes] room for four in a row
    [their-spin] a line for the next spin
    [threats] a double threat
    [centre-pair] a strong centre pair
    [border-chain] a strong border chain
    [final-spins] a line for the final spins
    [slide-fails] a line that no slide can break
    [step] a line that needs only a step up
   *[line] four in a row
}
deed-stops = stops { $figure ->
    [centre-pair] their centre pair
    [border-chain] their border chain
    [threats] their double threat
    [final-spins] their line for the final spins
   *[other] their line
}
deed-stops-yours = stops { $figure ->
    [centre-pair] your centre pair
    [border-chain] your border chain
    [threats] your double threat
    [final-spins] your line for the final spins
   *[other] your line
}
deed-habit = { $habit ->
    [slide] moves a piece out of the way
    [pair] makes a centre pair
    [chain] builds a border chain
    [cut] cuts a border chain
    [three] makes three in a line
    [spoil] spoils a line
    [centre] takes the centre
   *[quiet] waits, and starts no fight
}


## The moment to learn from

learn-from-it = Learn from it
find-the-win = Find the win
missed-quicker-win = There was a quicker win.
missed-a-win = You had a win.
moment-title = Back to move { $number }
moment-win-detail = { $moves ->
    [one] You could have won here, with one move. Which one?
   *[other] You could have won here, in { $moves } moves. Which comes first?
}
moment-defend = Find the defence
moment-defend-detail = Your move here let them win. Find one that does not.
moment-win-slipped = Here the win slipped away
moment-draw-slipped = Here the draw slipped away
moment-longer = Here you could hold out longer
moment-hard-to-see = That was hard to see.
moment-lost = Nothing would have helped
moment-lost-detail = None of your moves had a better one.
full-review = Whole game

## Review

review = Review
review-move = Review · move { $number }
review-trying = Trying · move { $number }
review-end = Review
previous-move = Previous move
next-move = Next move
turning-point = Where it turned
go-to-mistake = Go to a mistake
go-to-the-mistake = Go to the mistake
see-the-threat = See the threat
back-to-game = Back to game
play-bot = Play on
columns-searched = Columns worked out: { $done } of { $total }. An unusual board can take a while.
strip = Who was winning after each move. { $count ->
    [0] No mistake is known.
    [one] Move { $moves } was a mistake.
   *[other] Moves { $moves } were mistakes.
}
strip-plain = Easy to see: { $moves }.
strip-place = After move { $number } of { $total }. Press to go on.
ahead-in-game = { $who ->
    [you] You ahead
    [friend] Friend ahead
   *[other] { $name } ahead
}
turned-on = The game turned on move { $number }, played by { $who ->
    [you] you
    [friend] your friend
   *[other] { $name }
}.
never-turned = No move changed the result.
always-ahead = { $who ->
    [you] You were
    [friend] Your friend was
   *[other] { $name } was
} ahead all the way.
held-out = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} held out as long as anybody could.
could-hold-out = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} could have held out longer on move { $number }.
had-a-defence = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} could have held out
wins-in = { $who ->
    [you] You can win
    [friend] Your friend can win
   *[other] { $name } can win
} { $moves ->
    [one] in 1 move.
   *[other] in { $moves } moves.
}
from-the-start = Go to the start
had-a-win = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} missed a win
had-a-draw = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} missed a draw
had-a-block = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} missed a block
missed-quicker = { $who ->
    [you] You
    [friend] Your friend
   *[other] { $name }
} had a quicker win
level = Nobody can force a win.
review-best = Best is { $move }: it { $deed }.
review-longest = The best try is { $move }: it { $deed }.
review-best-slide = The best move begins with the green slide: it { $deed }.
review-no-slide = The best move has no slide: it { $deed }.
after-win = The move { $move } wins too, in { $moves ->
    [one] 1 move.
   *[other] { $moves } moves.
}
after-draw = After { $move }, nobody can force a win.
after-loss = After { $move }, { $who ->
    [you] you can win
    [friend] your friend can win
   *[other] { $name } can win
} { $moves ->
    [0] at once.
    [one] with the next move.
   *[other] in { $moves } moves.
}
verdict-win = { $moves ->
    [one] wins in 1 move
   *[other] wins in { $moves } moves
}
verdict-win-now = wins at once
verdict-loss-now = loses at once
verdict-draw = leads to a draw
verdict-loss = { $moves ->
    [one] lets them win next
   *[other] loses in { $moves } moves
}
label-win = Win
label-draw = Draw
label-loss = Loss

## Study, and setting up a board

study = Study
study-how = Try any move: you play both sides.
study-afresh = Start afresh
clear-study-question = Clear your study?
clear-study-detail = Its board and its moves are gone for good.
clear-study-no = Keep it
clear-study-yes = Clear
set-up = Set up
place-orange = Orange
place-blue = Blue
place-nothing = Remove
clear-board = Clear
set-up-empty = Put pieces anywhere
set-up-how = Choose a colour, then tap the board. Copy a real board after it has turned.
set-up-who-moves = Who moves?
set-up-fewer = The side with fewer pieces moves.
set-up-uneven = Not possible yet
set-up-counts = Orange has { $orange } and Blue has { $blue }. They take turns, so neither can be two ahead.
set-up-impossible = Not possible
set-up-decided = Already decided
set-up-line = { $who ->
    [orange] Orange
   *[blue] Blue
} has four in a row. Take one of them off.
set-up-both-lines = Both sides have four in a row, which is a draw. Break both lines.
set-up-full = The board is full, so nobody can move.
board-rows = It needs { $rows } rows, with colons between them.
board-row = Row { $row } from the top needs { $cells } cells.
board-character = A row holds only x, o and numbers of empty cells.
board-counts = It has { $first } x and { $second } o, but x needs as many as o or one more.
board-floating = A piece in column { $column } has nothing under it.
board-played-on = A piece was played after four in a row had ended the game.

## Games and links

games = Games
progress-too-few = Play more to see your progress
progress-needs = It shows after { $needed } games. So far you have { $games }.
progress-blocks-more = You see more threats now
progress-wins-more = You take more wins now
progress-steady = No clear change
progress-worse = You have missed more lately
progress-compared = Your last { $games } games, and the { $games } before
progress-rank = Usual world
progress-threats = Threats blocked
progress-wins = Quick wins found
progress-share = { $used } of { $of }
progress-was = was { $value }
progress-best = best { $world }
practise = { $count ->
    [0] Practise with a puzzle
   *[other] Practise { $count } from your games
}
today = today
yesterday = yesterday
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
date = { $day } { $month }
date-with-year = { $day } { $month } { $year }
won = { $who ->
    [you] Won
    [bot] Lost
    [friend] Lost
    [orange] Orange won
   *[blue] Blue won
}
no-games = No finished games yet
no-games-text = Your last 50 games will be here, to review move by move. You can also open a game that someone sent you.
copy-link = Copy a link to this game
link-copied = Link copied
link-not-copied = Could not copy the link
paste-link = Paste a link
link-bad-move = That link cannot be opened. Move { $number } ({ $move }): { $cause }.
link-none = That is not a link to a game. Copy one such as orbit/b2-c3-a1, then paste it here.
link-mixed = That link cannot be opened: it mixes digits run together with digits apart.
link-score = That link cannot be opened: a score follows the moves.
link-spreadsheet = That link cannot be opened: a spreadsheet has turned its moves into a number or a date.
link-bad-board = That link’s board cannot be used. { $cause }
link-too-long = That link cannot be opened: it is longer than 4096 bytes.
illegal-over = the game is already over
illegal-cell = not a cell from a1 to d4
illegal-column = not a column from 1 to 7
illegal-classic-cell = not a cell from a1 to g6
illegal-row = the piece lands on { $target }
illegal-full = the column is full
illegal-no-slides = only Nudge has slides
illegal-nothing-to-slide = { $target } holds no piece of the opponent’s to slide
illegal-too-far = a slide goes one cell up, down, left or right

## Two players at one table

score = Orange { $orange } – { $blue } Blue
score-note = { $draws ->
    [0] after game { $games }
    [one] and 1 draw
   *[other] and { $draws } draws
}
games-won = games won: { $wins }
new-match = New match
new-match-question = Begin a new match?
new-match-detail = The score goes back to 0 – 0, and who starts is drawn again.
new-match-gives-up = The game in progress will be given up.
new-match-no = Keep the score
new-match-yes = New match
face-to-face = Sit face to face
draws-word = { $draws ->
    [one] draw
   *[other] draws
}
seat-score = { $draws ->
    [0] { $wins } won
    [one] { $wins } won · 1 draw
   *[other] { $wins } won · { $draws } draws
}
even-game = Give help
even-game-title = An even game
who-gets-help = Who gets help
helped-nobody = Nobody
head-start-label = { $rules ->
    [classic] Head start: first moves that win quickly
   *[other] Head start: pieces in the centre
}
head-start-of = A head start of { $size }
has-head-start = { $name } has a head start, and can win.
next-head-start = { $size ->
    [0] Next: no head start.
   *[other] Next: a head start of { $size }.
}
setting-warn = Warn before a losing move
setting-adjust = Adjust the head start after each game
warning-headline = Careful!
warning-detail = { $name } could win with the ringed pieces.
play-anyway = Play it anyway
look-again = Look again

## A distant friend

invite = Invite a friend
invite-note = send moves as links
first-goal-and-spin = Get four in a row. After every move both rings turn one step, and only then does a line count.
send-move = Send your move
send-again = Send again
send-rematch = Send the rematch
paste-reply = Paste their reply
rematch = Rematch
change-move = Change move
change-move-detail = Until then, you can still change it.
mark-sent = I have sent it
earlier-moves = Earlier moves
friends = Friends
no-friends-text = Invite a friend from the home screen, and you will find them here again.
send-now-headline = Now send it
send-now-detail = Your friend opens the link, moves, and sends one back.
send-rematch-headline = Your friend starts
send-rematch-detail = Send them the link to the rematch.
awaiting-friend-headline = Your friend’s turn
awaiting-friend-detail = When their link comes, open it or paste it here.
awaiting-paste-detail = When their link comes, copy it and paste it here.
awaiting-share-detail = When their link comes, share it to this app, or copy and paste it here.
move-copied = Copied. Paste it into a message to your friend.
move-not-copied = It could not be copied. Send them this:
not-shared = Nothing was sent. You can copy it instead.
copy-text = Copy
friend-message = { $title }: { $stage ->
    [first] play a game with me! I have made the first move.
    [rematch] a rematch!
    [last] see how our game ends.
   *[next] your move.
}
friend-paste-it = Copy this, and in the game choose “Paste a link” under “Games”:
send-last-move = Now send it.
friend-unsent = still to send
moves-played = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
look-back = Move { $number } of { $total }
link-older = That link is an older one. This is the game as it stands.
link-counted = That game is over, and was counted before.
link-own = That is your own link. It is for your friend to open.
link-repeated = You have opened that link before. Nothing has changed.
link-rematch = The rematch is on, and you start.
link-others = { $games ->
    [one] That message had a link to one more game. It waits on the home screen.
   *[other] That message had links to { $games } more games. They wait on the home screen.
}
link-contradicting = That link has other moves than your game, which stays as it was.
link-is-backup = That looks like a backup. Restore it in Settings, under Backups.
link-broken = That link is cut off or has been changed. Copy all of it, or ask your friend to send it again.
too-many-friends = You have { $limit } games with friends, which is the limit. Finish or remove one, then try again.
remove-game = Remove the game
remove-question = Remove this game?
remove-detail = Your friend is not told. Their next link would bring it back.
remove-no = Keep it
remove-yes = Remove

## Puzzles

puzzles = Puzzles
daily = Daily puzzles
daily-today = Today
daily-easy = Easy
daily-medium = Medium
daily-hard = Hard
daily-count = Puzzles solved: { $solved } of 3
daily-solved-at = solved at try { $try }
daily-tries-left = { $tries ->
    [0] No tries are left.
    [one] 1 try is left.
   *[other] { $tries } tries are left.
}
daily-spent = No tries left
daily-spent-detail = The answer had been shown, so this does not count.
daily-in-a-row = { $count ->
    [one] day in a row
   *[other] days in a row
}
daily-best = your best
daily-total = solved
previous-month = Previous month
next-month = Next month
month = { $month } { $year }
month-names = January February March April May June July August September October November December
weekdays = M T W T F S S
daily-of = Puzzles of { $date }
daily-open = not solved yet
daily-solved = solved
daily-helped = solved with a hint
daily-late = solved later
daily-missed = not solved
daily-late-detail = A missed day does not mend the streak.
daily-again = You have solved this one. Share your result, or play it again.
daily-other-day = That day has not come yet, so today opens.
daily-week = Days solved in the last 7: { $solved }
share = Share
result-copied = Copied, ready to paste. It gives no move away.
copied = Copied
result-not-copied = It could not be copied.
streak = { $days ->
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
series-note = puzzle { $number } · win in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
puzzles-about = One move wins
puzzles-about-text = Find it, then finish the game against the best defence. “Win in 2 moves” counts only your own moves. Sometimes the spin after their last move makes your line. In every third puzzle, you defend instead.
puzzle-number = Puzzle { $number }
puzzle-task = Win in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
puzzle-task-detail = Only one first move wins.
puzzle-go-on = Good, go on
puzzle-go-on-detail = You are still winning. Finish it.
puzzle-slipped = That move lets the win slip: it { $verdict }.
puzzle-still-wins = That still wins
puzzle-won-slowly = Won, in { $moves } moves
puzzle-quicker = There is a quicker way, in { $moves ->
    [one] 1 move.
   *[other] { $moves } moves.
}
find-quicker = Start again
solved = Solved
next-puzzle = Next puzzle
next-puzzle-note = The next one is a win in { $moves } moves.
missed-wins = From your games
missed-wins-note = { $count } to find
missed-wins-later = Once your puzzles are longer
missed-win = A win you missed
missed-detail = This is from a game of yours.
missed-next = The next one is from a game of yours.
missed-found = This time you found it.
missed-comes-back = It will come back, until you find it at the first try.
missed-block = A block you missed
missed-block-task = From a game of yours. Most moves let them win { $moves ->
    [one] with their next move.
   *[other] in { $moves } moves.
}
block-number = Block { $number }
block-headline = Stop their win
block-task = Only one move is safe. After any other, they win { $moves ->
    [one] with their next move.
   *[other] within { $moves } moves.
}
block-too-late = They could still win later, but this was the move to find.
block-note = stop them from winning
block-next = In the next one, you defend.
try-again = Try again
done = Done

## Lessons

lessons = How to play
learn = Learn
first-lesson = Take the first lesson
next-lesson-offer = Next lesson
learn-note-all = { $left } short lessons
learn-note = { $left ->
    [one] 1 lesson left
   *[other] { $left } lessons left
}
lesson-number = Lesson { $number } of { $total }
lesson-done = done
lesson-right = That’s it
lesson-wrong = Not quite
next-lesson = Next
skip-lesson = Skip this lesson
good-to-know = Good to know
board-game = Have the board game?
board-game-note = Its rules are Nudge. Copy your board here.
go-play = Pick a game
lesson-landing = Where a piece lands
lesson-landing-task = After every move, both rings turn one step along the arrows. Place a piece so that it ends up on the star.
lesson-landing-tip = The spin moves your piece on. Which cell has an arrow that points at the star?
lesson-landing-why = The cell you play is never the cell you get. Always aim one step early.
lesson-together = Your pieces move too
lesson-together-task = You are orange. Four in a row wins, but only after the spin. See where your three pieces are going, and add the fourth.
lesson-together-tip = Your pieces are heading for the bottom row. Fill the gap between them.
lesson-together-why = All four rode into the bottom row together. Look at where pieces will be, not where they are.
lesson-their-turn = Win on their turn
lesson-their-turn-task = Their move spins the board too. Nothing wins right now, so set up a line that is two spins away.
lesson-their-turn-tip = In two spins, three of your pieces stand in the third row from the bottom. The fourth has to start in the centre.
lesson-their-turn-why = Whatever they played, their own spin completed your line. It does not matter who moved.
lesson-two-lines = Two lines are a draw
lesson-two-lines-task = Blue gets a line on this spin, and you cannot stop it. Save the game by making one of your own on the same spin.
lesson-two-lines-tip = Your three pieces near the top are heading for the top row. Fill the gap between them.
lesson-two-lines-why = When one spin gives both sides a line, nobody wins.
lesson-centre = Centre pairs
lesson-centre-task = Two neighbours in the centre always share a middle row or column. Use your pair to win now.
lesson-centre-tip = After the spin your pair stands in the second column, and your corner piece below it. What lands above it?
lesson-centre-why = A centre pair is half a line after every spin: neighbours share a row or a column, and opposites a diagonal.
lesson-border = Border chains
lesson-border-task = Four in a row along the border need not be straight yet. Join your pieces into one chain, even round a corner.
lesson-border-tip = One empty corner splits your three border pieces. Fill it.
lesson-border-why = A chain of four fills a whole side on one spin in three, so it only has to wait.
lesson-block = Block two spins ahead
lesson-block-task = Blue wins with the next move, two spins from now. Find where the gap in that line is now, and take it.
lesson-block-tip = Turn Blue’s pieces two steps in your head. Then take the missing cell two steps back.
lesson-block-why = Your piece rode into the gap. Here a threat has to be stopped a turn before it arrives.
lesson-final = The final spins
lesson-final-task = A full board spins up to five more times, and the first line wins. Two cells are left. Which one wins?
lesson-final-tip = The corner gives Blue the first line. Try the other cell.
lesson-final-why = Your line came first, on the second final spin. With no line after five, it is a draw.
lesson-make-room = Make room
lesson-make-room-task = In Nudge you may first slide one of Blue’s pieces: tap it, then an empty cell beside it. Clear the cell that you need, and win.
lesson-make-room-tip = Your chain is heading for the right side, and Blue sits on its fourth cell. Slide that piece up, and take its place.
lesson-make-room-why = Your piece may go on the very cell that the slide has cleared. So a block alone is not safe here.
lesson-break = Break their line
lesson-break-task = Blue’s chain fills the top row on this very spin. No piece of yours can stop it, but a slide can.
lesson-break-tip = Tap a blue piece, and slide it out of the chain. Then place your own.
lesson-break-why = A slide defends too. Before every move, look at what the spin would give them.
lesson-step = Mind the cell above
lesson-step-task = In Classic, pieces fall. Blue has three in the second row, but cannot reach a fourth yet. Make a move that keeps it so.
lesson-step-tip = A piece under the cell that Blue needs is a step up to it. Keep out of those two columns.
lesson-step-why = Each piece opens the cell above it. Before you drop one, look at who wants that cell.
lesson-centre-first = Centre first
lesson-centre-first-task = Early on, where you play matters most. Most of these cells would lose the game later. Find a safe one.
lesson-centre-first-tip = Every move on the border loses here. Play on one of the four cells in the middle.
lesson-centre-first-why = A centre piece lies on three lines after every spin, and a border piece mostly on two. Early on, take the centre.

## Settings

settings = Settings
settings-look = Look
settings-play = Play
settings-progress = Your progress
setting-contrast = High contrast
setting-language = Language
setting-sound = Sound
setting-motion = Animation
setting-preview = Look ahead
setting-theme = Theme
setting-text = Text size
choice-auto = Auto
choice-normal = Normal
choice-fast = Fast
choice-reduced = Reduced
choice-dark = Dark
choice-light = Light
choice-large = Large
choice-largest = Largest
reset-stats = Reset the stats
reset-question = Reset the stats?
reset-detail = Your results against Easy, Medium, Hard and Perfect go back to zero, for good. Everything else stays.
reset-no = Keep them
reset-yes = Reset

## Backups

backups = Backups
backups-about = Keep your progress safe
backups-text = “Back up” saves all your progress as a file. Restore it here or on any other device, from the file or from its pasted text.
back-up = Back up
restore = Restore
paste-backup = Paste a backup
copy-backup = Copy a backup as text
keep-safe = This browser may erase your progress
keep-safe-note = Tap here to back it up.
keep-safe-safari = On the Home Screen it is safe. Back up in Settings, add the game there, and restore.
undo-restore = Undo the restore
previous-save = Back to the previous save
earlier-save = Back by { $number } saves
backup-saved = Backup made
backup-saved-detail = Keep a copy of the file somewhere other than this device.
backup-downloaded = Download started
backup-downloaded-detail = If the file is not among your downloads, copy the text instead.
backup-copied = Backup copied
backup-copied-detail = Now paste it into a file. A chat or a note may cut a long text short.
backup-not-copied = The backup could not be copied.
file-not-chosen = No file was chosen.
file-not-written = The file could not be written, so there is no backup.
file-not-read = The file could not be read.
file-interrupted = The game was closed while you chose the file, so please try again.
not-restored = { $cause } Nothing was changed.
backup-none = That is not a backup. A backup is the whole text or file that “Back up” gives.
backup-too-large = That is not a backup: it is over the limit of 1 MiB.
backup-cut-off = That backup is cut off. A chat may have shortened or split it.
backup-newer = That backup is from a newer version. Update the game first.
backup-unknown-field = That backup is from a newer version, or was edited: “{ $name }” is unknown. Update the game first.
backup-too-many-games = That backup holds more than { $number } unfinished games.
backup-duplicate = That backup is damaged: it holds game { $number } twice.
backup-bad-line = That backup is damaged: its line { $number } cannot be read.
backup-bad-game = That backup is damaged: game { $number } cannot be replayed.
backup-bad-value = That backup is damaged: “{ $name }” holds an impossible value.
restore-in-use = Another window has your save open. Close it, and start the game again.
restore-over-newer = Your save is from a newer version, and is left as it is.
restore-cannot-write = The storage is full, read-only or blocked.
restore-choose-again = Go back, and choose the backup again.
restore-question = Restore this backup?
restore-detail = It replaces all that is here, settings too. You can go back to your progress for a week.
restore-no = Cancel
restore-yes = Restore
restored = Restored
restored-detail = The save that it replaced is kept for a week.
undo-question = Go back to this save?
undo-detail = What is here now is kept for a week in its turn.
undo-no = Cancel
undo-yes = Go back
undone = Brought back
undone-detail = Your save is as it was then.
holds-backup = In the backup
holds-before = The earlier save
holds-now = Here now
holds-nothing = No games, lessons or puzzles yet.
holds =
    Games: { $unfinished } unfinished, { $finished } past
    World: { $world } · Wins: { $wins }
    Lessons: { $lessons } · Puzzles: { $puzzles }
holds-last-move = Last played: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Four in a row on a board that spins after every move.
page-loading = Loading
page-retry = Try again
page-app = Open in the app
page-webgl = This game needs WebGL2, which this browser lacks or has turned off.
page-download = The game could not be downloaded. Check your connection.
page-crash = Something went wrong and the game has stopped. What it had saved is safe.
page-noscript = This game needs JavaScript.
