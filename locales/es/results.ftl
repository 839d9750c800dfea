### The end of a game, sharing a result, and racing a friend. $series is as in "Sudoku · Easy", and $time as in "04:12".

day-card-alt = Una tarjeta con tus resultados del { $date }
day-share-text = Compartir texto
day-share-title = Muéstraselo a alguien
day-share-about = No revela nada: solo tus tiempos y pistas, y un enlace para competir contigo.
day-share-picture = Compartir imagen
day-card-streak = { $count ->
   *[other] días de racha
}
shared-day-line = { $series }: { $result }
result-gave-up = Abandono tras { $time }
result-hints = { $count ->
    [0] sin pistas
    [one] { $count } pista
   *[other] { $count } pistas
}
result-late = con retraso
result-head-start = ya empezado
result-fewest-tiles = { $count ->
    [one] { $count } ficha, el mínimo posible
   *[other] { $count } fichas, el mínimo posible
}
result-spare-tiles = { $count ->
    [one] { $count } ficha; se puede con { $fewest }
   *[other] { $count } fichas; se puede con { $fewest }
}
shared-own = { $game } · puzle propio
shared-practice = { $series } · práctica
pace-gave-up = Sin tiempo
pace-first = Tu primer tiempo
pace-best = Récord personal
pace-usual = Justo tu media
pace-best-by = Récord por { $gap }
pace-quicker = { $gap } bajo tu media
pace-slower = { $gap } sobre tu media
pace-gap-seconds = { $seconds } s
pace-gap-minutes = { $minutes } min
pace-gap-hours = { $hours } h
finish-time-now = Ahora
finish-time-best = Récord
finish-time-usual = Media
finish-next-win = Lo tendrás al ganar
finish-best-to-beat = Ya tienes un récord que batir
finish-unaided = El récord se logra sin ayuda
finish-streak-begun = Racha iniciada
finish-streak-longest-yet = Tu mejor racha
finish-streak-kept = Racha mantenida
finish-streak-win = Gana un reto
finish-streak-late = Tarde: no suma
finish-streak-daily = Racha diaria
finish-streak-at-risk = No la pierdas
finish-streak-longest = Mejor: { $best }
finish-streak-days = { $count ->
    [0] Sin racha
    [one] { $count } día
   *[other] { $count } días
}
finish-streak-spoken = { $days } de racha
finish-hardest-idea = Lo más difícil: { $idea }
finish-first-result = Primer resultado: { $result }
finish-next-daily = Seguir: { $series }
finish-lost = Otra vez será
finish-unjudged = Terminado
finish-won = ¡Resuelto!
screen-new-practice = Nuevo puzle de práctica
race-start = Retar a alguien
race-reply = Responder
finish-label = Resultado
screen-more = Más
finish-review = Revisión
race-you = Tú
race-about = Quien abra tu enlace jugará este puzle contra tu ritmo. No incluye ninguna de tus jugadas.
race-send = Enviar mi resultado
race-link-damaged = El resultado de tu amigo llegó cortado o alterado, así que no hay carrera.
race-name = Tu nombre
race-name-optional = Opcional
race-pace-help = Muestra el avance de un amigo junto al tuyo
race-pace = Barra de ritmo
race-settings = Carreras con amigos
race-name-help = Solo aparece en los enlaces que compartes.
race-show = Mostrar la carrera
race-hide = Ocultar la carrera
race-friend-gave-up = Se rindió
race-label = Carrera
race-remove = Quitar a { $name }
race-removed = Quitado. Con su enlace volvería a aparecer.
race-copy-first = Copia primero el mensaje de tu amigo y luego pégalo aquí.
race-paste = Pegar el enlace de un amigo
race-go = Competir
race-friends = Amigos
race-unnamed = Alguien
race-gave-up = abandono
race-both-gave-up = Esta vez ganó el puzle
race-tie = Empate
race-friend-solved = { $name } lo resolvió
race-only-you-solved = { $name } se rindió, pero tú no
race-you-quicker = Ganaste por { $gap }
race-friend-quicker = { $name } ganó por { $gap }
