### The Settings sheet.

settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-input = Saisie des valeurs
settings-input-dial = Cadran
settings-input-pad-below = Pavé bas
settings-input-pad-above = Pavé haut
settings-input-popup = Flottant
settings-input-dial-help = Appuyez sur une case et glissez : l’anneau intérieur place une valeur, l’anneau extérieur une note.
settings-input-pad-help = Touchez une case, puis une valeur du pavé. Glissez pour sélectionner plusieurs cases.
settings-input-popup-help = Touchez une case, et un pavé s’ouvre à côté.
settings-mistakes = Erreurs
settings-check = Vérifier en jouant
settings-check-help = Marque les valeurs qui diffèrent de la solution
settings-coach = Coach
settings-refreshers = Révisions
settings-refreshers-help = Retenir ce que je manque, et me le reproposer à l’Accueil
settings-pieces = Pièces du sudoku
settings-record = Votre historique
settings-install = Installation
settings-install-button = Installer Gridlings
settings-install-safari = Dans Safari, touchez Partager, puis « Sur l’écran d’accueil ». L’appli installée démarre vide : la page Sauvegarde explique comment y transférer votre historique.
settings-install-menu = Gridlings fonctionne hors ligne dès la première visite. Pour l’ajouter à l’écran d’accueil, cherchez Installer dans le menu du navigateur.
settings-kept-aside = Mis de côté
settings-kept-aside-help = Ces enregistrements n’ont pas pu être lus ou fusionnés. Ils sont conservés tels quels.
