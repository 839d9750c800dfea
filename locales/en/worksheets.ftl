### Worksheets: pages of puzzles that a teacher prints. A "code" is a QR code that opens a puzzle in the app.

## The form

# Printed at the top of each page, unless another heading is typed.
worksheet-default-heading = Puzzles
worksheet-add-variant-prompt = Add a variant…
worksheet-add-variant = Add a variant
worksheet-kinds = Puzzles
worksheet-levels = Levels
# How many puzzles go on one page.
worksheet-per-page = To a page
worksheet-paper = Paper
worksheet-heading = Heading
# A switch, and the heading of the pages of answers.
worksheet-answers = Answers
worksheet-answers-help = They follow on their own pages
worksheet-how-many = How many, up to { $most }
# The US size of paper, beside A4.
worksheet-letter = Letter
# As in "Sudoku 6×6". Others take it as $kind.
worksheet-sized-kind = { $name } { $size }×{ $size }
worksheet-bad-count = The number of puzzles must be a whole number from 1 to { $most }.
worksheet-no-kind = Choose at least one game or variant.
worksheet-no-level = Choose at least one level.
# $count is 2 or more.
worksheet-too-few = You have chosen { $count } kinds of puzzle, so ask for at least that many puzzles.
worksheet-no-more = No more different puzzles of { $kind } were found.
# $why is a whole sentence.
worksheet-failed = { $kind } could not be made. { $why }
worksheet-title = Worksheets
worksheet-about = Print puzzles for a class or a journey. Each has a code that opens it here, with hints.
worksheet-make-new = Make new puzzles
worksheet-make = Make worksheet
worksheet-ready = The worksheet is ready to print.
worksheet-making = Making puzzle { $number } of { $wanted }

## The preview

worksheet-blank = Your pages will show here.
worksheet-result = Your worksheet
worksheet-thinned = Some pages hold fewer, so that the cells can be written in and the codes scanned.
worksheet-previous-page = Previous page
worksheet-next-page = Next page
worksheet-summary = { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
worksheet-answer-pages =
    { $count ->
        [one] Answers follow on { $count } page
       *[other] Answers follow on { $count } pages
    }
worksheet-page-of = Page { $page } of { $pages }
worksheet-preview = A preview of page { $page }

## On paper

# Before a line on which the pupil writes their name.
worksheet-pupil-name = Name
worksheet-stuck = Stuck? Scan a puzzle's code for hints that explain.
worksheet-folio = Gridlings · Page { $page } of { $pages }
# A puzzle's number.
worksheet-number = No. { $number }
# Before the rules that these puzzles share.
worksheet-numbers = Nos. { $first }–{ $last }
