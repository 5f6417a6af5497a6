"""A replay in print: every action in order, with its notes, and each variation indented under what it replaces."""

from collections.abc import Iterator

from truco_rules.layout import Style, hanging
from truco_rules.replay import tree
from truco_rules.replay.holdings import dealt_cards
from truco_rules.replay.scene import Scene, scene_at
from truco_rules.replay.tree import Line, Step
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
        if step.kind == tree.DEAL:
            yield from self._deal(line, step)
        elif step.kind != tree.OUTCOME:
            aside = words.aside(step)
            yield from self.wrapped(margin, words.move(line, step) + (f" ({aside})" if aside else ""))
        flush = step.kind in (tree.DEAL, tree.OUTCOME)
        for note in words.notes(line, step):
            yield from self._note(margin if flush else margin + "    ", note)
        if step.kind == tree.DEAL:
            yield ""
        if step.kind == tree.OUTCOME:
            yield from self.wrapped(margin, self._result(line), "title")
        for variation in step.variations:
            yield from self.wrapped(margin + "  + ", words.say("instead", move=words.move(line, step)), "faint")
            for inner in variation.steps:
                yield from self.step(variation, inner)

    def _result(self, line: Line) -> str:
        score = self.words.score(line.ruled.score)
        return self.words.say("line-result", summary=self.words.summary(line), score=score) if line.parent else score

    def _deal(self, line: Line, step: Step) -> Iterator[str]:
        words, state, scene = self.words, step.state, scene_at(line, step)
        yield ""
        heading = words.say("hand-heading", hand=words.hand_name(line.hand), mano=line.ruled.mano)
        yield from self.wrapped("", f"{heading} · {words.score(state.deal.score)}", "title")
        holdings = zip(state.deal.seating.names, dealt_cards(line.entries, state), strict=True)
        rows = [(words.text(name), words.rules.deck.spell(cards)) for name, cards in holdings if cards]
        rows += self.face_up(scene)
        column = max(len(label) for label, _ in rows)
        yield from (f"  {label:<{column}}  {cards}" for label, cards in rows)
        if state.deal.setup.special or state.deal.carried:
            yield from self.stakes(scene)

    def face_up(self, scene: Scene) -> list[tuple[str, str]]:
        rows = (("turn-up", scene.turn_up), ("trumps", scene.trumps))
        return [(self.words.say(key), self.words.rules.deck.spell(cards)) for key, cards in rows if cards]

    def stakes(self, scene: Scene) -> Iterator[str]:
        yield from self.wrapped("  ", " · ".join(map(self.words.text, scene.stakes)), "faint")
        if scene.pending:
            yield from self.wrapped("  ", self.words.text(scene.pending), "faint")

    def _note(self, margin: str, note: Note) -> Iterator[str]:
        if not note.label:
            return self.wrapped(margin, f"{{{note.text}}}" if note.role == "comment" else note.text, note.role)
        first, *rest = hanging(f"{note.label}  ", note.text, self.width - len(margin))
        first = self.style(note.label, note.role) + first[len(note.label) :]
        return (margin + text for text in (first, *rest))

    def wrapped(self, margin: str, text: str, role: str = "comment") -> Iterator[str]:
        for part in hanging("", text, max(36, self.width - len(margin))):
            yield margin + (part if role == "comment" else self.style(part, role))
