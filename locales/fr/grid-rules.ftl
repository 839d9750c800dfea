### A grid's rules and their names: layouts, patterns, chess moves, marks on edges and on cells, and cages.

clue-technique-cage-combinations = Combinaisons de cage
clue-technique-pandigital = Calcul pandigital
clue-technique-magic-square = Carré magique

grid-layout-single = Grille simple
grid-layout-sensei = Sensei
grid-layout-doubledoku = DoubleDoku
grid-layout-gattai3 = Gattai-3
grid-layout-sohei = Sohei
grid-layout-butterfly = Papillon
grid-layout-flower = Fleur
grid-layout-samurai = Samouraï
grid-layout-wing = Aile
grid-layout-windmill = Kazaguruma
grid-layout-clueless-special = Clueless Special
grid-layout-clueless-explosion = Clueless Explosion
grid-layout-multiverse = Multivers

grid-pattern-main = Grandes diagonales
grid-pattern-bold-x = X gras
grid-pattern-large-x = Grand X
grid-pattern-snowflake = Flocon
grid-pattern-argyle = Argyle
grid-pattern-disjoint = Groupes disjoints
grid-pattern-warp-down = Warp descendant
grid-pattern-warp-up = Warp montant
grid-pattern-windoku = Windoku
grid-pattern-centre-dot = Point central
grid-pattern-asterisk = Astérisque
grid-pattern-girandola = Girandole
rule-disjoint = Les cases de même position dans chaque bloc contiennent ensemble toutes les valeurs.
rule-warp-down = Chaque diagonale qui descend vers la droite, prolongée d’un bord à l’autre, contient toutes les valeurs.
rule-warp-up = Chaque diagonale qui monte vers la droite, prolongée d’un bord à l’autre, contient toutes les valeurs.
rule-windoku = Chaque fenêtre teintée contient toutes les valeurs.
rule-centre-dot = Les neuf cases teintées au centre des blocs contiennent toutes les valeurs.
rule-asterisk = Les neuf cases teintées de l’astérisque contiennent toutes les valeurs.
rule-girandola = Les neuf cases teintées de la girandole contiennent toutes les valeurs.

leaper-king = Roi
leaper-knight = Cavalier
leaper-camel = Chameau
leaper-giraffe = Girafe
leaper-ostrich = Autruche
leaper-flamingo = Flamant
leaper-alfil = Alfil
leaper-zebra = Zèbre
leaper-stag = Cerf
leaper-tripper = Tripper
leaper-antelope = Antilope
leaper-commuter = Commuter
leaper-wazir = Vizir
leaper-dabbaba = Dabbaba
leaper-threeleaper = Sauteur-3
leaper-fourleaper = Sauteur-4
leaper-leaper = Sauteur

leaper-king-cells = les cases qui se touchent par un coin
leaper-king-anti = La règle anti-roi
leaper-knight-cells = les cases séparées d’un saut de cavalier
leaper-knight-anti = La règle anti-cavalier
leaper-camel-cells = les cases séparées d’un saut de chameau (1 dans un sens, 3 dans l’autre)
leaper-camel-anti = La règle anti-chameau
leaper-giraffe-cells = les cases séparées d’un saut de girafe (1 dans un sens, 4 dans l’autre)
leaper-giraffe-anti = La règle anti-girafe
leaper-ostrich-cells = les cases séparées d’un saut d’autruche (1 dans un sens, 5 dans l’autre)
leaper-ostrich-anti = La règle anti-autruche
leaper-flamingo-cells = les cases séparées d’un saut de flamant (1 dans un sens, 6 dans l’autre)
leaper-flamingo-anti = La règle anti-flamant
leaper-alfil-cells = les cases séparées d’un saut d’alfil (2 dans un sens, 2 dans l’autre)
leaper-alfil-anti = La règle anti-alfil
leaper-zebra-cells = les cases séparées d’un saut de zèbre (2 dans un sens, 3 dans l’autre)
leaper-zebra-anti = La règle anti-zèbre
leaper-stag-cells = les cases séparées d’un saut de cerf (2 dans un sens, 4 dans l’autre)
leaper-stag-anti = La règle anti-cerf
leaper-tripper-cells = les cases séparées d’un saut de tripper (3 dans un sens, 3 dans l’autre)
leaper-tripper-anti = La règle anti-tripper
leaper-antelope-cells = les cases séparées d’un saut d’antilope (3 dans un sens, 4 dans l’autre)
leaper-antelope-anti = La règle anti-antilope
leaper-commuter-cells = les cases séparées d’un saut de commuter (4 dans un sens, 4 dans l’autre)
leaper-commuter-anti = La règle anti-commuter
leaper-wazir-cells = les cases côte à côte
leaper-wazir-anti = La règle anti-vizir
leaper-dabbaba-cells = les cases distantes de 2 sur une ligne ou une colonne
leaper-dabbaba-anti = La règle anti-dabbaba
leaper-threeleaper-cells = les cases distantes de 3 sur une ligne ou une colonne
leaper-threeleaper-anti = La règle anti-sauteur-3
leaper-fourleaper-cells = les cases distantes de 4 sur une ligne ou une colonne
leaper-fourleaper-anti = La règle anti-sauteur-4
leaper-leaper-cells = les cases séparées d’un coup de sauteur
leaper-leaper-anti = La règle anti-sauteur

edge-unmarked-name = le bord sans marque entre { $a } et { $b }
clue-technique-greater-less = Plus grand ou plus petit
clue-technique-consecutive = Paire consécutive
clue-technique-kropki = Points Kropki
clue-technique-xv = X et V
edge-x-title = X
edge-x-rule = Un X relie deux valeurs dont la somme fait 10.
edge-x-name = le X entre { $a } et { $b }
edge-v-title = V
edge-v-rule = Un V relie deux valeurs dont la somme fait 5.
edge-v-name = le V entre { $a } et { $b }
edge-sign-title = Signe d’inégalité
edge-sign-many = signes d’inégalité
edge-sign-rule = Un signe entre deux cases pointe vers la plus petite valeur.
edge-sign-marks = les signes
edge-bar-title = Barre
edge-bar-many = barres de consécutifs
edge-bar-rule = Une barre relie deux valeurs consécutives.
edge-bar-marks = les barres
edge-white-title = Point blanc
edge-white-rule = Un point blanc relie deux valeurs consécutives.
edge-white-rule-numbered = Un point blanc avec un nombre relie deux valeurs qui diffèrent de ce nombre.
edge-white-marks = les points blancs
edge-black-title = Point noir
edge-black-rule = Un point noir relie deux valeurs dont l’une est le double de l’autre.
edge-black-rule-numbered = Un point noir avec un nombre relie deux valeurs dont l’une égale l’autre multipliée par ce nombre.
edge-black-marks = les points noirs
edge-dots-many = points Kropki
edge-xv-many = marques XV
edge-xv-marks = les marques X et V
edge-sign-spoken-first = plus grande que { $b }
edge-sign-spoken-second = plus petite que { $a }
edge-consecutive-spoken-first = consécutive à { $b }
edge-consecutive-spoken-second = consécutive à { $a }
edge-white-spoken-first = écart de { $number } avec { $b }
edge-white-spoken-second = écart de { $number } avec { $a }
edge-black-spoken-first = rapport de 1 à { $number } avec { $b }
edge-black-spoken-second = rapport de 1 à { $number } avec { $a }
edge-xv-spoken-first = fait { $number } avec { $b }
edge-xv-spoken-second = fait { $number } avec { $a }
edge-sign-name = le signe entre { $a } et { $b }
edge-bar-name = la barre entre { $a } et { $b }
edge-white-name = le point blanc entre { $a } et { $b }
edge-black-name = le point noir entre { $a } et { $b }
edge-sign-demand = Un signe pointe vers la plus petite de ses deux cases.
edge-bar-demand = Une barre relie des valeurs consécutives.
edge-white-demand = Un point blanc relie des valeurs consécutives.
edge-white-demand-numbered = Un point blanc marqué { $number } relie des valeurs qui diffèrent de { $number }.
edge-black-demand = Un point noir relie une valeur et son double.
edge-black-demand-numbered = Un point noir marqué { $number } relie une valeur et { $number } fois celle-ci.

clue-technique-non-consecutive = Non consécutif
rule-apart-among-dots = Deux cases côte à côte n’ont jamais de valeurs consécutives, sauf si une barre ou un point les relie.
rule-anti = { CAPITAL($cells) } ont des valeurs différentes.
rule-apart = { CAPITAL($cells) } n’ont jamais de valeurs consécutives.
rule-apart-demand = { CAPITAL($cells) } ne peuvent pas avoir de valeurs consécutives.
rule-diagonals-name = La règle des diagonales ({ $title })
rule-groups-name = La règle des groupes ({ $title })
rule-main-diagonals = Chacune des deux grandes diagonales contient toutes les valeurs.
rule-leaper-title = { $piece } ({ $near },{ $far })
rule-anti-many = règle anti-échecs de ce type
rule-apart-leaper-name = La règle des non-consécutifs ({ $piece })
rule-apart-name = La règle des non-consécutifs
rule-apart-many = règle des non-consécutifs de ce type
rule-apart-title = Voisines
rule-all-black-title = Aucun point noir ne manque
rule-all-black-name = La règle « tous les points noirs sont donnés »
rule-all-black-many = rapports interdits en l’absence de point
rule-no-ratio = Quand aucun point ne relie deux voisines, aucune ne vaut { $number } fois l’autre.
rule-no-doubles = Quand aucun point ne relie deux voisines, aucune n’est le double de l’autre.
rule-all-xv-title = Aucun X ni V ne manque
rule-all-xv-name = La règle « tous les X et V sont donnés »
rule-all-xv = Quand ni X ni V ne relie deux voisines, leur somme ne fait ni 10 ni 5.
cells-group-many = groupes supplémentaires
edge-apart-name = la paire non consécutive { $a } et { $b }
rule-apart-demand-among-dots = Deux voisines sans barre ni point entre elles ne peuvent pas être consécutives.
rule-all-xv-demand = Deux voisines sans X ni V entre elles ne font ni 10 ni 5.

cells-diagonal-title = Diagonale supplémentaire
cells-diagonal-name = La diagonale supplémentaire en { $cell }
cells-diagonal-many = diagonales
cells-diagonal-rule = Aucune valeur ne se répète sur une diagonale marquée.
cells-diagonal-rule-with-repeats = Sur une diagonale marquée, aucune valeur ne figure plus souvent que dans une ligne.
cells-group-title = Groupe supplémentaire
cells-group-name = Le groupe supplémentaire en { $cell }
cells-group-rule = Aucune valeur ne se répète dans un groupe teinté.
cells-group-rule-with-repeats = Dans un groupe teinté, aucune valeur ne figure plus souvent que dans une ligne.
cells-grey-title = Cases grises
cells-grey-name = La règle Bossdoku
cells-grey-many = cases Bossdoku
cells-grey-rule = Une case grise est égale à la somme de ses écarts avec les cases au-dessus, au-dessous et à côté. Aucune autre case ne l’est.
cells-domain-title = Domaine
cells-domain-name = La marque de domaine en { $cell }
cells-domain-many = cases limitées à un domaine de valeurs
cells-domain-rule = Une case avec une marque de domaine contient l’une des valeurs que cette marque représente.

cage-layer-killer = Killer
cage-layer-twin = Jumelle
cage-layer-square-wisdom = Square Wisdom
cage-layer-split = Scindée
cage-spoken = cage
cage-spoken-twin = cage jumelle
cage-spoken-split = cage scindée
cage-operation-add = Somme
cage-operation-subtract = Différence
cage-operation-multiply = Produit
cage-operation-divide = Quotient
cage-operation-ratio = Rapport
cage-operation-given = Donnée
rule-cage-many = Le nombre d’une cage marquée + est la somme de ses valeurs ; celui d’une cage marquée ×, leur produit.
rule-cage-two = Dans une cage marquée − ou ÷, une valeur moins l’autre, ou divisée par l’autre, donne son nombre.
rule-cage-ratio = Une cage marquée d’un rapport contient deux valeurs dans ce rapport, dans un ordre ou l’autre.
rule-cage-one = Une cage d’une seule case contient son nombre.

rule-multiverse = Chaque position a une valeur différente dans chaque univers.
rule-clueless-special = Les blocs centraux des neuf grilles en forment une dixième, aux mêmes règles.
rule-clueless-explosion = Les cases centrales de tous les blocs forment une dixième grille, aux mêmes règles.
rule-overlap = Là où des grilles se chevauchent, une case appartient à chacune.
rule-houses-lines = { $scope ->
    [universes] dans chaque univers, chaque ligne ou colonne
    [grids] dans chaque grille, chaque ligne ou colonne
   *[single] chaque ligne ou colonne
}
rule-houses-boxes = { $scope ->
    [universes] dans chaque univers, chaque ligne, colonne ou bloc
    [grids] dans chaque grille, chaque ligne, colonne ou bloc
   *[single] chaque ligne, colonne ou bloc
}
rule-houses-jigsaw = { $scope ->
    [universes] dans chaque univers, chaque ligne, colonne ou bloc irrégulier
    [grids] dans chaque grille, chaque ligne, colonne ou bloc irrégulier
   *[single] chaque ligne, colonne ou bloc irrégulier
}
rule-base-repeats = { CAPITAL($houses) } contient { $values }, dans n’importe quel ordre.
rule-base = { CAPITAL($houses) } contient une fois chaque valeur de { $first } à { $last }.
rule-base-listed = { CAPITAL($houses) } contient une fois chacune des valeurs { $values }.
rule-cage-sum = Dans { $cage }, la somme des valeurs égale le nombre indiqué.
rule-cage-at = { $kind ->
    [t] la cage jumelle en { $cell }
    [w] la cage à trait plein en { $cell }
    [s] la cage scindée en { $cell }
   *[k] la cage à tirets en { $cell }
}
rule-cage-other = { $kind ->
    [t] une cage jumelle non citée ici
    [w] une cage à trait plein non citée ici
    [s] une cage scindée non citée ici
   *[k] une cage à tirets non citée ici
}
rule-cage-any = { $kind ->
    [t] une cage jumelle
    [w] une cage à trait plein
    [s] une cage scindée
   *[k] une cage à tirets
}
rule-cage-never-repeats = Aucune valeur ne se répète dans { $place }.
rule-cage-may-repeat = Une valeur peut se répéter dans { $place }, si les autres règles le permettent.
rule-cage-must-repeat = Une valeur doit se répéter dans { $place }.
