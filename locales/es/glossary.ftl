### The words of the trade that hints and lessons use.
### A term is underlined wherever one of its forms stands in a hint or a lesson. List in full, parted by commas, every plural,
### case and conjugation that your messages use. Capitals do not matter, and the longest form wins. In a script with spaces,
### only whole words are found. Leave out a form that is also an everyday word, as English leaves out "given".

glossary-cell-names-name = Nombres de casillas
glossary-cell-names-meaning = La r es la fila («row» en inglés), contada desde arriba, y la c es la columna, desde la izquierda: r4c6 es la casilla de la fila 4, columna 6.

glossary-box-name = Caja
glossary-box-forms = caja, cajas
glossary-box-meaning = Un bloque de casillas con borde grueso. Las cajas se numeran en orden de lectura.

glossary-house-name = Unidad
glossary-house-forms = unidad, unidades
glossary-house-meaning = Una fila, una columna o una caja: cualquier conjunto de casillas donde no se puede repetir un valor.

glossary-sees-name = Ver
glossary-sees-forms = ve, ven, vea, vean
glossary-sees-meaning = Dos casillas se ven cuando no pueden tener el mismo valor, como en una misma fila, columna o caja.

glossary-given-name = Valor inicial
glossary-given-forms = valor inicial, valores iniciales
glossary-given-meaning = Un valor que estaba en el tablero desde el principio.

glossary-candidate-name = Candidato
glossary-candidate-forms = candidato, candidatos
glossary-candidate-meaning = Un valor que todavía podría ir en una casilla vacía.

glossary-pencil-marks-name = Anotaciones
glossary-pencil-marks-forms = anotación, anotaciones
glossary-pencil-marks-meaning = Pequeñas notas en una casilla para llevar la cuenta de sus candidatos.

glossary-subset-name = Subconjunto
glossary-subset-forms = subconjunto, subconjuntos
glossary-subset-meaning = Unas casillas de una unidad y otros tantos valores, que se corresponden entre sí.

glossary-strong-link-name = Enlace fuerte
glossary-strong-link-forms = enlace fuerte, enlaces fuertes
glossary-strong-link-meaning = Dos candidatos de los que uno tiene que ser verdadero: los dos únicos lugares de un valor en una unidad, o los dos únicos valores de una casilla.

glossary-weak-link-name = Enlace débil
glossary-weak-link-forms = enlace débil, enlaces débiles
glossary-weak-link-meaning = Dos candidatos que no pueden ser verdaderos a la vez.

glossary-clash-name = Chocar
glossary-clash-forms = choca, chocan, choque, choquen
glossary-clash-meaning = Dos candidatos chocan cuando comparten casilla, o cuando son el mismo valor en casillas que se ven.

glossary-fin-name = Aleta
glossary-fin-forms = aleta, aletas
glossary-fin-meaning = Uno o dos lugares de más para un valor, sin los cuales un patrón como el X-Wing sería exacto.

glossary-pivot-name = Pivote
glossary-pivot-forms = pivote, pivotes
glossary-pivot-meaning = El centro de un wing. Tome el valor que tome, fuerza una de las pinzas.

glossary-pincer-name = Pinza
glossary-pincer-forms = pinza, pinzas
glossary-pincer-meaning = Cada uno de los dos extremos de un wing. El pivote ve ambos.

glossary-web-name = Red
glossary-web-forms = red, redes
glossary-web-meaning = Candidatos unidos entre sí por enlaces fuertes, de modo que se alternan los verdaderos y los falsos.

glossary-chain-name = Cadena
glossary-chain-forms = cadena, cadenas
glossary-chain-meaning = Una serie de pasos en la que cada uno fuerza el siguiente.

glossary-almost-locked-set-name = Conjunto casi bloqueado
glossary-almost-locked-set-forms = conjunto casi bloqueado, conjuntos casi bloqueados
glossary-almost-locked-set-meaning = Unas casillas de una unidad que reúnen un candidato más que casillas hay (ALS, en inglés). Si pierde uno, usa todos los demás.

glossary-stem-name = Tallo
glossary-stem-forms = tallo, tallos
glossary-stem-meaning = La casilla central de un Death Blossom. Cada uno de sus candidatos fuerza un pétalo.

glossary-petal-name = Pétalo
glossary-petal-forms = pétalo, pétalos
glossary-petal-meaning = Un conjunto casi bloqueado al que el tallo le quitaría un valor.

glossary-contradiction-name = Contradicción
glossary-contradiction-forms = contradicción, contradicciones
glossary-contradiction-meaning = Una regla rota. Demuestra que lo que se supuso para llegar a ella es falso.

glossary-cage-name = Jaula
glossary-cage-forms = jaula, jaulas
glossary-cage-meaning = Un grupo de casillas con contorno discontinuo y una indicación en la esquina.

glossary-region-name = Región
glossary-region-forms = región, regiones
glossary-region-meaning = Una zona de un mismo color, o rodeada por un borde grueso.

glossary-short-cut-name = Atajo
glossary-short-cut-forms = atajo, atajos
glossary-short-cut-meaning = El paso entre dos casillas vecinas que un mismo camino une dando un rodeo.

glossary-before-meaning = { ": " }
