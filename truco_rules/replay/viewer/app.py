"""The viewer: a table, a list of moves and notes, moved by keys."""

import os
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import OptionList, Static

from truco_rules.replay.choices import Question, choices_at
from truco_rules.replay.cursor import Cursor
from truco_rules.replay.quiz import Quiz, read_answer
from truco_rules.replay.tree import Position
from truco_rules.replay.viewer import panels
from truco_rules.replay.viewer.dialogs import ActionMenu, Help, Menu
from truco_rules.replay.viewer.table import draw_table
from truco_rules.replay.wording import Note, Wording
from truco_rules.text import dashed


class Board(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down,space", "forward"),
        Binding("left,up", "back"),
        Binding("home", "start"),
        Binding("end", "end"),
        Binding("n,pagedown", "hand(1)"),
        Binding("p,pageup", "hand(-1)"),
        Binding("g", "choose_hand"),
        Binding("f", "finding(1)"),
        Binding("F", "finding(-1)"),
        Binding("v,enter", "enter"),
        Binding("escape,backspace", "leave"),
        Binding("t", "try"),
        Binding("j", "scroll_notes(3)"),
        Binding("k", "scroll_notes(-3)"),
        Binding("question_mark,h,f1", "help"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, words: Wording, hand: int, quiz: bool, remark: str) -> None:
        super().__init__()
        self.words, self.cursor = words, Cursor(words.replay, hand)
        self.quiz = Quiz(words.replay) if quiz else None
        greetings = (remark, words.say("quiz-start") if quiz else "")
        self.remarks = [Note("doubt", "", text) for text in greetings if text]  # shown until the next key
        self.listed: list[Position] = []
        self.moves, self.notes = OptionList(id="moves"), VerticalScroll(Static(id="notes"), id="about")
        self.moves.can_focus = self.notes.can_focus = False

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(Text(self.words.title()), id="title"), Static(id="place"), id="top")
        yield Static(id="table")
        yield Horizontal(self.moves, self.notes, id="panels")
        yield Static(id="keys")

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        words, line, step = self.words, self.cursor.line, self.cursor.step
        place = f"{words.hand_name(line.hand)} ({line.hand + 1}/{len(words.replay)})"
        self.query_one("#place", Static).update(Text(" · ".join(filter(None, (words.viewpoint(), place)))))
        table = draw_table(words, line, step, *self.size, colour=not self.app.no_color)
        self.query_one("#table", Static).update(table)
        self.query_one("#notes", Static).update(panels.notes_text(words, line, step, self.remarks))
        self.query_one("#keys", Static).update(panels.key_bar(words, line))
        self.notes.border_title = Text(words.move(line, step))
        self.notes.scroll_home(animate=False)
        self.call_after_refresh(self._hint_at_more_notes)
        self._draw_moves()

    def _draw_moves(self) -> None:
        words, line, index = self.words, self.cursor.line, self.cursor.index
        # One player's view must not show what is yet to happen.
        self.listed = line.positions_before(len(line.steps) if words.replay.seat is None else index + 1)
        self.moves.set_options(panels.move_text(words, on, on.steps[at]) for on, at in self.listed)
        self.moves.highlighted = self.listed.index((line, index))
        self.moves.border_title = Text(
            words.say("your-line" if line.tried else "variation" if line.parent else "moves")
        )
        self.moves.border_subtitle = Text(words.summary(line) if line.parent else "")
        self.call_after_refresh(self.moves.scroll_to_highlight)

    def _hint_at_more_notes(self) -> None:
        self.notes.border_subtitle = Text(self.words.say("more-notes") if self.notes.max_scroll_y else "")

    def go(self, position: Position | None, otherwise: str = "") -> None:
        """`otherwise` is the message for when there is nowhere to go."""
        moved = self.cursor.go(position)
        self.remarks = [Note("doubt", "", self.words.say(otherwise))] if otherwise and not moved else []
        self.draw()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.go(self.listed[event.option_index])

    def action_forward(self) -> None:
        position = self.cursor.ahead()
        if position and self.quiz and (question := self.quiz.question(position)):
            self._ask(self.quiz, position, question)
        else:
            self.go(position, "at-the-end")

    def _ask(self, quiz: Quiz, position: Position, question: Question) -> None:
        def answer(text: str) -> None:
            grade = quiz.answer(position, question, read_answer(self.cursor, question, text))
            self.cursor.go(position)
            tally = self.words.say("quiz-tally", **quiz.tally)
            self.remarks = [Note("bad" if grade.is_mistake else "good", "", f"{self.words.text(grade.text)} {tally}")]
            self.draw()

        options = [(choice.label, choice.words) for choice in question.choices]
        self.app.push_screen(ActionMenu(self.words, self.words.say("quiz-ask"), options, answer))

    def action_back(self) -> None:
        self.go(self.cursor.behind())

    def action_start(self) -> None:
        self.go((self.cursor.line, 0))

    def action_end(self) -> None:
        """In a quiz, only as far as the next question."""
        line, index = self.cursor.line, self.cursor.index
        while index + 1 < len(line.steps) and not (self.quiz and self.quiz.question((line, index + 1))):
            index += 1
        self.go((line, index))

    def action_hand(self, offset: int) -> None:
        self.go(self.cursor.other_hand(offset), "at-the-end" if offset > 0 else "")

    def action_choose_hand(self) -> None:
        words, replay = self.words, self.words.replay
        labels = [
            f"{words.hand_name(index)} · {dashed(hand.states[0].deal.score)}" + " ⚑" * bool(hand.findings)
            for index, hand in enumerate(replay.verdict.hands)
        ]
        menu = Menu(
            words, words.say("go-to-hand"), labels, lambda i: self.go((replay.hand(i), 0)), self.cursor.line.hand
        )
        self.app.push_screen(menu)

    def action_finding(self, direction: int) -> None:
        self.go(self.cursor.finding(direction), "no-findings")

    def action_enter(self) -> None:
        words, lines = self.words, self.cursor.step.variations
        if len(lines) > 1:
            labels = list(map(words.variation, lines))
            self.app.push_screen(Menu(words, words.say("variations"), labels, lambda i: self.go((lines[i], 0))))
        else:
            self.go((lines[0], 0) if lines else None, "no-variation")

    def action_leave(self) -> None:
        self.go(self.cursor.outside())

    def action_try(self) -> None:
        def follow(text: str) -> None:
            self.cursor.try_action(text)
            self.go(None)

        state, choices = self.cursor.step.state, choices_at(self.cursor.line, self.cursor.index)
        options = [
            (f"{name}: {c.label}", f"{name}: {c.words}") for c in choices for name in [state.name(c.action.seat)]
        ]
        if options:
            self.app.push_screen(ActionMenu(self.words, self.words.say("try"), options, follow))
        else:
            self.go(None, "nothing-to-try")

    def action_scroll_notes(self, lines: int) -> None:
        self.notes.scroll_relative(y=lines, animate=False)

    def action_help(self) -> None:
        self.app.push_screen(Help(self.words, panels.help_text(self.words)))


class Viewer(App[None]):
    CSS_PATH = "viewer.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, words: Wording, hand: int = 0, quiz: bool = False, remark: str = "") -> None:
        """`remark` is shown at the start."""
        # Under NO_COLOR, Textual paints in greys unless it is told to use the terminal's own colours.
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        self.title = words.title()
        self.board = Board(words, hand, quiz, remark)

    def get_default_screen(self) -> Board:
        return self.board
