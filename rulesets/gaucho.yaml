# Truco gaúcho (gaudério, truco cego): the Argentine game with other targets. Duels (testa) are not included.
extends: argentino-flor
name: gaucho
about:
  title: Truco gaúcho
  summary: Truco of Rio Grande do Sul, to 24 or to 18 for two, with flor
  few_sources: true
  sources:
    - Jogatina's rules, as summarised at github.com/fabiodemo/Truco
    - rsgauderio.blogspot.com/2011/03/truco-cego.html
  translations:
    es: [espadilla, espadón, el macho, bastillo, la hembra, siete bello, siete bravo, ancho falso, siete falso,
         el envido está primero, el envido va primero, la falta, valecuatro, vale cuatro, con flor quiero,
         con flor me achico, contraflor al resto, contra flor al resto]
  own_choices: [bets.envido.showdown.check, bets.flor.announce.contested, bets.flor.opening_declined,
                fouls.denied-flor, leaving.takes_out]

deck:
  names: {espadão: 1e, espadilha: 1e, bastião: 1b, bastilho: 1b, sete belo: 7o, manilha de espadas: 7e, manilha de ouros: 7o}

tricks:
  face_down_from: 1

bets:                         # a call's own name comes after the Portuguese, which is then the one printed
  truco:
    calls:
      vale-cuatro: {say: [vale quatro, vale 4, vale cuatro, valecuatro]}
  flor:
    announce:
      before: []              # only playing a card lets it pass
    opening_declined: 3
    calls:
      con-flor-quiero: {say: [com flor quero, con flor quiero]}
      con-flor-me-achico: {say: [com flor me achico, me achico, con flor me achico]}
      contraflor: {declined: null}
      contraflor-al-resto:
        worth: {sum: [leader-lacks, 6]}
        declined: null        # our choice: 6 after a contra-flor, otherwise 3
        say: [contraflor e o resto, contra flor e o resto, contraflor al resto, contra flor al resto]

leaving:
  early_pays: 0               # going to the deck gives just the hand's value

say: {accept: quero, decline: não quero, leave: ao baralho, concede: são boas}

duels: null

match:
  target: {2: 18, default: 24}
