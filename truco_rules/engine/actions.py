"""What a player can do, and why it may be refused."""

from enum import StrEnum
from typing import Final, NamedTuple

from truco_rules.messages import Message
from truco_rules.ruleset.cards import Card, Cards
from truco_rules.ruleset.counts import Value


class ActionKind(StrEnum):
    PLAY = "play"
    HIDE = "hide"
    CALL = "call"
    RAISE = "raise"
    ACCEPT = "accept"
    DECLINE = "decline"
    LEAVE = "leave"
    LEAVE_ALONE = "leave-alone"
    CLAIM = "claim"
    CONCEDE = "concede"
    SHOW = "show"
    NO_SHOW = "no-show"
    CHALLENGE = "challenge"
    # These stand for one of the above, by the state of the hand. The notation resolves them for the engine.
    FOLD = "fold"
    RAISE_BY = "raise-by"
    ALL_IN = "all-in"
    SAME = "same"
    REFINE = "refine"


CARD_PLAYS: Final = (ActionKind.PLAY, ActionKind.HIDE)
ANSWERS: Final = (ActionKind.ACCEPT, ActionKind.DECLINE)
DEPARTURES: Final = (ActionKind.LEAVE, ActionKind.LEAVE_ALONE)
ON_COUNTS: Final = (ActionKind.CLAIM, ActionKind.CONCEDE)
SHOWINGS: Final = (ActionKind.SHOW, ActionKind.NO_SHOW)
# These say something about the cards without moving the hand on, so they may follow its end.
TESTIMONY: Final = (*ON_COUNTS, *SHOWINGS, ActionKind.CHALLENGE)


class Action(NamedTuple):
    """In a list of legal actions, one with a `limit` stands for every amount from `amount` to `limit`."""

    seat: int
    kind: ActionKind
    cards: Cards = ()
    call: str = ""  # for an answer to two calls at once, the one that it is about
    amount: int = 0  # a call's free amount; for RAISE, the side's new total; for REFINE, which rank, or 0 for the next
    limit: int = 0
    claim: Value = ()
    accepting: bool = False  # the call came with a spoken acceptance

    def at_amount(self, amount: int) -> "Action":
        return self._replace(amount=amount, limit=0)


class Code(StrEnum):
    """What a finding is about."""

    OUT_OF_TURN = "out-of-turn"
    ANSWER_OWED = "answer-owed"
    NOTHING_TO_ANSWER = "nothing-to-answer"
    CALL_NOT_ALLOWED = "call-not-allowed"
    BAD_AMOUNT = "bad-amount"
    CARD_NOT_HELD = "card-not-held"
    DUPLICATE_CARD = "duplicate-card"
    PLAY_NOT_ALLOWED = "play-not-allowed"
    HAND_OVER = "hand-over"
    MATCH_OVER = "match-over"
    MISDEAL = "misdeal"
    FALSE_COUNT = "false-count"
    FALSE_FLOR = "false-flor"
    DENIED_FLOR = "denied-flor"
    NOT_SHOWN = "not-shown"
    REVOKE = "revoke"
    TRICK_MISMATCH = "trick-mismatch"
    SCORE_MISMATCH = "score-mismatch"
    UNDETERMINED = "undetermined"
    UNREADABLE = "unreadable"


class Refusal(NamedTuple):
    code: Code
    rule: str  # the key of the rule that forbids it
    message: Message
    foul: str = ""  # its entry under `fouls`, where that is not the code
    proof: Card | None = None  # of a revoke
