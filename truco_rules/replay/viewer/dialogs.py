"""Boxes that open over the viewer. They sit low on the screen, so that the table stays in sight."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from truco_rules.errors import TrucoError
from truco_rules.replay.wording import Wording


class _Dialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]
    contents: Sequence[Widget]

    def __init__(self, words: Wording, title: str) -> None:
        super().__init__()
        self.words, self.heading = words, title

    def compose(self) -> ComposeResult:
        box = Vertical(*self.contents, classes="box")
        box.border_title, box.border_subtitle = Text(self.heading), Text(self.words.say("cancel"))
        yield box

    def _options(self, labels: Iterable[str]) -> OptionList:
        """Its height is set here, because a box that fits its content would go by the whole of a long list."""
        options = OptionList(*map(Text, labels), compact=True)
        options.styles.height = min(options.option_count, max(3, self.app.size.height // 3))
        return options


class Help(_Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,q,enter", "dismiss")]

    def __init__(self, words: Wording, text: Text) -> None:
        super().__init__(words, words.say("help"))
        self.contents = [Static(text)]


class Menu(_Dialog):
    """`choose` is given the place of the label that is picked."""

    def __init__(
        self, words: Wording, title: str, labels: Sequence[str], choose: Callable[[int], object], first: int = 0
    ) -> None:
        super().__init__(words, title)
        self.contents, self.choose, self.first = [self._options(labels)], choose, first

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self.first

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss()
        self.choose(event.option_index)


class ActionMenu(_Dialog):
    """An action, picked or typed. `submit` is given its words, and refuses them by raising `TrucoError`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "move(1)"), Binding("up", "move(-1)")]

    def __init__(
        self, words: Wording, title: str, options: Sequence[tuple[str, str]], submit: Callable[[str], None]
    ) -> None:
        """Each option is a label and its words. Where they differ, the words are offered for editing first."""
        super().__init__(words, title)
        self.options, self.submit = options, submit
        self.list = self._options(words.text(label) for label, _ in options)
        self.list.can_focus = False
        self.typed = Input(placeholder=words.say("try-hint"), compact=True, select_on_focus=False, max_length=200)
        self.refusal = Static(id="refusal")
        self.contents = [self.list, self.refusal, self.typed]

    def on_mount(self) -> None:
        self.list.highlighted, self.refusal.display = 0, False

    def action_move(self, offset: int) -> None:
        self.list.highlighted = ((self.list.highlighted or 0) + offset) % len(self.options)
        self.typed.value = ""

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._pick(event.option_index)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self._send(event.value)
        else:
            self._pick(self.list.highlighted or 0)

    def _pick(self, index: int) -> None:
        label, words = self.options[index]
        if label == words:
            self._send(words)
        else:
            self.typed.value, self.typed.cursor_position = words, len(words)

    def _send(self, text: str) -> None:
        try:
            self.submit(text)
        except TrucoError as error:
            self.refusal.update(Text(self.words.text(error.problems[0].message)))
            self.refusal.display = True
        else:
            self.dismiss()
