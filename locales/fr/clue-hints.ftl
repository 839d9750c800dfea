### Hints that many clues share: conclusions, sums, cages and marks on edges. Also mistakes on a grid, and how to pencil.

idea-paired = { $first } avec { $second }
idea-only-value = Ce ne peut donc être que { $choices }.
idea-only-combination = La seule combinaison compatible avec les candidats est { $choices }.
idea-combinations = Les combinaisons compatibles avec les candidats sont { $choices }.
idea-last-cell = Avec { $known } en place, la dernière case ne peut valoir que { $choices }.
idea-other-cells = Avec { $known } en place, les { $count } autres cases ne peuvent valoir que { $choices }.
idea-no-way = Avec { $lost } en { $cell }, les candidats des autres cases ne permettent pas de compléter { $name }.
idea-last-place = { $value } doit y figurer, et seule { $cell } peut l’accueillir.
idea-state = { $cell } vaut { $held }.
idea-at-least = au moins { $value }
idea-at-most = au plus { $value }
idea-more = { $more ->
    [one] { $more } autre
   *[other] { $more } autres
}
idea-span = de { $least } à { $most }

idea-so-no-cell = Donc aucune case { FORM($noun, "de") } ne peut valoir { $values }.
idea-so-every-cell = Donc chaque case { FORM($noun, "de") } vaut { $held }.
idea-so = Donc { $claims }.
idea-so-struck = On retire donc les candidats barrés.
idea-marked-cells = les cases marquées
idea-claim-must-be = { $count ->
    [one] { $names } vaut forcément { $value }
   *[other] { $names } valent forcément { $value }
}
idea-claim-is = { $count ->
    [one] { $names } vaut { $values }
   *[other] { $names } ne peuvent valoir que { $values }
}
idea-claim-are = { $names } valent { $values }, dans un ordre ou un autre
idea-claim-is-not = { $count ->
    [one] { $names } ne peut pas valoir { $values }
   *[other] { $names } ne peuvent pas valoir { $values }
}
idea-claim-at-least = { $count ->
    [one] { $names } vaut au moins { $value }
   *[other] { $names } valent au moins { $value }
}
idea-claim-at-most = { $count ->
    [one] { $names } vaut au plus { $value }
   *[other] { $names } valent au plus { $value }
}

sum-whole = Les { $count } cases { FORM($noun, "de") } doivent totaliser { $total }.
sum-cells = { $names } doivent totaliser { $total }.
sum-one-cell = { $names } doit faire { $total } à elle seule.
sum-rest-one = Ôtez { $known } de { $total } : il reste { $rest } pour { $names }.
sum-rest = Ôtez { $known } de { $total } : il reste { $rest } pour les { $count } autres cases.
sum-ways = Ce ne peut être que { $ways }.
sum-ways-left = Avec leurs candidats, ce ne peut être que { $ways }.
sum-other-leaves = { $cell } vaut { $held }, ce qui laisse au plus { $room } pour { $name }.
sum-other-needs = { $cell } vaut { $held }, donc { $name } doit apporter au moins { $room }.
sum-each-least = { $name } valent chacune au moins { $made }, ce qui laisse au plus { $room } pour l’autre.
sum-each-most = { $name } valent chacune au plus { $made }, donc l’autre apporte au moins { $room }.
sum-without-least = Sans { $name }, les autres font au moins { $written }, ce qui laisse au plus { $room }.
sum-without-most = Sans { $name }, les autres font au plus { $written } : il manque { $room }.
sum-without-any-least = Sans l’une quelconque des cases { $name }, les autres font au moins { $written }, ce qui laisse au plus { $room }.
sum-without-any-most = Sans l’une quelconque des cases { $name }, les autres font au plus { $written } : il manque { $room }.
sum-partner-repeats = Mettre { $tried } en { $name } demanderait { $needs } en { $rest }, ce qui ferait doublon ou n’y est pas candidat.
sum-partner-missing = Mettre { $tried } en { $name } demanderait { $needs } en { $rest }, qui n’a pas un tel candidat.
sum-remainder = Avec { $tried } en { $name }, ce qui reste en { $rest } ne peut pas faire le complément de { $needs }.
sum-equal-known = Cette somme vaut { $total }, d’après { $cells }.
sum-equal-totals = Avec les candidats restants, cette somme vaut forcément { $totals }.
sum-equal-remainder = Avec { $lost } en { $name }, ce qui reste en { $rest } ne permet pas d’obtenir une telle somme.
sum-equal-most = { $names } font au plus { $written }.
sum-equal-least = { $names } font au moins { $written }.

idea-the-clue = la contrainte
    .de = de la contrainte
idea-the-line = le tracé
    .de = du tracé
idea-the-diagonal = la diagonale
    .de = de la diagonale
idea-the-cage = la cage
    .de = de la cage
idea-the-marked-lines = les tracés marqués
    .de = des tracés marqués
idea-name-ending = { $name } et finissant en { $cell }

sign-extremes = Rien n’est plus petit que { $lowest }, ni plus grand que { $highest }.
sign-so-extremes = Donc { $lowest } n’est jamais du grand côté d’un signe, ni { $highest } du petit côté.
mark-pairs = Ce ne peut être que { $pairs }.
sign-greater = { $cell } vaut { $held }, et d’après le signe, { $target } vaut plus.
sign-smaller = { $cell } vaut { $held }, et d’après le signe, { $target } vaut moins.
mark-partner-missing = Mettre { $lost } en { $target } demanderait { $needs } en { $source }, qui n’a pas un tel candidat.
mark-whichever = { $cell } vaut { $held }, et dans tous les cas, { $barred } ferait doublon ou enfreindrait cette règle.
mark-cells-around = les cases autour de { $source }

bossdoku-grey-name = la case grise { $cell }
bossdoku-plain-name = la case ordinaire { $cell }
bossdoku-grey = { CAPITAL($clue) } est égale à la somme de ses écarts avec { $around }. Avec { $lost } en { $cell }, les candidats des autres cases ne le permettent pas.
bossdoku-plain = Avec { $lost } en { $cell }, { $clue } serait égale à la somme de ses écarts avec { $around }. Seule une case grise en a le droit.

pandigital-difference = Dans { $name }, le nombre qui commence en { $first }, moins celui en { $second }, donne celui en { $third }.
pandigital-sum = Dans { $name }, le nombre qui commence en { $first }, plus celui en { $second }, donne celui en { $third }.
pandigital-no-way = Avec { $lost } en { $cell }, les autres chiffres ne peuvent pas rendre le calcul juste.

magic-total = { $semi ->
    [yes] { CAPITAL($clue) } contient toutes les valeurs, donc chaque ligne et chaque colonne y totalise { $total }.
   *[no] { CAPITAL($clue) } contient toutes les valeurs, donc chaque ligne, colonne et diagonale y totalise { $total }.
}
magic-no-way = { $semi ->
    [yes] Dans { $clue }, lignes et colonnes ont toutes la même somme, qui doit valoir { $sums }. Avec { $lost } en { $cell }, l’une d’elles ne pourrait pas égaler les autres.
   *[no] Dans { $clue }, lignes, colonnes et diagonales ont toutes la même somme, qui doit valoir { $sums }. Avec { $lost } en { $cell }, l’une d’elles ne pourrait pas égaler les autres.
}
magic-centre = Les quatre alignements qui passent par le centre font { $four } : tout le carré, soit { $square }, plus trois fois le centre.

cage-must-repeat = { CAPITAL($cage) } doit répéter une valeur.
cage-never-repeats = { CAPITAL($cage) } ne peut répéter aucune valeur.
cage-one-cell = { CAPITAL($cage) } n’a qu’une case, qui vaut { $value }.
cage-adds = { $repeats ->
    [must] { CAPITAL($cage) } doit totaliser { $total }, avec une valeur répétée.
    [never] { CAPITAL($cage) } doit totaliser { $total }, sans valeur répétée.
    [may] { CAPITAL($cage) } doit totaliser { $total }, et ne peut répéter une valeur que si les autres règles le permettent.
   *[unsaid] { CAPITAL($cage) } doit totaliser { $total }.
}
cage-multiplies = { $repeats ->
    [must] { CAPITAL($cage) } doit avoir pour produit { $product }, avec une valeur répétée.
    [never] { CAPITAL($cage) } doit avoir pour produit { $product }, sans valeur répétée.
    [may] { CAPITAL($cage) } doit avoir pour produit { $product }, et ne peut répéter une valeur que si les autres règles le permettent.
   *[unsaid] { CAPITAL($cage) } doit avoir pour produit { $product }.
}
cage-subtracts = { $repeats ->
    [must] { CAPITAL($cage) } demande deux valeurs qui diffèrent de { $difference }, avec une valeur répétée.
   *[unsaid] { CAPITAL($cage) } demande deux valeurs qui diffèrent de { $difference }.
}
cage-divides = { $repeats ->
    [must] { CAPITAL($cage) } demande une valeur égale à { $quotient } fois l’autre, avec une valeur répétée.
   *[unsaid] { CAPITAL($cage) } demande une valeur égale à { $quotient } fois l’autre.
}
cage-in-ratio = { $repeats ->
    [must] { CAPITAL($cage) } demande deux valeurs dans le rapport { $first }:{ $second }, avec une valeur répétée.
   *[unsaid] { CAPITAL($cage) } demande deux valeurs dans le rapport { $first }:{ $second }.
}
cage-factors = { CAPITAL($clue) } a pour produit { $product }, donc chacune de ses valeurs divise ce nombre.
cage-no-partner = { $cell } vaut { $held }, et rien de cela ne va avec { $lost } en { $name }.
cage-no-way = Avec { $lost } en { $name }, les candidats des autres cases n’y parviennent pas.
cage-name = { $layer ->
    [t] la cage jumelle en { $cell }
    [s] la cage scindée en { $cell }
   *[k] la cage en { $cell }
}
cage-name-labelled = { $layer ->
    [t] la cage jumelle { $label } en { $cell }
    [s] la cage scindée { $label } en { $cell }
   *[k] la cage { $label } en { $cell }
}

grid-revealed = { $cell } contient { $value }
grid-struck = { $count ->
    [1] Le bon candidat a été retiré de { $cell }.
   *[other] Le bon candidat a été retiré de { $count } cases.
}
grid-wrong = { $count ->
    [1] Il y a une valeur fausse en { $cell }.
   *[other] Il y a des valeurs fausses dans { $count } cases.
}
grid-doubtful-marks = { $count ->
    [1] Les notes centrales de { $cell } omettent la bonne valeur.
   *[other] Les notes centrales de { $count } cases omettent la bonne valeur.
}
pencil-step-nothing = { CAPITAL($house) } n’exclut rien de plus.
pencil-step-rules-out = { CAPITAL($house) } exclut { $values }.
pencil-step-look = Que peut-on mettre en { $name } ? Regardez tour à tour sa ligne, sa colonne et son bloc.
pencil-step-leaves = Il reste { $values }. Notez cela en { $name }.
pencil-step-title = Notes
