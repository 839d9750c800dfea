### The tutor's techniques that work with any clue of a variant: required values, clashes, cases, colouring, leftovers and combined sums.
### $clue is a noun phrase such as "the cage at r1c1", and $house one such as "row 4". $cells, $places, $values and $lost are lists of one or more.

required-holds = { CAPITAL($clue) } tiene que contener { $values }.
required-every-way = Con los candidatos que quedan, todas las formas de completar { $clue } usan { $values }.
required-places = { COUNT($values) ->
    [one] Ahí, { $values } solo puede ir en { $cells }.
   *[other] Esos valores solo pueden ir en { $cells }.
}
required-so = Así que ninguna casilla que las vea todas puede ser { $values }.

emptying-needs = { CAPITAL($clue) } necesita { $value } en { $places }.
emptying-needs-left = Con los candidatos que quedan, { $clue } necesita { $value } en { $places }.
emptying-so = Así que ninguna casilla que vea { $cells } puede ser { $value }.
emptying-must-differ = Poner { $value } en { $places } impediría completar { $clue }, porque las casillas suyas que se ven deben ser distintas.
emptying-takes = Poner { $value } en { $places } eliminaría { $value } de { $cells } e impediría completar { $clue }.

clashing-cell = { $cell } tiene que ser { $values }, lo que condiciona { $clue }.
clashing-house = { CAPITAL($house) } necesita { $value } en { $cells }, lo que condiciona { $clue }.
clashing-clue = También hay que cumplir con { $other }, lo que condiciona { $clue }.
clashing-narrows = Con { $value } en { $cell }, { $states }.
clashing-narrows-and-holds = Con { $value } en { $cell }, { $states }, y la restricción tiene que contener { $values }.
clashing-holds = Con { $value } en { $cell }, la restricción tiene que contener { $values }.
clashing-sees = Con { $value } en { $cell }, las casillas que esta ve pierden ese valor.
clashing-cell-left = Eso dejaría { $cell } sin candidatos.
clashing-house-left = Eso no dejaría lugar para { $value } en { $house }.
clashing-clue-left = Eso impediría completar { $other }.

wherever-claim = Vaya donde vaya { $value } en { $house }, descarta { $lost } en { $cell }. Tiene que ir en { $places }.
wherever-itself = En { $cell }, { $value } ocupa esa misma casilla.
wherever-sees = Desde { $places }, { $value } ve { $cell }.
wherever-house = Con { $value } en { $places }, { $house } necesita { $cell } para otro valor.
wherever-forbids = Con { $value } en { $places }, { $clue } no permite { $lost } en { $cell }.
wherever-needs = Con { $value } en { $places }, { $clue } necesita { $lost } en un lugar que { $cell } ve.
wherever-so = Así que { $cell } no puede ser { $lost }.

cases-places = En { $house }, { $value } tiene que ir en { $cells }.
cases-either = O bien { $cell } es { $values }, o bien no lo es.
cases-candidates = { $cell } tiene que ser { $values }.
cases-is-in = { $value } está en { $cells }
cases-say = Supón que { $case }.
cases-link-sight = Entonces { $state }.
cases-link-house = En { $house }, { $value } tiene que ir entonces en { $cell }.
cases-link-clue = Por { $clue }, { $state }.
cases-link-held = Entonces { $clue } tiene que contener { $values }, así que { $state }.
cases-or-else = Si no, { $case }.
cases-result = { $count ->
    [2] En ambos casos, { $cell } no es { $values }.
   *[other] En todos los casos, { $cell } no es { $values }.
}

shading-low-and-high = Llamemos bajos a { $low }, y altos a { $high }.
shading-last-two = las dos últimas casillas sin decidir { FORM($house, "de") }
    .de = de las dos últimas casillas sin decidir { FORM($house, "de") }
shading-clues = las restricciones entre casilla y casilla
    .de = de las restricciones entre casilla y casilla
shading-clues-and-houses = las restricciones y las unidades con dos casillas sin decidir
    .de = de las restricciones y las unidades con dos casillas sin decidir
shading-cells-like = las { $count } casillas del color de { $cell }
    .de = de las { $count } casillas del color de { $cell }
shading-alike = { $kind ->
    [odd] Por { $ties }, los valores de { $first } son todos impares o todos pares.
   *[low] Por { $ties }, los valores de { $first } son todos bajos o todos altos.
}
shading-opposite = { $kind ->
    [odd] Por { $ties }, si el valor es impar en { $first }, es par en { $second }, y al revés.
   *[low] Por { $ties }, si el valor es bajo en { $first }, es alto en { $second }, y al revés.
}
shading-room = { FORM($room, "alone") ->
    [uno] En { $house } cabe un solo valor { $kind ->
        [odd] impar
        [even] par
        [low] bajo
       *[high] alto
    }.
   *[other] En { $house } caben { $room } valores { $kind ->
        [odd] impares
        [even] pares
        [low] bajos
       *[high] altos
    }.
}
shading-taken = Las casillas sin color que deben ser { $kind ->
    [odd] impares
    [even] pares
    [low] bajas
   *[high] altas
} usan { FORM($known, "alone") }, y las coloreadas, al menos { FORM($least, "alone") }, vayan como vayan los colores.
shading-taken-none = Ninguna casilla sin color está obligada a ser { $kind ->
    [odd] impar
    [even] par
    [low] baja
   *[high] alta
}, y las coloreadas usan al menos { FORM($least, "alone") }, vayan como vayan los colores.
shading-used-up = { $kind ->
    [odd] Ya no quedan más, y ahí ninguna otra casilla puede ser impar.
    [even] Ya no quedan más, y ahí ninguna otra casilla puede ser par.
    [low] Ya no quedan más, y ahí ninguna otra casilla puede ser baja.
   *[high] Ya no quedan más, y ahí ninguna otra casilla puede ser alta.
}
shading-too-many = { $kind ->
    [odd] Con valor impar en { $first }, tendría demasiados.
    [even] Con valor par en { $first }, tendría demasiados.
    [low] Con valor bajo en { $first }, tendría demasiados.
   *[high] Con valor alto en { $first }, tendría demasiados.
}
shading-too-few = { $kind ->
    [odd] Con valor impar en { $first }, { $house } no tendría valores para todas sus casillas.
    [even] Con valor par en { $first }, { $house } no tendría valores para todas sus casillas.
    [low] Con valor bajo en { $first }, { $house } no tendría valores para todas sus casillas.
   *[high] Con valor alto en { $first }, { $house } no tendría valores para todas sus casillas.
}
shading-breaks = { $kind ->
    [odd] Con valor impar en { $first }, no se podría completar { $clue }.
    [even] Con valor par en { $first }, no se podría completar { $clue }.
    [low] Con valor bajo en { $first }, no se podría completar { $clue }.
   *[high] Con valor alto en { $first }, no se podría completar { $clue }.
}

leftovers-same = { COUNT($lines) ->
    [one] En { $lines } hay los mismos valores que en { $houses }: todos, { $sets } vez cada uno.
   *[other] En { $lines } hay los mismos valores que en { $houses }: todos, { $sets } veces cada uno.
}
leftovers-match = Si quitas las casillas que comparten, en { $first } tiene que haber lo mismo que en { $second }, en algún orden.
leftovers-spent = Al primer grupo no le queda ningún { $values } que emparejar.
leftovers-held = El primer grupo contiene { $value }, que en el segundo solo puede ir en { $cells }.

combined-house = { CAPITAL($house) } contiene todos los valores, así que suma { $total }.
combined-houses = { CAPITAL($houses) } suman { $each } por separado, es decir, { $total } en total.
combined-take-away = Resta { $total }, que es la suma { FORM($houses, "de") }.
combined-by-clue = Por { $clue }, { $equation }.
combined-more = Hay más sumas en { $clues }.
combined-more-marked = Hay más sumas en las { $count } restricciones marcadas.
combined-sum = La suma que hay que cumplir es { $equation }.
combined-sum-known = Con los valores conocidos, queda { $equation }.
combined-cancel = Compara estas sumas: lo que no se cancela es { $equation }.
combined-cancel-known = Compara estas sumas, con los valores conocidos: lo que queda es { $equation }.
combined-misfits = Algunos de sus candidatos no encajan en ninguna forma de lograrlo.
combined-limit-cell = { $least ->
    [yes] { $cell } es como mínimo { $value }.
   *[no] { $cell } es como máximo { $value }.
}
combined-limit-cells = { $least ->
    [yes] { $cells } son distintas, así que suman como mínimo { $sum } = { $total }.
   *[no] { $cells } son distintas, así que suman como máximo { $sum } = { $total }.
}
combined-tight = Así la suma sale justa, de modo que se alcanzan todos esos límites.
combined-tight-needed = Así la suma sale justa, de modo que esos valores hacen falta ahí.
combined-spare = Eso deja un margen de { $spare }, y los candidatos tachados lo superarían.
combined-spare-needed = Eso deja un margen de { $spare }, que no basta para prescindir de los valores tachados.
combined-claim = las sumas { FORM($sources, "de") } dan { $equation }
combined-clues-there = las restricciones que hay ahí
    .de = de las restricciones que hay ahí
