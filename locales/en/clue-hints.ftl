### Hints that many clues share: conclusions, sums, cages and marks on edges. Also mistakes on a grid, and how to pencil.
### $lost is a list of values, as in "1 or 2". $held, and each name that ends so, is what a cell can be: "4", "1 or 2", "from 3 to 8" or "at least 4".
### $cell is one cell. $count is a count in words, unless the message selects on it.

# Two values that go together, or two cells.
idea-paired = { $first } with { $second }
idea-only-value = So it can only be { $choices }.
idea-only-combination = The only combination that fits the candidates is { $choices }.
idea-combinations = The combinations that fit the candidates are { $choices }.
idea-last-cell = With { $known } in place, the last cell can only be { $choices }.
# $count is in words, and is two or more, as in most messages that count cells.
idea-other-cells = With { $known } in place, the other { $count } cells can only be { $choices }.

# $lost is a list of values, as in "1 or 2". $name is a clue, such as "the cage at r1c1".
idea-no-way = With { $lost } in { $cell }, the other cells' candidates leave no way to complete { $name }.

# "It" is the clue, or the cells that the last sentence spoke of.
idea-last-place = It has to hold { $value }, and only { $cell } can take that.
# Here and elsewhere, $held is what a cell can be: "4", "1 or 2", "from 3 to 8" or "at least 4".
idea-state = { $cell } is { $held }.
idea-at-least = at least { $value }
idea-at-most = at most { $value }
# The last item of a list of cells that is cut short.
idea-more = { $more } more
idea-span = from { $least } to { $most }

# $noun is such as "the line".
idea-so-no-cell = So no cell of { $noun } can be { $values }.
idea-so-every-cell = So every cell of { $noun } is { $held }.
# $claims is one whole clause or a list of them, each an idea-claim message.
idea-so = So { $claims }.
idea-so-struck = So the struck candidates go.
# It stands for five cells or more.
idea-marked-cells = the marked cells
idea-claim-must-be = { $count ->
    [one] { $names } must be { $value }
   *[other] { $names } must be { $value }
}
idea-claim-is = { $count ->
    [one] { $names } is { $values }
   *[other] { $names } can only be { $values }
}
# $names is two cells or more, and $values as many values, joined by "and".
idea-claim-are = { $names } are { $values }, in some order
idea-claim-is-not = { $count ->
    [one] { $names } cannot be { $values }
   *[other] { $names } cannot be { $values }
}
idea-claim-at-least = { $count ->
    [one] { $names } is at least { $value }
   *[other] { $names } are at least { $value }
}
idea-claim-at-most = { $count ->
    [one] { $names } is at most { $value }
   *[other] { $names } are at most { $value }
}

sum-whole = The { $count } cells of { $noun } must make { $total }.
# $names is two cells or more.
sum-cells = { $names } must make { $total }.
sum-one-cell = { $names } has to make { $total } by itself.
# $known is a list of values, and $names is one cell.
sum-rest-one = Take { $known } from { $total }, and { $rest } is left for { $names }.
sum-rest = Take { $known } from { $total }, and { $rest } is left for the other { $count } cells.
# $ways is such as "5+9 or 6+8".
sum-ways = That can only be { $ways }.
sum-ways-left = With their candidates, that can only be { $ways }.
# $name is a cell, and $room is a number.
sum-other-leaves = { $cell } is { $held }, which leaves at most { $room } for { $name }.
sum-other-needs = { $cell } is { $held }, so { $name } has to make up at least { $room }.
# $name is two cells.
sum-each-least = Each of { $name } is at least { $made }, which leaves at most { $room } for the other.
sum-each-most = Each of { $name } is at most { $made }, so the other makes up at least { $room }.
# $written is such as "1+2+3 = 6".
sum-without-least = Without { $name }, the rest make at least { $written }, which leaves at most { $room }.
sum-without-most = Without { $name }, the rest make at most { $written }, which falls { $room } short.
sum-without-any-least = Set any one of { $name } aside. The rest make at least { $written }, which leaves it at most { $room }.
sum-without-any-most = Set any one of { $name } aside. The rest make at most { $written }, which falls { $room } short.
# $tried and $needs are lists of values. $name and $rest are cells.
sum-partner-repeats = Putting { $tried } in { $name } would need { $needs } in { $rest }, which is a repeat or no candidate there.
sum-partner-missing = Putting { $tried } in { $name } would need { $needs } in { $rest }, which has no such candidate.
sum-remainder = With { $tried } in { $name }, what is left in { $rest } cannot make the other { $needs }.

sum-equal-known = That sum is { $total }, from { $cells }.
sum-equal-totals = With the candidates that are left, that sum can only be { $totals }.
# $name is a cell, and $rest is one cell or more.
sum-equal-remainder = With { $lost } in { $name }, what is left in { $rest } cannot bring it to such a sum.
sum-equal-most = { $names } make at most { $written }.
sum-equal-least = { $names } make at least { $written }.

# Noun phrases for $noun.
idea-the-clue = the clue

idea-the-line = the line
idea-the-diagonal = the diagonal
idea-the-cage = the cage
idea-the-marked-lines = the marked lines
# A noun phrase. $name is such as "the thermometer from r1c1".
idea-name-ending = { $name } that ends at { $cell }

sign-extremes = Nothing is smaller than { $lowest }, and nothing is greater than { $highest }.
sign-so-extremes = So { $lowest } is never on a sign's greater side, nor { $highest } on its smaller side.
# $pairs is such as "1-2, 2-4 or 3-6".
mark-pairs = That can only be { $pairs }.
sign-greater = { $cell } is { $held }, and the sign makes { $target } greater.
sign-smaller = { $cell } is { $held }, and the sign makes { $target } smaller.
# $lost and $needs are lists of values. $target and $source are cells.
mark-partner-missing = Putting { $lost } in { $target } would need { $needs } in { $source }, which has no such candidate.
mark-whichever = { $cell } is { $held }, and whichever it is, { $barred } would repeat it or break that rule.
# A noun phrase: where to look.
mark-cells-around = the cells around { $source }

# Two noun phrases.
bossdoku-grey-name = the grey cell { $cell }
bossdoku-plain-name = the plain cell { $cell }
bossdoku-grey = { CAPITAL($clue) } equals the sum of its differences with { $around }. With { $lost } in { $cell }, the other cells' candidates cannot make that so.
bossdoku-plain = With { $lost } in { $cell }, { $clue } would equal the sum of its differences with { $around }. Only a grey cell may.

pandigital-difference = In { $name }, the number that starts at { $first }, minus the one at { $second }, is the one at { $third }.
pandigital-sum = In { $name }, the number that starts at { $first }, plus the one at { $second }, is the one at { $third }.
pandigital-no-way = With { $lost } in { $cell }, the other digits cannot make the arithmetic work.

magic-total = { $semi ->
    [yes] { CAPITAL($clue) } holds every value, so each row and column adds up to { $total }.
   *[no] { CAPITAL($clue) } holds every value, so each row, column and diagonal adds up to { $total }.
}
magic-no-way = { $semi ->
    [yes] Each row and column of { $clue } has the same sum, which must be { $sums }. With { $lost } in { $cell }, some line could not match the others.
   *[no] Each row, column and diagonal of { $clue } has the same sum, which must be { $sums }. With { $lost } in { $cell }, some line could not match the others.
}
magic-centre = The four lines through the centre make { $four }: the whole square, which is { $square }, and the centre three more times.

# $cage is such as "the 17 cage at r1c1".
cage-must-repeat = { CAPITAL($cage) } must repeat a value.
cage-never-repeats = { CAPITAL($cage) } cannot repeat a value.
cage-one-cell = { CAPITAL($cage) } is one cell, worth { $value }.
cage-adds = { $repeats ->
    [must] { CAPITAL($cage) } must add up to { $total }, with some value repeated.
    [never] { CAPITAL($cage) } must add up to { $total }, with no value repeated.
    [may] { CAPITAL($cage) } must add up to { $total }, and may repeat a value only where the other rules allow.
   *[unsaid] { CAPITAL($cage) } must add up to { $total }.
}
cage-multiplies = { $repeats ->
    [must] { CAPITAL($cage) } must multiply to { $product }, with some value repeated.
    [never] { CAPITAL($cage) } must multiply to { $product }, with no value repeated.
    [may] { CAPITAL($cage) } must multiply to { $product }, and may repeat a value only where the other rules allow.
   *[unsaid] { CAPITAL($cage) } must multiply to { $product }.
}
cage-subtracts = { $repeats ->
    [must] { CAPITAL($cage) } needs two values that differ by { $difference }, with some value repeated.
   *[unsaid] { CAPITAL($cage) } needs two values that differ by { $difference }.
}
cage-divides = { $repeats ->
    [must] { CAPITAL($cage) } needs one value that is { $quotient } times the other, with some value repeated.
   *[unsaid] { CAPITAL($cage) } needs one value that is { $quotient } times the other.
}
cage-in-ratio = { $repeats ->
    [must] { CAPITAL($cage) } needs two values in the ratio { $first }:{ $second }, with some value repeated.
   *[unsaid] { CAPITAL($cage) } needs two values in the ratio { $first }:{ $second }.
}
cage-factors = { CAPITAL($clue) } multiplies to { $product }, so each of its values divides that.
# $name is the cage's other cell.
cage-no-partner = { $cell } is { $held }, and none of those goes with { $lost } in { $name }.
# $name is a cell.
cage-no-way = With { $lost } in { $name }, the other cells' candidates cannot do that.
# A noun phrase.
cage-name = { $layer ->
    [t] the twin cage at { $cell }
    [s] the split cage at { $cell }
   *[k] the cage at { $cell }
}
# A noun phrase. $label is what its corner shows, such as "17" or "12×".
cage-name-labelled = { $layer ->
    [t] the { $label } twin cage at { $cell }
    [s] the { $label } split cage at { $cell }
   *[k] the { $label } cage at { $cell }
}

# A clause that ends step-reveal, after a colon.
grid-revealed = { $cell } is { $value }
grid-struck = { $count ->
    [1] The true candidate has been struck from { $cell }.
   *[other] The true candidate has been struck from { $count } cells.
}
grid-wrong = { $count ->
    [1] There is a wrong value in { $cell }.
   *[other] There are wrong values in { $count } cells.
}
grid-doubtful-marks = { $count ->
    [1] The centre marks in { $cell } leave out the value that belongs there.
   *[other] The centre marks in { $count } cells leave out the value that belongs there.
}

pencil-step-nothing = { CAPITAL($house) } rules out nothing more.
pencil-step-rules-out = { CAPITAL($house) } rules out { $values }.
# $name is a cell.
pencil-step-look = What could go in { $name }? Take its row, its column and its box in turn.
pencil-step-leaves = That leaves { $values }. Pencil those into { $name }.
pencil-step-title = Pencil marks
