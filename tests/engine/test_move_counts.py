"""Counts of the legal action sequences from fixed deals. A change to any rule of play moves one of them.

The counts pin today's behaviour; only the first two levels of the simplest game are worked out independently.
"""

import json

import pytest

from support import ROOT, TABLES, opening
from truco_rules.engine.actions import TESTIMONY
from truco_rules.engine.legal import legal
from truco_rules.engine.moves import apply

PINNED = json.loads((ROOT / "tests" / "frozen" / "move-counts.json").read_text("utf-8"))


def fixed_deal(name, players, solo):
    scoreboard = opening(name, players, solo)
    rules, cards = scoreboard.rules, sorted(scoreboard.rules.deck.cards)
    pack = cards[::3] + cards[1::3] + cards[2::3]
    hands = tuple(tuple(pack[seat::players][: rules.hand_size]) for seat in range(players))
    return scoreboard.deal(
        scoreboard.rounds()[0],
        hands,
        hands[-1][:1] if rules.dealer_keeps else tuple(pack[::-1][: rules.turn_up]),
        False,
    )


def sequences(state, depth):
    """How many there are of each length. A free amount counts as one action, played at its least."""
    counts, level = [], [state]
    for remaining in range(depth, 0, -1):
        moves = [
            (s, a) for s in level for seat in s.deal.setup.order for a in legal(s, seat) if a.kind not in TESTIMONY
        ]
        counts.append(len(moves))
        level = [apply(s, a.at_amount(a.amount)) for s, a in moves] if remaining > 1 else []
    return counts


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_the_counts_are_unchanged(name, players, solo):
    pinned = PINNED[f"{name} {players}{' solo' * solo}"]
    assert sequences(fixed_deal(name, players, solo), len(pinned)) == pinned


def test_the_first_two_levels_by_the_rules():
    # The mano: 3 cards, truco, envido, mazo. The other: envido, mazo.
    # After a card: 3 cards, truco and both mazos. After truco: retruco, yes, no, mazo. After envido: yes, no, mazo.
    assert sequences(fixed_deal("mano-a-mano", 2, False), 2) == [6 + 2, 3 * 6 + 4 + 2 * 3]
