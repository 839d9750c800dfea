### The tutor explains fish, wings, unique rectangles and almost locked sets.
### A $value is "7" or "Fox", a $cell is "r4c6", and a $house is a noun phrase such as "row 4".
### $values, $cells and $houses are lists of one or more. A $count is a small number in words.
### A cell "sees" another when the two cannot hold the same value.

fish-lies-in-with-fin = En { $bases }, todos los lugares de { $value } están en { $covers }, salvo la aleta: { $fins }.
fish-lies-in = { $crossing ->
    [row] En { $bases }, todos los lugares de { $value } están en las mismas { $count } filas: { $covers }.
    [column] En { $bases }, todos los lugares de { $value } están en las mismas { $count } columnas: { $covers }.
   *[house] En { $bases }, todos los lugares de { $value } están en las mismas { $count } unidades: { $covers }.
}
fish-supply = Cada una de las { $count } { $line ->
    [row] filas
    [column] columnas
   *[house] unidades
} necesita su { $value }, así que entre ellas ponen { $value } en cada { $crossing ->
    [row] fila
    [column] columna
   *[house] unidad
} sombreada.
fish-supply-without-fin = Supón que la aleta no es { $value }. Cada una de las { $count } { $line ->
    [row] filas
    [column] columnas
   *[house] unidades
} necesita su { $value }, así que entre ellas ponen { $value } en cada { $crossing ->
    [row] fila
    [column] columna
   *[house] unidad
} sombreada.
fish-no-other = { $crossing ->
    [row] Ninguna otra casilla de esas filas puede ser { $value }.
    [column] Ninguna otra casilla de esas columnas puede ser { $value }.
   *[house] Ninguna otra casilla de esas unidades puede ser { $value }.
}
fish-sees-fin = { $crossing ->
    [row] Si no, { $value } está en la aleta. Cualquier otra casilla de esas filas que vea toda la aleta lo pierde en ambos casos.
    [column] Si no, { $value } está en la aleta. Cualquier otra casilla de esas columnas que vea toda la aleta lo pierde en ambos casos.
   *[house] Si no, { $value } está en la aleta. Cualquier otra casilla de esas unidades que vea toda la aleta lo pierde en ambos casos.
}

turbot-group = el grupo { $cells }
    .de = del grupo { $cells }
turbot-links = En { $first }, { $value } va en { $far } o en { $near }. En { $second }, va en { $other_near } o en { $other_far }.
turbot-follow = Si { $value } no está en { $far }, está en { $near }. Eso descarta { $other_near }, así que va en { $other_far }.
turbot-ends = Al menos uno de los dos extremos lejanos tiene { $value }, y una casilla que ve ambos no puede tenerlo.

wing-pincer = { $cell } ({ $values })
wing-pivot = El pivote, { $pivot }, es { $values }. Ve dos pinzas: { $first } y { $second }.
wing-case = Si { $pivot } es { $shared }, { $cell } tiene que ser { $value }.
wing-pivot-itself = Si no, la propia { $pivot } es { $value }.
wing-one-of-three = En cualquier caso, una de las tres casillas es { $value }, y una casilla que ve las tres no puede serlo.
wing-one-of-two = En cualquier caso, una de las pinzas es { $value }, y una casilla que ve ambas no puede serlo.

w-wing-pair = { $first } y { $second } solo pueden ser { $linked } o { $value }. ¿Podrían ser las dos { $linked }?
w-wing-link = No: { $linked } solo tiene dos lugares en { $house }. { $first } descartaría { $one }, y { $second } descartaría { $other }.
w-wing-one-of-pair = Al menos una de las dos es { $value }, y una casilla que ve ambas no puede serlo.

remote-pair-run = { $cells } solo admiten { $values }, y cada una ve la siguiente.
remote-pair-colours = Dos casillas seguidas deben ser distintas, así que las de un color son todas { $one } y las demás son todas { $other }.
remote-pair-ends = Los extremos, { $cells }, son de distinto color. Una casilla que ve los dos extremos ve los dos valores.

rectangle-deadly = Si { $cells } solo tuvieran { $values }, se podrían intercambiar y habría una segunda solución. Este puzle solo tiene una.
rectangle-way-out = La única salida es { $values } en { $exits }.
rectangle-one-of-them = Una de ellas es { $value }, y una casilla que las ve todas no puede serlo.
rectangle-as-one-cell = La única salida es { $values } en { $exits }. Piensa en esas dos como una sola casilla que solo tiene estos candidatos.
rectangle-subset = Con { $cells }, son { $count } casillas { FORM($house, "de") } que solo admiten { $values }, y agotan esos valores.
rectangle-locked = La única salida pasa por { $exits }, y { $value } no tiene otro lugar en { $house }.
rectangle-shut = Una de las dos es { $value }. Si la otra fuera { $other }, se cerraría la salida.
rectangle-corners = En { $houses }, { $value } no tiene lugar fuera del rectángulo, así que ocupa dos esquinas opuestas.
rectangle-diagonal = Si ocupara { $cells }, las otras dos esquinas serían { $other }: justo el patrón que no puede darse.
rectangle-confined = En { $houses }, { $value } no tiene lugar fuera del rectángulo.
rectangle-hidden = Si { $corner } fuera { $other }, las dos esquinas contiguas serían { $value }, y { $opposite } sería { $other }: justo el patrón que no puede darse.

bug-two-each = Todas las casillas vacías tienen exactamente dos candidatos, salvo { $cell }, que tiene tres.
bug-second-solution = Sin { $value } en { $cell }, cada valor tendría además exactamente dos lugares en cada unidad donde falta. De cualquier solución saldría entonces una segunda, tomando el otro candidato en cada casilla.
bug-one-solution = Este puzle tiene una sola solución, y solo ese candidato de más la permite.

sue-de-coq-crossing = Donde { $line } cruza { $block }, { $cells } solo admiten { $values }.
sue-de-coq-arm = { COUNT($cells) ->
    [one] En { $house }, { $cells } solo admite { $values }, y tiene que usar al menos { FORM($count, "alone") } de los valores { $shared }.
   *[other] En { $house }, { $cells } solo admiten { $values }, y tienen que usar al menos { FORM($count, "alone") } de los valores { $shared }.
}
sue-de-coq-none-spare = Eso deja como máximo { $count } de esos valores para las { $count } casillas del cruce. No sobra ninguno, así que se usan todos.
sue-de-coq-gives = Estas casillas ponen { $line_values } en { $line }, y { $box_values } en { $block }.

als-first = { COUNT($cells) ->
    [one] Un conjunto casi bloqueado es { $cells } por sí sola, con { $values }. Deja fuera uno de ellos y usa el resto.
   *[other] Un conjunto casi bloqueado lo forman las { $count } casillas { $cells }, con { $values }. Deja fuera uno de ellos y usa el resto.
}
als-second = { COUNT($cells) ->
    [one] Otro es { $cells } por sí sola, con { $values }. También deja fuera solo uno.
   *[other] Otro lo forman las { $count } casillas { $cells }, con { $values }. También deja fuera solo uno.
}
als-two-links = Para cada uno de los valores { $values }, todos sus lugares en un conjunto ven sus lugares en el otro, así que no pueden usarlo ambos. Un conjunto deja fuera uno de los dos, y el otro conjunto, el otro.
als-both-used = Entonces los dos se usan en algún lugar de los conjuntos, y cada conjunto usa todos sus demás valores. Una casilla que ve todos esos lugares de un valor no puede tenerlo.
als-link = Cada lugar de { $value } en un conjunto ve todos sus lugares en el otro, así que al menos un conjunto deja fuera { $value }.
als-shared = { COUNT($values) ->
    [one] Ese conjunto usa todos sus demás valores, entre ellos { $values }. Una casilla que ve todos los lugares de { $values } en ambos conjuntos no puede tenerlo.
   *[other] Ese conjunto usa todos sus demás valores, entre ellos { $values }. Una casilla que ve todos los lugares de uno de ellos en ambos conjuntos no puede tenerlo.
}

petals-hub-cell = { $blossom ->
    [yes] El tallo, { $cell }, tiene que ser { $links }.
   *[no] El pivote, { $cell }, tiene que ser { $links }.
}
petals-hub-set = { $blossom ->
    [yes] El tallo, { $cells }, es un conjunto casi bloqueado de { $values }. Solo deja fuera uno, así que tiene que usar { $links }.
   *[no] El pivote, { $cells }, es un conjunto casi bloqueado de { $values }. Solo deja fuera uno, así que tiene que usar { $links }.
}
petals-case = { $blossom ->
    [yes] Si usa { $value }, el pétalo { $cells } pierde { $value } y se queda solo con { $values }.
   *[no] Si usa { $value }, la pinza { $cells } pierde { $value } y se queda solo con { $values }.
}
petals-some-petal = { COUNT($values) ->
    [one] En todos los casos, algún pétalo tiene que usar { $values }. Una casilla que ve todos los lugares de { $values } en los pétalos no puede tenerlo.
   *[other] En todos los casos, algún pétalo tiene que usar { $values }. Una casilla que ve todos los lugares de uno de ellos en los pétalos no puede tenerlo.
}
petals-some-pincer = { COUNT($values) ->
    [one] En todos los casos, alguna pinza tiene que usar { $values }. Una casilla que ve todos los lugares de { $values } en las pinzas no puede tenerlo.
   *[other] En todos los casos, alguna pinza tiene que usar { $values }. Una casilla que ve todos los lugares de uno de ellos en las pinzas no puede tenerlo.
}
