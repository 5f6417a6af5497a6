"""When bots speak at a table with people, and when they hold back."""

from collections.abc import Mapping, Sequence

from truco_rules.bots import Bot
from truco_rules.bots.simple import BETS, SteadyBot
from truco_rules.bots.turns import next_action
from truco_rules.engine.actions import Action
from truco_rules.engine.legal import talk_actions
from truco_rules.engine.state import State
from truco_rules.play.game import LiveHand


class _Person(SteadyBot):
    """Holds a person's place among the bots, and says nothing for them."""

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        return None


def person_due(hand: LiveHand, bots: Mapping[int, Bot]) -> int | None:
    """The person that play waits for. A bot leaves an answer to a partner who is a person."""
    return next((seat for seat in hand.to_act() if seat not in bots), None)


def interjection(hand: LiveHand, bots: Mapping[int, Bot]) -> Action | None:
    """A bot's call while play waits for a person."""
    for seat in hand.state.deal.setup.order:
        legal = hand.legal(seat) if seat in bots else ()
        if legal and (action := bots[seat].interject(hand.view(seat), seat, legal)):
            return action
    return None


def bot_action(hand: LiveHand, bots: Mapping[int, Bot]) -> Action:
    """Only when no person is due."""
    return next_action(hand, [bots.get(seat) or _Person() for seat in range(len(hand.state.held))])


def person_might_call(hand: LiveHand, bots: Mapping[int, Bot]) -> bool:
    """Whatever their cards are, so that the length of a bot's pause gives nothing away."""
    people = (seat for seat in hand.state.deal.setup.order if seat not in bots)
    return any(action.kind in BETS for seat in people for action in talk_actions(hand.state, seat))
