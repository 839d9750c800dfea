### The courses of the Learn page.
### A lesson has a name, a gist (the idea in a line), pages that are read in turn beside a board, and the task of its drills.
### A page must fit a phone: about 200 characters, and a task about 100. Name a technique as its hints do, and use the words of glossary.ftl.
### $one to $four are the board's first four values, as it shows them. X, Y and Z stand for any values.

## Course: Sudoku

# A tab.
course-sudoku-name = Sudoku
course-sudoku-about = From your very first grid to chains, a few minutes at a time.

## Chapter: First steps

chapter-first-steps-name = First steps
chapter-first-steps-about = The rule, and the steps that fill most of an Easy puzzle.

lesson-rules-name = What is a Sudoku?
lesson-rules-gist = One rule, on a very small grid
lesson-rules-page-1 = A Sudoku is a grid of cells, some filled and some empty. You fill in the rest. This small one uses four values: { $one }, { $two }, { $three } and { $four }.
lesson-rules-page-2 = A row runs across. Every row must hold each value exactly once.
lesson-rules-page-3 = A column runs down. Every column must hold each value exactly once, too.
lesson-rules-page-4 = So must every box: a block of cells with a thick border. That is the whole rule. There is no adding up, and you never have to guess.
lesson-rules-page-5 = Cells are named by row and column. The marked one is r2c3: row 2, column 3. Boxes are numbered like words on a page: box 1 is at the top left, and box 2 is beside it.
lesson-rules-task = Find a row, column or box with one empty cell. Which value is it missing?

lesson-last-value-name = Last value
lesson-last-value-gist = One cell left in a row, column or box
lesson-last-value-page-1 = A full-size Sudoku has nine values, and nine cells in each row, column and box. Its boxes run from box 1 at the top left to box 9 at the bottom right.
lesson-last-value-page-2 = Rows, columns and boxes all follow the same rule, so they share a name: each is a house. When a house has one gap, run through the values to find the one that it lacks.
lesson-last-value-task = Find a row, column or box with one empty cell, and fill it.

lesson-scanning-name = Scanning
lesson-scanning-gist = Follow a value into a box, to a hidden single
lesson-scanning-page-1 = A filled cell keeps its value out of the rest of its row, its column and its box. We say that it sees those cells.
lesson-scanning-page-2 = Scanning uses that. Choose a value that is on the board a lot, and a box that lacks it. Follow the rows and columns of that value into the box. If one cell escapes them all, it goes there.
lesson-scanning-task = Find a value that has one place left in a box. Tap a value below to light it up.

## Chapter: Looking closer

chapter-looking-closer-name = Looking closer
chapter-looking-closer-about = The other singles, for when scanning the boxes runs dry.

lesson-hidden-single-name = Hidden single
lesson-hidden-single-gist = A value's one place in a line
lesson-hidden-single-page-1 = A value with one place left in a house is called a hidden single. Scanning finds those in boxes, but rows and columns have them too.
lesson-hidden-single-page-2 = Choose a row or column with few gaps, and a value that it lacks. Try each gap: does it already see that value? If all but one do, the value goes in that one.
lesson-hidden-single-task = Find a value that has one place left in a row or a column.

lesson-pencil-marks-name = Pencil marks
lesson-pencil-marks-gist = Note what each cell could still be
lesson-pencil-marks-page-1 = Harder puzzles are too much to hold in your head. So jot down in a cell each value that could still go there. Those values are its candidates, and the jottings are pencil marks.
lesson-pencil-marks-page-2 = Start with cells that have only two or three. Mark all of a cell's candidates or none, as a half-made list will mislead you. When you place a value, rub it out of every cell that sees it.
# Notes, Fill notes and More are buttons: use their labels.
lesson-pencil-marks-page-3 = In a game, switch on Notes to write pencil marks. Fill notes, under More, writes them all for you.
lesson-pencil-marks-task = Choose every value that could still go in the marked cell.

lesson-naked-single-name = Naked single
lesson-naked-single-gist = A cell with just one candidate
lesson-naked-single-page-1 = Scanning asks where a value can go. Now ask the other question: what can go in this cell?
lesson-naked-single-page-2 = If its row, column and box between them hold every value but one, it must take that one. This is a naked single. With pencil marks, it is a cell with a single mark.
lesson-naked-single-task = Find a cell that has one candidate left, and fill it.

## Chapter: Boxes and lines

chapter-boxes-and-lines-name = Boxes and lines
chapter-boxes-and-lines-about = Rule a value out before you know where it goes.

lesson-pointing-name = Pointing
lesson-pointing-gist = A box keeps a value to one line
lesson-pointing-page-1 = From here on, a step seldom fills a cell. It removes candidates, and that uncovers the next single. A line means a row or a column.
lesson-pointing-page-2 = Sometimes all the places for a value in a box lie along one line. Whichever is right, that line gets its value inside the box. So the rest of the line cannot hold it.
lesson-pointing-task = Find a box whose places for a value lie in one line. Remove it elsewhere in that line.

lesson-claiming-name = Claiming
lesson-claiming-gist = A line keeps a value to one box
lesson-claiming-page-1 = This is pointing the other way round. Sometimes all the places for a value in a row or column lie inside one box.
lesson-claiming-page-2 = The line has to have that value, so the box gets it on that line. The rest of the box cannot hold it.
lesson-claiming-task = Find a line whose places for a value lie in one box. Remove it elsewhere in that box.

## Chapter: Pairs and triples

chapter-pairs-and-triples-name = Pairs and triples
chapter-pairs-and-triples-about = A few cells and a few values that belong to each other.

lesson-naked-pair-name = Naked pair
lesson-naked-pair-gist = Two cells use up two values
lesson-naked-pair-page-1 = Look for two cells of one house that have the same two candidates, and no others. One cell takes each.
lesson-naked-pair-page-2 = You need not know which way round. Both values are used up, so no other cell of that house can hold either.
lesson-naked-pair-task = Find two cells of a house with the same two candidates. Remove one from a third cell.

lesson-hidden-pair-name = Hidden pair
lesson-hidden-pair-gist = Two values use up two cells
lesson-hidden-pair-page-1 = When two values can go only in the same two cells of a house, they fill those cells between them. Any other candidates there are only hiding the pair, and can go.
lesson-hidden-pair-page-2 = To spot one, go through the values that a house lacks, and note those that have just two places.
lesson-hidden-pair-task = Find two values kept to two cells of a house. Remove another candidate there.

lesson-naked-triple-name = Naked triple
lesson-naked-triple-gist = Three cells use up three values
lesson-naked-triple-page-1 = Three cells of a house that have only three candidates between them use up all three. The rest of the house loses those values.
lesson-naked-triple-page-2 = No cell needs to have all three. One with { $one } and { $two }, one with { $two } and { $three }, and one with { $one } and { $three } make a triple.
lesson-naked-triple-task = Find three cells of a house with three candidates in all. Remove one from a fourth cell.

lesson-hidden-triple-name = Hidden triple
lesson-hidden-triple-gist = Three values use up three cells
lesson-hidden-triple-page-1 = When three values can go only in the same three cells of a house, they fill those cells, and nothing else fits there. It helps to list the values that have just two or three places in the house.
lesson-hidden-triple-task = Find three values confined to three cells of a house, and remove the other candidates there.

## Chapter: One value at a time

chapter-one-value-name = One value at a time
chapter-one-value-about = Light up a value, and look for shapes in its places.

lesson-x-wing-name = X-Wing
lesson-x-wing-gist = Two rows and two columns make a rectangle
lesson-x-wing-page-1 = Look at one value alone. Suppose it has just two places in each of two parallel lines, and the four places are the corners of a rectangle.
lesson-x-wing-page-2 = Those lines must take opposite corners. Either way, each of the two lines that cross them gets the value at a corner. So the rest of both crossing lines loses it.
lesson-x-wing-task = Find two lines whose places for a value form a rectangle. Remove it from a crossing line.

lesson-swordfish-name = Swordfish
lesson-swordfish-gist = An X-Wing grown to three lines
lesson-swordfish-page-1 = A Swordfish is an X-Wing on three lines. Look for three parallel lines whose places for a value all lie in the same three crossing lines. A line may have just two of the three.
lesson-swordfish-page-2 = Each of the first three needs the value, and each must use a different crossing line. That serves all three crossing lines, so their other cells lose it.
lesson-swordfish-task = Find three lines whose places for a value lie in three crossing lines. Remove it from those.

lesson-skyscraper-name = Skyscraper
lesson-skyscraper-gist = Two towers on one base, with uneven tops
lesson-skyscraper-page-1 = When a value has just two places in a house, one of them must be right. That either-or is called a strong link.
lesson-skyscraper-page-2 = Find two strong links in parallel lines, with one pair of ends level: the base. The base can hold the value only once, so at least one of the two tops holds it. A cell that sees both tops cannot.
lesson-skyscraper-task = Find a skyscraper. Remove its value from a cell that sees both tops.

lesson-two-string-kite-name = Two-string kite
lesson-two-string-kite-gist = A row and a column, tied together in a box
lesson-two-string-kite-page-1 = Find a row and a column in which a value has just two places, with one end of each in the same box. That box can hold the value only once, so at least one of the two far ends holds it.
lesson-two-string-kite-page-2 = So a cell that sees both far ends cannot hold the value. Look where the column of one crosses the row of the other.
lesson-two-string-kite-task = Find a kite. Remove its value from a cell that sees both far ends.

lesson-empty-rectangle-name = Empty rectangle
lesson-empty-rectangle-gist = A cross in a box turns a link round a corner
lesson-empty-rectangle-page-1 = Look for a box whose places for a value all lie on one row and one column, like a cross. If the value is kept off one arm, it is on the other.
lesson-empty-rectangle-page-2 = Add a line with two places for the value, one of them in line with an arm: the cell that sees its far end and the other arm loses the value.
lesson-empty-rectangle-task = Join a cross in a box to a strong link. Remove the value from a cell that sees both ends.

## Chapter: Wings

chapter-wings-name = Wings
chapter-wings-about = Cells with two candidates, working together.

lesson-xy-wing-name = XY-Wing
lesson-xy-wing-gist = Either way, one of two pincers takes the value
lesson-xy-wing-page-1 = Start from a cell with two candidates, the pivot. Call them X and Y. It sees one cell that is X or Z, and another that is Y or Z. Those two are the pincers.
lesson-xy-wing-page-2 = Whichever value the pivot takes, it forces one pincer to be Z. So a cell that sees both pincers cannot be Z.
lesson-xy-wing-task = Find a pivot and two pincers. Remove their value from a cell that sees both pincers.

lesson-xyz-wing-name = XYZ-Wing
lesson-xyz-wing-gist = The pivot has a third candidate
lesson-xyz-wing-page-1 = A pivot cell has three candidates, X, Y and Z. It sees one pincer that is X or Z, and another that is Y or Z. One of the three cells must be Z, so a cell that sees all three cannot be.
lesson-xyz-wing-task = Find a pivot of three candidates and its pincers. Remove Z from a cell that sees all three.

lesson-w-wing-name = W-Wing
lesson-w-wing-gist = Twin cells, joined by a strong link
lesson-w-wing-page-1 = Find two cells with the same two candidates, X and Y, that do not see each other. Could they both be X?
lesson-w-wing-page-2 = Not if that would leave some house with no place for X. Then at least one of them is Y, so a cell that sees both cannot be Y.
lesson-w-wing-task = Find twin cells joined by a strong link. Remove their other value from a cell that sees both.

## Chapter: Only one solution

chapter-one-solution-name = Only one solution
chapter-one-solution-about = A fair puzzle has one answer, and that is a clue in itself.

lesson-unique-rectangle-1-name = Unique rectangle, type 1
lesson-unique-rectangle-1-gist = Three corners share a pair, so the fourth cannot
lesson-unique-rectangle-1-page-1 = Picture four empty cells at the corners of a rectangle, in just two boxes. If they ended up holding only two values, you could swap those and have a second solution.
lesson-unique-rectangle-1-page-2 = A fair puzzle has only one, so that never happens. If three corners have just that pair of candidates, the fourth must be something else.
lesson-unique-rectangle-1-task = Find three corners with the same pair. Remove one of the pair from the fourth.

lesson-unique-rectangle-2-name = Unique rectangle, type 2
lesson-unique-rectangle-2-gist = Two corners share one way out
lesson-unique-rectangle-2-page-1 = Some corners of a rectangle in two boxes have only a pair, and the others have the pair and the same one extra candidate. To avoid a second solution, one of those must take the extra value.
lesson-unique-rectangle-2-page-2 = So a cell that sees every corner with the extra value cannot hold that value.
lesson-unique-rectangle-2-task = Find a rectangle with one extra value. Remove it from a cell that sees each corner that has it.

lesson-unique-rectangle-4-name = Unique rectangle, type 4
lesson-unique-rectangle-4-gist = One value is tied to a side of the rectangle
lesson-unique-rectangle-4-page-1 = Two corners of a rectangle in two boxes have only X and Y, and the other two are the only places for X in their house. One of those two is X.
lesson-unique-rectangle-4-page-2 = If the other were Y the rectangle could be swapped, so neither is Y.
lesson-unique-rectangle-4-task = Find a rectangle with a strong link along one side, and remove the other value there.

lesson-bug-plus-one-name = BUG+1
lesson-bug-plus-one-gist = Every cell has two candidates, except one
lesson-bug-plus-one-page-1 = Late in a puzzle, every empty cell may have two candidates, but for one that has three. Without that third, solutions would come in twos. Such a board is called a BUG.
lesson-bug-plus-one-page-2 = A fair puzzle has one solution, so the odd cell must break the pattern. It takes the value that has three places in its row, its column and its box.
lesson-bug-plus-one-task = Find the one cell with three candidates, and fill it.

## Chapter: Chains

chapter-chains-name = Chains
chapter-chains-about = Follow either-ors across the whole board.

lesson-simple-colouring-name = Simple colouring
lesson-simple-colouring-gist = A value's places split into two rival teams
lesson-simple-colouring-page-1 = Choose one value. Wherever it has just two places in a house, give those opposite colours, and carry on from house to house.
lesson-simple-colouring-page-2 = One colour is right everywhere, and the other wrong everywhere. So a cell that sees both colours loses the value. And a colour that appears twice in a house is the wrong one.
lesson-simple-colouring-task = Colour one value's strong links. Remove a candidate that the colours rule out.

lesson-x-chain-name = X-chain
lesson-x-chain-gist = Off, on, off, on, with a single value
lesson-x-chain-page-1 = A chain is a run of steps, each forcing the next. Suppose a cell is not some value. If a house has only one other place for it, that place is. Then a cell that sees that one is not, and so on.
lesson-x-chain-page-2 = A solid arrow says "so this one is", and a dashed arrow "so this one is not". Stop after a solid arrow. Either the first cell or the last holds the value, so a cell that sees both cannot.
lesson-x-chain-task = Follow one value along strong links. Remove it from a cell that sees both ends.

lesson-xy-chain-name = XY-chain
lesson-xy-chain-gist = Cells with two candidates fall like dominoes
lesson-xy-chain-page-1 = Walk through cells that have two candidates each. Call one value of the first cell Z. If that cell is not Z, it takes its other value, which forces the next cell, and so on.
lesson-xy-chain-page-2 = If the last cell is forced to be Z, then one end or the other is Z. A cell that sees both ends cannot be.
lesson-xy-chain-task = Follow cells with two candidates. Remove the ends' value from a cell that sees both.

lesson-aic-name = Alternating inference chain
lesson-aic-gist = Both kinds of link in one chain
lesson-aic-page-1 = There are two kinds of strong link: a value with two places in a house, and a cell with two candidates. One chain can use both, and so change from value to value.
lesson-aic-page-2 = Suppose a candidate is wrong, and go on: wrong, right, wrong, right. One of the two ends is right, so any candidate that clashes with both can go.
lesson-aic-task = Follow a chain of mixed links. Remove a candidate that clashes with both ends.

## Course: Killer

# A tab.
course-killer-name = Killer
course-killer-about = Sudoku with sums. Take the first two chapters of Sudoku before it.

## Chapter: Cages and sums

chapter-cages-name = Cages and sums
chapter-cages-about = What a total tells you.

lesson-cage-combinations-name = Cage combinations
lesson-cage-combinations-gist = Few sets of values make a cage's sum
lesson-cage-combinations-page-1 = A killer is a Sudoku with cages: groups of cells in a dashed outline. A cage's values add up to the number in its corner, and none repeats within it.
lesson-cage-combinations-page-2 = Start with very small and very large sums. Two cells that make 3 must be 1 and 2, and two that make 4 must be 1 and 3. This small grid uses 1 to 6.
lesson-cage-combinations-task = Remove a candidate that cannot help to make its cage's sum.

lesson-house-sum-name = Innies and outies
lesson-house-sum-gist = Every row, column and box adds up to 45
lesson-house-sum-page-1 = A row, column or box holds 1 to 9, so it adds up to 45. Add up the cages that lie wholly inside one, and the cells left over must make up the rest. Those are innies.
lesson-house-sum-page-2 = Or add up the cages that cover it. Whatever is over 45 belongs to the cells that stick out: the outies.
lesson-house-sum-task = Compare a house's cages with 45. Settle a cell that is left over or sticks out.

lesson-cage-locked-name = Locked in a cage
lesson-cage-locked-gist = A cage must hold a value, so its neighbours cannot
lesson-cage-locked-page-1 = Sometimes every way of making a cage's sum uses the same value. Three cells that make 8 are 1, 2 and 5, or 1, 3 and 4: there is always a 1.
lesson-cage-locked-page-2 = That value is somewhere in the cage. So a cell outside, which sees all its places in the cage, cannot hold it.
lesson-cage-locked-task = Find a value that a cage must hold. Remove it from a cell that sees all its places there.

## Course: Modern rules

# A tab.
course-modern-name = Modern rules
course-modern-about = Lines, dots and outside clues. Each adds one rule to Sudoku's own.

## Chapter: Lines

chapter-lines-name = Lines
chapter-lines-about = Rules that run from cell to cell.

lesson-thermo-name = Thermometer
lesson-thermo-gist = Values rise from the bulb
lesson-thermo-page-1 = Along a thermometer, values rise from the round bulb to the tip. They may rise by more than 1 at a time. This small grid uses 1 to 6.
lesson-thermo-page-2 = So each cell must leave room for the others. The third cell is at least 3, and the cell before the tip cannot be the largest value.
lesson-thermo-task = Remove a candidate that is too low or too high for its place on a thermometer.

lesson-arrow-name = Arrow sum
lesson-arrow-gist = The shaft adds up to the circle
lesson-arrow-page-1 = The values along an arrow add up to the value in its circle. They may repeat, unless they share a row, column or box. This small grid uses 1 to 6.
lesson-arrow-page-2 = Work out the least that the arrow can add up to. The circle is at least that, and each cell of the arrow must be small enough to leave room for the others.
lesson-arrow-task = Remove a candidate that cannot be part of its arrow's sum.

lesson-whispers-name = Whisper line
lesson-whispers-gist = Neighbours differ by at least 5
lesson-whispers-page-1 = Neighbours on a green line differ by at least 5. Nothing is that far from 5, so 5 is never on the line.
lesson-whispers-page-2 = The line swings between low values, 1 to 4, and high ones, 6 to 9. A 4 can be next to nothing but 9, and a 6 next to nothing but 1.
lesson-whispers-task = Remove a candidate that has no partner far enough away on its green line.

lesson-renban-name = Renban run
lesson-renban-gist = A run of values, in any order
lesson-renban-page-1 = A purple line holds a run of values with no gap and no repeat, in any order: 4, 2, 3, for instance. This small grid uses 1 to 6.
lesson-renban-page-2 = One value pins down the rest. On a line of three cells, no value is more than 2 away from any other.
lesson-renban-task = Remove a candidate that fits in no run on its purple line.

lesson-palindrome-name = Palindrome
lesson-palindrome-gist = The same from either end
lesson-palindrome-page-1 = A palindrome line reads the same from either end. Its first cell matches its last, its second matches the last but one, and so on.
lesson-palindrome-page-2 = Two cells that match are really one cell in two places. Whatever is ruled out of one is ruled out of the other.
lesson-palindrome-task = Remove a candidate that the matching cell on its line cannot take.

## Chapter: Dots and clues

chapter-marks-and-clues-name = Dots and clues
chapter-marks-and-clues-about = Rules between cells, and outside the grid.

lesson-kropki-name = Kropki dots
lesson-kropki-gist = White differs by 1, black doubles
lesson-kropki-page-1 = A white dot joins two values that differ by 1. A black dot joins two of which one is double the other. This small grid uses 1 to 6.
lesson-kropki-page-2 = Start with the black dots. Here they can be only 1 and 2, 2 and 4, or 3 and 6, so 5 is never beside one.
lesson-kropki-task = Remove a candidate that has no partner across a dot.

lesson-xv-name = X and V
lesson-xv-gist = Pairs that make 10 or 5
lesson-xv-page-1 = Two cells joined by X add up to 10, and two joined by V add up to 5, as in Roman numerals.
lesson-xv-page-2 = A V is 1 and 4, or 2 and 3. An X never holds 5, as that would take a second 5 beside it.
lesson-xv-task = Remove a candidate that has no partner across an X or a V.

lesson-sandwich-name = Sandwich sum
lesson-sandwich-gist = The sum between the 1 and the 9
lesson-sandwich-page-1 = A number outside the grid is the sum of the values between the 1 and the 9 in that row or column. Think of the 1 and the 9 as the bread.
lesson-sandwich-page-2 = Ask first where the bread can go. A sum of 0 puts the slices side by side, 35 puts them at the two ends, and a large sum needs many cells between them.
lesson-sandwich-task = Remove a candidate that leaves no way to make a line's sandwich.

lesson-clue-locked-name = Locked in a clue
lesson-clue-locked-gist = A clue must hold a value, so its neighbours cannot
lesson-clue-locked-page-1 = Lines and dots are clues, and they also act on the cells around them. Sometimes every way of filling a clue uses the same value: any run of five values, for one, includes 5.
lesson-clue-locked-page-2 = That value is somewhere on the clue. So a cell that sees all its places there cannot hold it.
lesson-clue-locked-task = Find a value that a line must hold. Remove it from a cell that sees all its places there.

## Course: Queens

# A tab.
course-queens-name = Queens
course-queens-about = Place every queen by reason, from small boards to large ones.

## Chapter: First queens

chapter-first-queens-name = First queens
chapter-first-queens-about = The rules, and the two steps that solve an Easy board.

lesson-queens-last-cell-name = Last cell
lesson-queens-last-cell-gist = A row, column or region has one cell left
lesson-queens-last-cell-page-1 = Put one queen in every row, every column and every region, which is an area of one colour. No two queens may touch, even at a corner.
lesson-queens-last-cell-page-2 = An X marks a cell where no queen can go. When a row, column or region has only one cell without an X, its queen goes there.
lesson-queens-last-cell-task = Find a row, column or region with one free cell, and put its queen there.

lesson-queens-confinement-name = Confinement
lesson-queens-confinement-gist = A region lies in one line, or a line in one region
lesson-queens-confinement-page-1 = When all the free cells of a region lie in one row or column, its queen is that line's queen too. Cross out the rest of the line.
lesson-queens-confinement-page-2 = It works the other way as well. When all the free cells of a line lie in one region, cross out the rest of that region.
lesson-queens-confinement-task = Find a region kept to one line, or a line kept to one region. Cross out a cell that it rules out.

## Chapter: Making room

chapter-crowded-queens-name = Making room
chapter-crowded-queens-about = For Medium and Hard boards.

lesson-queens-blocking-name = Blocking
lesson-queens-blocking-gist = A queen here would leave another no room
lesson-queens-blocking-page-1 = Look at a small region, and imagine a queen just beside it. If she would touch or line up with every free cell of the region, it would have nowhere for its own.
lesson-queens-blocking-page-2 = So no queen can stand there. The same goes for a row or column that is nearly used up.
lesson-queens-blocking-task = Cross out a cell where a queen would leave a row, column or region no room.

lesson-queens-locked-pair-name = Locked pair
lesson-queens-locked-pair-gist = Two regions use up two lines
lesson-queens-locked-pair-page-1 = When all the free cells of two regions lie in the same two rows, their two queens use up both rows. Cross out the rest of those rows.
lesson-queens-locked-pair-page-2 = The same goes for columns, and for two lines that lie within two regions.
lesson-queens-locked-pair-task = Find two regions kept to two lines, or the reverse. Cross out a cell that they rule out.

lesson-queens-locked-set-name = Locked set
lesson-queens-locked-set-gist = Three or more regions use up as many lines
lesson-queens-locked-set-page-1 = Count regions against lines. If three regions fit wholly within three rows, their queens use up those rows, and so on for four or more.
lesson-queens-locked-set-page-2 = Start from an edge of the board, and take in one more line at a time.
lesson-queens-locked-set-task = Find several regions kept to as many lines, or the reverse. Cross out a cell that they rule out.

## Course: Shape Link

# A tab.
course-link-name = Shape Link
course-link-about = Draw every path by reason, with no rubbing out.

## Chapter: Paths

chapter-paths-name = Paths
chapter-paths-about = Three ideas solve every board.

lesson-link-only-way-name = Only way
lesson-link-only-way-gist = A path or a cell has no other choice
lesson-link-only-way-page-1 = Join each creature to its twin with a path. Paths go up, down, left and right. They never cross, and together they fill every cell.
lesson-link-only-way-page-2 = So a creature needs one way out, and every other cell needs a way in and a way out. Start in the corners, where a cell has only two neighbours.
lesson-link-only-way-page-3 = You will meet two marks. A grey line is a piece of path that is certain, though no creature reaches it yet. A grey cross is a way that no path takes.
lesson-link-only-way-task = Find a cell that needs every way left to it. Tap it, then a neighbour that it must join.

lesson-link-no-touch-name = No doubling back
lesson-link-no-touch-gist = A path never runs beside itself
lesson-link-no-touch-page-1 = If a path ran beside itself, it could take a short cut, and there would be a second way to join the pairs. These boards have only one.
lesson-link-no-touch-page-2 = So rule out any turn that would bring a path alongside itself. Often just one way is left.
lesson-link-no-touch-task = Find a path with one way on that does not double back. Tap the two cells that it must join.

lesson-link-trial-name = What if
lesson-link-trial-gist = Suppose a turn, and follow it to a dead end
lesson-link-trial-page-1 = When nothing is forced, take a cell with few choices, and suppose one of them. Follow the forced moves in your head.
lesson-link-trial-page-2 = If some cell is left with no way in or out, what you supposed was wrong. That is a proof, and not a guess.
lesson-link-trial-task = Try the ways out of the marked cell. Tap it, then the neighbour that it must join.
