### What every step of the tutor shares, the names of houses, and why an entry is wrong.

house-row = Zeile { $row }
house-column = Spalte { $column }
house-box = Block { $number }
house-group = Extragruppe { $number }
house-position = Position { $cell } aller Universen
house-diagonal = die Diagonale von { $first } bis { $last }
    .dat = der Diagonale von { $first } bis { $last }
house-of-universe = { $house } von { $universe }
    .dat = { FORM($house, "dat") } von { $universe }
house-of-grid = { $house } von Gitter { $number }
    .dat = { FORM($house, "dat") } von Gitter { $number }

step-number = { $count ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
    .neut = { $count ->
        [1] ein
       *[other] { step-number }
    }
    .acc = { $count ->
        [1] einen
       *[other] { step-number }
    }
step-look-at = Sieh dir { FORM($place, "acc") } an.
step-so-remove = Streiche also { $removals }.
step-so-place = Also gehört { $value } in { $cell }.
step-clause-place = { $cell } muss { $value } sein
step-clause-remove = du kannst { $removals } streichen
step-payoff = Danach bleibt für { $value } in { FORM($house, "dat") } nur ein Platz.
step-values-from = { $values } aus { FORM($cells, "dat") }
step-values-at = { $values } in { FORM($cells, "dat") }
step-so-all = Also gilt: { CAPITAL($clauses) }.
step-state-is = { COUNT($cells) ->
    [one] { $cells } ist { $values }
   *[other] { $cells } sind { $values }
}
step-state-is-not = { COUNT($cells) ->
    [one] { $cells } ist nicht { $values }
   *[other] { $cells } sind nicht { $values }
}
step-state-at-most = { COUNT($cells) ->
    [one] { $cells } ist höchstens { $value }
   *[other] { $cells } sind höchstens { $value }
}
step-state-at-least = { COUNT($cells) ->
    [one] { $cells } ist mindestens { $value }
   *[other] { $cells } sind mindestens { $value }
}
step-pencil-those = Notiere, was in diesen Feldern übrig ist, oder tippe auf „Anwenden“.
step-pencil = Notiere, was in { FORM($cells, "dat") } übrig ist, oder tippe auf „Anwenden“.
step-reveal-title = Aufgedeckt
step-reveal-look = Sieh dir die markierte Stelle an.
step-reveal = Kein Schritt ist hier kurz genug, um ihm zu folgen. Dies ist verraten, nicht hergeleitet: { $fact }.
step-unknown-technique = „{ $id }“ ist keine Sudoku-Technik: Nimm { $ids }.

why-title = Warum das falsch ist
why-overlooked = Keine kurze Kette führt von diesem Fehler zu einer verletzten Regel. Übersehen wurde der folgende Schritt.
why-not-forced = Keine kurze Kette führt von diesem Fehler zu einer verletzten Regel, und noch klärt ihn kein einzelner Schritt. Als Nächstes kommt dieser.
why-house-has = Aber in { FORM($house, "dat") } steht { $value } schon, und zwar in { $cells }.
why-rival = Aber auch { $cell } ist { $value }, und laut den Regeln müssen sich die beiden unterscheiden.
why-kept-out = Aber die Regeln verbieten { $value } in diesem Feld.
why-suppose = Angenommen, { $cell } ist { $value }.
why-so-not = Also ist { $cell } nicht { $value }.

universe-alpha = Alpha
universe-beta = Beta
universe-gamma = Gamma
universe-delta = Delta
universe-epsilon = Epsilon
universe-zeta = Zeta
universe-eta = Eta
universe-theta = Theta
universe-iota = Iota
cell-of-universe = { $universe } { $cell }
