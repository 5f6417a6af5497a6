"""The steps of one line: each entry of the record, matched with what the engine made of it."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from truco_rules.engine.actions import ActionKind
from truco_rules.engine.moves import positions
from truco_rules.engine.state import State
from truco_rules.notation.actions import resolve
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.verdict import Finding, HandVerdict
from truco_rules.replay import tree
from truco_rules.replay.declarations import is_supplied
from truco_rules.replay.tree import Step

# Fouls that anyone at the table can see when they happen. The rest may rest on cards that come out later.
_PLAIN_TO_SEE = ("out-of-turn", "answer-owed", "nothing-to-answer", "call-not-allowed", "bad-amount", "hand-over")


class _Round:
    """A hand, or one of its duels, as far as it has been traced."""

    def __init__(self, final: State, tricks_settled: int) -> None:
        states = list(positions(final))
        self.state, self.moves, self.tricks_settled = states[0], deque(pairwise(states)), tricks_settled

    def next_at(self) -> int | None:
        """The entry behind the next action."""
        return self.moves[0][1].log[-1][2] if self.moves else None

    def step(self, kind: str, reach: int) -> Step:
        return Step(kind, self.state, reach, tricks_settled=self.tricks_settled)

    def advance(self, kind: str, reach: int) -> Step:
        before, self.state = self.moves.popleft()
        step = self.step(kind, reach)
        step.action, step.took_trick = self.state.log[-1][0], len(self.state.tricks) > len(before.tricks)
        return step


def trace(entries: Sequence[Entry], ruled: HandVerdict) -> Iterator[Step]:
    """From the deal to the outcome. `ruled` is the verdict on these very entries."""
    earlier_tricks = accumulate((len(state.tricks) for state in ruled.states), initial=0)
    rounds = [_Round(s, len(ruled.tricks) - n) for s, n in zip(ruled.states, earlier_tricks, strict=False)]
    latest = 0
    yield rounds[0].step(tree.DEAL, 1)
    for at, entry in enumerate(entries):
        if entry.statement.kind in (StatementKind.ACTION, StatementKind.TRICK, StatementKind.AWARD, StatementKind.VOID):
            index = next((index for index, part in enumerate(rounds) if part.next_at() == at), latest)
            if index > latest:
                latest = index
                yield rounds[index].step(tree.DUEL, at)
            yield from _steps_of(entry, at, rounds[index])
    if rounds[latest].state.ending and latest + 1 < len(rounds) and ruled.waiting:
        latest += 1
        yield rounds[latest].step(tree.DUEL, len(entries))
    yield rounds[latest].step(tree.OUTCOME, len(entries))


def _steps_of(entry: Entry, at: int, part: _Round) -> Iterator[Step]:
    statement = entry.statement
    if statement.kind != StatementKind.ACTION:
        # A `trick:` line stands for any cards of its trick that were not written out.
        while part.next_at() == at:
            yield part.advance(tree.SUPPLIED, at)
        step = part.step(tree.RULING, at + 1)
    elif part.next_at() == at:
        step = part.advance(tree.SUPPLIED if is_supplied(statement) else tree.ACTION, at + 1)
    else:
        step = part.step(tree.STRUCK, at + 1)
        step.action = entry.action and resolve(entry.action, part.state)
    step.statement = statement
    yield step
    # A card that came early takes effect once its turn has come.
    while (early := part.next_at()) is not None and early < at:
        yield part.advance(tree.SUPPLIED, at + 1)


def place_findings(steps: list[Step], findings: Sequence[Finding], hindsight: bool) -> None:
    """Put each finding on the step that it is about. Without `hindsight`, those known only later go at the end."""
    by_line: dict[int, list[Step]] = {}
    for step in steps:
        if step.statement and step.kind != tree.SUPPLIED:
            by_line.setdefault(step.statement.line, []).append(step)
    for finding in findings:
        target = steps[-1]
        if finding.code != "undetermined" and (hindsight or finding.code in _PLAIN_TO_SEE):
            if culprits := [step for step in by_line.get(finding.line, ()) if _actor(step) == finding.player]:
                target = max(culprits, key=lambda step: _fit(step, finding))
            elif finding.code in ("misdeal", "duplicate-card") and steps[0].kind == tree.DEAL:
                target = steps[0]
        target.findings.append(finding)


def _actor(step: Step) -> str | None:
    return step.state.name(step.action.seat) if step.action else None


def _fit(step: Step, finding: Finding) -> tuple[bool, bool]:
    """A finding gives only its line, and one line may hold several of a player's actions."""
    if finding.code == "false-count":
        return bool(step.action and step.action.kind == ActionKind.CLAIM), step.kind != tree.STRUCK
    return not step.findings, step.kind == tree.STRUCK
