### The courses of the Learn page.

course-sudoku-name = Sudoku
course-sudoku-about = De votre toute première grille aux chaînes, quelques minutes à la fois.

chapter-first-steps-name = Premiers pas
chapter-first-steps-about = La règle, et les étapes qui remplissent l’essentiel d’une grille facile.

lesson-rules-name = Qu’est-ce qu’un sudoku ?
lesson-rules-gist = Une seule règle, sur une toute petite grille
lesson-rules-page-1 = Un sudoku est une grille de cases, les unes remplies, les autres vides. À vous de la compléter. Celle-ci, toute petite, a quatre valeurs : { $one }, { $two }, { $three } et { $four }.
lesson-rules-page-2 = Une ligne va de gauche à droite. Chaque ligne doit contenir chaque valeur exactement une fois.
lesson-rules-page-3 = Une colonne va de haut en bas. Chaque colonne doit, elle aussi, contenir chaque valeur exactement une fois.
lesson-rules-page-4 = De même pour chaque bloc : un groupe de cases au bord épais. C’est toute la règle. Il n’y a rien à calculer, et jamais besoin de deviner.
lesson-rules-page-5 = Une case se nomme par sa ligne (r, pour « row ») et sa colonne (c). Voici r2c3 : ligne 2, colonne 3. Les blocs se numérotent dans l’ordre de lecture : le bloc 1 en haut à gauche, le bloc 2 à côté.
lesson-rules-task = Trouvez une ligne, une colonne ou un bloc avec une seule case vide. Quelle valeur y manque ?

lesson-last-value-name = Dernière valeur
lesson-last-value-gist = Plus qu’une case dans une ligne, une colonne ou un bloc
lesson-last-value-page-1 = Un grand sudoku a neuf valeurs, et neuf cases par ligne, colonne et bloc. Ses blocs vont du bloc 1, en haut à gauche, au bloc 9, en bas à droite.
lesson-last-value-page-2 = Lignes, colonnes et blocs suivent la même règle, d’où leur nom commun : ce sont des unités. Quand une unité n’a qu’un trou, passez les valeurs en revue pour trouver celle qui manque.
lesson-last-value-task = Trouvez une ligne, une colonne ou un bloc avec une seule case vide, et remplissez-la.

lesson-scanning-name = Le balayage
lesson-scanning-gist = Suivre une valeur dans un bloc, jusqu’au singleton caché
lesson-scanning-page-1 = Une case remplie exclut sa valeur du reste de sa ligne, de sa colonne et de son bloc. On dit qu’elle voit ces cases.
lesson-scanning-page-2 = Le balayage s’en sert. Prenez une valeur fréquente, et un bloc où elle manque. Suivez ses lignes et ses colonnes jusque dans le bloc. Si une seule case leur échappe, la valeur va là.
lesson-scanning-task = Trouvez une valeur qui n’a qu’une place dans un bloc. Touchez une valeur en bas pour la surligner.

chapter-looking-closer-name = De plus près
chapter-looking-closer-about = Les autres singletons, quand le balayage des blocs ne donne plus rien.

lesson-hidden-single-name = Singleton caché
lesson-hidden-single-gist = La seule place d’une valeur dans une rangée
lesson-hidden-single-page-1 = Une valeur qui n’a plus qu’une place dans une unité s’appelle un singleton caché. Le balayage trouve ceux des blocs, mais il y en a aussi dans les lignes et les colonnes.
lesson-hidden-single-page-2 = Prenez une ligne ou une colonne presque pleine, et une valeur qui y manque. Chaque trou voit-il déjà cette valeur ? Si tous la voient sauf un, elle va dans celui-là.
lesson-hidden-single-task = Trouvez une valeur qui n’a plus qu’une place dans une ligne ou une colonne.

lesson-pencil-marks-name = Les notes
lesson-pencil-marks-gist = Noter ce que chaque case peut encore contenir
lesson-pencil-marks-page-1 = Dans une grille difficile, on ne peut pas tout retenir. Écrivez donc en petit, dans une case, chaque valeur qui peut encore y aller. Ces valeurs sont ses candidats, et ce que vous écrivez, des notes.
lesson-pencil-marks-page-2 = Commencez par les cases qui n’en ont que deux ou trois. Notez tous les candidats d’une case ou aucun : une liste partielle trompe. Une fois une valeur placée, effacez-la des cases qui la voient.
lesson-pencil-marks-page-3 = En partie, activez Notes pour écrire des notes. « Remplir les notes », dans Plus, les écrit toutes pour vous.
lesson-pencil-marks-task = Choisissez toutes les valeurs qui peuvent encore aller dans la case marquée.

lesson-naked-single-name = Singleton nu
lesson-naked-single-gist = Une case avec un seul candidat
lesson-naked-single-page-1 = Le balayage demande où une valeur peut aller. Posez maintenant l’autre question : que peut-on mettre dans cette case ?
lesson-naked-single-page-2 = Si sa ligne, sa colonne et son bloc contiennent à eux trois toutes les valeurs sauf une, elle prend celle-là. C’est un singleton nu. Avec les notes, c’est une case qui n’en a qu’une.
lesson-naked-single-task = Trouvez une case qui n’a plus qu’un candidat, et remplissez-la.

chapter-boxes-and-lines-name = Blocs et rangées
chapter-boxes-and-lines-about = Exclure une valeur avant de savoir où elle va.

lesson-pointing-name = Candidats pointants
lesson-pointing-gist = Un bloc limite une valeur à une rangée
lesson-pointing-page-1 = Désormais, une étape remplit rarement une case. Elle retire des candidats, ce qui dévoile le singleton suivant. Une rangée désigne une ligne ou une colonne.
lesson-pointing-page-2 = Parfois, toutes les places d’une valeur dans un bloc sont sur une même rangée. Quelle que soit la bonne, cette rangée reçoit la valeur dans le bloc. Le reste de la rangée ne peut donc pas la contenir.
lesson-pointing-task = Trouvez un bloc où une valeur tient sur une rangée. Retirez-la ailleurs dans cette rangée.

lesson-claiming-name = Réduction ligne-bloc
lesson-claiming-gist = Une rangée limite une valeur à un bloc
lesson-claiming-page-1 = C’est l’inverse des candidats pointants. Parfois, toutes les places d’une valeur dans une ligne ou une colonne sont dans un même bloc.
lesson-claiming-page-2 = La rangée doit avoir cette valeur, donc le bloc la reçoit sur cette rangée. Le reste du bloc ne peut pas la contenir.
lesson-claiming-task = Trouvez une rangée où une valeur tient dans un bloc. Retirez-la ailleurs dans ce bloc.

chapter-pairs-and-triples-name = Paires et triplets
chapter-pairs-and-triples-about = Quelques cases et quelques valeurs qui vont ensemble.

lesson-naked-pair-name = Paire nue
lesson-naked-pair-gist = Deux cases épuisent deux valeurs
lesson-naked-pair-page-1 = Cherchez deux cases d’une même unité qui ont les deux mêmes candidats, et aucun autre. Chacune en prend un.
lesson-naked-pair-page-2 = Peu importe dans quel ordre. Les deux valeurs sont prises, donc aucune autre case de cette unité ne peut contenir l’une ou l’autre.
lesson-naked-pair-task = Trouvez deux cases d’une unité avec les deux mêmes candidats. Retirez-en un d’une troisième case.

lesson-hidden-pair-name = Paire cachée
lesson-hidden-pair-gist = Deux valeurs occupent deux cases
lesson-hidden-pair-page-1 = Quand deux valeurs ne peuvent aller que dans les deux mêmes cases d’une unité, elles les occupent à elles deux. Les autres candidats n’y font que cacher la paire : on peut les retirer.
lesson-hidden-pair-page-2 = Pour en repérer une, passez en revue les valeurs qui manquent à une unité, et retenez celles qui n’ont que deux places.
lesson-hidden-pair-task = Trouvez deux valeurs limitées à deux cases d’une unité. Retirez-y un autre candidat.

lesson-naked-triple-name = Triplet nu
lesson-naked-triple-gist = Trois cases épuisent trois valeurs
lesson-naked-triple-page-1 = Trois cases d’une unité qui n’ont que trois candidats en tout les prennent tous les trois. Le reste de l’unité perd ces valeurs.
lesson-naked-triple-page-2 = Aucune case n’a besoin d’avoir les trois. Une avec { $one } et { $two }, une avec { $two } et { $three }, et une avec { $one } et { $three } forment un triplet.
lesson-naked-triple-task = Trouvez trois cases d’une unité avec trois candidats en tout. Retirez-en un d’une quatrième case.

lesson-hidden-triple-name = Triplet caché
lesson-hidden-triple-gist = Trois valeurs occupent trois cases
lesson-hidden-triple-page-1 = Quand trois valeurs ne peuvent aller que dans les trois mêmes cases d’une unité, elles les occupent, et rien d’autre n’y entre. Listez les valeurs qui n’ont que deux ou trois places dans l’unité.
lesson-hidden-triple-task = Trouvez trois valeurs limitées à trois cases d’une unité, et retirez-y les autres candidats.

chapter-one-value-name = Une valeur à la fois
chapter-one-value-about = Surlignez une valeur, et cherchez des formes dans ses places.

lesson-x-wing-name = X-Wing
lesson-x-wing-gist = Deux lignes et deux colonnes font un rectangle
lesson-x-wing-page-1 = Regardez une seule valeur. Supposons qu’elle n’ait que deux places dans chacune de deux rangées parallèles, et que ces quatre places soient les coins d’un rectangle.
lesson-x-wing-page-2 = Ces rangées doivent prendre des coins opposés. Dans les deux cas, chacune des deux rangées qui les croisent reçoit la valeur à un coin. Le reste de ces deux transversales la perd donc.
lesson-x-wing-task = Trouvez deux rangées où les places d’une valeur font un rectangle. Retirez-la d’une transversale.

lesson-swordfish-name = Swordfish
lesson-swordfish-gist = Un X-Wing étendu à trois rangées
lesson-swordfish-page-1 = Un Swordfish est un X-Wing sur trois rangées. Cherchez trois rangées parallèles où les places d’une valeur sont toutes sur les trois mêmes transversales. Une rangée peut n’en avoir que deux sur trois.
lesson-swordfish-page-2 = Chacune des trois rangées a besoin de la valeur, et chacune doit prendre une transversale différente. Les trois transversales sont ainsi servies, et leurs autres cases la perdent.
lesson-swordfish-task = Trouvez trois rangées où une valeur tient sur trois transversales. Retirez-la de celles-ci.

lesson-skyscraper-name = Gratte-ciel
lesson-skyscraper-gist = Deux tours de hauteur inégale sur une même base
lesson-skyscraper-page-1 = Quand une valeur n’a que deux places dans une unité, l’une des deux est la bonne. Cette alternative s’appelle un lien fort.
lesson-skyscraper-page-2 = Trouvez deux liens forts parallèles, avec deux bouts alignés : la base. Elle ne peut contenir la valeur qu’une fois, donc au moins un des deux sommets la contient. Une case qui voit les deux sommets la perd.
lesson-skyscraper-task = Trouvez un gratte-ciel. Retirez sa valeur d’une case qui voit les deux sommets.

lesson-two-string-kite-name = Cerf-volant
lesson-two-string-kite-gist = Une ligne et une colonne, nouées dans un bloc
lesson-two-string-kite-page-1 = Trouvez une ligne et une colonne où une valeur n’a que deux places, avec un bout de chacune dans le même bloc. Ce bloc ne la contient qu’une fois, donc au moins un des deux bouts éloignés la contient.
lesson-two-string-kite-page-2 = Une case qui voit les deux bouts éloignés perd donc la valeur. Regardez où la colonne de l’un croise la ligne de l’autre.
lesson-two-string-kite-task = Trouvez un cerf-volant, et retirez la valeur de la case qui voit ses deux bouts éloignés.

lesson-empty-rectangle-name = Rectangle vide
lesson-empty-rectangle-gist = Une croix dans un bloc fait tourner un lien
lesson-empty-rectangle-page-1 = Cherchez un bloc où les places d’une valeur sont toutes sur une ligne et une colonne, en croix. Si la valeur est exclue d’une branche, elle est sur l’autre.
lesson-empty-rectangle-page-2 = Ajoutez une rangée où la valeur a deux places, dont une alignée sur une branche : la case qui voit son bout éloigné et l’autre branche perd la valeur.
lesson-empty-rectangle-task = Reliez une croix dans un bloc à un lien fort. Retirez la valeur de la case qui voit les deux bouts.

chapter-wings-name = Les Wings
chapter-wings-about = Des cases à deux candidats qui travaillent ensemble.

lesson-xy-wing-name = XY-Wing
lesson-xy-wing-gist = Dans les deux cas, une des pinces prend la valeur
lesson-xy-wing-page-1 = Partez d’une case à deux candidats, le pivot. Appelons-les X et Y. Elle voit une case qui vaut X ou Z, et une autre qui vaut Y ou Z. Ces deux-là sont les pinces.
lesson-xy-wing-page-2 = Quelle que soit sa valeur, le pivot force une pince à valoir Z. Une case qui voit les deux pinces ne peut donc pas valoir Z.
lesson-xy-wing-task = Trouvez un pivot et deux pinces. Retirez leur valeur d’une case qui voit les deux pinces.

lesson-xyz-wing-name = XYZ-Wing
lesson-xyz-wing-gist = Le pivot a un troisième candidat
lesson-xyz-wing-page-1 = Un pivot a trois candidats, X, Y et Z. Il voit une pince qui vaut X ou Z, et une autre qui vaut Y ou Z. L’une des trois cases vaut Z, donc une case qui les voit toutes trois ne peut pas valoir Z.
lesson-xyz-wing-task = Trouvez un pivot à trois candidats et ses pinces. Retirez Z des cases qui voient les trois.

lesson-w-wing-name = W-Wing
lesson-w-wing-gist = Des cases jumelles, reliées par un lien fort
lesson-w-wing-page-1 = Trouvez deux cases avec les deux mêmes candidats, X et Y, et qui ne se voient pas. Peuvent-elles valoir X toutes les deux ?
lesson-w-wing-page-2 = Pas si cela prive une unité de toute place pour X. Alors au moins l’une vaut Y, et une case qui voit les deux ne peut pas valoir Y.
lesson-w-wing-task = Trouvez des jumelles reliées par un lien fort. Retirez leur autre valeur d’une case qui voit les deux.

chapter-one-solution-name = Une seule solution
chapter-one-solution-about = Une grille valide n’a qu’une solution, et c’est déjà un renseignement.

lesson-unique-rectangle-1-name = Rectangle unique, type 1
lesson-unique-rectangle-1-gist = Trois coins ont la même paire : pas le quatrième
lesson-unique-rectangle-1-page-1 = Imaginez quatre cases vides aux coins d’un rectangle, dans deux blocs seulement. Si elles ne contenaient à la fin que deux valeurs, on pourrait les échanger et obtenir une seconde solution.
lesson-unique-rectangle-1-page-2 = Une grille valide n’en a qu’une, donc cela n’arrive jamais. Si trois coins n’ont que cette paire de candidats, le quatrième contient autre chose.
lesson-unique-rectangle-1-task = Trouvez trois coins avec la même paire. Retirez du quatrième une valeur de la paire.

lesson-unique-rectangle-2-name = Rectangle unique, type 2
lesson-unique-rectangle-2-gist = Deux coins partagent une seule issue
lesson-unique-rectangle-2-page-1 = Dans un rectangle sur deux blocs, certains coins n’ont qu’une paire, et les autres ont cette paire et un même candidat en plus. Pour éviter une seconde solution, l’un de ceux-ci prend la valeur en plus.
lesson-unique-rectangle-2-page-2 = Une case qui voit tous les coins ayant la valeur en plus perd donc cette valeur.
lesson-unique-rectangle-2-task = Trouvez un rectangle avec une valeur en plus. Retirez-la des cases qui voient les coins qui l’ont.

lesson-unique-rectangle-4-name = Rectangle unique, type 4
lesson-unique-rectangle-4-gist = Une valeur est liée à un côté du rectangle
lesson-unique-rectangle-4-page-1 = Deux coins d’un rectangle sur deux blocs n’ont que X et Y, et les deux autres sont les seules places de X dans leur unité. L’un de ces deux-là vaut X.
lesson-unique-rectangle-4-page-2 = Si l’autre valait Y, on pourrait échanger les valeurs du rectangle. Aucun des deux ne vaut donc Y.
lesson-unique-rectangle-4-task = Trouvez un rectangle avec un lien fort sur un côté, et retirez-y l’autre valeur.

lesson-bug-plus-one-name = BUG+1
lesson-bug-plus-one-gist = Toutes les cases ont deux candidats, sauf une
lesson-bug-plus-one-page-1 = En fin de grille, il arrive que toutes les cases vides aient deux candidats, sauf une qui en a trois. Sans ce troisième, les solutions iraient par deux. Une telle position s’appelle un BUG.
lesson-bug-plus-one-page-2 = Une grille valide n’a qu’une solution, donc cette case doit briser le motif. Elle prend la valeur qui a trois places dans sa ligne, sa colonne et son bloc.
lesson-bug-plus-one-task = Trouvez la seule case à trois candidats, et remplissez-la.

chapter-chains-name = Chaînes
chapter-chains-about = Suivre des alternatives à travers toute la grille.

lesson-simple-colouring-name = Coloriage simple
lesson-simple-colouring-gist = Les places d’une valeur forment deux camps
lesson-simple-colouring-page-1 = Choisissez une valeur. Partout où elle n’a que deux places dans une unité, donnez-leur des couleurs opposées, et continuez d’unité en unité.
lesson-simple-colouring-page-2 = Une couleur est vraie partout, l’autre fausse partout. Une case qui voit les deux couleurs perd donc la valeur. Et une couleur présente deux fois dans une unité est la fausse.
lesson-simple-colouring-task = Coloriez les liens forts d’une valeur. Retirez un candidat que les couleurs excluent.

lesson-x-chain-name = Chaîne X
lesson-x-chain-gist = Non, oui, non, oui, avec une seule valeur
lesson-x-chain-page-1 = Dans une chaîne, chaque étape force la suivante. Supposons qu’une case n’ait pas une valeur. Si une unité n’a qu’une autre place pour elle, cette place l’a. Alors une case qui la voit ne l’a pas, etc.
lesson-x-chain-page-2 = Une flèche pleine dit « donc oui », une flèche en tirets « donc non ». Arrêtez-vous après une flèche pleine. La première case ou la dernière contient la valeur : une case qui voit les deux la perd.
lesson-x-chain-task = Suivez une valeur le long des liens forts. Retirez-la d’une case qui voit les deux bouts.

lesson-xy-chain-name = Chaîne XY
lesson-xy-chain-gist = Des cases à deux candidats tombent comme des dominos
lesson-xy-chain-page-1 = Parcourez des cases à deux candidats. Appelons Z une valeur de la première. Si cette case ne vaut pas Z, elle prend son autre valeur, ce qui force la case suivante, et ainsi de suite.
lesson-xy-chain-page-2 = Si la dernière case est forcée de valoir Z, l’un des deux bouts vaut Z. Une case qui voit les deux bouts ne peut pas valoir Z.
lesson-xy-chain-task = Suivez des cases à deux candidats. Retirez la valeur des bouts d’une case qui voit les deux.

lesson-aic-name = Chaîne d’inférences alternées
lesson-aic-gist = Les deux sortes de liens dans une même chaîne
lesson-aic-page-1 = Il y a deux sortes de liens forts : une valeur à deux places dans une unité, et une case à deux candidats. Une chaîne peut utiliser les deux, et passer ainsi d’une valeur à l’autre.
lesson-aic-page-2 = Supposez un candidat faux, et continuez : faux, vrai, faux, vrai. L’un des deux bouts est vrai, donc on peut retirer tout candidat en conflit avec les deux.
lesson-aic-task = Suivez une chaîne de liens variés. Retirez un candidat en conflit avec les deux bouts.

course-killer-name = Killer
course-killer-about = Le sudoku avec des sommes. Suivez d’abord les deux premiers chapitres de Sudoku.

chapter-cages-name = Cages et sommes
chapter-cages-about = Ce qu’un total vous apprend.

lesson-cage-combinations-name = Combinaisons de cage
lesson-cage-combinations-gist = Peu de combinaisons font la somme d’une cage
lesson-cage-combinations-page-1 = Un Killer est un sudoku avec des cages : des groupes de cases entourés de tirets. Les valeurs d’une cage ont pour somme le nombre inscrit dans son coin, et aucune ne s’y répète.
lesson-cage-combinations-page-2 = Commencez par les sommes très petites ou très grandes. Deux cases qui font 3 valent 1 et 2, et deux qui font 4 valent 1 et 3. Cette petite grille va de 1 à 6.
lesson-cage-combinations-task = Retirez un candidat qui ne peut pas servir à faire la somme de sa cage.

lesson-house-sum-name = Règle du 45
lesson-house-sum-gist = Chaque ligne, colonne et bloc totalise 45
lesson-house-sum-page-1 = Une ligne, une colonne ou un bloc contient 1 à 9, donc totalise 45. Additionnez les cages qui y tiennent en entier : les cases restantes font le complément. On les appelle « innies ».
lesson-house-sum-page-2 = Ou additionnez les cages qui recouvrent l’unité. Tout ce qui excède 45 revient aux cases qui dépassent : les « outies ».
lesson-house-sum-task = Comparez les cages d’une unité à 45. Déterminez une case qui reste ou qui dépasse.

lesson-cage-locked-name = Verrouillé dans une cage
lesson-cage-locked-gist = Une cage prend une valeur à ses voisines
lesson-cage-locked-page-1 = Parfois, toutes les façons de faire la somme d’une cage utilisent une même valeur. Trois cases qui font 8 valent 1, 2 et 5, ou 1, 3 et 4 : il y a toujours un 1.
lesson-cage-locked-page-2 = Cette valeur est quelque part dans la cage. Une case extérieure qui voit toutes ses places dans la cage ne peut donc pas la contenir.
lesson-cage-locked-task = Trouvez une valeur obligée d’une cage. Retirez-la d’une case qui y voit toutes ses places.

course-modern-name = Règles modernes
course-modern-about = Tracés, points et nombres extérieurs. Chacun ajoute une règle à celle du sudoku.

chapter-lines-name = Tracés
chapter-lines-about = Des règles qui courent de case en case.

lesson-thermo-name = Thermomètre
lesson-thermo-gist = Les valeurs montent depuis le bulbe
lesson-thermo-page-1 = Le long d’un thermomètre, les valeurs montent du bulbe rond jusqu’à la pointe. Elles peuvent monter de plus de 1 à la fois. Cette petite grille va de 1 à 6.
lesson-thermo-page-2 = Chaque case doit donc laisser de la place aux autres. La troisième vaut au moins 3, et celle qui précède la pointe ne peut pas avoir la plus grande valeur.
lesson-thermo-task = Retirez un candidat trop petit ou trop grand pour sa place sur un thermomètre.

lesson-arrow-name = Somme de flèche
lesson-arrow-gist = La somme de la flèche égale le cercle
lesson-arrow-page-1 = La somme des valeurs d’une flèche égale la valeur de son cercle. Elles peuvent se répéter, sauf dans une même ligne, une même colonne ou un même bloc. Cette petite grille va de 1 à 6.
lesson-arrow-page-2 = Calculez la plus petite somme possible de la flèche. Le cercle vaut au moins cela, et chaque case de la flèche doit être assez petite pour laisser de la place aux autres.
lesson-arrow-task = Retirez un candidat qui ne peut pas entrer dans la somme de sa flèche.

lesson-whispers-name = Ligne de murmures
lesson-whispers-gist = Les voisines diffèrent d’au moins 5
lesson-whispers-page-1 = Deux cases voisines sur un tracé vert diffèrent d’au moins 5. Aucune valeur n’est aussi loin de 5, donc 5 n’est jamais sur le tracé.
lesson-whispers-page-2 = Le tracé alterne valeurs basses, de 1 à 4, et hautes, de 6 à 9. Un 4 ne peut côtoyer qu’un 9, et un 6 qu’un 1.
lesson-whispers-task = Retirez un candidat qui n’a pas de partenaire assez éloigné sur son tracé vert.

lesson-renban-name = Suite renban
lesson-renban-gist = Une suite de valeurs, dans n’importe quel ordre
lesson-renban-page-1 = Un tracé violet contient une suite de valeurs sans trou ni répétition, dans n’importe quel ordre : 4, 2, 3, par exemple. Cette petite grille va de 1 à 6.
lesson-renban-page-2 = Une seule valeur limite toutes les autres. Sur un tracé de trois cases, deux valeurs ne diffèrent jamais de plus de 2.
lesson-renban-task = Retirez un candidat qui n’entre dans aucune suite sur son tracé violet.

lesson-palindrome-name = Palindrome
lesson-palindrome-gist = Pareil dans les deux sens
lesson-palindrome-page-1 = Un palindrome se lit de la même façon dans les deux sens. Sa première case égale la dernière, la deuxième égale l’avant-dernière, et ainsi de suite.
lesson-palindrome-page-2 = Deux cases qui se répondent sont en fait une même case à deux endroits. Ce qui est exclu de l’une est exclu de l’autre.
lesson-palindrome-task = Retirez un candidat que la case symétrique sur le tracé ne peut pas prendre.

chapter-marks-and-clues-name = Points et nombres
chapter-marks-and-clues-about = Des règles entre les cases, et hors de la grille.

lesson-kropki-name = Points Kropki
lesson-kropki-gist = Blanc : écart de 1. Noir : le double
lesson-kropki-page-1 = Un point blanc relie deux valeurs qui diffèrent de 1. Un point noir en relie deux dont l’une est le double de l’autre. Cette petite grille va de 1 à 6.
lesson-kropki-page-2 = Commencez par les points noirs. Ici, ce ne peut être que 1 et 2, 2 et 4, ou 3 et 6 : un 5 n’en touche donc jamais.
lesson-kropki-task = Retirez un candidat qui n’a pas de partenaire de l’autre côté d’un point.

lesson-xv-name = X et V
lesson-xv-gist = Des paires qui font 10 ou 5
lesson-xv-page-1 = Deux cases reliées par un X font 10, et deux cases reliées par un V font 5, comme en chiffres romains.
lesson-xv-page-2 = Un V, c’est 1 et 4, ou 2 et 3. Un X n’a jamais de 5, car il faudrait un second 5 à côté.
lesson-xv-task = Retirez un candidat qui n’a pas de partenaire de l’autre côté d’un X ou d’un V.

lesson-sandwich-name = Somme sandwich
lesson-sandwich-gist = La somme entre le 1 et le 9
lesson-sandwich-page-1 = Un nombre hors de la grille est la somme des valeurs situées entre le 1 et le 9 dans cette ligne ou colonne. Le 1 et le 9 sont les tranches de pain.
lesson-sandwich-page-2 = Demandez-vous d’abord où va le pain. Une somme de 0 met les tranches côte à côte, 35 les met aux deux bouts, et une grande somme demande beaucoup de cases entre elles.
lesson-sandwich-task = Retirez un candidat qui rend impossible le sandwich d’une rangée.

lesson-clue-locked-name = Verrouillé dans une contrainte
lesson-clue-locked-gist = Une contrainte prend une valeur à ses voisines
lesson-clue-locked-page-1 = Traits et points sont des contraintes, qui agissent aussi alentour. Parfois, toutes les façons d’en remplir une utilisent une même valeur : ainsi, toute suite de cinq valeurs contient 5.
lesson-clue-locked-page-2 = Cette valeur est quelque part sur la contrainte. Une case qui y voit toutes ses places ne peut donc pas la contenir.
lesson-clue-locked-task = Trouvez une valeur obligée d’un tracé. Retirez-la d’une case qui y voit toutes ses places.

course-queens-name = Reines
course-queens-about = Placez chaque reine par la logique, des petites grilles aux grandes.

chapter-first-queens-name = Premières reines
chapter-first-queens-about = Les règles, et les deux étapes qui résolvent une grille facile.

lesson-queens-last-cell-name = Dernière case
lesson-queens-last-cell-gist = Plus qu’une case dans une ligne, colonne ou région
lesson-queens-last-cell-page-1 = Placez une reine dans chaque ligne, chaque colonne et chaque région, c’est-à-dire chaque zone de couleur. Deux reines ne doivent jamais se toucher, même par un coin.
lesson-queens-last-cell-page-2 = Un X marque une case où aucune reine ne peut aller. Quand une ligne, une colonne ou une région n’a plus qu’une case sans X, sa reine va là.
lesson-queens-last-cell-task = Trouvez une ligne, une colonne ou une région avec une seule case libre, et placez-y sa reine.

lesson-queens-confinement-name = Confinement
lesson-queens-confinement-gist = Une région tient sur une rangée, ou l’inverse
lesson-queens-confinement-page-1 = Quand toutes les cases libres d’une région sont sur une même ligne ou colonne, sa reine est aussi celle de cette rangée. Barrez le reste de la rangée.
lesson-queens-confinement-page-2 = L’inverse marche aussi. Quand toutes les cases libres d’une rangée sont dans une même région, barrez le reste de cette région.
lesson-queens-confinement-task = Trouvez une région limitée à une rangée, ou l’inverse. Barrez une case ainsi exclue.

chapter-crowded-queens-name = Faire de la place
chapter-crowded-queens-about = Pour les grilles moyennes et difficiles.

lesson-queens-blocking-name = Blocage
lesson-queens-blocking-gist = Une reine ici en priverait une autre de place
lesson-queens-blocking-page-1 = Regardez une petite région, et imaginez une reine juste à côté. Si chaque case libre de la région la touche ou s’aligne avec elle, la région n’a plus de place pour la sienne.
lesson-queens-blocking-page-2 = Aucune reine ne peut donc aller là. Il en va de même pour une ligne ou une colonne presque épuisée.
lesson-queens-blocking-task = Barrez une case où une reine ne laisserait aucune place à une ligne, une colonne ou une région.

lesson-queens-locked-pair-name = Paire verrouillée
lesson-queens-locked-pair-gist = Deux régions occupent deux rangées
lesson-queens-locked-pair-page-1 = Quand toutes les cases libres de deux régions sont sur les deux mêmes lignes, leurs deux reines occupent ces deux lignes. Barrez le reste de ces lignes.
lesson-queens-locked-pair-page-2 = Il en va de même pour les colonnes, et pour deux rangées qui tiennent dans deux régions.
lesson-queens-locked-pair-task = Trouvez deux régions limitées à deux rangées, ou l’inverse. Barrez une case ainsi exclue.

lesson-queens-locked-set-name = Ensemble verrouillé
lesson-queens-locked-set-gist = Trois régions ou plus occupent autant de rangées
lesson-queens-locked-set-page-1 = Comptez les régions et les rangées. Si trois régions tiennent entièrement dans trois lignes, leurs reines occupent ces lignes, et de même pour quatre ou plus.
lesson-queens-locked-set-page-2 = Partez d’un bord de la grille, et ajoutez une rangée à la fois.
lesson-queens-locked-set-task = Trouvez des régions limitées à autant de rangées, ou l’inverse. Barrez une case ainsi exclue.

course-link-name = Shape Link
course-link-about = Tracez chaque chemin par la logique, sans rien effacer.

chapter-paths-name = Chemins
chapter-paths-about = Trois idées résolvent toutes les grilles.

lesson-link-only-way-name = Passage obligé
lesson-link-only-way-gist = Un chemin ou une case n’a pas d’autre choix
lesson-link-only-way-page-1 = Reliez chaque animal à son jumeau par un chemin. Les chemins vont en haut, en bas, à gauche et à droite. Ils ne se croisent jamais, et ensemble ils remplissent toutes les cases.
lesson-link-only-way-page-2 = Il faut donc une sortie à chaque animal, et une entrée et une sortie à toute autre case. Commencez par les coins, où une case n’a que deux voisines.
lesson-link-only-way-page-3 = Vous croiserez deux marques. Un trait gris est un bout de chemin certain, qu’aucun animal n’atteint encore. Une croix grise est un passage qu’aucun chemin ne prend.
lesson-link-only-way-task = Trouvez une case qui a besoin de toutes ses issues. Touchez-la, puis une voisine à lui relier.

lesson-link-no-touch-name = Pas de demi-tour
lesson-link-no-touch-gist = Un chemin ne se longe jamais lui-même
lesson-link-no-touch-page-1 = Si un chemin se longeait lui-même, il pourrait prendre un raccourci, et il y aurait une seconde façon de relier les paires. Ces grilles n’en ont qu’une.
lesson-link-no-touch-page-2 = Excluez donc tout virage qui ramènerait un chemin contre lui-même. Souvent, il ne reste qu’une issue.
lesson-link-no-touch-task = Trouvez un chemin qui n’a qu’une suite sans demi-tour. Touchez les deux cases qu’il doit relier.

lesson-link-trial-name = Et si…
lesson-link-trial-gist = Supposer un virage, le suivre jusqu’à l’impasse
lesson-link-trial-page-1 = Quand rien n’est forcé, prenez une case qui a peu de choix, et supposez-en un. Suivez de tête les coups forcés.
lesson-link-trial-page-2 = Si une case se retrouve sans entrée ou sans sortie, votre hypothèse était fausse. C’est une preuve, pas un pari.
lesson-link-trial-task = Essayez les issues de la case marquée. Touchez-la, puis la voisine à lui relier.
