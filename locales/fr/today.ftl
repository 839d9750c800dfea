### Today, the archive and the statistics. A daily is the puzzle of one day. $series is a game and its level, as in "Sudoku · Easy".

statistics-title = Statistiques
archive-title = Archives
today-tabs = Votre historique
calendar-won = résolu à temps
calendar-won-late = résolu en retard
calendar-begun = en cours
calendar-count = { $mark ->
    [won] { $count ->
        [one] { $count } résolu à temps
       *[other] { $count } résolus à temps
    }
    [won-late] { $count ->
        [one] { $count } résolu en retard
       *[other] { $count } résolus en retard
    }
   *[begun] { $count } en cours
}
calendar-first-weekday = 1
calendar-days = { $month }. Les flèches changent de jour.
archive-past = Un défi commencé après son jour est marqué en retard, et ne répare pas une série.
archive-future = Ce jour a déjà commencé ailleurs dans le monde. Une réussite compte dès maintenant pour sa date.
archive-today = Voici les défis d’aujourd’hui. Choisissez un jour pour jouer les siens.
archive-times-to-beat = Temps à battre
calendar-previous = Mois précédent
calendar-next = Mois suivant
calendar-year = Année
saved-daily = { $series }, { $date }
saved-practice = { $series }, entraînement
saved-own = { $game }, grille personnelle
saved-copy = { $title }, seconde copie
statistics-bar-daily = { $is_best ->
    [yes] { $date } : { $time }, record
   *[no] { $date } : { $time }
}
statistics-bar-practice = { $is_best ->
    [yes] { $date }, entraînement : { $time }, record
   *[no] { $date }, entraînement : { $time }
}
statistics-range = Dernier { $latest } · plus lent { $slowest }
statistics-median = Médiane
statistics-solved = Résolues
statistics-streak = Série en cours
statistics-best-streak = Meilleure série
statistics-about = Tous jeux confondus.
statistics-game = Jeu
statistics-unsolved = Pas encore résolu
statistics-best-time = Meilleur temps
statistics-no-best = Aucun
statistics-median-time = Temps médian
statistics-dailies = Défis réussis
statistics-practice = Entraînements réussis
statistics-best-help = Un meilleur temps demande une résolution complète, sans indice.
daily-only-level = Défi
daily-not-started-spoken = Jouer, pas commencé
daily-begun = En cours
daily-begun-spoken = en cours
daily-gave-up = Abandon
daily-gave-up-spoken = abandon
daily-late = { $time } tardif
daily-late-spoken = { $time } tardif, résolu
daily-won-spoken = { $time }, résolu
daily-link = { $series } : { $state }
daily-link-no-level = { $game }, Défi : { $state }
daily-link-mine = { $link }, dans ma journée
daily-more-levels = { $level } : autres niveaux de { $game }
welcome-drag = Appuyez sur la case vide, glissez vers { $wanted }, puis relâchez.
welcome-wrong = { $other } y est déjà. Glissez vers { $wanted }.
welcome-outer-ring = L’anneau extérieur sert aux notes. Arrêtez-vous sur { $wanted } en grand.
welcome-keep-pressing = Gardez le doigt appuyé en glissant vers { $wanted }.
welcome-right = C’est ça ! Voici le sudoku du jour.
welcome-gap = La case vide
welcome-missing = Il en manque un
welcome-keypad = Utiliser plutôt un pavé
welcome-skip = Passer
welcome-title = Bienvenue ! Choisissez vos pièces
welcome-about = Le sudoku reste le même, et vous pourrez changer dans les Réglages.
welcome-label = Bienvenue
today-new-in-minutes = Nouveaux défis dans { $minutes } min
today-new-in-hours = Nouveaux défis dans { $hours } h { $minutes } min
today-resume = Continuer : { $series }
streak-kept-below-best = { $count ->
    [one] Journée validée. Votre record est de { $count } jour.
   *[other] Journée validée. Votre record est de { $count } jours.
}
streak-weekday = { $kept ->
    [yes] { $weekday } : résolu
   *[no] { $weekday } : non résolu
}
streak-length = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
my-day-tally = { $solved ->
    [one] { $solved } résolu sur { $all }
   *[other] { $solved } résolus sur { $all }
}
my-day-continue = Continuer : { $series }
my-day-play = Jouer : { $series }
discard-moves = Vos coups dans « { $title } » seront perdus pour de bon.
saved-progress = { $count ->
    [one] { $count } coup · { $time } · début le { $date }
   *[other] { $count } coups · { $time } · début le { $date }
}
discard-named = Supprimer { $title }
today-practice = S’entraîner
streak-start = Résolvez un défi du jour pour lancer une série.
streak-keep-going = Résolvez un défi aujourd’hui pour la prolonger.
streak-kept = Journée validée. À demain !
streak-none = Pas encore de série
my-day-empty = Choisissez les défis qui composent votre journée.
my-day-done = Tout est résolu. Beau travail !
my-day-title = Ma journée
my-day-choose = Choisir
my-day-share = Partager ma journée
my-day-about = Choisissez vos défis préférés. Tout défi du jour prolonge votre série, choisi ou non.
my-day-choose-title = Composer ma journée
today-unfinished = Reprenez où vous en étiez
discard-done = Partie supprimée
discard-own = Cette grille et vos coups seront perdus pour de bon.
discard-title = Supprimer cette partie ?
discard-yes = Supprimer
