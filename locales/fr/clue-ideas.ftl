### The hints of each type of drawn clue.

arrow-total = La flèche totalise { $floor }.
arrow-range = La flèche fait de { $least } à { $most }, et ce nombre se lit dans son cercle.
arrow-least = La flèche fait au minimum { $floor }.
arrow-most = La flèche fait au maximum { $ceiling }.
arrow-circle-known = La somme de la flèche égale son cercle, qui vaut { $low }.
arrow-circle-most = La somme de la flèche égale son cercle, qui vaut au plus { $high }.
arrow-circle-least = La somme de la flèche égale son cercle, qui vaut au moins { $low }.
arrow-cannot-reach = Les candidats de la flèche ne peuvent pas donner { $lost } dans son cercle.
arrow-no-way = La somme de la flèche égale son cercle, et { $circle } vaut { $circle_held }. Avec { $lost } en { $cell }, la flèche n’y parvient pas.
arrow-no-number = Avec { $lost } en { $cell }, la flèche ne peut pas totaliser le nombre écrit en { $names }.

bands-entropic = Trois cases qui se suivent sur le tracé ont toujours une valeur basse, une moyenne et une haute.
bands-modular = Trois cases qui se suivent sur le tracé ont toujours trois restes différents dans la division par trois.
bands-same = { $cell } est dans le groupe de { $group }, comme une case sur trois à partir d’elle.
bands-others = { $cell } est dans le groupe de { $group }, donc seule une case sur trois à partir d’elle peut y être.
bands-lacking = Les cases prises de trois en trois sont donc du même groupe, et { $cell } ne peut pas valoir { $band }.
bands-third = { $cells } ne peuvent pas valoir { $band } : cela revient donc à la troisième.

lockout-rule = Les valeurs du tracé sont inférieures aux deux losanges, ou supérieures aux deux.
between-rule = Les valeurs du tracé sont supérieures à un cercle et inférieures à l’autre.
between-extremes = Aucun cercle ne vaut moins de { $lowest } ni plus de { $highest } : ces deux valeurs ne sont donc jamais entre deux cercles.
between-lines = les lignes d’intervalle
lockout-gap = { $cell } vaut { $held }, et les deux losanges diffèrent d’au moins { $lockout_gap }.
between-ends = { $first } vaut { $first_held }, et { $last } vaut { $last_held }.
between-far-end = { $cell } vaut { $held }, et à l’autre bout, { $end } vaut { $end_held }.
between-crowded = Avec { $lost } en { $cell }, les extrémités laisseraient trop peu de valeurs aux cases du tracé, dont { $count } se voient.
between-no-ends = Avec { $lost } en { $cell }, aucune paire d’extrémités ne conviendrait à toutes les cases du tracé.

palindrome-equal = { $cells } sont symétriques sur un palindrome, donc égales.
clone-equal = { $cells } se correspondent dans un clone et sa copie, donc sont égales.
copies-share = Ce qui est exclu de l’une est aussi exclu de l’autre.

digital-root-sums = Avec une racine numérique de { $root } et ces candidats, la somme de la cage vaut forcément { $sums }.
digital-root-no-way = Avec { $lost } en { $cell }, elle ne peut faire aucune de ces sommes.
double-arrow-same-sum = Les deux cercles d’une double flèche ont la même somme que le tracé qui les relie.
region-sum-same-sum = Le tracé a la même somme dans chaque bloc qu’il traverse.
zipper-middle = Le milieu d’un zipper est la somme de chaque paire de cases qui l’encadre.
zipper-pairs = Toutes les paires de cases qui encadrent le milieu d’un zipper ont la même somme.

maximum-larger = Une case maximum vaut plus que ses voisines.
minimum-smaller = Une case minimum vaut moins que ses voisines.
maximum-neighbours = Comme { $cells } se voient, l’une d’elles vaut au moins { $token }.
minimum-neighbours = Comme { $cells } se voient, l’une d’elles vaut au plus { $token }.

indexer-column = L’index { $name } donne la colonne où sa ligne contient { $number }.
indexer-row = L’index { $name } donne la ligne où sa colonne contient { $number }.
indexer-box = L’index { $name } donne la position où son bloc contient { $number }.
indexer-at = C’est en { $cell }.
indexer-places = Ce ne peut être qu’en { $cells }.

nabner-apart = Sur une ligne nabner, deux valeurs ne sont jamais égales ni consécutives.
nabner-sets = Avec ses candidats, celle-ci ne peut contenir que { $written }.
nabner-no-way = Avec { $lost } en { $cell }, les candidats des autres cases ne peuvent pas être ainsi espacés.

quadruple-lists = Son cercle indique { $values }.
quadruple-full = Le cercle indique { $values } : ses quatre cases n’ont de place pour rien d’autre.
quadruple-one-place = Le cercle indique { $values }, et il ne reste que { $cell } pour l’accueillir.
quadruple-places = Le cercle indique { $values }, et il ne reste que { $cells } pour les accueillir.
quadruple-no-way = Le cercle indique { $listed }. Avec { $lost } en { $cell }, les quatre cases ne pourraient pas tout contenir.

renban-run = de { $first } à { $last }
renban-runs = Une suite de { $count } valeurs ne peut aller que { $written }.
renban-runs-left = Avec les candidats du tracé, sa suite ne peut aller que { $written }.
renban-reach = { $cell } vaut { $held }, et une suite de { $length } valeurs s’en écarte de { FORM($reach, "figure") } au plus.
renban-no-way = Avec { $lost } en { $cell }, les candidats des autres cases ne peuvent pas compléter une suite de { $count } valeurs.

sandwich-outside = Il reste { $rest } pour les cases extérieures.
sandwich-so-seats = { $count ->
    [one] Donc { $crusts } ne peut aller qu’en { $cells }.
   *[other] Donc { $crusts } ne peuvent aller qu’en { $cells }.
}
sandwich-empty = Un sandwich de { $total } met { $crusts } côte à côte.
sandwich-one-cell = Un sandwich de { $total } a une case entre { $crusts }.
sandwich-lengths = Un sandwich de { $total } a { $lengths } cases entre { $crusts }.
sandwich-no-way = Avec { $lost } en { $cell }, aucun placement de { $crusts } ne laisserait entre eux des cases qui font { $total }.
sandwich-middle = Depuis le milieu, la place manque des deux côtés.
sandwich-other-crust = Dans cette rangée, { $other } est en { $cells }.
sandwich-pairs = { COUNT($pairs) ->
    [one] Pour faire { $total } avec ces candidats, { $crusts } doivent occuper cette paire de cases : { $pairs }.
   *[other] Pour faire { $total } avec ces candidats, { $crusts } doivent occuper l’une de ces paires de cases : { $pairs }.
}
sandwich-partner-lacks = { COUNT($cells) ->
    [one] Mais { $cells } ne peut pas valoir { $other }.
   *[other] Mais { $cells } ne peuvent pas valoir { $other }.
}
sandwich-sure = Toute façon de faire { $total } avec ces candidats met { $crusts } en { $cells }.
sandwich-cannot-fill = Avec { $lost } en { $cells }, les candidats ne peuvent pas faire { $total } entre les deux et { $rest } à l’extérieur.
sandwich-known = { $crusts } occupent { $names }, et les cases entre les deux font { $total }.

skyscraper-count-one = Une seule valeur est visible, et rien ne cache { $value }.
skyscraper-count-room = Pour que { $seen } valeurs soient visibles, une case proche doit laisser assez de valeurs plus hautes derrière elle.
skyscraper-count-no-way = Avec { $lost } en { $cell }, les candidats des autres cases ne peuvent pas laisser exactement { $seen } valeurs visibles.

idea-so-on = Donc { $first } vaut { $first_held }, et ainsi de suite jusqu’à { $last }, qui vaut { $last_held }.
thermometer-range = Les { $cells } cases du thermomètre montent depuis le bulbe : chacune doit donc laisser de la place à celles d’avant et d’après.
thermometer-so-two = Donc { $bulb } vaut { $bulb_held }, et { $tip } vaut { $tip_held }.
thermometer-so-range = Donc, au bulbe, { $bulb } vaut { $bulb_held }, et ainsi de suite jusqu’à la pointe, où { $tip } vaut { $tip_held }.
thermometer-up = { $cell } vaut { $held }, et chaque pas vers la pointe monte d’au moins 1.
thermometer-down = { $cell } vaut { $held }, et chaque pas vers le bulbe descend d’au moins 1.
thermometer-slow-up = { $cell } vaut { $held }. Vers la pointe, les valeurs ne baissent jamais, et montent quand les cases se voient.
thermometer-slow-down = { $cell } vaut { $held }. Vers le bulbe, les valeurs ne montent jamais, et baissent quand les cases se voient.

whispers-so-low = { COUNT($cells) ->
    [one] Donc { $cells } doit être basse.
   *[other] Donc { $cells } doivent être basses.
}
whispers-so-high = { COUNT($cells) ->
    [one] Donc { $cells } doit être haute.
   *[other] Donc { $cells } doivent être hautes.
}
whispers-so-both = Il faut donc une valeur basse en { $lows }, et une valeur haute en { $highs }.
whispers-never = Une ligne de murmures ne contient jamais { $values }, car aucune valeur ne s’en écarte de { $gap } ou plus.
whispers-lines = les lignes de murmures
whispers-alternates = Une ligne de murmures alterne valeurs basses, { $low } ou moins, et hautes, { $high } ou plus.
whispers-is-low = { $name } est basse.
whispers-is-high = { $name } est haute.
whispers-neighbours = { $cell } vaut { $held }, et ses voisines sur le tracé s’en écartent d’au moins { $gap }.
whispers-only-partner = seulement { $partner } à côté de { $value }
whispers-one-partner = Une ligne de murmures admet { $pairs }. Une case dont les deux voisines se voient a besoin de deux partenaires différents.
whispers-two-partners = { $ends } se voient, donc { $middle } a besoin de deux partenaires différents. Avec { $lost } en { $cell }, elle ne les aurait pas.

x-sum-counts = { $cell } dit combien de cases font { $total }, elle comprise.
x-sum-cannot = Avec { $lost } dans cette case, ce nombre de cases ne peut pas faire ce total.
x-sum-only = Les candidats n’y parviennent qu’avec { $values } dans cette case.
x-sum-no-way = Qu’elle vaille { $counts }, avec { $lost } en { $cell }, ces cases ne peuvent pas faire { $total }.
x-sum-known = { $cell } vaut { $held }, donc les { $count } premières cases font { $total }.
x-sum-rest = Il reste { $rest } pour les autres.
