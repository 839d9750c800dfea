### Shape Link: its hints, its errors and its screen. $name is a creature's name. $cell, $from, $to, $one and $other are cells, such as r4c6.
### A page of a hint should keep within about 140 characters.

## The ways that a path can go. Other messages take a list of them as $ways: "up or left", "up and down".

link-way-up = up
link-way-left = left
link-way-right = right
link-way-down = down

## Hints

# The name of a technique.
link-title-only-way = Only way
# The name of a technique.
link-title-no-touch = No doubling back
# The name of a technique.
link-title-trial = What if
link-loose = No creature reaches this piece of path yet. It stays as a grey line until one does.
link-suppose-joined = Suppose a path joined { $from } and { $to }.
link-suppose-apart = Suppose no path joined { $from } and { $to }.
link-so-crossed = That cannot be, so no path joins { $from } and { $to }. A grey cross will mark it.
link-so-lined = That cannot be, so a path joins { $from } and { $to }. A grey line will mark it.
link-so-joined = That cannot be, so a path joins { $from } and { $to }.
link-look = Look at { $cells }.
link-no-touching = A path never runs beside itself. The short cut would be a second way to join the pairs, and there is only one.
link-must-leave = A path must leave { $name } at { $cell }.
link-must-go-on-named = The path of { $name } must go on from { $cell }.
link-must-go-on = The path at { $cell } must go on.
link-must-pass = { $cell } needs a way in and a way out.
link-two-walls = Two sides are walls.
link-one-wall = One side is a wall.
link-going-rival = Going { $ways } would join it to { $name }.
link-going-noted = Going { $ways } is ruled out.
link-going-loop = Going { $ways } would close a loop.
link-going-full = Going { $ways } would hit a path.
link-going-short-cut = Going { $ways } would leave a short cut between { $one } and { $other }.
link-ends-meet = One path has its two ends at { $one } and { $other }. Any long way round would leave this short cut.
link-so-goes-from = So from { $cell } the path goes { $ways }.
link-so-goes = So the path goes { $ways }.
# "It" is the path.
link-stuck = It would be stuck.
link-too-few-ways = Too few ways would be left.
link-no-choice = Then { $cell } has no choice.
link-so-apart = That cannot be, so no path joins { $from } and { $to }.
link-short-cut = That would leave a short cut between { $one } and { $other }.

## Why a join that a learner proposes is not forced

link-cell-full = { $cell } has all the joins that it can take.
link-join-noted = An earlier step showed that no path joins { $from } and { $to }.
link-join-rival = { $from } and { $to } belong to the paths of different creatures.
link-join-loop = Joining { $from } and { $to } would close a loop.
link-join-touch = Joining { $from } and { $to } would make a path run beside itself.
link-join-simpler = { $from } does need that join, but for a simpler reason. Look for another.
link-join-free = That join is possible, but this idea does not force it: { $from } could also join { $cells }.

## Mistakes and errors

# A clause that ends step-reveal, after a colon.
link-revealed = a path joins { $from } and { $to }
link-hint-misfit = A saved hint does not fit this board.
link-wrong-turn = { COUNT($names) ->
    [one] The path of { $names } takes a wrong turn at the mark.
   *[other] The paths of { $names } take wrong turns at the marks.
}
link-none-found = No Shape Link puzzle was found within the budget.
link-bad-move = "{ $text }" is not a move in Shape Link.
link-no-pair = There is no pair { $pair }.
link-no-edge = Edge { $edge } is not on the board.
link-off-board = A path cannot leave the board.
link-runs-through = A path cannot run through a creature or itself, as it would in { $cell }.
link-bad-cell = "{ $stray }" is not a cell: a Shape Link board is rows of letters and "." joined by "/".
link-uneven-row = Row { $row } has { $count } cells, but row 1 has { $width }.
link-bad-size = A Shape Link board has 2 to { $most } rows, joined by "/", and as many columns, not { $height }x{ $width }.
link-no-pairs = A Shape Link board needs at least one pair of letters.
link-not-a-pair = There must be 2 of "{ $letter }", not { $count }.

## The screen

# Under the game's name on its card.
link-tagline = Join the pairs and fill the board
# Shown over a first game.
link-tip = Drag from each creature to its twin. Paths fill every cell and never cross.
# Spoken when the keyboard picks up that creature's path.
link-holding = Holding { $name }.
link-progress = { $joined } of { $pairs } pairs joined · { $covered } of { $cells } cells covered
link-uncovered = { $count ->
    [one] All joined, with { $count } ringed cell still to cover
   *[other] All joined, with { $count } ringed cells still to cover
}
# A screen reader says this and the next of a cell: "Fox path up and left".
link-cell-path = { $name } path { $ways }
link-cell-end = { $joined ->
    [yes] { $name }, joined { $ways }
   *[no] { $name }, path { $ways }
}
# A button that erases that creature's path.
link-clear = { $joined ->
    [yes] Clear { $name }, joined
   *[no] Clear { $name }
}

## On paper

link-print-rule = Join each number to its twin with a path that runs across and down from cell to cell.
link-print-cover = Paths never cross, and together they cover every cell.
