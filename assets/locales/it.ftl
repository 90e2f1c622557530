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
opponent-rank = Grado { $rank }
opponent-friend = Amico

## Home

resume = Riprendi
goal = Fai quattro in fila.
about-orbit = Dopo ogni mossa i due anelli girano.
about-nudge = Gli anelli girano, e puoi spingere le sue pedine.
about-classic = Le pedine cadono, e nulla gira.
play = Gioca
new-game = Nuova partita
rank-of = Grado { $rank } di { $total }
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
guest-note = Non conta. Conta solo il tuo mondo: { $world }.
resume-turn = { $who ->
    [you] tocca a te
    [bot] tocca al bot
    [friend] tocca all’amico
    [orange] tocca all’Arancione
   *[blue] tocca all’Azzurro
}
review-last = Ultima partita
tally = { $wins }{"\u00A0"}{ $wins ->
    [one] vinta
   *[other] vinte
} · { $draws }{"\u00A0"}pari · { $losses }{"\u00A0"}{ $losses ->
    [one] persa
   *[other] perse
}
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
    [bot] Bot, { $colour }
    [friend] Amico, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] resta 1 pedina
   *[other] restano { $left } pedine
}

## Play

name = { $who ->
    [you] Tu
    [bot] Bot
    [friend] Amico
    [orange] Arancione
   *[blue] Azzurro
}
turn = { $who ->
    [you] Tocca a te
    [bot] Tocca al bot
    [friend] Tocca all’amico
    [orange] Tocca all’Arancione
   *[blue] Tocca all’Azzurro
}
played = { $who ->
    [you] Giochi
    [bot] Il bot gioca
    [friend] L’amico gioca
    [orange] L’Arancione gioca
   *[blue] L’Azzurro gioca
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
    [bot] Vince il bot
    [friend] Vince l’amico
    [orange] Vince l’Arancione
   *[blue] Vince l’Azzurro
}
draw = Pareggio
cause-line = Quattro in fila
cause-spin = Quattro in fila dopo il giro
cause-their-spin = { $who ->
    [you] Il tuo giro ha completato la fila { $winner ->
        [friend] dell’amico
       *[bot] del bot
    }
    [bot] Il giro del bot ha completato la tua fila
    [friend] Il giro dell’amico ha completato la tua fila
    [orange] Il giro dell’Arancione ha completato la fila azzurra
   *[blue] Il giro dell’Azzurro ha completato la fila arancione
}
cause-final-spin = Quattro in fila al giro finale { $number }
cause-both-lines = Lo stesso giro ha dato una fila a entrambi
cause-no-line = Nessuna fila dopo cinque giri finali
cause-full = Il tabellone è pieno
rank-up = Sali al grado { $rank }: { $world }
rank-same = Resti al grado { $rank }: { $world }
rank-down = Scendi al grado { $rank }: { $world }
rank-record = Record, grado { $rank }: { $world }
first-win = Prima vittoria contro { $level }
another-win = { $wins }ª vittoria contro { $level }
flawless = Nemmeno un errore
blameless = Non hai fatto errori.

## Worlds

world-1 = Sassolino
world-1-line = Di rado si avventura al centro.
world-2 = Cometa
world-2-line = A volte nota una vittoria in 1.
world-3 = Plutone
world-3-line = Di solito coglie una vittoria in 1.
world-4 = Luna
world-4-line = Afferra quasi sempre una vittoria in 1.
world-5 = Marte
world-5-line = A volte prepara una vittoria in 3.
world-6 = Venere
world-6-line = Spesso vede arrivare una minaccia.
world-7 = Terra
world-7-line = Di solito trova una vittoria in 3.
world-8 = Nettuno
world-8-line = Se può, ferma sempre una minaccia.
world-9 = Saturno
world-9-line = Di solito vede una vittoria a 5 mosse.
world-10 = Giove
world-10-line = Nel finale non spreca mai una vittoria.
world-11 = Sole
world-11-line = Di rado si lascia sfuggire una vittoria.
world-12 = Buco nero
world-12-line = Nessuna vittoria sfugge al suo vortice.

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
topic-ahead-text = Il comando sotto il tabellone porta gli anelli avanti fino a tre giri, senza giocare nulla. Tocca lì una casella e il suo segno torna su quella da giocare ora. Funzionano anche i tasti + e -.
topic-final = Tabellone pieno
topic-final-text = Se l’ultima mossa non decide nulla, il tabellone gira ancora fino a cinque volte. Vince la prima fila. Se non ne esce nessuna, è pareggio.
topic-slide = La spinta
topic-slide-text = In Spinta, prima di mettere la tua pedina puoi spostarne una avversaria su una casella vuota accanto, non in diagonale. Trascinala, o toccala e poi tocca la destinazione. Quindi metti la tua.
topic-ranks = I gradi
topic-ranks-text = Gioca ti dà un avversario della tua forza, su 12 gradi. Con una vittoria sali di uno, o di due fino alla prima sconfitta. Con una sconfitta scendi di uno. A ogni grado inizi tu la prima partita, poi vi alternate. Gli ultimi tre gradi ti danno un tabellone su cui puoi vincere, e inizi sempre tu.
topic-levels = Il bot
topic-levels-text = Facile prevede una mossa, Medio tre. Difficile ne prevede sei, e non sbaglia più da quando ci sono 8 pedine. Perfetto non si lascia mai sfuggire una vittoria o un pareggio. Se ha già perso, può perdere prima pur di tendere una trappola.
topic-drop = Fai cadere una pedina
topic-drop-text = Scegli una colonna: la pedina cade nella casella libera più in basso. Niente gira.
topic-classic-lines = Quattro in fila
topic-classic-lines-text = Vince chi ne allinea quattro in orizzontale, verticale o diagonale. Un tabellone pieno senza file è un pareggio.
topic-classic-levels = Il bot
topic-classic-levels-text = Facile vince e blocca quando può. Medio prevede tre mosse. Difficile ne prevede dodici, e non sbaglia più da quando ci sono 16 pedine. Perfetto non si lascia mai sfuggire una vittoria o un pareggio. Se ha già perso, può perdere prima pur di tendere una trappola.
topic-matches = Partite e risultati
topic-matches-text = Il colore è sorteggiato a ogni partita, e contro un livello anche chi inizia. Ogni mossa viene salvata e non si annulla. Sotto ogni livello ci sono vittorie, pareggi e sconfitte, che restano solo su questo dispositivo.
topic-keys = Tastiera
topic-keys-text = Digita una casella, come b2, o il numero di una colonna per giocarla. Frecce e Tab spostano la selezione, Invio o Spazio confermano, Esc torna indietro.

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
hint-move = Gioca { $move }
move-with-slide = { $from }–{ $to } e poi { $target }
hint-slide = Spingi { $from } in { $to }, gioca { $move }
hint-wins-later = Vince in { $moves } contro ogni difesa.
hint-wins-on-final-spin = Riempie il tabellone e vince al giro finale { $spin }, sulla fila indicata.
hint-loses-on-final-spin = Ogni mossa perde. Questa resiste fino al giro finale { $spin }.
hint-wins = { $moves ->
    [1] Vince subito.
   *[other] Vince in { $moves }.
}
hint-holds = Tiene il pareggio.
hint-centre = Prendi il centro: ogni mossa sul bordo è peggiore.
hint-still-loses = Ma col gioco migliore perdi in { $moves }.
hint-loses = Col gioco migliore perdi in { $moves }.
hint-only-draw = L’unica mossa che tiene il pareggio: le altre perdono.
hint-draws = Qui nulla forza la vittoria, e questa tiene il pareggio.
hint-delays = Contro il gioco migliore ogni mossa perde. { $moves ->
    [1] Finisce al prossimo giro.
   *[other] Nessuna resiste più di { $moves } mosse.
}
practice = Allenamento
take-back = Ritira la mossa
show-me = Fammi vedere
demo-start = Da qui
demo-detail = È solo una dimostrazione. Poi il tabellone torna com’era.
demo-recalled = È la mossa fatta in partita. Guarda a cosa porta.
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
ahead-detail = Solo un’occhiata. Tocca una casella e seguila indietro.
ahead-gap = Gliene manca una. Tocca il vuoto e seguilo indietro.
ahead-line = Tocca una pedina della fila, poi spingila.
ahead-marked = segnata
ahead-pin = { $spins ->
    [1] Il segno ora è in { $from }. Un giro lo porta in { $to }.
   *[other] Il segno ora è in { $from }. { $spins } giri lo portano in { $to }.
}
ahead-intro = Potevi prevederlo con «Guarda avanti», sotto il tabellone.
ahead-show = Vedi come
your-side = Tu giochi con
choose-opponent = Avversario
play-against = Gioca contro { $name }

## Patterns, said to the player who is to move

pattern-name = { $shape ->
    [line] { $rules ->
        [classic] quattro in fila
       *[other] una fila completata dal giro
    }
    [slide-makes] una spinta che fa spazio
    [their-spin] una vittoria al turno altrui
    [threats] { $rules ->
        [classic] una doppia minaccia
       *[other] due minacce insieme
    }
    [centre-pair] una coppia al centro
    [border-chain] una catena sul bordo
    [final-spins] i giri finali
    [slide-fails] una fila a prova di spinta
    [step] un gradino forzato
    [block] { $rules ->
        [classic] un blocco
       *[other] un blocco due giri prima
    }
   *[slide-breaks] una spinta che spezza una fila
}
pattern-coming = { $whose ->
    [own] La sua difesa migliore incontra
   *[their] La tua difesa migliore incontra
} { $name }.
pattern-line = { $rules ->
    [classic] Completa quattro in fila.
   *[other] Il giro completa la tua fila.
}
pattern-slide-makes = La spinta libera la casella che serve alla tua fila.
pattern-their-spin = { $whose ->
    [own] Qualunque cosa giochi, il suo giro completa la tua fila.
   *[their] Qualunque cosa tu giochi, il tuo giro completa la sua fila.
}
pattern-threats = { $whose ->
    [own] Ti dà
   *[their] Ha
} { $count ->
    [2] { $rules ->
        [classic] una doppia minaccia
       *[other] due minacce insieme
    }, e se ne può fermare una sola.
   *[other] { $count } minacce insieme, troppe da fermare.
}
pattern-centre-pair = { $whose ->
    [own] La tua coppia al centro entra in una fila che non può fermare.
   *[their] La sua coppia al centro entra in una fila che non puoi fermare.
}
pattern-border-chain = { $whose ->
    [own] La tua catena sul bordo riempie un lato, e non può fermarla.
   *[their] La sua catena sul bordo riempie un lato, e non puoi fermarla.
}
pattern-final-spins = { $whose ->
    [own] Se il tabellone si riempie, nei giri finali esce prima la tua fila.
   *[their] Se il tabellone si riempie, nei giri finali esce prima la sua fila.
}
pattern-slide-fails = { $whose ->
    [own] Una spinta può solo portare la tua pedina in un’altra fila.
   *[their] Una spinta può solo portare la sua pedina in un’altra fila.
}
pattern-step = { $whose ->
    [own] Deve darti un gradino per la tua fila.
   *[their] Devi dargli un gradino per la sua fila.
}
pattern-block = { $rules ->
    [classic] L’unica mossa che ferma la sua fila.
    [orbit] L’unica mossa che blocca la sua fila, due giri prima.
   *[other] Blocca la sua fila, due giri prima.
}
pattern-slide-breaks = La spinta spezza la sua fila prima che si completi.

## The moment to learn from

learn-from-it = Scopri perché
find-the-win = Trova vittoria
missed-quicker-win = Potevi vincere prima.
missed-a-win = Potevi vincere.
moment-title = Di nuovo alla mossa { $number }
moment-win = Trova la vittoria
moment-win-detail = { $moves ->
    [1] Qui potevi vincere subito, con una mossa.
   *[other] Qui vincevi in { $moves }, contando le mosse di entrambi. Trova la prima.
}
moment-win-clue = Le pedine cerchiate finiscono nella fila segnata. Quale mossa la completa?
moment-block = Trova il blocco
moment-block-detail = { $how ->
    [classic] Gli manca una pedina per questa fila. Prendi quella casella.
    [slide] Queste pedine stanno per fare una fila. Spingine fuori una.
   *[other] Fra due giri queste tre sono in fila. Gioca da dove arriverebbe la quarta.
}
moment-step = Niente gradini
moment-step-detail = Qui la tua mossa gli ha aperto questa fila. Trovane una migliore.
moment-defend = Trova la difesa
moment-defend-detail = La mossa che hai fatto qui { $verdict }. Trovane una migliore.
moment-lost = Persa in partenza
moment-lost-detail = Solo contro il gioco perfetto.
full-review = Tutta l’analisi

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
play-bot = Sfida il bot
columns-searched = Colonne esaminate: { $done } su { $total }. Un tabellone insolito può richiedere tempo.
strip = Chi stava vincendo dopo ogni mossa. { $count ->
    [0] Nessun errore noto.
    [one] La mossa { $moves } è un errore.
   *[other] Le mosse { $moves } sono errori.
}
strip-plain = Ben visibili: { $moves }.
strip-place = Dopo la mossa { $number } di { $total }. Premi per andare avanti.
turned-on = La svolta è stata la mossa { $number }, giocata { $who ->
    [you] da te
    [bot] dal bot
    [friend] dall’amico
    [orange] dall’Arancione
   *[blue] dall’Azzurro
}.
easiest-to-see = La { $number } era più facile da vedere.
never-turned = Nessuna mossa ha cambiato il risultato.
could-hold-out = Persa in partenza, ma alla mossa { $number } { $who ->
    [you] hai
    [bot] il bot ha
    [friend] l’amico ha
    [orange] l’Arancione ha
   *[blue] l’Azzurro ha
} mancato una difesa.
lost-from-the-start = { $who ->
    [you] Non hai
    [bot] Il bot non ha
    [friend] L’amico non ha
    [orange] L’Arancione non ha
   *[blue] L’Azzurro non ha
} fatto errori: era persa in partenza.
had-a-defence = { $who ->
    [you] Qui potevi
    [bot] Il bot poteva
    [friend] L’amico poteva
    [orange] L’Arancione poteva
   *[blue] L’Azzurro poteva
} resistere
wins-in = { $who ->
    [you] Vinci
    [bot] Il bot vince
    [friend] L’amico vince
    [orange] L’Arancione vince
   *[blue] L’Azzurro vince
} in { $moves }
from-the-start = Vai all’inizio
had-a-win = { $who ->
    [you] Qui potevi
    [bot] Il bot poteva
    [friend] L’amico poteva
    [orange] L’Arancione poteva
   *[blue] L’Azzurro poteva
} vincere
had-a-draw = { $who ->
    [you] Qui potevi
    [bot] Il bot poteva
    [friend] L’amico poteva
    [orange] L’Arancione poteva
   *[blue] L’Azzurro poteva
} pattare
level = La partita è pari
review-best = La migliore è { $move }: { $verdict }.
review-best-slide = Meglio la spinta verde e poi { $move }: { $verdict }.
review-played = { $who ->
    [you] Hai
    [bot] Il bot ha
    [friend] L’amico ha
    [orange] L’Arancione ha
   *[blue] L’Azzurro ha
} giocato { $move }, che { $verdict }.
verdict-win = vince in { $moves }
verdict-draw = pareggia
verdict-loss = perde in { $moves }
label-win = Vince
label-draw = Pari
label-loss = Perde

## Study, and setting up a board

study = Studio
study-how = Col gioco migliore. Prova una mossa: giochi per entrambi.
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
set-up-how = Scegli un colore e tocca il tabellone. Copialo come lo vede chi deve muovere.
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

## Past games and links

games = Partite
progress-too-few = Ancora troppo poche partite
progress-needs = Per un confronto servono { $needed } partite contro il bot. Ne hai { $games }.
progress-blocks-more = Ora vedi più minacce
progress-wins-more = Ora cogli più vittorie
progress-steady = Nessun cambiamento netto
progress-worse = Di recente ti sfugge di più
progress-compared = Le ultime { $games } partite e le { $games } precedenti
progress-rank = Grado abituale
progress-threats = Minacce fermate
progress-wins = Vittorie brevi colte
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

## A distant friend

invite = Invita un amico
invite-note = mosse come link
first-goal-and-spin = Fai quattro in fila. Dopo ogni mossa gli anelli girano di un passo, e solo allora vale.
send-move = Invia la mossa
send-rematch = Invia la rivincita
paste-reply = Incolla la risposta
rematch = Rivincita
send-now-headline = Ora inviala
send-now-detail = Il tuo amico apre il link, muove e te ne manda un altro.
send-rematch-headline = Comincia l’amico
send-rematch-detail = Mandagli il link della rivincita.
awaiting-friend-headline = Tocca all’amico
awaiting-friend-detail = Quando arriva il suo link, aprilo o incollalo qui.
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
link-contradicting = Quel link ha mosse diverse dalla tua partita, che resta com’era.
link-is-backup = Sembra una copia di sicurezza. Ripristinala nelle Impostazioni.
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
result-not-copied = Copia non riuscita.
streak = { $days ->
    [one] Serie: 1 giorno
   *[other] Serie: { $days } giorni
}
series-note = enigma { $number } · vinci in { $moves }
puzzles-about = Una sola mossa vince
puzzles-about-text = Trovala, poi vinci contro la difesa migliore. “Vinci in 3” conta le mosse di entrambi: tua, sua, tua. Con un numero pari, è il suo giro a completare la tua fila. In un enigma su tre devi invece fermare una vittoria.
puzzle-number = Enigma { $number }
puzzle-task = Vinci in { $moves }
puzzle-task-detail = Vince una sola mossa. Contano le mosse di entrambi.
puzzle-go-on = Bene, continua
puzzle-go-on-detail = Stai ancora vincendo. Concludi.
puzzle-slipped = Questa mossa si lascia sfuggire la vittoria: { $verdict }.
puzzle-still-wins = Si vince anche così
puzzle-won-slowly = Vinto, in { $moves } mosse
puzzle-quicker = C’è una via più rapida: si vince in { $moves }.
find-quicker = Ricomincia
solved = Risolto
next-puzzle = Prossimo enigma
next-puzzle-note = Il prossimo si vince in { $moves }.
missed-wins = Dalle tue partite
missed-wins-note = { $count } da trovare
missed-wins-later = Quando i tuoi enigmi saranno più lunghi
missed-win = Una vittoria mancata
missed-detail = Viene da una tua partita. Contano le mosse di entrambi.
missed-next = Il prossimo viene da una tua partita.
missed-found = Stavolta l’hai trovata.
missed-comes-back = Tornerà finché non la trovi al primo colpo.
missed-block = Un blocco mancato
missed-block-task = Da una tua partita. Quasi ogni mossa perde in { $moves }.
block-number = Blocco { $number }
block-headline = Ferma la sua vittoria
block-task = Solo una mossa regge. Le altre perdono entro { $moves }.
block-note = una vittoria da fermare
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
go-play = Scegli una partita
lesson-landing = Dove finisce la pedina
lesson-landing-task = Dopo ogni mossa i due anelli girano di un passo lungo le frecce. Metti una pedina in modo che finisca nel cerchio verde.
lesson-landing-tip = Il giro sposta la pedina. Gioca un passo prima del cerchio, dove parte la freccia che vi entra.
lesson-landing-why = La casella che giochi non è mai quella che ottieni. Mira sempre un passo prima.
lesson-together = Girano anche le tue
lesson-together-task = Hai l’arancione. Quattro in fila vincono, ma solo dopo il giro. Guarda dove vanno le tue tre pedine e aggiungi la quarta.
lesson-together-tip = Le tue pedine vanno verso la riga in basso. Riempi il vuoto tra loro.
lesson-together-why = Sono arrivate tutte insieme nella riga in basso. Guarda dove saranno le pedine, non dove sono.
lesson-their-turn = Vinci al turno altrui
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
lesson-step = Niente gradini
lesson-step-task = In Classico le pedine cadono. L’Azzurro ne ha tre nella seconda riga, ma non arriva ancora alla quarta. Fai in modo che resti così.
lesson-step-tip = Una pedina sotto la casella che serve all’Azzurro gli fa da gradino. Evita quelle due colonne.
lesson-step-why = Ogni pedina apre la casella sopra di sé. Prima di giocarla, guarda a chi serve quella casella.
strategy = Strategia in Orbita
lesson-centre-first = Prima il centro
lesson-centre-first-task = Non c’è ancora una minaccia, ma nove caselle su tredici perdono già. Trovane un’altra.
lesson-centre-first-tip = Qui ogni mossa sul bordo perde. Gioca sul disco centrale.
lesson-centre-first-why = Una pedina al centro sta sempre su tre file, una sul bordo per lo più su due. Comincia dal centro.

## Settings

settings = Impostazioni
setting-language = Lingua
setting-sound = Suoni
setting-motion = Animazioni
setting-preview = Guarda avanti e mostra dove arriva la pedina
setting-theme = Tema
setting-text = Caratteri
setting-stats = Risultati contro il bot
choice-auto = Auto
choice-on = Sì
choice-off = No
choice-normal = Normali
choice-fast = Veloci
choice-reduced = Ridotte
choice-dark = Scuro
choice-light = Chiaro
choice-large = Grandi
reset-stats = Azzera i risultati
reset-question = Azzerare i risultati?
reset-detail = I tuoi risultati contro Facile, Medio, Difficile e Perfetto tornano a zero, per sempre. Tutto il resto rimane.
reset-no = Tienili
reset-yes = Azzera

## Backups

backups = Copie di sicurezza
backups-as-files = “Salva copia” scarica tutti i tuoi progressi in un file. Ripristinali qui o su un altro dispositivo, dal file o dal suo testo incollato.
backups-as-text = “Salva copia” mette tutti i tuoi progressi negli appunti, da tenere in una nota. Per ripristinarli, qui o altrove, copia quel testo e premi “Ripristina”.
back-up = Salva copia
restore = Ripristina
paste-backup = Incolla una copia
copy-backup = Copia come testo
keep-safe = Il browser può cancellare i tuoi progressi
keep-safe-note = Salva una copia nelle impostazioni.
keep-safe-safari = Nella schermata Home sono al sicuro. Salva una copia nelle impostazioni, aggiungi lì il gioco e ripristinala.
undo-restore = Annulla il ripristino
previous-save = Salvataggio precedente
earlier-save = Indietro di { $number } salvataggi
backup-saved = Copia salvata
backup-saved-detail = Se il file non è tra i download, copia il testo.
backup-copied = Copia negli appunti
backup-copied-detail = Ora incollala in una nota, o in un messaggio a te.
backup-not-copied = Non è stato possibile metterla negli appunti.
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
    Grado: { $rank } · Vittorie sul bot: { $wins }
    Lezioni: { $lessons } · Enigmi: { $puzzles }
holds-last-move = Ultima mossa: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Quattro in fila su un tabellone che gira a ogni mossa.
page-loading = Caricamento
page-retry = Riprova
page-webgl = Questo gioco richiede WebGL2, che in questo browser manca o è disattivato.
page-download = Non è stato possibile scaricare il gioco. Controlla la connessione.
page-crash = Qualcosa è andato storto e il gioco si è fermato. Ciò che aveva salvato è al sicuro.
page-noscript = Questo gioco richiede JavaScript.
