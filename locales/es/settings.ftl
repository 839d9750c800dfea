### The Settings sheet.

settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-input = Cómo poner valores
settings-input-dial = Rueda
settings-input-pad-below = Abajo
settings-input-pad-above = Arriba
settings-input-popup = Flotante
settings-input-dial-help = Presiona una casilla y arrastra: el anillo interior pone un valor, y el exterior, una nota.
settings-input-pad-help = Toca una casilla y luego un valor del teclado. Arrastra para seleccionar varias.
settings-input-popup-help = Toca una casilla y se abrirá un teclado a su lado.
settings-mistakes = Errores
settings-check = Comprobar al jugar
settings-check-help = Marca los valores que no coinciden con la solución
settings-coach = Entrenador
settings-refreshers = Repasos
settings-refreshers-help = Recuerda lo que fallo y vuelve a ofrecérmelo en Hoy
settings-pieces = Piezas del sudoku
settings-record = Tu historial
settings-install = Instalar
settings-install-button = Instalar Gridlings
settings-install-safari = En Safari, toca Compartir y luego «Añadir a pantalla de inicio». La app instalada empieza vacía: en Respaldo verás cómo llevarte tu historial.
settings-install-menu = Gridlings funciona sin conexión tras la primera visita. Para ponerlo en tu pantalla de inicio, busca Instalar en el menú del navegador.
settings-kept-aside = Datos apartados
settings-kept-aside-help = Estos datos no se pudieron leer o combinar. Se conservan tal como se encontraron.
