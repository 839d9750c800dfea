### The types of drawn clue. Each has a title for a heading or a button, and a rule.

clue-arrow-title = Pfeil
clue-arrow-one = ein Pfeil
clue-arrow-many = Pfeile
clue-arrow-noun = Pfeil
clue-arrow-the = der Pfeil
    .acc = den Pfeil
    .dat = dem Pfeil
    .gen = des Pfeils
clue-technique-arrow = Pfeilsumme

clue-entropic-title = Entropielinie
clue-entropic-one = eine Entropielinie
clue-entropic-many = Entropielinien
clue-entropic-noun = Entropielinie
clue-entropic-the = die Entropielinie
    .dat = der Entropielinie
    .gen = der Entropielinie

clue-modular-title = Modulo-Linie
clue-modular-one = eine Modulo-Linie
clue-modular-many = Modulo-Linien
clue-modular-noun = Modulo-Linie
clue-modular-the = die Modulo-Linie
    .dat = der Modulo-Linie
    .gen = der Modulo-Linie
clue-technique-entropic = Entropielinie
clue-technique-modular = Modulo-Linie

clue-between-title = Zwischenlinie
clue-between-one = eine Zwischenlinie
clue-between-many = Zwischenlinien
clue-between-noun = Zwischenlinie
clue-between-the = die Zwischenlinie
    .dat = der Zwischenlinie
    .gen = der Zwischenlinie
clue-between-rule = Die Werte auf einer Zwischenlinie sind größer als der eine Kreis und kleiner als der andere.

clue-lockout-title = Lockout-Linie
clue-lockout-one = eine Lockout-Linie
clue-lockout-many = Lockout-Linien
clue-lockout-noun = Lockout-Linie
clue-lockout-the = die Lockout-Linie
    .dat = der Lockout-Linie
    .gen = der Lockout-Linie
clue-lockout-rule = Die Rauten einer Lockout-Linie unterscheiden sich um mindestens 4. Jeder andere Wert darauf liegt unter beiden oder über beiden.
clue-technique-between = Zwischenlinie
clue-technique-lockout = Lockout-Linie

clue-palindrome-title = Palindrom
clue-palindrome-one = ein Palindrom
clue-palindrome-many = Palindrome
clue-palindrome-noun = Palindrom
clue-palindrome-the = das Palindrom
    .dat = dem Palindrom
    .gen = des Palindroms
clue-palindrome-rule = Ein Palindrom liest sich von beiden Enden gleich.

clue-clone-title = Klon
clue-clone-one = ein Klon
clue-clone-many = Klone
clue-clone-noun = Klon
clue-clone-the = der Klon
    .acc = den Klon
    .dat = dem Klon
    .gen = des Klons
clue-clone-rule = Ein Klon und seine Kopie enthalten dieselben Werte an denselben Stellen.
clue-technique-palindrome = Palindrom
clue-technique-clone = Klon

clue-digital-root-title = Ziffernwurzel
clue-digital-root-one = ein Ziffernwurzel-Käfig
clue-digital-root-many = Ziffernwurzel-Käfige
clue-digital-root-noun = Ziffernwurzel-Käfig
clue-digital-root-the = der Ziffernwurzel-Käfig
    .acc = den Ziffernwurzel-Käfig
    .dat = dem Ziffernwurzel-Käfig
    .gen = des Ziffernwurzel-Käfigs
clue-digital-root-rule = In einem Käfig mit „DR“ wiederholt sich kein Wert. Bildest du von seiner Summe die Quersumme, bis eine Ziffer bleibt, erhältst du seine Zahl.
clue-technique-digital-root = Ziffernwurzel
clue-number-root = Wurzel

clue-double-arrow-title = Doppelpfeil
clue-double-arrow-one = ein Doppelpfeil
clue-double-arrow-many = Doppelpfeile
clue-double-arrow-noun = Doppelpfeil
clue-double-arrow-the = der Doppelpfeil
    .acc = den Doppelpfeil
    .dat = dem Doppelpfeil
    .gen = des Doppelpfeils
clue-double-arrow-rule = Die Werte zwischen den Kreisen eines Doppelpfeils haben dieselbe Summe wie die beiden Kreise.
clue-technique-double-arrow = Doppelpfeil

clue-minimum-title = Minimum
clue-minimum-one = ein Minimum-Feld
clue-minimum-many = Minimum-Felder
clue-minimum-noun = Minimum-Feld
clue-minimum-the = das Minimum-Feld
    .dat = dem Minimum-Feld
    .gen = des Minimum-Felds
clue-minimum-rule = Ein Minimum-Feld ist kleiner als jedes Feld darüber, darunter oder daneben, das nicht selbst eines ist.

clue-maximum-title = Maximum
clue-maximum-one = ein Maximum-Feld
clue-maximum-many = Maximum-Felder
clue-maximum-noun = Maximum-Feld
clue-maximum-the = das Maximum-Feld
    .dat = dem Maximum-Feld
    .gen = des Maximum-Felds
clue-maximum-rule = Ein Maximum-Feld ist größer als jedes Feld darüber, darunter oder daneben, das nicht selbst eines ist.
clue-technique-minimum = Minimum-Feld
clue-technique-maximum = Maximum-Feld

clue-column-indexer-title = Spaltenindex
clue-column-indexer-one = ein Spaltenindex
clue-column-indexer-many = Spaltenindizes
clue-column-indexer-noun = Spaltenindex
clue-column-indexer-the = der Spaltenindex
    .acc = den Spaltenindex
    .dat = dem Spaltenindex
    .gen = des Spaltenindex
clue-column-indexer-rule = Ein Spaltenindex gibt an, in welcher Spalte seiner Zeile die Nummer seiner eigenen Spalte steht.

clue-row-indexer-title = Zeilenindex
clue-row-indexer-one = ein Zeilenindex
clue-row-indexer-many = Zeilenindizes
clue-row-indexer-noun = Zeilenindex
clue-row-indexer-the = der Zeilenindex
    .acc = den Zeilenindex
    .dat = dem Zeilenindex
    .gen = des Zeilenindex
clue-row-indexer-rule = Ein Zeilenindex gibt an, in welcher Zeile seiner Spalte die Nummer seiner eigenen Zeile steht.

clue-box-indexer-title = Blockindex
clue-box-indexer-one = ein Blockindex
clue-box-indexer-many = Blockindizes
clue-box-indexer-noun = Blockindex
clue-box-indexer-the = der Blockindex
    .acc = den Blockindex
    .dat = dem Blockindex
    .gen = des Blockindex
clue-box-indexer-rule = Ein Blockindex gibt an, an welcher Stelle seines Blocks (in Leserichtung) die Nummer seiner eigenen Stelle steht.
clue-technique-column-indexer = Spaltenindex
clue-technique-row-indexer = Zeilenindex
clue-technique-box-indexer = Blockindex

clue-little-killer-title = Little Killer
clue-little-killer-one = eine Little-Killer-Summe
clue-little-killer-many = Little-Killer-Summen
clue-little-killer-noun = Little-Killer-Summe
clue-little-killer-the = die Little-Killer-Summe
    .dat = der Little-Killer-Summe
    .gen = der Little-Killer-Summe
clue-little-killer-rule = Eine Zahl mit Pfeil am Rand ist die Summe der Diagonale, in die er zeigt. Werte dürfen sich dort wiederholen, wo die anderen Regeln es erlauben.
clue-technique-little-killer = Little Killer
clue-number-sum = Summe

clue-nabner-title = Nabner
clue-nabner-one = eine Nabner-Linie
clue-nabner-many = Nabner-Linien
clue-nabner-noun = Nabner-Linie
clue-nabner-the = die Nabner-Linie
    .dat = der Nabner-Linie
    .gen = der Nabner-Linie
clue-nabner-rule = Auf einer ganzen Nabner-Linie sind keine zwei Werte gleich oder folgen aufeinander.
clue-technique-nabner = Nabner-Linie

clue-quadruple-title = Quadrupel
clue-quadruple-one = ein Quadrupel
clue-quadruple-many = Quadrupel
clue-quadruple-noun = Quadrupel
clue-quadruple-the = das Quadrupel
    .dat = dem Quadrupel
    .gen = des Quadrupels
clue-quadruple-rule = Jeder Wert in einem Kreis auf einer Ecke steht in den vier Feldern ringsum, so oft er genannt ist.
clue-technique-quadruple = Quadrupel

clue-region-sum-title = Blocksumme
clue-region-sum-one = eine Blocksummenlinie
clue-region-sum-many = Blocksummenlinien
clue-region-sum-noun = Blocksummenlinie
clue-region-sum-the = die Blocksummenlinie
    .dat = der Blocksummenlinie
    .gen = der Blocksummenlinie
clue-region-sum-rule = Die Blockgrenzen teilen eine Blocksummenlinie in Stücke, die alle dieselbe Summe haben.
clue-technique-region-sum = Blocksummenlinie

clue-renban-title = Renban
clue-renban-one = eine Renban-Gruppe
clue-renban-many = Renban-Gruppen
clue-renban-noun = Renban-Gruppe
clue-renban-the = die Renban-Gruppe
    .dat = der Renban-Gruppe
    .gen = der Renban-Gruppe
clue-renban-rule = Eine Renban-Gruppe enthält eine lückenlose Folge von Werten, beliebig geordnet und ohne Wiederholung.
clue-technique-renban = Renban-Folge

clue-sandwich-title = Sandwich
clue-sandwich-one = eine Sandwich-Summe
clue-sandwich-many = Sandwich-Summen
clue-sandwich-noun = Sandwich-Summe
clue-sandwich-the = die Sandwich-Summe
    .dat = der Sandwich-Summe
    .gen = der Sandwich-Summe
clue-technique-sandwich = Sandwich-Summe

clue-skyscraper-title = Hochhaus
clue-skyscraper-one = eine Hochhauszahl
clue-skyscraper-many = Hochhauszahlen
clue-skyscraper-noun = Hochhauszahl
clue-skyscraper-the = die Hochhauszahl
    .dat = der Hochhauszahl
    .gen = der Hochhauszahl
clue-skyscraper-rule = Eine Hochhauszahl gibt an, wie viele Werte in ihrer Zeile oder Spalte sichtbar sind. Jeder verdeckt die kleineren hinter sich.
clue-technique-skyscraper-count = Hochhauszahl
clue-number-count = Anzahl

clue-magic-title = Magisches Quadrat
clue-magic-one = ein magisches Quadrat
clue-magic-many = magische Quadrate
clue-magic-noun = magisches Quadrat
clue-magic-the = das magische Quadrat
    .dat = dem magischen Quadrat
    .gen = des magischen Quadrats
clue-magic-rule = In einem magischen Quadrat hat jede Zeile, Spalte und lange Diagonale dieselbe Summe.

clue-semimagic-title = Halbmagisch
clue-semimagic-one = ein halbmagisches Quadrat
clue-semimagic-many = halbmagische Quadrate
clue-semimagic-noun = halbmagisches Quadrat
clue-semimagic-the = das halbmagische Quadrat
    .dat = dem halbmagischen Quadrat
    .gen = des halbmagischen Quadrats
clue-semimagic-rule = In einem halbmagischen Quadrat hat jede Zeile und Spalte dieselbe Summe.

clue-pansum-title = Pandigitale Summe
clue-pansum-one = eine pandigitale Summe
clue-pansum-many = pandigitale Summen
clue-pansum-noun = pandigitale Summe
clue-pansum-the = die pandigitale Summe
    .dat = der pandigitalen Summe
    .gen = der pandigitalen Summe
clue-pansum-rule = Eine pandigitale Summe besteht aus drei dreistelligen Zahlen: Die erste plus die zweite ergibt die dritte.

clue-pandiff-title = Pandigitale Differenz
clue-pandiff-one = eine pandigitale Differenz
clue-pandiff-many = pandigitale Differenzen
clue-pandiff-noun = pandigitale Differenz
clue-pandiff-the = die pandigitale Differenz
    .dat = der pandigitalen Differenz
    .gen = der pandigitalen Differenz
clue-pandiff-rule = Eine pandigitale Differenz besteht aus drei dreistelligen Zahlen: Die erste minus die zweite ergibt die dritte.

clue-thermo-title = Thermometer
clue-thermo-one = ein Thermometer
clue-thermo-many = Thermometer
clue-thermo-noun = Thermometer
clue-thermo-the = das Thermometer
    .dat = dem Thermometer
    .gen = des Thermometers
clue-thermo-rule = Auf einem Thermometer steigen die Werte von der Kugel zur Spitze.

clue-slow-thermo-title = Träges Thermo
clue-slow-thermo-one = ein träges Thermometer
clue-slow-thermo-many = träge Thermometer
clue-slow-thermo-noun = träges Thermometer
clue-slow-thermo-the = das träge Thermometer
    .dat = dem trägen Thermometer
    .gen = des trägen Thermometers
clue-slow-thermo-rule = Auf einem trägen Thermometer steigen die Werte von der Kugel zur Spitze oder bleiben gleich.
clue-technique-thermometer = Thermometer
clue-technique-slow-thermometer = Träges Thermometer

clue-whispers-title = Flüsterlinie
clue-whispers-one = eine Flüsterlinie
clue-whispers-many = Flüsterlinien
clue-whispers-noun = Flüsterlinie
clue-whispers-the = die Flüsterlinie
    .dat = der Flüsterlinie
    .gen = der Flüsterlinie
clue-technique-whispers = Flüsterlinie
clue-number-least-difference = Mindestabstand

clue-x-sums-title = X-Summe
clue-x-sums-one = eine X-Summe
clue-x-sums-many = X-Summen
clue-x-sums-noun = X-Summe
clue-x-sums-the = die X-Summe
    .dat = der X-Summe
    .gen = der X-Summe
clue-x-sums-rule = Eine X-Summe ist die Summe der ersten X Werte in ihrer Zeile oder Spalte, von ihr aus gesehen. X ist dabei der erste Wert.
clue-technique-x-sums = X-Summe

clue-zipper-title = Zipper
clue-zipper-one = eine Zipper-Linie
clue-zipper-many = Zipper-Linien
clue-zipper-noun = Zipper-Linie
clue-zipper-the = die Zipper-Linie
    .dat = der Zipper-Linie
    .gen = der Zipper-Linie
clue-zipper-rule = Auf einer Zipper-Linie haben je zwei Felder mit gleichem Abstand zur Mitte dieselbe Summe. Ein mittleres Feld enthält diese Summe.
clue-technique-zipper = Zipper-Linie

clue-arrow-rule = Die Summe der Werte auf einem Pfeil steht in seinem Kreis.
clue-arrow-rule-long = Die Summe der Werte auf einem Pfeil steht in seinem langen Kreis, dessen Felder als eine Zahl gelesen werden.

clue-entropic-rule = Je drei Felder hintereinander auf einer Entropielinie enthalten einen niedrigen Wert ({ $low }), einen mittleren ({ $middle }) und einen hohen ({ $high }).
clue-modular-rule = Je drei Felder hintereinander auf einer Modulo-Linie enthalten je einen Wert aus ({ $one }), ({ $two }) und ({ $none }).

clue-sandwich-rule = Eine Sandwich-Summe ist die Summe der Werte, die in ihrer Zeile oder Spalte zwischen { $low } und { $high } stehen.

clue-whispers-rule = Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens { $gap }.
clue-whispers-rule-marked = Nachbarn auf einer Flüsterlinie mit der Zahl { $gap } unterscheiden sich um mindestens { $gap }.

clue-magic-caption = magisch
clue-semimagic-caption = halbmagisch

clue-unnamed = Hinweis
clue-name-from = { $clue } ab { $cell }
    .acc = { FORM($clue, "acc") } ab { $cell }
    .dat = { FORM($clue, "dat") } ab { $cell }
clue-name-outside = { $clue } { $number } { $side }
    .acc = { FORM($clue, "acc") } { $number } { $side }
    .dat = { FORM($clue, "dat") } { $number } { $side }
clue-name-at = { $clue } bei { $cell }
    .acc = { FORM($clue, "acc") } bei { $cell }
    .dat = { FORM($clue, "dat") } bei { $cell }

clue-side-above = über Spalte { $column }
clue-side-below = unter Spalte { $column }
clue-side-left = links von Zeile { $row }
clue-side-right = rechts von Zeile { $row }
clue-side-diagonal = von { $first } bis { $last }
