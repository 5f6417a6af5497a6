pot: "Pozo: {n}"
worth: Vale {worth}
carried: más {n} de arrastre
side-pot: "pozo de {bet}: {n}"
side-bet: "{bet}: {status}"
bet-declined: no querido
bet-withdrawn: retirado
bet-conceded: cedido
bet-cancelled: anulado
pending: Falta la respuesta de {side} a {call}
pending-points: "{call}, a responder por {side}: {accepted} si se quiere, {declined} si no"
pending-chips: "A responder por {side}: {n} para igualar ({bet})"
pending-choice: "{side}: ¿se juega la {call}? {accepted} si se juega, {declined} si no"
pending-several: '{calls:and}, a responder por {side}'
