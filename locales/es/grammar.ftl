### What stands between the items of a list. Spaces at the ends of a message need the quotes.

# The player is "tú". The words are meant to read well in Spain and in Latin America.
#
# Terms:
#   puzzle: puzle · daily: reto diario · game in play: partida · board: tablero · grid: cuadrícula · cell: casilla
#   row: fila · column: columna · box: caja · block: bloque · house: unidad · cage: jaula · jigsaw: irregular
#   given: valor inicial · candidate: candidato · pencil marks: anotaciones · Notes: Notas · mark: marca
#   hint: pista · clue: restricción · setter: autor · remove: eliminar · rule out: descartar · see: ver
#   single: único (oculto, desnudo) · pair: par · triple: trío · quad: cuarteto · link: enlace · web: red
#   fin: aleta · pivot: pivote · pincer: pinza · almost locked set: conjunto casi bloqueado · clash: chocar
#   run: serie · path: camino · tile: ficha · dial: rueda · tray: bandeja · checkpoint: punto de control
#   drill: ejercicio · refresher: repaso · review: revisión · streak: racha · record: historial · backup: respaldo
#
# Forms:
#   .de is a definite noun phrase with "de" before it, contracted where it must be: "del termómetro", "de la fila 4".
#   Every house and clue has it. Never use it on what may be a bare cell. No message puts "a" before a noun phrase.
#   .alone is a number in words with no noun after it: "uno", where the plain form is "una".

join-commas = { ", " }
join-and = { " y " }
join-or = { " o " }
    .before-8 = { " u " }
    .before-11 = { " u " }
join-semicolons = { "; " }
join-sentences = { " " }
join-thousands = { "\u00A0" }
