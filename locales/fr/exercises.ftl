### Drills: the player finds one step on a board, and is told why an answer is wrong.

exercise-how-place = Touchez la case et sa valeur, puis vérifiez.
exercise-how-remove = Touchez une case et le candidat à retirer, puis vérifiez.
exercise-how-pencil = Touchez chaque valeur en bas, puis vérifiez.
exercise-how-cell = Touchez la case, puis vérifiez.
exercise-how-join = Touchez les deux cases, puis vérifiez.
exercise-how-part = Touchez deux cases qu’aucun chemin ne peut relier, puis vérifiez.
exercise-check = Vérifier
exercise-check-place = Vérifier : { $value }
exercise-check-remove = Vérifier : pas { $value }
exercise-hint = Indice
exercise-show = Réponse
exercise-right = C’est ça !
exercise-right-spoken = C’est ça ! { $words }
exercise-setting-up = Mise en place de la position…

drill-not-here = Cette technique n’apparaît pas dans cette position.
drill-no-position = Aucune position n’a été trouvée pour cette leçon dans la limite de calcul.
drill-none-found = Aucun exercice « { $technique } » n’a été trouvé dans la limite de calcul.
drill-no-step = Il n’y a aucune étape à trouver dans cette position.

reply-joined-already = Ces deux cases sont déjà reliées.
reply-other-join = Ce n’est pas cette issue qui mène à l’impasse. Essayez-en une autre depuis la case marquée.

reply-house-has-it = { $value } ne peut pas aller en { $cell } : { $house } l’a déjà, en { $other }.
reply-ruled-out = On a déjà exclu { $value } de { $cell }.
reply-true-but-not-last-gap = { $cell } contient { $value }, bien vu ! Mais cherchez une ligne, une colonne ou un bloc avec un seul trou.
reply-not-last-gap = La ligne, la colonne et le bloc de { $cell } ont chacun un autre trou. Ceux { FORM($house, "de") } sont marqués.
reply-true-by-other-idea = { $cell } contient { $value }, bien vu ! Mais cela demande une autre idée. Cherchez le type d’étape demandé.
reply-other-place = { $value } convient en { $cell }, mais rien ne l’impose : dans { $house }, cette valeur peut aussi aller en { $other }.
reply-other-values = { $value } convient en { $cell }, mais cette idée ne l’impose pas : la case peut aussi contenir { $values }.
reply-marks-not-whole = Juste jusqu’ici, mais il en manque. Y a-t-il { $value } dans la ligne, la colonne ou le bloc de { $cell } ?

reply-in-pattern = Presque ! { $value } en { $cell } fait partie du motif, et reste donc. Qu’est-ce que le motif exclut ?
reply-escapes = { CAPITAL($house) } peut avoir { $value } en { $other }, que { $cell } ne voit pas. { $cell } garde donc ce candidat.
reply-too-many-candidates = { $value } reste en { $cell }. Les cases qui pourraient l’en chasser ont trop de candidats : { $other } en a { $count }.
reply-no-naked-subset = { $other } n’a que { $values }, mais trop peu de cases que voit { $cell } s’y associent. Donc { $value } reste.
reply-too-many-places = Rien ne chasse { $value } de { $cell } : ses autres candidats ont tous plus de { $size } places dans chaque unité.
reply-no-hidden-subset = Peu de cases { FORM($house, "de") } admettent { $values }. Mais il n’y a pas { $size } valeurs limitées à { $size } cases dont { $cell } : { $value } reste.
reply-no-clue-here = Aucune contrainte de ce type ne touche { $cell }. Choisissez une case qui fait partie de l’une d’elles.
reply-fits-clue = { $value } peut rester en { $cell } : { $clue } le permet encore. Un exemple est marqué.
reply-wrong-value = Bonne case, mauvaise valeur. { $cell } perd bien un candidat, mais { $value } peut rester.
reply-removes-others = { $cell } garde { $value } : le motif ne retire que { $values }. Touchez cela en bas pour le surligner.
reply-does-not-see = Bonne valeur, mauvaise case. Le motif peut mettre { $value } en { $other }, que { $cell } ne voit pas.
reply-out-of-reach = Bonne valeur, mauvaise case. Partez des cases marquées : leur motif n’atteint pas { $cell }.

reply-has-queen = { $cell } a déjà sa reine.
reply-queen-rules-out = La reine en { $other } exclut déjà { $cell }.
reply-crossed-out = Une étape précédente a barré { $cell }.
reply-queen-not-forced = { $kind ->
    [row] Rien n’impose encore { $cell }. La reine de sa ligne peut aussi aller dans une case marquée.
    [column] Rien n’impose encore { $cell }. La reine de sa colonne peut aussi aller dans une case marquée.
   *[region] Rien n’impose encore { $cell }. La reine de sa région peut aussi aller dans une case marquée.
}
reply-queen-other-idea = Exact : une reine en { $cell } exclurait toutes les cases marquées. Mais cherchez le type d’étape demandé.
reply-queen-in-pattern = Presque ! { $cell } fait partie du motif, donc une reine peut y aller. Qu’est-ce que le motif exclut ?
reply-queen-blocks-nothing = { $kind ->
    [row] Une reine en { $cell } laisserait une case à chaque ligne, colonne et région. Une ligne garderait les cases marquées.
    [column] Une reine en { $cell } laisserait une case à chaque ligne, colonne et région. Une colonne garderait les cases marquées.
   *[region] Une reine en { $cell } laisserait une case à chaque ligne, colonne et région. Une région garderait les cases marquées.
}
