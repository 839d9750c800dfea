### The choice of language, in Settings.

language-title = Language
language-of-browser = Same as the browser
language-not-loaded = That language could not be loaded. Check your connection, then choose it again.
