### The hints of each type of drawn clue.
### $lost is a list of values, as in "1 or 2". $held, and each name that ends so, is what a cell can be: "4", "1 or 2", "from 3 to 8" or "at least 4".
### $cell is one cell. $count is a count in words, unless the message selects on it.

arrow-total = La flecha suma { $floor }.
arrow-range = La flecha suma entre { $least } y { $most }, y en su círculo se lee ese número.
arrow-least = Lo mínimo que puede sumar la flecha es { $floor }.
arrow-most = Lo máximo que puede sumar la flecha es { $ceiling }.
arrow-circle-known = La flecha suma lo que vale su círculo, que es { $low }.
arrow-circle-most = La flecha suma lo que vale su círculo, que es como máximo { $high }.
arrow-circle-least = La flecha suma lo que vale su círculo, que es como mínimo { $low }.
arrow-cannot-reach = Los candidatos de la flecha no pueden sumar { $lost } para su círculo.
arrow-no-way = La flecha suma lo que vale su círculo, y { $circle } es { $circle_held }. Con { $lost } en { $cell }, la flecha no puede dar esa suma.
arrow-no-number = Con { $lost } en { $cell }, la flecha no puede sumar el número de { $names }.

bands-entropic = Tres casillas seguidas de la línea tienen siempre un valor bajo, uno medio y uno alto.
bands-modular = Tres casillas seguidas de la línea dan siempre tres restos distintos al dividir entre tres.
bands-same = { $cell } es del grupo de { $group }, y ese grupo se repite cada tres casillas a partir de ella.
bands-others = { $cell } es del grupo de { $group }, así que ese grupo solo puede repetirse cada tres casillas a partir de ella.
bands-lacking = Así que el grupo se repite cada tres casillas, y { $cell } no puede ser { $band }.
bands-third = { $cells } no pueden ser { $band }, así que tiene que serlo la tercera.

lockout-rule = Los valores de la línea son menores que los dos rombos o mayores que los dos.
between-rule = Los valores de la línea son mayores que un círculo y menores que el otro.
between-extremes = Ningún círculo puede ser menor que { $lowest } ni mayor que { $highest }, así que ninguno de esos valores queda entre dos círculos.
between-lines = las líneas de intervalo
    .de = de las líneas de intervalo
lockout-gap = { $cell } es { $held }, y los dos rombos difieren al menos en { $lockout_gap }.
between-ends = { $first } es { $first_held }, y { $last } es { $last_held }.
between-far-end = { $cell } es { $held } y, en el otro extremo, { $end } es { $end_held }.
between-crowded = Con { $lost } en { $cell }, los extremos dejarían muy pocos valores para sus casillas, de las que { $count } se ven entre sí.
between-no-ends = Con { $lost } en { $cell }, ningún par de extremos serviría para todas sus casillas.

palindrome-equal = { $cells } son simétricas en un palíndromo, así que son iguales.
clone-equal = { $cells } se corresponden en un clon y su copia, así que son iguales.
copies-share = Lo que no puede ser una, tampoco puede serlo la otra.

digital-root-sums = Con raíz digital { $root } y estos candidatos, la suma de la jaula solo puede ser { $sums }.
digital-root-no-way = Con { $lost } en { $cell }, no puede dar ninguna suma así.

double-arrow-same-sum = Los dos círculos de una flecha doble suman lo mismo que la línea que los une.

region-sum-same-sum = La línea suma lo mismo en cada caja por la que pasa.

zipper-middle = El centro de una cremallera es la suma de cada par de casillas simétricas.
zipper-pairs = Todos los pares de casillas simétricas de una cremallera suman lo mismo.

maximum-larger = Una casilla de máximo es mayor que sus vecinas.
minimum-smaller = Una casilla de mínimo es menor que sus vecinas.
maximum-neighbours = Como { $cells } se ven entre sí, una de ellas es como mínimo { $token }.
minimum-neighbours = Como { $cells } se ven entre sí, una de ellas es como máximo { $token }.

indexer-column = El índice { $name } dice en qué columna de su fila va { $number }.
indexer-row = El índice { $name } dice en qué fila de su columna va { $number }.
indexer-box = El índice { $name } dice en qué lugar de su caja va { $number }.
indexer-at = Va en { $cell }.
indexer-places = Solo puede ir en { $cells }.

nabner-apart = En una línea nabner no hay dos valores iguales ni consecutivos.
nabner-sets = Con sus candidatos, esta solo puede contener { $written }.
nabner-no-way = Con { $lost } en { $cell }, los candidatos de las demás casillas no se pueden espaciar así.

quadruple-lists = Su círculo indica { $values }.
quadruple-full = El círculo indica { $values }, así que en sus cuatro casillas no cabe nada más.
quadruple-one-place = El círculo indica { $values }, y solo queda { $cell } para ponerlo.
quadruple-places = El círculo indica { $values }, y solo quedan { $cells } para ponerlos.
quadruple-no-way = El círculo indica { $listed }. Con { $lost } en { $cell }, no cabrían todos en las cuatro casillas.

renban-run = de { $first } a { $last }
renban-runs = Una serie de { $count } solo puede ir { $written }.
renban-runs-left = Con los candidatos de la línea, su serie solo puede ir { $written }.
renban-reach = { $cell } es { $held }, y una serie de { $length } no se aleja de ahí en más de { FORM($reach, "alone") }.
renban-no-way = Con { $lost } en { $cell }, los candidatos de las demás casillas no pueden completar una serie de { $count }.

sandwich-outside = Eso deja { $rest } para las casillas de fuera.
sandwich-so-seats = { $count ->
    [one] Así que { $crusts } solo puede ir en { $cells }.
   *[other] Así que { $crusts } solo pueden ir en { $cells }.
}
sandwich-empty = En un sándwich de { $total }, { $crusts } van juntos.
sandwich-one-cell = Un sándwich de { $total } tiene una casilla entre { $crusts }.
sandwich-lengths = Un sándwich de { $total } tiene { $lengths } casillas entre { $crusts }.
sandwich-no-way = Con { $lost } en { $cell }, no hay forma de colocar { $crusts } para que las casillas intermedias sumen { $total }.
sandwich-middle = Desde el centro, eso no cabe por ningún lado.
sandwich-other-crust = En esta línea, { $other } está en { $cells }.
sandwich-pairs = { COUNT($pairs) ->
    [one] Para sumar { $total } con estos candidatos, { $crusts } tienen que ocupar este par de casillas: { $pairs }.
   *[other] Para sumar { $total } con estos candidatos, { $crusts } tienen que ocupar uno de estos pares de casillas: { $pairs }.
}
sandwich-partner-lacks = Pero { $other } no puede ir en { $cells }.
sandwich-sure = Todas las formas de sumar { $total } con estos candidatos ponen { $crusts } en { $cells }.
sandwich-cannot-fill = Con { $lost } en { $cells }, los candidatos no pueden sumar { $total } dentro y { $rest } fuera.
sandwich-known = { $crusts } ocupan { $names }, y las casillas intermedias suman { $total }.

skyscraper-count-one = Solo hay un valor visible, y nada puede tapar a { $value }.
skyscraper-count-room = Para que haya { $seen } valores visibles, una casilla cercana debe dejar suficientes valores más altos para las de detrás.
skyscraper-count-no-way = Con { $lost } en { $cell }, los candidatos de las demás casillas no permiten que los valores visibles sean exactamente { FORM($seen, "alone") }.

idea-so-on = Así que { $first } es { $first_held }, y así hasta { $last }, que es { $last_held }.

thermometer-range = Las { $cells } casillas del termómetro suben desde el bulbo, así que cada una debe dejar sitio a las anteriores y a las siguientes.
thermometer-so-two = Así que { $bulb } es { $bulb_held }, y { $tip } es { $tip_held }.
thermometer-so-range = Así que { $bulb }, en el bulbo, es { $bulb_held }, y así hasta la punta, donde { $tip } es { $tip_held }.
thermometer-up = { $cell } es { $held }, y cada paso hacia la punta sube al menos uno.
thermometer-down = { $cell } es { $held }, y cada paso hacia el bulbo baja al menos uno.
thermometer-slow-up = { $cell } es { $held }. Hacia la punta, los valores nunca bajan, y suben donde las casillas se ven.
thermometer-slow-down = { $cell } es { $held }. Hacia el bulbo, los valores nunca suben, y bajan donde las casillas se ven.

whispers-so-low = { COUNT($cells) ->
    [one] Así que { $cells } lleva un valor bajo.
   *[other] Así que { $cells } llevan valores bajos.
}
whispers-so-high = { COUNT($cells) ->
    [one] Así que { $cells } lleva un valor alto.
   *[other] Así que { $cells } llevan valores altos.
}
whispers-so-both = Así que el valor es bajo en { $lows }, y alto en { $highs }.
whispers-never = Una línea de susurros nunca contiene { $values }, porque ningún valor está a una distancia de { $gap } o más.
whispers-lines = las líneas de susurros
    .de = de las líneas de susurros
whispers-alternates = Una línea de susurros alterna valores bajos ({ $low } o menos) y altos ({ $high } o más).
whispers-is-low = { $name } lleva un valor bajo.
whispers-is-high = { $name } lleva un valor alto.
whispers-neighbours = { $cell } es { $held }, y sus vecinas en la línea difieren de ella al menos en { $gap }.
whispers-only-partner = solo { $partner } junto a { $value }
whispers-one-partner = Una línea de susurros admite { $pairs }. Si las dos vecinas de una casilla se ven, esta necesita dos compañeros distintos.
whispers-two-partners = { $ends } se ven, así que { $middle } necesita dos compañeros distintos. Con { $lost } en { $cell }, no los tendría.

x-sum-counts = { $cell } dice cuántas casillas suman { $total }, contándola a ella.
x-sum-cannot = Con { $lost } ahí, esa cantidad de casillas no puede dar la suma con sus candidatos.
x-sum-only = Los candidatos solo pueden dar la suma con { $values } ahí.
x-sum-no-way = Ya sea { $counts }, con { $lost } en { $cell } esas casillas no pueden sumar { $total }.
x-sum-known = { $cell } es { $held }, así que las { $count } primeras casillas suman { $total }.
x-sum-rest = Eso deja { $rest } para las demás.
