"""Tricks with forgotten cards: the results they could have had, and whether those fit together."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from truco_rules.engine.card_rules import cards_played
from truco_rules.engine.state import Play, Setup, State, Trick
from truco_rules.engine.tricks import best_seats, counted_plays, next_leader, play_value, taker
from truco_rules.ruleset.cards import UNKNOWN, Cards, rank_of
from truco_rules.ruleset.deck import UNSURE
from truco_rules.scoring.evidence import Evidence
from truco_rules.scoring.proof import Proof

_SEARCH_STEPS = 3_000
_STEPS_PER_CLAIM = 50


def _result(setup: Setup, plays: tuple[Play, ...], top: tuple[int, ...]) -> tuple[object, ...]:
    """All that the rest of the hand can tell about who was best."""
    return next_leader(setup, Trick(plays, top, taker(setup, top))), frozenset(setup.sides[seat] for seat in top)


def _candidates(evidence: Evidence, seat: int, card: int) -> list[int]:
    state = evidence.state
    if card < UNKNOWN:
        return [card]
    room = len(state.deal.hands[seat]) < state.deal.rules.hand_size
    cards = state.held[seat] + (evidence.pool if room else ())
    return [other for other in cards if card == UNKNOWN or rank_of(other) == rank_of(card)]


def possible_tops(state: State) -> list[tuple[int, ...]]:
    """For each result that the open trick could have had, seats whose best play would give it."""
    deal, evidence, plays = state.deal, Evidence(state), counted_plays(state)
    values: dict[int, set[int]] = {}
    for play in plays:
        levels = ({deal.table.strength[c]: c for c in _candidates(evidence, play.seat, card)} for card in play.cards)
        ways = {play_value(deal, cards) for cards in product(*(level.values() for level in levels))}
        values[play.seat] = {play.value} if play.value != UNSURE else ways or {0}
    floor = max(map(min, values.values()))
    found: dict[tuple[object, ...], tuple[int, ...]] = {}
    tried = set()
    for best in sorted({value for options in values.values() for value in options if value >= floor}):
        able = tuple(seat for seat in values if best in values[seat])
        forced = frozenset(seat for seat in able if min(values[seat]) == best)
        if (able, forced) not in tried:
            tried.add((able, forced))
            for top in (top for size in range(len(able)) for top in combinations(able, size + 1) if forced <= set(top)):
                found.setdefault(_result(deal.setup, state.plays, top), top)
    return list(found.values())


def is_consistent(state: State, suitless: Sequence[Cards], with_claims: bool) -> bool:
    """Whether one choice of the forgotten cards gives every trick its result, and perhaps every count its truth.

    A search that runs too long answers yes.
    """
    deal, evidence = state.deal, Evidence(state, suitless)
    steps = _SEARCH_STEPS
    face_up = [(trick, [play for play in trick.plays if play.value]) for trick in state.tricks]
    slots = [(i, play.seat, card) for i, (_, plays) in enumerate(face_up) for play in plays for card in play.cards]
    spent = {card for seat in deal.setup.order for card in cards_played(state, seat)}

    def trick_fits(index: int, chosen: list[int]) -> bool:
        trick = face_up[index][0]
        if len(state.live_sides()) < len(deal.setup.side_order(0)) > 2:
            return True
        plays = []
        for play in trick.plays:
            cards = tuple(
                card for (i, seat, _), card in zip(slots, chosen, strict=False) if (i, seat) == (index, play.seat)
            )
            plays.append(play._replace(value=play_value(deal, cards)) if play.value else play)
        return _result(deal.setup, trick.plays, best_seats(plays)) == _result(deal.setup, trick.plays, trick.top)

    def assignments(chosen: list[int], hands: tuple[Cards, ...]) -> Iterator[tuple[Cards, ...]]:
        nonlocal steps
        if len(chosen) == len(slots):
            yield hands
            return
        index, seat, written = slots[len(chosen)]
        for card in _candidates(evidence, seat, written):
            steps -= 1
            if steps < 0:
                yield hands
            hand = hands[seat] if card in hands[seat] else (*hands[seat], card)
            if written >= UNKNOWN and (card in chosen or card in spent or len(hand) > deal.rules.hand_size):
                continue
            closes = len(chosen) + 1 == len(slots) or slots[len(chosen) + 1][0] != index
            if not closes or trick_fits(index, [*chosen, card]):
                yield from assignments([*chosen, card], (*hands[:seat], hand, *hands[seat + 1 :]))

    claims = [claim for claim in state.claims if claim.value] if with_claims else []
    for hands in assignments([], deal.hands):
        steps -= _STEPS_PER_CLAIM * len(claims)
        filled = Evidence(state._replace(deal=deal._replace(hands=hands)), suitless)
        if steps < 0 or all(Proof(filled, deal.rules.bets[c.bet]).could_be_true(c.seat, c.value) for c in claims):
            return True
    return False
