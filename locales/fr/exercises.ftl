### Drills: the player finds one step on a board, and is told why an answer is wrong.

exercise-how-place = Touchez la case et sa valeur, puis vérifiez.
exercise-how-remove = Touchez une case et le candidat à retirer, puis vérifiez.
exercise-how-pencil = Touchez chaque valeur en bas, puis vérifiez.
exercise-how-cell = Touchez la case, puis vérifiez.
exercise-how-join = Touchez les deux cases, puis vérifiez.
exercise-how-part = Touchez deux cases qu'aucun chemin ne peut relier, puis vérifiez.
exercise-check = Vérifier
exercise-check-place = Vérifier : { $value }
exercise-check-remove = Vérifier : pas { $value }
exercise-hint = Indice
exercise-show = Réponse
exercise-right = C'est ça !
exercise-right-spoken = C'est ça ! { $words }
exercise-setting-up = Mise en place de la position…

drill-not-here = Cette technique n'apparaît pas dans cette position.
drill-no-position = Aucune position n'a été trouvée pour cette leçon dans la limite de calcul.
drill-none-found = Aucun exercice « { $technique } » n'a été trouvé dans la limite de calcul.
drill-no-step = Il n'y a aucune étape à trouver dans cette position.

reply-joined-already = Ces deux cases sont déjà reliées.
reply-other-join = Ce n'est pas cette liaison qui mène à l'impasse. Essayez une autre issue de la case marquée.

reply-house-has-it = { $value } ne peut pas aller en { $cell } : { $house } l'a déjà, en { $other }.
reply-ruled-out = On a déjà exclu { $value } de { $cell }.
reply-true-but-not-last-gap = { $cell } contient { $value }, bien vu ! Mais cherchez une ligne, une colonne ou un bloc avec un seul trou.
reply-not-last-gap = { $cell } n'est pas un dernier trou. Même { $house } a d'autres cases vides, qui sont marquées.
reply-true-by-other-idea = { $cell } contient { $value }, bien vu ! Mais cela demande une autre idée. Cherchez celle de la leçon.
reply-other-place = { $value } convient en { $cell }, mais rien ne l'impose : dans { $house }, cette valeur peut aussi aller en { $other }.
reply-other-values = { $value } convient en { $cell }, mais cette idée ne l'impose pas : la case peut aussi contenir { $values }.
reply-marks-not-whole = Juste jusqu'ici, mais la liste est incomplète. { $cell } voit-elle { $value } quelque part ?

reply-in-pattern = Presque ! { $value } en { $cell } fait partie du motif, et reste donc. Qu'est-ce que le motif exclut ?
reply-escapes = { CAPITAL($house) } peut avoir { $value } en { $other }, que { $cell } ne voit pas. { $cell } garde donc ce candidat.
reply-too-many-candidates = Toutes les cases avec { $value } que voit { $cell } ont trop de candidats. Même { $other } en a { $count }.
reply-no-naked-subset = { $other } n'a que { $values }, mais trop peu de cases s'y associent dans une unité de { $cell }. Donc { $value } reste.
reply-too-many-places = Rien ne chasse { $value } de { $cell } : ses autres candidats ont tous plus de { $size } places dans chaque unité.
reply-no-hidden-subset = Dans { $house }, peu de places pour { $values }. Mais pas de { $size } valeurs limitées à { $size } cases dont { $cell } : { $value } reste.
reply-no-clue-here = Aucune contrainte de ce type n'atteint { $cell }. Choisissez une case concernée.
reply-fits-clue = { $value } peut rester en { $cell } : { $clue } le permet encore. Un exemple est marqué.
reply-wrong-value = Bonne case, mauvaise valeur. { $cell } perd bien un candidat, mais { $value } peut rester.
reply-removes-others = { $cell } garde { $value } : ici, le motif ne retire que { $values }. Surlignez cela, et cherchez encore.
reply-does-not-see = Bonne valeur, mauvaise case. Le motif peut mettre { $value } en { $other }, que { $cell } ne voit pas.
reply-out-of-reach = Bonne valeur, mauvaise case. Le motif commence aux marques, et n'atteint pas { $cell }.

reply-has-queen = { $cell } a déjà sa reine.
reply-queen-rules-out = La reine en { $other } exclut déjà { $cell }.
reply-crossed-out = Une étape précédente a barré { $cell }.
reply-queen-not-forced = { $kind ->
    [row] Rien n'impose encore { $cell }. La reine de sa ligne peut aussi aller dans une case marquée.
    [column] Rien n'impose encore { $cell }. La reine de sa colonne peut aussi aller dans une case marquée.
   *[region] Rien n'impose encore { $cell }. La reine de sa région peut aussi aller dans une case marquée.
}
reply-queen-other-idea = Exact : une reine en { $cell } exclurait toutes les cases marquées. Mais cherchez l'idée de cette leçon.
reply-queen-in-pattern = Presque ! { $cell } fait partie du motif, donc une reine peut y aller. Qu'est-ce que le motif exclut ?
reply-queen-blocks-nothing = { $kind ->
    [row] Une reine en { $cell } ne bloquerait rien. Même la ligne la plus à l'étroit garderait les cases marquées.
    [column] Une reine en { $cell } ne bloquerait rien. Même la colonne la plus à l'étroit garderait les cases marquées.
   *[region] Une reine en { $cell } ne bloquerait rien. Même la région la plus à l'étroit garderait les cases marquées.
}
