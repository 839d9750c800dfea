### Shown before the app has started. These are copied into the page, so each is one line of plain text.

boot-loading = Cargando Gridlings…
boot-failed = No se pudo cargar Gridlings. Comprueba tu conexión y recarga la página.
boot-no-webassembly = Gridlings necesita WebAssembly, que está desactivado en este navegador. Permítelo para este sitio y recarga la página. El modo de aislamiento y otros ajustes de seguridad estrictos lo desactivan.
boot-too-old = Este navegador es demasiado antiguo para Gridlings, que necesita Chrome o Edge 111, Safari 16.2 o Firefox 121, o una versión posterior.
