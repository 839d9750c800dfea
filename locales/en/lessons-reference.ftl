### The lessons on rarer techniques, in the same form as courses.ftl.

## Course: Reference

# A tab.
course-reference-name = Reference
course-reference-about = Rarer techniques, for when a hint names one. Each has an example and drills.

## Chapter: Quads

chapter-quads-name = Quads
chapter-quads-about = Pairs and triples, with four cells.

lesson-naked-quad-name = Naked quad
lesson-naked-quad-gist = Four cells use up four values
lesson-naked-quad-page-1 = Four cells of a house that have only four candidates between them use up all four, so the rest of the house loses those values.
lesson-naked-quad-page-2 = Look in houses that are nearly empty, at the cells with the fewest candidates.
lesson-naked-quad-task = Find four cells of a house with four candidates in all, and remove those from the others.

lesson-hidden-quad-name = Hidden quad
lesson-hidden-quad-gist = Four values use up four cells
lesson-hidden-quad-page-1 = When four values can go only in the same four cells of a house, they fill those cells, and nothing else fits there.
lesson-hidden-quad-page-2 = You will need this only in a house that is still wholly empty; anywhere else an easier subset does the same work.
lesson-hidden-quad-task = Find four values confined to four cells of a house, and remove the other candidates there.

## Chapter: Fish

chapter-fish-name = Fish
chapter-fish-about = The X-Wing, the Swordfish and their relatives are called fish.

lesson-finned-x-wing-name = Finned X-Wing
lesson-finned-x-wing-gist = A rectangle with a spare place by one corner
lesson-finned-x-wing-page-1 = This is an X-Wing spoilt by a spare place or two, the fin, in the same box as one corner. Either the fin holds the value or the X-Wing is real.
lesson-finned-x-wing-page-2 = A cell that the X-Wing would clear and that also sees the fin loses the value either way.
lesson-finned-x-wing-task = Find an X-Wing with a fin, and clear the cells that lose the value either way.

lesson-sashimi-x-wing-name = Sashimi X-Wing
lesson-sashimi-x-wing-gist = The fin stands in for a missing corner
lesson-sashimi-x-wing-page-1 = A finned X-Wing still works when the corner beside the fin is missing. If the fin is false, that line has one place left, and the other line is forced to the opposite column.
lesson-sashimi-x-wing-page-2 = So cells of that column that see the fin lose the value.
lesson-sashimi-x-wing-task = Find a finned X-Wing that lacks a corner, and clear the cells that see the fin.

lesson-finned-swordfish-name = Finned Swordfish
lesson-finned-swordfish-gist = Three lines, and spare places in one box
lesson-finned-swordfish-page-1 = Three lines would make a Swordfish but for a fin: spare places that all lie in one box. Either the fin holds the value or the Swordfish is real.
lesson-finned-swordfish-page-2 = Cells that the Swordfish would clear and that see the whole fin lose the value.
lesson-finned-swordfish-task = Find a Swordfish with a fin, and clear the cells that lose the value either way.

lesson-sashimi-swordfish-name = Sashimi Swordfish
lesson-sashimi-swordfish-gist = One of three lines leans on its fin
lesson-sashimi-swordfish-page-1 = This is a finned Swordfish in which one line, without the fin, would have a single place. The argument does not mind.
lesson-sashimi-swordfish-page-2 = Either the fin holds the value, or the three lines supply it to the three crossing lines.
lesson-sashimi-swordfish-task = Find a thin Swordfish with a fin, and clear the cells that lose the value either way.

lesson-jellyfish-name = Jellyfish
lesson-jellyfish-gist = Four rows feed four columns
lesson-jellyfish-page-1 = If a value's places in four rows all lie in four columns, those rows supply it to all four columns, and the rest of the columns lose it. Look at values that have hardly been placed yet.
lesson-jellyfish-page-2 = Rows and columns can swap parts.
lesson-jellyfish-task = Find four lines whose places for a value lie in four crossing lines, and clear those.

lesson-finned-jellyfish-name = Finned Jellyfish
lesson-finned-jellyfish-gist = Four lines that all but fit
lesson-finned-jellyfish-page-1 = Four lines would make a Jellyfish but for a fin: spare places that all lie in one box. Either the fin holds the value or the Jellyfish is real.
lesson-finned-jellyfish-page-2 = Cells that the Jellyfish would clear and that see the whole fin lose the value.
lesson-finned-jellyfish-task = Find a Jellyfish with a fin, and clear the cells that lose the value either way.

lesson-sashimi-jellyfish-name = Sashimi Jellyfish
lesson-sashimi-jellyfish-gist = The thinnest fish on four lines
lesson-sashimi-jellyfish-page-1 = This is a finned Jellyfish in which one line, without the fin, would have a single place. Either the fin holds the value, or the four lines supply it to the four crossing lines.
lesson-sashimi-jellyfish-page-2 = Only cells that lose in both cases can be cleared.
lesson-sashimi-jellyfish-task = Find a thin Jellyfish with a fin, and clear the cells that lose the value either way.

lesson-franken-swordfish-name = Franken Swordfish
lesson-franken-swordfish-gist = A box plays the part of a line
lesson-franken-swordfish-page-1 = A fish may use boxes as well as lines. Take three houses that share no place for a value, and cover their places with three other houses.
lesson-franken-swordfish-page-2 = The first three supply the value to the second three, whose other cells lose it. With a fin, only cells that also see the fin lose it.
lesson-franken-swordfish-task = Find a Swordfish that uses a box, and clear the cells that lose the value.

## Chapter: Links and colours

chapter-links-name = Links and colours
chapter-links-about = More ways to join strong links.

lesson-turbot-fish-name = Turbot fish
lesson-turbot-fish-gist = Any two strong links whose near ends meet
lesson-turbot-fish-page-1 = A house with just two places for a value is a strong link: if one is false, the other is true. Take two strong links, one of them usually in a box, whose near ends see each other.
lesson-turbot-fish-page-2 = The near ends cannot both be true, so one of the far ends is.
lesson-turbot-fish-task = Join two strong links, and clear the cells that see both far ends.

lesson-grouped-turbot-fish-name = Grouped turbot fish
lesson-grouped-turbot-fish-gist = A few cells act as one end of a link
lesson-grouped-turbot-fish-page-1 = Two or three places for a value that share both a line and a box can act as one end of a strong link. Join two such links, as in a kite or a turbot fish.
lesson-grouped-turbot-fish-page-2 = One far end holds the value, so a cell that sees every cell of both far ends cannot.
lesson-grouped-turbot-fish-task = Join two strong links, one with a group for an end, and clear what sees both far ends.

lesson-remote-pair-name = Remote pair
lesson-remote-pair-gist = Two values take turns along a run of cells
lesson-remote-pair-page-1 = Find a run of cells that all hold just X or Y, each seeing the next. They must alternate: X, Y, X, Y.
lesson-remote-pair-page-2 = With an even number of cells, one end is X and the other Y, so a cell that sees both ends can be neither.
lesson-remote-pair-task = Follow four or more cells with the same pair, and clear the cells that see both ends.

lesson-multi-colouring-name = Multi-colouring
lesson-multi-colouring-gist = Two webs of one value get in each other's way
lesson-multi-colouring-page-1 = Colour two separate webs of strong links on one value. If a colour of one web sees a colour of the other, they cannot both be true, so one of their opposites is.
lesson-multi-colouring-page-2 = A cell that sees both opposites loses the value. A colour that sees both colours of the other web is false.
lesson-multi-colouring-task = Colour two webs of one value, and remove what their clash rules out.

lesson-3d-medusa-name = 3D Medusa
lesson-3d-medusa-gist = Colouring that crosses from value to value
lesson-3d-medusa-page-1 = Colour as in simple colouring, but cross from one value to another in cells that have just two candidates. One colour is all true and the other all false.
lesson-3d-medusa-page-2 = A candidate that clashes with both colours can go, and a colour that breaks a rule is the false one.
lesson-3d-medusa-task = Colour strong links across several values, and remove what the colours rule out.

lesson-grouped-aic-name = Grouped inference chain
lesson-grouped-aic-gist = A chain that steps through whole groups of cells
lesson-grouped-aic-page-1 = A link of a chain can end on a group of cells: a value's places where a line crosses a box, or its places in an almost locked set.
lesson-grouped-aic-page-2 = A group is true if any of its cells holds the value, so it rules the value out of a cell that sees the whole group. The rest is an ordinary chain.
lesson-grouped-aic-task = Follow a chain through a group, and remove a candidate that clashes with both ends.

## Chapter: Larger wings and sets

chapter-sets-name = Larger wings and sets
chapter-sets-about = Groups of cells with one value to spare.

lesson-wxyz-wing-name = WXYZ-Wing
lesson-wxyz-wing-gist = A wing of four cells and four values
lesson-wxyz-wing-page-1 = Three cells of a house have four candidates between them, and a fourth cell holds just two of those, X and Z.
lesson-wxyz-wing-page-2 = If that cell sees every X in the three, then either it is Z, or the three lose X and must use Z. A cell that sees every Z in the pattern cannot be Z.
lesson-wxyz-wing-task = Find the four cells, and clear the value that one of them must hold.

lesson-vwxyz-wing-name = VWXYZ-Wing
lesson-vwxyz-wing-gist = Five cells, of which one must take the value
lesson-vwxyz-wing-page-1 = Four cells of a house have five candidates between them, and a fifth cell holds just two of those, X and Z.
lesson-vwxyz-wing-page-2 = If that cell sees every X in the four, then either it is Z, or the four lose X and must use Z. A cell that sees every Z in the pattern cannot be Z.
lesson-vwxyz-wing-task = Find the five cells, and clear the value that one of them must hold.

lesson-sue-de-coq-name = Sue de Coq
lesson-sue-de-coq-gist = A box and a line share out a few values
lesson-sue-de-coq-page-1 = Where a line crosses a box, find two cells with four candidates between them. Add a cell of the line that holds just two of those, and a cell of the box that holds just the other two.
lesson-sue-de-coq-page-2 = Four cells use up four values: the line gets its two and the box gets its two. Larger sets work in the same way.
lesson-sue-de-coq-task = Find cells of a line and a box that use up their values, and clear the rest of both.

lesson-als-xz-name = ALS-XZ
lesson-als-xz-gist = Two sets compete for one value
lesson-als-xz-page-1 = An almost locked set is some cells of a house with one candidate more than there are cells: take one value away and it must use all the rest.
lesson-als-xz-page-2 = Find two such sets that cannot both have X, because all their Xs see each other. If they also share Z, one of them holds it, so a cell that sees all their Zs cannot.
lesson-als-xz-task = Find two almost locked sets joined by a value, and clear another value that they share.

lesson-als-xy-wing-name = ALS-XY-Wing
lesson-als-xy-wing-gist = A pivot and pincers, each made of several cells
lesson-als-xy-wing-page-1 = This is an XY-Wing made of almost locked sets. The pivot set must use X or Y. Its X would take X from one pincer set, and its Y would take Y from the other.
lesson-als-xy-wing-page-2 = A set that loses a value uses all its others, so if both pincers have Z, a cell that sees all their Zs cannot be Z.
lesson-als-xy-wing-task = Find a pivot set and two pincer sets, and clear the value that the pincers share.

lesson-death-blossom-name = Death Blossom
lesson-death-blossom-gist = Every candidate of a stem opens a petal
lesson-death-blossom-page-1 = Pick a cell, the stem. For each of its candidates find a petal: an almost locked set that would lose that value, and so use all its others.
lesson-death-blossom-page-2 = If every petal has Z, one of them must use it, and a cell that sees all their Zs cannot be Z.
lesson-death-blossom-task = Find a stem with a petal for each candidate, and clear the value that the petals share.

## Chapter: More rectangles

chapter-rectangles-name = More rectangles
chapter-rectangles-about = Other ways to avoid a second solution.

lesson-unique-rectangle-3-name = Unique rectangle, type 3
lesson-unique-rectangle-3-gist = The extra candidates join a pair or a triple
lesson-unique-rectangle-3-page-1 = Two corners of a rectangle in two boxes have only a pair, so one of the other two must take an extra candidate. Count those two corners as a single cell that holds just the extras.
lesson-unique-rectangle-3-page-2 = It can then join other cells of their house in a naked subset.
lesson-unique-rectangle-3-task = Find a rectangle whose extras make a naked subset, and clear the rest of the house.

lesson-unique-rectangle-5-name = Unique rectangle, type 5
lesson-unique-rectangle-5-gist = One way out, in opposite corners
lesson-unique-rectangle-5-page-1 = This is type 2 with the extra candidate in opposite corners, or in three corners. One of them must take the extra value, or the rectangle could be swapped. A cell that sees them all cannot hold it.
lesson-unique-rectangle-5-task = Find a rectangle with one extra value in opposite corners, and clear the cells that see them all.

lesson-unique-rectangle-6-name = Unique rectangle, type 6
lesson-unique-rectangle-6-gist = The rectangle is an X-Wing as well
lesson-unique-rectangle-6-page-1 = Two opposite corners of a rectangle in two boxes have only X and Y, and X forms an X-Wing on the four corners. X takes one diagonal or the other.
lesson-unique-rectangle-6-page-2 = On the diagonal with the extra candidates it would leave a rectangle that could be swapped, so those two corners are not X.
lesson-unique-rectangle-6-task = Find a rectangle that is also an X-Wing, and remove that value from the corners with extras.

lesson-hidden-rectangle-name = Hidden rectangle
lesson-hidden-rectangle-gist = Only one corner shows the bare pair
lesson-hidden-rectangle-page-1 = One corner of a rectangle in two boxes has only X and Y. In two houses of the opposite corner, often its row and its column, X has no place outside the rectangle.
lesson-hidden-rectangle-page-2 = Making that corner Y would force all four into a pattern that could be swapped, so it is not Y.
lesson-hidden-rectangle-task = Find a rectangle with two strong links that meet, and remove the other value where they do.

lesson-unique-loop-name = Unique loop
lesson-unique-loop-gist = Six or more cells that could swap
lesson-unique-loop-page-1 = The argument of the unique rectangle works for any loop of six or more cells that visits each of its rows, columns and boxes exactly twice. If all held just the same two values, they could be swapped.
lesson-unique-loop-page-2 = So one of the cells with other candidates must take one.
lesson-unique-loop-task = Find a loop of cells that share a pair, and remove what would close it.

## Chapter: What if

chapter-what-if-name = What if
chapter-what-if-about = The last resorts, which need no pattern.

lesson-nishio-name = Nishio
lesson-nishio-gist = Follow one value until it runs out of room
lesson-nishio-page-1 = Put a value in a cell, and follow that value alone: cross off the cells that see it, and place it wherever a house has one place left.
lesson-nishio-page-2 = If some house ends up with no place for it, the first cell was wrong.
lesson-nishio-task = Find a candidate that leaves some house with no place for its value.

lesson-cell-forcing-chain-name = Cell forcing chain
lesson-cell-forcing-chain-gist = All of a cell's candidates agree
lesson-cell-forcing-chain-page-1 = A cell must take one of its candidates, so try each in turn and follow its chain. Anything that comes out the same every time is true, whichever the cell really holds.
lesson-cell-forcing-chain-task = Follow every candidate of one cell to the same conclusion.

lesson-house-forcing-chain-name = House forcing chain
lesson-house-forcing-chain-gist = Wherever a value goes, the same thing follows
lesson-house-forcing-chain-page-1 = A value must go in one of its places in a house, so try each in turn and follow its chain. Anything that comes out the same every time is true, wherever the value really goes.
lesson-house-forcing-chain-task = Follow every place for a value in one house to the same conclusion.

lesson-trial-name = Trial
lesson-trial-gist = Suppose a candidate, and reach a broken rule
lesson-trial-page-1 = When no pattern helps, suppose a candidate true and follow all the singles that it makes. If they end in a cell with no candidate, or a value with no place, you have proved it false.
lesson-trial-page-2 = That is not a guess: nothing goes on the board but what the contradiction proves.
lesson-trial-task = Find a candidate that leads to a contradiction.
