### What the designer's analysis finds in a draft, beyond the count of its solutions.

analysis-ran-out = La búsqueda agotó sus pasos.
analysis-stopped = Detuviste el análisis.
analysis-title = Análisis
analysis-working = Analizando
analysis-stop = Detener el análisis
analysis-again = Analizar de nuevo
analysis-list-clues = Ver las restricciones
analysis-mark = Marcar en el tablero: { $topic }
analysis-topic-candidates = Candidatos reales
analysis-topic-clash = Conflicto
analysis-topic-break-in = Arranque
analysis-topic-redundant = Restricciones de sobra

analysis-clash-size = Hay un conflicto entre { $count } restricciones.
analysis-exactly-at = Hay exactamente { $count }. Difieren en { $cells }.
analysis-exactly-in = Hay exactamente { $count }. Difieren en { $cells } casillas.
analysis-at-least = Hay al menos { $count }. El recuento agotó sus pasos.
analysis-more-than = Hay más de { $count }.

analysis-blank-is-open = Una casilla en blanco aún admite cualquier valor.
analysis-unsettled-ringed = { $count ->
    [one] La búsqueda no pudo decidir { $count } casilla, marcada con un aro discontinuo.
   *[other] La búsqueda no pudo decidir { $count } casillas, marcadas con un aro discontinuo.
}
analysis-unsettled-blank = { $count ->
    [one] La búsqueda no pudo decidir { $count } casilla, así que una casilla en blanco no indica nada.
   *[other] La búsqueda no pudo decidir { $count } casillas, así que una casilla en blanco no indica nada.
}
analysis-candidates-key = Un valor pequeño va ahí en alguna solución, y uno en negrita, en todas.

analysis-clash-bare = Las filas, las columnas y los bloques no se pueden llenar, ni siquiera sin restricciones.
analysis-clash-single = Esta restricción no se puede cumplir, ni siquiera por sí sola.
analysis-clash-smallest = Estas { $count } restricciones no se pueden cumplir a la vez. No hay un conflicto menor.
analysis-clash-minimal = Estas { $count } restricciones no se pueden cumplir a la vez, y todas influyen. Puede haber un conflicto menor.
analysis-clash-unproved = Estas { $count } restricciones no se pueden cumplir a la vez. La búsqueda se agotó, así que quizá alguna no influya.

analysis-opens-at = El primer valor va en { $cells }. El paso más difícil hasta ahí: { $idea }.
analysis-opens-widely = El arranque es muy abierto: sirve cualquiera de { $count } casillas. El paso más difícil hasta ahí: { $idea }.
analysis-opens-in-any = El primer valor va en cualquiera de { $count } casillas. El paso más difícil hasta ahí: { $idea }.
analysis-opens-with-trial = Ninguna técnica con nombre llena la primera casilla, así que se arranca por prueba y error.
analysis-opening-unknown = La búsqueda se agotó antes de que la lógica llenara una casilla.

analysis-all-needed = Todas las restricciones hacen falta.
analysis-none-redundant = No se encontró ninguna.
analysis-one-redundant = El puzle conserva su solución única sin esta restricción.
analysis-some-redundant = Podrías quitar una cualquiera de estas { $count }, y el puzle conservaría su solución única.
analysis-unsettled-clues = { $count ->
    [one] La búsqueda no pudo decidir { $count } restricción.
   *[other] La búsqueda no pudo decidir { $count } restricciones.
}

analysis-given = El valor inicial { $value } de { $cell }
analysis-bare-cage = La jaula de { $cell }
analysis-cage = La jaula de { $clue } en { $cell }
analysis-marked-cells = { CAPITAL($cells) }
