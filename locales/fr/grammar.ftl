### What stands between the items of a list. Spaces at the ends of a message need the quotes.

# Terms. The player is "vous".
#   cell case · row ligne · column colonne · box, block bloc · house unité · line (row or column) rangée
#   drawn line tracé (but "ligne" in a clue's own name) · clue contrainte · hint indice · given donnée
#   pencil marks notes · candidate candidat · sees voit · strong link lien fort · clash conflit · web réseau
#   single singleton · naked nu · hidden caché · fin nageoire · pincer pince · stem tige · pattern motif
#   almost locked set ensemble presque verrouillé · jigsaw irrégulier · tile plaque · path chemin
#   puzzle grille · daily défi du jour · practice entraînement · streak série · record historique
#   backup sauvegarde · a save enregistrement · drill exercice · refresher révision · review bilan
#   designer éditeur · setter auteur · dial cadran · tray réserve · keypad pavé · trial essai
#   Today Accueil · Make Créer · You Profil · Settings Réglages · More Plus · Show me Démo
#
# Forms.
#   .de      A noun phrase after "de", contracted: "du bloc 3", "de la ligne 4". Ask for it only where the argument
#            cannot be a bare cell: houses, the units of Queens, and a clue's $noun.
#   .f       A colour in the feminine.
#   .figure  A small number in digits. In words, it is feminine: "une".
# The creatures' names start with a consonant, so "de" and "que" never elide before a value.
# A no-break space stands before : ; ? ! and inside « ».

join-commas = { ", " }
join-and = { " et " }
join-or = { " ou " }
join-semicolons = { "\u00A0; " }
join-sentences = { " " }
join-thousands = { "\u00A0" }
