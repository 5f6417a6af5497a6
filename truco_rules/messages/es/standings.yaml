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
fouls: Infracciones
left-out: Sin computar
notes: Notas
why-unfinished: "Sin terminar: el registro se corta en {score}, antes de que alguien gane."
why-undetermined: "Sin determinar: el registro no resuelve {lines:la mano de la línea|las manos de las líneas} {lines:and}. Solo es seguro el {score}; \"truco referee\" dice qué falta."
why-unreadable: "Ilegible en la línea {line}: {problem}"
same-player: "{names:and} cuentan como una misma persona."
copy: El partido de {place} es igual al de {first}. Se computan los dos; si es una copia, hay que quitar uno.
chips-and-points: Unos partidos se jugaron por fichas y otros por puntos. La tabla los suma.
