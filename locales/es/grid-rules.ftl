### A grid's rules and their names: layouts, patterns, chess moves, marks on edges and on cells, and cages.

clue-technique-cage-combinations = Combinaciones de la jaula
clue-technique-pandigital = Aritmética pandigital
clue-technique-magic-square = Cuadrado mágico

grid-layout-single = Una cuadrícula
grid-layout-sensei = Sensei
grid-layout-doubledoku = DoubleDoku
grid-layout-gattai3 = Gattai-3
grid-layout-sohei = Sohei
grid-layout-butterfly = Mariposa
grid-layout-flower = Flor
grid-layout-samurai = Samurái
grid-layout-wing = Ala
grid-layout-windmill = Kazaguruma
grid-layout-clueless-special = Clueless Special
grid-layout-clueless-explosion = Clueless Explosion
grid-layout-multiverse = Multiverso

grid-pattern-main = Diagonales principales
grid-pattern-bold-x = X gruesa
grid-pattern-large-x = X grande
grid-pattern-snowflake = Copo de nieve
grid-pattern-argyle = Argyle
grid-pattern-disjoint = Grupos disjuntos
grid-pattern-warp-down = Espiral descendente
grid-pattern-warp-up = Espiral ascendente
grid-pattern-windoku = Windoku
grid-pattern-centre-dot = Punto central
grid-pattern-asterisk = Asterisco
grid-pattern-girandola = Girándola
rule-disjoint = Las casillas que ocupan la misma posición en cada caja reúnen todos los valores.
rule-warp-down = Cada diagonal que baja hacia la derecha, y continúa por el borde opuesto, contiene todos los valores.
rule-warp-up = Cada diagonal que sube hacia la derecha, y continúa por el borde opuesto, contiene todos los valores.
rule-windoku = Cada ventana sombreada contiene todos los valores.
rule-centre-dot = Las nueve casillas sombreadas del centro de las cajas contienen todos los valores.
rule-asterisk = Las nueve casillas sombreadas del asterisco contienen todos los valores.
rule-girandola = Las nueve casillas sombreadas de la girándola contienen todos los valores.

# The fairy "alfil" leaps two squares, and is not the bishop that Spanish calls by that name. So it is "elefante".
leaper-king = Rey
leaper-knight = Caballo
leaper-camel = Camello
leaper-giraffe = Jirafa
leaper-ostrich = Avestruz
leaper-flamingo = Flamenco
leaper-alfil = Elefante
leaper-zebra = Cebra
leaper-stag = Ciervo
leaper-tripper = Tripper
leaper-antelope = Antílope
leaper-commuter = Commuter
leaper-wazir = Visir
leaper-dabbaba = Dabbaba
leaper-threeleaper = Saltatrés
leaper-fourleaper = Saltacuatro
leaper-leaper = Saltador

leaper-king-cells = las casillas que se tocan por una esquina
leaper-king-anti = La regla antirrey
leaper-knight-cells = las casillas a un salto de caballo
leaper-knight-anti = La regla anticaballo
leaper-camel-cells = las casillas a un salto de camello (1 en una dirección y 3 en la otra)
leaper-camel-anti = La regla anticamello
leaper-giraffe-cells = las casillas a un salto de jirafa (1 en una dirección y 4 en la otra)
leaper-giraffe-anti = La regla antijirafa
leaper-ostrich-cells = las casillas a un salto de avestruz (1 en una dirección y 5 en la otra)
leaper-ostrich-anti = La regla antiavestruz
leaper-flamingo-cells = las casillas a un salto de flamenco (1 en una dirección y 6 en la otra)
leaper-flamingo-anti = La regla antiflamenco
leaper-alfil-cells = las casillas a un salto de elefante (2 en una dirección y 2 en la otra)
leaper-alfil-anti = La regla antielefante
leaper-zebra-cells = las casillas a un salto de cebra (2 en una dirección y 3 en la otra)
leaper-zebra-anti = La regla anticebra
leaper-stag-cells = las casillas a un salto de ciervo (2 en una dirección y 4 en la otra)
leaper-stag-anti = La regla anticiervo
leaper-tripper-cells = las casillas a un salto de tripper (3 en una dirección y 3 en la otra)
leaper-tripper-anti = La regla antitripper
leaper-antelope-cells = las casillas a un salto de antílope (3 en una dirección y 4 en la otra)
leaper-antelope-anti = La regla antiantílope
leaper-commuter-cells = las casillas a un salto de commuter (4 en una dirección y 4 en la otra)
leaper-commuter-anti = La regla anticommuter
leaper-wazir-cells = las casillas que comparten un lado
leaper-wazir-anti = La regla antivisir
leaper-dabbaba-cells = las casillas a distancia 2 en una fila o columna
leaper-dabbaba-anti = La regla antidabbaba
leaper-threeleaper-cells = las casillas a distancia 3 en una fila o columna
leaper-threeleaper-anti = La regla antisaltatrés
leaper-fourleaper-cells = las casillas a distancia 4 en una fila o columna
leaper-fourleaper-anti = La regla antisaltacuatro
leaper-leaper-cells = las casillas a un movimiento de saltador
leaper-leaper-anti = La regla antisaltador

edge-unmarked-name = el borde sin marca entre { $a } y { $b }
    .de = del borde sin marca entre { $a } y { $b }

clue-technique-greater-less = Mayor o menor
clue-technique-consecutive = Par consecutivo
clue-technique-kropki = Puntos Kropki
clue-technique-xv = X y V
edge-x-title = X
edge-x-rule = Una X une dos valores que suman 10.
edge-x-name = la X entre { $a } y { $b }
    .de = de la X entre { $a } y { $b }
edge-v-title = V
edge-v-rule = Una V une dos valores que suman 5.
edge-v-name = la V entre { $a } y { $b }
    .de = de la V entre { $a } y { $b }
edge-sign-title = Signo mayor/menor
edge-sign-many = signos de mayor que
edge-sign-rule = Un signo entre dos casillas apunta al valor menor.
edge-sign-marks = los signos
    .de = de los signos
edge-bar-title = Barra
edge-bar-many = barras de consecutivos
edge-bar-rule = Una barra une dos valores consecutivos.
edge-bar-marks = las barras
    .de = de las barras
edge-white-title = Punto blanco
edge-white-rule = Un punto blanco une dos valores consecutivos.
edge-white-rule-numbered = Un punto blanco con un número une dos valores que difieren en esa cantidad.
edge-white-marks = los puntos blancos
    .de = de los puntos blancos
edge-black-title = Punto negro
edge-black-rule = Un punto negro une dos valores de los que uno es el doble del otro.
edge-black-rule-numbered = Un punto negro con un número une dos valores de los que uno es el otro multiplicado por ese número.
edge-black-marks = los puntos negros
    .de = de los puntos negros
edge-dots-many = puntos Kropki
edge-xv-many = marcas XV
edge-xv-marks = las marcas X y V
    .de = de las marcas X y V
edge-sign-spoken-first = mayor que { $b }
edge-sign-spoken-second = menor que { $a }
edge-consecutive-spoken-first = consecutiva con { $b }
edge-consecutive-spoken-second = consecutiva con { $a }
edge-white-spoken-first = difiere en { $number } de { $b }
edge-white-spoken-second = difiere en { $number } de { $a }
edge-black-spoken-first = en proporción de 1 a { $number } con { $b }
edge-black-spoken-second = en proporción de 1 a { $number } con { $a }
edge-xv-spoken-first = suma { $number } con { $b }
edge-xv-spoken-second = suma { $number } con { $a }
edge-sign-name = el signo entre { $a } y { $b }
    .de = del signo entre { $a } y { $b }
edge-bar-name = la barra entre { $a } y { $b }
    .de = de la barra entre { $a } y { $b }
edge-white-name = el punto blanco entre { $a } y { $b }
    .de = del punto blanco entre { $a } y { $b }
edge-black-name = el punto negro entre { $a } y { $b }
    .de = del punto negro entre { $a } y { $b }
edge-sign-demand = Un signo apunta a la menor de sus dos casillas.
edge-bar-demand = Una barra une valores consecutivos.
edge-white-demand = Un punto blanco une valores consecutivos.
edge-white-demand-numbered = Un punto blanco marcado con { $number } une valores que difieren en { $number }.
edge-black-demand = Un punto negro une un valor y su doble.
edge-black-demand-numbered = Un punto negro marcado con { $number } une un valor y ese valor por { $number }.

clue-technique-non-consecutive = No consecutivos
rule-apart-among-dots = Las casillas que comparten un lado nunca tienen valores consecutivos, salvo que haya una barra o un punto entre ellas.
rule-anti = { CAPITAL($cells) } tienen valores distintos.
rule-apart = { CAPITAL($cells) } nunca tienen valores consecutivos.
rule-apart-demand = { CAPITAL($cells) } no pueden ser consecutivas.
rule-diagonals-name = La regla de diagonales ({ $title })
rule-groups-name = La regla de grupos ({ $title })
rule-main-diagonals = Cada una de las dos diagonales principales contiene todos los valores.
rule-leaper-title = { $piece } ({ $near },{ $far })
rule-anti-many = esta regla antiajedrez
rule-apart-leaper-name = La regla de no consecutivos ({ $piece })
rule-apart-name = La regla de no consecutivos
rule-apart-many = esta regla de no consecutivos
rule-apart-title = Vecinas
rule-all-black-title = Están todos los puntos negros
rule-all-black-name = La regla de que están todos los puntos negros
rule-all-black-many = esta prohibición de proporciones donde no hay punto
rule-no-ratio = Si ningún punto une dos casillas vecinas, ninguna es { $number } veces la otra.
rule-no-doubles = Si ningún punto une dos casillas vecinas, ninguna es el doble de la otra.
rule-all-xv-title = Están todas las X y V
rule-all-xv-name = La regla de que están todas las X y V
rule-all-xv = Si ninguna X ni V une dos casillas vecinas, no suman ni 10 ni 5.
cells-group-many = grupos extra
edge-apart-name = el par no consecutivo { $a } y { $b }
    .de = del par no consecutivo { $a } y { $b }
rule-apart-demand-among-dots = Dos vecinas sin barra ni punto entre ellas no pueden ser consecutivas.
rule-all-xv-demand = Dos vecinas sin X ni V entre ellas no suman ni 10 ni 5.

cells-diagonal-title = Diagonal extra
cells-diagonal-name = La diagonal extra de { $cell }
cells-diagonal-many = diagonales
cells-diagonal-rule = Ningún valor se repite en una diagonal marcada.
cells-diagonal-rule-with-repeats = Ningún valor aparece más veces en una diagonal marcada que en una fila.
cells-group-title = Grupo extra
cells-group-name = El grupo extra de { $cell }
cells-group-rule = Ningún valor se repite en un grupo sombreado.
cells-group-rule-with-repeats = Ningún valor aparece más veces en un grupo sombreado que en una fila.
cells-grey-title = Casillas grises
cells-grey-name = La regla Bossdoku
cells-grey-many = casillas Bossdoku
cells-grey-rule = Una casilla gris es igual a la suma de sus diferencias con las de arriba, abajo y los lados. Ninguna otra casilla lo es.
cells-domain-title = Dominio
cells-domain-name = La marca de dominio de { $cell }
cells-domain-many = casillas limitadas a un dominio de valores
cells-domain-rule = Una casilla con marca de dominio contiene uno de los valores que esa marca representa.

cage-layer-killer = Killer
cage-layer-twin = Gemela
cage-layer-square-wisdom = Square Wisdom
cage-layer-split = Dividida
cage-spoken = jaula
cage-spoken-twin = jaula gemela
cage-spoken-split = jaula dividida
cage-operation-add = Suma
cage-operation-subtract = Resta
cage-operation-multiply = Producto
cage-operation-divide = División
cage-operation-ratio = Proporción
cage-operation-given = Valor dado
rule-cage-many = En una jaula marcada con +, su número es la suma de los valores; en una marcada con ×, su producto.
rule-cage-two = En una jaula marcada con − o ÷, su número es un valor menos el otro, o dividido entre el otro.
rule-cage-ratio = Una jaula marcada con una proporción contiene dos valores en esa proporción, en cualquier orden.
rule-cage-one = Una jaula de una sola casilla contiene su número.

rule-multiverse = Cada posición tiene un valor distinto en cada universo.
rule-clueless-special = Las cajas centrales de las nueve cuadrículas forman una décima, con las mismas reglas.
rule-clueless-explosion = Las casillas centrales de todas las cajas forman una décima cuadrícula, con las mismas reglas.
rule-overlap = Donde las cuadrículas se superponen, una casilla pertenece a todas ellas.
rule-houses-lines = { $scope ->
    [universes] cada fila y columna de cada universo
    [grids] cada fila y columna de cada cuadrícula
   *[single] cada fila y columna
}
rule-houses-boxes = { $scope ->
    [universes] cada fila, columna y caja de cada universo
    [grids] cada fila, columna y caja de cada cuadrícula
   *[single] cada fila, columna y caja
}
rule-houses-jigsaw = { $scope ->
    [universes] cada fila, columna y pieza irregular de cada universo
    [grids] cada fila, columna y pieza irregular de cada cuadrícula
   *[single] cada fila, columna y pieza irregular
}
rule-base-repeats = { CAPITAL($houses) } contiene { $values }, en cualquier orden.
rule-base = { CAPITAL($houses) } contiene los valores de { $first } a { $last }, una vez cada uno.
rule-base-listed = { CAPITAL($houses) } contiene { $values }, una vez cada uno.
rule-cage-sum = Los valores de { $cage } suman su número.
rule-cage-at = { $kind ->
    [t] la jaula gemela de { $cell }
    [w] la jaula de trazo continuo de { $cell }
    [s] la jaula dividida de { $cell }
   *[k] la jaula de trazo discontinuo de { $cell }
}
rule-cage-other = { $kind ->
    [t] una jaula gemela que no se nombre aquí
    [w] una jaula de trazo continuo que no se nombre aquí
    [s] una jaula dividida que no se nombre aquí
   *[k] una jaula de trazo discontinuo que no se nombre aquí
}
rule-cage-any = { $kind ->
    [t] una jaula gemela
    [w] una jaula de trazo continuo
    [s] una jaula dividida
   *[k] una jaula de trazo discontinuo
}
rule-cage-never-repeats = Ningún valor se repite en { $place }.
rule-cage-may-repeat = Un valor puede repetirse en { $place }, si las demás reglas lo permiten.
rule-cage-must-repeat = Algún valor debe repetirse en { $place }.
