"""Which kind of statement a label starts, and where its mark is."""

import re
from functools import lru_cache

from truco_rules.cards import SHORT_CARD
from truco_rules.notation import record
from truco_rules.ruleset.words import plain, words
from truco_rules.text import tidy

MARKS = ("!", "!!", "?", "??", "!?", "?!")
_NUMBERED = re.compile(r"([a-z]+)(?: n[oº°]?)? ?([0-9]{1,6})")


@lru_cache(maxsize=2048)
def classify(label: str, has_phrase: bool) -> tuple[str, str]:
    """The kind of statement, and the player, header or hand number that the label names."""
    word, keywords = plain(label), words("statements")
    keyword = keywords.get(word)
    if not has_phrase:
        numbered = _NUMBERED.fullmatch(word)
        if keyword in (record.HAND, record.VOID):
            return keyword, ""
        if numbered and keywords.get(numbered[1]) == record.HAND:
            return record.HAND, numbered[2]
    if keyword in (record.TURN_UP, record.TRICK, record.RESULT):
        return keyword, ""
    if keyword == record.HAND:
        return record.MANO, ""
    if word in words("headers"):
        return record.HEADER, words("headers")[word]
    first, _, name = tidy(label).partition(" ")
    if name and (keyword := keywords.get(plain(first))) in (record.DEAL, record.AWARD):
        return keyword or "", name
    return record.ACTION, tidy(label)


def split_mark(phrase: str) -> tuple[str, str]:
    """A phrase and its mark. `truco!` is a shout; `truco !` and `3e!` are marked."""
    text = phrase.rstrip("!?")
    mark = phrase[len(text) :]
    if mark not in MARKS or not text.strip():
        return phrase, ""
    if text[-1].isspace():
        return text.rstrip(), mark
    last = plain(text).rpartition(" ")[2]
    is_card = SHORT_CARD.fullmatch(last) or last in words("spanish-suits") or last in words("french-suits")
    if ("¡" in text or "¿" in text) or ("?" not in mark and not is_card):
        return phrase, ""
    return text, mark
