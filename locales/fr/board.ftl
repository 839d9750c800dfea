### Boards, and the controls around them.

creature-fox = Renard
creature-frog = Grenouille
creature-whale = Baleine
creature-bee = Bourdon
creature-bunny = Lapin
creature-snail = Colimaçon
creature-octopus = Poulpe
creature-crab = Crabe
creature-owl = Chouette

pieces-creatures = Animaux
pieces-digits = Chiffres
picker-daily = Défi · { $date }
picker-practice = Entraînement
picker-level = Niveau
picker-game = Jeu
toolbar-check = Vérifier
toolbar-hint = Indice
toolbar-more = Plus
zoom-out = Zoom arrière
zoom-in = Zoom avant
zoom-fit = Toute la grille
zoom-level = Zoom { $percent } %
board-name = Grille
board-display = Affichage
board-black-and-white = Noir et blanc

sudoku-tagline = Chacun une fois par ligne, colonne et bloc
sudoku-tip-dial = Un de chaque par ligne, colonne et bloc. Appuyez sur une case et glissez.
sudoku-tip = Un de chaque par ligne, colonne et bloc. Touchez une case, puis une valeur.
multiverse-tagline = Neuf sudokus, un même secret
multiverse-tip-dial = Neuf sudokus, et chaque position diffère dans les neuf. Appuyez et glissez.
multiverse-tip = Neuf sudokus, et chaque position diffère dans les neuf. Touchez une case, puis une valeur.
variant-tagline = Le sudoku aux règles revisitées
variant-tip-dial = « Règles » dit ce qui change ici. Touchez une case vide, puis une valeur en bas.
variant-tip-popup = « Règles » dit ce qui change ici. Touchez une case pour ouvrir son pavé.
variant-tip-pad = « Règles » dit ce qui change ici. Touchez une case, puis une valeur du pavé.

grid-tool-value = Valeur
grid-tool-corner = Coin
grid-tool-centre = Centre
grid-tool-colour = Couleur
grid-tool-erase = Effacer
grid-tool-select = Sélection
grid-tool-notes = Notes
grid-tool-tools = Outils
grid-tool-finish = Finir
grid-tool-row = Outils de résolution
grid-tool-pick = Choisissez une valeur à surligner, ou
grid-tool-pairs = Deux candidats
grid-tool-digit-first = Tampon
grid-tool-trial = Essai
grid-tool-filter = Filtre
tray-values = Valeurs
tray-left = { $value }, encore { $count }
tray-left-short = reste { $count }
tray-keypad = Pavé
tray-colours = Couleurs
dial-enter = Placer
dial-remove-note = Ôter la note
dial-note = Noter
dial-clear = Vider
grid-notes-on = Notes activées
grid-notes-off = Notes désactivées
grid-out-of-view = La case sélectionnée était hors de vue : rien n’a changé.
grid-cells-lit = Cases surlignées : { $count }
grid-filter-off = Filtre désactivé
grid-cells-selected = { $count } cases sélectionnées. { $total }
grid-cells-changed = { $count } cases modifiées.
grid-moved = { $cell }. { $more }

total-whole = Total { $total }
total-partial = { $count ->
    [one] Total { $total } + { $count } case
   *[other] Total { $total } + { $count } cases
}
combinations-cage = Cage { $clue }
combinations-twin = Jumelle { $clue }
combinations-split = Scindée { $clue }
combinations-strike = Barrer { $values }
combinations-none = rien ne convient
combinations-many = nombreuses combinaisons
combinations-prompt = Sélectionnez une cage pour voir ses combinaisons.
combinations-label = Combinaisons de la cage

checkpoint-first = Repère posé. Touchez à nouveau Essai pour garder la suite, ou revenir.
checkpoint-keep = Garder
checkpoint-kept = Essai gardé
checkpoint-go-back = Revenir
checkpoint-gone-back = Retour au repère
checkpoint-open = Essai en cours
checkpoint-amber = Les valeurs ambrées sont un essai.
checkpoint-about = Les valeurs ambrées sont venues après votre repère. Y revenir rétablit aussi ses notes et ses couleurs.
checkpoint-was-set = Repère posé
checkpoint-set = Poser un repère
checkpoint-title = Tenter une piste
checkpoint-several = Vous avez { $count } repères ouverts. Garder et Revenir ferment le dernier.

grid-menu-notes = Notes
grid-menu-solving = Résolution
grid-menu-fill-notes = Remplir les notes
grid-menu-clear-filled = Effacer les notes auto
grid-menu-clear-mine = Effacer mes notes
grid-menu-hide-notes = Masquer les notes
grid-menu-hide-notes-help = Elles restent, hors de vue
grid-menu-prune = Tri auto des notes
grid-menu-prune-help = Masque les notes qu’une valeur placée exclut
grid-menu-sudokupad = Mode SudokuPad
grid-menu-sudokupad-help = Ses touches, sélection par glissement et notes groupées
grid-menu-packed = Notes groupées
grid-menu-packed-help = Les notes centrales sont côte à côte au milieu
grid-menu-finish = Proposer de finir
grid-menu-finish-help = Un bouton remplit tout quand il ne reste que des singletons
grid-menu-numbers = Chiffres seuls
grid-menu-numbers-help = Des chiffres à la place des animaux
grid-menu-black-and-white-help = Sans pastels. Nécessite Chiffres seuls
grid-menu-toddler = Mode tout-petits
grid-menu-toddler-help = Teinte chaque case d’où la valeur choisie est exclue
grid-menu-coordinates = Coordonnées
grid-menu-coordinates-help = Numérote les lignes et les colonnes
grid-menu-last-cells = Remplir les dernières cases
grid-menu-last-cells-help = Complète une ligne, une colonne, un bloc ou une position où il manque une seule valeur
grid-menu-ask = Demander de l’aide
grid-menu-copy-link = Copier le lien de la position
grid-menu-copy-marks = Copier les notes

variant-bar-untitled = Variante sur mesure
variant-bar-gallery = Toutes les variantes
variant-bar-custom = Sur mesure
variant-bar-rules = Règles
variant-bar-zoom = Pincez, faites défiler ou tapez + et − pour zoomer, et glissez à deux doigts pour vous déplacer.
variant-bar-letters = Au clavier, A vaut 10, B vaut 11, et ainsi de suite.
variant-bar-recognised = Gridlings a reconnu ces règles :
setter-byline = Par { $author }
setter-no-rules = L’auteur n’a écrit aucune règle pour cette grille.
setter-rules = Les règles de l’auteur
setter-not-the-solution = Toutes les cases sont remplies, mais ce n’est pas la solution de l’auteur.

multiverse-clash = En conflit avec { $names }
multiverse-progress = { $conflicts ->
    [0] { $filled } sur { $cells }
    [one] { $filled } sur { $cells }, { $conflicts } conflit
   *[other] { $filled } sur { $cells }, { $conflicts } conflits
}
multiverse-key = { $name }, { $progress }
multiverse-enlarge = Agrandir { $name }
multiverse-cell-clash = { $cell } : { $clash }
multiverse-cell = { $cell } dans chaque univers
multiverse-in-view = Grilles affichées
multiverse-all-nine = Les neuf
multiverse-universes = Univers
multiverse-prompt = Choisissez une case pour la voir dans chaque univers
multiverse-strip = Cette position dans chaque univers

help-mode-hint = Indice
help-mode-learn = Apprendre
help-mode-show = Démo
help-mode-check = Vérifier
