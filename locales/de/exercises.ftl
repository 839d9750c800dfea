### Drills: the player finds one step on a board, and is told why an answer is wrong.

exercise-how-place = Tippe auf Feld und Wert, dann prüfe.
exercise-how-remove = Wähle Feld und Kandidat zum Streichen, dann prüfe.
exercise-how-pencil = Tippe unten auf jeden Wert, dann prüfe.
exercise-how-cell = Tippe auf das Feld, dann prüfe.
exercise-how-join = Tippe auf die zwei Felder, dann prüfe.
exercise-how-part = Wähle zwei Felder, die kein Pfad verbinden kann.
exercise-check = Prüfen
exercise-check-place = Prüfen: { $value }
exercise-check-remove = Prüfen: nicht { $value }
exercise-hint = Tipp
exercise-show = Zeig’s mir
exercise-right = Genau!
exercise-right-spoken = Genau! { $words }
exercise-setting-up = Stellung wird aufgebaut…

drill-not-here = Diese Technik kommt in dieser Stellung nicht vor.
drill-no-position = Bis zum Suchlimit fand sich keine Stellung für diese Lektion.
drill-none-found = Bis zum Suchlimit fand sich keine Übung zu „{ $technique }“.
drill-no-step = In dieser Stellung gibt es keinen Schritt zu finden.

reply-joined-already = Diese zwei Felder sind schon verbunden.
reply-other-join = Das ist nicht der Weg, der in die Sackgasse führt. Probiere einen anderen aus dem markierten Feld.

reply-house-has-it = { $value } passt nicht in { $cell }: { CAPITAL($house) } hat den Wert schon, in { $other }.
reply-ruled-out = { $value } ist für { $cell } schon ausgeschlossen.
reply-true-but-not-last-gap = { $cell } ist { $value }, gut erkannt! Finde nun aber eine Zeile, eine Spalte oder einen Block mit nur einer Lücke.
reply-not-last-gap = Zeile, Spalte und Block von { $cell } haben je noch eine weitere Lücke. Die in { FORM($house, "dat") } sind markiert.
reply-true-by-other-idea = { $cell } ist { $value }, gut erkannt! Doch das braucht eine andere Idee. Finde die gefragte Art von Schritt.
reply-other-place = { $value } passt in { $cell }, ist aber nicht zwingend: In { FORM($house, "dat") } ginge auch { $other }.
reply-other-values = { $value } passt in { $cell }, doch diese Idee erzwingt das nicht: Das Feld könnte auch { $values } sein.
reply-marks-not-whole = Bisher richtig, aber es fehlt noch etwas. Steht { $value } in Zeile, Spalte oder Block von { $cell }?

reply-in-pattern = Fast! { $value } in { $cell } gehört zum Muster und bleibt. Was schließt das Muster aus?
reply-escapes = { CAPITAL($house) } könnte { $value } in { $other } haben, und das sieht { $cell } nicht. Also behält { $cell } den Wert.
reply-too-many-candidates = { $value } bleibt in { $cell }. Die Felder, die das ändern könnten, haben zu viele Kandidaten: { $other } hat { $count }.
reply-no-naked-subset = { $other } hat nur { $values }, doch { $cell } sieht zu wenige Felder, die dazu passen. Also bleibt { $value }.
reply-too-many-places = Nichts verdrängt { $value } aus { $cell }: Die anderen Kandidaten dort haben in jeder Einheit mehr als { $size } Plätze.
reply-no-hidden-subset = In { FORM($house, "dat") } ist wenig Platz für { $values }. Doch keine { $size } Werte passen nur in { $size } Felder samt { $cell }. Also bleibt { $value }.
reply-no-clue-here = Kein Hinweis dieser Art berührt { $cell }. Wähle ein Feld, das zu einem gehört.
reply-fits-clue = { $value } kann in { $cell } bleiben: { CAPITAL($clue) } geht damit noch auf. Ein Weg ist markiert.
reply-wrong-value = Richtiges Feld, falscher Wert. { $cell } verliert einen Kandidaten, aber { $value } kann bleiben.
reply-removes-others = { $cell } behält { $value }: Das Muster streicht nur { $values }. Tippe unten darauf, um es hervorzuheben.
reply-does-not-see = Richtiger Wert, falsches Feld. Das Muster kann { $value } in { $other } setzen, und das sieht { $cell } nicht.
reply-out-of-reach = Richtiger Wert, falsches Feld. Beginne bei den markierten Feldern: Ihr Muster erreicht { $cell } nicht.

reply-has-queen = In { $cell } steht schon eine Dame.
reply-queen-rules-out = Die Dame in { $other } schließt { $cell } schon aus.
reply-crossed-out = Ein früherer Schritt hat { $cell } gestrichen.
reply-queen-not-forced = { $kind ->
    [row] { $cell } ist noch nicht zwingend. Die Dame dieser Zeile könnte auch in einem markierten Feld stehen.
    [column] { $cell } ist noch nicht zwingend. Die Dame dieser Spalte könnte auch in einem markierten Feld stehen.
   *[region] { $cell } ist noch nicht zwingend. Die Dame dieser Region könnte auch in einem markierten Feld stehen.
}
reply-queen-other-idea = Stimmt: Eine Dame in { $cell } schlösse alle markierten Felder aus. Finde aber die gefragte Art von Schritt.
reply-queen-in-pattern = Fast! { $cell } gehört zum Muster, dort darf also eine Dame stehen. Was schließt das Muster aus?
reply-queen-blocks-nothing = Eine Dame in { $cell } ließe jeder Zeile, Spalte und Region ein Feld. Einer { $kind ->
        [row] Zeile
        [column] Spalte
       *[region] Region
    } blieben die markierten.
