### The choice of language, in Settings.

language-title = Idioma
language-of-browser = El del navegador
language-not-loaded = No se pudo cargar ese idioma. Comprueba tu conexión y vuelve a elegirlo.
