"""Lines of play that differ only in whose they are, or in which cards they list, are parsed once."""

from functools import lru_cache

from truco_rules.notation.card_words import is_short_cards
from truco_rules.notation.lines import Part, Zone, parse_part
from truco_rules.notation.parser import key_of

_ANYONE, _ANY_CARDS = "Qq", "7b 7b"
_JOINS = str.maketrans("", "", " -'’_")  # within a name


def read_part(line: str, offset: int, names: tuple[str, ...], zone: Zone) -> Part | None:
    """The part that starts at an offset; None for a `}` that closes nothing."""
    if zone >= Zone.DEAL and names and not offset and (part := _like_others(line, names, zone)):
        return part
    return parse_part(line, offset, names, zone)


def _like_others(line: str, names: tuple[str, ...], zone: Zone) -> Part | None:
    """What the parser makes of the line with stand-ins, if that is one statement and no other name could be in it."""
    label, colon, text = line.partition(": ")
    keyword, name = _keyword_and_name(label, names) if colon else (line, "")
    shown = _ANY_CARDS if " " in text and is_short_cards(text) else text
    if _may_name(keyword, names) or _may_name(shown, names):
        return None
    part = parse_part(f"{keyword}{_ANYONE * bool(name)}{colon}{shown}", 0, (_ANYONE,), zone)
    if not (part and part.is_last and part.who == _ANYONE * bool(name) and part.text == shown):
        return None
    return part._replace(end=len(line), who=name, text=text)


@lru_cache(maxsize=256)
def _keyword_and_name(label: str, names: tuple[str, ...]) -> tuple[str, str]:
    first, space, rest = label.partition(" ")
    keyword, name = ("", label) if label in names else (first + space, rest)
    is_plain = name in names and name[0].isalpha() and name[-1].isalnum() and name.translate(_JOINS).isalnum()
    is_part_of_a_name = keyword and key_of(label) in _keys(names)
    return (keyword, name) if is_plain and not is_part_of_a_name else (label, "")


def _may_name(text: str, names: tuple[str, ...]) -> bool:
    key = key_of(text)
    return bool(key) and any(map(key.__contains__, _keys(names)))


@lru_cache(maxsize=8)
def _keys(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([key_of(name) for name in (*names, _ANYONE)])
