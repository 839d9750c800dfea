### The Learn page, its lessons and tests, and the refresher. The words of the lessons are in courses.ftl.

## The lists of lessons

# A tab and a heading.
learn-glossary = Glossary
# Read aloud: the row of tabs.
learn-courses = Courses
# A button. $lesson is a lesson's name, here and below.
learn-start = Start: { $lesson }
learn-next-lesson = Next lesson: { $lesson }
learn-course-finished = You have finished this course.
learn-lessons-done = { $done } of { $all } lessons done
# A small badge on a technique that the player has lately missed.
learn-shaky = Shaky
# A small badge on a technique that the player knows well.
learn-solid = Solid
# Read aloud after a lesson that is finished.
learn-lesson-is-done = Done
# A chapter's heading.
learn-chapter = { $number }. { $name }
# A link to a test that lets the player skip a chapter.
learn-test-out = Know this already? Test out
# A heading. $course is a course's name.
learn-course-title = Learn { $course }
learn-glossary-about = The words that hints and lessons use. Tap one that has a dotted line under it to see its meaning there.

## A lesson

learn-no-such-lesson = There is no lesson of that name.
learn-all-lessons = All lessons
learn-back-to-game = Back to your game
# Read aloud: a row of dots, one for each drill.
learn-drills-found = { $found } of { $all } found
learn-continue = Continue
learn-idea = The idea
learn-example = An example
# A button that goes from the example to the drills.
learn-your-turn = Your turn
# A button, at most 16 characters. A drill is one short exercise.
learn-skip-to-drills = Skip to drills
learn-more-drills = More drills
learn-lesson-done = Lesson done!
# Hint is the button's label.
learn-try-whole-puzzle = Now try it in a whole puzzle. Hint is there if you get stuck.
# A button.
learn-finish = Finish
learn-next-drill = Next drill
learn-back-to-lessons = Back to the lessons
learn-making-puzzle = Making a puzzle…
# A button. "It" is the technique of the lesson.
learn-play-whole-puzzle = Play a puzzle that needs it
learn-finding-position = Finding a position…

## Testing out of a chapter

learn-test-title = Test: { $chapter }
learn-test-passed = Chapter passed!
learn-test-passed-about = You found every step unaided, so these lessons are done.
learn-take-lesson = Take the lesson: { $lesson }
# The heading after a test in which a step was missed.
learn-test-missed = A little to learn
learn-test-missed-about = Each step that you found unaided is ticked off. The rest have a short lesson.

## The refresher: a few exercises on techniques that the player missed on an earlier day

# A row on Today.
refresher-offer = Two-minute refresher
refresher-title = Refresher
refresher-leave = Leave the refresher
# A button that shows a variant's rules.
refresher-rules = Rules
# Today is the name of the first page.
refresher-back-to-today = Back to Today
refresher-off = Refreshers are off
refresher-off-about = You can turn them on in Settings.
refresher-none-due = Nothing is due
# As in "Tuesday 6 Jan".
refresher-next-on = Your next refresher is on { $weekday } { $date }.
refresher-about = When you need a hint or miss a drill, that technique comes back here the next day.
# Read aloud: a link to a lesson.
learn-lesson-named = Lesson: { $lesson }
# A small link to a lesson, here, in the tutor and in a review.
learn-lesson = Lesson
refresher-go-on = Go on with what is due
refresher-done = Refresher done
refresher-score = You found { $found } of { $all } unaided.
refresher-hidden-single-task = Find a value that has one place left in a row, column or box.
# One short line under the title, as are the next two. It says where the exercise comes from.
refresher-new-position = A new position
# $puzzle is a game's name, refresher-variant or refresher-puzzle. $weekday is in the past week.
refresher-from-weekday = From your { $puzzle } on { $weekday }
# $date is as in "6 Jan".
refresher-from-date = From your { $puzzle } on { $date }
# A noun phrase, as in "Hard Sudoku". Where the level would have to agree, write "Sudoku (Hard)".
refresher-puzzle = { $level } { $game }
# A noun that stands in place of a game's name: a Sudoku with other rules.
refresher-variant = variant
# These four follow the name of a technique.
refresher-solid = Solid now. It returns only if you miss it.
refresher-firmer =
    { $days ->
        [one] Found unaided. It returns in { $days } day, on { $date }.
       *[other] Found unaided. It returns in { $days } days, on { $date }.
    }
refresher-missed = Still shaky. It returns tomorrow.
refresher-still-due = Not tried. It is still due.
