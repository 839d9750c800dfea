### The review of a game that was won: a replay, with the moments that mattered.

## The list

review-list-title = Reviews
review-list-about = Your last 20 wins, with the moments that mattered.
review-list-empty = Solve a puzzle, and its review will be here.
review-list-all = All reviews
review-not-here = This review is not on this device. Only those of your last 20 wins are kept.
review-list-yours = Your reviews

## The replay

# A noun.
review-heading = Review
review-reading = Reading your moves…
review-why-wrong = Why was it wrong?
review-show-step = Show the step
review-back-to-result = Back to the result
review-back-to-list = Back to your reviews
review-timeline = Timeline
review-pause = Pause the replay
review-play = Play the replay
review-previous-move = Previous move
review-next-move = Next move
# Where the replay is. $event is one of the next eight, which say in a word what has just happened.
review-place = { $event } · { $frame } of { $frames }
review-event-hint = Hint
review-event-start = Start
review-event-solved = Solved
review-event-move = Move
review-event-redo = Redo
review-event-undo = Undo
review-event-resumed = Resumed
review-event-imported = Imported

## The kinds of moment, on small buttons

# A mistake in Countdown.
review-kind-dead-end = Dead end
review-kind-mistake = Mistake
# A long time with no progress.
review-kind-stall = Stall
review-kind-guess = Guess
review-kind-found = Good find
review-kind-hint = Hint

## A moment. $time is one of the first three, which are noun phrases

review-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
review-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
review-minutes-and-seconds = { $minutes } min { $seconds } s
review-mistake-untimed = This move was wrong, and you put it right later.
review-dead-end = The target could not be reached from here. You were back on course after { $time }.
review-mistake = This move was wrong. The board had a mistake on it for { $time }.
# The same two, where the move has a cell, such as r4c6.
review-mistake-at-untimed = Your move at { $cell } was wrong, and you put it right later.
review-mistake-at = Your move at { $cell } was wrong. The board had a mistake on it for { $time }.
review-stall-then-hint = You spent { $time } here, and then took a hint.
review-stall = You spent { $time } here before you placed anything new.
review-guess = This was right, but no short run of steps that we can find forced it yet.
review-found = This took more than the plainest steps, and you found it with no hint.
review-hint = You asked the tutor for help here.
# Either of these two may follow a sentence above. $technique is a technique's name.
review-follows-from = It follows from this step: { $technique }.
review-easiest-step = The easiest step on offer was: { $technique }.

## The game as a whole. A mistake "stood" if it was not put right at once

review-verdict-imported = These moves came with the puzzle, or cannot be told from those that did.
review-verdict-kept-moves = The moves that were kept show no mistake that stood.
review-verdict-unchecked = No stall, and no mistake that stood. This game could not be checked for guesses.
review-verdict-helped = With the tutor's help, the moves show no stall, no guess and no mistake that stood.
review-verdict-clean = A clean solve: the moves show no stall, no guess and no mistake that stood.
review-verdict-moments = Pick a moment, or play the game through.
# It may follow any of those.
review-verdict-untimed = This game's times and undos were not kept, so it can show no stall.
