### Queens: its hints, its errors and its screen. $cell is a cell, such as r4c6. An X is the mark for "no queen here".

## Noun phrases that the hints take

# This and the next two are given as $unit (just one), $units (several), $inner and $outer.
queens-regions = { $count ->
    [one] the highlighted region
   *[other] the { $count } highlighted regions
}
queens-rows = { COUNT($numbers) ->
    [one] row { $numbers }
   *[other] rows { $numbers }
}
queens-columns = { COUNT($numbers) ->
    [one] column { $numbers }
   *[other] columns { $numbers }
}
# Five or more, drawn struck through. $out is either this or a list of cells.
queens-struck-cells = the { $count } struck cells
# This and the next are the items of queens-forces.
queens-last-of-region = { $cell } (the last cell of its region)
queens-last-of-line = { $cell } (the last cell of { $unit })

## Hints

# The name of a technique, as are the other titles.
queens-title-trial = What if
queens-title-last-cell = Last cell
queens-title-confinement = Confinement
queens-title-blocking = Blocking
queens-title-locked-pair = Locked pair
queens-title-locked-set = Locked set
# $place is a cell, or rows, columns or regions.
queens-look = Look at { $place }.
queens-last-cell = { CAPITAL($unit) } needs a queen, and all its other cells are ruled out. It goes in { $cell }.
queens-must-go = The queen of { $unit } must go in one of the outlined cells.
queens-blocks = { $count ->
    [one] Whichever it takes, it would touch { $out } or share a row, column or region with that cell. Cross that cell out.
   *[other] Whichever it takes, it would touch { $out } or share a row, column or region with them. Cross them out.
}
queens-confined = Every cell left for the queen of { $inner } lies in { $outer }.
queens-confined-so = That queen is the only one that { $outer } can hold, so cross out { $out }.
# $count is 2 or more, and $inner and $outer each name that many.
queens-locked = { CAPITAL($inner) } need { $count } queens, and every cell left for them lies in { $outer }.
queens-locked-so = Those { $count } queens are all that { $outer } can hold, so cross out { $out }.
queens-what-if = Suppose a queen stood in { $cell }. It would rule out the other marked cells.
queens-forces = { COUNT($earlier) ->
    [0] That would force a queen into { $last }.
   *[other] That would force a queen into { $earlier } and then { $last }.
}
queens-still-supposing = Still supposing: { $sentences }
queens-what-if-so = Then { $unit } would have no room for its queen. So cross out { $cell }.

## Why a queen or an X is wrong

queens-but-touches = But it would touch the queen in { $cell }.
queens-but-taken = But { $unit } already has a queen, in { $cell }.
queens-suppose = Suppose a queen stands in { $cell }.
queens-suppose-ruling = Suppose a queen stands in { $cell }. It rules out the cells with a dashed ring.
queens-suppose-none = Suppose no queen stands in { $cell }.
queens-then-last = Then { $cell } is the last cell for the queen of { $unit }.
queens-then-blocks = Then each cell left for the queen of { $inner } rules out { $out }.
queens-then-confined = Then every cell left in { $inner } lies in { $outer }, which rules out { $out }.
queens-but-no-room = But then { $unit } has no room for its queen.
queens-so-none = So no queen goes in { $cell }.
queens-so-queen = So a queen goes in { $cell }.

## Mistakes and errors

queens-misplaced = { $count ->
    [1] A queen does not belong in { $cell }.
   *[other] A queen does not belong in { $count } cells.
}
queens-crossed = { $count ->
    [1] An X rules out a queen that is needed, in { $cell }.
   *[other] An X rules out a queen that is needed, in { $count } cells.
}
# A clause that ends step-reveal, after a colon.
queens-revealed = a queen goes in { $cell }
queens-none-found = No Queens puzzle was found within the budget.
queens-bad-move = "{ $text }" is not a move in Queens.
queens-no-cell = Cell { $number } is not on the board.
queens-bad-region = "{ $stray }" is not a region: a Queens board is rows of letters joined by "/".
queens-bad-size = A Queens board has { $least } to { $most } rows joined by "/", not { $size }.
queens-uneven-row = A Queens board of { $size } rows needs { $size } cells in each, but row { $row } has { $count }.
queens-region-count = A { $size }x{ $size } Queens board needs { $size } regions, not { $count }.

## The screen

# Under the game's name on its card.
queens-tagline = One crown to each row, column and region
# Shown over a first game.
queens-tip = One queen per row, column and region, none touching. Tap for an X, again for a queen.
queens-progress = { $conflicts ->
    [0] { $count } of { $size } queens placed
   *[other] { $count } of { $size } queens placed, { $conflicts } in conflict
}
# A screen reader says these four of a cell.
queens-cell-region = region { $number }
queens-cell-cross = X
queens-cell-queen = queen
queens-cell-ruled-out = ruled out
# Spoken after a move: "Row 1, column 2, queen. 1 of 6 queens placed".
queens-report = { $place }, { $holds }. { $progress }
# A toolbar button, at most 10 characters.
queens-auto-tool = Auto X
# A toolbar button, at most 10 characters.
queens-patterns-tool = Patterns
queens-auto = Automatic X marks
queens-auto-help = A faint X in every cell that a queen rules out
queens-patterns = Region patterns
queens-patterns-help = A texture as well as a colour

## On paper

queens-print-rule = Place one queen in every row, every column and every region.
queens-print-regions = Cells with the same small number form a region.
queens-print-touch = No two queens may touch, not even at a corner.
# One letter, which stands for a queen in an answer.
queens-print-queen = Q
