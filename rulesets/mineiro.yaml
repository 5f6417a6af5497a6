# Truco mineiro: fixed manilhas, and a hand worth 2.
extends: paulista
name: mineiro
about:
  title: Truco mineiro
  summary: Brazilian Truco to 12, with fixed manilhas and a hand worth 2
  sources:
    - github.com/chesterbr/minitruco-android
    - gamevelvet.com/truco-mineiro-one-to-one-online/rules
  own_choices: [leaving.takes_out, tricks.face_down_from, tricks.lead_after_tie, special_hands.mão-de-ferro.calls]

deck:
  names: {zap: 4♣, zape: 4♣, gato: 4♣, zorro: 4♣, copas: 7♥, copeta: 7♥, copilha: 7♥, escopeta: 7♥, 7 copas: 7♥,
          sete copas: 7♥, espadilha: A♠, espadas: A♠, ouros: 7♦, pica-fumo: 7♦, picafumo: 7♦, mole: 7♦, ourinho: 7♦, salmoura: 7♦}

deal:
  turn_up: 0

trumps: null

ranking: [4♣, 7♥, A♠, 7♦, 3, 2, A, K, J, Q, 7, 6, 5, 4]

bets:
  truco:
    base: 2
    calls:
      truco: {worth: 4}
      nove: null
      dez: {worth: 10, after: [seis], say: [10, vale 10, vale dez, nove, 9, vale 9, vale nove, ten]}
      doze: {after: [dez]}

special_hands:
  mão-de-onze: null
  mão-de-dez: {sides: one, within: 2, play_for: 4, give_up_for: 2, partners_see: true}
  mão-de-ferro: {within: 2}

bots:
  bluff_one_in: 20            # a call is for a third of the game or more

talk:
  signals: {wink: [4♣], raise-eyebrows: [7♥], puff-cheek: [A♠], show-tongue: [7♦]}
