### The types of drawn clue. Each has a title for a heading or a button, and a rule.

clue-arrow-title = Flèche
clue-arrow-one = une flèche
clue-arrow-many = flèches
clue-arrow-noun = flèche
clue-arrow-the = la flèche
    .de = de la flèche
clue-technique-arrow = Somme de flèche
clue-arrow-rule = La somme des valeurs d’une flèche égale la valeur de son cercle.
clue-arrow-rule-long = La somme des valeurs d’une flèche égale son cercle allongé, dont les cases se lisent comme un seul nombre.

clue-entropic-title = Ligne entropique
clue-entropic-one = une ligne entropique
clue-entropic-many = lignes entropiques
clue-entropic-noun = ligne entropique
clue-entropic-the = la ligne entropique
    .de = de la ligne entropique
clue-technique-entropic = Ligne entropique
clue-entropic-rule = Trois cases qui se suivent sur une ligne entropique ont une valeur basse ({ $low }), une moyenne ({ $middle }) et une haute ({ $high }).

clue-modular-title = Ligne modulaire
clue-modular-one = une ligne modulaire
clue-modular-many = lignes modulaires
clue-modular-noun = ligne modulaire
clue-modular-the = la ligne modulaire
    .de = de la ligne modulaire
clue-technique-modular = Ligne modulaire
clue-modular-rule = Trois cases qui se suivent sur une ligne modulaire ont une valeur de chacun des groupes ({ $one }), ({ $two }) et ({ $none }).

clue-between-title = Ligne d’intervalle
clue-between-one = une ligne d’intervalle
clue-between-many = lignes d’intervalle
clue-between-noun = ligne d’intervalle
clue-between-the = la ligne d’intervalle
    .de = de la ligne d’intervalle
clue-between-rule = Les valeurs d’une ligne d’intervalle sont strictement comprises entre celles de ses deux cercles.
clue-technique-between = Ligne d’intervalle

clue-lockout-title = Ligne d’exclusion
clue-lockout-one = une ligne d’exclusion
clue-lockout-many = lignes d’exclusion
clue-lockout-noun = ligne d’exclusion
clue-lockout-the = la ligne d’exclusion
    .de = de la ligne d’exclusion
clue-lockout-rule = Les losanges d’une ligne d’exclusion diffèrent d’au moins 4. Chacune de ses autres valeurs est inférieure aux deux, ou supérieure aux deux.
clue-technique-lockout = Ligne d’exclusion

clue-palindrome-title = Palindrome
clue-palindrome-one = un palindrome
clue-palindrome-many = palindromes
clue-palindrome-noun = palindrome
clue-palindrome-the = le palindrome
    .de = du palindrome
clue-palindrome-rule = Un palindrome se lit de la même façon dans les deux sens.
clue-technique-palindrome = Palindrome

clue-clone-title = Clone
clue-clone-one = un clone
clue-clone-many = clones
clue-clone-noun = clone
clue-clone-the = le clone
    .de = du clone
clue-clone-rule = Un clone et sa copie ont les mêmes valeurs aux mêmes places.
clue-technique-clone = Clone

clue-digital-root-title = Racine numérique
clue-digital-root-one = une cage à racine numérique
clue-digital-root-many = cages à racine numérique
clue-digital-root-noun = cage à racine numérique
clue-digital-root-the = la cage à racine numérique
    .de = de la cage à racine numérique
clue-digital-root-rule = Aucune valeur ne se répète dans une cage marquée DR. En additionnant les chiffres de sa somme jusqu’à n’en garder qu’un, on obtient son nombre.
clue-technique-digital-root = Racine numérique
clue-number-root = Racine

clue-double-arrow-title = Double flèche
clue-double-arrow-one = une double flèche
clue-double-arrow-many = doubles flèches
clue-double-arrow-noun = double flèche
clue-double-arrow-the = la double flèche
    .de = de la double flèche
clue-double-arrow-rule = Les valeurs entre les cercles d’une double flèche ont la même somme que les deux cercles.
clue-technique-double-arrow = Double flèche

clue-minimum-title = Minimum
clue-minimum-one = une case minimum
clue-minimum-many = cases minimum
clue-minimum-noun = case minimum
clue-minimum-the = la case minimum
    .de = de la case minimum
clue-minimum-rule = Une case minimum vaut moins que chaque case au-dessus, au-dessous ou à côté qui n’en est pas une elle-même.
clue-technique-minimum = Case minimum

clue-maximum-title = Maximum
clue-maximum-one = une case maximum
clue-maximum-many = cases maximum
clue-maximum-noun = case maximum
clue-maximum-the = la case maximum
    .de = de la case maximum
clue-maximum-rule = Une case maximum vaut plus que chaque case au-dessus, au-dessous ou à côté qui n’en est pas une elle-même.
clue-technique-maximum = Case maximum

clue-column-indexer-title = Index de colonne
clue-column-indexer-one = un index de colonne
clue-column-indexer-many = index de colonne
clue-column-indexer-noun = index de colonne
clue-column-indexer-the = l’index de colonne
    .de = de l’index de colonne
clue-column-indexer-rule = Un index de colonne donne la colonne où sa ligne contient le numéro de sa propre colonne.
clue-technique-column-indexer = Index de colonne

clue-row-indexer-title = Index de ligne
clue-row-indexer-one = un index de ligne
clue-row-indexer-many = index de ligne
clue-row-indexer-noun = index de ligne
clue-row-indexer-the = l’index de ligne
    .de = de l’index de ligne
clue-row-indexer-rule = Un index de ligne donne la ligne où sa colonne contient le numéro de sa propre ligne.
clue-technique-row-indexer = Index de ligne

clue-box-indexer-title = Index de bloc
clue-box-indexer-one = un index de bloc
clue-box-indexer-many = index de bloc
clue-box-indexer-noun = index de bloc
clue-box-indexer-the = l’index de bloc
    .de = de l’index de bloc
clue-box-indexer-rule = Un index de bloc donne la position, dans l’ordre de lecture, où son bloc contient le numéro de sa propre position.
clue-technique-box-indexer = Index de bloc

clue-little-killer-title = Little Killer
clue-little-killer-one = une somme Little Killer
clue-little-killer-many = sommes Little Killer
clue-little-killer-noun = somme Little Killer
clue-little-killer-the = la somme Little Killer
    .de = de la somme Little Killer
clue-little-killer-rule = Un nombre fléché hors de la grille est la somme de la diagonale qu’il désigne. Les valeurs peuvent s’y répéter, si les autres règles le permettent.
clue-technique-little-killer = Little Killer
clue-number-sum = Somme

clue-nabner-title = Nabner
clue-nabner-one = une ligne nabner
clue-nabner-many = lignes nabner
clue-nabner-noun = ligne nabner
clue-nabner-the = la ligne nabner
    .de = de la ligne nabner
clue-nabner-rule = Deux valeurs d’une ligne nabner, où qu’elles soient, ne sont jamais égales ni consécutives.
clue-technique-nabner = Ligne nabner

clue-quadruple-title = Quadruple
clue-quadruple-one = un quadruple
clue-quadruple-many = quadruples
clue-quadruple-noun = quadruple
clue-quadruple-the = le quadruple
    .de = du quadruple
clue-quadruple-rule = Chaque valeur d’un cercle posé sur un coin figure dans les quatre cases autour, autant de fois qu’elle est indiquée.
clue-technique-quadruple = Quadruple

clue-region-sum-title = Sommes égales
clue-region-sum-one = une ligne à sommes égales
clue-region-sum-many = lignes à sommes égales
clue-region-sum-noun = ligne à sommes égales
clue-region-sum-the = la ligne à sommes égales
    .de = de la ligne à sommes égales
clue-region-sum-rule = Les bords des blocs coupent une ligne à sommes égales en tronçons qui ont tous la même somme.
clue-technique-region-sum = Ligne à sommes égales

clue-renban-title = Renban
clue-renban-one = un groupe renban
clue-renban-many = groupes renban
clue-renban-noun = groupe renban
clue-renban-the = le groupe renban
    .de = du groupe renban
clue-renban-rule = Un groupe renban contient une suite de valeurs consécutives, dans n’importe quel ordre et sans répétition.
clue-technique-renban = Suite renban

clue-sandwich-title = Sandwich
clue-sandwich-one = une somme sandwich
clue-sandwich-many = sommes sandwich
clue-sandwich-noun = somme sandwich
clue-sandwich-the = la somme sandwich
    .de = de la somme sandwich
clue-technique-sandwich = Somme sandwich
clue-sandwich-rule = Une somme sandwich est le total des valeurs situées entre { $low } et { $high } dans sa ligne ou sa colonne.

clue-skyscraper-title = Gratte-ciel
clue-skyscraper-one = un compte de gratte-ciel
clue-skyscraper-many = comptes de gratte-ciel
clue-skyscraper-noun = compte de gratte-ciel
clue-skyscraper-the = le compte de gratte-ciel
    .de = du compte de gratte-ciel
clue-skyscraper-rule = Un compte de gratte-ciel dit combien de valeurs sont visibles dans sa ligne ou sa colonne, chacune cachant les plus petites derrière elle.
clue-technique-skyscraper-count = Compte de gratte-ciel
clue-number-count = Nombre

clue-magic-title = Carré magique
clue-magic-one = un carré magique
clue-magic-many = carrés magiques
clue-magic-noun = carré magique
clue-magic-the = le carré magique
    .de = du carré magique
clue-magic-rule = Dans un carré magique, lignes, colonnes et grandes diagonales ont toutes la même somme.
clue-magic-caption = magique

clue-semimagic-title = Carré semi-magique
clue-semimagic-one = un carré semi-magique
clue-semimagic-many = carrés semi-magiques
clue-semimagic-noun = carré semi-magique
clue-semimagic-the = le carré semi-magique
    .de = du carré semi-magique
clue-semimagic-rule = Dans un carré semi-magique, lignes et colonnes ont toutes la même somme.
clue-semimagic-caption = semi-magique

clue-pansum-title = Somme pandigitale
clue-pansum-one = une somme pandigitale
clue-pansum-many = sommes pandigitales
clue-pansum-noun = somme pandigitale
clue-pansum-the = la somme pandigitale
    .de = de la somme pandigitale
clue-pansum-rule = Une somme pandigitale se lit comme trois nombres de trois chiffres : le premier plus le deuxième donne le troisième.

clue-pandiff-title = Différence pandigitale
clue-pandiff-one = une différence pandigitale
clue-pandiff-many = différences pandigitales
clue-pandiff-noun = différence pandigitale
clue-pandiff-the = la différence pandigitale
    .de = de la différence pandigitale
clue-pandiff-rule = Une différence pandigitale se lit comme trois nombres de trois chiffres : le premier moins le deuxième donne le troisième.

clue-thermo-title = Thermomètre
clue-thermo-one = un thermomètre
clue-thermo-many = thermomètres
clue-thermo-noun = thermomètre
clue-thermo-the = le thermomètre
    .de = du thermomètre
clue-thermo-rule = Les valeurs montent le long d’un thermomètre, du bulbe à la pointe.
clue-technique-thermometer = Thermomètre

clue-slow-thermo-title = Thermomètre lent
clue-slow-thermo-one = un thermomètre lent
clue-slow-thermo-many = thermomètres lents
clue-slow-thermo-noun = thermomètre lent
clue-slow-thermo-the = le thermomètre lent
    .de = du thermomètre lent
clue-slow-thermo-rule = Les valeurs montent ou restent égales le long d’un thermomètre lent, du bulbe à la pointe.
clue-technique-slow-thermometer = Thermomètre lent

clue-whispers-title = Murmures
clue-whispers-one = une ligne de murmures
clue-whispers-many = lignes de murmures
clue-whispers-noun = ligne de murmures
clue-whispers-the = la ligne de murmures
    .de = de la ligne de murmures
clue-technique-whispers = Ligne de murmures
clue-number-least-difference = Écart minimal
clue-whispers-rule = Deux cases voisines sur une ligne de murmures diffèrent d’au moins { $gap }.
clue-whispers-rule-marked = Deux cases voisines sur une ligne de murmures marquée { $gap } diffèrent d’au moins { $gap }.

clue-x-sums-title = Somme X
clue-x-sums-one = une somme X
clue-x-sums-many = sommes X
clue-x-sums-noun = somme X
clue-x-sums-the = la somme X
    .de = de la somme X
clue-x-sums-rule = Une somme X est le total des X valeurs les plus proches dans sa ligne ou sa colonne, X étant la plus proche.
clue-technique-x-sums = Somme X

clue-zipper-title = Zipper
clue-zipper-one = un zipper
clue-zipper-many = zippers
clue-zipper-noun = zipper
clue-zipper-the = le zipper
    .de = du zipper
clue-zipper-rule = Sur un zipper, les paires de cases à égale distance du milieu ont toutes la même somme. S’il y a une case centrale, elle contient cette somme.
clue-technique-zipper = Zipper

clue-unnamed = Contrainte
clue-name-from = { $clue } partant de { $cell }
clue-name-outside = { $clue } de { $number } { $side }
clue-name-at = { $clue } en { $cell }
clue-side-above = au-dessus de la colonne { $column }
clue-side-below = sous la colonne { $column }
clue-side-left = à gauche de la ligne { $row }
clue-side-right = à droite de la ligne { $row }
clue-side-diagonal = allant de { $first } à { $last }
