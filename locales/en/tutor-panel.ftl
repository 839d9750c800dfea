### The tutor's panel beside a game. Up to three buttons share a row of a phone, so keep their labels short.

# Read aloud: the panel.
tutor-panel = Tutor
# Read aloud: the words in the panel, in a drill or in a review.
tutor-explanation = Explanation
tutor-close = Close the tutor
tutor-thinking = Thinking…
# A button that closes the panel and goes back to the game.
tutor-carry-on = Carry on
# A button that ends a puzzle whose rules the app cannot check.
tutor-hand-in = I have finished
tutor-no-step = The tutor could not find a next step within its limits.
tutor-stuck = The tutor has no step here that is short enough to follow. It can reveal one cell of the answer instead, which counts as a hint.
tutor-reveal-cell = Reveal a cell

## A step, page by page

# $gist is a line of gists.ftl.
tutor-technique-is = { $technique }. { $gist }.
# The heading of a hint's first page, and the button that leaves it.
tutor-where-to-look = Where to look
tutor-which-technique = Which technique?
# The heading of its second page, and the button that leaves it.
tutor-what-to-look-for = What to look for
tutor-show-why = Show why
# Between two buttons, with little room.
tutor-page-count = { $page } of { $pages }
# A button that makes the step on the board.
tutor-apply = Apply
# It opens a list of earlier steps, which the player's pencil marks show that they have made.
tutor-builds-on =
    { $count ->
        [one] Builds on { $count } step in your marks
       *[other] Builds on { $count } steps in your marks
    }
# One of that list. $look is a sentence that says where to look.
tutor-earlier-step = { $technique }. { $look }
# A button that goes from an earlier step back to the hint.
tutor-return = Return

## Check

tutor-no-mistakes = No mistakes so far.
# A button that undoes every move back to the first mistake.
tutor-rewind = Rewind
# A button that takes out only what is wrong.
tutor-mend = Mend it
# A button that asks why a move is wrong.
tutor-why = Why?
# "It" is the wrong move, here and in the next.
tutor-no-reason-by-known-rules = The rules that the tutor may use here give no short reason. It differs from the setter's solution.
tutor-no-reason = The tutor has no reason that is short enough to follow. It differs from the puzzle's only solution.

## Learn: the list of every step that applies

# A link to the lessons.
tutor-drills = Drills
# A button that puts back the candidates that steps have removed.
tutor-reset = Reset
tutor-apply-all = Apply all

## Show me: the tutor solves a copy of the board

tutor-show-finished = That is the whole puzzle. It is not counted as your win, and your own board is as you left it.
tutor-show-step = { $number }. { $technique }
tutor-show-play-on = Play on from this step
tutor-show-solved = Solved by the tutor
# Read aloud: the choice of speed.
tutor-show-speed = Seconds a page
# One of those speeds, in at most 4 characters.
tutor-show-seconds = { $seconds } s
tutor-show-pause = Pause the steps
# "Play" as of a film.
tutor-show-play = Play the steps
# A button that lists the steps so far, at most 7 characters.
tutor-show-log = Log
