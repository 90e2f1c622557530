# Model-written; not yet read by a native speaker.

language-name = Italiano
title = Quattro in orbita
back = Indietro
help = Regole
rules-orbit = Orbita
rules-nudge = Spinta
rules-classic = Classico
opponent-easy = Facile
opponent-medium = Medio
opponent-hard = Difficile
opponent-perfect = Perfetto
opponent-two = Due giocatori
opponent-friend = Amico

## Home

resume = Riprendi
goal = Fai quattro in fila.
about-orbit = Dopo ogni mossa i due anelli girano.
about-nudge = Come nel gioco da tavolo: spingi le sue pedine.
about-classic = Le pedine cadono, e nulla gira.
play = Gioca
new-game = Nuova partita
rank-of = Mondo { $rank } di { $total }
ladder = I mondi
worlds = Mondi
ladder-how = Tocca un mondo per giocare. Conta solo il tuo.
ladder-beaten = battuto
ladder-dealt = Qui hai un tabellone che puoi vincere
ladder-here = Sei qui
ladder-best = Il tuo record
ladder-finished = Tutti i mondi battuti
ladder-finished-note = Il Buco nero non ti ha fermato.
go-on = Continua
finished = Li hai battuti tutti
finished-detail = Oltre il Buco nero c’è lo Spazio profondo: a ogni partita un tabellone più difficile.
guest = In visita
as-guest = in visita
guest-note = Non conta. Conta solo il tuo mondo: { $world }.
resume-turn = { $who ->
    [you] tocca a te
    [friend] tocca all’amico
   *[other] muove { $name }
}
review-last = Ultima partita
tally = { $wins }{"\u00A0"}{ $wins ->
    [one] vinta
   *[other] vinte
} · { $draws }{"\u00A0"}pari · { $losses }{"\u00A0"}{ $losses ->
    [one] persa
   *[other] perse
}
tally-legend = vinte · pari · perse
not-played = nessuna partita
in-progress = partita in corso
on-this-device = un solo schermo
ignored-seed = Il parametro seed nell’indirizzo è ignorato: deve essere un intero da 0 a 18446744073709551615.
ignored-lang = La lingua nell’indirizzo è ignorata: deve essere una tra { $codes }.
saved-game = La partita salvata
other-games = Le altre tue partite
see-result = guarda com’è finita
game-gone = Quella partita non è più salvata qui.
too-many-games = Hai { $limit } partite in corso, che è il limite. Finiscine una, poi riprova.
give-up-question = Abbandonare la partita?
give-up-detail = Una nuova partita prenderà il suo posto. Questa non verrà contata.
give-up-same-board = La nuova partita parte dallo stesso tabellone.
give-up-no = Tienila
give-up-yes = Nuova partita

## The board, for screen readers

orange = arancione
blue = azzurro
empty = vuota
column = colonna { $column }
landed-on = Ultima mossa: { $move }, e finisce in { $cell }.
landed-in-row = Ultima mossa: { $move }, e finisce nella riga { $row }.
can-slide = si può spingere
slide-here = spingi qui
pieces-left = { $who ->
    [you] Tu, { $colour }
    [bot] { $name }, { $colour }
    [friend] Amico, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] resta 1 pedina
   *[other] restano { $left } pedine
}

## Play

name = { $who ->
    [you] Tu
    [friend] Amico
   *[other] { $name }
}
name-orange = Arancione
name-blue = Azzurro
turn = { $who ->
    [you] Tocca a te
    [friend] Tocca all’amico
   *[other] Muove { $name }
}
played = { $who ->
    [you] Giochi
    [friend] L’amico gioca
   *[other] { $name } gioca
} { $target }
slid = Spinta da { $from } a { $to }
final-spin = Giro finale { $number } di { $total }
final-spin-detail = Il tabellone è pieno: vince la prima fila
advice-place = Metti una pedina, poi i due anelli girano
advice-let-go = Lascia, e arriva nel cerchio. Scivola via per annullare
advice-slide-or-place = Metti una pedina, o prima toccane una avversaria per spingerla
advice-slide-to = Scegli dove spingerla
advice-place-after-slide = Ora metti la tua pedina
advice-column = Scegli una colonna
first-goal = Fai quattro in fila: in riga, in colonna o in diagonale. Metti una pedina dove vuoi.
first-goal-nudge = Fai quattro in fila. Prima di giocare, puoi toccare una pedina dell’altro per spingerla. Può farlo anche lui.
first-spin = Dopo ogni mossa gli anelli girano di un passo. Solo allora conta il quattro in fila.
first-hold = Tieni premuta una casella per vedere dove il giro porterà le pedine.
first-goal-classic = Fai quattro in fila: in riga, in colonna o in diagonale. La pedina cade in fondo.
cell-taken = { $target } è occupata
column-full = La colonna { $target } è piena
slide-own = { $target } è occupata da una tua pedina. Si spingono solo le sue
slide-hemmed-in = { $target } è occupata, e quella pedina non si può spingere
slide-too-far = Si spinge di una sola casella, mai in diagonale
slide-second = Una sola spinta per mossa. Metti la pedina, o annulla la spinta
given-up = Abbandonata in un’altra scheda
given-up-detail = Una nuova partita ha preso il suo posto. Questa non viene contata.
replaced = Ripristino in un’altra scheda
removed = Eliminata in un’altra scheda
removed-detail = Il prossimo link del tuo amico la farebbe tornare.
finished-elsewhere = Partita conclusa in un’altra scheda
cancel-slide = Annulla la spinta
play-again = Gioca ancora
next-game = Altra partita
next-level = Prova { $level }
wins = { $who ->
    [you] Hai vinto
    [friend] Vince l’amico
   *[other] Vince { $name }
}
draw = Pareggio
cause-line = Quattro in fila
cause-spin = Quattro in fila dopo il giro
cause-their-spin = Il giro dopo la sua mossa ti ha dato la fila
cause-your-spin = Il giro dopo la tua mossa gli ha dato la fila
cause-a-spin = Il giro dell’altro ha completato la fila
cause-final-spin = Quattro in fila al giro finale { $number }
cause-both-lines = Lo stesso giro ha dato una fila a entrambi
cause-no-line = Nessuna fila dopo cinque giri finali
cause-full = Il tabellone è pieno
rank-up = Sali: { $world }
rank-same = Resti qui: { $world }
rank-down = Scendi: { $world }
rank-record = Nuovo mondo: { $world }
first-win = Prima vittoria contro { $level }
another-win = { $wins }ª vittoria contro { $level }
flawless = Nemmeno un errore
blameless = Non hai fatto errori.

## Worlds

world-1 = Sassolino
world-1-line = Di rado si avventura al centro.
world-2 = Cometa
world-2-line = A volte vede la vittoria in una mossa.
world-3 = Plutone
world-3-line = Di solito vede la vittoria in una mossa.
world-4 = Luna
world-4-line = Manca di rado la vittoria in una mossa.
world-5 = Marte
world-5-line = A volte prevede due mosse.
world-6 = Venere
world-6-line = Spesso vede arrivare una minaccia.
world-7 = Terra
world-7-line = Di solito prevede due mosse.
world-8 = Nettuno
world-8-line = Se può, ferma sempre una minaccia.
world-9 = Saturno
world-9-line = Di solito prevede tre mosse.
world-10 = Giove
world-10-line = Nel finale non spreca mai una vittoria.
world-11 = Sole
world-11-line = Di rado spreca una vittoria.
world-12 = Buco nero
world-12-line = Non sbaglia mai.

## Dealt boards, and Deep space

dealt = Qui puoi vincere
dealt-detail = Inizi tu. Avversario: { $name }. Trova la via.
dealt-perfect = { $name } non sbaglia mai, e inizi tu.
send-board = Invia tabellone
dealt-message = { $title }: su questo tabellone puoi vincere, e inizi tu. Trovi la via?
challenge = Una sfida
link-no-win = Il link non si apre: sul suo tabellone non si vince contro la difesa migliore.
deep-space = Spazio profondo
deep-about = A ogni partita un tabellone nuovo e più difficile, finché vinci.
deep-board = tabellone { $depth }
deep-won = { $boards ->
    [one] 1 tabellone vinto
   *[other] { $boards } tabelloni vinti
}
deep-over = { $boards ->
    [0] Viaggio finito
    [one] Viaggio finito: 1 tabellone
   *[other] Viaggio finito: { $boards } tabelloni
}
deep-best = { $best ->
    [0] Qui si può sempre vincere.
   *[other] Il tuo record: { $best }.
}
deep-next = Prossimo
deep-again = Riparti
hint-warning-deep = Il viaggio finisce. La partita diventa un allenamento e puoi ritirare le mosse.

## Trouble with the save

not-saved = Questa partita non viene salvata
progress-not-saved = I tuoi progressi non vengono salvati
trouble-in-use = Il salvataggio è aperto in un’altra finestra. Qui puoi giocare, ma nulla verrà salvato.
trouble-newer = Il salvataggio è di una versione più recente e resta com’è. Puoi giocare, ma nulla verrà salvato.
trouble-damaged = Il salvataggio è danneggiato e resta com’è. Puoi giocare, ma nulla verrà salvato.
trouble-set-aside = Il salvataggio era danneggiato, quindi ne è iniziato uno nuovo. Il vecchio è conservato come { $name }.
trouble-unreachable = Il gioco non ha accesso alla memoria. Puoi giocare, ma nulla verrà salvato.
trouble-cannot-write = Salvataggio non riuscito: la memoria è piena o di sola lettura. Puoi giocare, ma per ora nulla viene salvato.

## Rules

topic-spin = Metti, poi gira
topic-spin-text = Metti una pedina su una casella vuota. Poi i due anelli girano di un passo in senso antiorario, e con loro tutte le pedine, anche quella nuova.
topic-lines = Quattro in fila
topic-lines-text = Vince una riga, una colonna o una diagonale, ma solo dopo un giro, chiunque abbia mosso. Se entrambi fanno una fila insieme, è pareggio.
topic-ahead = Guarda avanti
topic-ahead-text = I pulsanti sotto il tabellone mostrano dove saranno le pedine dopo uno, due o tre giri. Non è una mossa. Tocca lì una casella: il tabellone torna indietro e segna dove giocare ora.
topic-final = Tabellone pieno
topic-final-text = Se l’ultima mossa non decide nulla, il tabellone gira ancora fino a cinque volte. Vince la prima fila. Se non ne esce nessuna, è pareggio.
topic-slide = La spinta
topic-slide-text = In Spinta, prima di mettere la tua pedina puoi spostarne una avversaria su una casella vuota accanto, non in diagonale. Trascinala, o toccala e poi tocca la destinazione. Quindi metti la tua.
topic-board-game = Hai il gioco da tavolo?
topic-board-game-text = Il gioco con le biglie e un pulsante al centro ha le regole di Spinta. Per copiare il tuo tabellone, apri Studio, scegli Spinta e premi “Disponi”.
topic-worlds = I mondi
topic-worlds-text = “Gioca” ti dà uno dei 12 mondi, adatto alla tua forza. Se vinci sali di uno, o di due fino alla prima sconfitta. Se perdi scendi di uno. Con ogni mondo la prima volta inizi tu, poi si fa a turno. Gli ultimi tre ti danno un tabellone che puoi vincere, e inizi sempre tu.
topic-levels = Da Facile a Perfetto
topic-levels-text = Facile vede solo la vittoria che ha sotto il naso. Medio prevede due sue mosse. Difficile tre, e non sbaglia più da quando ci sono 8 pedine. Perfetto non spreca mai una vittoria o un pareggio. Se non può vincere, tende trappole.
topic-drop = Fai cadere una pedina
topic-drop-text = Scegli una colonna: la pedina cade nella casella libera più in basso. Niente gira.
topic-classic-lines = Quattro in fila
topic-classic-lines-text = Vince chi ne allinea quattro in orizzontale, verticale o diagonale. Un tabellone pieno senza file è un pareggio.
topic-classic-levels = Da Facile a Perfetto
topic-classic-levels-text = Facile vince e blocca quando può. Medio prevede due sue mosse. Difficile sei, e non sbaglia più da quando ci sono 16 pedine. Perfetto non spreca mai una vittoria o un pareggio. Se non può vincere, tende trappole.
topic-matches = Partite e risultati
topic-matches-text = Il colore è sorteggiato. Da Facile a Perfetto, anche chi inizia. Ogni mossa viene salvata, e puoi ritirarla solo in allenamento. Vittorie, pareggi e sconfitte restano solo su questo dispositivo.
topic-keys = Tastiera
topic-keys-text = Digita una casella, come b2, o il numero di una colonna per giocarla. Frecce e Tab spostano la selezione, Invio o Spazio confermano, Esc torna indietro. Con + e - guardi avanti.

## Hints and practice

thinking = Ci penso…
working-it-out = Calcolo la posizione. Può volerci un po’.
hint = Suggerimento
hint-question = Vuoi un suggerimento?
hint-warning = La partita diventa un allenamento: il risultato non conta e puoi ritirare le mosse.
hint-warning-daily = L’enigma risulterà risolto con un aiuto. La serie non si interrompe.
hint-warning-late = L’enigma risulterà risolto con un aiuto.
cancel = Annulla
show-hint = Mostralo
show-move = Vedi la mossa
hint-move = Gioca { $move }
move-with-slide = { $from }–{ $to } e poi { $target }
hint-slide = Spingi { $from } in { $to }, gioca { $move }
hint-wins-on-final-spin = Riempie il tabellone e vince al giro finale { $spin }.
hint-brings = Questa mossa { $verdict }.
hint-holds-out = È in vantaggio, e così resisti più a lungo.
hint-too-late = È tardi per fermare { $figure ->
    [centre-pair] la sua coppia al centro
    [border-chain] la sua catena sul bordo
    [threats] la sua doppia minaccia
    [final-spins] la sua fila dei giri finali
   *[other] la sua fila
}.
practice = Allenamento
take-back = Ritira la mossa
show-me = Fammi vedere
demo-start = Da qui
demo-detail = Guarda. Poi il tabellone torna com’era.
demo-recalled = È la mossa fatta in partita. Guarda il seguito.
demo-stop = Ferma
move-brings = Questa mossa { $verdict }.
ahead = Guarda avanti
ahead-now = Ora
ahead-stop = { $spins ->
    [0] Il tabellone com’è ora
    [1] Guarda un giro avanti
   *[other] Guarda { $spins } giri avanti
}
ahead-status = { $spins ->
    [1] Tra un giro
    [2] Tra due giri
   *[other] Tra tre giri
}
ahead-detail = Non è una mossa. Tocca una casella per vedere dov’è ora.
ahead-gap = Gliene manca una: bloccala. Tocca il vuoto per vedere dov’è ora.
ahead-line = Spezza questa fila con una spinta. Tocca una pedina per vedere dov’è ora.
ahead-marked = segnata
ahead-pin = { $spins ->
    [1] Il segno è in { $from }. Il prossimo giro lo porta in { $to }.
   *[other] Il segno è in { $from }. Tra { $spins } giri sarà in { $to }.
}
ahead-pin-play = { $spins ->
    [1] Gioca sul segno, { $from }. Il giro lo porta in { $to }.
   *[other] Gioca sul segno, { $from }. Tra { $spins } giri sarà in { $to }.
}
ahead-pin-piece = { $spins ->
    [1] La pedina ora è in { $from }. Il prossimo giro la porta in { $to }.
   *[other] La pedina ora è in { $from }. Tra { $spins } giri sarà in { $to }.
}
ahead-intro = Potevi prevederlo. La prossima volta usa “Guarda avanti”.
ahead-show = Vedi come
your-side = Tu giochi con
choose-opponent = Avversario
play-against = Gioca contro { $name }

## The idea of a move, said to the player who is to move. None of these may name a cell.

idea-line = Completa la tua fila
idea-line-detail = { $rules ->
    [classic] Ancora una pedina e fai quattro in fila.
   *[other] Il giro mette in fila queste pedine. Da dove arriverà la quarta?
}
idea-slide-makes = Fai spazio
idea-slide-makes-detail = Una sua pedina è su una casella che serve alla tua fila.
idea-their-spin = Vinci al suo turno
idea-their-spin-detail = Anche la sua mossa gira il tabellone. Prepara una fila tra due giri.
idea-threats = Crea una doppia minaccia
idea-threats-detail = Trova la mossa che ti dà più file di quante può fermarne.
idea-centre-pair = Usa una coppia al centro
idea-centre-pair-detail = Una coppia al centro è mezza fila dopo ogni giro. Una mossa, e nulla la ferma.
idea-border-chain = Fai una catena sul bordo
idea-border-chain-detail = Una catena sul bordo deve solo aspettare il suo giro.
idea-final-spins = Pensa ai giri finali
idea-final-spins-detail = Un tabellone pieno gira ancora. Fai arrivare prima la tua fila.
idea-slide-fails = Una fila a prova di spinta
idea-slide-fails-detail = Preparala in modo che ogni spinta ti aiuti.
idea-step = Fatti dare un gradino
idea-step-detail = Fai una fila con l’ultima casella che si apre se l’altro gioca sotto.
idea-stop = Occhio: { $figure ->
    [centre-pair] coppia al centro
    [border-chain] catena sul bordo
    [threats] doppia minaccia
    [final-spins] giri finali
   *[other] la sua fila
}
idea-block-detail = { $rules ->
    [classic] Gli manca solo una pedina per fare quattro in fila. Bloccala.
   *[other] Tra due giri queste tre sono in fila. Da dove arriverà la quarta?
}
idea-break-detail = Queste pedine stanno per fare fila. Una spinta può spezzarla.
idea-no-step-detail = Una pedina sotto la casella che gli serve gli fa da gradino.
idea-stop-detail = Con queste pedine può vincere. Mettiti subito in mezzo.
idea-centre-first = Prima il centro
idea-centre-first-detail = Qui ogni mossa sul bordo è peggiore.
habit-slide = Usa la spinta
habit-slide-detail = La pedina cerchiata di rosso gli è utile lì dov’è.
habit-pair = Fai una coppia al centro
habit-pair-detail = Due pedine al centro sono mezza fila dopo ogni giro.
habit-chain = Fai una catena sul bordo
habit-chain-detail = Le pedine vicine sul bordo girano insieme.
habit-cut = Taglia la catena sul bordo
habit-cut-detail = Con una tua pedina accanto, da lì non cresce più.
habit-three = Allunga la tua fila
habit-three-detail = C’è spazio per una terza pedina, e poi una quarta.
habit-spoil = Rovina la sua fila
habit-spoil-detail = Questa fila ha spazio per crescere. Toglilo.
habit-centre = Prima il centro
habit-centre-detail = Dal centro passano più file.
habit-quiet = Fai una mossa d’attesa
habit-quiet-detail = { $rules ->
    [classic] Evita la colonna centrale, e non attaccare ancora.
   *[other] Cerca sul bordo una casella senza vicine.
}

## What a move does. Each follows "It", or "it" in review-best.

it-does = Questa mossa { $deed }.
deed-makes = { $when ->
    [later] prepara
   *[now] crea
} { $shape ->
    [slide-makes] spazio per quattro in fila
    [their-spin] una fila per il prossimo giro
    [threats] una doppia minaccia
    [centre-pair] una coppia forte al centro
    [border-chain] una catena forte sul bordo
    [final-spins] una fila per i giri finali
    [slide-fails] una fila a prova di spinta
    [step] una fila a cui basta un gradino
   *[line] una fila di quattro
}
deed-stops = ferma { $figure ->
    [centre-pair] la sua coppia al centro
    [border-chain] la sua catena sul bordo
    [threats] la sua doppia minaccia
    [final-spins] la sua fila dei giri finali
   *[other] la sua fila
}
deed-stops-yours = ferma { $figure ->
    [centre-pair] la tua coppia al centro
    [border-chain] la tua catena sul bordo
    [threats] la tua doppia minaccia
    [final-spins] la tua fila dei giri finali
   *[other] la tua fila
}
deed-habit = { $habit ->
    [slide] toglie di mezzo una pedina
    [pair] fa una coppia al centro
    [chain] fa una catena sul bordo
    [cut] taglia una catena sul bordo
    [three] fa tre in fila
    [spoil] rovina una fila
    [centre] prende il centro
   *[quiet] aspetta, senza attaccare
}

## The moment to learn from

learn-from-it = Scopri perché
find-the-win = Trova vittoria
missed-quicker-win = Potevi vincere prima.
missed-a-win = Potevi vincere.
moment-title = Di nuovo alla mossa { $number }
moment-win-detail = { $moves ->
    [one] Qui potevi vincere con una mossa. Quale?
   *[other] Qui potevi vincere in { $moves } mosse. Qual è la prima?
}
moment-defend = Trova la difesa
moment-defend-detail = Qui la tua mossa l’ha fatto vincere. Trovane una migliore.
moment-win-slipped = Qui è sfuggita la vittoria
moment-draw-slipped = Qui è sfuggito il pareggio
moment-longer = Qui potevi resistere di più
moment-hard-to-see = Era difficile da vedere.
moment-lost = Non c’era nulla da fare
moment-lost-detail = Non hai mai avuto una mossa migliore.
full-review = Rivedi tutto

## Review

review = Analisi
review-move = Analisi · mossa { $number }
review-trying = Prova · mossa { $number }
review-end = Analisi
previous-move = Mossa precedente
next-move = Mossa successiva
turning-point = Vai alla svolta
go-to-mistake = Vai a un errore
go-to-the-mistake = Vai all’errore
see-the-threat = Vedi la minaccia
back-to-game = Alla partita
play-bot = Continua
columns-searched = Colonne calcolate: { $done } su { $total }. Un tabellone insolito può richiedere tempo.
strip = Chi stava vincendo dopo ogni mossa. { $count ->
    [0] Nessun errore noto.
    [one] La mossa { $moves } è un errore.
   *[other] Le mosse { $moves } sono errori.
}
strip-plain = Facile da vedere: { $moves }.
strip-place = Dopo la mossa { $number } di { $total }. Premi per andare avanti.
ahead-in-game = { $who ->
    [you] Tu in testa
    [friend] Amico in testa
   *[other] { $name } in testa
}
turned-on = La svolta è stata la mossa { $number }: { $who ->
    [you] l’hai giocata tu
    [friend] l’ha giocata l’amico
   *[other] l’ha giocata { $name }
}.
never-turned = Nessuna mossa ha cambiato il risultato.
always-ahead = { $who ->
    [you] Eri
    [friend] L’amico era
   *[other] { $name } era
} sempre in testa.
held-out = { $who ->
    [you] Hai
    [friend] L’amico ha
   *[other] { $name } ha
} resistito il più possibile.
could-hold-out = { $who ->
    [you] Potevi
    [friend] L’amico poteva
   *[other] { $name } poteva
} resistere di più alla mossa { $number }.
had-a-defence = { $who ->
    [you] Qui potevi
    [friend] L’amico poteva
   *[other] { $name } poteva
} resistere
wins-in = { $who ->
    [you] Puoi
    [friend] L’amico può
   *[other] { $name } può
} vincere { $moves ->
    [one] in 1 mossa.
   *[other] in { $moves } mosse.
}
from-the-start = Vai all’inizio
had-a-win = { $who ->
    [you] Qui potevi
    [friend] L’amico poteva
   *[other] { $name } poteva
} vincere
had-a-draw = { $who ->
    [you] Qui potevi
    [friend] L’amico poteva
   *[other] { $name } poteva
} fare pari
had-a-block = { $who ->
    [you] Qui potevi
    [friend] L’amico poteva
   *[other] { $name } poteva
} bloccare
missed-quicker = { $who ->
    [you] Potevi
    [friend] L’amico poteva
   *[other] { $name } poteva
} vincere prima
level = Nessuno può forzare la vittoria.
review-best = La migliore è { $move }: { $deed }.
review-longest = Il miglior tentativo è { $move }: { $deed }.
review-best-slide = La migliore inizia con la spinta verde: { $deed }.
review-no-slide = La migliore è senza spinta: { $deed }.
after-win = Vince anche { $move }, in { $moves ->
    [one] 1 mossa.
   *[other] { $moves } mosse.
}
after-draw = Dopo { $move }, nessuno può forzare la vittoria.
after-loss = Dopo { $move }, { $who ->
    [you] puoi
    [friend] l’amico può
   *[other] { $name } può
} vincere { $moves ->
    [0] subito.
    [one] alla prossima mossa.
   *[other] in { $moves } mosse.
}
verdict-win = { $moves ->
    [one] vince in 1 mossa
   *[other] vince in { $moves } mosse
}
verdict-win-now = vince subito
verdict-loss-now = perde subito
verdict-draw = porta al pareggio
verdict-loss = { $moves ->
    [one] lo fa vincere subito
   *[other] perde in { $moves } mosse
}
label-win = Vince
label-draw = Pari
label-loss = Perde

## Study, and setting up a board

study = Studio
study-how = Prova una mossa: giochi per entrambi.
study-afresh = Ricomincia da capo
clear-study-question = Cancellare il tuo studio?
clear-study-detail = La posizione e le mosse vanno perse per sempre.
clear-study-no = Tienilo
clear-study-yes = Cancella
set-up = Disponi
place-orange = Arancione
place-blue = Azzurro
place-nothing = Togli
clear-board = Svuota
set-up-empty = Metti le pedine dove vuoi
set-up-how = Scegli un colore e tocca il tabellone. Copia quello vero dopo che ha girato.
set-up-who-moves = A chi tocca?
set-up-fewer = Muove chi ha meno pedine.
set-up-uneven = Non ancora possibile
set-up-counts = L’Arancione ne ha { $orange } e l’Azzurro { $blue }. Si gioca a turno: nessuno può averne due in più.
set-up-impossible = Non è possibile
set-up-decided = Già decisa
set-up-line = { $who ->
    [orange] L’Arancione
   *[blue] L’Azzurro
} ha quattro in fila. Togline una.
set-up-both-lines = Entrambi hanno quattro in fila: è pareggio. Spezza le due file.
set-up-full = Il tabellone è pieno, e nessuno può muovere.
board-rows = Servono { $rows } righe, separate da due punti.
board-row = La riga { $row } dall’alto deve avere { $cells } caselle.
board-character = Una riga contiene solo x, o e numeri di caselle vuote.
board-counts = Ha { $first } x e { $second } o, ma le x devono essere quante le o, o una in più.
board-floating = Una pedina nella colonna { $column } non ha nulla sotto.
board-played-on = È stata giocata una pedina dopo il quattro in fila.

## Games and links

games = Partite
progress-too-few = Gioca per vedere i progressi
progress-needs = Compaiono dopo { $needed } partite. Ne hai { $games }.
progress-blocks-more = Ora vedi più minacce
progress-wins-more = Ora cogli più vittorie
progress-steady = Nessun cambiamento netto
progress-worse = Di recente ti sfugge di più
progress-compared = Le ultime { $games } partite e le { $games } precedenti
progress-rank = Mondo abituale
progress-threats = Minacce fermate
progress-wins = Vittorie rapide viste
progress-share = { $used } su { $of }
progress-was = prima { $value }
progress-best = record { $world }
practise = { $count ->
    [0] Allenati con un enigma
   *[other] Allenati su { $count } dalle tue partite
}
today = oggi
yesterday = ieri
months = gen feb mar apr mag giu lug ago set ott nov dic
date = { $day } { $month }
date-with-year = { $day } { $month } { $year }
won = { $who ->
    [you] Vinta
    [bot] Persa
    [friend] Persa
    [orange] Vince l’Arancione
   *[blue] Vince l’Azzurro
}
no-games = Ancora nessuna partita finita
no-games-text = Qui troverai le ultime 50 partite, da rivedere mossa per mossa. Puoi anche aprirne una che ti hanno mandato.
copy-link = Copia il link di questa partita
link-copied = Link copiato
link-not-copied = Link non copiato
paste-link = Incolla un link
link-bad-move = Impossibile aprire il link. Mossa { $number } ({ $move }): { $cause }.
link-none = Non è il link di una partita. Copiane uno come orbit/b2-c3-a1, poi incollalo qui.
link-mixed = Impossibile aprire il link: mescola cifre unite e cifre separate.
link-score = Impossibile aprire il link: dopo le mosse c’è un punteggio.
link-spreadsheet = Impossibile aprire il link: un foglio di calcolo ha trasformato le mosse in un numero o in una data.
link-bad-board = Il tabellone del link non è valido. { $cause }
link-too-long = Impossibile aprire il link: supera i 4096 byte.
illegal-over = la partita è già finita
illegal-cell = non è una casella da a1 a d4
illegal-column = non è una colonna da 1 a 7
illegal-classic-cell = non è una casella da a1 a g6
illegal-row = la pedina cade in { $target }
illegal-full = la colonna è piena
illegal-no-slides = le spinte esistono solo in Spinta
illegal-nothing-to-slide = in { $target } non c’è una pedina avversaria da spingere
illegal-too-far = una spinta è di una sola casella, non in diagonale

## Two players at one table

score = Arancione { $orange } – { $blue } Azzurro
score-note = { $draws ->
    [0] dopo la partita { $games }
    [one] e 1 pareggio
   *[other] e { $draws } pareggi
}
games-won = partite vinte: { $wins }
new-match = Nuova sfida
new-match-question = Iniziare una nuova sfida?
new-match-detail = Il punteggio torna a 0 – 0 e si sorteggia di nuovo chi comincia.
new-match-gives-up = La partita in corso sarà abbandonata.
new-match-no = Tieni i punti
new-match-yes = Nuova sfida
face-to-face = Faccia a faccia
draws-word = { $draws ->
    [one] pareggio
   *[other] pareggi
}
seat-score = { $draws ->
    [0] Vinte: { $wins }
    [one] Vinte: { $wins } · 1 pari
   *[other] Vinte: { $wins } · { $draws } pari
}
even-game = Dai aiuto
even-game-title = Ad armi pari
who-gets-help = Chi ha l’aiuto
helped-nobody = Nessuno
head-start-label = { $rules ->
    [classic] Vantaggio: prime mosse che vincono in fretta
   *[other] Vantaggio: pedine al centro
}
head-start-of = Vantaggio di { $size }
has-head-start = { $name } ha un vantaggio e può vincere.
next-head-start = { $size ->
    [0] Poi: nessun vantaggio.
   *[other] Poi: vantaggio di { $size }.
}
setting-warn = Avvisa se la mossa perde
setting-adjust = Adatta il vantaggio dopo ogni partita
warning-headline = Attenzione!
warning-detail = { $name } può vincere con le pedine cerchiate.
play-anyway = Gioca lo stesso
look-again = Guarda meglio

## A distant friend

invite = Invita un amico
invite-note = mosse come link
first-goal-and-spin = Fai quattro in fila. Dopo ogni mossa gli anelli girano di un passo, e solo allora una fila vale.
send-move = Invia la mossa
send-again = Invia ancora
send-rematch = Invia la rivincita
paste-reply = Incolla la risposta
rematch = Rivincita
change-move = Cambia mossa
change-move-detail = Finché non la invii, puoi cambiare la mossa.
mark-sent = Già inviata
earlier-moves = Mosse passate
friends = Amici
no-friends-text = Invita un amico dalla schermata iniziale, e lo ritroverai qui.
send-now-headline = Ora inviala
send-now-detail = Il tuo amico apre il link, muove e te ne manda un altro.
send-rematch-headline = Comincia l’amico
send-rematch-detail = Mandagli il link della rivincita.
awaiting-friend-headline = Tocca all’amico
awaiting-friend-detail = Quando arriva il suo link, aprilo o incollalo qui.
awaiting-paste-detail = Quando arriva il suo link, copialo e incollalo qui.
awaiting-share-detail = Quando arriva il suo link, condividilo con questa app o incollalo qui.
move-copied = Copiato. Incollalo in un messaggio al tuo amico.
move-not-copied = Copia non riuscita. Mandagli questo:
not-shared = Nulla è stato inviato. Puoi anche copiarlo.
copy-text = Copia
friend-message = { $title }: { $stage ->
    [first] gioca con me! Ho fatto la prima mossa.
    [rematch] la rivincita!
    [last] guarda come finisce la nostra partita.
   *[next] tocca a te.
}
friend-paste-it = Copia questo e nel gioco scegli “Incolla un link” in “Partite”:
send-last-move = Ora inviala.
friend-unsent = da inviare
moves-played = { $moves ->
    [one] 1 mossa
   *[other] { $moves } mosse
}
look-back = Mossa { $number } di { $total }
link-older = Quel link è vecchio. Questa è la partita com’è adesso.
link-counted = Quella partita è finita ed è già stata contata.
link-own = Quel link è il tuo: deve aprirlo il tuo amico.
link-repeated = Hai già aperto quel link. Non è cambiato nulla.
link-rematch = Via alla rivincita: cominci tu.
link-others = { $games ->
    [one] Quel messaggio aveva il link di un’altra partita. È nella schermata iniziale.
   *[other] Quel messaggio aveva i link di altre { $games } partite. Sono nella schermata iniziale.
}
link-contradicting = Quel link ha mosse diverse dalla tua partita, che resta com’era.
link-is-backup = Sembra una copia. Ripristinala in Impostazioni, sotto Copie di sicurezza.
link-broken = Quel link è incompleto o è stato modificato. Copialo per intero, o chiedi al tuo amico di rimandarlo.
too-many-friends = Hai { $limit } partite con amici, che è il limite. Finiscine o eliminane una, poi riprova.
remove-game = Elimina la partita
remove-question = Eliminare questa partita?
remove-detail = Il tuo amico non viene avvisato. Il suo prossimo link la farebbe tornare.
remove-no = Tienila
remove-yes = Elimina

## Puzzles

puzzles = Enigmi
daily = Enigmi del giorno
daily-today = Oggi
daily-easy = Facile
daily-medium = Medio
daily-hard = Difficile
daily-count = Enigmi risolti: { $solved } su 3
daily-solved-at = risolto al tentativo { $try }
daily-tries-left = { $tries ->
    [0] Tentativi finiti.
    [one] Resta 1 tentativo.
   *[other] Restano { $tries } tentativi.
}
daily-spent = Tentativi finiti
daily-spent-detail = La soluzione era già svelata, quindi non conta.
daily-in-a-row = { $count ->
    [one] giorno di fila
   *[other] giorni di fila
}
daily-best = record
daily-total = risolti
previous-month = Mese precedente
next-month = Mese successivo
month = { $month } { $year }
month-names = Gennaio Febbraio Marzo Aprile Maggio Giugno Luglio Agosto Settembre Ottobre Novembre Dicembre
weekdays = L M M G V S D
daily-of = Enigmi del { $date }
daily-open = da risolvere
daily-solved = risolto
daily-helped = risolto con un aiuto
daily-late = risolto in ritardo
daily-missed = non risolto
daily-late-detail = Un giorno saltato non ripara la serie.
daily-again = L’hai già risolto. Condividi il risultato, o giocalo di nuovo.
daily-other-day = Quel giorno non è ancora arrivato. Ecco oggi.
daily-week = Giorni risolti negli ultimi 7: { $solved }
share = Condividi
result-copied = Copiato, da incollare. Non svela mosse.
copied = Copiato
result-not-copied = Copia non riuscita.
streak = { $days ->
    [one] Serie: 1 giorno
   *[other] Serie: { $days } giorni
}
series-note = enigma { $number } · vinci in { $moves ->
    [one] 1 mossa
   *[other] { $moves } mosse
}
puzzles-about = Una sola mossa vince
puzzles-about-text = Trovala, poi vinci contro la difesa migliore. “Vinci in 2 mosse” conta solo le tue. A volte è il giro dopo l’ultima mossa avversaria a fare la tua fila. In un enigma su tre, invece, difendi.
puzzle-number = Enigma { $number }
puzzle-task = Vinci in { $moves ->
    [one] 1 mossa
   *[other] { $moves } mosse
}
puzzle-task-detail = Solo una prima mossa vince.
puzzle-go-on = Bene, continua
puzzle-go-on-detail = Stai ancora vincendo. Concludi.
puzzle-slipped = Questa mossa si lascia sfuggire la vittoria: { $verdict }.
puzzle-still-wins = Si vince anche così
puzzle-won-slowly = Vinto, in { $moves } mosse
puzzle-quicker = C’è una via più rapida, in { $moves ->
    [one] 1 mossa.
   *[other] { $moves } mosse.
}
find-quicker = Ricomincia
solved = Risolto
next-puzzle = Prossimo enigma
next-puzzle-note = Il prossimo si vince in { $moves } mosse.
missed-wins = Dalle tue partite
missed-wins-note = { $count } da trovare
missed-wins-later = Quando i tuoi enigmi saranno più lunghi
missed-win = Una vittoria mancata
missed-detail = Viene da una tua partita.
missed-next = Il prossimo viene da una tua partita.
missed-found = Stavolta l’hai trovata.
missed-comes-back = Tornerà finché non la trovi al primo colpo.
missed-block = Un blocco mancato
missed-block-task = Da una tua partita. Quasi ogni mossa lo fa vincere { $moves ->
    [one] al prossimo turno.
   *[other] in { $moves } mosse.
}
block-number = Blocco { $number }
block-headline = Ferma la sua vittoria
block-task = Solo una mossa è sicura. Con le altre perdi { $moves ->
    [one] al prossimo turno.
   *[other] entro { $moves } mosse.
}
block-too-late = Può ancora batterti più tardi, ma la mossa da trovare era questa.
block-note = non farlo vincere
block-next = Nel prossimo difendi tu.
try-again = Riprova
done = Fatto

## Lessons

lessons = Come si gioca
learn = Impara
first-lesson = Prima lezione
next-lesson-offer = Prossima lezione
learn-note-all = { $left } brevi lezioni
learn-note = { $left ->
    [one] Resta 1 lezione
   *[other] Restano { $left } lezioni
}
lesson-number = Lezione { $number } di { $total }
lesson-done = fatta
lesson-right = Esatto
lesson-wrong = Non proprio
next-lesson = Avanti
skip-lesson = Salta la lezione
good-to-know = Buono a sapersi
board-game = Hai il gioco da tavolo?
board-game-note = È come Spinta. Copia qui il tuo tabellone.
go-play = Scegli una partita
lesson-landing = Dove finisce la pedina
lesson-landing-task = Dopo ogni mossa i due anelli girano di un passo lungo le frecce. Metti una pedina in modo che finisca sulla stella.
lesson-landing-tip = Il giro sposta la pedina. Quale casella ha una freccia che punta alla stella?
lesson-landing-why = La casella che giochi non è mai quella che ottieni. Mira sempre un passo prima.
lesson-together = Girano anche le tue
lesson-together-task = Hai l’arancione. Quattro in fila vincono, ma solo dopo il giro. Guarda dove vanno le tue tre pedine e aggiungi la quarta.
lesson-together-tip = Le tue pedine vanno verso la riga in basso. Riempi il vuoto tra loro.
lesson-together-why = Sono arrivate tutte insieme nella riga in basso. Guarda dove saranno le pedine, non dove sono.
lesson-their-turn = Vinci al suo turno
lesson-their-turn-task = Anche la mossa avversaria fa girare il tabellone. Ora nulla vince, quindi prepara una fila che arrivi tra due giri.
lesson-their-turn-tip = Tra due giri tre tue pedine saranno nella terza riga dal basso. La quarta deve partire dal centro.
lesson-their-turn-why = Qualunque mossa facesse, il suo giro completava la tua fila. Non importa chi ha mosso.
lesson-two-lines = Due file: pareggio
lesson-two-lines-task = L’Azzurro fa una fila con questo giro e non puoi impedirlo. Salva la partita facendone una anche tu nello stesso giro.
lesson-two-lines-tip = Le tue tre pedine in alto vanno verso la riga superiore. Riempi il vuoto tra loro.
lesson-two-lines-why = Se un giro dà una fila a entrambi, non vince nessuno.
lesson-centre = Coppie al centro
lesson-centre-task = Due pedine vicine al centro stanno sempre su una riga o colonna centrale. Usa la tua coppia per vincere subito.
lesson-centre-tip = Dopo il giro la coppia è nella seconda colonna, con sotto la pedina d’angolo. Che cosa arriva sopra?
lesson-centre-why = Una coppia al centro è mezza fila dopo ogni giro: le vicine stanno su una riga o colonna, le opposte su una diagonale.
lesson-border = Catene sul bordo
lesson-border-task = Quattro pedine di seguito sul bordo non devono essere già dritte. Uniscile in una catena, anche attorno a un angolo.
lesson-border-tip = Un angolo vuoto divide le tue tre pedine sul bordo. Riempilo.
lesson-border-why = Una catena di quattro riempie un lato intero un giro ogni tre: le basta aspettare.
lesson-block = Blocca due giri prima
lesson-block-task = L’Azzurro vince alla prossima mossa, tra due giri. Trova dov’è ora il vuoto di quella fila e occupalo.
lesson-block-tip = Gira a mente di due passi le pedine azzurre. Poi riporta indietro di due passi la casella che manca.
lesson-block-why = La tua pedina è finita nel vuoto. Qui una minaccia va fermata un turno prima che arrivi.
lesson-final = I giri finali
lesson-final-task = Un tabellone pieno gira ancora fino a cinque volte, e vince la prima fila. Restano due caselle. Quale vince?
lesson-final-tip = L’angolo dà la prima fila all’Azzurro. Prova l’altra casella.
lesson-final-why = La tua fila è arrivata per prima, al secondo giro finale. Senza file dopo cinque giri è pareggio.
lesson-make-room = Fai spazio
lesson-make-room-task = In Spinta puoi prima spingere una pedina azzurra: toccala, poi tocca una casella vuota accanto. Libera quella che ti serve e vinci.
lesson-make-room-tip = La tua catena va verso il lato destro, e l’Azzurro occupa la quarta casella. Spingi in su quella pedina e prendi il suo posto.
lesson-make-room-why = La tua pedina può andare proprio sulla casella appena liberata. Qui un blocco da solo non basta.
lesson-break = Spezza la sua fila
lesson-break-task = La catena azzurra riempie la riga in alto proprio con questo giro. Una tua pedina non può fermarla, una spinta sì.
lesson-break-tip = Tocca una pedina azzurra e spingila fuori dalla catena. Poi metti la tua.
lesson-break-why = Una spinta serve anche a difendersi. Prima di ogni mossa, guarda che cosa gli darebbe il giro.
lesson-step = Occhio alla casella sopra
lesson-step-task = In Classico le pedine cadono. L’Azzurro ne ha tre nella seconda riga, ma non arriva ancora alla quarta. Fai in modo che resti così.
lesson-step-tip = Una pedina sotto la casella che serve all’Azzurro gli fa da gradino. Evita quelle due colonne.
lesson-step-why = Ogni pedina apre la casella sopra di sé. Prima di giocarla, guarda a chi serve quella casella.
lesson-centre-first = Prima il centro
lesson-centre-first-task = All’inizio conta molto dove giochi. Gran parte di queste caselle perde più tardi. Trovane una sicura.
lesson-centre-first-tip = Qui ogni mossa sul bordo perde. Gioca su una delle quattro caselle al centro.
lesson-centre-first-why = Una pedina al centro sta sempre su tre file, una sul bordo per lo più su due. Comincia dal centro.

## Settings

settings = Impostazioni
settings-look = Aspetto
settings-play = Gioco
settings-progress = I tuoi progressi
setting-contrast = Alto contrasto
setting-language = Lingua
setting-sound = Suoni
setting-motion = Animazioni
setting-preview = Guarda avanti
setting-theme = Tema
setting-text = Caratteri
choice-auto = Auto
choice-normal = Normali
choice-fast = Veloci
choice-reduced = Ridotte
choice-dark = Scuro
choice-light = Chiaro
choice-large = Grandi
choice-largest = Enormi
reset-stats = Azzera i risultati
reset-question = Azzerare i risultati?
reset-detail = I tuoi risultati contro Facile, Medio, Difficile e Perfetto tornano a zero, per sempre. Tutto il resto rimane.
reset-no = Tienili
reset-yes = Azzera

## Backups

backups = Copie di sicurezza
backups-about = Metti al sicuro i progressi
backups-text = “Salva copia” salva tutti i tuoi progressi in un file. Ripristinali qui o su un altro dispositivo, dal file o dal suo testo incollato.
back-up = Salva copia
restore = Ripristina
paste-backup = Incolla una copia
copy-backup = Copia come testo
keep-safe = Il browser può cancellare i tuoi progressi
keep-safe-note = Tocca qui per salvarne una copia.
keep-safe-safari = Nella schermata Home sono al sicuro. Salva una copia nelle impostazioni, aggiungi lì il gioco e ripristinala.
undo-restore = Annulla il ripristino
previous-save = Salvataggio precedente
earlier-save = Indietro di { $number } salvataggi
backup-saved = Copia salvata
backup-saved-detail = Tieni una copia del file fuori da questo dispositivo.
backup-downloaded = Download avviato
backup-downloaded-detail = Se il file non è tra i download, copia il testo.
backup-copied = Copia negli appunti
backup-copied-detail = Ora incolla in un file. Una chat o una nota può tagliare un testo lungo.
backup-not-copied = Non è stato possibile metterla negli appunti.
file-not-chosen = Non è stato scelto alcun file.
file-not-written = Non è stato possibile scrivere il file, quindi non c’è una copia.
file-not-read = Non è stato possibile leggere il file.
file-interrupted = Il gioco è stato chiuso mentre sceglievi il file. Riprova.
not-restored = { $cause } Non è cambiato nulla.
backup-none = Non è una copia di sicurezza. Serve tutto il testo o il file dato da “Salva copia”.
backup-too-large = Non è una copia di sicurezza: supera il limite di 1 MiB.
backup-cut-off = La copia è incompleta. Forse una chat l’ha accorciata o divisa.
backup-newer = La copia viene da una versione più recente. Prima aggiorna il gioco.
backup-unknown-field = La copia viene da una versione più recente o è stata modificata: “{ $name }” è sconosciuto. Prima aggiorna il gioco.
backup-too-many-games = La copia ha più di { $number } partite in corso.
backup-duplicate = La copia è danneggiata: la partita { $number } c’è due volte.
backup-bad-line = La copia è danneggiata: la riga { $number } è illeggibile.
backup-bad-game = La copia è danneggiata: la partita { $number } non si può rigiocare.
backup-bad-value = La copia è danneggiata: “{ $name }” ha un valore impossibile.
restore-in-use = Un’altra finestra usa il salvataggio. Chiudila e riavvia il gioco.
restore-over-newer = Il salvataggio è di una versione più recente, e resta com’è.
restore-cannot-write = La memoria è piena, di sola lettura o bloccata.
restore-choose-again = Torna indietro e scegli di nuovo la copia.
restore-question = Ripristinare la copia?
restore-detail = Sostituisce tutto, anche le impostazioni. Puoi tornare ai tuoi progressi per una settimana.
restore-no = Annulla
restore-yes = Ripristina
restored = Ripristinato
restored-detail = Il salvataggio sostituito resta per una settimana.
undo-question = Tornare a questo salvataggio?
undo-detail = Quello attuale resta a sua volta per una settimana.
undo-no = Lascia così
undo-yes = Torna a prima
undone = Recuperato
undone-detail = Il salvataggio è com’era allora.
holds-backup = Nella copia
holds-before = Il salvataggio precedente
holds-now = Qui adesso
holds-nothing = Ancora nessuna partita, lezione o enigma.
holds =
    Partite: { $unfinished } in corso, { $finished } { $finished ->
        [one] finita
       *[other] finite
    }
    Mondo: { $world } · Vittorie: { $wins }
    Lezioni: { $lessons } · Enigmi: { $puzzles }
holds-last-move = Ultima mossa: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Quattro in fila su un tabellone che gira a ogni mossa.
page-loading = Caricamento
page-retry = Riprova
page-app = Apri nell’app
page-webgl = Questo gioco richiede WebGL2, che in questo browser manca o è disattivato.
page-download = Non è stato possibile scaricare il gioco. Controlla la connessione.
page-crash = Qualcosa è andato storto e il gioco si è fermato. Ciò che aveva salvato è al sicuro.
page-noscript = Questo gioco richiede JavaScript.
