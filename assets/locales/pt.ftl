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
opponent-rank = Grau { $rank }
opponent-friend = Amigo

## Home

resume = Continuar
goal = Faça quatro em linha.
about-orbit = A cada jogada, os dois anéis giram.
about-nudge = Os anéis giram, e você empurra peças do rival.
about-classic = As peças caem, e nada gira.
play = Jogar
new-game = Nova partida
rank-of = Grau { $rank } de { $total }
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
guest-note = Não conta. Só conta o seu mundo: { $world }.
resume-turn = { $who ->
    [you] sua vez
    [bot] vez do bot
    [friend] vez do seu amigo
    [orange] vez do Laranja
   *[blue] vez do Azul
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
    [bot] Bot, { $colour }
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
    [bot] Bot
    [friend] Amigo
    [orange] Laranja
   *[blue] Azul
}
turn = { $who ->
    [you] Sua vez
    [bot] Vez do bot
    [friend] Vez do seu amigo
    [orange] Vez do Laranja
   *[blue] Vez do Azul
}
played = { $who ->
    [you] Você joga
    [bot] O bot joga
    [friend] Seu amigo joga
    [orange] O Laranja joga
   *[blue] O Azul joga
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
    [bot] O bot venceu
    [friend] Seu amigo venceu
    [orange] O Laranja venceu
   *[blue] O Azul venceu
}
draw = Empate
cause-line = Quatro em linha
cause-spin = Quatro em linha após o giro
cause-their-spin = { $who ->
    [you] Seu próprio giro completou a linha { $winner ->
        [friend] do amigo
       *[bot] do bot
    }
    [bot] O giro do bot completou a sua linha
    [friend] O giro do seu amigo completou a sua linha
    [orange] O giro do Laranja completou a linha do Azul
   *[blue] O giro do Azul completou a linha do Laranja
}
cause-final-spin = Quatro em linha no giro final { $number }
cause-both-lines = O mesmo giro deu uma linha a cada lado
cause-no-line = Nenhuma linha após cinco giros finais
cause-full = O tabuleiro está cheio
rank-up = Subiu ao grau { $rank }: { $world }
rank-same = Segue no grau { $rank }: { $world }
rank-down = Caiu ao grau { $rank }: { $world }
rank-record = Recorde, grau { $rank }: { $world }
first-win = Primeira vitória contra { $level }
another-win = { $wins }ª vitória contra { $level }
flawless = Nem um único erro
blameless = Você não errou.

## Worlds

world-1 = Pedrinha
world-1-line = Raramente se aventura no centro.
world-2 = Cometa
world-2-line = Às vezes percebe uma vitória em 1.
world-3 = Plutão
world-3-line = Costuma aproveitar uma vitória em 1.
world-4 = Lua
world-4-line = Quase sempre agarra uma vitória em 1.
world-5 = Marte
world-5-line = Às vezes prepara uma vitória em 3.
world-6 = Vênus
world-6-line = Muitas vezes vê a ameaça chegando.
world-7 = Terra
world-7-line = Costuma achar uma vitória em 3.
world-8 = Netuno
world-8-line = Se puder, sempre bloqueia uma ameaça.
world-9 = Saturno
world-9-line = Costuma ver uma vitória a 5 jogadas.
world-10 = Júpiter
world-10-line = Na reta final, nunca solta uma vitória.
world-11 = Sol
world-11-line = Raramente deixa escapar uma vitória.
world-12 = Buraco negro
world-12-line = Nenhuma vitória escapa da sua gravidade.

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
topic-ahead-text = O controle sob o tabuleiro adianta os anéis em até três giros, sem jogar nada. Toque ali numa casa, e a marca volta para a casa a jogar agora. As teclas + e - também funcionam.
topic-final = Tabuleiro cheio
topic-final-text = Se a última jogada não decide nada, o tabuleiro gira até mais cinco vezes. A primeira linha vence. Sem nenhuma, é empate.
topic-slide = O empurrão
topic-slide-text = No Empurrão, antes de jogar, você pode empurrar uma peça do rival para uma casa vazia vizinha, menos na diagonal. Arraste a peça, ou toque nela e no destino. Depois ponha a sua.
topic-ranks = Graus
topic-ranks-text = “Jogar” traz um rival da sua força, entre 12 graus. Ao vencer, você sobe um, ou dois até a primeira derrota. Ao perder, desce um. Você começa a primeira partida de cada grau, e depois vocês se alternam. Os três últimos graus dão um tabuleiro em que dá para vencer, e você sempre começa.
topic-levels = O bot
topic-levels-text = O Fácil prevê uma jogada, e o Médio, três. O Difícil prevê seis, e não erra a partir de 8 peças. O Perfeito nunca deixa escapar uma vitória ou um empate. Se está perdido, pode perder antes para armar uma cilada.
topic-drop = Solte uma peça
topic-drop-text = Escolha uma coluna, e sua peça cai na casa livre mais baixa. Nada gira.
topic-classic-lines = Quatro em linha
topic-classic-lines-text = Quatro na horizontal, vertical ou diagonal vencem. Tabuleiro cheio sem linha é empate.
topic-classic-levels = O bot
topic-classic-levels-text = O Fácil vence e bloqueia quando pode. O Médio prevê três jogadas. O Difícil prevê doze, e não erra a partir de 16 peças. O Perfeito nunca deixa escapar uma vitória ou um empate. Se está perdido, pode perder antes para armar uma cilada.
topic-matches = Partidas e resultados
topic-matches-text = Sua cor é sorteada a cada partida e, contra um nível, também quem começa. Cada jogada é salva e não pode ser desfeita. Sob cada nível estão suas vitórias, empates e derrotas, guardados só neste aparelho.
topic-keys = Teclado
topic-keys-text = Digite uma casa, como b2, ou o número de uma coluna para jogar nela. As setas e Tab movem o foco, Enter ou Espaço confirma, e Esc volta.

## Hints and practice

thinking = Pensando…
working-it-out = Calculando essa posição. Pode demorar um pouco.
hint = Dica
hint-question = Quer uma dica?
hint-warning = A partida vira treino: o resultado não conta, e você pode desfazer jogadas.
hint-warning-daily = O desafio fica marcado como com dica. Ainda conta para a sequência.
hint-warning-late = O desafio fica marcado como com dica.
cancel = Cancelar
show-hint = Ver a dica
hint-move = Jogue { $move }
move-with-slide = { $from }–{ $to }, depois { $target }
hint-slide = Empurre { $from }–{ $to }, jogue { $move }
hint-wins-later = Vence em { $moves } contra toda defesa.
hint-wins-on-final-spin = Enche o tabuleiro e vence no giro final { $spin }, na linha marcada.
hint-loses-on-final-spin = Toda jogada perde. Esta resiste até o giro final { $spin }.
hint-wins = { $moves ->
    [1] Vence agora mesmo.
   *[other] Vence em { $moves }.
}
hint-holds = Segura o empate.
hint-centre = Tome o centro: toda jogada na borda é pior.
hint-still-loses = Mas o melhor jogo vence você em { $moves }.
hint-loses = O melhor jogo vence você em { $moves }.
hint-only-draw = A única jogada que segura o empate: as outras perdem.
hint-draws = Nada força a vitória aqui, e esta segura o empate.
hint-delays = Contra o melhor jogo, tudo perde. { $moves ->
    [1] Acaba no próximo giro.
   *[other] Nada resiste mais de { $moves } jogadas.
}
practice = Treino
take-back = Desfazer
show-me = Ver como
demo-start = A partir daqui
demo-detail = É só uma demonstração. Depois o tabuleiro volta.
demo-recalled = Essa foi a jogada da partida. Veja no que ela dá.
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
ahead-detail = Só uma olhada. Toque numa casa para segui-la de volta.
ahead-gap = Falta só uma. Toque no vão para segui-lo de volta.
ahead-line = Toque numa peça da linha e depois empurre-a.
ahead-marked = marcada
ahead-pin = { $spins ->
    [1] A marca está em { $from }. Um giro a leva a { $to }.
   *[other] A marca está em { $from }. { $spins } giros a levam a { $to }.
}
ahead-intro = Dava para prever com “Ver adiante”, sob o tabuleiro.
ahead-show = Ver como
your-side = Você joga com
choose-opponent = Oponente
play-against = Jogar contra { $name }

## Patterns, said to the player who is to move

pattern-name = { $shape ->
    [line] { $rules ->
        [classic] quatro em linha
       *[other] uma linha que o giro completa
    }
    [slide-makes] um empurrão que abre espaço
    [their-spin] uma vitória no giro do rival
    [threats] { $rules ->
        [classic] uma ameaça dupla
       *[other] duas ameaças juntas
    }
    [centre-pair] um par no centro
    [border-chain] uma corrente na borda
    [final-spins] uma linha nos giros finais
    [slide-fails] uma linha à prova de empurrão
    [step] um degrau forçado
    [block] { $rules ->
        [classic] um bloqueio
       *[other] um bloqueio dois giros antes
    }
   *[slide-breaks] um empurrão que quebra a linha
}
pattern-coming = { $whose ->
    [own] A melhor defesa dele esbarra em
   *[their] Sua melhor defesa esbarra em
} { $name }.
pattern-line = { $rules ->
    [classic] Completa quatro em linha.
   *[other] O giro completa a sua linha.
}
pattern-slide-makes = O empurrão libera a casa que falta à sua linha.
pattern-their-spin = { $whose ->
    [own] Jogue o que jogar, o giro dele completa a sua linha.
   *[their] Jogue o que jogar, o seu giro completa a linha dele.
}
pattern-threats = { $whose ->
    [own] Você cria
   *[their] Ele tem
} { $count ->
    [2] { $rules ->
        [classic] uma ameaça dupla
       *[other] duas ameaças juntas
    }, e só dá para parar uma.
   *[other] { $count } ameaças de uma vez: não dá para parar todas.
}
pattern-centre-pair = { $whose ->
    [own] Seu par no centro forma uma linha que ele não pode parar.
   *[their] O par dele no centro forma uma linha que você não pode parar.
}
pattern-border-chain = { $whose ->
    [own] Sua corrente na borda enche um lado, e nada a impede.
   *[their] A corrente dele na borda enche um lado, e nada a impede.
}
pattern-final-spins = { $whose ->
    [own] Se o tabuleiro encher, os giros finais trazem antes a sua linha.
   *[their] Se o tabuleiro encher, os giros finais trazem antes a linha dele.
}
pattern-slide-fails = { $whose ->
    [own] Um empurrão só leva a sua peça para outra linha.
   *[their] Um empurrão só leva a peça dele para outra linha.
}
pattern-step = { $whose ->
    [own] Ele tem de dar um degrau para a sua linha.
   *[their] Você tem de dar um degrau à linha dele.
}
pattern-block = { $rules ->
    [classic] A única jogada que impede a linha dele.
    [orbit] A única que bloqueia a linha dele, dois giros antes.
   *[other] Bloqueia a linha dele, dois giros antes.
}
pattern-slide-breaks = O empurrão quebra a linha dele antes de se formar.

## The moment to learn from

learn-from-it = Veja por quê
find-the-win = Achar a vitória
missed-quicker-win = Dava para vencer antes.
missed-a-win = Dava para vencer.
moment-title = De volta à jogada { $number }
moment-win = Ache a vitória
moment-win-detail = { $moves ->
    [1] Aqui você podia vencer com uma só jogada.
   *[other] Aqui você vencia em { $moves }, contando as jogadas dos dois. Como começa?
}
moment-win-clue = As peças destacadas acabam na linha marcada. Que jogada a completa?
moment-block = Ache o bloqueio
moment-block-detail = { $how ->
    [classic] Falta uma peça para esta linha dele. Ocupe essa casa.
    [slide] Estas peças vão formar uma linha. Empurre uma para fora.
   *[other] Em dois giros, estas três ficam em linha. Jogue de onde viria a quarta.
}
moment-step = Não dê degrau
moment-step-detail = Sua jogada aqui abriu esta linha ao rival. Ache uma melhor.
moment-defend = Ache a defesa
moment-defend-detail = A jogada que você fez aqui { $verdict }. Ache uma melhor.
moment-lost = Perdida desde o início
moment-lost-detail = Só contra o jogo perfeito.
full-review = Análise completa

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
play-bot = Contra o bot
columns-searched = Colunas analisadas: { $done } de { $total }. Um tabuleiro incomum pode demorar.
strip = Quem vencia após cada jogada. { $count ->
    [0] Nenhum erro conhecido.
    [one] A jogada { $moves } foi um erro.
   *[other] As jogadas { $moves } foram erros.
}
strip-plain = À vista: { $moves }.
strip-place = Após a jogada { $number } de { $total }. Toque para avançar.
turned-on = A partida virou na jogada { $number }, feita { $who ->
    [you] por você
    [bot] pelo bot
    [friend] pelo seu amigo
    [orange] pelo Laranja
   *[blue] pelo Azul
}.
easiest-to-see = A { $number } era mais fácil de ver.
never-turned = Nenhuma jogada mudou o resultado.
could-hold-out = Perdida desde o início, mas { $who ->
    [you] você
    [bot] o bot
    [friend] seu amigo
    [orange] o Laranja
   *[blue] o Azul
} não viu uma defesa na jogada { $number }.
lost-from-the-start = { $who ->
    [you] Você
    [bot] O bot
    [friend] Seu amigo
    [orange] O Laranja
   *[blue] O Azul
} não errou: estava perdida desde o início.
had-a-defence = { $who ->
    [you] Você
    [bot] O bot
    [friend] Seu amigo
    [orange] O Laranja
   *[blue] O Azul
} tinha defesa
wins-in = { $who ->
    [you] Você vence
    [bot] O bot vence
    [friend] Seu amigo vence
    [orange] O Laranja vence
   *[blue] O Azul vence
} em { $moves }
from-the-start = Ir ao início
had-a-win = { $who ->
    [you] Você
    [bot] O bot
    [friend] Seu amigo
    [orange] O Laranja
   *[blue] O Azul
} podia vencer
had-a-draw = { $who ->
    [you] Você
    [bot] O bot
    [friend] Seu amigo
    [orange] O Laranja
   *[blue] O Azul
} podia empatar
level = Partida equilibrada
review-best = O melhor é { $move }: { $verdict }.
review-best-slide = O melhor é o empurrão verde e { $move }: { $verdict }.
review-played = { $who ->
    [you] Você
    [bot] O bot
    [friend] Seu amigo
    [orange] O Laranja
   *[blue] O Azul
} jogou { $move }, que { $verdict }.
verdict-win = vence em { $moves }
verdict-draw = empata
verdict-loss = perde em { $moves }
label-win = Vence
label-draw = Empata
label-loss = Perde

## Study, and setting up a board

study = Estudo
study-how = Com o melhor jogo. Teste jogadas: você joga pelos dois.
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
set-up-how = Escolha uma cor e toque no tabuleiro. Monte como o vê quem vai jogar.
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

## Past games and links

games = Partidas
progress-too-few = Ainda há poucas partidas
progress-needs = Comparar exige { $needed } partidas contra o bot. Você tem { $games }.
progress-blocks-more = Você vê mais ameaças agora
progress-wins-more = Você aproveita mais chances agora
progress-steady = Sem mudança clara
progress-worse = Você tem deixado passar mais
progress-compared = Suas últimas { $games } partidas e as { $games } anteriores
progress-rank = Grau habitual
progress-threats = Ameaças bloqueadas
progress-wins = Vitórias curtas vistas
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

## A distant friend

invite = Convidar amigo
invite-note = jogadas por link
first-goal-and-spin = Faça quatro em linha. A cada jogada os anéis giram um passo, e só então a linha vale.
send-move = Enviar jogada
send-rematch = Enviar revanche
paste-reply = Colar resposta
rematch = Revanche
send-now-headline = Agora envie
send-now-detail = Seu amigo abre o link, joga e manda outro de volta.
send-rematch-headline = Seu amigo começa
send-rematch-detail = Envie a ele o link da revanche.
awaiting-friend-headline = Vez do seu amigo
awaiting-friend-detail = Quando o link dele chegar, abra ou cole aqui.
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
link-contradicting = Esse link tem outras jogadas. Sua partida fica como estava.
link-is-backup = Isso parece um backup. Importe-o em Ajustes.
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
result-not-copied = Não deu para copiar.
streak = { $days ->
    [0] Sequência: { $days } dias
    [one] Sequência: { $days } dia
   *[other] Sequência: { $days } dias
}
series-note = desafio { $number } · vença em { $moves }
puzzles-about = Só uma jogada vence
puzzles-about-text = Ache-a e vença a melhor defesa. “Vença em 3” conta as jogadas dos dois: a sua, a do rival, a sua. Com número par, é o giro dele que completa a sua linha. A cada três desafios, você precisa impedir uma vitória.
puzzle-number = Desafio { $number }
puzzle-task = Vença em { $moves }
puzzle-task-detail = Só uma jogada vence. Contam as dos dois lados.
puzzle-go-on = Boa, continue
puzzle-go-on-detail = Você segue vencendo. Conclua.
puzzle-slipped = Essa jogada deixa a vitória escapar: { $verdict }.
puzzle-still-wins = Assim também vence
puzzle-won-slowly = Venceu, em { $moves } jogadas
puzzle-quicker = Há um jeito mais rápido: vitória em { $moves }.
find-quicker = Refazer
solved = Resolvido
next-puzzle = Próximo desafio
next-puzzle-note = A seguir: vitória em { $moves }.
missed-wins = Das suas partidas
missed-wins-note = { $count } para achar
missed-wins-later = Quando seus desafios forem mais longos
missed-win = Uma chance perdida
missed-detail = Vem de uma partida sua. Contam as jogadas dos dois.
missed-next = O próximo vem de uma partida sua.
missed-found = Desta vez você achou.
missed-comes-back = Ele volta até você acertar de primeira.
missed-block = Um bloqueio perdido
missed-block-task = De uma partida sua. A maioria das jogadas perde em { $moves }.
block-number = Bloqueio { $number }
block-headline = Impeça a vitória
block-task = Só uma jogada segura. As outras perdem em até { $moves }.
block-note = uma vitória a impedir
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
go-play = Escolher partida
lesson-landing = Onde a peça vai parar
lesson-landing-task = A cada jogada, os dois anéis giram um passo, seguindo as setas. Ponha uma peça de modo que ela pare no círculo verde.
lesson-landing-tip = O giro leva a sua peça. Jogue um passo antes do círculo, onde começa a seta que leva a ele.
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
lesson-step = Não dê degrau
lesson-step-task = No Clássico, as peças caem. O Azul tem três na segunda fileira, mas ainda não alcança a quarta casa. Jogue para que siga assim.
lesson-step-tip = Uma peça sob a casa de que o Azul precisa serve de degrau. Evite essas duas colunas.
lesson-step-why = Cada peça abre a casa acima dela. Antes de soltar uma, veja quem quer essa casa.
strategy = Estratégia em Órbita
lesson-centre-first = Primeiro o centro
lesson-centre-first-task = Ainda não há ameaça, mas nove das treze casas já perdem. Ache uma que não perca.
lesson-centre-first-tip = Aqui toda jogada na borda perde. Jogue no disco central.
lesson-centre-first-why = Uma peça no centro fica sempre em três linhas; uma na borda, em geral em duas. Comece pelo centro.

## Settings

settings = Ajustes
setting-language = Idioma
setting-sound = Som
setting-motion = Animação
setting-preview = Ver adiante e onde a peça vai parar
setting-theme = Tema
setting-text = Texto
setting-stats = Resultados contra o bot
choice-auto = Auto
choice-on = Sim
choice-off = Não
choice-normal = Normal
choice-fast = Rápida
choice-reduced = Reduzida
choice-dark = Escuro
choice-light = Claro
choice-large = Grande
reset-stats = Apagar os resultados
reset-question = Apagar os resultados?
reset-detail = Seus resultados contra o Fácil, o Médio, o Difícil e o Perfeito voltam a zero, para sempre. Todo o resto fica.
reset-no = Manter
reset-yes = Apagar

## Backups

backups = Backups
backups-as-files = “Exportar” baixa todo o seu progresso num arquivo. Importe-o aqui ou em outro aparelho, pelo arquivo ou colando o texto dele.
backups-as-text = “Exportar” copia todo o seu progresso como texto, para guardar numa nota. Para recuperá-lo, aqui ou em outro aparelho, copie o texto e toque em “Importar”.
back-up = Exportar
restore = Importar
paste-backup = Colar backup
copy-backup = Copiar como texto
keep-safe = O navegador pode apagar seu progresso
keep-safe-note = Exporte-o nos ajustes.
keep-safe-safari = Na Tela de Início ele fica seguro. Exporte-o nos ajustes, adicione o jogo lá e restaure.
undo-restore = Voltar ao anterior
previous-save = Voltar aos dados anteriores
earlier-save = Voltar { $number } passos
backup-saved = Backup feito
backup-saved-detail = Se o arquivo não estiver nos downloads, copie o texto.
backup-copied = Backup copiado
backup-copied-detail = Agora cole numa nota, ou numa mensagem para você.
backup-not-copied = Não foi possível copiar o backup.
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
    Grau: { $rank } · Vitórias sobre o bot: { $wins }
    Lições: { $lessons } · Desafios: { $puzzles }
holds-last-move = Última jogada: { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Quatro em linha num tabuleiro que gira a cada jogada.
page-loading = Carregando
page-retry = Tentar de novo
page-webgl = Este jogo precisa de WebGL2, que falta ou está desativado neste navegador.
page-download = Não foi possível baixar o jogo. Verifique a conexão.
page-crash = Ocorreu um erro e o jogo parou. O que estava salvo está seguro.
page-noscript = Este jogo precisa de JavaScript.
