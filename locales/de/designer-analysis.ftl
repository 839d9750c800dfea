### What the designer's analysis finds in a draft, beyond the count of its solutions.

analysis-ran-out = Die Suche hat ihr Limit erreicht.
analysis-stopped = Du hast die Analyse gestoppt.
analysis-title = Analyse
analysis-working = Analyse läuft
analysis-stop = Analyse stoppen
analysis-again = Neu analysieren
analysis-list-clues = Hinweise auflisten
analysis-mark = Auf dem Brett markieren: { $topic }
analysis-topic-candidates = Echte Kandidaten
analysis-topic-clash = Konflikt
analysis-topic-break-in = Einstieg
analysis-topic-redundant = Unnötige Hinweise

analysis-clash-size = { $count } Hinweise widersprechen sich.
analysis-exactly-at = Es sind genau { $count }. Sie unterscheiden sich in { $cells }.
analysis-exactly-in = Es sind genau { $count }. Sie unterscheiden sich in { $cells } Feldern.
analysis-at-least = Es sind mindestens { $count }. Die Zählung brach ab.
analysis-more-than = Es sind mehr als { $count }.

analysis-blank-is-open = Ein leeres Feld kann noch jeden Wert enthalten.
analysis-unsettled-ringed = { $count ->
    [one] Die Suche konnte { $count } Feld nicht klären. Ein gestrichelter Ring markiert es.
   *[other] Die Suche konnte { $count } Felder nicht klären. Gestrichelte Ringe markieren sie.
}
analysis-unsettled-blank = { $count ->
    [one] Die Suche konnte { $count } Feld nicht klären, ein leeres Feld besagt also nichts.
   *[other] Die Suche konnte { $count } Felder nicht klären, ein leeres Feld besagt also nichts.
}
analysis-candidates-key = Ein kleiner Wert steht dort in mindestens einer Lösung, ein fetter in allen.

analysis-clash-bare = Zeilen, Spalten und Blöcke lassen sich selbst ohne Hinweise nicht füllen.
analysis-clash-single = Dieser Hinweis ist schon für sich allein unerfüllbar.
analysis-clash-smallest = Diese { $count } Hinweise können nicht alle gelten. Kein Konflikt ist kleiner.
analysis-clash-minimal = Diese { $count } Hinweise können nicht alle gelten, und jeder ist beteiligt. Es kann einen kleineren Konflikt geben.
analysis-clash-unproved = Diese { $count } Hinweise können nicht alle gelten. Die Suche brach ab, manche sind also vielleicht unbeteiligt.

analysis-opens-at = Der erste Wert kommt in { $cells }. Schwerster Schritt bis dahin: { $idea }.
analysis-opens-widely = Der Einstieg ist breit: { $count } Felder kommen infrage. Schwerster Schritt bis dahin: { $idea }.
analysis-opens-in-any = Der erste Wert kommt in eines von { $count } Feldern. Schwerster Schritt bis dahin: { $idea }.
analysis-opens-with-trial = Keine benannte Technik füllt ein erstes Feld, der Einstieg braucht also einen Versuch.
analysis-opening-unknown = Die Suche brach ab, bevor Logik ein Feld gefüllt hatte.

analysis-all-needed = Jeder Hinweis wird gebraucht.
analysis-none-redundant = Keiner gefunden.
analysis-one-redundant = Das Rätsel bleibt auch ohne diesen Hinweis eindeutig.
analysis-some-redundant = Ein beliebiger dieser { $count } könnte weg, und das Rätsel bliebe eindeutig.
analysis-unsettled-clues = { $count ->
    [one] Die Suche konnte { $count } Hinweis nicht klären.
   *[other] Die Suche konnte { $count } Hinweise nicht klären.
}

analysis-given = Die Vorgabe { $value } in { $cell }
analysis-bare-cage = Der Käfig bei { $cell }
analysis-cage = Der Käfig „{ $clue }“ bei { $cell }
analysis-marked-cells = Die { $cells }
