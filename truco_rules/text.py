"""Text as people type it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u00ad"))
_COMBINING = re.compile("[\u0300-\u036f]")
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(text: str) -> str:
    """Composed accents, single spaces and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which words are compared: no case, accents or stray spaces."""
    text = tidy(text).casefold()
    return text if text.isascii() else _COMBINING.sub("", unicodedata.normalize("NFD", text))


def printable(text: str) -> str:
    """Users' text with nothing in it that a terminal would obey."""
    return _UNSAFE.sub("\ufffd", text)


def dashed(score: Iterable[object] | None) -> str:
    """A score as the notation writes it: `12-9`."""
    return "-".join(map(str, score or ()))


def shorten(text: str, length: int = 60) -> str:
    text = unicodedata.normalize("NFC", text)  # so that an accent counts as no letter, however it was saved
    return text if len(text) <= length else text[: length - 1] + "…"


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` was most likely meant to be."""
    from difflib import get_close_matches

    by_fold = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(word[:80]), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def one_slip_apart(first: str, second: str) -> bool:
    """Whether one letter added, dropped, changed or swapped turns one word into the other."""
    from rapidfuzz.distance import OSA

    return OSA.distance(first, second, score_cutoff=1) == 1
