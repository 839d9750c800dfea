### Why a grid, a clue or a move is refused.
### $what is a noun phrase such as "a cage", from a grid-part or clue-…-one message. $clue is one such as "the clone at r1c1".

grid-part-arrow-circle = el círculo de una flecha
grid-part-arrow-line = la línea de una flecha
clue-too-short = { $fewest ->
    [2] { CAPITAL($clue) } necesita al menos dos casillas.
   *[3] { CAPITAL($clue) } necesita al menos tres casillas.
}
clue-copy-size = { CAPITAL($clue) } y su copia son de distinto tamaño.
clue-not-corner = { CAPITAL($clue) } necesita las cuatro casillas que rodean una esquina.
clue-not-whole-line = { $diagonal ->
    [yes] { CAPITAL($clue) } necesita una diagonal entera, de un borde a otro de la cuadrícula.
   *[no] { CAPITAL($clue) } necesita una fila o columna entera, de un borde a otro de la cuadrícula.
}
clue-outside-needs-single = { CAPITAL($what) } va fuera del marco, así que requiere una sola cuadrícula.

clue-wrong-numbers = { $wanted ->
    [none] { CAPITAL($clue) } de { $cell } no lleva número.
    [setting] { CAPITAL($clue) } de { $cell } lleva como máximo un número.
    [one] { CAPITAL($clue) } de { $cell } lleva un número.
   *[values] { CAPITAL($clue) } de { $cell } lleva al menos un valor, y no más valores que casillas.
}

clue-needs-distinct-values = { CAPITAL($what) } necesita una cuadrícula cuyos valores sean todos distintos.

indexer-needs-single = { CAPITAL($what) } cuenta los lugares desde el marco, así que requiere una sola cuadrícula.
indexer-in-no-box = { CAPITAL($what) } en { $cell } no está en ninguna caja.

arrow-circle-too-long = El círculo de una flecha puede tener como máximo { $longest_circle } casillas, no { $count }.
arrow-circle-negative = Un círculo de flecha de varias casillas se lee como un solo número, así que la cuadrícula no puede tener el valor { $value }.

digital-root-out-of-range = Una raíz digital debe ser de 1 a 9, no { $root }.

quadruple-unknown-value = El cuádruple de { $cell } indica { $value }, que no es un valor de esta cuadrícula.

region-sum-needs-boxes = Una línea de suma por cajas necesita una cuadrícula con cajas o piezas irregulares.

skyscraper-count-out-of-range = Un recuento de rascacielos debe ser de 1 a { $size }, no { $seen }.

whispers-gap-out-of-range = La diferencia mínima de una línea de susurros debe ser de 1 a { $span }, no { $gap }.

grid-part-house = una unidad
grid-part-jigsaw-block = un bloque irregular
grid-part-too-large = { CAPITAL($what) } en { $cell } tiene { $count } casillas, pero solo hay { $values } valores distintos.
grid-part-empty = { CAPITAL($what) } no tiene casillas.
grid-part-outside = { CAPITAL($what) } tiene una casilla fuera de la cuadrícula.
grid-part-cell-twice = { CAPITAL($what) } tiene dos veces la misma casilla.
grid-blocks-misfit = Los bloques de { $rows }x{ $columns } no encajan en una cuadrícula de tamaño { $size }.
grid-jigsaw-size = El bloque irregular { $number } tiene { $count } casillas, pero necesita { $size }.
grid-jigsaw-overlap = Dos bloques irregulares se superponen en { $cell }.
grid-given-outside = El valor inicial de { $cell } queda fuera de la disposición.
grid-given-unknown = El valor inicial { $value } de { $cell } no es un valor de esta cuadrícula.
grid-free-shape-rules = Un tablero de forma libre no tiene disposición, ni más reglas que sus unidades.
grid-layout-size = { $layout } se compone de cuadrículas de 9x9, así que su tamaño no puede ser { $size }.
grid-value-count = Una cuadrícula de tamaño { $size } necesita { $size } valores, no { $count }.
grid-value-too-large = El valor { $value } es demasiado grande: los valores van de -{ $largest_value } a { $largest_value }.
grid-cell-count = Esta cuadrícula tiene { $wanted } casillas, no { $count }.

grid-canvas-too-large = No se puede jugar un tablero de { $rows }x{ $columns } casillas: los límites son { $longest_side } por lado y { $largest_canvas } en total.
grid-drawing-too-large = El dibujo de este puzle es demasiado grande: los límites son { $most_cosmetics } partes y { $most_points } puntos.
grid-fog-outside = La niebla tiene una casilla fuera de la cuadrícula.
grid-fog-too-large = La niebla nombra más de { $most_points } casillas.
grid-free-shape-needs-rules = Un tablero de forma libre necesita reglas escritas por el autor.
grid-too-many-houses = Este tablero tiene más unidades que casillas.

grid-size-out-of-range = El tamaño debe ser de { $smallest_size } a { $largest_size }, no { $size }.

grid-cannot-grade = Este puzle no se puede calificar, porque no tiene exactamente una solución.

grid-not-a-move = «{ $text }» no es una jugada en una cuadrícula.

grid-too-many-checkpoints = Puede haber como máximo { $most_checkpoints } puntos de control abiertos.
grid-no-checkpoint = No hay ningún punto de control.
grid-illegal-move = Esa jugada cambia un valor inicial o no encaja en esta cuadrícula.

grid-windoku-size = Windoku necesita una cuadrícula de tamaño 4, 9, 16 o 25, no { $size }.
grid-disjoint-needs-blocks = Los grupos disjuntos necesitan bloques, y el tamaño { $size } no los tiene rectangulares.
grid-pattern-size = { $pattern } necesita una cuadrícula de tamaño 9, no { $size }.

grid-part-cage = una jaula

grid-part-bossdoku = Bossdoku

magic-not-square = El cuadrado mágico de { $cell } debe ser un cuadrado de 3x3, 4x4 o 5x5 casillas.
magic-cannot-share = Los valores suman { $whole }, que no se puede repartir por igual entre las { $side } filas { FORM($square, "de") }.

pandigital-cell-count = { CAPITAL($what) } necesita 9 casillas, no { $count }.

grid-part-mark-between-two-cells = una marca entre dos casillas
mark-not-neighbours = Una marca une { $cells }, que no comparten un lado.
mark-ratio-zero = El punto negro entre { $cells } tiene una proporción de 0.

grid-part-extra-diagonal = una diagonal extra
grid-part-extra-group = un grupo extra
grid-part-domain = un dominio
grid-unknown-leaper = No se conoce ninguna pieza que salte { $near } en una dirección y { $far } en la otra.
grid-house-too-large = { CAPITAL($what) } tiene { $count } casillas, pero puede tener como máximo { $most }.
domain-unknown-value = El dominio de { $cell } admite { $value }, que no es un valor de esta cuadrícula.
domain-empty = El dominio de { $cell } no admite ningún valor.

grid-too-many-rules = Un puzle puede tener como máximo { $most_rules } restricciones y reglas, no { $count }.
grid-second-bossdoku = Un puzle solo puede tener un conjunto de casillas grises Bossdoku.
grid-second-set = Un puzle solo puede tener un conjunto de { $clues }.
grid-needs-digits = { CAPITAL($what) } lee sus casillas como las cifras de un número, así que la cuadrícula no puede tener el valor { $value }.

cage-overlap = Dos jaulas de una misma capa se superponen en { $cell }.
cage-difference-cells = La jaula de { $cell } tiene una resta, así que necesita exactamente dos casillas.
cage-quotient-cells = La jaula de { $cell } tiene una división, así que necesita exactamente dos casillas.
cage-ratio-cells = La jaula de { $cell } tiene una proporción, así que necesita exactamente dos casillas.
cage-given-cells = La jaula de { $cell } tiene un valor dado, así que necesita exactamente una casilla.
cage-negative-difference = La jaula de { $cell } tiene una diferencia negativa.
cage-ratio-zero = La jaula de { $cell } tiene una proporción con un 0.
cage-cannot-repeat = La jaula de { $cell } tiene una sola casilla, así que no puede repetir un valor.
