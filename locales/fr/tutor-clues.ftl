### The tutor's techniques that work with any clue of a variant: required values, clashes, cases, colouring, leftovers and combined sums.

required-holds = { CAPITAL($clue) } doit contenir { $values }.
required-every-way = Avec les candidats restants, toute façon de compléter { $clue } utilise { $values }.
required-places = { COUNT($values) ->
    [one] Ce { $values } ne peut être qu’en { $cells }.
   *[other] Ces valeurs ne peuvent être qu’en { $cells }.
}
required-so = Aucune case qui voit toutes ces places ne peut donc valoir { $values }.

emptying-needs = { CAPITAL($clue) } a besoin de { $value } en { $places }.
emptying-needs-left = Avec les candidats restants, { $clue } a besoin de { $value } en { $places }.
emptying-so = Aucune case qui voit { $cells } ne peut donc valoir { $value }.
emptying-must-differ = Mettre { $value } en { $places } empêcherait de compléter { $clue }, car celles de ses cases qui se voient doivent différer.
emptying-takes = Mettre { $value } en { $places } retirerait { $value } de { $cells }, et empêcherait de compléter { $clue }.

clashing-cell = { $cell } vaut forcément { $values }, ce qui limite { $clue }.
clashing-house = { CAPITAL($house) } a besoin de { $value } en { $cells }, ce qui limite { $clue }.
clashing-clue = Il faut aussi respecter { $other }, ce qui limite { $clue }.
clashing-narrows = Avec { $value } en { $cell }, { $states }.
clashing-narrows-and-holds = Avec { $value } en { $cell }, { $states }, et la contrainte doit contenir { $values }.
clashing-holds = Avec { $value } en { $cell }, la contrainte doit contenir { $values }.
clashing-sees = Avec { $value } en { $cell }, les cases qu’elle voit perdent cette valeur.
clashing-cell-left = Cela laisserait { $cell } sans candidat.
clashing-house-left = Cela laisserait { $house } sans place pour { $value }.
clashing-clue-left = Cela empêcherait de compléter { $other }.

wherever-claim = Où qu’elle aille dans { $house }, la valeur { $value } exclut { $lost } de { $cell }. Elle va en { $places }.
wherever-itself = En { $cell }, { $value } occupe la case elle-même.
wherever-sees = En { $places }, { $value } voit { $cell }.
wherever-house = Avec { $value } en { $places }, { $house } a besoin de { $cell } pour une autre valeur.
wherever-forbids = Avec { $value } en { $places }, { $clue } interdit { $lost } en { $cell }.
wherever-needs = Avec { $value } en { $places }, { $clue } a besoin de { $lost } dans une case que voit { $cell }.
wherever-so = Donc { $cell } ne peut pas valoir { $lost }.

cases-places = Dans { $house }, { $value } doit aller en { $cells }.
cases-either = Soit { $cell } vaut { $values }, soit non.
cases-candidates = { $cell } vaut forcément { $values }.
cases-is-in = { $value } est en { $cells }
# The clause is in the indicative, which "disons que" takes and "supposons que" does not.
cases-say = Disons que { $case }.
cases-link-sight = Alors { $state }.
cases-link-house = Dans { $house }, { $value } doit alors aller en { $cell }.
cases-link-clue = D’après { $clue }, { $state }.
cases-link-held = Alors { $clue } doit contenir { $values }, donc { $state }.
cases-or-else = Ou bien { $case }.
cases-result = { $count ->
    [2] Dans les deux cas, { $cell } ne vaut pas { $values }.
   *[other] Dans tous les cas, { $cell } ne vaut pas { $values }.
}

# $first and $second may be one cell or many, so it is the values that are odd or even, "dans" those cells.
shading-low-and-high = Appelons basses les valeurs { $low }, et hautes les valeurs { $high }.
shading-last-two = les deux dernières cases indécises { FORM($house, "de") }
shading-clues = les contraintes de case en case
shading-clues-and-houses = les contraintes et les unités à deux cases indécises
shading-cells-like = les { $count } cases colorées comme { $cell }
shading-alike = { $kind ->
    [odd] D’après { $ties }, dans { $first }, les valeurs sont toutes impaires ou toutes paires.
   *[low] D’après { $ties }, dans { $first }, les valeurs sont toutes basses ou toutes hautes.
}
shading-opposite = { $kind ->
    [odd] D’après { $ties }, de l’impair dans { $first } impose du pair dans { $second }, et inversement.
   *[low] D’après { $ties }, du bas dans { $first } impose du haut dans { $second }, et inversement.
}
shading-room = { $kind ->
    [odd] { CAPITAL($house) } a de la place pour { $room } valeurs impaires.
    [even] { CAPITAL($house) } a de la place pour { $room } valeurs paires.
    [low] { CAPITAL($house) } a de la place pour { $room } valeurs basses.
   *[high] { CAPITAL($house) } a de la place pour { $room } valeurs hautes.
}
shading-taken = Les cases sans couleur forcément { $kind ->
        [odd] impaires
        [even] paires
        [low] basses
       *[high] hautes
    } en prennent { $known }, et les cases colorées au moins { $least }, dans un sens comme dans l’autre.
shading-taken-none = Aucune case sans couleur n’est forcément { $kind ->
        [odd] impaire
        [even] paire
        [low] basse
       *[high] haute
    }, et les cases colorées en prennent au moins { $least }, dans un sens comme dans l’autre.
shading-used-up = { $kind ->
    [odd] Le compte y est : aucune autre case ne peut y être impaire.
    [even] Le compte y est : aucune autre case ne peut y être paire.
    [low] Le compte y est : aucune autre case ne peut y être basse.
   *[high] Le compte y est : aucune autre case ne peut y être haute.
}
shading-too-many = { $kind ->
    [odd] Avec de l’impair dans { $first }, il y en aurait trop.
    [even] Avec du pair dans { $first }, il y en aurait trop.
    [low] Avec du bas dans { $first }, il y en aurait trop.
   *[high] Avec du haut dans { $first }, il y en aurait trop.
}
shading-too-few = { $kind ->
    [odd] Avec de l’impair dans { $first }, { $house } n’aurait pas assez de valeurs pour toutes ses cases.
    [even] Avec du pair dans { $first }, { $house } n’aurait pas assez de valeurs pour toutes ses cases.
    [low] Avec du bas dans { $first }, { $house } n’aurait pas assez de valeurs pour toutes ses cases.
   *[high] Avec du haut dans { $first }, { $house } n’aurait pas assez de valeurs pour toutes ses cases.
}
shading-breaks = { $kind ->
    [odd] Avec de l’impair dans { $first }, on ne pourrait pas compléter { $clue }.
    [even] Avec du pair dans { $first }, on ne pourrait pas compléter { $clue }.
    [low] Avec du bas dans { $first }, on ne pourrait pas compléter { $clue }.
   *[high] Avec du haut dans { $first }, on ne pourrait pas compléter { $clue }.
}

leftovers-same = { COUNT($lines) ->
    [one] Il y a les mêmes valeurs dans { $lines } que dans { $houses } : { $sets } série complète.
   *[other] Il y a les mêmes valeurs dans { $lines } que dans { $houses } : { $sets } séries complètes.
}
leftovers-match = Ôtez les cases communes : il faut les mêmes valeurs en { $first } qu’en { $second }, dans un ordre ou un autre.
leftovers-spent = Le premier groupe n’a plus de { $values } à apparier.
leftovers-held = Le premier groupe contient { $value }, que le second ne peut avoir qu’en { $cells }.

combined-house = { CAPITAL($house) } contient toutes les valeurs, et totalise donc { $total }.
combined-houses = { CAPITAL($houses) } totalisent { $each } par unité, soit { $total }.
combined-take-away = Ôtez { $total } pour { $houses }.
combined-by-clue = D’après { $clue }, { $equation }.
combined-more = D’autres sommes sont fournies par { $clues }.
combined-more-marked = D’autres sommes sont fournies par les { $count } contraintes marquées.
combined-sum = La somme à respecter est { $equation }.
combined-sum-known = Avec les valeurs connues, il reste { $equation }.
combined-cancel = Confrontez ces sommes : ce qui ne s’annule pas donne { $equation }.
combined-cancel-known = Confrontez ces sommes, avec les valeurs connues : il reste { $equation }.
combined-misfits = Certains candidats de ces cases n’entrent dans aucune façon d’y parvenir.
combined-limit-cell = { $least ->
    [yes] { $cell } vaut au moins { $value }.
   *[no] { $cell } vaut au plus { $value }.
}
combined-limit-cells = { $least ->
    [yes] { $cells } diffèrent, et font donc au moins { $sum } = { $total }.
   *[no] { $cells } diffèrent, et font donc au plus { $sum } = { $total }.
}
combined-tight = Cela fait tout juste la somme : chacune de ces bornes est donc atteinte.
combined-tight-needed = Cela fait tout juste la somme : ces valeurs y sont donc nécessaires.
combined-spare = Il reste une marge de { $spare }, que les candidats barrés dépasseraient.
combined-spare-needed = Il reste une marge de { $spare }, trop faible pour se passer des valeurs barrées.
combined-claim = les sommes fournies par { $sources } donnent { $equation }
combined-clues-there = les contraintes de cette zone
