### The frame around every game: its title, clock, More sheet and messages.

dealing-back = Volver a mi partida
dealing-progress = Progreso
dealing-working = Preparando tu puzle…
dealing-cancelled = Cancelado. No se creó ningún puzle.
dealing-all-variants = Todas las variantes
dealing-all-puzzles = Todos los puzles
screen-time = Tiempo
screen-restart-daily = Reiniciar el reto
screen-restart = Reiniciar
screen-check = Comprobar mi tablero
screen-learn = Aprender
screen-show-me = Muéstrame
screen-import = Importar
screen-design = Abrir en el editor
screen-this-puzzle = Este puzle
screen-other-puzzles = Otros puzles
screen-abandon-question = Aquí tienes un puzle de práctica sin terminar. El nuevo ocupará su lugar.
screen-abandon-title = ¿Abandonar el puzle de práctica?
screen-abandon = Abandonarlo
screen-solved-spoken = ¡Resuelto! { $result }
screen-other-tab-stays = Esta partida siguió en otra pestaña, así que se conserva.
screen-restart-finished = Puedes volver a jugar este puzle. Tu primer resultado queda registrado.
screen-restart-question = Se borran tus jugadas. El reloj y la cuenta de pistas continúan.
screen-restart-title = ¿Empezar de nuevo?
screen-resume = Reanudar
screen-paused = En pausa
screen-daily-copy = { $daily } · copia
screen-grade = { $level } · dificultad { $rating } · puntuación { $score }
screen-tally = { $count ->
    [one] { $count } puzle resuelto
   *[other] { $count } puzles resueltos
}
screen-own-puzzle = Puzle propio
screen-practice = Práctica
screen-back-to-variants = Volver a Variantes
screen-back-to-today = Volver a Hoy
screen-show-clock = Mostrar el reloj
screen-hide-clock = Ocultar el reloj
screen-choose = Elige un puzle
screen-pause = Pausa
withheld-fog = Los valores correctos despejan la niebla. No hay tutor, porque sus razones delatarían lo que está oculto.
withheld-rules = Gridlings no conoce todas estas reglas, así que no hay tutor. Tu respuesta se compara con la solución del autor.
withheld-everything = Gridlings no conoce estas reglas y no hay solución guardada, así que no hay tutor ni se puede comprobar nada. Toca Comprobar cuando termines.
withheld-solution = No hay solución guardada y Gridlings no puede comprobar todas estas reglas, así que no hay tutor. Solo marca las repeticiones que seguro están mal. Toca Comprobar cuando termines.
withheld-unchecked = No se pudo comprobar nada: Gridlings no conoce las reglas de este puzle y no hay solución guardada.
withheld-repeats = Los valores marcados se repiten donde no deben. Las demás reglas del autor no se pudieron comprobar.
withheld-no-repeats = Ningún valor se repite donde Gridlings sabe que no debe. Las demás reglas del autor no se pudieron comprobar, porque no hay solución guardada.
session-unsound = Algo no cuadra en esta partida.
session-complete = Este puzle ya está completo, así que no hay nada que jugar.
session-replaced = Otra pestaña ha empezado aquí un puzle nuevo.
