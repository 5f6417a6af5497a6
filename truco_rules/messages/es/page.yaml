title: Fallo
findings-foul: Irregularidades
findings-undetermined: Lo que el registro deja en duda
findings-unreadable: Líneas por corregir
hands: El registro, mano por mano
not-judged: Mano {number} (no se juzga)
rules: Las reglas aplicadas
article: Artículo {number}.
line: línea {line}
assumed: supuesto
hides: tapada
shows: muestra
trumps-match: Con {turned} de muestra, {trumps:and} {trumps:es triunfo y liga|son triunfos y ligan} con cualquier carta.
makes-group: "{cards} cuentan como {group}, y eso es {bet}."
if-so: Con “{line}” el tanteo es {scores:or}.
for-example: "Por ejemplo:"
line-hand: Nueva mano
line-mano: Es mano
line-deal: Cartas de {name}
line-turn-up: Muestra
line-trick: Baza
line-award: Se otorga a {name}
line-void: Mano anulada
line-result: La mesa anotó
check: Para comprobar este fallo
program: Programa
record-hash: Archivo del registro (SHA-256)
ruleset-hash: Reglamento (SHA-256)
command: Comando
referee: Firma del árbitro
date: Lugar y fecha
