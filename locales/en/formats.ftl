### Why a text, link, file or picture cannot be imported or exported, and what an importer guessed or left out.
### Names of programs, file types, and keys in quotes stay as they are. A quoted argument is part of what was pasted.

# The last item of a list that is cut short, as in "r1c1, r1c2 and 5 more".
import-list-more = { $count } more
import-quoted = "{ $text }"
# Items of the list in fpuzzles-unsupported.
fpuzzles-negative-rule = other negative constraints ("{ $key }")
fpuzzles-unknown-rule = an unknown rule ("{ $key }")
import-givens-only =
    { $missing ->
        [pieces] This holds only givens, and the chosen variant cannot say where the jigsaw pieces are.
        [marks] This holds only givens, and the chosen variant cannot say where the marks are.
        [signs] This holds only givens, and the chosen variant cannot say where the signs are.
        [cages] This holds only givens, and the chosen variant cannot say where the cages are.
       *[clues] This holds only givens, and the chosen variant cannot say where the clues are.
    }
tatham-damaged =
    { $part ->
        [givens] The givens of this game ID are cut short, or do not fit its size.
        [blocks] The blocks of this game ID are cut short, or do not fit its size.
        [cages] The cages of this game ID are cut short, or do not fit its size.
        [sums] The sums of this game ID are cut short, or do not fit its size.
        [clues] The clues of this game ID are cut short, or do not fit its size.
        [signs] The signs of this game ID are cut short, or do not fit its size.
       *[cells] The cells of this game ID are cut short, or do not fit its size.
    }
import-guessed-boxes = This was read as one { $size }x{ $size } grid with boxes of { $rows } rows and { $columns } columns.
import-guessed-no-boxes = This was read as one { $size }x{ $size } grid with no boxes.
import-link-too-long = This link is damaged: it has { $count } cells of 81.
import-too-few-rows =
    { $count ->
        [one] This grid has { $count } row of { $width } cells, but a grid that wide needs { $height } rows.
       *[other] This grid has { $count } rows of { $width } cells, but a grid that wide needs { $height } rows.
    }
import-read-as = These rows were read as { $game }.
import-near-row = Line { $number } was not read as a row, because of "{ $text }".

# $error is one or more whole sentences.
import-on-line = Line { $line }: { $error }
import-given-clashes = The given at { $only } clashes with a rule, so the puzzle has no solution.
import-givens-clash = The givens at { $cells } clash, so the puzzle has no solution.

import-too-large = This is too large: the limit is 16 MB. Split it into smaller files.
import-not-text = This is not a text file, or is UTF-16 with no byte-order mark. Save text as UTF-8 and a spreadsheet as CSV, or give a picture as JPEG or PNG.

import-not-utf8 = Some characters could not be read, as the file is not UTF-8. Save it as UTF-8.
import-spaces-as-blanks = Spaces are read as blanks only where the columns line up: write a dot in each empty cell.

import-expands-too-far = Line { $line }: The puzzles so far expand to more than 64 MB. Import fewer at a time.
import-empty = There is no puzzle here: the text is empty.
import-unknown-format = "{ $start }" does not start a puzzle in any format that Gridlings reads.
import-section-left-out = The section [{ $section }] was left out.

import-too-long = This is far too long to be a puzzle.
import-first-on-line = Only the first puzzle on its line was read.
import-footer = This is no row of the grid above, and was left out.
import-game-in-progress = The grid on line { $number } was read as a game of this puzzle.

import-row-width = This row has { $count } cells, but the grid is { $width } wide.
import-lone-row = This line has { $width } cells: too few for a puzzle of { $area }, and no grid starts here.

import-short-rows = Some rows were short, and were filled out with blanks on the right.

import-variant-area = This puzzle has { $count } cells, but the chosen variant has { $area }.
import-bad-cell = "{ $written }" at r{ $row }c{ $column } is neither a blank nor a value of this { $size }x{ $size } grid.
import-pencil-marks = Cells with several digits were read as pencil marks, and every single digit as a given.
import-cell-count = This puzzle has { $count } cells. A 9x9 Sudoku has 81, a 6x6 has 36 and a 4x4 has 16.
import-zero-is-value = 0 was read as a value, because the blanks are written another way.
import-overlapping = These { $rows } rows of { $columns } cells look like overlapping grids. Choose the variant's layout too.

import-too-many-clues = This puzzle has more than { $most } clues.
import-size = The size must be from 4 to 25, not { $size }.
import-variant-not-81 = This puzzle has 81 cells, but the chosen variant has { $area }.
import-already-solved = Its solution was already filled in, and was left out.
import-entry-misfit = The { $value } entered or pencilled at { $cell } does not fit this grid.

import-solution-left-out = Its solution, on line { $line }, was left out.

import-link-or-sudoku = Each number stands twice in this grid, so it could be Shape Link or a Sudoku.
import-too-many-labels = This board has { $count } labels, and the most is { $most }.

import-no-candidates = In this list of candidates, r{ $row }c{ $column } has none.
import-candidate-list = This was read as a list of candidates, and every lone candidate as a given.

import-more-left-out = Other lines were left out too: { $more } more.

import-own-rules = This puzzle brings its own rules, so the chosen variant was not applied.

import-link-cut = This link is cut short: it has { $count } cells of 81.
import-link-givens-only = Only the givens were read from this link: any extra rules are not known.
import-short-link-sudokupad = This short link does not hold the puzzle: that is on SudokuPad's server. Open { $address } in a browser, and copy all the text that it shows.
import-short-link = This short link does not hold the puzzle: that is on the server at { $host }, and Gridlings works offline. Open it in a browser, then copy the full link or the puzzle itself.
import-link-unsupported = Links from { $host } are in a format that is not supported. Copy the puzzle as text or an f-puzzles link.
import-link-unknown = Gridlings finds no puzzle in this link to { $host }, and works offline. Open it in a browser, then copy the puzzle itself.

import-link-empty = This link does not hold a puzzle.
import-link-changed = This link has been cut short or changed. Copy the whole of it, or ask for it again.

import-link-damaged = This link is cut short or damaged. Copy the whole of it.
import-link-too-large = This link expands to more than 1 MB, which is too large for a puzzle.

import-own-not-variant = "{ $text }" is not a Gridlings variant, which starts with "g{ $version }." and its size.
import-own-newer = This puzzle is written in version { $version } of the format. Update Gridlings to open it.
import-own-too-large = This puzzle's size is too large.
import-own-cut-short = This puzzle's text is cut short or damaged: it does not end with its givens.
import-own-unknown-rule = This puzzle has a rule called "{ $name }". Update Gridlings to open it.
import-own-damaged = This puzzle's "{ $field }" is damaged, or needs a newer Gridlings.

import-json-damaged = This JSON is cut short or damaged.

fpuzzles-not-a-grid = This JSON is not an f-puzzles grid, which has a "size" and a "grid".
fpuzzles-grid-size = The "grid" of this f-puzzles JSON needs { $size } rows of { $size } cells.
fpuzzles-unsupported = This puzzle uses rules that Gridlings does not support: { $rules }.
fpuzzles-text-left-out = The text under { $keys } was left out.
fpuzzles-no-rows = This puzzle lets rows and columns repeat ("norowcol"), which Gridlings does not support.
fpuzzles-bad-item = Item { $place } of "{ $key }" has a cell or a value that does not fit.
fpuzzles-bad-cell = The "{ $key }" of r{ $row }c{ $column } does not fit.
fpuzzles-digits-left-out = Digits that are not givens were left out, as they may give the solution away.
fpuzzles-marks-left-out = The pencil marks were left out.

hodoku-cell-count = This HoDoKu line has { $count } cells, but needs 81.
hodoku-bad-candidate = "{ $text }" is not a deleted candidate, which is a digit, a row and a column.

jsudoku-option = JSudoku's option "{ $option }" is not supported: only "d", for diagonals.
jsudoku-shape = Only JSudoku's 3x3 killers are supported, not "{ $shape }".
jsudoku-bad-cell = "{ $text }" is not a cell of a JSudoku killer.
jsudoku-cell-count = This JSudoku killer has { $count } cells, but needs 81.
jsudoku-two-sums = Cage { $number } of this JSudoku killer has two different sums.
import-killer-cell-count = This killer has { $count } cells, but needs 81.
import-killer-no-sum = In this killer, r{ $row }c{ $column } leads to no sum.

opensudoku-attributes = This is not an OpenSudoku file: its elements have too many attributes.
opensudoku-nesting = This is not an OpenSudoku file: its elements nest too deeply.
opensudoku-malformed = This OpenSudoku file is cut short, or is not well-formed XML.
opensudoku-empty = This OpenSudoku file has no games in it.
opensudoku-remark = The remark saved with this game was left out.
opensudoku-fields = This saved game is cut short or damaged: it has { $count } fields, not 3, 4 or 5 for each of 81 cells.
opensudoku-bad-cell = This saved game is damaged at r{ $row }c{ $column }.
opensudoku-notes = The notes in this saved game were left out.

puzzlink-variant = This link is marked as a variant, but does not hold the extra rules.
puzzlink-genre = Of puzz.link's puzzles, only Sudoku and Numberlink are supported, not "{ $genre }".
puzzlink-size = This link's board is { $width } wide and { $height } high, which Gridlings cannot play.
puzzlink-must-cover = In Shape Link the paths must cover the board, which Numberlink does not always ask.
puzzlink-damaged = This link is damaged, or has a clue that is no number.
puzzlink-cut-short = This link is cut short: it has { $count } cells of { $area }.

sudokupad-too-large = This is more than 1 MB, which is too large for a puzzle.
sudokupad-damaged = This puzzle's data is cut short or damaged.

sudokupad-background = The background picture was left out, with any rule that only it shows.
sudokupad-solution-misfit = The stored solution does not fit the grid, and was left out.

sudokupad-solution-breaks = The stored solution breaks the puzzle's rules, and was left out.

sudokupad-no-cells = This SudokuPad link is damaged: it has no cells after "scf".

sudokuwiki-other-puzzle = Only SudokuWiki's plain Sudoku and Sudoku X links are supported, and this is for another of its puzzles.
sudokuwiki-length = This SudokuWiki link has { $count } characters for its cells, but needs 81 or 162.
sudokuwiki-bad-cell = This SudokuWiki link is damaged at r{ $row }c{ $column }.

sumocue-killer = SumoCue's killers are not supported, only its jigsaws. Export it as JSudoku text instead.
sumocue-option = SumoCue's option "{ $option }" is not supported: only "D", for diagonals.
sumocue-bad-cell = "={ $text }" is not a cell of a SumoCue jigsaw.
sumocue-cell-count = This SumoCue jigsaw has { $count } cells, but needs 81.

tatham-seed = This is a random seed, which only its own program can expand. Copy the game ID instead.
tatham-unknown = This game ID is cut short, or is not for Solo, Keen or Unequal.
tatham-extra = This Solo ID ends in "{ $text }", which its parameters do not call for.

photo-too-many-bytes = This picture is over { $megabytes } MB, which is too large.
photo-format = Only JPEG and PNG pictures can be read. Save this one as either, or take a screenshot of it.
photo-damaged = This picture is damaged or cut short, so it cannot be read.
photo-too-many-pixels = This picture is { $width } by { $height } pixels, which is over { $megapixels } megapixels. Crop it, or use a smaller one.

photo-too-few-digits = There is a grid in this picture, but too few digits could be read in it. Try a sharper picture.
photo-no-grid = No 9x9 Sudoku grid was found in this picture. Get the whole grid in, from above and close up.

export-sudokupad-layout = SudokuPad cannot show the { $layout } layout. A Gridlings link holds every rule.

export-fpuzzles-drawings = f-puzzles cannot express this puzzle's drawings. A Gridlings link holds every rule.
export-fpuzzles-fog = f-puzzles cannot express fog with triggers. A Gridlings link holds every rule.

# $rules is a list, joined by "or", of the export-lacks noun phrases and of kinds of clue in the plural.
export-fpuzzles-lacks = f-puzzles cannot express { $rules }. A Gridlings link holds every rule.
export-lacks-large-grid = a grid larger than { $size }x{ $size }

# $rules is as in export-fpuzzles-lacks.
export-line-lacks = A line of digits cannot express { $rules }. A Gridlings link holds every rule.
# This and the rest are noun phrases: the objects of "cannot express" and "leaves out".
export-lacks-no-boxes = a grid without boxes
export-lacks-boxes = boxes of { $rows }x{ $columns }
export-lacks-jigsaw = jigsaw blocks
export-lacks-own-rules = the setter's own rules
export-lacks-layout = the { $layout } layout
export-lacks-free-shape = a board of free shape
export-lacks-values = custom values
export-lacks-killer-cages = killer cages
export-lacks-repeats = cages with repeats
export-lacks-kenken-cages = KenKen cages that subtract, multiply or divide
export-lacks-fog = fog
