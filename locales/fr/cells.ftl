### What a screen reader says of a cell, as items between commas: "Row 4, column 6, Fox, given, in the 3-cell cage at r4c5".

paint-orange = orange
paint-green = vert
    .f = verte
paint-blue = bleu
    .f = bleue
paint-yellow = jaune
paint-pink = rose
paint-teal = turquoise
paint-purple = violet
    .f = violette
paint-red = rouge
paint-brown = marron
paint-grey = gris
    .f = grise
paint-white = blanc
    .f = blanche
paint-black = noir
    .f = noire

cell-place = Ligne { $row }, colonne { $column }
cell-empty = vide
cell-given = donnée
cell-trial = essai
cell-lit = surlignée
cell-conflict = conflit
cell-wrong = erreur
cell-notes = notes { $values }
cell-corner-marks = notes de coin { $values }
cell-coloured = colorée en { $colours }
cell-fogged = dans le brouillard

cell-in-house = dans { $house }
cell-grey = grise
cell-domain = parmi { $values }
cell-in-clue = { $noun } en { $cell }, case { $place } sur { $count }
cell-in-numbered-clue = { $noun } en { $cell } portant { $number }, case { $place } sur { $count }
cell-in-arrow-circle = { $noun } en { $cell }, case { $place } sur { $count } du cercle
cell-on-arrow = { $noun } partant de { $cell }
cell-copy = { $noun } de { $cell }
cell-in-outside-clue = { $noun } de { $number } { $side }, case { $place } sur { $count }
cell-at-corner = { $corner ->
    [bottom-right] { $noun } { $values } à son coin inférieur droit
    [bottom-left] { $noun } { $values } à son coin inférieur gauche
    [top-right] { $noun } { $values } à son coin supérieur droit
   *[top-left] { $noun } { $values } à son coin supérieur gauche
}
cell-in-cage = { $count ->
    [one] { $noun } de { $count } case en { $cell }
   *[other] { $noun } de { $count } cases en { $cell }
}
cell-in-sum-cage = { $count ->
    [one] { $noun } de { $count } case en { $cell }, de somme { $sum }
   *[other] { $noun } de { $count } cases en { $cell }, de somme { $sum }
}
cell-in-marked-cage = { $count ->
    [one] { $noun } de { $count } case en { $cell }, portant { $label }
   *[other] { $noun } de { $count } cases en { $cell }, portant { $label }
}

drawing-line = sur un tracé { $colour }
drawing-arrow = sur une flèche
drawing-shape = { $rounded ->
    [yes] cercle { $colour }
   *[no] carré { $colour }
}
drawing-text = texte { $text }
drawing-placed = { $side ->
    [top-left] { $drawing } en haut à gauche
    [top] { $drawing } en haut
    [top-right] { $drawing } en haut à droite
    [left] { $drawing } à gauche
    [right] { $drawing } à droite
    [bottom-left] { $drawing } en bas à gauche
    [bottom] { $drawing } en bas
    [bottom-right] { $drawing } en bas à droite
   *[middle] { $drawing }
}
drawing-outline = { $count ->
    [one] dans un contour de { $count } case { $label }
   *[other] dans un contour de { $count } cases { $label }
}

legend-domain = { $shape ->
    [square] Une case avec un carré contient { $values }.
    [circle] Une case avec un cercle contient { $values }.
    [diamond] Une case avec un losange contient { $values }.
    [hexagon] Une case avec un hexagone contient { $values }.
    [triangle] Une case avec un triangle contient { $values }.
   *[shield] Une case avec un écusson contient { $values }.
}
legend-line = { $stroke ->
    [thin] Un tracé { $colour } fin est { $one }.
    [wide] Un tracé { $colour } épais est { $one }.
    [hollow] Un tracé { $colour } creux est { $one }.
    [dashed] Un tracé { $colour } en tirets est { $one }.
    [dotted] Un tracé { $colour } en pointillé est { $one }.
    [beaded] Un tracé { $colour } perlé est { $one }.
    [banded] Un tracé { $colour } rayé est { $one }.
    [toothed] Un tracé { $colour } denté est { $one }.
   *[plain] Un tracé { $colour } simple est { $one }.
}
legend-printed-line = { $stroke ->
    [thin] Un tracé fin est { $one }.
    [wide] Un tracé épais est { $one }.
    [hollow] Un tracé creux est { $one }.
    [dashed] Un tracé en tirets est { $one }.
    [dotted] Un tracé en pointillé est { $one }.
    [beaded] Un tracé perlé est { $one }.
    [banded] Un tracé rayé est { $one }.
    [toothed] Un tracé denté est { $one }.
   *[plain] Un tracé simple est { $one }.
}
legend-printed-signed = Une case marquée { $sign } est { $one }.
legend-bulb = Un tracé creux avec un bulbe est { $one }.
legend-circles = Un fin tracé gris qui relie deux cercles est { $one }.
legend-arrowheads = Un tracé qui pointe vers deux cercles est { $one }.
legend-outwards = Une case grise aux flèches tournées vers l’extérieur est { $one }.
legend-inwards = Une case grise aux flèches tournées vers l’intérieur est { $one }.
legend-outside = Un simple nombre hors de la grille est { $one }.
legend-outside-circle = Un nombre dans un cercle hors de la grille est { $one }.
legend-outside-square = Un nombre dans un carré hors de la grille est { $one }.
legend-signed = Une case { FORM($colour, "f") } marquée { $sign } est { $one }.
legend-clone = Un clone et sa copie sont teintés, et portent la même lettre.
legend-some-dots = Tous les points possibles ne sont pas indiqués.
legend-some-xv = Tous les X et V possibles ne sont pas indiqués.
legend-cage-pieces = Les contours qui portent la même lettre grecque forment une seule cage.
legend-region-pieces = Les régions qui portent la même lettre grecque n’en font qu’une.
