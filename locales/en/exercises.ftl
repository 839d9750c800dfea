### Drills: the player finds one step on a board, and is told why an answer is wrong.
### $cell and $other are cells, such as r4c6. $value is a value, $values a list of them, and $house a noun phrase such as "row 4".
### A reply has room for about 125 characters.

## The screen

exercise-how-place = Tap the cell and its value, then check.
exercise-how-remove = Tap a cell and the candidate to remove, then check.
exercise-how-pencil = Tap each value below, then check.
exercise-how-cell = Tap the cell, then check.
exercise-how-join = Tap the two cells, then check.
exercise-how-part = Tap two cells that no path can join, then check.
# The button that checks an answer. The next two say what the answer claims, in about 20 characters.
exercise-check = Check
exercise-check-place = Check: it is { $value }
exercise-check-remove = Check: not { $value }
# A button.
exercise-hint = Hint
# A button that gives the answer away.
exercise-show = Show me
exercise-right = That's it!
# Read aloud. $words are the sentences that conclude the step.
exercise-right-spoken = That's it! { $words }
exercise-setting-up = Setting up the position…

## Errors

drill-not-here = That technique does not come up in this position.
drill-no-position = No position for this lesson turned up within the budget.
# $technique is a technique's name.
drill-none-found = No { $technique } drill turned up within the budget.
drill-no-step = There is no step to find in this position.

## Replies in Shape Link

reply-joined-already = Those two cells are joined already.
reply-other-join = That is not the way that runs into a dead end. Try another way out of the marked cell.

## Replies to a value that the player would place

reply-house-has-it = { $value } cannot go in { $cell }: { $house } already has it, at { $other }.
reply-ruled-out = { $value } has already been ruled out of { $cell }.
reply-true-but-not-last-gap = { $cell } is { $value }, well spotted! But now find a row, column or box with only one gap.
reply-not-last-gap = The row, column and box of { $cell } each have another gap. Those in { $house } are marked.
reply-true-by-other-idea = { $cell } is { $value }, well spotted! But that takes another idea. Find the kind of step that is asked for.
reply-other-place = { $value } fits { $cell }, but is not forced: in { $house } it could also go at { $other }.
# $values is joined by "or".
reply-other-values = { $value } fits { $cell }, but this idea does not force it: the cell could also be { $values }.
# The player has listed only some of a cell's candidates.
reply-marks-not-whole = Right so far, but one or more are missing. Is { $value } in the row, column or box of { $cell }?

## Replies to a candidate that the player would remove

# "Close" as in "nearly right".
reply-in-pattern = Close! { $value } at { $cell } is part of the pattern, so it stays. What does the pattern rule out?
reply-escapes = { CAPITAL($house) } could put its { $value } at { $other }, which { $cell } does not see. So { $cell } keeps it.
# $count is how many candidates it has, at least 3.
reply-too-many-candidates = { $value } stays in { $cell }. The cells that could take it away have too many candidates: { $other } has { $count }.
reply-no-naked-subset = { $other } has just { $values }, but too few cells that { $cell } sees match it. So { $value } stays.
# $size is 2, 3 or 4, here and in the next.
reply-too-many-places = Nothing pushes { $value } out of { $cell }: its other candidates all have more than { $size } places in each house.
reply-no-hidden-subset = Few cells of { $house } can take { $values }. But no { $size } values are kept to { $size } cells that include { $cell }, so { $value } stays.
reply-no-clue-here = No clue of this kind touches { $cell }. Choose a cell that is part of one.
# $clue is a noun phrase such as "the cage at r1c1".
reply-fits-clue = { $value } can stay in { $cell }: { $clue } still works with it. One way is marked.
reply-wrong-value = Right cell, wrong value. { $cell } does lose a candidate, but { $value } can stay.
# $values is one value, or several joined by "or". Tapping a value lights it up on the board.
reply-removes-others = { $cell } keeps { $value }: the pattern removes only { $values }. Tap that below to light it up.
reply-does-not-see = Right value, wrong cell. The pattern may put { $value } at { $other }, which { $cell } does not see.
reply-out-of-reach = Right value, wrong cell. Start at the marked cells: their pattern does not reach { $cell }.

## Replies in Queens

reply-has-queen = { $cell } has its queen already.
reply-queen-rules-out = The queen at { $other } already rules out { $cell }.
reply-crossed-out = An earlier step crossed out { $cell }.
reply-queen-not-forced =
    { $kind ->
        [row] Nothing forces { $cell } yet. Its row's queen could also go in a marked cell.
        [column] Nothing forces { $cell } yet. Its column's queen could also go in a marked cell.
       *[region] Nothing forces { $cell } yet. Its region's queen could also go in a marked cell.
    }
reply-queen-other-idea = True: a queen at { $cell } would rule out every marked cell. But find the kind of step that is asked for.
# "Close" as in "nearly right". "It" is the pattern.
reply-queen-in-pattern = Close! { $cell } is part of the pattern, so a queen may go there. What does it rule out?
# The marked cells are those left to the row, column or region that would have fewest.
reply-queen-blocks-nothing =
    { $kind ->
        [row] A queen at { $cell } would still leave every row, column and region a cell. One row would keep those marked.
        [column] A queen at { $cell } would still leave every row, column and region a cell. One column would keep those marked.
       *[region] A queen at { $cell } would still leave every row, column and region a cell. One region would keep those marked.
    }
