### Today, the archive and the statistics. A daily is the puzzle of one day. $series is a game and its level, as in "Sudoku · Easy".

statistics-title = Estadísticas
archive-title = Archivo
today-tabs = Tu historial
calendar-won = resuelto a tiempo
calendar-won-late = resuelto tarde
calendar-begun = en curso
calendar-count = { $mark ->
    [won] { $count ->
        [one] { $count } resuelto a tiempo
       *[other] { $count } resueltos a tiempo
    }
    [won-late] { $count ->
        [one] { $count } resuelto tarde
       *[other] { $count } resueltos tarde
    }
   *[begun] { $count } en curso
}
calendar-first-weekday = 1
calendar-days = { $month }. Las flechas cambian de día.
archive-past = Un reto empezado después de su día consta como tardío y no repara una racha.
archive-future = Este día ya ha empezado en otra parte del mundo. Si lo resuelves ahora, cuenta para su fecha.
archive-today = Estos son los puzles de hoy. Elige cualquier día para jugar sus retos.
archive-times-to-beat = Tiempos que batir
calendar-previous = Mes anterior
calendar-next = Mes siguiente
calendar-year = Año
saved-daily = { $series }, { $date }
saved-practice = { $series }, práctica
saved-own = { $game }, puzle propio
saved-copy = { $title }, segunda copia
statistics-bar-daily = { $is_best ->
    [yes] { $date }: { $time }, récord
   *[no] { $date }: { $time }
}
statistics-bar-practice = { $is_best ->
    [yes] { $date }, práctica: { $time }, récord
   *[no] { $date }, práctica: { $time }
}
statistics-range = Último: { $latest } · más lento: { $slowest }
statistics-median = Mediana
statistics-solved = Resueltos
statistics-streak = Racha actual
statistics-best-streak = Mejor racha
statistics-about = Todos los juegos juntos.
statistics-game = Juego
statistics-unsolved = Aún sin resolver
statistics-best-time = Mejor tiempo
statistics-no-best = Ninguno
statistics-median-time = Tiempo mediano
statistics-dailies = Retos resueltos
statistics-practice = Prácticas resueltas
statistics-best-help = Para un mejor tiempo hay que resolverlo entero y sin pistas.
daily-only-level = Diario
daily-not-started-spoken = Jugar, sin empezar
daily-begun = En curso
daily-begun-spoken = en curso
daily-gave-up = Abandonado
daily-gave-up-spoken = abandonado
daily-late = { $time } tarde
daily-late-spoken = { $time } tarde, resuelto
daily-won-spoken = { $time }, resuelto
daily-link = { $series }: { $state }
daily-link-no-level = { $game } Diario: { $state }
daily-link-mine = { $link }, en mi día
daily-more-levels = { $level }: más niveles de { $game }
welcome-drag = Presiona la casilla vacía, arrastra hasta { $wanted } y suelta.
welcome-wrong = { $other } ya está. Arrastra hasta { $wanted }.
welcome-outer-ring = El anillo exterior es para notas. Detente en { $wanted }, en grande.
welcome-keep-pressing = No levantes el dedo mientras arrastras hasta { $wanted }.
welcome-right = ¡Eso es! Aquí tienes el sudoku de hoy.
welcome-gap = La casilla vacía
welcome-missing = Falta uno
welcome-keypad = Prefiero un teclado
welcome-skip = Omitir
welcome-title = ¡Hola! Elige tus piezas
welcome-about = El sudoku es el mismo, y puedes cambiarlas en Ajustes.
welcome-label = Bienvenida
today-new-in-minutes = Nuevos puzles en { $minutes } min
today-new-in-hours = Nuevos puzles en { $hours } h { $minutes } min
today-resume = Continuar: { $series }
streak-kept-below-best = { $count ->
    [one] Hoy ya cuenta. Tu récord es de { $count } día.
   *[other] Hoy ya cuenta. Tu récord es de { $count } días.
}
streak-weekday = { $kept ->
    [yes] { $weekday }: resuelto
   *[no] { $weekday }: sin resolver
}
streak-length = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
my-day-tally = { $solved } de { $all } resueltos
my-day-continue = Continuar { $series }
my-day-play = Jugar { $series }
discard-moves = Tus jugadas en { $title } se perderán para siempre.
saved-progress = { $count ->
    [one] { $count } jugada · { $time } · inicio: { $date }
   *[other] { $count } jugadas · { $time } · inicio: { $date }
}
discard-named = Descartar { $title }
today-practice = Práctica
streak-start = Resuelve un reto diario para empezar una racha.
streak-keep-going = Resuelve hoy un reto diario para mantenerla.
streak-kept = Hoy ya cuenta. ¡Vuelve mañana!
streak-none = Aún sin racha
my-day-empty = Elige los retos que forman tu día.
my-day-done = Todo resuelto. ¡Muy bien!
my-day-title = Mi día
my-day-choose = Elegir
my-day-share = Compartir mi día
my-day-about = Elige los retos diarios que te gustan. Cualquiera mantiene tu racha, lo elijas o no.
my-day-choose-title = Elegir mi día
today-unfinished = Sigue donde lo dejaste
discard-done = Partida descartada
discard-own = Este puzle y tus jugadas en él se perderán para siempre.
discard-title = ¿Descartar esta partida?
discard-yes = Descartar
