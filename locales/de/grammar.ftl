### What stands between the items of a list. Spaces at the ends of a message need the quotes.

# Terms. The player is "du".
#   cell Feld, row Zeile, column Spalte, box Block, house Einheit, line (row or column) Reihe, drawn line Linie
#   grid Gitter, board Brett, puzzle Rätsel, value Wert, candidate Kandidat, place (for a value) Platz, given Vorgabe
#   clue Hinweis, hint Tipp, cage Käfig, notes and pencil marks Notizen, remove (a candidate) streichen, domain Wertebereich
#   single Einer, pair Paar, triple Dreier, quad Vierer, strong link starke Verbindung, chain Kette, web Netz, clash kollidieren
#   fin Flosse, pivot Angelpunkt, pincer Zange, stem Stiel, petal Blütenblatt, jigsaw Chaos
#   daily Tagesrätsel, practice Training, drill Übung, refresher Auffrischung, review Rückblick, streak Serie, level Stufe
#   record Spielstand, backup Sicherung, designer Editor, draft Entwurf, setter Autor, trial Versuch, checkpoint Merkpunkt
#   dial Rad, tray Leiste, creature Tier, queen Dame, path Pfad, tile Kachel
#
# Forms. A phrase is in the nominative, and has a form only where that differs.
#   .acc, .dat   accusative and dative of a noun phrase
#   .gen         genitive, only on the phrases that are given as $noun
#   .masc, .fem, .neut   a colour or a number before a noun
#
# A cell's name and a value should not touch: "Dann steht 5 in r1c1", and not "Dann ist r1c1 5".

join-commas = { ", " }
join-and = { " und " }
join-or = { " oder " }
join-semicolons = { "; " }
join-sentences = { " " }
join-thousands = .
