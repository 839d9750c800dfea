### Countdown, the game of reaching a target with six number tiles: its hints, its errors and its screen.
### $sum is a sequence such as "75 + 50 × 6", and $sign is one of + − × ÷.

## Hints

# The name of the technique: reasoning backwards from the target.
countdown-title = Work back
# $undone is a whole sentence: one of countdown-undo-….
countdown-takes = { $count ->
    [one] It takes { $count } tile. Work back from the target: { $undone }
   *[other] It takes { $count } tiles. Work back from the target: { $undone }
}
# $undone is a whole sentence: one of countdown-undo-….
countdown-takes-more = { $count ->
    [one] It takes { $count } more tile. Work back from the target: { $undone }
   *[other] It takes { $count } more tiles. Work back from the target: { $undone }
}
countdown-start-with = { $value } is one of the tiles, so start with it.
countdown-so-add = You already have { $total }, so add { $value } to make { $result }.
countdown-so-subtract = You already have { $total }, so subtract { $value } to make { $result }.
countdown-so-multiply = You already have { $total }, so multiply by { $value } to make { $result }.
countdown-so-divide = You already have { $total }, so divide by { $value } to make { $result }.
countdown-look = { $target } can still be reached. Look at the { $value } as the last tile.
countdown-undo-add = { $total } is { $value } more than { $needed }, so you need { $needed }.
countdown-undo-subtract = { $total } is { $value } short of { $needed }, so you need { $needed }.
countdown-undo-multiply = { $total } divides exactly by { $value }, so you need { $needed }.
countdown-undo-divide = { $total } is { $needed } ÷ { $value }, so you need { $needed }.

## Mistakes and errors

countdown-suppose = Suppose you begin with { $sum }. That breaks no rule.
countdown-but-misses = But every way to go on misses { $target }. The nearest is { $sum }, which makes { $total } from left to right.
countdown-but-ends = But that is not { $target }, and no tile can come next.
countdown-was-away = { $count ->
    [one] Just before that turn, { $target } was { $count } tile away.
   *[other] Just before that turn, { $target } was { $count } tiles away.
}
countdown-wrong-operator = { $target } can be reached from { $total }, but not with { $sign } next. Choose another operator.
countdown-out-of-tiles = { $target } can no longer be reached from { $total }: no tiles are left.
countdown-dead-end = { $target } can no longer be reached from { $total }: no use of the tiles left gets there.
countdown-no-sizes = Countdown has no sizes: a round always has six tiles.
countdown-none-found = No Countdown round was found within the budget.
countdown-unreachable = The target cannot be reached with these tiles.
countdown-bad-round = A Countdown round is six tiles, "=" and a target, as in "75 50 6 3 8 2 = 750".
countdown-bad-number = { $kind ->
    [tile] "{ $text }" is not a tile: use a whole number from { $least } to { $most }.
   *[target] "{ $text }" is not a target: use a whole number from { $least } to { $most }.
}
countdown-tile-count = A Countdown round has six tiles, not { $count }.
countdown-bad-move = "{ $text }" is not a move in Countdown.
countdown-over = The round is over.
countdown-number-first = Start with a number.
countdown-no-tiles = No tiles are left.
countdown-nothing-back = There is nothing to take back.
countdown-not-in-tray = That tile is not in the tray.
countdown-operator-first = Choose an operator first.
countdown-fraction = { $total } ÷ { $value } is not a whole number.
countdown-negative = { $total } − { $value } is negative.
countdown-no-such-tile = There is no { $digits } among the tiles left.

## The screen

# Under the game's name on its card.
countdown-tagline = Reach the target with six numbers
# Shown over a first game.
countdown-tip = Make the target from some of the tiles. Tap a number, an operator, a number…
# A toolbar button, at most 10 characters. It also names the setting.
countdown-hide-total = Hide total
countdown-hide-total-help = Do the sums in your head
countdown-plain-help = Plain grey operators
# A toolbar button, at most 10 characters.
countdown-give-up = Give up
countdown-give-up-title = Give up?
countdown-give-up-question = You will see a shortest solution, and the round is recorded as given up.
countdown-give-up-yes = Show the solution
countdown-sequence = Sequence
countdown-pieces = Tiles and operators
countdown-typing = Typing { $digits }
countdown-order = Strictly left to right: 2 + 3 × 4 makes 20.
countdown-take-back-tip = Tap the last tile to take it back.
# After a move, a screen reader says the sequence and those of the next three that apply, with this between them.
countdown-spoken-between = { ". " }
countdown-spoken-empty = Empty
countdown-spoken-total = Total { $total }
countdown-spoken-dead-end = Dead end
# This and the next are small labels, each before its number.
countdown-target = Target
countdown-total = Total
countdown-total-hidden = Total hidden
countdown-prompt = Start with a number
countdown-add = Add
countdown-subtract = Subtract
countdown-multiply = Multiply
countdown-divide = Divide
countdown-shortest-unlike = This is a shortest solution. Yours may have been different.
countdown-shortest-shown = This is a shortest solution, worked from left to right.
countdown-shortest-yours = No solution is shorter than yours.
countdown-shortest = A shortest solution: { $sum }
# In this and the next two, $name is a tile's number or an operator's name.
countdown-take-back = Take back { $name }
countdown-piece-used = { $name }, used
countdown-piece-chosen = { $name }, chosen

## On paper

countdown-print-rule = Reach the target with some of the tiles, using each at most once.
countdown-print-order = Add, subtract, multiply or divide, strictly from left to right: 2 + 3 × 4 makes 20.
countdown-print-limits = The total may never be negative, or a fraction.
