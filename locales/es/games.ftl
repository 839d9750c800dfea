### The names of the games and their levels, and why a puzzle cannot be made or played.

game-name-sudoku = Sudoku
game-name-queens = Reinas
game-name-link = Conecta
game-name-countdown = Cifras
game-name-multiverse = Multiverso
game-name-variant = Variantes
level-name-easy = Fácil
level-name-medium = Medio
level-name-hard = Difícil
level-name-harder = Experto
level-name-hardest = Extremo
series-sized = { $game } { $size }x{ $size }
series-levelled = { $game } · { $level }
game-of-size = { $game } { $size }x{ $size }
game-the-multiverse = el multiverso

recipe-no-levels = { $name } no tiene niveles.
recipe-no-such-level = { $name } no tiene el nivel «{ $level }»: usa { $ids }.
recipe-not-a-game = «{ $id }» no es un juego: usa { $ids }.

recipe-not-a-level = «{ $id }» no es un nivel: usa easy, medium, hard, harder o hardest.
recipe-no-variants = { CAPITAL($game) } no tiene variantes.
recipe-no-technique = { CAPITAL($game) } no se puede generar por técnica.
recipe-no-symmetry = { CAPITAL($game) } no tiene puzles simétricos.
recipe-one-size = En el nivel { $level }, { $game } es de { $least }x{ $least }, no de { $size }x{ $size }.
recipe-size-range = En el nivel { $level }, { $game } va de { $least }x{ $least } a { $most }x{ $most }: no puede ser de { $size }x{ $size }.

grade-over-budget = Este puzle es demasiado difícil para calificarlo dentro del límite de búsqueda.

job-other-answer = El motor de puzles respondió a otra pregunta.
unfair-no-solution = Este puzle no tiene solución.
unfair-no-sum = Ninguna cuenta de izquierda a derecha con estas fichas da el objetivo. Aquí no valen los paréntesis.
unfair-no-covering = Ninguna forma de unir las parejas cubre todo el tablero, como aquí se exige.
unfair-several = Este puzle tiene más de una solución, así que no se puede resolver solo razonando.
unfair-undecided = La búsqueda no pudo decidir si este puzle tiene exactamente una solución.
export-digits-only = Solo una cuadrícula de números tiene enlace de f-puzzles.
import-stored-solution-repeats = La solución guardada con este puzle repite un valor en una fila, una columna o una caja.

job-link-too-long-for-code = El enlace de este puzle es demasiado largo para un código QR.

job-unreadable = No se pudo leer la solicitud.

almanac-no-line = El almanaque no tiene ninguna línea válida para { $daily }.

almanac-bad-month = «{ $text }» no es un mes con el formato AAAA-MM.

sudoku-sizes = Hay sudokus de tamaño 9, 6 y 4, no { $size }. Los demás tamaños son variantes.
sudoku-no-settings = Sudoku no admite ajustes de variante: usa el juego «variant».
sudoku-over-budget = No se encontró ningún sudoku de nivel { $level } dentro del límite de búsqueda.
sudoku-too-small-for-technique = Los únicos ocultos resuelven cualquier sudoku de { $size }x{ $size }, así que ninguno necesita «{ $id }».
sudoku-technique-over-budget = No se encontró ningún sudoku de { $size }x{ $size } que necesite «{ $id }» dentro del límite de búsqueda.

sudoku-cell-count = Un sudoku tiene 81, 36 o 16 casillas, pero este tiene { $length }.
sudoku-bad-character = El carácter { $place } es «{ $letter }»: usa del 1 al { $size }, y «.» para una casilla vacía.

multiverse-bad-character = «{ $letter }» no puede ir en un multiverso: usa del 1 al 9, y un punto para una casilla vacía.
multiverse-cell-count = Un multiverso tiene { $needed } casillas, pero este tiene { $count }.
multiverse-no-level = El multiverso no tiene el nivel «{ $id }».
multiverse-over-budget = La búsqueda de un multiverso agotó sus pasos. Vuelve a intentarlo.
multiverse-one-size = El multiverso tiene un solo tamaño: nueve tableros de 9x9.
