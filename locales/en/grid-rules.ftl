### A grid's rules and their names: layouts, patterns, chess moves, marks on edges and on cells, and cages.

# The title of a hint.
clue-technique-cage-combinations = Cage combinations

# The title of a hint.
clue-technique-pandigital = Pandigital arithmetic

# The title of a hint.
clue-technique-magic-square = Magic square

# The names of the ways in which grids overlap.
grid-layout-single = Single grid
grid-layout-sensei = Sensei
grid-layout-doubledoku = DoubleDoku
grid-layout-gattai3 = Gattai-3
grid-layout-sohei = Sohei
grid-layout-butterfly = Butterfly
grid-layout-flower = Flower
grid-layout-samurai = Samurai
grid-layout-wing = Wing
grid-layout-windmill = Kazaguruma
grid-layout-clueless-special = Clueless Special
grid-layout-clueless-explosion = Clueless Explosion
grid-layout-multiverse = Multiverse

# The names of patterns of diagonals and of extra groups.
grid-pattern-main = Main diagonals
grid-pattern-bold-x = Bold-X
grid-pattern-large-x = Large-X
grid-pattern-snowflake = Snowflake
grid-pattern-argyle = Argyle
grid-pattern-disjoint = Disjoint groups
grid-pattern-warp-down = Warp down
grid-pattern-warp-up = Warp up
grid-pattern-windoku = Windoku
grid-pattern-centre-dot = Centre dot
grid-pattern-asterisk = Asterisk
grid-pattern-girandola = Girandola
rule-disjoint = The cells in the same position of each box hold every value between them.
rule-warp-down = Each diagonal that falls to the right, wrapping round the edges, holds every value.
rule-warp-up = Each diagonal that rises to the right, wrapping round the edges, holds every value.
rule-windoku = Each tinted window holds every value.
rule-centre-dot = The nine tinted cells at the centres of the boxes hold every value.
rule-asterisk = The nine tinted cells of the asterisk hold every value.
rule-girandola = The nine tinted cells of the girandola hold every value.

# The pieces of fairy chess.
leaper-king = King
leaper-knight = Knight
leaper-camel = Camel
leaper-giraffe = Giraffe
leaper-ostrich = Ostrich
leaper-flamingo = Flamingo
leaper-alfil = Alfil
leaper-zebra = Zebra
leaper-stag = Stag
leaper-tripper = Tripper
leaper-antelope = Antelope
leaper-commuter = Commuter
leaper-wazir = Wazir
leaper-dabbaba = Dabbaba
leaper-threeleaper = Threeleaper
leaper-fourleaper = Fourleaper
leaper-leaper = Leaper

# Each -cells is a plural noun phrase, the subject of a rule. Each -anti names a rule, at the start of a line.
leaper-king-cells = cells that are corner to corner
leaper-king-anti = The anti-king rule
leaper-knight-cells = cells that are a knight's move apart
leaper-knight-anti = The anti-knight rule
leaper-camel-cells = cells that are a camel's move apart (1 one way and 3 the other)
leaper-camel-anti = The anti-camel rule
leaper-giraffe-cells = cells that are a giraffe's move apart (1 one way and 4 the other)
leaper-giraffe-anti = The anti-giraffe rule
leaper-ostrich-cells = cells that are an ostrich's move apart (1 one way and 5 the other)
leaper-ostrich-anti = The anti-ostrich rule
leaper-flamingo-cells = cells that are a flamingo's move apart (1 one way and 6 the other)
leaper-flamingo-anti = The anti-flamingo rule
leaper-alfil-cells = cells that are an alfil's move apart (2 one way and 2 the other)
leaper-alfil-anti = The anti-alfil rule
leaper-zebra-cells = cells that are a zebra's move apart (2 one way and 3 the other)
leaper-zebra-anti = The anti-zebra rule
leaper-stag-cells = cells that are a stag's move apart (2 one way and 4 the other)
leaper-stag-anti = The anti-stag rule
leaper-tripper-cells = cells that are a tripper's move apart (3 one way and 3 the other)
leaper-tripper-anti = The anti-tripper rule
leaper-antelope-cells = cells that are an antelope's move apart (3 one way and 4 the other)
leaper-antelope-anti = The anti-antelope rule
leaper-commuter-cells = cells that are a commuter's move apart (4 one way and 4 the other)
leaper-commuter-anti = The anti-commuter rule
leaper-wazir-cells = cells that are side by side
leaper-wazir-anti = The anti-wazir rule
leaper-dabbaba-cells = cells that are 2 apart in a row or column
leaper-dabbaba-anti = The anti-dabbaba rule
leaper-threeleaper-cells = cells that are 3 apart in a row or column
leaper-threeleaper-anti = The anti-threeleaper rule
leaper-fourleaper-cells = cells that are 4 apart in a row or column
leaper-fourleaper-anti = The anti-fourleaper rule
leaper-leaper-cells = cells that are a leaper's move apart
leaper-leaper-anti = The anti-leaper rule

# A noun phrase, as is each edge-…-name and edge-…-marks. $a and $b are cells.
edge-unmarked-name = the unmarked edge between { $a } and { $b }

# The title of a hint.
clue-technique-greater-less = Greater or less
# The title of a hint.
clue-technique-consecutive = Consecutive pair
# The title of a hint.
clue-technique-kropki = Kropki dots
# The title of a hint.
clue-technique-xv = X and V
edge-x-title = X
edge-x-rule = An X joins two values that add up to 10.
edge-x-name = the X between { $a } and { $b }
edge-v-title = V
edge-v-rule = A V joins two values that add up to 5.
edge-v-name = the V between { $a } and { $b }
edge-sign-title = Greater/less sign
edge-sign-many = greater-than signs
edge-sign-rule = A sign between two cells points to the smaller value.
edge-sign-marks = the signs
edge-bar-title = Bar
edge-bar-many = consecutive bars
edge-bar-rule = A bar joins two consecutive values.
edge-bar-marks = the bars
edge-white-title = White dot
edge-white-rule = A white dot joins two consecutive values.
edge-white-rule-numbered = A white dot with a number joins two values that differ by that much.
edge-white-marks = the white dots
edge-black-title = Black dot
edge-black-rule = A black dot joins two values of which one is double the other.
edge-black-rule-numbered = A black dot with a number joins two values of which one is that many times the other.
edge-black-marks = the black dots
edge-dots-many = Kropki dots
edge-xv-many = XV marks
edge-xv-marks = the X and V marks
# A screen reader says each edge-…-spoken of a cell. $a or $b is its neighbour.
edge-sign-spoken-first = greater than { $b }
edge-sign-spoken-second = less than { $a }
edge-consecutive-spoken-first = consecutive with { $b }
edge-consecutive-spoken-second = consecutive with { $a }
edge-white-spoken-first = { $number } away from { $b }
edge-white-spoken-second = { $number } away from { $a }
edge-black-spoken-first = in the ratio 1 to { $number } with { $b }
edge-black-spoken-second = in the ratio 1 to { $number } with { $a }
edge-xv-spoken-first = makes { $number } with { $b }
edge-xv-spoken-second = makes { $number } with { $a }
edge-sign-name = the sign between { $a } and { $b }
edge-bar-name = the bar between { $a } and { $b }
edge-white-name = the white dot between { $a } and { $b }
edge-black-name = the black dot between { $a } and { $b }
# Each -demand is the rule as a hint says it.
edge-sign-demand = A sign points to the smaller of its two cells.
edge-bar-demand = A bar joins consecutive values.
edge-white-demand = A white dot joins consecutive values.
edge-white-demand-numbered = A white dot marked { $number } joins values that differ by { $number }.
edge-black-demand = A black dot joins a value and its double.
edge-black-demand-numbered = A black dot marked { $number } joins a value and { $number } times that.

# The title of a hint.
clue-technique-non-consecutive = Non-consecutive
rule-apart-among-dots = Cells that are side by side never hold consecutive values, unless a bar or dot joins them.
rule-anti = { CAPITAL($cells) } hold different values.
rule-apart = { CAPITAL($cells) } never hold consecutive values.
rule-apart-demand = { CAPITAL($cells) } cannot be consecutive.
# Each rule-…-name names a rule, at the start of a line.
rule-diagonals-name = The rule of diagonals ({ $title })
rule-groups-name = The rule of groups ({ $title })
rule-main-diagonals = Each of the two long diagonals holds every value.
# On a switch. The piece moves $near one way and $far the other.
rule-leaper-title = { $piece } ({ $near },{ $far })
# Each -many is an item in a list of what an export cannot hold.
rule-anti-many = this anti-chess rule
rule-apart-leaper-name = The non-consecutive rule ({ $piece })
rule-apart-name = The non-consecutive rule
rule-apart-many = this non-consecutive rule
# On a switch: it is neighbours that cannot be consecutive.
rule-apart-title = Neighbours
rule-all-black-title = No black dot is missing
rule-all-black-name = The rule that all black dots are given
rule-all-black-many = this ban on ratios where there is no dot
rule-no-ratio = Where no dot joins two neighbours, neither is { $number } times the other.
rule-no-doubles = Where no dot joins two neighbours, neither is double the other.
rule-all-xv-title = No X or V is missing
rule-all-xv-name = The rule that every X and V is given
rule-all-xv = Where no X or V joins two neighbours, they add up to neither 10 nor 5.
cells-group-many = extra groups
edge-apart-name = the non-consecutive pair { $a } and { $b }
rule-apart-demand-among-dots = Neighbours with no bar or dot between them cannot be consecutive.
rule-all-xv-demand = Neighbours with no X or V between them add up to neither 10 nor 5.

cells-diagonal-title = Extra diagonal
cells-diagonal-name = The extra diagonal at { $cell }
cells-diagonal-many = diagonals
cells-diagonal-rule = No value repeats along a marked diagonal line.
cells-diagonal-rule-with-repeats = No value appears more often than in a row along a marked diagonal line.
cells-group-title = Extra group
cells-group-name = The extra group at { $cell }
cells-group-rule = No value repeats within a tinted group.
cells-group-rule-with-repeats = No value appears more often than in a row within a tinted group.
cells-grey-title = Grey cells
cells-grey-name = The Bossdoku rule
cells-grey-many = Bossdoku cells
cells-grey-rule = A grey cell equals the sum of its differences with the cells above, below and beside it. No other cell does.
cells-domain-title = Domain
cells-domain-name = The domain mark at { $cell }
cells-domain-many = cells limited to a domain of values
cells-domain-rule = A cell with a domain mark holds one of the values that the mark stands for.

# The kinds of cage, on buttons.
cage-layer-killer = Killer
cage-layer-twin = Twin
cage-layer-square-wisdom = Square Wisdom
cage-layer-split = Split
# Nouns with no article, for a screen reader.
cage-spoken = cage
cage-spoken-twin = twin cage
cage-spoken-split = split cage
# What a cage's number means, on buttons.
cage-operation-add = Add
cage-operation-subtract = Subtract
cage-operation-multiply = Multiply
cage-operation-divide = Divide
cage-operation-ratio = Ratio
cage-operation-given = Given
rule-cage-many = In a cage marked + the values add up to its number; in one marked × they multiply to it.
rule-cage-two = In a cage marked − or ÷, one value minus, or divided by, the other gives its number.
rule-cage-ratio = A cage marked with a ratio holds two values in that ratio, in either order.
rule-cage-one = A cage of one cell holds its number.

rule-multiverse = Each position holds a different value in every universe.
rule-clueless-special = The centre boxes of the nine grids form a tenth grid, with the same rules.
rule-clueless-explosion = The centre cells of all the boxes form a tenth grid, with the same rules.
rule-overlap = Where grids overlap, a cell belongs to each of them.
# A noun phrase, the subject of rule-base.
rule-houses-lines = { $scope ->
    [universes] every row and column of each universe
    [grids] every row and column of each grid
   *[single] every row and column
}
# A noun phrase, the subject of rule-base.
rule-houses-boxes = { $scope ->
    [universes] every row, column and box of each universe
    [grids] every row, column and box of each grid
   *[single] every row, column and box
}
# A noun phrase, the subject of rule-base.
rule-houses-jigsaw = { $scope ->
    [universes] every row, column and jigsaw piece of each universe
    [grids] every row, column and jigsaw piece of each grid
   *[single] every row, column and jigsaw piece
}
rule-base-repeats = { CAPITAL($houses) } holds { $values }, in any order.
rule-base = { CAPITAL($houses) } holds { $first } to { $last } once each.
rule-base-listed = { CAPITAL($houses) } holds { $values } once each.
rule-cage-sum = The values in { $cage } add up to its number.
# A noun phrase.
rule-cage-at = { $kind ->
    [t] the twin cage at { $cell }
    [w] the solid cage at { $cell }
    [s] the split cage at { $cell }
   *[k] the dashed cage at { $cell }
}
# A noun phrase.
rule-cage-other = { $kind ->
    [t] a twin cage that is not named here
    [w] a solid cage that is not named here
    [s] a split cage that is not named here
   *[k] a dashed cage that is not named here
}
# A noun phrase.
rule-cage-any = { $kind ->
    [t] a twin cage
    [w] a solid cage
    [s] a split cage
   *[k] a dashed cage
}
# $place is one of the three noun phrases above.
rule-cage-never-repeats = No value repeats within { $place }.
rule-cage-may-repeat = A value may repeat within { $place }, where the other rules allow.
rule-cage-must-repeat = Some value must repeat within { $place }.
