### What a screen reader says of a cell, as items between commas: "Row 4, column 6, Fox, given, in the 3-cell cage at r4c5".
### Also the key to what is drawn on a board.

## Colours. They label the colour keys, and other messages take them as $colour, so give them any forms that those need.

paint-orange = orange
paint-green = green
paint-blue = blue
paint-yellow = yellow
paint-pink = pink
paint-teal = teal
paint-purple = purple
paint-red = red
paint-brown = brown
paint-grey = grey
paint-white = white
paint-black = black

## What a cell holds

cell-place = Row { $row }, column { $column }
cell-empty = empty
cell-given = given
cell-trial = trial
# Lit up by the filter.
cell-lit = lit
cell-conflict = conflict
cell-wrong = wrong
cell-notes = notes { $values }
cell-corner-marks = corner marks { $values }
cell-coloured = coloured { $colours }
cell-fogged = in fog

## The clues on a cell. $noun is a kind of clue, such as "thermometer". $cell is a cell, such as r4c6.

# $house is a name such as "region 3".
cell-in-house = in { $house }
cell-grey = grey
cell-domain = one of { $values }
cell-in-clue = cell { $place } of { $count } in the { $noun } at { $cell }
cell-in-numbered-clue = cell { $place } of { $count } in the { $noun } at { $cell } marked { $number }
cell-in-arrow-circle = cell { $place } of { $count } in the { $noun }'s circle at { $cell }
cell-on-arrow = on the { $noun } from { $cell }
cell-copy = { $noun } of { $cell }
# $side is where the number stands, such as "above column 3".
cell-in-outside-clue = cell { $place } of { $count } in the { $noun } of { $number } { $side }
cell-at-corner = { $corner ->
    [bottom-right] { $noun } { $values } at its bottom right corner
    [bottom-left] { $noun } { $values } at its bottom left corner
    [top-right] { $noun } { $values } at its top right corner
   *[top-left] { $noun } { $values } at its top left corner
}
cell-in-cage = in the { $count }-cell { $noun } at { $cell }
cell-in-sum-cage = in the { $count }-cell { $noun } at { $cell } with sum { $sum }
cell-in-marked-cage = in the { $count }-cell { $noun } at { $cell } marked { $label }

## A setter's own drawings on a cell

drawing-line = on a line in { $colour }
drawing-arrow = on an arrow
drawing-shape = { $rounded ->
    [yes] { $colour } circle
   *[no] { $colour } square
}
drawing-text = text { $text }
# $drawing is one of the two above.
drawing-placed = { $side ->
    [top-left] { $drawing } at the top left
    [top] { $drawing } at the top
    [top-right] { $drawing } at the top right
    [left] { $drawing } at the left
    [right] { $drawing } at the right
    [bottom-left] { $drawing } at the bottom left
    [bottom] { $drawing } at the bottom
    [bottom-right] { $drawing } at the bottom right
   *[middle] { $drawing }
}
# $label may be empty.
drawing-outline = in a { $count }-cell outline { $label }

## The key, under a puzzle's rules. $one is a kind of clue with its article, such as "a thermometer".

legend-domain = { $shape ->
    [square] A cell with a square holds { $values }.
    [circle] A cell with a circle holds { $values }.
    [diamond] A cell with a diamond holds { $values }.
    [hexagon] A cell with a hexagon holds { $values }.
    [triangle] A cell with a triangle holds { $values }.
   *[shield] A cell with a shield holds { $values }.
}
legend-line = { $stroke ->
    [thin] A thin { $colour } line is { $one }.
    [wide] A wide { $colour } line is { $one }.
    [hollow] A hollow { $colour } line is { $one }.
    [dashed] A dashed { $colour } line is { $one }.
    [dotted] A dotted { $colour } line is { $one }.
    [beaded] A beaded { $colour } line is { $one }.
    [banded] A banded { $colour } line is { $one }.
    [toothed] A toothed { $colour } line is { $one }.
   *[plain] A plain { $colour } line is { $one }.
}
# These two are for paper, where there may be no colour.
legend-printed-line = { $stroke ->
    [thin] A thin line is { $one }.
    [wide] A wide line is { $one }.
    [hollow] A hollow line is { $one }.
    [dashed] A dashed line is { $one }.
    [dotted] A dotted line is { $one }.
    [beaded] A beaded line is { $one }.
    [banded] A banded line is { $one }.
    [toothed] A toothed line is { $one }.
   *[plain] A plain line is { $one }.
}
legend-printed-signed = A cell marked { $sign } is { $one }.
legend-bulb = A hollow line with a bulb is { $one }.
legend-circles = A thin grey line that joins two circles is { $one }.
legend-arrowheads = A line that points at two circles is { $one }.
legend-outwards = A grey cell with arrows that point outwards is { $one }.
legend-inwards = A grey cell with arrows that point inwards is { $one }.
legend-outside = A plain number outside the grid is { $one }.
legend-outside-circle = A number in a circle outside the grid is { $one }.
legend-outside-square = A number in a square outside the grid is { $one }.
legend-signed = A { $colour } cell marked { $sign } is { $one }.
legend-clone = A clone and its copy are tinted, and bear the same letter.
legend-some-dots = Not all possible dots are given.
legend-some-xv = Not every possible X or V is given.
legend-cage-pieces = Cage outlines with the same Greek letter are pieces of one cage.
legend-region-pieces = Regions with the same Greek letter are pieces of one region.
