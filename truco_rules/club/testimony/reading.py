"""The text of `--assume`: statements of the notation, after an optional word on where they belong."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from truco_rules.errors import TrucoError
from truco_rules.messages import LANGUAGES, Message, catalogue, say
from truco_rules.notation.reader import parse_records
from truco_rules.notation.record import ANNOTATIONS, Statement, StatementKind
from truco_rules.ruleset.words import plain, words
from truco_rules.text import shorten, tidy

_NUMBERED = re.compile(r"\s*([^\W\d][^\d:;]*?)\s*([0-9]{1,7})\s*[:;,]")
_ASSUMABLE_SETTINGS = ("score", "target")


class Anchor(StrEnum):
    """What the number before a piece of testimony counts."""

    HAND = "hand"
    LINE = "line"
    AFTER_LINE = "after-line"


class Testimony(NamedTuple):
    given: str  # the whole option, as typed
    statement: Statement
    anchor: Anchor | None = None
    number: int = 0  # of that hand or line
    trick: int = 0  # for `trick 2: Ana`

    def refusal(self, why: Message) -> TrucoError:
        return _refusal(self.given, why)


def _refusal(given: str, why: Message) -> TrucoError:
    return TrucoError(say("desk.cannot-assume", given=shorten(given, 100), why=why))


def read_testimony(given: str, names: Sequence[str] = ()) -> list[Testimony]:
    """Only the players' names tell who is meant in a sentence without a colon. Raises `TrucoError`."""
    text, anchor, number = tidy(given.replace("\n", ";")), None, 0
    if (prefix := _NUMBERED.match(text)) and (anchor := _anchor(prefix[1])):
        text, number = text[prefix.end() :], int(prefix[2])
    lineup = f"players: {', '.join(names)}\n" if names else ""
    record, *others = parse_records(f"{lineup}hand\n{text}")
    if record.problems:
        raise _refusal(given, record.problems[0].message)
    said = [s for s in (*record.header[bool(names) :], *record.hands[0].statements) if s.kind not in ANNOTATIONS]
    said += [record.hands[0].opening] if record.hands[0].opening.text else []
    if others or len(record.hands) > 1 or not said or any(_is_fixed(statement) for statement in said):
        raise _refusal(given, say("desk.not-testimony"))
    return [
        Testimony(given, Statement(s.kind, s.who, s.text, mark=s.mark), anchor, number, s.number or 0) for s in said
    ]


def _is_fixed(statement: Statement) -> bool:
    return statement.kind == StatementKind.HEADER and statement.who not in _ASSUMABLE_SETTINGS


def _anchor(label: str) -> Anchor | None:
    if words("statements").get(plain(label)) == StatementKind.HAND:
        return Anchor.HAND
    for anchor in (Anchor.LINE, Anchor.AFTER_LINE):
        spellings = (word for lang in LANGUAGES for word in catalogue("desk", lang)[f"words-{anchor}"].split(","))
        if plain(label) in map(plain, spellings):
            return anchor
    return None
