### Shape Link: its hints, its errors and its screen. $name is a creature's name. $cell, $from, $to, $one and $other are cells, such as r4c6.

# Each takes "nach" from the message that uses it: "nach oben oder links".
link-way-up = oben
link-way-left = links
link-way-right = rechts
link-way-down = unten

link-title-only-way = Einziger Weg
link-title-no-touch = Keine Kehrtwende
link-title-trial = Was wäre, wenn
link-loose = Noch erreicht kein Tier dieses Stück Pfad. Bis dahin bleibt es eine graue Linie.
link-suppose-joined = Angenommen, ein Pfad verbindet { $from } und { $to }.
link-suppose-apart = Angenommen, kein Pfad verbindet { $from } und { $to }.
link-so-crossed = Das geht nicht, also verbindet kein Pfad { $from } und { $to }. Ein graues Kreuz markiert das.
link-so-lined = Das geht nicht, also verbindet ein Pfad { $from } und { $to }. Eine graue Linie markiert das.
link-so-joined = Das geht nicht, also verbindet ein Pfad { $from } und { $to }.
link-look = Sieh dir { $cells } an.
link-no-touching = Ein Pfad läuft nie neben sich selbst. Die Abkürzung wäre eine zweite Lösung, und es gibt nur eine.
link-must-leave = Von { $name } in { $cell } muss ein Pfad ausgehen.
link-must-go-on-named = Der Pfad von { $name } muss ab { $cell } weitergehen.
link-must-go-on = Der Pfad in { $cell } muss weitergehen.
link-must-pass = { $cell } braucht Eingang und Ausgang.
link-two-walls = Zwei Seiten sind Wände.
link-one-wall = Eine Seite ist eine Wand.
link-going-rival = Nach { $ways } ginge es zu { $name }.
link-going-noted = Der Weg nach { $ways } ist ausgeschlossen.
link-going-loop = Nach { $ways } entstünde eine Schleife.
link-going-full = Nach { $ways } ist ein Pfad im Weg.
link-going-short-cut = Nach { $ways } bliebe eine Abkürzung zwischen { $one } und { $other }.
link-ends-meet = Ein Pfad hat seine beiden Enden in { $one } und { $other }. Jeder Umweg ließe diese Abkürzung.
link-so-goes-from = Also geht der Pfad von { $cell } nach { $ways }.
link-so-goes = Also geht der Pfad nach { $ways }.
link-stuck = Er säße fest.
link-too-few-ways = Es blieben zu wenige Wege.
link-no-choice = Dann hat { $cell } keine Wahl.
link-so-apart = Das geht nicht, also verbindet kein Pfad { $from } und { $to }.
link-short-cut = Das ließe eine Abkürzung zwischen { $one } und { $other }.

link-cell-full = { $cell } hat schon alle Verbindungen, die es haben kann.
link-join-noted = Ein früherer Schritt hat gezeigt, dass kein Pfad { $from } und { $to } verbindet.
link-join-rival = { $from } und { $to } gehören zu den Pfaden verschiedener Tiere.
link-join-loop = { $from } und { $to } zu verbinden, ergäbe eine Schleife.
link-join-touch = Verbindest du { $from } und { $to }, läuft ein Pfad neben sich selbst.
link-join-simpler = { $from } braucht diese Verbindung, aber aus einem einfacheren Grund. Suche eine andere.
link-join-free = Das ist möglich, doch diese Idee erzwingt es nicht: Von { $from } ginge es auch nach { $cells }.

link-revealed = Ein Pfad verbindet { $from } und { $to }
link-hint-misfit = Ein gespeicherter Tipp passt nicht zu diesem Brett.
link-wrong-turn = { COUNT($names) ->
    [one] Der Pfad von { $names } biegt an der Markierung falsch ab.
   *[other] Die Pfade von { $names } biegen an den Markierungen falsch ab.
}
link-none-found = Bis zum Suchlimit fand sich kein Shape-Link-Rätsel.
link-bad-move = „{ $text }“ ist kein Zug in Shape Link.
link-no-pair = Es gibt kein Paar { $pair }.
link-no-edge = Kante { $edge } liegt nicht auf dem Brett.
link-off-board = Ein Pfad darf das Brett nicht verlassen.
link-runs-through = Ein Pfad darf nicht durch ein Tier oder sich selbst laufen, wie er es in { $cell } täte.
link-bad-cell = „{ $stray }“ ist kein Feld: Ein Shape-Link-Brett besteht aus Zeilen mit Buchstaben und „.“, getrennt durch „/“.
link-uneven-row = Zeile { $row } hat { $count } Felder, Zeile 1 aber { $width }.
link-bad-size = Ein Shape-Link-Brett hat 2 bis { $most } Zeilen, getrennt durch „/“, und ebenso viele Spalten, nicht { $height }x{ $width }.
link-no-pairs = Ein Shape-Link-Brett braucht mindestens ein Buchstabenpaar.
link-not-a-pair = „{ $letter }“ muss 2-mal vorkommen, nicht { $count }-mal.

link-tagline = Paare verbinden, das Brett füllen
link-tip = Ziehe von jedem Tier zu seinem Zwilling. Fülle alle Felder, ohne zu kreuzen.
link-holding = { $name } aufgenommen.
link-progress = { $joined } von { $pairs } Paaren · { $covered } von { $cells } Feldern
link-uncovered = { $count ->
    [one] Alle verbunden, { $count } Feld mit Ring fehlt
   *[other] Alle verbunden, { $count } Felder mit Ring fehlen
}
link-cell-path = Pfad von { $name } nach { $ways }
link-cell-end = { $joined ->
    [yes] { $name }, verbunden nach { $ways }
   *[no] { $name }, Pfad nach { $ways }
}
link-clear = { $joined ->
    [yes] Pfad von { $name } löschen, verbunden
   *[no] Pfad von { $name } löschen
}

link-print-rule = Verbinde gleiche Zahlen durch einen Pfad, der waagerecht und senkrecht von Feld zu Feld läuft.
link-print-cover = Pfade kreuzen sich nie und bedecken zusammen jedes Feld.
