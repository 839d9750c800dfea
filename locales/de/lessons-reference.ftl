### The lessons on rarer techniques, in the same form as courses.ftl.

course-reference-name = Lexikon
course-reference-about = Seltenere Techniken, falls ein Tipp eine nennt. Jede mit Beispiel und Übungen.

chapter-quads-name = Vierer
chapter-quads-about = Wie Paare und Dreier, mit vier Feldern.

lesson-naked-quad-name = Nackter Vierer
lesson-naked-quad-gist = Vier Felder verbrauchen vier Werte
lesson-naked-quad-page-1 = Vier Felder einer Einheit, die zusammen nur vier Kandidaten haben, verbrauchen alle vier. Der Rest der Einheit verliert diese Werte.
lesson-naked-quad-page-2 = Suche in fast leeren Einheiten, bei den Feldern mit den wenigsten Kandidaten.
lesson-naked-quad-task = Finde vier Felder einer Einheit mit zusammen vier Kandidaten. Streiche diese aus den anderen.

lesson-hidden-quad-name = Versteckter Vierer
lesson-hidden-quad-gist = Vier Werte belegen vier Felder
lesson-hidden-quad-page-1 = Passen vier Werte in einer Einheit nur in dieselben vier Felder, belegen sie diese, und nichts anderes hat dort Platz.
lesson-hidden-quad-page-2 = Das brauchst du nur in einer noch ganz leeren Einheit. Überall sonst leistet eine einfachere Teilmenge dasselbe.
lesson-hidden-quad-task = Finde vier Werte, die nur in vier Felder einer Einheit passen. Streiche dort die anderen.

chapter-fish-name = Fische
chapter-fish-about = X-Wing, Swordfish und ihre Verwandten heißen Fische.

lesson-finned-x-wing-name = Finned X-Wing
lesson-finned-x-wing-gist = Ein Rechteck mit Zusatzplatz an einer Ecke
lesson-finned-x-wing-page-1 = Diesen X-Wing stören ein oder zwei zusätzliche Plätze im Block einer Ecke: die Flosse. Entweder steht der Wert in der Flosse, oder der X-Wing ist echt.
lesson-finned-x-wing-page-2 = Ein Feld, das der X-Wing träfe und das auch die Flosse sieht, verliert den Wert so oder so.
lesson-finned-x-wing-task = Finde einen X-Wing mit Flosse. Streiche den Wert, wo er so oder so wegfällt.

lesson-sashimi-x-wing-name = Sashimi X-Wing
lesson-sashimi-x-wing-gist = Die Flosse ersetzt eine fehlende Ecke
lesson-sashimi-x-wing-page-1 = Ein Finned X-Wing wirkt auch, wenn die Ecke an der Flosse fehlt. Ist die Flosse falsch, hat diese Reihe nur noch einen Platz, und die andere muss die gegenüberliegende Spalte nehmen.
lesson-sashimi-x-wing-page-2 = Felder dieser Spalte, die die Flosse sehen, verlieren also den Wert.
lesson-sashimi-x-wing-task = Finde einen Finned X-Wing, dem eine Ecke fehlt. Streiche in den Feldern, die die Flosse sehen.

lesson-finned-swordfish-name = Finned Swordfish
lesson-finned-swordfish-gist = Drei Reihen und Zusatzplätze in einem Block
lesson-finned-swordfish-page-1 = Drei Reihen wären ein Swordfish, gäbe es nicht eine Flosse: zusätzliche Plätze, alle in einem Block. Entweder steht der Wert in der Flosse, oder der Swordfish ist echt.
lesson-finned-swordfish-page-2 = Felder, die der Swordfish träfe und die die ganze Flosse sehen, verlieren den Wert.
lesson-finned-swordfish-task = Finde einen Swordfish mit Flosse. Streiche den Wert, wo er so oder so wegfällt.

lesson-sashimi-swordfish-name = Sashimi Swordfish
lesson-sashimi-swordfish-gist = Eine von drei Reihen stützt sich auf die Flosse
lesson-sashimi-swordfish-page-1 = Das ist ein Finned Swordfish, bei dem eine Reihe ohne die Flosse nur einen Platz hätte. Der Logik ist das egal.
lesson-sashimi-swordfish-page-2 = Entweder steht der Wert in der Flosse, oder die drei Reihen liefern ihn den drei Querreihen.
lesson-sashimi-swordfish-task = Finde einen dünnen Swordfish mit Flosse. Streiche den Wert, wo er so oder so wegfällt.

lesson-jellyfish-name = Jellyfish
lesson-jellyfish-gist = Vier Zeilen versorgen vier Spalten
lesson-jellyfish-page-1 = Liegen alle Plätze eines Werts in vier Zeilen in nur vier Spalten, liefern diese Zeilen ihn allen vier Spalten. Deren Rest verliert ihn. Achte auf Werte, die noch kaum gesetzt sind.
lesson-jellyfish-page-2 = Zeilen und Spalten können die Rollen tauschen.
lesson-jellyfish-task = Finde vier Reihen, die einen Wert nur in vier Querreihen zulassen. Streiche ihn in deren Rest.

lesson-finned-jellyfish-name = Finned Jellyfish
lesson-finned-jellyfish-gist = Vier Reihen, die beinahe passen
lesson-finned-jellyfish-page-1 = Vier Reihen wären ein Jellyfish, gäbe es nicht eine Flosse: zusätzliche Plätze, alle in einem Block. Entweder steht der Wert in der Flosse, oder der Jellyfish ist echt.
lesson-finned-jellyfish-page-2 = Felder, die der Jellyfish träfe und die die ganze Flosse sehen, verlieren den Wert.
lesson-finned-jellyfish-task = Finde einen Jellyfish mit Flosse. Streiche den Wert, wo er so oder so wegfällt.

lesson-sashimi-jellyfish-name = Sashimi Jellyfish
lesson-sashimi-jellyfish-gist = Der dünnste Fisch auf vier Reihen
lesson-sashimi-jellyfish-page-1 = Das ist ein Finned Jellyfish, bei dem eine Reihe ohne die Flosse nur einen Platz hätte. Entweder steht der Wert in der Flosse, oder die vier Reihen liefern ihn den vier Querreihen.
lesson-sashimi-jellyfish-page-2 = Streichen darfst du ihn nur, wo er in beiden Fällen wegfällt.
lesson-sashimi-jellyfish-task = Finde einen dünnen Jellyfish mit Flosse. Streiche den Wert, wo er so oder so wegfällt.

lesson-franken-swordfish-name = Franken Swordfish
lesson-franken-swordfish-gist = Ein Block spielt die Rolle einer Reihe
lesson-franken-swordfish-page-1 = Ein Fisch darf neben Reihen auch Blöcke nutzen. Nimm drei Einheiten, die keinen Platz eines Werts gemeinsam haben, und überdecke ihre Plätze mit drei anderen Einheiten.
lesson-franken-swordfish-page-2 = Die ersten drei liefern den Wert den zweiten drei, deren andere Felder ihn verlieren. Mit einer Flosse verlieren ihn nur Felder, die auch die Flosse sehen.
lesson-franken-swordfish-task = Finde einen Swordfish, der einen Block nutzt. Streiche den Wert, wo er wegfällt.

chapter-links-name = Verbindungen und Farben
chapter-links-about = Mehr Wege, starke Verbindungen zu verknüpfen.

lesson-turbot-fish-name = Turbot Fish
lesson-turbot-fish-gist = Zwei starke Verbindungen, die sich treffen
lesson-turbot-fish-page-1 = Nur zwei Plätze für einen Wert in einer Einheit sind eine starke Verbindung: Ist einer falsch, stimmt der andere. Nimm zwei davon, eine meist in einem Block, deren nahe Enden einander sehen.
lesson-turbot-fish-page-2 = Die nahen Enden können nicht beide stimmen, also stimmt eines der fernen.
lesson-turbot-fish-task = Verknüpfe zwei starke Verbindungen. Streiche in Feldern, die beide fernen Enden sehen.

lesson-grouped-turbot-fish-name = Turbot Fish mit Gruppen
lesson-grouped-turbot-fish-gist = Mehrere Felder wirken als ein Ende
lesson-grouped-turbot-fish-page-1 = Zwei oder drei Plätze eines Werts, die Reihe und Block gemeinsam haben, können als ein Ende einer starken Verbindung wirken. Verknüpfe zwei solche, wie beim Kite oder Turbot Fish.
lesson-grouped-turbot-fish-page-2 = Ein fernes Ende hat den Wert. Ein Feld, das alle Felder beider fernen Enden sieht, verliert ihn also.
lesson-grouped-turbot-fish-task = Verknüpfe zwei starke Verbindungen, eine mit Gruppe. Streiche, was beide fernen Enden sieht.

lesson-remote-pair-name = Remote Pair
lesson-remote-pair-gist = Zwei Werte wechseln sich von Feld zu Feld ab
lesson-remote-pair-page-1 = Finde eine Folge von Feldern, die alle nur X oder Y zulassen und jeweils das nächste sehen. Sie müssen sich abwechseln: X, Y, X, Y.
lesson-remote-pair-page-2 = Bei einer geraden Zahl von Feldern ist ein Ende X und das andere Y. Ein Feld, das beide Enden sieht, kann keines von beiden sein.
lesson-remote-pair-task = Folge vier oder mehr Feldern mit demselben Paar. Streiche in Feldern, die beide Enden sehen.

lesson-multi-colouring-name = Mehrfaches Färben
lesson-multi-colouring-gist = Zwei Netze eines Werts stehen sich im Weg
lesson-multi-colouring-page-1 = Färbe zwei getrennte Netze starker Verbindungen eines Werts. Sieht eine Farbe des einen eine Farbe des anderen, können nicht beide stimmen. Also stimmt eine ihrer Gegenfarben.
lesson-multi-colouring-page-2 = Ein Feld, das beide Gegenfarben sieht, verliert den Wert. Eine Farbe, die beide Farben des anderen Netzes sieht, ist falsch.
lesson-multi-colouring-task = Färbe zwei Netze eines Werts. Streiche, was ihre Kollision ausschließt.

lesson-3d-medusa-name = 3D Medusa
lesson-3d-medusa-gist = Färben, das von Wert zu Wert springt
lesson-3d-medusa-page-1 = Färbe wie beim einfachen Färben, aber wechsle in Feldern mit nur zwei Kandidaten von einem Wert zum anderen. Eine Farbe ist überall richtig, die andere überall falsch.
lesson-3d-medusa-page-2 = Ein Kandidat, der mit beiden Farben kollidiert, kann weg, und eine Farbe, die eine Regel verletzt, ist die falsche.
lesson-3d-medusa-task = Färbe starke Verbindungen über mehrere Werte. Streiche, was die Farben ausschließen.

lesson-grouped-aic-name = Kette mit Gruppen
lesson-grouped-aic-gist = Eine Kette durch ganze Gruppen von Feldern
lesson-grouped-aic-page-1 = Ein Glied einer Kette kann auf einer Gruppe von Feldern enden: den Plätzen eines Werts dort, wo eine Reihe einen Block kreuzt, oder in einem Almost Locked Set.
lesson-grouped-aic-page-2 = Eine Gruppe stimmt, wenn eines ihrer Felder den Wert hat. Dann verliert ihn jedes Feld, das die ganze Gruppe sieht. Der Rest ist eine gewöhnliche Kette.
lesson-grouped-aic-task = Folge einer Kette durch eine Gruppe. Streiche einen Kandidaten, der mit beiden Enden kollidiert.

chapter-sets-name = Größere Wings und Sets
chapter-sets-about = Gruppen von Feldern mit einem Wert zu viel.

lesson-wxyz-wing-name = WXYZ-Wing
lesson-wxyz-wing-gist = Ein Wing aus vier Feldern und vier Werten
lesson-wxyz-wing-page-1 = Drei Felder einer Einheit haben zusammen vier Kandidaten, und ein viertes Feld hat nur zwei davon, X und Z.
lesson-wxyz-wing-page-2 = Sieht dieses Feld jedes X der drei, ist es entweder Z, oder die drei verlieren X und brauchen Z. Ein Feld, das jedes Z im Muster sieht, kann nicht Z sein.
lesson-wxyz-wing-task = Finde die vier Felder. Streiche ringsum den Wert, den eines von ihnen haben muss.

lesson-vwxyz-wing-name = VWXYZ-Wing
lesson-vwxyz-wing-gist = Eines von fünf Feldern bekommt den Wert
lesson-vwxyz-wing-page-1 = Vier Felder einer Einheit haben zusammen fünf Kandidaten, und ein fünftes Feld hat nur zwei davon, X und Z.
lesson-vwxyz-wing-page-2 = Sieht dieses Feld jedes X der vier, ist es entweder Z, oder die vier verlieren X und brauchen Z. Ein Feld, das jedes Z im Muster sieht, kann nicht Z sein.
lesson-vwxyz-wing-task = Finde die fünf Felder. Streiche ringsum den Wert, den eines von ihnen haben muss.

lesson-sue-de-coq-name = Sue de Coq
lesson-sue-de-coq-gist = Block und Reihe teilen Werte unter sich auf
lesson-sue-de-coq-page-1 = Finde, wo eine Reihe einen Block kreuzt, zwei Felder mit zusammen vier Kandidaten. Nimm ein Feld der Reihe mit nur zweien davon dazu und ein Feld des Blocks mit nur den anderen beiden.
lesson-sue-de-coq-page-2 = Vier Felder verbrauchen vier Werte: Die Reihe bekommt ihre zwei und der Block seine zwei. Mit mehr Feldern geht es genauso.
lesson-sue-de-coq-task = Finde Felder in Reihe und Block, die ihre Werte verbrauchen. Streiche diese im Rest von beiden.

lesson-als-xz-name = ALS-XZ
lesson-als-xz-gist = Zwei Sets streiten um einen Wert
lesson-als-xz-page-1 = Ein Almost Locked Set (ALS) sind Felder einer Einheit mit einem Kandidaten mehr, als sie Felder sind. Nimm einen Wert weg, und es braucht alle übrigen.
lesson-als-xz-page-2 = Finde zwei Sets, die nicht beide X haben können, weil alle ihre X einander sehen. Haben beide auch Z, steht Z in einem davon. Ein Feld, das alle ihre Z sieht, verliert es.
lesson-als-xz-task = Finde zwei Almost Locked Sets, die ein Wert verbindet. Streiche ringsum einen zweiten gemeinsamen.

lesson-als-xy-wing-name = ALS-XY-Wing
lesson-als-xy-wing-gist = Angelpunkt und Zangen aus mehreren Feldern
lesson-als-xy-wing-page-1 = Das ist ein XY-Wing aus Almost Locked Sets. Der Angelpunkt braucht X oder Y. Sein X nähme der einen Zange das X, sein Y der anderen das Y.
lesson-als-xy-wing-page-2 = Ein Set, das einen Wert verliert, braucht alle anderen. Haben also beide Zangen Z, kann ein Feld, das alle ihre Z sieht, nicht Z sein.
lesson-als-xy-wing-task = Finde drei Sets als Angelpunkt und Zangen. Streiche ringsum den gemeinsamen Wert der Zangen.

lesson-death-blossom-name = Death Blossom
lesson-death-blossom-gist = Jeder Kandidat des Stiels öffnet ein Blütenblatt
lesson-death-blossom-page-1 = Wähle ein Feld, den Stiel. Finde zu jedem seiner Kandidaten ein Blütenblatt: ein Almost Locked Set, das diesen Wert verlöre und dann alle anderen bräuchte.
lesson-death-blossom-page-2 = Hat jedes Blütenblatt Z, muss Z in einem von ihnen stehen. Ein Feld, das alle ihre Z sieht, kann nicht Z sein.
lesson-death-blossom-task = Finde einen Stiel mit einem Blütenblatt je Kandidat. Streiche ringsum deren gemeinsamen Wert.

chapter-rectangles-name = Mehr Rechtecke
chapter-rectangles-about = Weitere Wege, eine zweite Lösung zu vermeiden.

lesson-unique-rectangle-3-name = Unique Rectangle, Typ 3
lesson-unique-rectangle-3-gist = Die Zusatzwerte ergänzen Paar oder Dreier
lesson-unique-rectangle-3-page-1 = Zwei Ecken eines Rechtecks in zwei Blöcken haben nur ein Paar, also braucht eine der anderen beiden einen Zusatzwert. Zähle diese beiden als ein Feld, das nur die Zusatzwerte hat.
lesson-unique-rectangle-3-page-2 = Es kann dann mit anderen Feldern ihrer Einheit eine nackte Teilmenge bilden.
lesson-unique-rectangle-3-task = Finde ein Rechteck, dessen Zusatzwerte eine nackte Teilmenge bilden. Streiche im Rest der Einheit.

lesson-unique-rectangle-5-name = Unique Rectangle, Typ 5
lesson-unique-rectangle-5-gist = Ein Ausweg, in gegenüberliegenden Ecken
lesson-unique-rectangle-5-page-1 = Das ist Typ 2 mit dem Zusatzwert in gegenüberliegenden oder in drei Ecken. Eine muss ihn bekommen, sonst ließe sich das Rechteck tauschen. Ein Feld, das sie alle sieht, verliert ihn.
lesson-unique-rectangle-5-task = Finde ein Rechteck mit einem Zusatzwert in Gegenecken. Streiche ihn in Feldern, die sie alle sehen.

lesson-unique-rectangle-6-name = Unique Rectangle, Typ 6
lesson-unique-rectangle-6-gist = Das Rechteck ist auch ein X-Wing
lesson-unique-rectangle-6-page-1 = Zwei gegenüberliegende Ecken eines Rechtecks in zwei Blöcken haben nur X und Y, und X bildet auf den vier Ecken einen X-Wing. X nimmt die eine oder die andere Diagonale.
lesson-unique-rectangle-6-page-2 = Auf der Diagonale mit den Zusatzwerten bliebe ein Rechteck, das sich tauschen ließe. Diese beiden Ecken sind also nicht X.
lesson-unique-rectangle-6-task = Finde ein Rechteck, das auch ein X-Wing ist. Streiche dessen Wert in den Ecken mit Zusatzwerten.

lesson-hidden-rectangle-name = Hidden Rectangle
lesson-hidden-rectangle-gist = Nur eine Ecke zeigt das bloße Paar
lesson-hidden-rectangle-page-1 = Eine Ecke eines Rechtecks in zwei Blöcken hat nur X und Y. In zwei Einheiten der gegenüberliegenden Ecke, oft Zeile und Spalte, hat X keinen Platz außerhalb des Rechtecks.
lesson-hidden-rectangle-page-2 = Wäre diese Ecke Y, gerieten alle vier in ein Muster, das sich tauschen ließe. Also ist sie nicht Y.
lesson-hidden-rectangle-task = Finde ein Rechteck, in dem sich zwei starke Verbindungen treffen. Streiche dort den anderen Wert.

lesson-unique-loop-name = Unique Loop
lesson-unique-loop-gist = Sechs oder mehr Felder, die tauschen könnten
lesson-unique-loop-page-1 = Die Logik des Unique Rectangle gilt für jede Schleife ab sechs Feldern, die ihre Zeilen, Spalten und Blöcke je genau zweimal besucht. Hätten alle nur dieselben zwei Werte, ließen sie sich tauschen.
lesson-unique-loop-page-2 = Eines der Felder mit weiteren Kandidaten muss also einen davon bekommen.
lesson-unique-loop-task = Finde eine Schleife von Feldern mit gemeinsamem Paar. Streiche, was sie schließen würde.

chapter-what-if-name = Was wäre, wenn
chapter-what-if-about = Die letzten Mittel, ganz ohne Muster.

lesson-nishio-name = Nishio
lesson-nishio-gist = Einem Wert folgen, bis ihm der Platz ausgeht
lesson-nishio-page-1 = Setze einen Wert in ein Feld und folge nur ihm: Streiche ihn aus den Feldern, die ihn sehen, und setze ihn überall, wo eine Einheit nur noch einen Platz hat.
lesson-nishio-page-2 = Hat am Ende eine Einheit keinen Platz mehr für ihn, war das erste Feld falsch.
lesson-nishio-task = Finde einen Kandidaten, der einer Einheit keinen Platz für seinen Wert lässt.

lesson-cell-forcing-chain-name = Forcing Chain (Feld)
lesson-cell-forcing-chain-gist = Alle Kandidaten eines Felds sind sich einig
lesson-cell-forcing-chain-page-1 = Ein Feld muss einen seiner Kandidaten bekommen. Probiere also jeden und folge seiner Kette. Was jedes Mal gleich herauskommt, stimmt, egal was wirklich im Feld steht.
lesson-cell-forcing-chain-task = Folge jedem Kandidaten eines Felds bis zum selben Schluss.

lesson-house-forcing-chain-name = Forcing Chain (Einheit)
lesson-house-forcing-chain-gist = Wo ein Wert auch steht, es folgt dasselbe
lesson-house-forcing-chain-page-1 = Ein Wert muss an einem seiner Plätze in einer Einheit stehen. Probiere also jeden und folge seiner Kette. Was jedes Mal gleich herauskommt, stimmt, egal wo der Wert wirklich steht.
lesson-house-forcing-chain-task = Folge jedem Platz eines Werts in einer Einheit bis zum selben Schluss.

lesson-trial-name = Versuch
lesson-trial-gist = Einen Kandidaten annehmen, bis eine Regel bricht
lesson-trial-page-1 = Hilft kein Muster, nimm einen Kandidaten an und folge allen Einern, die entstehen. Enden sie bei einem Feld ohne Kandidaten oder einem Wert ohne Platz, hast du ihn widerlegt.
lesson-trial-page-2 = Das ist kein Raten: Aufs Brett kommt nur, was der Widerspruch beweist.
lesson-trial-task = Finde einen Kandidaten, der zu einem Widerspruch führt.
