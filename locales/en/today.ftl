### Today, the archive and the statistics. A daily is the puzzle of one day. $series is a game and its level, as in "Sudoku · Easy".

# A tab and a page's title: at most 12 characters.
statistics-title = Statistics
# A tab: at most 12 characters.
archive-title = Archive
# A screen reader's name for the tabs Statistics, Archive and Backup.
today-tabs = Your records
# This and the next two explain the calendar's marks.
calendar-won = solved on time
calendar-won-late = solved late
calendar-begun = in progress
# How many of a day's dailies have a mark, read out after its date.
calendar-count =
    { $mark ->
        [won] { $count } solved on time
        [won-late] { $count } solved late
       *[begun] { $count } in progress
    }
# The usual first day of the week, for a browser that does not say: 1 is Monday, and 7 is Sunday. Only the digit.
calendar-first-weekday = 1
calendar-days = { $month }. Arrow keys change the day.
archive-past = A daily begun after its day is marked late, and does not mend a streak.
archive-future = This day has begun elsewhere in the world. A solve now counts for its own date.
archive-today = These are today's puzzles. Pick any day to play its dailies.
archive-times-to-beat = Times to beat
calendar-previous = Previous month
calendar-next = Next month
calendar-year = Year
# This and the next three name a stored game, in a list or as $title.
saved-daily = { $series }, { $date }
saved-practice = { $series }, practice
saved-own = { $game }, your own puzzle
saved-copy = { $title }, second copy
# One bar of the chart of times.
statistics-bar-daily =
    { $is_best ->
        [yes] { $date }: { $time }, best
       *[no] { $date }: { $time }
    }
statistics-bar-practice =
    { $is_best ->
        [yes] { $date }, practice: { $time }, best
       *[no] { $date }, practice: { $time }
    }
# Both are times.
statistics-range = Latest { $latest } · slowest { $slowest }
statistics-median = Median
# Labels a number of puzzles.
statistics-solved = Solved
statistics-streak = Current streak
statistics-best-streak = Best streak
statistics-about = Every game together.
statistics-game = Game
statistics-unsolved = Not solved yet
statistics-best-time = Best time
# In place of a best time.
statistics-no-best = None
statistics-median-time = Median time
statistics-dailies = Dailies solved
statistics-practice = Practice solved
statistics-best-help = A best time takes a whole solve with no hints.
# In place of a level, for a game that has only one.
daily-only-level = Daily
# The states of a daily. Each "-spoken" form is for a screen reader, and begins with the words that are shown.
daily-not-started-spoken = Play, not started
# At most 12 characters.
daily-begun = In progress
daily-begun-spoken = in progress
# At most 12 characters.
daily-gave-up = Gave up
daily-gave-up-spoken = gave up
# Solved in $time, after its day. Very little room.
daily-late = { $time } late
daily-late-spoken = { $time } late, solved
daily-won-spoken = { $time }, solved
# $state is one of the "-spoken" forms.
daily-link = { $series }: { $state }
daily-link-no-level = { $game } Daily: { $state }
daily-link-mine = { $link }, in my day
# A button that shows $level, and opens the game's other levels.
daily-more-levels = { $level }: more { $game }
# $wanted and $other are a digit or a creature's name.
welcome-drag = Press the empty cell, drag to the { $wanted }, and let go.
welcome-wrong = The { $other } is there already. Drag to the { $wanted }.
welcome-outer-ring = The outer ring is for notes. Stop on the big { $wanted }.
welcome-keep-pressing = Keep pressing while you drag to the { $wanted }.
welcome-right = That's it! Here is today's Sudoku.
welcome-gap = The empty cell
welcome-missing = One is missing
welcome-keypad = Use a keypad instead
welcome-skip = Skip
# The pieces are creatures or digits.
welcome-title = Welcome! Pick your pieces
welcome-about = It is the same Sudoku either way, and you can swap in Settings.
welcome-label = Welcome
today-new-in-minutes = New puzzles in { $minutes } min
today-new-in-hours = New puzzles in { $hours } h { $minutes } min
today-resume = Continue: { $series }
streak-kept-below-best =
    { $count ->
        [one] Today counts. Your best is { $count } day.
       *[other] Today counts. Your best is { $count } days.
    }
streak-weekday =
    { $kept ->
        [yes] { $weekday }: solved
       *[no] { $weekday }: not solved
    }
# A streak is a run of days on which a daily was solved.
streak-length = { $days }-day streak
my-day-tally = { $solved } of { $all } solved
my-day-continue = Continue { $series }
my-day-play = Play { $series }
# $title is as in "Sudoku · Easy, 2 May 2026".
discard-moves = Your moves in { $title }, will be gone for good.
saved-progress =
    { $count ->
        [one] { $count } move · { $time } · begun { $date }
       *[other] { $count } moves · { $time } · begun { $date }
    }
discard-named = Discard { $title }
# A button for a puzzle that is no daily.
today-practice = Practice
streak-start = Solve any daily to start a streak.
streak-keep-going = Solve any daily today to keep it going.
streak-kept = Today counts. Come back tomorrow!
streak-none = No streak yet
my-day-empty = Choose the dailies that make up your day.
my-day-done = All solved. Lovely work!
# The dailies that the player likes to play each day.
my-day-title = My day
my-day-choose = Choose
my-day-share = Share my day
my-day-about = Pick the dailies you like to play. Any daily keeps your streak, picked or not.
my-day-choose-title = Choose my day
today-unfinished = Pick up where you left off
discard-done = Game discarded
discard-own = This puzzle and your moves in it will be gone for good.
discard-title = Discard this game?
discard-yes = Discard
