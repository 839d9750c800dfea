### The words of the trade that hints and lessons use.

glossary-cell-names-name = Noms des cases
glossary-cell-names-meaning = r désigne la ligne (« row »), comptée depuis le haut, et c la colonne, depuis la gauche : r4c6 est la case de la ligne 4, colonne 6.

glossary-box-name = Bloc
glossary-box-forms = bloc, blocs
glossary-box-meaning = Un groupe de cases au bord épais. Les blocs sont numérotés dans l’ordre de lecture.

glossary-house-name = Unité
glossary-house-forms = unité, unités
glossary-house-meaning = Une ligne, une colonne ou un bloc : tout ensemble de cases où une valeur ne peut pas se répéter.

glossary-sees-name = Voir
glossary-sees-forms = voit, voient
glossary-sees-meaning = Deux cases se voient quand elles ne peuvent pas avoir la même valeur, comme dans une même ligne, une même colonne ou un même bloc.

glossary-given-name = Donnée
glossary-given-forms = données
glossary-given-meaning = Une valeur présente dans la grille dès le départ.

glossary-candidate-name = Candidat
glossary-candidate-forms = candidat, candidats
glossary-candidate-meaning = Une valeur qu’une case vide peut encore prendre.

glossary-pencil-marks-name = Notes
glossary-pencil-marks-forms = note, notes
glossary-pencil-marks-meaning = De petites marques dans une case, qui gardent la trace de ses candidats.

glossary-subset-name = Sous-ensemble
glossary-subset-forms = sous-ensemble, sous-ensembles
glossary-subset-meaning = Des cases d’une unité et autant de valeurs, réservées les unes aux autres.

glossary-strong-link-name = Lien fort
glossary-strong-link-forms = lien fort, liens forts
glossary-strong-link-meaning = Deux candidats dont l’un est forcément vrai : les deux seules places d’une valeur dans une unité, ou les deux seules valeurs d’une case.

glossary-weak-link-name = Lien faible
glossary-weak-link-forms = lien faible, liens faibles
glossary-weak-link-meaning = Deux candidats qui ne peuvent pas être vrais tous les deux.

glossary-clash-name = Conflit
glossary-clash-forms = conflit, conflits
glossary-clash-meaning = Deux candidats sont en conflit s’ils sont dans la même case, ou s’ils sont la même valeur dans des cases qui se voient.

glossary-fin-name = Nageoire
glossary-fin-forms = nageoire, nageoires
glossary-fin-meaning = Une ou deux places en trop pour une valeur, sans lesquelles un motif tel que le X-Wing serait exact.

glossary-pivot-name = Pivot
glossary-pivot-forms = pivot, pivots
glossary-pivot-meaning = Le centre d’un Wing. Quelle que soit sa valeur, il force l’une des pinces.

glossary-pincer-name = Pince
glossary-pincer-forms = pince, pinces
glossary-pincer-meaning = L’un des deux bouts d’un Wing, que le pivot voit tous deux.

glossary-web-name = Réseau
glossary-web-forms = réseau, réseaux
glossary-web-meaning = Des candidats tous reliés par des liens forts, donc tour à tour vrais et faux.

glossary-chain-name = Chaîne
glossary-chain-forms = chaîne, chaînes
glossary-chain-meaning = Une suite d’étapes dont chacune force la suivante.

glossary-almost-locked-set-name = Ensemble presque verrouillé
glossary-almost-locked-set-forms = ensemble presque verrouillé, ensembles presque verrouillés
glossary-almost-locked-set-meaning = Des cases d’une unité, avec un candidat de plus qu’il n’y a de cases (ALS). Si l’ensemble en perd un, il utilise tous les autres.

glossary-stem-name = Tige
glossary-stem-forms = tige, tiges
glossary-stem-meaning = La case centrale d’un Death Blossom. Chacun de ses candidats force un pétale.

glossary-petal-name = Pétale
glossary-petal-forms = pétale, pétales
glossary-petal-meaning = Un ensemble presque verrouillé auquel la tige prendrait une valeur.

glossary-contradiction-name = Contradiction
glossary-contradiction-forms = contradiction, contradictions
glossary-contradiction-meaning = Une règle enfreinte. Elle prouve que l’hypothèse qui y a mené est fausse.

glossary-cage-name = Cage
glossary-cage-forms = cage, cages
glossary-cage-meaning = Un groupe de cases entouré de tirets, avec une indication dans son coin.

glossary-region-name = Région
glossary-region-forms = région, régions
glossary-region-meaning = Une zone d’une même couleur, ou entourée d’un même bord épais.

glossary-short-cut-name = Raccourci
glossary-short-cut-forms = raccourci, raccourcis
glossary-short-cut-meaning = Un pas entre deux cases voisines qu’un même chemin relie par un détour.

glossary-before-meaning = { "\u00A0: " }
