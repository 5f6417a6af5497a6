not-together: "{options:and} no se pueden usar a la vez. Quitá uno."
file-too-large: "{path} supera el límite de {limit} MB de este comando. Dividilo en archivos más chicos."
undecodable: "{path} tiene caracteres en una codificación desconocida, que podrían cambiar al reescribirlo. Guardalo antes como UTF-8."
would-change: "{path} no se leería igual en la forma estándar, así que queda como está."
not-standard: "No está en la forma estándar: {path}"
rewritten: "Reescrito: {path}"
page-written: La página quedó guardada en {path}.
words-line: línea, en la línea, renglón
words-after-line: después de la línea, después de línea, tras la línea, tras línea
cannot-assume: "No se puede suponer \"{given}\". {why}"
not-testimony: "Tiene que ser un dato de una mano, como \"cartas Ana: 7o 6o ?\" o \"baza 2: Beto\", o bien un tanteo o una meta."
one-file: Un testimonio es sobre un solo partido. Indicá solo su archivo.
which-match: "Este archivo tiene {n} partidos. Empezá con una línea de la mano en cuestión, como en \"línea {line}:\"."
which-hand: "Este partido tiene {n} manos. Decí cuál, como en \"mano {hand}: {given}\"."
no-hands: El registro no tiene ninguna mano.
no-such-hand: No hay una mano {hand}. Las manos van de la {first} a la {last}.
hand-twice: "Más de una mano lleva el número {hand}. Empezá con \"línea\", el número de una de sus líneas y dos puntos."
no-such-line: La línea {line} no está en ninguna mano del registro.
needs-line: "Falta decir dónde va: con \"línea {line}:\" adelante reemplaza lo de esa línea, y con \"después de la línea {line}:\" se agrega a continuación."
nothing-to-replace: "La línea {line} no tiene exactamente una anotación que esto pueda reemplazar. Para agregarlo, empezá con \"después de la línea {line}:\"."
hand-not-judged: La mano {hand} no se puede juzgar, así que no se conocen sus bazas. Sin --assume, el fallo dice por qué.
no-such-trick: Esa baza no está en el registro, que tiene {n} {n:baza terminada|bazas terminadas} en esta mano.
no-open-trick: "El registro no deja en duda ninguna baza de esta mano. Decí cuál es, como en \"baza 1: Ana\"."
earlier-trick-first: La baza {trick} también está en duda. Suponé primero quién la ganó.
assuming: "Este fallo vale solo si lo siguiente es cierto. Es un supuesto; no consta en el registro."
in-header: En el encabezado
in-hand: En la mano {hand}
in-trick: En la mano {hand}, baza {trick}
statement: "{keyword}: {text}"
named-statement: "{keyword} {name}: {text}"
quoted: "“{statement}” (línea {line})"
added: "{where}: “{statement}”, que cuenta en la línea {line}."
added-header: "{where}: “{statement}”."
replaced: "{where}: “{statement}”, en lugar de {old:and}."
merged: "{where}: “{statement}”, que une el testimonio con {old:and}."
short-deal: Eso es un mal reparto. Si {n:la otra carta no se conoce|las otras cartas no se conocen}, poné un ? {n:en su lugar|por cada una}.
clash: "Ojo: el supuesto contradice las cartas del registro. Revisá {lines:la línea|las líneas} {lines:and}."
as-recorded: "Solo con el registro:"
too-long-for-testimony: "Con --assume, un archivo puede tener hasta {limit} entradas. Copiá el partido en disputa a un archivo aparte."
