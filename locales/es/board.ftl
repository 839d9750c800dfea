### Boards, and the controls around them.

creature-fox = Zorro
creature-frog = Rana
creature-whale = Ballena
creature-bee = Abeja
creature-bunny = Conejo
creature-snail = Caracol
creature-octopus = Pulpo
creature-crab = Cangrejo
creature-owl = Búho

pieces-creatures = Animales
pieces-digits = Números
picker-daily = Diario · { $date }
picker-practice = Práctica
picker-level = Nivel
picker-game = Juego

toolbar-check = Comprobar
toolbar-hint = Pista
toolbar-more = Más
zoom-out = Alejar
zoom-in = Acercar
zoom-fit = Todo el tablero
zoom-level = Zoom al { $percent }{ "\u00A0" }%
board-name = Tablero
board-display = Aspecto
board-black-and-white = Blanco y negro

sudoku-tagline = Cada uno una vez por fila, columna y caja
sudoku-tip-dial = Uno de cada por fila, columna y caja. Presiona una casilla y arrastra para elegir.
sudoku-tip = Uno de cada por fila, columna y caja. Toca una casilla y luego un valor.
multiverse-tagline = Nueve sudokus con un mismo secreto
multiverse-tip-dial = Nueve sudokus, y cada posición es distinta en los nueve. Presiona una casilla y arrastra.
multiverse-tip = Nueve sudokus, y cada posición es distinta en los nueve. Toca una casilla y luego un valor.
variant-tagline = Sudoku con una vuelta de tuerca
variant-tip-dial = En Reglas verás qué cambia aquí. Toca una casilla vacía y luego un valor de abajo.
variant-tip-popup = En Reglas verás qué cambia aquí. Toca una casilla para abrir su teclado.
variant-tip-pad = En Reglas verás qué cambia aquí. Toca una casilla y luego un valor del teclado.

grid-tool-value = Valor
grid-tool-corner = Esquina
grid-tool-centre = Centro
grid-tool-colour = Color
grid-tool-erase = Borrar
grid-tool-select = Selección
grid-tool-notes = Notas
grid-tool-tools = Útiles
grid-tool-finish = Terminar
grid-tool-row = Útiles para resolver
grid-tool-pick = Elige un valor para iluminar sus casillas, o
grid-tool-pairs = Dos candidatos
grid-tool-digit-first = Valor fijo
grid-tool-trial = Prueba
grid-tool-filter = Filtro
tray-values = Valores
tray-left = { $value }, { $count ->
    [one] falta { $count }
   *[other] faltan { $count }
}
tray-left-short = ×{ $count }
tray-keypad = Teclado
tray-colours = Colores

dial-enter = Poner
dial-remove-note = Quitar nota
dial-note = Anotar
dial-clear = Borrar
grid-notes-on = Notas activadas
grid-notes-off = Notas desactivadas
grid-out-of-view = La casilla seleccionada no estaba a la vista, así que no ha cambiado nada.
grid-cells-lit = Casillas iluminadas: { $count }
grid-filter-off = Filtro desactivado
grid-cells-selected = { $count } casillas seleccionadas. { $total }
grid-cells-changed = { $count } casillas cambiadas.
grid-moved = { $cell }. { $more }

total-whole = Total: { $total }
total-partial = { $count ->
    [one] Total: { $total } + { $count } casilla
   *[other] Total: { $total } + { $count } casillas
}
combinations-cage = Jaula { $clue }
combinations-twin = Gemela { $clue }
combinations-split = Dividida { $clue }
combinations-strike = Tachar { $values }
combinations-none = nada encaja
combinations-many = muchas combinaciones
combinations-prompt = Selecciona una jaula para ver qué admite.
combinations-label = Combinaciones de la jaula

checkpoint-first = Punto de control creado. Toca Prueba otra vez para conservar lo que hagas o para volver.
checkpoint-keep = Conservar
checkpoint-kept = Prueba conservada
checkpoint-go-back = Volver
checkpoint-gone-back = De vuelta en el punto de control
checkpoint-open = Prueba en curso
checkpoint-amber = Lo ámbar es una prueba.
checkpoint-about = Los valores en ámbar son posteriores a tu punto de control. Al volver recuperas también sus marcas y colores.
checkpoint-was-set = Punto de control creado
checkpoint-set = Crear punto de control
checkpoint-title = Prueba una idea
checkpoint-several = Tienes { $count } puntos de control abiertos. Conservar y Volver cierran el último.

grid-menu-notes = Notas
grid-menu-solving = Resolución
grid-menu-fill-notes = Rellenar notas
grid-menu-clear-filled = Borrar notas rellenadas
grid-menu-clear-mine = Borrar mis notas
grid-menu-hide-notes = Ocultar notas
grid-menu-hide-notes-help = Se conservan, pero no se muestran
grid-menu-prune = Depurar notas
grid-menu-prune-help = Oculta las notas que descarta un valor colocado
grid-menu-sudokupad = Estilo SudokuPad
grid-menu-sudokupad-help = Sus teclas, selección al arrastrar y marcas compactas
grid-menu-packed = Marcas compactas
grid-menu-packed-help = Las marcas centrales van juntas en el medio
grid-menu-finish = Ofrecer terminar
grid-menu-finish-help = Un botón rellena el resto cuando solo quedan únicos
grid-menu-numbers = Solo números
grid-menu-numbers-help = Números en lugar de animales
grid-menu-black-and-white-help = Sin tonos pastel. Requiere Solo números
grid-menu-toddler = Modo infantil
grid-menu-toddler-help = Sombrea las casillas donde no cabe el valor elegido
grid-menu-coordinates = Coordenadas
grid-menu-coordinates-help = Numera las filas y las columnas
grid-menu-last-cells = Rellenar últimas casillas
grid-menu-last-cells-help = Completa la fila, columna, caja o posición a la que le falte un valor
grid-menu-ask = Pedir ayuda
grid-menu-copy-link = Copiar enlace a la posición
grid-menu-copy-marks = Copiar anotaciones

variant-bar-untitled = Variante a medida
variant-bar-gallery = Todas las variantes
variant-bar-custom = A medida
variant-bar-rules = Reglas
variant-bar-zoom = Pellizca, desplaza o usa + y − para el zoom, y arrastra con dos dedos para moverte.
variant-bar-letters = En el teclado, A es 10, B es 11, etc.
variant-bar-recognised = Gridlings ha reconocido estas reglas:
setter-byline = De { $author }
setter-no-rules = El autor no incluyó reglas en este puzle.
setter-rules = Las reglas del autor
setter-not-the-solution = Todas las casillas están llenas, pero esta no es la solución del autor.

multiverse-clash = En conflicto con { $names }
multiverse-progress = { $conflicts ->
    [0] { $filled } de { $cells }
    [one] { $filled } de { $cells }, { $conflicts } conflicto
   *[other] { $filled } de { $cells }, { $conflicts } conflictos
}
multiverse-key = { $name }, { $progress }
multiverse-enlarge = Ampliar { $name }
multiverse-cell-clash = { $cell }: { $clash }
multiverse-cell = { $cell } en cada universo
multiverse-in-view = Tableros a la vista
multiverse-all-nine = Los nueve
multiverse-universes = Universos
multiverse-prompt = Elige una casilla para verla en cada universo
multiverse-strip = Esta posición en cada universo

help-mode-hint = Pista
help-mode-learn = Aprender
help-mode-show = Muéstrame
help-mode-check = Comprobar
