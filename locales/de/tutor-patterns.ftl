### The tutor explains fish, wings, unique rectangles and almost locked sets.

fish-lies-in-with-fin = In { FORM($bases, "dat") } liegt jeder Platz für { $value } in { FORM($covers, "dat") }, bis auf die Flosse: { $fins }.
fish-lies-in = In { FORM($bases, "dat") } liegen alle Plätze für { $value } in denselben { $count } { $crossing ->
        [row] Zeilen
        [column] Spalten
       *[house] Einheiten
    }: { $covers }.
fish-supply = Jede der { $count } { $line ->
        [row] Zeilen
        [column] Spalten
       *[house] Einheiten
    } braucht { $value } einmal. Zusammen versorgen sie so jede getönte { $crossing ->
        [row] Zeile
        [column] Spalte
       *[house] Einheit
    } mit { $value }.
fish-supply-without-fin = Angenommen, { $value } steht nicht in der Flosse. Jede der { $count } { $line ->
        [row] Zeilen
        [column] Spalten
       *[house] Einheiten
    } braucht { $value } einmal. Zusammen versorgen sie dann jede getönte { $crossing ->
        [row] Zeile
        [column] Spalte
       *[house] Einheit
    } mit { $value }.
fish-no-other = Kein anderes Feld dieser { $crossing ->
        [row] Zeilen
        [column] Spalten
       *[house] Einheiten
    } kann { $value } sein.
fish-sees-fin = Sonst steht { $value } in der Flosse. Jedes andere Feld dieser { $crossing ->
        [row] Zeilen
        [column] Spalten
       *[house] Einheiten
    }, das die ganze Flosse sieht, verliert den Wert so oder so.

turbot-group = die Gruppe { $cells }
    .dat = der Gruppe { $cells }
turbot-links = In { FORM($first, "dat") } steht { $value } in { FORM($far, "dat") } oder in { FORM($near, "dat") }. In { FORM($second, "dat") } steht der Wert in { FORM($other_near, "dat") } oder in { FORM($other_far, "dat") }.
turbot-follow = Steht { $value } nicht in { FORM($far, "dat") }, dann in { FORM($near, "dat") }. Das schließt { $other_near } aus, also steht der Wert in { FORM($other_far, "dat") }.
turbot-ends = Mindestens eines der beiden fernen Enden enthält { $value }. Ein Feld, das beide sieht, verliert den Wert.

wing-pincer = { $cell } ({ $values })
wing-pivot = Der Angelpunkt { $pivot } ist { $values }. Er sieht zwei Zangen: { $first } und { $second }.
wing-case = Steht { $shared } in { $pivot }, dann muss { $value } in { $cell } stehen.
wing-pivot-itself = Sonst ist { $pivot } selbst { $value }.
wing-one-of-three = In jedem Fall ist eines der drei Felder { $value }. Ein Feld, das alle drei sieht, kann es nicht sein.
wing-one-of-two = In jedem Fall ist eine der Zangen { $value }. Ein Feld, das beide sieht, kann es nicht sein.

w-wing-pair = { $first } und { $second } sind jeweils { $linked } oder { $value }. Könnten beide { $linked } sein?
w-wing-link = Nein: { $linked } hat in { FORM($house, "dat") } nur zwei Plätze. { $first } würde { $one } ausschließen, und { $second } würde { $other } ausschließen.
w-wing-one-of-pair = Mindestens eines der beiden ist { $value }. Ein Feld, das beide sieht, kann es nicht sein.

remote-pair-run = { $cells } haben jeweils nur { $values }, und jedes sieht das nächste.
remote-pair-colours = Nachbarn in der Folge müssen sich unterscheiden, also sind alle Felder einer Farbe { $one } und alle anderen { $other }.
remote-pair-ends = Die Enden { $cells } haben verschiedene Farben. Ein Feld, das beide Enden sieht, sieht beide Werte.

rectangle-deadly = Stünden in { $cells } nur { $values }, ließen sich die beiden zu einer zweiten Lösung tauschen. Dieses Rätsel hat nur eine.
rectangle-way-out = Der einzige Ausweg ist { $values } in { $exits }.
rectangle-one-of-them = Eines davon ist { $value }. Ein Feld, das sie alle sieht, kann es nicht sein.
rectangle-as-one-cell = Der einzige Ausweg ist { $values } in { $exits }. Denk dir diese zwei als ein Feld mit nur diesen Kandidaten.
rectangle-subset = Mit { $cells } sind das { $count } Felder in { FORM($house, "dat") }, die nur { $values } haben. Sie verbrauchen diese Werte.
rectangle-locked = Der einzige Ausweg führt über { $exits }, und { $value } hat in { FORM($house, "dat") } keinen anderen Platz.
rectangle-shut = Eines der beiden ist { $value }. Wäre das andere { $other }, wäre der Ausweg versperrt.
rectangle-corners = In { FORM($houses, "dat") } hat { $value } keinen Platz außerhalb des Rechtecks, belegt also zwei gegenüberliegende Ecken.
rectangle-diagonal = Wären das { $cells }, wären die anderen beiden Ecken { $other }: genau das Muster, das nicht sein darf.
rectangle-confined = In { FORM($houses, "dat") } hat { $value } keinen Platz außerhalb des Rechtecks.
rectangle-hidden = Stünde { $other } in { $corner }, wären beide Nachbarecken { $value }, und { $opposite } wäre { $other }: genau das Muster, das nicht sein darf.

bug-two-each = Jedes leere Feld hat genau zwei Kandidaten, nur { $cell } hat drei.
bug-second-solution = Ohne { $value } in { $cell } hätte auch jeder Wert genau zwei Plätze in jeder Einheit, der er fehlt. Aus jeder Lösung würde dann eine zweite, wenn du überall den anderen Kandidaten nimmst.
bug-one-solution = Dieses Rätsel hat genau eine Lösung, und nur dieser zusätzliche Kandidat macht das möglich.

sue-de-coq-crossing = Wo sich { $line } und { $block } kreuzen, haben { $cells } nur { $values }.
sue-de-coq-arm = In { FORM($house, "dat") } ist für { $cells } nur { $values } möglich. Das verbraucht mindestens { FORM($count, "acc") } der Werte { $shared }.
sue-de-coq-none-spare = Für die { $count } Felder der Kreuzung bleiben höchstens { $count } dieser Werte. Keiner ist übrig, also werden alle gebraucht.
sue-de-coq-gives = Diese Felder versorgen { $line } mit { $line_values } und { $block } mit { $box_values }.

als-first = { COUNT($cells) ->
    [one] Ein Almost Locked Set ist { $cells } allein, mit { $values }. Es lässt einen Wert aus und nutzt den Rest.
   *[other] Ein Almost Locked Set sind die { $count } Felder { $cells }, mit { $values }. Es lässt einen Wert aus und nutzt den Rest.
}
als-second = { COUNT($cells) ->
    [one] Ein zweites ist { $cells } allein, mit { $values }. Auch dieses lässt nur einen aus.
   *[other] Ein zweites sind die { $count } Felder { $cells }, mit { $values }. Auch dieses lässt nur einen aus.
}
als-two-links = Für { $values } gilt jeweils: Alle Plätze im einen Set sehen alle im anderen, also können nicht beide Sets den Wert nutzen. Ein Set lässt den einen aus, das andere den anderen.
als-both-used = Beide stehen dann irgendwo in den Sets, und jedes Set nutzt alle seine übrigen Werte. Ein Feld, das alle diese Plätze eines Werts sieht, verliert ihn.
als-link = Jeder Platz für { $value } im einen Set sieht jeden Platz dafür im anderen, also lässt mindestens ein Set { $value } aus.
als-shared = { COUNT($values) ->
    [one] Dieses Set nutzt alle seine anderen Werte, auch { $values }. Ein Feld, das jeden Platz für { $values } in beiden Sets sieht, verliert den Wert.
   *[other] Dieses Set nutzt alle seine anderen Werte, auch { $values }. Ein Feld, das jeden Platz für einen davon in beiden Sets sieht, verliert ihn.
}

petals-hub-cell = { $blossom ->
    [yes] Der Stiel { $cell } muss { $links } sein.
   *[no] Der Angelpunkt { $cell } muss { $links } sein.
}
petals-hub-set = { $blossom ->
    [yes] Der Stiel, { $cells }, ist ein Almost Locked Set aus { $values }. Er lässt nur einen Wert aus, muss also { $links } nutzen.
   *[no] Der Angelpunkt, { $cells }, ist ein Almost Locked Set aus { $values }. Er lässt nur einen Wert aus, muss also { $links } nutzen.
}
petals-case = { $blossom ->
    [yes] Nutzt er { $value }, verliert das Blütenblatt { $cells } den Wert { $value } und behält nur { $values }.
   *[no] Nutzt er { $value }, verliert die Zange { $cells } den Wert { $value } und behält nur { $values }.
}
petals-some-petal = { COUNT($values) ->
    [one] In jedem Fall muss ein Blütenblatt { $values } nutzen. Ein Feld, das jeden Platz für { $values } in den Blütenblättern sieht, verliert den Wert.
   *[other] In jedem Fall muss ein Blütenblatt { $values } nutzen. Ein Feld, das jeden Platz für einen davon in den Blütenblättern sieht, verliert ihn.
}
petals-some-pincer = { COUNT($values) ->
    [one] In jedem Fall muss eine Zange { $values } nutzen. Ein Feld, das jeden Platz für { $values } in den Zangen sieht, verliert den Wert.
   *[other] In jedem Fall muss eine Zange { $values } nutzen. Ein Feld, das jeden Platz für einen davon in den Zangen sieht, verliert ihn.
}
