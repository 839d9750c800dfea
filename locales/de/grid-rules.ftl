### A grid's rules and their names: layouts, patterns, chess moves, marks on edges and on cells, and cages.

clue-technique-cage-combinations = Käfigkombinationen
clue-technique-pandigital = Pandigitales Rechnen
clue-technique-magic-square = Magisches Quadrat

grid-layout-single = Ein Gitter
grid-layout-sensei = Sensei
grid-layout-doubledoku = DoubleDoku
grid-layout-gattai3 = Gattai-3
grid-layout-sohei = Sohei
grid-layout-butterfly = Butterfly
grid-layout-flower = Blume
grid-layout-samurai = Samurai
grid-layout-wing = Flügel
grid-layout-windmill = Kazaguruma
grid-layout-clueless-special = Clueless Special
grid-layout-clueless-explosion = Clueless Explosion
grid-layout-multiverse = Multiversum

grid-pattern-main = Hauptdiagonalen
grid-pattern-bold-x = Bold-X
grid-pattern-large-x = Large-X
grid-pattern-snowflake = Schneeflocke
grid-pattern-argyle = Argyle
grid-pattern-disjoint = Positionsgruppen
grid-pattern-warp-down = Warp abwärts
grid-pattern-warp-up = Warp aufwärts
grid-pattern-windoku = Windoku
grid-pattern-centre-dot = Mittelpunkt
grid-pattern-asterisk = Asterisk
grid-pattern-girandola = Girandola
rule-disjoint = Die Felder an derselben Stelle aller Blöcke enthalten zusammen jeden Wert.
rule-warp-down = Jede nach rechts fallende Diagonale, über die Ränder hinweg fortgesetzt, enthält jeden Wert.
rule-warp-up = Jede nach rechts steigende Diagonale, über die Ränder hinweg fortgesetzt, enthält jeden Wert.
rule-windoku = Jedes getönte Fenster enthält jeden Wert.
rule-centre-dot = Die neun getönten Felder in der Mitte der Blöcke enthalten jeden Wert.
rule-asterisk = Die neun getönten Felder des Sterns enthalten jeden Wert.
rule-girandola = Die neun getönten Felder des Windrads enthalten jeden Wert.

leaper-king = König
leaper-knight = Springer
leaper-camel = Kamel
leaper-giraffe = Giraffe
leaper-ostrich = Strauß
leaper-flamingo = Flamingo
leaper-alfil = Alfil
leaper-zebra = Zebra
leaper-stag = Hirsch
leaper-tripper = Trippler
leaper-antelope = Antilope
leaper-commuter = Commuter
leaper-wazir = Wesir
leaper-dabbaba = Dabbaba
leaper-threeleaper = Dreispringer
leaper-fourleaper = Vierspringer
leaper-leaper = Sprungfigur

leaper-king-cells = Felder, die sich über Eck berühren,
leaper-king-anti = Die Anti-König-Regel
leaper-knight-cells = Felder im Abstand eines Springerzugs
leaper-knight-anti = Die Anti-Springer-Regel
leaper-camel-cells = Felder im Abstand eines Kamelzugs (1 längs, 3 quer)
leaper-camel-anti = Die Anti-Kamel-Regel
leaper-giraffe-cells = Felder im Abstand eines Giraffenzugs (1 längs, 4 quer)
leaper-giraffe-anti = Die Anti-Giraffe-Regel
leaper-ostrich-cells = Felder im Abstand eines Straußenzugs (1 längs, 5 quer)
leaper-ostrich-anti = Die Anti-Strauß-Regel
leaper-flamingo-cells = Felder im Abstand eines Flamingozugs (1 längs, 6 quer)
leaper-flamingo-anti = Die Anti-Flamingo-Regel
leaper-alfil-cells = Felder im Abstand eines Alfilzugs (2 längs, 2 quer)
leaper-alfil-anti = Die Anti-Alfil-Regel
leaper-zebra-cells = Felder im Abstand eines Zebrazugs (2 längs, 3 quer)
leaper-zebra-anti = Die Anti-Zebra-Regel
leaper-stag-cells = Felder im Abstand eines Hirschzugs (2 längs, 4 quer)
leaper-stag-anti = Die Anti-Hirsch-Regel
leaper-tripper-cells = Felder im Abstand eines Trippler-Zugs (3 längs, 3 quer)
leaper-tripper-anti = Die Anti-Trippler-Regel
leaper-antelope-cells = Felder im Abstand eines Antilopenzugs (3 längs, 4 quer)
leaper-antelope-anti = Die Anti-Antilope-Regel
leaper-commuter-cells = Felder im Abstand eines Commuter-Zugs (4 längs, 4 quer)
leaper-commuter-anti = Die Anti-Commuter-Regel
leaper-wazir-cells = Felder mit gemeinsamer Kante
leaper-wazir-anti = Die Anti-Wesir-Regel
leaper-dabbaba-cells = Felder im Abstand 2 in einer Zeile oder Spalte
leaper-dabbaba-anti = Die Anti-Dabbaba-Regel
leaper-threeleaper-cells = Felder im Abstand 3 in einer Zeile oder Spalte
leaper-threeleaper-anti = Die Anti-Dreispringer-Regel
leaper-fourleaper-cells = Felder im Abstand 4 in einer Zeile oder Spalte
leaper-fourleaper-anti = Die Anti-Vierspringer-Regel
leaper-leaper-cells = Felder im Abstand eines Zugs der Sprungfigur
leaper-leaper-anti = Die Anti-Sprungfigur-Regel

edge-unmarked-name = die leere Kante zwischen { $a } und { $b }
    .dat = der leeren Kante zwischen { $a } und { $b }

clue-technique-greater-less = Größer oder kleiner
clue-technique-consecutive = Nachbarzahlen
clue-technique-kropki = Kropki-Punkte
clue-technique-xv = X und V
edge-x-title = X
edge-x-rule = Ein X verbindet zwei Werte mit der Summe 10.
edge-x-name = das X zwischen { $a } und { $b }
    .dat = dem X zwischen { $a } und { $b }
edge-v-title = V
edge-v-rule = Ein V verbindet zwei Werte mit der Summe 5.
edge-v-name = das V zwischen { $a } und { $b }
    .dat = dem V zwischen { $a } und { $b }
edge-sign-title = Vergleichszeichen
edge-sign-many = Vergleichszeichen
edge-sign-rule = Ein Zeichen zwischen zwei Feldern zeigt auf den kleineren Wert.
edge-sign-marks = die Vergleichszeichen
    .dat = den Vergleichszeichen
edge-bar-title = Balken
edge-bar-many = Balken für Nachbarzahlen
edge-bar-rule = Ein Balken verbindet zwei aufeinanderfolgende Werte.
edge-bar-marks = die Balken
    .dat = den Balken
edge-white-title = Weißer Punkt
edge-white-rule = Ein weißer Punkt verbindet zwei aufeinanderfolgende Werte.
edge-white-rule-numbered = Ein weißer Punkt mit Zahl verbindet zwei Werte, die sich um diese Zahl unterscheiden.
edge-white-marks = die weißen Punkte
    .dat = den weißen Punkten
edge-black-title = Schwarzer Punkt
edge-black-rule = Ein schwarzer Punkt verbindet zwei Werte, von denen einer das Doppelte des anderen ist.
edge-black-rule-numbered = Ein schwarzer Punkt mit Zahl verbindet zwei Werte, von denen einer mal diese Zahl den anderen ergibt.
edge-black-marks = die schwarzen Punkte
    .dat = den schwarzen Punkten
edge-dots-many = Kropki-Punkte
edge-xv-many = XV-Zeichen
edge-xv-marks = die X- und V-Zeichen
    .dat = den X- und V-Zeichen
edge-sign-spoken-first = größer als { $b }
edge-sign-spoken-second = kleiner als { $a }
edge-consecutive-spoken-first = Abstand 1 zu { $b }
edge-consecutive-spoken-second = Abstand 1 zu { $a }
edge-white-spoken-first = Abstand { $number } zu { $b }
edge-white-spoken-second = Abstand { $number } zu { $a }
edge-black-spoken-first = im Verhältnis 1 zu { $number } mit { $b }
edge-black-spoken-second = im Verhältnis 1 zu { $number } mit { $a }
edge-xv-spoken-first = ergibt { $number } mit { $b }
edge-xv-spoken-second = ergibt { $number } mit { $a }
edge-sign-name = das Zeichen zwischen { $a } und { $b }
    .dat = dem Zeichen zwischen { $a } und { $b }
edge-bar-name = der Balken zwischen { $a } und { $b }
    .acc = den Balken zwischen { $a } und { $b }
    .dat = dem Balken zwischen { $a } und { $b }
edge-white-name = der weiße Punkt zwischen { $a } und { $b }
    .acc = den weißen Punkt zwischen { $a } und { $b }
    .dat = dem weißen Punkt zwischen { $a } und { $b }
edge-black-name = der schwarze Punkt zwischen { $a } und { $b }
    .acc = den schwarzen Punkt zwischen { $a } und { $b }
    .dat = dem schwarzen Punkt zwischen { $a } und { $b }
edge-sign-demand = Ein Zeichen zeigt auf das kleinere seiner beiden Felder.
edge-bar-demand = Ein Balken verbindet aufeinanderfolgende Werte.
edge-white-demand = Ein weißer Punkt verbindet aufeinanderfolgende Werte.
edge-white-demand-numbered = Ein weißer Punkt mit { $number } verbindet Werte, die sich um { $number } unterscheiden.
edge-black-demand = Ein schwarzer Punkt verbindet einen Wert und sein Doppeltes.
edge-black-demand-numbered = Ein schwarzer Punkt mit { $number } verbindet einen Wert und sein { $number }-Faches.

clue-technique-non-consecutive = Nie Abstand 1
rule-apart-among-dots = Felder mit gemeinsamer Kante enthalten nie aufeinanderfolgende Werte, außer ein Balken oder Punkt verbindet sie.
rule-anti = { CAPITAL($cells) } enthalten verschiedene Werte.
rule-apart = { CAPITAL($cells) } enthalten nie aufeinanderfolgende Werte.
rule-apart-demand = { CAPITAL($cells) } dürfen sich nicht um genau 1 unterscheiden.
rule-diagonals-name = Die Diagonalenregel ({ $title })
rule-groups-name = Die Gruppenregel ({ $title })
rule-main-diagonals = Jede der beiden langen Diagonalen enthält jeden Wert.
rule-leaper-title = { $piece } ({ $near },{ $far })
rule-anti-many = diese Anti-Schach-Regel
rule-apart-leaper-name = Die Regel „Nie Abstand 1“ ({ $piece })
rule-apart-name = Die Regel „Nie Abstand 1“
rule-apart-many = diese Regel „Nie Abstand 1“
rule-apart-title = Nachbarn
rule-all-black-title = Kein schwarzer Punkt fehlt
rule-all-black-name = Die Regel, dass kein schwarzer Punkt fehlt
rule-all-black-many = dieses Verbot von Verhältnissen ohne Punkt
rule-no-ratio = Wo kein Punkt zwei Nachbarn verbindet, ist keiner das { $number }-Fache des anderen.
rule-no-doubles = Wo kein Punkt zwei Nachbarn verbindet, ist keiner das Doppelte des anderen.
rule-all-xv-title = Kein X oder V fehlt
rule-all-xv-name = Die Regel, dass kein X oder V fehlt
rule-all-xv = Wo kein X oder V zwei Nachbarn verbindet, ergeben sie weder 10 noch 5.
cells-group-many = Extragruppen
edge-apart-name = das Paar { $a } und { $b } („Nie Abstand 1“)
    .dat = dem Paar { $a } und { $b } („Nie Abstand 1“)
rule-apart-demand-among-dots = Nachbarn ohne Balken oder Punkt dazwischen dürfen sich nicht um genau 1 unterscheiden.
rule-all-xv-demand = Nachbarn ohne X oder V dazwischen ergeben weder 10 noch 5.

cells-diagonal-title = Extra-Diagonale
cells-diagonal-name = Die Extra-Diagonale bei { $cell }
cells-diagonal-many = Diagonalen
cells-diagonal-rule = Auf einer markierten Diagonale wiederholt sich kein Wert.
cells-diagonal-rule-with-repeats = Auf einer markierten Diagonale steht kein Wert öfter als in einer Zeile.
cells-group-title = Extragruppe
cells-group-name = Die Extragruppe bei { $cell }
cells-group-rule = In einer getönten Gruppe wiederholt sich kein Wert.
cells-group-rule-with-repeats = In einer getönten Gruppe steht kein Wert öfter als in einer Zeile.
cells-grey-title = Graue Felder
cells-grey-name = Die Bossdoku-Regel
cells-grey-many = Bossdoku-Felder
cells-grey-rule = Ein graues Feld ist die Summe seiner Differenzen zu den Feldern darüber, darunter und daneben. Für kein anderes Feld gilt das.
cells-domain-title = Wertebereich
cells-domain-name = Der Wertebereich in { $cell }
cells-domain-many = Felder mit begrenztem Wertebereich
cells-domain-rule = Ein Feld mit Bereichszeichen enthält einen der Werte, für die das Zeichen steht.

cage-layer-killer = Killer
cage-layer-twin = Zwilling
cage-layer-square-wisdom = Square Wisdom
cage-layer-split = Geteilt
cage-spoken = Käfig
cage-spoken-twin = Zwillingskäfig
cage-spoken-split = geteilter Käfig
cage-operation-add = Summe
cage-operation-subtract = Differenz
cage-operation-multiply = Produkt
cage-operation-divide = Quotient
cage-operation-ratio = Verhältnis
cage-operation-given = Vorgabe
rule-cage-many = In einem Käfig mit + ist seine Zahl die Summe der Werte, in einem mit × ihr Produkt.
rule-cage-two = In einem Käfig mit − oder ÷ ergibt der eine Wert minus oder geteilt durch den anderen seine Zahl.
rule-cage-ratio = Ein Käfig mit einem Verhältnis enthält zwei Werte in diesem Verhältnis, in beliebiger Reihenfolge.
rule-cage-one = Ein Käfig aus einem Feld enthält seine Zahl.

rule-multiverse = Jede Position enthält in jedem Universum einen anderen Wert.
rule-clueless-special = Die mittleren Blöcke der neun Gitter bilden ein zehntes Gitter mit denselben Regeln.
rule-clueless-explosion = Die mittleren Felder aller Blöcke bilden ein zehntes Gitter mit denselben Regeln.
rule-overlap = Wo sich Gitter überlappen, gehört ein Feld zu jedem von ihnen.
rule-houses-lines = { $scope ->
    [universes] jede Zeile und Spalte jedes Universums
    [grids] jede Zeile und Spalte jedes Gitters
   *[single] jede Zeile und Spalte
}
rule-houses-boxes = { $scope ->
    [universes] jede Zeile, jede Spalte und jeder Block jedes Universums
    [grids] jede Zeile, jede Spalte und jeder Block jedes Gitters
   *[single] jede Zeile, jede Spalte und jeder Block
}
rule-houses-jigsaw = { $scope ->
    [universes] jede Zeile, jede Spalte und jeder Chaos-Block jedes Universums
    [grids] jede Zeile, jede Spalte und jeder Chaos-Block jedes Gitters
   *[single] jede Zeile, jede Spalte und jeder Chaos-Block
}
rule-base-repeats = { CAPITAL($houses) } enthält { $values }, in beliebiger Reihenfolge.
rule-base = { CAPITAL($houses) } enthält { $first } bis { $last } je einmal.
rule-base-listed = { CAPITAL($houses) } enthält { $values } je einmal.
rule-cage-sum = Die Werte in { FORM($cage, "dat") } ergeben zusammen seine Zahl.
rule-cage-at = { $kind ->
        [t] der Zwillingskäfig
        [w] der Käfig mit vollem Rand
        [s] der geteilte Käfig
       *[k] der gestrichelte Käfig
    } bei { $cell }
    .dat = { $kind ->
        [t] dem Zwillingskäfig
        [w] dem Käfig mit vollem Rand
        [s] dem geteilten Käfig
       *[k] dem gestrichelten Käfig
    } bei { $cell }
rule-cage-other = ein hier nicht genannter { $kind ->
        [t] Zwillingskäfig
        [w] Käfig mit vollem Rand
        [s] geteilter Käfig
       *[k] gestrichelter Käfig
    }
    .dat = einem hier nicht genannten { $kind ->
        [t] Zwillingskäfig
        [w] Käfig mit vollem Rand
        [s] geteilten Käfig
       *[k] gestrichelten Käfig
    }
rule-cage-any = ein { $kind ->
        [t] Zwillingskäfig
        [w] Käfig mit vollem Rand
        [s] geteilter Käfig
       *[k] gestrichelter Käfig
    }
    .dat = einem { $kind ->
        [t] Zwillingskäfig
        [w] Käfig mit vollem Rand
        [s] geteilten Käfig
       *[k] gestrichelten Käfig
    }
rule-cage-never-repeats = In { FORM($place, "dat") } wiederholt sich kein Wert.
rule-cage-may-repeat = In { FORM($place, "dat") } darf sich ein Wert wiederholen, wo die anderen Regeln es erlauben.
rule-cage-must-repeat = In { FORM($place, "dat") } muss sich ein Wert wiederholen.
