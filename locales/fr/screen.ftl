### The frame around every game: its title, clock, More sheet and messages.

dealing-back = Retour à ma partie
dealing-progress = Progression
dealing-working = Préparation de votre grille…
dealing-cancelled = Annulé. Aucune grille n’a été créée.
dealing-all-variants = Toutes les variantes
dealing-all-puzzles = Tous les jeux
screen-time = Temps
screen-restart-daily = Recommencer le défi
screen-restart = Recommencer
screen-check = Vérifier ma grille
screen-learn = Apprendre
screen-show-me = Démo
screen-import = Importer
screen-design = Ouvrir dans l’éditeur
screen-this-puzzle = Cette grille
screen-other-puzzles = Autres grilles
screen-abandon-question = Vous avez ici un entraînement en cours. Un nouveau le remplacera.
screen-abandon-title = Abandonner l’entraînement ?
screen-abandon = Abandonner
screen-solved-spoken = Résolu ! { $result }
screen-other-tab-stays = La partie a avancé dans un autre onglet : elle est donc conservée.
screen-restart-finished = Vous pouvez rejouer cette grille. Votre premier résultat reste enregistré.
screen-restart-question = Vos coups seront effacés. Le chrono et le compte des indices continuent.
screen-restart-title = Recommencer ?
screen-resume = Reprendre
screen-paused = En pause
screen-daily-copy = { $daily } · copie
screen-grade = { $level } · cote { $rating } · score { $score }
screen-tally = { $count ->
    [one] { $count } grille résolue
   *[other] { $count } grilles résolues
}
screen-own-puzzle = Grille personnelle
screen-practice = Entraînement
screen-back-to-variants = Retour aux Variantes
screen-back-to-today = Retour à l’Accueil
screen-show-clock = Afficher le chrono
screen-hide-clock = Masquer le chrono
screen-choose = Choisir une grille
screen-pause = Pause
withheld-fog = Les valeurs justes dissipent le brouillard. Il n’y a pas de tuteur, car ses explications trahiraient des contraintes cachées.
withheld-rules = Gridlings ne connaît pas toutes ces règles : il n’y a donc pas de tuteur. Votre réponse est comparée à la solution de l’auteur.
withheld-everything = Gridlings ne connaît pas ces règles, et aucune solution n’est enregistrée : il n’y a donc ni tuteur ni vérification possible. Touchez Vérifier quand vous avez fini.
withheld-solution = Aucune solution n’est enregistrée, et Gridlings ne peut pas vérifier toutes ces règles : il n’y a donc pas de tuteur. Seuls les doublons sûrement faux sont marqués. Touchez Vérifier quand vous avez fini.
withheld-unchecked = Rien n’a pu être vérifié : Gridlings ne connaît pas les règles de cette grille, et aucune solution n’est enregistrée.
withheld-repeats = Les valeurs marquées se répètent là où c’est interdit. Les autres règles de l’auteur n’ont pas pu être vérifiées.
withheld-no-repeats = Aucune valeur ne se répète là où Gridlings sait que c’est interdit. Faute de solution enregistrée, les autres règles de l’auteur n’ont pas pu être vérifiées.
session-unsound = Cette partie est incohérente.
session-complete = Cette grille est déjà complète : il n’y a rien à jouer.
session-replaced = Un autre onglet a commencé une nouvelle grille ici.
