### The tutor explains singles, subsets, locked candidates and sums of houses.
### A $value is "7" or "Fox", a $cell is "r4c6", and a $house is a noun phrase such as "row 4".
### $values, $cells and $houses are lists of one or more. A $count is a small number in words.
### A cell "sees" another when the two cannot hold the same value.

## Singles

single-last-cell = Only one cell is still empty in { $house }: { $cell }.
single-last-value = Every value has to appear there, and the only one missing is { $value }.
single-one-short = { $value } has to appear there { $count } times, and is one short.
single-somewhere = { $value } has to go somewhere in { $house }. Which of its empty cells can take it?
# $more is a small number in words too.
single-needs-more = { $value } goes { $count } times in { $house }, which needs { $more } more.
# "It" is the cell. $entries is a list such as "7 at r1c1 and 3 at r2c5".
single-sees = It sees { $entries }.
single-also-sees = It also sees { $entries }.
single-far-holds = The same position in another universe holds { $entries }.
# "It" is that position.
single-far-also-holds = It also holds { $entries }.
single-only-left = Only { $value } is left.
# $by is a list of cells.
single-rules-out = { $far ->
    [yes] Look in another universe: { $value } is already at { $by }, which rules out { $cells }.
   *[no] { $value } is already at { $by }, which rules out { $cells }.
}
# $number is always more than two.
single-rules-out-many = { $far ->
    [yes] Look in another universe: { $value } is already at { $by }, which rules out { $number } cells.
   *[no] { $value } is already at { $by }, which rules out { $number } cells.
}
single-kept-out-of = { $by_rules ->
    [yes] The rules keep { $value } out of { $cells }.
   *[no] Earlier steps ruled { $value } out of { $cells }.
}
single-kept-out = { $by_rules ->
    [yes] The rules keep out { $values }.
   *[no] Earlier steps ruled out { $values }.
}
# $count is $needed in words.
single-places-left = { $needed ->
    [one] That leaves just one place for { $value } in { $house }.
   *[other] That leaves just { $count } places for { $value } in { $house }.
}
single-what-could-go = { $repeats ->
    [yes] What could go in { $cell }? It cannot take a value that it already sees as often as the rules allow.
   *[no] What could go in { $cell }? It cannot take a value that it already sees.
}

## Pairs, triples and quads

subset-naked = In { $house }, the cells { $cells } can hold nothing but { $values }.
subset-naked-uses-up = These { $count } cells cannot repeat a value, so between them they use up those { $count } values.
subset-naked-short = If a cell that sees them all took one of those values, they would be one short.
subset-hidden = In { $house }, the values { $values } can go only in { $cells }.
subset-hidden-fills = Each has to appear there, so these { $count } values fill those { $count } cells, in some order.
subset-hidden-no-room = That leaves no room in them for anything else.

## Pointing and claiming

locked-places = In { $house }, { $value } can go only in { $cells }.
locked-sees-all = One of them must be { $value }. A cell that sees them all would leave { $house } with no place for it.
# $other is another house.
locked-also-in = Those cells also lie in { $other }. Whichever of them is { $value }, it is the { $value } of { $other }.
locked-elsewhere = { $value } anywhere else in { $other } would leave { $house } with no place for it.

## Locked in a cage

cage-locked-places = Every way to fill it uses { $value }, which can go only in { $cells }.
cage-locked-sees-all = { $value } in a cell that sees all of those would leave the cage with no place for it.

## Innies and outies. $each, $whole, $sum and $rest are numbers. $innies and $outies are lists of cells.

total-house = { CAPITAL($houses) } holds every value, so it adds up to { $each }.
total-houses = { CAPITAL($houses) } each add up to { $each }, which makes { $whole } in all.
total-supply-rest = Each cell must leave the others a way to supply the rest.
total-make-rest = Each cell must leave the others a way to make the rest.
total-match = Each candidate needs a match on the other side.
# $count is $cages in words.
total-innies = { $cages ->
    [one] { COUNT($houses) ->
        [one] The marked cage makes { $sum }, all inside { $houses }. That leaves { $whole } − { $sum } = { $rest } for { $innies }.
       *[other] The marked cage makes { $sum }, all inside those houses. That leaves { $whole } − { $sum } = { $rest } for { $innies }.
    }
   *[other] { COUNT($houses) ->
        [one] The { $count } marked cages make { $sum }, all inside { $houses }. That leaves { $whole } − { $sum } = { $rest } for { $innies }.
       *[other] The { $count } marked cages make { $sum }, all inside those houses. That leaves { $whole } − { $sum } = { $rest } for { $innies }.
    }
}
total-outies = { $cages ->
    [one] { COUNT($houses) ->
        [one] The marked cage makes { $sum }, covering { $houses } and sticking out at { $outies }. What sticks out makes { $sum } − { $whole } = { $rest }.
       *[other] The marked cage makes { $sum }, covering those houses and sticking out at { $outies }. What sticks out makes { $sum } − { $whole } = { $rest }.
    }
   *[other] { COUNT($houses) ->
        [one] The { $count } marked cages make { $sum }, covering { $houses } and sticking out at { $outies }. What sticks out makes { $sum } − { $whole } = { $rest }.
       *[other] The { $count } marked cages make { $sum }, covering those houses and sticking out at { $outies }. What sticks out makes { $sum } − { $whole } = { $rest }.
    }
}
total-both = { $cages ->
    [one] The marked cage makes { $sum }, leaving out { $innies } and sticking out at { $outies }. What is left out, less what sticks out, is { $whole } − { $sum } = { $rest }.
   *[other] The { $count } marked cages make { $sum }, leaving out { $innies } and sticking out at { $outies }. What is left out, less what sticks out, is { $whole } − { $sum } = { $rest }.
}
total-worth = { $allowing ->
    [yes] Allowing for the values in place, { $cell } must be worth { $sum }.
   *[no] { $cell } must be worth { $sum }.
}
total-adds-up = { $allowing ->
    [yes] Allowing for the values in place, { $cells } must add up to { $sum }.
   *[no] { $cells } must add up to { $sum }.
}
# $left and $right are each a cell, or a sum such as "r1c1 + r1c2".
total-equal = { $allowing ->
    [yes] Allowing for the values in place, { $left } must equal { $right }.
   *[no] { $left } must equal { $right }.
}
total-more = { $allowing ->
    [yes] Allowing for the values in place, { $left } must be { $difference } more than { $right }.
   *[no] { $left } must be { $difference } more than { $right }.
}
total-less = { $allowing ->
    [yes] Allowing for the values in place, { $left } must be { $difference } less than { $right }.
   *[no] { $left } must be { $difference } less than { $right }.
}
