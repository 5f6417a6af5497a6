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
left-out: Sin computar
notes: Notas
why-unfinished: "Sin terminar: el registro se corta en {score}, antes de que alguien gane."
why-undetermined: "Sin resolver: el registro deja en duda {lines:la mano de la línea|las manos de las líneas} {lines:and}. Solo es seguro el {score}; \"truco referee\" dice qué falta."
why-unreadable: "Ilegible en la línea {line}: {problem}"
same-player: "{names:and} cuentan como una misma persona."
copy: El partido de {place} es igual al de {first}. Se computan los dos; si es una copia, quitá uno.
corrected: El partido de {place} se computa {score}, según las reglas. La mesa anotó {written}.
chips-and-points: Unos partidos se jugaron por fichas y otros por puntos. La tabla los suma.
