### The tutor explains colouring, chains and trials.
### A $value is "7" or "Fox", a $cell is "r4c6", and a $house is a noun phrase such as "row 4".
### $values, $cells and $houses are lists of one or more. A $count is a small number in words.
### A cell "sees" another when the two cannot hold the same value.

colouring-links = Cada línea une los dos únicos lugares de { $value } en una unidad, así que exactamente uno de sus extremos es { $value }. Dales colores distintos.
colouring-colours = Un color es { $first }; el otro, { $second }. Todas las casillas de un color son { $value }, y ninguna del otro.
colouring-sees-both = Una casilla que ve los dos colores ve { $value }, gane el color que gane.
colouring-clash = { $cell } ve { $seen }, que es del mismo color, así que ese color pierde.
colouring-first-web = Colorea una red de enlaces fuertes de { $value }. O bien { $value } está en { $one }, o bien está en { $other }.
colouring-second-web = Colorea aparte una segunda red. O bien { $value } está en { $one }, o bien está en { $other }.
colouring-web-sees-both = { $cell } ve { $seen }, y { $also } ve { $also_seen }. Así que un color de la primera red ve los dos colores de la segunda.
colouring-web-false = Uno de esos dos colores es verdadero, así que el color que ve ambos es falso.
colouring-webs-clash = { $cell } ve { $seen }, así que sus colores no pueden ser verdaderos a la vez. Al menos uno de los colores opuestos lo es.
colouring-one-of-each = Eso pone { $value } en { $kept }, o bien en { $one }. Una casilla que ve una de cada grupo no puede tenerlo.

medusa-start = { $cell } tiene dos candidatos, y exactamente uno es verdadero. Dales colores distintos.
medusa-carry = Extiende los colores por todos los enlaces fuertes: una casilla con dos candidatos, o un valor con dos lugares.
medusa-colours = Un color es todo verdadero, y el otro, todo falso. Uno es { $first }. El otro es { $second }.
medusa-clash = { $one } y { $other } comparten color, pero no pueden ser verdaderos a la vez, así que ese color es el falso.
medusa-empties = Un color dejaría { $cell } sin candidatos, así que es el falso.
medusa-trap = { $target } choca con { $one } y con { $other }. Un candidato que choca con los dos colores es falso.

chain-weak = Entonces { $cell } no es { $value }.
chain-link-in-house = Entonces { $cell } no es { $value }, así que { $next } es { $next_value }, pues no le queda otro lugar en { $house }.
chain-link-in-cell = Entonces { $cell } no es { $value }, así que es { $next_value }, el único candidato que le queda.
chain-opening = O bien { $start } es { $value }, o bien no lo es. Supón que no es { $value }.
chain-first-in-house = Entonces { $next } es { $next_value }, pues no le queda otro lugar en { $house }.
chain-first-in-cell = Entonces es { $next_value }, el único candidato que le queda.
chain-either-end = O bien { $start } es { $value }, o bien { $end } es { $end_value }. Un candidato que choca con ambos es falso en los dos casos.

forcing-house = En { $house }, { $value } tiene que ir en { $cells }. Sigue cada caso por separado.
forcing-cell = { $cell } tiene que ser { $values }. Sigue cada caso por separado.
forcing-suppose = Supón que { $cell } es { $value }.
forcing-all-cases = Uno de los casos es el verdadero, y todos acaban igual.

grouped-cell = Entonces esa casilla es { $value }.
grouped-house = En { $house }, tiene que estar en { $cells }.
grouped-set = Entonces el conjunto { $set } necesita todos sus demás valores, así que { $value } está en { $cells }.
grouped-suppose = Supón que { $value } no está en { $cells }.
grouped-so = Así que { $value } no está en { $cells }.
grouped-either-end = O bien { $value } está en { $cells }, o bien { $end_value } está en { $end_cells }. Un candidato que choca con ambos es falso en los dos casos.

trial-contradiction = Suponer que { $cell } es { $value } lleva a una contradicción.
trial-suppose = Supón que { $cell } es { $value }.
trial-suppose-not = Supón que { $cell } no es { $value }.
trial-suppose-also = A partir de ahí, supón además que { $cell } es { $value }.
trial-suppose-also-not = A partir de ahí, supón además que { $cell } no es { $value }.
trial-already-in-cell = { $value } ya es el único candidato de { $cell }.
trial-already-in-house = En { $house }, { $value } ya solo puede ir en { $cell }.
trial-only-candidate = Entonces { $value } es el único candidato que queda en { $cell }.
trial-only-place = Entonces { $cell } es el único lugar para { $value } en { $house }.
trial-must-be = Entonces { $cell } tiene que ser { $value }.
trial-goes-in = En { $house }, { $value } va en { $cell }.
trial-take-back = Retira solo esa última suposición: { $cell } no es { $value }.
trial-by-clue = Por { $clue }, { $states }.
trial-locked = Los lugares de { $value } en { $house } eliminan { $removals }.
trial-pair = El par de { $cells } elimina { $removals }.
trial-hidden-pair = El par oculto de { $values } en { $house } elimina { $removals }.
trial-held = Ahora { $clue } necesita { $value }, lo que elimina { $removals }.
trial-sum = Ahora { $claim }, lo que elimina { $removals }.
trial-empty-cell = Pero entonces { $cell } se queda sin candidatos.
trial-no-place = Pero entonces { $value } se queda sin lugar en { $house }.
trial-too-few-places = Pero entonces a { $value } no le quedan suficientes lugares en { $house }.
trial-too-often = Pero entonces { $value } aparece demasiadas veces en { $house }.
trial-broken = Pero entonces no hay forma de cumplir con { $clue }.
