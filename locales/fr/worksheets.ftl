### Worksheets: pages of puzzles that a teacher prints. A "code" is a QR code that opens a puzzle in the app.

worksheet-default-heading = Jeux de logique
worksheet-add-variant-prompt = Ajouter une variante…
worksheet-add-variant = Ajouter une variante
worksheet-kinds = Jeux
worksheet-levels = Niveaux
worksheet-per-page = Par page
worksheet-paper = Papier
worksheet-heading = Titre
worksheet-answers = Solutions
worksheet-answers-help = Elles suivent, sur des pages à part
worksheet-how-many = Combien, jusqu’à { $most }
worksheet-letter = Lettre US
worksheet-sized-kind = { $name } { $size }×{ $size }
worksheet-bad-count = Le nombre de grilles doit être un entier de 1 à { $most }.
worksheet-no-kind = Choisissez au moins un jeu ou une variante.
worksheet-no-level = Choisissez au moins un niveau.
worksheet-too-few = Vous avez choisi { $count } types de grilles : demandez-en au moins autant.
worksheet-no-more = Aucune autre grille différente n’a été trouvée pour { $kind }.
worksheet-failed = Impossible de créer { $kind }. { $why }
worksheet-title = Fiches
worksheet-about = Imprimez des grilles pour une classe ou un voyage. Chacune a un code QR qui l’ouvre ici, avec des indices.
worksheet-make-new = Nouvelles grilles
worksheet-make = Créer la fiche
worksheet-ready = La fiche est prête à imprimer.
worksheet-making = Création de la grille { $number } sur { $wanted }
worksheet-blank = Vos pages s’afficheront ici.
worksheet-result = Votre fiche
worksheet-thinned = Certaines pages en ont moins, pour qu’on puisse écrire dans les cases et scanner les codes.
worksheet-previous-page = Page précédente
worksheet-next-page = Page suivante
worksheet-summary = { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
worksheet-answer-pages = { $count ->
    [one] Les solutions suivent sur { $count } page
   *[other] Les solutions suivent sur { $count } pages
}
worksheet-page-of = Page { $page } sur { $pages }
worksheet-preview = Aperçu de la page { $page }
worksheet-pupil-name = Nom
worksheet-stuck = Vous bloquez ? Scannez le code d’une grille pour des indices qui expliquent.
worksheet-folio = Gridlings · Page { $page } sur { $pages }
worksheet-number = N° { $number }
worksheet-numbers = N° { $first } à { $last }
