### The choice of language, in Settings.

language-title = Sprache
language-of-browser = Wie im Browser
language-not-loaded = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung und wähle sie noch einmal.
