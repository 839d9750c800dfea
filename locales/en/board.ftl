### Boards, and the controls around them.

## The creatures. They are proper names, used with no article, of at most 12 characters.

creature-fox = Fox
creature-frog = Frog
creature-whale = Whale
creature-bee = Bee
creature-bunny = Bunny
creature-snail = Snail
creature-octopus = Octopus
creature-crab = Crab
creature-owl = Owl

## Every game

pieces-creatures = Creatures
pieces-digits = Digits
# "Daily" is the puzzle of the day.
picker-daily = Daily · { $date }
picker-practice = Practice
picker-level = Level
picker-game = Game

# Toolbar buttons, at most 10 characters.
toolbar-check = Check
toolbar-hint = Hint
toolbar-more = More
zoom-out = Zoom out
zoom-in = Zoom in
zoom-fit = Whole board
zoom-level = Zoom { $percent }%
board-name = Board
# The heading of the settings for how a board looks.
board-display = Display
board-black-and-white = Black & White

## The games on a grid of values. A tip is shown over a first game. The dial is a ring of values that opens under the finger.

# Under the game's name on its card.
sudoku-tagline = Everyone once in each row, column and box
sudoku-tip-dial = One of each in every row, column and box. Press a cell and drag to choose.
sudoku-tip = One of each in every row, column and box. Tap a cell, then a value.
# Under the game's name on its card.
multiverse-tagline = Nine Sudokus that share one secret
multiverse-tip-dial = Nine Sudokus, and each position differs in all nine. Press a cell and drag.
multiverse-tip = Nine Sudokus, and each position differs in all nine. Tap a cell, then a value.
# Under the game's name on its card.
variant-tagline = Sudoku with a twist in the rules
# "Rules" is the button variant-bar-rules.
variant-tip-dial = See Rules for what is special here. Tap an empty cell, then a value below.
variant-tip-popup = See Rules for what is special here. Tap a cell to open its keypad.
variant-tip-pad = See Rules for what is special here. Tap a cell, then a value on the pad.

## Tools. Those in a row of buttons have room for about 10 characters.

# This and the next three are what a key writes: a value, a corner mark, a centre mark or a colour.
grid-tool-value = Value
grid-tool-corner = Corner
grid-tool-centre = Centre
grid-tool-colour = Colour
grid-tool-erase = Erase
grid-tool-select = Select
# Pencil marks.
grid-tool-notes = Notes
grid-tool-tools = Tools
grid-tool-finish = Finish
grid-tool-row = Solver's tools
# The button grid-tool-pairs follows it.
grid-tool-pick = Pick a value to light up its cells, or
grid-tool-pairs = Two candidates
grid-tool-digit-first = Digit first
# A noun: a line of play that is tried from a checkpoint.
grid-tool-trial = Trial
grid-tool-filter = Filter
tray-values = Values
# How many of a value are still to be placed.
tray-left = { $value }, { $count } left
# Under the value, on its key: at most 7 characters.
tray-left-short = { $count } left
tray-keypad = Keypad
tray-colours = Colours

# What letting go of the dial will do. They are verbs.
dial-enter = Enter
dial-remove-note = Remove note
dial-note = Note
dial-clear = Clear
grid-notes-on = Notes on
grid-notes-off = Notes off
grid-out-of-view = The selected cell was out of view, so nothing has changed.
grid-cells-lit = Cells lit: { $count }
grid-filter-off = Filter off
# $total is empty, or one of total-….
grid-cells-selected = { $count } cells selected. { $total }
grid-cells-changed = { $count } cells changed.
# Spoken after a move. $cell describes the cell, and $more is any further sentences.
grid-moved = { $cell }. { $more }

## Cages

total-whole = Total { $total }
# The sum of a selection, with the empty cells that it leaves out.
total-partial = { $count ->
    [one] Total { $total } + { $count } cell
   *[other] Total { $total } + { $count } cells
}
# This and the next two head the combinations of a kind of cage. $clue is its sum, and may be empty.
combinations-cage = Cage { $clue }
combinations-twin = Twin { $clue }
combinations-split = Split { $clue }
combinations-strike = Strike out { $values }
combinations-none = nothing fits
combinations-many = many combinations
combinations-prompt = Select a cage to see what it can hold.
combinations-label = Cage combinations

## Trials

checkpoint-first = Checkpoint set. Press Trial again to keep what follows, or to go back.
checkpoint-keep = Keep
checkpoint-kept = Trial kept
checkpoint-go-back = Go back
checkpoint-gone-back = Back at the checkpoint
# Names the bar of a trial that is still open.
checkpoint-open = Open trial
checkpoint-amber = Amber values are a trial.
checkpoint-about = The values in amber came after your checkpoint. Going back restores its marks and colours too.
checkpoint-was-set = Checkpoint set
checkpoint-set = Set a checkpoint
# A line of play.
checkpoint-title = Try a line
# $count is 2 or more.
checkpoint-several = You have { $count } checkpoints open. Keep and Go back close the latest.

## The More menu. A setting's name is followed by its line of help.

grid-menu-notes = Notes
grid-menu-solving = Solving
grid-menu-fill-notes = Fill notes
grid-menu-clear-filled = Clear filled notes
grid-menu-clear-mine = Clear my notes
grid-menu-hide-notes = Hide notes
grid-menu-hide-notes-help = They are kept, out of sight
grid-menu-prune = Auto-prune notes
grid-menu-prune-help = Hide the notes that an entry rules out
grid-menu-sudokupad = SudokuPad preset
grid-menu-sudokupad-help = Its keys, drag to select, and packed marks
grid-menu-packed = Packed marks
grid-menu-packed-help = Centre marks stand side by side in the middle
grid-menu-finish = Offer to finish
grid-menu-finish-help = A button fills in the rest once only singles remain
grid-menu-numbers = Numbers Only
grid-menu-numbers-help = Digits in place of creatures
grid-menu-black-and-white-help = No pastels. It needs Numbers Only
grid-menu-toddler = Toddler Mode
grid-menu-toddler-help = Tint every cell that the chosen value is ruled out of
grid-menu-coordinates = Coordinates
grid-menu-coordinates-help = Number the rows and columns
grid-menu-last-cells = Fill last cells
grid-menu-last-cells-help = Complete a row, column, box or position that lacks one value
grid-menu-ask = Ask for help
grid-menu-copy-link = Copy position link
grid-menu-copy-marks = Copy pencil marks

## Variants. A setter is a puzzle's author.

variant-bar-untitled = Custom variant
variant-bar-gallery = All variants
variant-bar-custom = Custom
variant-bar-rules = Rules
variant-bar-zoom = Pinch, scroll or press + and − to zoom, and drag with two fingers to move.
variant-bar-letters = On a keyboard, A is 10, B is 11, and so on.
variant-bar-recognised = Gridlings has recognised these rules:
setter-byline = By { $author }
setter-no-rules = The setter wrote no rules into this puzzle.
setter-rules = The setter's rules
setter-not-the-solution = Every cell is filled, but this is not the setter's solution.

## Multiversal Sudoku. Each of its nine boards is a universe, and $name is one's name, such as Alpha.

# The cell's value also stands at its position in those universes.
multiverse-clash = Conflicts with { $names }
multiverse-progress = { $conflicts ->
    [0] { $filled } of { $cells }
    [one] { $filled } of { $cells }, { $conflicts } conflict
   *[other] { $filled } of { $cells }, { $conflicts } conflicts
}
multiverse-key = { $name }, { $progress }
multiverse-enlarge = Enlarge { $name }
# $clash is multiverse-clash.
multiverse-cell-clash = { $cell }: { $clash }
multiverse-cell = { $cell } in every universe
multiverse-in-view = Boards in view
multiverse-all-nine = All nine
multiverse-universes = Universes
multiverse-prompt = Select a cell to see it in every universe
multiverse-strip = This position in every universe

## The kinds of help that the tutor gives. Each is a tab, of at most 10 characters.

help-mode-hint = Hint
help-mode-learn = Learn
help-mode-show = Show me
help-mode-check = Check
