### The designer's tools: their names, help, buttons and forms. A setter is one who designs a puzzle.

tool-group-givens = Iniciales
tool-group-cages = Jaulas
tool-group-lines = Líneas
tool-group-outside = Exterior
tool-group-shapes = Figuras
tool-group-marks = Marcas
tool-group-regions = Regiones
tool-group-draw = Dibujar
tool-group-rules = Reglas
tool-group-generate = Generar
tool-group-transform = Transformar

tool-update-cage = Actualizar jaula
tool-update-sign = Actualizar signo
tool-update-bar = Actualizar barra
tool-update-white-dot = Actualizar punto blanco
tool-update-black-dot = Actualizar punto negro
tool-update-x = Actualizar X
tool-update-v = Actualizar V
tool-update-block = Actualizar bloque
tool-update-group = Actualizar grupo
tool-update-diagonal = Actualizar diagonal

tool-givens = Iniciales
tool-givens-help = Selecciona casillas y elige su valor.
tool-do-erase = Borrar
tool-do-from-the-solution = De la solución
tool-do-remove-all = Quitar todo

tool-cage = Jaula
tool-cage-help = Selecciona sus casillas. Si la solución está a la vista, el valor se toma de ella.
tool-do-add-cage = Añadir jaula

tool-remove-cages = Quitar jaulas
tool-remove-cages-help = Quita una capa entera, o todas las jaulas sin valor.
tool-do-killer-layer = Capa Killer
tool-do-twin-layer = Capa gemela
tool-do-square-wisdom-layer = Capa Square Wisdom
tool-do-split-layer = Capa dividida
tool-do-cages-without-a-sum = Jaulas sin suma

tool-signs = Signos
tool-signs-help = Selecciona vecinas de mayor a menor, o escribe < > V o ^ en una casilla.
tool-do-add-sign = Añadir signo
tool-do-all-from-the-solution = Todo de la solución
tool-do-remove-all-edge-marks = Quitar las marcas de borde

tool-bars = Barras
tool-bars-help = Selecciona vecinas que sean consecutivas.
tool-do-add-bar = Añadir barra
tool-do-no-bar-is-missing = Están todas las barras

tool-dots = Puntos
tool-dots-help = Selecciona vecinas. Blanco: son consecutivas. Negro: una es el doble de la otra.
tool-do-add-white-dot = Añadir punto blanco
tool-do-add-black-dot = Añadir punto negro
tool-do-no-white-dot-is-missing = Están todos los puntos blancos

tool-xv = XV
tool-xv-help = Selecciona vecinas que sumen 10 (X) o 5 (V).
tool-do-add-x = Añadir X
tool-do-add-v = Añadir V

tool-domains = Dominios
tool-domains-help = Selecciona casillas y elige los valores que admiten. Se pueden mezclar dominios.
tool-do-limit-cells = Limitar casillas
tool-do-free-cells = Liberar casillas

tool-all-domains = Dominios en todo
tool-all-domains-help = Marca cada casilla con la clase de su valor en la solución.

tool-bossdoku = Bossdoku
tool-bossdoku-help = Selecciona las casillas iguales a la suma de sus diferencias con sus vecinas. Ninguna otra puede serlo.
tool-do-shade-or-unshade = Poner o quitar gris
tool-do-bossdoku-rule = Regla Bossdoku

tool-jigsaw-block = Bloque irregular
tool-jigsaw-block-help = Selecciona tantas casillas como tiene una fila. La primera pieza sustituye a las cajas.
tool-do-add-block = Añadir bloque

tool-boxes = Cajas
tool-boxes-help = Cambia los bloques por rectángulos, o quítalos para tener un cuadrado latino.
tool-do-no-blocks = Sin bloques

tool-extra-group = Grupo extra
tool-extra-group-help = Selecciona casillas donde no pueda repetirse ningún valor.
tool-do-add-group = Añadir grupo
tool-do-remove-all-groups = Quitar los grupos

tool-extra-diagonal = Diagonal extra
tool-extra-diagonal-help = Recorre una línea donde no pueda repetirse ningún valor.
tool-do-add-diagonal = Añadir diagonal
tool-do-remove-all-diagonals = Quitar las diagonales

tool-diagonals = Diagonales
tool-diagonals-help = Ningún valor se repite en las líneas de un patrón activado.

tool-groups = Grupos
tool-groups-help = Cada grupo de un patrón activado contiene todos los valores.

tool-anti-chess = Antiajedrez
tool-anti-chess-help = Las casillas a un movimiento de la pieza tienen valores distintos.

tool-non-consecutive = No consecutivos
tool-non-consecutive-help = Las casillas vecinas, o a un movimiento de una pieza, nunca difieren en 1.

tool-values = Valores
tool-values-help = Un intervalo o una lista. Se admiten el cero, negativos y repetidos. Los valores iniciales se adaptan; los de las jaulas, no.
tool-do-set-values = Fijar valores

tool-puzzle = Puzle
tool-puzzle-help = Crea nuevos valores iniciales y de restricciones sobre las figuras y reglas que ya hay.
tool-do-generate-puzzle = Generar puzle

tool-lines-and-marks = Líneas y marcas
tool-lines-and-marks-help = Crea un puzle nuevo con restricciones de los tipos elegidos, que sustituyen a las que haya.
tool-do-generate-clues = Generar restricciones

tool-cage-template = Molde de jaulas
tool-cage-template-help = Sustituye las jaulas de una capa. Selecciona las casillas que deban quedar sin jaula.
tool-do-generate-cages = Generar jaulas

tool-jigsaw-template = Molde irregular
tool-jigsaw-template-help = Corta piezas nuevas con las que la cuadrícula tiene solución. Se quitan los valores iniciales.
tool-do-generate-blocks = Generar bloques
tool-do-generate-extra-groups = Generar grupos extra

tool-solution = Solución
tool-solution-help = Muestra una solución al azar, para sacar restricciones de ella.
tool-do-fill-the-grid = Llenar la cuadrícula

tool-turn-and-reflect = Girar y reflejar
tool-turn-and-reflect-help = La cuadrícula se mueve con todo lo que contiene.

tool-change-values = Cambiar valores
tool-change-values-help = Las restricciones se adaptan a la solución. Selecciona dos casillas para un intercambio, o una caja para un cuadrado mágico.
tool-do-swap-two-values = Intercambiar dos valores
tool-do-shuffle = Mezclar
tool-do-complement = Complementar
tool-do-remap-to-a-magic-square = Convertir en cuadrado mágico

tool-swap-lines = Permutar líneas
tool-swap-lines-help = Selecciona una casilla en cada una de dos filas o columnas. Los valores se mueven y las restricciones se adaptan.
tool-do-swap-rows = Permutar filas
tool-do-swap-columns = Permutar columnas

tool-line = Línea
tool-line-help = Selecciona casillas en orden. Un dibujo no lleva regla: dale una con la herramienta Reglas propias.
tool-do-draw-line = Dibujar línea
tool-do-draw-arrow = Dibujar flecha
tool-do-remove-all-drawings = Quitar los dibujos

tool-shape = Figura
tool-shape-help = Selecciona casillas. Entre dos casillas está su borde, y entre cuatro, su esquina.
tool-do-draw-circle = Dibujar círculo
tool-do-draw-square = Dibujar cuadrado
tool-do-draw-diamond = Dibujar rombo

tool-text = Texto
tool-text-help = Selecciona casillas. El texto fuera de la cuadrícula se alinea con ellas.
tool-do-write-text = Escribir texto

tool-area = Zona
tool-area-help = Selecciona casillas para sombrearlas, o para rodearlas con el texto como etiqueta.
tool-do-shade-cells = Sombrear casillas
tool-do-draw-outline = Dibujar contorno

tool-fog = Niebla
tool-fog-help = Un valor correcto despeja su casilla y las ocho de alrededor. Si hay algún activador, solo ellos despejan la niebla: selecciona la casilla del activador y luego las que despeja.
tool-do-fog = Niebla
tool-do-clear-at-the-start = Despejar al inicio
tool-do-add-trigger = Añadir activador
tool-do-remove-all-triggers = Quitar los activadores

tool-own-rules = Reglas propias
tool-own-rules-help = Toca el título para escribir tus reglas y luego guarda su solución: escrita aquí o tal como la muestra el tablero. Un puzle así no tiene tutor.
tool-do-store-solution = Guardar solución
tool-do-it-has-rules-of-its-own = Tiene reglas propias

tool-select-from-bulb = Selecciona desde el bulbo hasta la punta.
tool-select-along = Recorre la línea de un extremo al otro.
tool-select-cells = Selecciona sus casillas.
tool-select-arrow = Selecciona el círculo y luego recorre la línea.
tool-select-square = Selecciona un cuadrado de 3x3 o más.
tool-select-nine = Selecciona una fila o una caja de nueve casillas.
tool-select-copy = Selecciona las casillas de una zona y luego otras tantas para su copia.
tool-select-marked = Selecciona casillas para marcarlas o desmarcarlas.
tool-select-corner = Selecciona las cuatro casillas que rodean una esquina.
tool-select-outside = Selecciona la casilla junto al número. En una esquina, selecciona después la siguiente hacia dentro.
tool-select-diagonal = Selecciona la primera casilla de la diagonal y luego la siguiente.
tool-mark-or-unmark = Marcar o desmarcar
tool-add-clue = Añadir { $noun }
tool-update-clue = Actualizar { $noun }
tool-boxes-of = Cajas de { $rows }x{ $columns }

design-field-layer = Capa
design-field-operator = Operación
design-field-value = Valor
design-field-repeats = Repetición
design-field-circle = Círculo
design-field-number = Número
design-field-values = Valores
design-field-domain = Dominio
design-field-allowed-values = Valores permitidos
design-field-lines-and-marks = Líneas y marcas
design-field-symmetry = Simetría
design-field-allowed-symmetries = Simetrías permitidas
design-field-givens = Iniciales
design-field-hardest-technique = Técnica más difícil
design-field-values-from-10 = Valores desde 10
design-field-colour = Color
design-field-size = Tamaño
design-field-style = Estilo
design-field-place = Lugar
design-field-text = Texto
design-field-solution = Solución

design-choice-grey = Gris
design-choice-red = Rojo
design-choice-orange = Naranja
design-choice-yellow = Amarillo
design-choice-green = Verde
design-choice-blue = Azul
design-choice-purple = Morado
design-choice-black = Negro
design-choice-white = Blanco
design-choice-large = Grande
design-choice-medium = Mediano
design-choice-small = Pequeño
design-choice-filled = Relleno
design-choice-outlined = Contorno
design-choice-in-each-cell = En cada casilla
design-choice-between-the-cells = Entre las casillas
design-choice-at-the-top-left = Arriba a la izquierda
design-choice-above-the-grid = Fuera, arriba
design-choice-below-the-grid = Fuera, abajo
design-choice-left-of-the-grid = Fuera, a la izquierda
design-choice-right-of-the-grid = Fuera, a la derecha
design-choice-cannot-repeat = Prohibida
design-choice-may-repeat = Permitida
design-choice-must-repeat = Obligatoria
design-choice-no-operator = Ninguna
design-choice-other-values = Otros valores
design-choice-cells = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}
design-choose = Elegir…
design-value-begun = { $typed }…
design-value-impossible = { $typed } no es posible

design-example-givens = Libre, o 24-30
design-example-setting = Lo habitual
design-example-from-solution = De la solución
design-example-number = Un número entero
design-example-listed = 1 2 2
design-example-words = A, 12 o ?
design-example-solution = Como en el tablero
design-example-values = 0 - 8
