### The hints of each type of drawn clue.
### $lost is a list of values, as in "1 or 2". $held, and each name that ends so, is what a cell can be: "4", "1 or 2", "from 3 to 8" or "at least 4".
### $cell is one cell. $count is a count in words, unless the message selects on it.

# $floor and $ceiling are sums, such as "1+2+3 = 6".
arrow-total = The arrow adds up to { $floor }.
arrow-range = The arrow makes from { $least } to { $most }, and its circle reads as that number.
arrow-least = The least that the arrow can make is { $floor }.
arrow-most = The most that the arrow can make is { $ceiling }.
arrow-circle-known = The arrow adds up to its circle, which is { $low }.
arrow-circle-most = The arrow adds up to its circle, which is at most { $high }.
arrow-circle-least = The arrow adds up to its circle, which is at least { $low }.
arrow-cannot-reach = The candidates along the arrow cannot add up to { $lost } in its circle.
arrow-no-way = The arrow adds up to its circle, and { $circle } is { $circle_held }. With { $lost } in { $cell }, the arrow cannot make that.
# $names is the cells of a long circle.
arrow-no-number = With { $lost } in { $cell }, the arrow cannot add up to the number in { $names }.

bands-entropic = Any three cells in a row on the line have a low, a middle and a high value.
bands-modular = Any three cells in a row on the line have three different remainders when divided by three.
# $group and $band are lists of values.
bands-same = { $cell } is in the group of { $group }, and so is every third cell from it.
bands-others = { $cell } is in the group of { $group }, so only every third cell from it can be.
bands-lacking = So cells three apart share a group, and { $cell } cannot be { $band }.
bands-third = { $cells } cannot be { $band }, so the third has to be.

lockout-rule = The line's values are below both diamonds or above both.
between-rule = The line's values are above one circle and below the other.
between-extremes = No circle can be below { $lowest } or above { $highest }, so neither lies between two circles.
# A noun phrase: where to look.
between-lines = the between lines
lockout-gap = { $cell } is { $held }, and the two diamonds differ by at least { $lockout_gap }.
between-ends = { $first } is { $first_held }, and { $last } is { $last_held }.
between-far-end = { $cell } is { $held }, and at the far end { $end } is { $end_held }.
between-crowded = With { $lost } in { $cell }, the ends would leave too little for its cells, { $count } of which see each other.
between-no-ends = With { $lost } in { $cell }, no two ends would suit all of its cells.

palindrome-equal = { $cells } mirror each other on a palindrome, so they are equal.
clone-equal = { $cells } match in a clone and its copy, so they are equal.
copies-share = What one cannot be, the other cannot be either.

digital-root-sums = With a digital root of { $root } and these candidates, the cage's sum can only be { $sums }.
digital-root-no-way = With { $lost } in { $cell }, it cannot make any of those.

double-arrow-same-sum = The two circles of a double arrow have the same sum as the line between them.

region-sum-same-sum = The line has the same sum in each box that it passes through.

zipper-middle = The middle of a zipper is the sum of each pair of cells around it.
zipper-pairs = Each pair of cells around the middle of a zipper has the same sum.

maximum-larger = A maximum cell is larger than its neighbours.
minimum-smaller = A minimum cell is smaller than its neighbours.
# $token is a value.
maximum-neighbours = As { $cells } see each other, one of them is at least { $token }.
minimum-neighbours = As { $cells } see each other, one of them is at most { $token }.

# $name is a cell, and $number is a value.
indexer-column = The indexer { $name } names the column in which its row holds { $number }.
indexer-row = The indexer { $name } names the row in which its column holds { $number }.
indexer-box = The indexer { $name } names the place at which its box holds { $number }.
indexer-at = That is at { $cell }.
indexer-places = That can only be at { $cells }.

nabner-apart = No two values on a nabner line are equal or consecutive.
# $written is such as "1-3-5 or 2-4-6".
nabner-sets = With its candidates, this one can only hold { $written }.
nabner-no-way = With { $lost } in { $cell }, the other cells' candidates cannot be spaced out like that.

quadruple-lists = Its circle lists { $values }.
quadruple-full = The circle lists { $values }, which leaves its four cells no room for anything else.
quadruple-one-place = The circle lists { $values }, and only { $cell } is left to take it.
quadruple-places = The circle lists { $values }, and only { $cells } are left to take them.
quadruple-no-way = The circle lists { $listed }. With { $lost } in { $cell }, the four cells could not hold them all.

# One item of $written, which lists runs of values.
renban-run = { $first } to { $last }
renban-runs = A run of { $count } can only be { $written }.
renban-runs-left = With the line's candidates, its run can only be { $written }.
# $length and $reach are counts in words.
renban-reach = { $cell } is { $held }, and a run of { $length } reaches no further than { $reach } from that.
renban-no-way = With { $lost } in { $cell }, the other cells' candidates cannot supply the rest of a run of { $count }.

sandwich-outside = That leaves { $rest } for the cells outside.
sandwich-so-seats = { $count ->
    [one] So { $crusts } can only go in { $cells }.
   *[other] So { $crusts } can only go in { $cells }.
}
# $crusts is the lowest and the highest value, as in "1 and 9".
sandwich-empty = A sandwich of { $total } puts { $crusts } side by side.
sandwich-one-cell = A sandwich of { $total } has one cell between { $crusts }.
# $lengths is such as "two or three".
sandwich-lengths = A sandwich of { $total } has { $lengths } cells between { $crusts }.
sandwich-no-way = With { $lost } in { $cell }, the cells between { $crusts } could not make { $total }, wherever those two go.
sandwich-middle = From the middle, there is no room for that on either side.
# $other is a value. The sentence before ends with a value, so do not start with one.
sandwich-other-crust = In this line, { $other } is in { $cells }.
# $pairs is one pair or more, such as "r1c1 with r1c5".
sandwich-pairs = { COUNT($pairs) ->
    [one] To make { $total } with these candidates, { $crusts } must take this pair of cells: { $pairs }.
   *[other] To make { $total } with these candidates, { $crusts } must take one of these pairs of cells: { $pairs }.
}
# $other is a value.
sandwich-partner-lacks = { COUNT($cells) ->
    [one] But { $cells } cannot be { $other }.
   *[other] But { $cells } cannot be { $other }.
}
# Here $crusts is joined by "or".
sandwich-sure = Every way to make { $total } with these candidates puts { $crusts } in { $cells }.
sandwich-cannot-fill = With { $lost } in { $cells }, the candidates cannot make { $total } between them and { $rest } outside.
# $names is two cells.
sandwich-known = { $crusts } fill { $names }, and the cells between them make { $total }.

skyscraper-count-one = Only one value is seen, and nothing hides { $value }.
# $seen is a count in words, two or more.
skyscraper-count-room = For { $seen } values to be seen, a near cell must leave enough taller ones to stand behind it.
skyscraper-count-no-way = With { $lost } in { $cell }, the other cells' candidates cannot leave just { $seen } values in sight.

idea-so-on = So { $first } is { $first_held }, and so on until { $last } is { $last_held }.

# $cells is a count in words, two or more.
thermometer-range = The { $cells } cells of the thermometer increase from the bulb, so each must leave room for the cells below it and above it.
# $bulb and $tip are cells.
thermometer-so-two = So { $bulb } is { $bulb_held }, and { $tip } is { $tip_held }.
thermometer-so-range = So { $bulb } is { $bulb_held } at the bulb, and so on up to the tip, where { $tip } is { $tip_held }.
thermometer-up = { $cell } is { $held }, and each step towards the tip rises by at least one.
thermometer-down = { $cell } is { $held }, and each step back to the bulb falls by at least one.
thermometer-slow-up = { $cell } is { $held }. Towards the tip, values never fall, and rise where cells see each other.
thermometer-slow-down = { $cell } is { $held }. Towards the bulb, values never rise, and fall where cells see each other.

whispers-so-low = { COUNT($cells) ->
    [one] So { $cells } must be low.
   *[other] So { $cells } must be low.
}
whispers-so-high = { COUNT($cells) ->
    [one] So { $cells } must be high.
   *[other] So { $cells } must be high.
}
# Each is a list of one cell or more.
whispers-so-both = So { $lows } must be low, and { $highs } must be high.
whispers-never = A whisper line never holds { $values }, as no value is { $gap } or more away from it.
# A noun phrase: where to look.
whispers-lines = the whisper lines
whispers-alternates = A whisper line alternates between low, { $low } or less, and high, { $high } or more.
# $name is a cell.
whispers-is-low = { $name } is low.
whispers-is-high = { $name } is high.
whispers-neighbours = { $cell } is { $held }, and its neighbours on the line are at least { $gap } away.
# One item of $pairs in the next message.
whispers-only-partner = only { $partner } beside { $value }
whispers-one-partner = A whisper line allows { $pairs }. A cell whose two neighbours see each other needs two different partners.
whispers-two-partners = { $ends } see each other, so { $middle } needs two different partners. With { $lost } in { $cell }, it would not have them.

x-sum-counts = { $cell } says how many cells make { $total }, itself included.
x-sum-cannot = With { $lost } there, so many of the candidates cannot make it.
x-sum-only = Only with { $values } there can the candidates make it.
# $counts is a list of values.
x-sum-no-way = Whether it is { $counts }, with { $lost } in { $cell } those cells cannot make { $total }.
x-sum-known = { $cell } is { $held }, so the first { $count } cells make { $total }.
x-sum-rest = That leaves { $rest } for the rest.
