### The tutor's techniques that work with any clue of a variant: required values, clashes, cases, colouring, leftovers and combined sums.

required-holds = { CAPITAL($clue) } muss { $values } enthalten.
required-every-way = Bei den übrigen Kandidaten geht { $clue } nur mit { $values } auf.
required-places = { COUNT($values) ->
    [one] Dort passt { $values } nur in { $cells }.
   *[other] Diese Werte passen dort nur in { $cells }.
}
required-so = Ein Feld, das sie alle sieht, kann also nicht { $values } sein.

emptying-needs = { CAPITAL($clue) } braucht { $value } in { FORM($places, "dat") }.
emptying-needs-left = Bei den übrigen Kandidaten braucht { $clue } den Wert { $value } in { FORM($places, "dat") }.
emptying-so = Ein Feld, das { $cells } sieht, kann also nicht { $value } sein.
emptying-must-differ = Mit { $value } in { FORM($places, "dat") } ginge { $clue } nicht auf, denn Felder darin, die einander sehen, müssen sich unterscheiden.
emptying-takes = Mit { $value } in { FORM($places, "dat") } fiele { $value } in { FORM($cells, "dat") } weg, und { $clue } ginge nicht mehr auf.

clashing-cell = { $cell } muss { $values } sein. Das schränkt { FORM($clue, "acc") } ein.
clashing-house = { CAPITAL($house) } braucht { $value } in { FORM($cells, "dat") }. Das schränkt { FORM($clue, "acc") } ein.
clashing-clue = Auch { $other } muss aufgehen. Das schränkt { FORM($clue, "acc") } ein.
clashing-narrows = Mit { $value } in { $cell } gilt: { CAPITAL($states) }.
clashing-narrows-and-holds = Mit { $value } in { $cell } gilt: { CAPITAL($states) }, und der Hinweis muss { $values } enthalten.
clashing-holds = Mit { $value } in { $cell } muss der Hinweis { $values } enthalten.
clashing-sees = Steht { $value } in { $cell }, verlieren alle Felder, die es sieht, diesen Wert.
clashing-cell-left = Dann hätte { $cell } keinen Kandidaten mehr.
clashing-house-left = Dann hätte { $house } keinen Platz mehr für { $value }.
clashing-clue-left = Dann ginge { $other } nicht mehr auf.

wherever-claim = Wo { $value } in { FORM($house, "dat") } auch steht, es schließt { $lost } in { $cell } aus. Infrage kommt { $places }.
wherever-itself = In { $cell } belegt { $value } dieses Feld selbst.
wherever-sees = Von { FORM($places, "dat") } aus sieht { $value } das Feld { $cell }.
wherever-house = Mit { $value } in { FORM($places, "dat") } braucht { $house } das Feld { $cell } für einen anderen Wert.
wherever-forbids = Mit { $value } in { FORM($places, "dat") } verbietet { $clue } den Wert { $lost } in { $cell }.
wherever-needs = Mit { $value } in { FORM($places, "dat") } braucht { $clue } den Wert { $lost } dort, wo { $cell } ihn sieht.
wherever-so = Also kann { $cell } nicht { $lost } sein.

cases-places = In { FORM($house, "dat") } muss { $value } in { FORM($cells, "dat") } stehen.
cases-either = { $cell } ist entweder { $values } oder nicht.
cases-candidates = { $cell } muss { $values } sein.
cases-is-in = { $value } steht in { FORM($cells, "dat") }
cases-say = Angenommen, { $case }.
cases-link-sight = Dann gilt: { CAPITAL($state) }.
cases-link-house = In { FORM($house, "dat") } muss { $value } dann in { $cell } stehen.
cases-link-clue = Aus { FORM($clue, "dat") } folgt: { CAPITAL($state) }.
cases-link-held = Dann muss { $clue } auch { $values } enthalten, also gilt: { CAPITAL($state) }.
cases-or-else = Oder aber { $case }.
cases-result = { $count ->
    [2] So oder so ist { $cell } nicht { $values }.
   *[other] In jedem Fall ist { $cell } nicht { $values }.
}

shading-low-and-high = Nenne { $low } niedrig und { $high } hoch.
shading-last-two = die letzten zwei offenen Felder in { FORM($house, "dat") }
    .dat = den letzten zwei offenen Feldern in { FORM($house, "dat") }
shading-clues = die Hinweise von Feld zu Feld
    .dat = den Hinweisen von Feld zu Feld
shading-clues-and-houses = die Hinweise und die Einheiten mit zwei offenen Feldern
    .dat = den Hinweisen und den Einheiten mit zwei offenen Feldern
shading-cells-like = die { $count } Felder in der Farbe von { $cell }
    .dat = den { $count } Feldern in der Farbe von { $cell }
shading-alike = Aus { FORM($ties, "dat") } folgt: In { FORM($first, "dat") } stehen { $kind ->
        [odd] nur ungerade oder nur gerade
       *[low] nur niedrige oder nur hohe
    } Werte.
shading-opposite = { $kind ->
    [odd] Aus { FORM($ties, "dat") } folgt: Steht Ungerades in { FORM($first, "dat") }, dann Gerades in { FORM($second, "dat") }, und umgekehrt.
   *[low] Aus { FORM($ties, "dat") } folgt: Steht Niedriges in { FORM($first, "dat") }, dann Hohes in { FORM($second, "dat") }, und umgekehrt.
}
shading-room = { CAPITAL($house) } hat Platz für { $room } { $kind ->
        [odd] ungerade
        [even] gerade
        [low] niedrige
       *[high] hohe
    } Werte.
shading-taken = Die ungefärbten Felder, die { $kind ->
        [odd] ungerade
        [even] gerade
        [low] niedrig
       *[high] hoch
    } sein müssen, verbrauchen { FORM($known, "acc") } davon, die gefärbten so oder so mindestens { FORM($least, "acc") }.
shading-taken-none = Kein ungefärbtes Feld muss { $kind ->
        [odd] ungerade
        [even] gerade
        [low] niedrig
       *[high] hoch
    } sein, und die gefärbten verbrauchen so oder so mindestens { FORM($least, "acc") } davon.
shading-used-up = Das sind schon alle, also kann dort kein anderes Feld { $kind ->
        [odd] ungerade
        [even] gerade
        [low] niedrig
       *[high] hoch
    } sein.
shading-too-many = Stünde { $kind ->
        [odd] Ungerades
        [even] Gerades
        [low] Niedriges
       *[high] Hohes
    } in { FORM($first, "dat") }, wären es dort zu viele.
shading-too-few = Stünde { $kind ->
        [odd] Ungerades
        [even] Gerades
        [low] Niedriges
       *[high] Hohes
    } in { FORM($first, "dat") }, hätte { $house } zu wenige Werte für alle Felder.
shading-breaks = Stünde { $kind ->
        [odd] Ungerades
        [even] Gerades
        [low] Niedriges
       *[high] Hohes
    } in { FORM($first, "dat") }, ginge { $clue } nicht auf.

leftovers-same = { COUNT($lines) ->
    [one] In { FORM($lines, "dat") } stehen dieselben Werte wie in { FORM($houses, "dat") }: { FORM($sets, "neut") } voller Satz.
   *[other] In { FORM($lines, "dat") } stehen dieselben Werte wie in { FORM($houses, "dat") }: { $sets } volle Sätze.
}
leftovers-match = Ohne die gemeinsamen Felder muss in { FORM($first, "dat") } dasselbe stehen wie in { FORM($second, "dat") }, in irgendeiner Reihenfolge.
leftovers-spent = Die erste Gruppe hat für { $values } kein Gegenstück mehr.
leftovers-held = Die erste Gruppe enthält { $value }, und das passt in der zweiten nur in { $cells }.

combined-house = { CAPITAL($house) } enthält jeden Wert, hat also die Summe { $total }.
combined-houses = { CAPITAL($houses) } haben je die Summe { $each }, zusammen also { $total }.
combined-take-away = Ziehe { $total } für { $houses } ab.
combined-by-clue = Aus { FORM($clue, "dat") } folgt: { $equation }.
combined-more = Weitere Summen folgen aus { FORM($clues, "dat") }.
combined-more-marked = Weitere Summen folgen aus den { $count } markierten Hinweisen.
combined-sum = Es muss gelten: { $equation }.
combined-sum-known = Mit den bekannten Werten bleibt { $equation }.
combined-cancel = Verrechne diese Summen miteinander. Was sich nicht aufhebt, ist { $equation }.
combined-cancel-known = Verrechne diese Summen miteinander und mit den bekannten Werten. Es bleibt { $equation }.
combined-misfits = Mit manchen Kandidaten dieser Felder geht das nie auf.
combined-limit-cell = { $least ->
    [yes] { $cell } ist mindestens { $value }.
   *[no] { $cell } ist höchstens { $value }.
}
combined-limit-cells = { $least ->
    [yes] { $cells } sind verschieden, ergeben also mindestens { $sum } = { $total }.
   *[no] { $cells } sind verschieden, ergeben also höchstens { $sum } = { $total }.
}
combined-tight = Damit geht die Summe gerade noch auf, also wird jede dieser Grenzen erreicht.
combined-tight-needed = Damit geht die Summe gerade noch auf, also werden diese Werte dort gebraucht.
combined-spare = Der Spielraum ist { $spare }, und die durchgestrichenen Kandidaten bräuchten mehr.
combined-spare-needed = Der Spielraum ist { $spare }, zu wenig, um ohne die durchgestrichenen Werte auszukommen.
combined-claim = aus den Summen in { FORM($sources, "dat") } folgt { $equation }
combined-clues-there = die Hinweise dort
    .dat = den Hinweisen dort
