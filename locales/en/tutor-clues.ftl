### The tutor's techniques that work with any clue of a variant: required values, clashes, cases, colouring, leftovers and combined sums.
### $clue is a noun phrase such as "the cage at r1c1", and $house one such as "row 4". $cells, $places, $values and $lost are lists of one or more.

## A value that a clue must hold

required-holds = { CAPITAL($clue) } has to hold { $values }.
required-every-way = With the candidates that are left, every way to complete { $clue } uses { $values }.
required-places = { COUNT($values) ->
    [one] That { $values } can only be in { $cells }.
   *[other] Those values can only be in { $cells }.
}
# "Those" are the cells of required-places.
required-so = So no cell that sees all of those can be { $values }.

## A candidate that leaves a clue no way to be met. $places is joined by "or", and $cells by "and".

emptying-needs = { CAPITAL($clue) } needs { $value } in { $places }.
emptying-needs-left = With the candidates that are left, { $clue } needs { $value } in { $places }.
emptying-so = So no cell that sees { $cells } can be { $value }.
emptying-must-differ = { $value } in { $places } would leave no way to complete { $clue }, as its cells that see each other must differ.
emptying-takes = { $value } in { $places } would take { $value } from { $cells }, and leave no way to complete { $clue }.

## A candidate with which a clue takes what a cell, a house or another clue needs

clashing-cell = { $cell } must be { $values }, which limits { $clue }.
clashing-house = { CAPITAL($house) } needs { $value } in { $cells }, which limits { $clue }.
# $other is another clue.
clashing-clue = { CAPITAL($other) } has to be met as well, which limits { $clue }.
# $states is a list of complete clauses, each a step-state message.
clashing-narrows = With { $value } in { $cell }, { $states }.
clashing-narrows-and-holds = With { $value } in { $cell }, { $states } and the clue has to hold { $values }.
clashing-holds = With { $value } in { $cell }, the clue has to hold { $values }.
# "It" is the cell.
clashing-sees = With { $value } in { $cell }, the cells that it sees lose that value.
clashing-cell-left = That would leave { $cell } with no candidate.
clashing-house-left = That would leave { $house } with no place for { $value }.
clashing-clue-left = That would leave no way to complete { $other }.

## Wherever a house puts a value, one cell loses the same candidates. $places and $lost are joined by "or".

wherever-claim = Wherever { $value } goes in { $house }, it keeps { $lost } out of { $cell }. It goes in { $places }.
wherever-itself = In { $cell }, { $value } fills that cell itself.
wherever-sees = In { $places }, { $value } sees { $cell }.
wherever-house = With { $value } in { $places }, { $house } needs { $cell } for another value.
wherever-forbids = With { $value } in { $places }, { $clue } does not allow { $lost } in { $cell }.
wherever-needs = With { $value } in { $places }, { $clue } needs { $lost } where { $cell } sees it.
wherever-so = So { $cell } cannot be { $lost }.

## Cases that all lead to one conclusion. $case and $state are complete clauses: a step-state message, or cases-is-in.

cases-places = In { $house }, { $value } must go in { $cells }.
cases-either = Either { $cell } is { $values }, or it is not.
cases-candidates = { $cell } must be { $values }.
# A complete clause. $cells is joined by "or".
cases-is-in = { $value } is in { $cells }
# "Say" means "suppose".
cases-say = Say { $case }.
cases-link-sight = Then { $state }.
cases-link-house = In { $house }, { $value } then has to go in { $cell }.
# "By" means "because of".
cases-link-clue = By { $clue }, { $state }.
cases-link-held = Then { $clue } has to hold { $values }, so { $state }.
cases-or-else = Or else { $case }.
# $count is the number of cases.
cases-result = { $count ->
    [2] Either way, { $cell } is not { $values }.
   *[other] In every case, { $cell } is not { $values }.
}

## Colouring by odd and even, or by low and high
## $first and $second are one to three cells, or shading-cells-like, so choose words that need not agree with them.

# $low and $high are lists of values.
shading-low-and-high = Call { $low } low, and { $high } high.
# Three noun phrases for $ties, which may also list clues.
shading-last-two = the last two undecided cells of { $house }
shading-clues = the clues from cell to cell
shading-clues-and-houses = the clues, and the houses with two undecided cells
# A noun phrase. $count is in words, four or more.
shading-cells-like = the { $count } cells coloured like { $cell }
# "By" means "because of".
shading-alike = { $kind ->
    [odd] By { $ties }, { $first } must be all odd or all even.
   *[low] By { $ties }, { $first } must be all low or all high.
}
shading-opposite = { $kind ->
    [odd] By { $ties }, if { $first } must be odd then { $second } must be even, and the other way round.
   *[low] By { $ties }, if { $first } must be low then { $second } must be high, and the other way round.
}
# $room is a count in words.
shading-room = { $kind ->
    [odd] { CAPITAL($house) } has room for { $room } odd values.
    [even] { CAPITAL($house) } has room for { $room } even values.
    [low] { CAPITAL($house) } has room for { $room } low values.
   *[high] { CAPITAL($house) } has room for { $room } high values.
}
# $known and $least count, in words, the values of shading-room.
shading-taken = { $kind ->
    [odd] The uncoloured cells that must be odd take { $known }, and the coloured cells take at least { $least }, whichever way round they are.
    [even] The uncoloured cells that must be even take { $known }, and the coloured cells take at least { $least }, whichever way round they are.
    [low] The uncoloured cells that must be low take { $known }, and the coloured cells take at least { $least }, whichever way round they are.
   *[high] The uncoloured cells that must be high take { $known }, and the coloured cells take at least { $least }, whichever way round they are.
}
shading-taken-none = { $kind ->
    [odd] The uncoloured cells that must be odd take none, and the coloured cells take at least { $least }, whichever way round they are.
    [even] The uncoloured cells that must be even take none, and the coloured cells take at least { $least }, whichever way round they are.
    [low] The uncoloured cells that must be low take none, and the coloured cells take at least { $least }, whichever way round they are.
   *[high] The uncoloured cells that must be high take none, and the coloured cells take at least { $least }, whichever way round they are.
}
shading-used-up = { $kind ->
    [odd] That is all of them, and no other cell there can be odd.
    [even] That is all of them, and no other cell there can be even.
    [low] That is all of them, and no other cell there can be low.
   *[high] That is all of them, and no other cell there can be high.
}
# "It" is the house. "With r1c1 odd" means "if r1c1 were odd".
shading-too-many = { $kind ->
    [odd] With { $first } odd, it would hold too many.
    [even] With { $first } even, it would hold too many.
    [low] With { $first } low, it would hold too many.
   *[high] With { $first } high, it would hold too many.
}
shading-too-few = { $kind ->
    [odd] With { $first } odd, { $house } would have too few values to go round.
    [even] With { $first } even, { $house } would have too few values to go round.
    [low] With { $first } low, { $house } would have too few values to go round.
   *[high] With { $first } high, { $house } would have too few values to go round.
}
shading-breaks = { $kind ->
    [odd] With { $first } odd, { $clue } could not be completed.
    [even] With { $first } even, { $clue } could not be completed.
    [low] With { $first } low, { $clue } could not be completed.
   *[high] With { $first } high, { $clue } could not be completed.
}

## The law of leftovers

# $lines and $houses are lists of houses, and $sets counts either in words.
leftovers-same = { COUNT($lines) ->
    [one] The values in { $lines } are the same as those in { $houses }: { $sets } full set.
   *[other] The values in { $lines } are the same as those in { $houses }: { $sets } full sets.
}
# $first and $second are lists of cells: the two groups of the next messages.
leftovers-match = Take away the cells that they share, and { $first } must match { $second }, in some order.
leftovers-spent = The first group has no { $values } left to match.
leftovers-held = The first group holds { $value }, which the second can match only in { $cells }.

## Sums that combine. $equation is such as "r1c1 + r1c2 = r3c3 + 4", and $total, $each and $spare are numbers.

combined-house = { CAPITAL($house) } holds every value, so it adds up to { $total }.
combined-houses = { CAPITAL($houses) } each add up to { $each }, which makes { $total }.
# $houses is one house or more.
combined-take-away = Take away { $total } for { $houses }.
# "By" means "because of".
combined-by-clue = By { $clue }, { $equation }.
combined-more = More sums come from { $clues }.
# $count is in words, seven or more.
combined-more-marked = More sums come from the { $count } marked clues.
combined-sum = The sum to meet is { $equation }.
combined-sum-known = With the values that are known, that leaves { $equation }.
combined-cancel = Set these sums against each other, and what does not cancel is { $equation }.
combined-cancel-known = Set these sums against each other, with the values that are known, and what is left is { $equation }.
# "Their" refers to the cells of the equation.
combined-misfits = Some of their candidates fit no way of making that.
combined-limit-cell = { $least ->
    [yes] { $cell } is at least { $value }.
   *[no] { $cell } is at most { $value }.
}
# $cells is two or more, and $sum is such as "1+2+3".
combined-limit-cells = { $least ->
    [yes] { $cells } differ, so they make at least { $sum } = { $total }.
   *[no] { $cells } differ, so they make at most { $sum } = { $total }.
}
combined-tight = That only just makes the sum, so every one of those limits is reached.
combined-tight-needed = That only just makes the sum, so those values are needed there.
combined-spare = That leaves { $spare } to spare, and the struck candidates would use more.
combined-spare-needed = That leaves { $spare } to spare, which is too little to do without the struck values.
# A complete clause, for trial-sum. $sources lists houses and clues.
combined-claim = the sums of { $sources } give { $equation }
# A noun phrase: the last item of $sources.
combined-clues-there = the clues there
