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
not-plain-text: "{path} é {kind}, não texto sem formatação. Salve-o como texto sem formatação (.txt, UTF-8), ou copie o texto para um editor como o Bloco de Notas, e use esse arquivo."
rtf: "um documento RTF"
pdf: "um documento PDF"
word: "um documento do Word ou outro do Office"
odt: "um documento ODT (LibreOffice)"
zip: "um documento ou uma pasta compactados"
not-text: "{path} tem aqui bytes que não são texto na sua codificação: mistura codificações, está danificado ou não é um arquivo de texto. Abra-o em um editor de texto, corrija as letras estranhas e salve-o como UTF-8."
