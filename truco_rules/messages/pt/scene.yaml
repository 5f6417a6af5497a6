pot: "Pote: {n}"
worth: Vale {worth}
carried: mais {n} {n:acumulado|acumulados}
side-pot: "pote de {bet}: {n}"
side-bet: "{bet}: {status}"
bet-declined: recusado
bet-withdrawn: retirado
bet-conceded: cedido
bet-cancelled: anulado
pending: Falta a resposta de {side} a {call}
pending-points: "{call}, a responder por {side}: {accepted} se aceito, {declined} se não"
pending-chips: "A responder por {side}: {n} para pagar ({bet})"
pending-choice: "{side}: vai jogar a {call}? {accepted} se jogar, {declined} se correr"
pending-several: '{calls:and}, a responder por {side}'
