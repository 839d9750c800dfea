### Why a text, link, file or picture cannot be imported or exported, and what an importer guessed or left out.

import-list-more = { $count } weitere
    .dat = { $count } weiteren
import-quoted = „{ $text }“
fpuzzles-negative-rule = andere Negativregeln („{ $key }“)
fpuzzles-unknown-rule = eine unbekannte Regel („{ $key }“)
import-givens-only = { $missing ->
    [pieces] Das enthält nur Vorgaben, und die gewählte Variante verrät nicht, wo die Chaos-Blöcke liegen.
    [marks] Das enthält nur Vorgaben, und die gewählte Variante verrät nicht, wo die Zeichen stehen.
    [signs] Das enthält nur Vorgaben, und die gewählte Variante verrät nicht, wo die Vergleichszeichen stehen.
    [cages] Das enthält nur Vorgaben, und die gewählte Variante verrät nicht, wo die Käfige liegen.
   *[clues] Das enthält nur Vorgaben, und die gewählte Variante verrät nicht, wo die Hinweise stehen.
}
tatham-damaged = Die { $part ->
        [givens] Vorgaben
        [blocks] Blöcke
        [cages] Käfige
        [sums] Summen
        [clues] Hinweise
        [signs] Zeichen
       *[cells] Felder
    } dieser Spiel-ID sind unvollständig oder passen nicht zu ihrer Größe.
import-guessed-boxes = Das wurde als ein { $size }x{ $size }-Gitter gelesen, mit Blöcken aus { $rows } Zeilen und { $columns } Spalten.
import-guessed-no-boxes = Das wurde als ein { $size }x{ $size }-Gitter ohne Blöcke gelesen.
import-link-too-long = Dieser Link ist beschädigt: Er hat { $count } statt 81 Felder.
import-too-few-rows = { $count ->
    [one] Dieses Gitter hat { $count } Zeile mit { $width } Feldern, bräuchte bei dieser Breite aber { $height } Zeilen.
   *[other] Dieses Gitter hat { $count } Zeilen mit { $width } Feldern, bräuchte bei dieser Breite aber { $height } Zeilen.
}
import-read-as = Diese Zeilen wurden als { $game } gelesen.
import-near-row = Textzeile { $number } wurde wegen „{ $text }“ nicht als Gitterzeile gelesen.

import-on-line = Textzeile { $line }: { $error }
import-given-clashes = Die Vorgabe in { $only } verletzt eine Regel, also hat das Rätsel keine Lösung.
import-givens-clash = Die Vorgaben in { FORM($cells, "dat") } widersprechen sich, also hat das Rätsel keine Lösung.

import-too-large = Das ist zu groß: Die Grenze liegt bei 16 MB. Teile es in kleinere Dateien.
import-not-text = Das ist keine Textdatei, oder es ist UTF-16 ohne BOM. Speichere Text als UTF-8, Tabellen als CSV und Bilder als JPEG oder PNG.

import-not-utf8 = Einige Zeichen waren nicht lesbar, da die Datei kein UTF-8 ist. Speichere sie als UTF-8.
import-spaces-as-blanks = Leerzeichen gelten nur als leere Felder, wo die Spalten bündig sind: Schreib in jedes leere Feld einen Punkt.

import-expands-too-far = Textzeile { $line }: Die Rätsel bis hier ergeben entpackt über 64 MB. Importiere weniger auf einmal.
import-empty = Hier ist kein Rätsel: Der Text ist leer.
import-unknown-format = Mit „{ $start }“ beginnt kein Rätsel in einem Format, das Gridlings liest.
import-section-left-out = Der Abschnitt [{ $section }] wurde ausgelassen.

import-too-long = Das ist viel zu lang für ein Rätsel.
import-first-on-line = Nur das erste Rätsel dieser Textzeile wurde gelesen.
import-footer = Das ist keine Zeile des Gitters darüber und wurde ausgelassen.
import-game-in-progress = Das Gitter in Textzeile { $number } wurde als begonnenes Spiel dieses Rätsels gelesen.

import-row-width = Diese Zeile hat { $count } Felder, aber das Gitter ist { $width } breit.
import-lone-row = Diese Textzeile hat { $width } Felder: zu wenige für ein Rätsel mit { $area }, und hier beginnt kein Gitter.

import-short-rows = Einige Zeilen waren zu kurz und wurden rechts mit leeren Feldern aufgefüllt.

import-variant-area = Dieses Rätsel hat { $count } Felder, die gewählte Variante aber { $area }.
import-bad-cell = „{ $written }“ in r{ $row }c{ $column } ist weder ein leeres Feld noch ein Wert dieses { $size }x{ $size }-Gitters.
import-pencil-marks = Felder mit mehreren Ziffern wurden als Notizen gelesen, jede einzelne Ziffer als Vorgabe.
import-cell-count = Dieses Rätsel hat { $count } Felder. Ein 9x9-Sudoku hat 81, ein 6x6 hat 36 und ein 4x4 hat 16.
import-zero-is-value = 0 wurde als Wert gelesen, weil leere Felder anders geschrieben sind.
import-overlapping = Diese { $rows } Zeilen mit { $columns } Feldern sehen nach überlappenden Gittern aus. Wähle auch die Anordnung der Variante.

import-too-many-clues = Dieses Rätsel hat mehr als { $most } Hinweise.
import-size = Die Größe muss 4 bis 25 sein, nicht { $size }.
import-variant-not-81 = Dieses Rätsel hat 81 Felder, die gewählte Variante aber { $area }.
import-already-solved = Die Lösung war schon eingetragen und wurde ausgelassen.
import-entry-misfit = Der Eintrag oder die Notiz { $value } in { $cell } passt nicht zu diesem Gitter.

import-solution-left-out = Die Lösung in Textzeile { $line } wurde ausgelassen.

import-link-or-sudoku = Jede Zahl steht zweimal in diesem Gitter, es könnte also Shape Link oder ein Sudoku sein.
import-too-many-labels = Dieses Brett hat { $count } Bezeichnungen, erlaubt sind höchstens { $most }.

import-no-candidates = In dieser Kandidatenliste hat r{ $row }c{ $column } keinen Kandidaten.
import-candidate-list = Das wurde als Kandidatenliste gelesen, jeder einzelne Kandidat als Vorgabe.

import-more-left-out = Weitere ausgelassene Textzeilen: { $more }.

import-own-rules = Dieses Rätsel bringt eigene Regeln mit, darum wurde die gewählte Variante nicht angewendet.

import-link-cut = Dieser Link ist abgeschnitten: Er hat { $count } von 81 Feldern.
import-link-givens-only = Aus diesem Link wurden nur die Vorgaben gelesen: Zusatzregeln sind nicht bekannt.
import-short-link-sudokupad = Dieser Kurzlink enthält das Rätsel nicht: Es liegt auf dem Server von SudokuPad. Öffne { $address } im Browser und kopiere den ganzen Text dort.
import-short-link = Dieser Kurzlink enthält das Rätsel nicht: Es liegt auf dem Server von { $host }, und Gridlings arbeitet offline. Öffne ihn im Browser und kopiere den vollen Link oder das Rätsel selbst.
import-link-unsupported = Links von { $host } haben ein Format, das nicht unterstützt wird. Kopiere das Rätsel als Text oder f-puzzles-Link.
import-link-unknown = Gridlings findet in diesem Link zu { $host } kein Rätsel und arbeitet offline. Öffne ihn im Browser und kopiere das Rätsel selbst.

import-link-empty = Dieser Link enthält kein Rätsel.
import-link-changed = Dieser Link wurde abgeschnitten oder verändert. Kopiere ihn ganz oder lass ihn dir neu schicken.

import-link-damaged = Dieser Link ist abgeschnitten oder beschädigt. Kopiere ihn ganz.
import-link-too-large = Dieser Link ergibt entpackt über 1 MB, zu viel für ein Rätsel.

import-own-not-variant = „{ $text }“ ist keine Gridlings-Variante. Die beginnt mit „g{ $version }.“ und ihrer Größe.
import-own-newer = Dieses Rätsel nutzt Version { $version } des Formats. Aktualisiere Gridlings, um es zu öffnen.
import-own-too-large = Dieses Rätsel ist zu groß.
import-own-cut-short = Der Text dieses Rätsels ist abgeschnitten oder beschädigt: Er endet nicht mit den Vorgaben.
import-own-unknown-rule = Dieses Rätsel hat eine Regel namens „{ $name }“. Aktualisiere Gridlings, um es zu öffnen.
import-own-damaged = „{ $field }“ in diesem Rätsel ist beschädigt oder braucht ein neueres Gridlings.

import-json-damaged = Dieses JSON ist abgeschnitten oder beschädigt.

fpuzzles-not-a-grid = Dieses JSON ist kein f-puzzles-Gitter. Das hätte „size“ und „grid“.
fpuzzles-grid-size = „grid“ in diesem f-puzzles-JSON braucht { $size } Zeilen mit { $size } Feldern.
fpuzzles-unsupported = Dieses Rätsel nutzt Regeln, die Gridlings nicht unterstützt: { $rules }.
fpuzzles-text-left-out = Der Text unter { FORM($keys, "dat") } wurde ausgelassen.
fpuzzles-no-rows = Dieses Rätsel erlaubt Wiederholungen in Zeilen und Spalten („norowcol“). Das unterstützt Gridlings nicht.
fpuzzles-bad-item = Eintrag { $place } von „{ $key }“ hat ein unpassendes Feld oder einen unpassenden Wert.
fpuzzles-bad-cell = „{ $key }“ von r{ $row }c{ $column } passt nicht.
fpuzzles-digits-left-out = Ziffern, die keine Vorgaben sind, wurden ausgelassen, da sie die Lösung verraten könnten.
fpuzzles-marks-left-out = Die Notizen wurden ausgelassen.

hodoku-cell-count = Diese HoDoKu-Zeile hat { $count } Felder, braucht aber 81.
hodoku-bad-candidate = „{ $text }“ ist kein gestrichener Kandidat. Der besteht aus Ziffer, Zeile und Spalte.

jsudoku-option = Die JSudoku-Option „{ $option }“ wird nicht unterstützt, nur „d“ für Diagonalen.
jsudoku-shape = Von JSudoku werden nur 3x3-Killer unterstützt, nicht „{ $shape }“.
jsudoku-bad-cell = „{ $text }“ ist kein Feld eines JSudoku-Killers.
jsudoku-cell-count = Dieser JSudoku-Killer hat { $count } Felder, braucht aber 81.
jsudoku-two-sums = Käfig { $number } dieses JSudoku-Killers hat zwei verschiedene Summen.
import-killer-cell-count = Dieser Killer hat { $count } Felder, braucht aber 81.
import-killer-no-sum = In diesem Killer führt r{ $row }c{ $column } zu keiner Summe.

opensudoku-attributes = Das ist keine OpenSudoku-Datei: Ihre Elemente haben zu viele Attribute.
opensudoku-nesting = Das ist keine OpenSudoku-Datei: Ihre Elemente sind zu tief verschachtelt.
opensudoku-malformed = Diese OpenSudoku-Datei ist abgeschnitten oder kein wohlgeformtes XML.
opensudoku-empty = Diese OpenSudoku-Datei enthält keine Spiele.
opensudoku-remark = Die Anmerkung zu diesem Spiel wurde ausgelassen.
opensudoku-fields = Dieses gespeicherte Spiel ist abgeschnitten oder beschädigt: Es hat { $count } Angaben statt 3, 4 oder 5 für jedes der 81 Felder.
opensudoku-bad-cell = Dieses gespeicherte Spiel ist bei r{ $row }c{ $column } beschädigt.
opensudoku-notes = Die Notizen dieses gespeicherten Spiels wurden ausgelassen.

puzzlink-variant = Dieser Link ist als Variante gekennzeichnet, enthält die Zusatzregeln aber nicht.
puzzlink-genre = Von puzz.link werden nur Sudoku und Numberlink unterstützt, nicht „{ $genre }“.
puzzlink-size = Das Brett in diesem Link ist { $width } breit und { $height } hoch. Das kann Gridlings nicht spielen.
puzzlink-must-cover = In Shape Link müssen die Pfade das Brett bedecken, was Numberlink nicht immer verlangt.
puzzlink-damaged = Dieser Link ist beschädigt oder hat einen Hinweis, der keine Zahl ist.
puzzlink-cut-short = Dieser Link ist abgeschnitten: Er hat { $count } von { $area } Feldern.

sudokupad-too-large = Das sind über 1 MB, zu viel für ein Rätsel.
sudokupad-damaged = Die Daten dieses Rätsels sind abgeschnitten oder beschädigt.

sudokupad-background = Das Hintergrundbild wurde ausgelassen, samt jeder Regel, die nur dort steht.
sudokupad-solution-misfit = Die hinterlegte Lösung passt nicht zum Gitter und wurde ausgelassen.

sudokupad-solution-breaks = Die hinterlegte Lösung verletzt die Regeln des Rätsels und wurde ausgelassen.

sudokupad-no-cells = Dieser SudokuPad-Link ist beschädigt: Nach „scf“ folgen keine Felder.

sudokuwiki-other-puzzle = Von SudokuWiki werden nur Links zu normalem Sudoku und Sudoku X unterstützt. Dieser gehört zu einer anderen Rätselart.
sudokuwiki-length = Dieser SudokuWiki-Link hat { $count } Zeichen für seine Felder, braucht aber 81 oder 162.
sudokuwiki-bad-cell = Dieser SudokuWiki-Link ist bei r{ $row }c{ $column } beschädigt.

sumocue-killer = Von SumoCue werden nur Chaos-Sudokus unterstützt, keine Killer. Exportiere es als JSudoku-Text.
sumocue-option = Die SumoCue-Option „{ $option }“ wird nicht unterstützt, nur „D“ für Diagonalen.
sumocue-bad-cell = „={ $text }“ ist kein Feld eines Chaos-Sudokus von SumoCue.
sumocue-cell-count = Dieses Chaos-Sudoku von SumoCue hat { $count } Felder, braucht aber 81.

tatham-seed = Das ist ein Zufallsstartwert, den nur sein eigenes Programm versteht. Kopiere stattdessen die Spiel-ID.
tatham-unknown = Diese Spiel-ID ist abgeschnitten oder gehört nicht zu Solo, Keen oder Unequal.
tatham-extra = Diese Solo-ID endet auf „{ $text }“, was ihre Parameter nicht vorsehen.

photo-too-many-bytes = Dieses Bild hat über { $megabytes } MB und ist damit zu groß.
photo-format = Nur JPEG- und PNG-Bilder sind lesbar. Speichere es in einem dieser Formate oder mach ein Bildschirmfoto davon.
photo-damaged = Dieses Bild ist beschädigt oder unvollständig und darum nicht lesbar.
photo-too-many-pixels = Dieses Bild hat { $width } mal { $height } Pixel, also über { $megapixels } Megapixel. Schneide es zu oder nimm ein kleineres.

photo-too-few-digits = Das Bild zeigt ein Gitter, aber zu wenige Ziffern waren lesbar. Versuch es mit einem schärferen Bild.
photo-no-grid = Im Bild wurde kein 9x9-Sudoku gefunden. Nimm das ganze Gitter auf, von oben und aus der Nähe.

export-sudokupad-layout = SudokuPad kann die Anordnung „{ $layout }“ nicht zeigen. Ein Gridlings-Link enthält alle Regeln.

export-fpuzzles-drawings = f-puzzles kann die Zeichnungen dieses Rätsels nicht abbilden. Ein Gridlings-Link enthält alle Regeln.
export-fpuzzles-fog = f-puzzles kann Nebel mit Auslösern nicht abbilden. Ein Gridlings-Link enthält alle Regeln.

export-fpuzzles-lacks = f-puzzles kann { $rules } nicht abbilden. Ein Gridlings-Link enthält alle Regeln.
export-lacks-large-grid = ein Gitter über { $size }x{ $size }

export-line-lacks = Eine Ziffernzeile kann { $rules } nicht abbilden. Ein Gridlings-Link enthält alle Regeln.
export-lacks-no-boxes = ein Gitter ohne Blöcke
export-lacks-boxes = { $rows }x{ $columns }-Blöcke
export-lacks-jigsaw = Chaos-Blöcke
export-lacks-own-rules = die eigenen Regeln des Autors
export-lacks-layout = die Anordnung „{ $layout }“
export-lacks-free-shape = ein frei geformtes Brett
export-lacks-values = eigene Werte
export-lacks-killer-cages = Killer-Käfige
export-lacks-repeats = Käfige mit Wiederholungen
export-lacks-kenken-cages = KenKen-Käfige mit Minus, Mal oder Geteilt
export-lacks-fog = Nebel
