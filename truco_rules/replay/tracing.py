"""The steps of one line: each entry of the record, matched with what the engine made of it."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from truco_rules.engine.actions import Code
from truco_rules.engine.moves import positions
from truco_rules.engine.state import State
from truco_rules.notation.actions import resolve
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.verdict import HandVerdict
from truco_rules.replay.declarations import is_supplied
from truco_rules.replay.tree import Line, Step, StepKind

# Fouls that anyone at the table can see when they happen. The rest may rest on cards that come out later.
_PLAIN_TO_SEE = (
    Code.OUT_OF_TURN,
    Code.ANSWER_OWED,
    Code.NOTHING_TO_ANSWER,
    Code.CALL_NOT_ALLOWED,
    Code.BAD_AMOUNT,
    Code.HAND_OVER,
)


class _Playback:
    """A hand, or one of its duels, as far as it has been traced."""

    def __init__(self, final: State, tricks_settled: int) -> None:
        states = list(positions(final))
        self.state, self.moves, self.tricks_settled = states[0], deque(pairwise(states)), tricks_settled

    def next_at(self) -> int | None:
        """The entry behind the next action."""
        return self.moves[0][1].log[-1][2] if self.moves else None

    def step(self, kind: StepKind, reach: int) -> Step:
        return Step(kind, self.state, reach, tricks_settled=self.tricks_settled)

    def advance(self, kind: StepKind, reach: int) -> Step:
        before, self.state = self.moves.popleft()
        step = self.step(kind, reach)
        step.action, step.took_trick = self.state.log[-1][0], len(self.state.tricks) > len(before.tricks)
        return step


def trace(entries: Sequence[Entry], ruled: HandVerdict) -> Iterator[Step]:
    """From the deal to the outcome. `ruled` is the verdict on these very entries."""
    earlier_tricks = accumulate((len(state.tricks) for state in ruled.states), initial=0)
    duels = [_Playback(s, len(ruled.tricks) - n) for s, n in zip(ruled.states, earlier_tricks, strict=False)]
    latest = 0
    yield duels[0].step(StepKind.DEAL, 1)
    for at, entry in enumerate(entries):
        if entry.statement.kind in (StatementKind.ACTION, StatementKind.TRICK, StatementKind.AWARD, StatementKind.VOID):
            index = next((index for index, duel in enumerate(duels) if duel.next_at() == at), latest)
            if index > latest:
                latest = index
                yield duels[index].step(StepKind.DUEL, at)
            yield from _steps_of(entry, at, duels[index])
    if duels[latest].state.ending and latest + 1 < len(duels) and ruled.waiting:
        latest += 1
        yield duels[latest].step(StepKind.DUEL, len(entries))
    yield duels[latest].step(StepKind.OUTCOME, len(entries))


def _steps_of(entry: Entry, at: int, duel: _Playback) -> Iterator[Step]:
    statement = entry.statement
    if statement.kind != StatementKind.ACTION:
        # A `trick:` line stands for any cards of its trick that were not written out.
        while duel.next_at() == at:
            yield duel.advance(StepKind.SUPPLIED, at)
        step = duel.step(StepKind.RULING, at + 1)
    elif duel.next_at() == at:
        step = duel.advance(StepKind.SUPPLIED if is_supplied(statement) else StepKind.ACTION, at + 1)
    else:
        step = duel.step(StepKind.STRUCK, at + 1)
        step.action = entry.action and resolve(entry.action, duel.state)
    step.statement = statement
    yield step
    # A card that came early takes effect once its turn has come.
    while (early := duel.next_at()) is not None and early < at:
        yield duel.advance(StepKind.SUPPLIED, at + 1)


def place_findings(line: Line, entries: Sequence[Entry], hindsight: bool) -> None:
    """Put each finding on its step. `entries` are those that were ruled on.

    The outcome takes what only a variation shows about an earlier step and, without `hindsight`, all that is known
    only later.
    """
    steps, outcome = [on.steps[at] for on, at in line.positions_before(len(line.steps))], line.steps[-1]
    step_of = {id(step.statement): step for step in steps if step.kind != StepKind.SUPPLIED}
    for finding in line.ruled.findings:
        otherwise = steps[0] if finding.code in (Code.MISDEAL, Code.DUPLICATE_CARD) else outcome
        step = step_of.get(id(entries[finding.at].statement), otherwise)
        if not hindsight and finding.code not in _PLAIN_TO_SEE:
            outcome.findings.append(finding)
        elif step in line.steps:
            step.findings.append(finding)
        elif all(known.code != finding.code for known in step.findings):
            outcome.findings.append(finding)
