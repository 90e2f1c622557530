# Model-written; not yet read by a native speaker.

language-name = Español
title = Cuatro en órbita
back = Atrás
help = Reglas
rules-orbit = Órbita
rules-nudge = Empujón
rules-classic = Clásico
opponent-easy = Fácil
opponent-medium = Medio
opponent-hard = Difícil
opponent-perfect = Perfecto
opponent-two = Dos jugadores
opponent-rank = Rango { $rank }
opponent-friend = Amigo

## Home

resume = Continuar
goal = Haz cuatro en línea.
about-orbit = Tras cada jugada giran los dos anillos.
about-nudge = Los anillos giran, y puedes empujar sus fichas.
about-classic = Las fichas caen, y nada gira.
play = Jugar
new-game = Nueva partida
rank-of = Rango { $rank } de { $total }
ladder = Los mundos
worlds = Mundos
ladder-how = Toca un mundo para jugar. Solo cuenta el tuyo.
ladder-beaten = superado
ladder-dealt = Estos dan un tablero que puedes ganar
ladder-here = Estás aquí
ladder-best = Tu récord
ladder-finished = Mundos superados
ladder-finished-note = Has escapado del Agujero negro.
go-on = Seguir
finished = Ganaste a todos
finished-detail = Tras el Agujero negro está el Espacio profundo: cada partida, un tablero más difícil.
guest = De visita
guest-note = No cuenta. Solo cuenta tu mundo: { $world }.
resume-turn = { $who ->
    [you] te toca
    [bot] le toca al bot
    [friend] le toca a tu amigo
    [orange] le toca a Naranja
   *[blue] le toca a Azul
}
review-last = Última partida
tally = { $wins }{"\u00A0"}{ $wins ->
    [one] ganada
   *[other] ganadas
} · { $draws }{"\u00A0"}{ $draws ->
    [one] empate
   *[other] empates
} · { $losses }{"\u00A0"}{ $losses ->
    [one] perdida
   *[other] perdidas
}
not-played = sin partidas
in-progress = partida en curso
on-this-device = una sola pantalla
ignored-seed = Se ignora el parámetro seed de la dirección: debe ser un entero de 0 a 18446744073709551615.
ignored-lang = Se ignora el idioma de la dirección: debe ser uno de estos: { $codes }.
saved-game = Tu partida guardada
other-games = Tus otras partidas
see-result = mira cómo acabó
game-gone = Esa partida ya no está guardada aquí.
too-many-games = Tienes { $limit } partidas en curso, que es el límite. Termina una y vuelve a intentarlo.
give-up-question = ¿Abandonar la partida?
give-up-detail = Una partida nueva ocupará su lugar. Esta no contará.
give-up-no = Conservarla
give-up-yes = Nueva partida

## The board, for screen readers

orange = naranja
blue = azul claro
empty = vacía
column = columna { $column }
landed-on = Última jugada: { $move }, y queda en { $cell }.
landed-in-row = Última jugada: { $move }, y queda en la fila { $row }.
can-slide = se puede empujar
slide-here = empujar aquí
pieces-left = { $who ->
    [you] Tú, { $colour }
    [bot] Bot, { $colour }
    [friend] Amigo, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] queda 1 ficha
   *[other] quedan { $left } fichas
}

## Play

name = { $who ->
    [you] Tú
    [bot] Bot
    [friend] Amigo
    [orange] Naranja
   *[blue] Azul
}
turn = { $who ->
    [you] Te toca
    [bot] Le toca al bot
    [friend] Le toca a tu amigo
    [orange] Le toca a Naranja
   *[blue] Le toca a Azul
}
played = { $who ->
    [you] Juegas
    [bot] El bot juega
    [friend] Tu amigo juega
    [orange] Naranja juega
   *[blue] Azul juega
} { $target }
slid = Empujón de { $from } a { $to }
final-spin = Giro final { $number } de { $total }
final-spin-detail = El tablero está lleno: gana la primera línea
advice-place = Pon una ficha y los dos anillos girarán
advice-let-go = Suelta y caerá en el aro. Sal de la casilla para anular
advice-slide-or-place = Pon una ficha, o toca antes una del rival para empujarla
advice-slide-to = Elige adónde empujarla
advice-place-after-slide = Ahora pon tu ficha
advice-column = Elige una columna
first-goal = Haz cuatro en línea: en fila, columna o diagonal. Pon una ficha donde quieras.
first-spin = Tras cada jugada los anillos giran un paso. Solo entonces cuenta el cuatro en línea.
first-hold = Mantén pulsada una casilla para ver adónde llevará todo el giro.
first-goal-classic = Haz cuatro en línea: en fila, columna o diagonal. La ficha cae hasta el fondo.
cell-taken = { $target } está ocupada
column-full = La columna { $target } está llena
slide-own = { $target } está ocupada por tu ficha. Solo se empujan las del rival
slide-hemmed-in = { $target } está ocupada, y esa ficha no tiene adónde ir
slide-too-far = Se empuja una sola casilla, nunca en diagonal
slide-second = Solo un empujón por jugada. Pon tu ficha, o anula el empujón
given-up = Abandonada en otra pestaña
given-up-detail = Una partida nueva ocupó su lugar. Esta no cuenta.
replaced = Restaurado en otra pestaña
removed = Eliminada en otra pestaña
removed-detail = El próximo enlace de tu amigo la recuperaría.
finished-elsewhere = Esta partida se terminó en otra pestaña
cancel-slide = Anular el empujón
play-again = Otra partida
next-game = Otra partida
next-level = Probar { $level }
wins = { $who ->
    [you] Has ganado
    [bot] Gana el bot
    [friend] Gana tu amigo
    [orange] Gana Naranja
   *[blue] Gana Azul
}
draw = Empate
cause-line = Cuatro en línea
cause-spin = Cuatro en línea tras el giro
cause-their-spin = { $who ->
    [you] Tu propio giro completó la línea { $winner ->
        [friend] de tu amigo
       *[bot] del bot
    }
    [bot] El giro del bot completó tu línea
    [friend] El giro de tu amigo completó tu línea
    [orange] El giro de Naranja completó la línea de Azul
   *[blue] El giro de Azul completó la línea de Naranja
}
cause-final-spin = Cuatro en línea en el giro final { $number }
cause-both-lines = El mismo giro dio una línea a cada bando
cause-no-line = Ninguna línea tras cinco giros finales
cause-full = El tablero está lleno
rank-up = Subes al rango { $rank }: { $world }
rank-same = Sigues en el { $rank }: { $world }
rank-down = Bajas al rango { $rank }: { $world }
rank-record = Récord, rango { $rank }: { $world }
first-win = Primera victoria contra { $level }
another-win = { $wins }.ª victoria contra { $level }
flawless = Ni un solo error
blameless = No cometiste errores.

## Worlds

world-1 = Guijarro
world-1-line = Rara vez se aventura en el centro.
world-2 = Cometa
world-2-line = A veces descubre una victoria en 1.
world-3 = Plutón
world-3-line = Suele aprovechar una victoria en 1.
world-4 = Luna
world-4-line = Casi siempre caza una victoria en 1.
world-5 = Marte
world-5-line = A veces prepara una victoria en 3.
world-6 = Venus
world-6-line = A menudo ve venir una amenaza.
world-7 = Tierra
world-7-line = Suele encontrar una victoria en 3.
world-8 = Neptuno
world-8-line = Si puede, siempre frena una amenaza.
world-9 = Saturno
world-9-line = Suele ver una victoria a 5 jugadas.
world-10 = Júpiter
world-10-line = Hacia el final, nunca suelta un triunfo.
world-11 = Sol
world-11-line = Rara vez deja escapar una victoria.
world-12 = Agujero negro
world-12-line = Ninguna victoria escapa a su gravedad.

## Dealt boards, and Deep space

dealt = Aquí puedes ganar
dealt-detail = Empiezas tú. Tu rival: { $name }. Busca cómo ganar.
dealt-perfect = { $name } nunca falla, y empiezas tú.
send-board = Enviar tablero
dealt-message = { $title }: este tablero se puede ganar, y empiezas tú. ¿Descubres cómo?
challenge = Un desafío
link-no-win = Ese enlace no se abre: su tablero no se puede ganar ante la mejor defensa.
deep-space = Espacio profundo
deep-about = Cada partida, un tablero nuevo y más difícil, hasta que no ganes uno.
deep-board = tablero { $depth }
deep-won = { $boards ->
    [one] 1 tablero ganado
   *[other] { $boards } tableros ganados
}
deep-over = { $boards ->
    [0] Fin del viaje
    [one] Fin del viaje: 1 tablero
   *[other] Fin del viaje: { $boards } tableros
}
deep-best = { $best ->
    [0] Aquí siempre se puede ganar.
   *[other] Tu récord es { $best }.
}
deep-next = Siguiente
deep-again = Otro viaje
hint-warning-deep = Tu viaje termina. El tablero pasa a ser de práctica y puedes deshacer jugadas.

## Trouble with the save

not-saved = Esta partida no se está guardando
progress-not-saved = Tu progreso no se está guardando
trouble-in-use = Otra ventana tiene abiertos tus datos. Puedes jugar aquí, pero no se guardará nada.
trouble-newer = Tus datos son de una versión más nueva y quedan como están. Puedes jugar, pero no se guardará nada.
trouble-damaged = Tus datos están dañados y quedan como están. Puedes jugar, pero no se guardará nada.
trouble-set-aside = Tus datos estaban dañados, así que se empieza de cero. Los anteriores se conservan como { $name }.
trouble-unreachable = El juego no tiene acceso al almacenamiento. Puedes jugar, pero no se guardará nada.
trouble-cannot-write = No se pudo guardar: el almacenamiento está lleno o es de solo lectura. Puedes jugar, pero de momento no se guarda nada.

## Rules

topic-spin = Pon y gira
topic-spin-text = Pon una ficha en una casilla vacía. Después los dos anillos giran un paso en sentido antihorario, y con ellos todas las fichas, también la nueva.
topic-lines = Cuatro en línea
topic-lines-text = Gana una fila, una columna o una diagonal, pero solo tras un giro, haya movido quien haya movido. Si ambos logran una línea a la vez, hay empate.
topic-ahead = Mirar adelante
topic-ahead-text = El control bajo el tablero adelanta los anillos hasta tres giros, sin jugar nada. Toca allí una casilla y su marca vuelve a la que habría que jugar ahora. Las teclas + y - también lo mueven.
topic-final = Tablero lleno
topic-final-text = Si la última jugada no decide nada, el tablero gira hasta cinco veces más. Gana la primera línea. Si no sale ninguna, hay empate.
topic-slide = El empujón
topic-slide-text = En Empujón, antes de poner tu ficha puedes mover una del rival a una casilla vacía contigua, no en diagonal. Arrástrala, o tócala y toca su destino. Luego pon la tuya.
topic-ranks = Los rangos
topic-ranks-text = Jugar te da un rival de tu fuerza, entre 12 rangos. Con una victoria subes uno, o dos hasta tu primera derrota. Con una derrota bajas uno. En cada rango empiezas tú la primera partida, y luego se alterna. Los tres últimos rangos te dan un tablero que se puede ganar, y siempre empiezas tú.
topic-levels = El bot
topic-levels-text = Fácil prevé una jugada y Medio, tres. Difícil prevé seis, y ya no falla cuando hay 8 fichas. Perfecto nunca deja escapar una victoria ni un empate. Si está perdido, puede perder antes por tender una trampa.
topic-drop = Deja caer una ficha
topic-drop-text = Elige una columna y tu ficha caerá a la casilla libre más baja. Nada gira.
topic-classic-lines = Cuatro en línea
topic-classic-lines-text = Gana quien alinea cuatro en horizontal, vertical o diagonal. Un tablero lleno sin líneas es un empate.
topic-classic-levels = El bot
topic-classic-levels-text = Fácil gana y bloquea cuando puede. Medio prevé tres jugadas. Difícil prevé doce, y ya no falla cuando hay 16 fichas. Perfecto nunca deja escapar una victoria ni un empate. Si está perdido, puede perder antes por tender una trampa.
topic-matches = Partidas y resultados
topic-matches-text = Tu color se sortea en cada partida, y contra un nivel también quién empieza. Cada jugada se guarda y no se puede deshacer. Bajo cada nivel están tus victorias, empates y derrotas, que se quedan solo en este dispositivo.
topic-keys = Teclado
topic-keys-text = Escribe una casilla, como b2, o el número de una columna para jugarla. Las flechas y Tab mueven el foco, Intro o Espacio confirman y Esc vuelve atrás.

## Hints and practice

thinking = Pensando…
working-it-out = Calculando esa posición. Puede tardar un poco.
hint = Pista
hint-question = ¿Quieres una pista?
hint-warning = La partida pasa a ser de práctica: el resultado no cuenta y puedes deshacer jugadas.
hint-warning-daily = El reto figurará como resuelto con ayuda. Tu racha no se rompe.
hint-warning-late = El reto figurará como resuelto con ayuda.
cancel = Cancelar
show-hint = Ver la pista
hint-move = Juega { $move }
move-with-slide = { $from }–{ $to } y luego { $target }
hint-slide = Empuja { $from } a { $to }, juega { $move }
hint-wins-later = Gana en { $moves } ante cualquier defensa.
hint-wins-on-final-spin = Llena el tablero y gana en el giro final { $spin }, en la línea marcada.
hint-loses-on-final-spin = Todo pierde. Esta resiste hasta el giro final { $spin }.
hint-wins = { $moves ->
    [1] Gana ahora mismo.
   *[other] Gana en { $moves }.
}
hint-holds = Mantiene el empate.
hint-centre = Toma el centro: toda jugada en el borde es peor.
hint-still-loses = Aun así, con el mejor juego pierdes en { $moves }.
hint-loses = Con el mejor juego pierdes en { $moves }.
hint-only-draw = La única jugada que mantiene el empate: las demás pierden.
hint-draws = Aquí nada fuerza la victoria, y esta mantiene el empate.
hint-delays = Ante el mejor juego, todo pierde. { $moves ->
    [1] Acaba en el próximo giro.
   *[other] Nada resiste más de { $moves } jugadas.
}
practice = Práctica
take-back = Deshacer
show-me = Ver cómo
demo-start = Desde aquí
demo-detail = Solo es una demostración. Luego el tablero vuelve atrás.
demo-recalled = Esa fue la jugada de la partida. Mira adónde lleva.
demo-stop = Parar
move-brings = Esa jugada { $verdict }.
ahead = Mirar adelante
ahead-now = Ahora
ahead-stop = { $spins ->
    [0] El tablero como está ahora
    [1] Mirar un giro adelante
   *[other] Mirar { $spins } giros adelante
}
ahead-status = { $spins ->
    [1] Dentro de un giro
    [2] Dentro de dos giros
   *[other] Dentro de tres giros
}
ahead-detail = Solo un vistazo. Toca una casilla y síguela de vuelta.
ahead-gap = Le falta una. Toca el hueco y síguelo de vuelta.
ahead-line = Toca una ficha de su línea y luego empújala.
ahead-marked = marcada
ahead-pin = { $spins ->
    [1] La marca está en { $from }. Un giro la lleva a { $to }.
   *[other] La marca está en { $from }. { $spins } giros la llevan a { $to }.
}
ahead-intro = Podías verlo venir con «Mirar adelante», bajo el tablero.
ahead-show = Ver cómo
your-side = Tú juegas con
choose-opponent = Rival
play-against = Jugar contra { $name }

## Patterns, said to the player who is to move

pattern-name = { $shape ->
    [line] { $rules ->
        [classic] cuatro en línea
       *[other] una línea que completa el giro
    }
    [slide-makes] un empujón que hace sitio
    [their-spin] una victoria en el giro ajeno
    [threats] { $rules ->
        [classic] una doble amenaza
       *[other] dos amenazas a la vez
    }
    [centre-pair] una pareja en el centro
    [border-chain] una cadena en el borde
    [final-spins] los giros finales
    [slide-fails] una línea a prueba de empujones
    [step] un escalón forzado
    [block] { $rules ->
        [classic] un bloqueo
       *[other] un bloqueo dos giros antes
    }
   *[slide-breaks] un empujón que rompe una línea
}
pattern-coming = { $whose ->
    [own] Su mejor defensa choca con
   *[their] Tu mejor defensa choca con
} { $name }.
pattern-line = { $rules ->
    [classic] Completa cuatro en línea.
   *[other] El giro completa tu línea.
}
pattern-slide-makes = El empujón libera la casilla que necesita tu línea.
pattern-their-spin = { $whose ->
    [own] Juegue lo que juegue, su giro completa tu línea.
   *[their] Juegues lo que juegues, tu giro completa su línea.
}
pattern-threats = { $whose ->
    [own] Te da
   *[their] Tiene
} { $count ->
    [2] { $rules ->
        [classic] una doble amenaza
       *[other] dos amenazas a la vez
    }, y solo se puede parar una.
   *[other] { $count } amenazas a la vez, demasiadas para pararlas.
}
pattern-centre-pair = { $whose ->
    [own] Tu pareja del centro entra en una línea que no puede parar.
   *[their] Su pareja del centro entra en una línea que no puedes parar.
}
pattern-border-chain = { $whose ->
    [own] Tu cadena del borde llena un lado, y no puede pararla.
   *[their] Su cadena del borde llena un lado, y no puedes pararla.
}
pattern-final-spins = { $whose ->
    [own] Si el tablero se llena, los giros finales traen antes tu línea.
   *[their] Si el tablero se llena, los giros finales traen antes su línea.
}
pattern-slide-fails = { $whose ->
    [own] Un empujón solo puede llevar tu ficha a otra línea.
   *[their] Un empujón solo puede llevar su ficha a otra línea.
}
pattern-step = { $whose ->
    [own] Tiene que darte un escalón hacia tu línea.
   *[their] Tienes que darle un escalón hacia su línea.
}
pattern-block = { $rules ->
    [classic] La única jugada que para su línea.
    [orbit] La única jugada que bloquea su línea, dos giros antes.
   *[other] Bloquea su línea, dos giros antes.
}
pattern-slide-breaks = El empujón rompe su línea antes de que se complete.

## The moment to learn from

learn-from-it = Mira por qué
find-the-win = Buscar victoria
missed-quicker-win = Podías ganar antes.
missed-a-win = Podías ganar.
moment-title = De vuelta a la jugada { $number }
moment-win = Busca la victoria
moment-win-detail = { $moves ->
    [1] Aquí podías ganar en el acto, con una jugada.
   *[other] Aquí ganabas en { $moves }, contando las jugadas de ambos. Busca la primera.
}
moment-win-clue = Las fichas rodeadas acaban en la línea marcada. ¿Qué jugada la completa?
moment-block = Busca el bloqueo
moment-block-detail = { $how ->
    [classic] Le falta una ficha para esta línea. Ocupa esa casilla.
    [slide] Estas fichas van a formar una línea. Empuja una fuera de ella.
   *[other] En dos giros estas tres estarán en línea. Juega de donde vendría la cuarta.
}
moment-step = No des un escalón
moment-step-detail = Aquí tu jugada le abrió esta línea. Busca una mejor.
moment-defend = Busca la defensa
moment-defend-detail = La jugada que hiciste aquí { $verdict }. Busca una mejor.
moment-lost = Perdida desde el inicio
moment-lost-detail = Solo ante el juego perfecto.
full-review = Todo el análisis

## Review

review = Análisis
review-move = Análisis · jugada { $number }
review-trying = Prueba · jugada { $number }
review-end = Análisis
previous-move = Jugada anterior
next-move = Jugada siguiente
turning-point = Jugada clave
go-to-mistake = Ir a un error
go-to-the-mistake = Ir al error
see-the-threat = Ver la amenaza
back-to-game = A la partida
play-bot = Retar al bot
columns-searched = Columnas examinadas: { $done } de { $total }. Un tablero insólito puede tardar.
strip = Quién iba ganando tras cada jugada. { $count ->
    [0] No se conoce ningún error.
    [one] La jugada { $moves } fue un error.
   *[other] Las jugadas { $moves } fueron errores.
}
strip-plain = A la vista: { $moves }.
strip-place = Tras la jugada { $number } de { $total }. Pulsa para avanzar.
turned-on = La partida se decidió en la jugada { $number }, { $who ->
    [you] que fue tuya
    [bot] que fue del bot
    [friend] que fue de tu amigo
    [orange] que fue de Naranja
   *[blue] que fue de Azul
}.
easiest-to-see = La { $number } era más fácil de ver.
never-turned = Ninguna jugada cambió el resultado.
could-hold-out = Perdida desde el inicio, pero en la jugada { $number } { $who ->
    [you] no viste
    [bot] el bot no vio
    [friend] tu amigo no vio
    [orange] Naranja no vio
   *[blue] Azul no vio
} una defensa.
lost-from-the-start = { $who ->
    [you] No cometiste
    [bot] El bot no cometió
    [friend] Tu amigo no cometió
    [orange] Naranja no cometió
   *[blue] Azul no cometió
} errores: estaba perdida desde el inicio.
had-a-defence = { $who ->
    [you] Aquí podías
    [bot] El bot podía
    [friend] Tu amigo podía
    [orange] Naranja podía
   *[blue] Azul podía
} resistir
wins-in = { $who ->
    [you] Ganas
    [bot] El bot gana
    [friend] Tu amigo gana
    [orange] Naranja gana
   *[blue] Azul gana
} en { $moves }
from-the-start = Ir al principio
had-a-win = { $who ->
    [you] Aquí podías
    [bot] El bot podía
    [friend] Tu amigo podía
    [orange] Naranja podía
   *[blue] Azul podía
} ganar
had-a-draw = { $who ->
    [you] Aquí podías
    [bot] El bot podía
    [friend] Tu amigo podía
    [orange] Naranja podía
   *[blue] Azul podía
} empatar
level = Partida igualada
review-best = Lo mejor es { $move }: { $verdict }.
review-best-slide = Mejor el empujón verde y luego { $move }: { $verdict }.
review-played = { $who ->
    [you] Jugaste
    [bot] El bot jugó
    [friend] Tu amigo jugó
    [orange] Naranja jugó
   *[blue] Azul jugó
} { $move }, que { $verdict }.
verdict-win = gana en { $moves }
verdict-draw = empata
verdict-loss = pierde en { $moves }
label-win = Gana
label-draw = Tablas
label-loss = Pierde

## Study, and setting up a board

study = Estudio
study-how = Con el mejor juego. Prueba una jugada: juegas por ambos.
study-afresh = Empezar de cero
clear-study-question = ¿Borrar tu estudio?
clear-study-detail = Su tablero y sus jugadas se pierden para siempre.
clear-study-no = Conservarlo
clear-study-yes = Borrar
set-up = Montar
place-orange = Naranja
place-blue = Azul
place-nothing = Quitar
clear-board = Vaciar
set-up-empty = Pon fichas donde quieras
set-up-how = Elige un color y toca el tablero. Cópialo como lo ve quien va a jugar.
set-up-who-moves = ¿A quién le toca?
set-up-fewer = Juega quien tiene menos fichas.
set-up-uneven = Aún no es posible
set-up-counts = Naranja tiene { $orange } y Azul { $blue }. Se turnan, así que nadie puede llevar dos de más.
set-up-impossible = No es posible
set-up-decided = Ya está decidida
set-up-line = { $who ->
    [orange] Naranja
   *[blue] Azul
} tiene cuatro en línea. Quita una.
set-up-both-lines = Ambos tienen cuatro en línea: es empate. Rompe las dos líneas.
set-up-full = El tablero está lleno, y nadie puede jugar.
board-rows = Necesita { $rows } filas, separadas por dos puntos.
board-row = La fila { $row } desde arriba necesita { $cells } casillas.
board-character = Una fila solo lleva x, o y números de casillas vacías.
board-counts = Tiene { $first } x y { $second } o, pero las x deben ser tantas como las o, o una más.
board-floating = Una ficha de la columna { $column } no tiene nada debajo.
board-played-on = Se jugó una ficha después del cuatro en línea.

## Past games and links

games = Partidas
progress-too-few = Aún hay pocas partidas
progress-needs = Para comparar hacen falta { $needed } partidas contra el bot. Llevas { $games }.
progress-blocks-more = Ahora ves más amenazas
progress-wins-more = Ahora aprovechas más victorias
progress-steady = Sin cambios claros
progress-worse = Últimamente se te escapa más
progress-compared = Tus últimas { $games } partidas y las { $games } anteriores
progress-rank = Rango habitual
progress-threats = Amenazas paradas
progress-wins = Victorias cortas vistas
progress-share = { $used } de { $of }
progress-was = antes { $value }
progress-best = récord { $world }
practise = { $count ->
    [0] Practicar con un reto
   *[other] Practicar { $count } de tus partidas
}
today = hoy
yesterday = ayer
months = ene feb mar abr may jun jul ago sept oct nov dic
date = { $day } { $month }
date-with-year = { $day } { $month } { $year }
won = { $who ->
    [you] Ganada
    [bot] Perdida
    [friend] Perdida
    [orange] Ganó Naranja
   *[blue] Ganó Azul
}
no-games = Aún no hay partidas terminadas
no-games-text = Aquí estarán tus últimas 50 partidas, para repasarlas jugada a jugada. También puedes abrir una que te hayan enviado.
copy-link = Copiar el enlace de esta partida
link-copied = Enlace copiado
link-not-copied = No se pudo copiar
paste-link = Pegar un enlace
link-bad-move = No se puede abrir el enlace. Jugada { $number } ({ $move }): { $cause }.
link-none = Eso no es el enlace de una partida. Copia uno como orbit/b2-c3-a1 y pégalo aquí.
link-mixed = No se puede abrir el enlace: mezcla cifras juntas y cifras separadas.
link-score = No se puede abrir el enlace: hay una puntuación tras las jugadas.
link-spreadsheet = No se puede abrir el enlace: una hoja de cálculo ha convertido sus jugadas en un número o una fecha.
link-bad-board = El tablero del enlace no es válido. { $cause }
link-too-long = No se puede abrir el enlace: supera los 4096 bytes.
illegal-over = la partida ya ha terminado
illegal-cell = no es una casilla de a1 a d4
illegal-column = no es una columna del 1 al 7
illegal-classic-cell = no es una casilla de a1 a g6
illegal-row = la ficha cae en { $target }
illegal-full = la columna está llena
illegal-no-slides = solo se puede empujar en Empujón
illegal-nothing-to-slide = en { $target } no hay una ficha rival que empujar
illegal-too-far = un empujón es de una sola casilla, no en diagonal

## Two players at one table

score = Naranja { $orange } – { $blue } Azul
score-note = { $draws ->
    [0] tras la partida { $games }
    [one] y 1 empate
   *[other] y { $draws } empates
}
games-won = partidas ganadas: { $wins }
new-match = Nuevo duelo
new-match-question = ¿Empezar otro duelo?
new-match-detail = El marcador vuelve a 0 – 0 y se sortea de nuevo quién empieza.
new-match-gives-up = La partida en curso se abandonará.
new-match-no = Conservarlo
new-match-yes = Nuevo duelo

## A distant friend

invite = Invita a alguien
invite-note = con enlaces
first-goal-and-spin = Haz cuatro en línea. Tras cada jugada los anillos giran un paso, y solo entonces cuenta.
send-move = Enviar jugada
send-rematch = Enviar revancha
paste-reply = Pegar respuesta
rematch = Revancha
send-now-headline = Ahora envíala
send-now-detail = Tu amigo abre el enlace, juega y te manda otro.
send-rematch-headline = Empieza tu amigo
send-rematch-detail = Envíale el enlace de la revancha.
awaiting-friend-headline = Le toca a tu amigo
awaiting-friend-detail = Cuando llegue su enlace, ábrelo o pégalo aquí.
move-copied = Copiado. Pégalo en un mensaje a tu amigo.
move-not-copied = No se pudo copiar. Envíale esto:
not-shared = No se envió nada. También puedes copiarlo.
copy-text = Copiar
friend-message = { $title }: { $stage ->
    [first] ¡juega conmigo! Ya hice la primera jugada.
    [rematch] ¡la revancha!
    [last] mira cómo termina nuestra partida.
   *[next] te toca.
}
friend-paste-it = Copia esto y en el juego elige “Pegar un enlace” en “Partidas”:
send-last-move = Ahora envíala.
friend-unsent = por enviar
moves-played = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
look-back = Jugada { $number } de { $total }
link-older = Ese enlace es antiguo. Así está ahora la partida.
link-counted = Esa partida terminó y ya se contó.
link-own = Ese enlace es el tuyo: lo tiene que abrir tu amigo.
link-repeated = Ya habías abierto ese enlace. No ha cambiado nada.
link-contradicting = Ese enlace trae otras jugadas que tu partida, que queda como estaba.
link-is-backup = Parece una copia de seguridad. Restáurala en Ajustes.
link-broken = Ese enlace está cortado o alterado. Cópialo entero, o pide a tu amigo que lo envíe otra vez.
too-many-friends = Tienes { $limit } partidas con amigos, que es el límite. Termina o elimina una y vuelve a intentarlo.
remove-game = Eliminar la partida
remove-question = ¿Eliminar esta partida?
remove-detail = Tu amigo no recibe ningún aviso. Su próximo enlace la recuperaría.
remove-no = Conservarla
remove-yes = Eliminar

## Puzzles

puzzles = Retos
daily = Retos del día
daily-today = Hoy
daily-easy = Fácil
daily-medium = Medio
daily-hard = Difícil
daily-count = Retos resueltos: { $solved } de 3
daily-solved-at = resuelto al intento { $try }
daily-tries-left = { $tries ->
    [0] No quedan intentos.
    [one] Queda 1 intento.
   *[other] Quedan { $tries } intentos.
}
daily-spent = Sin intentos
daily-spent-detail = Ya se mostró la solución, así que no cuenta.
daily-in-a-row = { $count ->
    [one] día seguido
   *[other] días seguidos
}
daily-best = tu récord
daily-total = resueltos
previous-month = Mes anterior
next-month = Mes siguiente
month = { $month } de { $year }
month-names = Enero Febrero Marzo Abril Mayo Junio Julio Agosto Septiembre Octubre Noviembre Diciembre
weekdays = L M X J V S D
daily-of = Retos del { $date }
daily-open = sin resolver
daily-solved = resuelto
daily-helped = resuelto con ayuda
daily-late = resuelto más tarde
daily-missed = sin resolver
daily-late-detail = Un día perdido no repara la racha.
daily-again = Ya lo has resuelto. Comparte tu resultado, o juégalo otra vez.
daily-other-day = Ese día aún no ha llegado. Se abre el de hoy.
daily-week = Días resueltos de los últimos 7: { $solved }
share = Compartir
result-copied = Copiado, listo para pegar. No revela jugadas.
result-not-copied = No se pudo copiar.
streak = { $days ->
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}
series-note = reto { $number } · gana en { $moves }
puzzles-about = Solo una jugada gana
puzzles-about-text = Encuéntrala y gana contra la mejor defensa. “Gana en 3” cuenta las jugadas de ambos: tuya, suya, tuya. Con un número par, es su giro el que completa tu línea. En uno de cada tres retos te toca impedir una victoria.
puzzle-number = Reto { $number }
puzzle-task = Gana en { $moves }
puzzle-task-detail = Solo una jugada gana. Cuentan las de ambos bandos.
puzzle-go-on = Bien, sigue
puzzle-go-on-detail = Sigues ganando. Remátalo.
puzzle-slipped = Esa jugada deja escapar la victoria: { $verdict }.
puzzle-still-wins = Así también se gana
puzzle-won-slowly = Ganado, en { $moves } jugadas
puzzle-quicker = Hay un camino más rápido: se gana en { $moves }.
find-quicker = Volver a empezar
solved = Resuelto
next-puzzle = Siguiente reto
next-puzzle-note = El siguiente se gana en { $moves }.
missed-wins = De tus partidas
missed-wins-note = { $count } por hallar
missed-wins-later = Cuando tus retos sean más largos
missed-win = Una victoria perdida
missed-detail = Viene de una partida tuya. Cuentan las jugadas de ambos.
missed-next = El siguiente viene de una partida tuya.
missed-found = Esta vez la has visto.
missed-comes-back = Volverá hasta que la halles a la primera.
missed-block = Un bloqueo perdido
missed-block-task = De una partida tuya. La mayoría de jugadas pierde en { $moves }.
block-number = Bloqueo { $number }
block-headline = Impide su victoria
block-task = Solo una jugada aguanta. Las demás pierden en { $moves } o menos.
block-note = una victoria que impedir
block-next = En el siguiente te toca defender.
try-again = Reintentar
done = Hecho

## Lessons

lessons = Cómo jugar
learn = Aprender
first-lesson = Primera lección
next-lesson-offer = Siguiente lección
learn-note-all = { $left } lecciones
learn-note = { $left ->
    [one] Queda 1 lección
   *[other] Quedan { $left } lecciones
}
lesson-number = Lección { $number } de { $total }
lesson-done = hecha
lesson-right = Eso es
lesson-wrong = No del todo
next-lesson = Siguiente
skip-lesson = Saltar la lección
good-to-know = Conviene saber
go-play = Elegir partida
lesson-landing = Dónde acaba la ficha
lesson-landing-task = Tras cada jugada, los dos anillos giran un paso según las flechas. Pon una ficha de modo que acabe en el círculo verde.
lesson-landing-tip = El giro mueve tu ficha. Juega un paso antes del círculo, donde nace la flecha que entra en él.
lesson-landing-why = La casilla que juegas nunca es la que obtienes. Apunta siempre un paso antes.
lesson-together = Las tuyas también giran
lesson-together-task = Llevas las naranjas. Cuatro en línea ganan, pero solo tras el giro. Mira adónde van tus tres fichas y añade la cuarta.
lesson-together-tip = Tus fichas van hacia la fila de abajo. Rellena el hueco entre ellas.
lesson-together-why = Las cuatro llegaron juntas a la fila de abajo. Mira dónde estarán las fichas, no dónde están.
lesson-their-turn = Gana en su turno
lesson-their-turn-task = La jugada del rival también gira el tablero. Ahora nada gana, así que prepara una línea que llegue en dos giros.
lesson-their-turn-tip = En dos giros, tres de tus fichas estarán en la tercera fila desde abajo. La cuarta debe salir del centro.
lesson-their-turn-why = Jugara lo que jugara, su propio giro completaba tu línea. No importa quién haya movido.
lesson-two-lines = Dos líneas: empate
lesson-two-lines-task = Azul logra una línea con este giro y no puedes evitarlo. Salva la partida haciendo tú otra en el mismo giro.
lesson-two-lines-tip = Tus tres fichas de arriba van hacia la fila superior. Rellena el hueco entre ellas.
lesson-two-lines-why = Si un giro da una línea a cada bando, no gana nadie.
lesson-centre = Parejas en el centro
lesson-centre-task = Dos fichas vecinas en el centro siempre comparten una fila o columna central. Usa tu pareja para ganar ya.
lesson-centre-tip = Tras el giro tu pareja queda en la segunda columna, con la ficha de la esquina debajo. ¿Qué llega encima?
lesson-centre-why = Una pareja central es media línea tras cada giro: las vecinas comparten fila o columna, y las opuestas, una diagonal.
lesson-border = Cadenas en el borde
lesson-border-task = Cuatro fichas seguidas en el borde no tienen que estar rectas aún. Únelas en una cadena, aunque doble una esquina.
lesson-border-tip = Una esquina vacía separa tus tres fichas del borde. Rellénala.
lesson-border-why = Una cadena de cuatro llena un lado entero uno de cada tres giros: solo tiene que esperar.
lesson-block = Bloquea dos giros antes
lesson-block-task = Azul gana con su próxima jugada, dentro de dos giros. Busca dónde está ahora el hueco de esa línea y ocúpalo.
lesson-block-tip = Gira mentalmente dos pasos las fichas azules. Luego lleva dos pasos atrás la casilla que falta.
lesson-block-why = Tu ficha ha llegado al hueco. Aquí una amenaza se frena un turno antes de que llegue.
lesson-final = Los giros finales
lesson-final-task = Un tablero lleno gira hasta cinco veces más, y gana la primera línea. Quedan dos casillas. ¿Cuál gana?
lesson-final-tip = La esquina da la primera línea a Azul. Prueba la otra casilla.
lesson-final-why = Tu línea llegó primero, en el segundo giro final. Sin líneas tras cinco giros, hay empate.
lesson-make-room = Haz sitio
lesson-make-room-task = En Empujón puedes empujar antes una ficha azul: tócala, y luego una casilla vacía al lado. Libera la que necesitas y gana.
lesson-make-room-tip = Tu cadena va hacia el lado derecho, y Azul ocupa la cuarta casilla. Empuja esa ficha hacia arriba y toma su sitio.
lesson-make-room-why = Tu ficha puede ir justo en la casilla recién liberada. Aquí un bloqueo no basta por sí solo.
lesson-break = Rompe su línea
lesson-break-task = La cadena azul llena la fila de arriba en este mismo giro. Una ficha tuya no puede pararla, pero un empujón sí.
lesson-break-tip = Toca una ficha azul y empújala fuera de la cadena. Luego pon la tuya.
lesson-break-why = Un empujón también defiende. Antes de cada jugada, mira qué le daría el giro al rival.
lesson-step = No des un escalón
lesson-step-task = En Clásico las fichas caen. Azul tiene tres en la segunda fila, pero aún no llega a la cuarta. Juega para que siga así.
lesson-step-tip = Una ficha bajo la casilla que Azul necesita le sirve de escalón. Evita esas dos columnas.
lesson-step-why = Cada ficha abre la casilla de encima. Antes de soltarla, mira quién quiere esa casilla.
strategy = Estrategia en Órbita
lesson-centre-first = Primero el centro
lesson-centre-first-task = Aún no hay amenazas, pero nueve de las trece casillas ya pierden. Busca una que no.
lesson-centre-first-tip = Aquí toda jugada en el borde pierde. Juega en el disco central.
lesson-centre-first-why = Una ficha central está siempre en tres líneas; una del borde, casi siempre en dos. Empieza por el centro.

## Settings

settings = Ajustes
setting-language = Idioma
setting-sound = Sonido
setting-motion = Animación
setting-preview = Mirar adelante y ver dónde cae la ficha
setting-theme = Tema
setting-text = Letra
setting-stats = Resultados contra el bot
choice-auto = Auto
choice-on = Sí
choice-off = No
choice-normal = Normal
choice-fast = Rápida
choice-reduced = Reducida
choice-dark = Oscuro
choice-light = Claro
choice-large = Grande
reset-stats = Borrar los resultados
reset-question = ¿Borrar los resultados?
reset-detail = Tus resultados contra Fácil, Medio, Difícil y Perfecto vuelven a cero, para siempre. Todo lo demás se conserva.
reset-no = Conservarlos
reset-yes = Borrar

## Backups

backups = Copias de seguridad
backups-as-files = “Hacer copia” descarga todo tu progreso en un archivo. Restáuralo aquí o en otro dispositivo, desde el archivo o pegando su texto.
backups-as-text = “Hacer copia” pone todo tu progreso en el portapapeles, para guardarlo en una nota. Para restaurarlo, aquí o en otro sitio, copia ese texto y pulsa “Restaurar”.
back-up = Hacer copia
restore = Restaurar
paste-backup = Pegar una copia
copy-backup = Copiarla como texto
keep-safe = El navegador puede borrar tu progreso
keep-safe-note = Haz una copia en Ajustes.
keep-safe-safari = En la pantalla de inicio está a salvo. Haz una copia en Ajustes, añade allí el juego y restáurala.
undo-restore = Deshacer la restauración
previous-save = Volver a los datos anteriores
earlier-save = Retroceder { $number } pasos
backup-saved = Copia hecha
backup-saved-detail = Si el archivo no está en tus descargas, copia el texto.
backup-copied = Copia en el portapapeles
backup-copied-detail = Ahora pégala en una nota, o en un mensaje para ti.
backup-not-copied = No se pudo poner en el portapapeles.
not-restored = { $cause } No ha cambiado nada.
backup-none = Eso no es una copia de seguridad. Hace falta todo el texto o el archivo que da “Hacer copia”.
backup-too-large = Eso no es una copia de seguridad: supera el límite de 1 MiB.
backup-cut-off = La copia está cortada. Quizá un chat la acortó o la dividió.
backup-newer = La copia es de una versión más nueva. Actualiza antes el juego.
backup-unknown-field = La copia es de una versión más nueva o fue editada: no se conoce “{ $name }”. Actualiza antes el juego.
backup-too-many-games = La copia tiene más de { $number } partidas en curso.
backup-duplicate = La copia está dañada: la partida { $number } está repetida.
backup-bad-line = La copia está dañada: su línea { $number } no se puede leer.
backup-bad-game = La copia está dañada: la partida { $number } no se puede reproducir.
backup-bad-value = La copia está dañada: “{ $name }” tiene un valor imposible.
restore-in-use = Otra ventana tiene abiertos tus datos. Ciérrala y vuelve a abrir el juego.
restore-over-newer = Tus datos son de una versión más nueva y quedan como están.
restore-cannot-write = El almacenamiento está lleno, bloqueado o es de solo lectura.
restore-choose-again = Vuelve atrás y elige la copia otra vez.
restore-question = ¿Restaurar esta copia?
restore-detail = Sustituye todo, también los ajustes. Podrás volver a tu progreso durante una semana.
restore-no = Cancelar
restore-yes = Restaurar
restored = Restaurado
restored-detail = Los datos sustituidos se conservan una semana.
undo-question = ¿Volver a estos datos?
undo-detail = Lo que hay ahora se conserva a su vez una semana.
undo-no = Cancelar
undo-yes = Volver
undone = Recuperados
undone-detail = Tus datos están como entonces.
holds-backup = En la copia
holds-before = Los datos anteriores
holds-now = Aquí ahora
holds-nothing = Aún no hay partidas, lecciones ni retos.
holds =
    Partidas: { $unfinished } en curso, { $finished } { $finished ->
        [one] terminada
       *[other] terminadas
    }
    Rango: { $rank } · Victorias contra el bot: { $wins }
    Lecciones: { $lessons } · Retos: { $puzzles }
holds-last-move = Última jugada: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Cuatro en línea en un tablero que gira tras cada jugada.
page-loading = Cargando
page-retry = Reintentar
page-webgl = Este juego necesita WebGL2, que falta o está desactivado en este navegador.
page-download = No se pudo descargar el juego. Comprueba la conexión.
page-crash = Algo ha fallado y el juego se ha detenido. Lo que había guardado está a salvo.
page-noscript = Este juego necesita JavaScript.
