format: El formato del reglamento
table: Los lugares y los turnos
table.players: La cantidad de jugadores
table.solo: Jugar cada uno por su cuenta
deck: El mazo
deck.letters: Las letras de los palos
deck.names: Los apodos de las cartas
deal: El reparto
deal.cards: Las cartas de cada jugador
deal.turn_up: La muestra
ranking: El orden de las cartas
trumps: Los triunfos
trumps.count_values: Los triunfos en el tanto
tricks: Las bazas
tricks.winner: Quién gana la baza
tricks.cards_per_play: Las cartas por jugada
tricks.plays_rank_by: Cómo se comparan las jugadas
tricks.kickers: Las demás cartas de la jugada
tricks.face_down_from: Jugar una carta tapada
tricks.lead_after_tie: Quién sale después de una parda
tricks.after_tie: Qué se juega después de una parda
tricks.tie_break: Quién gana la mano si hay parda
tricks.all_tied: Si todas las bazas son pardas
tricks.folded_tricks: Las bazas de quien se retira
deal.dealer_keeps: De quién es la muestra
tricks.face_down_not: Cuándo no se puede tapar
tricks.face_down_per_side: Cuántas cartas se pueden tapar
tricks.tie_after_call: La parda después de un canto
tricks.won_by: Qué carta gana la baza
tricks.must: La obligación de seguir el palo
tricks.pays: Cuánto pagan las bazas
bets: Las apuestas
bets.NAME: "{bet}: la apuesta"
bets.NAME.base: "{bet}: cuánto vale la mano sin cantos"
bets.NAME.decided_by: "{bet}: qué decide la apuesta"
bets.NAME.calls: "{bet}: sus cantos"
bets.NAME.calls.NAME: "{call}: cuánto vale"
bets.NAME.calls.NAME.declined: "{call}: cuánto paga si no se quiere"
bets.NAME.calls.NAME.raise_declined: "{call}: cuánto paga el revire no querido"
bets.NAME.calls.NAME.after: "{call}: después de qué se canta"
bets.NAME.calls.NAME.opens: "{call}: si puede ser el primer canto"
bets.NAME.calls.NAME.times: "{call}: cuántas veces se canta"
bets.NAME.calls.NAME.role: "{call}: qué significa cantarlo"
bets.NAME.calls.NAME.say: "{call}: otras formas de decirlo"
bets.NAME.when: "{bet}: quién puede cantar, y cuándo"
bets.NAME.until: "{bet}: hasta cuándo se puede cantar"
bets.NAME.opened_by: "{bet}: quién puede cantar primero"
bets.NAME.closed_by: "{bet}: qué apuestas lo impiden"
bets.NAME.interrupts: "{bet}: cantar antes de contestar"
bets.NAME.interrupted_call: "{bet}: el canto que interrumpe"
bets.NAME.cancels: "{bet}: las apuestas que anula"
bets.NAME.raise_accepts: "{bet}: si revirar es querer"
bets.NAME.raise_later: "{bet}: revirar más tarde"
bets.NAME.card_accepts: "{bet}: si jugar una carta es querer"
bets.NAME.opening_declined: "{bet}: cuánto paga el primer canto no querido"
bets.NAME.max_calls: "{bet}: el máximo de cantos por mano"
bets.NAME.count: "{bet}: qué cartas hacen falta y cómo se cuenta"
bets.NAME.count.values: "{bet}: el valor de las cartas"
bets.NAME.showdown: "{bet}: cantar y mostrar el tanto"
bets.NAME.showdown.decided_by: "{bet}: si vale lo cantado o las cartas"
bets.NAME.showdown.claims: "{bet}: a qué obliga el tanto cantado"
bets.NAME.showdown.check: "{bet}: a quién se le controla el tanto"
bets.NAME.showdown.impossible: "{bet}: un tanto imposible"
bets.NAME.showdown.ties: "{bet}: tantos iguales"
bets.NAME.showdown.must_show: "{bet}: mostrar las cartas"
bets.NAME.announce: "{bet}: cómo se anuncia"
bets.NAME.announce.each: "{bet}: cuánto vale cada una"
bets.NAME.announce.contested: "{bet}: si cantan los dos bandos"
bets.NAME.announce.compulsory: "{bet}: si es obligatorio cantarla"
bets.NAME.announce.before: "{bet}: cuándo se canta"
bets.NAME.announce.bets_lost_by: "{bet}: cuándo se pierde el derecho a apostar"
bets.NAME.cap: "{bet}: cuánto puede valer como máximo"
bets.NAME.needless_raise: "{bet}: el canto que no hace falta para ganar"
bets.NAME.joins: "{bet}: dos cantos a la vez"
bets.NAME.joint_answer: "{bet}: cómo se contestan dos cantos a la vez"
bets.NAME.announce.conceded: "{bet}: cuánto paga achicarse"
bets.NAME.announce.challenge: "{bet}: pedírsela a quien no la cantó"
leaving: Irse al mazo
leaving.takes_out: Quién queda afuera al irse al mazo
leaving.alone_say: La palabra para irse solo
leaving.while_own_call_waits: Irse con un canto propio pendiente
leaving.early_pays: Cuánto paga irse temprano
leaving.early_until: Hasta cuándo es temprano para irse
say: Las palabras para contestar
special_hands: Las manos especiales
special_hands.NAME: "{hand}: una mano especial"
duels: Las manos de duelos
duels.worth: Cuánto valen los cantos en un duelo
match: El tanteo
match.target: A cuánto se juega
match.chips: El juego por fichas
match.chips.stack: Las fichas iniciales
match.chips.ante: La apuesta inicial
match.chips.min_raise: La subida mínima
series: Las series y las posiciones
fouls: Las sanciones
fouls.NAME: "Sanción: {foul}"
conduct: Conducta
conduct.NAME: "Conducta: {conduct}"
bots: Cómo juegan los bots
articles: Los artículos del club
