"""A replay as one self-contained page."""

import base64
import hashlib
import json
from pathlib import Path

from truco_rules.engine.state import Trick
from truco_rules.layout import unstyled
from truco_rules.messages import catalogue
from truco_rules.referee.verdict import Verdict
from truco_rules.render.card_art import card_svg
from truco_rules.render.pages import render
from truco_rules.render.table_scene import Place
from truco_rules.replay.choices import Question, question_before
from truco_rules.replay.grading import Grader
from truco_rules.replay.opening import hand_index, open_replay
from truco_rules.replay.printed import ReplayPrinter
from truco_rules.replay.scene import face_up, is_top_certain, scene_at
from truco_rules.replay.tree import Line, Position, Step, StepKind
from truco_rules.replay.wording import Wording
from truco_rules.ruleset.cards import UNKNOWN, Cards, card_name, suit_of

_HERE = Path(__file__).parent
_TABLE_WORDS = ("turn-up", "trump", "out", "mano", "tied", "trick", "tricks-taken")


def replay_page(
    verdict: Verdict, lang: str, player: str | None = None, hand: int | None = None, quiz: bool = False
) -> str:
    """With `player`, the page holds only what that player knew. `hand` is the number of the one it opens at.

    Raises `TrucoError` if the match is unreadable or has no hands, or there is no such player or hand.
    """
    replay = open_replay(verdict, player, quiz)
    words = Wording(replay, lang)
    page, suits = _PageData(words, quiz), words.rules.deck.suits
    data = {
        "hands": [page.line(replay.hand(index)) for index in range(len(replay))],
        "start": hand_index(replay, hand),
        "seat": replay.seat,
        "labels": list(map(words.text, words.labels)),
        "trickCount": words.rules.trick_count,
        "parts": [json.loads(part) for part in page.parts],
        "words": {key: catalogue("table_page", lang)[key] for key in _TABLE_WORDS},
    }
    script, style = _source("js"), _source("css")
    own_code = f"script-src {_allowed(script)}; style-src {_allowed(style)}"
    return render(
        "replay/replay.html",
        lang,
        words=words,
        data=data,
        hands=[words.hand_name(index) for index in range(len(replay))],
        cards={card_name(card, suits): card_svg(card, suits, lang) for card in sorted(page.cards)},
        printed=[] if quiz else list(ReplayPrinter(words, 80, unstyled).lines()),
        style=style,
        script=script,
        policy=f"default-src 'none'; {own_code}; img-src data:; base-uri 'none'",
    )


def _source(kind: str) -> str:
    """The live table's own code, and then the replay's."""
    files = _HERE.parent / "render" / f"felt.{kind}", _HERE / f"replay.{kind}"
    return "\n".join(file.read_text("utf-8") for file in files)


def _allowed(source: str) -> str:
    """How a content security policy names this script or style, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


class _PageData:
    """Everything the page shows, already worded, so that its script knows no rules."""

    def __init__(self, words: Wording, quiz: bool) -> None:
        self.words, self.quiz = words, quiz
        self.cards: set[int] = {UNKNOWN}
        self.parts: dict[str, int] = {}  # seats and tricks as JSON, each written once for all the steps that show it

    def line(self, line: Line) -> dict[str, object]:
        return {
            "name": self.words.variation(line) if line.parent else self.words.hand_name(line.hand),
            "steps": [self._step(line, index) for index in range(len(line.steps))],
        }

    def _step(self, line: Line, index: int) -> dict[str, object]:
        words, step = self.words, line.steps[index]
        scene = scene_at(line, step)
        turn_up, trumps = face_up(line, step).values()
        tricks = [trick for trick in (*step.state.tricks, Trick(step.state.plays, (), None)) if trick.plays]
        question = question_before(words.replay, line, index) if self.quiz else None
        return {
            "kind": step.kind,
            "move": words.move(line, step),
            "aside": words.aside(step),
            "seat": step.action.seat if step.action else None,
            "deed": step.action.kind if step.action and step.kind != StepKind.STRUCK else None,
            "said": words.action(step) if step.action else "",
            "flagged": step.is_flagged,
            "commented": bool(step.comments),
            "notes": words.introduction_at(line, step) + words.notes(line, step),
            "score": scene.score,
            "stakes": list(map(words.text, scene.stakes)),
            "pending": words.text(scene.pending or ""),
            "turnUp": self._drawn(turn_up),
            "trumps": self._drawn(trumps),
            "players": [self._part(self._player(line, step, place)) for place in scene.places],
            "tricks": [self._part(self._trick(line, step, number, trick)) for number, trick in enumerate(tricks)],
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

    def _player(self, line: Line, step: Step, place: Place) -> dict[str, object]:
        deck = self.words.rules.deck
        by_suit = sorted((card for level in deck.levels for card in level if card in place.held), key=suit_of)
        is_sorted = deck.suits_count and len(by_suit) == len(place.held)
        return {
            "name": self.words.text(place.name),
            "side": place.side,
            "cards": self._drawn(tuple(by_suit) if is_sorted else place.held),
            "mano": place.mano,
            "out": place.left,
            "to_act": place.to_act,
            "status": self.words.status(line, step, place, drawn=("mano", "left")),
        }

    def _trick(self, line: Line, step: Step, number: int, trick: Trick) -> dict[str, object]:
        """It has a winner only as far as the record settles one."""
        done = number < min(step.tricks_settled, len(step.state.tricks))
        return {
            "plays": [{"seat": p.seat, "cards": self._drawn(p.cards), "face_down": p.value == 0} for p in trick.plays],
            "done": done,
            "side": trick.side if done else None,
            "best": trick.top if done and is_top_certain(line, step.state, trick) else (),
        }

    def _part(self, part: dict[str, object]) -> int:
        return self.parts.setdefault(json.dumps(part), len(self.parts))

    def _drawn(self, cards: Cards) -> list[str]:
        self.cards.update(cards)
        return [card_name(card, self.words.rules.deck.suits) for card in cards]
