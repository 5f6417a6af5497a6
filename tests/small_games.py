"""Rulesets small enough to solve in a test, and their solutions."""

from functools import cache

from support import house
from truco_rules.solver.cache import store
from truco_rules.solver.solving import solve

_COMMON = """
format: 1
table: {players: [2]}
tricks: {lead_after_tie: mano, tie_break: latest-trick, all_tied: mano}
"""
# Two cards each, and one call on the tricks.
TRICKS = f"""{_COMMON}
name: two-cards
deck: {{suits: spanish, ranks: [1, 2, 3]}}
deal: {{cards: 2}}
ranking: [3, 2, 1]
bets:
  truco: {{decided_by: tricks, base: 1, when: own-turn, calls: {{truco: {{worth: 2}}}}}}
match: {{target: 3}}
"""
# One card each. All tie, so only the side bet matters.
COUNTS = f"""{_COMMON}
name: one-card
deck: {{suits: spanish, ranks: [1, 2, 3]}}
deal: {{cards: 1}}
ranking: [[1, 2, 3]]
bets:
  truco: {{decided_by: tricks, base: 1, when: own-turn, calls: {{truco: {{worth: 2}}}}}}
  envido:
    decided_by: count
    count: {{kind: any-cards, cards: 1, bonus: 0}}
    until: first-card
    when: own-turn
    showdown: {{decided_by: cards}}
    calls: {{envido: {{adds: 1, opens: true, after: [envido], times: 2}}}}
match: {{target: 4}}
"""
# The whole of Truco, with half a deck.
SHORT = """
extends: mano-a-mano
name: short
deck: {ranks: [1, 3, 4, 6, 7], names: null}
ranking: [1e, 1b, [7e, 7o], [3, 1o, 1c], [7b, 7c, 6], 4]
bets: {truco: {calls: {retruco: null, vale-cuatro: null}}}
match: {target: 6}
"""
# With a turn-up, cards face down, a choice near the end and a hand played blind.
BRAZILIAN = """
extends: paulista
name: short-paulista
table: {players: [2]}
deck: {ranks: [4, 7, K, 3], names: null}
ranking: [3, K, 7, 4]
bets: {truco: {calls: {seis: null, nove: null, doze: null}}}
match: {target: 5}
"""
# With a ladder of side bets, an amount to name, calls out of turn and a holding to announce.
FLOWERY = """
extends: argentino-flor
name: short-flor
table: {players: [2]}
duels: null
deck: {ranks: [1, 3, 6, 7], names: null}
ranking: [1e, [1b, 7e, 7o], [3, 1o, 1c], [7b, 7c, 6]]
bets:
  truco: {calls: {retruco: null, vale-cuatro: null}}
  envido: {calls: {real-envido: {adds: null, free: {min: 1, max: 5}, say: [envido N]}}}
match: {target: 5}
"""


@cache
def solved(text, deals=60_000):
    rules = house(text)
    return rules, solve(rules, deals, 1)


def stored(text, folder, monkeypatch):
    """The ruleset, with its solution in a cache folder of the test's own."""
    monkeypatch.setenv("TRUCO_CACHE", str(folder))
    rules, solution = solved(text)
    store(rules, solution)
    return rules
