"""Grading an answer in the quiz on its merit, from what the player knew."""

from typing import Literal, NamedTuple

from truco_rules.analysis.advice_wording import advice
from truco_rules.analysis.coach import PER_DECISION
from truco_rules.analysis.game import coach_for
from truco_rules.analysis.moments import moments
from truco_rules.messages import Message, say, sentences
from truco_rules.replay.choices import Question
from truco_rules.replay.replay import Replay
from truco_rules.replay.tree import Position

# A page grades every choice of every question, so each gets less work, and among very many, no chance of its own.
_MOST_WEIGHED = 14
_PER_CHOICE = PER_DECISION._replace(most=150, steps=8_000)

Standing = Literal["sound", "mistake", "unproved", "ungraded"]


class Grade(NamedTuple):
    standing: Standing
    is_same: bool  # as in the record
    reasons: Message | None = None

    @property
    def is_mistake(self) -> bool:
        return self.standing == "mistake"

    @property
    def text(self) -> Message:
        played = say("replay.quiz-same" if self.is_same else "replay.quiz-other")
        return sentences(say(f"replay.quiz-{self.standing}"), played, self.reasons)


class Grader:
    """For the question before one step."""

    def __init__(self, replay: Replay, position: Position, question: Question) -> None:
        line, index = position
        found = moments(replay.match.hands[line.hand], replay.verdict.hands[line.hand])
        moment = next((each for each in found if each.statement is line.steps[index].statement), None)
        # The choices name cards as the record does, so none would match a made-up suit.
        self._coach = coach_for(moment, _PER_CHOICE) if moment and not moment.guessed else None
        self._question = question

    def grade(self, choice: int) -> Grade:
        is_same, action = choice == self._question.answer, self._question.choices[choice].action
        if not self._coach:
            return Grade("ungraded", is_same)
        merit = self._coach.merit(action, len(self._question.choices) <= _MOST_WEIGHED)
        standing: Standing = "mistake" if merit.mark else "sound" if merit.worth else "unproved"
        return Grade(standing, is_same, advice(self._coach.outlook, merit))
