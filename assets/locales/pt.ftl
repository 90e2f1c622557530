# Model-written; not yet read by a native speaker.

language-name = Português
title = Quatro em órbita
back = Voltar
help = Regras
rules-orbit = Órbita
rules-nudge = Empurrão
rules-classic = Clássico
opponent-easy = Fácil
opponent-medium = Médio
opponent-hard = Difícil
opponent-perfect = Perfeito
opponent-two = Dois jogadores
opponent-friend = Amigo

## Home

resume = Continuar
goal = Faça quatro em linha.
about-orbit = A cada jogada, os dois anéis giram.
about-nudge = Como no jogo de mesa: empurre peças do rival.
about-classic = As peças caem, e nada gira.
play = Jogar
new-game = Nova partida
rank-of = Mundo { $rank } de { $total }
ladder = Os mundos
worlds = Mundos
ladder-how = Toque num mundo para jogar. Só o seu conta.
ladder-beaten = vencido
ladder-dealt = Estes dão um tabuleiro que dá para vencer
ladder-here = Você está aqui
ladder-best = Seu recorde
ladder-finished = Mundos todos vencidos
ladder-finished-note = Você escapou do Buraco negro.
go-on = Seguir
finished = Você venceu todos
finished-detail = Além do Buraco negro fica o Espaço profundo: a cada partida, um tabuleiro mais difícil.
guest = De visita
as-guest = de visita
guest-note = Não conta. Só conta o seu mundo: { $world }.
resume-turn = { $who ->
    [you] sua vez
    [friend] vez do seu amigo
   *[other] { $name } joga
}
review-last = Última partida
tally = { $wins }{"\u00A0"}{ $wins ->
    [1] vitória
   *[other] vitórias
} · { $draws }{"\u00A0"}{ $draws ->
    [1] empate
   *[other] empates
} · { $losses }{"\u00A0"}{ $losses ->
    [1] derrota
   *[other] derrotas
}
tally-legend = vitórias · empates · derrotas
not-played = sem partidas
in-progress = partida em curso
on-this-device = neste aparelho
ignored-seed = O parâmetro seed do endereço foi ignorado: deve ser um inteiro de 0 a 18446744073709551615.
ignored-lang = O idioma do endereço foi ignorado: deve ser um destes: { $codes }.
saved-game = Sua partida salva
other-games = Suas outras partidas
see-result = veja como acabou
game-gone = Essa partida já não está salva aqui.
too-many-games = Você tem { $limit } partidas em curso, o limite. Termine uma e tente de novo.
give-up-question = Desistir da partida?
give-up-detail = Uma nova partida fica no lugar. Esta não vai contar.
give-up-same-board = A nova partida começa do mesmo tabuleiro.
give-up-no = Manter
give-up-yes = Nova partida

## The board, for screen readers

orange = laranja
blue = azul-claro
empty = vazia
column = coluna { $column }
landed-on = Última jogada: { $move }, e fica em { $cell }.
landed-in-row = Última jogada: { $move }, e fica na fileira { $row }.
can-slide = pode ser empurrada
slide-here = empurrar para cá
pieces-left = { $who ->
    [you] Você, { $colour }
    [bot] { $name }, { $colour }
    [friend] Amigo, { $colour }
   *[other] { $colour }
}, { $left ->
    [0] sem peças
    [one] resta { $left } peça
   *[other] restam { $left } peças
}

## Play

name = { $who ->
    [you] Você
    [friend] Amigo
   *[other] { $name }
}
name-orange = Laranja
name-blue = Azul
turn = { $who ->
    [you] Sua vez
    [friend] Vez do seu amigo
   *[other] { $name } joga
}
played = { $who ->
    [you] Você joga
    [friend] Seu amigo joga
   *[other] { $name } joga
} { $target }
slid = Empurrão de { $from } para { $to }
final-spin = Giro final { $number } de { $total }
final-spin-detail = Tabuleiro cheio: a primeira linha vence
advice-place = Ponha uma peça, e os dois anéis giram
advice-let-go = Solte, e ela vai parar no aro. Deslize para fora para cancelar
advice-slide-or-place = Ponha uma peça, ou antes toque numa do rival para empurrar
advice-slide-to = Escolha o destino
advice-place-after-slide = Agora ponha a sua peça
advice-column = Escolha uma coluna
first-goal = Faça quatro em linha: na horizontal, vertical ou diagonal. Jogue em qualquer casa.
first-goal-nudge = Faça quatro em linha. Antes de jogar, você pode tocar numa peça do rival para empurrá-la. Ele também.
first-spin = A cada jogada, os dois anéis giram um passo. Só então a linha de quatro vale.
first-hold = Toque e segure uma casa para ver aonde o giro leva as peças.
first-goal-classic = Faça quatro em linha: na horizontal, vertical ou diagonal. A peça cai na coluna.
cell-taken = { $target } está ocupada
column-full = A coluna { $target } está cheia
slide-own = { $target } tem uma peça sua. Só dá para empurrar as do rival
slide-hemmed-in = { $target } está ocupada, e essa peça não tem para onde ir
slide-too-far = O empurrão é de uma casa, nunca na diagonal
slide-second = Só um empurrão por jogada. Ponha a peça, ou anule o empurrão
given-up = Abandonada em outra aba
given-up-detail = Uma nova partida ficou no lugar. Esta não conta.
replaced = Importado em outra aba
removed = Removida em outra aba
removed-detail = O próximo link do seu amigo a traz de volta.
finished-elsewhere = Esta partida terminou em outra aba
cancel-slide = Anular empurrão
play-again = Jogar de novo
next-game = Próxima partida
next-level = Tentar { $level }
wins = { $who ->
    [you] Você venceu
    [friend] Seu amigo venceu
   *[other] { $name } venceu
}
draw = Empate
cause-line = Quatro em linha
cause-spin = Quatro em linha após o giro
cause-their-spin = O giro após a jogada dele fez a sua linha
cause-your-spin = O giro após a sua jogada fez a linha dele
cause-a-spin = O giro após a jogada do outro fez a linha
cause-final-spin = Quatro em linha no giro final { $number }
cause-both-lines = O mesmo giro deu uma linha a cada lado
cause-no-line = Nenhuma linha após cinco giros finais
cause-full = O tabuleiro está cheio
rank-up = Você subiu: { $world }
rank-same = Você fica: { $world }
rank-down = Você desceu: { $world }
rank-record = Novo mundo: { $world }
first-win = Primeira vitória contra { $level }
another-win = { $wins }ª vitória contra { $level }
flawless = Nem um único erro
blameless = Você não errou.

## Worlds

world-1 = Pedrinha
world-1-line = Raramente se aventura no centro.
world-2 = Cometa
world-2-line = Às vezes vê a vitória em uma jogada.
world-3 = Plutão
world-3-line = Costuma ver a vitória em uma jogada.
world-4 = Lua
world-4-line = Quase sempre vê a vitória em uma jogada.
world-5 = Marte
world-5-line = Às vezes planeja duas jogadas.
world-6 = Vênus
world-6-line = Muitas vezes vê a ameaça chegando.
world-7 = Terra
world-7-line = Costuma planejar duas jogadas.
world-8 = Netuno
world-8-line = Se puder, sempre bloqueia uma ameaça.
world-9 = Saturno
world-9-line = Costuma planejar três jogadas.
world-10 = Júpiter
world-10-line = No fim, nunca deixa a vitória escapar.
world-11 = Sol
world-11-line = Raramente deixa a vitória escapar.
world-12 = Buraco negro
world-12-line = Nunca erra.

## Dealt boards, and Deep space

dealt = Aqui dá para vencer
dealt-detail = Você começa. Seu rival: { $name }. Ache o caminho.
dealt-perfect = { $name } nunca erra, e você começa.
send-board = Enviar tabuleiro
dealt-message = { $title }: dá para vencer neste tabuleiro, e você começa. Consegue achar como?
challenge = Uma prova
link-no-win = Esse link não abre: no tabuleiro dele, não dá para vencer a melhor defesa.
deep-space = Espaço profundo
deep-about = A cada partida, um tabuleiro novo e mais difícil, enquanto você vencer.
deep-board = tabuleiro { $depth }
deep-won = { $boards ->
    [one] { $boards } tabuleiro vencido
   *[other] { $boards } tabuleiros vencidos
}
deep-over = { $boards ->
    [0] Fim da viagem
    [one] Fim da viagem: { $boards } tabuleiro
   *[other] Fim da viagem: { $boards } tabuleiros
}
deep-best = { $best ->
    [0] Aqui sempre dá para vencer.
   *[other] Seu recorde: { $best }.
}
deep-next = Próximo
deep-again = Nova viagem
hint-warning-deep = Sua viagem acaba. O tabuleiro vira treino, e você pode desfazer jogadas.

## Trouble with the save

not-saved = Esta partida não está sendo salva
progress-not-saved = Seu progresso não está sendo salvo
trouble-in-use = Outra janela está usando seus dados. Você pode jogar aqui, mas nada será salvo.
trouble-newer = Seus dados são de uma versão mais nova e ficam como estão. Você pode jogar, mas nada será salvo.
trouble-damaged = Seus dados estão danificados e ficam como estão. Pode jogar, mas nada será salvo.
trouble-set-aside = Seus dados estavam danificados, e o jogo recomeçou. Os antigos ficam guardados como { $name }.
trouble-unreachable = O jogo não tem acesso ao armazenamento. Você pode jogar, mas nada será salvo.
trouble-cannot-write = Falha ao salvar: o armazenamento está cheio ou é só de leitura. Você pode jogar, mas por ora nada é salvo.

## Rules

topic-spin = Ponha e gire
topic-spin-text = Ponha uma peça numa casa vazia. Depois os dois anéis giram um passo no sentido anti-horário, levando todas as peças, inclusive a nova.
topic-lines = Quatro em linha
topic-lines-text = Uma fileira, coluna ou diagonal vence, mas só após o giro, não importa quem jogou. Se os dois fazem uma linha ao mesmo tempo, é empate.
topic-ahead = Ver adiante
topic-ahead-text = Os botões sob o tabuleiro mostram onde as peças estarão após um, dois ou três giros. Isso não é uma jogada. Toque ali numa casa: o tabuleiro volta e marca onde jogar agora.
topic-final = Tabuleiro cheio
topic-final-text = Se a última jogada não decide nada, o tabuleiro gira até mais cinco vezes. A primeira linha vence. Sem nenhuma, é empate.
topic-slide = O empurrão
topic-slide-text = No Empurrão, antes de jogar, você pode empurrar uma peça do rival para uma casa vazia vizinha, menos na diagonal. Arraste a peça, ou toque nela e no destino. Depois ponha a sua.
topic-board-game = Tem o jogo de mesa?
topic-board-game-text = O jogo com bolinhas e um botão no meio tem as regras do Empurrão. Para copiar seu tabuleiro, abra Estudo, escolha Empurrão e toque em “Montar”.
topic-worlds = Os mundos
topic-worlds-text = “Jogar” dá a você um de 12 mundos, conforme a sua força. Se vence, você sobe um, ou dois até a primeira derrota. Se perde, desce um. Você começa a primeira partida com cada mundo, e depois é um de cada vez. Os três últimos dão um tabuleiro que dá para vencer, e você sempre começa.
topic-levels = Do Fácil ao Perfeito
topic-levels-text = O Fácil só vê a vitória que está na cara. O Médio planeja duas jogadas dele. O Difícil planeja três, e não erra a partir de 8 peças. O Perfeito nunca deixa escapar uma vitória ou um empate. Se não pode vencer, faz armadilhas.
topic-drop = Solte uma peça
topic-drop-text = Escolha uma coluna, e sua peça cai na casa livre mais baixa. Nada gira.
topic-classic-lines = Quatro em linha
topic-classic-lines-text = Quatro na horizontal, vertical ou diagonal vencem. Tabuleiro cheio sem linha é empate.
topic-classic-levels = Do Fácil ao Perfeito
topic-classic-levels-text = O Fácil vence e bloqueia quando pode. O Médio planeja duas jogadas dele. O Difícil planeja seis, e não erra a partir de 16 peças. O Perfeito nunca deixa escapar uma vitória ou um empate. Se não pode vencer, faz armadilhas.
topic-matches = Partidas e resultados
topic-matches-text = Sua cor é sorteada. Do Fácil ao Perfeito, também quem começa. Cada jogada é salva, e só dá para desfazer no treino. Suas vitórias, empates e derrotas ficam só neste aparelho.
topic-keys = Teclado
topic-keys-text = Digite uma casa, como b2, ou o número de uma coluna para jogar nela. As setas e Tab escolhem, Enter ou Espaço confirma, e Esc volta. Com + e - você vê adiante.

## Hints and practice

thinking = Pensando…
working-it-out = Calculando essa posição. Pode demorar um pouco.
hint = Dica
hint-question = Quer uma dica?
hint-warning = A partida vira treino: o resultado não conta, e você pode desfazer jogadas.
hint-warning-daily = O desafio fica marcado “com dica”. Ainda conta para a sequência.
hint-warning-late = O desafio fica marcado “com dica”.
cancel = Cancelar
show-hint = Ver a dica
show-move = Ver a jogada
hint-move = Jogue { $move }
move-with-slide = { $from }–{ $to }, depois { $target }
hint-slide = Empurre { $from }–{ $to }, jogue { $move }
hint-wins-on-final-spin = Enche o tabuleiro e vence no giro final { $spin }.
hint-brings = Isso { $verdict }.
hint-holds-out = O rival está na frente, e assim você resiste mais.
hint-too-late = É tarde para parar { $figure ->
    [centre-pair] o par dele no centro
    [border-chain] a corrente dele na borda
    [threats] a ameaça dupla dele
    [final-spins] a linha dele nos giros finais
   *[other] a linha dele
}.
practice = Treino
take-back = Desfazer
show-me = Ver como
demo-start = A partir daqui
demo-detail = Veja. Depois o tabuleiro volta.
demo-recalled = Essa foi a jogada da partida. Veja o que vem depois.
demo-stop = Parar
move-brings = Essa jogada { $verdict }.
ahead = Ver adiante
ahead-now = Agora
ahead-stop = { $spins ->
    [0] O tabuleiro como está agora
    [1] Ver um giro adiante
   *[other] Ver { $spins } giros adiante
}
ahead-status = { $spins ->
    [1] Daqui a um giro
    [2] Daqui a dois giros
   *[other] Daqui a três giros
}
ahead-detail = Não é uma jogada. Toque numa casa e veja onde ela está agora.
ahead-gap = Falta uma ao rival: bloqueie. Toque no vão e veja onde ele está agora.
ahead-line = Quebre a linha com um empurrão. Toque numa peça e veja onde ela está agora.
ahead-marked = marcada
ahead-pin = { $spins ->
    [1] A marca está em { $from }. O próximo giro a leva a { $to }.
   *[other] A marca está em { $from }. Em { $spins } giros, estará em { $to }.
}
ahead-pin-play = { $spins ->
    [1] Jogue na marca, { $from }. O giro a leva a { $to }.
   *[other] Jogue na marca, { $from }. Em { $spins } giros, estará em { $to }.
}
ahead-pin-piece = { $spins ->
    [1] Essa peça está agora em { $from }. O próximo giro a leva a { $to }.
   *[other] Essa peça está agora em { $from }. Em { $spins } giros, estará em { $to }.
}
ahead-intro = Dava para prever. Da próxima vez, use “Ver adiante”.
ahead-show = Ver como
your-side = Você joga com
choose-opponent = Oponente
play-against = Jogar contra { $name }

## The idea of a move, said to the player who is to move. None of these may name a cell.

idea-line = Complete a sua linha
idea-line-detail = { $rules ->
    [classic] Mais uma peça faz quatro em linha.
   *[other] O giro põe estas peças em linha. De onde virá a quarta?
}
idea-slide-makes = Abra espaço
idea-slide-makes-detail = Uma peça do rival está numa casa de que a sua linha precisa.
idea-their-spin = Vença na vez do rival
idea-their-spin-detail = A jogada dele também gira o tabuleiro. Prepare uma linha a dois giros.
idea-threats = Faça uma ameaça dupla
idea-threats-detail = Ache a jogada que cria mais linhas do que o rival pode parar.
idea-centre-pair = Use um par no centro
idea-centre-pair-detail = Um par no centro é meia linha após cada giro. Uma jogada, e nada mais o segura.
idea-border-chain = Faça uma corrente na borda
idea-border-chain-detail = Uma corrente na borda só precisa esperar o giro certo.
idea-final-spins = Pense nos giros finais
idea-final-spins-detail = O tabuleiro cheio segue girando. Faça a sua linha vir primeiro.
idea-slide-fails = Linha à prova de empurrão
idea-slide-fails-detail = Prepare-a para que todo empurrão só ajude você.
idea-step = Faça o rival dar o degrau
idea-step-detail = Monte uma linha cuja última casa se abre se ele jogar embaixo.
idea-stop = Cuidado: { $figure ->
    [centre-pair] par no centro
    [border-chain] corrente na borda
    [threats] ameaça dupla
    [final-spins] giros finais
   *[other] linha do rival
}
idea-block-detail = { $rules ->
    [classic] Só falta uma peça para o rival ter quatro em linha. Bloqueie.
   *[other] Em dois giros, estas três ficam em linha. De onde virá a quarta?
}
idea-break-detail = Estas peças vão formar uma linha. Um empurrão pode quebrá-la.
idea-no-step-detail = Uma peça sob a casa de que ele precisa serve de degrau.
idea-stop-detail = Com estas peças o rival pode vencer. Entre no caminho já.
idea-centre-first = Primeiro o centro
idea-centre-first-detail = Aqui toda jogada na borda é pior.
habit-slide = Use o empurrão
habit-slide-detail = A peça com o círculo vermelho ajuda o rival onde está.
habit-pair = Faça um par no centro
habit-pair-detail = Duas peças no centro são meia linha após cada giro.
habit-chain = Faça uma corrente na borda
habit-chain-detail = Vizinhas na borda seguem juntas ao girar.
habit-cut = Corte a corrente dele
habit-cut-detail = Com uma peça sua ao lado, ela não cresce por ali.
habit-three = Aumente a sua linha
habit-three-detail = Aqui cabe uma terceira peça, e depois uma quarta.
habit-spoil = Estrague a linha dele
habit-spoil-detail = Esta linha tem espaço para crescer. Ocupe-o.
habit-centre = Primeiro o centro
habit-centre-detail = Pelo centro passam mais linhas.
habit-quiet = Jogue para esperar
habit-quiet-detail = { $rules ->
    [classic] Evite a coluna do meio, e não ataque ainda.
   *[other] Procure na borda uma casa sem vizinhas.
}

## What a move does. Each follows "It", or "it" in review-best.

it-does = Essa jogada { $deed }.
deed-makes = { $when ->
    [later] prepara
   *[now] cria
} { $shape ->
    [slide-makes] espaço para quatro em linha
    [their-spin] uma linha para o próximo giro
    [threats] uma ameaça dupla
    [centre-pair] um par forte no centro
    [border-chain] uma corrente forte na borda
    [final-spins] uma linha para os giros finais
    [slide-fails] uma linha à prova de empurrão
    [step] uma linha que só espera um degrau
   *[line] uma linha de quatro
}
deed-stops = bloqueia { $figure ->
    [centre-pair] o par rival no centro
    [border-chain] a corrente rival na borda
    [threats] a ameaça dupla do rival
    [final-spins] a linha rival dos giros finais
   *[other] a linha do rival
}
deed-stops-yours = bloqueia { $figure ->
    [centre-pair] seu par no centro
    [border-chain] sua corrente na borda
    [threats] sua ameaça dupla
    [final-spins] sua linha dos giros finais
   *[other] sua linha
}
deed-habit = { $habit ->
    [slide] tira uma peça do caminho
    [pair] faz um par no centro
    [chain] faz uma corrente na borda
    [cut] corta uma corrente na borda
    [three] faz três em linha
    [spoil] estraga uma linha
    [centre] ocupa o centro
   *[quiet] espera, sem atacar
}

## The moment to learn from

learn-from-it = Veja por quê
find-the-win = Achar a vitória
missed-quicker-win = Dava para vencer antes.
missed-a-win = Dava para vencer.
moment-title = De volta à jogada { $number }
moment-win-detail = { $moves ->
    [one] Aqui você podia vencer com uma jogada. Qual?
   *[other] Aqui você podia vencer em { $moves } jogadas. Qual vem primeiro?
}
moment-defend = Ache a defesa
moment-defend-detail = Sua jogada aqui deixou o rival vencer. Ache uma melhor.
moment-win-slipped = Aqui a vitória escapou
moment-draw-slipped = Aqui o empate escapou
moment-longer = Dava para resistir mais
moment-hard-to-see = Era difícil de ver.
moment-lost = Nada teria ajudado
moment-lost-detail = Você nunca teve jogada melhor.
full-review = Partida toda

## Review

review = Análise
review-move = Análise · jogada { $number }
review-trying = Teste · jogada { $number }
review-end = Análise
previous-move = Jogada anterior
next-move = Próxima jogada
turning-point = Jogada decisiva
go-to-mistake = Ir a um erro
go-to-the-mistake = Ir ao erro
see-the-threat = Ver a ameaça
back-to-game = Voltar ao jogo
play-bot = Continuar
columns-searched = Colunas calculadas: { $done } de { $total }. Um tabuleiro incomum pode demorar.
strip = Quem vencia após cada jogada. { $count ->
    [0] Nenhum erro conhecido.
    [one] A jogada { $moves } foi um erro.
   *[other] As jogadas { $moves } foram erros.
}
strip-plain = Fácil de ver: { $moves }.
strip-place = Após a jogada { $number } de { $total }. Toque para avançar.
ahead-in-game = { $who ->
    [you] Você
    [friend] Amigo
   *[other] { $name }
} na frente
turned-on = A partida virou na jogada { $number }, que { $who ->
    [you] você
    [friend] seu amigo
   *[other] { $name }
} fez.
never-turned = Nenhuma jogada mudou o resultado.
always-ahead = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} esteve sempre na frente.
held-out = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} resistiu o máximo possível.
could-hold-out = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} podia resistir mais na jogada { $number }.
had-a-defence = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} podia resistir
wins-in = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} pode vencer { $moves ->
    [one] em { $moves } jogada.
   *[other] em { $moves } jogadas.
}
from-the-start = Ir ao início
had-a-win = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} podia vencer
had-a-draw = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} podia empatar
had-a-block = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} podia bloquear
missed-quicker = { $who ->
    [you] Você
    [friend] Seu amigo
   *[other] { $name }
} podia vencer antes
level = Ninguém pode forçar a vitória.
review-best = O melhor é { $move }: { $deed }.
review-longest = A melhor tentativa é { $move }: { $deed }.
review-best-slide = O melhor começa com o empurrão verde: { $deed }.
review-no-slide = A melhor jogada não tem empurrão: { $deed }.
after-win = A jogada { $move } também vence, em { $moves ->
    [one] { $moves } jogada.
   *[other] { $moves } jogadas.
}
after-draw = Após { $move }, ninguém pode forçar a vitória.
after-loss = Após { $move }, { $who ->
    [you] você
    [friend] seu amigo
   *[other] { $name }
} pode vencer { $moves ->
    [0] na hora.
    [one] na próxima jogada.
   *[other] em { $moves } jogadas.
}
verdict-win = { $moves ->
    [one] vence em { $moves } jogada
   *[other] vence em { $moves } jogadas
}
verdict-win-now = vence na hora
verdict-loss-now = perde na hora
verdict-draw = leva ao empate
verdict-loss = { $moves ->
    [one] deixa ele vencer já
   *[other] perde em { $moves } jogadas
}
label-win = Vence
label-draw = Empata
label-loss = Perde

## Study, and setting up a board

study = Estudo
study-how = Teste jogadas: você joga pelos dois.
study-afresh = Começar do zero
clear-study-question = Apagar seu estudo?
clear-study-detail = O tabuleiro e as jogadas se perdem para sempre.
clear-study-no = Manter
clear-study-yes = Apagar
set-up = Montar
place-orange = Laranja
place-blue = Azul
place-nothing = Tirar
clear-board = Limpar
set-up-empty = Ponha peças onde quiser
set-up-how = Escolha uma cor e toque no tabuleiro. Copie um tabuleiro real após o giro.
set-up-who-moves = Quem joga?
set-up-fewer = Joga quem tem menos peças.
set-up-uneven = Ainda não é possível
set-up-counts = O Laranja tem { $orange } e o Azul, { $blue }. Eles se alternam: ninguém pode ter duas a mais.
set-up-impossible = Não é possível
set-up-decided = Já está decidida
set-up-line = { $who ->
    [orange] O Laranja
   *[blue] O Azul
} tem quatro em linha. Tire uma.
set-up-both-lines = Os dois têm quatro em linha: é empate. Quebre as duas linhas.
set-up-full = O tabuleiro está cheio: ninguém pode jogar.
board-rows = Deve ter { $rows } fileiras, separadas por “:”.
board-row = A fileira { $row }, de cima, precisa de { $cells } casas.
board-character = Uma fileira só tem x, o e números de casas vazias.
board-counts = Há { $first } x e { $second } o, mas deve haver tantos x quanto o, ou um a mais.
board-floating = Uma peça na coluna { $column } não tem nada embaixo.
board-played-on = Uma peça foi jogada depois do quatro em linha.

## Games and links

games = Partidas
progress-too-few = Jogue mais e veja seu progresso
progress-needs = Ele aparece após { $needed } partidas. Você tem { $games }.
progress-blocks-more = Você vê mais ameaças agora
progress-wins-more = Você aproveita mais chances agora
progress-steady = Sem mudança clara
progress-worse = Você tem deixado passar mais
progress-compared = Suas últimas { $games } partidas e as { $games } anteriores
progress-rank = Mundo habitual
progress-threats = Ameaças bloqueadas
progress-wins = Vitórias rápidas vistas
progress-share = { $used } de { $of }
progress-was = antes { $value }
progress-best = recorde { $world }
practise = { $count ->
    [0] Treinar com um desafio
   *[other] Treinar { $count } das suas partidas
}
today = hoje
yesterday = ontem
months = jan fev mar abr mai jun jul ago set out nov dez
date = { $day } { $month }
date-with-year = { $day } { $month } { $year }
won = { $who ->
    [you] Vitória
    [bot] Derrota
    [friend] Derrota
    [orange] Laranja venceu
   *[blue] Azul venceu
}
no-games = Nenhuma partida terminada ainda
no-games-text = Suas últimas 50 partidas ficam aqui, para rever jogada a jogada. Você também pode abrir uma que recebeu.
copy-link = Copiar o link desta partida
link-copied = Link copiado
link-not-copied = Link não copiado
paste-link = Colar um link
link-bad-move = Esse link não abre. Jogada { $number } ({ $move }): { $cause }.
link-none = Isso não é o link de uma partida. Copie um como orbit/b2-c3-a1 e cole aqui.
link-mixed = Esse link não abre: mistura dígitos juntos e dígitos separados.
link-score = Esse link não abre: há uma pontuação após as jogadas.
link-spreadsheet = Esse link não abre: uma planilha transformou as jogadas em um número ou uma data.
link-bad-board = O tabuleiro do link não é válido. { $cause }
link-too-long = Esse link não abre: tem mais de 4096 bytes.
illegal-over = a partida já acabou
illegal-cell = não é uma casa de a1 a d4
illegal-column = não é uma coluna de 1 a 7
illegal-classic-cell = não é uma casa de a1 a g6
illegal-row = a peça cai em { $target }
illegal-full = a coluna está cheia
illegal-no-slides = só se empurra no Empurrão
illegal-nothing-to-slide = não há peça do rival em { $target }
illegal-too-far = o empurrão é de uma casa, nunca na diagonal

## Two players at one table

score = Laranja { $orange } – { $blue } Azul
score-note = { $draws ->
    [0] após a partida { $games }
    [one] e { $draws } empate
   *[other] e { $draws } empates
}
games-won = vitórias: { $wins }
new-match = Novo duelo
new-match-question = Começar um novo duelo?
new-match-detail = O placar volta a 0 – 0, e quem começa é sorteado de novo.
new-match-gives-up = A partida em curso será abandonada.
new-match-no = Manter o placar
new-match-yes = Novo duelo
face-to-face = Frente a frente
draws-word = { $draws ->
    [one] empate
   *[other] empates
}
seat-score = { $draws ->
    [0] Venceu { $wins }
    [one] Venceu { $wins } · 1 empate
   *[other] Venceu { $wins } · { $draws } empates
}
even-game = Dar ajuda
even-game-title = Jogo justo
who-gets-help = Quem tem ajuda
helped-nobody = Ninguém
head-start-label = { $rules ->
    [classic] Vantagem: primeiras jogadas que vencem rápido
   *[other] Vantagem: peças no centro
}
head-start-of = Vantagem de { $size }
has-head-start = { $name } tem vantagem e pode vencer.
next-head-start = { $size ->
    [0] Próxima: sem vantagem.
   *[other] Próxima: vantagem de { $size }.
}
setting-warn = Avisar se a jogada perde
setting-adjust = Ajustar a vantagem após cada partida
warning-headline = Cuidado!
warning-detail = { $name } pode vencer com as peças circuladas.
play-anyway = Jogar assim
look-again = Olhar de novo

## A distant friend

invite = Convidar amigo
invite-note = jogadas por link
first-goal-and-spin = Faça quatro em linha. A cada jogada os anéis giram um passo, e só então uma linha vale.
send-move = Enviar jogada
send-again = Enviar de novo
send-rematch = Enviar revanche
paste-reply = Colar resposta
rematch = Revanche
change-move = Mudar jogada
change-move-detail = Antes de enviar, você pode mudar a jogada.
mark-sent = Já enviei
earlier-moves = Rever jogadas
friends = Amigos
no-friends-text = Convide um amigo na tela principal, e você o encontrará de novo aqui.
send-now-headline = Agora envie
send-now-detail = Seu amigo abre o link, joga e manda outro de volta.
send-rematch-headline = Seu amigo começa
send-rematch-detail = Envie a ele o link da revanche.
awaiting-friend-headline = Vez do seu amigo
awaiting-friend-detail = Quando o link dele chegar, abra ou cole aqui.
awaiting-paste-detail = Quando o link chegar, copie e cole aqui.
awaiting-share-detail = Quando o link chegar, compartilhe com este app ou cole aqui.
move-copied = Copiado. Cole numa mensagem para seu amigo.
move-not-copied = Não deu para copiar. Envie isto:
not-shared = Nada foi enviado. Você também pode copiar.
copy-text = Copiar
friend-message = { $title }: { $stage ->
    [first] jogue comigo! Já fiz a primeira jogada.
    [rematch] revanche!
    [last] veja como acaba a nossa partida.
   *[next] sua vez.
}
friend-paste-it = Copie isto e, no jogo, escolha “Colar um link” em “Partidas”:
send-last-move = Agora envie.
friend-unsent = falta enviar
moves-played = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
look-back = Jogada { $number } de { $total }
link-older = Esse link é antigo. A partida agora está assim.
link-counted = Essa partida acabou e já foi contada.
link-own = Esse link é o seu. É para o seu amigo abrir.
link-repeated = Você já abriu esse link. Nada mudou.
link-rematch = A revanche está valendo. Você começa.
link-others = { $games ->
    [one] Essa mensagem tinha o link de mais uma partida. Ela espera na tela principal.
   *[other] Essa mensagem tinha links de mais { $games } partidas. Elas esperam na tela principal.
}
link-contradicting = Esse link tem outras jogadas. Sua partida fica como estava.
link-is-backup = Isso parece um backup. Importe-o em Ajustes, na parte Backups.
link-broken = Esse link está cortado ou foi alterado. Copie-o inteiro, ou peça ao seu amigo que o reenvie.
too-many-friends = Você tem { $limit } partidas com amigos, o limite. Termine ou remova uma e tente de novo.
remove-game = Remover a partida
remove-question = Remover esta partida?
remove-detail = Seu amigo não é avisado. O próximo link dele a traz de volta.
remove-no = Manter
remove-yes = Remover

## Puzzles

puzzles = Desafios
daily = Desafios do dia
daily-today = Hoje
daily-easy = Fácil
daily-medium = Médio
daily-hard = Difícil
daily-count = Resolvidos: { $solved } de 3
daily-solved-at = resolvido na { $try }ª tentativa
daily-tries-left = { $tries ->
    [0] Sem mais tentativas.
    [one] Resta { $tries } tentativa.
   *[other] Restam { $tries } tentativas.
}
daily-spent = Sem tentativas
daily-spent-detail = A resposta já foi mostrada, então não conta.
daily-in-a-row = { $count ->
    [0] dias seguidos
    [one] dia seguido
   *[other] dias seguidos
}
daily-best = seu recorde
daily-total = resolvidos
previous-month = Mês anterior
next-month = Próximo mês
month = { $month } de { $year }
month-names = Janeiro Fevereiro Março Abril Maio Junho Julho Agosto Setembro Outubro Novembro Dezembro
weekdays = S T Q Q S S D
daily-of = Desafios de { $date }
daily-open = por resolver
daily-solved = resolvido
daily-helped = resolvido com dica
daily-late = resolvido depois
daily-missed = não resolvido
daily-late-detail = Resolver depois não repõe a sequência.
daily-again = Você já resolveu este. Envie o resultado, ou jogue de novo.
daily-other-day = Esse dia ainda não chegou. Este é o de hoje.
daily-week = Dias resolvidos nos últimos 7: { $solved }
share = Enviar
result-copied = Copiado, é só colar. Não revela jogadas.
copied = Copiado
result-not-copied = Não deu para copiar.
streak = { $days ->
    [0] Sequência: { $days } dias
    [one] Sequência: { $days } dia
   *[other] Sequência: { $days } dias
}
series-note = desafio { $number } · vença em { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
puzzles-about = Só uma jogada vence
puzzles-about-text = Ache-a e vença a melhor defesa. “Vença em 2 jogadas” conta só as suas. Às vezes, o giro após a última jogada do rival faz a sua linha. A cada três desafios, é você quem defende.
puzzle-number = Desafio { $number }
puzzle-task = Vença em { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
puzzle-task-detail = Só uma primeira jogada vence.
puzzle-go-on = Boa, continue
puzzle-go-on-detail = Você segue vencendo. Conclua.
puzzle-slipped = Essa jogada deixa a vitória escapar: { $verdict }.
puzzle-still-wins = Assim também vence
puzzle-won-slowly = Venceu, em { $moves } jogadas
puzzle-quicker = Há um jeito mais rápido, em { $moves ->
    [one] { $moves } jogada.
   *[other] { $moves } jogadas.
}
find-quicker = Refazer
solved = Resolvido
next-puzzle = Próximo desafio
next-puzzle-note = A seguir: vitória em { $moves } jogadas.
missed-wins = Das suas partidas
missed-wins-note = { $count } para achar
missed-wins-later = Quando seus desafios forem mais longos
missed-win = Uma chance perdida
missed-detail = Vem de uma partida sua.
missed-next = O próximo vem de uma partida sua.
missed-found = Desta vez você achou.
missed-comes-back = Ele volta até você acertar de primeira.
missed-block = Um bloqueio perdido
missed-block-task = De uma partida sua. Com a maioria das jogadas, o rival vence { $moves ->
    [one] em seguida.
   *[other] em { $moves } jogadas.
}
block-number = Bloqueio { $number }
block-headline = Impeça a vitória
block-task = Só uma jogada é segura. Com outra, o rival vence { $moves ->
    [one] na próxima jogada.
   *[other] em até { $moves } jogadas.
}
block-too-late = Ele ainda pode vencer depois, mas a jogada era esta.
block-note = não deixe o rival vencer
block-next = No próximo, você defende.
try-again = Tentar de novo
done = Pronto

## Lessons

lessons = Como jogar
learn = Aprender
first-lesson = Primeira lição
next-lesson-offer = Próxima lição
learn-note-all = { $left } lições curtas
learn-note = { $left ->
    [one] Falta { $left } lição
   *[other] Faltam { $left } lições
}
lesson-number = Lição { $number } de { $total }
lesson-done = feita
lesson-right = Isso mesmo
lesson-wrong = Ainda não
next-lesson = Próxima
skip-lesson = Pular a lição
good-to-know = Bom saber
board-game = Tem o jogo de mesa?
board-game-note = É como o Empurrão. Copie seu tabuleiro aqui.
go-play = Escolher partida
lesson-landing = Onde a peça vai parar
lesson-landing-task = A cada jogada, os dois anéis giram um passo, seguindo as setas. Ponha uma peça de modo que ela pare na estrela.
lesson-landing-tip = O giro leva a sua peça. Qual casa tem uma seta que aponta para a estrela?
lesson-landing-why = A peça nunca fica na casa em que você joga. Mire sempre um passo antes.
lesson-together = Suas peças também giram
lesson-together-task = Você é o Laranja. Quatro em linha vencem, mas só após o giro. Veja para onde vão suas três peças e ponha a quarta.
lesson-together-tip = Suas peças vão para a fileira de baixo. Preencha o vão entre elas.
lesson-together-why = As quatro chegaram juntas à fileira de baixo. Olhe onde as peças vão estar, não onde estão.
lesson-their-turn = Vença na vez do rival
lesson-their-turn-task = A jogada dele também gira o tabuleiro. Nada vence agora, então prepare uma linha para daqui a dois giros.
lesson-their-turn-tip = Em dois giros, três peças suas ficam na terceira fileira de baixo para cima. A quarta deve sair do centro.
lesson-their-turn-why = Com qualquer jogada, o giro dele completava a sua linha. Não importa quem jogou.
lesson-two-lines = Duas linhas: empate
lesson-two-lines-task = O Azul faz uma linha neste giro, e não dá para impedir. Salve a partida fazendo a sua no mesmo giro.
lesson-two-lines-tip = Suas três peças do alto vão para a fileira de cima. Preencha o vão entre elas.
lesson-two-lines-why = Se um giro dá uma linha a cada lado, ninguém vence.
lesson-centre = Pares no centro
lesson-centre-task = Duas vizinhas no centro sempre ficam na mesma fileira ou coluna do meio. Use o seu par para vencer agora.
lesson-centre-tip = Após o giro, seu par fica na segunda coluna, com a peça do canto embaixo. O que vai parar em cima?
lesson-centre-why = Um par no centro é meia linha após cada giro: vizinhas dividem uma fileira ou coluna, e opostas, uma diagonal.
lesson-border = Correntes na borda
lesson-border-task = Quatro peças na borda ainda não precisam estar retas. Una as suas numa corrente, mesmo dobrando um canto.
lesson-border-tip = Um canto vazio separa suas três peças da borda. Jogue nele.
lesson-border-why = Uma corrente de quatro enche um lado inteiro a cada três giros: é só esperar.
lesson-block = Bloqueie a tempo
lesson-block-task = O Azul vence na próxima jogada, daqui a dois giros. Ache onde está agora o vão dessa linha e jogue nele.
lesson-block-tip = Gire de cabeça as peças azuis dois passos. Depois volte dois passos com a casa que falta.
lesson-block-why = Sua peça foi parar no vão. Aqui, uma ameaça se bloqueia uma jogada antes de chegar.
lesson-final = Os giros finais
lesson-final-task = O tabuleiro cheio gira até mais cinco vezes, e a primeira linha vence. Restam duas casas. Qual delas vence?
lesson-final-tip = O canto dá a primeira linha ao Azul. Tente a outra casa.
lesson-final-why = Sua linha veio primeiro, no segundo giro final. Sem linha após cinco, é empate.
lesson-make-room = Abra espaço
lesson-make-room-task = No Empurrão, você pode antes empurrar uma peça azul: toque nela e numa casa vazia ao lado. Libere a casa certa e vença.
lesson-make-room-tip = Sua corrente vai para o lado direito, e o Azul ocupa a quarta casa. Empurre essa peça para cima e tome o lugar dela.
lesson-make-room-why = Sua peça pode ir na própria casa que o empurrão liberou. Aqui, só bloquear não basta.
lesson-break = Quebre a linha dele
lesson-break-task = A corrente azul enche a fileira de cima já neste giro. Nenhuma peça sua a impede, mas um empurrão, sim.
lesson-break-tip = Toque numa peça azul e tire-a da corrente. Depois ponha a sua.
lesson-break-why = O empurrão também defende. Antes de cada jogada, veja o que o giro daria ao rival.
lesson-step = Cuidado com a casa de cima
lesson-step-task = No Clássico, as peças caem. O Azul tem três na segunda fileira, mas ainda não alcança a quarta casa. Jogue para que siga assim.
lesson-step-tip = Uma peça sob a casa de que o Azul precisa serve de degrau. Evite essas duas colunas.
lesson-step-why = Cada peça abre a casa acima dela. Antes de soltar uma, veja quem quer essa casa.
lesson-centre-first = Primeiro o centro
lesson-centre-first-task = No começo, importa muito onde você joga. A maioria destas casas perde mais tarde. Ache uma segura.
lesson-centre-first-tip = Aqui toda jogada na borda perde. Jogue numa das quatro casas do centro.
lesson-centre-first-why = Uma peça no centro fica sempre em três linhas; uma na borda, em geral em duas. Comece pelo centro.

## Settings

settings = Ajustes
settings-look = Aparência
settings-play = Jogo
settings-progress = Seu progresso
setting-contrast = Alto contraste
setting-language = Idioma
setting-sound = Som
setting-motion = Animação
setting-preview = Ver adiante
setting-theme = Tema
setting-text = Texto
choice-auto = Auto
choice-normal = Normal
choice-fast = Rápida
choice-reduced = Reduzida
choice-dark = Escuro
choice-light = Claro
choice-large = Grande
choice-largest = Enorme
reset-stats = Apagar os resultados
reset-question = Apagar os resultados?
reset-detail = Seus resultados contra o Fácil, o Médio, o Difícil e o Perfeito voltam a zero, para sempre. Todo o resto fica.
reset-no = Manter
reset-yes = Apagar

## Backups

backups = Backups
backups-about = Proteja seu progresso
backups-text = “Exportar” salva todo o seu progresso num arquivo. Importe-o aqui ou em outro aparelho, pelo arquivo ou colando o texto dele.
back-up = Exportar
restore = Importar
paste-backup = Colar backup
copy-backup = Copiar como texto
keep-safe = O navegador pode apagar seu progresso
keep-safe-note = Toque aqui para exportá-lo.
keep-safe-safari = Na Tela de Início ele fica seguro. Exporte-o em Ajustes, ponha o jogo nessa tela e importe.
undo-restore = Voltar ao anterior
previous-save = Voltar aos dados anteriores
earlier-save = Voltar { $number } passos
backup-saved = Backup feito
backup-saved-detail = Guarde uma cópia do arquivo fora deste aparelho.
backup-downloaded = Download iniciado
backup-downloaded-detail = Se o arquivo não estiver nos downloads, copie o texto.
backup-copied = Backup copiado
backup-copied-detail = Agora cole em um arquivo. Um chat ou uma nota pode cortar um texto longo.
backup-not-copied = Não foi possível copiar o backup.
file-not-chosen = Nenhum arquivo foi escolhido.
file-not-written = Não foi possível gravar o arquivo, então não há backup.
file-not-read = Não foi possível ler o arquivo.
file-interrupted = O jogo foi fechado enquanto você escolhia o arquivo. Tente de novo.
not-restored = { $cause } Nada foi alterado.
backup-none = Isso não é um backup. É preciso todo o texto ou arquivo gerado por “Exportar”.
backup-too-large = Isso não é um backup: passa do limite de 1 MiB.
backup-cut-off = O backup está cortado. Um chat pode tê-lo dividido.
backup-newer = O backup é de uma versão mais nova. Atualize o jogo primeiro.
backup-unknown-field = O backup é de uma versão mais nova ou foi editado: “{ $name }” é desconhecido. Atualize o jogo primeiro.
backup-too-many-games = O backup tem mais de { $number } partidas em curso.
backup-duplicate = Backup danificado: a partida { $number } está repetida.
backup-bad-line = Backup danificado: a linha { $number } está ilegível.
backup-bad-game = Backup danificado: a partida { $number } não pode ser reproduzida.
backup-bad-value = Backup danificado: “{ $name }” tem um valor impossível.
restore-in-use = Outra janela está usando seus dados. Feche-a e abra o jogo de novo.
restore-over-newer = Seus dados são de uma versão mais nova e ficam como estão.
restore-cannot-write = O armazenamento está cheio, bloqueado ou é só de leitura.
restore-choose-again = Volte e escolha o backup de novo.
restore-question = Importar este backup?
restore-detail = Ele substitui tudo, até os ajustes. Você pode voltar ao seu progresso por uma semana.
restore-no = Cancelar
restore-yes = Importar
restored = Importado
restored-detail = Os dados substituídos ficam guardados por uma semana.
undo-question = Voltar a estes dados?
undo-detail = Os atuais ficam guardados por uma semana.
undo-no = Cancelar
undo-yes = Voltar
undone = Recuperados
undone-detail = Seus dados estão como eram então.
holds-backup = No backup
holds-before = Os dados anteriores
holds-now = Aqui, agora
holds-nothing = Ainda sem partidas, lições ou desafios.
holds =
    Partidas: { $unfinished } em curso, { $finished } { $finished ->
        [1] jogada
       *[other] jogadas
    }
    Mundo: { $world } · Vitórias: { $wins }
    Lições: { $lessons } · Desafios: { $puzzles }
holds-last-move = Última jogada: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Quatro em linha num tabuleiro que gira a cada jogada.
page-loading = Carregando
page-retry = Tentar de novo
page-app = Abrir no app
page-webgl = Este jogo precisa de WebGL2, que falta ou está desativado neste navegador.
page-download = Não foi possível baixar o jogo. Verifique a conexão.
page-crash = Ocorreu um erro e o jogo parou. O que estava salvo está seguro.
page-noscript = Este jogo precisa de JavaScript.
