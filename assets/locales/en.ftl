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

## Home

resume = Resume
resume-turn = { $who ->
    [you] your turn
    [bot] the bot’s turn
    [orange] Orange’s turn
   *[blue] Blue’s turn
}
play-the-bot = Play the bot
tally = { $wins } won · { $draws } drawn · { $losses } lost
not-played = not played yet
on-this-device = on this device
ignored-seed = The seed in the address is ignored: it must be a whole number from 0 to 18446744073709551615.
ignored-lang = The language in the address is ignored: it must be en, it or es.
saved-game = Your saved game
give-up-question = Give up this game?
give-up-detail = A new game takes its place. This one will not be counted.
give-up-no = Keep it
give-up-yes = New game

## The board, for screen readers

orange = orange
blue = light blue
empty = empty
column = column { $column }
can-slide = can slide
slide-here = slide here
pieces-left = { $name }, { $colour }, { $left ->
    [one] 1 piece left
   *[other] { $left } pieces left
}

## Play

name = { $who ->
    [you] You
    [bot] Bot
    [orange] Orange
   *[blue] Blue
}
turn = { $who ->
    [you] Your turn
    [bot] The bot’s turn
    [orange] Orange’s turn
   *[blue] Blue’s turn
}
played = { $who ->
    [you] You play
    [bot] The bot plays
    [orange] Orange plays
   *[blue] Blue plays
} { $target }
slid = Slide from { $from } to { $to }
final-spin = Final spin { $number } of { $total }
final-spin-detail = The board is full: the first line wins
advice-place = Place a piece, then both rings turn
advice-let-go = Let go to place: it lands on the dashed ring
advice-slide-or-place = Place a piece, or first tap one of theirs to slide it
advice-slide-to = Choose where it slides
advice-place-after-slide = Now place your own piece
advice-column = Choose a column
cell-taken = { $target } is taken
column-full = Column { $target } is full
cancel-slide = Cancel the slide
play-again = Play again
wins = { $who ->
    [you] You win
    [bot] The bot wins
    [orange] Orange wins
   *[blue] Blue wins
}
draw = Draw
cause-line = Four in a row
cause-spin = Four in a row after the spin
cause-their-spin = { $who ->
    [you] Your own spin completed the bot’s line
    [bot] The bot’s own spin completed your line
    [orange] Orange’s own spin completed Blue’s line
   *[blue] Blue’s own spin completed Orange’s line
}
cause-final-spin = Four in a row on final spin { $number }
cause-both-lines = The same spin gave both sides a line
cause-no-line = No line after five final spins
cause-full = The board is full

## Trouble with the save

not-saved = This game is not being saved
trouble-in-use = Another window has your save open. You can play here, but nothing will be saved.
trouble-newer = Your save is from a newer version and is left as it is. You can play, but nothing will be saved.
trouble-damaged = Your save is damaged and is left as it is. You can play, but nothing will be saved.
trouble-set-aside = Your save was damaged, so a new one has begun. The old one is kept as { $name }.
trouble-unreachable = The game is not allowed to use its storage. You can play, but nothing will be saved.
trouble-cannot-write = Saving failed: the storage is full or read-only. You can play on, and the game will keep trying.

## Rules

topic-spin = Place, then spin
topic-spin-text = Put a piece on any empty cell. Then both rings turn one step counter-clockwise, and every piece goes with them, the new one too.
topic-lines = Four in a row
topic-lines-text = A row, a column or a diagonal wins, but only after a spin, whoever made the move. If both sides get a line at once, it is a draw.
topic-final = A full board
topic-final-text = If the last move decides nothing, the board spins up to five more times. The first line wins. With none, it is a draw.
topic-slide = The slide
topic-slide-text = In Nudge, before placing, you may slide one of your opponent’s pieces up, down, left or right to an empty cell. Tap the piece, its target, then your own cell.
topic-levels = The bot
topic-levels-text = Easy looks one move ahead, and Medium three. Hard looks six ahead, and makes no mistake once 8 pieces are down. Perfect never makes one.
topic-drop = Drop a piece
topic-drop-text = Choose a column, and your piece falls to its lowest free cell. Nothing spins.
topic-classic-lines = Four in a row
topic-classic-lines-text = Four across, upwards or diagonally wins. A full board without a line is a draw.
topic-classic-levels = The bot
topic-classic-levels-text = Easy wins and blocks when it can. Medium looks three moves ahead. Hard looks twelve ahead, and makes no mistake once 16 pieces are down.
topic-matches = Games and results
topic-matches-text = Your colour and who starts are drawn for each game. Every move is saved and none can be undone. Results against the bot are kept on this device only.
topic-keys = Keyboard
topic-keys-text = Type a cell, such as b2, or a column number to play it. Arrows and Tab move around, Enter or Space acts, and Escape goes back.
