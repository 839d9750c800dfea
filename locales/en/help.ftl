### The Help pages. Each …-keys-N names keys, and its …-does says what they do.
### The keys are the same in every language: translate only words such as "Arrows" and "Space", as they are known on the keyboard.
### A button or setting that is named here must match its label.

# In small letters on a line above the game's name.
help-before-name = How to play
help-page-title = How to play
help-intro = Choose a game for its rules, and a board to try them on.
help-try-it = Try it here. Nothing on this board is kept.
help-unknown = There is no help on that.
help-games = Games
help-all = All help
help-play = Play { $game }
# Headings that several games share.
help-rule = The rule
help-keys = Keys

## General

help-general-fair-puzzles = Fair puzzles
help-general-fair-puzzles-1 = Every puzzle can be finished by reasoning alone, and every one but Countdown has exactly one solution.
help-general-daily-and-practice = Daily and practice
help-general-daily-and-practice-1 = Each game and level has a daily, the same for everyone on that date, and as many practice puzzles as you like. Each keeps its own progress, so you can leave one and come back. Tap a game's title to change level, or between daily and practice. New practice puzzle and Restart are under More.
help-general-daily-and-practice-2 = A game keeps the date that it began with. When a new daily comes out it is offered, never swapped in. Today shows your streak and a card for each game. Past dailies are in the archive, under You.
help-general-hints = Hints
help-general-hints-1 = A hint comes in stages: where to look, which technique, why, and then Apply if you want it. It is worked out from the board as it stands. If the board holds a mistake, the hint says so first, and offers to show why it is wrong, to mend it or to rewind.
help-general-hints-2 = Show me solves a copy of your board step by step. That is never counted as your win, and each step it shows counts as a hint in your result.
help-general-refreshers = Refreshers
help-general-refreshers-1 = A technique that took a hint, a long think or a second try comes back on Today the next day, as a two-minute refresher that starts from your own position. Each time that you find it unaided, it waits longer, until it is solid. This is kept only on your device, and you can turn it off in Settings.
help-general-clock = The clock
help-general-clock-1 = It runs only while the puzzle is on screen. Tap the time to hide it without stopping it. Pause stops it and covers the board.
help-general-saving = Saving
help-general-saving-1 = Every move is saved on this device, with its undo history. There is no account, and nothing is sent anywhere. To move to another device, use Backup, under You.
help-general-keys-1 = Tab
help-general-keys-1-does = Move between the board and the buttons
help-general-keys-2 = Ctrl or Cmd + Z
help-general-keys-2-does = Undo
help-general-keys-3 = Ctrl + Y, or Shift with undo
help-general-keys-3-does = Redo
help-general-keys-4 = ?
help-general-keys-4-does = Hint
help-general-keys-5 = Esc
help-general-keys-5-does = Close a hint, a dialog or the keypad

## Sudoku

help-sudoku-rule-1 = Fill the board so that every row, every column and every box holds each creature exactly once. Cells with a blossom are given. A value that breaks the rule turns red and gets a "!" at once.
help-sudoku-dial = The dial
help-sudoku-dial-1 = Press an empty cell and keep your finger down. Drag to the inner ring and let go to place a creature, or to the outer ring to add or remove a note. With Notes on, both rings make notes. Drag out and back to the hub to clear the cell. A plain tap changes nothing.
help-sudoku-dial-2 = You can also tap a cell and then a creature in the tray. Otherwise, tapping the tray or a filled cell highlights that creature everywhere. Settings has a number pad and a popup keypad in place of the dial. With a mouse, you start with the pad.
help-sudoku-notes = Notes
help-sudoku-notes-1 = Your own notes are bold and in colour. Fill notes, under More, adds every candidate in grey. A note that an entry rules out is hidden, and comes back if you erase the entry.
help-sudoku-notes-2 = A hint skips the steps that your notes show you have made, but never takes a note as a fact, so partial ones do no harm. Check my board points out notes that lack the answer.
help-sudoku-solvers-tools = Solver's tools
help-sudoku-solvers-tools-1 = Tools brings out a row for harder puzzles. A corner mark says "it goes here or there", and a centre mark, which is a note, says "this cell is one of these". A cell can have several colours.
help-sudoku-solvers-tools-2 = Drag to select several cells, and write in them all at once. With the dial, turn on Select first. A double tap selects all the cells that match.
help-sudoku-solvers-tools-3 = With Digit first, pick a value and then tap cells. Filter lights up a candidate, or the cells with two. Trial sets a checkpoint, so that you can try a line in amber and then keep it or go back.
help-sudoku-solvers-tools-4 = More has a SudokuPad preset, an offer to finish once only singles remain, and ways to copy your position to ask for help.
help-sudoku-learn = Learn
help-sudoku-learn-1 = Learn, under More, lists every technique that applies to your board and walks through the one you choose. The Learn page has a course from the first rule to chains, and a lesson on each.
help-sudoku-display = Display
help-sudoku-display-1 = Under More: Numbers Only swaps creatures for digits, Black & White then removes the pastels and the blossoms, and Toddler Mode tints every cell that the chosen creature is ruled out of.
help-sudoku-keys-1 = 1 to 9
help-sudoku-keys-1-does = Place a value
help-sudoku-keys-2 = Shift + 1 to 9
help-sudoku-keys-2-does = Add or remove a note
help-sudoku-keys-3 = Ctrl + 1 to 9
help-sudoku-keys-3-does = Add or remove a corner mark
help-sudoku-keys-4 = Ctrl + Shift + 1 to 9
help-sudoku-keys-4-does = Add or remove a colour
help-sudoku-keys-5 = N
help-sudoku-keys-5-does = Turn Notes on or off
help-sudoku-keys-6 = M
help-sudoku-keys-6-does = Step through value, corner, centre and colour
help-sudoku-keys-7 = F, P
help-sudoku-keys-7-does = Light up a candidate, or the cells with two
help-sudoku-keys-8 = Backspace, Delete, Space
help-sudoku-keys-8-does = Erase the value, or else the notes
help-sudoku-keys-9 = Arrows
help-sudoku-keys-9-does = Move
help-sudoku-keys-10 = Shift + arrows, Ctrl + A
help-sudoku-keys-10-does = Select more cells, or all
help-sudoku-keys-11 = Q W E, A S D, Z X C
help-sudoku-keys-11-does = Jump to the middle of a box

## Variant

help-variant-rule-1 = Each variant adds to Sudoku's rule, or changes it. The Rules button beside the board always says exactly what holds in the puzzle in front of you. In the killer here, the numbers in a dashed cage add up to its sum and do not repeat.
help-variant-choosing-one = Choosing one
help-variant-choosing-one-1 = The gallery has the named variants and the variant of the day. Custom lets you combine any of the options, and tells you at once if a combination is known to be impossible.
help-variant-playing = Playing
help-variant-playing-1 = Selecting a cell shades all the cells that it constrains, and a cage shows its possible combinations. With Tools on, tap a combination to strike it out. Select several cells to see their total. Marks, colours and the other tools work as in Sudoku. On a large board, pinch or use the wheel to zoom, and tap a grid to bring it to full width.
help-variant-keys-1 = 1 to 9, A to P
help-variant-keys-1-does = Place a value; letters stand for 10 and up
help-variant-keys-2 = Shift + a value
help-variant-keys-2-does = Add or remove a note
help-variant-keys-3 = Enter
help-variant-keys-3-does = Step through the values, while Notes is off
help-variant-keys-4 = { "." }
help-variant-keys-4-does = Turn Notes on or off
help-variant-keys-5 = { "[" } and ]
help-variant-keys-5-does = Previous and next grid
help-variant-keys-6 = +, - and 0
help-variant-keys-6-does = Zoom in, out and to fit

## Multiverse

help-multiverse-rule-1 = There are nine Sudokus, Alpha to Iota. Each follows the usual rules, and each position, such as row 4, column 6, also holds every creature once across the nine. No board can be finished on its own.
help-multiverse-getting-about = Getting about
help-multiverse-getting-about-1 = The row of small boards shows how far each universe has come and switches between them. The strip below it shows the selected position in all nine; tap one to go there. On a large screen all nine boards are in view, and Enlarge gives the whole space to one.
help-multiverse-getting-about-2 = A conflict across universes shows at both ends and names the other one. Undo goes to the universe that it changes.
help-multiverse-entering-values = Entering values
help-multiverse-entering-values-1 = The dial, the tray, notes and hints work as in Sudoku, and take all four rules into account. Fill last cells, under More, completes any row, column, box or position that lacks only one value.
help-multiverse-keys-1 = { "[" } and ], Page Up and Page Down
help-multiverse-keys-1-does = Previous and next universe
help-multiverse-keys-2 = 1 to 9, Shift, arrows
help-multiverse-keys-2-does = As in Sudoku

## Queens

help-queens-rule-1 = Place one queen in every row, every column and every region. No two queens may touch, not even at a corner.
help-queens-marking = Marking
help-queens-marking-1 = Tap a cell to go from empty to X, to a queen, and back to empty. Drag to paint X marks. An X is only your note for "not here".
help-queens-marking-2 = Faint X marks show what your queens already rule out, and never block a move. Auto X turns them off and on, and Patterns gives each region a pattern as well as a colour.
help-queens-way-in = A way in
help-queens-way-in-1 = Start with the smallest region. If all its cells lie in one row, no other region can use that row.
help-queens-keys-1 = Arrows
help-queens-keys-1-does = Move
help-queens-keys-2 = Space, Enter
help-queens-keys-2-does = Go from empty to X to queen
help-queens-keys-3 = X, Q
help-queens-keys-3-does = Place an X or a queen, or take it away
help-queens-keys-4 = Shift + arrows
help-queens-keys-4-does = Paint X marks as you move
help-queens-keys-5 = Backspace
help-queens-keys-5-does = Clear the cell

## Shape Link

help-link-rule-1 = Join each creature to its twin with a path. Paths never cross, and together they cover every cell.
help-link-drawing = Drawing
help-link-drawing-1 = Drag from either creature. Drag back along the path to shorten it, from either end once it is joined. Crossing another path clears that one, and so does tapping its creature in the tray.
help-link-way-in = A way in
help-link-way-in-1 = Start in the corners, where a path has only one way to turn. There is just one way to join the pairs, so a path never runs alongside itself: that would leave a short cut, and so a second way.
help-link-grey-marks = Grey marks
help-link-grey-marks-1 = A hint can prove a piece of path that no creature reaches yet. It shows as a grey line, and becomes part of the path that reaches it. A grey cross marks a step that no path takes.
help-link-keys-1 = Arrows
help-link-keys-1-does = Move, or draw while holding a path
help-link-keys-2 = Space, Enter
help-link-keys-2-does = Pick up a path, or put it down. Joining it puts it down too
help-link-keys-3 = Esc
help-link-keys-3-does = Let go of the path you hold, leaving it as it was
help-link-keys-4 = Backspace
help-link-keys-4-does = Clear the path

## Countdown

help-countdown-rule-1 = Reach the target with some of the six tiles, using each at most once. Work goes strictly from left to right, so 6 + 75 × 3 is 243. The target can always be reached.
help-countdown-building = Building
help-countdown-building-1 = Tap a tile, or pull it upward. Numbers and operators take turns. A tile that would make the total negative, or a fraction, is greyed out. Tap the last tile you placed to take it back.
help-countdown-stuck = Stuck?
help-countdown-stuck-1 = A hint says whether the target can still be reached from here, and reasons back from it. Give up shows a shortest solution, and is recorded as given up.
help-countdown-keys-1 = Digits
help-countdown-keys-1-does = Choose the tile with that number
help-countdown-keys-2 = Enter, =
help-countdown-keys-2-does = Confirm a number that could grow, as 5 could into 50
help-countdown-keys-3 = + - * /
help-countdown-keys-3-does = Choose an operator
help-countdown-keys-4 = Backspace
help-countdown-keys-4-does = Take back the last tile
