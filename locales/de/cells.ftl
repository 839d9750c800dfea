### What a screen reader says of a cell, as items between commas: "Row 4, column 6, Fox, given, in the 3-cell cage at r4c5".
### Also the key to what is drawn on a board.

paint-orange = orange
    .masc = orangefarbener
    .fem = orangefarbene
    .neut = orangefarbenes
paint-green = grün
    .masc = grüner
    .fem = grüne
    .neut = grünes
paint-blue = blau
    .masc = blauer
    .fem = blaue
    .neut = blaues
paint-yellow = gelb
    .masc = gelber
    .fem = gelbe
    .neut = gelbes
paint-pink = rosa
paint-teal = türkis
    .masc = türkiser
    .fem = türkise
    .neut = türkises
paint-purple = lila
paint-red = rot
    .masc = roter
    .fem = rote
    .neut = rotes
paint-brown = braun
    .masc = brauner
    .fem = braune
    .neut = braunes
paint-grey = grau
    .masc = grauer
    .fem = graue
    .neut = graues
paint-white = weiß
    .masc = weißer
    .fem = weiße
    .neut = weißes
paint-black = schwarz
    .masc = schwarzer
    .fem = schwarze
    .neut = schwarzes

cell-place = Zeile { $row }, Spalte { $column }
cell-empty = leer
cell-given = vorgegeben
cell-trial = Versuch
cell-lit = hervorgehoben
cell-conflict = Konflikt
cell-wrong = falsch
cell-notes = Notizen { $values }
cell-corner-marks = Ecknotizen { $values }
cell-coloured = { $colours } gefärbt
cell-fogged = im Nebel

cell-in-house = in { FORM($house, "dat") }
cell-grey = grau
cell-domain = einer der Werte { $values }
cell-in-clue = { $noun } bei { $cell }: Feld { $place } von { $count }
cell-in-numbered-clue = { $noun } bei { $cell } mit der Zahl { $number }: Feld { $place } von { $count }
cell-in-arrow-circle = { $noun } bei { $cell }: Feld { $place } von { $count } im Kreis
cell-on-arrow = auf dem { $noun } ab { $cell }
cell-copy = { $noun } von { $cell }
cell-in-outside-clue = { $noun } { $number } { $side }: Feld { $place } von { $count }
cell-at-corner = { $corner ->
    [bottom-right] { $noun } { $values } an der Ecke unten rechts
    [bottom-left] { $noun } { $values } an der Ecke unten links
    [top-right] { $noun } { $values } an der Ecke oben rechts
   *[top-left] { $noun } { $values } an der Ecke oben links
}
cell-in-cage = { $noun } der Größe { $count } bei { $cell }
cell-in-sum-cage = { $noun } der Größe { $count } bei { $cell } mit Summe { $sum }
cell-in-marked-cage = { $noun } der Größe { $count } bei { $cell } mit der Angabe { $label }

drawing-line = { FORM($colour, "fem") } Linie
drawing-arrow = auf einem Pfeil
drawing-shape = { $rounded ->
    [yes] { FORM($colour, "masc") } Kreis
   *[no] { FORM($colour, "neut") } Quadrat
}
drawing-text = Text { $text }
drawing-placed = { $side ->
    [top-left] { $drawing } oben links
    [top] { $drawing } oben
    [top-right] { $drawing } oben rechts
    [left] { $drawing } links
    [right] { $drawing } rechts
    [bottom-left] { $drawing } unten links
    [bottom] { $drawing } unten
    [bottom-right] { $drawing } unten rechts
   *[middle] { $drawing }
}
drawing-outline = in einem { $count } Felder großen Umriss { $label }

legend-domain = { $shape ->
    [square] Ein Feld mit Quadrat enthält { $values }.
    [circle] Ein Feld mit Kreis enthält { $values }.
    [diamond] Ein Feld mit Raute enthält { $values }.
    [hexagon] Ein Feld mit Sechseck enthält { $values }.
    [triangle] Ein Feld mit Dreieck enthält { $values }.
   *[shield] Ein Feld mit Wappen enthält { $values }.
}
legend-line = { $stroke ->
    [thin] Eine dünne { FORM($colour, "fem") } Linie ist { $one }.
    [wide] Eine breite { FORM($colour, "fem") } Linie ist { $one }.
    [hollow] Eine hohle { FORM($colour, "fem") } Linie ist { $one }.
    [dashed] Eine gestrichelte { FORM($colour, "fem") } Linie ist { $one }.
    [dotted] Eine gepunktete { FORM($colour, "fem") } Linie ist { $one }.
    [beaded] Eine { FORM($colour, "fem") } Linie mit Perlen ist { $one }.
    [banded] Eine gestreifte { FORM($colour, "fem") } Linie ist { $one }.
    [toothed] Eine gezahnte { FORM($colour, "fem") } Linie ist { $one }.
   *[plain] Eine einfache { FORM($colour, "fem") } Linie ist { $one }.
}
legend-printed-line = { $stroke ->
    [thin] Eine dünne Linie ist { $one }.
    [wide] Eine breite Linie ist { $one }.
    [hollow] Eine hohle Linie ist { $one }.
    [dashed] Eine gestrichelte Linie ist { $one }.
    [dotted] Eine gepunktete Linie ist { $one }.
    [beaded] Eine Linie mit Perlen ist { $one }.
    [banded] Eine gestreifte Linie ist { $one }.
    [toothed] Eine gezahnte Linie ist { $one }.
   *[plain] Eine einfache Linie ist { $one }.
}
legend-printed-signed = Ein Feld mit { $sign } ist { $one }.
legend-bulb = Eine hohle Linie mit Kugel ist { $one }.
legend-circles = Eine dünne graue Linie zwischen zwei Kreisen ist { $one }.
legend-arrowheads = Eine Linie, die auf zwei Kreise zeigt, ist { $one }.
legend-outwards = Ein graues Feld mit Pfeilen nach außen ist { $one }.
legend-inwards = Ein graues Feld mit Pfeilen nach innen ist { $one }.
legend-outside = Eine einfache Zahl am Rand ist { $one }.
legend-outside-circle = Eine Zahl im Kreis am Rand ist { $one }.
legend-outside-square = Eine Zahl im Quadrat am Rand ist { $one }.
legend-signed = Ein { FORM($colour, "neut") } Feld mit { $sign } ist { $one }.
legend-clone = Ein Klon und seine Kopie sind getönt und tragen denselben Buchstaben.
legend-some-dots = Nicht alle möglichen Punkte sind eingezeichnet.
legend-some-xv = Nicht jedes mögliche X oder V ist eingezeichnet.
legend-cage-pieces = Umrisse mit demselben griechischen Buchstaben sind Teile eines Käfigs.
legend-region-pieces = Flächen mit demselben griechischen Buchstaben sind Teile einer Region.
