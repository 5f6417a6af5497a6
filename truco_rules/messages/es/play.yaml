default-name: Jugador
word-quit: salir
word-help: ayuda
word-hint: consejo
welcome: '{title}, {goal}. Escribí una jugada o su número; "ayuda" explica y "salir" termina.'
to-target: a {n} {n:punto|puntos}
for-chips: por fichas
help: Escribí la jugada como en un registro, o su número en la lista. El monto va después de las palabras o del número, y un comentario para el registro va al final, entre llaves. "consejo" te da una ayuda con la jugada. "salir" o Ctrl-C guarda el registro y termina.
suit-letters: Escribí {letters:space} en lugar de {suits:space}.
hand: Mano {number} (es mano {mano})
duel: 'Duelo: {names:and}.'
trick: Baza {n} para {side}.
tied: 'Baza {n}: parda.'
you-hold: Tenés {cards}
partner-holds: '{name} tiene {cards}'
turn-up: 'Muestra: {cards}'
trump-mark: '* es triunfo'
any-cards: '{n} cartas, por ejemplo {example}'
any-hidden: '{n} cartas tapadas, por ejemplo {example}'
out-of-turn: Podés cantar fuera de turno, o apretar Enter para que siga {name}.
how-much: ¿Cuánto, de {least} a {most}?
no-such-number: No hay {number} en la lista. Una carta lleva su palo.
won: 'Partida para {side}: {score}.'
left: La partida queda en {score}.
saved: El registro quedó en {path}.
not-saved: No se pudo guardar el registro, así que acá está para copiarlo.
word-talk: hablar
may-talk: '"hablar" muestra las frases y señas para tu compañero.'
talk-which: Escribí "hablar" y un número. El * marca las señas que van con tus cartas.
may-lie: O escribí otro canto, como {example}. La mentira se descubre al mostrar las cartas.
