### The tutor explains fish, wings, unique rectangles and almost locked sets.
### A $value is "7" or "Fox", a $cell is "r4c6", and a $house is a noun phrase such as "row 4".
### $values, $cells and $houses are lists of one or more. A $count is a small number in words.
### A cell "sees" another when the two cannot hold the same value.

## Fish. $bases and $covers are lists of houses, and $line and $crossing say of what kind. $fins is a list of cells.

fish-lies-in-with-fin = In { $bases }, every place for { $value } lies in { $covers }, apart from the fin: { $fins }.
fish-lies-in = { $crossing ->
    [row] In { $bases }, every place for { $value } lies in the same { $count } rows: { $covers }.
    [column] In { $bases }, every place for { $value } lies in the same { $count } columns: { $covers }.
   *[house] In { $bases }, every place for { $value } lies in the same { $count } houses: { $covers }.
}
fish-supply = { $line ->
    [row] Each of the { $count } rows needs its own { $value }, so between them they give { $value } to { $crossing ->
        [row] each tinted row
        [column] each tinted column
       *[house] each tinted house
    }.
    [column] Each of the { $count } columns needs its own { $value }, so between them they give { $value } to { $crossing ->
        [row] each tinted row
        [column] each tinted column
       *[house] each tinted house
    }.
   *[house] Each of the { $count } houses needs its own { $value }, so between them they give { $value } to { $crossing ->
        [row] each tinted row
        [column] each tinted column
       *[house] each tinted house
    }.
}
fish-supply-without-fin = { $line ->
    [row] Suppose the fin is not { $value }. Then each of the { $count } rows needs its own { $value }, so between them they give { $value } to { $crossing ->
        [row] each tinted row
        [column] each tinted column
       *[house] each tinted house
    }.
    [column] Suppose the fin is not { $value }. Then each of the { $count } columns needs its own { $value }, so between them they give { $value } to { $crossing ->
        [row] each tinted row
        [column] each tinted column
       *[house] each tinted house
    }.
   *[house] Suppose the fin is not { $value }. Then each of the { $count } houses needs its own { $value }, so between them they give { $value } to { $crossing ->
        [row] each tinted row
        [column] each tinted column
       *[house] each tinted house
    }.
}
fish-no-other = { $crossing ->
    [row] No other cell of those rows can be { $value }.
    [column] No other cell of those columns can be { $value }.
   *[house] No other cell of those houses can be { $value }.
}
fish-sees-fin = { $crossing ->
    [row] Otherwise { $value } is in the fin. Any other cell of those rows that sees the whole fin loses either way.
    [column] Otherwise { $value } is in the fin. Any other cell of those columns that sees the whole fin loses either way.
   *[house] Otherwise { $value } is in the fin. Any other cell of those houses that sees the whole fin loses either way.
}

## Skyscrapers, kites and turbot fish. $first and $second are houses. Each end is a cell or a turbot-group.

# A noun phrase.
turbot-group = the group { $cells }
turbot-links = In { $first }, { $value } goes in { $far } or in { $near }. In { $second }, it goes in { $other_near } or in { $other_far }.
turbot-follow = If { $value } is not in { $far }, it is in { $near }. That rules out { $other_near }, which puts it in { $other_far }.
turbot-ends = At least one of the two far ends holds { $value }, and a cell that sees both cannot.

## XY-Wing and XYZ-Wing. $pivot is a cell.

# A cell and its candidates, as $first or $second below.
wing-pincer = { $cell } ({ $values })
wing-pivot = The pivot, { $pivot }, is { $values }. It sees two pincers: { $first } and { $second }.
# $shared is a value.
wing-case = If { $pivot } is { $shared }, then { $cell } must be { $value }.
wing-pivot-itself = Otherwise { $pivot } is { $value } itself.
wing-one-of-three = Whichever it is, one of the three cells is { $value }, and a cell that sees all three cannot be.
wing-one-of-two = Whichever it is, one of the pincers is { $value }, and a cell that sees both cannot be.

## W-Wing. $linked is a value. $first, $second, $one and $other are cells.

w-wing-pair = { $first } and { $second } each hold either { $linked } or { $value }. Could they both be { $linked }?
w-wing-link = No: { $linked } has only two places in { $house }. { $first } would rule out { $one }, and { $second } would rule out { $other }.
w-wing-one-of-pair = At least one of the pair is { $value }, and a cell that sees both cannot be.

## Remote pair

remote-pair-run = { $cells } each hold only { $values }, and each sees the next.
# $one and $other are values.
remote-pair-colours = Neighbours in the run must differ, so the cells of one colour are all { $one } and the others are all { $other }.
remote-pair-ends = The ends, { $cells }, have different colours. A cell that sees both ends sees both values.

## Unique rectangles and loops. $exits is a list of cells joined by "or", and $other is a value.

rectangle-deadly = If { $cells } held only { $values }, the two could be swapped to give a second solution. This puzzle has just one.
rectangle-way-out = The only way out is { $values } in { $exits }.
rectangle-one-of-them = One of them is { $value }, and a cell that sees them all cannot be.
rectangle-as-one-cell = The only way out is { $values } in { $exits }. Think of those two as one cell with just these candidates.
rectangle-subset = With { $cells }, that makes { $count } cells of { $house } that hold only { $values }, and they use those values up.
rectangle-locked = The only way out is through { $exits }, and { $value } has no other place in { $house }.
rectangle-shut = One of the two is { $value }. If the other were { $other }, the way out would be shut.
rectangle-corners = In { $houses }, { $value } has no place outside the rectangle, so it takes two opposite corners.
rectangle-diagonal = If it took { $cells }, the other two corners would both be { $other }: just the pattern that cannot happen.
rectangle-confined = In { $houses }, { $value } has no place outside the rectangle.
# $corner and $opposite are cells.
rectangle-hidden = If { $corner } were { $other }, both corners next to it would be { $value }, and { $opposite } would be { $other }: just the pattern that cannot happen.

## BUG+1

bug-two-each = Every empty cell has exactly two candidates, except { $cell }, which has three.
bug-second-solution = Without { $value } in { $cell }, each value would also have exactly two places in every house that lacks it. Any solution could then be turned into a second, by taking the other candidate in every cell.
bug-one-solution = This puzzle has just one solution, and only that extra candidate allows it.

## Sue de Coq. $line and $block are houses.

sue-de-coq-crossing = Where { $line } crosses { $block }, { $cells } hold only { $values }.
# $shared is a list of values. $count may be "one".
sue-de-coq-arm = In { $house }, { $cells } can hold only { $values }, and must use at least { $count } of { $shared }.
sue-de-coq-none-spare = That leaves at most { $count } of those values for the { $count } cells of the crossing. None is spare, so all are used.
sue-de-coq-gives = These cells give { $line_values } to { $line }, and { $box_values } to { $block }.

## Almost locked sets

als-first = { COUNT($cells) ->
    [one] One almost locked set is { $cells } alone, with { $values }. It leaves out one of them and uses the rest.
   *[other] One almost locked set is the { $count } cells { $cells }, with { $values }. It leaves out one of them and uses the rest.
}
als-second = { COUNT($cells) ->
    [one] Another is { $cells } alone, with { $values }. It too leaves out just one.
   *[other] Another is the { $count } cells { $cells }, with { $values }. It too leaves out just one.
}
als-two-links = For each of { $values }, its places in one set all see its places in the other, so the sets cannot both use it. One set leaves out one of the two, and the other set the other.
als-both-used = Both of those are then used somewhere in the sets, and each set uses all its other values. A cell that sees every such place for a value cannot hold it.
als-link = Every place for { $value } in one set sees every place for it in the other, so at least one set leaves { $value } out.
als-shared = { COUNT($values) ->
    [one] That set uses all its other values, including { $values }. A cell that sees every place for { $values } in both sets cannot hold it.
   *[other] That set uses all its other values, including { $values }. A cell that sees every place for one of those in both sets cannot hold it.
}

## Death Blossom, which has a stem and petals, and ALS-XY-Wing, which has a pivot and pincers

# $links is a list of values joined by "or".
petals-hub-cell = { $blossom ->
    [yes] The stem, { $cell }, must be { $links }.
   *[no] The pivot, { $cell }, must be { $links }.
}
# $links is a list of values joined by "or".
petals-hub-set = { $blossom ->
    [yes] The stem, { $cells }, is an almost locked set of { $values }. It leaves out only one, so it must use { $links }.
   *[no] The pivot, { $cells }, is an almost locked set of { $values }. It leaves out only one, so it must use { $links }.
}
petals-case = { $blossom ->
    [yes] If it uses { $value }, the petal { $cells } loses { $value } and is left with just { $values }.
   *[no] If it uses { $value }, the pincer { $cells } loses { $value } and is left with just { $values }.
}
petals-some-petal = { COUNT($values) ->
    [one] In every case some petal must use { $values }. A cell that sees every place for { $values } in the petals cannot hold it.
   *[other] In every case some petal must use { $values }. A cell that sees every place for one of those in the petals cannot hold it.
}
petals-some-pincer = { COUNT($values) ->
    [one] In every case some pincer must use { $values }. A cell that sees every place for { $values } in the pincers cannot hold it.
   *[other] In every case some pincer must use { $values }. A cell that sees every place for one of those in the pincers cannot hold it.
}
