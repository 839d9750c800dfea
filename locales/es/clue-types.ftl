### The types of drawn clue. Each has a title for a heading or a button, and a rule.
### Its -one, -many, -noun and -the are noun phrases that other messages take as arguments.

clue-arrow-title = Flecha
clue-arrow-one = una flecha
clue-arrow-many = flechas
clue-arrow-noun = flecha
clue-arrow-the = la flecha
    .de = de la flecha
clue-technique-arrow = Suma de la flecha

clue-entropic-title = Línea entrópica
clue-entropic-one = una línea entrópica
clue-entropic-many = líneas entrópicas
clue-entropic-noun = línea entrópica
clue-entropic-the = la línea entrópica
    .de = de la línea entrópica

clue-modular-title = Línea modular
clue-modular-one = una línea modular
clue-modular-many = líneas modulares
clue-modular-noun = línea modular
clue-modular-the = la línea modular
    .de = de la línea modular
clue-technique-entropic = Línea entrópica
clue-technique-modular = Línea modular

clue-between-title = Intervalo
clue-between-one = una línea de intervalo
clue-between-many = líneas de intervalo
clue-between-noun = línea de intervalo
clue-between-the = la línea de intervalo
    .de = de la línea de intervalo
clue-between-rule = Los valores de una línea de intervalo están estrictamente entre los de sus dos círculos.

clue-lockout-title = Exclusión
clue-lockout-one = una línea de exclusión
clue-lockout-many = líneas de exclusión
clue-lockout-noun = línea de exclusión
clue-lockout-the = la línea de exclusión
    .de = de la línea de exclusión
clue-lockout-rule = Los rombos de una línea de exclusión difieren al menos en 4. Cada uno de sus demás valores es menor que ambos o mayor que ambos.
clue-technique-between = Línea de intervalo
clue-technique-lockout = Línea de exclusión

clue-palindrome-title = Palíndromo
clue-palindrome-one = un palíndromo
clue-palindrome-many = palíndromos
clue-palindrome-noun = palíndromo
clue-palindrome-the = el palíndromo
    .de = del palíndromo
clue-palindrome-rule = Un palíndromo se lee igual desde los dos extremos.

clue-clone-title = Clon
clue-clone-one = un clon
clue-clone-many = clones
clue-clone-noun = clon
clue-clone-the = el clon
    .de = del clon
clue-clone-rule = Un clon y su copia tienen los mismos valores en los mismos lugares.
clue-technique-palindrome = Palíndromo
clue-technique-clone = Clon

clue-digital-root-title = Raíz digital
clue-digital-root-one = una jaula de raíz digital
clue-digital-root-many = jaulas de raíz digital
clue-digital-root-noun = jaula de raíz digital
clue-digital-root-the = la jaula de raíz digital
    .de = de la jaula de raíz digital
clue-digital-root-rule = En una jaula marcada con DR no se repite ningún valor. Su número sale de sumar las cifras de su suma hasta que quede una sola.
clue-technique-digital-root = Raíz digital
clue-number-root = Raíz

clue-double-arrow-title = Flecha doble
clue-double-arrow-one = una flecha doble
clue-double-arrow-many = flechas dobles
clue-double-arrow-noun = flecha doble
clue-double-arrow-the = la flecha doble
    .de = de la flecha doble
clue-double-arrow-rule = Los valores entre los círculos de una flecha doble suman lo mismo que los dos círculos.
clue-technique-double-arrow = Flecha doble

clue-minimum-title = Mínimo
clue-minimum-one = una casilla de mínimo
clue-minimum-many = casillas de mínimo
clue-minimum-noun = casilla de mínimo
clue-minimum-the = la casilla de mínimo
    .de = de la casilla de mínimo
clue-minimum-rule = Una casilla de mínimo es menor que las de arriba, abajo y los lados, salvo las que también sean de mínimo.

clue-maximum-title = Máximo
clue-maximum-one = una casilla de máximo
clue-maximum-many = casillas de máximo
clue-maximum-noun = casilla de máximo
clue-maximum-the = la casilla de máximo
    .de = de la casilla de máximo
clue-maximum-rule = Una casilla de máximo es mayor que las de arriba, abajo y los lados, salvo las que también sean de máximo.
clue-technique-minimum = Casilla de mínimo
clue-technique-maximum = Casilla de máximo

clue-column-indexer-title = Índice de columna
clue-column-indexer-one = un índice de columna
clue-column-indexer-many = casillas índice de columna
clue-column-indexer-noun = índice de columna
clue-column-indexer-the = el índice de columna
    .de = del índice de columna
clue-column-indexer-rule = Un índice de columna dice en qué columna de su fila va el número de la columna del propio índice.

clue-row-indexer-title = Índice de fila
clue-row-indexer-one = un índice de fila
clue-row-indexer-many = casillas índice de fila
clue-row-indexer-noun = índice de fila
clue-row-indexer-the = el índice de fila
    .de = del índice de fila
clue-row-indexer-rule = Un índice de fila dice en qué fila de su columna va el número de la fila del propio índice.

clue-box-indexer-title = Índice de caja
clue-box-indexer-one = un índice de caja
clue-box-indexer-many = casillas índice de caja
clue-box-indexer-noun = índice de caja
clue-box-indexer-the = el índice de caja
    .de = del índice de caja
clue-box-indexer-rule = Un índice de caja dice en qué lugar de su caja, en orden de lectura, va el número del lugar del propio índice.
clue-technique-column-indexer = Índice de columna
clue-technique-row-indexer = Índice de fila
clue-technique-box-indexer = Índice de caja

clue-little-killer-title = Little Killer
clue-little-killer-one = una suma Little Killer
clue-little-killer-many = sumas Little Killer
clue-little-killer-noun = suma Little Killer
clue-little-killer-the = la suma Little Killer
    .de = de la suma Little Killer
clue-little-killer-rule = Un número con una flecha fuera de la cuadrícula es la suma de la diagonal a la que apunta. En ella pueden repetirse valores, si las demás reglas lo permiten.
clue-technique-little-killer = Little Killer
clue-number-sum = Suma

clue-nabner-title = Nabner
clue-nabner-one = una línea nabner
clue-nabner-many = líneas nabner
clue-nabner-noun = línea nabner
clue-nabner-the = la línea nabner
    .de = de la línea nabner
clue-nabner-rule = En toda una línea nabner no hay dos valores iguales ni consecutivos.
clue-technique-nabner = Línea nabner

clue-quadruple-title = Cuádruple
clue-quadruple-one = un cuádruple
clue-quadruple-many = cuádruples
clue-quadruple-noun = cuádruple
clue-quadruple-the = el cuádruple
    .de = del cuádruple
clue-quadruple-rule = Cada valor de un círculo situado en una esquina aparece en las cuatro casillas que lo rodean, tantas veces como se indique.
clue-technique-quadruple = Cuádruple

clue-region-sum-title = Suma por cajas
clue-region-sum-one = una línea de suma por cajas
clue-region-sum-many = líneas de suma por cajas
clue-region-sum-noun = línea de suma por cajas
clue-region-sum-the = la línea de suma por cajas
    .de = de la línea de suma por cajas
clue-region-sum-rule = Los bordes de las cajas cortan una línea de suma por cajas en tramos que suman todos lo mismo.
clue-technique-region-sum = Línea de suma por cajas

clue-renban-title = Renban
clue-renban-one = un grupo renban
clue-renban-many = grupos renban
clue-renban-noun = grupo renban
clue-renban-the = el grupo renban
    .de = del grupo renban
clue-renban-rule = Un grupo renban contiene una serie de valores consecutivos, en cualquier orden y sin repetir.
clue-technique-renban = Serie renban

clue-sandwich-title = Sándwich
clue-sandwich-one = una suma sándwich
clue-sandwich-many = sumas sándwich
clue-sandwich-noun = suma sándwich
clue-sandwich-the = la suma sándwich
    .de = de la suma sándwich
clue-technique-sandwich = Suma sándwich

clue-skyscraper-title = Rascacielos
clue-skyscraper-one = un recuento de rascacielos
clue-skyscraper-many = recuentos de rascacielos
clue-skyscraper-noun = recuento de rascacielos
clue-skyscraper-the = el recuento de rascacielos
    .de = del recuento de rascacielos
clue-skyscraper-rule = Un recuento de rascacielos dice cuántos valores quedan a la vista en su fila o columna, donde cada uno tapa a los menores que tiene detrás.
clue-technique-skyscraper-count = Recuento de rascacielos
clue-number-count = Recuento

clue-magic-title = Cuadrado mágico
clue-magic-one = un cuadrado mágico
clue-magic-many = cuadrados mágicos
clue-magic-noun = cuadrado mágico
clue-magic-the = el cuadrado mágico
    .de = del cuadrado mágico
clue-magic-rule = En un cuadrado mágico, todas las filas, columnas y diagonales principales suman lo mismo.

clue-semimagic-title = Semimágico
clue-semimagic-one = un cuadrado semimágico
clue-semimagic-many = cuadrados semimágicos
clue-semimagic-noun = cuadrado semimágico
clue-semimagic-the = el cuadrado semimágico
    .de = del cuadrado semimágico
clue-semimagic-rule = En un cuadrado semimágico, todas las filas y columnas suman lo mismo.

clue-pansum-title = Suma pandigital
clue-pansum-one = una suma pandigital
clue-pansum-many = sumas pandigitales
clue-pansum-noun = suma pandigital
clue-pansum-the = la suma pandigital
    .de = de la suma pandigital
clue-pansum-rule = Una suma pandigital se lee como tres números de tres cifras: el primero más el segundo da el tercero.

clue-pandiff-title = Resta pandigital
clue-pandiff-one = una resta pandigital
clue-pandiff-many = restas pandigitales
clue-pandiff-noun = resta pandigital
clue-pandiff-the = la resta pandigital
    .de = de la resta pandigital
clue-pandiff-rule = Una resta pandigital se lee como tres números de tres cifras: el primero menos el segundo da el tercero.

clue-thermo-title = Termómetro
clue-thermo-one = un termómetro
clue-thermo-many = termómetros
clue-thermo-noun = termómetro
clue-thermo-the = el termómetro
    .de = del termómetro
clue-thermo-rule = En un termómetro, los valores suben desde el bulbo hasta la punta.

clue-slow-thermo-title = Termómetro lento
clue-slow-thermo-one = un termómetro lento
clue-slow-thermo-many = termómetros lentos
clue-slow-thermo-noun = termómetro lento
clue-slow-thermo-the = el termómetro lento
    .de = del termómetro lento
clue-slow-thermo-rule = En un termómetro lento, los valores suben o se mantienen desde el bulbo hasta la punta.
clue-technique-thermometer = Termómetro
clue-technique-slow-thermometer = Termómetro lento

clue-whispers-title = Susurros
clue-whispers-one = una línea de susurros
clue-whispers-many = líneas de susurros
clue-whispers-noun = línea de susurros
clue-whispers-the = la línea de susurros
    .de = de la línea de susurros
clue-technique-whispers = Línea de susurros
clue-number-least-difference = Diferencia mínima

clue-x-sums-title = Suma X
clue-x-sums-one = una suma X
clue-x-sums-many = sumas X
clue-x-sums-noun = suma X
clue-x-sums-the = la suma X
    .de = de la suma X
clue-x-sums-rule = Una suma X es el total de los X valores más cercanos de su fila o columna, donde X es el primero de ellos.
clue-technique-x-sums = Suma X

clue-zipper-title = Cremallera
clue-zipper-one = una cremallera
clue-zipper-many = cremalleras
clue-zipper-noun = cremallera
clue-zipper-the = la cremallera
    .de = de la cremallera
clue-zipper-rule = En una cremallera, todos los pares de casillas a igual distancia del centro suman lo mismo. Si hay casilla central, contiene esa suma.
clue-technique-zipper = Cremallera

clue-arrow-rule = Los valores de una flecha suman el valor de su círculo.
clue-arrow-rule-long = Los valores de una flecha suman lo que vale su círculo alargado, cuyas casillas se leen como un solo número.

clue-entropic-rule = Tres casillas seguidas de una línea entrópica tienen siempre un valor bajo ({ $low }), uno medio ({ $middle }) y uno alto ({ $high }).
clue-modular-rule = Tres casillas seguidas de una línea modular tienen siempre un valor de cada grupo: ({ $one }), ({ $two }) y ({ $none }).

clue-sandwich-rule = Una suma sándwich es el total de los valores situados entre { $low } y { $high } en su fila o columna.

clue-whispers-rule = Las casillas vecinas de una línea de susurros difieren al menos en { $gap }.
clue-whispers-rule-marked = Las casillas vecinas de una línea de susurros marcada con { $gap } difieren al menos en { $gap }.

clue-magic-caption = mágico
clue-semimagic-caption = semimágico

clue-unnamed = Restricción
    .de = de la restricción
clue-name-from = { $clue } de { $cell }
    .de = { FORM($clue, "de") } de { $cell }
clue-name-outside = { $clue } de { $number } { $side }
    .de = { FORM($clue, "de") } de { $number } { $side }
clue-name-at = { $clue } de { $cell }
    .de = { FORM($clue, "de") } de { $cell }

clue-side-above = encima de la columna { $column }
clue-side-below = debajo de la columna { $column }
clue-side-left = a la izquierda de la fila { $row }
clue-side-right = a la derecha de la fila { $row }
clue-side-diagonal = desde { $first } hasta { $last }
