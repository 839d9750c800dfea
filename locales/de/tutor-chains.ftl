### The tutor explains colouring, chains and trials.

colouring-links = Jede Linie verbindet die einzigen zwei Plätze für { $value } in einer Einheit, also ist genau eines ihrer Enden { $value }. Gib den Enden verschiedene Farben.
colouring-colours = Die eine Farbe liegt auf { $first }, die andere auf { $second }. Alle Felder einer Farbe sind { $value }, von der anderen keines.
colouring-sees-both = Ein Feld, das beide Farben sieht, sieht { $value }, egal welche Farbe gewinnt.
colouring-clash = { $cell } sieht { $seen }, und beide haben dieselbe Farbe. Diese Farbe verliert also.
colouring-first-web = Färbe ein Netz starker Verbindungen für { $value }. Entweder steht { $value } in { $one } oder aber in { $other }.
colouring-second-web = Färbe getrennt davon ein zweites Netz. Entweder steht { $value } in { $one } oder aber in { $other }.
colouring-web-sees-both = { $cell } sieht { $seen }, und { $also } sieht { $also_seen }. Eine Farbe des ersten Netzes sieht also beide Farben des zweiten.
colouring-web-false = Eine dieser zwei Farben stimmt, also ist die Farbe falsch, die beide sieht.
colouring-webs-clash = { $cell } sieht { $seen }, also können nicht beide Farben stimmen. Mindestens eine der Gegenfarben stimmt.
colouring-one-of-each = Damit steht { $value } in { $kept } oder aber in { $one }. Ein Feld, das von beiden Gruppen eines sieht, verliert den Wert.

medusa-start = { $cell } hat zwei Kandidaten, und genau einer stimmt. Gib ihnen verschiedene Farben.
medusa-carry = Trage die Farben über jede starke Verbindung weiter: ein Feld mit zwei Kandidaten oder einen Wert mit zwei Plätzen.
medusa-colours = Eine Farbe ist überall richtig, die andere überall falsch. Die eine: { $first }. Die andere: { $second }.
medusa-clash = { $one } und { $other } haben dieselbe Farbe, können aber nicht beide stimmen. Diese Farbe ist also die falsche.
medusa-empties = Eine Farbe ließe { $cell } ohne Kandidaten, also ist sie die falsche.
medusa-trap = { $target } kollidiert mit { $one } und mit { $other }. Ein Kandidat, der mit beiden Farben kollidiert, ist falsch.

chain-weak = Dann ist { $cell } nicht { $value }.
chain-link-in-house = Dann ist { $cell } nicht { $value }, also steht { $next_value } in { $next }, dem einzigen anderen Platz in { FORM($house, "dat") }.
chain-link-in-cell = Dann ist { $cell } nicht { $value }, sondern { $next_value }, der einzige andere Kandidat.
chain-opening = { $start } ist entweder { $value } oder nicht. Angenommen, es ist nicht { $value }.
chain-first-in-house = Dann steht { $next_value } in { $next }, dem einzigen anderen Platz in { FORM($house, "dat") }.
chain-first-in-cell = Dann ist es { $next_value }, der einzige andere Kandidat.
chain-either-end = Entweder steht { $value } in { $start } oder sonst { $end_value } in { $end }. Ein Kandidat, der mit beiden kollidiert, ist so oder so falsch.

forcing-house = In { FORM($house, "dat") } muss { $value } in { $cells } stehen. Verfolge jeden Fall einzeln.
forcing-cell = { $cell } muss { $values } sein. Verfolge jeden Fall einzeln.
forcing-suppose = Angenommen, { $cell } ist { $value }.
forcing-all-cases = Einer der Fälle trifft zu, und alle enden gleich.

grouped-cell = Dieses Feld ist dann { $value }.
grouped-house = In { FORM($house, "dat") } muss der Wert in { $cells } stehen.
grouped-set = Das Set { $set } braucht dann alle seine anderen Werte, also steht { $value } in { $cells }.
grouped-suppose = Angenommen, { $value } steht nicht in { $cells }.
grouped-so = Also steht { $value } nicht in { $cells }.
grouped-either-end = Entweder steht { $value } in { $cells } oder sonst { $end_value } in { $end_cells }. Ein Kandidat, der mit beiden kollidiert, ist so oder so falsch.

trial-contradiction = Die Annahme { $value } in { $cell } endet in einem Widerspruch.
trial-suppose = Angenommen, { $cell } ist { $value }.
trial-suppose-not = Angenommen, { $cell } ist nicht { $value }.
trial-suppose-also = Nimm nun zusätzlich an, { $cell } ist { $value }.
trial-suppose-also-not = Nimm nun zusätzlich an, { $cell } ist nicht { $value }.
trial-already-in-cell = Schon jetzt ist { $value } der einzige Kandidat in { $cell }.
trial-already-in-house = Schon jetzt verlangt { $house }, dass { $value } in { $cell } steht.
trial-only-candidate = Dann ist { $value } der letzte Kandidat in { $cell }.
trial-only-place = Dann ist { $cell } der einzige Platz für { $value } in { FORM($house, "dat") }.
trial-must-be = Dann muss { $value } in { $cell } stehen.
trial-goes-in = In { FORM($house, "dat") } gehört { $value } in { $cell }.
trial-take-back = Nimm nur die letzte Annahme zurück: { $cell } ist nicht { $value }.
trial-by-clue = Aus { FORM($clue, "dat") } folgt: { CAPITAL($states) }.
trial-locked = Die Plätze für { $value } in { FORM($house, "dat") } streichen { $removals }.
trial-pair = Das Paar in { $cells } streicht { $removals }.
trial-hidden-pair = Das versteckte Paar { $values } in { FORM($house, "dat") } streicht { $removals }.
trial-held = Nun braucht { $clue } den Wert { $value }. Das streicht { $removals }.
trial-sum = Nun gilt: { CAPITAL($claim) }. Das streicht { $removals }.
trial-empty-cell = Aber dann hat { $cell } keinen Kandidaten mehr.
trial-no-place = Aber dann hat { $value } in { FORM($house, "dat") } keinen Platz mehr.
trial-too-few-places = Aber dann hat { $value } in { FORM($house, "dat") } zu wenige Plätze.
trial-too-often = Aber dann steht { $value } zu oft in { FORM($house, "dat") }.
trial-broken = Aber dann geht { $clue } nicht mehr auf.
