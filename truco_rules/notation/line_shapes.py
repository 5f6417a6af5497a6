"""Lines that differ only in whose they are, or in which cards or score they give, are parsed once."""

import re
from functools import lru_cache

from truco_rules.notation.card_words import is_short_cards
from truco_rules.notation.lines import Part, Zone, parse_part
from truco_rules.notation.parser import key_of

_ANYONE, _ANY_CARDS, _ANY_SCORE = "Qq", "7b 7b", "12-9"
_JOINS = str.maketrans("", "", " -'’_")  # within a name
_SCORE = re.compile("[0-9]{1,3}-[0-9]{1,3}")


@lru_cache(maxsize=1024)
def read_part(line: str, offset: int, names: tuple[str, ...], zone: Zone) -> Part | None:
    """The part that starts at an offset; None for a `}` that closes nothing."""
    label, colon, text = line.partition(": ")
    if zone and names and not offset and (opening := _keyword_and_name(label, colon, names)):
        keyword, name = opening
        is_score = not name and _SCORE.fullmatch(text)
        shown = _ANY_SCORE if is_score else _ANY_CARDS if " " in text and is_short_cards(text) else text
        part = _with_stand_ins(keyword, bool(name), colon, shown, zone)
        if part and not _may_name(text, names):
            return Part(part[0], part[1], len(line), name, text, *part[5:])
    return parse_part(line, offset, names, zone)


@lru_cache(maxsize=4096)
def _with_stand_ins(keyword: str, is_named: bool, colon: str, shown: str, zone: Zone) -> Part | None:
    """What the parser makes of such a line, if that is one statement."""
    part = parse_part(f"{keyword}{_ANYONE * is_named}{colon}{shown}", 0, (_ANYONE,), zone)
    is_alike = part and part.is_last and part.who == _ANYONE * is_named and part.text == shown
    return part if is_alike else None


@lru_cache(maxsize=256)
def _keyword_and_name(label: str, colon: str, names: tuple[str, ...]) -> tuple[str, str] | None:
    """None if some name could be in the keyword."""
    first, space, rest = label.partition(" ")
    keyword, name = ("", label) if label in names else (first + space, rest)
    is_plain = name in names and name[0].isalpha() and name[-1].isalnum() and name.translate(_JOINS).isalnum()
    if not (colon and is_plain) or (keyword and key_of(label) in _keys(names)):
        keyword, name = label, ""
    return None if _may_name(keyword, names) else (keyword, name)


def _may_name(text: str, names: tuple[str, ...]) -> bool:
    key = key_of(text)
    return bool(key) and any(map(key.__contains__, _keys(names)))


@lru_cache(maxsize=8)
def _keys(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(key_of, (*names, _ANYONE)))
