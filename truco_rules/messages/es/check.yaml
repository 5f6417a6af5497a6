status-ok: "{file}: todo bien"
status-failed: "{file}: es válido, pero no pasa sus pruebas"
status-invalid: "{file}: {n} {n:problema|problemas}"
warning: "Aviso: {warning}"
never-called: '"{call}" no se puede cantar nunca. {why}'
perhaps-never-called: 'No se encontró forma de cantar "{call}", aunque la búsqueda quedó incompleta. {why}'
why-no-holding: Con este mazo nadie puede tener ese juego. Cambiá {rule}.
why-too-deep: La apuesta admite solo {n} {n:canto|cantos}. Subí {rule}, o quitá este canto.
why-no-chips: La entrada se lleva todas las fichas. Cambiá {rule}.
why-always-special: Todas las manos son manos especiales sin cantos. Bajá "within" en {rule}, o subí los puntos del partido.
why-no-window: Nadie puede abrir la apuesta en ningún momento. Aflojá "when", "until", "opened_by" o "closed_by" en {rule}.
raises-nothing: '"{call}" deja la apuesta en lo que ya valía. ¿Está bien su precio?'
dear-to-decline: 'No querer "{call}" cuesta más que quererlo y perder. ¿Está bien su precio?'
cut-short: "Se {n:cortó|cortaron} {n} {n:partido|partidos} al azar sin terminar, después de {hands} manos. ¿El partido tiene que ser tan largo?"
stalls-in-silence: Si nadie canta ni se va al mazo, nadie suma nunca. Dale a la mano un valor base, o hacé que las pardas tengan ganador.
played: "Se {games:jugó|jugaron} {games} {games:partido|partidos} al azar ({hands} {hands:mano|manos}) con {tables:and}. Ninguno se trabó."
teams: "{sizes:and} jugadores"
solo: "{sizes:and} jugadores cada uno por su cuenta"
trouble: "Con {table}: {trouble}"
its-record: "Este es el partido con {table}:"
stuck: el partido se traba, porque nadie tiene una jugada permitida.
endless-hand: una mano seguía después de {n} acciones. Limitá sus cantos.
endless-game: el partido no termina nunca, porque nadie sumó en {n} manos seguidas. Revisá cuánto valen la mano y sus cantos, y quién gana las pardas.
misread: "el registro de un partido legal no pasa limpio por el árbitro. Línea {line}: {finding}"
examples: "Ejemplos: {passed} de {n} {passed:da|dan} lo esperado."
no-examples: No tiene ejemplos propios. Agregalos en "examples", o en {file}.
example: "{name} ({place})."
unnamed-example: "{place}."
wrong-score: Se esperaba {expected}, pero el fallo es {got}.
wrong-findings: "Irregularidades esperadas: {expected}. Encontradas: {got}."
list-findings: Si es a propósito, poné esos códigos en "findings".
none: ninguna
one-match: Un ejemplo contiene un solo partido. Poné este en otro ejemplo.
unknown-finding: No existe la irregularidad "{code}". ¿Quisiste decir {codes:or}?
no-result: 'Este ejemplo no espera nada. Terminalo con el tanteo que esperás, como "resultado: {score}".'
inherited-same: "Ejemplos heredados: ninguno de {n} tiene otro fallo."
inherited-changed: "Ejemplos heredados: {changed} de {n} {changed:tiene|tienen} otro fallo."
was-now: Antes {before}, ahora {after}.
outcome: "{score}"
outcome-with: "{score} ({details})"
game-over: fin del partido

created: "Se escribió {file}. Editalo y después ejecutá: truco rules check {file}"
created-schema: Se escribió {file}, con el que un editor completa las claves.
starter-intro: 'Este archivo es {base} con tus cambios: escribí solo lo que sea distinto. Para activar una sugerencia, borrá el "# " de cada una de sus líneas y cambiá el valor. Probalo con "truco rules check {file}". Todas las opciones están en "truco rules show {base} --resolved" y "truco rules schema --markdown".'
starter-target: Los puntos con que se gana el partido.
starter-chips: Las fichas de cada bando, y lo que pone antes de cada reparto.
starter-tricks: "Quién sale después de una parda: mano, same-leader (el mismo), first-tied (la primera carta empardada) o tie-maker (quien empardó)."
starter-calls: Cuánto vale un canto. Un nombre nuevo agrega un canto, y null lo quita.
starter-fouls: Cuánto cuesta una falta.
starter-articles: Los números y el texto de tus artículos, que se citan en los fallos.
starter-article-text: Jugar fuera de turno les da un punto a los rivales.
starter-examples: Manos con el tanteo que esperás. La comprobación las arbitra.
starter-example-name: "La mano más corta"
no-name: Dale un nombre al reglamento nuevo, como en "truco rules new club --extends argentino".
one-format: Elegí solo una opción entre --markdown, --html y --resolved.
wrote: Se escribió {file}.
more-changed: "Y {n} más; --json los muestra todos."
no-longer-apply: "{n} {n:ejemplo heredado ya no aplica|ejemplos heredados ya no aplican}, porque con estas reglas no se {n:podría|podrían} jugar así:"
