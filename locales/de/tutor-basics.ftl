### The tutor explains singles, subsets, locked candidates and sums of houses.

single-last-cell = In { FORM($house, "dat") } ist nur noch ein Feld leer: { $cell }.
single-last-value = Jeder Wert muss dort vorkommen, und es fehlt nur { $value }.
single-one-short = Der Wert { $value } gehört { $count }mal dorthin, und einmal fehlt er noch.
single-somewhere = Irgendwo in { FORM($house, "dat") } muss { $value } stehen. Welches leere Feld kommt infrage?
single-needs-more = { $value } gehört { $count }mal in { $house } und fehlt dort noch { FORM($more, "neut") }mal.
single-sees = Es sieht { $entries }.
single-also-sees = Es sieht auch { $entries }.
single-far-holds = Dieselbe Position in einem anderen Universum enthält { $entries }.
single-far-also-holds = Sie enthält auch { $entries }.
single-only-left = Nur { $value } bleibt übrig.
single-rules-out = { $far ->
    [yes] Schau in ein anderes Universum: { $value } steht schon in { $by }. Das schließt { $cells } aus.
   *[no] { $value } steht schon in { $by }. Das schließt { $cells } aus.
}
single-rules-out-many = { $far ->
    [yes] Schau in ein anderes Universum: { $value } steht schon in { $by }. Das schließt { $number } Felder aus.
   *[no] { $value } steht schon in { $by }. Das schließt { $number } Felder aus.
}
single-kept-out-of = { $by_rules ->
    [yes] Die Regeln verbieten { $value } in { FORM($cells, "dat") }.
   *[no] Frühere Schritte haben { $value } in { FORM($cells, "dat") } ausgeschlossen.
}
single-kept-out = { $by_rules ->
    [yes] Die Regeln verbieten { $values }.
   *[no] Frühere Schritte haben { $values } ausgeschlossen.
}
single-places-left = { $needed ->
    [one] So bleibt für { $value } in { FORM($house, "dat") } nur ein Platz.
   *[other] So bleiben für { $value } in { FORM($house, "dat") } nur { $count } Plätze.
}
single-what-could-go = { $repeats ->
    [yes] Was könnte in { $cell } stehen? Kein Wert, den das Feld schon so oft sieht, wie die Regeln erlauben.
   *[no] Was könnte in { $cell } stehen? Kein Wert, den das Feld schon sieht.
}

subset-naked = In { FORM($house, "dat") } können die Felder { $cells } nur { $values } enthalten.
subset-naked-uses-up = In diesen { $count } Feldern darf sich kein Wert wiederholen, also verbrauchen sie zusammen diese { $count } Werte.
subset-naked-short = Bekäme ein Feld, das sie alle sieht, einen dieser Werte, hätten sie einen zu wenig.
subset-hidden = In { FORM($house, "dat") } passen die Werte { $values } nur in { $cells }.
subset-hidden-fills = Jeder muss dort vorkommen, also belegen diese { $count } Werte diese { $count } Felder, in irgendeiner Reihenfolge.
subset-hidden-no-room = Für anderes bleibt darin kein Platz.

locked-places = In { FORM($house, "dat") } passt { $value } nur in { $cells }.
locked-sees-all = Eines davon muss { $value } sein. Stünde der Wert in einem Feld, das sie alle sieht, hätte { $house } keinen Platz mehr dafür.
locked-also-in = Diese Felder liegen auch in { FORM($other, "dat") }. Egal, in welchem { $value } steht: Damit hat auch { $other } den Wert.
locked-elsewhere = Stünde { $value } woanders in { FORM($other, "dat") }, hätte { $house } keinen Platz mehr dafür.

cage-locked-places = Jede mögliche Füllung enthält { $value }, und das passt nur in { $cells }.
cage-locked-sees-all = Stünde { $value } in einem Feld, das sie alle sieht, hätte der Käfig keinen Platz mehr dafür.

total-house = { CAPITAL($houses) } enthält jeden Wert, hat also die Summe { $each }.
total-houses = { CAPITAL($houses) } haben je die Summe { $each }, zusammen also { $whole }.
total-supply-rest = Jedes Feld muss es den anderen ermöglichen, den Rest zu liefern.
total-make-rest = Jedes Feld muss es den anderen ermöglichen, den Rest zu bilden.
total-match = Jeder Kandidat braucht ein Gegenstück auf der anderen Seite.
total-innies = { $cages ->
        [one] Der markierte Käfig ergibt { $sum } und liegt
       *[other] Die { $count } markierten Käfige ergeben { $sum } und liegen
    } ganz in { COUNT($houses) ->
        [one] { FORM($houses, "dat") }
       *[other] diesen Einheiten
    }. Für { $innies } bleibt { $whole } − { $sum } = { $rest }.
total-outies = { $cages ->
    [one] { COUNT($houses) ->
        [one] Der markierte Käfig ergibt { $sum }, bedeckt { $houses } und ragt mit { FORM($outies, "dat") } heraus. Was herausragt, ergibt { $sum } − { $whole } = { $rest }.
       *[other] Der markierte Käfig ergibt { $sum }, bedeckt diese Einheiten und ragt mit { FORM($outies, "dat") } heraus. Was herausragt, ergibt { $sum } − { $whole } = { $rest }.
    }
   *[other] { COUNT($houses) ->
        [one] Die { $count } markierten Käfige ergeben { $sum }, bedecken { $houses } und ragen mit { FORM($outies, "dat") } heraus. Was herausragt, ergibt { $sum } − { $whole } = { $rest }.
       *[other] Die { $count } markierten Käfige ergeben { $sum }, bedecken diese Einheiten und ragen mit { FORM($outies, "dat") } heraus. Was herausragt, ergibt { $sum } − { $whole } = { $rest }.
    }
}
total-both = { $cages ->
    [one] Der markierte Käfig ergibt { $sum }, lässt { $innies } frei und ragt mit { FORM($outies, "dat") } heraus. Das Freie minus das Herausragende ist { $whole } − { $sum } = { $rest }.
   *[other] Die { $count } markierten Käfige ergeben { $sum }, lassen { $innies } frei und ragen mit { FORM($outies, "dat") } heraus. Das Freie minus das Herausragende ist { $whole } − { $sum } = { $rest }.
}
total-worth = { $allowing ->
    [yes] Mit den gesetzten Werten verrechnet muss { $cell } den Wert { $sum } haben.
   *[no] { $cell } muss den Wert { $sum } haben.
}
total-adds-up = { $allowing ->
    [yes] Mit den gesetzten Werten verrechnet müssen { $cells } zusammen { $sum } ergeben.
   *[no] { $cells } müssen zusammen { $sum } ergeben.
}
total-equal = { $allowing ->
    [yes] Mit den gesetzten Werten verrechnet muss { $left } gleich { $right } sein.
   *[no] { $left } muss gleich { $right } sein.
}
total-more = { $allowing ->
    [yes] Mit den gesetzten Werten verrechnet muss { $left } um { $difference } größer sein als { $right }.
   *[no] { $left } muss um { $difference } größer sein als { $right }.
}
total-less = { $allowing ->
    [yes] Mit den gesetzten Werten verrechnet muss { $left } um { $difference } kleiner sein als { $right }.
   *[no] { $left } muss um { $difference } kleiner sein als { $right }.
}
