strike-out: Queda sin efecto.
stands: La jugada queda hecha.
no-penalty: Estas reglas no fijan sanción.
award: Eso les da {amount} a los rivales.
deduct: "Estas reglas le descuentan {amount} a ese bando, hasta donde tenga."
hand-over-bet: Eso les da a los rivales los puntos de {bet}.
hand-over-bet-and-fine: Con eso pierde la apuesta de {bet} y paga {amount} de multa.
hand-over-all: Eso les da a los rivales todo lo que se jugaba en la mano.
true-counts: Deciden los tantos verdaderos, si se conocen; si no, el otro bando gana la apuesta de {bet}.
forfeit-game: Con eso pierde el partido.
redeal-same: La mano se anula y vuelve a repartir la misma persona.
redeal-next: La mano se anula y reparte quien sigue.
warn: "{name} recibe una advertencia."
referee: Estas reglas dejan la sanción a criterio del árbitro.
both-cancel: Todos los bandos están en falta, así que la apuesta queda sin efecto y no se sanciona a nadie.
both-annul: Los dos bandos están en falta, así que la mano se anula y reparte quien sigue.
cannot-win: "Los infractores no pueden ganar el partido en esta mano."
