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
