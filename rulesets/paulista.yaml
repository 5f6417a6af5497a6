# Truco paulista: the vira makes the manilhas, and there is no envido or flor.
format: 1
name: paulista
about:
  title: Truco paulista
  summary: Brazilian Truco to 12, with manilhas set by the vira
  sources:
    - github.com/baixada-cards/truco-spec
    - github.com/chesterbr/minitruco-android
  terms: {trumps: manilhas, turn_up: vira}
  translations: {en: [six, ask six, nine, ten, twelve]}
  own_choices: [leaving.takes_out]

table:
  players: [2, 4, 6]

deck:
  suits: french
  letters: [en, pt]           # so c is clubs or copas, and the record must settle which
  ranks: [4, 5, 6, 7, Q, J, K, A, 2, 3]
  names:
    zap: trump 1
    zape: trump 1
    gato: trump 1
    zorro: trump 1
    copas: trump 2
    copeta: trump 2
    copilha: trump 2
    escopeta: trump 2
    espadilha: trump 3
    espadas: trump 3
    ouros: trump 4
    pica-fumo: trump 4
    picafumo: trump 4
    mole: trump 4
    ourinho: trump 4
    salmoura: trump 4
    7 copas: [7♥, trump 2]
    sete copas: [7♥, trump 2]

deal:
  cards: 3
  turn_up: 1

ranking: [3, 2, A, K, J, Q, 7, 6, 5, 4]     # the jack beats the queen

trumps:                       # the manilhas
  kind: next-rank
  suits: [♣, ♥, ♠, ♦]

tricks:
  face_down_from: 2
  lead_after_tie: first-tied
  tie_break: earliest-trick
  all_tied: nobody

bets:
  truco:
    decided_by: tricks
    base: 1
    when: own-turn
    calls:
      truco: {worth: 3, say: [é truco, truquei, trucou]}
      seis: {worth: 6, after: [truco], say: [6, vale 6, vale seis, peço 6, peço seis, toma seis, meio-pau, meio-saco, six, ask six]}
      nove: {worth: 9, after: [seis], say: [9, vale 9, vale nove, nine]}
      doze: {worth: 12, after: [nove], say: [12, vale 12, vale doze, jogo, twelve]}

leaving:
  takes_out: side

say: {accept: aceito, decline: corro, leave: desistir}

special_hands:
  mão-de-onze: {sides: one, within: 1, play_for: 3, give_up_for: 1, partners_see: true}
  mão-de-ferro: {sides: both, within: 1, blind: true}

match:
  target: 12

fouls:
  forbidden-call: {remedy: forfeit-game}

bots:
  bluff_one_in: 12            # a call is for a quarter of the game or more

talk:                         # the sinais. They vary from place to place
  signals: {wink: [trump 1], raise-eyebrows: [trump 2], puff-cheek: [trump 3], show-tongue: [trump 4], shrug: [3],
            close-eyes: []}
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}
