### The lessons on rarer techniques, in the same form as courses.ftl.

course-reference-name = Référence
course-reference-about = Des techniques plus rares, pour le jour où un indice en cite une. Chacune a son exemple et ses exercices.

chapter-quads-name = Quadruplets
chapter-quads-about = Comme les paires et les triplets, avec quatre cases.

lesson-naked-quad-name = Quadruplet nu
lesson-naked-quad-gist = Quatre cases épuisent quatre valeurs
lesson-naked-quad-page-1 = Quatre cases d’une unité qui n’ont que quatre candidats en tout les prennent tous les quatre. Le reste de l’unité perd donc ces valeurs.
lesson-naked-quad-page-2 = Cherchez dans les unités presque vides, parmi les cases qui ont le moins de candidats.
lesson-naked-quad-task = Trouvez quatre cases d’une unité avec quatre candidats en tout, et retirez ceux-ci des autres cases.

lesson-hidden-quad-name = Quadruplet caché
lesson-hidden-quad-gist = Quatre valeurs occupent quatre cases
lesson-hidden-quad-page-1 = Quand quatre valeurs ne peuvent aller que dans les quatre mêmes cases d’une unité, elles les occupent, et rien d’autre n’y entre.
lesson-hidden-quad-page-2 = Cela ne sert que dans une unité encore entièrement vide ; ailleurs, un sous-ensemble plus simple fait le même travail.
lesson-hidden-quad-task = Trouvez quatre valeurs limitées à quatre cases d’une unité, et retirez-y les autres candidats.

chapter-fish-name = Poissons
chapter-fish-about = Le X-Wing, le Swordfish et leur famille s’appellent des poissons.

lesson-finned-x-wing-name = X-Wing à nageoire
lesson-finned-x-wing-gist = Un rectangle avec une place en trop près d’un coin
lesson-finned-x-wing-page-1 = C’est un X-Wing gâché par une ou deux places en trop, la nageoire, dans le même bloc qu’un coin. Soit la nageoire contient la valeur, soit le X-Wing est réel.
lesson-finned-x-wing-page-2 = Une case visée par le X-Wing, et qui voit aussi la nageoire, perd la valeur dans les deux cas.
lesson-finned-x-wing-task = Trouvez un X-Wing à nageoire, et retirez la valeur des cases qui la perdent dans les deux cas.

lesson-sashimi-x-wing-name = X-Wing sashimi
lesson-sashimi-x-wing-gist = La nageoire remplace un coin manquant
lesson-sashimi-x-wing-page-1 = Un X-Wing à nageoire marche encore s’il manque le coin voisin de la nageoire. Si elle est fausse, cette rangée n’a plus qu’une place, et l’autre rangée est forcée dans la colonne opposée.
lesson-sashimi-x-wing-page-2 = Les cases de cette colonne qui voient la nageoire perdent donc la valeur.
lesson-sashimi-x-wing-task = Trouvez un X-Wing à nageoire privé d’un coin. Retirez la valeur des cases qui voient la nageoire.

lesson-finned-swordfish-name = Swordfish à nageoire
lesson-finned-swordfish-gist = Trois rangées, et des places en trop dans un bloc
lesson-finned-swordfish-page-1 = Trois rangées formeraient un Swordfish sans une nageoire : des places en trop, toutes dans un même bloc. Soit la nageoire contient la valeur, soit le Swordfish est réel.
lesson-finned-swordfish-page-2 = Les cases visées par le Swordfish, et qui voient toute la nageoire, perdent la valeur.
lesson-finned-swordfish-task = Trouvez un Swordfish à nageoire, et retirez la valeur des cases qui la perdent dans les deux cas.

lesson-sashimi-swordfish-name = Swordfish sashimi
lesson-sashimi-swordfish-gist = Une des trois rangées s’appuie sur sa nageoire
lesson-sashimi-swordfish-page-1 = C’est un Swordfish à nageoire dont une rangée, sans la nageoire, n’aurait qu’une place. Le raisonnement n’en souffre pas.
lesson-sashimi-swordfish-page-2 = Soit la nageoire contient la valeur, soit les trois rangées la fournissent aux trois transversales.
lesson-sashimi-swordfish-task = Trouvez un Swordfish mince à nageoire. Retirez la valeur des cases qui la perdent dans les deux cas.

lesson-jellyfish-name = Jellyfish
lesson-jellyfish-gist = Quatre lignes servent quatre colonnes
lesson-jellyfish-page-1 = Si les places d’une valeur dans quatre lignes sont toutes sur quatre colonnes, ces lignes la fournissent aux quatre colonnes, dont le reste la perd. Regardez les valeurs encore peu placées.
lesson-jellyfish-page-2 = Lignes et colonnes peuvent échanger leurs rôles.
lesson-jellyfish-task = Trouvez quatre rangées où une valeur tient sur quatre transversales. Retirez-la de celles-ci.

lesson-finned-jellyfish-name = Jellyfish à nageoire
lesson-finned-jellyfish-gist = Quatre rangées qui conviennent presque
lesson-finned-jellyfish-page-1 = Quatre rangées formeraient un Jellyfish sans une nageoire : des places en trop, toutes dans un même bloc. Soit la nageoire contient la valeur, soit le Jellyfish est réel.
lesson-finned-jellyfish-page-2 = Les cases visées par le Jellyfish, et qui voient toute la nageoire, perdent la valeur.
lesson-finned-jellyfish-task = Trouvez un Jellyfish à nageoire, et retirez la valeur des cases qui la perdent dans les deux cas.

lesson-sashimi-jellyfish-name = Jellyfish sashimi
lesson-sashimi-jellyfish-gist = Le plus mince des poissons à quatre rangées
lesson-sashimi-jellyfish-page-1 = C’est un Jellyfish à nageoire dont une rangée, sans la nageoire, n’aurait qu’une place. Soit la nageoire contient la valeur, soit les quatre rangées la fournissent aux quatre transversales.
lesson-sashimi-jellyfish-page-2 = On ne la retire que des cases qui la perdent dans les deux cas.
lesson-sashimi-jellyfish-task = Trouvez un Jellyfish mince à nageoire. Retirez la valeur des cases qui la perdent dans les deux cas.

lesson-franken-swordfish-name = Franken Swordfish
lesson-franken-swordfish-gist = Un bloc joue le rôle d’une rangée
lesson-franken-swordfish-page-1 = Un poisson peut utiliser des blocs comme des rangées. Prenez trois unités sans place commune pour une valeur, et couvrez leurs places avec trois autres unités.
lesson-franken-swordfish-page-2 = Les trois premières fournissent la valeur aux trois autres, dont les autres cases la perdent. Avec une nageoire, seules les cases qui la voient aussi perdent la valeur.
lesson-franken-swordfish-task = Trouvez un Swordfish qui utilise un bloc, et retirez la valeur des cases qui la perdent.

chapter-links-name = Liens et couleurs
chapter-links-about = D’autres façons d’enchaîner les liens forts.

lesson-turbot-fish-name = Turbot Fish
lesson-turbot-fish-gist = Deux liens forts dont les bouts proches se voient
lesson-turbot-fish-page-1 = Deux seules places pour une valeur dans une unité font un lien fort : si l’une est fausse, l’autre est vraie. Prenez deux liens forts, l’un souvent dans un bloc, dont les bouts proches se voient.
lesson-turbot-fish-page-2 = Les bouts proches ne peuvent pas être vrais tous les deux, donc l’un des bouts éloignés l’est.
lesson-turbot-fish-task = Reliez deux liens forts, et retirez la valeur des cases qui voient les deux bouts éloignés.

lesson-grouped-turbot-fish-name = Turbot Fish groupé
lesson-grouped-turbot-fish-gist = Quelques cases forment un seul bout de lien
lesson-grouped-turbot-fish-page-1 = Deux ou trois places d’une valeur, dans une même rangée et un même bloc, peuvent former un bout d’un lien fort. Reliez deux liens de ce genre, comme dans un cerf-volant ou un Turbot Fish.
lesson-grouped-turbot-fish-page-2 = Un des bouts éloignés contient la valeur, donc une case qui voit toutes les cases de ces deux bouts la perd.
lesson-grouped-turbot-fish-task = Reliez deux liens forts, dont un à bout groupé. Retirez ce qui voit les deux bouts éloignés.

lesson-remote-pair-name = Paire distante
lesson-remote-pair-gist = Deux valeurs alternent sur une suite de cases
lesson-remote-pair-page-1 = Trouvez une suite de cases qui n’ont toutes que X ou Y, et dont chacune voit la suivante. Elles doivent alterner : X, Y, X, Y.
lesson-remote-pair-page-2 = Avec un nombre pair de cases, un bout vaut X et l’autre Y. Une case qui voit les deux bouts ne vaut donc ni l’un ni l’autre.
lesson-remote-pair-task = Suivez au moins quatre cases avec la même paire. Retirez-la des cases qui voient les deux bouts.

lesson-multi-colouring-name = Coloriage multiple
lesson-multi-colouring-gist = Deux réseaux d’une même valeur se gênent
lesson-multi-colouring-page-1 = Coloriez deux réseaux distincts de liens forts d’une valeur. Si une couleur de l’un voit une couleur de l’autre, elles ne sont pas vraies toutes les deux, donc l’une de leurs opposées l’est.
lesson-multi-colouring-page-2 = Une case qui voit les deux opposées perd la valeur. Une couleur qui voit les deux couleurs de l’autre réseau est fausse.
lesson-multi-colouring-task = Coloriez deux réseaux d’une valeur, et retirez ce que leur conflit exclut.

lesson-3d-medusa-name = Méduse 3D
lesson-3d-medusa-gist = Un coloriage qui passe d’une valeur à l’autre
lesson-3d-medusa-page-1 = Procédez comme au coloriage simple, mais passez d’une valeur à l’autre dans les cases à deux candidats. Une couleur est entièrement vraie, l’autre entièrement fausse.
lesson-3d-medusa-page-2 = On peut retirer un candidat en conflit avec les deux couleurs, et une couleur qui enfreint une règle est la fausse.
lesson-3d-medusa-task = Coloriez les liens forts de plusieurs valeurs, et retirez ce que les couleurs excluent.

lesson-grouped-aic-name = Chaîne d’inférences groupée
lesson-grouped-aic-gist = Une chaîne qui passe par des groupes de cases
lesson-grouped-aic-page-1 = Un lien d’une chaîne peut aboutir à un groupe de cases : les places d’une valeur au croisement d’une rangée et d’un bloc, ou dans un ensemble presque verrouillé.
lesson-grouped-aic-page-2 = Un groupe est vrai si l’une de ses cases contient la valeur. Il l’exclut alors d’une case qui voit tout le groupe. Le reste est une chaîne ordinaire.
lesson-grouped-aic-task = Suivez une chaîne à travers un groupe, et retirez un candidat en conflit avec les deux bouts.

chapter-sets-name = Grands Wings et ensembles
chapter-sets-about = Des groupes de cases avec une valeur en trop.

lesson-wxyz-wing-name = WXYZ-Wing
lesson-wxyz-wing-gist = Un Wing de quatre cases et quatre valeurs
lesson-wxyz-wing-page-1 = Trois cases d’une unité ont quatre candidats en tout, et une quatrième case n’a que deux d’entre eux, X et Z.
lesson-wxyz-wing-page-2 = Si cette case voit tous les X des trois, soit elle vaut Z, soit les trois perdent X et doivent utiliser Z. Une case qui voit tous les Z du motif ne peut pas valoir Z.
lesson-wxyz-wing-task = Trouvez les quatre cases, et retirez ailleurs la valeur que l’une d’elles doit contenir.

lesson-vwxyz-wing-name = VWXYZ-Wing
lesson-vwxyz-wing-gist = Cinq cases, dont l’une doit prendre la valeur
lesson-vwxyz-wing-page-1 = Quatre cases d’une unité ont cinq candidats en tout, et une cinquième case n’a que deux d’entre eux, X et Z.
lesson-vwxyz-wing-page-2 = Si cette case voit tous les X des quatre, soit elle vaut Z, soit les quatre perdent X et doivent utiliser Z. Une case qui voit tous les Z du motif ne peut pas valoir Z.
lesson-vwxyz-wing-task = Trouvez les cinq cases, et retirez ailleurs la valeur que l’une d’elles doit contenir.

lesson-sue-de-coq-name = Sue de Coq
lesson-sue-de-coq-gist = Un bloc et une rangée se partagent des valeurs
lesson-sue-de-coq-page-1 = Au croisement d’une rangée et d’un bloc, trouvez deux cases avec quatre candidats en tout. Ajoutez une case de la rangée qui n’a que deux d’entre eux, et une case du bloc qui n’a que les deux autres.
lesson-sue-de-coq-page-2 = Quatre cases épuisent quatre valeurs : la rangée reçoit ses deux, et le bloc les siennes. Les ensembles plus grands marchent de même.
lesson-sue-de-coq-task = Trouvez des cases d’une rangée et d’un bloc qui épuisent leurs valeurs. Retirez-les du reste des deux.

lesson-als-xz-name = ALS-XZ
lesson-als-xz-gist = Deux ensembles se disputent une valeur
lesson-als-xz-page-1 = Un ensemble presque verrouillé réunit des cases d’une unité, avec un candidat de plus qu’il n’y a de cases : ôtez-lui une valeur, et il doit utiliser toutes les autres.
lesson-als-xz-page-2 = Trouvez-en deux qui ne peuvent pas avoir X tous les deux, car tous leurs X se voient. S’ils partagent aussi Z, l’un d’eux le contient, donc une case qui voit tous leurs Z le perd.
lesson-als-xz-task = Trouvez deux ensembles presque verrouillés liés par une valeur. Éliminez une autre valeur commune.

lesson-als-xy-wing-name = ALS-XY-Wing
lesson-als-xy-wing-gist = Un pivot et des pinces, faits de plusieurs cases
lesson-als-xy-wing-page-1 = C’est un XY-Wing fait d’ensembles presque verrouillés. Le pivot doit utiliser X ou Y. Son X prendrait X à l’une des pinces, et son Y prendrait Y à l’autre.
lesson-als-xy-wing-page-2 = Un ensemble qui perd une valeur utilise toutes les autres. Si les deux pinces ont Z, une case qui voit tous leurs Z ne peut donc pas valoir Z.
lesson-als-xy-wing-task = Trouvez trois ensembles, un pivot et deux pinces, et éliminez la valeur commune aux pinces.

lesson-death-blossom-name = Death Blossom
lesson-death-blossom-gist = Chaque candidat d’une tige ouvre un pétale
lesson-death-blossom-page-1 = Choisissez une case, la tige. Pour chacun de ses candidats, trouvez un pétale : un ensemble presque verrouillé qui perdrait cette valeur, et utiliserait donc toutes les autres.
lesson-death-blossom-page-2 = Si chaque pétale a Z, l’un d’eux doit l’utiliser, et une case qui voit tous leurs Z ne peut pas valoir Z.
lesson-death-blossom-task = Trouvez une tige avec un pétale par candidat, et éliminez la valeur commune aux pétales.

chapter-rectangles-name = Autres rectangles
chapter-rectangles-about = D’autres façons d’éviter une seconde solution.

lesson-unique-rectangle-3-name = Rectangle unique, type 3
lesson-unique-rectangle-3-gist = Les candidats en plus forment une paire ou un triplet
lesson-unique-rectangle-3-page-1 = Deux coins d’un rectangle sur deux blocs n’ont qu’une paire, donc l’un des deux autres prend un candidat en plus. Comptez ces deux coins comme une seule case, qui n’a que les candidats en plus.
lesson-unique-rectangle-3-page-2 = Elle peut alors former un sous-ensemble nu avec d’autres cases de leur unité.
lesson-unique-rectangle-3-task = Trouvez un rectangle dont les extras font un sous-ensemble nu. Retirez-les du reste de l’unité.

lesson-unique-rectangle-5-name = Rectangle unique, type 5
lesson-unique-rectangle-5-gist = Une seule issue, dans des coins opposés
lesson-unique-rectangle-5-page-1 = C’est le type 2, avec le candidat en plus dans des coins opposés, ou dans trois coins. L’un d’eux doit le prendre, sinon le rectangle serait interchangeable. Une case qui les voit tous le perd.
lesson-unique-rectangle-5-task = Trouvez un rectangle avec une valeur en plus aux coins opposés. Retirez-la des cases qui les voient tous.

lesson-unique-rectangle-6-name = Rectangle unique, type 6
lesson-unique-rectangle-6-gist = Le rectangle est aussi un X-Wing
lesson-unique-rectangle-6-page-1 = Deux coins opposés d’un rectangle sur deux blocs n’ont que X et Y, et X forme un X-Wing sur les quatre coins. X prend l’une ou l’autre diagonale.
lesson-unique-rectangle-6-page-2 = Sur la diagonale aux candidats en plus, il laisserait un rectangle interchangeable. Ces deux coins ne valent donc pas X.
lesson-unique-rectangle-6-task = Trouvez un rectangle qui est aussi un X-Wing. Retirez sa valeur des coins aux candidats en plus.

lesson-hidden-rectangle-name = Rectangle caché
lesson-hidden-rectangle-gist = Un seul coin montre la paire nue
lesson-hidden-rectangle-page-1 = Un coin d’un rectangle sur deux blocs n’a que X et Y. Dans deux unités du coin opposé, souvent sa ligne et sa colonne, X n’a aucune place hors du rectangle.
lesson-hidden-rectangle-page-2 = Mettre Y dans ce coin opposé forcerait les quatre à former un motif interchangeable. Il ne vaut donc pas Y.
lesson-hidden-rectangle-task = Trouvez un rectangle où deux liens forts se rejoignent, et retirez l’autre valeur à leur jonction.

lesson-unique-loop-name = Boucle unique
lesson-unique-loop-gist = Six cases ou plus qui pourraient s’échanger
lesson-unique-loop-page-1 = L’idée du rectangle unique vaut pour toute boucle de six cases ou plus qui passe exactement deux fois par ses lignes, colonnes et blocs. Si toutes n’avaient que deux mêmes valeurs, on pourrait les échanger.
lesson-unique-loop-page-2 = L’une des cases qui ont d’autres candidats doit donc en prendre un.
lesson-unique-loop-task = Trouvez une boucle de cases qui partagent une paire, et retirez ce qui la fermerait.

chapter-what-if-name = Et si…
chapter-what-if-about = Les derniers recours, qui se passent de motif.

lesson-nishio-name = Nishio
lesson-nishio-gist = Suivre une valeur jusqu’à ce que la place manque
lesson-nishio-page-1 = Mettez une valeur dans une case, et ne suivez qu’elle : barrez les cases qui la voient, et placez-la partout où une unité n’a plus qu’une place.
lesson-nishio-page-2 = Si une unité finit sans place pour elle, la première case était fausse.
lesson-nishio-task = Trouvez un candidat qui laisse une unité sans place pour sa valeur.

lesson-cell-forcing-chain-name = Chaîne forcée par case
lesson-cell-forcing-chain-gist = Tous les candidats d’une case sont d’accord
lesson-cell-forcing-chain-page-1 = Une case doit prendre l’un de ses candidats : essayez-les tour à tour et suivez chaque chaîne. Ce qui en ressort à chaque fois est vrai, quelle que soit la vraie valeur de la case.
lesson-cell-forcing-chain-task = Suivez chaque candidat d’une case jusqu’à la même conclusion.

lesson-house-forcing-chain-name = Chaîne forcée par unité
lesson-house-forcing-chain-gist = Où qu’aille une valeur, la conséquence est la même
lesson-house-forcing-chain-page-1 = Une valeur doit aller à l’une de ses places dans une unité : essayez-les tour à tour et suivez chaque chaîne. Ce qui en ressort à chaque fois est vrai, où que la valeur aille vraiment.
lesson-house-forcing-chain-task = Suivez chaque place d’une valeur dans une unité jusqu’à la même conclusion.

lesson-trial-name = Essai
lesson-trial-gist = Supposer un candidat, et enfreindre une règle
lesson-trial-page-1 = Quand aucun motif n’aide, supposez un candidat vrai et suivez tous les singletons qu’il crée. S’ils mènent à une case sans candidat, ou à une valeur sans place, vous avez prouvé qu’il est faux.
lesson-trial-page-2 = Ce n’est pas deviner : on n’écrit dans la grille que ce que la contradiction prouve.
lesson-trial-task = Trouvez un candidat qui mène à une contradiction.
