### The pages Make, Import and Variants, and the ways to send a puzzle.

# Under a grid that was read from a photo.
import-doubtful =
    { $count ->
        [0] Compare the grid with your picture. Tap any cell to correct it.
        [one] One cell is doubtful. Compare it with your picture.
       *[other] The marked cells are doubtful. Compare them with your picture.
    }
# Follows a field that holds the number of the puzzle on show.
import-of-count =
    { $count ->
        [one] of { $count } puzzle
       *[other] of { $count } puzzles
    }
import-left-out =
    { $count ->
        [one] Left out: { $count } part that could not be read
       *[other] Left out: { $count } parts that could not be read
    }
# $rules is a list of the export-lacks noun phrases.
export-leaves-out-rules = A grid of numbers leaves out { $rules }.
export-leaves-out-both = A grid of numbers leaves out { $rules }, and the setter's written rules.
export-leaves-out-note = A grid of numbers leaves out the setter's written rules.

make-title = Make
make-about = Set a puzzle of your own, bring one in, or print some.
make-design = Design
make-design-about = Draw a grid and its rules. It is checked as you go, and shared as a link.
make-import = Import
make-import-about = Play a puzzle from a photo, a file or a link, with hints that explain.
make-worksheets = Worksheets
make-worksheets-about = Print up to 100 puzzles with their answers, for a class or a journey.
make-lost = There is nothing at this address.

import-title = Import a puzzle
import-about = From a newspaper, a book, a link or another app.
# Three tiles side by side, on up to two lines.
import-way-picture = Take or choose a picture
import-way-typed = Type it in
import-way-pasted = Paste
import-picture-advice = Get the whole grid in, from above, in even light. You can also paste or drop a picture here. It is read on this device, and sent nowhere.
import-picture-reading = Reading the picture…
import-picture-back = Back to the last picture

import-picture-label = The grid in your picture, straightened
import-typed-advice = Copy the digits row by row. Tap a cell to go to it.
import-clear = Clear
import-undo-clear = Undo clear
# A button that goes to a doubtful cell.
import-check-cell = Check { $cell }
# Keys beside the digits, at most 7 characters. The first leaves a cell empty, and the second goes back.
import-key-empty = Empty
import-key-erase = Erase
import-checking = Checking…
import-too-few-digits = A Sudoku needs at least 17 digits.
import-several-so-far = More than one solution so far. A digit is still missing.

import-digit-twice = A digit is in one row, column or box twice.
import-no-solution = No solution. A digit is wrong, or in the wrong cell.

import-one-solution = One solution.
import-ready = Ready to play.

import-field = Puzzle text or link
import-placeholder = Paste here
import-rules = Rules for a bare grid
import-rules-plain = Plain Sudoku
import-open-file = Open a file
import-button = Import
import-number = Puzzle number
import-previous = Previous puzzle
import-next = Next puzzle
import-author = By { $author }
import-question = Which is it?
import-formats = What can be imported
import-formats-text = Text
import-formats-text-about = A line or a grid, with or without pencil marks. Queens or Numberlink rows. Killer text. A game ID from Simon Tatham's puzzles.
import-formats-link = A link
import-formats-link-about = From Gridlings, f-puzzles, SudokuPad, SudokuWiki, Sudoku Exchange or puzz.link.
import-formats-file = A file
import-formats-file-about = Any of those, or .sdk, .sdm, .sdx, .ss or .opensudoku. It may hold many puzzles.

fetch-about = This short link is only a name: the puzzle is on SudokuPad's server.
fetch-privacy = Fetching it asks sudokupad.app for that name, and sends nothing of yours.
fetch-button = Fetch from SudokuPad
fetch-working = Fetching…
fetch-failed = The puzzle could not be fetched. You can bring it over by hand:
fetch-step-open = Open the puzzle's data at SudokuPad.
fetch-step-copy = Select all the text on that page, and copy it.
fetch-step-paste = Paste it here, in place of the link.

variants-about = Sudoku with a twist in the rules.
variants-level = Level
variants-daily = Variant of the day · { $date }
variants-solution-shown = Solution shown
variants-solved-in = Solved in { $time }
# The daily's state, and the heading over unfinished games.
variants-continue = Continue
variants-daily-of = Daily, { $date }
# A button that opens the form for a custom variant.
variants-custom = Custom
variants-custom-title = Custom variant · { $level }
variants-change-rules = Change the rules

# $option is a heading such as "Size".
variants-reset-option = Reset { $option }
# Three buttons in a row, at most 12 characters each. The last two are verbs.
variants-reset-all = Reset all
variants-design = Design
variants-generate = Generate

export-title = Send this puzzle
# Tiles, on up to two lines.
export-share-link = Share link
export-line = Copy as a line
export-grid = Copy as a grid
export-fpuzzles = Copy f-puzzles link
export-cannot-hold = That form cannot hold this puzzle
export-givens-alone = Copy the givens alone?

export-sudokupad = SudokuPad link
export-picture = Save a picture
export-sudokupad-failed = No SudokuPad link
export-sudokupad-ready = Your SudokuPad link is ready
export-sudokupad-about = It holds the whole puzzle: its clues, its rules in words and, if there is just one, its solution.
export-picture-failed = This browser could not draw the picture.
