### Drills: the player finds one step on a board, and is told why an answer is wrong.
### $cell and $other are cells, such as r4c6. $value is a value, $values a list of them, and $house a noun phrase such as "row 4".
### A reply has room for about 125 characters.

exercise-how-place = Toca la casilla y su valor, y comprueba.
exercise-how-remove = Toca una casilla y el candidato que sobra, y comprueba.
exercise-how-pencil = Toca abajo cada valor y comprueba.
exercise-how-cell = Toca la casilla y comprueba.
exercise-how-join = Toca las dos casillas y comprueba.
exercise-how-part = Toca dos casillas que ningún camino pueda unir y comprueba.
exercise-check = Comprobar
exercise-check-place = Comprobar: es { $value }
exercise-check-remove = Comprobar: no es { $value }
exercise-hint = Pista
exercise-show = Muéstrame
exercise-right = ¡Eso es!
exercise-right-spoken = ¡Eso es! { $words }
exercise-setting-up = Preparando la posición…

drill-not-here = Esa técnica no aparece en esta posición.
drill-no-position = No se encontró ninguna posición para esta lección dentro del límite de búsqueda.
drill-none-found = No se encontró ningún ejercicio de «{ $technique }» dentro del límite de búsqueda.
drill-no-step = No hay ningún paso que encontrar en esta posición.

reply-joined-already = Esas dos casillas ya están unidas.
reply-other-join = Esa no es la salida que acaba atascada. Prueba otra salida de la casilla marcada.

reply-house-has-it = { $value } no puede ir en { $cell }: { $house } ya lo tiene, en { $other }.
reply-ruled-out = Ya se descartó { $value } en { $cell }.
reply-true-but-not-last-gap = { $cell } es { $value }, ¡bien visto! Pero ahora busca una fila, columna o caja con un solo hueco.
reply-not-last-gap = La fila, la columna y la caja de { $cell } tienen algún otro hueco. Están marcados los { FORM($house, "de") }.
reply-true-by-other-idea = { $cell } es { $value }, ¡bien visto! Pero eso sale de otra idea. Busca el tipo de paso que se pide.
reply-other-place = { $value } cabe en { $cell }, pero no es seguro: en { $house } también podría ir en { $other }.
reply-other-values = { $value } cabe en { $cell }, pero esta idea no lo fuerza: la casilla también podría ser { $values }.
reply-marks-not-whole = Vas bien, pero falta alguno. ¿Está { $value } en la fila, la columna o la caja de { $cell }?

reply-in-pattern = ¡Casi! { $value } en { $cell } es parte del patrón, así que se queda. ¿Qué descarta el patrón?
reply-escapes = { CAPITAL($house) } podría tener su { $value } en { $other }, y { $cell } no la ve. Así que { $cell } lo conserva.
reply-too-many-candidates = { $value } se queda en { $cell }. Las casillas que podrían quitarlo tienen demasiados candidatos: { $other } tiene { $count }.
reply-no-naked-subset = { $other } solo tiene { $values }, pero { $cell } no ve suficientes casillas que encajen con ella. Así que { $value } se queda.
reply-too-many-places = Nada saca { $value } de { $cell }: sus otros candidatos tienen todos más de { $size } lugares en cada unidad.
reply-no-hidden-subset = En { $house } hay pocos lugares para { $values }. Pero no hay { $size } valores limitados a { $size } casillas que incluyan { $cell }: { $value } se queda.
reply-no-clue-here = Ninguna restricción de este tipo toca { $cell }. Elige una casilla que forme parte de alguna.
reply-fits-clue = { $value } puede quedarse en { $cell }: { $clue } aún se puede cumplir. Hay una forma marcada.
reply-wrong-value = Casilla correcta, valor equivocado. { $cell } sí pierde un candidato, pero { $value } puede quedarse.
reply-removes-others = { $cell } conserva { $value }: el patrón solo elimina { $values }. Tócalo abajo para iluminarlo.
reply-does-not-see = Valor correcto, casilla equivocada. El patrón puede poner { $value } en { $other }, y { $cell } no la ve.
reply-out-of-reach = Valor correcto, casilla equivocada. Parte de las casillas marcadas: su patrón no llega a { $cell }.

reply-has-queen = { $cell } ya tiene su reina.
reply-queen-rules-out = La reina de { $other } ya descarta { $cell }.
reply-crossed-out = Un paso anterior tachó { $cell }.
reply-queen-not-forced = { $kind ->
    [row] Nada fuerza aún { $cell }. La reina de su fila también podría ir en una casilla marcada.
    [column] Nada fuerza aún { $cell }. La reina de su columna también podría ir en una casilla marcada.
   *[region] Nada fuerza aún { $cell }. La reina de su región también podría ir en una casilla marcada.
}
reply-queen-other-idea = Cierto: una reina en { $cell } descartaría todas las casillas marcadas. Pero busca el tipo de paso que se pide.
reply-queen-in-pattern = ¡Casi! { $cell } es parte del patrón, así que ahí puede ir una reina. ¿Qué descarta el patrón?
reply-queen-blocks-nothing = { $kind ->
    [row] Una reina en { $cell } aún dejaría sitio en cada fila, columna y región. Una fila conservaría las casillas marcadas.
    [column] Una reina en { $cell } aún dejaría sitio en cada fila, columna y región. Una columna conservaría las casillas marcadas.
   *[region] Una reina en { $cell } aún dejaría sitio en cada fila, columna y región. Una región conservaría las casillas marcadas.
}
