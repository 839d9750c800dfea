### The types of drawn clue. Each has a title for a heading or a button, and a rule.
### Its -one, -many, -noun and -the are noun phrases that other messages take as arguments.

clue-arrow-title = Arrow
clue-arrow-one = an arrow
clue-arrow-many = arrows
clue-arrow-noun = arrow
clue-arrow-the = the arrow
# The title of a hint.
clue-technique-arrow = Arrow sum

clue-entropic-title = Entropic line
clue-entropic-one = an entropic line
clue-entropic-many = entropic lines
clue-entropic-noun = entropic line
clue-entropic-the = the entropic line

clue-modular-title = Modular line
clue-modular-one = a modular line
clue-modular-many = modular lines
clue-modular-noun = modular line
clue-modular-the = the modular line
# The title of a hint.
clue-technique-entropic = Entropic line
# The title of a hint.
clue-technique-modular = Modular line

clue-between-title = Between line
clue-between-one = a between line
clue-between-many = between lines
clue-between-noun = between line
clue-between-the = the between line
clue-between-rule = The values on a between line lie strictly between those in its two circles.

clue-lockout-title = Lockout line
clue-lockout-one = a lockout line
clue-lockout-many = lockout lines
clue-lockout-noun = lockout line
clue-lockout-the = the lockout line
clue-lockout-rule = The diamonds of a lockout line differ by at least 4. Every other value on it is below both or above both.
# The title of a hint.
clue-technique-between = Between line
# The title of a hint.
clue-technique-lockout = Lockout line

clue-palindrome-title = Palindrome
clue-palindrome-one = a palindrome
clue-palindrome-many = palindromes
clue-palindrome-noun = palindrome
clue-palindrome-the = the palindrome
clue-palindrome-rule = A palindrome reads the same from either end.

clue-clone-title = Clone
clue-clone-one = a clone
clue-clone-many = clones
clue-clone-noun = clone
clue-clone-the = the clone
clue-clone-rule = A clone and its copy hold the same values in the same places.
# The title of a hint.
clue-technique-palindrome = Palindrome
# The title of a hint.
clue-technique-clone = Clone

clue-digital-root-title = Digital root
clue-digital-root-one = a digital root cage
clue-digital-root-many = digital root cages
clue-digital-root-noun = digital root cage
clue-digital-root-the = the digital root cage
clue-digital-root-rule = No value repeats in a cage marked DR. Adding up the digits of its sum, until one is left, gives its number.
# The title of a hint.
clue-technique-digital-root = Digital root
# The label of the field for a clue's number.
clue-number-root = Root

clue-double-arrow-title = Double arrow
clue-double-arrow-one = a double arrow
clue-double-arrow-many = double arrows
clue-double-arrow-noun = double arrow
clue-double-arrow-the = the double arrow
clue-double-arrow-rule = The values between the circles of a double arrow have the same sum as the two circles.
# The title of a hint.
clue-technique-double-arrow = Double arrow

clue-minimum-title = Minimum
clue-minimum-one = a minimum cell
clue-minimum-many = minimum cells
clue-minimum-noun = minimum cell
clue-minimum-the = the minimum cell
clue-minimum-rule = A minimum cell is smaller than each cell above, below or beside it that is not one too.

clue-maximum-title = Maximum
clue-maximum-one = a maximum cell
clue-maximum-many = maximum cells
clue-maximum-noun = maximum cell
clue-maximum-the = the maximum cell
clue-maximum-rule = A maximum cell is larger than each cell above, below or beside it that is not one too.
# The title of a hint.
clue-technique-minimum = Minimum cell
# The title of a hint.
clue-technique-maximum = Maximum cell

clue-column-indexer-title = Column indexer
clue-column-indexer-one = a column indexer
clue-column-indexer-many = column indexers
clue-column-indexer-noun = column indexer
clue-column-indexer-the = the column indexer
clue-column-indexer-rule = A column indexer gives the column in which its row holds the number of the indexer's own column.

clue-row-indexer-title = Row indexer
clue-row-indexer-one = a row indexer
clue-row-indexer-many = row indexers
clue-row-indexer-noun = row indexer
clue-row-indexer-the = the row indexer
clue-row-indexer-rule = A row indexer gives the row in which its column holds the number of the indexer's own row.

clue-box-indexer-title = Box indexer
clue-box-indexer-one = a box indexer
clue-box-indexer-many = box indexers
clue-box-indexer-noun = box indexer
clue-box-indexer-the = the box indexer
clue-box-indexer-rule = A box indexer gives the place, in reading order, at which its box holds the number of the indexer's own place.
# The title of a hint.
clue-technique-column-indexer = Column indexer
# The title of a hint.
clue-technique-row-indexer = Row indexer
# The title of a hint.
clue-technique-box-indexer = Box indexer

clue-little-killer-title = Little killer
clue-little-killer-one = a little killer sum
clue-little-killer-many = little killer sums
clue-little-killer-noun = little killer sum
clue-little-killer-the = the little killer sum
clue-little-killer-rule = A number with an arrow outside the grid is the sum of the diagonal that it points along. Values may repeat there, where the other rules allow.
# The title of a hint.
clue-technique-little-killer = Little killer
# The label of the field for a clue's number.
clue-number-sum = Sum

clue-nabner-title = Nabner
clue-nabner-one = a nabner line
clue-nabner-many = nabner lines
clue-nabner-noun = nabner line
clue-nabner-the = the nabner line
clue-nabner-rule = No two values anywhere on a nabner line are equal or consecutive.
# The title of a hint.
clue-technique-nabner = Nabner line

clue-quadruple-title = Quadruple
clue-quadruple-one = a quadruple
clue-quadruple-many = quadruples
clue-quadruple-noun = quadruple
clue-quadruple-the = the quadruple
clue-quadruple-rule = Each value in a circle on a corner is in the four cells round it, as often as it is listed.
# The title of a hint.
clue-technique-quadruple = Quadruple

clue-region-sum-title = Region sum
clue-region-sum-one = a region sum line
clue-region-sum-many = region sum lines
clue-region-sum-noun = region sum line
clue-region-sum-the = the region sum line
clue-region-sum-rule = The edges of the boxes cut a region sum line into pieces that all have the same sum.
# The title of a hint.
clue-technique-region-sum = Region sum line

clue-renban-title = Renban
clue-renban-one = a renban group
clue-renban-many = renban groups
clue-renban-noun = renban group
clue-renban-the = the renban group
clue-renban-rule = A renban group holds a run of consecutive values, in any order and with no repeats.
# The title of a hint.
clue-technique-renban = Renban run

clue-sandwich-title = Sandwich
clue-sandwich-one = a sandwich sum
clue-sandwich-many = sandwich sums
clue-sandwich-noun = sandwich sum
clue-sandwich-the = the sandwich sum
# The title of a hint.
clue-technique-sandwich = Sandwich sum

clue-skyscraper-title = Skyscraper
clue-skyscraper-one = a skyscraper count
clue-skyscraper-many = skyscraper counts
clue-skyscraper-noun = skyscraper count
clue-skyscraper-the = the skyscraper count
clue-skyscraper-rule = A skyscraper count is how many values are seen along its row or column, where each hides the smaller ones behind it.
# The title of a hint.
clue-technique-skyscraper-count = Skyscraper count
# The label of the field for a clue's number.
clue-number-count = Count

clue-magic-title = Magic square
clue-magic-one = a magic square
clue-magic-many = magic squares
clue-magic-noun = magic square
clue-magic-the = the magic square
clue-magic-rule = In a magic square, every row, column and long diagonal has the same sum.

clue-semimagic-title = Semi-magic square
clue-semimagic-one = a semi-magic square
clue-semimagic-many = semi-magic squares
clue-semimagic-noun = semi-magic square
clue-semimagic-the = the semi-magic square
clue-semimagic-rule = In a semi-magic square, every row and column has the same sum.

clue-pansum-title = Pandigital sum
clue-pansum-one = a pandigital sum
clue-pansum-many = pandigital sums
clue-pansum-noun = pandigital sum
clue-pansum-the = the pandigital sum
clue-pansum-rule = A pandigital sum reads as three numbers of three digits: the first plus the second is the third.

clue-pandiff-title = Pandigital difference
clue-pandiff-one = a pandigital difference
clue-pandiff-many = pandigital differences
clue-pandiff-noun = pandigital difference
clue-pandiff-the = the pandigital difference
clue-pandiff-rule = A pandigital difference reads as three numbers of three digits: the first minus the second is the third.

clue-thermo-title = Thermometer
clue-thermo-one = a thermometer
clue-thermo-many = thermometers
clue-thermo-noun = thermometer
clue-thermo-the = the thermometer
clue-thermo-rule = Values rise along a thermometer, from its bulb to its tip.

clue-slow-thermo-title = Slow thermometer
clue-slow-thermo-one = a slow thermometer
clue-slow-thermo-many = slow thermometers
clue-slow-thermo-noun = slow thermometer
clue-slow-thermo-the = the slow thermometer
clue-slow-thermo-rule = Values rise or stay the same along a slow thermometer, from its bulb to its tip.
# The title of a hint.
clue-technique-thermometer = Thermometer
# The title of a hint.
clue-technique-slow-thermometer = Slow thermometer

clue-whispers-title = Whisper
clue-whispers-one = a whisper line
clue-whispers-many = whisper lines
clue-whispers-noun = whisper line
clue-whispers-the = the whisper line
# The title of a hint.
clue-technique-whispers = Whisper line
# The label of the field for a clue's number.
clue-number-least-difference = Least difference

clue-x-sums-title = X-sum
clue-x-sums-one = an X-sum
clue-x-sums-many = X-sums
clue-x-sums-noun = X-sum
clue-x-sums-the = the X-sum
clue-x-sums-rule = An X-sum is the total of the nearest X values in its row or column, where X is the nearest.
# The title of a hint.
clue-technique-x-sums = X-sum

clue-zipper-title = Zipper
clue-zipper-one = a zipper line
clue-zipper-many = zipper lines
clue-zipper-noun = zipper line
clue-zipper-the = the zipper line
clue-zipper-rule = On a zipper line, each two cells equally far from its middle have the same sum. A middle cell holds that sum.
# The title of a hint.
clue-technique-zipper = Zipper line

clue-arrow-rule = The values along an arrow add up to the value in its circle.
clue-arrow-rule-long = The values along an arrow add up to its long circle, whose cells are read as one number.

# Each argument is a list of values.
clue-entropic-rule = Any three cells in a row on an entropic line hold a low value ({ $low }), a middle one ({ $middle }) and a high one ({ $high }).
# Each argument is a list of values.
clue-modular-rule = Any three cells in a row on a modular line hold one value from each of ({ $one }), ({ $two }) and ({ $none }).

clue-sandwich-rule = A sandwich sum is the total of the values between { $low } and { $high } in its row or column.

clue-whispers-rule = Neighbours on a whisper line differ by at least { $gap }.
clue-whispers-rule-marked = Neighbours on a whisper line marked { $gap } differ by at least { $gap }.

# A tiny caption on the frame of a magic square.
clue-magic-caption = magic
clue-semimagic-caption = semi-magic

clue-unnamed = Clue
# The next three are noun phrases. $clue is such as "the thermometer".
clue-name-from = { $clue } from { $cell }
# $side is one of the clue-side messages.
clue-name-outside = { $clue } of { $number } { $side }
clue-name-at = { $clue } at { $cell }

# Where a clue stands outside the grid.
clue-side-above = above column { $column }
clue-side-below = below column { $column }
clue-side-left = left of row { $row }
clue-side-right = right of row { $row }
clue-side-diagonal = from { $first } to { $last }
