### The words of the trade that hints and lessons use.

glossary-cell-names-name = Feldnamen
glossary-cell-names-meaning = r steht für Zeile (englisch „row“, von oben gezählt), c für Spalte („column“, von links). r4c6 ist also das Feld in Zeile 4, Spalte 6.

glossary-box-name = Block
glossary-box-forms = Block, Blocks, Blöcke, Blöcken
glossary-box-meaning = Eine dick umrandete Gruppe von Feldern. Blöcke zählt man in Leserichtung.

glossary-house-name = Einheit
glossary-house-forms = Einheit, Einheiten
glossary-house-meaning = Eine Zeile, eine Spalte oder ein Block: jede Gruppe von Feldern, in der sich kein Wert wiederholen darf.

glossary-sees-name = Sehen
glossary-sees-forms = sehen, sieht
glossary-sees-meaning = Zwei Felder sehen einander, wenn sie nicht denselben Wert haben dürfen, etwa in einer Zeile, einer Spalte oder einem Block.

glossary-given-name = Vorgabe
glossary-given-forms = Vorgabe, Vorgaben
glossary-given-meaning = Ein Wert, der von Anfang an auf dem Brett stand.

glossary-candidate-name = Kandidat
glossary-candidate-forms = Kandidat, Kandidaten
glossary-candidate-meaning = Ein Wert, der in einem leeren Feld noch stehen könnte.

glossary-pencil-marks-name = Notizen
glossary-pencil-marks-forms = Notiz, Notizen
glossary-pencil-marks-meaning = Kleine Einträge in einem Feld, die seine Kandidaten festhalten.

glossary-subset-name = Teilmenge
glossary-subset-forms = Teilmenge, Teilmengen
glossary-subset-meaning = Einige Felder einer Einheit und ebenso viele Werte, die zusammengehören.

glossary-strong-link-name = Starke Verbindung
glossary-strong-link-forms = starke Verbindung, starken Verbindung, starker Verbindung, starke Verbindungen, starken Verbindungen, starker Verbindungen
glossary-strong-link-meaning = Zwei Kandidaten, von denen einer stimmen muss: die einzigen zwei Plätze eines Werts in einer Einheit oder die einzigen zwei Werte eines Felds.

glossary-weak-link-name = Schwache Verbindung
glossary-weak-link-forms = schwache Verbindung, schwachen Verbindung, schwache Verbindungen, schwachen Verbindungen
glossary-weak-link-meaning = Zwei Kandidaten, die nicht beide stimmen können.

glossary-clash-name = Kollidieren
glossary-clash-forms = kollidiert, kollidieren, Kollision
glossary-clash-meaning = Zwei Kandidaten kollidieren, wenn sie im selben Feld stehen oder derselbe Wert in Feldern sind, die einander sehen.

glossary-fin-name = Flosse
glossary-fin-forms = Flosse, Flossen
glossary-fin-meaning = Ein oder zwei zusätzliche Plätze eines Werts, ohne die ein Muster wie der X-Wing genau aufginge. Englisch „fin“.

glossary-pivot-name = Angelpunkt
glossary-pivot-forms = Angelpunkt, Angelpunkts, Angelpunkte
glossary-pivot-meaning = Die Mitte eines Wings. Welchen Wert sie auch bekommt, sie legt eine der Zangen fest.

glossary-pincer-name = Zange
glossary-pincer-forms = Zange, Zangen
glossary-pincer-meaning = Eines der beiden Enden eines Wings. Der Angelpunkt sieht beide.

glossary-web-name = Netz
glossary-web-forms = Netz, Netze, Netzes, Netzen
glossary-web-meaning = Kandidaten, die alle über starke Verbindungen zusammenhängen und so abwechselnd richtig und falsch sind.

glossary-chain-name = Kette
glossary-chain-forms = Kette, Ketten
glossary-chain-meaning = Eine Folge von Schritten, von denen jeder den nächsten erzwingt.

glossary-almost-locked-set-name = Almost Locked Set
glossary-almost-locked-set-forms = Almost Locked Set, Almost Locked Sets, Set, Sets
glossary-almost-locked-set-meaning = Einige Felder einer Einheit, die zusammen einen Kandidaten mehr haben, als sie Felder sind. Verlieren sie einen, brauchen sie alle übrigen.

glossary-stem-name = Stiel
glossary-stem-forms = Stiel, Stiels, Stiele
glossary-stem-meaning = Das mittlere Feld einer Death Blossom. Jeder seiner Kandidaten legt ein Blütenblatt fest.

glossary-petal-name = Blütenblatt
glossary-petal-forms = Blütenblatt, Blütenblätter, Blütenblättern
glossary-petal-meaning = Ein Almost Locked Set, das einen Wert an den Stiel verlieren würde.

glossary-contradiction-name = Widerspruch
glossary-contradiction-forms = Widerspruch, Widersprüche
glossary-contradiction-meaning = Eine verletzte Regel. Sie beweist, dass die Annahme auf dem Weg dorthin falsch ist.

glossary-cage-name = Käfig
glossary-cage-forms = Käfig, Käfigs, Käfige, Käfigen
glossary-cage-meaning = Eine gestrichelt umrandete Gruppe von Feldern mit einem Hinweis in der Ecke.

glossary-region-name = Region
glossary-region-forms = Region, Regionen
glossary-region-meaning = Eine Fläche in einer Farbe oder mit einem dicken Rand.

glossary-short-cut-name = Abkürzung
glossary-short-cut-forms = Abkürzung, Abkürzungen
glossary-short-cut-meaning = Ein Schritt zwischen zwei Nachbarfeldern, die ein Pfad auf einem Umweg verbindet.

glossary-before-meaning = { ": " }
