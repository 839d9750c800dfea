### The review of a game that was won: a replay, with the moments that mattered.

review-list-title = Revisiones
review-list-about = Tus últimas 20 victorias, con los momentos clave.
review-list-empty = Resuelve un puzle y su revisión aparecerá aquí.
review-list-all = Todas las revisiones
review-not-here = Esta revisión no está en este dispositivo. Solo se guardan las de tus últimas 20 victorias.
review-list-yours = Tus revisiones

review-heading = Revisión
review-reading = Leyendo tus jugadas…
review-why-wrong = ¿Por qué estaba mal?
review-show-step = Ver el paso
review-back-to-result = Volver al resultado
review-back-to-list = Volver a tus revisiones
review-timeline = Línea de tiempo
review-pause = Pausar la repetición
review-play = Ver la repetición
review-previous-move = Jugada anterior
review-next-move = Jugada siguiente
review-place = { $event } · { $frame } de { $frames }
review-event-hint = Pista
review-event-start = Inicio
review-event-solved = Resuelto
review-event-move = Jugada
review-event-redo = Rehacer
review-event-undo = Deshacer
review-event-resumed = Reanudado
review-event-imported = Importado

review-kind-dead-end = Sin salida
review-kind-mistake = Error
review-kind-stall = Atasco
review-kind-guess = Corazonada
review-kind-found = Hallazgo
review-kind-hint = Pista

review-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
review-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
review-minutes-and-seconds = { $minutes } min { $seconds } s
review-mistake-untimed = Esta jugada estaba mal, y la corregiste más tarde.
review-dead-end = Desde aquí no se podía llegar al objetivo. Retomaste el rumbo tras { $time }.
review-mistake = Esta jugada estaba mal. El tablero tuvo un error durante { $time }.
review-mistake-at-untimed = Tu jugada en { $cell } estaba mal, y la corregiste más tarde.
review-mistake-at = Tu jugada en { $cell } estaba mal. El tablero tuvo un error durante { $time }.
review-stall-then-hint = Pasaste aquí { $time } y luego pediste una pista.
review-stall = Pasaste aquí { $time } antes de colocar algo nuevo.
review-guess = Era correcto, pero no encontramos ninguna serie corta de pasos que lo forzara todavía.
review-found = Esto pedía algo más que los pasos básicos, y lo encontraste sin pistas.
review-hint = Aquí pediste ayuda al tutor.
review-follows-from = Se deduce con este paso: { $technique }.
review-easiest-step = El paso más fácil que había era: { $technique }.

review-verdict-imported = Estas jugadas venían con el puzle, o no se distinguen de las que venían.
review-verdict-kept-moves = Las jugadas guardadas no muestran ningún error duradero.
review-verdict-unchecked = Sin atascos ni errores duraderos. No se pudo comprobar si hubo corazonadas en esta partida.
review-verdict-helped = Con la ayuda del tutor, las jugadas no muestran atascos, corazonadas ni errores duraderos.
review-verdict-clean = Una partida limpia: sin atascos, corazonadas ni errores duraderos.
review-verdict-moments = Elige un momento o reproduce toda la partida.
review-verdict-untimed = No se guardaron los tiempos ni lo deshecho en esta partida, así que no puede mostrar atascos.
