"""Asking for one player's actions before they are shown."""

from truco_rules.errors import NotationError
from truco_rules.messages import say
from truco_rules.replay.choices import Question, is_same_choice, question_before
from truco_rules.replay.cursor import Cursor
from truco_rules.replay.grading import Grade, Grader
from truco_rules.replay.replay import Replay
from truco_rules.replay.tree import Position


class Quiz:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.answers: dict[Position, Grade] = {}

    @property
    def tally(self) -> dict[str, int]:
        grades = self.answers.values()
        mistakes, same = sum(grade.is_mistake for grade in grades), sum(grade.is_same for grade in grades)
        return {"mistakes": mistakes, "same": same, "asked": len(grades)}

    def question(self, position: Position) -> Question | None:
        """What to ask before showing this step. Nothing is asked twice."""
        return None if position in self.answers else question_before(self.replay, *position)

    def answer(self, position: Position, question: Question, choice: int) -> Grade:
        self.answers[position] = Grader(self.replay, position, question).grade(choice)
        return self.answers[position]


def read_answer(cursor: Cursor, question: Question, text: str) -> int:
    """The choice that an action in the notation means. Raises `NotationError`."""
    _, action = cursor.read_action(text, question.choices[0].action.seat)
    for index, choice in enumerate(question.choices):
        if is_same_choice(choice.action, action):
            return index
    raise NotationError(say("replay.quiz-not-offered"))
