### What every step of the tutor shares, the names of houses, and why an entry is wrong.

house-row = la ligne { $row }
    .de = de la ligne { $row }
house-column = la colonne { $column }
    .de = de la colonne { $column }
house-box = le bloc { $number }
    .de = du bloc { $number }
house-group = le groupe supplémentaire { $number }
    .de = du groupe supplémentaire { $number }
house-position = la position { $cell } de tous les univers
    .de = de la position { $cell } de tous les univers
house-diagonal = la diagonale de { $first } à { $last }
    .de = de la diagonale de { $first } à { $last }
house-of-universe = { $house } de l’univers { $universe }
    .de = { FORM($house, "de") } de l’univers { $universe }
house-of-grid = { $house } de la grille { $number }
    .de = { FORM($house, "de") } de la grille { $number }

step-number = { $count ->
        [0] zéro
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
    .figure = { $count }
step-look-at = Regardez { $place }.
step-so-remove = Retirez donc { $removals }.
step-so-place = Donc { $cell } contient forcément { $value }.
step-clause-place = { $cell } contient forcément { $value }
step-clause-remove = on retire { $removals }
step-payoff = Il ne restera qu’une place pour { $value } dans { $house }.
step-values-from = { $values } de { $cells }
step-values-at = { $values } en { $cells }
step-so-all = Donc { $clauses }.
step-state-is = { COUNT($cells) ->
    [one] { $cells } contient { $values }
   *[other] { $cells } contiennent { $values }
}
step-state-is-not = { COUNT($cells) ->
    [one] { $cells } ne contient pas { $values }
   *[other] { $cells } ne contiennent pas { $values }
}
step-state-at-most = { COUNT($cells) ->
    [one] { $cells } vaut au plus { $value }
   *[other] { $cells } valent au plus { $value }
}
step-state-at-least = { COUNT($cells) ->
    [one] { $cells } vaut au moins { $value }
   *[other] { $cells } valent au moins { $value }
}
step-pencil-those = Notez ce qui reste dans ces cases, ou touchez Appliquer.
step-pencil = Notez ce qui reste en { $cells }, ou touchez Appliquer.
step-reveal-title = Révélation
step-reveal-look = Regardez l’endroit marqué.
step-reveal = Ici, aucune étape n’est assez courte pour être suivie. Voici une révélation, pas une déduction : { $fact }.
step-unknown-technique = « { $id } » n’est pas une technique de sudoku : utilisez { $ids }.

why-title = Pourquoi c’est faux
why-overlooked = Aucune chaîne courte ne mène de cette erreur à une règle enfreinte. Ce coup négligeait l’étape que voici.
why-not-forced = Aucune chaîne courte ne mène de cette erreur à une règle enfreinte, et aucune étape ne tranche encore à elle seule. Voici l’étape suivante.
why-house-has = Mais { $house } a déjà { $value }, en { $cells }.
why-rival = Mais { $cell } contient aussi { $value }, et les règles veulent que ces deux cases diffèrent.
why-kept-out = Mais les règles excluent { $value } de cette case.
why-suppose = Supposons que { $cell } contienne { $value }.
why-so-not = Donc { $cell } ne contient pas { $value }.

universe-alpha = Alpha
    .de = d’Alpha
universe-beta = Bêta
    .de = de Bêta
universe-gamma = Gamma
    .de = de Gamma
universe-delta = Delta
    .de = de Delta
universe-epsilon = Epsilon
    .de = d’Epsilon
universe-zeta = Zêta
    .de = de Zêta
universe-eta = Êta
    .de = d’Êta
universe-theta = Thêta
    .de = de Thêta
universe-iota = Iota
    .de = d’Iota
cell-of-universe = { $cell } { FORM($universe, "de") }
