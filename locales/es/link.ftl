### Shape Link: its hints, its errors and its screen. $name is a creature's name. $cell, $from, $to, $one and $other are cells, such as r4c6.
### A page of a hint should keep within about 140 characters.

link-way-up = hacia arriba
link-way-left = a la izquierda
link-way-right = a la derecha
link-way-down = hacia abajo

link-title-only-way = Única salida
link-title-no-touch = Sin rodeos
link-title-trial = ¿Y si…?
link-loose = Ningún animal llega aún a este tramo. Quedará como línea gris hasta que llegue alguno.
link-suppose-joined = Supón que un camino une { $from } y { $to }.
link-suppose-apart = Supón que ningún camino une { $from } y { $to }.
link-so-crossed = Eso no puede ser, así que ningún camino une { $from } y { $to }. Lo marcará una cruz gris.
link-so-lined = Eso no puede ser, así que un camino une { $from } y { $to }. Lo marcará una línea gris.
link-so-joined = Eso no puede ser, así que un camino une { $from } y { $to }.
link-look = Fíjate en { $cells }.
link-no-touching = Un camino nunca pasa junto a sí mismo. El atajo sería una segunda forma de unir las parejas, y solo hay una.
link-must-leave = De { $name }, en { $cell }, tiene que salir un camino.
link-must-go-on-named = El camino de { $name } tiene que seguir desde { $cell }.
link-must-go-on = El camino de { $cell } tiene que seguir.
link-must-pass = { $cell } necesita una entrada y una salida.
link-two-walls = Dos lados son paredes.
link-one-wall = Un lado es pared.
link-going-rival = Si fuera { $ways }, se uniría con { $name }.
link-going-noted = Ir { $ways } está descartado.
link-going-loop = Ir { $ways } cerraría un bucle.
link-going-full = Si fuera { $ways }, toparía con un camino.
link-going-short-cut = Ir { $ways } dejaría un atajo entre { $one } y { $other }.
link-ends-meet = Un camino tiene sus dos extremos en { $one } y { $other }. Cualquier rodeo dejaría este atajo.
link-so-goes-from = Así que, desde { $cell }, el camino va { $ways }.
link-so-goes = Así que el camino va { $ways }.
link-stuck = Se quedaría atascado.
link-too-few-ways = No quedarían suficientes salidas.
link-no-choice = Entonces { $cell } no tiene elección.
link-so-apart = Eso no puede ser, así que ningún camino une { $from } y { $to }.
link-short-cut = Eso dejaría un atajo entre { $one } y { $other }.

link-cell-full = { $cell } ya tiene todas las uniones que admite.
link-join-noted = Un paso anterior demostró que ningún camino une { $from } y { $to }.
link-join-rival = { $from } y { $to } son de caminos de animales distintos.
link-join-loop = Unir { $from } y { $to } cerraría un bucle.
link-join-touch = Unir { $from } y { $to } haría pasar un camino junto a sí mismo.
link-join-simpler = { $from } sí necesita esa unión, pero por una razón más sencilla. Busca otra.
link-join-free = Esa unión es posible, pero esta idea no la fuerza: { $from } también podría unirse con { $cells }.

link-revealed = un camino une { $from } y { $to }
link-hint-misfit = Una pista guardada no encaja en este tablero.
link-wrong-turn = { COUNT($names) ->
    [one] El camino de { $names } se desvía en la marca.
   *[other] Los caminos de { $names } se desvían en las marcas.
}
link-none-found = No se encontró ningún puzle de Conecta dentro del límite de búsqueda.
link-bad-move = «{ $text }» no es una jugada de Conecta.
link-no-pair = No existe la pareja { $pair }.
link-no-edge = El borde { $edge } no está en el tablero.
link-off-board = Un camino no puede salir del tablero.
link-runs-through = Un camino no puede atravesar un animal ni cruzarse a sí mismo, como haría en { $cell }.
link-bad-cell = «{ $stray }» no es una casilla: un tablero de Conecta son filas de letras y «.» unidas por «/».
link-uneven-row = La fila { $row } tiene { $count } casillas, pero la fila 1 tiene { $width }.
link-bad-size = Un tablero de Conecta tiene de 2 a { $most } filas, unidas por «/», y otras tantas columnas, no { $height }x{ $width }.
link-no-pairs = Un tablero de Conecta necesita al menos una pareja de letras.
link-not-a-pair = «{ $letter }» debe aparecer 2 veces, no { $count }.

link-tagline = Une las parejas y llena el tablero
link-tip = Arrastra de cada animal a su pareja. Los caminos lo llenan todo y no se cruzan.
link-holding = Llevas el camino de { $name }.
link-progress = { $joined } de { $pairs } parejas · { $covered } de { $cells } casillas cubiertas
link-uncovered = { $count ->
    [one] Todo unido, pero falta cubrir { $count } casilla con aro
   *[other] Todo unido, pero falta cubrir { $count } casillas con aro
}
link-cell-path = camino de { $name } { $ways }
link-cell-end = { $joined ->
    [yes] { $name }, camino completo { $ways }
   *[no] { $name }, camino { $ways }
}
link-clear = { $joined ->
    [yes] Borrar el camino de { $name }, completo
   *[no] Borrar el camino de { $name }
}

link-print-rule = Une cada número con su pareja mediante un camino que vaya de casilla en casilla, en horizontal y en vertical.
link-print-cover = Los caminos nunca se cruzan, y entre todos cubren todas las casillas.
