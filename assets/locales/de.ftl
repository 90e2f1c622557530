# Model-written; not yet read by a native speaker.

language-name = Deutsch
title = Vier im Orbit
back = Zurück
help = Regeln
rules-orbit = Orbit
rules-nudge = Schubs
rules-classic = Klassik
opponent-easy = Leicht
opponent-medium = Mittel
opponent-hard = Schwer
opponent-perfect = Perfekt
opponent-two = Zu zweit
opponent-friend = Freund

## Home

resume = Fortsetzen
goal = Bilde eine Viererreihe.
about-orbit = Nach jedem Zug drehen sich beide Ringe.
about-nudge = Wie im Brettspiel: Du schubst fremde Steine.
about-classic = Steine fallen, ohne Drehung.
play = Spielen
new-game = Neue Partie
rank-of = Welt { $rank } von { $total }
ladder = Die Welten
worlds = Welten
ladder-how = Tippe eine Welt an und spiele. Nur deine zählt.
ladder-beaten = besiegt
ladder-dealt = Diese Bretter kannst du gewinnen
ladder-here = Du bist hier
ladder-best = Dein Rekord
ladder-finished = Alle Welten besiegt
ladder-finished-note = Du entkommst dem Schwarzen Loch.
go-on = Weiter
finished = Alle Welten besiegt
finished-detail = Hinter dem Schwarzen Loch liegt das Tiefe All: jede Partie ein neues, schwereres Brett.
guest = Gastpartie
as-guest = Gast
guest-note = Sie zählt nicht. Nur deine Welt zählt: { $world }.
resume-turn = { $who ->
    [you] du bist dran
    [friend] dein Freund ist dran
   *[other] { $name } ist dran
}
review-last = Letzte Partie
tally = { $wins }{"\u00A0"}{ $wins ->
    [one] Sieg
   *[other] Siege
} · { $draws }{"\u00A0"}remis · { $losses }{"\u00A0"}verloren
tally-legend = gewonnen · remis · verloren
not-played = noch keine Partie
in-progress = Partie läuft
on-this-device = an einem Gerät
ignored-seed = Der Seed in der Adresse wird ignoriert. Erlaubt: ganze Zahlen von 0 bis 18446744073709551615.
ignored-lang = Die Sprache in der Adresse wird ignoriert. Möglich sind: { $codes }.
saved-game = Gespeicherte Partie
other-games = Deine anderen Partien
see-result = zum Ergebnis
game-gone = Diese Partie ist nicht mehr da.
too-many-games = Du hast { $limit } offene Partien, mehr geht nicht. Beende erst eine.
give-up-question = Partie aufgeben?
give-up-detail = Eine neue Partie ersetzt sie. Die alte wird nicht gewertet.
give-up-same-board = Die neue Partie beginnt mit demselben Brett.
give-up-no = Behalten
give-up-yes = Neue Partie

## The board, for screen readers

orange = orange
blue = hellblau
empty = leer
column = Spalte { $column }
landed-on = Letzter Zug: { $move }, landet auf { $cell }.
landed-in-row = Letzter Zug: { $move }, landet in Zeile { $row }.
can-slide = lässt sich schubsen
slide-here = hierher schubsen
pieces-left = { $who ->
    [you] Du, { $colour }
    [bot] { $name }, { $colour }
    [friend] Freund, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] noch 1 Stein
   *[other] noch { $left } Steine
}

## Play

name = { $who ->
    [you] Du
    [friend] Freund
   *[other] { $name }
}
name-orange = Orange
name-blue = Blau
turn = { $who ->
    [you] Du bist dran
    [friend] Dein Freund ist dran
   *[other] { $name } ist dran
}
played = { $who ->
    [you] Du spielst
    [friend] Dein Freund spielt
   *[other] { $name } spielt
} { $target }
slid = Schubs von { $from } nach { $to }
final-spin = Enddrehung { $number } von { $total }
final-spin-detail = Das Brett ist voll: Die erste Reihe gewinnt
advice-place = Setz einen Stein, dann dreht sich alles
advice-let-go = Lass los, und er landet im Kreis. Wegziehen bricht ab
advice-slide-or-place = Setz einen Stein, oder schubs erst per Tippen einen fremden
advice-slide-to = Wähle das Zielfeld
advice-place-after-slide = Setz jetzt deinen Stein
advice-column = Wähle eine Spalte
first-goal = Bilde eine Viererreihe: quer, hoch oder diagonal. Setz einen Stein, wohin du willst.
first-goal-nudge = Bilde eine Viererreihe. Vor dem Setzen darfst du einen fremden Stein antippen und schubsen. Der Gegner auch.
first-spin = Nach jedem Zug drehen sich beide Ringe ein Feld weiter. Erst dann zählt eine Reihe.
first-hold = Halte ein Feld gedrückt, um zu sehen, wohin sich alles dreht.
first-goal-classic = Bilde eine Viererreihe: quer, hoch oder diagonal. Dein Stein fällt nach unten.
cell-taken = { $target } ist besetzt
column-full = Spalte { $target } ist voll
slide-own = Auf { $target } liegt dein Stein. Du kannst nur fremde schubsen
slide-hemmed-in = { $target } ist besetzt, und zum Schubsen fehlt der Platz
slide-too-far = Ein Schubs geht ein Feld weit, nie diagonal
slide-second = Nur ein Schubs pro Zug. Nimm ihn zurück, oder setz einen Stein
given-up = Anderswo aufgegeben
given-up-detail = Eine neue Partie hat sie ersetzt. Diese wird nicht gewertet.
replaced = Anderswo Backup geladen
removed = Anderswo gelöscht
removed-detail = Der nächste Link deines Freundes holt sie zurück.
finished-elsewhere = In einem anderen Tab zu Ende gespielt
cancel-slide = Schubs zurück
play-again = Neue Partie
next-game = Nächste Partie
next-level = Gegen { $level }
wins = { $who ->
    [you] Du gewinnst
    [friend] Dein Freund gewinnt
   *[other] { $name } gewinnt
}
draw = Remis
cause-line = Vier in einer Reihe
cause-spin = Viererreihe nach der Drehung
cause-their-spin = Die Drehung des Gegners schloss deine Reihe
cause-your-spin = Deine Drehung schloss die Reihe des Gegners
cause-a-spin = Die Drehung des Gegners schloss die Reihe
cause-final-spin = Viererreihe bei Enddrehung { $number }
cause-both-lines = Eine Drehung brachte beiden eine Reihe
cause-no-line = Keine Reihe nach fünf Enddrehungen
cause-full = Das Brett ist voll
rank-up = Aufstieg: { $world }
rank-same = Deine Welt bleibt: { $world }
rank-down = Abstieg: { $world }
rank-record = Neue Welt: { $world }
first-win = Erster Sieg gegen { $level }
another-win = { $wins }. Sieg gegen { $level }
flawless = Kein einziger Fehler
blameless = Du hast keinen Fehler gemacht.

## Worlds

world-1 = Kiesel
world-1-line = Wagt sich selten in die Mitte.
world-2 = Komet
world-2-line = Sieht manchmal einen Sieg in einem Zug.
world-3 = Pluto
world-3-line = Nutzt meist einen Sieg in einem Zug.
world-4 = Mond
world-4-line = Verpasst kaum einen Sieg in einem Zug.
world-5 = Mars
world-5-line = Plant manchmal zwei Züge voraus.
world-6 = Venus
world-6-line = Sieht eine Drohung oft kommen.
world-7 = Erde
world-7-line = Plant meist zwei Züge voraus.
world-8 = Neptun
world-8-line = Stoppt jede Drohung, wenn es geht.
world-9 = Saturn
world-9-line = Plant meist drei Züge voraus.
world-10 = Jupiter
world-10-line = Verschenkt gegen Ende nie einen Sieg.
world-11 = Sonne
world-11-line = Verschenkt selten einen Sieg.
world-12 = Schwarzes Loch
world-12-line = Macht nie einen Fehler.

## Dealt boards, and Deep space

dealt = Hier kannst du siegen
dealt-detail = Du beginnst. Dein Gegner: { $name }. Finde den Weg.
dealt-perfect = { $name } irrt nie, und du beginnst.
send-board = Brett senden
dealt-message = { $title }: Dieses Brett kannst du gewinnen, und du beginnst. Findest du den Weg?
challenge = Aufgabe
link-no-win = Der Link öffnet sich nicht: Sein Brett ist gegen die beste Abwehr nicht zu gewinnen.
deep-space = Tiefes All
deep-about = Jede Partie ein neues, schwereres Brett, bis du eins nicht gewinnst.
deep-board = Brett { $depth }
deep-won = { $boards ->
    [one] 1 Brett geschafft
   *[other] { $boards } Bretter geschafft
}
deep-over = { $boards ->
    [0] Die Reise ist aus
    [one] Reise endet nach 1 Brett
   *[other] Reise endet nach { $boards } Brettern
}
deep-best = { $best ->
    [0] Jedes Brett ist zu gewinnen.
   *[other] Dein Rekord: { $best }.
}
deep-next = Weiter
deep-again = Neue Reise
hint-warning-deep = Deine Reise endet. Das Brett wird zur Übung, und du kannst Züge zurücknehmen.

## Trouble with the save

not-saved = Die Partie wird nicht gespeichert
progress-not-saved = Fortschritt wird nicht gespeichert
trouble-in-use = Ein anderes Fenster nutzt deine Daten. Du kannst spielen, aber nichts wird gespeichert.
trouble-newer = Deine Daten sind aus einer neueren Version und bleiben so. Du kannst spielen, aber ohne Speichern.
trouble-damaged = Deine Daten sind defekt und bleiben so. Du kannst spielen, aber ohne Speichern.
trouble-set-aside = Deine Daten waren defekt, daher geht es von vorn los. Die alten bleiben als { $name } erhalten.
trouble-unreachable = Das Spiel darf den Speicher nicht nutzen. Du kannst spielen, aber ohne Speichern.
trouble-cannot-write = Der Speicher ist voll oder schreibgeschützt. Du kannst spielen, aber vorerst wird nichts gespeichert.

## Rules

topic-spin = Setzen, dann drehen
topic-spin-text = Setz einen Stein auf ein freies Feld. Dann drehen sich beide Ringe ein Feld gegen den Uhrzeigersinn, mit allen Steinen, auch dem neuen.
topic-lines = Vier in einer Reihe
topic-lines-text = Eine Zeile, Spalte oder Diagonale gewinnt, aber erst nach der Drehung, egal wer gezogen hat. Haben beide zugleich eine Reihe, ist es remis.
topic-ahead = Vorschau
topic-ahead-text = Die Tasten unter dem Brett zeigen, wo die Steine nach ein, zwei oder drei Drehungen liegen. Das ist kein Zug. Tipp dort ein Feld an: Das Brett dreht zurück und zeigt, wo du jetzt setzen musst.
topic-final = Ein volles Brett
topic-final-text = Entscheidet der letzte Zug nichts, dreht sich das Brett noch bis zu fünfmal. Die erste Reihe gewinnt. Gibt es keine, ist es remis.
topic-slide = Der Schubs
topic-slide-text = Bei Schubs darfst du vor dem Setzen einen fremden Stein auf ein freies Nachbarfeld schubsen, nicht diagonal. Zieh ihn, oder tippe auf ihn und dann aufs Ziel. Setz dann deinen Stein.
topic-board-game = Hast du das Brettspiel?
topic-board-game-text = Das Spiel mit Murmeln und einem Knopf in der Mitte hat die Regeln von Schubs. Um dein Brett nachzubauen, öffne Studie, wähle Schubs und drücke »Aufbauen«.
topic-worlds = Die Welten
topic-worlds-text = »Spielen« gibt dir eine von 12 Welten, die zu dir passt. Ein Sieg bringt dich eine höher, bis zur ersten Niederlage zwei. Eine Niederlage bringt dich eine tiefer. Gegen jede Welt beginnst erst du, dann wechselt ihr ab. Die letzten drei geben dir ein Brett, das du gewinnen kannst, und du beginnst immer.
topic-levels = Leicht bis Perfekt
topic-levels-text = Leicht sieht nur einen Sieg direkt vor der Nase. Mittel plant zwei eigene Züge voraus. Schwer plant drei und spielt ab 8 Steinen fehlerfrei. Perfekt verschenkt nie einen Sieg oder ein Remis. Kann es nicht gewinnen, stellt es Fallen.
topic-drop = Stein einwerfen
topic-drop-text = Wähle eine Spalte: Dein Stein fällt ins unterste freie Feld. Nichts dreht sich.
topic-classic-lines = Vier in einer Reihe
topic-classic-lines-text = Vier Steine waagerecht, senkrecht oder diagonal gewinnen. Ein volles Brett ohne Reihe ist remis.
topic-classic-levels = Leicht bis Perfekt
topic-classic-levels-text = Leicht gewinnt und blockt, wenn es geht. Mittel plant zwei eigene Züge voraus. Schwer plant sechs und spielt ab 16 Steinen fehlerfrei. Perfekt verschenkt nie einen Sieg oder ein Remis. Kann es nicht gewinnen, stellt es Fallen.
topic-matches = Partien und Ergebnisse
topic-matches-text = Deine Farbe wird ausgelost, gegen Leicht bis Perfekt auch, wer beginnt. Jeder Zug wird gespeichert. Zurücknehmen geht nur in einer Übung. Deine Siege, Remis und Niederlagen bleiben nur auf diesem Gerät.
topic-keys = Tastatur
topic-keys-text = Gib ein Feld wie b2 oder eine Spaltennummer ein, um dort zu setzen. Pfeile und Tab wählen aus, Enter oder Leertaste bestätigt, Esc geht zurück. + und - steuern die Vorschau.

## Hints and practice

thinking = Ich überlege…
working-it-out = Die Stellung wird berechnet. Das kann dauern.
hint = Tipp
hint-question = Willst du einen Tipp?
hint-warning = Die Partie wird zur Übung: Sie zählt nicht, und du kannst Züge zurücknehmen.
hint-warning-daily = Das Rätsel gilt als mit Tipp gelöst, zählt aber für deine Serie.
hint-warning-late = Das Rätsel gilt dann als mit Tipp gelöst.
cancel = Zurück
show-hint = Tipp zeigen
show-move = Zug zeigen
hint-move = Spiel { $move }
move-with-slide = { $from }–{ $to }, dann { $target }
hint-slide = Schubs { $from }–{ $to }, spiel { $move }
hint-wins-on-final-spin = Das füllt das Brett und gewinnt bei Enddrehung { $spin }.
hint-brings = Das { $verdict }.
hint-holds-out = Der Gegner führt, so hältst du am längsten durch.
hint-too-late = { $figure ->
    [centre-pair] Sein Paar in der Mitte
    [border-chain] Seine Kette am Rand
    [threats] Seine Doppeldrohung
    [final-spins] Seine Reihe für die Enddrehungen
   *[other] Seine Reihe
} ist nicht mehr zu stoppen.
practice = Übung
take-back = Zug zurück
show-me = Zeig es mir
demo-start = Ab hier
demo-detail = Schau zu. Danach ist das Brett wie zuvor.
demo-recalled = Das war der gespielte Zug. Sieh, was folgt.
demo-stop = Stopp
move-brings = Dieser Zug { $verdict }.
ahead = Vorschau
ahead-now = Jetzt
ahead-stop = { $spins ->
    [0] Das Brett, wie es jetzt ist
    [1] Eine Drehung vorausschauen
   *[other] { $spins } Drehungen vorausschauen
}
ahead-status = { $spins ->
    [1] In einer Drehung
    [2] In zwei Drehungen
   *[other] In drei Drehungen
}
ahead-detail = Das ist kein Zug. Tipp ein Feld an und sieh, wo es jetzt ist.
ahead-gap = Ihm fehlt ein Stein, also blocke. Tipp die Lücke an und sieh, wo sie jetzt ist.
ahead-line = Brich die Reihe per Schubs auf. Tipp einen Stein an und sieh, wo er jetzt ist.
ahead-marked = markiert
ahead-pin = { $spins ->
    [1] Die Marke ist auf { $from }, nach der nächsten Drehung auf { $to }.
   *[other] Die Marke ist auf { $from }, in { $spins } Drehungen auf { $to }.
}
ahead-pin-play = { $spins ->
    [1] Setz auf die Marke, { $from }. Die Drehung bringt sie nach { $to }.
   *[other] Setz auf die Marke, { $from }. In { $spins } Drehungen ist sie auf { $to }.
}
ahead-pin-piece = { $spins ->
    [1] Der Stein ist jetzt auf { $from }, nach der nächsten Drehung auf { $to }.
   *[other] Der Stein ist jetzt auf { $from }, in { $spins } Drehungen auf { $to }.
}
ahead-intro = Das war zu sehen. Nutze nächstes Mal die Vorschau.
ahead-show = Zeig es
your-side = Du spielst
choose-opponent = Gegner
play-against = Gegen { $name } spielen

## The idea of a move, said to the player who is to move. None of these may name a cell.

idea-line = Schließ deine Reihe
idea-line-detail = { $rules ->
    [classic] Noch ein Stein, und du hast vier in Reihe.
   *[other] Die Drehung bringt diese Steine in eine Reihe. Woher kommt der vierte?
}
idea-slide-makes = Schaff Platz
idea-slide-makes-detail = Ein fremder Stein liegt auf einem Feld, das deine Reihe braucht.
idea-their-spin = Sieg im Zug des Gegners
idea-their-spin-detail = Auch sein Zug dreht das Brett. Bau eine Reihe, die in zwei Drehungen entsteht.
idea-threats = Bau eine Doppeldrohung
idea-threats-detail = Finde den Zug, der dir mehr Reihen gibt, als der Gegner stoppen kann.
idea-centre-pair = Nutz ein Paar in der Mitte
idea-centre-pair-detail = Ein Paar in der Mitte ist immer eine halbe Reihe. Ein Zug, und keiner stoppt es mehr.
idea-border-chain = Bau eine Kette am Rand
idea-border-chain-detail = Eine Kette am Rand muss nur auf ihre Drehung warten.
idea-final-spins = Denk an die Enddrehungen
idea-final-spins-detail = Ein volles Brett dreht weiter. Deine Reihe muss zuerst kommen.
idea-slide-fails = Zu stark für jeden Schubs
idea-slide-fails-detail = Bau deine Reihe so, dass dir jeder Schubs nur hilft.
idea-step = Hol dir eine Vorlage
idea-step-detail = Bau eine Reihe, deren letztes Feld du erreichst, wenn er darunter setzt.
idea-stop = Achtung: { $figure ->
    [centre-pair] Paar in der Mitte
    [border-chain] Kette am Rand
    [threats] Doppeldrohung
    [final-spins] Enddrehungen
   *[other] fremde Reihe
}
idea-block-detail = { $rules ->
    [classic] Dem Gegner fehlt nur ein Stein zur Viererreihe. Blocke sie.
   *[other] In zwei Drehungen liegen diese drei in einer Reihe. Woher kommt der vierte?
}
idea-break-detail = Diese Steine wandern in eine Reihe. Ein Schubs bricht sie auf.
idea-no-step-detail = Ein Stein unter dem Feld, das er braucht, ist eine Vorlage.
idea-stop-detail = Mit diesen Steinen kann er siegen. Stell dich jetzt in den Weg.
idea-centre-first = Zuerst die Mitte
idea-centre-first-detail = Hier ist jeder Zug am Rand schlechter.
habit-slide = Nutz den Schubs
habit-slide-detail = Der rot umkreiste Stein nützt dem Gegner dort, wo er liegt.
habit-pair = Bau ein Paar in der Mitte
habit-pair-detail = Zwei Steine in der Mitte sind immer eine halbe Reihe.
habit-chain = Bau eine Kette am Rand
habit-chain-detail = Nachbarn am Rand bleiben beim Drehen zusammen.
habit-cut = Stopp seine Kette am Rand
habit-cut-detail = Liegt dein Stein daneben, wächst sie dort nicht weiter.
habit-three = Bau deine Reihe aus
habit-three-detail = Hier ist Platz für einen dritten Stein, dann einen vierten.
habit-spoil = Stör seine Reihe
habit-spoil-detail = Diese Reihe hat Platz zum Wachsen. Nimm ihn ihr.
habit-centre = Zuerst die Mitte
habit-centre-detail = Ein Stein in der Mitte liegt auf den meisten Reihen.
habit-quiet = Mach einen Wartezug
habit-quiet-detail = { $rules ->
    [classic] Meide die mittlere Spalte, und greif noch nicht an.
   *[other] Such am Rand ein Feld ohne Nachbarn.
}

## What a move does. Each follows "It", or "it" in review-best.

it-does = Der Zug { $deed }.
deed-makes = { $when ->
    [later] schafft bald
   *[now] schafft
} { $shape ->
    [slide-makes] Platz für eine Viererreihe
    [their-spin] eine Reihe für die nächste Drehung
    [threats] eine Doppeldrohung
    [centre-pair] ein starkes Paar in der Mitte
    [border-chain] eine starke Kette am Rand
    [final-spins] eine Reihe für die Enddrehungen
    [slide-fails] eine Reihe, die kein Schubs aufbricht
    [step] eine Reihe, der nur eine Vorlage fehlt
   *[line] eine Viererreihe
}
deed-stops = stoppt { $figure ->
    [centre-pair] das fremde Paar in der Mitte
    [border-chain] die fremde Kette am Rand
    [threats] die Doppeldrohung
    [final-spins] die fremde Reihe für die Enddrehungen
   *[other] die fremde Reihe
}
deed-stops-yours = stoppt { $figure ->
    [centre-pair] dein Paar in der Mitte
    [border-chain] deine Kette am Rand
    [threats] deine Doppeldrohung
    [final-spins] deine Reihe für die Enddrehungen
   *[other] deine Reihe
}
deed-habit = { $habit ->
    [slide] schubst einen Stein aus dem Weg
    [pair] bildet ein Paar in der Mitte
    [chain] baut eine Kette am Rand
    [cut] stoppt eine Kette am Rand
    [three] bringt drei in eine Reihe
    [spoil] stört eine Reihe
    [centre] nimmt die Mitte
   *[quiet] wartet ab und greift nicht an
}

## The moment to learn from

learn-from-it = Daraus lernen
find-the-win = Sieg finden
missed-quicker-win = Es ging auch schneller.
missed-a-win = Ein Sieg war drin.
moment-title = Zurück zu Zug { $number }
moment-win-detail = { $moves ->
    [one] Hier konntest du mit einem Zug gewinnen. Mit welchem?
   *[other] Hier konntest du in { $moves } Zügen gewinnen. Welcher kommt zuerst?
}
moment-defend = Finde die Abwehr
moment-defend-detail = Dein Zug hier ließ den Gegner siegen. Finde einen besseren.
moment-win-slipped = Hier war ein Sieg drin
moment-draw-slipped = Hier war ein Remis drin
moment-longer = Hier war mehr Abwehr drin
moment-hard-to-see = Das war schwer zu sehen.
moment-lost = Nichts hätte geholfen
moment-lost-detail = Du hattest nie einen besseren Zug.
full-review = Ganze Partie

## Review

review = Analyse
review-move = Analyse · Zug { $number }
review-trying = Versuch · Zug { $number }
review-end = Analyse
previous-move = Voriger Zug
next-move = Nächster Zug
turning-point = Zur Wende
go-to-mistake = Zum Fehler
go-to-the-mistake = Zum Fehler
see-the-threat = Drohung zeigen
back-to-game = Zur Partie
play-bot = Ausspielen
columns-searched = Spalten berechnet: { $done } von { $total }. Ein seltenes Brett kann etwas dauern.
strip = Wer nach jedem Zug vorn lag. { $count ->
    [0] Kein Fehler bekannt.
    [one] Zug { $moves } war ein Fehler.
   *[other] Die Züge { $moves } waren Fehler.
}
strip-plain = Leicht zu sehen: { $moves }.
strip-place = Nach Zug { $number } von { $total }. Zum Fortfahren drücken.
ahead-in-game = { $who ->
    [you] Du führst
    [friend] Freund führt
   *[other] { $name } führt
}
turned-on = Die Wende kam, als { $who ->
    [you] du Zug { $number } spieltest
    [friend] dein Freund Zug { $number } spielte
   *[other] { $name } Zug { $number } spielte
}.
never-turned = Kein Zug hat das Ergebnis verändert.
always-ahead = { $who ->
    [you] Du lagst
    [friend] Dein Freund lag
   *[other] { $name } lag
} immer vorn.
held-out = { $who ->
    [you] Du hast
    [friend] Dein Freund hat
   *[other] { $name } hat
} so lange wie möglich durchgehalten.
could-hold-out = Bei Zug { $number } { $who ->
    [you] konntest du
    [friend] konnte dein Freund
   *[other] konnte { $name }
} länger durchhalten.
had-a-defence = { $who ->
    [you] Du konntest
    [friend] Freund konnte
   *[other] { $name } konnte
} abwehren
wins-in = { $who ->
    [you] Du kannst
    [friend] Dein Freund kann
   *[other] { $name } kann
} { $moves ->
    [one] in 1 Zug
   *[other] in { $moves } Zügen
} siegen.
from-the-start = Zum Anfang
had-a-win = { $who ->
    [you] Du konntest
    [friend] Freund konnte
   *[other] { $name } konnte
} siegen
had-a-draw = { $who ->
    [you] Du hattest
    [friend] Freund hatte
   *[other] { $name } hatte
} ein Remis
had-a-block = { $who ->
    [you] Du konntest
    [friend] Freund konnte
   *[other] { $name } konnte
} blocken
missed-quicker = { $who ->
    [you] Du konntest
    [friend] Freund konnte
   *[other] { $name } konnte
} eher siegen
level = Keiner kann den Sieg erzwingen.
review-best = Am besten ist { $move }: Das { $deed }.
review-longest = Bester Versuch: { $move }. Das { $deed }.
review-best-slide = Der beste Zug beginnt mit dem grünen Schubs: Er { $deed }.
review-no-slide = Der beste Zug hat keinen Schubs: Er { $deed }.
after-win = Auch { $move } gewinnt, in { $moves ->
    [one] 1 Zug.
   *[other] { $moves } Zügen.
}
after-draw = Nach { $move } kann keiner den Sieg erzwingen.
after-loss = Nach { $move } { $who ->
    [you] kannst du
    [friend] kann dein Freund
   *[other] kann { $name }
} { $moves ->
    [0] sofort
    [one] im nächsten Zug
   *[other] in { $moves } Zügen
} siegen.
verdict-win = { $moves ->
    [one] gewinnt in 1 Zug
   *[other] gewinnt in { $moves } Zügen
}
verdict-win-now = gewinnt sofort
verdict-loss-now = verliert sofort
verdict-draw = führt zum Remis
verdict-loss = { $moves ->
    [one] lässt ihn dann siegen
   *[other] verliert in { $moves } Zügen
}
label-win = Sieg
label-draw = Remis
label-loss = Verlust

## Study, and setting up a board

study = Studie
study-how = Probier Züge aus: Du spielst für beide.
study-afresh = Neu beginnen
clear-study-question = Deine Studie leeren?
clear-study-detail = Ihr Brett und ihre Züge sind dann endgültig weg.
clear-study-no = Behalten
clear-study-yes = Leeren
set-up = Aufbauen
place-orange = Orange
place-blue = Blau
place-nothing = Löschen
clear-board = Leeren
set-up-empty = Setz Steine nach Wunsch
set-up-how = Wähle eine Farbe und tippe aufs Brett. Bau ein echtes Brett nach der Drehung nach.
set-up-who-moves = Wer ist dran?
set-up-fewer = Wer weniger Steine hat, zieht.
set-up-uneven = Noch nicht möglich
set-up-counts = Orange hat { $orange }, Blau { $blue }. Sie ziehen abwechselnd, also hat niemand zwei mehr.
set-up-impossible = Nicht möglich
set-up-decided = Schon entschieden
set-up-line = { $who ->
    [orange] Orange
   *[blue] Blau
} hat vier in Reihe. Nimm einen weg.
set-up-both-lines = Beide haben eine Viererreihe, also Remis. Brich beide auf.
set-up-full = Das Brett ist voll, niemand kann ziehen.
board-rows = Nötig: { $rows } Zeilen, Doppelpunkte dazwischen.
board-row = Zeile { $row } von oben braucht { $cells } Felder.
board-character = Eine Zeile hat nur x, o und die Zahl leerer Felder.
board-counts = Es hat { $first } x und { $second } o, aber x braucht so viele wie o oder eins mehr.
board-floating = Ein Stein in Spalte { $column } hat nichts unter sich.
board-played-on = Nach der Viererreihe wurde noch ein Stein gesetzt.

## Games and links

games = Partien
progress-too-few = Fortschritt braucht Partien
progress-needs = Du siehst ihn nach { $needed } Partien. Bisher hast du { $games }.
progress-blocks-more = Du siehst jetzt mehr Drohungen
progress-wins-more = Du nutzt jetzt mehr Siegchancen
progress-steady = Keine klare Änderung
progress-worse = Zuletzt hast du mehr übersehen
progress-compared = Deine letzten { $games } Partien und die { $games } davor
progress-rank = Übliche Welt
progress-threats = Drohungen geblockt
progress-wins = Schnelle Siege erkannt
progress-share = { $used } von { $of }
progress-was = vorher { $value }
progress-best = Rekord { $world }
practise = { $count ->
    [0] Mit einem Rätsel üben
   *[other] { $count } aus deinen Partien üben
}
today = heute
yesterday = gestern
months = Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez
date = { $day }. { $month }
date-with-year = { $day }. { $month } { $year }
won = { $who ->
    [you] Gewonnen
    [bot] Verloren
    [friend] Verloren
    [orange] Sieg für Orange
   *[blue] Sieg für Blau
}
no-games = Noch keine beendete Partie
no-games-text = Hier kannst du deine letzten 50 Partien Zug für Zug ansehen. Du kannst auch eine öffnen, die dir jemand schickt.
copy-link = Link zu dieser Partie kopieren
link-copied = Link kopiert
link-not-copied = Link nicht kopiert
paste-link = Link einfügen
link-bad-move = Der Link ist ungültig. Zug { $number } ({ $move }): { $cause }.
link-none = Das ist kein Partie-Link. Kopiere einen wie orbit/b2-c3-a1 und füge ihn ein.
link-mixed = Der Link ist ungültig: Er mischt Ziffern mit und ohne Trennzeichen.
link-score = Der Link ist ungültig: Auf die Züge folgt eine Punktzahl.
link-spreadsheet = Der Link ist ungültig: Eine Tabellenkalkulation hat aus den Zügen eine Zahl oder ein Datum gemacht.
link-bad-board = Das Brett im Link ist ungültig. { $cause }
link-too-long = Der Link ist ungültig: Er ist länger als 4096 Byte.
illegal-over = die Partie ist schon aus
illegal-cell = kein Feld von a1 bis d4
illegal-column = keine Spalte von 1 bis 7
illegal-classic-cell = kein Feld von a1 bis g6
illegal-row = der Stein landet auf { $target }
illegal-full = die Spalte ist voll
illegal-no-slides = geschubst wird nur bei Schubs
illegal-nothing-to-slide = auf { $target } liegt kein fremder Stein zum Schubsen
illegal-too-far = ein Schubs geht ein Feld weit, nie diagonal

## Two players at one table

score = Orange { $orange } – { $blue } Blau
score-note = { $draws ->
    [0] nach Partie { $games }
    [one] und 1 Remis
   *[other] und { $draws } Remis
}
games-won = Siege: { $wins }
new-match = Neues Duell
new-match-question = Neues Duell beginnen?
new-match-detail = Es steht wieder 0 – 0, und wer beginnt, wird neu ausgelost.
new-match-gives-up = Die laufende Partie wird aufgegeben.
new-match-no = Stand behalten
new-match-yes = Neues Duell
face-to-face = Gegenüber sitzen
draws-word = { $draws ->
    [one] Remis
   *[other] Remis
}
seat-score = { $draws ->
    [0] Siege: { $wins }
   *[other] Siege: { $wins } · Remis: { $draws }
}
even-game = Hilfe geben
even-game-title = Faire Partie
who-gets-help = Hilfe für wen
helped-nobody = Niemand
head-start-label = { $rules ->
    [classic] Vorsprung: erste Züge, die schnell gewinnen
   *[other] Vorsprung: Steine in der Mitte
}
head-start-of = Vorsprung von { $size }
has-head-start = { $name } hat Vorsprung und kann siegen.
next-head-start = { $size ->
    [0] Danach: kein Vorsprung.
   *[other] Danach: Vorsprung von { $size }.
}
setting-warn = Vor Verlustzug warnen
setting-adjust = Vorsprung nach jeder Partie anpassen
warning-headline = Vorsicht!
warning-detail = { $name } könnte mit den umkreisten Steinen siegen.
play-anyway = Trotzdem setzen
look-again = Neu überlegen

## A distant friend

invite = Fernpartie
invite-note = Züge per Link
first-goal-and-spin = Bilde eine Viererreihe. Nach jedem Zug drehen sich beide Ringe ein Feld weiter. Erst dann zählt eine Reihe.
send-move = Zug senden
send-again = Erneut senden
send-rematch = Revanche senden
paste-reply = Antwort einfügen
rematch = Revanche
change-move = Zug ändern
change-move-detail = Bis du ihn sendest, kannst du den Zug ändern.
mark-sent = Schon gesendet
earlier-moves = Frühere Züge
friends = Freunde
no-friends-text = Lade auf der Startseite mit »Fernpartie« einen Freund ein. Du findest ihn dann hier.
send-now-headline = Jetzt senden
send-now-detail = Dein Freund öffnet den Link, zieht und antwortet.
send-rematch-headline = Dein Freund beginnt
send-rematch-detail = Schick ihm den Link zur Revanche.
awaiting-friend-headline = Dein Freund ist dran
awaiting-friend-detail = Kommt sein Link, öffne ihn oder füge ihn hier ein.
awaiting-paste-detail = Wenn der Link kommt, kopiere ihn und füge ihn hier ein.
awaiting-share-detail = Wenn der Link kommt, teile ihn mit dieser App oder füge ihn hier ein.
move-copied = Kopiert. Schick es deinem Freund als Nachricht.
move-not-copied = Kopieren ging nicht. Schick ihm das:
not-shared = Nichts gesendet. Du kannst es auch kopieren.
copy-text = Kopieren
friend-message = { $title }: { $stage ->
    [first] Spiel mit mir! Ich habe schon gezogen.
    [rematch] Revanche!
    [last] Sieh, wie unsere Partie ausgeht.
   *[next] Du bist dran.
}
friend-paste-it = Kopiere das und wähle im Spiel »Link einfügen« unter »Partien«:
send-last-move = Sende den Zug.
friend-unsent = noch zu senden
moves-played = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
look-back = Zug { $number } von { $total }
link-older = Dieser Link ist älter. So steht die Partie jetzt.
link-counted = Diese Partie ist vorbei und wurde schon gezählt.
link-own = Das ist dein eigener Link. Er ist für den Freund.
link-repeated = Diesen Link hattest du schon. Nichts ist geändert.
link-rematch = Die Revanche läuft, und du beginnst.
link-others = { $games ->
    [one] Die Nachricht hatte einen Link zu noch einer Partie. Sie wartet auf der Startseite.
   *[other] Die Nachricht hatte Links zu { $games } weiteren Partien. Sie warten auf der Startseite.
}
link-contradicting = Der Link hat andere Züge als deine Partie. Sie bleibt, wie sie war.
link-is-backup = Das sieht nach einem Backup aus. Lade es in den Optionen unter Backups.
link-broken = Der Link ist gekürzt oder verändert. Kopiere ihn ganz, oder lass ihn dir noch einmal schicken.
too-many-friends = Du hast { $limit } Partien mit Freunden, mehr geht nicht. Beende oder lösche erst eine.
remove-game = Partie löschen
remove-question = Diese Partie löschen?
remove-detail = Dein Freund erfährt nichts. Sein nächster Link holt sie zurück.
remove-no = Behalten
remove-yes = Löschen

## Puzzles

puzzles = Rätsel
daily = Tagesrätsel
daily-today = Heute
daily-easy = Leicht
daily-medium = Mittel
daily-hard = Schwer
daily-count = Rätsel gelöst: { $solved } von 3
daily-solved-at = im { $try }. Versuch gelöst
daily-tries-left = { $tries ->
    [0] Kein Versuch mehr.
    [one] Noch 1 Versuch.
   *[other] Noch { $tries } Versuche.
}
daily-spent = Kein Versuch mehr
daily-spent-detail = Die Lösung war schon zu sehen, also zählt es nicht.
daily-in-a-row = { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
daily-best = dein Rekord
daily-total = gelöst
previous-month = Voriger Monat
next-month = Nächster Monat
month = { $month } { $year }
month-names = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
weekdays = M D M D F S S
daily-of = Rätsel vom { $date }
daily-open = noch ungelöst
daily-solved = gelöst
daily-helped = mit Tipp gelöst
daily-late = später gelöst
daily-missed = ungelöst
daily-late-detail = Nachholen rettet die Serie nicht.
daily-again = Schon gelöst. Teile dein Ergebnis, oder spiel es noch mal.
daily-other-day = Dieser Tag kommt erst noch. Hier ist der heutige.
daily-week = Gelöste Tage der letzten 7: { $solved }
share = Teilen
result-copied = Zum Einfügen kopiert. Es verrät keinen Zug.
copied = Kopiert
result-not-copied = Kopieren ging nicht.
streak = { $days ->
    [one] Serie: 1 Tag
   *[other] Serie: { $days } Tage
}
series-note = Rätsel { $number } · Sieg in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
puzzles-about = Nur ein Zug gewinnt
puzzles-about-text = Finde ihn und gewinne gegen die beste Abwehr. »Sieg in 2 Zügen« zählt nur deine Züge. Manchmal schließt die Drehung nach dem letzten Zug des Gegners deine Reihe. In jedem dritten Rätsel verteidigst du.
puzzle-number = Rätsel { $number }
puzzle-task = Sieg in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
puzzle-task-detail = Nur ein erster Zug gewinnt.
puzzle-go-on = Gut, weiter so
puzzle-go-on-detail = Der Sieg ist nah. Hol ihn dir.
puzzle-slipped = Dieser Zug verschenkt den Sieg: Er { $verdict }.
puzzle-still-wins = Auch das gewinnt
puzzle-won-slowly = Gewonnen, in { $moves } Zügen
puzzle-quicker = Es geht schneller, in { $moves ->
    [one] 1 Zug.
   *[other] { $moves } Zügen.
}
find-quicker = Von vorn
solved = Gelöst
next-puzzle = Nächstes Rätsel
next-puzzle-note = Als Nächstes: Sieg in { $moves } Zügen.
missed-wins = Aus deinen Partien
missed-wins-note = { $count } zu finden
missed-wins-later = Sobald deine Rätsel länger sind
missed-win = Ein verpasster Sieg
missed-detail = Aus einer deiner Partien.
missed-next = Das nächste ist aus deinen Partien.
missed-found = Diesmal hat es geklappt.
missed-comes-back = Es kommt wieder, bis du es auf Anhieb löst.
missed-block = Ein verpasster Block
missed-block-task = Aus deiner Partie. Nach den meisten Zügen siegt der Gegner { $moves ->
    [one] im nächsten Zug.
   *[other] in { $moves } Zügen.
}
block-number = Block { $number }
block-headline = Verhindere den Sieg
block-task = Nur ein Zug ist sicher. Sonst siegt der Gegner { $moves ->
    [one] im nächsten Zug.
   *[other] in höchstens { $moves } Zügen.
}
block-too-late = Er kann später noch siegen, aber dieser Zug war gesucht.
block-note = stopp den Gegner
block-next = Im nächsten verteidigst du.
try-again = Noch mal
done = Fertig

## Lessons

lessons = So geht’s
learn = Lernen
first-lesson = Zur ersten Lektion
next-lesson-offer = Nächste Lektion
learn-note-all = { $left } kurze Lektionen
learn-note = { $left ->
    [one] Noch 1 Lektion
   *[other] Noch { $left } Lektionen
}
lesson-number = Lektion { $number } von { $total }
lesson-done = fertig
lesson-right = Genau
lesson-wrong = Nicht ganz
next-lesson = Weiter
skip-lesson = Lektion auslassen
good-to-know = Gut zu wissen
board-game = Hast du das Brettspiel?
board-game-note = Es geht wie Schubs. Bau dein Brett hier nach.
go-play = Partie wählen
lesson-landing = Wo ein Stein landet
lesson-landing-task = Nach jedem Zug drehen sich beide Ringe ein Feld in Pfeilrichtung. Setz einen Stein so, dass er auf dem Stern landet.
lesson-landing-tip = Die Drehung trägt den Stein weiter. Von welchem Feld zeigt ein Pfeil auf den Stern?
lesson-landing-why = Dein Stein bleibt nie, wo du ihn setzt. Ziele immer ein Feld davor.
lesson-together = Deine Steine wandern mit
lesson-together-task = Du bist Orange. Eine Viererreihe siegt erst nach der Drehung. Sieh, wohin deine drei Steine gehen, und setz den vierten.
lesson-together-tip = Deine Steine wandern in die unterste Zeile. Füll die Lücke darin.
lesson-together-why = Alle vier kamen zusammen unten an. Achte darauf, wo Steine sein werden, nicht wo sie sind.
lesson-their-turn = Sieg im Zug des Gegners
lesson-their-turn-task = Auch sein Zug dreht das Brett. Jetzt gewinnt nichts, also bau eine Reihe, die in zwei Drehungen entsteht.
lesson-their-turn-tip = In zwei Drehungen hast du drei Steine in der dritten Zeile von unten. Der vierte startet in der Mitte.
lesson-their-turn-why = Was er auch spielte: Seine Drehung schloss deine Reihe. Wer gezogen hat, ist egal.
lesson-two-lines = Zwei Reihen: Remis
lesson-two-lines-task = Blau bekommt mit dieser Drehung sicher eine Reihe. Rette die Partie, indem du zugleich eine eigene bildest.
lesson-two-lines-tip = Deine drei oberen Steine wandern in die oberste Zeile. Füll die Lücke darin.
lesson-two-lines-why = Bringt eine Drehung beiden eine Reihe, siegt keiner.
lesson-centre = Paare in der Mitte
lesson-centre-task = Zwei Nachbarn in der Mitte teilen immer eine mittlere Zeile oder Spalte. Gewinne jetzt mit deinem Paar.
lesson-centre-tip = Nach der Drehung liegt dein Paar in der zweiten Spalte, dein Eckstein darunter. Was landet darüber?
lesson-centre-why = Ein Paar in der Mitte ist immer eine halbe Reihe: nebeneinander in Zeile oder Spalte, gegenüber in einer Diagonale.
lesson-border = Ketten am Rand
lesson-border-task = Vier Steine am Rand müssen noch nicht gerade liegen. Verbinde deine Steine zu einer Kette, auch um die Ecke.
lesson-border-tip = Eine leere Ecke trennt deine drei Steine am Rand. Füll sie.
lesson-border-why = Eine Viererkette füllt bei jeder dritten Drehung eine ganze Seite. Sie muss nur warten.
lesson-block = Blocke rechtzeitig
lesson-block-task = Blau gewinnt im nächsten Zug, in zwei Drehungen. Finde, wo die Lücke dieser Reihe jetzt ist, und besetze sie.
lesson-block-tip = Dreh die blauen Steine im Kopf zwei Felder weiter. Geh dann von der Lücke zwei Felder zurück.
lesson-block-why = Dein Stein kam in die Lücke. Eine Drohung musst du hier einen Zug im Voraus stoppen.
lesson-final = Die Enddrehungen
lesson-final-task = Ein volles Brett dreht sich bis zu fünfmal, die erste Reihe siegt. Zwei Felder sind frei. Welches gewinnt?
lesson-final-tip = Die Ecke gibt Blau die erste Reihe. Probier das andere Feld.
lesson-final-why = Deine Reihe kam zuerst, bei der zweiten Enddrehung. Ohne Reihe nach fünf ist es remis.
lesson-make-room = Schaff Platz
lesson-make-room-task = Bei Schubs darfst du erst einen blauen Stein schubsen: Tippe ihn an, dann ein freies Feld daneben. Schaff dir Platz und gewinne.
lesson-make-room-tip = Deine Kette wandert zur rechten Seite, und Blau liegt auf dem vierten Feld. Schubs den Stein nach oben und nimm seinen Platz.
lesson-make-room-why = Dein Stein darf genau auf das eben geräumte Feld. Ein Block allein ist hier also nicht sicher.
lesson-break = Brich die Reihe auf
lesson-break-task = Die blaue Kette füllt mit dieser Drehung die oberste Zeile. Kein Stein von dir stoppt sie, aber ein Schubs.
lesson-break-tip = Tippe einen blauen Stein an, schubs ihn aus der Kette. Setz dann deinen.
lesson-break-why = Ein Schubs wehrt auch ab. Prüfe vor jedem Zug, was die Drehung dem Gegner bringt.
lesson-step = Achte aufs Feld darüber
lesson-step-task = Bei Klassik fallen die Steine. Blau hat drei in der zweiten Zeile, erreicht aber kein viertes Feld. Zieh so, dass es dabei bleibt.
lesson-step-tip = Ein Stein unter dem Feld, das Blau braucht, ist eine Vorlage. Meide diese beiden Spalten.
lesson-step-why = Jeder Stein öffnet das Feld darüber. Prüfe vor dem Einwerfen, wer dieses Feld braucht.
lesson-centre-first = Zuerst die Mitte
lesson-centre-first-task = Gerade am Anfang zählt, wo du setzt. Die meisten Felder hier verlieren später. Finde ein sicheres.
lesson-centre-first-tip = Jeder Zug am Rand verliert hier. Setz auf eines der vier Felder in der Mitte.
lesson-centre-first-why = Ein Stein in der Mitte liegt immer auf drei Reihen, einer am Rand meist auf zwei. Nimm früh die Mitte.

## Settings

settings = Optionen
settings-look = Aussehen
settings-play = Spiel
settings-progress = Dein Fortschritt
setting-contrast = Hoher Kontrast
setting-language = Sprache
setting-sound = Ton
setting-motion = Animation
setting-preview = Vorschau
setting-theme = Design
setting-text = Schrift
choice-auto = Auto
choice-normal = Normal
choice-fast = Schnell
choice-reduced = Wenig
choice-dark = Dunkel
choice-light = Hell
choice-large = Groß
choice-largest = Riesig
reset-stats = Bilanz löschen
reset-question = Bilanz löschen?
reset-detail = Deine Ergebnisse gegen Leicht, Mittel, Schwer und Perfekt gehen endgültig auf null. Alles andere bleibt.
reset-no = Behalten
reset-yes = Löschen

## Backups

backups = Backups
backups-about = Sichere deinen Fortschritt
backups-text = »Sichern« speichert deinen Fortschritt als Datei. Lade ihn hier oder auf einem anderen Gerät, aus der Datei oder ihrem eingefügten Text.
back-up = Sichern
restore = Laden
paste-backup = Backup einfügen
copy-backup = Backup als Text kopieren
keep-safe = Der Browser kann deinen Stand löschen
keep-safe-note = Tipp hier, um ihn zu sichern.
keep-safe-safari = Auf dem Home-Bildschirm ist er sicher. Mach in den Optionen ein Backup, leg das Spiel auf den Home-Bildschirm und lade es dort.
undo-restore = Alten Stand holen
previous-save = Zum vorigen Stand
earlier-save = { $number } Stände zurück
backup-saved = Backup erstellt
backup-saved-detail = Bewahre eine Kopie der Datei außerhalb dieses Geräts auf.
backup-downloaded = Download gestartet
backup-downloaded-detail = Fehlt die Datei in den Downloads, kopiere den Text.
backup-copied = Backup kopiert
backup-copied-detail = Füge sie nun in eine Datei ein. Ein Chat oder eine Notiz kann lange Texte kürzen.
backup-not-copied = Das Backup ließ sich nicht kopieren.
file-not-chosen = Es wurde keine Datei gewählt.
file-not-written = Die Datei ließ sich nicht schreiben, es gibt also keine Sicherung.
file-not-read = Die Datei ließ sich nicht lesen.
file-interrupted = Das Spiel wurde geschlossen, während du die Datei gewählt hast. Versuch es noch einmal.
not-restored = { $cause } Nichts ist geändert.
backup-none = Das ist kein Backup. Nötig ist der ganze Text oder die Datei von »Sichern«.
backup-too-large = Das ist kein Backup: Es ist größer als das Limit von 1 MiB.
backup-cut-off = Das Backup ist unvollständig. Hat ein Chat es gekürzt?
backup-newer = Das Backup ist aus einer neueren Version. Aktualisiere das Spiel.
backup-unknown-field = Das Backup ist aus einer neueren Version oder wurde bearbeitet: »{ $name }« ist unbekannt. Aktualisiere das Spiel.
backup-too-many-games = Das Backup enthält mehr als { $number } offene Partien.
backup-duplicate = Das Backup ist defekt: Partie { $number } kommt doppelt vor.
backup-bad-line = Das Backup ist defekt: Zeile { $number } ist nicht lesbar.
backup-bad-game = Das Backup ist defekt: Partie { $number } lässt sich nicht nachspielen.
backup-bad-value = Das Backup ist defekt: »{ $name }« hat einen unmöglichen Wert.
restore-in-use = Ein anderes Fenster nutzt deine Daten. Schließ es und starte neu.
restore-over-newer = Deine Daten sind aus einer neueren Version und bleiben so.
restore-cannot-write = Der Speicher ist voll, schreibgeschützt oder gesperrt.
restore-choose-again = Geh zurück und wähle das Backup erneut.
restore-question = Dieses Backup laden?
restore-detail = Es ersetzt alles, auch die Optionen. Deinen Stand kannst du eine Woche lang zurückholen.
restore-no = Zurück
restore-yes = Laden
restored = Backup geladen
restored-detail = Der ersetzte Stand bleibt eine Woche erhalten.
undo-question = Diesen Stand zurückholen?
undo-detail = Der jetzige Stand bleibt dafür eine Woche erhalten.
undo-no = Nein
undo-yes = Ja, holen
undone = Zurückgeholt
undone-detail = Deine Daten sind wieder wie damals.
holds-backup = Im Backup
holds-before = Der frühere Stand
holds-now = Jetzt hier
holds-nothing = Noch keine Partien, Lektionen, Rätsel.
holds =
    Partien: { $unfinished } offen, { $finished } beendet
    Welt: { $world } · Siege: { $wins }
    Lektionen: { $lessons } · Rätsel: { $puzzles }
holds-last-move = Letzter Zug: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Vier in Reihe, und nach jedem Zug dreht sich das Brett.
page-loading = Wird geladen
page-retry = Noch mal
page-app = In der App öffnen
page-webgl = Das Spiel braucht WebGL2. In diesem Browser fehlt es oder ist abgeschaltet.
page-download = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.
page-crash = Ein Fehler hat das Spiel angehalten. Was gespeichert war, ist sicher.
page-noscript = Das Spiel braucht JavaScript.
