### The courses of the Learn page.
### A lesson has a name, a gist (the idea in a line), pages that are read in turn beside a board, and the task of its drills.
### A page must fit a phone: about 200 characters, and a task about 100. Name a technique as its hints do, and use the words of glossary.ftl.
### $one to $four are the board's first four values, as it shows them. X, Y and Z stand for any values.

course-sudoku-name = Sudoku
course-sudoku-about = De tu primera cuadrícula a las cadenas, en ratos de pocos minutos.

chapter-first-steps-name = Primeros pasos
chapter-first-steps-about = La regla y los pasos que llenan casi todo un puzle de nivel Fácil.

lesson-rules-name = ¿Qué es un sudoku?
lesson-rules-gist = Una regla, en una cuadrícula muy pequeña
lesson-rules-page-1 = Un sudoku es una cuadrícula de casillas, unas llenas y otras vacías. Tú rellenas las que faltan. Este pequeño usa cuatro valores: { $one }, { $two }, { $three } y { $four }.
lesson-rules-page-2 = Una fila va de lado a lado. Cada fila debe tener cada valor exactamente una vez.
lesson-rules-page-3 = Una columna va de arriba abajo. Cada columna también debe tener cada valor exactamente una vez.
lesson-rules-page-4 = Y lo mismo cada caja: un bloque de casillas con borde grueso. Esa es toda la regla. No hay que sumar, y nunca hace falta adivinar.
lesson-rules-page-5 = Las casillas se nombran por fila (r, de «row») y columna (c). La marcada es r2c3: fila 2, columna 3. Las cajas se numeran como se lee una página: la 1 arriba a la izquierda, y la 2 a su lado.
lesson-rules-task = Busca una fila, columna o caja con una sola casilla vacía. ¿Qué valor le falta?

lesson-last-value-name = Último valor
lesson-last-value-gist = Queda una casilla en una fila, columna o caja
lesson-last-value-page-1 = Un sudoku normal tiene nueve valores, y nueve casillas en cada fila, columna y caja. Sus cajas van de la 1, arriba a la izquierda, a la 9, abajo a la derecha.
lesson-last-value-page-2 = Filas, columnas y cajas siguen la misma regla, así que comparten nombre: cada una es una unidad. Si a una unidad le queda un hueco, repasa los valores hasta dar con el que falta.
lesson-last-value-task = Busca una fila, columna o caja con una sola casilla vacía y rellénala.

lesson-scanning-name = Barrido
lesson-scanning-gist = Sigue un valor hasta un único oculto en una caja
lesson-scanning-page-1 = Una casilla llena impide que su valor se repita en su fila, su columna y su caja. Decimos que ve esas casillas.
lesson-scanning-page-2 = El barrido aprovecha eso. Elige un valor frecuente en el tablero y una caja donde falte. Sigue las filas y columnas de ese valor hasta la caja. Si solo una casilla se libra, va ahí.
lesson-scanning-task = Busca un valor al que le quede un solo lugar en una caja. Toca un valor abajo para iluminarlo.

chapter-looking-closer-name = Mirar más de cerca
chapter-looking-closer-about = Los otros únicos, para cuando barrer las cajas ya no da más.

lesson-hidden-single-name = Único oculto
lesson-hidden-single-gist = El único lugar de un valor en una línea
lesson-hidden-single-page-1 = Un valor al que le queda un solo lugar en una unidad se llama único oculto. El barrido los encuentra en las cajas, pero también los hay en filas y columnas.
lesson-hidden-single-page-2 = Elige una fila o columna con pocos huecos y un valor que le falte. Prueba cada hueco: ¿ya ve ese valor? Si lo ven todos menos uno, el valor va en ese.
lesson-hidden-single-task = Busca un valor al que le quede un solo lugar en una fila o una columna.

lesson-pencil-marks-name = Anotaciones
lesson-pencil-marks-gist = Apunta lo que aún puede ser cada casilla
lesson-pencil-marks-page-1 = Los puzles difíciles no caben en la cabeza. Apunta en una casilla cada valor que aún podría ir en ella. Esos valores son sus candidatos, y los apuntes son las anotaciones.
lesson-pencil-marks-page-2 = Empieza por las casillas con solo dos o tres. Anota todos sus candidatos o ninguno, porque una lista a medias engaña. Al colocar un valor, bórralo de todas las casillas que lo ven.
lesson-pencil-marks-page-3 = En una partida, activa Notas para escribir anotaciones. Rellenar notas, en Más, las escribe todas por ti.
lesson-pencil-marks-task = Elige todos los valores que aún podrían ir en la casilla marcada.

lesson-naked-single-name = Único desnudo
lesson-naked-single-gist = Una casilla con un solo candidato
lesson-naked-single-page-1 = El barrido pregunta dónde puede ir un valor. Ahora hazte la otra pregunta: ¿qué puede ir en esta casilla?
lesson-naked-single-page-2 = Si entre su fila, su columna y su caja están todos los valores menos uno, tiene que ser ese. Es un único desnudo. Con anotaciones, es una casilla con una sola nota.
lesson-naked-single-task = Busca una casilla a la que le quede un solo candidato y rellénala.

chapter-boxes-and-lines-name = Cajas y líneas
chapter-boxes-and-lines-about = Descarta un valor antes de saber dónde va.

lesson-pointing-name = Candidatos apuntadores
lesson-pointing-gist = Una caja limita un valor a una línea
lesson-pointing-page-1 = A partir de aquí, un paso rara vez llena una casilla. Elimina candidatos, y eso destapa el siguiente único. Una línea es una fila o una columna.
lesson-pointing-page-2 = A veces, todos los lugares de un valor en una caja están en una misma línea. Sea cual sea el bueno, la línea recibe el valor dentro de la caja. Así que no puede ir en el resto de la línea.
lesson-pointing-task = Busca una caja con los lugares de un valor en una línea. Elimínalo del resto de esa línea.

lesson-claiming-name = Reducción línea-caja
lesson-claiming-gist = Una línea limita un valor a una caja
lesson-claiming-page-1 = Es como los candidatos apuntadores, pero al revés. A veces, todos los lugares de un valor en una fila o columna están dentro de una misma caja.
lesson-claiming-page-2 = La línea necesita ese valor, así que la caja lo recibe en esa línea. No puede ir en el resto de la caja.
lesson-claiming-task = Busca una línea con los lugares de un valor en una caja. Elimínalo del resto de esa caja.

chapter-pairs-and-triples-name = Pares y tríos
chapter-pairs-and-triples-about = Unas pocas casillas y unos pocos valores que se corresponden.

lesson-naked-pair-name = Par desnudo
lesson-naked-pair-gist = Dos casillas agotan dos valores
lesson-naked-pair-page-1 = Busca dos casillas de una unidad que tengan los mismos dos candidatos y ninguno más. Cada una se queda con uno.
lesson-naked-pair-page-2 = No hace falta saber cuál va en cuál. Los dos valores quedan agotados, así que ninguna otra casilla de esa unidad puede tenerlos.
lesson-naked-pair-task = Busca dos casillas de una unidad con los mismos dos candidatos. Elimina uno de una tercera.

lesson-hidden-pair-name = Par oculto
lesson-hidden-pair-gist = Dos valores agotan dos casillas
lesson-hidden-pair-page-1 = Si dos valores solo pueden ir en las mismas dos casillas de una unidad, entre los dos las ocupan. Los demás candidatos de esas casillas solo ocultan el par, y se pueden eliminar.
lesson-hidden-pair-page-2 = Para encontrarlo, repasa los valores que le faltan a una unidad y fíjate en los que tienen solo dos lugares.
lesson-hidden-pair-task = Busca dos valores limitados a dos casillas de una unidad. Elimina de ahí otro candidato.

lesson-naked-triple-name = Trío desnudo
lesson-naked-triple-gist = Tres casillas agotan tres valores
lesson-naked-triple-page-1 = Tres casillas de una unidad que solo reúnen tres candidatos agotan los tres. El resto de la unidad pierde esos valores.
lesson-naked-triple-page-2 = Ninguna necesita tener los tres. Una con { $one } y { $two }, otra con { $two } y { $three } y otra con { $one } y { $three } forman un trío.
lesson-naked-triple-task = Busca tres casillas de una unidad con tres candidatos en total. Elimina uno de una cuarta.

lesson-hidden-triple-name = Trío oculto
lesson-hidden-triple-gist = Tres valores agotan tres casillas
lesson-hidden-triple-page-1 = Si tres valores solo pueden ir en las mismas tres casillas de una unidad, las ocupan, y ahí no cabe nada más. Ayuda apuntar los valores que tienen solo dos o tres lugares en la unidad.
lesson-hidden-triple-task = Busca tres valores limitados a tres casillas de una unidad y elimina de ahí los demás candidatos.

chapter-one-value-name = Un valor cada vez
chapter-one-value-about = Ilumina un valor y busca figuras entre sus lugares.

lesson-x-wing-name = X-Wing
lesson-x-wing-gist = Dos filas y dos columnas forman un rectángulo
lesson-x-wing-page-1 = Mira un solo valor. Supón que tiene solo dos lugares en cada una de dos líneas paralelas, y que los cuatro son las esquinas de un rectángulo.
lesson-x-wing-page-2 = Esas líneas tienen que usar esquinas opuestas. En ambos casos, las dos líneas que las cruzan reciben el valor en una esquina. Así que el resto de esas dos transversales lo pierde.
lesson-x-wing-task = Busca dos líneas donde los lugares de un valor formen un rectángulo. Elimínalo de una transversal.

lesson-swordfish-name = Swordfish
lesson-swordfish-gist = Un X-Wing ampliado a tres líneas
lesson-swordfish-page-1 = Un Swordfish, o pez espada, es un X-Wing de tres líneas. Busca tres paralelas donde todos los lugares de un valor caigan en las mismas tres transversales. Una línea puede tener solo dos de los tres.
lesson-swordfish-page-2 = Las tres primeras necesitan el valor, y cada una debe usar una transversal distinta. Así quedan servidas las tres transversales, y sus demás casillas lo pierden.
lesson-swordfish-task = Busca tres líneas con los lugares de un valor en tres transversales. Elimínalo de estas.

lesson-skyscraper-name = Rascacielos
lesson-skyscraper-gist = Dos torres con una base y distinta altura
lesson-skyscraper-page-1 = Cuando un valor tiene solo dos lugares en una unidad, uno de ellos tiene que ser el bueno. Ese «o uno u otro» se llama enlace fuerte.
lesson-skyscraper-page-2 = Busca dos enlaces fuertes en líneas paralelas, con dos extremos alineados: la base. El valor solo cabe una vez en la base, así que está al menos en una cima. Una casilla que ve ambas cimas lo pierde.
lesson-skyscraper-task = Busca un rascacielos. Elimina su valor de una casilla que vea las dos cimas.

lesson-two-string-kite-name = Cometa de dos cuerdas
lesson-two-string-kite-gist = Una fila y una columna, atadas en una caja
lesson-two-string-kite-page-1 = Busca una fila y una columna donde un valor tenga solo dos lugares, con un extremo de cada una en la misma caja. Ahí solo cabe una vez, así que está al menos en uno de los dos extremos lejanos.
lesson-two-string-kite-page-2 = Así que una casilla que ve ambos extremos lejanos no puede tener el valor. Mira donde la columna de uno cruza la fila del otro.
lesson-two-string-kite-task = Busca una cometa y elimina el valor de la casilla que ve sus dos extremos lejanos.

lesson-empty-rectangle-name = Rectángulo vacío
lesson-empty-rectangle-gist = Una cruz en una caja hace girar un enlace
lesson-empty-rectangle-page-1 = Busca una caja donde todos los lugares de un valor estén en una fila y una columna, como una cruz. Si el valor no está en un brazo, está en el otro.
lesson-empty-rectangle-page-2 = Añade una línea con dos lugares para el valor, uno de ellos alineado con un brazo: la casilla que ve su extremo lejano y el otro brazo pierde el valor.
lesson-empty-rectangle-task = Une una cruz de una caja con un enlace fuerte. Elimina el valor de la casilla que ve ambos extremos.

chapter-wings-name = Wings
chapter-wings-about = Casillas de dos candidatos que trabajan juntas.

lesson-xy-wing-name = XY-Wing
lesson-xy-wing-gist = Pase lo que pase, una pinza toma el valor
lesson-xy-wing-page-1 = Parte de una casilla con dos candidatos, el pivote. Llámalos X e Y. El pivote ve una casilla que es X o Z, y otra que es Y o Z. Esas dos son las pinzas.
lesson-xy-wing-page-2 = Tome el valor que tome, el pivote obliga a una pinza a ser Z. Así que una casilla que ve las dos pinzas no puede ser Z.
lesson-xy-wing-task = Busca un pivote y dos pinzas. Elimina su valor de una casilla que vea las dos pinzas.

lesson-xyz-wing-name = XYZ-Wing
lesson-xyz-wing-gist = El pivote tiene un tercer candidato
lesson-xyz-wing-page-1 = El pivote tiene tres candidatos: X, Y y Z. Ve una pinza que es X o Z, y otra que es Y o Z. Una de las tres casillas tiene que ser Z, así que una casilla que ve las tres no puede serlo.
lesson-xyz-wing-task = Busca un pivote de tres candidatos y sus pinzas. Elimina Z de una casilla que ve los tres.

lesson-w-wing-name = W-Wing
lesson-w-wing-gist = Casillas gemelas, unidas por un enlace fuerte
lesson-w-wing-page-1 = Busca dos casillas con los mismos dos candidatos, X e Y, que no se vean entre sí. ¿Podrían ser las dos X?
lesson-w-wing-page-2 = No, si eso deja alguna unidad sin lugar para X. Entonces al menos una de ellas es Y, así que una casilla que ve ambas no puede ser Y.
lesson-w-wing-task = Busca gemelas unidas por un enlace fuerte. Elimina su otro valor de una casilla que vea ambas.

chapter-one-solution-name = Una sola solución
chapter-one-solution-about = Un buen puzle tiene una sola solución, y eso ya dice mucho.

lesson-unique-rectangle-1-name = Rectángulo único, tipo 1
lesson-unique-rectangle-1-gist = Tres esquinas comparten un par; la cuarta no puede
lesson-unique-rectangle-1-page-1 = Imagina cuatro casillas vacías en las esquinas de un rectángulo, en solo dos cajas. Si acabaran con solo dos valores, podrías intercambiarlos y tendrías una segunda solución.
lesson-unique-rectangle-1-page-2 = Un buen puzle solo tiene una, así que eso nunca pasa. Si tres esquinas tienen solo ese par de candidatos, la cuarta tiene que ser otra cosa.
lesson-unique-rectangle-1-task = Busca tres esquinas con el mismo par. Elimina de la cuarta un valor del par.

lesson-unique-rectangle-2-name = Rectángulo único, tipo 2
lesson-unique-rectangle-2-gist = Dos esquinas comparten una salida
lesson-unique-rectangle-2-page-1 = Unas esquinas de un rectángulo en dos cajas tienen solo un par, y las otras, el par y un mismo candidato extra. Para evitar una segunda solución, una de estas tiene que tomar el valor extra.
lesson-unique-rectangle-2-page-2 = Así que una casilla que ve todas las esquinas con el valor extra no puede tener ese valor.
lesson-unique-rectangle-2-task = Busca un rectángulo con un valor extra y elimínalo de las casillas que ven todas las que lo tienen.

lesson-unique-rectangle-4-name = Rectángulo único, tipo 4
lesson-unique-rectangle-4-gist = Un valor está atado a un lado del rectángulo
lesson-unique-rectangle-4-page-1 = Dos esquinas de un rectángulo en dos cajas tienen solo X e Y, y las otras dos son los únicos lugares de X en su unidad. Una de estas dos es X.
lesson-unique-rectangle-4-page-2 = Si la otra fuera Y, los valores del rectángulo se podrían intercambiar, así que ninguna es Y.
lesson-unique-rectangle-4-task = Busca un rectángulo con un enlace fuerte en un lado y elimina de ahí el otro valor.

lesson-bug-plus-one-name = BUG+1
lesson-bug-plus-one-gist = Todas las casillas tienen dos candidatos, salvo una
lesson-bug-plus-one-page-1 = Hacia el final, puede que todas las casillas vacías tengan dos candidatos, salvo una con tres. Sin ese tercero, las soluciones irían de dos en dos. Un tablero así se llama BUG.
lesson-bug-plus-one-page-2 = Un buen puzle tiene una sola solución, así que esa casilla debe romper el patrón. Toma el valor que tiene tres lugares en su fila, su columna y su caja.
lesson-bug-plus-one-task = Busca la única casilla con tres candidatos y rellénala.

chapter-chains-name = Cadenas
chapter-chains-about = Sigue los «o uno u otro» por todo el tablero.

lesson-simple-colouring-name = Coloreado simple
lesson-simple-colouring-gist = Los lugares de un valor forman dos equipos rivales
lesson-simple-colouring-page-1 = Elige un valor. Donde tenga solo dos lugares en una unidad, dales colores opuestos, y sigue de unidad en unidad.
lesson-simple-colouring-page-2 = Un color es verdadero en todas partes, y el otro, falso. Así que una casilla que ve los dos colores pierde el valor. Y un color que aparece dos veces en una unidad es el falso.
lesson-simple-colouring-task = Colorea los enlaces fuertes de un valor. Elimina un candidato que los colores descarten.

lesson-x-chain-name = Cadena X
lesson-x-chain-gist = No, sí, no, sí, con un solo valor
lesson-x-chain-page-1 = En una cadena, cada paso fuerza el siguiente. Supón que una casilla no es cierto valor. Si en una unidad solo le queda otro lugar, ese sí lo es. Entonces una casilla que lo ve no lo es, y así sigue.
lesson-x-chain-page-2 = Una flecha continua dice «entonces esta sí», y una discontinua, «entonces esta no». Detente tras una continua. El valor está en la primera casilla o en la última: una que ve ambas lo pierde.
lesson-x-chain-task = Sigue un valor por enlaces fuertes. Elimínalo de una casilla que vea los dos extremos.

lesson-xy-chain-name = Cadena XY
lesson-xy-chain-gist = Casillas de dos candidatos en efecto dominó
lesson-xy-chain-page-1 = Recorre casillas de dos candidatos. Llama Z a un valor de la primera. Si esa casilla no es Z, toma su otro valor, que fuerza la siguiente, y así sucesivamente.
lesson-xy-chain-page-2 = Si la última casilla queda forzada a ser Z, uno de los dos extremos es Z. Una casilla que ve ambos extremos no puede serlo.
lesson-xy-chain-task = Sigue casillas de dos candidatos. Elimina el valor de los extremos de una que vea ambos.

lesson-aic-name = Cadena de inferencia alterna
lesson-aic-gist = Los dos tipos de enlace en una cadena
lesson-aic-page-1 = Hay dos tipos de enlace fuerte: un valor con dos lugares en una unidad y una casilla con dos candidatos. Una cadena puede usar ambos, y así pasar de un valor a otro.
lesson-aic-page-2 = Supón que un candidato es falso y sigue: falso, verdadero, falso, verdadero. Uno de los dos extremos es verdadero, así que puedes eliminar todo candidato que choque con ambos.
lesson-aic-task = Sigue una cadena de enlaces mixtos. Elimina un candidato que choque con los dos extremos.

course-killer-name = Killer
course-killer-about = Sudoku con sumas. Haz antes los dos primeros capítulos de Sudoku.

chapter-cages-name = Jaulas y sumas
chapter-cages-about = Lo que te dice un total.

lesson-cage-combinations-name = Combinaciones de la jaula
lesson-cage-combinations-gist = Pocos grupos de valores dan la suma de una jaula
lesson-cage-combinations-page-1 = Un killer es un sudoku con jaulas: grupos de casillas con contorno discontinuo. Los valores de una jaula suman el número de su esquina, y ninguno se repite dentro de ella.
lesson-cage-combinations-page-2 = Empieza por las sumas muy pequeñas y muy grandes. Dos casillas que suman 3 son 1 y 2, y dos que suman 4 son 1 y 3. Esta cuadrícula pequeña va del 1 al 6.
lesson-cage-combinations-task = Elimina un candidato que no sirva para la suma de su jaula.

lesson-house-sum-name = Innies y outies
lesson-house-sum-gist = Cada fila, columna y caja suma 45
lesson-house-sum-page-1 = Una fila, columna o caja tiene del 1 al 9, así que suma 45. Suma las jaulas que están enteras dentro de una: las casillas que quedan aportan el resto. Son los «innies», los de dentro.
lesson-house-sum-page-2 = O suma las jaulas que la cubren. Lo que pase de 45 corresponde a las casillas que sobresalen: los «outies», los de fuera.
lesson-house-sum-task = Compara con 45 las jaulas de una unidad. Resuelve una casilla que quede suelta o sobresalga.

lesson-cage-locked-name = Bloqueado en una jaula
lesson-cage-locked-gist = Una jaula necesita un valor y sus vecinas lo pierden
lesson-cage-locked-page-1 = A veces, todas las formas de lograr la suma de una jaula usan un mismo valor. Tres casillas que suman 8 son 1, 2 y 5, o 1, 3 y 4: siempre hay un 1.
lesson-cage-locked-page-2 = Ese valor está en algún lugar de la jaula. Así que una casilla de fuera que ve todos sus lugares en la jaula no puede tenerlo.
lesson-cage-locked-task = Busca un valor que una jaula necesite. Elimínalo de una casilla que vea todos sus lugares en ella.

course-modern-name = Reglas modernas
course-modern-about = Líneas, puntos y números exteriores. Cada uno añade una regla a la del sudoku.

chapter-lines-name = Líneas
chapter-lines-about = Reglas que van de casilla en casilla.

lesson-thermo-name = Termómetro
lesson-thermo-gist = Los valores suben desde el bulbo
lesson-thermo-page-1 = En un termómetro, los valores suben desde el bulbo redondo hasta la punta. Pueden subir más de 1 cada vez. Esta cuadrícula pequeña va del 1 al 6.
lesson-thermo-page-2 = Así que cada casilla debe dejar sitio a las demás. La tercera es como mínimo 3, y la anterior a la punta no puede ser el valor más alto.
lesson-thermo-task = Elimina un candidato demasiado bajo o demasiado alto para su lugar en un termómetro.

lesson-arrow-name = Suma de la flecha
lesson-arrow-gist = La flecha suma lo que vale el círculo
lesson-arrow-page-1 = Los valores de una flecha suman el valor de su círculo. Pueden repetirse, salvo que compartan fila, columna o caja. Esta cuadrícula pequeña va del 1 al 6.
lesson-arrow-page-2 = Calcula lo mínimo que puede sumar la flecha. El círculo vale al menos eso, y cada casilla de la flecha debe ser lo bastante baja para dejar sitio a las demás.
lesson-arrow-task = Elimina un candidato que no pueda formar parte de la suma de su flecha.

lesson-whispers-name = Línea de susurros
lesson-whispers-gist = Las vecinas difieren al menos en 5
lesson-whispers-page-1 = Las casillas vecinas de una línea verde difieren al menos en 5. Nada está tan lejos del 5, así que el 5 nunca va en la línea.
lesson-whispers-page-2 = La línea alterna valores bajos, del 1 al 4, y altos, del 6 al 9. Junto a un 4 solo puede ir un 9, y junto a un 6, solo un 1.
lesson-whispers-task = Elimina un candidato que no tenga un compañero lo bastante lejano en su línea verde.

lesson-renban-name = Serie renban
lesson-renban-gist = Una serie de valores, en cualquier orden
lesson-renban-page-1 = Una línea morada contiene una serie de valores sin saltos ni repeticiones, en cualquier orden: 4, 2, 3, por ejemplo. Esta cuadrícula pequeña va del 1 al 6.
lesson-renban-page-2 = Un valor acota los demás. En una línea de tres casillas, ningún valor difiere de otro en más de 2.
lesson-renban-task = Elimina un candidato que no encaje en ninguna serie de su línea morada.

lesson-palindrome-name = Palíndromo
lesson-palindrome-gist = Igual desde los dos extremos
lesson-palindrome-page-1 = Un palíndromo se lee igual desde los dos extremos. Su primera casilla es igual a la última, la segunda a la penúltima, y así sucesivamente.
lesson-palindrome-page-2 = Dos casillas emparejadas son en realidad una sola en dos lugares. Lo que se descarta en una se descarta en la otra.
lesson-palindrome-task = Elimina un candidato que no pueda ir en la casilla simétrica de su línea.

chapter-marks-and-clues-name = Puntos y restricciones
chapter-marks-and-clues-about = Reglas entre casillas y fuera de la cuadrícula.

lesson-kropki-name = Puntos Kropki
lesson-kropki-gist = El blanco difiere en 1, el negro duplica
lesson-kropki-page-1 = Un punto blanco une dos valores que difieren en 1. Un punto negro une dos de los que uno es el doble del otro. Esta cuadrícula pequeña va del 1 al 6.
lesson-kropki-page-2 = Empieza por los puntos negros. Aquí solo pueden ser 1 y 2, 2 y 4, o 3 y 6, así que el 5 nunca va junto a uno.
lesson-kropki-task = Elimina un candidato que no tenga compañero al otro lado de un punto.

lesson-xv-name = X y V
lesson-xv-gist = Pares que suman 10 o 5
lesson-xv-page-1 = Dos casillas unidas por una X suman 10, y dos unidas por una V suman 5, como en los números romanos.
lesson-xv-page-2 = Una V es 1 y 4, o 2 y 3. En una X nunca hay un 5, porque haría falta otro 5 a su lado.
lesson-xv-task = Elimina un candidato que no tenga compañero al otro lado de una X o una V.

lesson-sandwich-name = Suma sándwich
lesson-sandwich-gist = La suma entre el 1 y el 9
lesson-sandwich-page-1 = Un número fuera de la cuadrícula es la suma de los valores que hay entre el 1 y el 9 en esa fila o columna. Piensa que el 1 y el 9 son el pan.
lesson-sandwich-page-2 = Pregúntate primero dónde puede ir el pan. Con suma 0, las rebanadas van juntas; con 35, en los dos extremos; y una suma grande necesita muchas casillas en medio.
lesson-sandwich-task = Elimina un candidato que impida formar el sándwich de una línea.

lesson-clue-locked-name = Bloqueado en una restricción
lesson-clue-locked-gist = Si ella necesita un valor, sus vecinas lo pierden
lesson-clue-locked-page-1 = Líneas y puntos son restricciones, y afectan a las casillas cercanas. A veces, todas las formas de llenar una usan un mismo valor: por ejemplo, toda serie de cinco valores incluye el 5.
lesson-clue-locked-page-2 = Ese valor está en algún lugar de la restricción. Así que una casilla que ve todos sus lugares en ella no puede tenerlo.
lesson-clue-locked-task = Busca un valor que una línea necesite. Elimínalo de una casilla que vea todos sus lugares en ella.

course-queens-name = Reinas
course-queens-about = Coloca cada reina razonando, de los tableros pequeños a los grandes.

chapter-first-queens-name = Primeras reinas
chapter-first-queens-about = Las reglas y los dos pasos que resuelven un tablero de nivel Fácil.

lesson-queens-last-cell-name = Última casilla
lesson-queens-last-cell-gist = Queda una casilla en una fila, columna o región
lesson-queens-last-cell-page-1 = Pon una reina en cada fila, cada columna y cada región, que es una zona de un mismo color. Dos reinas no pueden tocarse, ni siquiera por una esquina.
lesson-queens-last-cell-page-2 = Una X marca una casilla donde no puede ir ninguna reina. Si una fila, columna o región tiene una sola casilla sin X, su reina va ahí.
lesson-queens-last-cell-task = Busca una fila, columna o región con una sola casilla libre y pon ahí su reina.

lesson-queens-confinement-name = Encierro
lesson-queens-confinement-gist = Una región cabe en una línea, o al revés
lesson-queens-confinement-page-1 = Si todas las casillas libres de una región están en una fila o columna, su reina es también la de esa línea. Tacha el resto de la línea.
lesson-queens-confinement-page-2 = También funciona al revés. Si todas las casillas libres de una línea están en una región, tacha el resto de esa región.
lesson-queens-confinement-task = Busca una región limitada a una línea, o al revés. Tacha una casilla que eso descarte.

chapter-crowded-queens-name = Hacer sitio
chapter-crowded-queens-about = Para tableros de nivel Medio y Difícil.

lesson-queens-blocking-name = Bloqueo
lesson-queens-blocking-gist = Una reina aquí dejaría a otra sin sitio
lesson-queens-blocking-page-1 = Mira una región pequeña e imagina una reina justo al lado. Si tocara o tuviera en línea todas las casillas libres de la región, esta no tendría dónde poner la suya.
lesson-queens-blocking-page-2 = Así que ahí no puede ir ninguna reina. Lo mismo pasa con una fila o columna casi agotada.
lesson-queens-blocking-task = Tacha una casilla donde una reina dejaría sin sitio a una fila, columna o región.

lesson-queens-locked-pair-name = Par bloqueado
lesson-queens-locked-pair-gist = Dos regiones agotan dos líneas
lesson-queens-locked-pair-page-1 = Si todas las casillas libres de dos regiones están en las mismas dos filas, sus dos reinas agotan ambas filas. Tacha el resto de esas filas.
lesson-queens-locked-pair-page-2 = Lo mismo pasa con las columnas, y con dos líneas que caben en dos regiones.
lesson-queens-locked-pair-task = Busca dos regiones limitadas a dos líneas, o al revés. Tacha una casilla que descarten.

lesson-queens-locked-set-name = Conjunto bloqueado
lesson-queens-locked-set-gist = Tres o más regiones agotan otras tantas líneas
lesson-queens-locked-set-page-1 = Cuenta regiones y líneas. Si tres regiones caben enteras en tres filas, sus reinas agotan esas filas, y lo mismo con cuatro o más.
lesson-queens-locked-set-page-2 = Empieza por un borde del tablero y añade las líneas de una en una.
lesson-queens-locked-set-task = Busca varias regiones limitadas a otras tantas líneas, o al revés. Tacha una casilla que descarten.

course-link-name = Conecta
course-link-about = Traza cada camino razonando, sin borrar nada.

chapter-paths-name = Caminos
chapter-paths-about = Tres ideas resuelven cualquier tablero.

lesson-link-only-way-name = Única salida
lesson-link-only-way-gist = Un camino o una casilla no tiene otra opción
lesson-link-only-way-page-1 = Une cada animal con su pareja mediante un camino. Los caminos van arriba, abajo, a la izquierda y a la derecha. Nunca se cruzan, y entre todos llenan todas las casillas.
lesson-link-only-way-page-2 = Así que un animal necesita una salida, y las demás casillas, una entrada y una salida. Empieza por las esquinas, donde una casilla solo tiene dos vecinas.
lesson-link-only-way-page-3 = Encontrarás dos marcas. Una línea gris es un tramo seguro al que aún no llega ningún animal. Una cruz gris es un paso que ningún camino toma.
lesson-link-only-way-task = Busca una casilla que necesite todas las salidas que le quedan. Tócala, y luego una vecina a la que deba unirse.

lesson-link-no-touch-name = Sin rodeos
lesson-link-no-touch-gist = Un camino nunca pasa junto a sí mismo
lesson-link-no-touch-page-1 = Si un camino pasara junto a sí mismo, podría tomar un atajo, y habría una segunda forma de unir las parejas. En estos tableros solo hay una.
lesson-link-no-touch-page-2 = Así que descarta todo giro que lleve un camino junto a sí mismo. A menudo queda una sola salida.
lesson-link-no-touch-task = Busca un camino con una sola forma de seguir sin rozarse. Toca las dos casillas que debe unir.

lesson-link-trial-name = ¿Y si…?
lesson-link-trial-gist = Supón un giro y síguelo hasta que se atasque
lesson-link-trial-page-1 = Cuando no haya nada forzado, elige una casilla con pocas opciones y supón una de ellas. Sigue mentalmente las jugadas forzadas.
lesson-link-trial-page-2 = Si alguna casilla se queda sin entrada o sin salida, lo que supusiste era falso. Eso es demostrar, no adivinar.
lesson-link-trial-task = Prueba las salidas de la casilla marcada. Tócala, y luego la vecina a la que debe unirse.
