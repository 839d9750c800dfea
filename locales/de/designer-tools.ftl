### The designer's tools: their names, help, buttons and forms. A setter is one who designs a puzzle.

tool-group-givens = Vorgaben
tool-group-cages = Käfige
tool-group-lines = Linien
tool-group-outside = Rand
tool-group-shapes = Formen
tool-group-marks = Zeichen
tool-group-regions = Regionen
tool-group-draw = Zeichnen
tool-group-rules = Regeln
tool-group-generate = Erzeugen
tool-group-transform = Umformen

tool-update-cage = Käfig ändern
tool-update-sign = Zeichen ändern
tool-update-bar = Balken ändern
tool-update-white-dot = Weißen Punkt ändern
tool-update-black-dot = Schwarzen Punkt ändern
tool-update-x = X ändern
tool-update-v = V ändern
tool-update-block = Block ändern
tool-update-group = Gruppe ändern
tool-update-diagonal = Diagonale ändern

tool-givens = Vorgaben
tool-givens-help = Wähle Felder und dann ihren Wert.
tool-do-erase = Löschen
tool-do-from-the-solution = Aus der Lösung
tool-do-remove-all = Alle entfernen

tool-cage = Käfig
tool-cage-help = Wähle seine Felder. Ist die Lösung sichtbar, kommt der Wert aus ihr.
tool-do-add-cage = Käfig setzen

tool-remove-cages = Käfige entfernen
tool-remove-cages-help = Entferne eine ganze Ebene oder jeden Käfig ohne Wert.
tool-do-killer-layer = Killer-Ebene
tool-do-twin-layer = Zwillingsebene
tool-do-square-wisdom-layer = Square-Wisdom-Ebene
tool-do-split-layer = Geteilte Käfige
tool-do-cages-without-a-sum = Käfige ohne Summe

tool-signs = Vergleich
tool-signs-help = Wähle Nachbarn vom größeren zum kleineren, oder tippe < > V oder ^ auf einem Feld.
tool-do-add-sign = Zeichen setzen
tool-do-all-from-the-solution = Alle aus der Lösung
tool-do-remove-all-edge-marks = Alle Zeichen entfernen

tool-bars = Balken
tool-bars-help = Wähle Nachbarn, deren Werte aufeinanderfolgen.
tool-do-add-bar = Balken setzen
tool-do-no-bar-is-missing = Kein Balken fehlt

tool-dots = Punkte
tool-dots-help = Wähle Nachbarn. Weiß: Sie folgen aufeinander. Schwarz: Einer ist das Doppelte.
tool-do-add-white-dot = Weißer Punkt
tool-do-add-black-dot = Schwarzer Punkt
tool-do-no-white-dot-is-missing = Kein weißer Punkt fehlt

tool-xv = XV
tool-xv-help = Wähle Nachbarn, die 10 (X) oder 5 (V) ergeben.
tool-do-add-x = X setzen
tool-do-add-v = V setzen

tool-domains = Bereiche
tool-domains-help = Wähle Felder und die Werte, die sie enthalten dürfen. Wertebereiche lassen sich mischen.
tool-do-limit-cells = Begrenzen
tool-do-free-cells = Freigeben

tool-all-domains = Alle Bereiche
tool-all-domains-help = Markiert jedes Feld mit der Klasse seines Werts in der Lösung.

tool-bossdoku = Bossdoku
tool-bossdoku-help = Wähle Felder, die der Summe ihrer Differenzen zu den Nachbarn gleichen. Andere dürfen das nicht.
tool-do-shade-or-unshade = Grau an/aus
tool-do-bossdoku-rule = Bossdoku-Regel

tool-jigsaw-block = Chaos-Block
tool-jigsaw-block-help = Wähle so viele Felder, wie eine Zeile hat. Das erste Teil ersetzt die Rechtecke.
tool-do-add-block = Block setzen

tool-boxes = Blöcke
tool-boxes-help = Ersetze die Blöcke durch Rechtecke, oder lass sie für ein lateinisches Quadrat weg.
tool-do-no-blocks = Keine Blöcke

tool-extra-group = Extragruppe
tool-extra-group-help = Wähle Felder, in denen sich kein Wert wiederholen darf.
tool-do-add-group = Gruppe setzen
tool-do-remove-all-groups = Alle Gruppen entfernen

tool-extra-diagonal = Extra-Diagonale
tool-extra-diagonal-help = Wähle eine Linie, auf der sich kein Wert wiederholen darf.
tool-do-add-diagonal = Diagonale setzen
tool-do-remove-all-diagonals = Alle Diagonalen entfernen

tool-diagonals = Diagonalen
tool-diagonals-help = Auf den Linien eines aktiven Musters wiederholt sich kein Wert.

tool-groups = Gruppen
tool-groups-help = Jede Gruppe eines aktiven Musters enthält jeden Wert.

tool-anti-chess = Anti-Schach
tool-anti-chess-help = Felder, die ein Zug der Figur trennt, enthalten verschiedene Werte.

tool-non-consecutive = Nie Abstand 1
tool-non-consecutive-help = Nachbarn oder Felder, die ein Zug der Figur trennt, unterscheiden sich nie um 1.

tool-values = Werte
tool-values-help = Spanne oder Liste, auch mit Null, negativen und doppelten Werten. Vorgaben ziehen mit, Käfigwerte nicht.
tool-do-set-values = Werte festlegen

tool-puzzle = Rätsel
tool-puzzle-help = Erzeugt neue Vorgaben und Hinweiswerte für die vorhandenen Formen und Regeln.
tool-do-generate-puzzle = Rätsel erzeugen

tool-lines-and-marks = Linien, Zeichen
tool-lines-and-marks-help = Erzeugt ein neues Rätsel mit Hinweisen der gewählten Arten. Sie ersetzen die vorhandenen.
tool-do-generate-clues = Hinweise erzeugen

tool-cage-template = Käfigvorlage
tool-cage-template-help = Ersetzt die Käfige einer Ebene. Wähle Felder, die ohne Käfig bleiben sollen.
tool-do-generate-cages = Käfige erzeugen

tool-jigsaw-template = Chaos-Vorlage
tool-jigsaw-template-help = Schneidet neue Teile, mit denen das Gitter lösbar bleibt. Die Vorgaben fallen weg.
tool-do-generate-blocks = Blöcke erzeugen
tool-do-generate-extra-groups = Extragruppen erzeugen

tool-solution = Lösung
tool-solution-help = Zeigt eine zufällige Lösung, aus der du Hinweise nehmen kannst.
tool-do-fill-the-grid = Gitter füllen

tool-turn-and-reflect = Drehen, spiegeln
tool-turn-and-reflect-help = Das Gitter bewegt sich mit allem, was darauf ist.

tool-change-values = Werte ändern
tool-change-values-help = Hinweise folgen der Lösung. Wähle zwei Felder zum Tauschen oder einen Block für ein magisches Quadrat.
tool-do-swap-two-values = Zwei Werte tauschen
tool-do-shuffle = Mischen
tool-do-complement = Umkehren
tool-do-remap-to-a-magic-square = Zum magischen Quadrat

tool-swap-lines = Reihen tauschen
tool-swap-lines-help = Wähle je ein Feld in zwei Zeilen oder Spalten. Die Werte wandern, die Hinweise folgen.
tool-do-swap-rows = Zeilen tauschen
tool-do-swap-columns = Spalten tauschen

tool-line = Linie
tool-line-help = Wähle die Felder der Reihe nach. Eine Zeichnung hat keine Regel: Gib ihr eine mit „Eigene Regeln“.
tool-do-draw-line = Linie ziehen
tool-do-draw-arrow = Pfeil ziehen
tool-do-remove-all-drawings = Alle Zeichnungen entfernen

tool-shape = Form
tool-shape-help = Wähle Felder. Zwischen zweien liegt ihre Kante, zwischen vieren ihre Ecke.
tool-do-draw-circle = Kreis
tool-do-draw-square = Quadrat
tool-do-draw-diamond = Raute

tool-text = Text
tool-text-help = Wähle Felder. Text am Rand steht in einer Flucht mit ihnen.
tool-do-write-text = Text setzen

tool-area = Fläche
tool-area-help = Wähle Felder zum Tönen oder zum Umranden, mit dem Text als Beschriftung.
tool-do-shade-cells = Tönen
tool-do-draw-outline = Umranden

tool-fog = Nebel
tool-fog-help = Ein richtiger Wert lichtet sein Feld und die acht ringsum. Sobald es einen Auslöser gibt, lichten nur Auslöser den Nebel: Wähle das Feld des Auslösers, dann die Felder, die er lichtet.
tool-do-fog = Nebel
tool-do-clear-at-the-start = Von Anfang an frei
tool-do-add-trigger = Auslöser setzen
tool-do-remove-all-triggers = Alle Auslöser entfernen

tool-own-rules = Eigene Regeln
tool-own-rules-help = Tippe auf den Titel, um eigene Regeln zu schreiben, und hinterlege ihre Lösung: hier eingegeben oder wie auf dem Brett. So ein Rätsel hat keinen Tutor.
tool-do-store-solution = Lösung hinterlegen
tool-do-it-has-rules-of-its-own = Es hat eigene Regeln

tool-select-from-bulb = Wähle von der Kugel bis zur Spitze.
tool-select-along = Wähle entlang der Linie, von einem Ende zum anderen.
tool-select-cells = Wähle die Felder.
tool-select-arrow = Wähle den Kreis, dann entlang der Linie.
tool-select-square = Wähle ein Quadrat ab 3x3.
tool-select-nine = Wähle eine Zeile oder einen Block aus neun Feldern.
tool-select-copy = Wähle die Felder einer Fläche, dann ebenso viele für die Kopie.
tool-select-marked = Wähle Felder, um ihre Markierung umzuschalten.
tool-select-corner = Wähle die vier Felder um eine Ecke.
tool-select-outside = Wähle das Feld neben dem Hinweis, in einer Ecke dazu das nächste Feld nach innen.
tool-select-diagonal = Wähle das erste Feld der Diagonale, dann das nächste.
tool-mark-or-unmark = Markierung an/aus
tool-add-clue = { CAPITAL($noun) } setzen
tool-update-clue = { CAPITAL($noun) } ändern
tool-boxes-of = { $rows }x{ $columns }-Blöcke

design-field-layer = Ebene
design-field-operator = Rechenart
design-field-value = Wert
design-field-repeats = Doppelte
design-field-circle = Kreis
design-field-number = Zahl
design-field-values = Werte
design-field-domain = Wertebereich
design-field-allowed-values = Erlaubte Werte
design-field-lines-and-marks = Linien und Zeichen
design-field-symmetry = Symmetrie
design-field-allowed-symmetries = Erlaubte Symmetrien
design-field-givens = Vorgaben
design-field-hardest-technique = Schwerste Technik
design-field-values-from-10 = Werte ab 10
design-field-colour = Farbe
design-field-size = Größe
design-field-style = Stil
design-field-place = Ort
design-field-text = Text
design-field-solution = Lösung

design-choice-grey = Grau
design-choice-red = Rot
design-choice-orange = Orange
design-choice-yellow = Gelb
design-choice-green = Grün
design-choice-blue = Blau
design-choice-purple = Lila
design-choice-black = Schwarz
design-choice-white = Weiß
design-choice-large = Groß
design-choice-medium = Mittel
design-choice-small = Klein
design-choice-filled = Gefüllt
design-choice-outlined = Umriss
design-choice-in-each-cell = In jedem Feld
design-choice-between-the-cells = Zwischen Feldern
design-choice-at-the-top-left = Oben links
design-choice-above-the-grid = Über dem Gitter
design-choice-below-the-grid = Unter dem Gitter
design-choice-left-of-the-grid = Links vom Gitter
design-choice-right-of-the-grid = Rechts vom Gitter
design-choice-cannot-repeat = Verboten
design-choice-may-repeat = Erlaubt
design-choice-must-repeat = Pflicht
design-choice-no-operator = Keine
design-choice-other-values = Andere Werte
design-choice-cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}
design-choose = Wählen…
design-value-begun = { $typed }…
design-value-impossible = { $typed } geht nicht

design-example-givens = Egal, oder 24-30
design-example-setting = Wie üblich
design-example-from-solution = Aus der Lösung
design-example-number = Eine ganze Zahl
design-example-listed = 1 2 2
design-example-words = A, 12 oder ?
design-example-solution = Wie auf dem Brett
design-example-values = 0 - 8
