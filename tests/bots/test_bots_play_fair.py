"""At every table, bots act legally and on what their own seat may know."""

from random import Random

import pytest

from support import TABLES, opening
from truco_rules.bots import BOT_NAMES, make_bot, timeout_action
from truco_rules.bots.turns import next_action
from truco_rules.engine.actions import ActionKind
from truco_rules.engine.moves import apply
from truco_rules.play.hand import Dealt, LiveHand, shuffled


def positions(name, players, solo, random):
    """From a few hands at the start of a game and near its end, where the special hands are."""
    start = opening(name, players, solo)
    near = start.target - 1
    standings = [start, start._replace(after_team_hand=True, score=(6, 5) if start.target > 6 else start.score)]
    if start.target:
        standings += [start._replace(score=(near, 2)), start._replace(score=(near, near))]
    for scoreboard in standings * (2 if players == 2 else 1):
        names = random.choices(BOT_NAMES[:3], (2, 2, 1), k=players)
        bots = [make_bot(bot, start.rules, random) for bot in names]
        hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
        while not hand.result:
            yield hand
            hand = hand.play(next_action(hand, bots))


def with_other_hidden_cards(hand, seat, random):
    """The same play with every card that the seat has not seen swapped. It does not rely on the engine's view."""
    deal, setup, special = hand.state.deal, hand.state.deal.setup, hand.state.deal.setup.special
    seen = {
        *deal.turn_up,
        *(card for action, _, _ in hand.state.log if action.kind == ActionKind.PLAY for card in action.cards),
    }
    if not (special and special.blind):
        shared = special and special.partners_see and setup.sides[seat] == setup.close_side
        seen.update(*(deal.hands[seat % 2 :: 2] if shared else [deal.hands[seat]]))
    hidden = [card for card in deal.rules.deck.cards if card not in seen]
    swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    hands = tuple(map(swapped, deal.hands))
    state = hand.scoreboard.deal(setup.order, hands, deal.turn_up, setup.duel)
    for action, _, at in hand.state.log:
        state = apply(state, action._replace(cards=swapped(action.cards)), at)
    return hand._replace(state=state, qualifying=LiveHand.deal(hand.opening, Dealt(hands, deal.turn_up)).qualifying)


def choices(hand, seat, seed):
    view, legal = hand.view(seat), hand.legal(seat)
    bots = [make_bot(name, hand.scoreboard.rules, Random(seed)) for name in BOT_NAMES[:3]]
    if seat in hand.to_act():
        return [timeout_action(view, seat, legal), *(bot.choose(view, seat, legal) for bot in bots)]
    return [bot.interject(view, seat, legal) for bot in bots]


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_choices_are_legal_and_hidden_cards_never_change_them(name, players, solo):
    random, changed = Random(f"{name} {players}"), 0
    for seed, hand in enumerate(positions(name, players, solo, random)):
        for seat in {hand.to_act()[0], random.choice(hand.state.deal.setup.order)}:
            other = with_other_hidden_cards(hand, seat, random)
            changed += other.state.held != hand.state.held
            chosen = choices(hand, seat, seed)
            assert chosen == choices(other, seat, seed)
            assert not any(action.limit or hand.refuse(action) for action in chosen if action)
    assert changed > 5
