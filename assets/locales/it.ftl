# Model-written; not yet read by a native speaker.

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

## Home

resume = Riprendi
resume-turn = { $who ->
    [you] tocca a te
    [bot] tocca al bot
    [orange] tocca all’Arancione
   *[blue] tocca all’Azzurro
}
play-the-bot = Sfida il bot
tally = { $wins } { $wins ->
    [one] vinta
   *[other] vinte
} · { $draws } pari · { $losses } { $losses ->
    [one] persa
   *[other] perse
}
not-played = nessuna partita
on-this-device = su questo dispositivo
ignored-seed = Il parametro seed nell’indirizzo è ignorato: deve essere un intero da 0 a 18446744073709551615.
ignored-lang = La lingua nell’indirizzo è ignorata: deve essere en, it o es.
saved-game = La partita salvata
give-up-question = Abbandonare la partita?
give-up-detail = Una nuova partita prenderà il suo posto. Questa non verrà contata.
give-up-no = Tienila
give-up-yes = Nuova partita

## The board, for screen readers

orange = arancione
blue = azzurro
empty = vuota
column = colonna { $column }
can-slide = si può spingere
slide-here = spingi qui
pieces-left = { $name }, { $colour }, { $left ->
    [one] resta 1 pedina
   *[other] restano { $left } pedine
}

## Play

name = { $who ->
    [you] Tu
    [bot] Bot
    [orange] Arancione
   *[blue] Azzurro
}
turn = { $who ->
    [you] Tocca a te
    [bot] Tocca al bot
    [orange] Tocca all’Arancione
   *[blue] Tocca all’Azzurro
}
played = { $who ->
    [you] Giochi in
    [bot] Il bot gioca in
    [orange] L’Arancione gioca in
   *[blue] L’Azzurro gioca in
} { $target }
slid = Spinta da { $from } a { $to }
final-spin = Giro finale { $number } di { $total }
final-spin-detail = Il tabellone è pieno: vince la prima fila
advice-place = Metti una pedina, poi i due anelli girano
advice-let-go = Rilascia: finirà sul cerchio tratteggiato
advice-slide-or-place = Metti una pedina, o prima toccane una avversaria per spingerla
advice-slide-to = Scegli dove spingerla
advice-place-after-slide = Ora metti la tua pedina
advice-column = Scegli una colonna
cell-taken = { $target } è occupata
column-full = La colonna { $target } è piena
cancel-slide = Annulla la spinta
play-again = Gioca ancora
wins = { $who ->
    [you] Hai vinto
    [bot] Vince il bot
    [orange] Vince l’Arancione
   *[blue] Vince l’Azzurro
}
draw = Pareggio
cause-line = Quattro in fila
cause-spin = Quattro in fila dopo il giro
cause-their-spin = { $who ->
    [you] Il tuo giro ha completato la fila del bot
    [bot] Il giro del bot ha completato la tua fila
    [orange] Il giro dell’Arancione ha completato la fila azzurra
   *[blue] Il giro dell’Azzurro ha completato la fila arancione
}
cause-final-spin = Quattro in fila al giro finale { $number }
cause-both-lines = Lo stesso giro ha dato una fila a entrambi
cause-no-line = Nessuna fila dopo cinque giri finali
cause-full = Il tabellone è pieno

## Trouble with the save

not-saved = Questa partita non viene salvata
trouble-in-use = Il salvataggio è aperto in un’altra finestra. Qui puoi giocare, ma nulla verrà salvato.
trouble-newer = Il salvataggio è di una versione più recente e resta com’è. Puoi giocare, ma nulla verrà salvato.
trouble-damaged = Il salvataggio è danneggiato e resta com’è. Puoi giocare, ma nulla verrà salvato.
trouble-set-aside = Il salvataggio era danneggiato, quindi ne è iniziato uno nuovo. Il vecchio è conservato come { $name }.
trouble-unreachable = Il gioco non ha accesso alla memoria. Puoi giocare, ma nulla verrà salvato.
trouble-cannot-write = Salvataggio non riuscito: la memoria è piena o di sola lettura. Puoi continuare, il gioco riproverà.

## Rules

topic-spin = Metti, poi gira
topic-spin-text = Metti una pedina su una casella vuota. Poi i due anelli girano di un passo in senso antiorario, e con loro tutte le pedine, anche quella nuova.
topic-lines = Quattro in fila
topic-lines-text = Vince una riga, una colonna o una diagonale, ma solo dopo un giro, chiunque abbia mosso. Se entrambi fanno una fila insieme, è pareggio.
topic-final = Tabellone pieno
topic-final-text = Se l’ultima mossa non decide nulla, il tabellone gira ancora fino a cinque volte. Vince la prima fila. Se non ne esce nessuna, è pareggio.
topic-slide = La spinta
topic-slide-text = In Spinta, prima di mettere la tua pedina puoi spostarne una avversaria su una casella vuota accanto, non in diagonale. Tocca la pedina, la destinazione e poi la tua casella.
topic-levels = Il bot
topic-levels-text = Facile prevede una mossa, Medio tre. Difficile ne prevede sei, e non sbaglia più da quando ci sono 8 pedine. Perfetto non sbaglia mai.
topic-drop = Fai cadere una pedina
topic-drop-text = Scegli una colonna: la pedina cade nella casella libera più in basso. Niente gira.
topic-classic-lines = Quattro in fila
topic-classic-lines-text = Vince chi ne allinea quattro in orizzontale, verticale o diagonale. Un tabellone pieno senza file è un pareggio.
topic-classic-levels = Il bot
topic-classic-levels-text = Facile vince e blocca quando può. Medio prevede tre mosse. Difficile ne prevede dodici, e non sbaglia più da quando ci sono 16 pedine.
topic-matches = Partite e risultati
topic-matches-text = Il colore e chi inizia sono sorteggiati a ogni partita. Ogni mossa viene salvata e non si annulla. I risultati contro il bot restano solo su questo dispositivo.
topic-keys = Tastiera
topic-keys-text = Digita una casella, come b2, o il numero di una colonna per giocarla. Frecce e Tab spostano la selezione, Invio o Spazio confermano, Esc torna indietro.
