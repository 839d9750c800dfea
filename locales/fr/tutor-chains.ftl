### The tutor explains colouring, chains and trials.

colouring-links = Chaque trait relie les deux seules places de { $value } dans une unité : exactement un de ses bouts contient donc { $value }. Donnez aux deux bouts des couleurs différentes.
colouring-colours = Une couleur regroupe { $first } ; l’autre, { $second }. Toutes les cases d’une couleur contiennent { $value }, et aucune de l’autre.
colouring-sees-both = Une case qui voit les deux couleurs voit { $value }, quelle que soit la couleur gagnante.
colouring-clash = { $cell } voit { $seen }, qui a la même couleur : cette couleur est donc perdante.
colouring-first-web = Coloriez un réseau de liens forts sur { $value }. { $value } est soit en { $one }, soit en { $other }.
colouring-second-web = Coloriez à part un second réseau. { $value } est soit en { $one }, soit en { $other }.
colouring-web-sees-both = { $cell } voit { $seen }, et { $also } voit { $also_seen }. Une couleur du premier réseau voit donc les deux couleurs du second.
colouring-web-false = L’une de ces deux couleurs est vraie, donc la couleur qui voit les deux est fausse.
colouring-webs-clash = { $cell } voit { $seen }, donc leurs couleurs ne peuvent pas être vraies toutes les deux. Au moins une des couleurs opposées l’est.
colouring-one-of-each = Cela met { $value } en { $kept }, ou en { $one }. Une case qui en voit une de chaque groupe ne peut pas contenir cette valeur.

medusa-start = { $cell } a deux candidats, dont un seul est vrai. Donnez-leur des couleurs différentes.
medusa-carry = Propagez les couleurs le long de chaque lien fort : une case à deux candidats, ou une valeur à deux places.
medusa-colours = Une couleur est entièrement vraie, l’autre entièrement fausse. L’une regroupe { $first }. L’autre regroupe { $second }.
medusa-clash = { $one } et { $other } ont la même couleur, mais ne peuvent pas être vrais tous les deux : cette couleur est donc la fausse.
medusa-empties = Une des couleurs laisserait { $cell } sans candidat : c’est donc la fausse.
medusa-trap = { $target } est en conflit avec { $one } et avec { $other }. Un candidat en conflit avec les deux couleurs est faux.

chain-weak = Alors { $cell } ne contient pas { $value }.
chain-link-in-house = Alors { $cell } ne contient pas { $value }, donc { $next_value } va en { $next }, sa seule autre place dans { $house }.
chain-link-in-cell = Alors { $cell } ne contient pas { $value }, mais { $next_value }, son seul autre candidat.
chain-opening = Soit { $start } contient { $value }, soit non. Supposons qu’elle ne contienne pas { $value }.
chain-first-in-house = Alors { $next_value } va en { $next }, sa seule autre place dans { $house }.
chain-first-in-cell = Alors elle contient { $next_value }, son seul autre candidat.
chain-either-end = Soit { $start } contient { $value }, soit { $end } contient { $end_value }. Un candidat en conflit avec les deux est faux dans tous les cas.

forcing-house = Dans { $house }, { $value } doit aller en { $cells }. Suivons chaque cas tour à tour.
forcing-cell = { $cell } contient forcément { $values }. Suivons chaque cas tour à tour.
forcing-suppose = Supposons que { $cell } contienne { $value }.
forcing-all-cases = L’un de ces cas est vrai, et tous finissent de la même façon.

grouped-cell = Cette case contient alors { $value }.
grouped-house = Dans { $house }, cette valeur doit être en { $cells }.
grouped-set = L’ensemble { $set } a alors besoin de toutes ses autres valeurs, donc { $value } est en { $cells }.
grouped-suppose = Supposons que { $value } ne soit pas en { $cells }.
grouped-so = Donc { $value } n’est pas en { $cells }.
grouped-either-end = Soit { $value } est en { $cells }, soit { $end_value } est en { $end_cells }. Un candidat en conflit avec les deux est faux dans tous les cas.

trial-contradiction = Mettre { $value } en { $cell } mène à une contradiction.
trial-suppose = Supposons que { $cell } contienne { $value }.
trial-suppose-not = Supposons que { $cell } ne contienne pas { $value }.
trial-suppose-also = À partir de là, supposons en plus que { $cell } contienne { $value }.
trial-suppose-also-not = À partir de là, supposons en plus que { $cell } ne contienne pas { $value }.
trial-already-in-cell = { $value } est déjà le seul candidat de { $cell }.
trial-already-in-house = Déjà, dans { $house }, { $value } doit aller en { $cell }.
trial-only-candidate = Alors { $value } est le dernier candidat de { $cell }.
trial-only-place = Alors { $cell } est la seule place de { $value } dans { $house }.
trial-must-be = Alors { $cell } contient forcément { $value }.
trial-goes-in = Dans { $house }, { $value } va en { $cell }.
trial-take-back = Revenons sur cette dernière hypothèse seulement : { $cell } ne contient pas { $value }.
trial-by-clue = D’après { $clue }, { $states }.
trial-locked = Les places de { $value } dans { $house } retirent { $removals }.
trial-pair = La paire en { $cells } retire { $removals }.
trial-hidden-pair = La paire cachée { $values } { FORM($house, "de") } retire { $removals }.
trial-held = Maintenant, { $clue } a besoin de { $value }, ce qui retire { $removals }.
trial-sum = Maintenant, { $claim }, ce qui retire { $removals }.
trial-empty-cell = Mais alors { $cell } n’a plus de candidat.
trial-no-place = Mais alors { $value } n’a plus de place dans { $house }.
trial-too-few-places = Mais alors { $value } n’a plus assez de places dans { $house }.
trial-too-often = Mais alors { $value } figure trop souvent dans { $house }.
trial-broken = Mais alors on ne peut plus respecter { $clue }.
