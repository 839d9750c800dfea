### The choice of language, in Settings.

language-title = Langue
language-of-browser = Celle du navigateur
language-not-loaded = Impossible de charger cette langue. Vérifiez votre connexion, puis choisissez-la à nouveau.
