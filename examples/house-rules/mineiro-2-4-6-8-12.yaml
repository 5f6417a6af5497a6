# The third call is oito, and is worth 8.
extends: mineiro
bets:
  truco:
    calls:
      dez: null
      oito: {worth: 8, after: [seis], say: [nove, dez, vale 8]}
      doze: {after: [oito]}
