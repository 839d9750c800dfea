### Queens: its hints, its errors and its screen. $cell is a cell, such as r4c6. An X is the mark for "no queen here".

queens-regions = { $count ->
        [one] die hervorgehobene Region
       *[other] die { $count } hervorgehobenen Regionen
    }
    .dat = { $count ->
        [one] der hervorgehobenen Region
       *[other] den { $count } hervorgehobenen Regionen
    }
queens-rows = { COUNT($numbers) ->
        [one] Zeile { $numbers }
       *[other] die Zeilen { $numbers }
    }
    .dat = { COUNT($numbers) ->
        [one] Zeile { $numbers }
       *[other] den Zeilen { $numbers }
    }
queens-columns = { COUNT($numbers) ->
        [one] Spalte { $numbers }
       *[other] die Spalten { $numbers }
    }
    .dat = { COUNT($numbers) ->
        [one] Spalte { $numbers }
       *[other] den Spalten { $numbers }
    }
queens-struck-cells = die { $count } rot markierten Felder
    .dat = den { $count } rot markierten Feldern
queens-last-of-region = { $cell } (letztes Feld seiner Region)
queens-last-of-line = { $cell } (letztes Feld in { FORM($unit, "dat") })

queens-title-trial = Was wäre, wenn
queens-title-last-cell = Letztes Feld
queens-title-confinement = Eingrenzung
queens-title-blocking = Blockade
queens-title-locked-pair = Gebundenes Paar
queens-title-locked-set = Gebundene Gruppe
queens-look = Sieh dir { $place } an.
queens-last-cell = { CAPITAL($unit) } braucht eine Dame, und alle anderen Felder dort sind ausgeschlossen. Sie gehört in { $cell }.
queens-must-go = Die Dame in { FORM($unit, "dat") } muss in einem der umrandeten Felder stehen.
queens-blocks = { $count ->
    [one] Wo sie auch steht, sie berührt { $out } oder teilt Zeile, Spalte oder Region damit. Streiche dieses Feld.
   *[other] Wo sie auch steht, sie berührt { $out } oder teilt Zeile, Spalte oder Region damit. Streiche diese Felder.
}
queens-confined = Alle freien Felder für die Dame in { FORM($inner, "dat") } liegen in { FORM($outer, "dat") }.
queens-confined-so = Mehr als diese Dame passt nicht in { $outer }. Streiche also { $out }.
queens-locked = { CAPITAL($inner) } brauchen { $count } Damen, und alle freien Felder dafür liegen in { FORM($outer, "dat") }.
queens-locked-so = Mehr als diese { $count } Damen passen nicht in { $outer }. Streiche also { $out }.
queens-what-if = Angenommen, in { $cell } stünde eine Dame. Sie schlösse die anderen markierten Felder aus.
queens-forces = { COUNT($earlier) ->
    [0] Das erzwänge eine Dame in { $last }.
   *[other] Das erzwänge je eine Dame in { $earlier } und dann in { $last }.
}
queens-still-supposing = Weiter mit der Annahme: { $sentences }
queens-what-if-so = Dann hätte { $unit } keinen Platz für ihre Dame. Streiche also { $cell }.

queens-but-touches = Aber sie würde die Dame in { $cell } berühren.
queens-but-taken = Aber { $unit } hat schon eine Dame, in { $cell }.
queens-suppose = Angenommen, in { $cell } steht eine Dame.
queens-suppose-ruling = Angenommen, in { $cell } steht eine Dame. Sie schließt die Felder mit gestricheltem Ring aus.
queens-suppose-none = Angenommen, in { $cell } steht keine Dame.
queens-then-last = Dann ist { $cell } das letzte Feld für die Dame in { FORM($unit, "dat") }.
queens-then-blocks = Dann schließt jedes freie Feld für die Dame in { FORM($inner, "dat") } auch { $out } aus.
queens-then-confined = Dann liegen alle freien Felder aus { FORM($inner, "dat") } in { FORM($outer, "dat") }. Das schließt { $out } aus.
queens-but-no-room = Aber dann hat { $unit } keinen Platz für ihre Dame.
queens-so-none = Also gehört in { $cell } keine Dame.
queens-so-queen = Also gehört in { $cell } eine Dame.

queens-misplaced = { $count ->
    [1] In { $cell } gehört keine Dame.
   *[other] In { $count } Feldern steht eine Dame falsch.
}
queens-crossed = { $count ->
    [1] In { $cell } schließt ein X eine nötige Dame aus.
   *[other] In { $count } Feldern schließt ein X eine nötige Dame aus.
}
queens-revealed = In { $cell } gehört eine Dame
queens-none-found = Bis zum Suchlimit fand sich kein Queens-Rätsel.
queens-bad-move = „{ $text }“ ist kein Zug in Queens.
queens-no-cell = Feld { $number } liegt nicht auf dem Brett.
queens-bad-region = „{ $stray }“ ist keine Region: Ein Queens-Brett besteht aus Buchstabenzeilen, getrennt durch „/“.
queens-bad-size = Ein Queens-Brett hat { $least } bis { $most } Zeilen, getrennt durch „/“, nicht { $size }.
queens-uneven-row = Ein Queens-Brett mit { $size } Zeilen braucht in jeder { $size } Felder, aber Zeile { $row } hat { $count }.
queens-region-count = Ein Queens-Brett mit { $size }x{ $size } Feldern braucht { $size } Regionen, nicht { $count }.

queens-tagline = Eine Krone pro Zeile, Spalte und Region
queens-tip = Eine Dame pro Zeile, Spalte und Region, ohne Berührung. Tippe: erst X, dann Dame.
queens-progress = { $conflicts ->
    [0] { $count } von { $size } Damen gesetzt
   *[other] { $count } von { $size } Damen gesetzt, { $conflicts } im Konflikt
}
queens-cell-region = Region { $number }
queens-cell-cross = X
queens-cell-queen = Dame
queens-cell-ruled-out = ausgeschlossen
queens-report = { $place }, { $holds }. { $progress }
queens-auto-tool = Auto-X
queens-patterns-tool = Muster
queens-auto = Automatische X
queens-auto-help = Ein blasses X, wo eine Dame ein Feld ausschließt
queens-patterns = Muster für Regionen
queens-patterns-help = Eine Struktur zusätzlich zur Farbe

queens-print-rule = Setze eine Dame in jede Zeile, jede Spalte und jede Region.
queens-print-regions = Felder mit derselben kleinen Zahl bilden eine Region.
queens-print-touch = Damen dürfen sich nicht berühren, auch nicht über Eck.
queens-print-queen = D
