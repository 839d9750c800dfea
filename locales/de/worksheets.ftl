### Worksheets: pages of puzzles that a teacher prints. A "code" is a QR code that opens a puzzle in the app.

worksheet-default-heading = Rätsel
worksheet-add-variant-prompt = Variante dazu…
worksheet-add-variant = Variante hinzufügen
worksheet-kinds = Rätsel
worksheet-levels = Stufen
worksheet-per-page = Pro Seite
worksheet-paper = Papier
worksheet-heading = Überschrift
worksheet-answers = Lösungen
worksheet-answers-help = Sie folgen auf eigenen Seiten
worksheet-how-many = Anzahl, bis { $most }
worksheet-letter = Letter
worksheet-sized-kind = { $name } { $size }×{ $size }
worksheet-bad-count = Die Anzahl der Rätsel muss eine ganze Zahl von 1 bis { $most } sein.
worksheet-no-kind = Wähle mindestens ein Spiel oder eine Variante.
worksheet-no-level = Wähle mindestens eine Stufe.
worksheet-too-few = Du hast { $count } Rätselarten gewählt, brauchst also mindestens so viele Rätsel.
worksheet-no-more = Für { $kind } fanden sich keine weiteren verschiedenen Rätsel.
worksheet-failed = „{ $kind }“ ließ sich nicht erzeugen. { $why }
worksheet-title = Arbeitsblätter
worksheet-about = Drucke Rätsel für den Unterricht oder die Reise. Jedes hat einen QR-Code, der es hier mit Tipps öffnet.
worksheet-make-new = Neue Rätsel
worksheet-make = Blatt erstellen
worksheet-ready = Das Arbeitsblatt ist druckfertig.
worksheet-making = Rätsel { $number } von { $wanted } entsteht

worksheet-blank = Hier erscheinen deine Seiten.
worksheet-result = Dein Arbeitsblatt
worksheet-thinned = Manche Seiten enthalten weniger, damit die Felder beschreibbar und die Codes lesbar bleiben.
worksheet-previous-page = Vorige Seite
worksheet-next-page = Nächste Seite
worksheet-summary = { $count } Rätsel auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }
worksheet-answer-pages = { $count ->
    [one] Lösungen folgen auf { $count } Seite
   *[other] Lösungen folgen auf { $count } Seiten
}
worksheet-page-of = Seite { $page } von { $pages }
worksheet-preview = Vorschau von Seite { $page }

worksheet-pupil-name = Name
worksheet-stuck = Du steckst fest? Scanne den Code eines Rätsels für Tipps.
worksheet-folio = Gridlings · Seite { $page } von { $pages }
worksheet-number = Nr. { $number }
worksheet-numbers = Nr. { $first }–{ $last }
