### The designer's screen, where a setter builds a puzzle. A design that is being worked on is a draft.

## Why a tool refused

design-needs-two-cells = That operator needs exactly two cells, not { $count }.
design-needs-one-cell = A given cage has one cell, not { $count }.
# $value is a cage's sum or other result, as typed.
design-cannot-make = These cells cannot make { $value } that way.
design-no-value-possible = No value is possible for these cells with that operator and rule on repeats.
design-choose-value = Choose the cage's value.
design-type-text = Type the text first.
design-no-such-step = There is no such step in this draft.
# The name of a draft with no title.
design-untitled = Untitled
design-draft-elsewhere = That draft is not on this device. To send a design to someone, use its Share button.
design-other-game = The designer makes Sudoku and its variants, not { $game }.
design-select-some = Select some cells first: tap them, or drag across them.
design-choose-allowed = Choose the values that these cells may hold.
design-already-there = That is already there.
# $fewest is 2 or more.
design-select-more = Select at least { $fewest } cells, not { $count }.
# $from and $to are cells.
design-line-jumps = The line jumps from { $from } to { $to }. Select its cells in order, each touching the one before.
design-block-size = A block needs { $size } cells, not { $count }.
design-type-clue = Type the clue, or show a solution to take it from.
design-outside-needs-single = A clue outside the frame needs a single grid.
design-type-values = Type some of this grid's values, with spaces between them.
design-cannot-halve = Select two areas of one size. These { $count } cells cannot be halved.
design-not-whole = "{ $text }" is not a whole number.
design-select-from-edge =
    { $diagonal ->
        [yes] Select the first cell of a diagonal, on the edge of the grid, and then the next cell along it.
       *[no] Select the first cell of a row or column, on the edge of the grid, and then the next cell along it.
    }
design-none-to-remove = There are none to remove.
design-needs-solution = This needs a solved grid, and no solution has been found.
# "None" is the choice of no symmetry.
design-allow-symmetry = Allow at least one symmetry, if only None.
design-choose-drawn = Choose at least one kind of line or mark.
design-no-neighbour =
    { $across ->
        [yes] There is no cell to the right of { $cell }.
       *[no] There is no cell below { $cell }.
    }
design-value-count = This grid needs { $size } values, not { $count }.
design-select-two-values = Select two cells with different values.
design-select-two-rows = Select cells in exactly two rows.
design-select-two-columns = Select cells in exactly two columns.
# "The eye" is the icon of the Show solution button.
design-type-solution = Type the solution here, or fill every cell of the grid, or show a solution with the eye.
design-solution-differs = That solution differs from the given at { $cell }.
design-solution-breaks = That solution breaks one of the grid's rules at { $cell }.
design-solution-foreign = The solution's value for { $cell } is not one of this grid's.
design-solution-length = The solution needs { $wanted } values, not { $count }.

## The verdict under the board: a headline of about 20 characters, then a sentence

design-own-no-note = Tap the title, and write them in the note to the solver.
design-own-given-left = A given has left the stored solution. Store it again.
design-own-no-solution = Store the solution with the Own rules tool, so that an answer can be checked.
design-own-broken = The stored solution breaks one of the clues.
design-own-sound = Answers are checked against your solution. Only you can tell that it is the only one.
design-all-given = Every cell is given. Erase some to make a puzzle.
design-verdict-own-rules = Your own rules
design-verdict-checking = Checking…
design-verdict-undecided = Undecided
design-verdict-none = No solution
design-verdict-full = Nothing to solve
design-verdict-one = One solution
design-verdict-several = Several solutions
design-clues-clash = The clues cannot all hold.
design-givens-clash = The marked givens break a rule.
design-try-fog = Play it to see that the fog never forces a guess.
design-gave-up = The search gave up. More clues will help it.
design-ungraded = Too hard to grade quickly.
design-wide-open = No empty cell is settled yet.
# $technique is the hardest one needed, and $rating is a difficulty such as 4.2.
design-grade-in-full = { $level } · { $technique } · rating { $rating }
design-grade-technique = { $level } · { $technique }
design-grade-rating = { $level } · rating { $rating }
# "They" are the solutions.
design-differ-at = They differ at { $cells }.
design-differ-in =
    { $count ->
        [one] They differ in { $count } marked cell.
       *[other] They differ in { $count } marked cells.
    }
# For screen readers.
design-verdict-spoken = { $headline }. { $detail }

## The list of what lies on the selected cells. Each name is a noun phrase, which the messages after them take as $name

design-item-line = Drawn line
design-item-arrow = Drawn arrow
design-item-shape = Drawn shape
design-item-outline = Drawn outline
design-item-text = Text { $text }
design-item-block = Jigsaw block
# As in "Domain 2 4 6".
design-item-with-values = { $title } { $values }
# As in "Killer cage 12".
design-item-cage =
    { $has_clue ->
        [yes] { $layer } cage { $clue }
       *[no] { $layer } cage
    }
# A clue's name, at the start of a line.
design-capitalised = { CAPITAL($name) }
# $cells is one cell, or two.
design-item-at = { $name } at { $cells }
design-edit-item = Edit { $name }
design-remove-item = Remove { $name }
design-more-items =
    { $count ->
        [one] Select fewer cells to see { $count } other item.
       *[other] Select fewer cells to see { $count } other items.
    }
design-how-to-select = Tap cells or drag across them to select.
design-cell-selected = { $cell } selected
# $count is 2 or more.
design-cells-from-to = { $count } cells, from { $first } to { $last }
design-deselect = Deselect
design-progress = Progress

## The heading, the buttons by the verdict, and the bar of tools

# For screen readers, before the draft's title.
design-heading = { "Design: " }
design-drafts = Drafts
design-new-grid = New grid
design-stop-checking = Stop checking
design-check-again = Check again
design-show-solution = Show solution
design-open = Open the designer
design-tools = Tools
# In the bar, about 10 characters, and the title of the sheet that it opens.
design-all-tools = All tools

## Sheets

design-details = Title and notes
design-play = Play it
design-title = Title
design-author = Author
design-note = Note to the solver
design-not-playable = A link can be played only once the verdict is one solution.
design-delete-question = Delete this draft?
design-drafts-about = Each design is saved on this device as you work on it.
design-delete-warning = "{ $title }" will be gone for good.
design-delete-named = Delete { $title }
# $shape is a size such as 9x9, or a layout such as Samurai.
design-draft-summary = { $shape } · { $givens ->
        [one] { $givens } given
       *[other] { $givens } givens
    } · { $clues ->
        [one] { $clues } other clue
       *[other] { $clues } other clues
    }

## What has just happened. Most are for screen readers

design-editing = Editing. Change the cells or the options, then update.
design-nothing-selected = Nothing selected
design-redone = Redone
design-undone = Undone
design-deleted = Draft deleted
design-done = Done
design-generating = Generating
design-generated = Generated
design-differ-here = Solutions differ here
design-check-stopped = You stopped the check.
design-out-of-view = A selected cell was out of view, so nothing has changed.
# After a transform. $problems is whole sentences, each about a clue that no longer fits.
design-partly-done = Done, but not everything could follow. { $problems }
# What has been typed of a cage's value.
design-value-typed = Value { $value }
design-count-selected =
    { $count ->
        [one] { $count } cell selected
       *[other] { $count } cells selected
    }
