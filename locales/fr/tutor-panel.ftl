### The tutor's panel beside a game. Up to three buttons share a row of a phone, so keep their labels short.

tutor-panel = Tuteur
tutor-explanation = Explication
tutor-close = Fermer le tuteur
tutor-thinking = Réflexion…
tutor-carry-on = Continuer
tutor-hand-in = J’ai fini
tutor-no-step = Le tuteur n’a pas trouvé d’étape suivante dans ses limites.
tutor-stuck = Ici, le tuteur n’a aucune étape assez courte pour être suivie. Il peut révéler une case de la solution, ce qui compte comme un indice.
tutor-reveal-cell = Révéler une case

tutor-technique-is = { $technique }. { $gist }.
tutor-where-to-look = Où regarder
tutor-which-technique = Quelle technique ?
tutor-what-to-look-for = Que chercher
tutor-show-why = Voir pourquoi
tutor-page-count = { $page } sur { $pages }
tutor-apply = Appliquer
tutor-builds-on = { $count ->
    [one] S’appuie sur { $count } étape de vos notes
   *[other] S’appuie sur { $count } étapes de vos notes
}
tutor-earlier-step = { $technique }. { $look }
tutor-return = Retour

tutor-no-mistakes = Aucune erreur pour l’instant.
tutor-rewind = Revenir
tutor-mend = Corriger
tutor-why = Pourquoi ?
tutor-no-reason-by-known-rules = Les règles que le tuteur peut utiliser ici ne donnent pas de raison courte. Ce coup diffère de la solution de l’auteur.
tutor-no-reason = Le tuteur n’a pas de raison assez courte pour être suivie. Ce coup diffère de l’unique solution.

tutor-drills = Exercices
tutor-reset = Rétablir
tutor-apply-all = Tout appliquer

tutor-show-finished = La grille est finie. Cela ne compte pas comme une victoire, et la vôtre est restée telle quelle.
tutor-show-step = { $number }. { $technique }
tutor-show-play-on = Jouer à partir d’ici
tutor-show-solved = Résolue par le tuteur
tutor-show-speed = Secondes par page
tutor-show-seconds = { $seconds } s
tutor-show-pause = Mettre en pause
tutor-show-play = Dérouler les étapes
tutor-show-log = Journal
