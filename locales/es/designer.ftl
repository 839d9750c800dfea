### The designer's screen, where a setter builds a puzzle. A design that is being worked on is a draft.

design-needs-two-cells = Esa operación necesita exactamente dos casillas, no { $count }.
design-needs-one-cell = Una jaula de valor dado tiene una casilla, no { $count }.
design-cannot-make = Estas casillas no pueden dar { $value } de esa forma.
design-no-value-possible = No hay ningún valor posible para estas casillas con esa operación y esa regla de repetición.
design-choose-value = Elige el valor de la jaula.
design-type-text = Escribe primero el texto.
design-no-such-step = Ese paso no existe en este borrador.
design-untitled = Sin título
design-draft-elsewhere = Ese borrador no está en este dispositivo. Para enviar un diseño a alguien, usa su botón Compartir.
design-other-game = El editor crea sudokus y sus variantes, no { $game }.
design-select-some = Selecciona primero algunas casillas: tócalas o arrastra sobre ellas.
design-choose-allowed = Elige los valores que admiten estas casillas.
design-already-there = Eso ya está.
design-select-more = Selecciona al menos { $fewest } casillas, no { $count }.
design-line-jumps = La línea salta de { $from } a { $to }. Selecciona sus casillas en orden, de modo que cada una toque la anterior.
design-block-size = Un bloque necesita { $size } casillas, no { $count }.
design-type-clue = Escribe el valor de la restricción, o muestra una solución para tomarlo de ella.
design-outside-needs-single = Una restricción fuera del marco requiere una sola cuadrícula.
design-type-values = Escribe algunos valores de esta cuadrícula, separados por espacios.
design-cannot-halve = Selecciona dos zonas del mismo tamaño. Estas { $count } casillas no se pueden dividir en dos mitades.
design-not-whole = «{ $text }» no es un número entero.
design-select-from-edge = { $diagonal ->
    [yes] Selecciona la primera casilla de una diagonal, en el borde de la cuadrícula, y luego la siguiente.
   *[no] Selecciona la primera casilla de una fila o columna, en el borde de la cuadrícula, y luego la siguiente.
}
design-none-to-remove = No hay nada que quitar.
design-needs-solution = Hace falta una cuadrícula resuelta, y no se ha encontrado ninguna solución.
design-allow-symmetry = Permite al menos una simetría, aunque sea «Ninguna».
design-choose-drawn = Elige al menos un tipo de línea o marca.
design-no-neighbour = { $across ->
    [yes] No hay ninguna casilla a la derecha de { $cell }.
   *[no] No hay ninguna casilla debajo de { $cell }.
}
design-value-count = Esta cuadrícula necesita { $size } valores, no { $count }.
design-select-two-values = Selecciona dos casillas con valores distintos.
design-select-two-rows = Selecciona casillas de exactamente dos filas.
design-select-two-columns = Selecciona casillas de exactamente dos columnas.
design-type-solution = Escribe aquí la solución, llena todas las casillas o muestra una solución con el ojo.
design-solution-differs = Esa solución no coincide con el valor inicial de { $cell }.
design-solution-breaks = Esa solución rompe una regla de la cuadrícula en { $cell }.
design-solution-foreign = El valor de la solución para { $cell } no es de esta cuadrícula.
design-solution-length = La solución necesita { $wanted } valores, no { $count }.

design-own-no-note = Toca el título y escríbelas en la nota para quien juegue.
design-own-given-left = Un valor inicial ya no coincide con la solución guardada. Vuelve a guardarla.
design-own-no-solution = Guarda la solución con la herramienta Reglas propias, para poder comprobar las respuestas.
design-own-broken = La solución guardada incumple una restricción.
design-own-sound = Las respuestas se comparan con tu solución. Solo tú puedes saber si es la única.
design-all-given = Todas las casillas tienen valor inicial. Borra algunas para crear un puzle.
design-verdict-own-rules = Reglas propias
design-verdict-checking = Comprobando…
design-verdict-undecided = Sin decidir
design-verdict-none = Sin solución
design-verdict-full = Nada que resolver
design-verdict-one = Una solución
design-verdict-several = Varias soluciones
design-clues-clash = Las restricciones no se pueden cumplir a la vez.
design-givens-clash = Los valores iniciales marcados rompen una regla.
design-try-fog = Juégalo para comprobar que la niebla nunca obliga a adivinar.
design-gave-up = La búsqueda se rindió. Con más restricciones le será más fácil.
design-ungraded = Demasiado difícil para calificarlo rápido.
design-wide-open = Aún no hay ninguna casilla vacía decidida.
design-grade-in-full = { $level } · { $technique } · dificultad { $rating }
design-grade-technique = { $level } · { $technique }
design-grade-rating = { $level } · dificultad { $rating }
design-differ-at = Difieren en { $cells }.
design-differ-in = { $count ->
    [one] Difieren en { $count } casilla marcada.
   *[other] Difieren en { $count } casillas marcadas.
}
design-verdict-spoken = { $headline }. { $detail }

design-item-line = Línea dibujada
design-item-arrow = Flecha dibujada
design-item-shape = Figura dibujada
design-item-outline = Contorno dibujado
design-item-text = Texto { $text }
design-item-block = Bloque irregular
design-item-with-values = { $title } { $values }
design-item-cage = { $has_clue ->
    [yes] Jaula { $layer } { $clue }
   *[no] Jaula { $layer }
}
design-capitalised = { CAPITAL($name) }
design-item-at = { $name } en { $cells }
design-edit-item = Editar { $name }
design-remove-item = Quitar { $name }
design-more-items = { $count ->
    [one] Selecciona menos casillas para ver { $count } elemento más.
   *[other] Selecciona menos casillas para ver { $count } elementos más.
}
design-how-to-select = Toca o arrastra para seleccionar casillas.
design-cell-selected = { $cell } seleccionada
design-cells-from-to = { $count } casillas, de { $first } a { $last }
design-deselect = Deseleccionar
design-progress = Progreso

design-heading = { "Diseño: " }
design-drafts = Borradores
design-new-grid = Nueva cuadrícula
design-stop-checking = Dejar de comprobar
design-check-again = Volver a comprobar
design-show-solution = Mostrar solución
design-open = Abrir el editor
design-tools = Herramientas
design-all-tools = Más útiles

design-details = Título y notas
design-play = Jugar
design-title = Título
design-author = Autor
design-note = Nota para quien juegue
design-not-playable = Un enlace solo se puede jugar cuando el veredicto es «Una solución».
design-delete-question = ¿Eliminar este borrador?
design-drafts-about = Cada diseño se guarda en este dispositivo mientras trabajas.
design-delete-warning = «{ $title }» se perderá para siempre.
design-delete-named = Eliminar { $title }
design-draft-summary = { $shape } · { $givens ->
        [one] { $givens } valor inicial
       *[other] { $givens } valores iniciales
    } · { $clues ->
        [one] { $clues } restricción
       *[other] { $clues } restricciones
    }

design-editing = Editando. Cambia las casillas o las opciones y luego actualiza.
design-nothing-selected = Nada seleccionado
design-redone = Rehecho
design-undone = Deshecho
design-deleted = Borrador eliminado
design-done = Listo
design-generating = Generando
design-generated = Generado
design-differ-here = Las soluciones difieren aquí
design-check-stopped = Detuviste la comprobación.
design-out-of-view = Una casilla seleccionada no estaba a la vista, así que no ha cambiado nada.
design-partly-done = Listo, pero no todo se pudo adaptar. { $problems }
design-value-typed = Valor { $value }
design-count-selected = { $count ->
    [one] { $count } casilla seleccionada
   *[other] { $count } casillas seleccionadas
}
