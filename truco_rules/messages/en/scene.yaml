pot: "Pot: {n}"
worth: Worth {worth}
carried: plus {n} carried over
side-pot: "{bet} pot: {n}"
side-bet: "{bet}: {status}"
bet-declined: declined
bet-withdrawn: withdrawn
bet-conceded: conceded
bet-cancelled: cancelled
pending: "{side} to answer {call}"
pending-points: "{side} to answer {call}: {accepted} if accepted, {declined} if declined"
pending-chips: "{side} to answer: {n} to call ({bet})"
pending-choice: "{side}: play the {call}? {accepted} if played, {declined} if given up"
pending-several: '{side} to answer {calls:and}'
