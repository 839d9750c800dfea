### Buttons that many screens share.

back = Zurück
cancel = Abbrechen
close = Schließen
copy = Kopieren
delete = Löschen
done = Fertig
next = Weiter
play = Spielen
print = Drucken
redo = Erneut
share = Teilen
try-again = Noch einmal
undo = Rückgängig
