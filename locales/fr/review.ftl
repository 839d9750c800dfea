### The review of a game that was won: a replay, with the moments that mattered.

review-list-title = Bilans
review-list-about = Vos 20 dernières victoires, avec les moments qui ont compté.
review-list-empty = Résolvez une grille, et son bilan apparaîtra ici.
review-list-all = Tous les bilans
review-not-here = Ce bilan n’est pas sur cet appareil. Seuls ceux de vos 20 dernières victoires sont conservés.
review-list-yours = Vos bilans

review-heading = Bilan
review-reading = Lecture de vos coups…
review-why-wrong = Pourquoi était-ce faux ?
review-show-step = Voir l’étape
review-back-to-result = Retour au résultat
review-back-to-list = Retour à vos bilans
review-timeline = Chronologie
review-pause = Mettre en pause
review-play = Revoir la partie
review-previous-move = Coup précédent
review-next-move = Coup suivant
review-place = { $event } · { $frame } sur { $frames }
review-event-hint = Indice
review-event-start = Début
review-event-solved = Résolu
review-event-move = Coup
review-event-redo = Rétabli
review-event-undo = Annulé
review-event-resumed = Reprise
review-event-imported = Import

review-kind-dead-end = Impasse
review-kind-mistake = Erreur
review-kind-stall = Blocage
review-kind-guess = Pari
review-kind-found = Bien vu
review-kind-hint = Indice

review-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
review-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
review-minutes-and-seconds = { $minutes } min { $seconds } s
review-mistake-untimed = Ce coup était faux, et vous l’avez corrigé plus tard.
review-dead-end = D’ici, la cible était hors d’atteinte. Vous avez retrouvé la bonne voie après { $time }.
review-mistake = Ce coup était faux. La grille a contenu une erreur pendant { $time }.
review-mistake-at-untimed = Votre coup en { $cell } était faux, et vous l’avez corrigé plus tard.
review-mistake-at = Votre coup en { $cell } était faux. La grille a contenu une erreur pendant { $time }.
review-stall-then-hint = Vous avez passé { $time } ici, puis pris un indice.
review-stall = Vous avez passé { $time } ici avant de placer du nouveau.
review-guess = C’était juste, mais nous ne trouvons aucune courte suite d’étapes qui l’imposait déjà.
review-found = Il fallait plus que les étapes de base, et vous avez trouvé sans indice.
review-hint = Ici, vous avez demandé l’aide du tuteur.
review-follows-from = Cela découle de cette étape : { $technique }.
review-easiest-step = L’étape la plus facile était : { $technique }.

review-verdict-imported = Ces coups sont venus avec la grille, ou ne se distinguent pas de ceux-là.
review-verdict-kept-moves = Les coups conservés ne montrent aucune erreur durable.
review-verdict-unchecked = Ni blocage, ni erreur durable. Les paris n’ont pas pu être détectés dans cette partie.
review-verdict-helped = Avec l’aide du tuteur, les coups ne montrent ni blocage, ni pari, ni erreur durable.
review-verdict-clean = Un sans-faute : les coups ne montrent ni blocage, ni pari, ni erreur durable.
review-verdict-moments = Choisissez un moment, ou revoyez toute la partie.
review-verdict-untimed = Les temps et les annulations de cette partie n’ont pas été conservés : aucun blocage ne peut y apparaître.
