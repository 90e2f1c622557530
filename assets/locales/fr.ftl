# Model-written; not yet read by a native speaker.

language-name = Français
title = Quatre en orbite
back = Retour
help = Règles
rules-orbit = Orbite
rules-nudge = Poussée
rules-classic = Classique
opponent-easy = Facile
opponent-medium = Moyen
opponent-hard = Fort
opponent-perfect = Parfait
opponent-two = Deux joueurs
opponent-friend = Ami

## Home

resume = Reprendre
goal = Aligne quatre pions.
about-orbit = À chaque coup, les anneaux tournent.
about-nudge = Comme le jeu de société : tu pousses ses pions.
about-classic = Ça tombe, et rien ne tourne.
play = Jouer
new-game = Nouvelle partie
rank-of = Monde { $rank } sur { $total }
ladder = Les mondes
worlds = Mondes
ladder-how = Touche un monde pour jouer. Seul le tien compte.
ladder-beaten = battu
ladder-dealt = Ici, tu reçois un plateau gagnant
ladder-here = Tu es ici
ladder-best = Ton record
ladder-finished = Tous les mondes battus
ladder-finished-note = Tu as échappé au Trou noir.
go-on = Continuer
finished = Tu les as tous battus
finished-detail = Après le Trou noir, l’Espace lointain : à chaque partie, un nouveau plateau, plus dur.
guest = En visite
as-guest = en visite
guest-note = Ça ne compte pas. Seul ton monde compte : { $world }.
resume-turn = { $who ->
    [you] à toi de jouer
    [friend] au tour de ton ami
   *[other] { $name } joue
}
review-last = Dernière partie
tally = { $wins }{"\u00A0"}{ $wins ->
    [one] gagnée
   *[other] gagnées
} · { $draws }{"\u00A0"}{ $draws ->
    [one] nulle
   *[other] nulles
} · { $losses }{"\u00A0"}{ $losses ->
    [one] perdue
   *[other] perdues
}
tally-legend = gagnées · nulles · perdues
not-played = aucune partie
in-progress = partie en cours
on-this-device = sur cet appareil
ignored-seed = Le paramètre seed de l’adresse est ignoré : il faut un entier de 0 à 18446744073709551615.
ignored-lang = La langue de l’adresse est ignorée. Valeurs possibles : { $codes }.
saved-game = Ta partie en cours
other-games = Tes autres parties
see-result = voir le résultat
game-gone = Cette partie n’est plus gardée ici.
too-many-games = Tu as { $limit } parties en cours, le maximum. Termines-en une, puis réessaie.
give-up-question = Abandonner la partie ?
give-up-detail = Une nouvelle partie la remplace. Celle-ci ne comptera pas.
give-up-same-board = La nouvelle partie repart du même plateau.
give-up-no = La garder
give-up-yes = Nouvelle partie

## The board, for screen readers

orange = orange
blue = bleu clair
empty = vide
column = colonne { $column }
landed-on = Dernier coup : { $move }, qui finit en { $cell }.
landed-in-row = Dernier coup : { $move }, qui finit rangée { $row }.
can-slide = peut être poussé
slide-here = pousser ici
pieces-left = { $who ->
    [you] Toi, { $colour }
    [bot] { $name }, { $colour }
    [friend] Ami, { $colour }
   *[other] { $colour }
}, { $left ->
    [one] { $left } pion restant
   *[other] { $left } pions restants
}

## Play

name = { $who ->
    [you] Toi
    [friend] Ami
   *[other] { $name }
}
name-orange = Orange
name-blue = Bleu
turn = { $who ->
    [you] À toi de jouer
    [friend] Au tour de ton ami
   *[other] { $name } joue
}
played = { $who ->
    [you] Tu joues
    [friend] Ton ami joue
   *[other] { $name } joue
} { $target }
slid = Poussée de { $from } en { $to }
final-spin = Rotation finale { $number }/{ $total }
final-spin-detail = Plateau plein : la première ligne gagne
advice-place = Pose un pion, puis les anneaux tournent
advice-let-go = Lâche, et il arrive dans le cercle. Glisse ailleurs pour annuler
advice-slide-or-place = Pose un pion, ou touche d’abord un des siens pour le pousser
advice-slide-to = Choisis où le pousser
advice-place-after-slide = Pose maintenant ton pion
advice-column = Choisis une colonne
first-goal = Aligne quatre pions : en rangée, colonne ou diagonale. Pose un pion où tu veux.
first-goal-nudge = Aligne quatre pions. Avant de poser, tu peux toucher un pion adverse pour le pousser. L’autre aussi.
first-spin = Après chaque coup, les anneaux tournent d’un cran. Une ligne ne compte qu’ensuite.
first-hold = Reste appuyé sur une case pour voir où la rotation mènera les pions.
first-goal-classic = Aligne quatre pions : en rangée, colonne ou diagonale. Ton pion tombe en bas.
cell-taken = { $target } est occupée
column-full = La colonne { $target } est pleine
slide-own = Ton pion occupe { $target }. Tu ne peux pousser que les siens
slide-hemmed-in = { $target } est occupée, et ce pion ne peut pas bouger
slide-too-far = On pousse d’une case, jamais en diagonale
slide-second = Une seule poussée par coup. Pose ton pion, ou annule-la
given-up = Abandonnée ailleurs
given-up-detail = Une nouvelle partie l’a remplacée. Celle-ci ne compte pas.
replaced = Copie importée ailleurs
removed = Retirée ailleurs
removed-detail = Le prochain lien de ton ami la rétablirait.
finished-elsewhere = Partie terminée dans un autre onglet
cancel-slide = Annuler la poussée
play-again = Rejouer
next-game = Partie suivante
next-level = Essayer { $level }
wins = { $who ->
    [you] Tu as gagné
    [friend] Ton ami gagne
   *[other] { $name } gagne
}
draw = Partie nulle
cause-line = Quatre pions alignés
cause-spin = Une ligne après la rotation
cause-their-spin = La rotation après son coup a fait ta ligne
cause-your-spin = La rotation après ton coup a fait sa ligne
cause-a-spin = La rotation de l’autre a fait la ligne
cause-final-spin = Une ligne à la rotation finale { $number }
cause-both-lines = Une ligne chacun à la même rotation
cause-no-line = Aucune ligne en cinq rotations finales
cause-full = Le plateau est plein
rank-up = Tu montes : { $world }
rank-same = Tu restes : { $world }
rank-down = Tu descends : { $world }
rank-record = Nouveau monde : { $world }
first-win = 1re victoire contre { $level }
another-win = { $wins }e victoire contre { $level }
flawless = Pas une seule erreur
blameless = Tu n’as fait aucune erreur.

## Worlds

world-1 = Caillou
world-1-line = S’aventure rarement au centre.
world-2 = Comète
world-2-line = Voit parfois une victoire en un coup.
world-3 = Pluton
world-3-line = Voit en général la victoire en un coup.
world-4 = Lune
world-4-line = Rate rarement une victoire en un coup.
world-5 = Mars
world-5-line = Prévoit parfois deux coups.
world-6 = Vénus
world-6-line = Voit souvent venir une menace.
world-7 = Terre
world-7-line = Prévoit en général deux coups.
world-8 = Neptune
world-8-line = Bloque toujours une menace, si possible.
world-9 = Saturne
world-9-line = Prévoit en général trois coups.
world-10 = Jupiter
world-10-line = Vers la fin, ne lâche aucune victoire.
world-11 = Soleil
world-11-line = Laisse rarement filer une victoire.
world-12 = Trou noir
world-12-line = Ne se trompe jamais.

## Dealt boards, and Deep space

dealt = Ici, tu peux gagner
dealt-detail = Tu commences. En face : { $name }. Trouve comment gagner.
dealt-perfect = { $name } ne rate rien, et tu commences.
send-board = Envoyer le plateau
dealt-message = { $title } : tu peux gagner sur ce plateau, et tu commences. Vois-tu comment ?
challenge = Une épreuve
link-no-win = Ce lien ne s’ouvre pas : son plateau ne se gagne pas contre la meilleure défense.
deep-space = Espace lointain
deep-about = À chaque partie, un nouveau plateau, plus dur, tant que tu gagnes.
deep-board = plateau { $depth }
deep-won = { $boards ->
    [one] { $boards } plateau gagné
   *[other] { $boards } plateaux gagnés
}
deep-over = { $boards ->
    [0] Fin du voyage
    [one] Fin du voyage : { $boards } plateau
   *[other] Fin du voyage : { $boards } plateaux
}
deep-best = { $best ->
    [0] Ici, tu peux toujours gagner.
   *[other] Ton record : { $best }.
}
deep-next = Suivant
deep-again = Repartir
hint-warning-deep = Ton voyage s’arrête. Ce plateau devient un exercice, et tu peux annuler tes coups.

## Trouble with the save

not-saved = La partie n’est pas enregistrée
progress-not-saved = Tes progrès ne sont pas enregistrés
trouble-in-use = Une autre fenêtre utilise ta sauvegarde. Tu peux jouer, mais rien ne sera enregistré.
trouble-newer = Ta sauvegarde, d’une version plus récente, reste intacte. Tu peux jouer, mais sans enregistrer.
trouble-damaged = Ta sauvegarde est abîmée et reste en l’état. Tu peux jouer, mais sans enregistrer.
trouble-set-aside = Ta sauvegarde était abîmée : une nouvelle commence. L’ancienne est gardée sous le nom { $name }.
trouble-unreachable = Le jeu n’a pas accès au stockage. Tu peux jouer, mais rien ne sera enregistré.
trouble-cannot-write = Échec : le stockage est plein ou en lecture seule. Tu peux jouer, mais rien n’est enregistré pour l’instant.

## Rules

topic-spin = Pose, puis ça tourne
topic-spin-text = Pose un pion sur une case vide. Les deux anneaux tournent alors d’un cran dans le sens antihoraire, avec tous les pions, même le nouveau.
topic-lines = Quatre pions alignés
topic-lines-text = Une rangée, colonne ou diagonale gagne, mais seulement après la rotation, peu importe qui a joué. Une ligne chacun en même temps : partie nulle.
topic-ahead = Anticiper
topic-ahead-text = Les boutons sous le plateau montrent où seront les pions après une, deux ou trois rotations. Ce n’est pas un coup. Touche alors une case : le plateau revient et marque où jouer maintenant.
topic-final = Plateau plein
topic-final-text = Si le dernier coup ne décide rien, le plateau tourne encore jusqu’à cinq fois. La première ligne gagne. Sans ligne, la partie est nulle.
topic-slide = La poussée
topic-slide-text = En Poussée, avant de poser, tu peux pousser un pion adverse sur une case vide voisine, sauf en diagonale. Fais-le glisser, ou touche-le puis touche la case. Pose ensuite ton pion.
topic-board-game = Tu as le jeu de société ?
topic-board-game-text = Le jeu avec des billes et un bouton au milieu a les règles de Poussée. Pour copier ton plateau, ouvre Étude, choisis Poussée et touche « Éditer ».
topic-worlds = Les mondes
topic-worlds-text = « Jouer » te donne un des 12 mondes, selon ta force. Une victoire te fait monter d’un monde, ou de deux avant ta première défaite. Une défaite te fait descendre d’un. Contre chacun, tu commences d’abord, puis c’est à tour de rôle. Les trois derniers te donnent un plateau gagnant, et tu commences toujours.
topic-levels = De Facile à Parfait
topic-levels-text = Facile ne voit que la victoire sous son nez. Moyen prévoit deux de ses coups. Fort en prévoit trois, et ne se trompe plus dès 8 pions posés. Parfait ne laisse jamais filer une victoire ou une nulle. S’il ne peut pas gagner, il tend des pièges.
topic-drop = Lâche un pion
topic-drop-text = Choisis une colonne : ton pion tombe sur sa plus basse case libre. Rien ne tourne.
topic-classic-lines = Quatre pions alignés
topic-classic-lines-text = Quatre pions en rangée, colonne ou diagonale gagnent. Un plateau plein sans ligne donne une partie nulle.
topic-classic-levels = De Facile à Parfait
topic-classic-levels-text = Facile gagne et bloque quand il peut. Moyen prévoit deux de ses coups. Fort en prévoit six, et ne se trompe plus dès 16 pions posés. Parfait ne laisse jamais filer une victoire ou une nulle. S’il ne peut pas gagner, il tend des pièges.
topic-matches = Parties et résultats
topic-matches-text = Ta couleur est tirée au sort. De Facile à Parfait, le premier joueur aussi. Chaque coup est enregistré, et ne s’annule qu’en exercice. Tes victoires, nulles et défaites restent sur cet appareil seulement.
topic-keys = Clavier
topic-keys-text = Tape une case, comme b2, ou un numéro de colonne pour y jouer. Les flèches et Tab déplacent la sélection, Entrée ou Espace valide, Échap revient. + et - servent à anticiper.

## Hints and practice

thinking = Réflexion…
working-it-out = Calcul de la position. Cela peut prendre un moment.
hint = Indice
hint-question = Tu veux un indice ?
hint-warning = La partie devient un exercice : elle ne compte pas, et tu peux annuler tes coups.
hint-warning-daily = Le défi sera noté « avec indice ». Il compte toujours pour ta série.
hint-warning-late = Le défi sera noté « avec indice ».
cancel = Annuler
show-hint = Voir l’indice
show-move = Voir le coup
hint-move = Joue { $move }
move-with-slide = { $from }–{ $to }, puis { $target }
hint-slide = Pousse { $from } en { $to }, joue { $move }
hint-wins-on-final-spin = Ça remplit le plateau, et gagne à la rotation finale { $spin }.
hint-brings = Ça { $verdict }.
hint-holds-out = Il mène, et ce coup résiste le plus longtemps.
hint-too-late = Trop tard pour arrêter { $figure ->
    [centre-pair] sa paire au centre
    [border-chain] sa chaîne au bord
    [threats] sa double menace
    [final-spins] sa ligne des rotations finales
   *[other] sa ligne
}.
practice = Exercice
take-back = Annuler le coup
show-me = Voir comment
demo-start = À partir d’ici
demo-detail = Regarde. Le plateau revient ensuite.
demo-recalled = C’est le coup joué dans la partie. Vois la suite.
demo-stop = Arrêter
move-brings = Ce coup { $verdict }.
ahead = Anticiper
ahead-now = Ici
ahead-stop = { $spins ->
    [0] Le plateau tel qu’il est
    [1] Anticiper une rotation
   *[other] Anticiper { $spins } rotations
}
ahead-status = { $spins ->
    [1] Dans une rotation
    [2] Dans deux rotations
   *[other] Dans trois rotations
}
ahead-detail = Ce n’est pas un coup. Touche une case pour voir d’où elle vient.
ahead-gap = Il lui manque un pion : bloque-le. Touche le trou pour voir d’où il vient.
ahead-line = Casse cette ligne d’une poussée. Touche un pion pour voir d’où il vient.
ahead-marked = marquée
ahead-pin = { $spins ->
    [1] La marque est en { $from }. La prochaine rotation la mène en { $to }.
   *[other] La marque est en { $from }. Dans { $spins } rotations, en { $to }.
}
ahead-pin-play = { $spins ->
    [1] Joue sur la marque, { $from }. La rotation la mène en { $to }.
   *[other] Joue sur la marque, { $from }. Dans { $spins } rotations, en { $to }.
}
ahead-pin-piece = { $spins ->
    [1] Ce pion est en { $from }. La prochaine rotation le mène en { $to }.
   *[other] Ce pion est en { $from }. Dans { $spins } rotations, il est en { $to }.
}
ahead-intro = Tu pouvais le voir venir. La prochaine fois, essaie « Anticiper ».
ahead-show = Voir ça
your-side = Tu joues
choose-opponent = Rival
play-against = Jouer contre { $name }

## The idea of a move, said to the player who is to move. None of these may name a cell.

idea-line = Complète ta ligne
idea-line-detail = { $rules ->
    [classic] Un pion de plus, et tu en alignes quatre.
   *[other] La rotation aligne ces pions. D’où viendra le quatrième ?
}
idea-slide-makes = Fais de la place
idea-slide-makes-detail = Un de ses pions est sur une case dont ta ligne a besoin.
idea-their-spin = Gagne pendant son tour
idea-their-spin-detail = Son coup fait aussi tourner le plateau. Prépare une ligne à deux rotations.
idea-threats = Crée une double menace
idea-threats-detail = Trouve le coup qui te donne plus de lignes qu’il ne peut en bloquer.
idea-centre-pair = Joue ta paire au centre
idea-centre-pair-detail = Une paire au centre est toujours une demi-ligne. Un coup, et rien ne l’arrête.
idea-border-chain = Fais une chaîne au bord
idea-border-chain-detail = Une chaîne au bord n’a qu’à attendre sa rotation.
idea-final-spins = Pense aux rotations finales
idea-final-spins-detail = Un plateau plein tourne encore. Ta ligne doit venir en premier.
idea-slide-fails = Plus fort que la poussée
idea-slide-fails-detail = Prépare ta ligne pour que toute poussée t’aide.
idea-step = Obtiens un marchepied
idea-step-detail = Fais une ligne dont la dernière case s’ouvre s’il joue dessous.
idea-stop = Gare { $figure ->
    [centre-pair] à sa paire au centre
    [border-chain] à sa chaîne au bord
    [threats] à sa double menace
    [final-spins] aux rotations finales
   *[other] à sa ligne
}
idea-block-detail = { $rules ->
    [classic] Il ne lui manque qu’un pion pour en aligner quatre. Bloque-le.
   *[other] Dans deux rotations, ces trois pions sont alignés. D’où viendra le quatrième ?
}
idea-break-detail = Ces pions vont s’aligner. Une poussée peut casser la ligne.
idea-no-step-detail = Un pion sous la case qu’il vise lui sert de marchepied.
idea-stop-detail = Ces pions peuvent le faire gagner. Barre-leur vite la route.
idea-centre-first = D’abord le centre
idea-centre-first-detail = Ici, tout coup au bord est moins bon.
habit-slide = Utilise la poussée
habit-slide-detail = Le pion entouré de rouge lui est utile là où il est.
habit-pair = Fais une paire au centre
habit-pair-detail = Deux pions au centre font toujours une demi-ligne.
habit-chain = Fais une chaîne au bord
habit-chain-detail = Au bord, les voisins tournent ensemble.
habit-cut = Coupe sa chaîne au bord
habit-cut-detail = Ton pion à côté l’empêche de grandir par là.
habit-three = Allonge ta ligne
habit-three-detail = Il y a la place pour un troisième pion, puis un quatrième.
habit-spoil = Gêne sa ligne
habit-spoil-detail = Cette ligne a la place de grandir. Prends-la-lui.
habit-centre = D’abord le centre
habit-centre-detail = C’est au centre que passent le plus de lignes.
habit-quiet = Joue un coup d’attente
habit-quiet-detail = { $rules ->
    [classic] Évite la colonne du milieu, et n’attaque pas encore.
   *[other] Cherche au bord une case sans voisins.
}

## What a move does. Each follows "It", or "it" in review-best.

it-does = Ce coup { $deed }.
deed-makes = { $when ->
    [later] prépare
   *[now] crée
} { $shape ->
    [slide-makes] de la place pour une ligne
    [their-spin] une ligne pour la rotation suivante
    [threats] une double menace
    [centre-pair] une paire forte au centre
    [border-chain] une chaîne forte au bord
    [final-spins] une ligne pour les rotations finales
    [slide-fails] une ligne qui résiste aux poussées
    [step] une ligne qui attend un marchepied
   *[line] une ligne de quatre
}
deed-stops = arrête { $figure ->
    [centre-pair] sa paire au centre
    [border-chain] sa chaîne au bord
    [threats] sa double menace
    [final-spins] sa ligne des rotations finales
   *[other] sa ligne
}
deed-stops-yours = arrête { $figure ->
    [centre-pair] ta paire au centre
    [border-chain] ta chaîne au bord
    [threats] ta double menace
    [final-spins] ta ligne des rotations finales
   *[other] ta ligne
}
deed-habit = { $habit ->
    [slide] écarte un pion
    [pair] fait une paire au centre
    [chain] fait une chaîne au bord
    [cut] coupe une chaîne au bord
    [three] aligne trois pions
    [spoil] gêne une ligne
    [centre] prend le centre
   *[quiet] attend, sans attaquer
}

## The moment to learn from

learn-from-it = Voir pourquoi
find-the-win = Trouver le coup
missed-quicker-win = Il y avait plus rapide.
missed-a-win = Tu pouvais gagner.
moment-title = Retour au coup { $number }
moment-win-detail = { $moves ->
    [one] Ici, tu pouvais gagner en un coup. Lequel ?
   *[other] Ici, tu pouvais gagner en { $moves } coups. Quel est le premier ?
}
moment-defend = Trouve la défense
moment-defend-detail = Ici, ton coup l’a laissé gagner. Trouve mieux.
moment-win-slipped = Ici, la victoire a filé
moment-draw-slipped = Ici, la nulle a filé
moment-longer = Tu pouvais mieux résister
moment-hard-to-see = C’était dur à voir.
moment-lost = Il n’y avait rien à faire
moment-lost-detail = Tu n’as jamais eu de meilleur coup.
full-review = Tout revoir

## Review

review = Analyse
review-move = Analyse · coup { $number }
review-trying = Essai · coup { $number }
review-end = Analyse
previous-move = Coup précédent
next-move = Coup suivant
turning-point = Le tournant
go-to-mistake = Une erreur
go-to-the-mistake = Voir l’erreur
see-the-threat = Voir la menace
back-to-game = Retour au jeu
play-bot = Continuer
columns-searched = Colonnes calculées : { $done } sur { $total }. Un plateau rare peut prendre du temps.
strip = Qui gagnait après chaque coup. { $count ->
    [0] Aucune erreur connue.
    [one] Le coup { $moves } est une erreur.
   *[other] Les coups { $moves } sont des erreurs.
}
strip-plain = Facile à voir : { $moves }.
strip-place = Après le coup { $number } sur { $total }. Appuie pour avancer.
ahead-in-game = { $who ->
    [you] Tu mènes
    [friend] Ton ami mène
   *[other] { $name } mène
}
turned-on = La partie a basculé au coup { $number }, joué par { $who ->
    [you] toi
    [friend] ton ami
   *[other] { $name }
}.
never-turned = Aucun coup n’a changé le résultat.
always-ahead = { $who ->
    [you] Tu as
    [friend] Ton ami a
   *[other] { $name } a
} toujours mené.
held-out = { $who ->
    [you] Tu as
    [friend] Ton ami a
   *[other] { $name } a
} résisté autant que possible.
could-hold-out = { $who ->
    [you] Tu pouvais
    [friend] Ton ami pouvait
   *[other] { $name } pouvait
} mieux résister au coup { $number }.
had-a-defence = { $who ->
    [you] Tu pouvais
    [friend] Ton ami pouvait
   *[other] { $name } pouvait
} résister
wins-in = { $who ->
    [you] Tu peux
    [friend] Ton ami peut
   *[other] { $name } peut
} gagner { $moves ->
    [one] en { $moves } coup.
   *[other] en { $moves } coups.
}
from-the-start = Aller au début
had-a-win = { $who ->
    [you] Tu pouvais
    [friend] Ton ami pouvait
   *[other] { $name } pouvait
} gagner
had-a-draw = { $who ->
    [you] Tu as
    [friend] Ton ami a
   *[other] { $name } a
} raté la nulle
had-a-block = { $who ->
    [you] Tu pouvais
    [friend] Ton ami pouvait
   *[other] { $name } pouvait
} bloquer
missed-quicker = { $who ->
    [you] Tu avais
    [friend] Ton ami avait
   *[other] { $name } avait
} plus rapide
level = Personne ne peut forcer la victoire.
review-best = Le mieux est { $move } : ça { $deed }.
review-longest = À tenter : { $move }. Ça { $deed }.
review-best-slide = Le mieux commence par la poussée verte : ça { $deed }.
review-no-slide = Le mieux est sans poussée : ça { $deed }.
after-win = Le coup { $move } gagne aussi, en { $moves ->
    [one] { $moves } coup.
   *[other] { $moves } coups.
}
after-draw = Après { $move }, personne ne peut forcer la victoire.
after-loss = Après { $move }, { $who ->
    [you] tu peux
    [friend] ton ami peut
   *[other] { $name } peut
} gagner { $moves ->
    [0] aussitôt.
    [one] au prochain coup.
   *[other] en { $moves } coups.
}
verdict-win = { $moves ->
    [one] gagne en { $moves } coup
   *[other] gagne en { $moves } coups
}
verdict-win-now = gagne aussitôt
verdict-loss-now = perd aussitôt
verdict-draw = mène à une nulle
verdict-loss = { $moves ->
    [one] le fait gagner après
   *[other] perd en { $moves } coups
}
label-win = Gagne
label-draw = Nulle
label-loss = Perd

## Study, and setting up a board

study = Étude
study-how = Essaie tout : tu joues les deux camps.
study-afresh = Repartir de zéro
clear-study-question = Effacer ton étude ?
clear-study-detail = Son plateau et ses coups disparaissent pour de bon.
clear-study-no = La garder
clear-study-yes = Effacer
set-up = Éditer
place-orange = Orange
place-blue = Bleu
place-nothing = Retirer
clear-board = Vider
set-up-empty = Pose des pions librement
set-up-how = Choisis une couleur et touche le plateau. Copie un vrai plateau après sa rotation.
set-up-who-moves = À qui de jouer ?
set-up-fewer = Qui a le moins de pions joue.
set-up-uneven = Pas encore possible
set-up-counts = Orange en a { $orange } et Bleu { $blue }. Ils alternent, donc aucun n’en a deux de plus.
set-up-impossible = Impossible
set-up-decided = Déjà décidée
set-up-line = { $who ->
    [orange] Orange
   *[blue] Bleu
} aligne quatre pions. Retires-en un.
set-up-both-lines = Chaque camp a une ligne : partie nulle. Casse les deux lignes.
set-up-full = Le plateau est plein : plus de coup à jouer.
board-rows = Il faut { $rows } rangées séparées par « : ».
board-row = La rangée { $row } (du haut) doit avoir { $cells } cases.
board-character = Une rangée n’admet que x, o et nombres de cases vides.
board-counts = Il y a { $first } x et { $second } o : il faut autant de x que de o, ou un de plus.
board-floating = Un pion de la colonne { $column } n’a rien sous lui.
board-played-on = Un pion a été joué après la ligne gagnante.

## Games and links

games = Parties
progress-too-few = Joue pour voir tes progrès
progress-needs = Ils s’affichent après { $needed } parties. Tu en as { $games }.
progress-blocks-more = Tu vois plus de menaces
progress-wins-more = Tu saisis plus de victoires
progress-steady = Pas de changement net
progress-worse = Tu rates plus, ces temps-ci
progress-compared = Tes { $games } dernières parties et les { $games } d’avant
progress-rank = Monde habituel
progress-threats = Menaces bloquées
progress-wins = Victoires rapides vues
progress-share = { $used } sur { $of }
progress-was = avant { $value }
progress-best = record { $world }
practise = { $count ->
    [0] S’exercer sur un défi
   *[other] En revoir { $count } de tes parties
}
today = aujourd’hui
yesterday = hier
months = janv févr mars avr mai juin juil août sept oct nov déc
date = { $day } { $month }
date-with-year = { $day } { $month } { $year }
won = { $who ->
    [you] Gagnée
    [bot] Perdue
    [friend] Perdue
    [orange] Orange a gagné
   *[blue] Bleu a gagné
}
no-games = Pas encore de partie finie
no-games-text = Tes 50 dernières parties seront ici, à revoir coup par coup. Tu peux aussi en ouvrir une qu’on t’a envoyée.
copy-link = Copier le lien de cette partie
link-copied = Lien copié
link-not-copied = Lien non copié
paste-link = Coller un lien
link-bad-move = Ce lien ne s’ouvre pas. Coup { $number } ({ $move }) : { $cause }.
link-none = Ce n’est pas un lien de partie. Copies-en un comme orbit/b2-c3-a1 et colle-le.
link-mixed = Ce lien ne s’ouvre pas : il mêle chiffres collés et chiffres séparés.
link-score = Ce lien ne s’ouvre pas : un score suit les coups.
link-spreadsheet = Ce lien ne s’ouvre pas : un tableur a changé ses coups en nombre ou en date.
link-bad-board = Le plateau du lien est invalide. { $cause }
link-too-long = Ce lien ne s’ouvre pas : il dépasse 4096 octets.
illegal-over = la partie est déjà finie
illegal-cell = pas une case de a1 à d4
illegal-column = pas une colonne de 1 à 7
illegal-classic-cell = pas une case de a1 à g6
illegal-row = le pion tombe en { $target }
illegal-full = la colonne est pleine
illegal-no-slides = on ne pousse qu’en Poussée
illegal-nothing-to-slide = pas de pion adverse en { $target }
illegal-too-far = on pousse d’une case, jamais en diagonale

## Two players at one table

score = Orange { $orange } – { $blue } Bleu
score-note = { $draws ->
    [0] après la partie { $games }
    [one] et { $draws } nulle
   *[other] et { $draws } nulles
}
games-won = parties gagnées : { $wins }
new-match = Nouveau match
new-match-question = Nouveau match ?
new-match-detail = Le score revient à 0 – 0, et on tire au sort qui commence.
new-match-gives-up = La partie en cours sera abandonnée.
new-match-no = Garder le score
new-match-yes = Nouveau match
face-to-face = Face à face
draws-word = { $draws ->
    [one] nulle
   *[other] nulles
}
seat-score = { $draws ->
    [0] Gagné : { $wins }
    [one] Gagné : { $wins } · 1 nulle
   *[other] Gagné : { $wins } · { $draws } nulles
}
even-game = Aider
even-game-title = Chances égales
who-gets-help = Qui est aidé
helped-nobody = Personne
head-start-label = { $rules ->
    [classic] Avance : premiers coups qui gagnent vite
   *[other] Avance : des pions au centre
}
head-start-of = Une avance de { $size }
has-head-start = { $name } a de l’avance et peut gagner.
next-head-start = { $size ->
    [0] Ensuite : pas d’avance.
   *[other] Ensuite : une avance de { $size }.
}
setting-warn = Prévenir si un coup perd
setting-adjust = Ajuster l’avance après chaque partie
warning-headline = Attention !
warning-detail = { $name } peut gagner avec les pions entourés.
play-anyway = Jouer quand même
look-again = Mieux regarder

## A distant friend

invite = Inviter un ami
invite-note = un lien par coup
first-goal-and-spin = Aligne quatre pions. Après chaque coup, les anneaux tournent d’un cran. Une ligne ne compte qu’ensuite.
send-move = Envoyer le coup
send-again = Renvoyer
send-rematch = Envoyer la revanche
paste-reply = Coller sa réponse
rematch = Revanche
change-move = Changer le coup
change-move-detail = Avant de l’envoyer, tu peux changer ton coup.
mark-sent = Déjà envoyé
earlier-moves = Coups passés
friends = Amis
no-friends-text = Invite un ami depuis l’accueil, et tu le retrouveras ici.
send-now-headline = Envoie ton coup
send-now-detail = Ton ami ouvre le lien, joue et t’en renvoie un.
send-rematch-headline = Ton ami commence
send-rematch-detail = Envoie-lui le lien de revanche.
awaiting-friend-headline = Au tour de ton ami
awaiting-friend-detail = Quand son lien arrive, ouvre-le ou colle-le ici.
awaiting-paste-detail = Quand son lien arrive, copie-le et colle-le ici.
awaiting-share-detail = Quand son lien arrive, partage-le avec cette appli ou colle-le ici.
move-copied = Copié. Colle-le dans un message à ton ami.
move-not-copied = Copie impossible. Envoie-lui ceci :
not-shared = Rien n’a été envoyé. Tu peux aussi le copier.
copy-text = Copier
friend-message = { $title } : { $stage ->
    [first] joue avec moi ! J’ai déjà commencé.
    [rematch] la revanche !
    [last] regarde comment finit notre partie.
   *[next] à toi de jouer.
}
friend-paste-it = Copie ceci et, dans le jeu, choisis « Coller un lien » sous « Parties » :
send-last-move = Envoie ce coup.
friend-unsent = à envoyer
moves-played = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
look-back = Coup { $number } sur { $total }
link-older = Ce lien est ancien. Voici où en est la partie.
link-counted = Cette partie est finie, et déjà comptée.
link-own = C’est ton propre lien. À ton ami de l’ouvrir.
link-repeated = Tu as déjà ouvert ce lien. Rien n’a changé.
link-rematch = C’est la revanche, et tu commences.
link-others = { $games ->
    [one] Ce message avait un lien vers une autre partie. Elle t’attend à l’accueil.
   *[other] Ce message avait des liens vers { $games } autres parties. Elles t’attendent à l’accueil.
}
link-contradicting = Ce lien a d’autres coups que ta partie, qui reste inchangée.
link-is-backup = On dirait une copie. Importe-la dans Réglages, sous Copies de secours.
link-broken = Ce lien est coupé ou modifié. Copie-le en entier, ou demande à ton ami de le renvoyer.
too-many-friends = Tu as { $limit } parties entre amis, le maximum. Termines-en ou retires-en une, puis réessaie.
remove-game = Retirer la partie
remove-question = Retirer cette partie ?
remove-detail = Ton ami n’est pas prévenu. Son prochain lien la rétablirait.
remove-no = La garder
remove-yes = Retirer

## Puzzles

puzzles = Défis
daily = Défis du jour
daily-today = Aujourd’hui
daily-easy = Facile
daily-medium = Moyen
daily-hard = Dur
daily-count = Défis résolus : { $solved } sur 3
daily-solved-at = résolu à l’essai { $try }
daily-tries-left = { $tries ->
    [0] Plus aucun essai.
    [one] Encore { $tries } essai.
   *[other] Encore { $tries } essais.
}
daily-spent = Plus d’essais
daily-spent-detail = La réponse a été montrée : ça ne compte pas.
daily-in-a-row = { $count ->
    [one] jour de suite
   *[other] jours de suite
}
daily-best = ton record
daily-total = résolus
previous-month = Mois précédent
next-month = Mois suivant
month = { $month } { $year }
month-names = Janvier Février Mars Avril Mai Juin Juillet Août Septembre Octobre Novembre Décembre
weekdays = L M M J V S D
daily-of = Défis du { $date }
daily-open = à résoudre
daily-solved = résolu
daily-helped = résolu avec indice
daily-late = résolu plus tard
daily-missed = non résolu
daily-late-detail = Rattraper ne répare pas la série.
daily-again = Tu l’as déjà résolu. Partage ton résultat, ou rejoue-le.
daily-other-day = Ce jour n’est pas encore là. Voici aujourd’hui.
daily-week = Jours résolus sur les 7 derniers : { $solved }
share = Partager
result-copied = Copié, prêt à coller. Aucun coup n’est dévoilé.
copied = Copié
result-not-copied = Copie impossible.
streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
series-note = défi { $number } · gagne en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
puzzles-about = Un seul coup gagne
puzzles-about-text = Trouve-le, puis bats la meilleure défense. « Gagne en 2 coups » ne compte que tes coups. Parfois, la rotation après le dernier coup adverse fait ta ligne. Un défi sur trois, c’est toi qui défends.
puzzle-number = Défi { $number }
puzzle-task = Gagne en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
puzzle-task-detail = Un seul premier coup gagne.
puzzle-go-on = Bien, continue
puzzle-go-on-detail = Tu gagnes toujours. Conclus.
puzzle-slipped = Ce coup laisse filer la victoire : il { $verdict }.
puzzle-still-wins = Ça gagne aussi
puzzle-won-slowly = Gagné, en { $moves } coups
puzzle-quicker = Il y a plus rapide, en { $moves ->
    [one] { $moves } coup.
   *[other] { $moves } coups.
}
find-quicker = Refaire
solved = Résolu
next-puzzle = Défi suivant
next-puzzle-note = Le suivant se gagne en { $moves } coups.
missed-wins = Dans tes parties
missed-wins-note = { $count } à trouver
missed-wins-later = Quand tes défis seront plus longs
missed-win = Une victoire ratée
missed-detail = Tiré d’une de tes parties.
missed-next = Le suivant vient d’une de tes parties.
missed-found = Cette fois, tu l’as vu.
missed-comes-back = Il reviendra jusqu’à un sans-faute.
missed-block = Un blocage raté
missed-block-task = Tiré de ta partie. La plupart des coups le laissent gagner { $moves ->
    [one] au prochain coup.
   *[other] en { $moves } coups.
}
block-number = Blocage { $number }
block-headline = Empêche sa victoire
block-task = Un seul coup est sûr. Sinon, il gagne { $moves ->
    [one] au prochain coup.
   *[other] en { $moves } coups au plus.
}
block-too-late = Il peut encore gagner plus tard, mais c’était le coup à trouver.
block-note = empêche sa victoire
block-next = Au prochain, tu défends.
try-again = Retenter
done = Terminé

## Lessons

lessons = Leçons
learn = Apprendre
first-lesson = Première leçon
next-lesson-offer = Leçon suivante
learn-note-all = { $left } leçons courtes
learn-note = { $left ->
    [one] Encore { $left } leçon
   *[other] Encore { $left } leçons
}
lesson-number = Leçon { $number } sur { $total }
lesson-done = faite
lesson-right = C’est ça
lesson-wrong = Pas tout à fait
next-lesson = Suivante
skip-lesson = Passer la leçon
good-to-know = Bon à savoir
board-game = Tu as le jeu de société ?
board-game-note = C’est Poussée. Copie ton plateau ici.
go-play = Choisir une partie
lesson-landing = Où finit un pion
lesson-landing-task = À chaque coup, les anneaux tournent d’un cran selon les flèches. Pose un pion pour qu’il finisse sur l’étoile.
lesson-landing-tip = La rotation emporte ton pion. Quelle case a une flèche qui pointe vers l’étoile ?
lesson-landing-why = Ton pion ne reste jamais où tu le poses. Vise toujours un cran avant.
lesson-together = Tes pions bougent aussi
lesson-together-task = Tu as l’orange. Quatre pions alignés gagnent, mais après la rotation. Vois où vont tes trois pions, et ajoute le dernier.
lesson-together-tip = Tes pions vont vers la rangée du bas. Comble le trou entre eux.
lesson-together-why = Tous les quatre sont arrivés en bas ensemble. Regarde où seront les pions, pas où ils sont.
lesson-their-turn = Gagne pendant son tour
lesson-their-turn-task = Le coup adverse fait aussi tourner le plateau. Rien ne gagne ici : prépare une ligne pour dans deux rotations.
lesson-their-turn-tip = Dans deux rotations, tu as trois pions sur la 3e rangée depuis le bas. Le dernier doit partir du centre.
lesson-their-turn-why = Quel que soit son coup, sa rotation complétait ta ligne. Peu importe qui a joué.
lesson-two-lines = Deux lignes : nulle
lesson-two-lines-task = Bleu aura une ligne à cette rotation, tu n’y peux rien. Sauve la partie en formant la tienne en même temps.
lesson-two-lines-tip = Tes trois pions du haut vont vers la rangée supérieure. Comble le trou entre eux.
lesson-two-lines-why = Une ligne chacun à la même rotation : aucun ne gagne.
lesson-centre = Paires au centre
lesson-centre-task = Deux voisins au centre partagent toujours une rangée ou une colonne du milieu. Gagne maintenant avec ta paire.
lesson-centre-tip = Après la rotation, ta paire est dans la deuxième colonne, ton pion du coin dessous. Quel pion arrive en haut ?
lesson-centre-why = Une paire au centre est toujours une demi-ligne : rangée ou colonne pour des voisins, diagonale pour des opposés.
lesson-border = Chaînes au bord
lesson-border-task = Quatre pions au bord n’ont pas à être déjà alignés. Relie les tiens en une chaîne, même autour d’un coin.
lesson-border-tip = Un coin vide sépare tes trois pions du bord. Remplis-le.
lesson-border-why = Une chaîne de quatre remplit un côté une rotation sur trois : il suffit d’attendre.
lesson-block = Bloque à l’avance
lesson-block-task = Bleu gagne au prochain coup, dans deux rotations. Trouve où est à présent le trou de sa ligne, et prends-le.
lesson-block-tip = Avance de tête les pions bleus de deux crans. Puis recule de deux crans la case qui manque.
lesson-block-why = Ton pion est arrivé dans le trou. Ici, une menace se bloque un tour à l’avance.
lesson-final = Les rotations finales
lesson-final-task = Un plateau plein tourne jusqu’à cinq fois de plus : la première ligne gagne. Laquelle des deux cases gagne ?
lesson-final-tip = Le coin donne la première ligne à Bleu. Essaie l’autre case.
lesson-final-why = Ta ligne est venue d’abord, à la deuxième rotation finale. Sans ligne après cinq, partie nulle.
lesson-make-room = Fais de la place
lesson-make-room-task = En Poussée, tu peux d’abord pousser un pion bleu : touche-le, puis une case vide voisine. Libère la bonne case, et gagne.
lesson-make-room-tip = Ta chaîne va vers le côté droit, et Bleu occupe sa quatrième case. Pousse ce pion vers le haut et prends sa place.
lesson-make-room-why = Ton pion peut aller sur la case tout juste libérée. Ici, un simple blocage ne suffit donc pas.
lesson-break = Casse sa ligne
lesson-break-task = La chaîne bleue remplit la rangée du haut dès cette rotation. Aucun pion ne l’arrête, mais une poussée, si.
lesson-break-tip = Touche un pion bleu et pousse-le hors de la chaîne. Puis pose le tien.
lesson-break-why = Une poussée défend aussi. Avant chaque coup, regarde ce que la rotation lui donnerait.
lesson-step = Gare à la case du dessus
lesson-step-task = En Classique, les pions tombent. Bleu en a trois sur la deuxième rangée, sans accès à une quatrième case. Fais que ça dure.
lesson-step-tip = Un pion sous la case que vise Bleu lui sert de marchepied. Évite ces deux colonnes.
lesson-step-why = Chaque pion ouvre la case au-dessus. Avant d’en lâcher un, regarde qui veut cette case.
lesson-centre-first = D’abord le centre
lesson-centre-first-task = Au début, le choix de la case compte beaucoup. La plupart ici perdent plus tard. Trouves-en une sûre.
lesson-centre-first-tip = Ici, tout coup au bord perd. Joue sur une des quatre cases du centre.
lesson-centre-first-why = Un pion au centre est toujours sur trois lignes, un pion au bord souvent sur deux. Prends tôt le centre.

## Settings

settings = Réglages
settings-look = Apparence
settings-play = Jeu
settings-progress = Tes progrès
setting-contrast = Contraste fort
setting-language = Langue
setting-sound = Son
setting-motion = Animation
setting-preview = Anticiper
setting-theme = Thème
setting-text = Texte
choice-auto = Auto
choice-normal = Normal
choice-fast = Rapide
choice-reduced = Réduit
choice-dark = Sombre
choice-light = Clair
choice-large = Grand
choice-largest = Géant
reset-stats = Effacer les résultats
reset-question = Effacer les résultats ?
reset-detail = Tes résultats contre Facile, Moyen, Fort et Parfait repartent de zéro, pour de bon. Tout le reste demeure.
reset-no = Les garder
reset-yes = Effacer

## Backups

backups = Copies de secours
backups-about = Mets tes progrès à l’abri
backups-text = « Exporter » enregistre tous tes progrès dans un fichier. Importe-les ici ou sur un autre appareil, par le fichier ou son texte collé.
back-up = Exporter
restore = Importer
paste-backup = Coller une copie
copy-backup = Copier en texte
keep-safe = Ce navigateur peut effacer tes progrès
keep-safe-note = Touche ici pour les exporter.
keep-safe-safari = Sur l’écran d’accueil, ils sont à l’abri. Exporte-les dans Réglages, mets le jeu sur cet écran, puis importe-les.
undo-restore = Annuler l’import
previous-save = Sauvegarde précédente
earlier-save = Reculer de { $number } sauvegardes
backup-saved = Copie créée
backup-saved-detail = Garde une copie du fichier ailleurs que sur cet appareil.
backup-downloaded = Téléchargement lancé
backup-downloaded-detail = Si le fichier n’est pas dans tes téléchargements, copie le texte.
backup-copied = Copie prête à coller
backup-copied-detail = Colle-la dans un fichier. Un chat ou une note peut couper un long texte.
backup-not-copied = La copie a échoué.
file-not-chosen = Aucun fichier n’a été choisi.
file-not-written = Le fichier n’a pas pu être écrit, il n’y a donc pas de sauvegarde.
file-not-read = Le fichier n’a pas pu être lu.
file-interrupted = Le jeu a été fermé pendant le choix du fichier. Réessaie.
not-restored = { $cause } Rien n’a changé.
backup-none = Ce n’est pas une copie de secours. Il faut tout le texte ou le fichier d’« Exporter ».
backup-too-large = Ce n’est pas une copie de secours : la limite est de 1 Mio.
backup-cut-off = Copie incomplète. Une messagerie a pu la couper ou la scinder.
backup-newer = Cette copie vient d’une version plus récente. Mets le jeu à jour.
backup-unknown-field = Cette copie vient d’une version plus récente ou a été modifiée : « { $name } » est inconnu. Mets le jeu à jour.
backup-too-many-games = Cette copie contient plus de { $number } parties en cours.
backup-duplicate = Cette copie est abîmée : la partie { $number } y est deux fois.
backup-bad-line = Cette copie est abîmée : sa ligne { $number } est illisible.
backup-bad-game = Cette copie est abîmée : la partie { $number } ne peut pas être rejouée.
backup-bad-value = Cette copie est abîmée : « { $name } » a une valeur impossible.
restore-in-use = Une autre fenêtre utilise ta sauvegarde. Ferme-la et relance le jeu.
restore-over-newer = Ta sauvegarde, d’une version plus récente, reste intacte.
restore-cannot-write = Le stockage est plein, en lecture seule ou bloqué.
restore-choose-again = Reviens et choisis à nouveau la copie.
restore-question = Importer cette copie ?
restore-detail = Elle remplace tout, réglages compris. Tu peux revenir à tes progrès pendant une semaine.
restore-no = Annuler
restore-yes = Importer
restored = Copie importée
restored-detail = La sauvegarde remplacée est conservée une semaine.
undo-question = Revenir à cette sauvegarde ?
undo-detail = L’actuelle est conservée à son tour une semaine.
undo-no = Non
undo-yes = Oui, revenir
undone = Sauvegarde rétablie
undone-detail = Ta sauvegarde est comme elle était alors.
holds-backup = Dans la copie
holds-before = L’ancienne sauvegarde
holds-now = Ici, maintenant
holds-nothing = Encore aucune partie, leçon ni défi.
holds =
    Parties : { $unfinished } en cours, { $finished } { $finished ->
        [one] finie
       *[other] finies
    }
    Monde : { $world } · Victoires : { $wins }
    Leçons : { $lessons } · Défis : { $puzzles }
holds-last-move = Dernier coup : { $date }

## Outside the game: scripts/lib/texts.py reads these and the title, so each is one plain line

description = Quatre à aligner, et le plateau tourne à chaque coup.
page-loading = Chargement
page-retry = Réessayer
page-app = Ouvrir dans l’appli
page-webgl = Ce jeu a besoin de WebGL2, absent ou désactivé dans ce navigateur.
page-download = Impossible de télécharger le jeu. Vérifie ta connexion.
page-crash = Un problème a arrêté le jeu. Ce qu’il avait enregistré est intact.
page-noscript = Ce jeu a besoin de JavaScript.
