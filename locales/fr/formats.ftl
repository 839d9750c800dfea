### Why a text, link, file or picture cannot be imported or exported, and what an importer guessed or left out.

import-list-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
import-quoted = « { $text } »
fpuzzles-negative-rule = d’autres contraintes négatives (« { $key } »)
fpuzzles-unknown-rule = une règle inconnue (« { $key } »)
import-givens-only = { $missing ->
    [pieces] Il n’y a là que des données, et la variante choisie ne dit pas où sont les blocs irréguliers.
    [marks] Il n’y a là que des données, et la variante choisie ne dit pas où sont les marques.
    [signs] Il n’y a là que des données, et la variante choisie ne dit pas où sont les signes.
    [cages] Il n’y a là que des données, et la variante choisie ne dit pas où sont les cages.
   *[clues] Il n’y a là que des données, et la variante choisie ne dit pas où sont les contraintes.
}
tatham-damaged = { $part ->
    [givens] Les données de cet identifiant de partie sont tronquées, ou ne correspondent pas à sa taille.
    [blocks] Les blocs de cet identifiant de partie sont tronqués, ou ne correspondent pas à sa taille.
    [cages] Les cages de cet identifiant de partie sont tronquées, ou ne correspondent pas à sa taille.
    [sums] Les sommes de cet identifiant de partie sont tronquées, ou ne correspondent pas à sa taille.
    [clues] Les contraintes de cet identifiant de partie sont tronquées, ou ne correspondent pas à sa taille.
    [signs] Les signes de cet identifiant de partie sont tronqués, ou ne correspondent pas à sa taille.
   *[cells] Les cases de cet identifiant de partie sont tronquées, ou ne correspondent pas à sa taille.
}
import-guessed-boxes = Ce texte a été lu comme une grille { $size }x{ $size } avec des blocs de { $rows } lignes et { $columns } colonnes.
import-guessed-no-boxes = Ce texte a été lu comme une grille { $size }x{ $size } sans blocs.
import-link-too-long = Ce lien est abîmé : il a { $count } cases au lieu de 81.
import-too-few-rows = { $count ->
    [one] Cette grille a { $count } ligne de { $width } cases, mais il faut { $height } lignes pour cette largeur.
   *[other] Cette grille a { $count } lignes de { $width } cases, mais il faut { $height } lignes pour cette largeur.
}
import-read-as = Ces lignes ont été lues comme une grille de { $game }.
import-near-row = La ligne { $number } du texte n’a pas été lue comme une ligne de la grille, à cause de « { $text } ».
import-on-line = Ligne { $line } : { $error }
import-given-clashes = La donnée en { $only } enfreint une règle : la grille n’a donc pas de solution.
import-givens-clash = Les données en { $cells } sont en conflit : la grille n’a donc pas de solution.
import-too-large = C’est trop volumineux : la limite est de 16 Mo. Faites-en plusieurs fichiers.
import-not-text = Ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans marque d’ordre des octets. Enregistrez un texte en UTF-8 et un tableur en CSV, ou fournissez une image en JPEG ou PNG.
import-not-utf8 = Certains caractères sont illisibles, car le fichier n’est pas en UTF-8. Enregistrez-le en UTF-8.
import-spaces-as-blanks = Les espaces ne valent cases vides que si les colonnes sont alignées : mettez un point dans chaque case vide.
import-expands-too-far = Ligne { $line } : les grilles lues jusqu’ici dépassent 64 Mo une fois développées. Importez-en moins à la fois.
import-empty = Il n’y a pas de grille ici : le texte est vide.
import-unknown-format = « { $start } » n’est le début d’une grille dans aucun format que lit Gridlings.
import-section-left-out = La section [{ $section }] a été ignorée.
import-too-long = C’est bien trop long pour être une grille.
import-first-on-line = Seule la première grille de la ligne a été lue.
import-footer = Ceci n’est pas une ligne de la grille au-dessus, et a été ignoré.
import-game-in-progress = La grille de la ligne { $number } a été lue comme une partie en cours de celle-ci.
import-row-width = Nombre de cases de cette ligne : { $count }, alors que la largeur de la grille est de { $width }.
import-lone-row = Cette ligne a { $width } cases : trop peu pour une grille de { $area }, et aucune grille ne commence ici.
import-short-rows = Certaines lignes étaient trop courtes, et ont été complétées à droite par des cases vides.
import-variant-area = Cette grille a { $count } cases, mais la variante choisie en a { $area }.
import-bad-cell = « { $written } » en r{ $row }c{ $column } n’est ni un vide ni une valeur de cette grille { $size }x{ $size }.
import-pencil-marks = Les cases à plusieurs chiffres ont été lues comme des notes, et chaque chiffre seul comme une donnée.
import-cell-count = Cette grille a { $count } cases. Un sudoku 9x9 en a 81, un 6x6 en a 36 et un 4x4 en a 16.
import-zero-is-value = 0 a été lu comme une valeur, car les cases vides sont écrites autrement.
import-overlapping = Ces { $rows } lignes de { $columns } cases ressemblent à des grilles imbriquées. Choisissez aussi la disposition de la variante.
import-too-many-clues = Cette grille a plus de { $most } contraintes.
import-size = La taille doit aller de 4 à 25, pas { $size }.
import-variant-not-81 = Cette grille a 81 cases, mais la variante choisie en a { $area }.
import-already-solved = Sa solution était déjà remplie, et a été ignorée.
import-entry-misfit = La valeur { $value } placée ou notée en { $cell } ne convient pas à cette grille.
import-solution-left-out = Sa solution, à la ligne { $line }, a été ignorée.
import-link-or-sudoku = Chaque nombre figure deux fois dans cette grille : ce peut être un Shape Link ou un sudoku.
import-too-many-labels = Cette grille a { $count } étiquettes, pour un maximum de { $most }.
import-no-candidates = Dans cette liste de candidats, r{ $row }c{ $column } n’en a aucun.
import-candidate-list = Ce texte a été lu comme une liste de candidats, et chaque candidat seul comme une donnée.
import-more-left-out = D’autres lignes ont aussi été ignorées : { $more } de plus.
import-own-rules = Cette grille a ses propres règles : la variante choisie n’a donc pas été appliquée.
import-link-cut = Ce lien est tronqué : il n’a que { $count } des 81 cases.
import-link-givens-only = Seules les données de ce lien ont été lues : ses autres règles éventuelles sont inconnues.
import-short-link-sudokupad = Ce lien court ne contient pas la grille : elle est sur le serveur de SudokuPad. Ouvrez { $address } dans un navigateur, et copiez tout le texte affiché.
import-short-link = Ce lien court ne contient pas la grille : elle est sur le serveur { $host }, et Gridlings fonctionne hors ligne. Ouvrez-le dans un navigateur, puis copiez le lien complet ou la grille elle-même.
import-link-unsupported = Le format des liens du site { $host } n’est pas pris en charge. Copiez la grille en texte ou en lien f-puzzles.
import-link-unknown = Gridlings ne trouve pas de grille dans ce lien vers { $host }, et fonctionne hors ligne. Ouvrez-le dans un navigateur, puis copiez la grille elle-même.
import-link-empty = Ce lien ne contient pas de grille.
import-link-changed = Ce lien a été tronqué ou modifié. Copiez-le en entier, ou redemandez-le.
import-link-damaged = Ce lien est tronqué ou abîmé. Copiez-le en entier.
import-link-too-large = Ce lien dépasse 1 Mo une fois développé : c’est trop pour une grille.
import-own-not-variant = « { $text } » n’est pas une variante Gridlings, qui commence par « g{ $version }. » et sa taille.
import-own-newer = Cette grille est écrite dans la version { $version } du format. Mettez Gridlings à jour pour l’ouvrir.
import-own-too-large = Cette grille est trop grande.
import-own-cut-short = Le texte de cette grille est tronqué ou abîmé : il ne finit pas par ses données.
import-own-unknown-rule = Cette grille a une règle nommée « { $name } ». Mettez Gridlings à jour pour l’ouvrir.
import-own-damaged = Le champ « { $field } » de cette grille est abîmé, ou demande un Gridlings plus récent.
import-json-damaged = Ce JSON est tronqué ou abîmé.

fpuzzles-not-a-grid = Ce JSON n’est pas une grille f-puzzles, qui a les champs « size » et « grid ».
fpuzzles-grid-size = Le champ « grid » de ce JSON f-puzzles demande { $size } lignes de { $size } cases.
fpuzzles-unsupported = Cette grille utilise des règles que Gridlings ne prend pas en charge : { $rules }.
fpuzzles-text-left-out = Le texte sous { $keys } a été ignoré.
fpuzzles-no-rows = Cette grille permet les répétitions en ligne et en colonne (« norowcol »), ce que Gridlings ne prend pas en charge.
fpuzzles-bad-item = L’élément { $place } de « { $key } » a une case ou une valeur qui ne convient pas.
fpuzzles-bad-cell = Le champ « { $key } » de r{ $row }c{ $column } ne convient pas.
fpuzzles-digits-left-out = Les chiffres autres que les données ont été ignorés, car ils pourraient trahir la solution.
fpuzzles-marks-left-out = Les notes ont été ignorées.

hodoku-cell-count = Cette ligne HoDoKu a { $count } cases, mais il en faut 81.
hodoku-bad-candidate = « { $text } » n’est pas un candidat retiré, qui s’écrit avec un chiffre, une ligne et une colonne.
jsudoku-option = L’option « { $option } » de JSudoku n’est pas prise en charge : seule « d », pour les diagonales, l’est.
jsudoku-shape = Seuls les Killers 3x3 de JSudoku sont pris en charge, pas « { $shape } ».
jsudoku-bad-cell = « { $text } » n’est pas une case d’un Killer JSudoku.
jsudoku-cell-count = Ce Killer JSudoku a { $count } cases, mais il en faut 81.
jsudoku-two-sums = La cage { $number } de ce Killer JSudoku a deux sommes différentes.
import-killer-cell-count = Ce Killer a { $count } cases, mais il en faut 81.
import-killer-no-sum = Dans ce Killer, r{ $row }c{ $column } ne mène à aucune somme.

opensudoku-attributes = Ce n’est pas un fichier OpenSudoku : ses éléments ont trop d’attributs.
opensudoku-nesting = Ce n’est pas un fichier OpenSudoku : ses éléments sont trop imbriqués.
opensudoku-malformed = Ce fichier OpenSudoku est tronqué, ou son XML est mal formé.
opensudoku-empty = Ce fichier OpenSudoku ne contient aucune partie.
opensudoku-remark = La remarque enregistrée avec cette partie a été ignorée.
opensudoku-fields = Cette partie est tronquée ou abîmée : elle a { $count } champs, et non 3, 4 ou 5 pour chacune des 81 cases.
opensudoku-bad-cell = Cette partie est abîmée en r{ $row }c{ $column }.
opensudoku-notes = Les notes de cette partie ont été ignorées.

puzzlink-variant = Ce lien est signalé comme une variante, mais ne contient pas les règles en plus.
puzzlink-genre = Parmi les jeux de puzz.link, seuls Sudoku et Numberlink sont pris en charge, pas « { $genre } ».
puzzlink-size = La grille de ce lien fait { $width } de large sur { $height } de haut : Gridlings ne peut pas la jouer.
puzzlink-must-cover = Dans Shape Link, les chemins doivent couvrir la grille, ce que Numberlink n’exige pas toujours.
puzzlink-damaged = Ce lien est abîmé, ou l’une de ses données n’est pas un nombre.
puzzlink-cut-short = Ce lien est tronqué : il n’a que { $count } des { $area } cases.

sudokupad-too-large = Cela dépasse 1 Mo : c’est trop pour une grille.
sudokupad-damaged = Le contenu de cette grille est tronqué ou abîmé.
sudokupad-background = L’image de fond a été ignorée, ainsi que toute règle qu’elle seule montre.
sudokupad-solution-misfit = La solution enregistrée ne correspond pas à la grille, et a été ignorée.
sudokupad-solution-breaks = La solution enregistrée enfreint les règles de la grille, et a été ignorée.
sudokupad-no-cells = Ce lien SudokuPad est abîmé : il n’a aucune case après « scf ».

sudokuwiki-other-puzzle = Seuls les liens SudokuWiki de sudoku classique et de Sudoku X sont pris en charge, et celui-ci concerne un autre jeu.
sudokuwiki-length = Ce lien SudokuWiki a { $count } caractères pour ses cases, mais il en faut 81 ou 162.
sudokuwiki-bad-cell = Ce lien SudokuWiki est abîmé en r{ $row }c{ $column }.

sumocue-killer = Les Killers de SumoCue ne sont pas pris en charge, seulement ses sudokus irréguliers. Exportez plutôt en texte JSudoku.
sumocue-option = L’option « { $option } » de SumoCue n’est pas prise en charge : seule « D », pour les diagonales, l’est.
sumocue-bad-cell = « ={ $text } » n’est pas une case d’un sudoku irrégulier SumoCue.
sumocue-cell-count = Ce sudoku irrégulier SumoCue a { $count } cases, mais il en faut 81.

tatham-seed = C’est une graine aléatoire, que seul son programme sait développer. Copiez plutôt l’identifiant de partie (Game ID).
tatham-unknown = Cet identifiant de partie est tronqué, ou ne vient pas de Solo, Keen ou Unequal.
tatham-extra = Cet identifiant Solo finit par « { $text } », que ses paramètres ne prévoient pas.

photo-too-many-bytes = Cette image dépasse { $megabytes } Mo : elle est trop lourde.
photo-format = Seules les images JPEG et PNG sont lisibles. Enregistrez celle-ci dans l’un de ces formats, ou faites-en une capture d’écran.
photo-damaged = Cette image est abîmée ou tronquée, donc illisible.
photo-too-many-pixels = Cette image fait { $width } pixels sur { $height }, soit plus de { $megapixels } mégapixels. Recadrez-la, ou prenez-en une plus petite.
photo-too-few-digits = Il y a une grille dans cette image, mais trop peu de chiffres y sont lisibles. Essayez une image plus nette.
photo-no-grid = Aucun sudoku 9x9 n’a été trouvé dans cette image. Cadrez toute la grille, de dessus et de près.

export-sudokupad-layout = SudokuPad ne peut pas afficher la disposition { $layout }. Un lien Gridlings contient toutes les règles.
export-fpuzzles-drawings = f-puzzles ne peut pas représenter les dessins de cette grille. Un lien Gridlings contient toutes les règles.
export-fpuzzles-fog = f-puzzles ne peut pas représenter un brouillard à déclencheurs. Un lien Gridlings contient toutes les règles.

# These lists mix in plurals that have no article, so they follow a colon, and none of their items has one.
export-fpuzzles-lacks = f-puzzles ne peut pas représenter ceci : { $rules }. Un lien Gridlings contient toutes les règles.
export-line-lacks = Une ligne de chiffres ne peut pas représenter ceci : { $rules }. Un lien Gridlings contient toutes les règles.
export-lacks-large-grid = grille de plus de { $size }x{ $size }
export-lacks-no-boxes = grille sans blocs
export-lacks-boxes = blocs de { $rows }x{ $columns }
export-lacks-jigsaw = blocs irréguliers
export-lacks-own-rules = règles propres à l’auteur
export-lacks-layout = disposition { $layout }
export-lacks-free-shape = grille de forme libre
export-lacks-values = valeurs personnalisées
export-lacks-killer-cages = cages Killer
export-lacks-repeats = cages avec répétitions
export-lacks-kenken-cages = cages KenKen à soustraction, multiplication ou division
export-lacks-fog = brouillard
