### The names of the games and their levels, and why a puzzle cannot be made or played.

game-name-sudoku = Sudoku
game-name-queens = Queens
game-name-link = Shape Link
game-name-countdown = Countdown
game-name-multiverse = Multiversum
game-name-variant = Varianten
level-name-easy = Leicht
level-name-medium = Mittel
level-name-hard = Schwer
level-name-harder = Experte
level-name-hardest = Extrem
series-sized = { $game } { $size }x{ $size }
series-levelled = { $game } · { $level }
game-of-size = { $game } { $size }x{ $size }
game-the-multiverse = das Multiversum

recipe-no-levels = { $name } hat keine Stufen.
recipe-no-such-level = { $name } hat keine Stufe „{ $level }“: Nimm { $ids }.
recipe-not-a-game = „{ $id }“ ist kein Spiel: Nimm { $ids }.

recipe-not-a-level = „{ $id }“ ist keine Stufe: Nimm easy, medium, hard, harder oder hardest.
recipe-no-variants = { CAPITAL($game) } hat keine Varianten.
recipe-no-technique = { CAPITAL($game) } lässt sich nicht nach Technik erzeugen.
recipe-no-symmetry = { CAPITAL($game) } hat keine symmetrischen Rätsel.
recipe-one-size = { $game } ({ $level }) hat die Größe { $least }x{ $least }, nicht { $size }x{ $size }.
recipe-size-range = { $game } ({ $level }) hat die Größe { $least }x{ $least } bis { $most }x{ $most }, nicht { $size }x{ $size }.

grade-over-budget = Dieses Rätsel ist zu schwer, um es bis zum Suchlimit zu bewerten.

job-other-answer = Die Rätsel-Engine hat auf eine andere Frage geantwortet.
unfair-no-solution = Dieses Rätsel hat keine Lösung.
unfair-no-sum = Keine Rechnung von links nach rechts führt mit diesen Kacheln zum Ziel. Klammern zählen hier nicht.
unfair-no-covering = Die Paare lassen sich nicht so verbinden, dass die Pfade wie verlangt das ganze Brett bedecken.
unfair-several = Dieses Rätsel hat mehr als eine Lösung, ist also nicht allein mit Logik lösbar.
unfair-undecided = Die Suche konnte nicht klären, ob dieses Rätsel genau eine Lösung hat.
export-digits-only = Nur für ein Zifferngitter gibt es einen f-puzzles-Link.
import-stored-solution-repeats = Die hinterlegte Lösung wiederholt einen Wert in einer Zeile, einer Spalte oder einem Block.

job-link-too-long-for-code = Der Link dieses Rätsels ist zu lang für einen QR-Code.

job-unreadable = Die Anfrage war nicht lesbar.

almanac-no-line = Der Almanach hat keinen gültigen Eintrag für { $daily }.

almanac-bad-month = „{ $text }“ ist kein Monat der Form JJJJ-MM.

sudoku-sizes = Sudoku gibt es in den Größen 9, 6 und 4, nicht { $size }. Andere Größen sind Varianten.
sudoku-no-settings = Sudoku hat keine Varianteneinstellungen: Nimm das Spiel „variant“.
sudoku-over-budget = Bis zum Suchlimit fand sich kein Sudoku der Stufe „{ $level }“.
sudoku-too-small-for-technique = Versteckte Einer lösen jedes { $size }x{ $size }-Sudoku, also braucht keines „{ $id }“.
sudoku-technique-over-budget = Bis zum Suchlimit fand sich kein { $size }x{ $size }-Sudoku, das „{ $id }“ braucht.

sudoku-cell-count = Ein Sudoku hat 81, 36 oder 16 Felder, dieses aber { $length }.
sudoku-bad-character = Zeichen { $place } ist „{ $letter }“: Nimm 1 bis { $size } und „.“ für ein leeres Feld.

multiverse-bad-character = „{ $letter }“ passt in kein Multiversum: Nimm 1 bis 9 und einen Punkt für ein leeres Feld.
multiverse-cell-count = Ein Multiversum hat { $needed } Felder, dieses aber { $count }.
multiverse-no-level = Das Multiversum hat keine Stufe „{ $id }“.
multiverse-over-budget = Die Suche nach einem Multiversum hat ihr Limit erreicht. Versuch es noch einmal.
multiverse-one-size = Das Multiversum hat nur eine Größe: neun Bretter mit 9x9.
