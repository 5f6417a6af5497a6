and: e
or: ou
located: "{place}: {problem}"
did-you-mean: Você quis dizer "{near}"?
points: "{n} {n:ponto|pontos}"
chips: "{n} {n:ficha|fichas}"
the-game: a partida
no-such-file: "Não existe o arquivo ou a pasta {path}. Confira o nome."
no-permission: "Permissão negada: {path}."
file-error: "Não foi possível usar {path}: {cause}."
interrupted: Interrompido.
nor: "nem"
would-replace: "{path} já existe e ficou como estava. Escolha outro nome, ou acrescente --force para substituí-lo."
not-a-page: "{path} é o nome de um registro ou de um regulamento, então nada foi escrito. Dê a --html um nome que termine em .html."
needs-file: "\"{path}\" não serve: a opção precisa do nome de um arquivo para gravar."
output-failed: "A saída ficou incompleta: {cause}. Mande-a para outro lugar e repita o comando."
output-closed: "a saída padrão está fechada"
