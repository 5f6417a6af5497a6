"""A replay in print: every action in order, with its notes, and each variation indented under what it replaces."""

from collections.abc import Iterator

from truco_rules.layout import Role, Style, hanging
from truco_rules.render.columns import aligned
from truco_rules.render.table_scene import Scene
from truco_rules.replay.holdings import cards_in_front
from truco_rules.replay.scene import face_up, scene_at
from truco_rules.replay.tree import Line, Step, StepKind
from truco_rules.replay.wording import Note, Wording

_DEEPEST_INDENT = 6


class ReplayPrinter:
    def __init__(self, wording: Wording, width: int, style: Style) -> None:
        self.words, self.width, self.style = wording, width, style

    def lines(self, first_hand: int = 0) -> Iterator[str]:
        yield from self.heading()
        for hand in range(first_hand, len(self.words.replay)):
            line = self.words.replay.hand(hand)
            for step in line.steps:
                yield from self.step(line, step)

    def heading(self) -> Iterator[str]:
        yield from self.wrapped("", " · ".join(filter(None, (self.words.title(), self.words.viewpoint()))), "title")
        for note in self.words.introduction():
            yield from self._note("", note)

    def step(self, line: Line, step: Step) -> Iterator[str]:
        words = self.words
        margin = "  " + "  | " * min(line.depth, _DEEPEST_INDENT)
        if step.kind == StepKind.DEAL:
            yield from self._deal(line, step)
        elif step.kind != StepKind.OUTCOME:
            aside = words.aside(step)
            yield from self.wrapped(margin, words.move(line, step) + (f" ({aside})" if aside else ""))
        flush = step.kind in (StepKind.DEAL, StepKind.OUTCOME)
        for note in words.notes(line, step):
            yield from self._note(margin if flush else margin + "    ", note)
        if step.kind == StepKind.DEAL:
            yield ""
        if step.kind == StepKind.OUTCOME:
            yield from self.wrapped(margin, self._result(line), "title")
        for variation in step.variations:
            yield from self.wrapped(margin + "  + ", words.say("instead", move=words.move(line, step)), "faint")
            for inner in variation.steps:
                yield from self.step(variation, inner)

    def _result(self, line: Line) -> str:
        score = self.words.score(line.ruled.score)
        return self.words.say("line-result", summary=self.words.summary(line), score=score) if line.parent else score

    def _deal(self, line: Line, step: Step) -> Iterator[str]:
        words, state = self.words, step.state
        yield ""
        heading = words.say("hand-heading", hand=words.hand_name(line.hand), mano=line.ruled.mano)
        yield from self.wrapped("", f"{heading} · {words.score(state.deal.score)}", "title")
        holdings = zip(state.deal.seating.names, cards_in_front(line.entries, state), strict=True)
        rows = [*holdings, *((words.say(key), cards) for key, cards in face_up(line, step).items())]
        cells = [(words.text(label), words.rules.deck.spell(cards)) for label, cards in rows if cards]
        yield from (f"  {row}" for row in aligned(cells, left=(0, 1)))
        if state.deal.setup.special or state.deal.carried:
            yield from self.stakes(scene_at(line, step))

    def stakes(self, scene: Scene) -> Iterator[str]:
        yield from self.wrapped("  ", " · ".join(map(self.words.text, scene.stakes)), "faint")
        if scene.pending:
            yield from self.wrapped("  ", self.words.text(scene.pending), "faint")

    def _note(self, margin: str, note: Note) -> Iterator[str]:
        if note.role == "comment":
            return self.wrapped(margin, f"{{{note.text}}}")
        if not note.label:
            return self.wrapped(margin, note.text, note.role)
        first, *rest = hanging(f"{note.label}  ", note.text, self.width - len(margin))
        first = self.style(note.label, note.role) + first[len(note.label) :]
        return (margin + text for text in (first, *rest))

    def wrapped(self, margin: str, text: str, role: Role = "plain") -> Iterator[str]:
        for part in hanging("", text, max(36, self.width - len(margin))):
            yield margin + self.style(part, role)
