as-said: '{words}'
duels: duelos
own-count: 'Para {bet}: {count}'
hide: '{cards} encoberta'
turn-next: Virar a próxima carta
did-hide: joga encoberto
did-raise: aumenta para {amount}
did-accept: paga
did-decline: corre
did-leave: desiste da mão
did-concede: são boas
do-raise: aumentar para {amount}
do-accept: pagar {n}
do-decline: correr
do-leave: desistir
not-your-card: Isso não está entre as suas cartas.
not-played: 'Isso é contra as regras, então não foi jogado: {cause}'
amount-range: O valor deve ser de {least} a {most}.
no-solo: '{ruleset} se joga em dois lados.'
table-size: '{ruleset} se joga com {sizes:or} jogadores, não com {players}.'
comment-timeout: O tempo acabou, e a mesa fez esta jogada.
comment-stopped: '{name} encerrou a partida aqui.'
comment-expired: A partida ficou inacabada, e a mesa foi fechada.
needs-extra: 'A mesa web precisa de mais três pacotes. Instale com: pip install "truco-rules[table]"'
listening: A mesa está em {address} (Ctrl-C encerra).
only-here: Só este computador tem acesso. Para liberar a sua rede, acrescente --host 0.0.0.0.
open-to-network: Quem alcançar este computador pode abrir uma mesa. O tráfego não é criptografado.
records-in: As partidas terminadas são salvas em {folder}.
restored: '{n} {n:mesa foi recuperada|mesas foram recuperadas}.'
cannot-listen: 'Não foi possível escutar em {host}, porta {port}: {cause}. Tente outro --port ou --host.'
same-ruleset-name: Há dois regulamentos diferentes chamados {name}. Troque o `name:` de um deles.
data-in-use: Outro `truco serve` está usando {path}. Encerre-o, ou dê a este outra pasta com --data.
data-unreadable: '{path} está danificado ou não é um banco de mesas. Ele não foi alterado. Use outra pasta com --data.'
data-newer: '{path} foi gravado por um truco-rules mais novo (esquema {found}; este lê até o {known}). Ele não foi alterado. Atualize, ou use outra pasta com --data.'
set-aside: Não foi possível recuperar a mesa {code}, que fica intacta no banco. {cause}
bad-event: O passo {step} não se encaixa na partida.
bad-field: '"{field}" está faltando ou tem um valor não permitido.'
error-bad-name: 'Um nome tem de 1 a {limit} caracteres, começa com letra ou número, e não leva , : ; # nem parênteses.'
error-illegal: Isso não pode ser jogado agora.
error-not-playing: Não há mão em jogo.
error-not-over: A partida ainda não terminou.
error-stale: A mesa já tinha avançado, então isso não foi jogado. Olhe de novo.
error-malformed: A mensagem deve ser um objeto JSON.
error-too-large: A mensagem passa de {limit} bytes.
error-too-fast: Pedidos demais. Espere um pouco e tente de novo.
error-too-many-guesses: Códigos errados demais. Espere um minuto e tente de novo.
error-too-many-tables: Este servidor não tem lugar para outra mesa. Tente mais tarde.
error-no-such-table: Não há mesa com esse código. Confira as quatro letras.
error-no-such-game: Não há partida terminada neste endereço. A mesa pode ter sido fechada.
error-table-full: Todos os lugares desta mesa estão ocupados.
error-seat-taken: Esse lugar não está livre. Escolha outro.
error-unknown-bot: Não há bot com esse nome.
error-unknown-ruleset: Este servidor não oferece esse regulamento.
error-bad-token: Esse lugar não existe mais. A mesa pode ter sido fechada.
error-no-hello: Um socket deve começar com "hello" e o token de um lugar.
error-replaced: Este lugar foi aberto em abas demais. Recarregue para jogar aqui.
error-expired: A mesa foi fechada por falta de uso.
error-not-stored: 'O servidor não conseguiu gravar, então não valeu: {cause}.'
error-bad-host: Este servidor não atende por esse nome. Atrás de um proxy, inicie-o com --allow-host NOME.
error-bad-origin: Pedidos de outros sites são recusados.
do-refuse: recusar o {bet}
did-refuse: recusa o {bet}
call-meaning: 'Aceito: {accepted}. Recusado: {declined}.'
do-concede: são boas
to-declare: '{name} declara'
to-beat: '{name} declara, contra {count}'
to-refine: 'Empate em {count}: {name} precisa dizer mais'
declare-first: Os pontos estão sendo declarados, e é a vez de {name}.
bad-claim: Isso não pode ser declarado agora. Declare algo possível que continue na disputa, ou diga que são boas.
nothing-good: nada de bom
comment-phrase: '{name} diz: “{words}”'
comment-signal: '{name} {words}, sinal de {meaning}.'
comment-caught: '{name} percebe.'
cannot-tell: Agora não dá para dizer isso nem fazer esse sinal.
