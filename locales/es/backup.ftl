### Saving and restoring a backup, and moving to an iPhone's Home Screen. A player's record is all their results and games.

backup-title = Respaldo
backup-about = Tu historial solo está en este navegador. Un respaldo lo protege y te permite llevarlo a otro teléfono o a la app instalada.
backup-save-title = Respaldar
backup-save-about = Un solo archivo con todos tus resultados, partidas sin terminar, borradores, ejercicios, amigos y ajustes.
backup-save = Guardar un respaldo
backup-download = Mejor descargarlo
restore-title = Restaurar
restore-about = Se combina con lo que hay aquí: ningún resultado cuenta dos veces y conservas tus partidas sin terminar.
restore-nothing-copied = Eso no es un historial de Gridlings. Abre Gridlings en Safari, entra en Respaldo y toca «Copiar mi historial». Luego vuelve y pégalo.
restore-done = Se restauró el respaldo del { $date }
restore-line-spoken = { $line }.
restore-refused = { $why } No se ha cambiado nada.
restore-nothing-new = No se añadió nada: este dispositivo ya lo tiene todo
restore-paste = Pegar mi historial
restore-file = Restaurar un respaldo
restore-field = Tu historial
restore-field-help = Mantén el dedo aquí y toca Pegar
restore-clash-title = ¿Qué jugadas se quedan?
restore-clash = Este dispositivo y el respaldo tienen jugadas distintas en estas partidas, y solo pueden quedar unas. Todo lo demás se combina en ambos casos.
restore-use-backup = Las del respaldo
restore-keep-device = Las del dispositivo
restore-newer = Este respaldo es de una versión más nueva de Gridlings. Actualiza la app y vuelve a intentarlo.
restore-not-a-backup = Este archivo no es un respaldo de Gridlings, o se volvió a guardar con una codificación distinta de UTF-8.
restore-garbled = Este respaldo está dañado: está incompleto o es ilegible.
restore-checksum = Este respaldo está dañado: su contenido no coincide con su suma de verificación.
restore-bad-entry = Este respaldo está dañado: no se puede leer su entrada «{ $key }».
restore-no-room = No hay espacio para este respaldo: el almacenamiento del navegador está lleno o bloqueado.
restore-device-newer = Este dispositivo tiene datos de una versión más nueva de Gridlings. Actualiza la app y vuelve a intentarlo.
restore-count-results = { $count ->
    [one] { $count } resultado añadido
   *[other] { $count } resultados añadidos
}
restore-count-better-results = { $count ->
    [one] { $count } resultado sustituido por otro que cuenta más
   *[other] { $count } resultados sustituidos por otros que cuentan más
}
restore-count-games = { $count ->
    [one] { $count } partida sin terminar añadida o actualizada
   *[other] { $count } partidas sin terminar añadidas o actualizadas
}
restore-count-copies = { $count ->
    [one] { $count } partida con otro avance guardada junto a la tuya, como puzle propio
   *[other] { $count } partidas con otro avance guardadas junto a las tuyas, como puzles propios
}
restore-count-daily-copies = { $count ->
    [one] { $count } partida con otro avance guardada junto a la tuya: cualquiera de las dos vale para el reto diario
   *[other] { $count } partidas con otro avance guardadas junto a las tuyas: cualquiera de las copias vale para el reto diario
}
restore-count-finished-there = { $count ->
    [one] { $count } partida sin terminar cerrada, porque el respaldo tiene su resultado
   *[other] { $count } partidas sin terminar cerradas, porque el respaldo tiene sus resultados
}
restore-count-already-finished = { $count ->
    [one] { $count } partida sin terminar omitida, porque aquí ya terminaste ese puzle
   *[other] { $count } partidas sin terminar omitidas, porque aquí ya terminaste esos puzles
}
restore-count-drafts = { $count ->
    [one] { $count } borrador añadido
   *[other] { $count } borradores añadidos
}
restore-count-reviews = { $count ->
    [one] { $count } revisión añadida
   *[other] { $count } revisiones añadidas
}
restore-count-friends = { $count ->
    [one] { $count } resultado de un amigo añadido
   *[other] { $count } resultados de amigos añadidos
}
restore-count-aside = { $count ->
    [one] { $count } registro ilegible apartado
   *[other] { $count } registros ilegibles apartados
}
restore-drills = Avance en los ejercicios combinado
restore-skills = Técnicas flojas y dominadas combinadas
restore-settings = Ajustes combinados
rejoin-copied = Tus jugadas de aquí no se pudieron guardar a tiempo. Las tienes en Hoy, como puzle propio.
rejoin-copied-daily = Tus jugadas de aquí no se pudieron guardar a tiempo. Las tienes en Hoy, como segunda copia del reto diario.
rejoin-set-aside = Tus jugadas de aquí no se pudieron guardar a tiempo. Están apartadas en Ajustes.
moving-welcome = Ya estás en casa
moving-offer = ¿Has jugado en Safari? Trae tu racha, tus resultados y tus partidas sin terminar.
moving-afresh = Empezar de cero
moving-record-safe = Aquí tu historial está a salvo.
moving-play-on = Seguir jugando
moving-streak-safe = Aquí tu racha de { $days } { $days ->
    [one] día
   *[other] días
} está a salvo.
moving-from-now-on = A partir de ahora, juega desde tu pantalla de inicio.
moving-step-install = En la barra o el menú de Safari, toca { $share } y luego { $add }.
moving-safari-share = Compartir
moving-safari-add = Añadir a pantalla de inicio
moving-step-paste = Abre Gridlings desde tu pantalla de inicio y toca { $paste }.
moving-copied = Copiado. No copies nada más hasta el paso 3.
moving-not-copied = No se pudo copiar. Guarda un respaldo aquí abajo y restáuralo en el paso 3.
moving-title = Pásate a la pantalla de inicio
moving-about = Safari puede borrar tu historial tras una semana sin jugar. La app instalada lo conserva.
moving-copy = Copiar mi historial
moving-links = Los enlaces de tus amigos se siguen abriendo en Safari. Para llevarte lo que juegues aquí, repite los pasos 1 y 3 desde la página Respaldo de la app. Nada cuenta dos veces.
moving-keep-streak = Protege tu racha
moving-keep-record = Protege tu historial
moving-keep-about = Safari puede borrar tus datos tras una semana sin jugar. En la pantalla de inicio se conservan.
moving-not-now = Ahora no
moving-show-how = Ver cómo
