# Each paragraph of --help, as the commands have it in English, and its translations.

# Click's own words
- {en: "Usage:", es: "Uso:", pt: "Uso:"}
- {en: Options, es: Opciones, pt: Opções}
- {en: Commands, es: Comandos, pt: Comandos}
- {en: "Example:", es: "Ejemplo:", pt: "Exemplo:"}
- {en: "default:", es: "por defecto:", pt: "padrão:"}
- {en: Show this message and exit., es: Muestra esta ayuda., pt: Mostra esta ajuda.}
- {en: Show the version and exit., es: Muestra la versión., pt: Mostra a versão.}

# Shared
- en: Referee, replay, design and play the Truco family of card games.
  es: Arbitrá, repasá, diseñá y jugá los juegos de la familia del truco.
  pt: Arbitre, reveja, crie e jogue os jogos da família do truco.
- en: 'Language of the output. Default: the system''s.'
  es: Idioma de la salida. Por defecto, el del sistema.
  pt: 'Idioma da saída. Padrão: o do sistema.'
- en: Use this ruleset instead of the record's own.
  es: Usa este reglamento en lugar del que nombra el registro.
  pt: Usa este regulamento em vez do que o registro indica.
- en: Replace the file to be written, whatever it holds.
  es: Reemplaza el archivo de salida, tenga lo que tenga.
  pt: Substitui o arquivo de saída, tenha o que tiver.
- en: Everyone plays for themselves, where the ruleset allows it.
  es: Cada uno juega para sí, si el reglamento lo permite.
  pt: Cada um joga por si, se o regulamento permitir.
- en: Print one JSON object.
  es: Imprime un objeto JSON.
  pt: Imprime um objeto JSON.
- en: Print one JSON object per match.
  es: Imprime un objeto JSON por partido.
  pt: Imprime um objeto JSON por partida.
- en: Print one JSON object per ruleset.
  es: Imprime un objeto JSON por reglamento.
  pt: Imprime um objeto JSON por regulamento.

# referee, compare, standings, new, fmt
- en: Rule on recorded matches, with the reason for every point.
  es: Falla sobre partidos anotados, con el motivo de cada punto.
  pt: Julga partidas anotadas, com o motivo de cada ponto.
- en: FILES are records, folders of them, or - for standard input. The exit status is 0 if every match is clean, 1 if
    there are findings, and 2 if something cannot be read.
  es: FILES son registros, carpetas de registros, o - para la entrada estándar. Sale con 0 si todo está en regla, con
    1 si hay observaciones y con 2 si algo no se puede leer.
  pt: FILES são registros, pastas de registros, ou - para a entrada padrão. Sai com 0 se tudo está em ordem, com 1 se
    há ocorrências e com 2 se algo não pode ser lido.
- en: Rule as if the record said this. Begin with "hand 3:", "line 12:" or "after line 12:" to say where. May be repeated.
  es: Falla como si el registro dijera esto. Para indicar dónde, empezá con "mano 3:", "línea 12:" o "after line 12:".
    Se puede repetir.
  pt: Julga como se o registro dissesse isto. Para indicar onde, comece com "mão 3:", "linha 12:" ou "after line 12:".
    Pode ser repetido.
- en: Also write the ruling as one page, to print or send. - prints only that.
  es: Además guarda el fallo en una página, para imprimir o enviar. Con - imprime solo eso.
  pt: Também grava a decisão em uma página, para imprimir ou enviar. Com - imprime só isso.
- en: Rule on a record under several rulebooks, and find why they differ.
  es: Falla un registro con varios reglamentos y busca por qué difieren.
  pt: Julga um registro por vários regulamentos e descobre por que diferem.
- en: RULESETS are built-in names or YAML files. Each is compared with the first; a lone one, with the record's own. The
    exit status is 0 if they agree, 1 if they part, and 2 if none of them can read the record.
  es: RULESETS son nombres incluidos o archivos YAML. Cada uno se compara con el primero; si hay uno solo, con el del
    registro. Sale con 0 si coinciden, con 1 si difieren y con 2 si ninguno puede leer el registro.
  pt: RULESETS são nomes incluídos ou arquivos YAML. Cada um é comparado com o primeiro; se houver só um, com o do registro.
    Sai com 0 se concordam, com 1 se diferem e com 2 se nenhum consegue ler o registro.
- en: 'Make a tournament''s table: series, games and points, by partnership and by player.'
  es: 'Arma la tabla de un torneo: partidos, chicos y puntos, por pareja y por jugador.'
  pt: 'Monta a classificação de um torneio: séries, partidas e pontos, por dupla e por jogador.'
- en: FILES are records or folders of them. Unfinished, undetermined and unreadable matches, and copies, are listed and
    not counted. The exit status is 0 if every match is counted, 1 if some are not, and 2 if something cannot be read.
  es: FILES son registros o carpetas de registros. Los partidos inconclusos, indeterminados o ilegibles, y las copias,
    se listan y no se cuentan. Sale con 0 si se cuentan todos, con 1 si falta alguno y con 2 si algo no se puede leer.
  pt: FILES são registros ou pastas de registros. Partidas inacabadas, indeterminadas ou ilegíveis, e cópias, são listadas
    e não contam. Sai com 0 se todas contam, com 1 se alguma fica de fora e com 2 se algo não pode ser lido.
- en: 'A table for each value of this tag: "--by group" for "group: A".'
  es: 'Una tabla por cada valor de esta etiqueta: "--by zona" para "zona: A".'
  pt: 'Uma tabela para cada valor desta etiqueta: "--by grupo" para "grupo: A".'
- en: Print one table, in UTF-8 with commas, for programs.
  es: Imprime una tabla en UTF-8 con comas, para otros programas.
  pt: Imprime uma tabela em UTF-8 com vírgulas, para outros programas.
- en: Also write a CSV file that Excel opens rightly in any country.
  es: Además guarda un CSV que Excel abre bien en cualquier país.
  pt: Também grava um CSV que o Excel abre certo em qualquer país.
- en: Also write a sheet for the wall. - prints only that.
  es: Además guarda una hoja para la pared. Con - imprime solo eso.
  pt: Também grava uma folha para o mural. Com - imprime só isso.
- en: Write a short commented record to fill in.
  es: Escribe un registro breve y comentado, para completar.
  pt: Escreve um registro curto e comentado, para preencher.
- en: RULESET is a built-in name or a YAML file.
  es: RULESET es un nombre incluido o un archivo YAML.
  pt: RULESET é um nome incluído ou um arquivo YAML.
- en: In playing order, as in "Ana, Beto, Caro, Dani".
  es: En orden de juego, como en "Ana, Beto, Caro, Dani".
  pt: Na ordem de jogo, como em "Ana, Beto, Caro, Dani".
- en: Write it here instead of to standard output.
  es: Lo guarda acá en lugar de imprimirlo.
  pt: Grava aqui em vez de imprimir.
- en: Print records in the standard form, with every comment and variation.
  es: Imprime registros en la forma estándar, con todos sus comentarios y variantes.
  pt: Imprime registros na forma padrão, com todos os comentários e variantes.
- en: FILES are records, folders of them, or - for standard input. A file that is not wholly readable is never rewritten,
    and the exit status is 2. With --check it is 1 if a file would change.
  es: FILES son registros, carpetas de registros, o - para la entrada estándar. Un archivo que no se puede leer entero
    nunca se reescribe, y se sale con 2. Con --check sale con 1 si algún archivo cambiaría.
  pt: FILES são registros, pastas de registros, ou - para a entrada padrão. Um arquivo que não pode ser lido por inteiro
    nunca é regravado, e a saída é 2. Com --check sai com 1 se algum arquivo mudaria.
- en: Change nothing; name the files that are not in the standard form.
  es: No cambia nada; nombra los archivos que no están en la forma estándar.
  pt: Não muda nada; indica os arquivos que não estão na forma padrão.
- en: Rewrite the files instead of printing them.
  es: Reescribe los archivos en lugar de imprimirlos.
  pt: Regrava os arquivos em vez de imprimi-los.
- en: Write each record's keywords in its own language, not in English.
  es: Escribe las palabras clave en el idioma de cada registro, no en inglés.
  pt: Escreve as palavras-chave no idioma de cada registro, não em inglês.

# rules, simulate, solve
- en: List, write, check and explain rulesets.
  es: Lista, crea, revisa y explica reglamentos.
  pt: Lista, cria, verifica e explica regulamentos.
- en: Find a ruleset's mistakes, play random games by it, and run its examples.
  es: Busca errores en un reglamento, juega partidos al azar con él y corre sus ejemplos.
  pt: Procura erros em um regulamento, joga partidas ao acaso com ele e roda seus exemplos.
- en: Each FILE is a YAML file or a built-in name. The exit status is 0 if all is well, 1 if an example fails or a game
    cannot end, and 2 if a ruleset is invalid.
  es: Cada FILE es un archivo YAML o un nombre incluido. Sale con 0 si todo está bien, con 1 si falla un ejemplo o un
    partido no puede terminar, y con 2 si un reglamento es inválido.
  pt: Cada FILE é um arquivo YAML ou um nome incluído. Sai com 0 se tudo está bem, com 1 se um exemplo falha ou uma partida
    não termina, e com 2 se um regulamento é inválido.
- en: Random games at each table size.
  es: Partidos al azar por cada tamaño de mesa.
  pt: Partidas ao acaso para cada tamanho de mesa.
- en: The seed of the random games.
  es: La semilla de los partidos al azar.
  pt: A semente das partidas ao acaso.
- en: Say in words what differs between two rulesets, each a built-in name or a file.
  es: Dice con palabras en qué difieren dos reglamentos, incluidos o en archivos.
  pt: Diz em palavras o que muda entre dois regulamentos, incluídos ou em arquivos.
- en: List the built-in rulesets.
  es: Lista los reglamentos incluidos.
  pt: Lista os regulamentos incluídos.
- en: Write NAME.yaml, a commented starting file for a house rule.
  es: Crea NAME.yaml, un archivo comentado para empezar una regla de la casa.
  pt: Cria NAME.yaml, um arquivo comentado para começar uma regra da casa.
- en: The schema for editors that use yaml-language-server is written beside it, unless one is there.
  es: Al lado guarda el esquema para los editores que usan yaml-language-server, si todavía no está.
  pt: Ao lado grava o esquema para os editores que usam yaml-language-server, se ainda não existir.
- en: The ruleset to start from.
  es: El reglamento del que se parte.
  pt: O regulamento de partida.
- en: Print the JSON Schema of a ruleset file.
  es: Imprime el JSON Schema de los reglamentos.
  pt: Imprime o JSON Schema dos regulamentos.
- en: Print the reference of every key instead, in English.
  es: Imprime en cambio la referencia de todas las claves, en inglés.
  pt: Imprime, em vez disso, a referência de todas as chaves, em inglês.
- en: Write a ruleset's rule sheet, in plain words.
  es: Escribe la hoja de reglas de un reglamento, en palabras llanas.
  pt: Escreve a folha de regras de um regulamento, em palavras simples.
- en: Print the sheet as Markdown.
  es: Imprime la hoja en Markdown.
  pt: Imprime a folha em Markdown.
- en: Write the sheet as one page to print. - is standard output.
  es: Guarda la hoja en una página para imprimir. - es la salida estándar.
  pt: Grava a folha em uma página para imprimir. - é a saída padrão.
- en: Print the merged YAML, which extends nothing.
  es: Imprime el YAML completo, que no extiende a ningún otro.
  pt: Imprime o YAML completo, que não estende nenhum outro.
- en: Let bots play a ruleset, and measure the game.
  es: Hace jugar a bots con un reglamento y mide el juego.
  pt: Põe bots para jogar um regulamento e mede o jogo.
- en: Shows the mano's edge, game length, where the points come from, how often each call is made and declined, ties and
    comebacks, each with a 95% interval. With --vs it says which differences between two rulesets are real.
  es: Muestra la ventaja del mano, la duración, de dónde salen los puntos, cuánto se canta y se rechaza cada canto, las
    pardas y las remontadas, con intervalos del 95%. Con --vs dice qué diferencias entre dos reglamentos son reales.
  pt: Mostra a vantagem do mão, a duração, de onde vêm os pontos, quanto cada pedido é feito e recusado, os empates e
    as viradas, com intervalos de 95%. Com --vs diz quais diferenças entre dois regulamentos são reais.
- en: Compare with this one, on the same deals.
  es: Compara con este, con las mismas cartas.
  pt: Compara com este, com as mesmas cartas.
- en: 'Default: 1000.'
  es: Por defecto, 1000.
  pt: 'Padrão: 1000.'
- en: 'The same seed plays the same games. Default: 0.'
  es: La misma semilla juega los mismos partidos. Por defecto, 0.
  pt: 'A mesma semente joga as mesmas partidas. Padrão: 0.'
- en: 'One bot for everyone, or one for each side: house, steady, random, expert, or your own as FILE.py:Class, which runs that
    file. Default: house.'
  es: 'Un bot para todos, o uno por bando: house, steady, random, expert, o uno propio como FILE.py:Class, que ejecuta ese archivo.
    Por defecto, house.'
  pt: 'Um bot para todos, ou um por lado: house, steady, random, expert, ou um seu como FILE.py:Class, que executa esse arquivo.
    Padrão: house.'
- en: 'Processes to use. Default: one for each core.'
  es: Procesos a usar. Por defecto, uno por núcleo.
  pt: 'Processos a usar. Padrão: um por núcleo.'
- en: Also write one page with charts. - prints only that.
  es: Además guarda una página con gráficos. Con - imprime solo eso.
  pt: Também grava uma página com gráficos. Com - imprime só isso.
- en: Also save every game, to referee or replay. - prints only that.
  es: Además guarda todos los partidos, para arbitrar o repasar. Con - imprime solo eso.
  pt: Também grava todas as partidas, para arbitrar ou rever. Com - imprime só isso.
- en: Work out good play for two players, bluffs included.
  es: Calcula el buen juego para dos jugadores, con sus mentiras.
  pt: Calcula o bom jogo para dois jogadores, com os blefes.
- en: Takes a few minutes, once for each ruleset. The result is kept in your cache folder, for the expert bot, for hints
    and for `truco analyze`. Ctrl-C stops it and leaves what was stored before.
  es: Tarda unos minutos, una vez por reglamento. El resultado queda en tu carpeta de caché, para el bot expert, las pistas
    y `truco analyze`. Ctrl-C lo detiene y deja lo que ya estaba guardado.
  pt: Leva alguns minutos, uma vez por regulamento. O resultado fica na sua pasta de cache, para o bot expert, as dicas
    e `truco analyze`. Ctrl-C interrompe e mantém o que já estava gravado.
- en: Solve this one too, and compare.
  es: Resuelve también este, y compara.
  pt: Resolve também este, e compara.
- en: 'Deals to train on; more is slower and nearer to perfect. Default: 30000000.'
  es: Repartos para entrenar; con más tarda más y se acerca más al juego perfecto. Por defecto, 30000000.
  pt: 'Distribuições para treinar; com mais, demora mais e chega mais perto do jogo perfeito. Padrão: 30000000.'
- en: Solve it even if a solution from as many deals is stored.
  es: Lo resuelve aunque haya una solución guardada con tantos repartos.
  pt: Resolve mesmo que haja uma solução gravada com tantas distribuições.
- en: 'Threads to use. Default: one for each core.'
  es: Hilos a usar. Por defecto, uno por núcleo.
  pt: 'Threads a usar. Padrão: uma por núcleo.'
- en: Also write one page with charts of when to call. - prints only that.
  es: Además guarda una página con gráficos de cuándo cantar. Con - imprime solo eso.
  pt: Também grava uma página com gráficos de quando pedir. Com - imprime só isso.

# replay, odds, analyze
- en: Step through a recorded match, with its notes and variations.
  es: Recorre un partido anotado paso a paso, con sus notas y variantes.
  pt: Percorre uma partida anotada passo a passo, com notas e variantes.
- en: At a terminal this opens a viewer, where ? lists the keys. When piped, it prints. FILE may be - for standard input.
  es: En una terminal abre un visor, donde ? lista las teclas. Si la salida se redirige, imprime. FILE puede ser - para
    la entrada estándar.
  pt: No terminal abre um visor, onde ? lista as teclas. Se a saída for redirecionada, imprime. FILE pode ser - para a
    entrada padrão.
- en: Show only what this player knew at each moment.
  es: Muestra solo lo que este jugador sabía en cada momento.
  pt: Mostra só o que este jogador sabia a cada momento.
- en: Start at this hand.
  es: Empieza en esta mano.
  pt: Começa nesta mão.
- en: The match to replay, in a file of several.
  es: El partido a repasar, si el archivo tiene varios.
  pt: A partida a rever, se o arquivo tiver várias.
- en: Print the replay instead of opening the viewer.
  es: Imprime el repaso en lugar de abrir el visor.
  pt: Imprime a partida em vez de abrir o visor.
- en: Ask for each action of the --as player, or the first, before showing it.
  es: Pregunta cada jugada del jugador de --as, o del primero, antes de mostrarla.
  pt: Pergunta cada lance do jogador de --as, ou do primeiro, antes de mostrá-lo.
- en: Write it as one page.
  es: Lo guarda en una página.
  pt: Grava em uma página.
- en: Show a holding's count, its rank and its chances.
  es: Muestra el tanto de unas cartas, su puesto y sus chances.
  pt: Mostra os pontos de umas cartas, sua posição e suas chances.
- en: Trick odds assume best play with open cards, over all the holdings that the others could have. They are exact for
    three cards one on one, and elsewhere a seeded sample with its interval.
  es: Las chances en las bazas suponen el mejor juego con cartas a la vista, sobre todo lo que los demás podrían tener.
    Son exactas con tres cartas mano a mano; si no, son una muestra con su intervalo.
  pt: As chances nas vazas supõem o melhor jogo com cartas abertas, sobre tudo o que os outros poderiam ter. São exatas
    com três cartas, um contra um; nos outros casos, são uma amostra com seu intervalo.
- en: 'Players at the table. Default: the fewest.'
  es: Jugadores en la mesa. Por defecto, el mínimo.
  pt: 'Jogadores na mesa. Padrão: o mínimo.'
- en: 'Place in playing order. Default: 1, the mano.'
  es: Lugar en el orden de juego. Por defecto 1, el mano.
  pt: 'Posição na ordem de jogo. Padrão: 1, o mão.'
- en: 'The card turned up; repeat it for several. Default: any.'
  es: La muestra; repetí la opción si son varias. Por defecto, cualquiera.
  pt: 'A vira; repita a opção se forem várias. Padrão: qualquer uma.'
- en: Seed for sampled deals.
  es: Semilla de los repartos muestreados.
  pt: Semente das distribuições sorteadas.
- en: 'Deals to sample where the odds are not exact. Default: as many as a short wait allows.'
  es: Repartos a muestrear cuando el cálculo no es exacto. Por defecto, los que entren en una espera corta.
  pt: 'Distribuições a sortear quando o cálculo não é exato. Padrão: as que couberem em uma espera curta.'
- en: Annotate a record with advice on each decision.
  es: Anota un registro con consejos sobre cada decisión.
  pt: Anota um registro com conselhos sobre cada decisão.
- en: Each decision is weighed from what its player could know. Once `truco solve` has solved the ruleset, every action
    in a game for two gets its chance of winning the game; otherwise the cards get their odds. Mistakes are marked ? or
    ??, and a sound bluff never is. FILE may be - for standard input; with --as, several files or folders.
  es: Cada decisión se juzga con lo que su jugador podía saber. Si `truco solve` ya resolvió el reglamento, cada jugada
    de un partido de a dos lleva su chance de ganarlo; si no, las cartas llevan sus probabilidades. Los errores se marcan
    con ? o ??, y una mentira bien hecha nunca. FILE puede ser - para la entrada estándar; con --as, varios archivos o
    carpetas.
  pt: Cada decisão é julgada pelo que o jogador podia saber. Se `truco solve` já resolveu o regulamento, cada lance de
    uma partida a dois recebe sua chance de vencê-la; senão, as cartas recebem suas probabilidades. Erros são marcados
    com ? ou ??, e um bom blefe nunca. FILE pode ser - para a entrada padrão; com --as, vários arquivos ou pastas.
- en: List where this player loses most, over all the records.
  es: Lista dónde pierde más este jugador, en todos los registros.
  pt: Lista onde este jogador perde mais, em todos os registros.
- en: Write the annotated record here instead of to standard output.
  es: Guarda acá el registro anotado en lugar de imprimirlo.
  pt: Grava aqui o registro anotado em vez de imprimir.

# play, serve
- en: Play against bots at the terminal, and keep the record.
  es: Jugá contra bots en la terminal y quedate con el registro.
  pt: Jogue contra bots no terminal e guarde o registro.
- en: RULESET is a built-in name or a YAML file; the default is mano-a-mano. Type each action as in a record, or by its
    number. The record is saved after every hand, and when you leave with `quit` or Ctrl-C.
  es: RULESET es un nombre incluido o un archivo YAML; por defecto, mano-a-mano. Escribí cada jugada como en un registro,
    o con su número. El registro se guarda después de cada mano, y al salir con `quit` o Ctrl-C.
  pt: RULESET é um nome incluído ou um arquivo YAML; o padrão é mano-a-mano. Digite cada lance como em um registro, ou
    pelo número. O registro é gravado após cada mão, e ao sair com `quit` ou Ctrl-C.
- en: 'Seats at the table. Default: the ruleset''s fewest.'
  es: Lugares en la mesa. Por defecto, el mínimo del reglamento.
  pt: 'Lugares na mesa. Padrão: o mínimo do regulamento.'
- en: Your name in the record.
  es: Tu nombre en el registro.
  pt: Seu nome no registro.
- en: Who you play with.
  es: Con quién jugás.
  pt: Com quem você joga.
- en: Have the true counts stated for the players, so that nobody can lie.
  es: Los tantos verdaderos se cantan solos, y nadie puede mentir.
  pt: Os pontos verdadeiros são ditos automaticamente, e ninguém pode mentir.
- en: Deal the same cards again.
  es: Reparte otra vez las mismas cartas.
  pt: Distribui de novo as mesmas cartas.
- en: 'A new file for the record. Default: game-DATE-TIME.truco.'
  es: Un archivo nuevo para el registro. Por defecto, game-FECHA-HORA.truco.
  pt: 'Um arquivo novo para o registro. Padrão: game-DATA-HORA.truco.'
- en: Start the web table, to play with friends or bots in a browser, and the referee's desk at /desk.
  es: Abre la mesa web, para jugar con amigos o bots en el navegador, y la mesa del árbitro en /desk.
  pt: Abre a mesa web, para jogar com amigos ou bots no navegador, e a mesa do árbitro em /desk.
- en: Every game is recorded. Stop with Ctrl-C; games in play go on when it is started again.
  es: Todos los partidos quedan anotados. Se detiene con Ctrl-C; los partidos en curso siguen al volver a abrirla.
  pt: Todas as partidas ficam registradas. Pare com Ctrl-C; as partidas em curso continuam quando ela é aberta de novo.
- en: Address to listen on; 0.0.0.0 lets the whole network in.
  es: Dirección en la que escucha; 0.0.0.0 deja entrar a toda la red.
  pt: Endereço em que escuta; 0.0.0.0 deixa a rede toda entrar.
- en: Port to listen on; 0 takes a free one.
  es: Puerto en el que escucha; 0 toma uno libre.
  pt: Porta em que escuta; 0 pega uma livre.
- en: Offer this ruleset too. May be repeated; the first is the default.
  es: Ofrece también este reglamento. Se puede repetir; el primero queda por defecto.
  pt: Oferece também este regulamento. Pode ser repetido; o primeiro é o padrão.
- en: Where tables and the records of finished games are kept.
  es: Dónde se guardan las mesas y los registros de los partidos terminados.
  pt: Onde ficam as mesas e os registros das partidas terminadas.
- en: Time for a turn, unless a table sets its own; 0 for no clock.
  es: Tiempo por turno, salvo que la mesa fije otro; 0 es sin reloj.
  pt: Tempo por vez, a menos que a mesa fixe outro; 0 é sem relógio.
- en: Seconds that a bot waits to act.
  es: Segundos que espera un bot antes de jugar.
  pt: Segundos que um bot espera antes de jogar.
- en: Most tables at once.
  es: Máximo de mesas a la vez.
  pt: Máximo de mesas ao mesmo tempo.
- en: Close a table after this long unused.
  es: Cierra una mesa después de este tiempo sin uso.
  pt: Fecha uma mesa depois deste tempo sem uso.
- en: The name under which a reverse proxy on this machine publishes the table. May be repeated.
  es: El nombre con el que un proxy inverso de esta máquina publica la mesa. Se puede repetir.
  pt: O nome com que um proxy reverso desta máquina publica a mesa. Pode ser repetido.
