### What the designer's analysis finds in a draft, beyond the count of its solutions.

## Its card

analysis-ran-out = The search ran out of steps.
analysis-stopped = You stopped the analysis.
analysis-title = Analysis
analysis-working = Analysing
analysis-stop = Stop analysing
analysis-again = Analyse again
analysis-list-clues = List the clues
# A switch. $topic is one of the four below.
analysis-mark = Mark on the board: { $topic }
# The values that each cell takes in some solution.
analysis-topic-candidates = True candidates
# Clues that contradict each other.
analysis-topic-clash = Clash
# Where the solving can start.
analysis-topic-break-in = Break-in
analysis-topic-redundant = Redundant clues

## In the verdict line. $count is 2 or more. But for the first, they follow "Several solutions" and count those

analysis-clash-size = There is a clash of { $count } clues.
analysis-exactly-at = There are exactly { $count }. They differ at { $cells }.
# $cells is a number, 5 or more.
analysis-exactly-in = There are exactly { $count }. They differ in { $cells } cells.
analysis-at-least = There are at least { $count }. The count ran out of steps.
analysis-more-than = There are more than { $count }.

## True candidates

analysis-blank-is-open = A blank cell can still hold any value.
analysis-unsettled-ringed =
    { $count ->
        [one] The search could not settle { $count } cell, which a dashed ring marks.
       *[other] The search could not settle { $count } cells, which a dashed ring marks.
    }
analysis-unsettled-blank =
    { $count ->
        [one] The search could not settle { $count } cell, so a blank cell tells you nothing.
       *[other] The search could not settle { $count } cells, so a blank cell tells you nothing.
    }
# "There" is the cell in which it is shown.
analysis-candidates-key = A small value stands there in some solution, and a bold one in all.

## A clash. $count is 2 or more

analysis-clash-bare = The rows, columns and blocks cannot be filled, even with no clues.
analysis-clash-single = This clue cannot hold, even on its own.
analysis-clash-smallest = These { $count } clues cannot all hold. No clash is smaller.
analysis-clash-minimal = These { $count } clues cannot all hold, and each plays a part. There may be a smaller clash.
analysis-clash-unproved = These { $count } clues cannot all hold. The search ran out, so some may play no part.

## The break-in. $idea is a technique's name, $cells is a list with "or", and $count is 4 or more

analysis-opens-at = The first value goes in { $cells }. The hardest step up to there: { $idea }.
analysis-opens-widely = The solve opens widely, in any of { $count } cells. The hardest step up to there: { $idea }.
analysis-opens-in-any = The first value goes in any of { $count } cells. The hardest step up to there: { $idea }.
analysis-opens-with-trial = No named technique fills a first cell, so the solve opens with trial.
analysis-opening-unknown = The search ran out before logic had filled a cell.

## Redundant clues

analysis-all-needed = Every clue is needed.
analysis-none-redundant = None was found.
analysis-one-redundant = The puzzle keeps its one solution without this clue.
# $count clues, 2 or more, are listed below it.
analysis-some-redundant = Any one of these { $count } could go, and the puzzle would keep its one solution.
analysis-unsettled-clues =
    { $count ->
        [one] The search could not settle { $count } clue.
       *[other] The search could not settle { $count } clues.
    }

## Clues, each as a line of a list

analysis-given = The given { $value } at { $cell }
analysis-bare-cage = The cage at { $cell }
# $clue is as on the board, such as 12 or 6×.
analysis-cage = The { $clue } cage at { $cell }
# $cells is a plural with no article, such as "maximum cells".
analysis-marked-cells = The { $cells }
