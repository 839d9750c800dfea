### The frame around every game: its title, clock, More sheet and messages.

dealing-back = Back to my game
dealing-progress = Progress
dealing-working = Preparing your puzzle…
dealing-cancelled = Cancelled. No puzzle was made.
dealing-all-variants = All variants
dealing-all-puzzles = All puzzles
# A screen reader's name for the clock.
screen-time = Time
# The tiles of the More sheet hold two lines of about 12 characters.
screen-restart-daily = Restart daily
screen-restart = Restart
screen-check = Check my board
screen-learn = Learn
# The tutor solves the puzzle step by step.
screen-show-me = Show me
screen-import = Import
screen-design = Open in the designer
screen-this-puzzle = This puzzle
screen-other-puzzles = Other puzzles
screen-abandon-question = You have an unfinished practice puzzle here. A new one takes its place.
screen-abandon-title = Abandon the practice puzzle?
screen-abandon = Abandon it
screen-solved-spoken = Solved! { $result }
screen-other-tab-stays = Another tab has played on here, so that game stays.
screen-restart-finished = You can play this puzzle again. Your first result stays on record.
screen-restart-question = This clears your moves. The clock and the count of hints carry on.
screen-restart-title = Start again?
screen-resume = Resume
screen-paused = Paused
# A second copy of a daily. $daily is as in "Daily · 2 May".
screen-daily-copy = { $daily } · copy
# The rating measures the hardest step, and the score all of the steps.
screen-grade = { $level } · rating { $rating } · score { $score }
screen-tally =
    { $count ->
        [one] { $count } puzzle solved
       *[other] { $count } puzzles solved
    }
screen-own-puzzle = Your own puzzle
# The kind of puzzle on show.
screen-practice = Practice
screen-back-to-variants = Back to Variants
screen-back-to-today = Back to Today
screen-show-clock = Show the clock
screen-hide-clock = Hide the clock
screen-choose = Choose a puzzle
screen-pause = Pause
withheld-fog = Right values clear the fog. There is no tutor, as its reasons would give hidden clues away.
# A setter is a puzzle's author.
withheld-rules = Gridlings does not know all of these rules, so there is no tutor. Your answer is checked against the setter's solution.
withheld-everything = Gridlings does not know these rules, and no solution is stored, so there is no tutor and nothing can be checked. Tap Check when you have finished.
withheld-solution = No solution is stored, and Gridlings cannot check all of these rules, so there is no tutor. It marks only the repeats that are surely wrong. Tap Check when you have finished.
withheld-unchecked = Nothing could be checked: Gridlings does not know this puzzle's rules, and no solution is stored.
withheld-repeats = The marked values repeat where they may not. The setter's other rules could not be checked.
withheld-no-repeats = No value repeats where Gridlings knows that it may not. The setter's other rules could not be checked, as no solution is stored.
session-unsound = This game does not add up.
session-complete = This puzzle is already complete, so there is nothing to play.
session-replaced = Another tab has started a new puzzle here.
