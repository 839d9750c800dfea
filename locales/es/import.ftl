### The pages Make, Import and Variants, and the ways to send a puzzle.

import-doubtful = { $count ->
    [0] Compara la cuadrícula con tu imagen. Toca cualquier casilla para corregirla.
    [one] Hay una casilla dudosa. Compárala con tu imagen.
   *[other] Las casillas marcadas son dudosas. Compáralas con tu imagen.
}
import-of-count = { $count ->
    [one] de { $count } puzle
   *[other] de { $count } puzles
}
import-left-out = { $count ->
    [one] Se omitió { $count } parte que no se pudo leer
   *[other] Se omitieron { $count } partes que no se pudieron leer
}
export-leaves-out-rules = Una cuadrícula de números no incluye { $rules }.
export-leaves-out-both = Una cuadrícula de números no incluye { $rules }, ni las reglas escritas del autor.
export-leaves-out-note = Una cuadrícula de números no incluye las reglas escritas del autor.

make-title = Crear
make-about = Diseña tu propio puzle, trae uno de fuera o imprime unos cuantos.
make-design = Diseñar
make-design-about = Dibuja una cuadrícula y sus reglas. Se comprueba sobre la marcha y se comparte con un enlace.
make-import = Importar
make-import-about = Juega un puzle de una foto, un archivo o un enlace, con pistas que explican.
make-worksheets = Hojas de puzles
make-worksheets-about = Imprime hasta 100 puzles con sus soluciones, para una clase o un viaje.
make-lost = No hay nada en esta dirección.

import-title = Importar un puzle
import-about = De un periódico, un libro, un enlace u otra app.
import-way-picture = Tomar o elegir foto
import-way-typed = Escribirlo
import-way-pasted = Pegar
import-picture-advice = Encuadra toda la cuadrícula, desde arriba y con luz uniforme. También puedes pegar o soltar aquí una imagen. Se lee en este dispositivo y no se envía a ningún sitio.
import-picture-reading = Leyendo la imagen…
import-picture-back = Volver a la última imagen

import-picture-label = La cuadrícula de tu imagen, enderezada
import-typed-advice = Copia las cifras fila por fila. Toca una casilla para ir a ella.
import-clear = Vaciar
import-undo-clear = Recuperar
import-check-cell = Revisar { $cell }
import-key-empty = Vacía
import-key-erase = Borrar
import-checking = Comprobando…
import-too-few-digits = Un sudoku necesita al menos 17 cifras.
import-several-so-far = Por ahora hay más de una solución. Aún falta alguna cifra.

import-digit-twice = Una cifra se repite en una fila, columna o caja.
import-no-solution = Sin solución. Alguna cifra está mal, o en otra casilla.

import-one-solution = Una solución.
import-ready = Listo para jugar.

import-field = Texto o enlace del puzle
import-placeholder = Pega aquí
import-rules = Reglas, si no las trae
import-rules-plain = Sudoku clásico
import-open-file = Abrir un archivo
import-button = Importar
import-number = Número de puzle
import-previous = Puzle anterior
import-next = Puzle siguiente
import-author = De { $author }
import-question = ¿Cuál es?
import-formats = Qué se puede importar
import-formats-text = Texto
import-formats-text-about = Una línea o una cuadrícula, con o sin anotaciones. Filas de Reinas o Numberlink. Texto de killer. Un ID de juego de los puzles de Simon Tatham.
import-formats-link = Un enlace
import-formats-link-about = De Gridlings, f-puzzles, SudokuPad, SudokuWiki, Sudoku Exchange o puzz.link.
import-formats-file = Un archivo
import-formats-file-about = Con cualquiera de esos, o .sdk, .sdm, .sdx, .ss u .opensudoku. Puede contener muchos puzles.

fetch-about = Este enlace corto es solo un nombre: el puzle está en el servidor de SudokuPad.
fetch-privacy = Al descargarlo se pide ese nombre a sudokupad.app, y no se envía nada tuyo.
fetch-button = Descargar de SudokuPad
fetch-working = Descargando…
fetch-failed = No se pudo descargar el puzle. Puedes traerlo a mano:
fetch-step-open = Abre los datos del puzle en SudokuPad.
fetch-step-copy = Selecciona todo el texto de esa página y cópialo.
fetch-step-paste = Pégalo aquí, en lugar del enlace.

variants-about = Sudoku con una vuelta de tuerca.
variants-level = Nivel
variants-daily = Variante del día · { $date }
variants-solution-shown = Solución mostrada
variants-solved-in = Resuelta en { $time }
variants-continue = Continuar
variants-daily-of = Reto diario, { $date }
variants-custom = A medida
variants-custom-title = Variante a medida · { $level }
variants-change-rules = Cambiar las reglas

variants-reset-option = Restablecer { $option }
variants-reset-all = Restablecer
variants-design = Diseñar
variants-generate = Generar

export-title = Enviar este puzle
export-share-link = Compartir enlace
export-line = Copiar como línea
export-grid = Copiar como cuadrícula
export-fpuzzles = Copiar enlace de f-puzzles
export-cannot-hold = Este puzle no cabe en ese formato
export-givens-alone = ¿Copiar solo los valores iniciales?

export-sudokupad = Enlace de SudokuPad
export-picture = Guardar imagen
export-sudokupad-failed = Sin enlace de SudokuPad
export-sudokupad-ready = Tu enlace de SudokuPad está listo
export-sudokupad-about = Contiene todo el puzle: sus restricciones, sus reglas por escrito (en inglés) y, si es única, su solución.
export-picture-failed = Este navegador no pudo dibujar la imagen.
