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
opponent-friend = Amigo

## Home

resume = Continuar
goal = Haz cuatro en línea.
about-orbit = Tras cada jugada giran los dos anillos.
about-nudge = Como en el juego de mesa: empujas sus fichas.
about-classic = Las fichas caen, y nada gira.
play = Jugar
new-game = Nueva partida
rank-of = Mundo { $rank } de { $total }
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
as-guest = de visita
guest-note = No cuenta. Solo cuenta tu mundo: { $world }.
resume-turn = { $who ->
    [you] te toca
    [friend] le toca a tu amigo
   *[other] juega { $name }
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
tally-legend = ganadas · empates · perdidas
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
give-up-same-board = La nueva partida empieza con el mismo tablero.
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
    [bot] { $name }, { $colour }
    [friend] Amigo, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] queda 1 ficha
   *[other] quedan { $left } fichas
}

## Play

name = { $who ->
    [you] Tú
    [friend] Amigo
   *[other] { $name }
}
name-orange = Naranja
name-blue = Azul
turn = { $who ->
    [you] Te toca
    [friend] Le toca a tu amigo
   *[other] Juega { $name }
}
played = { $who ->
    [you] Juegas
    [friend] Tu amigo juega
   *[other] { $name } juega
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
first-goal-nudge = Haz cuatro en línea. Antes de poner, puedes tocar una ficha rival para empujarla. El rival también.
first-spin = Tras cada jugada los anillos giran un paso. Solo entonces cuenta el cuatro en línea.
first-hold = Mantén pulsada una casilla para ver adónde lleva el giro las fichas.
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
    [friend] Gana tu amigo
   *[other] Gana { $name }
}
draw = Empate
cause-line = Cuatro en línea
cause-spin = Cuatro en línea tras el giro
cause-their-spin = El giro tras su jugada hizo tu línea
cause-your-spin = El giro tras tu jugada hizo su línea
cause-a-spin = El giro tras la jugada rival hizo la línea
cause-final-spin = Cuatro en línea en el giro final { $number }
cause-both-lines = El mismo giro dio una línea a cada bando
cause-no-line = Ninguna línea tras cinco giros finales
cause-full = El tablero está lleno
rank-up = Subes: { $world }
rank-same = Te quedas: { $world }
rank-down = Bajas: { $world }
rank-record = Mundo nuevo: { $world }
first-win = Primera victoria contra { $level }
another-win = { $wins }.ª victoria contra { $level }
flawless = Ni un solo error
blameless = No cometiste errores.

## Worlds

world-1 = Guijarro
world-1-line = Rara vez se aventura en el centro.
world-2 = Cometa
world-2-line = A veces ve cómo ganar en una jugada.
world-3 = Plutón
world-3-line = Suele ver cómo ganar en una jugada.
world-4 = Luna
world-4-line = Si puede ganar ya, casi nunca falla.
world-5 = Marte
world-5-line = A veces planea dos jugadas.
world-6 = Venus
world-6-line = A menudo ve venir una amenaza.
world-7 = Tierra
world-7-line = Suele planear dos jugadas.
world-8 = Neptuno
world-8-line = Si puede, siempre frena una amenaza.
world-9 = Saturno
world-9-line = Suele planear tres jugadas.
world-10 = Júpiter
world-10-line = Al final, nunca deja ir una victoria.
world-11 = Sol
world-11-line = Rara vez deja ir una victoria.
world-12 = Agujero negro
world-12-line = Nunca falla.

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
topic-ahead-text = Los botones bajo el tablero muestran dónde estarán las fichas tras uno, dos o tres giros. Eso no es una jugada. Toca allí una casilla: el tablero vuelve atrás y marca dónde jugar ahora.
topic-final = Tablero lleno
topic-final-text = Si la última jugada no decide nada, el tablero gira hasta cinco veces más. Gana la primera línea. Si no sale ninguna, hay empate.
topic-slide = El empujón
topic-slide-text = En Empujón, antes de poner tu ficha puedes mover una del rival a una casilla vacía contigua, no en diagonal. Arrástrala, o tócala y toca su destino. Luego pon la tuya.
topic-board-game = ¿Tienes el juego de mesa?
topic-board-game-text = El juego con canicas y un botón en el centro tiene las reglas de Empujón. Para copiar tu tablero, abre Estudio, elige Empujón y pulsa “Montar”.
topic-worlds = Los mundos
topic-worlds-text = “Jugar” te da uno de 12 mundos, según tu fuerza. Si ganas, subes uno, o dos hasta tu primera derrota. Si pierdes, bajas uno. Empiezas tú la primera partida con cada mundo, y luego se alterna. Los tres últimos te dan un tablero que puedes ganar, y siempre empiezas tú.
topic-levels = De Fácil a Perfecto
topic-levels-text = Fácil solo ve la victoria que tiene delante. Medio planea dos jugadas suyas. Difícil planea tres, y ya no falla cuando hay 8 fichas. Perfecto nunca deja escapar una victoria ni un empate. Si no puede ganar, pone trampas.
topic-drop = Deja caer una ficha
topic-drop-text = Elige una columna y tu ficha caerá a la casilla libre más baja. Nada gira.
topic-classic-lines = Cuatro en línea
topic-classic-lines-text = Gana quien alinea cuatro en horizontal, vertical o diagonal. Un tablero lleno sin líneas es un empate.
topic-classic-levels = De Fácil a Perfecto
topic-classic-levels-text = Fácil gana y bloquea cuando puede. Medio planea dos jugadas suyas. Difícil planea seis, y ya no falla cuando hay 16 fichas. Perfecto nunca deja escapar una victoria ni un empate. Si no puede ganar, pone trampas.
topic-matches = Partidas y resultados
topic-matches-text = Tu color se sortea. De Fácil a Perfecto, también quién empieza. Cada jugada se guarda, y solo se puede deshacer en la práctica. Tus victorias, empates y derrotas se quedan solo en este dispositivo.
topic-keys = Teclado
topic-keys-text = Escribe una casilla, como b2, o el número de una columna para jugarla. Las flechas y Tab eligen, Intro o Espacio confirman y Esc vuelve atrás. Con + y - miras adelante.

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
show-move = Ver la jugada
hint-move = Juega { $move }
move-with-slide = { $from }–{ $to } y luego { $target }
hint-slide = Empuja { $from } a { $to }, juega { $move }
hint-wins-on-final-spin = Llena el tablero y gana en el giro final { $spin }.
hint-brings = Eso { $verdict }.
hint-holds-out = El rival va ganando, y así resistes más.
hint-too-late = Ya es tarde para frenar { $figure ->
    [centre-pair] su pareja central
    [border-chain] su cadena del borde
    [threats] su doble amenaza
    [final-spins] su línea de los giros finales
   *[other] su línea
}.
practice = Práctica
take-back = Deshacer
show-me = Ver cómo
demo-start = Desde aquí
demo-detail = Mira. Luego el tablero vuelve atrás.
demo-recalled = Esa fue la jugada de la partida. Mira qué sigue.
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
ahead-detail = No es una jugada. Toca una casilla y mira dónde está ahora.
ahead-gap = Le falta una: bloquéala. Toca el hueco y mira dónde está ahora.
ahead-line = Rompe esta línea con un empujón. Toca una ficha y mira dónde está ahora.
ahead-marked = marcada
ahead-pin = { $spins ->
    [1] La marca está en { $from }. El próximo giro la lleva a { $to }.
   *[other] La marca está en { $from }. En { $spins } giros estará en { $to }.
}
ahead-pin-play = { $spins ->
    [1] Juega en la marca, { $from }. El giro la lleva a { $to }.
   *[other] Juega en la marca, { $from }. En { $spins } giros estará en { $to }.
}
ahead-pin-piece = { $spins ->
    [1] Esa ficha está ahora en { $from }. El próximo giro la lleva a { $to }.
   *[other] Esa ficha está ahora en { $from }. En { $spins } giros estará en { $to }.
}
ahead-intro = Podías verlo venir. La próxima vez, usa “Mirar adelante”.
ahead-show = Ver cómo
your-side = Tú juegas con
choose-opponent = Rival
play-against = Jugar contra { $name }

## The idea of a move, said to the player who is to move. None of these may name a cell.

idea-line = Completa tu línea
idea-line-detail = { $rules ->
    [classic] Una ficha más hace cuatro en línea.
   *[other] El giro pone estas fichas en línea. ¿De dónde vendrá la cuarta?
}
idea-slide-makes = Haz sitio
idea-slide-makes-detail = Una ficha rival ocupa una casilla que tu línea necesita.
idea-their-spin = Gana en su turno
idea-their-spin-detail = Su jugada también gira el tablero. Prepara una línea a dos giros.
idea-threats = Haz una doble amenaza
idea-threats-detail = Busca la jugada que te da más líneas de las que puede frenar.
idea-centre-pair = Usa una pareja central
idea-centre-pair-detail = Una pareja central es media línea tras cada giro. Una jugada más, y nada la frena.
idea-border-chain = Haz una cadena en el borde
idea-border-chain-detail = Una cadena en el borde solo tiene que esperar su giro.
idea-final-spins = Piensa en los giros finales
idea-final-spins-detail = Un tablero lleno sigue girando. Haz que tu línea llegue antes.
idea-slide-fails = Línea a prueba de empujones
idea-slide-fails-detail = Prepárala para que todo empujón te ayude.
idea-step = Haz que te dé un escalón
idea-step-detail = Haz una línea cuya última casilla se abra si el rival juega debajo.
idea-stop = Ojo a { $figure ->
    [centre-pair] su pareja central
    [border-chain] su cadena del borde
    [threats] su doble amenaza
    [final-spins] los giros finales
   *[other] su línea
}
idea-block-detail = { $rules ->
    [classic] Solo le falta una ficha para hacer cuatro en línea. Bloquéala.
   *[other] En dos giros, estas tres estarán en línea. ¿De dónde vendrá la cuarta?
}
idea-break-detail = Estas fichas van a formar línea. Un empujón puede romperla.
idea-no-step-detail = Una ficha bajo la casilla que necesita le sirve de escalón.
idea-stop-detail = Con estas fichas puede ganar. Córtale el paso ya.
idea-centre-first = Primero el centro
idea-centre-first-detail = Aquí toda jugada en el borde es peor.
habit-slide = Usa el empujón
habit-slide-detail = La ficha del círculo rojo le sirve al rival donde está.
habit-pair = Haz una pareja central
habit-pair-detail = Dos fichas en el centro son media línea tras cada giro.
habit-chain = Haz una cadena en el borde
habit-chain-detail = Las vecinas del borde siguen juntas al girar.
habit-cut = Corta su cadena del borde
habit-cut-detail = Con una ficha tuya al lado, ya no crece por ahí.
habit-three = Alarga tu línea
habit-three-detail = Aquí cabe una tercera ficha, y luego una cuarta.
habit-spoil = Estropea su línea
habit-spoil-detail = Estas fichas tienen sitio para crecer. Quítaselo.
habit-centre = Primero el centro
habit-centre-detail = Por el centro pasan más líneas.
habit-quiet = Juega a esperar
habit-quiet-detail = { $rules ->
    [classic] Evita la columna central, y no ataques aún.
   *[other] Busca en el borde una casilla sin vecinas.
}

## What a move does. Each follows "It", or "it" in review-best.

it-does = Esa jugada { $deed }.
deed-makes = { $when ->
    [later] prepara
   *[now] hace
} { $shape ->
    [slide-makes] sitio para cuatro en línea
    [their-spin] una línea para el próximo giro
    [threats] una doble amenaza
    [centre-pair] una pareja central fuerte
    [border-chain] una cadena fuerte en el borde
    [final-spins] una línea para los giros finales
    [slide-fails] una línea a prueba de empujones
    [step] una línea que solo espera un escalón
   *[line] cuatro en línea
}
deed-stops = frena { $figure ->
    [centre-pair] su pareja central
    [border-chain] su cadena del borde
    [threats] su doble amenaza
    [final-spins] su línea de los giros finales
   *[other] su línea
}
deed-stops-yours = frena { $figure ->
    [centre-pair] tu pareja central
    [border-chain] tu cadena del borde
    [threats] tu doble amenaza
    [final-spins] tu línea de los giros finales
   *[other] tu línea
}
deed-habit = { $habit ->
    [slide] aparta una ficha
    [pair] hace una pareja central
    [chain] hace una cadena en el borde
    [cut] corta una cadena del borde
    [three] hace tres en línea
    [spoil] estropea una línea
    [centre] ocupa el centro
   *[quiet] espera, sin atacar
}

## The moment to learn from

learn-from-it = Mira por qué
find-the-win = Buscar victoria
missed-quicker-win = Podías ganar antes.
missed-a-win = Podías ganar.
moment-title = De vuelta a la jugada { $number }
moment-win-detail = { $moves ->
    [one] Aquí podías ganar con una jugada. ¿Cuál?
   *[other] Aquí podías ganar en { $moves } jugadas. ¿Cuál va primero?
}
moment-defend = Busca la defensa
moment-defend-detail = Tu jugada aquí le dejó ganar. Busca una que no.
moment-win-slipped = Aquí se fue la victoria
moment-draw-slipped = Aquí se fue el empate
moment-longer = Aquí podías resistir más
moment-hard-to-see = Era difícil de ver.
moment-lost = Nada habría servido
moment-lost-detail = Nunca tuviste una jugada mejor.
full-review = Ver partida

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
play-bot = Seguir
columns-searched = Columnas calculadas: { $done } de { $total }. Un tablero raro puede tardar.
strip = Quién iba ganando tras cada jugada. { $count ->
    [0] No se conoce ningún error.
    [one] La jugada { $moves } fue un error.
   *[other] Las jugadas { $moves } fueron errores.
}
strip-plain = Fácil de ver: { $moves }.
strip-place = Tras la jugada { $number } de { $total }. Pulsa para avanzar.
ahead-in-game = { $who ->
    [you] Vas ganando
    [friend] Tu amigo va ganando
   *[other] { $name } va ganando
}
turned-on = La partida se decidió en la jugada { $number }, que { $who ->
    [you] hiciste tú
    [friend] hizo tu amigo
   *[other] hizo { $name }
}.
never-turned = Ninguna jugada cambió el resultado.
always-ahead = { $who ->
    [you] Fuiste
    [friend] Tu amigo fue
   *[other] { $name } fue
} siempre por delante.
held-out = { $who ->
    [you] Resististe
    [friend] Tu amigo resistió
   *[other] { $name } resistió
} todo lo posible.
could-hold-out = { $who ->
    [you] Podías
    [friend] Tu amigo podía
   *[other] { $name } podía
} resistir más en la jugada { $number }.
had-a-defence = { $who ->
    [you] Aquí podías
    [friend] Tu amigo podía
   *[other] { $name } podía
} resistir
wins-in = { $who ->
    [you] Puedes
    [friend] Tu amigo puede
   *[other] { $name } puede
} ganar { $moves ->
    [one] en 1 jugada.
   *[other] en { $moves } jugadas.
}
from-the-start = Ir al principio
had-a-win = { $who ->
    [you] Aquí podías
    [friend] Tu amigo podía
   *[other] { $name } podía
} ganar
had-a-draw = { $who ->
    [you] Aquí podías
    [friend] Tu amigo podía
   *[other] { $name } podía
} empatar
had-a-block = { $who ->
    [you] Aquí podías
    [friend] Tu amigo podía
   *[other] { $name } podía
} bloquear
missed-quicker = { $who ->
    [you] Podías
    [friend] Tu amigo podía
   *[other] { $name } podía
} ganar antes
level = Nadie puede forzar la victoria.
review-best = Lo mejor es { $move }: { $deed }.
review-longest = El mejor intento es { $move }: { $deed }.
review-best-slide = Lo mejor empieza con el empujón verde: { $deed }.
review-no-slide = La mejor jugada va sin empujón: { $deed }.
after-win = También gana { $move }, en { $moves ->
    [one] 1 jugada.
   *[other] { $moves } jugadas.
}
after-draw = Tras { $move }, nadie puede forzar la victoria.
after-loss = Tras { $move }, { $who ->
    [you] puedes
    [friend] tu amigo puede
   *[other] { $name } puede
} ganar { $moves ->
    [0] ya.
    [one] en la próxima jugada.
   *[other] en { $moves } jugadas.
}
verdict-win = { $moves ->
    [one] gana en 1 jugada
   *[other] gana en { $moves } jugadas
}
verdict-win-now = gana al instante
verdict-loss-now = pierde al instante
verdict-draw = lleva al empate
verdict-loss = { $moves ->
    [one] le deja ganar ya
   *[other] pierde en { $moves } jugadas
}
label-win = Gana
label-draw = Empata
label-loss = Pierde

## Study, and setting up a board

study = Estudio
study-how = Prueba lo que quieras: juegas por ambos.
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
set-up-how = Elige un color y toca el tablero. Copia un tablero real después del giro.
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

## Games and links

games = Partidas
progress-too-few = Juega más y verás tu progreso
progress-needs = Aparece tras { $needed } partidas. Llevas { $games }.
progress-blocks-more = Ahora ves más amenazas
progress-wins-more = Ahora aprovechas más victorias
progress-steady = Sin cambios claros
progress-worse = Últimamente se te escapa más
progress-compared = Tus últimas { $games } partidas y las { $games } anteriores
progress-rank = Mundo habitual
progress-threats = Amenazas paradas
progress-wins = Victorias rápidas vistas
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
face-to-face = Cara a cara
draws-word = { $draws ->
    [one] empate
   *[other] empates
}
seat-score = { $draws ->
    [0] Ganó { $wins }
    [one] Ganó { $wins } · 1 empate
   *[other] Ganó { $wins } · { $draws } empates
}
even-game = Dar ayuda
even-game-title = Juego igualado
who-gets-help = Ayuda para
helped-nobody = Nadie
head-start-label = { $rules ->
    [classic] Ventaja: primeras jugadas que ganan rápido
   *[other] Ventaja: fichas en el centro
}
head-start-of = Ventaja de { $size }
has-head-start = { $name } tiene ventaja y puede ganar.
next-head-start = { $size ->
    [0] Próxima: sin ventaja.
   *[other] Próxima: ventaja de { $size }.
}
setting-warn = Avisar si la jugada pierde
setting-adjust = Ajustar la ventaja tras cada partida
warning-headline = ¡Cuidado!
warning-detail = { $name } podría ganar con las fichas marcadas.
play-anyway = Jugar igual
look-again = Mirar otra vez

## A distant friend

invite = Invita a alguien
invite-note = con enlaces
first-goal-and-spin = Haz cuatro en línea. Tras cada jugada los anillos giran un paso, y solo entonces cuenta una línea.
send-move = Enviar jugada
send-again = Enviar otra vez
send-rematch = Enviar revancha
paste-reply = Pegar respuesta
rematch = Revancha
change-move = Cambiar jugada
change-move-detail = Hasta que la envíes, puedes cambiar tu jugada.
mark-sent = Ya la envié
earlier-moves = Jugadas previas
friends = Amigos
no-friends-text = Invita a un amigo desde la pantalla principal y volverás a encontrarlo aquí.
send-now-headline = Ahora envíala
send-now-detail = Tu amigo abre el enlace, juega y te manda otro.
send-rematch-headline = Empieza tu amigo
send-rematch-detail = Envíale el enlace de la revancha.
awaiting-friend-headline = Le toca a tu amigo
awaiting-friend-detail = Cuando llegue su enlace, ábrelo o pégalo aquí.
awaiting-paste-detail = Cuando llegue su enlace, cópialo y pégalo aquí.
awaiting-share-detail = Cuando llegue su enlace, compártelo con esta app o pégalo aquí.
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
link-rematch = Hay revancha, y empiezas tú.
link-others = { $games ->
    [one] Ese mensaje traía un enlace a otra partida. Te espera en la pantalla principal.
   *[other] Ese mensaje traía enlaces a { $games } partidas más. Te esperan en la pantalla principal.
}
link-contradicting = Ese enlace trae otras jugadas que tu partida, que queda como estaba.
link-is-backup = Parece una copia. Restáurala en Ajustes, en Copias de seguridad.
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
copied = Copiado
result-not-copied = No se pudo copiar.
streak = { $days ->
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}
series-note = reto { $number } · gana en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
puzzles-about = Solo una jugada gana
puzzles-about-text = Encuéntrala y gana contra la mejor defensa. “Gana en 2 jugadas” cuenta solo las tuyas. A veces, el giro tras la última jugada del rival hace tu línea. En uno de cada tres retos te toca defender.
puzzle-number = Reto { $number }
puzzle-task = Gana en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
puzzle-task-detail = Solo una primera jugada gana.
puzzle-go-on = Bien, sigue
puzzle-go-on-detail = Sigues ganando. Remátalo.
puzzle-slipped = Esa jugada deja escapar la victoria: { $verdict }.
puzzle-still-wins = Así también se gana
puzzle-won-slowly = Ganado, en { $moves } jugadas
puzzle-quicker = Se puede ganar antes, en { $moves ->
    [one] 1 jugada.
   *[other] { $moves } jugadas.
}
find-quicker = Volver a empezar
solved = Resuelto
next-puzzle = Siguiente reto
next-puzzle-note = El siguiente se gana en { $moves } jugadas.
missed-wins = De tus partidas
missed-wins-note = { $count } por hallar
missed-wins-later = Cuando tus retos sean más largos
missed-win = Una victoria perdida
missed-detail = Viene de una partida tuya.
missed-next = El siguiente viene de una partida tuya.
missed-found = Esta vez la has visto.
missed-comes-back = Volverá hasta que la halles a la primera.
missed-block = Un bloqueo perdido
missed-block-task = De una partida tuya. La mayoría de jugadas le deja ganar { $moves ->
    [one] en su próximo turno.
   *[other] en { $moves } jugadas.
}
block-number = Bloqueo { $number }
block-headline = Impide su victoria
block-task = Solo una jugada es segura. Con otra, el rival gana { $moves ->
    [one] en su próximo turno.
   *[other] en { $moves } jugadas o menos.
}
block-too-late = Aún podría ganar más tarde, pero esta era la jugada.
block-note = no le dejes ganar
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
board-game = ¿Tienes el juego de mesa?
board-game-note = Es como Empujón. Copia aquí tu tablero.
go-play = Elegir partida
lesson-landing = Dónde acaba la ficha
lesson-landing-task = Tras cada jugada, los dos anillos giran un paso según las flechas. Pon una ficha de modo que acabe en la estrella.
lesson-landing-tip = El giro mueve tu ficha. ¿Qué casilla tiene una flecha que apunta a la estrella?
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
lesson-step = Ojo a la casilla de encima
lesson-step-task = En Clásico las fichas caen. Azul tiene tres en la segunda fila, pero aún no llega a la cuarta. Juega para que siga así.
lesson-step-tip = Una ficha bajo la casilla que Azul necesita le sirve de escalón. Evita esas dos columnas.
lesson-step-why = Cada ficha abre la casilla de encima. Antes de soltarla, mira quién quiere esa casilla.
lesson-centre-first = Primero el centro
lesson-centre-first-task = Al principio importa mucho dónde juegas. La mayoría de estas casillas pierde más tarde. Busca una segura.
lesson-centre-first-tip = Aquí toda jugada en el borde pierde. Juega en una de las cuatro casillas del centro.
lesson-centre-first-why = Una ficha central está siempre en tres líneas; una del borde, casi siempre en dos. Empieza por el centro.

## Settings

settings = Ajustes
settings-look = Aspecto
settings-play = Juego
settings-progress = Tu progreso
setting-contrast = Alto contraste
setting-language = Idioma
setting-sound = Sonido
setting-motion = Animación
setting-preview = Mirar adelante
setting-theme = Tema
setting-text = Letra
choice-auto = Auto
choice-normal = Normal
choice-fast = Rápida
choice-reduced = Reducida
choice-dark = Oscuro
choice-light = Claro
choice-large = Grande
choice-largest = Enorme
reset-stats = Borrar los resultados
reset-question = ¿Borrar los resultados?
reset-detail = Tus resultados contra Fácil, Medio, Difícil y Perfecto vuelven a cero, para siempre. Todo lo demás se conserva.
reset-no = Conservarlos
reset-yes = Borrar

## Backups

backups = Copias de seguridad
backups-about = Pon a salvo tu progreso
backups-text = “Hacer copia” guarda todo tu progreso en un archivo. Restáuralo aquí o en otro dispositivo, desde el archivo o pegando su texto.
back-up = Hacer copia
restore = Restaurar
paste-backup = Pegar una copia
copy-backup = Copiarla como texto
keep-safe = El navegador puede borrar tu progreso
keep-safe-note = Toca aquí para hacer una copia.
keep-safe-safari = En la pantalla de inicio está a salvo. Haz una copia en Ajustes, añade allí el juego y restáurala.
undo-restore = Deshacer la restauración
previous-save = Volver a los datos anteriores
earlier-save = Retroceder { $number } pasos
backup-saved = Copia hecha
backup-saved-detail = Guarda una copia del archivo fuera de este dispositivo.
backup-downloaded = Descarga iniciada
backup-downloaded-detail = Si el archivo no está en tus descargas, copia el texto.
backup-copied = Copia en el portapapeles
backup-copied-detail = Ahora pégala en un archivo. Un chat o una nota pueden cortar un texto largo.
backup-not-copied = No se pudo poner en el portapapeles.
file-not-chosen = No se eligió ningún archivo.
file-not-written = No se pudo escribir el archivo, así que no hay copia.
file-not-read = No se pudo leer el archivo.
file-interrupted = El juego se cerró mientras elegías el archivo. Inténtalo otra vez.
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
    Mundo: { $world } · Victorias: { $wins }
    Lecciones: { $lessons } · Retos: { $puzzles }
holds-last-move = Última jugada: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Cuatro en línea en un tablero que gira tras cada jugada.
page-loading = Cargando
page-retry = Reintentar
page-app = Abrir en la app
page-webgl = Este juego necesita WebGL2, que falta o está desactivado en este navegador.
page-download = No se pudo descargar el juego. Comprueba la conexión.
page-crash = Algo ha fallado y el juego se ha detenido. Lo que había guardado está a salvo.
page-noscript = Este juego necesita JavaScript.
