### The hints of each type of drawn clue.

arrow-total = Der Pfeil ergibt { $floor }.
arrow-range = Der Pfeil ergibt { $least } bis { $most }, und sein Kreis wird als diese Zahl gelesen.
arrow-least = Der Pfeil ergibt mindestens { $floor }.
arrow-most = Der Pfeil ergibt höchstens { $ceiling }.
arrow-circle-known = Die Summe des Pfeils steht im Kreis, und der ist { $low }.
arrow-circle-most = Die Summe des Pfeils steht im Kreis, und der ist höchstens { $high }.
arrow-circle-least = Die Summe des Pfeils steht im Kreis, und der ist mindestens { $low }.
arrow-cannot-reach = Die Kandidaten auf dem Pfeil können nicht { $lost } im Kreis ergeben.
arrow-no-way = Die Summe des Pfeils steht im Kreis, und { $circle } ist { $circle_held }. Mit { $lost } in { $cell } schafft der Pfeil das nicht.
arrow-no-number = Mit { $lost } in { $cell } kann der Pfeil die Zahl in { FORM($names, "dat") } nicht ergeben.

bands-entropic = Je drei Felder hintereinander auf der Linie haben einen niedrigen, einen mittleren und einen hohen Wert.
bands-modular = Je drei Felder hintereinander auf der Linie haben beim Teilen durch 3 drei verschiedene Reste.
bands-same = { $cell } gehört zur Gruppe { $group }, und von dort aus jedes dritte Feld auch.
bands-others = { $cell } gehört zur Gruppe { $group }, also kann das von dort aus nur jedes dritte Feld.
bands-lacking = Also gehören Felder im Abstand drei zur selben Gruppe, und { $cell } kann nicht { $band } sein.
bands-third = { $cells } können nicht { $band } sein, also muss es das dritte Feld sein.

lockout-rule = Die Werte der Linie liegen unter beiden Rauten oder über beiden.
between-rule = Die Werte der Linie liegen über dem einen Kreis und unter dem anderen.
between-extremes = Kein Kreis liegt unter { $lowest } oder über { $highest }, also liegt keiner der beiden Werte zwischen zwei Kreisen.
between-lines = die Zwischenlinien
    .dat = den Zwischenlinien
lockout-gap = { $cell } ist { $held }, und die beiden Rauten unterscheiden sich um mindestens { $lockout_gap }.
between-ends = { $first } ist { $first_held }, und { $last } ist { $last_held }.
between-far-end = { $cell } ist { $held }, und { $end } am anderen Ende ist { $end_held }.
between-crowded = Mit { $lost } in { $cell } ließen die Enden zu wenige Werte für die Felder der Linie, von denen sich { $count } gegenseitig sehen.
between-no-ends = Mit { $lost } in { $cell } gäbe es keine zwei Enden, die zu allen Feldern der Linie passen.

palindrome-equal = { $cells } spiegeln sich auf einem Palindrom, also sind sie gleich.
clone-equal = { $cells } entsprechen sich in Klon und Kopie, also sind sie gleich.
copies-share = Was das eine nicht sein kann, kann auch das andere nicht sein.

digital-root-sums = Bei der Ziffernwurzel { $root } und diesen Kandidaten kann die Summe des Käfigs nur { $sums } sein.
digital-root-no-way = Mit { $lost } in { $cell } ist das nicht zu erreichen.

double-arrow-same-sum = Die beiden Kreise eines Doppelpfeils haben dieselbe Summe wie die Linie dazwischen.

region-sum-same-sum = Die Linie hat in jedem Block, den sie durchläuft, dieselbe Summe.

zipper-middle = Die Mitte einer Zipper-Linie ist die Summe jedes Felderpaars um sie herum.
zipper-pairs = Jedes Felderpaar um die Mitte einer Zipper-Linie hat dieselbe Summe.

maximum-larger = Ein Maximum-Feld ist größer als seine Nachbarn.
minimum-smaller = Ein Minimum-Feld ist kleiner als seine Nachbarn.
maximum-neighbours = Da { $cells } einander sehen, ist eines davon mindestens { $token }.
minimum-neighbours = Da { $cells } einander sehen, ist eines davon höchstens { $token }.

indexer-column = Der Index { $name } nennt die Spalte, in der { $number } in seiner Zeile steht.
indexer-row = Der Index { $name } nennt die Zeile, in der { $number } in seiner Spalte steht.
indexer-box = Der Index { $name } nennt die Stelle, an der { $number } in seinem Block steht.
indexer-at = Das ist in { $cell }.
indexer-places = Das geht nur in { FORM($cells, "dat") }.

nabner-apart = Keine zwei Werte auf einer Nabner-Linie sind gleich oder folgen aufeinander.
nabner-sets = Bei ihren Kandidaten kann diese nur { $written } enthalten.
nabner-no-way = Mit { $lost } in { $cell } können die Kandidaten der anderen Felder diese Abstände nicht halten.

quadruple-lists = Der Kreis nennt { $values }.
quadruple-full = Der Kreis nennt { $values }, also ist in seinen vier Feldern für nichts anderes Platz.
quadruple-one-place = Der Kreis nennt { $values }, und dafür bleibt nur { $cell }.
quadruple-places = Der Kreis nennt { $values }, und dafür bleiben nur { $cells }.
quadruple-no-way = Der Kreis nennt { $listed }. Mit { $lost } in { $cell } könnten die vier Felder das nicht alles aufnehmen.

renban-run = { $first } bis { $last }
renban-runs = Eine Folge aus { $count } Werten kann nur { $written } sein.
renban-runs-left = Bei den Kandidaten der Linie kann ihre Folge nur { $written } sein.
renban-reach = { $cell } ist { $held }, und eine Folge aus { $length } Werten entfernt sich davon höchstens um { $reach }.
renban-no-way = Mit { $lost } in { $cell } können die Kandidaten der anderen Felder keine Folge aus { $count } Werten vervollständigen.

sandwich-outside = Für die Felder außerhalb bleibt der Rest { $rest }.
sandwich-so-seats = { $count ->
    [one] Also kann { $crusts } nur in { FORM($cells, "dat") } stehen.
   *[other] Also können { $crusts } nur in { FORM($cells, "dat") } stehen.
}
sandwich-empty = Bei der Sandwich-Summe { $total } stehen { $crusts } direkt nebeneinander.
sandwich-one-cell = Bei der Sandwich-Summe { $total } liegt ein Feld zwischen { $crusts }.
sandwich-lengths = Bei der Sandwich-Summe { $total } liegen { FORM($lengths, "neut") } Felder zwischen { $crusts }.
sandwich-no-way = Mit { $lost } in { $cell } lassen sich { $crusts } nicht so setzen, dass die Felder dazwischen { $total } ergeben.
sandwich-middle = Von der Mitte aus ist dafür auf keiner Seite Platz.
sandwich-other-crust = In dieser Reihe steht { $other } in { FORM($cells, "dat") }.
sandwich-pairs = { COUNT($pairs) ->
    [one] Damit diese Kandidaten { $total } ergeben, müssen { $crusts } dieses Felderpaar belegen: { $pairs }.
   *[other] Damit diese Kandidaten { $total } ergeben, müssen { $crusts } eines dieser Felderpaare belegen: { $pairs }.
}
sandwich-partner-lacks = Aber in { FORM($cells, "dat") } kann { $other } nicht stehen.
sandwich-sure = Wie auch immer diese Kandidaten { $total } ergeben: In { FORM($cells, "dat") } steht stets { $crusts }.
sandwich-cannot-fill = Mit { $lost } in { FORM($cells, "dat") } können die Kandidaten nicht { $total } dazwischen und { $rest } außerhalb ergeben.
sandwich-known = { $crusts } belegen { $names }, und die Felder dazwischen ergeben { $total }.

skyscraper-count-one = Nur ein Wert ist sichtbar, und nichts verdeckt { $value }.
skyscraper-count-room = Damit { $seen } Werte sichtbar sind, muss ein vorderes Feld genug höhere Werte für dahinter übrig lassen.
skyscraper-count-no-way = Mit { $lost } in { $cell } lassen die Kandidaten der anderen Felder nie genau { $seen } der Werte sichtbar.

idea-so-on = Also gilt: { $first } ist { $first_held }, und so weiter bis zum Schluss: { $last } ist { $last_held }.

thermometer-range = Die { $cells } Felder des Thermometers steigen ab der Kugel, also muss jedes den Feldern davor und danach Raum lassen.
thermometer-so-two = Also gilt: { $bulb } ist { $bulb_held }, und { $tip } ist { $tip_held }.
thermometer-so-range = Also ist { $bulb } an der Kugel { $bulb_held }, und so weiter bis zur Spitze: { $tip } ist { $tip_held }.
thermometer-up = { $cell } ist { $held }, und jeder Schritt zur Spitze steigt um mindestens eins.
thermometer-down = { $cell } ist { $held }, und jeder Schritt zurück zur Kugel fällt um mindestens eins.
thermometer-slow-up = { $cell } ist { $held }. Zur Spitze hin fallen die Werte nie, und sie steigen, wo Felder einander sehen.
thermometer-slow-down = { $cell } ist { $held }. Zur Kugel hin steigen die Werte nie, und sie fallen, wo Felder einander sehen.

whispers-so-low = { COUNT($cells) ->
    [one] Also muss { $cells } niedrig sein.
   *[other] Also müssen { $cells } niedrig sein.
}
whispers-so-high = { COUNT($cells) ->
    [one] Also muss { $cells } hoch sein.
   *[other] Also müssen { $cells } hoch sein.
}
whispers-so-both = { COUNT($lows) ->
    [one] Also muss { $lows } niedrig sein und { $highs } hoch.
   *[other] Also müssen { $lows } niedrig sein und { $highs } hoch.
}
whispers-never = Eine Flüsterlinie enthält nie { $values }, denn kein Wert ist { $gap } oder mehr davon entfernt.
whispers-lines = die Flüsterlinien
    .dat = den Flüsterlinien
whispers-alternates = Eine Flüsterlinie wechselt zwischen niedrig (bis { $low }) und hoch (ab { $high }).
whispers-is-low = { $name } ist niedrig.
whispers-is-high = { $name } ist hoch.
whispers-neighbours = { $cell } ist { $held }, und seine Nachbarn auf der Linie sind mindestens { $gap } davon entfernt.
whispers-only-partner = neben { $value } nur { $partner }
whispers-one-partner = Eine Flüsterlinie erlaubt { $pairs }. Ein Feld, dessen zwei Nachbarn einander sehen, braucht zwei verschiedene Partner.
whispers-two-partners = { $ends } sehen einander, also braucht { $middle } zwei verschiedene Partner. Mit { $lost } in { $cell } hätte es die nicht.

x-sum-counts = { $cell } gibt an, wie viele Felder { $total } ergeben, es selbst mitgezählt.
x-sum-cannot = Steht dort { $lost }, schaffen so viele Felder das mit ihren Kandidaten nicht.
x-sum-only = Nur wenn dort { $values } steht, schaffen die Kandidaten das.
x-sum-no-way = Ob es nun { $counts } ist: Mit { $lost } in { $cell } können diese Felder nicht { $total } ergeben.
x-sum-known = { $cell } ist { $held }, also ergeben die ersten { $count } Felder { $total }.
x-sum-rest = Für die übrigen bleibt der Rest { $rest }.
