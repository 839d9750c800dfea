### Today, the archive and the statistics. A daily is the puzzle of one day. $series is a game and its level, as in "Sudoku · Easy".

statistics-title = Statistik
archive-title = Archiv
today-tabs = Deine Daten
calendar-won = pünktlich gelöst
calendar-won-late = nachgeholt
calendar-begun = begonnen
calendar-count = { $mark ->
    [won] { $count } pünktlich gelöst
    [won-late] { $count } nachgeholt
   *[begun] { $count } begonnen
}
calendar-first-weekday = 1
calendar-days = { $month }. Die Pfeiltasten wechseln den Tag.
archive-past = Ein später begonnenes Tagesrätsel gilt als nachgeholt und rettet keine Serie.
archive-future = Anderswo auf der Welt hat dieser Tag schon begonnen. Eine Lösung zählt für sein Datum.
archive-today = Das sind die Rätsel von heute. Wähle einen Tag, um seine Rätsel zu spielen.
archive-times-to-beat = Zeiten zum Schlagen
calendar-previous = Voriger Monat
calendar-next = Nächster Monat
calendar-year = Jahr
saved-daily = { $series }, { $date }
saved-practice = { $series }, Training
saved-own = { $game }, eigenes Rätsel
saved-copy = { $title }, Kopie
statistics-bar-daily = { $is_best ->
    [yes] { $date }: { $time }, Bestzeit
   *[no] { $date }: { $time }
}
statistics-bar-practice = { $is_best ->
    [yes] { $date }, Training: { $time }, Bestzeit
   *[no] { $date }, Training: { $time }
}
statistics-range = Zuletzt { $latest } · längste { $slowest }
statistics-median = Median
statistics-solved = Gelöst
statistics-streak = Aktuelle Serie
statistics-best-streak = Beste Serie
statistics-about = Alle Spiele zusammen.
statistics-game = Spiel
statistics-unsolved = Noch ungelöst
statistics-best-time = Bestzeit
statistics-no-best = Keine
statistics-median-time = Medianzeit
statistics-dailies = Tagesrätsel
statistics-practice = Trainings
statistics-best-help = Für eine Bestzeit musst du ein ganzes Rätsel ohne Tipps lösen.
daily-only-level = Täglich
daily-not-started-spoken = Spielen, nicht begonnen
daily-begun = Begonnen
daily-begun-spoken = begonnen
daily-gave-up = Aufgegeben
daily-gave-up-spoken = aufgegeben
daily-late = { $time } spät
daily-late-spoken = { $time } spät, gelöst
daily-won-spoken = { $time }, gelöst
daily-link = { $series }: { $state }
daily-link-no-level = { $game } Täglich: { $state }
daily-link-mine = { $link }, in „Mein Tag“
daily-more-levels = { $level }: mehr { $game }
welcome-drag = Drücke auf das leere Feld, ziehe auf „{ $wanted }“ und lass los.
welcome-wrong = „{ $other }“ ist schon da. Ziehe auf „{ $wanted }“.
welcome-outer-ring = Außen sind die Notizen. Halte innen bei „{ $wanted }“.
welcome-keep-pressing = Halte gedrückt und ziehe auf „{ $wanted }“.
welcome-right = Genau! Hier ist das Sudoku des Tages.
welcome-gap = Das leere Feld
welcome-missing = Eins fehlt
welcome-keypad = Lieber mit Tasten
welcome-skip = Auslassen
welcome-title = Hallo! Wähle deine Figuren
welcome-about = Das Sudoku bleibt dasselbe. Wechseln kannst du in den Einstellungen.
welcome-label = Willkommen
today-new-in-minutes = Neue Rätsel in { $minutes } min
today-new-in-hours = Neue Rätsel in { $hours } h { $minutes } min
today-resume = Weiter: { $series }
streak-kept-below-best = { $count ->
    [one] Heute zählt. Dein Rekord: { $count } Tag.
   *[other] Heute zählt. Dein Rekord: { $count } Tage.
}
streak-weekday = { $kept ->
    [yes] { $weekday }: gelöst
   *[no] { $weekday }: nicht gelöst
}
streak-length = { $days }-Tage-Serie
my-day-tally = { $solved } von { $all } gelöst
my-day-continue = Weiter: { $series }
my-day-play = Start: { $series }
discard-moves = Deine Züge in „{ $title }“ sind dann für immer weg.
saved-progress = { $count ->
    [one] { $count } Zug · { $time } · seit { $date }
   *[other] { $count } Züge · { $time } · seit { $date }
}
discard-named = { $title } verwerfen
today-practice = Training
streak-start = Ein Tagesrätsel startet deine Serie.
streak-keep-going = Löse heute ein Tagesrätsel, damit sie hält.
streak-kept = Heute zählt. Bis morgen!
streak-none = Noch keine Serie
my-day-empty = Wähle die Tagesrätsel für deinen Tag.
my-day-done = Alles gelöst. Klasse!
my-day-title = Mein Tag
my-day-choose = Wählen
my-day-share = Meinen Tag teilen
my-day-about = Wähle die Tagesrätsel, die du gern spielst. Für die Serie zählt jedes, ob gewählt oder nicht.
my-day-choose-title = Meinen Tag wählen
today-unfinished = Offene Spiele
discard-done = Spiel verworfen
discard-own = Dieses Rätsel und deine Züge darin sind dann für immer weg.
discard-title = Dieses Spiel verwerfen?
discard-yes = Verwerfen
