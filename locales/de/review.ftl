### The review of a game that was won: a replay, with the moments that mattered.

review-list-title = Rückblicke
review-list-about = Deine letzten 20 Siege mit den wichtigen Momenten.
review-list-empty = Löse ein Rätsel, dann erscheint hier sein Rückblick.
review-list-all = Alle Rückblicke
review-not-here = Dieser Rückblick ist nicht auf diesem Gerät. Nur die zu deinen letzten 20 Siegen bleiben erhalten.
review-list-yours = Deine Rückblicke

review-heading = Rückblick
review-reading = Deine Züge werden gelesen…
review-why-wrong = Warum falsch?
review-show-step = Schritt zeigen
review-back-to-result = Zurück zum Ergebnis
review-back-to-list = Zurück zu den Rückblicken
review-timeline = Zeitleiste
review-pause = Wiedergabe anhalten
review-play = Wiedergabe starten
review-previous-move = Voriger Zug
review-next-move = Nächster Zug
review-place = { $event } · { $frame } von { $frames }
review-event-hint = Tipp
review-event-start = Start
review-event-solved = Gelöst
review-event-move = Zug
review-event-redo = Wiederholt
review-event-undo = Rückgängig
review-event-resumed = Fortgesetzt
review-event-imported = Importiert

review-kind-dead-end = Sackgasse
review-kind-mistake = Fehler
review-kind-stall = Hänger
review-kind-guess = Geraten
review-kind-found = Guter Fund
review-kind-hint = Tipp

review-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
review-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}
review-minutes-and-seconds = { $minutes } min { $seconds } s
review-mistake-untimed = Dieser Zug war falsch, und du hast ihn später korrigiert.
review-dead-end = Von hier war das Ziel nicht erreichbar. Nach { $time } warst du wieder auf Kurs.
review-mistake = Dieser Zug war falsch. Das Brett enthielt { $time } lang einen Fehler.
review-mistake-at-untimed = Dein Zug in { $cell } war falsch, und du hast ihn später korrigiert.
review-mistake-at = Dein Zug in { $cell } war falsch. Das Brett enthielt { $time } lang einen Fehler.
review-stall-then-hint = Du hast hier { $time } überlegt und dann einen Tipp genommen.
review-stall = Du hast hier { $time } überlegt, bevor du etwas Neues gesetzt hast.
review-guess = Das war richtig, aber wir finden keine kurze Schrittfolge, die es schon erzwang.
review-found = Das brauchte mehr als die einfachsten Schritte, und du hast es ohne Tipp gefunden.
review-hint = Hier hast du den Tutor um Hilfe gebeten.
review-follows-from = Es folgt aus diesem Schritt: { $technique }.
review-easiest-step = Der leichteste mögliche Schritt war: { $technique }.

review-verdict-imported = Diese Züge kamen mit dem Rätsel oder lassen sich von solchen nicht unterscheiden.
review-verdict-kept-moves = Die gespeicherten Züge zeigen keinen Fehler, der stehen blieb.
review-verdict-unchecked = Kein Hänger und kein Fehler, der stehen blieb. Auf Raten ließ sich dieses Spiel nicht prüfen.
review-verdict-helped = Mit Hilfe des Tutors: kein Hänger, kein Raten und kein Fehler, der stehen blieb.
review-verdict-clean = Sauber gelöst: kein Hänger, kein Raten und kein Fehler, der stehen blieb.
review-verdict-moments = Wähle einen Moment oder spiele alles ab.
review-verdict-untimed = Zeiten und Rücknahmen wurden nicht gespeichert, darum sind keine Hänger zu sehen.
