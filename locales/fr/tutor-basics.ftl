### The tutor explains singles, subsets, locked candidates and sums of houses.

single-last-cell = Il ne reste qu’une case vide dans { $house } : { $cell }.
single-last-value = Chaque valeur doit y figurer, et il ne manque que { $value }.
single-one-short = { $value } doit y figurer { $count } fois, et il en manque une.
single-somewhere = { $value } doit aller quelque part dans { $house }. Laquelle de ses cases vides peut l’accueillir ?
single-needs-more = { $value } va { $count } fois dans { $house }, où il faut encore l’inscrire { $more } fois.
single-sees = Elle voit { $entries }.
single-also-sees = Elle voit aussi { $entries }.
single-far-holds = Dans un autre univers, la même position contient { $entries }.
single-far-also-holds = Elle contient aussi { $entries }.
single-only-left = Il ne reste que { $value }.
single-rules-out = { $far ->
    [yes] Regardez dans un autre univers : { $value } est déjà en { $by }, ce qui exclut { $cells }.
   *[no] { $value } est déjà en { $by }, ce qui exclut { $cells }.
}
single-rules-out-many = { $far ->
    [yes] Regardez dans un autre univers : { $value } est déjà en { $by }, ce qui exclut { $number } cases.
   *[no] { $value } est déjà en { $by }, ce qui exclut { $number } cases.
}
single-kept-out-of = { $by_rules ->
    [yes] Les règles excluent { $value } de { $cells }.
   *[no] Les étapes précédentes ont exclu { $value } de { $cells }.
}
single-kept-out = { $by_rules ->
    [yes] Les règles excluent { $values }.
   *[no] Les étapes précédentes ont exclu { $values }.
}
single-places-left = { $needed ->
    [one] Il ne reste qu’une place pour { $value } dans { $house }.
   *[other] Il ne reste que { $count } places pour { $value } dans { $house }.
}
single-what-could-go = { $repeats ->
    [yes] Que peut-on mettre en { $cell } ? Cette case ne peut pas prendre une valeur qu’elle voit déjà autant de fois que les règles le permettent.
   *[no] Que peut-on mettre en { $cell } ? Cette case ne peut pas prendre une valeur qu’elle voit déjà.
}

subset-naked = Dans { $house }, les cases { $cells } ne peuvent contenir que { $values }.
subset-naked-uses-up = Ces { $count } cases ne peuvent pas répéter de valeur : ensemble, elles épuisent donc ces { $count } valeurs.
subset-naked-short = Si une case qui les voit toutes prenait l’une de ces valeurs, il leur en manquerait une.
subset-hidden = Dans { $house }, les valeurs { $values } ne peuvent aller qu’en { $cells }.
subset-hidden-fills = Chacune doit y figurer : ces { $count } valeurs occupent donc ces { $count } cases, dans un ordre ou un autre.
subset-hidden-no-room = Il n’y reste de place pour rien d’autre.

locked-places = Dans { $house }, { $value } ne peut aller qu’en { $cells }.
locked-sees-all = L’une de ces cases contient { $value }. Mettre cette valeur dans une case qui les voit toutes ne lui laisserait aucune place dans { $house }.
locked-also-in = Ces cases sont aussi dans { $other }. Quelle que soit celle qui contient { $value }, c’est aussi la place de { $value } dans { $other }.
locked-elsewhere = Mettre { $value } ailleurs dans { $other } ne lui laisserait aucune place dans { $house }.

cage-locked-places = Tous les remplissages possibles utilisent { $value }, qui ne peut aller qu’en { $cells }.
cage-locked-sees-all = Mettre { $value } dans une case qui voit toutes ces places ne lui en laisserait aucune dans la cage.

total-house = { CAPITAL($houses) } contient toutes les valeurs, et totalise donc { $each }.
total-houses = { CAPITAL($houses) } totalisent { $each } par unité, soit { $whole } en tout.
total-supply-rest = Chaque case doit laisser aux autres un moyen de fournir le reste.
total-make-rest = Chaque case doit laisser aux autres un moyen de faire le reste.
total-match = Chaque candidat doit avoir son pendant de l’autre côté.
total-innies = { $cages ->
    [one] { COUNT($houses) ->
        [one] La cage marquée fait { $sum }, et tient entièrement dans { $houses }. Il reste { $whole } − { $sum } = { $rest } pour { $innies }.
       *[other] La cage marquée fait { $sum }, et tient entièrement dans ces unités. Il reste { $whole } − { $sum } = { $rest } pour { $innies }.
    }
   *[other] { COUNT($houses) ->
        [one] Les { $count } cages marquées font { $sum }, et tiennent entièrement dans { $houses }. Il reste { $whole } − { $sum } = { $rest } pour { $innies }.
       *[other] Les { $count } cages marquées font { $sum }, et tiennent entièrement dans ces unités. Il reste { $whole } − { $sum } = { $rest } pour { $innies }.
    }
}
total-outies = { $cages ->
    [one] { COUNT($houses) ->
        [one] La cage marquée fait { $sum }, recouvre { $houses } et dépasse en { $outies }. Ce qui dépasse fait { $sum } − { $whole } = { $rest }.
       *[other] La cage marquée fait { $sum }, recouvre ces unités et dépasse en { $outies }. Ce qui dépasse fait { $sum } − { $whole } = { $rest }.
    }
   *[other] { COUNT($houses) ->
        [one] Les { $count } cages marquées font { $sum }, recouvrent { $houses } et dépassent en { $outies }. Ce qui dépasse fait { $sum } − { $whole } = { $rest }.
       *[other] Les { $count } cages marquées font { $sum }, recouvrent ces unités et dépassent en { $outies }. Ce qui dépasse fait { $sum } − { $whole } = { $rest }.
    }
}
total-both = { $cages ->
    [one] La cage marquée fait { $sum }, laisse de côté { $innies } et dépasse en { $outies }. Ce qui est laissé de côté, moins ce qui dépasse, fait { $whole } − { $sum } = { $rest }.
   *[other] Les { $count } cages marquées font { $sum }, laissent de côté { $innies } et dépassent en { $outies }. Ce qui est laissé de côté, moins ce qui dépasse, fait { $whole } − { $sum } = { $rest }.
}
total-worth = { $allowing ->
    [yes] Compte tenu des valeurs en place, { $cell } doit valoir { $sum }.
   *[no] { $cell } doit valoir { $sum }.
}
total-adds-up = { $allowing ->
    [yes] Compte tenu des valeurs en place, { $cells } doivent totaliser { $sum }.
   *[no] { $cells } doivent totaliser { $sum }.
}
total-equal = { $allowing ->
    [yes] Compte tenu des valeurs en place, { $left } doit valoir autant que { $right }.
   *[no] { $left } doit valoir autant que { $right }.
}
total-more = { $allowing ->
    [yes] Compte tenu des valeurs en place, { $left } doit valoir { $difference } de plus que { $right }.
   *[no] { $left } doit valoir { $difference } de plus que { $right }.
}
total-less = { $allowing ->
    [yes] Compte tenu des valeurs en place, { $left } doit valoir { $difference } de moins que { $right }.
   *[no] { $left } doit valoir { $difference } de moins que { $right }.
}
