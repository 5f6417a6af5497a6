"""Pieces shared by everything that is printed at a terminal."""

import re
import textwrap
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from truco_rules.errors import Problem
from truco_rules.messages import Message
from truco_rules.text import printable

Role = Literal["plain", "title", "good", "bad", "doubt", "faint"]
# It is only ever given printable text.
Style = Callable[[str, Role], str]

_QUOTE_WIDTH = 90
_CITATION = re.compile(r"\[\w+ \d+(, \S+)?")


def unstyled(text: str, role: Role) -> str:
    return text


class Printer(NamedTuple):
    """The reader's language and terminal."""

    lang: str
    width: int
    style: Style

    def paragraph(self, message: Message | str, role: Role = "plain", label: str = "") -> list[str]:
        text = message if isinstance(message, str) else message.text(self.lang)
        return [self.style(line, role) for line in hanging(label, text, self.width)]


def hanging(label: str, text: str, width: int) -> list[str]:
    """Text wrapped to the right of a label. In a narrow terminal it starts below the label."""
    # A citation stays on one line.
    label, text = printable(label), _CITATION.sub(lambda match: match[0].replace(" ", "\0"), printable(text))
    if width - len(label) < 36:
        return [label.rstrip(), *(" " * 6 + line for line in _wrap(text, width - 6))]
    first, *rest = _wrap(text, width - len(label))
    return [label + first, *(" " * len(label) + line for line in rest)]


def _wrap(text: str, width: int) -> list[str]:
    lines = textwrap.wrap(text, width, break_on_hyphens=False, break_long_words=False) if len(text) > width else [text]
    return [line.replace("\0", " ") for line in lines] or [""]


def quote(source: str, line: int, column: int) -> list[str]:
    """A line of a file, with a pointer under a column."""
    if not source.strip():
        return []
    start = max(0, column - _QUOTE_WIDTH * 2 // 3)
    shown = printable(source[start : start + _QUOTE_WIDTH]).replace("\t", " ").rstrip()
    return [f"  {line:>4} | {shown}", f"  {'':>4} | {' ' * max(0, column - 1 - start)}^"]


def format_problems(problems: Iterable[Problem], lang: str) -> str:
    lines = []
    for problem in problems:
        lines += [printable(problem.located().text(lang)), *quote(problem.source, problem.line, problem.column)]
    return "\n".join(lines)
