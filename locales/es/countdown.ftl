### Countdown, the game of reaching a target with six number tiles: its hints, its errors and its screen.
### $sum is a sequence such as "75 + 50 × 6", and $sign is one of + − × ÷.

countdown-title = Razonar hacia atrás
countdown-takes = { $count ->
    [one] Hace falta { $count } ficha. Razona desde el objetivo: { $undone }
   *[other] Hacen falta { $count } fichas. Razona desde el objetivo: { $undone }
}
countdown-takes-more = { $count ->
    [one] Hace falta { $count } ficha más. Razona desde el objetivo: { $undone }
   *[other] Hacen falta { $count } fichas más. Razona desde el objetivo: { $undone }
}
countdown-start-with = { $value } es una de las fichas, así que empieza por ella.
countdown-so-add = Ya tienes { $total }, así que suma { $value } para obtener { $result }.
countdown-so-subtract = Ya tienes { $total }, así que resta { $value } para obtener { $result }.
countdown-so-multiply = Ya tienes { $total }, así que multiplica por { $value } para obtener { $result }.
countdown-so-divide = Ya tienes { $total }, así que divide entre { $value } para obtener { $result }.
countdown-look = Aún se puede llegar a { $target }. Piensa en el { $value } como última ficha.
countdown-undo-add = { $total } es { $value } más que { $needed }, así que necesitas { $needed }.
countdown-undo-subtract = { $total } es { $value } menos que { $needed }, así que necesitas { $needed }.
countdown-undo-multiply = { $total } es divisible entre { $value }, así que necesitas { $needed }.
countdown-undo-divide = { $total } es { $needed } ÷ { $value }, así que necesitas { $needed }.

countdown-suppose = Supón que empiezas con { $sum }. Eso no rompe ninguna regla.
countdown-but-misses = Pero ninguna continuación llega a { $target }. La más cercana es { $sum }, que da { $total } de izquierda a derecha.
countdown-but-ends = Pero eso no es { $target }, y no se puede añadir ninguna ficha.
countdown-was-away = { $count ->
    [one] Justo antes de esa jugada, faltaba { $count } ficha para llegar a { $target }.
   *[other] Justo antes de esa jugada, faltaban { $count } fichas para llegar a { $target }.
}
countdown-wrong-operator = Se puede llegar a { $target } desde { $total }, pero no si sigues con { $sign }. Elige otra operación.
countdown-out-of-tiles = Ya no se puede llegar a { $target } desde { $total }: no quedan fichas.
countdown-dead-end = Ya no se puede llegar a { $target } desde { $total }: no hay forma con las fichas que quedan.
countdown-no-sizes = Cifras no tiene tamaños: una ronda siempre tiene seis fichas.
countdown-none-found = No se encontró ninguna ronda de Cifras dentro del límite de búsqueda.
countdown-unreachable = No se puede llegar al objetivo con estas fichas.
countdown-bad-round = Una ronda de Cifras son seis fichas, «=» y un objetivo, como en «75 50 6 3 8 2 = 750».
countdown-bad-number = { $kind ->
    [tile] «{ $text }» no es una ficha: usa un número entero de { $least } a { $most }.
   *[target] «{ $text }» no es un objetivo: usa un número entero de { $least } a { $most }.
}
countdown-tile-count = Una ronda de Cifras tiene seis fichas, no { $count }.
countdown-bad-move = «{ $text }» no es una jugada de Cifras.
countdown-over = La ronda ha terminado.
countdown-number-first = Empieza con un número.
countdown-no-tiles = No quedan fichas.
countdown-nothing-back = No hay nada que retirar.
countdown-not-in-tray = Esa ficha no está en la bandeja.
countdown-operator-first = Elige primero una operación.
countdown-fraction = { $total } ÷ { $value } no es un número entero.
countdown-negative = { $total } − { $value } es negativo.
countdown-no-such-tile = No hay ningún { $digits } entre las fichas que quedan.

countdown-tagline = Llega al objetivo con seis números
countdown-tip = Llega al objetivo con algunas fichas. Toca un número, una operación, un número…
countdown-hide-total = Sin total
countdown-hide-total-help = Haz las cuentas de cabeza
countdown-plain-help = Operaciones en gris
countdown-give-up = Rendirse
countdown-give-up-title = ¿Te rindes?
countdown-give-up-question = Verás una de las soluciones más cortas, y la ronda constará como abandonada.
countdown-give-up-yes = Ver la solución
countdown-sequence = Secuencia
countdown-pieces = Fichas y operaciones
countdown-typing = Escribiendo { $digits }
countdown-order = Siempre de izquierda a derecha: 2 + 3 × 4 da 20.
countdown-take-back-tip = Toca la última ficha para retirarla.
countdown-spoken-between = { ". " }
countdown-spoken-empty = Vacía
countdown-spoken-total = Total: { $total }
countdown-spoken-dead-end = Sin salida
countdown-target = Objetivo
countdown-total = Total
countdown-total-hidden = Total oculto
countdown-prompt = Empieza con un número
countdown-add = Sumar
countdown-subtract = Restar
countdown-multiply = Multiplicar
countdown-divide = Dividir
countdown-shortest-unlike = Esta es una de las soluciones más cortas. Puede que la tuya fuera otra.
countdown-shortest-shown = Esta es una de las soluciones más cortas, calculada de izquierda a derecha.
countdown-shortest-yours = No hay solución más corta que la tuya.
countdown-shortest = Una solución mínima: { $sum }
countdown-take-back = Retirar { $name }
countdown-piece-used = { $name }, en uso
countdown-piece-chosen = { $name }, opción elegida

countdown-print-rule = Llega al objetivo con algunas de las fichas, sin usar ninguna más de una vez.
countdown-print-order = Suma, resta, multiplica o divide, siempre de izquierda a derecha: 2 + 3 × 4 da 20.
countdown-print-limits = El total nunca puede ser negativo ni una fracción.
