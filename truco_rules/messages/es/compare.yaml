needs-two: "Este registro no tiene una línea \"reglas:\", así que hacen falta al menos dos reglamentos para comparar."
agree: Estos reglamentos fallan igual sobre este registro.
part: Los reglamentos se separan en la línea {line}.
part-same-score: Los reglamentos se separan en la línea {line}, pero llegan al mismo tanteo.
score: Tanteo
status: Fallo
status-clean: Sin infracciones
status-foul: Con observaciones
status-undetermined: Sin determinar
status-unreadable: Ilegible
line: Línea {line}
more-lines: Difieren en {n} {n:línea|líneas} más; --json da la lista completa.
finding: "{finding} ({player})"
trick: Baza {n} para {side}
trick-tied: Baza {n} parda
winner: Partido para {side}
void: Mano anulada
to-act: Le toca a {names:or}
opening: Empieza {score}
sentence: "{text}."
nothing-here: No hay infracción ni se anota nada en esta línea.
reads-this: Esta línea se puede leer.
pair-parts: "{names:and} se separan en la línea {line}: {source}"
cause-single: "La causa es {keys}. Cambiando solo eso, {changed} falla acá igual que {other}."
cause-along: "La causa es {keys}. Cambiando eso, y {along:and} para que el reglamento siga siendo válido, {changed} falla acá igual que {other}."
cause-any: "La causa no es una sola opción. Cambiando cualquiera de estas {n}, {changed} falla acá igual que {other}."
cause-together: "La causa no es una sola opción. Cambiando estas {n} juntas, {changed} falla acá igual que {other}."
later: "El resto de la diferencia entre los fallos viene de:"
not-set: no está en este reglamento
default: por defecto
