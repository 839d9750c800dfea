### The end of a game, sharing a result, and racing a friend. $series is as in "Sudoku · Easy", and $time as in "04:12".

day-card-alt = Une carte illustrée de vos résultats du { $date }
day-share-text = Partager le texte
day-share-title = Montrer à un ami
day-share-about = Rien n’est dévoilé : juste vos temps, vos indices, et un lien pour vous défier.
day-share-picture = Partager l’image
day-card-streak = jours d’affilée
shared-day-line = { $series } : { $result }
result-gave-up = Abandon après { $time }
result-hints = { $count ->
    [0] sans indice
    [one] { $count } indice
   *[other] { $count } indices
}
result-late = joué en retard
result-head-start = commencé ailleurs
result-fewest-tiles = { $count ->
    [one] { $count } plaque, le minimum
   *[other] { $count } plaques, le minimum
}
result-spare-tiles = { $count ->
    [one] { $count } plaque ; faisable en { $fewest }
   *[other] { $count } plaques ; faisable en { $fewest }
}
shared-own = { $game } · grille personnelle
shared-practice = { $series } · entraînement
pace-gave-up = Pas de temps
pace-first = Votre premier temps
pace-best = Record personnel
pace-usual = Votre temps habituel
pace-best-by = Battu de { $gap }
pace-quicker = { $gap } de moins
pace-slower = { $gap } de plus
pace-gap-seconds = { $seconds } s
pace-gap-minutes = { $minutes } min
pace-gap-hours = { $hours } h
finish-time-now = Actuel
finish-time-best = Record
finish-time-usual = Habituel
finish-next-win = À la prochaine victoire
finish-best-to-beat = Voilà un record à battre
finish-unaided = Un record se gagne sans aide
finish-streak-begun = Série lancée
finish-streak-longest-yet = Série record
finish-streak-kept = Série maintenue
finish-streak-win = Gagnez un défi
finish-streak-late = Hors délai
finish-streak-daily = Série de défis
finish-streak-at-risk = Protégez-la
finish-streak-longest = Record : { $best }
finish-streak-days = { $count ->
    [0] Pas de série
    [one] { $count } jour
   *[other] { $count } jours
}
finish-streak-spoken = { $days } de suite
finish-hardest-idea = Idée la plus difficile : { $idea }
finish-first-result = Premier résultat : { $result }
finish-next-daily = Suivant : { $series }
finish-lost = Pas cette fois
finish-unjudged = Terminé
finish-won = Résolu !
screen-new-practice = Nouvel entraînement
race-start = Défier un ami
race-reply = Répondre
finish-label = Résultat
screen-more = Plus
finish-review = Bilan
race-you = Vous
race-about = Qui ouvre votre lien joue cette grille contre votre rythme. Le lien ne contient aucun de vos coups.
race-send = Envoyer mon résultat
race-link-damaged = Le résultat de votre ami a été tronqué ou modifié en route : il n’y a donc pas de course.
race-name = Votre nom
race-name-optional = Facultatif
race-pace-help = Affiche la progression d’un ami à côté de la vôtre
race-pace = Barre de course
race-settings = Courses entre amis
race-name-help = Il ne figure que dans les liens que vous partagez.
race-show = Afficher la course
race-hide = Masquer la course
race-friend-gave-up = Abandon
race-label = Course
race-remove = Retirer { $name }
race-removed = Résultat retiré. Son lien le ferait revenir.
race-copy-first = Copiez d’abord le message de votre ami, puis collez-le ici.
race-paste = Coller le lien d’un ami
race-go = Défier
race-friends = Amis
race-unnamed = Un ami
race-gave-up = abandon
race-both-gave-up = La grille vous a résisté à tous les deux
race-tie = Ex æquo
race-friend-solved = { $name } a réussi
race-only-you-solved = { $name } a abandonné, pas vous
race-you-quicker = Vous avez mis { $gap } de moins
race-friend-quicker = { $name } a mis { $gap } de moins
