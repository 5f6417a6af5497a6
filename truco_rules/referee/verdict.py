"""The verdict on one match. docs/json.md describes the same fields."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind, Code
from truco_rules.engine.state import State
from truco_rules.messages import Message
from truco_rules.notation.actions import spell_action
from truco_rules.notation.meaning import Match


@dataclass(slots=True)
class Remark:
    """Something to be said about a line of the record."""

    line: int
    message: Message
    at: int = field(default=0, kw_only=True, repr=False)  # the index of its statement among the hand's entries

    @property
    def text(self) -> str:
        """In English."""
        return self.message.text()


@dataclass(slots=True)
class Award(Remark):
    side: int
    points: int
    rule: str
    bet: str
    brief: Message | None = None  # for a penalty: the reason, pointing back at its finding instead of repeating it
    clause: str = ""  # a narrower key than `rule`, which an article may be about


@dataclass(slots=True)
class Finding(Remark):
    code: Code
    player: str | None = None
    rule: str | None = None
    column: int | None = None
    source: str = field(default="", repr=False)
    foul: str = field(default="", repr=False)  # its entry under `fouls`, where that is not the code

    @property
    def penalty(self) -> str:
        """The key of the rule that prices it."""
        return f"fouls.{self.foul or self.code}"


Topic = Literal["trick", "count", "answer", "kind", "turn-up", "cards", "result"]


class Answer(NamedTuple):
    message: Message
    testimony: Message  # a line for `--assume`
    scores: tuple[tuple[int, ...], ...]  # those that it would leave possible


class Question(NamedTuple):
    """A fact that would settle much. For `turn-up`, `cards` and `result`, the answers are only examples."""

    topic: Topic
    message: Message
    answers: list[Answer]
    at: int  # for an unwritten answer, the index of the call


class Turn(NamedTuple):
    """Where a record stops in mid-hand."""

    state: State
    options: dict[int, tuple[Action, ...]]  # by seat that is to act

    def spelled(self, action: Action, lang: str = "") -> str:
        """In the notation. CARD stands for any card, and a range for any amount in it."""
        if action.kind in CARD_PLAYS:
            return "hide " * (action.kind == ActionKind.HIDE) + " ".join(["CARD"] * len(action.cards))
        span = f"{action.amount}..{action.limit}" if action.limit > action.amount else str(action.amount)
        return " ".join(span if w == str(action.amount) else w for w in spell_action(action, self.state, lang).split())


@dataclass(slots=True)
class HandVerdict:
    number: int
    line: int
    mano: str
    complete: bool
    void: bool
    tricks: tuple[int | None, ...]  # as far as the record settles them
    points: tuple[int, ...]
    score: tuple[int, ...]  # after this hand
    written: tuple[int, ...] | None  # its `result:` line
    awards: list[Award]
    notes: list[Remark]
    findings: list[Finding]
    turn: Turn | None = field(repr=False)
    states: tuple[State, ...] = field(repr=False)  # how the hand, or each of its duels, was left
    turn_up_note: Message | None = field(default=None, repr=False)  # if it rests on a turn-up that fits the play
    assumed: bool = field(default=False, repr=False)  # the states are one reading among several
    questions: list[Question] = field(default_factory=list)  # if it is undetermined

    @property
    def waiting(self) -> dict[str, list[str]]:
        """If the record stops in mid-hand: who is to act, and what they may do."""
        if not (turn := self.turn):
            return {}
        return {
            turn.state.name(seat): list(dict.fromkeys(map(turn.spelled, own))) for seat, own in turn.options.items()
        }


@dataclass(slots=True)
class Verdict:
    file: str
    ruleset: str | None
    sides: tuple[tuple[str, ...], ...]
    score: tuple[int, ...] | None  # None if the match is unreadable
    winner: int | None
    hands: list[HandVerdict]
    findings: list[Finding]
    match: Match = field(repr=False)
    possible_scores: tuple[tuple[int, ...], ...] | None = None  # None if they cannot be listed

    @property
    def status(self) -> Literal["clean", "undetermined", "foul", "unreadable"]:
        """The worst of clean, undetermined, foul and unreadable."""
        codes = {finding.code for finding in self.findings}
        if Code.UNREADABLE in codes:
            return "unreadable"
        return "foul" if codes - {Code.UNDETERMINED} else "undetermined" if codes else "clean"
