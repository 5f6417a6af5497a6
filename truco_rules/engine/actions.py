"""What a player can do, and why it may be refused."""

from typing import Final, NamedTuple

from truco_rules.messages import Message
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value

PLAY: Final = "play"
HIDE: Final = "hide"
CALL: Final = "call"
RAISE: Final = "raise"
ACCEPT: Final = "accept"
DECLINE: Final = "decline"
LEAVE: Final = "leave"
LEAVE_ALONE: Final = "leave-alone"
CLAIM: Final = "claim"
CONCEDE: Final = "concede"
SHOW: Final = "show"
NO_SHOW: Final = "no-show"
CHALLENGE: Final = "challenge"

CARD_PLAYS: Final = (PLAY, HIDE)
# These say something about the cards without moving the hand on, so they may follow its end.
TESTIMONY: Final = (CLAIM, CONCEDE, SHOW, NO_SHOW, CHALLENGE)


class Action(NamedTuple):
    """In a list of legal actions, one with a `limit` stands for every amount from `amount` to `limit`."""

    seat: int
    kind: str
    cards: Cards = ()
    call: str = ""
    amount: int = 0  # a call's free amount; for RAISE, the side's new total in the pot
    limit: int = 0
    claim: Value = ()
    accepting: bool = False  # the call came with a spoken acceptance

    def at_amount(self, amount: int) -> "Action":
        return tuple.__new__(Action, self[:4] + (amount, 0) + self[6:])


class Refusal(NamedTuple):
    code: str  # the finding
    rule: str  # the key of the rule that forbids it
    message: Message
    foul: str = ""  # its entry under `fouls`, where that is not the code
