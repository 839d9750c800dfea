### What the designer's analysis finds in a draft, beyond the count of its solutions.

analysis-ran-out = La recherche a atteint sa limite.
analysis-stopped = Vous avez arrêté l’analyse.
analysis-title = Analyse
analysis-working = Analyse en cours
analysis-stop = Arrêter l’analyse
analysis-again = Relancer l’analyse
analysis-list-clues = Lister les contraintes
analysis-mark = Marquer sur la grille : { $topic }
analysis-topic-candidates = Vrais candidats
analysis-topic-clash = Conflit
analysis-topic-break-in = Point d’entrée
analysis-topic-redundant = Contraintes superflues
analysis-clash-size = { $count } contraintes sont en conflit.
analysis-exactly-at = Il y en a exactement { $count }. Elles diffèrent en { $cells }.
analysis-exactly-in = Il y en a exactement { $count }. Elles diffèrent dans { $cells } cases.
analysis-at-least = Il y en a au moins { $count }. Le comptage a atteint sa limite.
analysis-more-than = Il y en a plus de { $count }.
analysis-blank-is-open = Une case vierge peut encore prendre toute valeur.
analysis-unsettled-ringed = { $count ->
    [one] La recherche n’a pas tranché pour { $count } case, cerclée de tirets.
   *[other] La recherche n’a pas tranché pour { $count } cases, cerclées de tirets.
}
analysis-unsettled-blank = { $count ->
    [one] La recherche n’a pas tranché pour { $count } case : une case vierge ne dit donc rien.
   *[other] La recherche n’a pas tranché pour { $count } cases : une case vierge ne dit donc rien.
}
analysis-candidates-key = Une petite valeur figure là dans au moins une solution, une valeur en gras dans toutes.
analysis-clash-bare = Impossible de remplir les lignes, colonnes et blocs, même sans contrainte.
analysis-clash-single = Cette contrainte est impossible, même seule.
analysis-clash-smallest = Ces { $count } contraintes sont incompatibles. Il n’y a pas de conflit plus petit.
analysis-clash-minimal = Ces { $count } contraintes sont incompatibles, et chacune y joue un rôle. Il y a peut-être un conflit plus petit.
analysis-clash-unproved = Ces { $count } contraintes sont incompatibles. La recherche a atteint sa limite : certaines n’y sont peut-être pour rien.
analysis-opens-at = La première valeur va en { $cells }. Étape la plus difficile jusque-là : { $idea }.
analysis-opens-widely = Le début est très ouvert, avec { $count } cases au choix. Étape la plus difficile jusque-là : { $idea }.
analysis-opens-in-any = La première valeur va dans l’une de { $count } cases. Étape la plus difficile jusque-là : { $idea }.
analysis-opens-with-trial = Aucune technique répertoriée ne remplit une première case : il faut commencer par un essai.
analysis-opening-unknown = La recherche a atteint sa limite avant que la logique ne remplisse une case.
analysis-all-needed = Chaque contrainte est nécessaire.
analysis-none-redundant = Aucune n’a été trouvée.
analysis-one-redundant = La grille garde sa solution unique sans cette contrainte.
analysis-some-redundant = On pourrait ôter l’une quelconque de ces { $count } contraintes, et la solution resterait unique.
analysis-unsettled-clues = { $count ->
    [one] La recherche n’a pas tranché pour { $count } contrainte.
   *[other] La recherche n’a pas tranché pour { $count } contraintes.
}
analysis-given = La donnée { $value } en { $cell }
analysis-bare-cage = La cage en { $cell }
analysis-cage = La cage { $clue } en { $cell }
analysis-marked-cells = Les { $cells }
