### Why a grid, a clue or a move is refused.

grid-part-arrow-circle = le cercle d’une flèche
grid-part-arrow-line = le tracé d’une flèche
clue-too-short = { $fewest ->
    [2] { CAPITAL($clue) } demande au moins deux cases.
   *[3] { CAPITAL($clue) } demande au moins trois cases.
}
clue-copy-size = { CAPITAL($clue) } et sa copie n’ont pas la même taille.
clue-not-corner = { CAPITAL($clue) } demande les quatre cases autour d’un même coin.
clue-not-whole-line = { $diagonal ->
    [yes] { CAPITAL($clue) } demande une diagonale entière, d’un bord de la grille à un autre.
   *[no] { CAPITAL($clue) } demande une ligne ou une colonne entière, d’un bord de la grille à l’autre.
}
clue-outside-needs-single = { CAPITAL($what) } se place hors du cadre, et demande donc une grille simple.
clue-wrong-numbers = { $wanted ->
    [none] { CAPITAL($clue) } en { $cell } ne prend pas de nombre.
    [setting] { CAPITAL($clue) } en { $cell } prend au plus un nombre.
    [one] { CAPITAL($clue) } en { $cell } prend un nombre.
   *[values] { CAPITAL($clue) } en { $cell } prend au moins une valeur, et au plus une par case.
}
clue-needs-distinct-values = { CAPITAL($what) } demande une grille dont toutes les valeurs diffèrent.
indexer-needs-single = { CAPITAL($what) } compte les positions depuis le cadre, et demande donc une grille simple.
indexer-in-no-box = { CAPITAL($what) } en { $cell } n’est dans aucun bloc.
arrow-circle-too-long = Le cercle d’une flèche a au plus { $longest_circle } cases, pas { $count }.
arrow-circle-negative = Un cercle de plusieurs cases se lit comme un seul nombre : la grille ne peut donc pas avoir la valeur { $value }.
digital-root-out-of-range = Une racine numérique doit aller de 1 à 9, pas { $root }.
quadruple-unknown-value = Le quadruple en { $cell } indique { $value }, qui n’est pas une valeur de cette grille.
region-sum-needs-boxes = Une ligne à sommes égales demande une grille à blocs, réguliers ou non.
skyscraper-count-out-of-range = Un compte de gratte-ciel doit aller de 1 à { $size }, pas { $seen }.
whispers-gap-out-of-range = L’écart minimal d’une ligne de murmures doit aller de 1 à { $span }, pas { $gap }.

grid-part-house = une unité
grid-part-jigsaw-block = un bloc irrégulier
grid-part-too-large = { CAPITAL($what) } en { $cell } a { $count } cases, mais il n’y a que { $values } valeurs différentes.
grid-part-empty = { CAPITAL($what) } n’a aucune case.
grid-part-outside = { CAPITAL($what) } a une case hors de la grille.
grid-part-cell-twice = { CAPITAL($what) } contient deux fois la même case.
grid-blocks-misfit = Des blocs de { $rows }x{ $columns } ne conviennent pas à une grille de taille { $size }.
grid-jigsaw-size = Le bloc irrégulier { $number } doit avoir { $size } cases, mais en a { $count }.
grid-jigsaw-overlap = Deux blocs irréguliers se chevauchent en { $cell }.
grid-given-outside = La donnée en { $cell } est hors de la disposition.
grid-given-unknown = La donnée { $value } en { $cell } n’est pas une valeur de cette grille.
grid-free-shape-rules = Une grille de forme libre n’a pas de disposition, ni d’autres règles que ses unités.
grid-layout-size = La disposition { $layout } est faite de grilles 9x9 : sa taille ne peut pas être { $size }.
grid-value-count = Une grille de taille { $size } demande { $size } valeurs, pas { $count }.
grid-value-too-large = La valeur { $value } est trop grande : les valeurs vont de -{ $largest_value } à { $largest_value }.
grid-cell-count = Cette grille a { $wanted } cases, pas { $count }.
grid-canvas-too-large = Une grille de { $rows }x{ $columns } cases est injouable : les limites sont de { $longest_side } par côté et { $largest_canvas } en tout.
grid-drawing-too-large = Le dessin de cette grille est trop grand : les limites sont de { $most_cosmetics } éléments et { $most_points } points.
grid-fog-outside = Le brouillard a une case hors de la grille.
grid-fog-too-large = Le brouillard désigne plus de { $most_points } cases.
grid-free-shape-needs-rules = Une grille de forme libre demande des règles écrites par l’auteur.
grid-too-many-houses = Cette grille a plus d’unités que de cases.
grid-size-out-of-range = La taille doit aller de { $smallest_size } à { $largest_size }, pas { $size }.
grid-cannot-grade = Cette grille ne peut pas être évaluée, car elle n’a pas exactement une solution.
grid-not-a-move = « { $text } » n’est pas un coup sur une grille.
grid-too-many-checkpoints = On peut ouvrir au plus { $most_checkpoints } repères.
grid-no-checkpoint = Il n’y a pas de repère.
grid-illegal-move = Ce coup modifie une donnée, ou ne convient pas à cette grille.
grid-windoku-size = Le Windoku demande une grille de taille 4, 9, 16 ou 25, pas { $size }.
grid-disjoint-needs-blocks = Les groupes disjoints demandent des blocs, et la taille { $size } n’en a pas de rectangulaires.
grid-pattern-size = Le motif { $pattern } demande une grille de taille 9, pas { $size }.
grid-part-cage = une cage
grid-part-bossdoku = le Bossdoku
magic-not-square = Le carré magique en { $cell } doit être un carré de 3x3, 4x4 ou 5x5 cases.
magic-cannot-share = Les valeurs totalisent { $whole }, ce que { $square } ne peut pas répartir également entre ses { $side } lignes.
pandigital-cell-count = { CAPITAL($what) } demande 9 cases, pas { $count }.
grid-part-mark-between-two-cells = une marque entre deux cases
mark-not-neighbours = Une marque relie { $cells }, qui ne sont pas côte à côte.
mark-ratio-zero = Le point noir entre { $cells } a un rapport de 0.
grid-part-extra-diagonal = une diagonale supplémentaire
grid-part-extra-group = un groupe supplémentaire
grid-part-domain = un domaine
grid-unknown-leaper = Aucun sauteur connu ne se déplace de { $near } dans un sens et de { $far } dans l’autre.
grid-house-too-large = { CAPITAL($what) } a { $count } cases, pour un maximum de { $most }.
domain-unknown-value = Le domaine en { $cell } permet { $value }, qui n’est pas une valeur de cette grille.
domain-empty = Le domaine en { $cell } ne permet aucune valeur.
grid-too-many-rules = Une grille peut avoir au plus { $most_rules } contraintes et règles, pas { $count }.
grid-second-bossdoku = Une grille ne peut avoir qu’un ensemble de cases grises Bossdoku.
grid-second-set = Une grille ne peut avoir qu’une seule fois la contrainte des { $clues }.
grid-needs-digits = { CAPITAL($what) } lit ses cases comme les chiffres d’un nombre : la grille ne peut donc pas avoir la valeur { $value }.

cage-overlap = Deux cages d’une même couche se chevauchent en { $cell }.
cage-difference-cells = La cage en { $cell } porte une différence : il lui faut exactement deux cases.
cage-quotient-cells = La cage en { $cell } porte un quotient : il lui faut exactement deux cases.
cage-ratio-cells = La cage en { $cell } porte un rapport : il lui faut exactement deux cases.
cage-given-cells = La cage en { $cell } porte une valeur donnée : il lui faut exactement une case.
cage-negative-difference = La cage en { $cell } porte une différence négative.
cage-ratio-zero = La cage en { $cell } porte un rapport qui contient 0.
cage-cannot-repeat = La cage en { $cell } n’a qu’une case, et ne peut donc pas répéter de valeur.
