"""Asking for one player's actions before they are shown. An answer is compared with the record, not graded."""

from truco_rules.errors import NotationError
from truco_rules.messages import say
from truco_rules.replay.choices import Question, is_same_choice, question_before
from truco_rules.replay.cursor import Cursor
from truco_rules.replay.replay import Replay
from truco_rules.replay.tree import Position


class Quiz:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.answers: dict[Position, bool] = {}  # whether each was what the player did

    @property
    def tally(self) -> dict[str, int]:
        return {"same": sum(self.answers.values()), "asked": len(self.answers)}

    def question(self, position: Position) -> Question | None:
        """What to ask before showing this step. Nothing is asked twice."""
        return None if position in self.answers else question_before(self.replay, *position)

    def answer(self, position: Position, question: Question, choice: int) -> bool:
        self.answers[position] = choice == question.answer
        return self.answers[position]


def read_answer(cursor: Cursor, question: Question, text: str) -> int:
    """The choice that an action in the notation means. Raises `NotationError`."""
    _, action = cursor.read_action(text, question.choices[0].action.seat)
    for index, choice in enumerate(question.choices):
        if is_same_choice(choice.action, action):
            return index
    raise NotationError(say("replay.quiz-not-offered"))
