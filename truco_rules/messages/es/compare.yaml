needs-two: "Este registro no tiene una línea \"reglas:\", así que hacen falta al menos dos reglamentos para comparar."
agree: Estos reglamentos dan el mismo fallo para este registro.
part: Los reglamentos difieren desde la línea {line}.
part-same-score: Los reglamentos difieren desde la línea {line}, pero llegan al mismo tanteo.
score: Tanteo
status: Fallo
status-clean: Sin faltas
status-foul: Con irregularidades
status-undetermined: Sin resolver
status-unreadable: Ilegible
line: Línea {line}
more-lines: Difieren en {n} {n:línea|líneas} más; --json da la lista completa.
finding: "{finding} ({player})"
trick: Baza {n} para {side}
trick-tied: Baza {n} parda
winner: Partido para {side}
void: Mano anulada
to-act: Turno de {names:or}
opening: Empieza {score}
sentence: "{text}."
nothing-here: No hay falta ni se anota nada en esta línea.
reads-this: Esta línea se puede leer.
pair-parts: "{names:and} difieren desde la línea {line}: {source}"
setting: “{name}” ({key})
cause-single: "La causa es {keys}. Cambiando solo eso, {changed} resuelve esto igual que {other}."
cause-along: "La causa es {keys}. Cambiando eso, y {along:and} para que el reglamento siga siendo válido, {changed} resuelve esto igual que {other}."
cause-any: "La causa no es una sola opción. Cambiando cualquiera de estas {n}, {changed} resuelve esto igual que {other}."
cause-together: "La causa no es una sola opción. Cambiando estas {n} juntas, {changed} resuelve esto igual que {other}."
later: "El resto de la diferencia entre los fallos viene de:"
not-set: no figura
default: por defecto
