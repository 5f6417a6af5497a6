progress: Juzgando
counted: "{n} {n:partido computado|partidos computados}."
some-left-out: "Hay {n} más que no se {n:computa|computan}; {n:figura|figuran} abajo."
player: Jugador
partnership: Equipo
played: Jugados
won: Ganados
lost: Perdidos
points-for: A favor
points-against: En contra
difference: Dif.
fouls: Faltas
series-played: Series
series-won: Ganadas
series-lost: Perdidas
games: Partidos
rank: Puesto
title: Posiciones
players: Jugadores
results: Resultados
group: "{tag} {value}"
no-group: Sin {tag}
beside: "{name} (con {partners:and})"
walkover: por ausencia
on-time: por tiempo
not-played: no jugado
marked: "{score} ({how})"
left-out: Sin computar
notes: Notas
why-unfinished: "Sin terminar: el registro se corta en {score}, antes de que alguien gane."
why-undetermined: "Sin resolver: el registro deja en duda {lines:la mano de la línea|las manos de las líneas} {lines:and}. Solo es seguro el {score}; \"truco referee\" dice qué falta."
why-unreadable: "Ilegible en la línea {line}: {problem}"
why-series: "Serie sin terminar: va {won} en chicos, y es al mejor de {n}. Sus chicos se computan, pero nadie la ganó."
why-copy: "Es una copia del partido de {first}, que ya se computa. Si es otro partido, poneles etiquetas distintas, como \"ronda: 1\" y \"ronda: 2\"."
same-player: "{names:and} cuentan como una misma persona."
copy: El partido de {place} tiene los mismos bandos y el mismo tanteo que el de {first}. Se computan los dos; si es una copia, quitá uno.
corrected: El partido de {place} se computa {score}, según las reglas. La mesa anotó {written}.
chips-and-points: Unos partidos se jugaron por fichas y otros por puntos. La tabla los suma.
namesakes: "{name} figura en {pairs:and}, y cuenta como una persona distinta en cada equipo. Si son el mismo equipo, escribí igual sus nombres."
behind-on-time: El partido de {place} es para {side} por tiempo, aunque con {score} no iba adelante.
series-on-time: La serie de {place} se cortó por tiempo {won} en chicos, y es para {side}.
between-them: "{names:and} se desempatan por el resultado entre sí."
several-orders: Los reglamentos de estos partidos desempatan de distinta manera. La tabla sigue a {ruleset}.
no-such-tag: "Ningún partido tiene una línea \"{tag}:\". Agregala en cada encabezado, o usá una etiqueta que tengan: {tags}."
sheet-written: La planilla quedó guardada en {path}.
