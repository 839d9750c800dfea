### The Learn page, its lessons and tests, and the refresher. The words of the lessons are in courses.ftl.

learn-glossary = Glossar
learn-courses = Kurse
learn-start = Start: { $lesson }
learn-next-lesson = Weiter: { $lesson }
learn-course-finished = Du hast diesen Kurs abgeschlossen.
learn-lessons-done = { $done } von { $all } Lektionen geschafft
learn-shaky = Wacklig
learn-solid = Sicher
learn-lesson-is-done = Geschafft
learn-chapter = { $number }. { $name }
learn-test-out = Kennst du schon? Zum Test
learn-course-title = { $course } lernen
learn-glossary-about = Die Begriffe aus Tipps und Lektionen. Tippe dort auf ein gepunktet unterstrichenes Wort, um seine Bedeutung zu sehen.

learn-no-such-lesson = Es gibt keine Lektion mit diesem Namen.
learn-all-lessons = Alle Lektionen
learn-back-to-game = Zurück zum Spiel
learn-drills-found = { $found } von { $all } gefunden
learn-continue = Weiter
learn-idea = Die Idee
learn-example = Ein Beispiel
learn-your-turn = Jetzt du
learn-skip-to-drills = Gleich üben
learn-more-drills = Mehr üben
learn-lesson-done = Lektion geschafft!
learn-try-whole-puzzle = Probiere es nun in einem ganzen Rätsel. „Tipp“ hilft, wenn du feststeckst.
learn-finish = Fertig
learn-next-drill = Nächste Übung
learn-back-to-lessons = Zu den Lektionen
learn-making-puzzle = Rätsel entsteht…
learn-play-whole-puzzle = Passendes Rätsel spielen
learn-finding-position = Stellung wird gesucht…

learn-test-title = Test: { $chapter }
learn-test-passed = Kapitel bestanden!
learn-test-passed-about = Du hast jeden Schritt ohne Hilfe gefunden. Diese Lektionen sind geschafft.
learn-take-lesson = Zur Lektion: { $lesson }
learn-test-missed = Noch etwas zu lernen
learn-test-missed-about = Was du ohne Hilfe gefunden hast, ist abgehakt. Zum Rest gibt es je eine kurze Lektion.

refresher-offer = 2 Minuten auffrischen
refresher-title = Auffrischung
refresher-leave = Auffrischung verlassen
refresher-rules = Regeln
refresher-back-to-today = Zurück zu „Heute“
refresher-off = Auffrischungen sind aus
refresher-off-about = Du kannst sie in den Einstellungen einschalten.
refresher-none-due = Nichts ist fällig
refresher-next-on = Nächste Auffrischung: { $weekday }, { $date }
refresher-about = Brauchst du einen Tipp oder verfehlst eine Übung, kommt die Technik am nächsten Tag hier wieder.
learn-lesson-named = Lektion: { $lesson }
learn-lesson = Lektion
refresher-go-on = Weiter auffrischen
refresher-done = Aufgefrischt
refresher-score = Du hast { $found } von { $all } ohne Hilfe gefunden.
refresher-hidden-single-task = Finde einen Wert mit nur einem Platz in einer Zeile, einer Spalte oder einem Block.
refresher-new-position = Eine neue Stellung
refresher-from-weekday = { $puzzle } vom { $weekday }
refresher-from-date = { $puzzle } vom { $date }
refresher-puzzle = { $game } ({ $level })
refresher-variant = Variante
refresher-solid = Sitzt jetzt. Kommt nur wieder, wenn es hakt.
refresher-firmer = { $days ->
    [one] Ohne Hilfe gefunden. Kommt in { $days } Tag ({ $date }) wieder.
   *[other] Ohne Hilfe gefunden. Kommt in { $days } Tagen ({ $date }) wieder.
}
refresher-missed = Noch wacklig. Kommt morgen wieder.
refresher-still-due = Nicht versucht. Bleibt fällig.
