### The lessons on rarer techniques, in the same form as courses.ftl.

course-reference-name = Consulta
course-reference-about = Técnicas menos comunes, para cuando una pista las nombre. Cada una tiene un ejemplo y ejercicios.

chapter-quads-name = Cuartetos
chapter-quads-about = Como los pares y los tríos, con cuatro casillas.

lesson-naked-quad-name = Cuarteto desnudo
lesson-naked-quad-gist = Cuatro casillas agotan cuatro valores
lesson-naked-quad-page-1 = Cuatro casillas de una unidad que solo reúnen cuatro candidatos agotan los cuatro, así que el resto de la unidad pierde esos valores.
lesson-naked-quad-page-2 = Busca en las unidades casi vacías, entre las casillas con menos candidatos.
lesson-naked-quad-task = Busca cuatro casillas de una unidad con cuatro candidatos en total y elimínalos de las demás.

lesson-hidden-quad-name = Cuarteto oculto
lesson-hidden-quad-gist = Cuatro valores agotan cuatro casillas
lesson-hidden-quad-page-1 = Si cuatro valores solo pueden ir en las mismas cuatro casillas de una unidad, las ocupan, y ahí no cabe nada más.
lesson-hidden-quad-page-2 = Solo lo necesitarás en una unidad que siga del todo vacía; en las demás, un subconjunto más fácil hace el mismo trabajo.
lesson-hidden-quad-task = Busca cuatro valores limitados a cuatro casillas de una unidad y elimina de ahí los demás candidatos.

chapter-fish-name = Peces
chapter-fish-about = El X-Wing, el Swordfish y sus parientes se llaman peces.

lesson-finned-x-wing-name = X-Wing con aleta
lesson-finned-x-wing-gist = Un rectángulo con un lugar de más junto a una esquina
lesson-finned-x-wing-page-1 = Es un X-Wing estropeado por uno o dos lugares de más, la aleta, en la misma caja que una esquina. O el valor está en la aleta, o el X-Wing es real.
lesson-finned-x-wing-page-2 = Una casilla que el X-Wing limpiaría y que además ve la aleta pierde el valor en ambos casos.
lesson-finned-x-wing-task = Busca un X-Wing con aleta y limpia las casillas que pierden el valor en ambos casos.

lesson-sashimi-x-wing-name = X-Wing sashimi
lesson-sashimi-x-wing-gist = La aleta suple una esquina que falta
lesson-sashimi-x-wing-page-1 = Un X-Wing con aleta funciona aunque falte la esquina junto a la aleta. Si la aleta es falsa, a esa línea le queda un lugar, y la otra línea tiene que usar la columna opuesta.
lesson-sashimi-x-wing-page-2 = Así que las casillas de esa columna que ven la aleta pierden el valor.
lesson-sashimi-x-wing-task = Busca un X-Wing con aleta al que le falte una esquina y limpia las casillas que ven la aleta.

lesson-finned-swordfish-name = Swordfish con aleta
lesson-finned-swordfish-gist = Tres líneas, y lugares de más en una caja
lesson-finned-swordfish-page-1 = Tres líneas formarían un Swordfish si no fuera por una aleta: lugares de más, todos en una caja. O el valor está en la aleta, o el Swordfish es real.
lesson-finned-swordfish-page-2 = Las casillas que el Swordfish limpiaría y que ven toda la aleta pierden el valor.
lesson-finned-swordfish-task = Busca un Swordfish con aleta y limpia las casillas que pierden el valor en ambos casos.

lesson-sashimi-swordfish-name = Swordfish sashimi
lesson-sashimi-swordfish-gist = Una de las tres líneas se apoya en su aleta
lesson-sashimi-swordfish-page-1 = Es un Swordfish con aleta en el que una línea, sin la aleta, tendría un solo lugar. El razonamiento vale igual.
lesson-sashimi-swordfish-page-2 = O el valor está en la aleta, o las tres líneas lo ponen en las tres transversales.
lesson-sashimi-swordfish-task = Busca un Swordfish incompleto con aleta y limpia las casillas que pierden el valor en ambos casos.

lesson-jellyfish-name = Jellyfish
lesson-jellyfish-gist = Cuatro filas abastecen a cuatro columnas
lesson-jellyfish-page-1 = Si todos los lugares de un valor en cuatro filas caen en cuatro columnas, esas filas lo ponen en las cuatro, y el resto de esas columnas lo pierde. Mira los valores que apenas se han colocado.
lesson-jellyfish-page-2 = Filas y columnas pueden cambiar de papel.
lesson-jellyfish-task = Busca cuatro líneas con los lugares de un valor en cuatro transversales, y limpia estas.

lesson-finned-jellyfish-name = Jellyfish con aleta
lesson-finned-jellyfish-gist = Cuatro líneas que casi encajan
lesson-finned-jellyfish-page-1 = Cuatro líneas formarían un Jellyfish si no fuera por una aleta: lugares de más, todos en una caja. O el valor está en la aleta, o el Jellyfish es real.
lesson-finned-jellyfish-page-2 = Las casillas que el Jellyfish limpiaría y que ven toda la aleta pierden el valor.
lesson-finned-jellyfish-task = Busca un Jellyfish con aleta y limpia las casillas que pierden el valor en ambos casos.

lesson-sashimi-jellyfish-name = Jellyfish sashimi
lesson-sashimi-jellyfish-gist = El pez más escueto de cuatro líneas
lesson-sashimi-jellyfish-page-1 = Es un Jellyfish con aleta en el que una línea, sin la aleta, tendría un solo lugar. O el valor está en la aleta, o las cuatro líneas lo ponen en las cuatro transversales.
lesson-sashimi-jellyfish-page-2 = Solo se pueden limpiar las casillas que lo pierden en ambos casos.
lesson-sashimi-jellyfish-task = Busca un Jellyfish incompleto con aleta y limpia las casillas que pierden el valor en ambos casos.

lesson-franken-swordfish-name = Franken Swordfish
lesson-franken-swordfish-gist = Una caja hace de línea
lesson-franken-swordfish-page-1 = Un pez puede usar cajas además de líneas. Toma tres unidades que no compartan ningún lugar de un valor, y cubre sus lugares con otras tres unidades.
lesson-franken-swordfish-page-2 = Las tres primeras ponen el valor en las otras tres, cuyas demás casillas lo pierden. Si hay aleta, solo lo pierden las que también la ven.
lesson-franken-swordfish-task = Busca un Swordfish que use una caja y limpia las casillas que pierden el valor.

chapter-links-name = Enlaces y colores
chapter-links-about = Más formas de unir enlaces fuertes.

lesson-turbot-fish-name = Turbot Fish
lesson-turbot-fish-gist = Dos enlaces fuertes que se tocan por un extremo
lesson-turbot-fish-page-1 = Dos únicos lugares de un valor en una unidad son un enlace fuerte: si uno es falso, el otro es verdadero. Toma dos enlaces fuertes, uno normalmente en una caja, cuyos extremos cercanos se vean.
lesson-turbot-fish-page-2 = Los extremos cercanos no pueden ser verdaderos a la vez, así que lo es uno de los lejanos.
lesson-turbot-fish-task = Une dos enlaces fuertes y limpia las casillas que ven los dos extremos lejanos.

lesson-grouped-turbot-fish-name = Turbot Fish agrupado
lesson-grouped-turbot-fish-gist = Varias casillas hacen de extremo de un enlace
lesson-grouped-turbot-fish-page-1 = Dos o tres lugares de un valor que comparten línea y caja pueden hacer de extremo de un enlace fuerte. Une dos enlaces así, como en una cometa o un Turbot Fish.
lesson-grouped-turbot-fish-page-2 = El valor está en un extremo lejano, así que una casilla que ve todas las de ambos extremos lejanos no puede tenerlo.
lesson-grouped-turbot-fish-task = Une dos enlaces fuertes, uno con un grupo por extremo, y limpia lo que ve ambos extremos lejanos.

lesson-remote-pair-name = Par remoto
lesson-remote-pair-gist = Dos valores se turnan en una serie de casillas
lesson-remote-pair-page-1 = Busca una serie de casillas que solo admitan X o Y, donde cada una vea la siguiente. Tienen que alternarse: X, Y, X, Y.
lesson-remote-pair-page-2 = Con un número par de casillas, un extremo es X y el otro Y, así que una casilla que ve ambos extremos no puede ser ninguno de los dos.
lesson-remote-pair-task = Sigue cuatro o más casillas con el mismo par y limpia las que ven los dos extremos.

lesson-multi-colouring-name = Coloreado múltiple
lesson-multi-colouring-gist = Dos redes de un mismo valor se estorban
lesson-multi-colouring-page-1 = Colorea dos redes separadas de enlaces fuertes de un valor. Si un color de una red ve un color de la otra, no pueden ser verdaderos a la vez, así que lo es uno de sus opuestos.
lesson-multi-colouring-page-2 = Una casilla que ve los dos opuestos pierde el valor. Un color que ve los dos colores de la otra red es falso.
lesson-multi-colouring-task = Colorea dos redes de un valor y elimina lo que descarte su choque.

lesson-3d-medusa-name = Medusa 3D
lesson-3d-medusa-gist = Un coloreado que salta de valor en valor
lesson-3d-medusa-page-1 = Haz como en el coloreado simple, pero pasa de un valor a otro en las casillas que tienen solo dos candidatos. Un color es todo verdadero, y el otro, todo falso.
lesson-3d-medusa-page-2 = Un candidato que choca con los dos colores se puede eliminar, y un color que rompe una regla es el falso.
lesson-3d-medusa-task = Colorea enlaces fuertes de varios valores y elimina lo que los colores descarten.

lesson-grouped-aic-name = Cadena de inferencia agrupada
lesson-grouped-aic-gist = Una cadena que pasa por grupos de casillas
lesson-grouped-aic-page-1 = Un enlace de una cadena puede acabar en un grupo de casillas: los lugares de un valor donde una línea cruza una caja, o sus lugares en un conjunto casi bloqueado.
lesson-grouped-aic-page-2 = Un grupo es verdadero si alguna de sus casillas tiene el valor, así que lo descarta en una casilla que ve todo el grupo. Lo demás es una cadena normal.
lesson-grouped-aic-task = Sigue una cadena que pase por un grupo y elimina un candidato que choque con ambos extremos.

chapter-sets-name = Wings grandes y conjuntos
chapter-sets-about = Grupos de casillas con un valor de sobra.

lesson-wxyz-wing-name = WXYZ-Wing
lesson-wxyz-wing-gist = Un wing de cuatro casillas y cuatro valores
lesson-wxyz-wing-page-1 = Tres casillas de una unidad reúnen cuatro candidatos, y una cuarta casilla tiene solo dos de ellos, X y Z.
lesson-wxyz-wing-page-2 = Si esa casilla ve todas las X de las tres, o ella es Z, o las tres pierden X y tienen que usar Z. Una casilla que ve todas las Z del patrón no puede ser Z.
lesson-wxyz-wing-task = Busca las cuatro casillas y elimina de otras el valor que una de ellas debe tener.

lesson-vwxyz-wing-name = VWXYZ-Wing
lesson-vwxyz-wing-gist = Cinco casillas, y una debe tomar el valor
lesson-vwxyz-wing-page-1 = Cuatro casillas de una unidad reúnen cinco candidatos, y una quinta casilla tiene solo dos de ellos, X y Z.
lesson-vwxyz-wing-page-2 = Si esa casilla ve todas las X de las cuatro, o ella es Z, o las cuatro pierden X y tienen que usar Z. Una casilla que ve todas las Z del patrón no puede ser Z.
lesson-vwxyz-wing-task = Busca las cinco casillas y elimina de otras el valor que una de ellas debe tener.

lesson-sue-de-coq-name = Sue de Coq
lesson-sue-de-coq-gist = Una caja y una línea se reparten unos valores
lesson-sue-de-coq-page-1 = Donde una línea cruza una caja, busca dos casillas que reúnan cuatro candidatos. Añade una casilla de la línea que tenga solo dos de ellos, y una de la caja que tenga solo los otros dos.
lesson-sue-de-coq-page-2 = Cuatro casillas agotan cuatro valores: la línea recibe sus dos, y la caja, los suyos. Los conjuntos más grandes funcionan igual.
lesson-sue-de-coq-task = Busca casillas de una línea y una caja que agoten sus valores, y limpia el resto de ambas.

lesson-als-xz-name = ALS-XZ
lesson-als-xz-gist = Dos conjuntos compiten por un valor
lesson-als-xz-page-1 = Un conjunto casi bloqueado (ALS) son unas casillas de una unidad con un candidato más que casillas: si le quitas un valor, tiene que usar todos los demás.
lesson-als-xz-page-2 = Busca dos conjuntos así que no puedan tener X a la vez, porque todas sus X se ven. Si además comparten Z, uno de ellos la tiene, y una casilla que ve todas sus Z no puede tenerla.
lesson-als-xz-task = Busca dos conjuntos casi bloqueados unidos por un valor y elimina otro valor que compartan.

lesson-als-xy-wing-name = ALS-XY-Wing
lesson-als-xy-wing-gist = Un pivote y unas pinzas de varias casillas
lesson-als-xy-wing-page-1 = Es un XY-Wing hecho de conjuntos casi bloqueados. El pivote tiene que usar X o Y. Su X le quitaría X a una pinza, y su Y le quitaría Y a la otra.
lesson-als-xy-wing-page-2 = Un conjunto que pierde un valor usa todos los demás, así que, si las dos pinzas tienen Z, una casilla que ve todas sus Z no puede ser Z.
lesson-als-xy-wing-task = Busca un conjunto pivote y dos conjuntos pinza, y elimina el valor que comparten las pinzas.

lesson-death-blossom-name = Death Blossom
lesson-death-blossom-gist = Cada candidato de un tallo abre un pétalo
lesson-death-blossom-page-1 = Elige una casilla, el tallo. Busca un pétalo para cada uno de sus candidatos: un conjunto casi bloqueado que perdería ese valor y usaría todos los demás.
lesson-death-blossom-page-2 = Si todos los pétalos tienen Z, uno de ellos tiene que usarla, y una casilla que ve todas sus Z no puede ser Z.
lesson-death-blossom-task = Busca un tallo con un pétalo por candidato y elimina el valor que comparten los pétalos.

chapter-rectangles-name = Más rectángulos
chapter-rectangles-about = Otras formas de evitar una segunda solución.

lesson-unique-rectangle-3-name = Rectángulo único, tipo 3
lesson-unique-rectangle-3-gist = Los candidatos extra se unen a un par o un trío
lesson-unique-rectangle-3-page-1 = Dos esquinas de un rectángulo en dos cajas tienen solo un par, así que una de las otras dos debe tomar un candidato extra. Cuenta estas dos como una sola casilla que tiene solo los extras.
lesson-unique-rectangle-3-page-2 = Así puede formar un subconjunto desnudo con otras casillas de su unidad.
lesson-unique-rectangle-3-task = Busca un rectángulo cuyos extras formen un subconjunto desnudo y limpia el resto de la unidad.

lesson-unique-rectangle-5-name = Rectángulo único, tipo 5
lesson-unique-rectangle-5-gist = Una sola salida, en esquinas opuestas
lesson-unique-rectangle-5-page-1 = Es el tipo 2 con el candidato extra en esquinas opuestas, o en tres. Una de ellas debe tomarlo, o los valores del rectángulo se podrían intercambiar. Una casilla que las ve todas no puede tenerlo.
lesson-unique-rectangle-5-task = Busca un rectángulo con un valor extra en esquinas opuestas y limpia las casillas que las ven todas.

lesson-unique-rectangle-6-name = Rectángulo único, tipo 6
lesson-unique-rectangle-6-gist = El rectángulo es además un X-Wing
lesson-unique-rectangle-6-page-1 = Dos esquinas opuestas de un rectángulo en dos cajas tienen solo X e Y, y X forma un X-Wing en las cuatro esquinas. X ocupa una diagonal o la otra.
lesson-unique-rectangle-6-page-2 = En la diagonal de los candidatos extra dejaría un rectángulo de valores intercambiables, así que esas dos esquinas no son X.
lesson-unique-rectangle-6-task = Busca un rectángulo que sea además un X-Wing y elimina ese valor de las esquinas con extras.

lesson-hidden-rectangle-name = Rectángulo oculto
lesson-hidden-rectangle-gist = Solo una esquina muestra el par a solas
lesson-hidden-rectangle-page-1 = Una esquina de un rectángulo en dos cajas tiene solo X e Y. En dos unidades de la esquina opuesta, a menudo su fila y su columna, X no tiene lugar fuera del rectángulo.
lesson-hidden-rectangle-page-2 = Si esa esquina opuesta fuera Y, las cuatro formarían un patrón intercambiable, así que no es Y.
lesson-hidden-rectangle-task = Busca un rectángulo con dos enlaces fuertes que se junten y elimina ahí el otro valor.

lesson-unique-loop-name = Bucle único
lesson-unique-loop-gist = Seis o más casillas intercambiables
lesson-unique-loop-page-1 = La idea del rectángulo único vale para todo bucle de seis o más casillas que pase justo dos veces por cada una de sus filas, columnas y cajas. Con solo los mismos dos valores, se podrían intercambiar.
lesson-unique-loop-page-2 = Así que una de las casillas con otros candidatos tiene que tomar uno de ellos.
lesson-unique-loop-task = Busca un bucle de casillas que compartan un par y elimina lo que lo cerraría.

chapter-what-if-name = ¿Y si…?
chapter-what-if-about = Los últimos recursos, que no necesitan ningún patrón.

lesson-nishio-name = Nishio
lesson-nishio-gist = Sigue un valor hasta que se quede sin sitio
lesson-nishio-page-1 = Pon un valor en una casilla y sigue solo ese valor: tacha las casillas que lo ven, y colócalo donde a una unidad le quede un solo lugar.
lesson-nishio-page-2 = Si alguna unidad se queda sin lugar para él, la primera casilla estaba mal.
lesson-nishio-task = Busca un candidato que deje alguna unidad sin lugar para su valor.

lesson-cell-forcing-chain-name = Cadena forzada de casilla
lesson-cell-forcing-chain-gist = Todos los candidatos de una casilla coinciden
lesson-cell-forcing-chain-page-1 = Una casilla tiene que tomar uno de sus candidatos, así que pruébalos uno a uno y sigue su cadena. Lo que salga igual todas las veces es cierto, sea cual sea su verdadero valor.
lesson-cell-forcing-chain-task = Sigue todos los candidatos de una casilla hasta la misma conclusión.

lesson-house-forcing-chain-name = Cadena forzada de unidad
lesson-house-forcing-chain-gist = Vaya donde vaya un valor, pasa lo mismo
lesson-house-forcing-chain-page-1 = Un valor tiene que ir en uno de sus lugares de una unidad, así que pruébalos uno a uno y sigue su cadena. Lo que salga igual todas las veces es cierto, vaya donde vaya el valor.
lesson-house-forcing-chain-task = Sigue todos los lugares de un valor en una unidad hasta la misma conclusión.

lesson-trial-name = Prueba y error
lesson-trial-gist = Supón un candidato y llega a una regla rota
lesson-trial-page-1 = Si ningún patrón ayuda, supón verdadero un candidato y sigue todos los únicos que produce. Si acaban en una casilla sin candidatos o un valor sin lugar, has demostrado que es falso.
lesson-trial-page-2 = Eso no es adivinar: al tablero solo pasa lo que demuestra la contradicción.
lesson-trial-task = Busca un candidato que lleve a una contradicción.
