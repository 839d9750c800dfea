### Hints that many clues share: conclusions, sums, cages and marks on edges. Also mistakes on a grid, and how to pencil.
### $lost is a list of values, as in "1 or 2". $held, and each name that ends so, is what a cell can be: "4", "1 or 2", "from 3 to 8" or "at least 4".
### $cell is one cell. $count is a count in words, unless the message selects on it.

idea-paired = { $first } con { $second }
idea-only-value = Así que solo puede ser { $choices }.
idea-only-combination = La única combinación que encaja con los candidatos es { $choices }.
idea-combinations = Las combinaciones que encajan con los candidatos son { $choices }.
idea-last-cell = Como ya tiene { $known }, la última casilla solo puede ser { $choices }.
idea-other-cells = Como ya tiene { $known }, las otras { $count } casillas solo pueden ser { $choices }.

idea-no-way = Con { $lost } en { $cell }, los candidatos de las demás casillas no permiten completar { $name }.

idea-last-place = Ahí tiene que aparecer { $value }, y solo cabe en { $cell }.
idea-state = { $cell } es { $held }.
idea-at-least = como mínimo { $value }
idea-at-most = como máximo { $value }
idea-more = { $more } más
idea-span = un valor de { $least } a { $most }

idea-so-no-cell = Así que ninguna casilla { FORM($noun, "de") } puede ser { $values }.
idea-so-every-cell = Así que cada casilla { FORM($noun, "de") } es { $held }.
idea-so = Así que { $claims }.
idea-so-struck = Así que se eliminan los candidatos tachados.
idea-marked-cells = las casillas marcadas
    .de = de las casillas marcadas
idea-claim-must-be = { $count ->
    [one] { $names } tiene que ser { $value }
   *[other] { $names } tienen que ser { $value }
}
idea-claim-is = { $count ->
    [one] { $names } es { $values }
   *[other] { $names } solo pueden ser { $values }
}
idea-claim-are = { $names } son { $values }, en algún orden
idea-claim-is-not = { $count ->
    [one] { $names } no puede ser { $values }
   *[other] { $names } no pueden ser { $values }
}
idea-claim-at-least = { $count ->
    [one] { $names } es como mínimo { $value }
   *[other] { $names } son como mínimo { $value }
}
idea-claim-at-most = { $count ->
    [one] { $names } es como máximo { $value }
   *[other] { $names } son como máximo { $value }
}

sum-whole = Las { $count } casillas { FORM($noun, "de") } deben sumar { $total }.
sum-cells = { $names } deben sumar { $total }.
sum-one-cell = { $names } tiene que valer { $total } por sí sola.
sum-rest-one = Si a { $total } le restas { $known }, queda { $rest } para { $names }.
sum-rest = Si a { $total } le restas { $known }, queda { $rest } para las otras { $count } casillas.
sum-ways = Eso solo puede ser { $ways }.
sum-ways-left = Con sus candidatos, eso solo puede ser { $ways }.
sum-other-leaves = { $cell } es { $held }, lo que deja como máximo { $room } para { $name }.
sum-other-needs = { $cell } es { $held }, así que { $name } tiene que aportar al menos { $room }.
sum-each-least = { $name } valen al menos { $made } cada una, lo que deja como máximo { $room } para la otra.
sum-each-most = { $name } valen como máximo { $made } cada una, así que la otra aporta al menos { $room }.
sum-without-least = Sin { $name }, el resto suma al menos { $written }, lo que deja como máximo { $room }.
sum-without-most = Sin { $name }, el resto suma como máximo { $written }, y aún hay que aportar { $room }.
sum-without-any-least = Sin una cualquiera de { $name }, el resto suma al menos { $written }, lo que deja como máximo { $room }.
sum-without-any-most = Sin una cualquiera de { $name }, el resto suma como máximo { $written }, y aún hay que aportar { $room }.
sum-partner-repeats = Poner { $tried } en { $name } exigiría { $needs } en { $rest }, donde se repetiría o no es candidato.
sum-partner-missing = Poner { $tried } en { $name } exigiría { $needs } en { $rest }, que no tiene ese candidato.
sum-remainder = Con { $tried } en { $name }, lo que queda en { $rest } no puede sumar lo que falta: { $needs }.

sum-equal-known = Esa suma es { $total }, por { $cells }.
sum-equal-totals = Con los candidatos que quedan, esa suma solo puede ser { $totals }.
sum-equal-remainder = Con { $lost } en { $name }, lo que queda en { $rest } no permite llegar a una suma así.
sum-equal-most = La suma de { $names } es como máximo { $written }.
sum-equal-least = La suma de { $names } es como mínimo { $written }.

idea-the-clue = la restricción
    .de = de la restricción
idea-the-line = la línea
    .de = de la línea
idea-the-diagonal = la diagonal
    .de = de la diagonal
idea-the-cage = la jaula
    .de = de la jaula
idea-the-marked-lines = las líneas marcadas
    .de = de las líneas marcadas
idea-name-ending = { $name } con final en { $cell }
    .de = { FORM($name, "de") } con final en { $cell }

sign-extremes = No hay nada menor que { $lowest } ni mayor que { $highest }.
sign-so-extremes = Así que { $lowest } nunca va en el lado mayor de un signo, ni { $highest } en el lado menor.
mark-pairs = Eso solo puede ser { $pairs }.
sign-greater = { $cell } es { $held }, y el signo dice que { $target } es mayor.
sign-smaller = { $cell } es { $held }, y el signo dice que { $target } es menor.
mark-partner-missing = Poner { $lost } en { $target } exigiría { $needs } en { $source }, que no tiene ese candidato.
mark-whichever = { $cell } es { $held } y, sea cual sea, poner { $barred } lo repetiría o rompería esa regla.
mark-cells-around = las casillas que rodean a { $source }
    .de = de las casillas que rodean a { $source }

bossdoku-grey-name = la casilla gris { $cell }
    .de = de la casilla gris { $cell }
bossdoku-plain-name = la casilla normal { $cell }
    .de = de la casilla normal { $cell }
bossdoku-grey = { CAPITAL($clue) } es igual a la suma de sus diferencias con { $around }. Con { $lost } en { $cell }, los candidatos de las demás casillas no lo permiten.
bossdoku-plain = Con { $lost } en { $cell }, { $clue } sería igual a la suma de sus diferencias con { $around }. Eso solo puede pasar en una casilla gris.

pandigital-difference = En { $name }, el número que empieza en { $first } menos el de { $second } da el de { $third }.
pandigital-sum = En { $name }, el número que empieza en { $first } más el de { $second } da el de { $third }.
pandigital-no-way = Con { $lost } en { $cell }, la cuenta no sale con las demás cifras.

magic-total = { $semi ->
    [yes] { CAPITAL($clue) } contiene todos los valores, así que cada fila y cada columna suma { $total }.
   *[no] { CAPITAL($clue) } contiene todos los valores, así que cada fila, columna y diagonal suma { $total }.
}
magic-no-way = { $semi ->
    [yes] Todas las filas y columnas { FORM($clue, "de") } tienen la misma suma, que debe ser { $sums }. Con { $lost } en { $cell }, alguna línea no podría igualar a las demás.
   *[no] Todas las filas, columnas y diagonales { FORM($clue, "de") } tienen la misma suma, que debe ser { $sums }. Con { $lost } en { $cell }, alguna línea no podría igualar a las demás.
}
magic-centre = Las cuatro líneas que pasan por el centro suman { $four }: todo el cuadrado, que es { $square }, y el centro tres veces más.

cage-must-repeat = { CAPITAL($cage) } debe repetir un valor.
cage-never-repeats = { CAPITAL($cage) } no puede repetir ningún valor.
cage-one-cell = { CAPITAL($cage) } es una sola casilla, que vale { $value }.
cage-adds = { $repeats ->
    [must] { CAPITAL($cage) } debe sumar { $total }, con algún valor repetido.
    [never] { CAPITAL($cage) } debe sumar { $total }, sin repetir valores.
    [may] { CAPITAL($cage) } debe sumar { $total }, y solo puede repetir un valor si las demás reglas lo permiten.
   *[unsaid] { CAPITAL($cage) } debe sumar { $total }.
}
cage-multiplies = { $repeats ->
    [must] { CAPITAL($cage) } debe dar un producto de { $product }, con algún valor repetido.
    [never] { CAPITAL($cage) } debe dar un producto de { $product }, sin repetir valores.
    [may] { CAPITAL($cage) } debe dar un producto de { $product }, y solo puede repetir un valor si las demás reglas lo permiten.
   *[unsaid] { CAPITAL($cage) } debe dar un producto de { $product }.
}
cage-subtracts = { $repeats ->
    [must] { CAPITAL($cage) } necesita dos valores que difieran en { $difference }, con algún valor repetido.
   *[unsaid] { CAPITAL($cage) } necesita dos valores que difieran en { $difference }.
}
cage-divides = { $repeats ->
    [must] { CAPITAL($cage) } necesita que un valor sea el otro multiplicado por { $quotient }, con algún valor repetido.
   *[unsaid] { CAPITAL($cage) } necesita que un valor sea el otro multiplicado por { $quotient }.
}
cage-in-ratio = { $repeats ->
    [must] { CAPITAL($cage) } necesita dos valores en proporción { $first }:{ $second }, con algún valor repetido.
   *[unsaid] { CAPITAL($cage) } necesita dos valores en proporción { $first }:{ $second }.
}
cage-factors = El producto { FORM($clue, "de") } es { $product }, así que todos sus valores son divisores de ese número.
cage-no-partner = { $cell } es { $held }, y nada de eso combina con { $lost } en { $name }.
cage-no-way = Con { $lost } en { $name }, los candidatos de las demás casillas no lo permiten.
cage-name = { $layer ->
        [t] la jaula gemela de { $cell }
        [s] la jaula dividida de { $cell }
       *[k] la jaula de { $cell }
    }
    .de = de { cage-name }
cage-name-labelled = { $layer ->
        [t] la jaula gemela de { $label } en { $cell }
        [s] la jaula dividida de { $label } en { $cell }
       *[k] la jaula de { $label } en { $cell }
    }
    .de = de { cage-name-labelled }

grid-revealed = { $cell } es { $value }
grid-struck = { $count ->
    [1] Se ha tachado el candidato correcto en { $cell }.
   *[other] Se ha tachado el candidato correcto en { $count } casillas.
}
grid-wrong = { $count ->
    [1] Hay un valor incorrecto en { $cell }.
   *[other] Hay valores incorrectos en { $count } casillas.
}
grid-doubtful-marks = { $count ->
    [1] A las marcas centrales de { $cell } les falta el valor que va ahí.
   *[other] A las marcas centrales de { $count } casillas les falta el valor que va ahí.
}

pencil-step-nothing = { CAPITAL($house) } no descarta nada más.
pencil-step-rules-out = { CAPITAL($house) } descarta { $values }.
pencil-step-look = ¿Qué puede ir en { $name }? Repasa su fila, su columna y su caja, una por una.
pencil-step-leaves = Eso deja { $values }. Anótalos en { $name }.
pencil-step-title = Anotaciones
