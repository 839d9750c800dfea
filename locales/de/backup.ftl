### Saving and restoring a backup, and moving to an iPhone's Home Screen. A player's record is all their results and games.

backup-title = Sicherung
backup-about = Dein Spielstand liegt nur in diesem Browser. Eine Sicherung schützt ihn und bringt ihn auf ein neues Handy oder in die installierte App.
backup-save-title = Sichern
backup-save-about = Eine Datei mit allen Ergebnissen, offenen Spielen, Entwürfen, Übungen, Freunden und Einstellungen.
backup-save = Sicherung speichern
backup-download = Lieber herunterladen
restore-title = Wiederherstellen
restore-about = Sie wird mit dem Vorhandenen zusammengeführt: Kein Ergebnis zählt doppelt, und offene Spiele bleiben.
restore-nothing-copied = Das ist kein Gridlings-Spielstand. Öffne Gridlings in Safari, geh zu „Sicherung“ und tippe auf „Spielstand kopieren“. Komm dann zurück und füge ihn ein.
restore-done = Sicherung vom { $date } geladen
restore-line-spoken = { $line }.
restore-refused = { $why } Nichts wurde geändert.
restore-nothing-new = Nichts hinzugefügt: Dieses Gerät hat schon alles
restore-paste = Spielstand einfügen
restore-file = Sicherung laden
restore-field = Dein Spielstand
restore-field-help = Hier gedrückt halten, dann „Einsetzen“
restore-clash-title = Welche Züge?
restore-clash = Gerät und Sicherung haben in diesen Spielen verschiedene Züge, und nur eine Fassung kann bleiben. Alles andere wird in jedem Fall zusammengeführt.
restore-use-backup = Aus der Sicherung
restore-keep-device = Von diesem Gerät
restore-newer = Diese Sicherung stammt aus einer neueren Version von Gridlings. Aktualisiere die App und versuch es noch einmal.
restore-not-a-backup = Diese Datei ist keine Gridlings-Sicherung oder wurde in einer anderen Kodierung als UTF-8 neu gespeichert.
restore-garbled = Diese Sicherung ist beschädigt: Sie ist abgeschnitten oder verstümmelt.
restore-checksum = Diese Sicherung ist beschädigt: Der Inhalt passt nicht zur Prüfsumme.
restore-bad-entry = Diese Sicherung ist beschädigt: Der Eintrag „{ $key }“ ist nicht lesbar.
restore-no-room = Für diese Sicherung ist kein Platz: Der Speicher des Browsers ist voll oder gesperrt.
restore-device-newer = Auf diesem Gerät liegen Daten einer neueren Version von Gridlings. Aktualisiere die App und versuch es noch einmal.
restore-count-results = { $count ->
    [one] { $count } Ergebnis hinzugefügt
   *[other] { $count } Ergebnisse hinzugefügt
}
restore-count-better-results = { $count ->
    [one] { $count } Ergebnis durch eines ersetzt, das mehr zählt
   *[other] { $count } Ergebnisse durch solche ersetzt, die mehr zählen
}
restore-count-games = { $count ->
    [one] { $count } offenes Spiel hinzugefügt oder aktualisiert
   *[other] { $count } offene Spiele hinzugefügt oder aktualisiert
}
restore-count-copies = { $count ->
    [one] { $count } Spiel mit anderem Stand zusätzlich behalten, als eigenes Rätsel
   *[other] { $count } Spiele mit anderem Stand zusätzlich behalten, als eigene Rätsel
}
restore-count-daily-copies = { $count ->
    [one] { $count } Spiel mit anderem Stand zusätzlich behalten: Jede der beiden Fassungen zählt als Tagesrätsel
   *[other] { $count } Spiele mit anderem Stand zusätzlich behalten: Jede der beiden Fassungen zählt als Tagesrätsel
}
restore-count-finished-there = { $count ->
    [one] { $count } offenes Spiel geschlossen, da die Sicherung das Ergebnis enthält
   *[other] { $count } offene Spiele geschlossen, da die Sicherung die Ergebnisse enthält
}
restore-count-already-finished = { $count ->
    [one] { $count } offenes Spiel ausgelassen, da du das Rätsel hier beendet hast
   *[other] { $count } offene Spiele ausgelassen, da du die Rätsel hier beendet hast
}
restore-count-drafts = { $count ->
    [one] { $count } Entwurf hinzugefügt
   *[other] { $count } Entwürfe hinzugefügt
}
restore-count-reviews = { $count ->
    [one] { $count } Rückblick hinzugefügt
   *[other] { $count } Rückblicke hinzugefügt
}
restore-count-friends = { $count ->
    [one] { $count } Ergebnis von Freunden hinzugefügt
   *[other] { $count } Ergebnisse von Freunden hinzugefügt
}
restore-count-aside = { $count ->
    [one] { $count } unlesbarer Eintrag beiseitegelegt
   *[other] { $count } unlesbare Einträge beiseitegelegt
}
restore-drills = Übungsfortschritt zusammengeführt
restore-skills = Wacklige und sichere Techniken zusammengeführt
restore-settings = Einstellungen zusammengeführt
rejoin-copied = Deine Züge hier ließen sich nicht rechtzeitig speichern. Du findest sie unter „Heute“ als eigenes Rätsel.
rejoin-copied-daily = Deine Züge hier ließen sich nicht rechtzeitig speichern. Du findest sie unter „Heute“ als Kopie des Tagesrätsels.
rejoin-set-aside = Deine Züge hier ließen sich nicht rechtzeitig speichern. Sie wurden in den Einstellungen beiseitegelegt.
moving-welcome = Willkommen daheim
moving-offer = Hast du schon in Safari gespielt? Nimm Serie, Ergebnisse und offene Spiele mit.
moving-afresh = Neu anfangen
moving-record-safe = Dein Spielstand ist hier sicher.
moving-play-on = Weiterspielen
moving-streak-safe = Deine { $days }-Tage-Serie ist hier sicher.
moving-from-now-on = Spiele ab jetzt vom Home-Bildschirm aus.
moving-step-install = Tippe in Safaris Leiste oder Menü auf { $share }, dann auf { $add }.
moving-safari-share = Teilen
moving-safari-add = Zum Home-Bildschirm
moving-step-paste = Öffne Gridlings vom Home-Bildschirm und tippe auf { $paste }.
moving-copied = Kopiert. Kopiere bis Schritt 3 nichts anderes.
moving-not-copied = Das Kopieren ging nicht. Speichere unten eine Sicherung und lade sie in Schritt 3.
moving-title = Auf den Home-Bildschirm
moving-about = Safari kann deinen Spielstand nach einer Woche Pause löschen. Die installierte App behält ihn.
moving-copy = Spielstand kopieren
moving-links = Links von Freunden öffnen sich weiter in Safari. Um mitzunehmen, was du hier spielst, wiederhole die Schritte 1 und 3 auf der Seite „Sicherung“ der App. Nichts zählt doppelt.
moving-keep-streak = Schütze deine Serie
moving-keep-record = Schütze deinen Spielstand
moving-keep-about = Safari kann nach einer Woche Pause alles löschen. Auf dem Home-Bildschirm bleibt es.
moving-not-now = Später
moving-show-how = So geht’s
