### Why a grid, a clue or a move is refused.

grid-part-arrow-circle = der Kreis eines Pfeils
grid-part-arrow-line = die Linie eines Pfeils
clue-too-short = { $fewest ->
    [2] { CAPITAL($clue) } braucht mindestens zwei Felder.
   *[3] { CAPITAL($clue) } braucht mindestens drei Felder.
}
clue-copy-size = { CAPITAL($clue) } und die Kopie sind verschieden groß.
clue-not-corner = { CAPITAL($clue) } braucht die vier Felder um eine Ecke.
clue-not-whole-line = { $diagonal ->
    [yes] { CAPITAL($clue) } braucht eine ganze Diagonale, von Rand zu Rand.
   *[no] { CAPITAL($clue) } braucht eine ganze Zeile oder Spalte, von Rand zu Rand.
}
clue-outside-needs-single = { CAPITAL($what) } steht am Rand und braucht darum ein einzelnes Gitter.

clue-wrong-numbers = { $wanted ->
    [none] { CAPITAL($clue) } bei { $cell } darf keine Zahl haben.
    [setting] { CAPITAL($clue) } bei { $cell } darf höchstens eine Zahl haben.
    [one] { CAPITAL($clue) } bei { $cell } braucht genau eine Zahl.
   *[values] { CAPITAL($clue) } bei { $cell } braucht mindestens einen Wert, aber nicht mehr Werte als Felder.
}

clue-needs-distinct-values = { CAPITAL($what) } braucht ein Gitter mit lauter verschiedenen Werten.

indexer-needs-single = { CAPITAL($what) } zählt vom Rand aus und braucht darum ein einzelnes Gitter.
indexer-in-no-box = { CAPITAL($what) } bei { $cell } liegt in keinem Block.

arrow-circle-too-long = Der Kreis eines Pfeils darf höchstens { $longest_circle } Felder haben, nicht { $count }.
arrow-circle-negative = Ein Kreis aus mehreren Feldern wird als eine Zahl gelesen, also darf das Gitter den Wert { $value } nicht haben.

digital-root-out-of-range = Eine Ziffernwurzel muss 1 bis 9 sein, nicht { $root }.

quadruple-unknown-value = Das Quadrupel bei { $cell } nennt { $value }, doch das ist kein Wert dieses Gitters.

region-sum-needs-boxes = Eine Blocksummenlinie braucht ein Gitter mit Blöcken oder Chaos-Blöcken.

skyscraper-count-out-of-range = Eine Hochhauszahl muss 1 bis { $size } sein, nicht { $seen }.

whispers-gap-out-of-range = Der Mindestabstand einer Flüsterlinie muss 1 bis { $span } sein, nicht { $gap }.

grid-part-house = eine Einheit
grid-part-jigsaw-block = ein Chaos-Block
grid-part-too-large = { CAPITAL($what) } bei { $cell } hat { $count } Felder, aber es gibt nur { $values } verschiedene Werte.
grid-part-empty = { CAPITAL($what) } hat keine Felder.
grid-part-outside = { CAPITAL($what) } hat ein Feld außerhalb des Gitters.
grid-part-cell-twice = { CAPITAL($what) } enthält dasselbe Feld zweimal.
grid-blocks-misfit = { $rows }x{ $columns }-Blöcke passen nicht in ein Gitter der Größe { $size }.
grid-jigsaw-size = Chaos-Block { $number } hat { $count } Felder, braucht aber { $size }.
grid-jigsaw-overlap = Zwei Chaos-Blöcke überlappen sich in { $cell }.
grid-given-outside = Die Vorgabe in { $cell } liegt außerhalb der Anordnung.
grid-given-unknown = Die Vorgabe { $value } in { $cell } ist kein Wert dieses Gitters.
grid-free-shape-rules = Ein frei geformtes Brett hat keine Anordnung und außer seinen Einheiten keine Regeln.
grid-layout-size = { $layout } besteht aus 9x9-Gittern, kann also nicht die Größe { $size } haben.
grid-value-count = Ein Gitter der Größe { $size } braucht { $size } Werte, nicht { $count }.
grid-value-too-large = Der Wert { $value } ist zu groß: Werte reichen von -{ $largest_value } bis { $largest_value }.
grid-cell-count = Dieses Gitter hat { $wanted } Felder, nicht { $count }.

grid-canvas-too-large = Ein Brett mit { $rows }x{ $columns } Feldern ist nicht spielbar: Erlaubt sind { $longest_side } pro Seite und { $largest_canvas } insgesamt.
grid-drawing-too-large = Die Zeichnung dieses Rätsels ist zu groß: Erlaubt sind { $most_cosmetics } Teile und { $most_points } Punkte.
grid-fog-outside = Der Nebel hat ein Feld außerhalb des Gitters.
grid-fog-too-large = Der Nebel nennt mehr als { $most_points } Felder.
grid-free-shape-needs-rules = Ein frei geformtes Brett braucht Regeln in den Worten des Autors.
grid-too-many-houses = Dieses Brett hat mehr Einheiten als Felder.

grid-size-out-of-range = Die Größe muss { $smallest_size } bis { $largest_size } sein, nicht { $size }.

grid-cannot-grade = Dieses Rätsel lässt sich nicht bewerten, weil es nicht genau eine Lösung hat.

grid-not-a-move = „{ $text }“ ist kein Zug in einem Gitter.

grid-too-many-checkpoints = Höchstens { $most_checkpoints } Merkpunkte können offen sein.
grid-no-checkpoint = Es gibt keinen Merkpunkt.
grid-illegal-move = Dieser Zug ändert eine Vorgabe oder passt nicht zu diesem Gitter.

grid-windoku-size = Windoku braucht ein Gitter der Größe 4, 9, 16 oder 25, nicht { $size }.
grid-disjoint-needs-blocks = Positionsgruppen brauchen Blöcke, und Größe { $size } hat keine rechteckigen.
grid-pattern-size = Das Muster „{ $pattern }“ braucht ein Gitter der Größe 9, nicht { $size }.

grid-part-cage = ein Käfig

grid-part-bossdoku = Bossdoku

magic-not-square = Das magische Quadrat bei { $cell } muss 3x3, 4x4 oder 5x5 Felder haben.
magic-cannot-share = Die Werte ergeben { $whole }, und das kann { $square } nicht gleichmäßig auf { $side } Zeilen verteilen.

pandigital-cell-count = { CAPITAL($what) } braucht 9 Felder, nicht { $count }.

grid-part-mark-between-two-cells = ein Zeichen zwischen zwei Feldern
mark-not-neighbours = Ein Zeichen verbindet { $cells }, die nicht nebeneinanderliegen.
mark-ratio-zero = Der schwarze Punkt zwischen { $cells } hat das Verhältnis 0.

grid-part-extra-diagonal = eine Extra-Diagonale
grid-part-extra-group = eine Extragruppe
grid-part-domain = ein Wertebereich
grid-unknown-leaper = Keine bekannte Figur springt { $near } in die eine und { $far } in die andere Richtung.
grid-house-too-large = { CAPITAL($what) } hat { $count } Felder, darf aber höchstens { $most } haben.
domain-unknown-value = Der Wertebereich in { $cell } erlaubt { $value }, doch das ist kein Wert dieses Gitters.
domain-empty = Der Wertebereich in { $cell } erlaubt keinen Wert.

grid-too-many-rules = Ein Rätsel darf höchstens { $most_rules } Hinweise und Regeln haben, nicht { $count }.
grid-second-bossdoku = Ein Rätsel darf nur einen Satz grauer Bossdoku-Felder haben.
grid-second-set = Ein Rätsel darf nur einen Satz { $clues } haben.
grid-needs-digits = { CAPITAL($what) } liest Felder als Ziffern einer Zahl, also darf das Gitter den Wert { $value } nicht haben.

cage-overlap = Zwei Käfige einer Ebene überlappen sich in { $cell }.
cage-difference-cells = Der Käfig bei { $cell } hat eine Differenz, braucht also genau zwei Felder.
cage-quotient-cells = Der Käfig bei { $cell } hat einen Quotienten, braucht also genau zwei Felder.
cage-ratio-cells = Der Käfig bei { $cell } hat ein Verhältnis, braucht also genau zwei Felder.
cage-given-cells = Der Käfig bei { $cell } hat einen vorgegebenen Wert, braucht also genau ein Feld.
cage-negative-difference = Der Käfig bei { $cell } hat eine negative Differenz.
cage-ratio-zero = Der Käfig bei { $cell } hat ein Verhältnis mit einer 0.
cage-cannot-repeat = Der Käfig bei { $cell } hat nur ein Feld, kann also keinen Wert wiederholen.
