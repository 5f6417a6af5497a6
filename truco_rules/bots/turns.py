"""When bots speak, and when they hold back for a person."""

from collections.abc import Sequence

from truco_rules.bots.simple import BETS, Bot
from truco_rules.bots.table_talk import choose_knowing
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.legal import talk_actions
from truco_rules.engine.state import MAIN
from truco_rules.play.hand import LiveHand
from truco_rules.play.player_view import bet_index

Bots = Sequence[Bot | None]  # by seat; None for a person


def person_due(hand: LiveHand, bots: Bots) -> int | None:
    """The person that play waits for. A bot leaves an answer to a partner who is a person."""
    return next((seat for seat in hand.to_act() if not bots[seat]), None)


def person_might_call(hand: LiveHand, bots: Bots) -> bool:
    """Whatever their cards are, so that the length of a bot's pause gives nothing away."""
    people = (seat for seat in hand.state.deal.setup.order if not bots[seat])
    return not hand.declaring and any(a.kind in BETS for seat in people for a in talk_actions(hand.state, seat))


def next_action(hand: LiveHand, bots: Bots) -> Action:
    """Only when no person is due. A side declines only if all its players would.

    The side that play waits for has the first word on side bets. Otherwise the rest may call before it acts.
    """
    if declaring := hand.declaring:
        return declaring.honest_actions()[0]
    waiting = hand.to_act()
    for seat in waiting:
        bot = bots[seat]
        assert bot
        action = choose_knowing(bot, hand, seat)
        if action.kind != ActionKind.DECLINE:
            break
    if action.kind in BETS and bet_index(hand.state, action) != MAIN:
        return action
    return interjection(hand, bots, already_asked=waiting) or action


def interjection(hand: LiveHand, bots: Bots, already_asked: Sequence[int] = ()) -> Action | None:
    """A bot's call while play waits for someone else."""
    for seat in hand.state.deal.setup.order:
        if (bot := bots[seat]) and seat not in already_asked:
            legal = hand.legal(seat)
            if any(option.kind in BETS for option in legal) and (call := bot.interject(hand.view(seat), seat, legal)):
                return call
    return None
