"""The words that every ruleset shares, and the check that a ruleset's own words mean one thing each."""

import os
import re
from functools import cache, lru_cache
from typing import Any

from truco_rules import grammar
from truco_rules.messages import say
from truco_rules.ruleset import cards
from truco_rules.ruleset.checker import Checker
from truco_rules.ruleset.compile_bets import path_of
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.source import Path
from truco_rules.shipped import kept, plain_yaml
from truco_rules.text import fold

_PUNCTUATION = str.maketrans(dict.fromkeys("¡!¿?,.-_\"'“”«»’…", " "))
_SYNTAX = re.compile(r"[:;#{}()]")


@lru_cache(maxsize=1024)
def plain(phrase: str) -> str:
    """A phrase as it is looked up: no case, accents or punctuation."""
    return " ".join(fold(phrase).translate(_PUNCTUATION).split())


@cache
def _word_file() -> Any:
    return kept(os.path.join(os.path.dirname(grammar.__file__), "words.yaml"), plain_yaml)


@cache
def words(section: str) -> dict[str, str]:
    """What each spelling in a section of grammar/words.yaml means."""
    return {plain(word) or word: meaning for meaning in _word_file()[section] for word in spellings(section, meaning)}


def spellings(section: str, meaning: str, language: str = "") -> list[str]:
    """The words for one meaning as they are written, in one language or in all, with every verb conjugated."""
    listed = _word_file()[section].get(meaning, [])
    if isinstance(listed, dict):
        listed = [word for own, written in listed.items() if language in ("", own) for word in written]
    endings = _word_file()["endings"] | {"": [""]}
    return [stem + ending for stem, _, kind in (word.partition("~") for word in listed) for ending in endings[kind]]


def keyword(section: str, meaning: str, language: str = "") -> str:
    """The standard word in a language; English if none is given."""
    return spellings(section, meaning, language or "en")[0]


def check_words(rules: Ruleset, check: Checker) -> None:
    calls = [call for bet in rules.bets for call in bet.calls]
    own: list[tuple[str, str, Path]] = [(phrase, call.key, path_of(call)) for call in calls for phrase in call.phrases]
    own += [(phrase, "leaving.alone_say", ("leaving", "alone_say")) for phrase in rules.leaving.alone_say]
    own += [(name, f"deck.names.{name}", ("deck", "names", name)) for name in rules.deck.nicknames]
    owners: dict[str, tuple[str, Path]] = {}
    for phrase, owner, path in own:
        word = plain(phrase)
        first, first_path = owners.setdefault(word, (owner, path))
        if first != owner:
            message = say("ruleset.one-word-two-calls", word=phrase, first=first, second=owner)
            check.fault(check.latest(path, first_path), message, True)
        elif _is_reserved(word, rules) or _SYNTAX.search(phrase):
            check.fault(path, say("ruleset.reserved-word", word=phrase), of_key=True)
    for kind, phrase in rules.say.items():
        meanings = (kind, "fold") if kind in ("decline", "leave") else (kind,)
        allowed = [word for word, means in words("actions").items() if means in meanings]
        check.known(plain(phrase), allowed, ("say", kind))
    for call in rules.calls.values():
        for phrase in call.phrases if call.free else ():
            if any(word.isdigit() for word in plain(phrase).split()) or plain(phrase).split().count("n") > 1:
                check.fault(path_of(call), say("ruleset.reserved-word", word=phrase), of_key=True)
    seen: set[str] = set()
    for call in calls:
        if call.name in seen:
            check.fault(path_of(call), say("ruleset.call-named-twice", name=call.name), of_key=True)
        seen.add(call.name)


def _is_reserved(word: str, rules: Ruleset) -> bool:
    if not word or word in words("actions") or (word.isdigit() and len(rules.bets) > 1):
        return True
    match = cards.SHORT_CARD.fullmatch(word)
    rank = match and cards.read_rank(match[1], rules.deck.suits)
    return bool(match and rank and (match[2] == "x" or cards.read_suit(match[2], rules.deck.alphabets)))
