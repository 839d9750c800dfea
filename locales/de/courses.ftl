### The courses of the Learn page.

course-sudoku-name = Sudoku
course-sudoku-about = Vom allerersten Gitter bis zu Ketten, immer ein paar Minuten.

chapter-first-steps-name = Erste Schritte
chapter-first-steps-about = Die Regel und die Schritte, die ein leichtes Rätsel fast ganz füllen.

lesson-rules-name = Was ist ein Sudoku?
lesson-rules-gist = Eine Regel, ein ganz kleines Gitter
lesson-rules-page-1 = Ein Sudoku ist ein Gitter aus Feldern, manche gefüllt, manche leer. Du füllst den Rest. Dieses kleine hat vier Werte: { $one }, { $two }, { $three } und { $four }.
lesson-rules-page-2 = Eine Zeile läuft waagerecht. Jede Zeile muss jeden Wert genau einmal enthalten.
lesson-rules-page-3 = Eine Spalte läuft senkrecht. Auch jede Spalte muss jeden Wert genau einmal enthalten.
lesson-rules-page-4 = Ebenso jeder Block, also jede dick umrandete Gruppe von Feldern. Das ist schon die ganze Regel. Du musst nicht rechnen und nie raten.
lesson-rules-page-5 = Felder heißen nach Zeile (r wie „row“) und Spalte (c wie „column“). Das markierte ist r2c3: Zeile 2, Spalte 3. Blöcke zählt man in Leserichtung: Block 1 liegt oben links, Block 2 daneben.
lesson-rules-task = Finde eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld. Welcher Wert fehlt?

lesson-last-value-name = Letzter Wert
lesson-last-value-gist = Nur ein Feld frei in Zeile, Spalte oder Block
lesson-last-value-page-1 = Ein großes Sudoku hat neun Werte und neun Felder pro Zeile, Spalte und Block. Seine Blöcke reichen von Block 1 oben links bis Block 9 unten rechts.
lesson-last-value-page-2 = Für Zeilen, Spalten und Blöcke gilt dieselbe Regel, darum haben sie einen gemeinsamen Namen: Einheit. Hat eine Einheit nur eine Lücke, geh die Werte durch und finde den fehlenden.
lesson-last-value-task = Finde eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld und fülle es.

lesson-scanning-name = Scannen
lesson-scanning-gist = Einem Wert folgen, bis zum versteckten Einer
lesson-scanning-page-1 = Ein gefülltes Feld sperrt seinen Wert für den Rest seiner Zeile, seiner Spalte und seines Blocks. Man sagt: Es sieht diese Felder.
lesson-scanning-page-2 = Das nutzt du beim Scannen. Wähle einen häufigen Wert und einen Block, dem er fehlt. Folge seinen Zeilen und Spalten in den Block. Bleibt nur ein Feld verschont, gehört er dorthin.
lesson-scanning-task = Finde einen Wert mit nur einem Platz in einem Block. Tippe unten einen Wert an, um ihn hervorzuheben.

chapter-looking-closer-name = Genauer hinsehen
chapter-looking-closer-about = Die anderen Einer, wenn das Scannen der Blöcke nichts mehr bringt.

lesson-hidden-single-name = Versteckter Einer
lesson-hidden-single-gist = Der einzige Platz in einer Reihe
lesson-hidden-single-page-1 = Ein Wert mit nur einem Platz in einer Einheit heißt versteckter Einer. Beim Scannen findest du sie in Blöcken, doch es gibt sie auch in Zeilen und Spalten.
lesson-hidden-single-page-2 = Wähle eine Zeile oder Spalte mit wenigen Lücken und einen Wert, der ihr fehlt. Prüfe jede Lücke: Sieht sie den Wert schon? Tun das alle bis auf eine, gehört er in diese.
lesson-hidden-single-task = Finde einen Wert, der in einer Zeile oder Spalte nur noch einen Platz hat.

lesson-pencil-marks-name = Notizen
lesson-pencil-marks-gist = Aufschreiben, was in ein Feld noch passt
lesson-pencil-marks-page-1 = Schwerere Rätsel behält niemand im Kopf. Schreib darum in ein Feld jeden Wert, der dort noch stehen könnte. Diese Werte sind seine Kandidaten, und was du aufschreibst, sind Notizen.
lesson-pencil-marks-page-2 = Beginne bei Feldern mit nur zwei oder drei. Notiere alle Kandidaten eines Felds oder keinen, denn halbe Listen täuschen. Setzt du einen Wert, streiche ihn aus jedem Feld, das ihn sieht.
lesson-pencil-marks-page-3 = Im Spiel schaltest du dazu „Notizen“ ein. „Notizen füllen“ unter „Mehr“ schreibt sie alle für dich.
lesson-pencil-marks-task = Wähle jeden Wert, der noch im markierten Feld stehen könnte.

lesson-naked-single-name = Nackter Einer
lesson-naked-single-gist = Ein Feld mit nur einem Kandidaten
lesson-naked-single-page-1 = Beim Scannen fragst du, wohin ein Wert passt. Frag nun umgekehrt: Was passt in dieses Feld?
lesson-naked-single-page-2 = Enthalten seine Zeile, seine Spalte und sein Block zusammen alle Werte bis auf einen, muss es dieser sein. Das ist ein nackter Einer. Mit Notizen ist es ein Feld mit nur einer Notiz.
lesson-naked-single-task = Finde ein Feld, das nur noch einen Kandidaten hat, und fülle es.

chapter-boxes-and-lines-name = Blöcke und Reihen
chapter-boxes-and-lines-about = Einen Wert ausschließen, bevor sein Platz feststeht.

lesson-pointing-name = Pointing
lesson-pointing-gist = Ein Block hält einen Wert in einer Reihe
lesson-pointing-page-1 = Ab hier füllt ein Schritt selten ein Feld. Er streicht Kandidaten, und das legt den nächsten Einer frei. Eine Reihe ist eine Zeile oder eine Spalte.
lesson-pointing-page-2 = Manchmal liegen alle Plätze eines Werts in einem Block auf einer Reihe. Welcher auch stimmt: Die Reihe bekommt den Wert in diesem Block. Im Rest der Reihe kann er also nicht stehen.
lesson-pointing-task = Finde einen Block, der einen Wert nur in einer Reihe zulässt. Streiche ihn im Rest der Reihe.

lesson-claiming-name = Claiming
lesson-claiming-gist = Eine Reihe hält einen Wert in einem Block
lesson-claiming-page-1 = Das ist Pointing andersherum. Manchmal liegen alle Plätze eines Werts in einer Zeile oder Spalte im selben Block.
lesson-claiming-page-2 = Die Reihe braucht den Wert, also bekommt der Block ihn auf dieser Reihe. Im Rest des Blocks kann er nicht stehen.
lesson-claiming-task = Finde eine Reihe, die einen Wert nur in einem Block zulässt. Streiche ihn im Rest des Blocks.

chapter-pairs-and-triples-name = Paare und Dreier
chapter-pairs-and-triples-about = Ein paar Felder und Werte, die zusammengehören.

lesson-naked-pair-name = Nacktes Paar
lesson-naked-pair-gist = Zwei Felder verbrauchen zwei Werte
lesson-naked-pair-page-1 = Suche zwei Felder einer Einheit, die dieselben zwei Kandidaten haben und sonst keine. Jedes Feld bekommt einen davon.
lesson-naked-pair-page-2 = Wie herum, musst du nicht wissen. Beide Werte sind verbraucht, also passen sie in kein anderes Feld dieser Einheit.
lesson-naked-pair-task = Finde in einer Einheit zwei Felder mit denselben zwei Kandidaten. Streiche einen aus einem dritten.

lesson-hidden-pair-name = Verstecktes Paar
lesson-hidden-pair-gist = Zwei Werte belegen zwei Felder
lesson-hidden-pair-page-1 = Passen zwei Werte in einer Einheit nur in dieselben zwei Felder, dann belegen sie diese beiden. Andere Kandidaten dort verstecken das Paar bloß und können weg.
lesson-hidden-pair-page-2 = So findest du eines: Geh die Werte durch, die einer Einheit fehlen, und merke dir die mit nur zwei Plätzen.
lesson-hidden-pair-task = Finde zwei Werte, die nur in zwei Felder einer Einheit passen. Streiche dort einen anderen.

lesson-naked-triple-name = Nackter Dreier
lesson-naked-triple-gist = Drei Felder verbrauchen drei Werte
lesson-naked-triple-page-1 = Drei Felder einer Einheit, die zusammen nur drei Kandidaten haben, verbrauchen alle drei. Der Rest der Einheit verliert diese Werte.
lesson-naked-triple-page-2 = Kein Feld muss alle drei haben. Eines mit { $one } und { $two }, eines mit { $two } und { $three } und eines mit { $one } und { $three } bilden einen Dreier.
lesson-naked-triple-task = Finde drei Felder einer Einheit mit zusammen drei Kandidaten. Streiche einen aus einem vierten.

lesson-hidden-triple-name = Versteckter Dreier
lesson-hidden-triple-gist = Drei Werte belegen drei Felder
lesson-hidden-triple-page-1 = Passen drei Werte in einer Einheit nur in dieselben drei Felder, belegen sie diese, und nichts anderes hat dort Platz. Liste am besten die Werte auf, die nur zwei oder drei Plätze haben.
lesson-hidden-triple-task = Finde drei Werte, die nur in drei Felder einer Einheit passen. Streiche dort die anderen.

chapter-one-value-name = Wert für Wert
chapter-one-value-about = Hebe einen Wert hervor und suche Muster in seinen Plätzen.

lesson-x-wing-name = X-Wing
lesson-x-wing-gist = Zwei Zeilen und zwei Spalten als Rechteck
lesson-x-wing-page-1 = Betrachte nur einen Wert. Angenommen, er hat in zwei parallelen Reihen je genau zwei Plätze, und die vier Plätze sind die Ecken eines Rechtecks.
lesson-x-wing-page-2 = Diese Reihen müssen gegenüberliegende Ecken nehmen. So oder so bekommen beide Querreihen den Wert an einer Ecke. Der Rest der beiden Querreihen verliert ihn also.
lesson-x-wing-task = Finde zwei Reihen, deren Plätze für einen Wert ein Rechteck bilden. Streiche ihn aus einer Querreihe.

lesson-swordfish-name = Swordfish
lesson-swordfish-gist = Ein X-Wing mit drei Reihen
lesson-swordfish-page-1 = Ein Swordfish ist ein X-Wing auf drei Reihen. Suche drei parallele Reihen, in denen alle Plätze eines Werts in denselben drei Querreihen liegen. Eine Reihe darf auch nur zwei davon haben.
lesson-swordfish-page-2 = Jede der ersten drei braucht den Wert, und jede muss eine andere Querreihe nehmen. Damit sind alle drei Querreihen versorgt, und ihre anderen Felder verlieren ihn.
lesson-swordfish-task = Finde drei Reihen, die einen Wert nur in drei Querreihen zulassen. Streiche ihn in deren Rest.

lesson-skyscraper-name = Skyscraper
lesson-skyscraper-gist = Zwei ungleich hohe Türme auf einem Sockel
lesson-skyscraper-page-1 = Hat ein Wert in einer Einheit nur zwei Plätze, muss einer davon stimmen. Dieses Entweder-oder heißt starke Verbindung.
lesson-skyscraper-page-2 = Finde zwei parallele starke Verbindungen mit zwei Enden auf einer Höhe: dem Sockel. Dort passt der Wert nur einmal, also hat ihn mindestens eine Spitze. Ein Feld, das beide sieht, verliert ihn.
lesson-skyscraper-task = Finde einen Skyscraper. Streiche seinen Wert aus einem Feld, das beide Spitzen sieht.

lesson-two-string-kite-name = 2-String Kite
lesson-two-string-kite-gist = Zeile und Spalte, in einem Block verknotet
lesson-two-string-kite-page-1 = Finde eine Zeile und eine Spalte mit je zwei Plätzen für einen Wert und je einem Ende im selben Block. Dort passt der Wert nur einmal, also hat ihn mindestens eines der fernen Enden.
lesson-two-string-kite-page-2 = Ein Feld, das beide fernen Enden sieht, verliert also den Wert. Schau dort, wo die Spalte des einen die Zeile des anderen kreuzt.
lesson-two-string-kite-task = Finde einen Kite. Streiche den Wert aus dem Feld, das beide fernen Enden sieht.

lesson-empty-rectangle-name = Empty Rectangle
lesson-empty-rectangle-gist = Ein Kreuz im Block führt um die Ecke
lesson-empty-rectangle-page-1 = Suche einen Block, in dem alle Plätze eines Werts auf einer Zeile und einer Spalte liegen, wie ein Kreuz. Steht der Wert nicht auf dem einen Arm, dann auf dem anderen.
lesson-empty-rectangle-page-2 = Nimm eine Reihe mit zwei Plätzen für den Wert dazu, einer davon in der Verlängerung eines Arms. Das Feld, das ihr fernes Ende und den anderen Arm sieht, verliert den Wert.
lesson-empty-rectangle-task = Verknüpfe ein Kreuz im Block mit einer starken Verbindung. Streiche im Feld, das beide Enden sieht.

chapter-wings-name = Wings
chapter-wings-about = Felder mit zwei Kandidaten im Zusammenspiel.

lesson-xy-wing-name = XY-Wing
lesson-xy-wing-gist = Eine von zwei Zangen bekommt den Wert
lesson-xy-wing-page-1 = Beginne bei einem Feld mit zwei Kandidaten X und Y, dem Angelpunkt. Es sieht ein Feld mit X oder Z und ein anderes mit Y oder Z. Diese beiden sind die Zangen.
lesson-xy-wing-page-2 = Welchen Wert der Angelpunkt auch bekommt, er zwingt eine Zange zu Z. Ein Feld, das beide Zangen sieht, kann also nicht Z sein.
lesson-xy-wing-task = Finde einen Angelpunkt und zwei Zangen. Streiche ihren Wert aus einem Feld, das beide Zangen sieht.

lesson-xyz-wing-name = XYZ-Wing
lesson-xyz-wing-gist = Der Angelpunkt hat einen dritten Kandidaten
lesson-xyz-wing-page-1 = Ein Angelpunkt hat drei Kandidaten: X, Y und Z. Er sieht eine Zange mit X oder Z und eine mit Y oder Z. Eines der drei Felder muss Z sein. Ein Feld, das alle drei sieht, kann es also nicht sein.
lesson-xyz-wing-task = Finde einen Angelpunkt mit drei Kandidaten samt Zangen. Streiche in Feldern, die alle drei sehen.

lesson-w-wing-name = W-Wing
lesson-w-wing-gist = Zwillingsfelder mit starker Verbindung
lesson-w-wing-page-1 = Finde zwei Felder mit denselben zwei Kandidaten X und Y, die einander nicht sehen. Könnten beide X sein?
lesson-w-wing-page-2 = Nicht, wenn dann eine Einheit keinen Platz mehr für X hätte. Dann ist mindestens eines von ihnen Y, und ein Feld, das beide sieht, kann nicht Y sein.
lesson-w-wing-task = Finde Zwillinge mit starker Verbindung. Streiche ihren anderen Wert in einem Feld, das beide sieht.

chapter-one-solution-name = Nur eine Lösung
chapter-one-solution-about = Ein faires Rätsel hat genau eine Lösung, und schon das ist ein Hinweis.

lesson-unique-rectangle-1-name = Unique Rectangle, Typ 1
lesson-unique-rectangle-1-gist = Drei Ecken teilen ein Paar, die vierte darf nicht
lesson-unique-rectangle-1-page-1 = Stell dir vier leere Felder als Ecken eines Rechtecks vor, in nur zwei Blöcken. Stünden dort am Ende nur zwei Werte, könntest du sie tauschen und hättest eine zweite Lösung.
lesson-unique-rectangle-1-page-2 = Ein faires Rätsel hat nur eine, also passiert das nie. Haben drei Ecken nur dieses Paar als Kandidaten, muss die vierte etwas anderes sein.
lesson-unique-rectangle-1-task = Finde drei Ecken mit demselben Paar. Streiche einen Wert des Paars aus der vierten.

lesson-unique-rectangle-2-name = Unique Rectangle, Typ 2
lesson-unique-rectangle-2-gist = Zwei Ecken teilen einen Ausweg
lesson-unique-rectangle-2-page-1 = Manche Ecken eines Rechtecks in zwei Blöcken haben nur ein Paar, die anderen dazu denselben einen Zusatzwert. Damit es keine zweite Lösung gibt, muss eine von diesen ihn bekommen.
lesson-unique-rectangle-2-page-2 = Ein Feld, das alle Ecken mit dem Zusatzwert sieht, verliert also diesen Wert.
lesson-unique-rectangle-2-task = Finde ein Rechteck mit einem Zusatzwert. Streiche ihn in Feldern, die alle Ecken mit ihm sehen.

lesson-unique-rectangle-4-name = Unique Rectangle, Typ 4
lesson-unique-rectangle-4-gist = Ein Wert hängt an einer Seite des Rechtecks
lesson-unique-rectangle-4-page-1 = Zwei Ecken eines Rechtecks in zwei Blöcken haben nur X und Y. Die anderen beiden sind in ihrer Einheit die einzigen Plätze für X. Eine dieser beiden ist also X.
lesson-unique-rectangle-4-page-2 = Wäre die andere Y, ließe sich das Rechteck tauschen. Also ist keine der beiden Y.
lesson-unique-rectangle-4-task = Finde ein Rechteck mit starker Verbindung an einer Seite. Streiche dort den anderen Wert.

lesson-bug-plus-one-name = BUG+1
lesson-bug-plus-one-gist = Alle Felder haben zwei Kandidaten, bis auf eines
lesson-bug-plus-one-page-1 = Gegen Ende haben manchmal alle leeren Felder zwei Kandidaten, nur eines hat drei. Ohne diesen dritten gäbe es Lösungen nur paarweise. So ein Brett heißt BUG.
lesson-bug-plus-one-page-2 = Ein faires Rätsel hat genau eine Lösung, also muss dieses Feld das Muster brechen. Es bekommt den Wert, der in seiner Zeile, seiner Spalte und seinem Block je drei Plätze hat.
lesson-bug-plus-one-task = Finde das eine Feld mit drei Kandidaten und fülle es.

chapter-chains-name = Ketten
chapter-chains-about = Mit Entweder-oder über das ganze Brett.

lesson-simple-colouring-name = Einfaches Färben
lesson-simple-colouring-gist = Die Plätze eines Werts bilden zwei Teams
lesson-simple-colouring-page-1 = Wähle einen Wert. Wo er in einer Einheit nur zwei Plätze hat, gib ihnen verschiedene Farben, und mach so von Einheit zu Einheit weiter.
lesson-simple-colouring-page-2 = Eine Farbe ist überall richtig, die andere überall falsch. Ein Feld, das beide Farben sieht, verliert also den Wert. Und eine Farbe, die in einer Einheit zweimal vorkommt, ist die falsche.
lesson-simple-colouring-task = Färbe die starken Verbindungen eines Werts. Streiche einen Kandidaten, den die Farben ausschließen.

lesson-x-chain-name = X-Kette
lesson-x-chain-gist = Aus, an, aus, an, mit einem einzigen Wert
lesson-x-chain-page-1 = In einer Kette erzwingt jeder Schritt den nächsten. Angenommen, ein Feld hat einen Wert nicht. Hat die Einheit nur einen anderen Platz dafür, steht er dort. Was diesen sieht, hat ihn nicht, und so weiter.
lesson-x-chain-page-2 = Ein voller Pfeil heißt „also hier“, ein gestrichelter „also hier nicht“. Hör nach einem vollen Pfeil auf. Das erste oder das letzte Feld hat den Wert. Ein Feld, das beide sieht, verliert ihn.
lesson-x-chain-task = Folge einem Wert über starke Verbindungen. Streiche ihn aus einem Feld, das beide Enden sieht.

lesson-xy-chain-name = XY-Kette
lesson-xy-chain-gist = Felder mit zwei Kandidaten wie Dominosteine
lesson-xy-chain-page-1 = Geh durch Felder mit je zwei Kandidaten. Nenne einen Wert des ersten Felds Z. Ist das Feld nicht Z, bekommt es seinen anderen Wert. Das legt das nächste Feld fest, und so weiter.
lesson-xy-chain-page-2 = Muss das letzte Feld dann Z sein, ist das eine oder das andere Ende Z. Ein Feld, das beide Enden sieht, kann es nicht sein.
lesson-xy-chain-task = Folge Feldern mit zwei Kandidaten. Streiche den Wert der Enden aus einem Feld, das beide sieht.

lesson-aic-name = Alternierende Kette (AIC)
lesson-aic-gist = Beide Arten von Verbindung in einer Kette
lesson-aic-page-1 = Es gibt zwei Arten von starken Verbindungen: ein Wert mit zwei Plätzen in einer Einheit und ein Feld mit zwei Kandidaten. Eine Kette kann beide nutzen und so von Wert zu Wert wechseln.
lesson-aic-page-2 = Nimm an, ein Kandidat sei falsch, und mach weiter: falsch, richtig, falsch, richtig. Eines der beiden Enden stimmt, also kann jeder Kandidat weg, der mit beiden kollidiert.
lesson-aic-task = Folge einer gemischten Kette. Streiche einen Kandidaten, der mit beiden Enden kollidiert.

course-killer-name = Killer
course-killer-about = Sudoku mit Summen. Mach vorher die ersten zwei Sudoku-Kapitel.

chapter-cages-name = Käfige und Summen
chapter-cages-about = Was eine Summe verrät.

lesson-cage-combinations-name = Käfigkombinationen
lesson-cage-combinations-gist = Nur wenige Kombinationen ergeben die Summe
lesson-cage-combinations-page-1 = Ein Killer ist ein Sudoku mit Käfigen: gestrichelt umrandeten Gruppen von Feldern. Die Werte eines Käfigs ergeben zusammen die Zahl in seiner Ecke, und keiner wiederholt sich darin.
lesson-cage-combinations-page-2 = Beginne mit sehr kleinen und sehr großen Summen. Zwei Felder mit der Summe 3 müssen 1 und 2 sein, zwei mit der Summe 4 müssen 1 und 3 sein. Dieses kleine Gitter nutzt 1 bis 6.
lesson-cage-combinations-task = Streiche einen Kandidaten, mit dem sich die Summe seines Käfigs nicht bilden lässt.

lesson-house-sum-name = Innies und Outies
lesson-house-sum-gist = Zeile, Spalte und Block ergeben immer 45
lesson-house-sum-page-1 = Jede Einheit enthält 1 bis 9, hat also die Summe 45. Addiere die Käfige, die ganz darin liegen: Die übrigen Felder müssen den Rest ergeben. Das sind die Innies.
lesson-house-sum-page-2 = Oder addiere die Käfige, die sie ganz bedecken. Was über 45 hinausgeht, gehört zu den Feldern, die herausragen: den Outies.
lesson-house-sum-task = Vergleiche die Käfige einer Einheit mit 45. Bestimme ein Feld, das übrig bleibt oder herausragt.

lesson-cage-locked-name = Im Käfig gefangen
lesson-cage-locked-gist = Was ein Käfig braucht, verlieren die Nachbarn
lesson-cage-locked-page-1 = Manchmal enthält jede Kombination eines Käfigs denselben Wert. Drei Felder mit der Summe 8 sind 1, 2 und 5 oder 1, 3 und 4: Die 1 ist immer dabei.
lesson-cage-locked-page-2 = Dieser Wert steht irgendwo im Käfig. Ein Feld außerhalb, das alle seine Plätze im Käfig sieht, kann ihn also nicht enthalten.
lesson-cage-locked-task = Finde einen Wert, den ein Käfig braucht. Streiche ihn aus einem Feld, das alle Plätze dort sieht.

course-modern-name = Neue Regeln
course-modern-about = Linien, Punkte und Randhinweise. Jedes Mal kommt eine Regel zum Sudoku dazu.

chapter-lines-name = Linien
chapter-lines-about = Regeln, die von Feld zu Feld laufen.

lesson-thermo-name = Thermometer
lesson-thermo-gist = Die Werte steigen ab der Kugel
lesson-thermo-page-1 = Auf einem Thermometer steigen die Werte von der Kugel zur Spitze. Sie dürfen auch um mehr als 1 steigen. Dieses kleine Gitter nutzt 1 bis 6.
lesson-thermo-page-2 = Jedes Feld muss also den anderen Raum lassen. Das dritte Feld ist mindestens 3, und das Feld vor der Spitze kann nicht der größte Wert sein.
lesson-thermo-task = Streiche einen Kandidaten, der für seine Stelle auf dem Thermometer zu niedrig oder zu hoch ist.

lesson-arrow-name = Pfeilsumme
lesson-arrow-gist = Die Summe des Schafts steht im Kreis
lesson-arrow-page-1 = Die Summe der Werte auf einem Pfeil steht in seinem Kreis. Sie dürfen sich wiederholen, außer in derselben Zeile, Spalte oder im selben Block. Dieses kleine Gitter nutzt 1 bis 6.
lesson-arrow-page-2 = Rechne die kleinste mögliche Summe des Pfeils aus. Der Kreis ist mindestens so groß, und jedes Feld des Pfeils muss klein genug sein, um den anderen Raum zu lassen.
lesson-arrow-task = Streiche einen Kandidaten, der nicht in die Summe seines Pfeils passt.

lesson-whispers-name = Flüsterlinie
lesson-whispers-gist = Nachbarn unterscheiden sich um mindestens 5
lesson-whispers-page-1 = Nachbarn auf einer grünen Flüsterlinie unterscheiden sich um mindestens 5. Nichts ist so weit von 5 entfernt, also steht die 5 nie auf der Linie.
lesson-whispers-page-2 = Die Linie pendelt zwischen niedrigen Werten (1 bis 4) und hohen (6 bis 9). Neben einer 4 kann nur die 9 stehen, neben einer 6 nur die 1.
lesson-whispers-task = Streiche einen Kandidaten, dem auf der grünen Linie ein Partner mit genug Abstand fehlt.

lesson-renban-name = Renban-Folge
lesson-renban-gist = Eine Folge von Werten, beliebig geordnet
lesson-renban-page-1 = Eine lila Linie enthält eine Folge von Werten ohne Lücke und Wiederholung, beliebig geordnet: etwa 4, 2, 3. Dieses kleine Gitter nutzt 1 bis 6.
lesson-renban-page-2 = Ein Wert grenzt die anderen ein. Auf einer Linie aus drei Feldern ist kein Wert mehr als 2 von einem anderen entfernt.
lesson-renban-task = Streiche einen Kandidaten, der auf seiner lila Linie in keine Folge passt.

lesson-palindrome-name = Palindrom
lesson-palindrome-gist = Von beiden Enden gleich
lesson-palindrome-page-1 = Ein Palindrom liest sich von beiden Enden gleich. Das erste Feld gleicht dem letzten, das zweite dem vorletzten und so weiter.
lesson-palindrome-page-2 = Zwei solche Felder sind eigentlich ein Feld an zwei Orten. Was für das eine ausgeschlossen ist, ist auch für das andere ausgeschlossen.
lesson-palindrome-task = Streiche einen Kandidaten, den das Gegenstück auf der Linie nicht annehmen kann.

chapter-marks-and-clues-name = Punkte und Hinweise
chapter-marks-and-clues-about = Regeln zwischen Feldern und am Rand.

lesson-kropki-name = Kropki-Punkte
lesson-kropki-gist = Weiß heißt Abstand 1, Schwarz verdoppelt
lesson-kropki-page-1 = Ein weißer Punkt verbindet zwei Werte, die sich um 1 unterscheiden. Bei einem schwarzen ist der eine doppelt so groß wie der andere. Dieses kleine Gitter nutzt 1 bis 6.
lesson-kropki-page-2 = Beginne mit den schwarzen Punkten. Hier gehen nur 1 und 2, 2 und 4 oder 3 und 6. Die 5 steht also nie an einem.
lesson-kropki-task = Streiche einen Kandidaten, dem jenseits eines Punkts der Partner fehlt.

lesson-xv-name = X und V
lesson-xv-gist = Paare, die 10 oder 5 ergeben
lesson-xv-page-1 = Zwei Felder mit einem X dazwischen ergeben 10, zwei mit einem V ergeben 5, wie bei römischen Zahlen.
lesson-xv-page-2 = Ein V ist 1 und 4 oder 2 und 3. An einem X steht nie die 5, denn sie bräuchte eine zweite 5 neben sich.
lesson-xv-task = Streiche einen Kandidaten, dem jenseits eines X oder V der Partner fehlt.

lesson-sandwich-name = Sandwich-Summe
lesson-sandwich-gist = Die Summe zwischen der 1 und der 9
lesson-sandwich-page-1 = Eine Zahl am Rand ist die Summe der Werte, die in dieser Zeile oder Spalte zwischen der 1 und der 9 stehen. Die 1 und die 9 sind das Brot.
lesson-sandwich-page-2 = Frag zuerst, wo das Brot liegen kann. Bei der Summe 0 liegen die Scheiben nebeneinander, bei 35 an den beiden Enden, und eine große Summe braucht viele Felder dazwischen.
lesson-sandwich-task = Streiche einen Kandidaten, mit dem das Sandwich einer Reihe nicht aufgeht.

lesson-clue-locked-name = Im Hinweis gefangen
lesson-clue-locked-gist = Was ein Hinweis braucht, verlieren die Nachbarn
lesson-clue-locked-page-1 = Linien und Punkte sind Hinweise und wirken auch auf Felder ringsum. Manchmal enthält jede Füllung eines Hinweises denselben Wert: In jeder Folge aus fünf Werten steckt zum Beispiel die 5.
lesson-clue-locked-page-2 = Dieser Wert steht irgendwo auf dem Hinweis. Ein Feld, das alle seine Plätze dort sieht, kann ihn also nicht enthalten.
lesson-clue-locked-task = Finde einen Wert, den eine Linie braucht. Streiche ihn aus einem Feld, das alle Plätze dort sieht.

course-queens-name = Queens
course-queens-about = Setze jede Dame mit Logik, von kleinen bis zu großen Brettern.

chapter-first-queens-name = Die ersten Damen
chapter-first-queens-about = Die Regeln und die zwei Schritte, die ein leichtes Brett lösen.

lesson-queens-last-cell-name = Letztes Feld
lesson-queens-last-cell-gist = Nur ein Feld frei in Zeile, Spalte oder Region
lesson-queens-last-cell-page-1 = Setze eine Dame in jede Zeile, jede Spalte und jede Region, also jede Fläche einer Farbe. Damen dürfen sich nicht berühren, auch nicht über Eck.
lesson-queens-last-cell-page-2 = Ein X markiert ein Feld, in dem keine Dame stehen kann. Hat eine Zeile, Spalte oder Region nur noch ein Feld ohne X, gehört ihre Dame dorthin.
lesson-queens-last-cell-task = Finde eine Zeile, Spalte oder Region mit nur einem freien Feld und setze ihre Dame.

lesson-queens-confinement-name = Eingrenzung
lesson-queens-confinement-gist = Eine Region liegt in einer Reihe oder umgekehrt
lesson-queens-confinement-page-1 = Liegen alle freien Felder einer Region in einer Zeile oder Spalte, ist ihre Dame auch die Dame dieser Reihe. Streiche den Rest der Reihe.
lesson-queens-confinement-page-2 = Das geht auch umgekehrt. Liegen alle freien Felder einer Reihe in einer Region, streiche den Rest dieser Region.
lesson-queens-confinement-task = Finde eine Region in nur einer Reihe oder umgekehrt. Streiche ein Feld, das dadurch ausfällt.

chapter-crowded-queens-name = Platz lassen
chapter-crowded-queens-about = Für mittlere und schwere Bretter.

lesson-queens-blocking-name = Blockade
lesson-queens-blocking-gist = Eine Dame hier ließe einer anderen keinen Platz
lesson-queens-blocking-page-1 = Nimm eine kleine Region und denk dir direkt daneben eine Dame. Würde sie jedes freie Feld der Region berühren oder mit ihm in einer Reihe stehen, bliebe der Region kein Platz für ihre eigene.
lesson-queens-blocking-page-2 = Dort kann also keine Dame stehen. Dasselbe gilt für eine Zeile oder Spalte, die kaum noch freie Felder hat.
lesson-queens-blocking-task = Streiche ein Feld, in dem eine Dame einer Zeile, Spalte oder Region keinen Platz ließe.

lesson-queens-locked-pair-name = Gebundenes Paar
lesson-queens-locked-pair-gist = Zwei Regionen belegen zwei Reihen
lesson-queens-locked-pair-page-1 = Liegen alle freien Felder zweier Regionen in denselben zwei Zeilen, belegen ihre zwei Damen beide Zeilen. Streiche den Rest dieser Zeilen.
lesson-queens-locked-pair-page-2 = Dasselbe gilt für Spalten und für zwei Reihen, die innerhalb zweier Regionen liegen.
lesson-queens-locked-pair-task = Finde zwei Regionen in nur zwei Reihen oder umgekehrt. Streiche ein Feld, das dadurch ausfällt.

lesson-queens-locked-set-name = Gebundene Gruppe
lesson-queens-locked-set-gist = Mehrere Regionen belegen ebenso viele Reihen
lesson-queens-locked-set-page-1 = Zähle Regionen gegen Reihen. Passen drei Regionen ganz in drei Zeilen, belegen ihre Damen diese Zeilen. Ebenso bei vier oder mehr.
lesson-queens-locked-set-page-2 = Beginne an einem Rand des Bretts und nimm Reihe für Reihe dazu.
lesson-queens-locked-set-task = Finde mehrere Regionen in ebenso vielen Reihen oder umgekehrt. Streiche ein Feld, das ausfällt.

course-link-name = Shape Link
course-link-about = Ziehe jeden Pfad mit Logik, ganz ohne Radieren.

chapter-paths-name = Pfade
chapter-paths-about = Drei Ideen lösen jedes Brett.

lesson-link-only-way-name = Einziger Weg
lesson-link-only-way-gist = Ein Pfad oder Feld hat keine andere Wahl
lesson-link-only-way-page-1 = Verbinde jedes Tier durch einen Pfad mit seinem Zwilling. Pfade laufen nach oben, unten, links und rechts. Sie kreuzen sich nie und füllen zusammen jedes Feld.
lesson-link-only-way-page-2 = Ein Tier braucht also einen Ausgang, jedes andere Feld einen Eingang und einen Ausgang. Beginne in den Ecken, wo ein Feld nur zwei Nachbarn hat.
lesson-link-only-way-page-3 = Dir werden zwei Zeichen begegnen. Eine graue Linie ist ein sicheres Stück Pfad, das noch kein Tier erreicht. Ein graues Kreuz ist ein Weg, den kein Pfad nimmt.
lesson-link-only-way-task = Finde ein Feld, das alle seine übrigen Wege braucht. Tippe darauf, dann auf einen nötigen Nachbarn.

lesson-link-no-touch-name = Keine Kehrtwende
lesson-link-no-touch-gist = Ein Pfad läuft nie neben sich selbst
lesson-link-no-touch-page-1 = Liefe ein Pfad neben sich selbst, könnte er eine Abkürzung nehmen, und die Paare ließen sich auf eine zweite Art verbinden. Diese Bretter haben nur eine.
lesson-link-no-touch-page-2 = Schließe also jede Kurve aus, die einen Pfad neben sich selbst führt. Oft bleibt nur ein Weg.
lesson-link-no-touch-task = Finde einen Pfad mit nur einem Weg ohne Kehrtwende. Tippe auf die zwei Felder, die er verbindet.

lesson-link-trial-name = Was wäre, wenn
lesson-link-trial-gist = Einen Weg annehmen, bis zur Sackgasse folgen
lesson-link-trial-page-1 = Ist nichts erzwungen, wähle ein Feld mit wenigen Möglichkeiten und nimm eine davon an. Folge den erzwungenen Zügen im Kopf.
lesson-link-trial-page-2 = Bleibt ein Feld ohne Eingang oder Ausgang, war deine Annahme falsch. Das ist bewiesen und nicht geraten.
lesson-link-trial-task = Probiere die Wege aus dem markierten Feld. Tippe darauf, dann auf den richtigen Nachbarn.
