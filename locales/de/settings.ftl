### The Settings sheet.

settings-theme = Design
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-input = Werte eingeben
settings-input-dial = Rad
settings-input-pad-below = Unten
settings-input-pad-above = Oben
settings-input-popup = Popup
settings-input-dial-help = Drücke auf ein Feld und ziehe: Der innere Ring setzt einen Wert, der äußere eine Notiz.
settings-input-pad-help = Tippe auf ein Feld, dann auf das Tastenfeld. Ziehen wählt mehrere Felder.
settings-input-popup-help = Tippe auf ein Feld, und daneben öffnet sich ein Tastenfeld.
settings-mistakes = Fehler
settings-check = Sofort prüfen
settings-check-help = Markiert Werte, die von der Lösung abweichen
settings-coach = Coach
settings-refreshers = Auffrischungen
settings-refreshers-help = Merkt sich, wo es hakt, und übt es unter „Heute“
settings-pieces = Sudoku-Figuren
settings-record = Dein Spielstand
settings-install = Installieren
settings-install-button = Gridlings installieren
settings-install-safari = Tippe in Safari auf „Teilen“, dann auf „Zum Home-Bildschirm“. Die installierte App startet leer: „Sicherung“ zeigt, wie du deinen Spielstand mitnimmst.
settings-install-menu = Gridlings läuft nach einem Besuch offline. Für den Startbildschirm suche im Menü des Browsers nach „Installieren“.
settings-kept-aside = Beiseitegelegt
settings-kept-aside-help = Diese Daten ließen sich nicht lesen oder zusammenführen. Sie bleiben genau so, wie sie gefunden wurden.
