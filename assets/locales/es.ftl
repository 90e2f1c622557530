# Model-written; not yet read by a native speaker.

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

## Home

resume = Continuar
resume-turn = { $who ->
    [you] te toca
    [bot] le toca al bot
    [orange] le toca a Naranja
   *[blue] le toca a Azul
}
play-the-bot = Juega contra el bot
tally = { $wins } { $wins ->
    [one] ganada
   *[other] ganadas
} · { $draws } { $draws ->
    [one] empate
   *[other] empates
} · { $losses } { $losses ->
    [one] perdida
   *[other] perdidas
}
not-played = sin partidas
on-this-device = en este dispositivo
ignored-seed = Se ignora el parámetro seed de la dirección: debe ser un entero de 0 a 18446744073709551615.
ignored-lang = Se ignora el idioma de la dirección: debe ser en, it o es.
saved-game = Tu partida guardada
give-up-question = ¿Abandonar la partida?
give-up-detail = Una partida nueva ocupará su lugar. Esta no contará.
give-up-no = Conservarla
give-up-yes = Nueva partida

## The board, for screen readers

orange = naranja
blue = azul claro
empty = vacía
column = columna { $column }
can-slide = se puede empujar
slide-here = empujar aquí
pieces-left = { $name }, { $colour }, { $left ->
    [one] queda 1 ficha
   *[other] quedan { $left } fichas
}

## Play

name = { $who ->
    [you] Tú
    [bot] Bot
    [orange] Naranja
   *[blue] Azul
}
turn = { $who ->
    [you] Te toca
    [bot] Le toca al bot
    [orange] Le toca a Naranja
   *[blue] Le toca a Azul
}
played = { $who ->
    [you] Juegas en
    [bot] El bot juega en
    [orange] Naranja juega en
   *[blue] Azul juega en
} { $target }
slid = Empujón de { $from } a { $to }
final-spin = Giro final { $number } de { $total }
final-spin-detail = El tablero está lleno: gana la primera línea
advice-place = Pon una ficha y los dos anillos girarán
advice-let-go = Suelta: acabará en el círculo discontinuo
advice-slide-or-place = Pon una ficha, o toca antes una del rival para empujarla
advice-slide-to = Elige adónde empujarla
advice-place-after-slide = Ahora pon tu ficha
advice-column = Elige una columna
cell-taken = { $target } está ocupada
column-full = La columna { $target } está llena
cancel-slide = Anular el empujón
play-again = Otra partida
wins = { $who ->
    [you] Has ganado
    [bot] Gana el bot
    [orange] Gana Naranja
   *[blue] Gana Azul
}
draw = Empate
cause-line = Cuatro en línea
cause-spin = Cuatro en línea tras el giro
cause-their-spin = { $who ->
    [you] Tu propio giro completó la línea del bot
    [bot] El giro del bot completó tu línea
    [orange] El giro de Naranja completó la línea de Azul
   *[blue] El giro de Azul completó la línea de Naranja
}
cause-final-spin = Cuatro en línea en el giro final { $number }
cause-both-lines = El mismo giro dio una línea a cada bando
cause-no-line = Ninguna línea tras cinco giros finales
cause-full = El tablero está lleno

## Trouble with the save

not-saved = Esta partida no se está guardando
trouble-in-use = Otra ventana tiene abiertos tus datos. Puedes jugar aquí, pero no se guardará nada.
trouble-newer = Tus datos son de una versión más nueva y quedan como están. Puedes jugar, pero no se guardará nada.
trouble-damaged = Tus datos están dañados y quedan como están. Puedes jugar, pero no se guardará nada.
trouble-set-aside = Tus datos estaban dañados, así que se empieza de cero. Los anteriores se conservan como { $name }.
trouble-unreachable = El juego no tiene acceso al almacenamiento. Puedes jugar, pero no se guardará nada.
trouble-cannot-write = No se pudo guardar: el almacenamiento está lleno o es de solo lectura. Puedes seguir, el juego lo volverá a intentar.

## Rules

topic-spin = Pon y gira
topic-spin-text = Pon una ficha en una casilla vacía. Después los dos anillos giran un paso en sentido antihorario, y con ellos todas las fichas, también la nueva.
topic-lines = Cuatro en línea
topic-lines-text = Gana una fila, una columna o una diagonal, pero solo tras un giro, haya movido quien haya movido. Si ambos logran una línea a la vez, hay empate.
topic-final = Tablero lleno
topic-final-text = Si la última jugada no decide nada, el tablero gira hasta cinco veces más. Gana la primera línea. Si no sale ninguna, hay empate.
topic-slide = El empujón
topic-slide-text = En Empujón, antes de poner tu ficha puedes mover una del rival a una casilla vacía contigua, no en diagonal. Toca la ficha, su destino y luego tu casilla.
topic-levels = El bot
topic-levels-text = Fácil prevé una jugada y Medio, tres. Difícil prevé seis, y ya no falla cuando hay 8 fichas. Perfecto no falla nunca.
topic-drop = Deja caer una ficha
topic-drop-text = Elige una columna y tu ficha caerá a la casilla libre más baja. Nada gira.
topic-classic-lines = Cuatro en línea
topic-classic-lines-text = Gana quien alinea cuatro en horizontal, vertical o diagonal. Un tablero lleno sin líneas es un empate.
topic-classic-levels = El bot
topic-classic-levels-text = Fácil gana y bloquea cuando puede. Medio prevé tres jugadas. Difícil prevé doce, y ya no falla cuando hay 16 fichas.
topic-matches = Partidas y resultados
topic-matches-text = Tu color y quién empieza se sortean en cada partida. Cada jugada se guarda y no se puede deshacer. Los resultados contra el bot se quedan solo en este dispositivo.
topic-keys = Teclado
topic-keys-text = Escribe una casilla, como b2, o el número de una columna para jugarla. Las flechas y Tab mueven el foco, Intro o Espacio confirman y Esc vuelve atrás.
