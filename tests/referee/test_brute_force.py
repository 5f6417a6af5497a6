"""The referee against a model that shares none of its code, and lists every deal of a small deck."""

from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

import pytest

from support import NAMES, house, rule

SMALL = """
extends: {base}
deck: {{ranks: [2, 4, 7, 12], names: null}}
ranking: [7e, 7o, 2, 12, [7b, 7c], 4]
table: {{players: [2, 4]}}
"""
TRUMPS = "trumps: {ranks: [2, 4], stand_in: 12, count_values: [10, 9]}"
PACK = [(rank, suit) for rank in (2, 4, 7, 12) for suit in "eboc"]


class Variant(NamedTuple):
    base: str
    has_flor: bool
    has_turn_up: bool
    checks_everyone: bool
    counts_are_spoken: bool


VARIANTS = [
    Variant("mano-a-mano", False, False, True, False),
    Variant("argentino", False, False, False, True),
    Variant("argentino-flor", True, False, False, True),
    Variant("uruguayo", True, True, True, True),
]


def piezas(turned):
    return [(12 if rank == turned[0] else rank, turned[1]) for rank in (2, 4)] if turned else []


def strength(card, wild):
    if card in wild:
        return 10 - wild.index(card)
    return {(7, "e"): 6, (7, "o"): 5}.get(card) or {2: 4, 12: 3, 7: 2, 4: 1}[card[0]]


def worth(card, wild):
    return 10 - wild.index(card) if card in wild else card[0] % 12


def matching(cards, wild):
    return len({suit for rank, suit in cards if (rank, suit) not in wild}) <= 1


def envido(hand, wild):
    pairs = [20 + worth(a, wild) + worth(b, wild) for a, b in combinations(hand, 2) if matching((a, b), wild)]
    return max(pairs or [worth(card, wild) for card in hand])


@cache
def honest_counts(turned):
    """A number that only a flor could count is no declaration, which is another rule."""
    return sorted(
        {envido(hand, piezas(turned)) for hand in combinations(PACK, 3) if not matching(hand, piezas(turned))}
    )


def play(hands, wild, most):
    """The seats in the order in which they play, each trick's side, and the hand's; for at most this many tricks."""
    leader, order, takers, count = 0, [], [], len(hands)
    for trick in range(most):
        seats = [(leader + step) % count for step in range(count)]
        order += seats
        best = max(strength(hands[seat][trick], wild) for seat in seats)
        top = [seat for seat in seats if strength(hands[seat][trick], wild) == best]
        takers.append(top[0] % 2 if len({seat % 2 for seat in top}) == 1 else None)
        leader = 0 if takers[-1] is None else top[0]
        won = [side for side in takers if side is not None]
        if any(won.count(side) == 2 for side in won):
            return order, takers, max(won, key=won.count)
        if (won and None in takers) or len(takers) == 3:
            return order, takers, won[0] if won else 0
    return order, takers, None


def spelled(card):
    return f"{card[0]}{card[1]}"


def disputed_hand(variant, players, random):
    """A record with gaps and perhaps a lie, and every score that a lawful game which fits it gives."""
    pack = random.sample(PACK, len(PACK))
    hands = [pack[seat * 3 : seat * 3 + 3] for seat in range(players)]
    turned = pack[-1] if variant.has_turn_up else None
    order, takers, _ = play(hands, piezas(turned), 3)
    slots = [(seat, trick) for seat in range(players) for trick in range(3)]
    hidden = random.sample(slots + [None] * variant.has_turn_up, random.randint(1, 3))
    suitless = [slot for slot in hidden if slot and slot[1] < len(takers) and random.random() < 0.4]
    said = {seat: envido(hands[seat], piezas(turned)) for seat in range(players) if random.random() < 0.6}
    if said and random.random() < 0.4:
        said[random.choice(list(said))] = random.choice(honest_counts(turned))
    if variant.has_flor:
        said = {seat: count for seat, count in said.items() if count in honest_counts(turned) and None not in hidden}
    told = {trick: side for trick, side in enumerate(takers) if random.random() < 0.4}
    if told and random.random() < 0.2:
        told[random.choice(list(told))] = random.choice([0, 1, None])

    def written(seat, trick, unknown):
        card = hands[seat][trick]
        return f"{card[0]}x" if (seat, trick) in suitless else unknown if (seat, trick) in hidden else spelled(card)

    lines = [
        f"deal {NAMES[seat]}: {' '.join(written(seat, trick, '?') for trick in range(3))}" for seat in range(players)
    ]
    lines += [f"turn-up: {spelled(turned)}"] if turned and None not in hidden else []
    lines += ["Ana: envido; Beto: quiero", *(f"{NAMES[seat]}: tengo {count}" for seat, count in said.items())]
    for step, seat in enumerate(order):
        trick = step // players
        lines.append(f"{NAMES[seat]}: {written(seat, trick, 'unknown')}")
        if (step + 1) % players == 0 and trick in told:
            lines.append(f"trick: {'tie' if told[trick] is None else NAMES[told[trick]]}")

    def lawful_score(hands, turned):
        wild = piezas(turned)
        its_order, its_takers, winner = play(hands, wild, len(takers))
        counts = [envido(hand, wild) for hand in hands]
        by_word = variant.counts_are_spoken and said
        best = max(said, key=said.get) if by_word else counts.index(max(counts))
        checked = list(said) if variant.checks_everyone else [best] if by_word else []
        if its_order != order or any(its_takers[trick] != side for trick, side in told.items()):
            return None
        if any(counts[seat] != said[seat] for seat in checked):
            return None
        if variant.has_flor and any(matching(hand, wild) for hand in hands):
            return None
        return tuple(2 * (best % 2 == side) + (winner == side) for side in (0, 1))

    scores = set()
    placed = {hands[seat][trick] for seat, trick in slots if (seat, trick) not in hidden}
    pool = [card for card in PACK if card not in placed and (None in hidden or card != turned)]
    for cards in permutations(pool, len(hidden)):
        filled = dict(zip(hidden, cards, strict=True))
        if any(filled[slot][0] != hands[slot[0]][slot[1]][0] for slot in suitless):
            continue
        dealt = [[filled.get((seat, trick), hands[seat][trick]) for trick in range(3)] for seat in range(players)]
        for orders in _orders(dealt, hidden, suitless, len(takers)):
            scores.add(lawful_score(orders, filled.get(None, turned)))
    return "\n".join(lines), scores - {None}


def _orders(dealt, hidden, suitless, tricks, seat=0):
    """A forgotten play may also have been a dealt card that the record never shows played."""
    if seat == len(dealt):
        yield dealt
        return
    hand = dealt[seat]
    for order in permutations(hand):
        if all(
            order[t][0] == hand[t][0] if (seat, t) in suitless else (seat, t) in hidden or order[t] == hand[t]
            for t in range(tricks)
        ):
            yield from _orders([*dealt[:seat], order, *dealt[seat + 1 :]], hidden, suitless, tricks, seat + 1)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.base)
def test_the_same_scores_are_possible_and_there_is_a_finding_exactly_when_none_is(variant, players, trials=50):
    rules = house(SMALL.format(base=variant.base) + TRUMPS * variant.has_turn_up)
    random, kinds = Random(f"{variant.base} {players}"), set()
    for _ in range(trials):
        record, scores = disputed_hand(variant, players, random)
        verdict = rule(rules, record, players)
        is_accused = verdict.status == "foul" or any("cannot say which" in finding.text for finding in verdict.findings)
        assert is_accused == (not scores), record
        if scores:
            assert set(verdict.possible_scores) == scores, record
            assert verdict.status == ("clean" if len(scores) == 1 else "undetermined"), record
        kinds.add(min(len(scores), 2))
    assert kinds == {0, 1, 2}
