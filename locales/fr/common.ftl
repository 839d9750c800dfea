### Buttons that many screens share.

back = Retour
cancel = Annuler
close = Fermer
copy = Copier
delete = Supprimer
done = Terminé
next = Suivant
play = Jouer
print = Imprimer
redo = Rétablir
share = Partager
try-again = Réessayer
undo = Annuler
