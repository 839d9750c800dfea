### What every step of the tutor shares, the names of houses, and why an entry is wrong.
### A $value is "7" or "Fox", and a $cell is "r4c6". $values and $cells are lists of one or more.

## Houses. Each is a noun phrase that other messages take as $house, most often after "in".

house-row = row { $row }
house-column = column { $column }
house-box = box { $number }
# A house that a variant adds.
house-group = extra group { $number }
# The same cell of every board in Multiversal Sudoku.
house-position = position { $cell } across the universes
house-diagonal = the diagonal from { $first } to { $last }
# $house is one of the above, and $universe a name such as "Gamma". Pass on the forms of $house.
house-of-universe = { $house } of { $universe }
# Where several grids overlap. Pass on the forms of $house.
house-of-grid = { $house } of grid { $number }

## Where to look, and what follows

# A small number in words, which other messages take as $count. It stands before a noun such as "cells" or "times".
step-number = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
# $place is a list of houses, or a clue such as "the cage at r1c1".
step-look-at = Look at { $place }.
# $removals is a list of step-values-from, with semicolons.
step-so-remove = So remove { $removals }.
step-so-place = So { $cell } must be { $value }.
# A clause of step-so-all.
step-clause-place = { $cell } must be { $value }
# The last clause of step-so-all.
step-clause-remove = remove { $removals }
step-payoff = That will leave one place for { $value } in { $house }.
# One item of $removals, as in "remove 1 and 2 from r1c1".
step-values-from = { $values } from { $cells }
# A noun phrase: some candidates, or a value on the board.
step-values-at = { $values } at { $cells }
# A rare conclusion in several parts.
step-so-all = So { $clauses }.
# A complete clause, which other messages take in a list. Any $values are joined by "or".
step-state-is = { COUNT($cells) ->
    [one] { $cells } is { $values }
   *[other] { $cells } are { $values }
}
# A complete clause, which other messages take in a list. Any $values are joined by "or".
step-state-is-not = { COUNT($cells) ->
    [one] { $cells } is not { $values }
   *[other] { $cells } are not { $values }
}
# A complete clause, which other messages take in a list. Any $values are joined by "or".
step-state-at-most = { COUNT($cells) ->
    [one] { $cells } is at most { $value }
   *[other] { $cells } are at most { $value }
}
# A complete clause, which other messages take in a list. Any $values are joined by "or".
step-state-at-least = { COUNT($cells) ->
    [one] { $cells } is at least { $value }
   *[other] { $cells } are at least { $value }
}
# Apply is the button that makes the step.
step-pencil-those = Pencil in what is left in those cells, or let Apply do it.
step-pencil = Pencil in what is left in { $cells }, or let Apply do it.
# A noun: the title of a step that shows part of the answer.
step-reveal-title = Reveal
step-reveal-look = Look at the marked place.
# $fact is a complete clause with no full stop, such as "r1c1 is 5".
step-reveal = No step here is short enough to follow. This is a reveal, not a deduction: { $fact }.
# $id and $ids are ids, which are never translated.
step-unknown-technique = "{ $id }" is not a Sudoku technique: use { $ids }.

## Why an entry is wrong

why-title = Why it is wrong
why-overlooked = No short chain leads from this mistake to a broken rule. It overlooked the step that follows.
why-not-forced = No short chain leads from this mistake to a broken rule, and no one step settles it yet. This step comes next.
why-house-has = But { $house } already has { $value }, at { $cells }.
why-rival = But { $cell } is { $value } too, and the rules say that the two differ.
why-kept-out = But the rules keep { $value } out of that cell.
why-suppose = Suppose { $cell } is { $value }.
why-so-not = So { $cell } is not { $value }.

# The universes of the multiverse. No name may end with another.
universe-alpha = Alpha
universe-beta = Beta
universe-gamma = Gamma
universe-delta = Delta
universe-epsilon = Epsilon
universe-zeta = Zeta
universe-eta = Eta
universe-theta = Theta
universe-iota = Iota
cell-of-universe = { $universe } { $cell }
