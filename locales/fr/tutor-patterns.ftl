### The tutor explains fish, wings, unique rectangles and almost locked sets.

fish-lies-in-with-fin = Dans { $bases }, toutes les places de { $value } sont dans { $covers }, sauf la nageoire : { $fins }.
fish-lies-in = { $crossing ->
    [row] Dans { $bases }, toutes les places de { $value } sont sur les { $count } mêmes lignes : { $covers }.
    [column] Dans { $bases }, toutes les places de { $value } sont sur les { $count } mêmes colonnes : { $covers }.
   *[house] Dans { $bases }, toutes les places de { $value } sont dans les { $count } mêmes unités : { $covers }.
}
fish-supply = Chacune des { $count } { $line ->
        [row] lignes
        [column] colonnes
       *[house] unités
    } doit contenir { $value } : ensemble, elles fournissent donc { $value } à chaque { $crossing ->
        [row] ligne
        [column] colonne
       *[house] unité
    } teintée.
fish-supply-without-fin = Supposons que la nageoire ne contienne pas { $value }. Chacune des { $count } { $line ->
        [row] lignes
        [column] colonnes
       *[house] unités
    } doit contenir { $value } : ensemble, elles fournissent alors { $value } à chaque { $crossing ->
        [row] ligne
        [column] colonne
       *[house] unité
    } teintée.
fish-no-other = { $crossing ->
    [row] Aucune autre case de ces lignes ne peut contenir { $value }.
    [column] Aucune autre case de ces colonnes ne peut contenir { $value }.
   *[house] Aucune autre case de ces unités ne peut contenir { $value }.
}
fish-sees-fin = { $crossing ->
    [row] Sinon, { $value } est dans la nageoire. Toute autre case de ces lignes qui voit la nageoire entière perd cette valeur dans les deux cas.
    [column] Sinon, { $value } est dans la nageoire. Toute autre case de ces colonnes qui voit la nageoire entière perd cette valeur dans les deux cas.
   *[house] Sinon, { $value } est dans la nageoire. Toute autre case de ces unités qui voit la nageoire entière perd cette valeur dans les deux cas.
}

# An end is a cell or a group, so it follows "dans" and not "en".
turbot-group = le groupe { $cells }
turbot-links = Pour { $first }, { $value } va dans { $far } ou dans { $near }. Pour { $second }, dans { $other_near } ou dans { $other_far }.
turbot-follow = Si { $value } n’est pas dans { $far }, sa place est dans { $near }. Cela exclut { $other_near }, et met donc cette valeur dans { $other_far }.
turbot-ends = Au moins un des deux bouts éloignés contient { $value }, et une case qui voit les deux perd cette valeur.

wing-pincer = { $cell } ({ $values })
wing-pivot = Le pivot, { $pivot }, contient { $values }. Il voit deux pinces : { $first } et { $second }.
wing-case = Si { $pivot } contient { $shared }, alors { $cell } contient forcément { $value }.
wing-pivot-itself = Sinon, { $pivot } contient elle-même { $value }.
wing-one-of-three = Dans tous les cas, l’une des trois cases contient { $value }, et une case qui voit les trois perd cette valeur.
wing-one-of-two = Dans les deux cas, l’une des pinces contient { $value }, et une case qui voit les deux perd cette valeur.

w-wing-pair = { $first } et { $second } contiennent chacune { $linked } ou { $value }. Peuvent-elles contenir { $linked } toutes les deux ?
w-wing-link = Non : { $linked } n’a que deux places dans { $house }. { $first } exclurait { $one }, et { $second } exclurait { $other }.
w-wing-one-of-pair = Au moins l’une des deux contient { $value }, et une case qui voit les deux perd cette valeur.

remote-pair-run = { $cells } n’ont chacune que { $values }, et chacune voit la suivante.
remote-pair-colours = Deux cases qui se suivent doivent différer : celles d’une couleur contiennent donc toutes { $one }, et les autres { $other }.
remote-pair-ends = Les bouts, { $cells }, sont de couleurs différentes. Une case qui voit les deux bouts voit les deux valeurs.

rectangle-deadly = Si { $cells } ne contenaient que { $values }, on pourrait échanger les deux et obtenir une seconde solution. Cette grille n’en a qu’une.
rectangle-way-out = La seule issue est { $values } en { $exits }.
rectangle-one-of-them = L’une de ces cases contient { $value }, et une case qui les voit toutes perd cette valeur.
rectangle-as-one-cell = La seule issue est { $values } en { $exits }. Comptez ces deux cases comme une seule, qui n’a que ces candidats.
rectangle-subset = Avec { $cells }, cela fait { $count } cases { FORM($house, "de") } qui n’ont que { $values }, et qui épuisent ces valeurs.
rectangle-locked = La seule issue passe par { $exits }, et { $value } n’a pas d’autre place dans { $house }.
rectangle-shut = L’une des deux contient { $value }. Si l’autre contenait { $other }, l’issue serait fermée.
rectangle-corners = Dans { $houses }, { $value } n’a aucune place hors du rectangle, et occupe donc deux coins opposés.
rectangle-diagonal = Si c’étaient { $cells }, les deux autres coins contiendraient { $other } : justement le motif impossible.
rectangle-confined = Dans { $houses }, { $value } n’a aucune place hors du rectangle.
rectangle-hidden = Si { $corner } contenait { $other }, les deux coins voisins contiendraient { $value }, et { $opposite } contiendrait { $other } : justement le motif impossible.

bug-two-each = Chaque case vide a exactement deux candidats, sauf { $cell }, qui en a trois.
bug-second-solution = Sans { $value } en { $cell }, chaque valeur aurait aussi exactement deux places dans chaque unité où elle manque. Toute solution en donnerait alors une seconde, en prenant l’autre candidat dans chaque case.
bug-one-solution = Cette grille n’a qu’une solution, et seul ce candidat en plus le permet.

sue-de-coq-crossing = Là où { $line } croise { $block }, { $cells } n’ont que { $values }.
sue-de-coq-arm = { COUNT($cells) ->
    [one] Dans { $house }, { $cells } ne peut contenir que { $values }, et doit utiliser au moins { $count } des valeurs { $shared }.
   *[other] Dans { $house }, { $cells } ne peuvent contenir que { $values }, et doivent utiliser au moins { $count } des valeurs { $shared }.
}
sue-de-coq-none-spare = Il reste au plus { $count } de ces valeurs pour les { $count } cases du croisement. Aucune n’est en trop, donc toutes servent.
sue-de-coq-gives = Ces cases placent { $line_values } dans { $line }, et { $box_values } dans { $block }.

als-first = { COUNT($cells) ->
    [one] { $cells } forme à elle seule un ensemble presque verrouillé, avec { $values }. Il omet une de ces valeurs et utilise le reste.
   *[other] Les { $count } cases { $cells } forment un ensemble presque verrouillé, avec { $values }. Il omet une de ces valeurs et utilise les autres.
}
als-second = { COUNT($cells) ->
    [one] { $cells } en forme un autre à elle seule, avec { $values }. Lui aussi n’en omet qu’une.
   *[other] Les { $count } cases { $cells } en forment un autre, avec { $values }. Lui aussi n’en omet qu’une.
}
als-two-links = Pour chacune des valeurs { $values }, ses places dans un ensemble voient toutes ses places dans l’autre : ils ne peuvent pas l’utiliser tous les deux. Un ensemble omet l’une de ces valeurs, et le second omet l’autre.
als-both-used = Ces deux valeurs servent alors quelque part dans les ensembles, et chacun utilise toutes ses autres valeurs. Une case qui y voit toutes les places d’une valeur ne peut pas la contenir.
als-link = Chaque place de { $value } dans un ensemble voit toutes ses places dans l’autre : au moins un des deux omet donc { $value }.
als-shared = { COUNT($values) ->
    [one] Cet ensemble utilise toutes ses autres valeurs, dont { $values }. Une case qui voit toutes les places de { $values } dans les deux ensembles perd cette valeur.
   *[other] Cet ensemble utilise toutes ses autres valeurs, dont { $values }. Une case qui voit toutes les places de l’une d’elles dans les deux ensembles la perd.
}

petals-hub-cell = { $blossom ->
    [yes] La tige, { $cell }, contient forcément { $links }.
   *[no] Le pivot, { $cell }, contient forcément { $links }.
}
petals-hub-set = { $blossom ->
    [yes] La tige, { $cells }, est un ensemble presque verrouillé sur { $values }. Elle n’omet qu’une valeur, et doit donc utiliser { $links }.
   *[no] Le pivot, { $cells }, est un ensemble presque verrouillé sur { $values }. Il n’omet qu’une valeur, et doit donc utiliser { $links }.
}
petals-case = { $blossom ->
    [yes] Si la tige utilise { $value }, le pétale { $cells } perd { $value } et ne garde que { $values }.
   *[no] Si le pivot utilise { $value }, la pince { $cells } perd { $value } et ne garde que { $values }.
}
petals-some-petal = { COUNT($values) ->
    [one] Dans tous les cas, un pétale doit utiliser { $values }. Une case qui voit toutes les places de { $values } dans les pétales perd cette valeur.
   *[other] Dans tous les cas, un pétale doit utiliser { $values }. Une case qui voit toutes les places de l’une de ces valeurs dans les pétales la perd.
}
petals-some-pincer = { COUNT($values) ->
    [one] Dans tous les cas, une pince doit utiliser { $values }. Une case qui voit toutes les places de { $values } dans les pinces perd cette valeur.
   *[other] Dans tous les cas, une pince doit utiliser { $values }. Une case qui voit toutes les places de l’une de ces valeurs dans les pinces la perd.
}
