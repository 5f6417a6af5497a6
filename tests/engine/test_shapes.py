"""What is remembered by shape is what the ladders would work out afresh."""

from random import Random

import pytest

from support import TABLES, house, opening
from truco_rules.engine import ladders, legal, shapes
from truco_rules.engine.actions import CARD_PLAYS
from truco_rules.engine.moves import apply, check
from truco_rules.play.hand import LiveHand, shuffled

ODD_LADDERS = [
    "extends: uruguayo\nbets: {envido: {max_calls: 4, interrupted_call: lapses, raise_later: true}}",
    "extends: uruguayo\nbets: {envido: {max_calls: 3, calls: {envido: {times: 2}}}, flor: {max_calls: 2}}",
]


@pytest.mark.parametrize(
    ("rules", "players"),
    [(name, players) for name, players, _ in TABLES if players < 6 and not opening(name).rules.chips]
    + [(text, 2) for text in ODD_LADDERS],
)
def test_steps_and_offers_do_not_depend_on_how_a_shape_was_reached(rules, players, monkeypatch):
    monkeypatch.setattr(shapes, "_SHAPES_KEPT", 300)
    random, scoreboard = Random(1), opening(house(rules) if ":" in rules else rules, players)
    for _ in range(80):
        state = LiveHand.deal(scoreboard, shuffled(scoreboard, random)).state
        while not state.ending:
            seat = random.choice([*state.to_act(), random.randrange(players)])
            offered = legal.talk_actions(state, seat)
            candidates = (*ladders.candidates(state, seat, -1), *legal._answers_and_leaving(state, seat))
            assert offered == tuple(a for a in candidates if not check(state, a))
            if options := [a for a in offered if a.call] * 3 + [*offered, *legal.card_actions(state, seat)]:
                action = random.choice(options)
                action = action.at_amount(random.randint(action.amount, max(action.amount, action.limit)))
                before, state = state, apply(state, action)
                is_blind = action.call and state.deal.rules.calls[action.call].makes  # those are never remembered
                if action.kind not in CARD_PLAYS and not is_blind:
                    assert state.bidding == ladders.next_bidding(state.deal.setup, before.bidding, action, state.out)
