### Why a text, link, file or picture cannot be imported or exported, and what an importer guessed or left out.
### Names of programs, file types, and keys in quotes stay as they are. A quoted argument is part of what was pasted.

import-list-more = { $count } más
import-quoted = «{ $text }»
fpuzzles-negative-rule = otras restricciones negativas («{ $key }»)
fpuzzles-unknown-rule = una regla desconocida («{ $key }»)
import-givens-only = Aquí solo hay valores iniciales, y la variante elegida no puede saber dónde están { $missing ->
    [pieces] las piezas irregulares
    [marks] las marcas
    [signs] los signos
    [cages] las jaulas
   *[clues] las restricciones
}.
tatham-damaged = { $part ->
    [givens] Los valores iniciales de este ID de juego están incompletos o no encajan con su tamaño.
    [blocks] Los bloques de este ID de juego están incompletos o no encajan con su tamaño.
    [cages] Las jaulas de este ID de juego están incompletas o no encajan con su tamaño.
    [sums] Las sumas de este ID de juego están incompletas o no encajan con su tamaño.
    [clues] Las restricciones de este ID de juego están incompletas o no encajan con su tamaño.
    [signs] Los signos de este ID de juego están incompletos o no encajan con su tamaño.
   *[cells] Las casillas de este ID de juego están incompletas o no encajan con su tamaño.
}
import-guessed-boxes = Se leyó como una cuadrícula de { $size }x{ $size } con cajas de { $rows } filas y { $columns } columnas.
import-guessed-no-boxes = Se leyó como una cuadrícula de { $size }x{ $size } sin cajas.
import-link-too-long = Este enlace está dañado: tiene { $count } casillas en vez de 81.
import-too-few-rows = { $count ->
    [one] Esta cuadrícula tiene { $count } fila de { $width } casillas, pero con ese ancho necesita { $height } filas.
   *[other] Esta cuadrícula tiene { $count } filas de { $width } casillas, pero con ese ancho necesita { $height } filas.
}
import-read-as = Estas filas se leyeron como { $game }.
import-near-row = La línea { $number } no se leyó como fila, a causa de «{ $text }».

import-on-line = Línea { $line }: { $error }
import-given-clashes = El valor inicial de { $only } rompe una regla, así que el puzle no tiene solución.
import-givens-clash = Los valores iniciales de { $cells } chocan, así que el puzle no tiene solución.

import-too-large = Es demasiado grande: el límite es de 16 MB. Divídelo en archivos más pequeños.
import-not-text = Esto no es un archivo de texto, o es UTF-16 sin marca de orden de bytes. Guarda el texto como UTF-8 y las hojas de cálculo como CSV, o usa una imagen JPEG o PNG.

import-not-utf8 = Algunos caracteres no se pudieron leer, porque el archivo no es UTF-8. Guárdalo como UTF-8.
import-spaces-as-blanks = Los espacios solo se leen como casillas vacías si las columnas están alineadas: escribe un punto en cada casilla vacía.

import-expands-too-far = Línea { $line }: los puzles leídos hasta aquí ocupan más de 64 MB al expandirse. Importa menos cada vez.
import-empty = Aquí no hay ningún puzle: el texto está vacío.
import-unknown-format = «{ $start }» no es el comienzo de un puzle en ningún formato que lea Gridlings.
import-section-left-out = Se omitió la sección [{ $section }].

import-too-long = Esto es demasiado largo para ser un puzle.
import-first-on-line = Solo se leyó el primer puzle de su línea.
import-footer = Esto no es una fila de la cuadrícula anterior, y se omitió.
import-game-in-progress = La cuadrícula de la línea { $number } se leyó como una partida de este puzle.

import-row-width = Esta fila tiene { $count } casillas, pero la cuadrícula tiene { $width } de ancho.
import-lone-row = Esta línea tiene { $width } casillas: son pocas para un puzle de { $area }, y aquí no empieza ninguna cuadrícula.

import-short-rows = Algunas filas eran cortas y se completaron con casillas vacías a la derecha.

import-variant-area = Este puzle tiene { $count } casillas, pero la variante elegida tiene { $area }.
import-bad-cell = «{ $written }», en r{ $row }c{ $column }, no es una casilla vacía ni un valor de esta cuadrícula de { $size }x{ $size }.
import-pencil-marks = Las casillas con varias cifras se leyeron como anotaciones, y cada cifra suelta, como valor inicial.
import-cell-count = Este puzle tiene { $count } casillas. Un sudoku de 9x9 tiene 81; uno de 6x6, 36; y uno de 4x4, 16.
import-zero-is-value = El 0 se leyó como un valor, porque las casillas vacías están escritas de otra forma.
import-overlapping = Estas { $rows } filas de { $columns } casillas parecen cuadrículas superpuestas. Elige también la disposición de la variante.

import-too-many-clues = Este puzle tiene más de { $most } restricciones.
import-size = El tamaño debe ser de 4 a 25, no { $size }.
import-variant-not-81 = Este puzle tiene 81 casillas, pero la variante elegida tiene { $area }.
import-already-solved = Ya traía la solución puesta, y se omitió.
import-entry-misfit = El valor { $value }, puesto o anotado en { $cell }, no encaja en esta cuadrícula.

import-solution-left-out = Se omitió su solución, en la línea { $line }.

import-link-or-sudoku = Cada número aparece dos veces en esta cuadrícula, así que podría ser Conecta o un sudoku.
import-too-many-labels = Este tablero tiene { $count } etiquetas, y el máximo es { $most }.

import-no-candidates = En esta lista de candidatos, r{ $row }c{ $column } no tiene ninguno.
import-candidate-list = Se leyó como una lista de candidatos, y cada candidato suelto, como valor inicial.

import-more-left-out = También se omitieron otras líneas: { $more } más.

import-own-rules = Este puzle trae sus propias reglas, así que no se aplicó la variante elegida.

import-link-cut = Este enlace está incompleto: tiene { $count } casillas de 81.
import-link-givens-only = De este enlace solo se leyeron los valores iniciales: si hay reglas extra, se desconocen.
import-short-link-sudokupad = Este enlace corto no contiene el puzle, que está en el servidor de SudokuPad. Abre { $address } en un navegador y copia todo el texto que muestre.
import-short-link = Este enlace corto no contiene el puzle, que está en el servidor de { $host }, y Gridlings funciona sin conexión. Ábrelo en un navegador y copia el enlace completo o el propio puzle.
import-link-unsupported = Los enlaces de { $host } usan un formato no compatible. Copia el puzle como texto o como enlace de f-puzzles.
import-link-unknown = Gridlings no encuentra ningún puzle en este enlace a { $host }, y funciona sin conexión. Ábrelo en un navegador y copia el propio puzle.

import-link-empty = Este enlace no contiene ningún puzle.
import-link-changed = Este enlace está cortado o alterado. Cópialo entero o vuelve a pedirlo.

import-link-damaged = Este enlace está incompleto o dañado. Cópialo entero.
import-link-too-large = Este enlace ocupa más de 1 MB al expandirse, demasiado para un puzle.

import-own-not-variant = «{ $text }» no es una variante de Gridlings, que empieza por «g{ $version }.» y su tamaño.
import-own-newer = Este puzle está escrito en la versión { $version } del formato. Actualiza Gridlings para abrirlo.
import-own-too-large = El tamaño de este puzle es excesivo.
import-own-cut-short = El texto de este puzle está incompleto o dañado: no termina con sus valores iniciales.
import-own-unknown-rule = Este puzle tiene una regla llamada «{ $name }». Actualiza Gridlings para abrirlo.
import-own-damaged = El campo «{ $field }» de este puzle está dañado o necesita una versión más nueva de Gridlings.

import-json-damaged = Este JSON está incompleto o dañado.

fpuzzles-not-a-grid = Este JSON no es una cuadrícula de f-puzzles, que lleva «size» y «grid».
fpuzzles-grid-size = El campo «grid» de este JSON de f-puzzles necesita { $size } filas de { $size } casillas.
fpuzzles-unsupported = Este puzle usa reglas que Gridlings no admite: { $rules }.
fpuzzles-text-left-out = Se omitió el texto de { $keys }.
fpuzzles-no-rows = Este puzle permite repetir en filas y columnas («norowcol»), y Gridlings no lo admite.
fpuzzles-bad-item = El elemento { $place } de «{ $key }» tiene una casilla o un valor que no encaja.
fpuzzles-bad-cell = El campo «{ $key }» de r{ $row }c{ $column } no encaja.
fpuzzles-digits-left-out = Se omitieron las cifras que no son valores iniciales, porque podrían delatar la solución.
fpuzzles-marks-left-out = Se omitieron las anotaciones.

hodoku-cell-count = Esta línea de HoDoKu tiene { $count } casillas, pero necesita 81.
hodoku-bad-candidate = «{ $text }» no es un candidato eliminado, que consta de cifra, fila y columna.

jsudoku-option = No se admite la opción «{ $option }» de JSudoku: solo «d», para las diagonales.
jsudoku-shape = Solo se admiten los killers 3x3 de JSudoku, no «{ $shape }».
jsudoku-bad-cell = «{ $text }» no es una casilla de un killer de JSudoku.
jsudoku-cell-count = Este killer de JSudoku tiene { $count } casillas, pero necesita 81.
jsudoku-two-sums = La jaula { $number } de este killer de JSudoku tiene dos sumas distintas.
import-killer-cell-count = Este killer tiene { $count } casillas, pero necesita 81.
import-killer-no-sum = En este killer, r{ $row }c{ $column } no lleva a ninguna suma.

opensudoku-attributes = Esto no es un archivo de OpenSudoku: sus elementos tienen demasiados atributos.
opensudoku-nesting = Esto no es un archivo de OpenSudoku: sus elementos están demasiado anidados.
opensudoku-malformed = Este archivo de OpenSudoku está incompleto o no es XML bien formado.
opensudoku-empty = Este archivo de OpenSudoku no contiene partidas.
opensudoku-remark = Se omitió el comentario guardado con esta partida.
opensudoku-fields = Esta partida guardada está incompleta o dañada: tiene { $count } campos, y no 3, 4 o 5 por cada una de las 81 casillas.
opensudoku-bad-cell = Esta partida guardada está dañada en r{ $row }c{ $column }.
opensudoku-notes = Se omitieron las notas de esta partida guardada.

puzzlink-variant = Este enlace está marcado como variante, pero no contiene las reglas extra.
puzzlink-genre = De los puzles de puzz.link solo se admiten Sudoku y Numberlink, no «{ $genre }».
puzzlink-size = El tablero de este enlace mide { $width } de ancho y { $height } de alto, y no se puede jugar en Gridlings.
puzzlink-must-cover = En Conecta los caminos deben cubrir el tablero, algo que Numberlink no siempre exige.
puzzlink-damaged = Este enlace está dañado o tiene un dato que no es un número.
puzzlink-cut-short = Este enlace está incompleto: tiene { $count } casillas de { $area }.

sudokupad-too-large = Esto ocupa más de 1 MB, demasiado para un puzle.
sudokupad-damaged = Los datos de este puzle están incompletos o dañados.

sudokupad-background = Se omitió la imagen de fondo, y con ella cualquier regla que solo aparezca ahí.
sudokupad-solution-misfit = La solución guardada no encaja en la cuadrícula, y se omitió.

sudokupad-solution-breaks = La solución guardada rompe las reglas del puzle, y se omitió.

sudokupad-no-cells = Este enlace de SudokuPad está dañado: no tiene casillas después de «scf».

sudokuwiki-other-puzzle = De SudokuWiki solo se admiten enlaces de sudoku clásico y Sudoku X, y este es de otro de sus puzles.
sudokuwiki-length = Este enlace de SudokuWiki tiene { $count } caracteres para sus casillas, pero necesita 81 o 162.
sudokuwiki-bad-cell = Este enlace de SudokuWiki está dañado en r{ $row }c{ $column }.

sumocue-killer = No se admiten los killers de SumoCue, solo sus irregulares. Expórtalo como texto de JSudoku.
sumocue-option = No se admite la opción «{ $option }» de SumoCue: solo «D», para las diagonales.
sumocue-bad-cell = «={ $text }» no es una casilla de un irregular de SumoCue.
sumocue-cell-count = Este irregular de SumoCue tiene { $count } casillas, pero necesita 81.

tatham-seed = Esto es una semilla aleatoria, que solo puede expandir su propio programa. Copia en su lugar el ID de juego.
tatham-unknown = Este ID de juego está incompleto, o no es de Solo, Keen ni Unequal.
tatham-extra = Este ID de Solo termina en «{ $text }», que sus parámetros no piden.

photo-too-many-bytes = Esta imagen es demasiado grande: supera los { $megabytes } MB.
photo-format = Solo se pueden leer imágenes JPEG y PNG. Guarda esta en uno de esos formatos, o haz una captura de pantalla.
photo-damaged = Esta imagen está dañada o incompleta, y no se puede leer.
photo-too-many-pixels = Esta imagen mide { $width } por { $height } píxeles, más de { $megapixels } megapíxeles. Recórtala o usa una más pequeña.

photo-too-few-digits = Hay una cuadrícula en esta imagen, pero se pudieron leer muy pocas cifras. Prueba con una más nítida.
photo-no-grid = No se encontró ningún sudoku de 9x9 en esta imagen. Encuadra toda la cuadrícula, desde arriba y de cerca.

export-sudokupad-layout = SudokuPad no puede mostrar la disposición { $layout }. Un enlace de Gridlings incluye todas las reglas.

export-fpuzzles-drawings = f-puzzles no puede representar los dibujos de este puzle. Un enlace de Gridlings incluye todas las reglas.
export-fpuzzles-fog = f-puzzles no puede representar niebla con activadores. Un enlace de Gridlings incluye todas las reglas.

export-fpuzzles-lacks = f-puzzles no puede representar { $rules }. Un enlace de Gridlings incluye todas las reglas.
export-lacks-large-grid = una cuadrícula de más de { $size }x{ $size }

export-line-lacks = Una línea de cifras no puede representar { $rules }. Un enlace de Gridlings incluye todas las reglas.
export-lacks-no-boxes = una cuadrícula sin cajas
export-lacks-boxes = cajas de { $rows }x{ $columns }
export-lacks-jigsaw = bloques irregulares
export-lacks-own-rules = las reglas propias del autor
export-lacks-layout = la disposición { $layout }
export-lacks-free-shape = un tablero de forma libre
export-lacks-values = valores a medida
export-lacks-killer-cages = jaulas killer
export-lacks-repeats = jaulas con repeticiones
export-lacks-kenken-cages = jaulas KenKen de resta, multiplicación o división
export-lacks-fog = niebla
