### Shape Link: its hints, its errors and its screen. $name is a creature's name. $cell, $from, $to, $one and $other are cells, such as r4c6.

link-way-up = en haut
link-way-left = à gauche
link-way-right = à droite
link-way-down = en bas

link-title-only-way = Passage obligé
link-title-no-touch = Pas de demi-tour
link-title-trial = Et si…
link-loose = Aucun animal n’atteint encore ce bout de chemin. En attendant, il reste en gris.
link-suppose-joined = Supposons qu’un chemin relie { $from } et { $to }.
link-suppose-apart = Supposons qu’aucun chemin ne relie { $from } et { $to }.
link-so-crossed = C’est impossible, donc aucun chemin ne relie { $from } et { $to }. Une croix grise l’indiquera.
link-so-lined = C’est impossible, donc un chemin relie { $from } et { $to }. Un trait gris l’indiquera.
link-so-joined = C’est impossible, donc un chemin relie { $from } et { $to }.
link-look = Regardez { $cells }.
link-no-touching = Un chemin ne se longe jamais. Le raccourci serait une seconde façon de relier les paires, et il n’y en a qu’une.
link-must-leave = Un chemin doit partir de { $name } en { $cell }.
link-must-go-on-named = Le chemin de { $name } doit continuer depuis { $cell }.
link-must-go-on = Le chemin en { $cell } doit continuer.
link-must-pass = Il faut à { $cell } une entrée et une sortie.
link-two-walls = Deux côtés sont des murs.
link-one-wall = Un côté est un mur.
link-going-rival = Aller { $ways } mènerait à { $name }.
link-going-noted = Aller { $ways } est exclu.
link-going-loop = Aller { $ways } fermerait une boucle.
link-going-full = Aller { $ways } heurterait un chemin.
link-going-short-cut = Aller { $ways } laisserait un raccourci entre { $one } et { $other }.
link-ends-meet = Un même chemin a ses deux bouts en { $one } et { $other }. Tout détour laisserait ce raccourci.
link-so-goes-from = Depuis { $cell }, le chemin va donc { $ways }.
link-so-goes = Le chemin va donc { $ways }.
link-stuck = Il serait bloqué.
link-too-few-ways = Il resterait trop peu d’issues.
link-no-choice = Alors { $cell } n’a pas le choix.
link-so-apart = C’est impossible, donc aucun chemin ne relie { $from } et { $to }.
link-short-cut = Cela laisserait un raccourci entre { $one } et { $other }.

link-cell-full = { $cell } a déjà toutes ses liaisons.
link-join-noted = Une étape précédente a montré qu’aucun chemin ne relie { $from } et { $to }.
link-join-rival = { $from } et { $to } sont sur les chemins d’animaux différents.
link-join-loop = Relier { $from } et { $to } fermerait une boucle.
link-join-touch = Relier { $from } et { $to } ferait qu’un chemin se longe lui-même.
link-join-simpler = { $from } a bien besoin de cette liaison, mais pour une raison plus simple. Cherchez-en une autre.
link-join-free = Cette liaison est possible, mais cette idée ne l’impose pas : { $from } peut aussi rejoindre { $cells }.

link-revealed = un chemin relie { $from } et { $to }
link-hint-misfit = Un indice enregistré ne correspond pas à cette grille.
link-wrong-turn = { COUNT($names) ->
    [one] Le chemin de { $names } fait fausse route à la marque.
   *[other] Les chemins de { $names } font fausse route aux marques.
}
link-none-found = Aucune grille de Shape Link n’a été trouvée dans la limite de calcul.
link-bad-move = « { $text } » n’est pas un coup de Shape Link.
link-no-pair = Il n’y a pas de paire { $pair }.
link-no-edge = Le bord { $edge } n’est pas sur la grille.
link-off-board = Un chemin ne peut pas sortir de la grille.
link-runs-through = Un chemin ne peut ni traverser un animal ni se recouper, comme il le ferait en { $cell }.
link-bad-cell = « { $stray } » n’est pas une case : une grille de Shape Link s’écrit en lignes de lettres et de « . », séparées par « / ».
link-uneven-row = La ligne 1 a { $width } cases, mais la ligne { $row } en a { $count }.
link-bad-size = Une grille de Shape Link a de 2 à { $most } lignes, séparées par « / », et autant de colonnes, pas { $height }x{ $width }.
link-no-pairs = Une grille de Shape Link demande au moins une paire de lettres.
link-not-a-pair = Il faut 2 « { $letter } », pas { $count }.

link-tagline = Reliez les paires, remplissez la grille
link-tip = Glissez de chaque animal à son jumeau. Les chemins couvrent tout sans se croiser.
link-holding = { $name } en main.
link-progress = Paires : { $joined } sur { $pairs } · Cases : { $covered } sur { $cells }
link-uncovered = { $count ->
    [one] Tout est relié, mais { $count } case cerclée reste à couvrir
   *[other] Tout est relié, mais { $count } cases cerclées restent à couvrir
}
link-cell-path = chemin de { $name } { $ways }
link-cell-end = { $joined ->
    [yes] { $name }, chemin relié { $ways }
   *[no] { $name }, chemin { $ways }
}
link-clear = { $joined ->
    [yes] Effacer { $name }, chemin relié
   *[no] Effacer { $name }
}
link-print-rule = Reliez chaque nombre à son jumeau par un chemin qui va de case en case, à l’horizontale ou à la verticale.
link-print-cover = Les chemins ne se croisent jamais, et ensemble ils couvrent toutes les cases.
