"""One line split into its parts, as grammar/notation.lark defines them.

Most lines are bare statements. Those are split by hand, many times faster; tests hold that path to the grammar.
"""

import os
import re
from functools import cache
from typing import TYPE_CHECKING, Final, NamedTuple

from truco_rules import grammar

if TYPE_CHECKING:
    from lark import Lark

STATEMENT: Final = "statement"
COMMENT: Final = "COMMENT"
OPEN: Final = "OPEN"
CLOSE: Final = "CLOSE"
REMARK: Final = "REMARK"

is_annotated = re.compile(r"[#{}()]").search
# A line that is just `label: phrase`, with no mark, indent or trailing space.
bare_statement = re.compile(r"(?!\s)([^:;#{}()]++)(?<!\s): (?!\s)([^:;#{}()]++)(?<![\s!?])").fullmatch

# Kind, offset in the line, label or text, and for a statement its phrase: None if it has no colon.
Part = tuple[str, int, str, str | None]


class HeaderLine(NamedTuple):
    label: str
    value: str
    value_at: int
    remark: str


class LineError(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


@cache
def _parser() -> "Lark":
    from lark import Lark

    with open(os.path.join(os.path.dirname(grammar.__file__), "notation.lark"), encoding="utf-8") as file:
        return Lark(file.read(), parser="lalr", start=["hand_line", "header_line"], maybe_placeholders=False)


def hand_parts(line: str) -> list[Part]:
    """Raises `LineError`."""
    if is_annotated(line):
        return hand_parts_by_grammar(line)
    parts: list[Part] = []
    offset = 0
    for piece in line.split(";"):
        label, colon, phrase = piece.partition(":")
        if name := label.strip():
            if ":" in phrase:
                return hand_parts_by_grammar(line)
            parts.append((STATEMENT, offset + label.index(name[0]), name, phrase.strip() if colon else None))
        elif colon:
            return hand_parts_by_grammar(line)
        offset += len(piece) + 1
    return parts


def hand_parts_by_grammar(line: str) -> list[Part]:
    from lark import Token, UnexpectedInput

    try:
        tree = _parser().parse(line, start="hand_line")
    except UnexpectedInput as error:
        raise LineError(max(0, error.pos_in_stream or 0)) from None

    parts: list[Part] = []
    for item in tree.children:
        if isinstance(item, Token):
            parts.append((item.type, item.start_pos or 0, str(item), None))
            continue
        label, *rest = (child for child in item.children if isinstance(child, Token))
        parts.append((STATEMENT, label.start_pos or 0, str(label), "".join(rest[1:]) if rest else None))
    return parts


def header_line(line: str) -> HeaderLine | None:
    """None if the line is not `name: value`."""
    label, colon, value = line.partition(":")
    if not colon or not label.strip():
        return None
    if is_annotated(line) or ";" in label:
        return header_line_by_grammar(line)
    return HeaderLine(label.strip(), value.strip(), len(line) - len(value.lstrip()) if value.strip() else 0, "")


def header_line_by_grammar(line: str) -> HeaderLine | None:
    from lark import Token, UnexpectedInput

    try:
        tokens = {t.type: t for t in _parser().parse(line, start="header_line").children if isinstance(t, Token)}
    except UnexpectedInput:
        return None
    value = tokens.get("VALUE")
    return HeaderLine(
        tokens["LABEL"].strip(),
        value.strip() if value else "",
        value.start_pos or 0 if value else 0,
        str(tokens.get("REMARK", "")),
    )
