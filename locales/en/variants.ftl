### The gallery of variants, the options of a custom variant, and why one cannot be made.

# Each entry of the gallery has a name and, under it on a card, its rule in about 60 characters.
gallery-killer = Killer
gallery-killer-rule = Each cage adds up to its sum, with no repeats.
gallery-thermo = Thermo
gallery-thermo-rule = Values rise along each thermometer, from its bulb.
gallery-arrow = Arrow
gallery-arrow-rule = The values along an arrow add up to its circle.
gallery-whispers = German Whispers
gallery-whispers-rule = Neighbours on a green line differ by at least 5.
gallery-renban = Renban
gallery-renban-rule = A purple line holds a run of values, in any order.
gallery-kropki = Kropki
gallery-kropki-rule = A white dot joins values that differ by 1, and a black dot doubles.
gallery-sandwich = Sandwich
gallery-sandwich-rule = A number outside is the sum between the 1 and the 9.
gallery-jigsaw = Jigsaw
gallery-jigsaw-rule = Each odd-shaped piece holds 1 to 9.
gallery-x = Sudoku X
gallery-x-rule = Both long diagonals hold 1 to 9.
gallery-anti-knight = Anti-Knight
gallery-anti-knight-rule = Cells a knight's move apart differ.
gallery-kenken = KenKen
gallery-kenken-rule = Each cage makes its number with the sign shown.
gallery-samurai = Samurai
gallery-samurai-rule = Five grids, joined at the corners of the middle one.
gallery-region-sum = Region Sum Lines
gallery-region-sum-rule = A blue line has the same sum in each box that it crosses.
gallery-between = Between Lines
gallery-between-rule = The values on a line lie between those in its circles.
gallery-palindrome = Palindrome
gallery-palindrome-rule = Each line reads the same from either end.
gallery-zipper = Zipper
gallery-zipper-rule = Cells equally far from the middle of a line add up to it.
gallery-entropic = Entropic Lines
gallery-entropic-rule = Any three in a row on a line are low, middle and high.
gallery-modular = Modular Lines
gallery-modular-rule = Any three in a row on a line take one each of 147, 258 and 369.
gallery-nabner = Nabner
gallery-nabner-rule = No two values on a line are equal or consecutive.
gallery-mini-thermo = Mini Thermo
gallery-mini-thermo-rule = Thermometers on a small grid of 1 to 6.
gallery-thermo-arrow = Thermos and Arrows
gallery-thermo-arrow-rule = Thermometers rise, and arrows add up to their circles.
gallery-renban-whispers = Renban and Whispers
gallery-renban-whispers-rule = Purple lines hold runs, and green ones leap by 5 or more.
gallery-xv = XV
gallery-xv-rule = Cells joined by X add up to 10, and by V to 5.
gallery-quadruple = Quadruples
gallery-quadruple-rule = The values in a circle go in the four cells round it.
gallery-min-max = Min/Max
gallery-min-max-rule = A marked cell is smaller, or larger, than all its neighbours.
gallery-greater = Greater Than
gallery-greater-rule = Each sign points to the smaller of its two cells.
gallery-futoshiki = Futoshiki
gallery-futoshiki-rule = No blocks; each sign points to the smaller value.
gallery-consecutive = Consecutive
gallery-consecutive-rule = A bar joins neighbours that differ by 1, and no others do.
gallery-even-odd = Even/Odd
gallery-even-odd-rule = Each cell's mark says whether it is even or odd.
gallery-bossdoku = Bossdoku
gallery-bossdoku-rule = Only a grey cell equals the sum of its gaps to its neighbours.
gallery-little-killer = Little Killer
gallery-little-killer-rule = A number outside is the sum of its diagonal.
gallery-x-sums = X-Sums
gallery-x-sums-rule = A number outside adds up the nearest X values, starting with X.
gallery-skyscraper = Skyscrapers
gallery-skyscraper-rule = A number outside counts the values that no taller one hides.
gallery-mini-killer = Mini Killer
gallery-mini-killer-rule = A killer on a small grid of 1 to 6.
gallery-jigsaw-killer = Jigsaw Killer
gallery-jigsaw-killer-rule = Cages with sums, on odd-shaped pieces.
gallery-twin-killer = Twin Killer
gallery-twin-killer-rule = Two layers of cages, so each cell is in two sums.
gallery-zero-killer = Zero Killer
gallery-zero-killer-rule = A killer in which some cells are in no cage.
gallery-square-wisdom = Square Wisdom
gallery-square-wisdom-rule = KenKen on a full 9x9 grid.
gallery-windoku = Windoku
gallery-windoku-rule = The four tinted windows also hold 1 to 9.
gallery-anti-king = Anti-King
gallery-anti-king-rule = Cells that touch, even at a corner, differ.
gallery-non-consecutive = Non-Consecutive
gallery-non-consecutive-rule = Side-by-side cells never differ by 1.
gallery-argyle = Argyle
gallery-argyle-rule = No value repeats along any of the eight diagonals.
gallery-disjoint = Disjoint Groups
gallery-disjoint-rule = Cells in the same place in their boxes hold 1 to 9.
gallery-asterisk = Asterisk
gallery-asterisk-rule = The nine tinted cells of the star hold 1 to 9.
gallery-centre-dot = Centre Dot
gallery-centre-dot-rule = The middle cells of the boxes hold 1 to 9.
gallery-girandola = Girandola
gallery-girandola-rule = The nine tinted cells of the pinwheel hold 1 to 9.
gallery-three-zeros = Three Zeros
gallery-three-zeros-rule = Each row, column and box holds 1 to 6 and three zeros.
gallery-doubledoku = DoubleDoku
gallery-doubledoku-rule = Two grids that share four boxes.
gallery-butterfly = Butterfly
gallery-butterfly-rule = Four grids, one in each corner of a 12x12 square.
gallery-flower = Flower
gallery-flower-rule = Four grids as petals around a fifth.
gallery-kazaguruma = Kazaguruma
gallery-kazaguruma-rule = Four grids as the sails of a windmill around a fifth.
gallery-clueless = Clueless Special
gallery-clueless-rule = The middle boxes of nine grids form a tenth, with no givens.
gallery-dozen = Dozen
gallery-dozen-rule = Rows, columns and boxes of 1 to 12.
gallery-hexadoku = Hexadoku
gallery-hexadoku-rule = Rows, columns and boxes of 0 to 9 and A to F.
gallery-giant = Giant
gallery-giant-rule = Rows, columns and boxes of 1 to 25.
# Headings in the gallery.
gallery-group-popular = Popular
gallery-group-lines = Lines
gallery-group-marks = Marks
gallery-group-clues-outside-the-grid = Clues outside the grid
gallery-group-cages = Cages
gallery-group-extra-rules = Extra rules
gallery-group-large-and-overlapping = Large and overlapping
# The form for a custom variant. Each option has a heading, a line that explains it, and its choices.
option-size = Size
option-size-about = The number of cells in a row.
option-blocks = Blocks
option-blocks-about = Each block holds every value. A prime size needs jigsaw blocks or none.
option-clues = Clues
option-clues-about = Given values, cages with sums or other arithmetic, or signs between cells.
option-drawn = Lines and marks
option-drawn-about = Clues that are drawn on the grid or round it. Choose up to four kinds.
option-layout = Overlapping
option-layout-about = Several 9x9 grids that share cells. Each must be solved.
option-diagonals = Diagonals
option-diagonals-about = No value repeats along a marked diagonal.
option-groups = Extra groups
option-groups-about = Each tinted group holds every value.
option-anti = Anti-chess
option-anti-about = Cells that are the piece's move apart hold different values.
option-nonconsecutive = Non-consecutive
option-nonconsecutive-about = Neighbours, or cells a piece's move apart, never differ by 1, unless a bar marks the pair.
option-bossdoku = Bossdoku
option-bossdoku-about = A grey cell, and no other, equals the sum of its differences with its neighbours.
option-domain = Domains
option-domain-about = Each cell is marked with the class that its value belongs to.
option-values = Values
option-values-about = Your own values, as a range or a list. Zero, negatives and repeats are allowed.
option-numerals = Values from 10
option-numerals-about = How values from 10 up are written.
option-symmetry = Symmetry
option-symmetry-about = The pattern that the givens and the cages make.
option-givens = Givens
option-givens-about = The fewest and the most givens. Left empty, the level decides.
# A chess piece and its leap, as in "Knight (1,2)".
option-leaper = { $name } ({ $near },{ $far })

# $shape is as in "2x3".
option-blocks-shaped = { $shape } rectangles
option-groups-jigsaw = Jigsaw groups
option-nonconsecutive-all = All neighbours
option-nonconsecutive-marked = Consecutive pairs marked
option-domain-none = None
option-blocks-rect = Rectangles
option-blocks-jigsaw = Jigsaw
option-blocks-none = None
option-numerals-capitals = A, B, C
option-numerals-small = a, b, c
option-numerals-numbers = 10, 11, 12
option-clues-givens = Givens
option-clues-killer = Killer
option-clues-twin-killer = Twin killer
option-clues-zero-killer = Zero killer
option-clues-kenken = KenKen
option-clues-greater = Greater/less than
option-domain-even-odd = Even and odd
option-domain-low-high = Low and high
option-domain-cyclic = Three cyclic
option-domain-low-mid-high = Low, middle and high
option-symmetry-none = None
option-symmetry-half-turn = Half turn
option-symmetry-quarter-turn = Quarter turn
option-symmetry-left-right = Left-right mirror
option-symmetry-top-bottom = Top-bottom mirror
option-symmetry-mirrors = Both mirrors
option-symmetry-diagonal = Falling diagonal
option-symmetry-antidiagonal = Rising diagonal
option-symmetry-diagonals = Both diagonals
option-symmetry-full = Every turn and mirror
# Buttons in the designer that turn or reflect the whole puzzle.
motion-turn-right = Turn right
motion-turn-left = Turn left
motion-half-turn = Half turn
motion-flip-left-right = Reflect left to right
motion-flip-top-bottom = Reflect top to bottom
motion-flip-diagonal = Reflect in the falling diagonal
motion-flip-antidiagonal = Reflect in the rising diagonal
# Noun phrases: rules, as variant-unfillable names them after "under".
variant-rule-warp-down = warp down
variant-rule-warp-up = warp up
variant-rule-windoku = Windoku
variant-rule-disjoint = disjoint groups
variant-rule-girandola = the girandola
variant-rule-argyle = Argyle
variant-rule-bold-x = Bold-X
variant-rule-anti-king = anti-king
variant-rule-anti-knight = anti-knight
variant-rule-anti-camel = anti-camel
variant-rule-nonconsecutive = the non-consecutive rule
variant-rule-knight-nonconsecutive = the knight's non-consecutive rule
variant-rule-pair = { $first } together with { $second }
variant-unfillable =
    { $boxed ->
        [yes] A { $size }x{ $size } grid with rectangular blocks has no solution under { $rules }.
       *[no] A { $size }x{ $size } grid has no solution under { $rules }.
    }

# Faults in a variant's settings as a link or the command line writes them. $key and $ids are never translated.
variant-bad-size = "{ $text }" is not a choice for { $key }: use a number from { $least } to { $most }.
variant-bad-form = "{ $text }" is not a choice for { $key }: use the form { $example }.
variant-bad-switch = "{ $text }" is not a choice for { $key }: use the key alone.
variant-bad-choice = "{ $text }" is not a choice for { $key }: use { $ids }.

# Kinds of clue: the name on a button, and the noun phrase for several of them.
drawn-kropki = Kropki
drawn-kropki-many = Kropki dots
drawn-xv = XV
drawn-xv-many = X and V marks
drawn-min-max = Minimum and maximum
drawn-min-max-many = minimum and maximum cells

transform-select-two =
    { $rows ->
        [yes] Select two rows.
       *[no] Select two columns.
    }
transform-cannot-swap =
    { $rows ->
        [yes] Those two rows cross different parts of the layout, so they cannot be swapped.
       *[no] Those two columns cross different parts of the layout, so they cannot be swapped.
    }
# What a change to a solved design has broken. $places is a list of houses, of cells, of cells again, and of clues.
transform-repeats = A value now repeats in { $places }.
transform-rivals = Cells that must differ no longer do, at { $places }.
transform-domains = The value is now outside its domain at { $places }.
transform-clues = The new values break { $places }.
# The last item of such a list.
transform-more = { $count } more

transform-layout = The { $layout } layout would not land on itself that way.
transform-cage-recast = The cage at { $cell } no longer works out, so it has a new operation.
transform-stored-solution = The stored solution has changed too. Check that it still follows your own rules.
transform-needs-solution = This needs a solved grid.
transform-select-values = Select two cells with different values.
transform-magic-values = A magic square needs 9 or 16 evenly spaced values.
transform-magic-square = Select a square of { $side }x{ $side } cells that holds every value.
transform-repeated = A value can only change places with one that is repeated as often.
transform-box-indexers = Box indexers count in reading order, so they cannot be turned or reflected.
transform-column-indexers = Column indexers count from the left, and this would reverse their count. They can be turned right, or reflected top to bottom or in the falling diagonal.
transform-row-indexers = Row indexers count from the top, and this would reverse their count. They can be turned left, or reflected left to right or in the falling diagonal.

variant-too-few-values = A grid needs at least { $least } values, not { $size }. A range is written as 0 - 8.
variant-prime-size = { $size } is prime, so the blocks cannot be rectangles: choose jigsaw blocks or none.
variant-consecutive-clash = Neighbours cannot be all non-consecutive and have consecutive pairs marked: choose one.
variant-one-value = A puzzle needs at least two different values.
variant-empty-domain = One of the domains would hold none of these values.
variant-edge-clash = An edge has room for only one mark: choose consecutive bars or XV.
variant-givens-backwards = The range of givens runs backwards: write it as { $most }-{ $fewest }.
variant-givens-too-many = This grid has { $cells } cells, so { $fewest } givens would leave nothing to solve.
variant-givens-too-few = With fewer than { $needed } givens, this grid cannot have just one solution.
variant-warp-even = Warp diagonals have no solution at an even size such as { $size }.
variant-warp-both = Warp down and warp up together have no solution at size { $size }: try 5 or 7 with no blocks.
variant-windoku-layout = Windoku has no solution on the { $layout } layout.

variant-unknown-setting = "{ $key }" is not a variant setting: use { $keys }.
variant-setting-twice = The setting { $key } cannot be both "{ $earlier }" and "{ $value }".

variant-bad-value = "{ $word }" is not a value: use whole numbers from -999 to 999.
variant-open-range = A range of values needs a number at each end, as in 0 - 8.
variant-too-many-values = There are too many values: a grid has at most { $most }.

variant-no-such-symmetry = The { $layout } layout does not have the symmetry "{ $symmetry }".

variant-too-many-kinds = A puzzle can be made with at most { $most } kinds of line or mark, not { $count }.
# $clues is a kind of clue in the plural, such as "Kropki dots".
variant-kind-covered = New { $clues } cannot be added where a rule already covers all unmarked neighbours.

# $clues is a kind of clue in the plural.
variant-no-place = No place was found for { $clues } on this grid. Try other values, or a larger size.

variant-cannot-grade = A puzzle with fog, or with rules that Gridlings does not know, cannot be graded.
variant-no-technique = A variant is made to a level, not to a technique.

variant-needs-givens = No puzzle without givens was found. Allow some givens, or try Easy.
variant-needs-more-givens = No puzzle was found with at most { $most } givens: the fewest was { $seen }. Allow more givens.
variant-needs-wider-range = No puzzle with that symmetry was found with { $fewest } to { $most } givens. Widen the range.
variant-over-budget = No puzzle was found within the limit on work. Try again, or try a smaller grid or fewer rules.

variant-impossible = No grid can keep all of these rules at once. Try leaving one out.
variant-not-filled = No grid that keeps all of these rules was found, and there may be none. Try leaving one out.

variant-jigsaw-symmetry = Jigsaw pieces with that symmetry cannot be made for this grid. Try a half turn.
variant-jigsaw-not-found = No jigsaw pieces were found that leave this grid a solution. Try fewer rules or less symmetry.

template-no-cells = That leaves no cell to put in a cage.
template-givens-backwards = The range of givens runs backwards.
template-too-many-givens = { $fewest } givens would leave nothing to solve.
template-select-cells = Select cells of the solved grid.
template-given-cage = A given cage has just one cell.
template-large-product = The product of those cells is too large.
template-two-cells = That operation needs exactly two cells.
template-no-quotient = Those two values do not divide that way.

template-no-solution = This design has no solution.
template-gave-up = The search gave up before it found a solution.
template-no-option = The designer asked for an option that does not exist.
