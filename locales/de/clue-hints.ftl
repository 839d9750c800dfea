### Hints that many clues share: conclusions, sums, cages and marks on edges. Also mistakes on a grid, and how to pencil.

idea-paired = { $first } mit { $second }
idea-only-value = Also bleibt nur { $choices }.
idea-only-combination = Zu den Kandidaten passt nur die Kombination { $choices }.
idea-combinations = Zu den Kandidaten passen die Kombinationen { $choices }.
idea-last-cell = Neben { $known } bleibt für das letzte Feld nur { $choices }.
idea-other-cells = Neben { $known } bleibt für die anderen { $count } Felder nur { $choices }.

idea-no-way = Mit { $lost } in { $cell } lässt sich { $name } aus den Kandidaten der anderen Felder nicht vervollständigen.

idea-last-place = Dort muss { $value } vorkommen, und das geht nur in { $cell }.
idea-state = { $cell } ist { $held }.
idea-at-least = mindestens { $value }
idea-at-most = höchstens { $value }
idea-more = { $more } weitere
    .dat = { $more } weiteren
idea-span = { $least } bis { $most }

idea-so-no-cell = Also kann { $values } in keinem Feld { FORM($noun, "gen") } stehen.
idea-so-every-cell = Also ist jedes Feld { FORM($noun, "gen") } { $held }.
idea-so = Also gilt: { CAPITAL($claims) }.
idea-so-struck = Also fallen die durchgestrichenen Kandidaten weg.
idea-marked-cells = die markierten Felder
    .dat = den markierten Feldern
idea-claim-must-be = { $count ->
    [one] { $names } muss { $value } sein
   *[other] { $names } müssen { $value } sein
}
idea-claim-is = { $count ->
    [one] { $names } ist { $values }
   *[other] { $names } können nur { $values } sein
}
idea-claim-are = { $names } sind { $values }, in irgendeiner Reihenfolge
idea-claim-is-not = { $count ->
    [one] { $names } kann nicht { $values } sein
   *[other] { $names } können nicht { $values } sein
}
idea-claim-at-least = { $count ->
    [one] { $names } ist mindestens { $value }
   *[other] { $names } sind mindestens { $value }
}
idea-claim-at-most = { $count ->
    [one] { $names } ist höchstens { $value }
   *[other] { $names } sind höchstens { $value }
}

sum-whole = Die { $count } Felder { FORM($noun, "gen") } müssen { $total } ergeben.
sum-cells = { CAPITAL($names) } müssen { $total } ergeben.
sum-one-cell = { $names } muss allein { $total } ergeben.
sum-rest-one = Ziehe { $known } von { $total } ab: Für { $names } bleibt der Rest { $rest }.
sum-rest = Ziehe { $known } von { $total } ab: Für die anderen { $count } Felder bleibt der Rest { $rest }.
sum-ways = Das geht nur mit { $ways }.
sum-ways-left = Bei ihren Kandidaten geht das nur mit { $ways }.
sum-other-leaves = { $cell } ist { $held }, also bleibt für { $name } höchstens { $room }.
sum-other-needs = { $cell } ist { $held }, also muss { $name } mindestens { $room } beitragen.
sum-each-least = { $name } sind jeweils mindestens { $made }, also bleibt für das andere Feld höchstens { $room }.
sum-each-most = { $name } sind jeweils höchstens { $made }, also trägt das andere Feld mindestens { $room } bei.
sum-without-least = Ohne { $name } ergibt der Rest mindestens { $written }, also bleibt höchstens { $room }.
sum-without-most = Ohne { $name } ergibt der Rest höchstens { $written }, und das ist um { $room } zu wenig.
sum-without-any-least = Lässt du eines von { FORM($name, "dat") } weg, ergibt der Rest mindestens { $written }, also bleibt höchstens { $room }.
sum-without-any-most = Lässt du eines von { FORM($name, "dat") } weg, ergibt der Rest höchstens { $written }, und das ist um { $room } zu wenig.
sum-partner-repeats = Zu { $tried } in { $name } gehört { $needs } in { $rest }. Das wäre doppelt oder ist dort kein Kandidat.
sum-partner-missing = Zu { $tried } in { $name } gehört { $needs } in { $rest }, doch das ist dort kein Kandidat.
sum-remainder = Mit { $tried } in { $name } ergeben die Kandidaten in { FORM($rest, "dat") } nie den Rest von { $needs }.

sum-equal-known = Diese Summe ist { $total }, das folgt aus { FORM($cells, "dat") }.
sum-equal-totals = Bei den übrigen Kandidaten kann diese Summe nur { $totals } sein.
sum-equal-remainder = Mit { $lost } in { $name } führen die Kandidaten in { FORM($rest, "dat") } zu keiner solchen Summe.
sum-equal-most = { CAPITAL($names) } ergeben höchstens { $written }.
sum-equal-least = { CAPITAL($names) } ergeben mindestens { $written }.

idea-the-clue = der Hinweis
    .acc = den Hinweis
    .dat = dem Hinweis
    .gen = des Hinweises
idea-the-line = die Linie
    .dat = der Linie
    .gen = der Linie
idea-the-diagonal = die Diagonale
    .dat = der Diagonale
    .gen = der Diagonale
idea-the-cage = der Käfig
    .acc = den Käfig
    .dat = dem Käfig
    .gen = des Käfigs
idea-the-marked-lines = die markierten Linien
    .dat = den markierten Linien
    .gen = der markierten Linien
idea-name-ending = { $name } mit Ende in { $cell }
    .acc = { FORM($name, "acc") } mit Ende in { $cell }
    .dat = { FORM($name, "dat") } mit Ende in { $cell }

sign-extremes = Nichts ist kleiner als { $lowest }, und nichts ist größer als { $highest }.
sign-so-extremes = Also steht { $lowest } nie auf der größeren Seite eines Zeichens und { $highest } nie auf der kleineren.
mark-pairs = Das geht nur mit { $pairs }.
sign-greater = { $cell } ist { $held }, und laut Zeichen ist { $target } größer.
sign-smaller = { $cell } ist { $held }, und laut Zeichen ist { $target } kleiner.
mark-partner-missing = Zu { $lost } in { $target } gehört { $needs } in { $source }, doch das ist dort kein Kandidat.
mark-whichever = { $cell } ist { $held }. In jedem Fall wäre { $barred } derselbe Wert oder gegen diese Regel.
mark-cells-around = die Felder um { $source }
    .dat = den Feldern um { $source }

bossdoku-grey-name = das graue Feld { $cell }
    .dat = dem grauen Feld { $cell }
bossdoku-plain-name = das normale Feld { $cell }
    .dat = dem normalen Feld { $cell }
bossdoku-grey = { CAPITAL($clue) } ist die Summe seiner Differenzen zu { FORM($around, "dat") }. Mit { $lost } in { $cell } schaffen die Kandidaten der anderen Felder das nicht.
bossdoku-plain = Mit { $lost } in { $cell } wäre { $clue } die Summe seiner Differenzen zu { FORM($around, "dat") }. Das darf nur ein graues Feld sein.

pandigital-difference = Für { FORM($name, "acc") } gilt: Die Zahl ab { $first } minus die ab { $second } ergibt die ab { $third }.
pandigital-sum = Für { FORM($name, "acc") } gilt: Die Zahl ab { $first } plus die ab { $second } ergibt die ab { $third }.
pandigital-no-way = Mit { $lost } in { $cell } geht die Rechnung mit den anderen Ziffern nicht auf.

magic-total = { $semi ->
    [yes] { CAPITAL($clue) } enthält jeden Wert, also ergibt jede Zeile und Spalte { $total }.
   *[no] { CAPITAL($clue) } enthält jeden Wert, also ergibt jede Zeile, Spalte und Diagonale { $total }.
}
magic-no-way = { $semi ->
    [yes] { CAPITAL($clue) } hat in jeder Zeile und Spalte dieselbe Summe, nämlich { $sums }. Mit { $lost } in { $cell } könnte eine Reihe nicht zu den anderen passen.
   *[no] { CAPITAL($clue) } hat in jeder Zeile, Spalte und Diagonale dieselbe Summe, nämlich { $sums }. Mit { $lost } in { $cell } könnte eine Reihe nicht zu den anderen passen.
}
magic-centre = Die vier Reihen durch die Mitte ergeben { $four }: das ganze Quadrat, also { $square }, und noch dreimal die Mitte.

cage-must-repeat = { CAPITAL($cage) } muss einen Wert wiederholen.
cage-never-repeats = { CAPITAL($cage) } darf keinen Wert wiederholen.
cage-one-cell = { CAPITAL($cage) } ist ein einzelnes Feld mit dem Wert { $value }.
cage-adds = { $repeats ->
    [must] { CAPITAL($cage) } muss die Summe { $total } haben und einen Wert wiederholen.
    [never] { CAPITAL($cage) } muss die Summe { $total } haben, ohne einen Wert zu wiederholen.
    [may] { CAPITAL($cage) } muss die Summe { $total } haben und darf Werte nur wiederholen, wo die anderen Regeln es erlauben.
   *[unsaid] { CAPITAL($cage) } muss die Summe { $total } haben.
}
cage-multiplies = { $repeats ->
    [must] { CAPITAL($cage) } muss das Produkt { $product } haben und einen Wert wiederholen.
    [never] { CAPITAL($cage) } muss das Produkt { $product } haben, ohne einen Wert zu wiederholen.
    [may] { CAPITAL($cage) } muss das Produkt { $product } haben und darf Werte nur wiederholen, wo die anderen Regeln es erlauben.
   *[unsaid] { CAPITAL($cage) } muss das Produkt { $product } haben.
}
cage-subtracts = { $repeats ->
    [must] { CAPITAL($cage) } braucht zwei Werte mit der Differenz { $difference } und muss einen Wert wiederholen.
   *[unsaid] { CAPITAL($cage) } braucht zwei Werte mit der Differenz { $difference }.
}
cage-divides = { $repeats ->
    [must] { CAPITAL($cage) } braucht einen Wert, der das { $quotient }-Fache des anderen ist, und muss einen Wert wiederholen.
   *[unsaid] { CAPITAL($cage) } braucht einen Wert, der das { $quotient }-Fache des anderen ist.
}
cage-in-ratio = { $repeats ->
    [must] { CAPITAL($cage) } braucht zwei Werte im Verhältnis { $first }:{ $second } und muss einen Wert wiederholen.
   *[unsaid] { CAPITAL($cage) } braucht zwei Werte im Verhältnis { $first }:{ $second }.
}
cage-factors = { CAPITAL($clue) } hat das Produkt { $product }, also ist jeder Wert darin ein Teiler davon.
cage-no-partner = { $cell } ist { $held }, und nichts davon passt zu { $lost } in { $name }.
cage-no-way = Mit { $lost } in { $name } schaffen die Kandidaten der anderen Felder das nicht.
cage-name = der { $layer ->
        [t] Zwillingskäfig
        [s] geteilte Käfig
       *[k] Käfig
    } bei { $cell }
    .acc = den { $layer ->
        [t] Zwillingskäfig
        [s] geteilten Käfig
       *[k] Käfig
    } bei { $cell }
    .dat = dem { $layer ->
        [t] Zwillingskäfig
        [s] geteilten Käfig
       *[k] Käfig
    } bei { $cell }
cage-name-labelled = der { $layer ->
        [t] Zwillingskäfig
        [s] geteilte Käfig
       *[k] Käfig
    } „{ $label }“ bei { $cell }
    .acc = den { $layer ->
        [t] Zwillingskäfig
        [s] geteilten Käfig
       *[k] Käfig
    } „{ $label }“ bei { $cell }
    .dat = dem { $layer ->
        [t] Zwillingskäfig
        [s] geteilten Käfig
       *[k] Käfig
    } „{ $label }“ bei { $cell }

grid-revealed = { $cell } ist { $value }
grid-struck = { $count ->
    [1] In { $cell } wurde der richtige Kandidat gestrichen.
   *[other] In { $count } Feldern wurde der richtige Kandidat gestrichen.
}
grid-wrong = { $count ->
    [1] In { $cell } steht ein falscher Wert.
   *[other] In { $count } Feldern stehen falsche Werte.
}
grid-doubtful-marks = { $count ->
    [1] Den Mittelnotizen in { $cell } fehlt der Wert, der dorthin gehört.
   *[other] Den Mittelnotizen in { $count } Feldern fehlt der Wert, der dorthin gehört.
}

pencil-step-nothing = { CAPITAL($house) } schließt nichts weiter aus.
pencil-step-rules-out = { CAPITAL($house) } schließt { $values } aus.
pencil-step-look = Was könnte in { $name } stehen? Geh Zeile, Spalte und Block nacheinander durch.
pencil-step-leaves = Übrig: { $values }. Notiere das in { $name }.
pencil-step-title = Notizen
