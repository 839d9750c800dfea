### The frame around every game: its title, clock, More sheet and messages.

dealing-back = Zurück zum Spiel
dealing-progress = Fortschritt
dealing-working = Dein Rätsel entsteht…
dealing-cancelled = Abgebrochen. Es wurde kein Rätsel erzeugt.
dealing-all-variants = Alle Varianten
dealing-all-puzzles = Alle Rätsel
screen-time = Zeit
screen-restart-daily = Tagesrätsel neu starten
screen-restart = Neu starten
screen-check = Brett prüfen
screen-learn = Lernen
screen-show-me = Zeig’s mir
screen-import = Import
screen-design = Im Editor öffnen
screen-this-puzzle = Dieses Rätsel
screen-other-puzzles = Andere Rätsel
screen-abandon-question = Du hast hier ein offenes Trainingsrätsel. Ein neues ersetzt es.
screen-abandon-title = Trainingsrätsel verwerfen?
screen-abandon = Verwerfen
screen-solved-spoken = Gelöst! { $result }
screen-other-tab-stays = Ein anderer Tab hat hier weitergespielt, darum bleibt dieses Spiel.
screen-restart-finished = Du kannst dieses Rätsel noch einmal spielen. Dein erstes Ergebnis bleibt bestehen.
screen-restart-question = Das löscht deine Züge. Die Uhr und die Zahl der Tipps laufen weiter.
screen-restart-title = Neu anfangen?
screen-resume = Weiter
screen-paused = Pause
screen-daily-copy = { $daily } · Kopie
screen-grade = { $level } · Wertung { $rating } · Punkte { $score }
screen-tally = { $count ->
    [one] { $count } Rätsel gelöst
   *[other] { $count } Rätsel gelöst
}
screen-own-puzzle = Eigenes Rätsel
screen-practice = Training
screen-back-to-variants = Zurück zu „Varianten“
screen-back-to-today = Zurück zu „Heute“
screen-show-clock = Uhr zeigen
screen-hide-clock = Uhr ausblenden
screen-choose = Rätsel wählen
screen-pause = Pause
withheld-fog = Richtige Werte lichten den Nebel. Es gibt keinen Tutor, denn er würde verborgene Hinweise verraten.
withheld-rules = Gridlings kennt nicht alle diese Regeln, darum gibt es keinen Tutor. Deine Antwort wird mit der Lösung des Autors verglichen.
withheld-everything = Gridlings kennt diese Regeln nicht, und keine Lösung ist hinterlegt. Darum gibt es keinen Tutor, und nichts ist prüfbar. Tippe am Ende auf „Prüfen“.
withheld-solution = Keine Lösung ist hinterlegt, und Gridlings kann nicht alle diese Regeln prüfen, darum gibt es keinen Tutor. Markiert werden nur sicher falsche Wiederholungen. Tippe am Ende auf „Prüfen“.
withheld-unchecked = Nichts ließ sich prüfen: Gridlings kennt die Regeln dieses Rätsels nicht, und keine Lösung ist hinterlegt.
withheld-repeats = Die markierten Werte wiederholen sich, wo sie es nicht dürfen. Die übrigen Regeln des Autors ließen sich nicht prüfen.
withheld-no-repeats = Gridlings erkennt keine verbotene Wiederholung. Die übrigen Regeln des Autors ließen sich nicht prüfen, da keine Lösung hinterlegt ist.
session-unsound = Mit diesem Spiel stimmt etwas nicht.
session-complete = Dieses Rätsel ist schon fertig, es gibt also nichts zu spielen.
session-replaced = Ein anderer Tab hat hier ein neues Rätsel begonnen.
