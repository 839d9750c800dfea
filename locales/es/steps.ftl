### What every step of the tutor shares, the names of houses, and why an entry is wrong.
### A $value is "7" or "Fox", and a $cell is "r4c6". $values and $cells are lists of one or more.

house-row = la fila { $row }
    .de = de la fila { $row }
house-column = la columna { $column }
    .de = de la columna { $column }
house-box = la caja { $number }
    .de = de la caja { $number }
house-group = el grupo extra { $number }
    .de = del grupo extra { $number }
house-position = la posición { $cell } de todos los universos
    .de = de la posición { $cell } de todos los universos
house-diagonal = la diagonal de { $first } a { $last }
    .de = de la diagonal de { $first } a { $last }
house-of-universe = { $house } de { $universe }
    .de = { FORM($house, "de") } de { $universe }
house-of-grid = { $house } de la cuadrícula { $number }
    .de = { FORM($house, "de") } de la cuadrícula { $number }

step-number = { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
    .alone = { $count ->
        [1] uno
       *[other] { step-number }
    }
step-look-at = Fíjate en { $place }.
step-so-remove = Así que elimina { $removals }.
step-so-place = Así que { $cell } tiene que ser { $value }.
step-clause-place = { $cell } tiene que ser { $value }
step-clause-remove = hay que eliminar { $removals }
step-payoff = Eso dejará un solo lugar para { $value } en { $house }.
step-values-from = { $values } de { $cells }
step-values-at = { $values } en { $cells }
step-so-all = Así que { $clauses }.
step-state-is = { COUNT($cells) ->
    [one] { $cells } es { $values }
   *[other] { $cells } son { $values }
}
step-state-is-not = { COUNT($cells) ->
    [one] { $cells } no es { $values }
   *[other] { $cells } no son { $values }
}
step-state-at-most = { COUNT($cells) ->
    [one] { $cells } es como máximo { $value }
   *[other] { $cells } son como máximo { $value }
}
step-state-at-least = { COUNT($cells) ->
    [one] { $cells } es como mínimo { $value }
   *[other] { $cells } son como mínimo { $value }
}
step-pencil-those = Anota lo que queda en esas casillas, o toca Aplicar.
step-pencil = Anota lo que queda en { $cells }, o toca Aplicar.
step-reveal-title = Revelación
step-reveal-look = Fíjate en el lugar marcado.
step-reveal = Aquí no hay ningún paso lo bastante corto para seguirlo. Esto se revela, no se deduce: { $fact }.
step-unknown-technique = «{ $id }» no es una técnica de sudoku: usa { $ids }.

why-title = Por qué está mal
why-overlooked = Ninguna cadena corta lleva de este error a una regla rota. La jugada pasó por alto el paso siguiente.
why-not-forced = Ninguna cadena corta lleva de este error a una regla rota, y aún no hay un paso que lo decida por sí solo. Ahora toca este paso.
why-house-has = Pero { $house } ya tiene { $value }, en { $cells }.
why-rival = Pero { $cell } también es { $value }, y según las reglas deben ser distintas.
why-kept-out = Pero las reglas no permiten { $value } en esa casilla.
why-suppose = Supón que { $cell } es { $value }.
why-so-not = Así que { $cell } no es { $value }.

universe-alpha = Alfa
universe-beta = Beta
universe-gamma = Gamma
universe-delta = Delta
universe-epsilon = Épsilon
universe-zeta = Zeta
universe-eta = Eta
universe-theta = Theta
universe-iota = Iota
cell-of-universe = { $universe } { $cell }
