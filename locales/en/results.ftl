### The end of a game, sharing a result, and racing a friend. $series is as in "Sudoku · Easy", and $time as in "04:12".

day-card-alt = A picture card of your results for { $date }
day-share-text = Share text
day-share-title = Show a friend
day-share-about = No spoilers: only your times and hints, and a link to race them.
day-share-picture = Share picture
# Stands under the number $count, which is at least 2. At most 13 characters.
day-card-streak =
    { $count ->
       *[other] day streak
    }
# $result is as in "04:12 · 1 hint".
shared-day-line = { $series }: { $result }
# The parts of a result, which stand between dots, as in "04:12 · 1 hint · played late".
result-gave-up = Gave up after { $time }
result-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
result-late = played late
# The puzzle was imported with moves already made.
result-head-start = begun elsewhere
# How many of Countdown's number tiles the answer used.
result-fewest-tiles =
    { $count ->
        [one] { $count } tile, the fewest possible
       *[other] { $count } tiles, the fewest possible
    }
result-spare-tiles =
    { $count ->
        [one] { $count } tile; it can be done in { $fewest }
       *[other] { $count } tiles; it can be done in { $fewest }
    }
shared-own = { $game } · own puzzle
shared-practice = { $series } · practice
# How a time compares with the player's others: at most 20 characters. $gap is one of the "pace-gap" messages.
pace-gave-up = No time set
# The first time on the clock at this level.
pace-first = Your first time
pace-best = Personal best
pace-usual = Right on your usual
pace-best-by = Best by { $gap }
pace-quicker = { $gap } under usual
pace-slower = { $gap } over usual
pace-gap-seconds = { $seconds } s
pace-gap-minutes = { $minutes } min
pace-gap-hours = { $hours } h
# This and the next two label bars of time: at most 7 characters.
finish-time-now = Now
finish-time-best = Best
finish-time-usual = Usual
# It follows "No time set".
finish-next-win = Your next win sets one
finish-best-to-beat = Now you have a best to beat
finish-unaided = An unaided win sets a best
# The notes under a streak have at most 16 characters.
finish-streak-begun = Streak begun
finish-streak-longest-yet = Longest yet
finish-streak-kept = Streak kept
finish-streak-win = Win a daily
finish-streak-late = Late: not added
finish-streak-daily = Daily streak
finish-streak-at-risk = Keep it safe
finish-streak-longest = Longest: { $best }
finish-streak-days =
    { $count ->
        [0] No streak
        [one] { $count } day
       *[other] { $count } days
    }
# For a screen reader. $days is as in "3 days".
finish-streak-spoken = { $days } in a row
# $idea is a technique's name.
finish-hardest-idea = Hardest idea: { $idea }
# After a replay, the first result is the one that stands.
finish-first-result = First result: { $result }
finish-next-daily = Next daily: { $series }
# The three headings have at most 14 characters.
finish-lost = Not this time
finish-unjudged = Finished
finish-won = Solved!
screen-new-practice = New practice puzzle
# A small button: at most 16 characters.
race-start = Race a friend
race-reply = Send a reply
finish-label = Result
# Opens the sheet of further actions.
screen-more = More
# A button that opens the review of the solve: at most 10 characters.
finish-review = Review
# The player, in a table of times.
race-you = You
race-about = Whoever opens your link plays this puzzle against your pace. It holds none of your moves.
race-send = Send my result
race-link-damaged = Your friend's result was cut off or changed on its way, so there is no race.
race-name = Your name
race-name-optional = Optional
race-pace-help = Show a friend's progress beside yours
race-pace = Pace bar
race-settings = Racing friends
# "It" is the player's name.
race-name-help = It goes only into the links you share.
race-show = Show the race
race-hide = Hide the race
# In place of a friend's time.
race-friend-gave-up = Gave up
# A noun.
race-label = Race
race-remove = Remove { $name }
race-removed = Removed. Their link would bring it back.
race-copy-first = Copy your friend's message first, then paste it here.
race-paste = Paste a friend's link
# A verb, on a small button.
race-go = Race
race-friends = Friends
# In place of $name, for a friend who gave none.
race-unnamed = A friend
# Beside the time of the player or of a friend.
race-gave-up = gave up
# "It" is the puzzle.
race-both-gave-up = It beat you both
race-tie = A dead heat
race-friend-solved = { $name } solved it
race-only-you-solved = { $name } gave up, but you did not
race-you-quicker = You were { $gap } quicker
race-friend-quicker = { $name } was { $gap } quicker
