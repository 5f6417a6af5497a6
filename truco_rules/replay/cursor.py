"""A place in a replay, and the ways to move it."""

from collections.abc import Iterator

from truco_rules.engine.actions import Action
from truco_rules.engine.moves import check
from truco_rules.errors import IllegalActionError, NotationError
from truco_rules.messages import say
from truco_rules.notation.actions import resolve
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.replay.choices import choices_at, is_same_choice
from truco_rules.replay.replay import Replay
from truco_rules.replay.tree import Line, Position, Step, StepKind
from truco_rules.text import tidy


class Cursor:
    def __init__(self, replay: Replay, hand: int = 0) -> None:
        self.replay = replay
        self.line, self.index = replay.hand(hand), 0

    @property
    def step(self) -> Step:
        return self.line.steps[self.index]

    def go(self, position: Position | None) -> bool:
        """Whether there was anywhere to go."""
        if position:
            self.line, self.index = position
        return position is not None

    def ahead(self) -> Position | None:
        if self.index + 1 < len(self.line.steps):
            return self.line, self.index + 1
        return None if self.line.parent else self.other_hand(1)

    def behind(self) -> Position | None:
        if before := self.line.positions_before(self.index):
            return before[-1]
        earlier = self.other_hand(-1)
        return earlier and (earlier[0], len(earlier[0].steps) - 1)

    def other_hand(self, offset: int) -> Position | None:
        hand = self.line.hand + offset
        return (self.replay.hand(hand), 0) if 0 <= hand < len(self.replay) else None

    def outside(self) -> Position | None:
        """The step that this variation replaces; for a line that was tried, the position it was tried from."""
        line = self.line
        return (line.parent, max(0, line.branch - line.tried)) if line.parent else None

    def finding(self, direction: int) -> Position | None:
        """The nearest flagged step that way, in the hands or their variations, going round at the end."""
        return next(((line, i) for line, i in self._onward(direction) if line.steps[i].is_flagged), None)

    def _onward(self, direction: int) -> Iterator[Position]:
        count = len(self.replay)
        own = list(self.replay.hand(self.line.hand).walk())[::direction]
        here = own.index((self.line, self.index)) + 1
        yield from own[here:]
        for offset in range(1, count):
            yield from list(self.replay.hand((self.line.hand + offset * direction) % count).walk())[::direction]
        yield from own[:here]

    def read_action(self, text: str, seat: int) -> tuple[Statement, Action]:
        """`text` is an action in the notation, by `seat` unless it names a player. Raises `NotationError`."""
        who, _, words = text.rpartition(":")
        statement = Statement(StatementKind.ACTION, tidy(who) or self.step.state.name(seat), tidy(words))
        try:
            entry = self.replay.read(statement, self.line.hand)
        except PhraseError as error:
            raise NotationError(error.message) from None
        assert entry.action
        return statement, resolve(entry.action, self.step.state)

    def try_action(self, text: str) -> None:
        """Play an action from here, and follow it. Raises `TrucoError` if it is unreadable or illegal."""
        choices, line = choices_at(self.line, self.index), self.line
        if not choices:
            raise IllegalActionError(say("replay.nothing-to-try"))
        statement, action = self.read_action(text, choices[0].action.seat)
        statement.who = self.step.state.name(action.seat)
        if refusal := check(self.step.state, action):
            raise IllegalActionError(refusal.message, refusal.code, refusal.rule)
        index = min(self.index + 1, len(line.steps) - 1)
        following = [(line, index), *((variation, 0) for variation in line.steps[index].variations)]
        if self.go(next(((on, at) for on, at in following if _is_step_of(on.steps[at], action)), None)):
            return
        if line.tried and line.steps[index].kind == StepKind.OUTCOME:
            self._extend(line, statement)
        else:
            line.steps[index].variations.append(self._follow(line, index, [statement]))

    def _follow(self, parent: Line, index: int, body: list[Statement]) -> Line:
        line = self.replay.branch(parent, index, body)
        line.tried = True
        self.line, self.index = line, len(line.steps) - 1
        return line

    def _extend(self, line: Line, statement: Statement) -> None:
        """A longer line takes the place of one that was tried, and keeps what was tried from it."""
        assert line.parent
        own = {id(step.statement): step for step in line.steps if step.statement and step.kind != StepKind.SUPPLIED}
        longer = self._follow(
            line.parent, line.branch, [*(s.statement for s in own.values() if s.statement), statement]
        )
        siblings = line.parent.steps[line.branch].variations
        siblings[siblings.index(line)] = longer
        for index, step in enumerate(longer.steps):
            step.variations = own[id(step.statement)].variations if id(step.statement) in own else []
            for variation in step.variations:
                variation.parent, variation.branch = longer, index


def _is_step_of(step: Step, action: Action) -> bool:
    played = step.action
    if step.kind != StepKind.ACTION or not played:
        return False
    return is_same_choice(played, action) and (played.amount, played.claim) == (action.amount, action.claim)
