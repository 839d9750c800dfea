### The Learn page, its lessons and tests, and the refresher. The words of the lessons are in courses.ftl.

learn-glossary = Glossaire
learn-courses = Cours
learn-start = Commencer : { $lesson }
learn-next-lesson = Leçon suivante : { $lesson }
learn-course-finished = Vous avez terminé ce cours.
learn-lessons-done = { $done ->
    [one] { $done } leçon terminée sur { $all }
   *[other] { $done } leçons terminées sur { $all }
}
learn-shaky = Fragile
learn-solid = Acquis
learn-lesson-is-done = Terminée
learn-chapter = { $number }. { $name }
learn-test-out = Déjà connu ? Passez le test
learn-course-title = Cours : { $course }
learn-glossary-about = Les mots des indices et des leçons. Touchez un mot souligné en pointillé pour voir son sens sur place.

learn-no-such-lesson = Aucune leçon ne porte ce nom.
learn-all-lessons = Toutes les leçons
learn-back-to-game = Retour à votre partie
learn-drills-found = Réussites : { $found } sur { $all }
learn-continue = Continuer
learn-idea = L’idée
learn-example = Un exemple
learn-your-turn = À vous
learn-skip-to-drills = Aux exercices
learn-more-drills = Plus d’exercices
learn-lesson-done = Leçon terminée !
learn-try-whole-puzzle = Essayez maintenant sur une grille entière. Le bouton Indice est là si vous bloquez.
learn-finish = Terminer
learn-next-drill = Exercice suivant
learn-back-to-lessons = Retour aux leçons
learn-making-puzzle = Création d’une grille…
learn-play-whole-puzzle = Jouer une grille qui l’utilise
learn-finding-position = Recherche d’une position…

learn-test-title = Test : { $chapter }
learn-test-passed = Chapitre validé !
learn-test-passed-about = Vous avez trouvé chaque étape sans aide : ces leçons sont validées.
learn-take-lesson = Suivre la leçon : { $lesson }
learn-test-missed = Encore un peu à apprendre
learn-test-missed-about = Chaque étape trouvée sans aide est cochée. Les autres ont une courte leçon.

refresher-offer = Révision de deux minutes
refresher-title = Révision
refresher-leave = Quitter la révision
refresher-rules = Règles
refresher-back-to-today = Retour à l’Accueil
refresher-off = Les révisions sont désactivées
refresher-off-about = Vous pouvez les activer dans les Réglages.
refresher-none-due = Rien à réviser
refresher-next-on = Votre prochaine révision aura lieu le { $weekday } { $date }.
refresher-about = Quand vous prenez un indice ou ratez un exercice, la technique revient ici le lendemain.
learn-lesson-named = Leçon : { $lesson }
learn-lesson = Leçon
refresher-go-on = Poursuivre les révisions
refresher-done = Révision terminée
refresher-score = Vous en avez trouvé { $found } sur { $all } sans aide.
refresher-hidden-single-task = Trouvez une valeur qui n’a plus qu’une place dans une ligne, une colonne ou un bloc.
refresher-new-position = Une nouvelle position
refresher-from-weekday = Votre partie de { $puzzle }, { $weekday }
refresher-from-date = Votre partie de { $puzzle } du { $date }
refresher-puzzle = { $game } ({ $level })
refresher-variant = variante
refresher-solid = Acquise. Elle ne reviendra que si vous la manquez.
refresher-firmer = { $days ->
    [one] Trouvée sans aide. Elle revient dans { $days } jour, le { $date }.
   *[other] Trouvée sans aide. Elle revient dans { $days } jours, le { $date }.
}
refresher-missed = Encore fragile. Elle revient demain.
refresher-still-due = Pas tentée. Elle reste à réviser.
