### The tutor explains colouring, chains and trials.
### A $value is "7" or "Fox", a $cell is "r4c6", and a $house is a noun phrase such as "row 4".
### $values, $cells and $houses are lists of one or more. A $count is a small number in words.
### A cell "sees" another when the two cannot hold the same value.

## Colouring. $first, $second, $one, $other and $kept are lists of cells. $cell, $seen and the like are cells.

colouring-links = Each line joins the only two places for { $value } in a house, so exactly one of its ends is { $value }. Give the two ends different colours.
colouring-colours = One colour is { $first }; the other is { $second }. All of one colour are { $value }, and none of the other.
colouring-sees-both = A cell that sees both colours sees { $value }, whichever colour wins.
colouring-clash = { $cell } sees { $seen }, which has the same colour, so that colour loses.
colouring-first-web = Colour one web of strong links on { $value }. Either { $value } is in { $one }, or it is in { $other }.
colouring-second-web = Colour a second web by itself. Either { $value } is in { $one }, or it is in { $other }.
colouring-web-sees-both = { $cell } sees { $seen }, and { $also } sees { $also_seen }. So one colour of the first web sees both colours of the second.
colouring-web-false = One of those two colours is true, so the colour that sees both is false.
colouring-webs-clash = { $cell } sees { $seen }, so their colours cannot both be true. At least one of the opposite colours is.
colouring-one-of-each = That puts { $value } in { $kept }, or in { $one }. A cell that sees one of each cannot hold it.

## 3D Medusa. $first, $second, $one, $other and $target are candidates, such as "7 at r1c1".

medusa-start = { $cell } has two candidates, and exactly one is true. Give them different colours.
medusa-carry = Carry the colours along every strong link: a cell with two candidates, or a value with two places.
# Here each is a list of candidates, with semicolons.
medusa-colours = One colour is all true, and the other all false. One is { $first }. The other is { $second }.
medusa-clash = { $one } and { $other } share a colour but cannot both be true, so that colour is the false one.
medusa-empties = One colour would leave { $cell } with no candidate, so it is the false one.
medusa-trap = { $target } clashes with { $one } and with { $other }. A candidate that clashes with both colours is false.

## Chains. $start, $end and $next are cells.

chain-weak = Then { $cell } is not { $value }.
chain-link-in-house = Then { $cell } is not { $value }, so { $next } is { $next_value }, the only other place for it in { $house }.
chain-link-in-cell = Then { $cell } is not { $value }, so it is { $next_value }, its only other candidate.
chain-opening = Either { $start } is { $value } or it is not. Suppose it is not { $value }.
chain-first-in-house = Then { $next } is { $next_value }, the only other place for it in { $house }.
# "It" is the cell.
chain-first-in-cell = Then it is { $next_value }, its only other candidate.
chain-either-end = Either { $start } is { $value }, or else { $end } is { $end_value }. A candidate that clashes with both is false either way.

## Forcing chains

forcing-house = In { $house }, { $value } must go in { $cells }. Follow each case in turn.
forcing-cell = { $cell } must be { $values }. Follow each case in turn.
forcing-suppose = Suppose { $cell } is { $value }.
forcing-all-cases = One of the cases is true, and they all end the same way.

## Grouped chains. $cells and $end_cells are joined by "or".

grouped-cell = That cell is then { $value }.
# "It" is the value.
grouped-house = In { $house }, it must be in { $cells }.
# $set is a list of cells.
grouped-set = The set { $set } then needs all its other values, so { $value } is in { $cells }.
grouped-suppose = Suppose { $value } is not in { $cells }.
grouped-so = So { $value } is not in { $cells }.
grouped-either-end = Either { $value } is in { $cells }, or else { $end_value } is in { $end_cells }. A candidate that clashes with both is false either way.

## Trials. A $clue is a noun phrase such as "the cage at r1c1". $removals is a list of step-values-from.

trial-contradiction = Taking { $cell } to be { $value } ends in a contradiction.
trial-suppose = Suppose { $cell } is { $value }.
trial-suppose-not = Suppose { $cell } is not { $value }.
trial-suppose-also = Going on from there, suppose also that { $cell } is { $value }.
trial-suppose-also-not = Going on from there, suppose also that { $cell } is not { $value }.
trial-already-in-cell = Already, { $value } is the only candidate in { $cell }.
trial-already-in-house = Already, { $house } has no choice but to put { $value } in { $cell }.
trial-only-candidate = Then { $value } is the only candidate left in { $cell }.
trial-only-place = Then { $cell } is the only place for { $value } in { $house }.
trial-must-be = Then { $cell } must be { $value }.
trial-goes-in = In { $house }, { $value } goes in { $cell }.
trial-take-back = Take back just that last supposition: { $cell } is not { $value }.
# $states is a list of complete clauses, such as step-state-is.
trial-by-clue = By { $clue }, { $states }.
trial-locked = The places for { $value } in { $house } remove { $removals }.
trial-pair = The pair in { $cells } removes { $removals }.
trial-hidden-pair = The hidden pair of { $values } in { $house } removes { $removals }.
trial-held = Now { $clue } needs { $value }, which removes { $removals }.
# $claim is a complete clause, which says what some cells add up to.
trial-sum = Now { $claim }, which removes { $removals }.
trial-empty-cell = But then { $cell } has no candidate left.
trial-no-place = But then { $value } has no place left in { $house }.
trial-too-few-places = But then { $value } has too few places left in { $house }.
trial-too-often = But then { $value } appears too often in { $house }.
trial-broken = But then { $clue } cannot be met.
