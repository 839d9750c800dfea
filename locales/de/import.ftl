### The pages Make, Import and Variants, and the ways to send a puzzle.

import-doubtful = { $count ->
    [0] Vergleiche das Gitter mit dem Bild. Tippe zum Korrigieren auf ein Feld.
    [one] Ein Feld ist unsicher. Vergleiche es mit dem Bild.
   *[other] Die markierten Felder sind unsicher. Vergleiche sie mit dem Bild.
}
import-of-count = { $count ->
    [one] von { $count } Rätsel
   *[other] von { $count } Rätseln
}
import-left-out = { $count ->
    [one] Ausgelassen: { $count } unlesbarer Teil
   *[other] Ausgelassen: { $count } unlesbare Teile
}
export-leaves-out-rules = Ein Zahlengitter lässt Folgendes weg: { $rules }.
export-leaves-out-both = Ein Zahlengitter lässt Folgendes weg: { $rules } sowie den Regeltext des Autors.
export-leaves-out-note = Ein Zahlengitter lässt den Regeltext des Autors weg.

make-title = Erstellen
make-about = Entwirf ein eigenes Rätsel, importiere eines oder drucke welche aus.
make-design = Entwerfen
make-design-about = Zeichne ein Gitter mit seinen Regeln. Es wird laufend geprüft und als Link geteilt.
make-import = Importieren
make-import-about = Spiele ein Rätsel aus Foto, Datei oder Link, mit Tipps, die erklären.
make-worksheets = Arbeitsblätter
make-worksheets-about = Drucke bis zu 100 Rätsel mit Lösungen, für den Unterricht oder die Reise.
make-lost = Unter dieser Adresse gibt es nichts.

import-title = Rätsel importieren
import-about = Aus Zeitung, Buch, Link oder einer anderen App.
import-way-picture = Foto oder Bild
import-way-typed = Eintippen
import-way-pasted = Einfügen
import-picture-advice = Nimm das ganze Gitter auf, von oben und bei gleichmäßigem Licht. Du kannst ein Bild auch einfügen oder hierher ziehen. Es wird auf diesem Gerät gelesen und nicht verschickt.
import-picture-reading = Bild wird gelesen…
import-picture-back = Zurück zum letzten Bild

import-picture-label = Das Gitter aus deinem Bild, begradigt
import-typed-advice = Übertrage die Ziffern Zeile für Zeile. Tippe auf ein Feld, um dorthin zu springen.
import-clear = Leeren
import-undo-clear = Zurückholen
import-check-cell = { $cell } prüfen
import-key-empty = Leer
import-key-erase = Löschen
import-checking = Wird geprüft…
import-too-few-digits = Ein Sudoku braucht mindestens 17 Ziffern.
import-several-so-far = Noch mehrere Lösungen. Es fehlt eine Ziffer.

import-digit-twice = Eine Ziffer ist doppelt in Zeile, Spalte oder Block.
import-no-solution = Keine Lösung. Eine Ziffer ist falsch oder verrutscht.

import-one-solution = Eine Lösung.
import-ready = Bereit zum Spielen.

import-field = Rätseltext oder Link
import-placeholder = Hier einfügen
import-rules = Regeln für ein bloßes Gitter
import-rules-plain = Normales Sudoku
import-open-file = Datei öffnen
import-button = Importieren
import-number = Rätselnummer
import-previous = Voriges Rätsel
import-next = Nächstes Rätsel
import-author = Von { $author }
import-question = Was ist es?
import-formats = Was sich importieren lässt
import-formats-text = Text
import-formats-text-about = Eine Zeile oder ein Gitter, mit oder ohne Notizen. Zeilen für Queens oder Numberlink. Killer-Text. Eine Spiel-ID aus Simon Tathams Rätseln.
import-formats-link = Ein Link
import-formats-link-about = Von Gridlings, f-puzzles, SudokuPad, SudokuWiki, Sudoku Exchange oder puzz.link.
import-formats-file = Eine Datei
import-formats-file-about = All das, oder .sdk, .sdm, .sdx, .ss oder .opensudoku. Sie darf viele Rätsel enthalten.

fetch-about = Dieser Kurzlink ist nur ein Name: Das Rätsel liegt auf dem Server von SudokuPad.
fetch-privacy = Der Abruf fragt sudokupad.app nach diesem Namen und sendet nichts von dir.
fetch-button = Von SudokuPad holen
fetch-working = Wird geholt…
fetch-failed = Das Rätsel ließ sich nicht abrufen. Du kannst es von Hand holen:
fetch-step-open = Öffne die Daten des Rätsels bei SudokuPad.
fetch-step-copy = Markiere den ganzen Text dort und kopiere ihn.
fetch-step-paste = Füge ihn hier statt des Links ein.

variants-about = Sudoku mit besonderen Regeln.
variants-level = Stufe
variants-daily = Variante des Tages · { $date }
variants-solution-shown = Lösung gezeigt
variants-solved-in = Gelöst in { $time }
variants-continue = Fortsetzen
variants-daily-of = Tagesrätsel, { $date }
variants-custom = Eigene
variants-custom-title = Eigene Variante · { $level }
variants-change-rules = Regeln ändern

variants-reset-option = { $option } zurücksetzen
variants-reset-all = Standard
variants-design = Entwerfen
variants-generate = Erzeugen

export-title = Rätsel verschicken
export-share-link = Link teilen
export-line = Als Zeile kopieren
export-grid = Als Gitter kopieren
export-fpuzzles = Link für f-puzzles
export-cannot-hold = Dieses Format kann das Rätsel nicht abbilden
export-givens-alone = Nur die Vorgaben kopieren?

export-sudokupad = Link für SudokuPad
export-picture = Bild speichern
export-sudokupad-failed = Kein SudokuPad-Link
export-sudokupad-ready = Dein SudokuPad-Link ist fertig
export-sudokupad-about = Er enthält das ganze Rätsel: Hinweise, Regeltext (auf Englisch) und, wenn es nur eine gibt, die Lösung.
export-picture-failed = Dieser Browser konnte das Bild nicht zeichnen.
