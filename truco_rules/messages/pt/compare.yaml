needs-two: "Este registro não tem uma linha \"regras:\", então indique pelo menos dois regulamentos para comparar."
agree: Estes regulamentos decidem do mesmo jeito neste registro.
part: Os regulamentos divergem na linha {line}.
part-same-score: Os regulamentos divergem na linha {line}, mas chegam ao mesmo placar.
score: Placar
status: Decisão
status-clean: Sem faltas
status-foul: Com irregularidades
status-undetermined: Sem solução
status-unreadable: Ilegível
line: Linha {line}
more-lines: Eles divergem em mais {n} {n:linha|linhas}; --json traz a lista completa.
finding: "{finding} ({player})"
trick: Vaza {n} para {side}
trick-tied: Vaza {n} empatada
winner: Partida para {side}
void: Mão anulada
to-act: Vez de {names:or}
opening: Começa em {score}
sentence: "{text}."
nothing-here: Não há falta nem pontos nesta linha.
reads-this: Esta linha pode ser lida.
pair-parts: "{names:and} divergem na linha {line}: {source}"
setting: “{name}” ({key})
cause-single: "A causa é {keys}. Mudando só isso, {changed} decide aqui como {other}."
cause-along: "A causa é {keys}. Mudando isso, e {along:and} para o regulamento continuar válido, {changed} decide aqui como {other}."
cause-any: "A causa não é uma opção só. Mudando qualquer uma destas {n}, {changed} decide aqui como {other}."
cause-together: "A causa não é uma opção só. Mudando estas {n} juntas, {changed} decide aqui como {other}."
later: "O resto da diferença entre as decisões vem de:"
not-set: não consta
default: por padrão
