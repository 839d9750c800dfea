### The tutor explains singles, subsets, locked candidates and sums of houses.
### A $value is "7" or "Fox", a $cell is "r4c6", and a $house is a noun phrase such as "row 4".
### $values, $cells and $houses are lists of one or more. A $count is a small number in words.
### A cell "sees" another when the two cannot hold the same value.

single-last-cell = En { $house } solo queda una casilla vacía: { $cell }.
single-last-value = Ahí tienen que aparecer todos los valores, y el único que falta es { $value }.
single-one-short = { $value } tiene que aparecer ahí { $count } veces, y falta una.
single-somewhere = { $value } tiene que ir en algún lugar { FORM($house, "de") }. ¿En cuál de sus casillas vacías cabe?
single-needs-more = { $value } va { $count } veces en { $house }, que necesita { FORM($more, "alone") } más.
single-sees = Ve { $entries }.
single-also-sees = También ve { $entries }.
single-far-holds = La misma posición de otro universo tiene { $entries }.
single-far-also-holds = También tiene { $entries }.
single-only-left = Solo queda { $value }.
single-rules-out = { $far ->
    [yes] Mira en otro universo: { $value } ya está en { $by }, lo que descarta { $cells }.
   *[no] { $value } ya está en { $by }, lo que descarta { $cells }.
}
single-rules-out-many = { $far ->
    [yes] Mira en otro universo: { $value } ya está en { $by }, lo que descarta { $number } casillas.
   *[no] { $value } ya está en { $by }, lo que descarta { $number } casillas.
}
single-kept-out-of = { $by_rules ->
    [yes] Las reglas no permiten { $value } en { $cells }.
   *[no] En pasos anteriores se descartó { $value } en { $cells }.
}
single-kept-out = { $by_rules ->
    [yes] Las reglas excluyen { $values }.
   *[no] Los pasos anteriores descartaron { $values }.
}
single-places-left = { $needed ->
    [one] Eso deja un solo lugar para { $value } en { $house }.
   *[other] Eso deja solo { $count } lugares para { $value } en { $house }.
}
single-what-could-go = { $repeats ->
    [yes] ¿Qué puede ir en { $cell }? No admite un valor que ya vea tantas veces como permiten las reglas.
   *[no] ¿Qué puede ir en { $cell }? No admite ningún valor que ya vea.
}

subset-naked = En { $house }, las casillas { $cells } solo admiten { $values }.
subset-naked-uses-up = Estas { $count } casillas no pueden repetir valor, así que entre ellas agotan esos { $count } valores.
subset-naked-short = Si una casilla que las ve todas tomara uno de esos valores, les faltaría uno.
subset-hidden = En { $house }, los valores { $values } solo pueden ir en { $cells }.
subset-hidden-fills = Todos tienen que aparecer ahí, así que estos { $count } valores ocupan esas { $count } casillas, en algún orden.
subset-hidden-no-room = En ellas no cabe nada más.

locked-places = En { $house }, { $value } solo puede ir en { $cells }.
locked-sees-all = Una de ellas tiene que ser { $value }. Si lo fuera una casilla que las ve todas, no le quedaría lugar en { $house }.
locked-also-in = Esas casillas también están en { $other }. La que sea { $value } pone también ese valor en { $other }.
locked-elsewhere = Si { $value } estuviera en cualquier otra casilla { FORM($other, "de") }, se quedaría sin lugar en { $house }.

cage-locked-places = Todas las formas de llenarla usan { $value }, que solo puede ir en { $cells }.
cage-locked-sees-all = Si { $value } estuviera en una casilla que las ve todas, se quedaría sin lugar en la jaula.

total-house = { CAPITAL($houses) } contiene todos los valores, así que suma { $each }.
total-houses = { CAPITAL($houses) } suman { $each } por separado, es decir, { $whole } en total.
total-supply-rest = Cada casilla debe dejar que las demás puedan aportar el resto.
total-make-rest = Cada casilla debe dejar que las demás puedan sumar el resto.
total-match = Cada candidato necesita su pareja en el otro lado.
total-innies = { $cages ->
    [one] { COUNT($houses) ->
        [one] La jaula marcada suma { $sum } y está entera dentro { FORM($houses, "de") }. Eso deja { $whole } − { $sum } = { $rest } para { $innies }.
       *[other] La jaula marcada suma { $sum } y está entera dentro de esas unidades. Eso deja { $whole } − { $sum } = { $rest } para { $innies }.
    }
   *[other] { COUNT($houses) ->
        [one] Las { $count } jaulas marcadas suman { $sum } y están enteras dentro { FORM($houses, "de") }. Eso deja { $whole } − { $sum } = { $rest } para { $innies }.
       *[other] Las { $count } jaulas marcadas suman { $sum } y están enteras dentro de esas unidades. Eso deja { $whole } − { $sum } = { $rest } para { $innies }.
    }
}
total-outies = { $cages ->
    [one] { COUNT($houses) ->
        [one] La jaula marcada suma { $sum }, cubre { $houses } y sobresale en { $outies }. Lo que sobresale suma { $sum } − { $whole } = { $rest }.
       *[other] La jaula marcada suma { $sum }, cubre esas unidades y sobresale en { $outies }. Lo que sobresale suma { $sum } − { $whole } = { $rest }.
    }
   *[other] { COUNT($houses) ->
        [one] Las { $count } jaulas marcadas suman { $sum }, cubren { $houses } y sobresalen en { $outies }. Lo que sobresale suma { $sum } − { $whole } = { $rest }.
       *[other] Las { $count } jaulas marcadas suman { $sum }, cubren esas unidades y sobresalen en { $outies }. Lo que sobresale suma { $sum } − { $whole } = { $rest }.
    }
}
total-both = { $cages ->
    [one] La jaula marcada suma { $sum }, deja sin cubrir { $innies } y sobresale en { $outies }. Lo que queda sin cubrir menos lo que sobresale es { $whole } − { $sum } = { $rest }.
   *[other] Las { $count } jaulas marcadas suman { $sum }, dejan sin cubrir { $innies } y sobresalen en { $outies }. Lo que queda sin cubrir menos lo que sobresale es { $whole } − { $sum } = { $rest }.
}
total-worth = { $allowing ->
    [yes] Descontando los valores ya colocados, { $cell } debe valer { $sum }.
   *[no] { $cell } debe valer { $sum }.
}
total-adds-up = { $allowing ->
    [yes] Descontando los valores ya colocados, { $cells } deben sumar { $sum }.
   *[no] { $cells } deben sumar { $sum }.
}
total-equal = { $allowing ->
    [yes] Descontando los valores ya colocados, { $left } debe ser igual a { $right }.
   *[no] { $left } debe ser igual a { $right }.
}
total-more = { $allowing ->
    [yes] Descontando los valores ya colocados, { $left } debe valer { $difference } más que { $right }.
   *[no] { $left } debe valer { $difference } más que { $right }.
}
total-less = { $allowing ->
    [yes] Descontando los valores ya colocados, { $left } debe valer { $difference } menos que { $right }.
   *[no] { $left } debe valer { $difference } menos que { $right }.
}
