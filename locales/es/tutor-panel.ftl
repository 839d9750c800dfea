### The tutor's panel beside a game. Up to three buttons share a row of a phone, so keep their labels short.

tutor-panel = Tutor
tutor-explanation = Explicación
tutor-close = Cerrar el tutor
tutor-thinking = Pensando…
tutor-carry-on = Seguir
tutor-hand-in = He terminado
tutor-no-step = El tutor no encontró un siguiente paso dentro de sus límites.
tutor-stuck = El tutor no tiene aquí ningún paso lo bastante corto para seguirlo. Puede revelar una casilla de la solución, y eso cuenta como pista.
tutor-reveal-cell = Revelar casilla

tutor-technique-is = { $technique }. { $gist }.
tutor-where-to-look = Dónde mirar
tutor-which-technique = ¿Qué técnica?
tutor-what-to-look-for = Qué buscar
tutor-show-why = Ver por qué
tutor-page-count = { $page } de { $pages }
tutor-apply = Aplicar
tutor-builds-on = { $count ->
    [one] Se apoya en { $count } paso de tus notas
   *[other] Se apoya en { $count } pasos de tus notas
}
tutor-earlier-step = { $technique }. { $look }
tutor-return = Volver

tutor-no-mistakes = Sin errores por ahora.
tutor-rewind = Retroceder
tutor-mend = Corregir
tutor-why = ¿Por qué?
tutor-no-reason-by-known-rules = Las reglas que el tutor puede usar aquí no dan una razón breve. La jugada no coincide con la solución del autor.
tutor-no-reason = El tutor no tiene una razón lo bastante breve para seguirla. La jugada no coincide con la única solución del puzle.

tutor-drills = Ejercicios
tutor-reset = Reiniciar
tutor-apply-all = Aplicar todo

tutor-show-finished = Ese es el puzle completo. No cuenta como victoria tuya, y tu tablero sigue como lo dejaste.
tutor-show-step = { $number }. { $technique }
tutor-show-play-on = Jugar desde este paso
tutor-show-solved = Resuelto por el tutor
tutor-show-speed = Segundos por página
tutor-show-seconds = { $seconds } s
tutor-show-pause = Pausar los pasos
tutor-show-play = Reproducir los pasos
tutor-show-log = Pasos
