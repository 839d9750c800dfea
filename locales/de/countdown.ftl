### Countdown, the game of reaching a target with six number tiles: its hints, its errors and its screen.

countdown-title = Rückwärts rechnen
countdown-takes = { $count ->
    [one] Du brauchst { $count } Kachel. Rechne vom Ziel zurück: { $undone }
   *[other] Du brauchst { $count } Kacheln. Rechne vom Ziel zurück: { $undone }
}
countdown-takes-more = { $count ->
    [one] Du brauchst noch { $count } Kachel. Rechne vom Ziel zurück: { $undone }
   *[other] Du brauchst noch { $count } Kacheln. Rechne vom Ziel zurück: { $undone }
}
countdown-start-with = { $value } ist eine der Kacheln, also fang damit an.
countdown-so-add = Du hast schon { $total }. Addiere also { $value }, das ergibt { $result }.
countdown-so-subtract = Du hast schon { $total }. Ziehe also { $value } ab, das ergibt { $result }.
countdown-so-multiply = Du hast schon { $total }. Multipliziere also mit { $value }, das ergibt { $result }.
countdown-so-divide = Du hast schon { $total }. Teile also durch { $value }, das ergibt { $result }.
countdown-look = { $target } ist noch erreichbar. Denk dir die { $value } als letzte Kachel.
countdown-undo-add = { $total } ist { $value } mehr als { $needed }, also brauchst du { $needed }.
countdown-undo-subtract = { $total } ist { $value } weniger als { $needed }, also brauchst du { $needed }.
countdown-undo-multiply = { $total } ist durch { $value } teilbar, also brauchst du { $needed }.
countdown-undo-divide = { $total } ist { $needed } ÷ { $value }, also brauchst du { $needed }.

countdown-suppose = Angenommen, du beginnst mit { $sum }. Das verletzt keine Regel.
countdown-but-misses = Aber jede Fortsetzung verfehlt { $target }. Am nächsten kommt { $sum }, von links nach rechts gerechnet { $total }.
countdown-but-ends = Aber das ist nicht { $target }, und keine Kachel kann folgen.
countdown-was-away = { $count ->
    [one] Direkt vor diesem Zug fehlte bis { $target } noch { $count } Kachel.
   *[other] Direkt vor diesem Zug fehlten bis { $target } noch { $count } Kacheln.
}
countdown-wrong-operator = { $target } ist von { $total } aus erreichbar, aber nicht mit { $sign } als Nächstem. Wähle ein anderes Rechenzeichen.
countdown-out-of-tiles = { $target } ist von { $total } aus nicht mehr erreichbar: Keine Kachel ist übrig.
countdown-dead-end = { $target } ist von { $total } aus nicht mehr erreichbar: Die übrigen Kacheln führen nicht dorthin.
countdown-no-sizes = Countdown hat keine Größen: Eine Runde hat immer sechs Kacheln.
countdown-none-found = Bis zum Suchlimit fand sich keine Countdown-Runde.
countdown-unreachable = Das Ziel ist mit diesen Kacheln nicht erreichbar.
countdown-bad-round = Eine Countdown-Runde besteht aus sechs Kacheln, „=“ und einem Ziel, etwa „75 50 6 3 8 2 = 750“.
countdown-bad-number = { $kind ->
    [tile] „{ $text }“ ist keine Kachel: Nimm eine ganze Zahl von { $least } bis { $most }.
   *[target] „{ $text }“ ist kein Ziel: Nimm eine ganze Zahl von { $least } bis { $most }.
}
countdown-tile-count = Eine Countdown-Runde hat sechs Kacheln, nicht { $count }.
countdown-bad-move = „{ $text }“ ist kein Zug in Countdown.
countdown-over = Die Runde ist vorbei.
countdown-number-first = Beginne mit einer Zahl.
countdown-no-tiles = Keine Kachel ist übrig.
countdown-nothing-back = Es gibt nichts zurückzunehmen.
countdown-not-in-tray = Diese Kachel liegt nicht in der Leiste.
countdown-operator-first = Wähle zuerst ein Rechenzeichen.
countdown-fraction = { $total } ÷ { $value } ist keine ganze Zahl.
countdown-negative = { $total } − { $value } ist negativ.
countdown-no-such-tile = Unter den übrigen Kacheln ist keine { $digits }.

countdown-tagline = Mit sechs Zahlen zum Ziel
countdown-tip = Erreiche das Ziel mit einigen Kacheln. Tippe auf Zahl, Rechenzeichen, Zahl…
countdown-hide-total = Im Kopf
countdown-hide-total-help = Blendet das Zwischenergebnis aus
countdown-plain-help = Schlichte graue Rechenzeichen
countdown-give-up = Aufgeben
countdown-give-up-title = Aufgeben?
countdown-give-up-question = Du siehst eine kürzeste Lösung, und die Runde gilt als aufgegeben.
countdown-give-up-yes = Lösung zeigen
countdown-sequence = Rechnung
countdown-pieces = Kacheln und Rechenzeichen
countdown-typing = Eingabe { $digits }
countdown-order = Von links nach rechts: 2 + 3 × 4 ist 20.
countdown-take-back-tip = Tippe die letzte Kachel an, um sie zurückzunehmen.
countdown-spoken-between = { ". " }
countdown-spoken-empty = Leer
countdown-spoken-total = Stand { $total }
countdown-spoken-dead-end = Sackgasse
countdown-target = Ziel
countdown-total = Stand
countdown-total-hidden = Stand verdeckt
countdown-prompt = Beginne mit einer Zahl
countdown-add = Plus
countdown-subtract = Minus
countdown-multiply = Mal
countdown-divide = Geteilt
countdown-shortest-unlike = Das ist eine kürzeste Lösung. Deine war vielleicht anders.
countdown-shortest-shown = Das ist eine kürzeste Lösung, von links nach rechts gerechnet.
countdown-shortest-yours = Keine Lösung ist kürzer als deine.
countdown-shortest = Eine kürzeste Lösung: { $sum }
countdown-take-back = { $name } zurücknehmen
countdown-piece-used = { $name }, verwendet
countdown-piece-chosen = { $name }, gewählt

countdown-print-rule = Erreiche das Ziel mit einigen der Kacheln. Verwende jede höchstens einmal.
countdown-print-order = Rechne plus, minus, mal oder geteilt, streng von links nach rechts: 2 + 3 × 4 ergibt 20.
countdown-print-limits = Kein Zwischenergebnis darf negativ oder ein Bruch sein.
