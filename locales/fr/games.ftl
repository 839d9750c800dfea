### The names of the games and their levels, and why a puzzle cannot be made or played.

game-name-sudoku = Sudoku
game-name-queens = Reines
game-name-link = Shape Link
game-name-countdown = Bon Compte
game-name-multiverse = Multivers
game-name-variant = Variantes
level-name-easy = Facile
level-name-medium = Moyen
level-name-hard = Difficile
level-name-harder = Expert
level-name-hardest = Extrême
series-sized = { $game } { $size }x{ $size }
series-levelled = { $game } · { $level }
game-of-size = { $game } { $size }x{ $size }
game-the-multiverse = Multivers

recipe-no-levels = Le jeu { $name } n’a pas de niveaux.
recipe-no-such-level = Le jeu { $name } n’a pas de niveau « { $level } » : utilisez { $ids }.
recipe-not-a-game = « { $id } » n’est pas un jeu : utilisez { $ids }.
recipe-not-a-level = « { $id } » n’est pas un niveau : utilisez easy, medium, hard, harder ou hardest.
recipe-no-variants = Le jeu { $game } n’a pas de variantes.
recipe-no-technique = Le jeu { $game } ne peut pas être généré par technique.
recipe-no-symmetry = Le jeu { $game } n’a pas de grilles symétriques.
recipe-one-size = Au niveau { $level }, { $game } se joue en { $least }x{ $least }, pas en { $size }x{ $size }.
recipe-size-range = Au niveau { $level }, { $game } se joue de { $least }x{ $least } à { $most }x{ $most }, pas en { $size }x{ $size }.
grade-over-budget = Cette grille est trop difficile pour être évaluée dans la limite de calcul.

job-other-answer = Le moteur de jeu a répondu à une autre question.
unfair-no-solution = Cette grille n’a pas de solution.
unfair-no-sum = Aucun calcul de gauche à droite avec ces plaques n’atteint la cible. Les parenthèses ne sont pas admises ici.
unfair-no-covering = Aucune façon de relier les paires ne couvre toute la grille, comme il le faut ici.
unfair-several = Cette grille a plusieurs solutions : la logique seule ne peut pas la résoudre.
unfair-undecided = La recherche n’a pas pu établir si cette grille a exactement une solution.
export-digits-only = Seule une grille de chiffres a un lien f-puzzles.
import-stored-solution-repeats = La solution enregistrée avec cette grille répète une valeur dans une ligne, une colonne ou un bloc.
job-link-too-long-for-code = Le lien de cette grille est trop long pour un code QR.
job-unreadable = La demande est illisible.
almanac-no-line = L’almanach n’a pas de ligne valide pour { $daily }.
almanac-bad-month = « { $text } » n’est pas un mois de la forme AAAA-MM.

sudoku-sizes = Le sudoku existe en tailles 9, 6 et 4, pas { $size }. Les autres tailles sont des variantes.
sudoku-no-settings = Le sudoku n’accepte pas de réglages de variante : utilisez le jeu « variant ».
sudoku-over-budget = Aucun sudoku de niveau { $level } n’a été trouvé dans la limite de calcul.
sudoku-too-small-for-technique = Les singletons cachés résolvent tout sudoku { $size }x{ $size } : aucun ne demande « { $id } ».
sudoku-technique-over-budget = Aucun sudoku { $size }x{ $size } demandant « { $id } » n’a été trouvé dans la limite de calcul.
sudoku-cell-count = Un sudoku a 81, 36 ou 16 cases, mais celui-ci en a { $length }.
sudoku-bad-character = Le caractère { $place } est « { $letter } » : utilisez 1 à { $size }, et « . » pour une case vide.

multiverse-bad-character = « { $letter } » n’a pas sa place dans un multivers : utilisez 1 à 9, et un point pour une case vide.
multiverse-cell-count = Un multivers a { $needed } cases, mais celui-ci en a { $count }.
multiverse-no-level = Le multivers n’a pas de niveau « { $id } ».
multiverse-over-budget = La recherche d’un multivers a atteint sa limite. Réessayez.
multiverse-one-size = Le multivers n’a qu’une taille : neuf grilles 9x9.
