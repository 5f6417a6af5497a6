"""The quiz without the full screen: the printed replay, pausing for an answer before each of the player's actions."""

from collections.abc import Callable, Iterable

from truco_rules.errors import NotationError
from truco_rules.layout import Role
from truco_rules.replay.choices import Question
from truco_rules.replay.cursor import Cursor
from truco_rules.replay.printed import ReplayPrinter
from truco_rules.replay.quiz import Quiz, read_answer
from truco_rules.replay.scene import scene_at


class PrintedQuiz:
    def __init__(self, printer: ReplayPrinter, write: Callable[[Iterable[str]], None], read: Callable[[], str]) -> None:
        """`read` gives a line with its ending, and nothing once the input is over."""
        self.printer, self.words, self.write, self.read = printer, printer.words, write, read
        self.quiz = Quiz(printer.words.replay)

    def run(self, hand: int) -> None:
        cursor = Cursor(self.words.replay, hand)
        self.write(self.printer.heading())
        self._say(self.words.say("quiz-prompt"), "faint", "")
        try:
            while True:
                self.write(self.printer.step(cursor.line, cursor.step))
                if not (position := cursor.ahead()):
                    break
                if (question := self.quiz.question(position)) and (choice := self._ask(cursor, question)) is not None:
                    grade = self.quiz.answer(position, question, choice)
                    self._say(self.words.text(grade.text), "bad" if grade.is_mistake else "good")
                cursor.go(position)
        except EOFError:
            pass
        self.write(["", self.words.say("quiz-tally", **self.quiz.tally)])

    def _ask(self, cursor: Cursor, question: Question) -> int | None:
        """None if the question is passed over. Raises `EOFError` to stop."""
        words, scene = self.words, scene_at(cursor.line, cursor.step)
        held = scene.places[question.choices[0].action.seat].held
        self.write(["", *self.printer.stakes(scene)])
        holding = words.say("quiz-holding", cards=words.rules.deck.spell(held)) + " " if held else ""
        self._say(holding + words.say("quiz-ask"), "title")
        self.write(f"  {number:>3}. {words.text(choice.label)}" for number, choice in enumerate(question.choices, 1))
        numbers = [str(number) for number in range(1, len(question.choices) + 1)]
        while (typed := self.read()) and (answer := typed.strip()).lower() != "q":
            if answer in numbers:
                return numbers.index(answer)
            try:
                return read_answer(cursor, question, answer) if answer else None
            except NotationError as error:
                self._say(words.text(error.problems[0].message), "bad")
        raise EOFError

    def _say(self, text: str, role: Role, margin: str = "  ") -> None:
        self.write(self.printer.wrapped(margin, text, role))
