### The designer's tools: their names, help, buttons and forms. A setter is one who designs a puzzle.

## Headings over groups of tools

tool-group-givens = Givens
tool-group-cages = Cages
tool-group-lines = Lines
tool-group-outside = Outside
tool-group-shapes = Shapes
tool-group-marks = Marks
tool-group-regions = Regions
tool-group-draw = Draw
tool-group-rules = Rules
tool-group-generate = Generate
tool-group-transform = Transform

## Buttons that take the place of "Add …" while an item is being edited

tool-update-cage = Update cage
tool-update-sign = Update sign
tool-update-bar = Update bar
tool-update-white-dot = Update white dot
tool-update-black-dot = Update black dot
tool-update-x = Update X
tool-update-v = Update V
tool-update-block = Update block
tool-update-group = Update group
tool-update-diagonal = Update diagonal

## Each tool's name (on a small tile, about 16 characters), its help, and its buttons (tool-do-…)

tool-givens = Givens
tool-givens-help = Select cells, then choose their value.
tool-do-erase = Erase
tool-do-from-the-solution = From the solution
tool-do-remove-all = Remove all

tool-cage = Cage
tool-cage-help = Select its cells. While the solution shows, the value is taken from it.
tool-do-add-cage = Add cage

tool-remove-cages = Remove cages
tool-remove-cages-help = Remove a whole layer, or every cage that has no value.
tool-do-killer-layer = Killer layer
tool-do-twin-layer = Twin layer
tool-do-square-wisdom-layer = Square Wisdom layer
tool-do-split-layer = Split layer
tool-do-cages-without-a-sum = Cages without a sum

tool-signs = Signs
tool-signs-help = Select neighbours from the greater to the smaller, or type < > V or ^ on a cell.
tool-do-add-sign = Add sign
tool-do-all-from-the-solution = All from the solution
tool-do-remove-all-edge-marks = Remove all edge marks

tool-bars = Bars
tool-bars-help = Select neighbours that are consecutive.
tool-do-add-bar = Add bar
tool-do-no-bar-is-missing = No bar is missing

tool-dots = Dots
tool-dots-help = Select neighbours. White: they are consecutive. Black: one is double the other.
tool-do-add-white-dot = Add white dot
tool-do-add-black-dot = Add black dot
tool-do-no-white-dot-is-missing = No white dot is missing

tool-xv = XV
tool-xv-help = Select neighbours that add up to 10 (X) or 5 (V).
tool-do-add-x = Add X
tool-do-add-v = Add V

tool-domains = Domains
tool-domains-help = Select cells, and choose the values that they may hold. Domains can be mixed.
tool-do-limit-cells = Limit cells
tool-do-free-cells = Free cells

tool-all-domains = All domains
tool-all-domains-help = Mark every cell with the class of its value in the solution.

tool-bossdoku = Bossdoku
tool-bossdoku-help = Select cells that equal the sum of their differences with their neighbours. No others may.
tool-do-shade-or-unshade = Shade or unshade
tool-do-bossdoku-rule = Bossdoku rule

tool-jigsaw-block = Jigsaw block
tool-jigsaw-block-help = Select as many cells as a row has. The first piece replaces the boxes.
tool-do-add-block = Add block

tool-boxes = Boxes
tool-boxes-help = Replace the blocks with rectangles, or with none for a Latin square.
tool-do-no-blocks = No blocks

tool-extra-group = Extra group
tool-extra-group-help = Select cells in which no value may repeat.
tool-do-add-group = Add group
tool-do-remove-all-groups = Remove all groups

tool-extra-diagonal = Extra diagonal
tool-extra-diagonal-help = Select along a line on which no value may repeat.
tool-do-add-diagonal = Add diagonal
tool-do-remove-all-diagonals = Remove all diagonals

tool-diagonals = Diagonals
tool-diagonals-help = No value repeats along the lines of a pattern that is on.

tool-groups = Groups
tool-groups-help = Each group of a pattern that is on holds every value.

tool-anti-chess = Anti-chess
tool-anti-chess-help = Cells that are the piece's move apart hold different values.

tool-non-consecutive = Non-consecutive
tool-non-consecutive-help = Neighbours, or cells a piece's move apart, never differ by 1.

tool-values = Values
tool-values-help = A range or a list. Zero, negatives and repeats are allowed. Givens follow; cage values do not.
tool-do-set-values = Set values

tool-puzzle = Puzzle
tool-puzzle-help = Makes new givens and clue values on the shapes and rules that are there.
tool-do-generate-puzzle = Generate puzzle

tool-lines-and-marks = Lines and marks
tool-lines-and-marks-help = Makes a new puzzle with clues of the chosen kinds, which replace any that are there.
tool-do-generate-clues = Generate clues

tool-cage-template = Cage template
tool-cage-template-help = Replaces a layer's cages. Select any cells that should stay uncaged.
tool-do-generate-cages = Generate cages

tool-jigsaw-template = Jigsaw template
tool-jigsaw-template-help = Cuts new pieces that leave the grid a solution. The givens go.
tool-do-generate-blocks = Generate blocks
tool-do-generate-extra-groups = Generate extra groups

tool-solution = Solution
tool-solution-help = Shows a solution chosen at random, to take clues from.
tool-do-fill-the-grid = Fill the grid

tool-turn-and-reflect = Turn and reflect
tool-turn-and-reflect-help = The grid moves with everything on it.

tool-change-values = Change values
tool-change-values-help = Clues follow the solution. Select two cells for a swap, or a box for a magic square.
tool-do-swap-two-values = Swap two values
tool-do-shuffle = Shuffle
tool-do-complement = Complement
tool-do-remap-to-a-magic-square = Remap to a magic square

tool-swap-lines = Swap lines
tool-swap-lines-help = Select a cell in each of two rows or columns. Values move, and clues follow them.
tool-do-swap-rows = Swap rows
tool-do-swap-columns = Swap columns

tool-line = Line
tool-line-help = Select cells in order. A drawing carries no rule, so give it one with the Own rules tool.
tool-do-draw-line = Draw line
tool-do-draw-arrow = Draw arrow
tool-do-remove-all-drawings = Remove all drawings

tool-shape = Shape
tool-shape-help = Select cells. Between two cells is their edge, and between four their corner.
tool-do-draw-circle = Draw circle
tool-do-draw-square = Draw square
tool-do-draw-diamond = Draw diamond

tool-text = Text
tool-text-help = Select cells. Text outside the grid stands in line with them.
tool-do-write-text = Write text

tool-area = Area
tool-area-help = Select cells to shade, or to outline with the text as a label.
tool-do-shade-cells = Shade cells
tool-do-draw-outline = Draw outline

tool-fog = Fog
tool-fog-help = A right value clears its cell and the eight around it. Once there is a trigger, only triggers clear fog: select the trigger's cell, then the cells that it clears.
tool-do-fog = Fog
tool-do-clear-at-the-start = Clear at the start
tool-do-add-trigger = Add trigger
tool-do-remove-all-triggers = Remove all triggers

tool-own-rules = Own rules
tool-own-rules-help = Tap the title to write rules of your own, then store their solution: typed here, or as the board shows it. Such a puzzle has no tutor.
tool-do-store-solution = Store solution
tool-do-it-has-rules-of-its-own = It has rules of its own

## Tools for drawn clues

tool-select-from-bulb = Select from the bulb to the tip.
tool-select-along = Select along the line, from one end to the other.
tool-select-cells = Select its cells.
tool-select-arrow = Select the circle, then along the line.
tool-select-square = Select a square of 3x3 or more.
tool-select-nine = Select a row or a box of nine cells.
tool-select-copy = Select the cells of one area, then as many for its copy.
tool-select-marked = Select cells to mark, or to unmark.
tool-select-corner = Select the four cells round a corner.
tool-select-outside = Select the cell beside the clue. At a corner, then select the next cell inwards.
tool-select-diagonal = Select the diagonal's first cell, then the next one.
tool-mark-or-unmark = Mark or unmark
# Buttons. $noun is a type of clue with no article, such as "whisper line".
tool-add-clue = Add { $noun }
tool-update-clue = Update { $noun }
# A button that divides the grid into boxes of this shape.
tool-boxes-of = { $rows }x{ $columns } boxes

## The labels of a form's fields

design-field-layer = Layer
design-field-operator = Operator
design-field-value = Value
design-field-repeats = Repeats
design-field-circle = Circle
design-field-number = Number
design-field-values = Values
design-field-domain = Domain
design-field-allowed-values = Allowed values
design-field-lines-and-marks = Lines and marks
design-field-symmetry = Symmetry
design-field-allowed-symmetries = Allowed symmetries
design-field-givens = Givens
design-field-hardest-technique = Hardest technique
design-field-values-from-10 = Values from 10
design-field-colour = Colour
design-field-size = Size
design-field-style = Style
design-field-place = Place
design-field-text = Text
design-field-solution = Solution

## A form's choices

design-choice-grey = Grey
design-choice-red = Red
design-choice-orange = Orange
design-choice-yellow = Yellow
design-choice-green = Green
design-choice-blue = Blue
design-choice-purple = Purple
design-choice-black = Black
design-choice-white = White
design-choice-large = Large
design-choice-medium = Medium
design-choice-small = Small
design-choice-filled = Filled
design-choice-outlined = Outlined
design-choice-in-each-cell = In each cell
design-choice-between-the-cells = Between the cells
design-choice-at-the-top-left = At the top left
design-choice-above-the-grid = Above the grid
design-choice-below-the-grid = Below the grid
design-choice-left-of-the-grid = Left of the grid
design-choice-right-of-the-grid = Right of the grid
design-choice-cannot-repeat = Cannot repeat
design-choice-may-repeat = May repeat
design-choice-must-repeat = Must repeat
# The operator of a cage that has no clue.
design-choice-no-operator = None
design-choice-other-values = Other values
# The length of an arrow's circle.
design-choice-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
design-choose = Choose…
# $typed is the start of a cage's value.
design-value-begun = { $typed }…
design-value-impossible = { $typed } is not possible

## Placeholders in empty fields

design-example-givens = Any, or 24-30
# The number that this type of clue usually has.
design-example-setting = The usual
design-example-from-solution = From the solution
design-example-number = A whole number
design-example-listed = 1 2 2
design-example-words = A, 12 or ?
design-example-solution = As on the board
design-example-values = 0 - 8
