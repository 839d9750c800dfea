### The designer's screen, where a setter builds a puzzle. A design that is being worked on is a draft.

design-needs-two-cells = Cette opération demande exactement deux cases, pas { $count }.
design-needs-one-cell = Une cage à valeur donnée a une seule case, pas { $count }.
design-cannot-make = Ces cases ne peuvent pas faire { $value } ainsi.
design-no-value-possible = Aucune valeur n’est possible pour ces cases avec cette opération et cette règle de répétition.
design-choose-value = Choisissez la valeur de la cage.
design-type-text = Saisissez d’abord le texte.
design-no-such-step = Ce brouillon n’a pas cette étape.
design-untitled = Sans titre
design-draft-elsewhere = Ce brouillon n’est pas sur cet appareil. Pour envoyer une création, utilisez son bouton Partager.
design-other-game = L’éditeur crée des sudokus et leurs variantes, pas le jeu { $game }.
design-select-some = Sélectionnez d’abord des cases : touchez-les, ou glissez dessus.
design-choose-allowed = Choisissez les valeurs permises dans ces cases.
design-already-there = Cela y est déjà.
design-select-more = Sélectionnez au moins { $fewest } cases, pas { $count }.
design-line-jumps = Le tracé saute de { $from } à { $to }. Sélectionnez ses cases dans l’ordre, chacune touchant la précédente.
design-block-size = Un bloc demande { $size } cases, pas { $count }.
design-type-clue = Saisissez la contrainte, ou affichez une solution pour l’en tirer.
design-outside-needs-single = Une contrainte hors du cadre demande une grille simple.
design-type-values = Saisissez des valeurs de cette grille, séparées par des espaces.
design-cannot-halve = Sélectionnez deux zones de même taille. Une sélection de { $count } ne se partage pas en deux.
design-not-whole = « { $text } » n’est pas un entier.
design-select-from-edge = { $diagonal ->
    [yes] Sélectionnez la première case d’une diagonale, au bord de la grille, puis la suivante.
   *[no] Sélectionnez la première case d’une ligne ou d’une colonne, au bord de la grille, puis la suivante.
}
design-none-to-remove = Il n’y a rien à retirer.
design-needs-solution = Il faut une grille résolue, et aucune solution n’a été trouvée.
design-allow-symmetry = Permettez au moins une symétrie, ne serait-ce que « Aucune ».
design-choose-drawn = Choisissez au moins un type de tracé ou de marque.
design-no-neighbour = { $across ->
    [yes] Il n’y a pas de case à droite de { $cell }.
   *[no] Il n’y a pas de case sous { $cell }.
}
design-value-count = Cette grille demande { $size } valeurs, pas { $count }.
design-select-two-values = Sélectionnez deux cases de valeurs différentes.
design-select-two-rows = Sélectionnez des cases dans exactement deux lignes.
design-select-two-columns = Sélectionnez des cases dans exactement deux colonnes.
design-type-solution = Saisissez la solution ici, ou remplissez toute la grille, ou affichez une solution avec l’œil.
design-solution-differs = Cette solution diffère de la donnée en { $cell }.
design-solution-breaks = Cette solution enfreint une règle de la grille en { $cell }.
design-solution-foreign = La valeur de la solution en { $cell } n’existe pas dans cette grille.
design-solution-length = La solution demande { $wanted } valeurs, pas { $count }.

design-own-no-note = Touchez le titre, et écrivez-les dans le mot au joueur.
design-own-given-left = Une donnée s’écarte de la solution enregistrée. Enregistrez-la à nouveau.
design-own-no-solution = Enregistrez la solution avec l’outil Règles perso, pour qu’on puisse vérifier une réponse.
design-own-broken = La solution enregistrée enfreint une des contraintes.
design-own-sound = Les réponses sont comparées à votre solution. À vous de garantir qu’elle est unique.
design-all-given = Toutes les cases sont données. Effacez-en pour créer un problème.
design-verdict-own-rules = Vos propres règles
design-verdict-checking = Vérification…
design-verdict-undecided = Indéterminé
design-verdict-none = Aucune solution
design-verdict-full = Rien à résoudre
design-verdict-one = Solution unique
design-verdict-several = Plusieurs solutions
design-clues-clash = Les contraintes sont incompatibles.
design-givens-clash = Les données marquées enfreignent une règle.
design-try-fog = Jouez-la pour vérifier que le brouillard n’oblige jamais à deviner.
design-gave-up = La recherche a abandonné. Des contraintes en plus l’aideront.
design-ungraded = Trop difficile pour être évaluée rapidement.
design-wide-open = Aucune case vide n’est encore déterminée.
design-grade-in-full = { $level } · { $technique } · cote { $rating }
design-grade-technique = { $level } · { $technique }
design-grade-rating = { $level } · cote { $rating }
design-differ-at = Elles diffèrent en { $cells }.
design-differ-in = { $count ->
    [one] Elles diffèrent dans { $count } case marquée.
   *[other] Elles diffèrent dans { $count } cases marquées.
}
design-verdict-spoken = { $headline }. { $detail }

design-item-line = Trait dessiné
design-item-arrow = Flèche dessinée
design-item-shape = Forme dessinée
design-item-outline = Contour dessiné
design-item-text = Texte { $text }
design-item-block = Bloc irrégulier
design-item-with-values = { $title } { $values }
design-item-cage = { $has_clue ->
    [yes] Cage { $layer } { $clue }
   *[no] Cage { $layer }
}
design-capitalised = { CAPITAL($name) }
design-item-at = { $name } en { $cells }
design-edit-item = Modifier : { $name }
design-remove-item = Retirer : { $name }
design-more-items = { $count ->
    [one] Sélectionnez moins de cases pour voir { $count } autre élément.
   *[other] Sélectionnez moins de cases pour voir { $count } autres éléments.
}
design-how-to-select = Touchez des cases ou glissez pour sélectionner.
design-cell-selected = { $cell } sélectionnée
design-cells-from-to = { $count } cases, de { $first } à { $last }
design-deselect = Désélectionner
design-progress = Progression

design-heading = { "Création\u00A0: " }
design-drafts = Brouillons
design-new-grid = Nouvelle grille
design-stop-checking = Arrêter la vérification
design-check-again = Revérifier
design-show-solution = Voir la solution
design-open = Ouvrir l’éditeur
design-tools = Outils
design-all-tools = Plus d’outils

design-details = Titre et notes
design-play = Jouer
design-title = Titre
design-author = Auteur
design-note = Mot au joueur
design-not-playable = Un lien n’est jouable que si le verdict est « Solution unique ».
design-delete-question = Supprimer ce brouillon ?
design-drafts-about = Chaque création est enregistrée au fur et à mesure sur cet appareil.
design-delete-warning = « { $title } » disparaîtra pour de bon.
design-delete-named = Supprimer { $title }
design-draft-summary = { $shape } · { $givens ->
        [one] { $givens } donnée
       *[other] { $givens } données
    } · { $clues ->
        [one] { $clues } autre contrainte
       *[other] { $clues } autres contraintes
    }

design-editing = Modification. Changez les cases ou les options, puis touchez Modifier.
design-nothing-selected = Aucune sélection
design-redone = Rétabli
design-undone = Annulé
design-deleted = Brouillon supprimé
design-done = Terminé
design-generating = Génération
design-generated = Génération terminée
design-differ-here = Les solutions diffèrent ici
design-check-stopped = Vous avez arrêté la vérification.
design-out-of-view = Une case sélectionnée était hors de vue : rien n’a changé.
design-partly-done = C’est fait, mais tout n’a pas pu suivre. { $problems }
design-value-typed = Valeur { $value }
design-count-selected = { $count ->
    [one] { $count } case sélectionnée
   *[other] { $count } cases sélectionnées
}
