### Countdown, the game of reaching a target with six number tiles: its hints, its errors and its screen.

countdown-title = À rebours
countdown-takes = { $count ->
    [one] Il faut { $count } plaque. Remontez depuis la cible : { $undone }
   *[other] Il faut { $count } plaques. Remontez depuis la cible : { $undone }
}
countdown-takes-more = { $count ->
    [one] Il faut encore { $count } plaque. Remontez depuis la cible : { $undone }
   *[other] Il faut encore { $count } plaques. Remontez depuis la cible : { $undone }
}
countdown-start-with = { $value } est l’une des plaques : commencez par elle.
countdown-so-add = Vous avez déjà { $total } : ajoutez { $value } pour faire { $result }.
countdown-so-subtract = Vous avez déjà { $total } : soustrayez { $value } pour faire { $result }.
countdown-so-multiply = Vous avez déjà { $total } : multipliez par { $value } pour faire { $result }.
countdown-so-divide = Vous avez déjà { $total } : divisez par { $value } pour faire { $result }.
countdown-look = On peut encore atteindre { $target }. Pensez à { $value } comme dernière plaque.
countdown-undo-add = { $total }, c’est { $value } de plus que { $needed }, donc il vous faut { $needed }.
countdown-undo-subtract = { $total }, c’est { $value } de moins que { $needed }, donc il vous faut { $needed }.
countdown-undo-multiply = { $total } est divisible par { $value }, donc il vous faut { $needed }.
countdown-undo-divide = { $total }, c’est { $needed } ÷ { $value }, donc il vous faut { $needed }.

countdown-suppose = Supposons que vous commenciez par { $sum }. Cela n’enfreint aucune règle.
countdown-but-misses = Mais aucune suite n’atteint { $target }. La plus proche est { $sum }, qui fait { $total } de gauche à droite.
countdown-but-ends = Mais cela ne fait pas { $target }, et aucune plaque ne peut suivre.
countdown-was-away = { $count ->
    [one] Juste avant ce coup, { $target } était à { $count } plaque.
   *[other] Juste avant ce coup, { $target } était à { $count } plaques.
}
countdown-wrong-operator = On peut atteindre { $target } depuis { $total }, mais pas en continuant par { $sign }. Choisissez une autre opération.
countdown-out-of-tiles = On ne peut plus atteindre { $target } depuis { $total } : il ne reste aucune plaque.
countdown-dead-end = On ne peut plus atteindre { $target } depuis { $total } : les plaques restantes n’y mènent pas.
countdown-no-sizes = Bon Compte n’a pas de tailles : un tirage a toujours six plaques.
countdown-none-found = Aucun tirage de Bon Compte n’a été trouvé dans la limite de calcul.
countdown-unreachable = Ces plaques ne permettent pas d’atteindre la cible.
countdown-bad-round = Un tirage de Bon Compte s’écrit avec six plaques, « = » et une cible, comme « 75 50 6 3 8 2 = 750 ».
countdown-bad-number = { $kind ->
    [tile] « { $text } » n’est pas une plaque : utilisez un entier de { $least } à { $most }.
   *[target] « { $text } » n’est pas une cible : utilisez un entier de { $least } à { $most }.
}
countdown-tile-count = Un tirage de Bon Compte a six plaques, pas { $count }.
countdown-bad-move = « { $text } » n’est pas un coup de Bon Compte.
countdown-over = La manche est terminée.
countdown-number-first = Commencez par un nombre.
countdown-no-tiles = Il ne reste aucune plaque.
countdown-nothing-back = Il n’y a rien à reprendre.
countdown-not-in-tray = Cette plaque n’est pas dans la réserve.
countdown-operator-first = Choisissez d’abord une opération.
countdown-fraction = { $total } ÷ { $value } n’est pas un entier.
countdown-negative = { $total } − { $value } est négatif.
countdown-no-such-tile = Il n’y a pas de { $digits } parmi les plaques restantes.

countdown-tagline = Atteignez la cible avec six nombres
countdown-tip = Atteignez la cible avec certaines plaques. Touchez un nombre, un signe, un nombre…
countdown-hide-total = Sans total
countdown-hide-total-help = Calculez de tête
countdown-plain-help = Opérations en gris uni
countdown-give-up = Abandon
countdown-give-up-title = Abandonner ?
countdown-give-up-question = Vous verrez l’une des solutions les plus courtes, et la manche comptera comme abandonnée.
countdown-give-up-yes = Voir la solution
countdown-sequence = Calcul
countdown-pieces = Plaques et opérations
countdown-typing = Saisie : { $digits }
countdown-order = Toujours de gauche à droite : 2 + 3 × 4 fait 20.
countdown-take-back-tip = Touchez la dernière plaque pour la reprendre.
countdown-spoken-between = { ". " }
countdown-spoken-empty = Vide
countdown-spoken-total = Total { $total }
countdown-spoken-dead-end = Impasse
countdown-target = Cible
countdown-total = Total
countdown-total-hidden = Total masqué
countdown-prompt = Commencez par un nombre
countdown-add = Plus
countdown-subtract = Moins
countdown-multiply = Fois
countdown-divide = Divisé par
countdown-shortest-unlike = Voici une solution minimale. La vôtre était peut-être différente.
countdown-shortest-shown = Voici une solution minimale, calculée de gauche à droite.
countdown-shortest-yours = Aucune solution n’est plus courte que la vôtre.
countdown-shortest = Une solution minimale : { $sum }
countdown-take-back = Reprendre { $name }
countdown-piece-used = { $name }, utilisé
countdown-piece-chosen = { $name }, choisi

countdown-print-rule = Atteignez la cible avec certaines des plaques, chacune servant au plus une fois.
countdown-print-order = Additionnez, soustrayez, multipliez ou divisez, toujours de gauche à droite : 2 + 3 × 4 fait 20.
countdown-print-limits = Le total ne doit jamais être négatif ni fractionnaire.
