### Why a grid, a clue or a move is refused.
### $what is a noun phrase such as "a cage", from a grid-part or clue-…-one message. $clue is one such as "the clone at r1c1".
grid-part-arrow-circle = an arrow's circle
grid-part-arrow-line = an arrow's line
clue-too-short = { $fewest ->
    [2] { CAPITAL($clue) } needs at least two cells.
   *[3] { CAPITAL($clue) } needs at least three cells.
}
clue-copy-size = { CAPITAL($clue) } and its copy differ in size.
clue-not-corner = { CAPITAL($clue) } needs the four cells round one corner.
clue-not-whole-line = { $diagonal ->
    [yes] { CAPITAL($clue) } needs a whole diagonal, from one edge of the grid to another.
   *[no] { CAPITAL($clue) } needs a whole row or column, from one edge of the grid to another.
}
clue-outside-needs-single = { CAPITAL($what) } stands outside the frame, so it needs a single grid.

clue-wrong-numbers = { $wanted ->
    [none] { CAPITAL($clue) } at { $cell } takes no number.
    [setting] { CAPITAL($clue) } at { $cell } takes at most one number.
    [one] { CAPITAL($clue) } at { $cell } takes one number.
   *[values] { CAPITAL($clue) } at { $cell } takes a value or more, and no more than it has cells.
}

clue-needs-distinct-values = { CAPITAL($what) } needs a grid whose values all differ.

indexer-needs-single = { CAPITAL($what) } counts places from the frame, so it needs a single grid.
indexer-in-no-box = { CAPITAL($what) } at { $cell } lies in no box.

arrow-circle-too-long = An arrow's circle may have at most { $longest_circle } cells, not { $count }.
arrow-circle-negative = An arrow's circle of several cells is read as one number, so the grid cannot have the value { $value }.

digital-root-out-of-range = A digital root must be from 1 to 9, not { $root }.

quadruple-unknown-value = The quadruple at { $cell } lists { $value }, which is not one of this grid's values.

region-sum-needs-boxes = A region sum line needs a grid with boxes or jigsaw pieces.

skyscraper-count-out-of-range = A skyscraper count must be from 1 to { $size }, not { $seen }.

whispers-gap-out-of-range = A whisper line's least difference must be from 1 to { $span }, not { $gap }.

grid-part-house = a house
grid-part-jigsaw-block = a jigsaw block
grid-part-too-large = { CAPITAL($what) } at { $cell } has { $count } cells, but there are only { $values } different values.
grid-part-empty = { CAPITAL($what) } has no cells.
grid-part-outside = { CAPITAL($what) } has a cell outside the grid.
grid-part-cell-twice = { CAPITAL($what) } has the same cell twice.
grid-blocks-misfit = Blocks of { $rows }x{ $columns } do not fit a grid of size { $size }.
grid-jigsaw-size = Jigsaw block { $number } has { $count } cells, but needs { $size }.
grid-jigsaw-overlap = Two jigsaw blocks overlap at { $cell }.
grid-given-outside = The given at { $cell } lies outside the layout.
grid-given-unknown = The given { $value } at { $cell } is not one of this grid's values.
grid-free-shape-rules = A board of free shape has no layout, and no rules but its houses.
grid-layout-size = { $layout } is made of 9x9 grids, so its size cannot be { $size }.
grid-value-count = A grid of size { $size } needs { $size } values, not { $count }.
grid-value-too-large = The value { $value } is too large: values run from -{ $largest_value } to { $largest_value }.
grid-cell-count = This grid has { $wanted } cells, not { $count }.

grid-canvas-too-large = A board of { $rows }x{ $columns } cells cannot be played: the limits are { $longest_side } a side and { $largest_canvas } in all.
grid-drawing-too-large = This puzzle's drawing is too large: the limits are { $most_cosmetics } parts and { $most_points } points.
grid-fog-outside = The fog has a cell outside the grid.
grid-fog-too-large = The fog names more than { $most_points } cells.
grid-free-shape-needs-rules = A board of free shape needs rules in the setter's own words.
grid-too-many-houses = This board has more houses than cells.

grid-size-out-of-range = The size must be from { $smallest_size } to { $largest_size }, not { $size }.

grid-cannot-grade = This puzzle cannot be graded, because it does not have exactly one solution.

grid-not-a-move = "{ $text }" is not a move on a grid.

grid-too-many-checkpoints = At most { $most_checkpoints } checkpoints can be open.
grid-no-checkpoint = There is no checkpoint.
grid-illegal-move = That move changes a given, or does not fit this grid.

grid-windoku-size = Windoku needs a grid of size 4, 9, 16 or 25, not { $size }.
grid-disjoint-needs-blocks = Disjoint groups need blocks, and size { $size } has no rectangular ones.
grid-pattern-size = { $pattern } needs a grid of size 9, not { $size }.

grid-part-cage = a cage

grid-part-bossdoku = Bossdoku

magic-not-square = The magic square at { $cell } must be a square of 3x3, 4x4 or 5x5 cells.
magic-cannot-share = The values add up to { $whole }, which the { $side } rows of { $square } cannot share equally.

pandigital-cell-count = { CAPITAL($what) } needs 9 cells, not { $count }.

grid-part-mark-between-two-cells = a mark between two cells
mark-not-neighbours = A mark joins { $cells }, which are not side by side.
mark-ratio-zero = The black dot between { $cells } has a ratio of 0.

grid-part-extra-diagonal = an extra diagonal
grid-part-extra-group = an extra group
grid-part-domain = a domain
grid-unknown-leaper = No leaper is known that moves { $near } one way and { $far } the other.
grid-house-too-large = { CAPITAL($what) } has { $count } cells, but may have at most { $most }.
domain-unknown-value = The domain at { $cell } allows { $value }, which is not one of this grid's values.
domain-empty = The domain at { $cell } allows no values.

grid-too-many-rules = A puzzle may have at most { $most_rules } clues and rules, not { $count }.
grid-second-bossdoku = A puzzle may have only one set of grey Bossdoku cells.
# $clues is a plural, such as "minimum cells".
grid-second-set = A puzzle may have only one set of { $clues }.
grid-needs-digits = { CAPITAL($what) } reads its cells as the digits of a number, so the grid cannot have the value { $value }.

cage-overlap = Two cages on one layer overlap at { $cell }.
cage-difference-cells = The cage at { $cell } has a difference, so it needs exactly two cells.
cage-quotient-cells = The cage at { $cell } has a quotient, so it needs exactly two cells.
cage-ratio-cells = The cage at { $cell } has a ratio, so it needs exactly two cells.
cage-given-cells = The cage at { $cell } has a given value, so it needs exactly one cell.
cage-negative-difference = The cage at { $cell } has a negative difference.
cage-ratio-zero = The cage at { $cell } has a ratio with 0 in it.
cage-cannot-repeat = The cage at { $cell } has one cell, so it cannot repeat a value.
