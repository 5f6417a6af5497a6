"""A replay as one self-contained page."""

import base64
import hashlib
from pathlib import Path

from truco_rules.layout import unstyled
from truco_rules.referee.verdict import Verdict
from truco_rules.render.card_art import card_svg
from truco_rules.render.pages import render
from truco_rules.render.table_scene import Place
from truco_rules.replay.choices import Question, question_before
from truco_rules.replay.grading import Grader
from truco_rules.replay.opening import hand_index, open_replay
from truco_rules.replay.printed import ReplayPrinter
from truco_rules.replay.scene import face_up, plays_of, scene_at
from truco_rules.replay.tree import Line, Position, Step
from truco_rules.replay.wording import Wording
from truco_rules.ruleset.cards import Cards


def replay_page(
    verdict: Verdict, lang: str, player: str | None = None, hand: int | None = None, quiz: bool = False
) -> str:
    """With `player`, the page holds only what that player knew. `hand` is the number of the one it opens at.

    Raises `TrucoError` if the match is unreadable or has no hands, or there is no such player or hand.
    """
    replay = open_replay(verdict, player, quiz)
    words = Wording(replay, lang)
    page = _PageData(words, quiz)
    data = {
        "hands": [page.line(replay.hand(index)) for index in range(len(replay))],
        "start": hand_index(replay, hand),
        "secret": replay.seat is not None,
    }
    script, style = (Path(__file__).with_name(name).read_text("utf-8") for name in ("replay.js", "replay.css"))
    own_code = f"script-src {_allowed(script)}; style-src {_allowed(style)}"
    return render(
        "replay/replay.html",
        lang,
        words=words,
        data=data,
        hands=[words.hand_name(index) for index in range(len(replay))],
        cards={card: card_svg(card, words.rules.deck.suits, lang) for card in sorted(page.cards)},
        printed=[] if quiz else list(ReplayPrinter(words, 80, unstyled).lines()),
        style=style,
        script=script,
        policy=f"default-src 'none'; {own_code}; img-src data:; base-uri 'none'",
    )


def _allowed(source: str) -> str:
    """How a content security policy names this script or style, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


class _PageData:
    """Everything the page shows, already worded, so that its script knows no rules."""

    def __init__(self, words: Wording, quiz: bool) -> None:
        self.words, self.quiz = words, quiz
        self.cards: set[int] = set()

    def line(self, line: Line) -> dict[str, object]:
        return {
            "name": self.words.variation(line) if line.parent else self.words.hand_name(line.hand),
            "steps": [self._step(line, index) for index in range(len(line.steps))],
        }

    def _step(self, line: Line, index: int) -> dict[str, object]:
        words, step = self.words, line.steps[index]
        scene = scene_at(line, step)
        turn_up, trumps = face_up(line, step).values()
        question = question_before(words.replay, line, index) if self.quiz else None
        return {
            "kind": step.kind,
            "move": words.move(line, step),
            "aside": words.aside(step),
            "seat": step.action.seat if step.action else None,
            "said": words.action(step) if step.action and not step.action.cards else "",
            "flagged": step.is_flagged,
            "commented": bool(step.comments),
            "notes": words.introduction_at(line, step) + words.notes(line, step),
            "score": words.score(scene.score),
            "stakes": " · ".join(map(words.text, scene.stakes)),
            "pending": words.text(scene.pending or ""),
            "turnUp": self._drawn(turn_up),
            "trumps": self._drawn(trumps),
            "places": [self._place(line, step, place) for place in scene.places],
            "variations": [self.line(variation) for variation in step.variations],
            "question": question and self._question((line, index), question),
        }

    def _question(self, position: Position, question: Question) -> dict[str, object]:
        grades = map(Grader(self.words.replay, position, question).grade, range(len(question.choices)))
        return {
            "choices": [choice.label for choice in question.choices],
            "answer": question.answer,
            "grades": [(grade.is_mistake, self.words.text(grade.text)) for grade in grades],
        }

    def _place(self, line: Line, step: Step, place: Place) -> list[object]:
        plays = [
            (self._drawn(play.cards), play.face_down, play.result or "") for play in plays_of(line, step, place.seat)
        ]
        name, status = self.words.text(place.name), self.words.status(line, step, place)
        return [name, place.side, status, place.to_act, place.absent, self._drawn(place.held), plays]

    def _drawn(self, cards: Cards) -> Cards:
        self.cards.update(cards)
        return cards
