### The end of a game, sharing a result, and racing a friend. $series is as in "Sudoku · Easy", and $time as in "04:12".

day-card-alt = Eine Bildkarte mit deinen Ergebnissen vom { $date }
day-share-text = Text teilen
day-share-title = Freunden zeigen
day-share-about = Ohne Spoiler: nur deine Zeiten, die Zahl der Tipps und ein Link zum Duell.
day-share-picture = Bild teilen
day-card-streak = { $count ->
   *[other] Tage in Folge
}
shared-day-line = { $series }: { $result }
result-gave-up = Nach { $time } aufgegeben
result-hints = { $count ->
    [0] ohne Tipps
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
result-late = nachgeholt
result-head-start = woanders begonnen
result-fewest-tiles = { $count ->
    [one] { $count } Kachel, kürzer geht es nicht
   *[other] { $count } Kacheln, kürzer geht es nicht
}
result-spare-tiles = { $count ->
    [one] { $count } Kachel; es geht mit { $fewest }
   *[other] { $count } Kacheln; es geht mit { $fewest }
}
shared-own = { $game } · eigenes Rätsel
shared-practice = { $series } · Training
pace-gave-up = Keine Zeit gewertet
pace-first = Deine erste Zeit
pace-best = Neue Bestzeit
pace-usual = Wie üblich
pace-best-by = { $gap } unter Rekord
pace-quicker = { $gap } schneller
pace-slower = { $gap } langsamer
pace-gap-seconds = { $seconds } s
pace-gap-minutes = { $minutes } min
pace-gap-hours = { $hours } h
finish-time-now = Jetzt
finish-time-best = Rekord
finish-time-usual = Üblich
finish-next-win = Der nächste Sieg zählt
finish-best-to-beat = Die gilt es zu schlagen
finish-unaided = Rekorde nur ohne Tipps
finish-streak-begun = Serie begonnen
finish-streak-longest-yet = Neuer Rekord
finish-streak-kept = Serie gehalten
finish-streak-win = Löse täglich
finish-streak-late = Zu spät dafür
finish-streak-daily = Tagesserie
finish-streak-at-risk = Sichere sie
finish-streak-longest = Rekord: { $best }
finish-streak-days = { $count ->
    [0] Keine Serie
    [one] { $count } Tag
   *[other] { $count } Tage
}
finish-streak-spoken = { $days } in Folge
finish-hardest-idea = Schwerste Idee: { $idea }
finish-first-result = Erstes Ergebnis: { $result }
finish-next-daily = Weiter: { $series }
finish-lost = Diesmal nicht
finish-unjudged = Fertig
finish-won = Gelöst!
screen-new-practice = Neues Training
race-start = Duell starten
race-reply = Antworten
finish-label = Ergebnis
screen-more = Mehr
finish-review = Rückblick
race-you = Du
race-about = Wer deinen Link öffnet, spielt dieses Rätsel gegen dein Tempo. Er enthält keinen deiner Züge.
race-send = Ergebnis senden
race-link-damaged = Das Ergebnis im Link wurde unterwegs abgeschnitten oder verändert, darum gibt es kein Duell.
race-name = Dein Name
race-name-optional = Optional
race-pace-help = Zeigt den Fortschritt von Freunden neben deinem
race-pace = Tempobalken
race-settings = Duelle
race-name-help = Er steht nur in Links, die du teilst.
race-show = Duell zeigen
race-hide = Duell ausblenden
race-friend-gave-up = Aufgegeben
race-label = Duell
race-remove = { $name } entfernen
race-removed = Entfernt. Der Link holt es zurück.
race-copy-first = Kopiere zuerst die Nachricht mit dem Link und füge sie dann hier ein.
race-paste = Duell-Link einfügen
race-go = Los
race-friends = Freunde
race-unnamed = Jemand
race-gave-up = aufgegeben
race-both-gave-up = Ihr habt beide aufgegeben
race-tie = Gleichstand
race-friend-solved = { $name } hat es gelöst
race-only-you-solved = { $name } gab auf, du nicht
race-you-quicker = Du warst { $gap } schneller
race-friend-quicker = { $name } war { $gap } schneller
