"""A match to step through: the one model behind the printed replay, the viewer and the page."""

from collections.abc import Sequence
from dataclasses import replace

from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.view import view
from truco_rules.messages import Message, say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import ANNOTATIONS, Statement, StatementKind
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Finding, HandVerdict, Verdict
from truco_rules.replay.declarations import with_declarations
from truco_rules.replay.holdings import dealt_cards, recorded
from truco_rules.replay.secrecy import witnessed
from truco_rules.replay.tracing import place_findings, trace
from truco_rules.replay.tree import Line, Step, StepKind
from truco_rules.text import shorten

_PLAY = (StatementKind.ACTION, StatementKind.TRICK, StatementKind.AWARD)


class Replay:
    """With a `seat`, it holds only what that player knew. The verdict must not be unreadable."""

    def __init__(self, verdict: Verdict, seat: int | None = None) -> None:
        self.verdict = verdict if seat is None else witnessed(verdict, seat)
        self.match, self.seat = self.verdict.match, seat
        assert self.match.scoreboard and self.match.reader
        self.opening, self.reader = self.match.scoreboard, self.match.reader
        self._lines: dict[int, Line] = {}
        self._first_with_findings = next((i for i, hand in enumerate(self.verdict.hands) if hand.findings), len(self))

    def __len__(self) -> int:
        return len(self.verdict.hands)

    def hand(self, index: int) -> Line:
        """A hand as it was played, by its place in the match."""
        if index not in self._lines:
            hand = self.match.hands[index]
            line = self._lines[index] = self._line(index, hand.entries, self.verdict.hands[index])
            place_findings(line, hand.entries, self.seat is None)
            self._annotate(line, [hand.record.opening, *hand.record.statements])
        return self._lines[index]

    def findings_after_the_game(self) -> list[Finding]:
        return [finding for finding in self.verdict.findings if finding.code == Code.MATCH_OVER]

    def read(self, statement: Statement, hand: int) -> Entry:
        """Raises `PhraseError`."""
        if statement.kind == StatementKind.UNREADABLE:
            raise PhraseError(say("record.not-a-statement", text=shorten(statement.text)))
        if statement.kind not in (*_PLAY, StatementKind.VOID, StatementKind.RESULT):
            raise PhraseError(say("replay.not-in-variation"))
        turn_up = recorded(self.match.hands[hand].entries, StatementKind.TURN_UP).values()
        record = replace(self.match.hands[hand].record, statements=[entry.statement for entry in turn_up])
        return self.reader.read(statement, self.reader.trumps(record))

    def branch(self, parent: Line, index: int, body: Sequence[Statement]) -> Line:
        """The line that these statements make in place of one of the parent's steps."""
        start = self._entries_before(parent, index)
        own, unreadable = self._read_body(body, parent.hand)
        line = self._line(parent.hand, start + own, self._rule(parent.hand, start + own))
        line.parent, line.branch = parent, index
        line.steps = line.steps[_first_own_step(line.steps, own) :]
        if unreadable:
            statement, problem = unreadable
            line.steps.insert(-1, Step(StepKind.UNREADABLE, line.steps[-1].state, len(line.entries), statement))
            line.steps[-2].problem, line.steps[-2].tricks_settled = problem, line.steps[-1].tricks_settled
        place_findings(line, start + own, self.seat is None)
        self._annotate(line, body)
        return line

    def _line(self, hand: int, entries: list[Entry], ruled: HandVerdict) -> Line:
        told = with_declarations(entries, ruled)
        # Supplied declarations are there to be read; the ruling stays the one on the record as written.
        steps = list(trace(told, self._rule(hand, told) if len(told) > len(entries) else ruled))
        if self.seat is not None:
            for step in steps:
                step.state = view(step.state, self.seat)
        return Line(hand, told, ruled, steps)

    def _rule(self, hand: int, entries: list[Entry]) -> HandVerdict:
        """The verdict on a hand had it gone like this. Earlier fouls bear on it, so their hands are ruled on too."""
        first = min(hand, self._first_with_findings)
        deal = self.verdict.hands[first].states[0].deal
        scoreboard = Scoreboard(
            deal.rules, deal.seating, deal.target, deal.score, deal.setup.mano, deal.carried, deal.setup.duel
        )
        hands = [*self.match.hands[first:hand], self.match.hands[hand]._replace(entries=entries)]
        return rule_on(self.match._replace(scoreboard=scoreboard, hands=hands)).hands[-1]

    def _entries_before(self, line: Line, index: int) -> list[Entry]:
        """The hand up to a step, with every card that is known there written into the deal."""
        line, index = line.positions_before(index)[-1]
        previous = line.steps[index]
        state, written = previous.state, recorded(line.entries, StatementKind.DEAL)
        deals = []
        for seat, cards in enumerate(dealt_cards(line.entries, state)):
            entry = written.get(seat)
            if entry and len(entry.cards) != len(cards):
                deals.append(entry)
            elif cards:
                statement = (
                    entry.statement if entry else Statement(StatementKind.DEAL, state.name(seat), line=line.ruled.line)
                )
                deals.append(Entry(statement, seat, dealt=cards))
        facts = [
            entry
            for entry in line.entries
            if entry.statement.kind in (StatementKind.HAND, StatementKind.MANO, StatementKind.TURN_UP)
        ]
        play = [entry for entry in line.entries[: previous.reach] if entry.statement.kind in _PLAY]
        return facts + sorted(deals, key=lambda entry: entry.statement.line) + play

    def _read_body(self, body: Sequence[Statement], hand: int) -> tuple[list[Entry], tuple[Statement, Message] | None]:
        """A variation is followed as far as it can be read."""
        entries = []
        for statement in body:
            if statement.kind not in ANNOTATIONS:
                try:
                    entries.append(self.read(statement, hand))
                except PhraseError as error:
                    return entries, (statement, error.message)
        return entries, None

    def _annotate(self, line: Line, statements: Sequence[Statement]) -> None:
        index_of = {id(step.statement): index for index, step in enumerate(line.steps) if step.statement}
        index = 0
        for statement in statements:
            index = (
                len(line.steps) - 1 if statement.kind == StatementKind.RESULT else index_of.get(id(statement), index)
            )
            step = line.steps[index]
            step.mark = statement.mark or step.mark
            step.comments += comments_of(statement)
            if step.problem and statement is step.statement:
                return
            if statement.kind == StatementKind.VARIATION and statement.body and step.statement:
                step.variations.append(self.branch(line, index, statement.body))


def comments_of(statement: Statement) -> list[str]:
    said = (statement.text,) if statement.kind == StatementKind.COMMENT else statement.comments
    return [comment for comment in said if comment]


def _first_own_step(steps: list[Step], own: list[Entry]) -> int:
    statements = {id(entry.statement) for entry in own}
    return next((index for index, step in enumerate(steps) if id(step.statement) in statements), len(steps) - 1)
