### Boards, and the controls around them.

creature-fox = Fuchs
creature-frog = Frosch
creature-whale = Wal
creature-bee = Biene
creature-bunny = Hase
creature-snail = Schnecke
creature-octopus = Krake
creature-crab = Krabbe
creature-owl = Eule

pieces-creatures = Tiere
pieces-digits = Ziffern
picker-daily = Täglich · { $date }
picker-practice = Training
picker-level = Stufe
picker-game = Spiel

toolbar-check = Prüfen
toolbar-hint = Tipp
toolbar-more = Mehr
zoom-out = Verkleinern
zoom-in = Vergrößern
zoom-fit = Ganzes Brett
zoom-level = Zoom { $percent } %
board-name = Brett
board-display = Anzeige
board-black-and-white = Schwarzweiß

sudoku-tagline = Jeder einmal pro Zeile, Spalte und Block
sudoku-tip-dial = Alles einmal pro Zeile, Spalte und Block. Drücke auf ein Feld und ziehe.
sudoku-tip = Alles einmal pro Zeile, Spalte und Block. Tippe auf Feld, dann Wert.
multiverse-tagline = Neun Sudokus, ein Geheimnis
multiverse-tip-dial = Neun Sudokus, jede Position neunmal anders. Drücke auf ein Feld und ziehe.
multiverse-tip = Neun Sudokus, jede Position neunmal anders. Tippe auf Feld, dann Wert.
variant-tagline = Sudoku mit besonderen Regeln
variant-tip-dial = „Regeln“ sagt, was hier gilt. Wähle ein leeres Feld, dann unten einen Wert.
variant-tip-popup = „Regeln“ sagt, was hier gilt. Tippe auf ein Feld, um die Tasten zu öffnen.
variant-tip-pad = „Regeln“ sagt, was hier gilt. Tippe auf ein Feld, dann auf einen Wert.

grid-tool-value = Wert
grid-tool-corner = Ecke
grid-tool-centre = Mitte
grid-tool-colour = Farbe
grid-tool-erase = Löschen
grid-tool-select = Auswahl
grid-tool-notes = Notizen
grid-tool-tools = Tools
grid-tool-finish = Auffüllen
grid-tool-row = Tools zum Lösen
grid-tool-pick = Hebe einen Wert hervor, oder
grid-tool-pairs = Zwei Kandidaten
grid-tool-digit-first = Wert zuerst
grid-tool-trial = Versuch
grid-tool-filter = Filter
tray-values = Werte
tray-left = { $value }, noch { $count }
tray-left-short = noch { $count }
tray-keypad = Tastenfeld
tray-colours = Farben

dial-enter = Setzen
dial-remove-note = Notiz weg
dial-note = Notieren
dial-clear = Leeren
grid-notes-on = Notizen an
grid-notes-off = Notizen aus
grid-out-of-view = Das gewählte Feld war nicht zu sehen, darum wurde nichts geändert.
grid-cells-lit = Hervorgehobene Felder: { $count }
grid-filter-off = Filter aus
grid-cells-selected = { $count } Felder gewählt. { $total }
grid-cells-changed = { $count } Felder geändert.
grid-moved = { $cell }. { $more }

total-whole = Summe { $total }
total-partial = { $count ->
    [one] Summe { $total } + { $count } Feld
   *[other] Summe { $total } + { $count } Felder
}
combinations-cage = Käfig { $clue }
combinations-twin = Zwilling { $clue }
combinations-split = Geteilt { $clue }
combinations-strike = { $values } streichen
combinations-none = nichts passt
combinations-many = viele Kombinationen
combinations-prompt = Wähle einen Käfig, um zu sehen, was passt.
combinations-label = Käfigkombinationen

checkpoint-first = Merkpunkt gesetzt. Mit „Versuch“ behältst du später alles oder gehst zurück.
checkpoint-keep = Behalten
checkpoint-kept = Versuch behalten
checkpoint-go-back = Verwerfen
checkpoint-gone-back = Zurück am Merkpunkt
checkpoint-open = Offener Versuch
checkpoint-amber = Orange ist ein Versuch.
checkpoint-about = Die Werte in Orange kamen nach deinem Merkpunkt. „Verwerfen“ stellt auch seine Notizen und Farben wieder her.
checkpoint-was-set = Merkpunkt gesetzt
checkpoint-set = Merkpunkt setzen
checkpoint-title = Etwas ausprobieren
checkpoint-several = Du hast { $count } offene Merkpunkte. „Behalten“ und „Verwerfen“ schließen den letzten.

grid-menu-notes = Notizen
grid-menu-solving = Lösen
grid-menu-fill-notes = Notizen füllen
grid-menu-clear-filled = Gefüllte löschen
grid-menu-clear-mine = Meine löschen
grid-menu-hide-notes = Notizen ausblenden
grid-menu-hide-notes-help = Sie bleiben erhalten
grid-menu-prune = Notizen aufräumen
grid-menu-prune-help = Blendet aus, was ein Eintrag ausschließt
grid-menu-sudokupad = Wie SudokuPad
grid-menu-sudokupad-help = Gleiche Tasten, Auswahl durch Ziehen, kompakte Notizen
grid-menu-packed = Kompakte Notizen
grid-menu-packed-help = Mittelnotizen stehen dicht nebeneinander
grid-menu-finish = Auffüllen anbieten
grid-menu-finish-help = Eine Schaltfläche füllt den Rest, wenn nur noch Einer bleiben
grid-menu-numbers = Nur Zahlen
grid-menu-numbers-help = Ziffern statt Tiere
grid-menu-black-and-white-help = Ohne Pastell. Braucht „Nur Zahlen“
grid-menu-toddler = Kindermodus
grid-menu-toddler-help = Tönt jedes Feld, in das der gewählte Wert nicht darf
grid-menu-coordinates = Koordinaten
grid-menu-coordinates-help = Nummeriert Zeilen und Spalten
grid-menu-last-cells = Letzte Felder füllen
grid-menu-last-cells-help = Ergänzt Zeile, Spalte, Block oder Position, wenn nur ein Wert fehlt
grid-menu-ask = Um Hilfe bitten
grid-menu-copy-link = Link zur Stellung
grid-menu-copy-marks = Notizen kopieren

variant-bar-untitled = Eigene Variante
variant-bar-gallery = Alle Varianten
variant-bar-custom = Eigene
variant-bar-rules = Regeln
variant-bar-zoom = Zoome mit zwei Fingern, dem Mausrad oder + und −. Ziehe mit zwei Fingern zum Verschieben.
variant-bar-letters = Auf der Tastatur steht A für 10, B für 11 und so weiter.
variant-bar-recognised = Gridlings hat diese Regeln erkannt:
setter-byline = Von { $author }
setter-no-rules = Der Autor hat keine Regeln zu diesem Rätsel geschrieben.
setter-rules = Die Regeln des Autors
setter-not-the-solution = Alle Felder sind gefüllt, aber das ist nicht die Lösung des Autors.

multiverse-clash = Konflikt mit { $names }
multiverse-progress = { $conflicts ->
    [0] { $filled } von { $cells }
    [one] { $filled } von { $cells }, { $conflicts } Konflikt
   *[other] { $filled } von { $cells }, { $conflicts } Konflikte
}
multiverse-key = { $name }, { $progress }
multiverse-enlarge = { $name } vergrößern
multiverse-cell-clash = { $cell }: { $clash }
multiverse-cell = { $cell } in jedem Universum
multiverse-in-view = Sichtbare Bretter
multiverse-all-nine = Alle neun
multiverse-universes = Universen
multiverse-prompt = Wähle ein Feld, um es überall zu sehen
multiverse-strip = Diese Position in jedem Universum

help-mode-hint = Tipp
help-mode-learn = Lernen
help-mode-show = Zeig’s mir
help-mode-check = Prüfen
