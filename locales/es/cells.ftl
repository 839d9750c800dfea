### What a screen reader says of a cell, as items between commas: "Row 4, column 6, Fox, given, in the 3-cell cage at r4c5".
### Also the key to what is drawn on a board.

# A colour always follows "de color", so it never has to agree.
paint-orange = naranja
paint-green = verde
paint-blue = azul
paint-yellow = amarillo
paint-pink = rosa
paint-teal = turquesa
paint-purple = morado
paint-red = rojo
paint-brown = marrón
paint-grey = gris
paint-white = blanco
paint-black = negro

cell-place = Fila { $row }, columna { $column }
cell-empty = vacía
cell-given = valor inicial
cell-trial = de prueba
cell-lit = iluminada
cell-conflict = conflicto
cell-wrong = error
cell-notes = notas { $values }
cell-corner-marks = marcas de esquina { $values }
cell-coloured = de color { $colours }
cell-fogged = en la niebla

cell-in-house = en { $house }
cell-grey = gris
cell-domain = admite { $values }
cell-in-clue = { $noun } de { $cell }: casilla { $place } de { $count }
cell-in-numbered-clue = { $noun } de { $cell } con el número { $number }: casilla { $place } de { $count }
cell-in-arrow-circle = casilla { $place } de { $count } del círculo de la { $noun } de { $cell }
cell-on-arrow = en la { $noun } que sale de { $cell }
cell-copy = { $noun } de { $cell }
cell-in-outside-clue = { $noun } de { $number } { $side }: casilla { $place } de { $count }
cell-at-corner = { $corner ->
    [bottom-right] { $noun } { $values } en su esquina inferior derecha
    [bottom-left] { $noun } { $values } en su esquina inferior izquierda
    [top-right] { $noun } { $values } en su esquina superior derecha
   *[top-left] { $noun } { $values } en su esquina superior izquierda
}
cell-in-cage = en la { $noun } de { $cell }, de { $count } { $count ->
    [one] casilla
   *[other] casillas
}
cell-in-sum-cage = en la { $noun } de { $cell }, de { $count } { $count ->
    [one] casilla
   *[other] casillas
} y suma { $sum }
cell-in-marked-cage = en la { $noun } de { $cell }, de { $count } { $count ->
    [one] casilla
   *[other] casillas
}, marcada con { $label }

drawing-line = en una línea de color { $colour }
drawing-arrow = en una flecha
drawing-shape = { $rounded ->
    [yes] círculo de color { $colour }
   *[no] cuadrado de color { $colour }
}
drawing-text = texto { $text }
drawing-placed = { $side ->
    [top-left] { $drawing } arriba a la izquierda
    [top] { $drawing } arriba
    [top-right] { $drawing } arriba a la derecha
    [left] { $drawing } a la izquierda
    [right] { $drawing } a la derecha
    [bottom-left] { $drawing } abajo a la izquierda
    [bottom] { $drawing } abajo
    [bottom-right] { $drawing } abajo a la derecha
   *[middle] { $drawing }
}
drawing-outline = en un contorno de { $count } { $count ->
    [one] casilla
   *[other] casillas
} { $label }

legend-domain = { $shape ->
    [square] Una casilla con un cuadrado contiene { $values }.
    [circle] Una casilla con un círculo contiene { $values }.
    [diamond] Una casilla con un rombo contiene { $values }.
    [hexagon] Una casilla con un hexágono contiene { $values }.
    [triangle] Una casilla con un triángulo contiene { $values }.
   *[shield] Una casilla con un escudo contiene { $values }.
}
legend-line = { $stroke ->
    [thin] Una línea fina de color { $colour } es { $one }.
    [wide] Una línea ancha de color { $colour } es { $one }.
    [hollow] Una línea hueca de color { $colour } es { $one }.
    [dashed] Una línea discontinua de color { $colour } es { $one }.
    [dotted] Una línea punteada de color { $colour } es { $one }.
    [beaded] Una línea de cuentas de color { $colour } es { $one }.
    [banded] Una línea a franjas de color { $colour } es { $one }.
    [toothed] Una línea dentada de color { $colour } es { $one }.
   *[plain] Una línea lisa de color { $colour } es { $one }.
}
legend-printed-line = { $stroke ->
    [thin] Una línea fina es { $one }.
    [wide] Una línea ancha es { $one }.
    [hollow] Una línea hueca es { $one }.
    [dashed] Una línea discontinua es { $one }.
    [dotted] Una línea punteada es { $one }.
    [beaded] Una línea de cuentas es { $one }.
    [banded] Una línea a franjas es { $one }.
    [toothed] Una línea dentada es { $one }.
   *[plain] Una línea lisa es { $one }.
}
legend-printed-signed = Una casilla marcada con { $sign } es { $one }.
legend-bulb = Una línea hueca con un bulbo es { $one }.
legend-circles = Una línea fina y gris que une dos círculos es { $one }.
legend-arrowheads = Una línea que apunta a dos círculos es { $one }.
legend-outwards = Una casilla gris con flechas hacia fuera es { $one }.
legend-inwards = Una casilla gris con flechas hacia dentro es { $one }.
legend-outside = Un número suelto fuera de la cuadrícula es { $one }.
legend-outside-circle = Un número en un círculo fuera de la cuadrícula es { $one }.
legend-outside-square = Un número en un cuadrado fuera de la cuadrícula es { $one }.
legend-signed = Una casilla de color { $colour } marcada con { $sign } es { $one }.
legend-clone = Un clon y su copia están sombreados y llevan la misma letra.
legend-some-dots = No aparecen todos los puntos posibles.
legend-some-xv = No aparecen todas las X y V posibles.
legend-cage-pieces = Los contornos con la misma letra griega son partes de una misma jaula.
legend-region-pieces = Las regiones con la misma letra griega son partes de una misma región.
