### Queens: its hints, its errors and its screen. $cell is a cell, such as r4c6. An X is the mark for "no queen here".

# All of these are feminine, so "de" never contracts before them.
queens-regions = { $count ->
    [one] la región resaltada
   *[other] las { $count } regiones resaltadas
}
queens-rows = { COUNT($numbers) ->
    [one] la fila { $numbers }
   *[other] las filas { $numbers }
}
queens-columns = { COUNT($numbers) ->
    [one] la columna { $numbers }
   *[other] las columnas { $numbers }
}
queens-struck-cells = las { $count } casillas rayadas
queens-last-of-region = { $cell } (la última casilla de su región)
queens-last-of-line = { $cell } (la última casilla de { $unit })

queens-title-trial = ¿Y si…?
queens-title-last-cell = Última casilla
queens-title-confinement = Encierro
queens-title-blocking = Bloqueo
queens-title-locked-pair = Par bloqueado
queens-title-locked-set = Conjunto bloqueado
queens-look = Fíjate en { $place }.
queens-last-cell = { CAPITAL($unit) } necesita una reina, y todas sus demás casillas están descartadas. Va en { $cell }.
queens-must-go = La reina de { $unit } tiene que ir en una de las casillas con contorno.
queens-blocks = { $count ->
    [one] Vaya donde vaya, tocaría { $out } o compartiría fila, columna o región con esa casilla. Táchala.
   *[other] Vaya donde vaya, tocaría { $out } o compartiría fila, columna o región con ellas. Táchalas.
}
queens-confined = Todas las casillas que le quedan a la reina de { $inner } están en { $outer }.
queens-confined-so = Esa reina es la única que cabe en { $outer }, así que tacha { $out }.
queens-locked = { CAPITAL($inner) } necesitan { $count } reinas, y todas las casillas que les quedan están en { $outer }.
queens-locked-so = Esas { $count } reinas son todas las que caben en { $outer }, así que tacha { $out }.
queens-what-if = Supón que hay una reina en { $cell }. Descartaría las demás casillas marcadas.
queens-forces = { COUNT($earlier) ->
    [0] Eso obligaría a poner una reina en { $last }.
   *[other] Eso obligaría a poner una reina en { $earlier } y luego en { $last }.
}
queens-still-supposing = Seguimos suponiendo. { $sentences }
queens-what-if-so = Entonces { $unit } no tendría sitio para su reina. Así que tacha { $cell }.

queens-but-touches = Pero tocaría a la reina de { $cell }.
queens-but-taken = Pero { $unit } ya tiene una reina, en { $cell }.
queens-suppose = Supón que hay una reina en { $cell }.
queens-suppose-ruling = Supón que hay una reina en { $cell }. Descarta las casillas que tienen un aro discontinuo.
queens-suppose-none = Supón que no hay reina en { $cell }.
queens-then-last = Entonces { $cell } es la última casilla para la reina de { $unit }.
queens-then-blocks = Entonces cada casilla que le queda a la reina de { $inner } descarta { $out }.
queens-then-confined = Entonces todas las casillas que quedan en { $inner } están en { $outer }, lo que descarta { $out }.
queens-but-no-room = Pero entonces { $unit } no tiene sitio para su reina.
queens-so-none = Así que en { $cell } no va ninguna reina.
queens-so-queen = Así que en { $cell } va una reina.

queens-misplaced = { $count ->
    [1] Hay una reina mal puesta en { $cell }.
   *[other] Hay reinas mal puestas en { $count } casillas.
}
queens-crossed = { $count ->
    [1] Una X descarta una reina necesaria, en { $cell }.
   *[other] Una X descarta una reina necesaria en { $count } casillas.
}
queens-revealed = en { $cell } va una reina
queens-none-found = No se encontró ningún puzle de Reinas dentro del límite de búsqueda.
queens-bad-move = «{ $text }» no es una jugada de Reinas.
queens-no-cell = La casilla { $number } no está en el tablero.
queens-bad-region = «{ $stray }» no es una región: un tablero de Reinas son filas de letras unidas por «/».
queens-bad-size = Un tablero de Reinas tiene de { $least } a { $most } filas unidas por «/», no { $size }.
queens-uneven-row = Un tablero de Reinas de { $size } filas necesita { $size } casillas en cada una, pero la fila { $row } tiene { $count }.
queens-region-count = Un tablero de Reinas de { $size }x{ $size } necesita { $size } regiones, no { $count }.

queens-tagline = Una corona por fila, columna y región
queens-tip = Una reina por fila, columna y región, sin tocarse. Un toque pone una X; otro, una reina.
queens-progress = { $conflicts ->
    [0] { $count } de { $size } reinas colocadas
   *[other] { $count } de { $size } reinas colocadas, { $conflicts } en conflicto
}
queens-cell-region = región { $number }
queens-cell-cross = X
queens-cell-queen = reina
queens-cell-ruled-out = descartada
queens-report = { $place }, { $holds }. { $progress }
queens-auto-tool = Auto X
queens-patterns-tool = Tramas
queens-auto = X automáticas
queens-auto-help = Una X tenue en cada casilla que descarta una reina
queens-patterns = Tramas en las regiones
queens-patterns-help = Una textura además del color

queens-print-rule = Coloca una reina en cada fila, cada columna y cada región.
queens-print-regions = Las casillas con el mismo número pequeño forman una región.
queens-print-touch = Dos reinas no pueden tocarse, ni siquiera por una esquina.
queens-print-queen = R
