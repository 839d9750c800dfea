### The Learn page, its lessons and tests, and the refresher. The words of the lessons are in courses.ftl.

learn-glossary = Glosario
learn-courses = Cursos
learn-start = Empezar: { $lesson }
learn-next-lesson = Siguiente: { $lesson }
learn-course-finished = Has terminado este curso.
learn-lessons-done = { $done } de { $all } lecciones hechas
learn-shaky = Floja
learn-solid = Dominada
learn-lesson-is-done = Hecha
learn-chapter = { $number }. { $name }
learn-test-out = ¿Ya lo sabes? Demuéstralo
learn-course-title = Aprende: { $course }
learn-glossary-about = Las palabras que usan las pistas y las lecciones. Toca una que esté subrayada con puntos para ver ahí mismo su significado.

learn-no-such-lesson = No hay ninguna lección con ese nombre.
learn-all-lessons = Todas las lecciones
learn-back-to-game = Volver a tu partida
learn-drills-found = { $found } de { $all } resueltos
learn-continue = Continuar
learn-idea = La idea
learn-example = Un ejemplo
learn-your-turn = Te toca
learn-skip-to-drills = Ir a ejercicios
learn-more-drills = Más ejercicios
learn-lesson-done = ¡Lección hecha!
learn-try-whole-puzzle = Ahora pruébalo en un puzle entero. Si te atascas, toca Pista.
learn-finish = Terminar
learn-next-drill = Otro ejercicio
learn-back-to-lessons = Volver a las lecciones
learn-making-puzzle = Creando un puzle…
learn-play-whole-puzzle = Jugar un puzle que la use
learn-finding-position = Buscando una posición…

learn-test-title = Examen: { $chapter }
learn-test-passed = ¡Capítulo superado!
learn-test-passed-about = Encontraste todos los pasos sin ayuda, así que estas lecciones quedan hechas.
learn-take-lesson = Hacer la lección: { $lesson }
learn-test-missed = Queda algo por aprender
learn-test-missed-about = Los pasos que encontraste sin ayuda quedan marcados. Los demás tienen una lección breve.

refresher-offer = Repaso de dos minutos
refresher-title = Repaso
refresher-leave = Salir del repaso
refresher-rules = Reglas
refresher-back-to-today = Volver a Hoy
refresher-off = Los repasos están desactivados
refresher-off-about = Puedes activarlos en Ajustes.
refresher-none-due = No hay nada pendiente
refresher-next-on = Tu próximo repaso es el { $weekday } { $date }.
refresher-about = Cuando necesitas una pista o fallas un ejercicio, esa técnica vuelve aquí al día siguiente.
learn-lesson-named = Lección: { $lesson }
learn-lesson = Lección
refresher-go-on = Seguir con lo pendiente
refresher-done = Repaso hecho
refresher-score = Encontraste { $found } de { $all } sin ayuda.
refresher-hidden-single-task = Busca un valor al que le quede un solo lugar en una fila, columna o caja.
refresher-new-position = Una posición nueva
refresher-from-weekday = De tu partida del { $weekday }: { $puzzle }
refresher-from-date = De tu partida del { $date }: { $puzzle }
refresher-puzzle = { $game } ({ $level })
refresher-variant = variante
refresher-solid = Ya la dominas. Solo volverá si la fallas.
refresher-firmer = { $days ->
    [one] Encontrada sin ayuda. Vuelve en { $days } día, el { $date }.
   *[other] Encontrada sin ayuda. Vuelve en { $days } días, el { $date }.
}
refresher-missed = Aún está floja. Vuelve mañana.
refresher-still-due = Sin intentar. Sigue pendiente.
