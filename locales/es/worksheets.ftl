### Worksheets: pages of puzzles that a teacher prints. A "code" is a QR code that opens a puzzle in the app.

worksheet-default-heading = Puzles
worksheet-add-variant-prompt = Añadir una variante…
worksheet-add-variant = Añadir una variante
worksheet-kinds = Puzles
worksheet-levels = Niveles
worksheet-per-page = Por página
worksheet-paper = Papel
worksheet-heading = Encabezado
worksheet-answers = Soluciones
worksheet-answers-help = Van después, en páginas aparte
worksheet-how-many = Cuántos, hasta { $most }
worksheet-letter = Carta
worksheet-sized-kind = { $name } { $size }×{ $size }
worksheet-bad-count = La cantidad de puzles debe ser un número entero de 1 a { $most }.
worksheet-no-kind = Elige al menos un juego o una variante.
worksheet-no-level = Elige al menos un nivel.
worksheet-too-few = Has elegido { $count } tipos de puzle, así que pide al menos esa cantidad.
worksheet-no-more = No se encontraron más puzles distintos de { $kind }.
worksheet-failed = No se pudo crear { $kind }. { $why }
worksheet-title = Hojas de puzles
worksheet-about = Imprime puzles para una clase o un viaje. Cada uno lleva un código que lo abre aquí, con pistas.
worksheet-make-new = Crear otros puzles
worksheet-make = Crear hojas
worksheet-ready = Las hojas están listas para imprimir.
worksheet-making = Creando el puzle { $number } de { $wanted }

worksheet-blank = Aquí aparecerán tus páginas.
worksheet-result = Tus hojas
worksheet-thinned = Algunas páginas llevan menos, para que se pueda escribir en las casillas y escanear los códigos.
worksheet-previous-page = Página anterior
worksheet-next-page = Página siguiente
worksheet-summary = { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    } en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }
worksheet-answer-pages = { $count ->
    [one] Las soluciones ocupan { $count } página más
   *[other] Las soluciones ocupan { $count } páginas más
}
worksheet-page-of = Página { $page } de { $pages }
worksheet-preview = Vista previa de la página { $page }

worksheet-pupil-name = Nombre
worksheet-stuck = ¿No te sale? Escanea el código del puzle y tendrás pistas que explican.
worksheet-folio = Gridlings · Página { $page } de { $pages }
worksheet-number = N.º { $number }
worksheet-numbers = Núms. { $first }–{ $last }
