### The pages Make, Import and Variants, and the ways to send a puzzle.

import-doubtful = { $count ->
    [0] Comparez la grille à votre image. Touchez une case pour la corriger.
    [one] Une case est douteuse. Comparez-la à votre image.
   *[other] Les cases marquées sont douteuses. Comparez-les à votre image.
}
import-of-count = { $count ->
    [one] sur { $count } grille
   *[other] sur { $count } grilles
}
import-left-out = { $count ->
    [one] { $count } élément illisible ignoré
   *[other] { $count } éléments illisibles ignorés
}
export-leaves-out-rules = Une grille de nombres omet ceci : { $rules }.
export-leaves-out-both = Une grille de nombres omet les règles écrites par l’auteur, et ceci : { $rules }.
export-leaves-out-note = Une grille de nombres omet les règles écrites par l’auteur.

make-title = Créer
make-about = Composez votre propre grille, importez-en une, ou imprimez-en.
make-design = Composer
make-design-about = Dessinez une grille et ses règles. Elle est vérifiée au fur et à mesure, et se partage par un lien.
make-import = Importer
make-import-about = Jouez une grille tirée d’une photo, d’un fichier ou d’un lien, avec des indices qui expliquent.
make-worksheets = Fiches
make-worksheets-about = Imprimez jusqu’à 100 grilles avec leurs solutions, pour une classe ou un voyage.
make-lost = Il n’y a rien à cette adresse.

import-title = Importer une grille
import-about = D’un journal, d’un livre, d’un lien ou d’une autre appli.
import-way-picture = Photo ou image
import-way-typed = Saisir
import-way-pasted = Coller
import-picture-advice = Cadrez toute la grille, de dessus, sous une lumière égale. Vous pouvez aussi coller ou déposer une image ici. Elle est lue sur cet appareil, et n’est envoyée nulle part.
import-picture-reading = Lecture de l’image…
import-picture-back = Revenir à la dernière image
import-picture-label = La grille de votre image, redressée
import-typed-advice = Recopiez les chiffres ligne par ligne. Touchez une case pour y aller.
import-clear = Vider
import-undo-clear = Rétablir
import-check-cell = Vérifier { $cell }
import-key-empty = Vide
import-key-erase = Effacer
import-checking = Vérification…
import-too-few-digits = Un sudoku demande au moins 17 chiffres.
import-several-so-far = Plusieurs solutions pour l’instant. Il manque encore un chiffre.
import-digit-twice = Un chiffre figure deux fois dans une ligne, une colonne ou un bloc.
import-no-solution = Aucune solution. Un chiffre est faux, ou mal placé.
import-one-solution = Solution unique.
import-ready = Prête à jouer.

import-field = Texte ou lien de la grille
import-placeholder = Collez ici
import-rules = Règles pour une grille nue
import-rules-plain = Sudoku classique
import-open-file = Ouvrir un fichier
import-button = Importer
import-number = Numéro de la grille
import-previous = Grille précédente
import-next = Grille suivante
import-author = Par { $author }
import-question = De quel jeu s’agit-il ?
import-formats = Ce qu’on peut importer
import-formats-text = Du texte
import-formats-text-about = Une ligne ou une grille, avec ou sans notes. Des lignes de Reines ou de Numberlink. Un Killer en texte. Un identifiant de partie des jeux de Simon Tatham.
import-formats-link = Un lien
import-formats-link-about = De Gridlings, f-puzzles, SudokuPad, SudokuWiki, Sudoku Exchange ou puzz.link.
import-formats-file = Un fichier
import-formats-file-about = L’un de ces formats, ou .sdk, .sdm, .sdx, .ss ou .opensudoku. Il peut contenir de nombreuses grilles.

fetch-about = Ce lien court n’est qu’un nom : la grille est sur le serveur de SudokuPad.
fetch-privacy = La récupérer demande ce nom à sudokupad.app, sans rien envoyer de personnel.
fetch-button = Récupérer sur SudokuPad
fetch-working = Récupération…
fetch-failed = Impossible de récupérer la grille. Vous pouvez le faire à la main :
fetch-step-open = Ouvrez le contenu de la grille sur SudokuPad.
fetch-step-copy = Sélectionnez tout le texte de cette page, et copiez-le.
fetch-step-paste = Collez-le ici, à la place du lien.

variants-about = Le sudoku aux règles revisitées.
variants-level = Niveau
variants-daily = Variante du jour · { $date }
variants-solution-shown = Solution affichée
variants-solved-in = Résolue en { $time }
variants-continue = Continuer
variants-daily-of = Défi du { $date }
variants-custom = Sur mesure
variants-custom-title = Variante sur mesure · { $level }
variants-change-rules = Changer les règles
variants-reset-option = Réinitialiser : { $option }
variants-reset-all = Tout effacer
variants-design = Composer
variants-generate = Générer

export-title = Envoyer cette grille
export-share-link = Partager le lien
export-line = Copier en une ligne
export-grid = Copier en grille
export-fpuzzles = Copier le lien f-puzzles
export-cannot-hold = Ce format ne peut pas contenir cette grille
export-givens-alone = Copier seulement les données ?
export-sudokupad = Lien SudokuPad
export-picture = Enregistrer une image
export-sudokupad-failed = Pas de lien SudokuPad
export-sudokupad-ready = Votre lien SudokuPad est prêt
export-sudokupad-about = Il contient toute la grille : ses contraintes, ses règles rédigées (en anglais) et, si elle est unique, sa solution.
export-picture-failed = Ce navigateur n’a pas pu dessiner l’image.
