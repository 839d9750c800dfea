### The designer's screen, where a setter builds a puzzle. A design that is being worked on is a draft.

design-needs-two-cells = Diese Rechenart braucht genau zwei Felder, nicht { $count }.
design-needs-one-cell = Ein Vorgabe-Käfig hat ein Feld, nicht { $count }.
design-cannot-make = Diese Felder können so nicht { $value } ergeben.
design-no-value-possible = Mit dieser Rechenart und Wiederholungsregel ist für diese Felder kein Wert möglich.
design-choose-value = Wähle den Wert des Käfigs.
design-type-text = Gib zuerst den Text ein.
design-no-such-step = Diesen Schritt gibt es in dem Entwurf nicht.
design-untitled = Ohne Titel
design-draft-elsewhere = Dieser Entwurf ist nicht auf diesem Gerät. Verschicke Entwürfe mit „Teilen“.
design-other-game = Der Editor erstellt Sudokus und ihre Varianten, nicht { $game }.
design-select-some = Wähle zuerst Felder: Tippe sie an oder ziehe darüber.
design-choose-allowed = Wähle die Werte, die diese Felder enthalten dürfen.
design-already-there = Das ist schon da.
design-select-more = Wähle mindestens { $fewest } Felder, nicht { $count }.
design-line-jumps = Die Linie springt von { $from } nach { $to }. Wähle die Felder so, dass jedes das vorige berührt.
design-block-size = Ein Block braucht { $size } Felder, nicht { $count }.
design-type-clue = Gib den Hinweis ein oder zeige eine Lösung, aus der er kommt.
design-outside-needs-single = Ein Hinweis am Rand braucht ein einzelnes Gitter.
design-type-values = Gib Werte dieses Gitters ein, durch Leerzeichen getrennt.
design-cannot-halve = Wähle zwei gleich große Flächen. Diese { $count } Felder lassen sich nicht halbieren.
design-not-whole = „{ $text }“ ist keine ganze Zahl.
design-select-from-edge = { $diagonal ->
    [yes] Wähle das erste Feld einer Diagonale am Rand des Gitters und dann das nächste darauf.
   *[no] Wähle das erste Feld einer Zeile oder Spalte am Rand des Gitters und dann das nächste darin.
}
design-none-to-remove = Es gibt nichts zu entfernen.
design-needs-solution = Das braucht ein gelöstes Gitter, und es wurde keine Lösung gefunden.
design-allow-symmetry = Erlaube mindestens eine Symmetrie, notfalls „Keine“.
design-choose-drawn = Wähle mindestens eine Art Linie oder Zeichen.
design-no-neighbour = { $across ->
    [yes] Rechts von { $cell } ist kein Feld.
   *[no] Unter { $cell } ist kein Feld.
}
design-value-count = Dieses Gitter braucht { $size } Werte, nicht { $count }.
design-select-two-values = Wähle zwei Felder mit verschiedenen Werten.
design-select-two-rows = Wähle Felder in genau zwei Zeilen.
design-select-two-columns = Wähle Felder in genau zwei Spalten.
design-type-solution = Gib die Lösung hier ein, fülle alle Felder oder zeige mit dem Auge eine Lösung.
design-solution-differs = Diese Lösung weicht von der Vorgabe in { $cell } ab.
design-solution-breaks = Diese Lösung verletzt in { $cell } eine Regel des Gitters.
design-solution-foreign = Der Wert der Lösung für { $cell } gehört nicht zu diesem Gitter.
design-solution-length = Die Lösung braucht { $wanted } Werte, nicht { $count }.

design-own-no-note = Tippe auf den Titel und schreib sie in den Begleittext.
design-own-given-left = Eine Vorgabe passt nicht mehr zur Lösung. Hinterlege sie neu.
design-own-no-solution = Hinterlege die Lösung mit „Eigene Regeln“, damit Antworten prüfbar sind.
design-own-broken = Die hinterlegte Lösung verletzt einen Hinweis.
design-own-sound = Geprüft wird an deiner Lösung. Ob sie die einzige ist, weißt nur du.
design-all-given = Alle Felder sind vorgegeben. Lösche einige.
design-verdict-own-rules = Eigene Regeln
design-verdict-checking = Wird geprüft…
design-verdict-undecided = Ungeklärt
design-verdict-none = Keine Lösung
design-verdict-full = Nichts zu lösen
design-verdict-one = Eine Lösung
design-verdict-several = Mehrere Lösungen
design-clues-clash = Die Hinweise widersprechen sich.
design-givens-clash = Die markierten Vorgaben verletzen eine Regel.
design-try-fog = Prüfe beim Probespielen, ob der Nebel nie zum Raten zwingt.
design-gave-up = Die Suche gab auf. Mehr Hinweise helfen ihr.
design-ungraded = Zu schwer, um es schnell zu bewerten.
design-wide-open = Noch steht kein leeres Feld fest.
design-grade-in-full = { $level } · { $technique } · Wertung { $rating }
design-grade-technique = { $level } · { $technique }
design-grade-rating = { $level } · Wertung { $rating }
design-differ-at = Sie unterscheiden sich in { $cells }.
design-differ-in = { $count ->
    [one] Sie weichen im markierten Feld ab.
   *[other] Sie weichen in { $count } markierten Feldern ab.
}
design-verdict-spoken = { $headline }. { $detail }

design-item-line = Gezeichnete Linie
design-item-arrow = Gezeichneter Pfeil
design-item-shape = Gezeichnete Form
design-item-outline = Gezeichneter Umriss
design-item-text = Text { $text }
design-item-block = Chaos-Block
design-item-with-values = { $title } { $values }
design-item-cage = { $has_clue ->
    [yes] Käfig { $clue } ({ $layer })
   *[no] Käfig ({ $layer })
}
design-capitalised = { CAPITAL($name) }
design-item-at = { $name } bei { $cells }
design-edit-item = Bearbeiten: { $name }
design-remove-item = Entfernen: { $name }
design-more-items = { $count ->
    [one] Wähle weniger Felder, um { $count } weiteres Element zu sehen.
   *[other] Wähle weniger Felder, um { $count } weitere Elemente zu sehen.
}
design-how-to-select = Tippe Felder an oder ziehe darüber.
design-cell-selected = { $cell } gewählt
design-cells-from-to = { $count } Felder, von { $first } bis { $last }
design-deselect = Abwählen
design-progress = Fortschritt

design-heading = { "Entwurf: " }
design-drafts = Entwürfe
design-new-grid = Neues Gitter
design-stop-checking = Prüfung stoppen
design-check-again = Neu prüfen
design-show-solution = Lösung zeigen
design-open = Editor öffnen
design-tools = Tools
design-all-tools = Alle Tools

design-details = Titel und Text
design-play = Spielen
design-title = Titel
design-author = Autor
design-note = Begleittext
design-not-playable = Ein Link ist erst spielbar, wenn es genau eine Lösung gibt.
design-delete-question = Diesen Entwurf löschen?
design-drafts-about = Jeder Entwurf wird beim Arbeiten auf diesem Gerät gespeichert.
design-delete-warning = „{ $title }“ ist dann für immer weg.
design-delete-named = { $title } löschen
design-draft-summary = { $shape } · { $givens ->
        [one] { $givens } Vorgabe
       *[other] { $givens } Vorgaben
    } · { $clues ->
        [one] { $clues } Hinweis
       *[other] { $clues } Hinweise
    }

design-editing = Bearbeitung. Passe Felder oder Optionen an und bestätige mit „ändern“.
design-nothing-selected = Nichts gewählt
design-redone = Wiederholt
design-undone = Rückgängig gemacht
design-deleted = Entwurf gelöscht
design-done = Fertig
design-generating = Wird erzeugt
design-generated = Erzeugt
design-differ-here = Lösungen weichen hier ab
design-check-stopped = Du hast die Prüfung gestoppt.
design-out-of-view = Ein gewähltes Feld war nicht zu sehen, darum wurde nichts geändert.
design-partly-done = Fertig, aber nicht alles konnte folgen. { $problems }
design-value-typed = Wert { $value }
design-count-selected = { $count ->
    [one] { $count } Feld gewählt
   *[other] { $count } Felder gewählt
}
