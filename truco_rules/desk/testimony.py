"""The text of `--assume`: statements of the notation, after an optional word on where they belong."""

import re
from dataclasses import replace
from typing import NamedTuple

from truco_rules.errors import TrucoError
from truco_rules.messages import LANGUAGES, Message, catalogue, say
from truco_rules.notation import record as kinds
from truco_rules.notation.reader import parse_records
from truco_rules.notation.record import Statement
from truco_rules.notation.statements import classify
from truco_rules.ruleset.words import plain, words
from truco_rules.text import shorten, tidy

LINE = "line"
AFTER_LINE = "after-line"
_NUMBERED = re.compile(r"\s*([^\W\d][^\d:;]*?)\s*([0-9]{1,7})\s*[:;,]")
_ASSUMABLE_SETTINGS = ("score", "target")


class Testimony(NamedTuple):
    given: str  # the whole option, as typed
    statement: Statement
    place: str = ""  # hand, line or after-line
    number: int = 0  # of that hand or line
    trick: int = 0  # for `trick 2: Ana`

    def refusal(self, why: Message) -> TrucoError:
        return _refusal(self.given, why)


def _refusal(given: str, why: Message) -> TrucoError:
    return TrucoError(say("desk.cannot-assume", given=shorten(given, 100), why=why))


def read_testimony(given: str) -> list[Testimony]:
    """Raises `TrucoError`."""
    text, place, number = tidy(given.replace("\n", ";")), "", 0
    if (prefix := _NUMBERED.match(text)) and (place := _place(prefix[1])):
        text, number = text[prefix.end() :], int(prefix[2])
    found = []
    for part in filter(str.strip, re.sub(r"\{[^{}]*\}|#.*", "", text).split(";")):
        trick = 0
        if (prefix := _NUMBERED.match(part)) and words("statements").get(plain(prefix[1])) == kinds.TRICK:
            part, trick = f"trick: {part[prefix.end() :]}", int(prefix[2]) or -1
        found.append(Testimony(given, _statement(part, given), place, number, trick))
    if not found:
        raise _refusal(given, say("desk.not-testimony"))
    return found


def _place(label: str) -> str:
    if words("statements").get(plain(label)) == kinds.HAND:
        return kinds.HAND
    for place in (LINE, AFTER_LINE):
        spellings = (word for lang in LANGUAGES for word in catalogue("desk", lang)[f"words-{place}"].split(","))
        if plain(label) in map(plain, spellings):
            return place
    return ""


def _statement(text: str, given: str) -> Statement:
    label, _, value = text.partition(":")
    kind, name = classify(label, bool(value.strip()))
    if kind == kinds.HEADER and name in _ASSUMABLE_SETTINGS:
        return Statement(kind, name, value.strip())
    if kind in (kinds.HEADER, kinds.HAND):
        raise _refusal(given, say("desk.not-testimony"))
    record = parse_records(f"hand\n{text}")[0]
    if record.problems:
        raise _refusal(given, record.problems[0].message)
    if len(record.hands) != 1 or len(record.hands[0].statements) != 1:
        raise _refusal(given, say("desk.not-testimony"))
    return replace(record.hands[0].statements[0], line=0, column=0, source="")
