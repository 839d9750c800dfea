### Saving and restoring a backup, and moving to an iPhone's Home Screen. A player's record is all their results and games.

backup-title = Sauvegarde
backup-about = Votre historique n’existe que dans ce navigateur. Une sauvegarde le protège, et le transfère sur un nouveau téléphone ou dans l’appli installée.
backup-save-title = Sauvegarder
backup-save-about = Un seul fichier avec tous vos résultats, parties en cours, brouillons, progrès, amis et réglages.
backup-save = Faire une sauvegarde
backup-download = La télécharger plutôt
restore-title = Restaurer
restore-about = Elle fusionne avec ce qui est ici : aucun résultat ne compte deux fois, et vos parties en cours restent.
restore-nothing-copied = Ce n’est pas un historique Gridlings. Ouvrez Gridlings dans Safari, allez dans Sauvegarde et touchez « Copier mon historique ». Revenez ensuite le coller.
restore-done = Sauvegarde du { $date } restaurée
restore-line-spoken = { $line }.
restore-refused = { $why } Rien n’a été modifié.
restore-nothing-new = Rien à ajouter : tout est déjà sur cet appareil
restore-paste = Coller mon historique
restore-file = Restaurer une sauvegarde
restore-field = Votre historique
restore-field-help = Appuyez longuement ici, puis touchez Coller
restore-clash-title = Quels coups garder ?
restore-clash = Pour ces parties, l’appareil et la sauvegarde ont des coups différents, et une seule version peut rester. Tout le reste est fusionné dans les deux cas.
restore-use-backup = Ceux de la sauvegarde
restore-keep-device = Ceux de l’appareil
restore-newer = Cette sauvegarde vient d’une version plus récente de Gridlings. Mettez l’appli à jour, puis réessayez.
restore-not-a-backup = Ce fichier n’est pas une sauvegarde Gridlings, ou a été réenregistré dans un autre encodage que l’UTF-8.
restore-garbled = Cette sauvegarde est abîmée : elle est tronquée ou altérée.
restore-checksum = Cette sauvegarde est abîmée : son contenu ne correspond pas à sa somme de contrôle.
restore-bad-entry = Cette sauvegarde est abîmée : son entrée « { $key } » est illisible.
restore-no-room = Pas de place pour cette sauvegarde : le stockage du navigateur est plein ou bloqué.
restore-device-newer = Cet appareil contient des enregistrements d’une version plus récente de Gridlings. Mettez l’appli à jour, puis réessayez.
restore-count-results = { $count ->
    [one] { $count } résultat ajouté
   *[other] { $count } résultats ajoutés
}
restore-count-better-results = { $count ->
    [one] { $count } résultat remplacé par une réussite qui compte davantage
   *[other] { $count } résultats remplacés par une réussite qui compte davantage
}
restore-count-games = { $count ->
    [one] { $count } partie en cours ajoutée ou mise à jour
   *[other] { $count } parties en cours ajoutées ou mises à jour
}
restore-count-copies = { $count ->
    [one] { $count } partie aux coups différents gardée à côté de la vôtre, comme grille personnelle
   *[other] { $count } parties aux coups différents gardées à côté des vôtres, comme grilles personnelles
}
restore-count-daily-copies = { $count ->
    [one] { $count } partie aux coups différents gardée à côté de la vôtre : l’une ou l’autre valide le défi
   *[other] { $count } parties aux coups différents gardées à côté des vôtres : l’une ou l’autre version valide le défi
}
restore-count-finished-there = { $count ->
    [one] { $count } partie en cours fermée, car la sauvegarde en contient le résultat
   *[other] { $count } parties en cours fermées, car la sauvegarde en contient le résultat
}
restore-count-already-finished = { $count ->
    [one] { $count } partie en cours ignorée, car vous l’avez terminée ici
   *[other] { $count } parties en cours ignorées, car vous les avez terminées ici
}
restore-count-drafts = { $count ->
    [one] { $count } brouillon ajouté
   *[other] { $count } brouillons ajoutés
}
restore-count-reviews = { $count ->
    [one] { $count } bilan ajouté
   *[other] { $count } bilans ajoutés
}
restore-count-friends = { $count ->
    [one] { $count } résultat d’ami ajouté
   *[other] { $count } résultats d’amis ajoutés
}
restore-count-aside = { $count ->
    [one] { $count } enregistrement illisible mis de côté
   *[other] { $count } enregistrements illisibles mis de côté
}
restore-drills = Progrès des exercices fusionnés
restore-skills = Techniques fragiles et acquises fusionnées
restore-settings = Réglages fusionnés
rejoin-copied = Vos coups ici n’ont pas pu être enregistrés à temps. Ils sont gardés à l’Accueil, comme grille personnelle.
rejoin-copied-daily = Vos coups ici n’ont pas pu être enregistrés à temps. Ils sont gardés à l’Accueil, comme seconde copie du défi.
rejoin-set-aside = Vos coups ici n’ont pas pu être enregistrés à temps. Ils sont mis de côté, dans les Réglages.
moving-welcome = Bienvenue chez vous
moving-offer = Vous avez joué dans Safari ? Récupérez votre série, vos résultats et vos parties en cours.
moving-afresh = Repartir de zéro
moving-record-safe = Votre historique est à l’abri ici.
moving-play-on = Continuer
moving-streak-safe = { $days ->
    [one] Votre série de { $days } jour est à l’abri ici.
   *[other] Votre série de { $days } jours est à l’abri ici.
}
moving-from-now-on = Désormais, jouez depuis votre écran d’accueil.
moving-step-install = Dans la barre d’outils ou le menu de Safari, touchez { $share }, puis { $add }.
moving-safari-share = Partager
moving-safari-add = Sur l’écran d’accueil
moving-step-paste = Ouvrez Gridlings depuis l’écran d’accueil, et touchez { $paste }.
moving-copied = Copié. Ne copiez rien d’autre avant l’étape 3.
moving-not-copied = La copie a échoué. Faites une sauvegarde ci-dessous, et restaurez-la à l’étape 3.
moving-title = Passer sur l’écran d’accueil
moving-about = Safari peut effacer votre historique après une semaine d’absence. L’appli installée le conserve.
moving-copy = Copier mon historique
moving-links = Les liens de vos amis s’ouvrent toujours dans Safari. Pour récupérer ce que vous jouez ici, refaites les étapes 1 et 3, depuis la page Sauvegarde de l’appli. Rien ne compte deux fois.
moving-keep-streak = Protégez votre série
moving-keep-record = Protégez votre historique
moving-keep-about = Safari peut l’effacer après une semaine d’absence. Sur l’écran d’accueil, rien ne se perd.
moving-not-now = Plus tard
moving-show-how = Voir comment
