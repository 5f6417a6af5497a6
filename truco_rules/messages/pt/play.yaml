default-name: Jogador
word-quit: sair
word-help: ajuda
word-hint: dica
welcome: '{title}, {goal}. Digite uma jogada ou o número dela; "ajuda" explica e "sair" encerra.'
to-target: até {n} {n:ponto|pontos}
for-chips: valendo fichas
help: Digite a jogada como num registro, ou o número dela na lista. O valor vem depois das palavras ou do número, e um comentário para o registro vem no fim, entre chaves. "dica" dá um conselho. "sair" ou Ctrl-C salva o registro e encerra.
suit-letters: Digite {letters:space} no lugar de {suits:space}.
hand: Mão {number} (começa {mano})
duel: 'Duelo: {names:and}.'
trick: Vaza {n} para {side}.
tied: 'Vaza {n}: empate.'
you-hold: Você tem {cards}
partner-holds: '{name} tem {cards}'
turn-up: 'Vira: {cards}'
trump-mark: '* é trunfo'
any-cards: '{n} cartas, por exemplo {example}'
any-hidden: '{n} cartas encobertas, por exemplo {example}'
out-of-turn: Você pode pedir fora da vez, ou apertar Enter para {name} continuar.
how-much: Quanto, de {least} a {most}?
no-such-number: Não há {number} na lista. Uma carta precisa do naipe.
won: 'Partida para {side}: {score}.'
left: A partida para em {score}.
saved: O registro está em {path}.
not-saved: Não foi possível salvar o registro, então aqui está ele para copiar.
word-talk: falar
may-talk: '"falar" mostra as frases e os sinais para o seu parceiro.'
talk-which: Digite "falar" e um número. O * marca os sinais que combinam com as suas cartas.
may-lie: Ou digite outra declaração, como {example}. A mentira é descoberta quando as cartas aparecem.
