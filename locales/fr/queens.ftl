### Queens: its hints, its errors and its screen. $cell is a cell, such as r4c6. An X is the mark for "no queen here".

queens-regions = { $count ->
        [one] la région en évidence
       *[other] les { $count } régions en évidence
    }
    .de = { $count ->
        [one] de la région en évidence
       *[other] des { $count } régions en évidence
    }
queens-rows = { COUNT($numbers) ->
        [one] la ligne { $numbers }
       *[other] les lignes { $numbers }
    }
    .de = { COUNT($numbers) ->
        [one] de la ligne { $numbers }
       *[other] des lignes { $numbers }
    }
queens-columns = { COUNT($numbers) ->
        [one] la colonne { $numbers }
       *[other] les colonnes { $numbers }
    }
    .de = { COUNT($numbers) ->
        [one] de la colonne { $numbers }
       *[other] des colonnes { $numbers }
    }
queens-struck-cells = les { $count } cases rayées
queens-last-of-region = { $cell } (dernière case de sa région)
queens-last-of-line = { $cell } (dernière case { FORM($unit, "de") })

queens-title-trial = Et si…
queens-title-last-cell = Dernière case
queens-title-confinement = Confinement
queens-title-blocking = Blocage
queens-title-locked-pair = Paire verrouillée
queens-title-locked-set = Ensemble verrouillé
queens-look = Regardez { $place }.
queens-last-cell = { CAPITAL($unit) } a besoin d’une reine, et toutes ses autres cases sont exclues. La reine va en { $cell }.
queens-must-go = La reine { FORM($unit, "de") } doit aller dans l’une des cases entourées.
queens-blocks = { $count ->
    [one] Où qu’elle aille, elle toucherait { $out } ou partagerait avec cette case une ligne, une colonne ou une région. Barrez cette case.
   *[other] Où qu’elle aille, elle toucherait { $out } ou partagerait avec ces cases une ligne, une colonne ou une région. Barrez-les.
}
queens-confined = Toutes les cases possibles pour la reine { FORM($inner, "de") } sont dans { $outer }.
queens-confined-so = Cette reine est la seule que { $outer } puisse accueillir : barrez donc { $out }.
queens-locked = { CAPITAL($inner) } ont besoin de { $count } reines, et toutes leurs cases possibles sont dans { $outer }.
queens-locked-so = Ces { $count } reines sont les seules que { $outer } puissent accueillir : barrez donc { $out }.
queens-what-if = Supposons une reine en { $cell }. Elle exclurait les autres cases marquées.
queens-forces = { COUNT($earlier) ->
    [0] Cela imposerait une reine en { $last }.
   *[other] Cela imposerait une reine en { $earlier }, puis en { $last }.
}
queens-still-supposing = Restons dans cette hypothèse. { $sentences }
queens-what-if-so = Alors { $unit } n’aurait plus de place pour sa reine. Barrez donc { $cell }.

queens-but-touches = Mais elle toucherait la reine en { $cell }.
queens-but-taken = Mais { $unit } a déjà une reine, en { $cell }.
queens-suppose = Supposons une reine en { $cell }.
queens-suppose-ruling = Supposons une reine en { $cell }. Elle exclut les cases cerclées de tirets.
queens-suppose-none = Supposons qu’il n’y ait pas de reine en { $cell }.
queens-then-last = Alors { $cell } est la dernière case pour la reine { FORM($unit, "de") }.
queens-then-blocks = Alors chaque case possible pour la reine { FORM($inner, "de") } exclut { $out }.
queens-then-confined = Alors toutes les cases restantes { FORM($inner, "de") } sont dans { $outer }, ce qui exclut { $out }.
queens-but-no-room = Mais alors { $unit } n’a plus de place pour sa reine.
queens-so-none = Il n’y a donc pas de reine en { $cell }.
queens-so-queen = Une reine va donc en { $cell }.

queens-misplaced = { $count ->
    [1] Une reine est mal placée en { $cell }.
   *[other] Des reines sont mal placées dans { $count } cases.
}
queens-crossed = { $count ->
    [1] Un X exclut une reine nécessaire, en { $cell }.
   *[other] Un X exclut une reine nécessaire, dans { $count } cases.
}
queens-revealed = une reine va en { $cell }
queens-none-found = Aucune grille de Reines n’a été trouvée dans la limite de calcul.
queens-bad-move = « { $text } » n’est pas un coup de Reines.
queens-no-cell = La case { $number } n’est pas sur la grille.
queens-bad-region = « { $stray } » n’est pas une région : une grille de Reines s’écrit en lignes de lettres séparées par « / ».
queens-bad-size = Une grille de Reines a de { $least } à { $most } lignes séparées par « / », pas { $size }.
queens-uneven-row = Une grille de Reines de { $size } lignes demande { $size } cases par ligne, mais la ligne { $row } en a { $count }.
queens-region-count = Une grille de Reines { $size }x{ $size } demande { $size } régions, pas { $count }.

queens-tagline = Une couronne par ligne, colonne et région
queens-tip = Une reine par ligne, colonne et région, sans contact. Touchez pour un X, encore pour une reine.
queens-progress = { $conflicts ->
    [0] Reines placées : { $count } sur { $size }
   *[other] Reines placées : { $count } sur { $size }, { $conflicts } en conflit
}
queens-cell-region = région { $number }
queens-cell-cross = X
queens-cell-queen = reine
queens-cell-ruled-out = exclue
queens-report = { $place }, { $holds }. { $progress }
queens-auto-tool = X auto
queens-patterns-tool = Motifs
queens-auto = X automatiques
queens-auto-help = Un X pâle dans chaque case qu’une reine exclut
queens-patterns = Motifs des régions
queens-patterns-help = Une texture en plus de la couleur

queens-print-rule = Placez une reine dans chaque ligne, chaque colonne et chaque région.
queens-print-regions = Les cases qui portent le même petit nombre forment une région.
queens-print-touch = Deux reines ne doivent jamais se toucher, même par un coin.
queens-print-queen = R
