"""Who is who across records, when names are spelt in several ways and people share them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from truco_rules.messages import Message, say
from truco_rules.notation.values import read_lineup
from truco_rules.ruleset.words import plain, words
from truco_rules.text import fold

Side = tuple[str, ...]
_SIGNS_IN_NAMES = str.maketrans(dict.fromkeys("'’‘ʼ´`.-‐‑– "))


class Person(NamedTuple):
    name: str
    partners: Side = ()  # only where someone else has the same name


def name_key(name: str) -> str:
    """The same for `D'Angelo`, `D’Ángelo` and `d angelo`."""
    return fold(name).translate(_SIGNS_IN_NAMES) or name


@lru_cache(maxsize=1024)
def _names_in(name: str) -> Side:
    """A pair may be entered as one player: `Tito y Raúl`."""
    # Most names have no word or sign that could join two, and parsing each would keep the other cores waiting.
    may_be_two = any(not word.isalnum() or plain(word) in words("lineup") for word in name.split())
    lineup = read_lineup(name) if may_be_two else None
    is_pair = lineup and all(joint in ("and", "/", "/ ") for joint in lineup.joints)
    return lineup.names if lineup and is_pair else (name,)


def _keys(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))


class Register:
    """Made from the sides of every match."""

    def __init__(self, tables: list[tuple[Side, ...]]) -> None:
        # `Ortega y Gasset` is one person, unless the rivals are pairs too, or those two are a pair elsewhere.
        split = [[side if len(side) > 1 else _names_in(side[0]) for side in table] for table in tables]
        self._pairs = {_keys(side) for table in split if min(map(len, table)) > 1 for side in table}
        seated = [[name for side in table for name in self._members(side)] for table in tables]
        spellings = Counter(name for names in seated for name in names)
        # Two people at one table are told apart by whatever differs, as Peña and Pena are.
        met = {key for names in seated for key, times in Counter(map(name_key, names)).items() if times > 1}
        people: dict[object, list[str]] = defaultdict(list)
        for name in sorted(spellings, key=lambda n: (spellings[n], n.istitle(), not n.isascii()), reverse=True):
            people[name.casefold() if name_key(name) in met else _keys(_names_in(name))].append(name)
        self._usual = {name: alike[0] for alike in people.values() for name in alike}
        self.notes: list[Message] = [say("standings.same-player", names=n) for n in people.values() if len(n) > 1]
        self._namesakes = self._in_several_pairs(dict.fromkeys(self.side(side) for table in tables for side in table))
        self.notes += [
            say("standings.namesakes", name=name, pairs=[" & ".join(pair) for pair in pairs])
            for name, pairs in self._namesakes.items()
        ]

    def side(self, typed: Side) -> Side:
        """Its players in their usual spelling, in alphabetical order."""
        return tuple(sorted((self._usual[name] for name in self._members(typed)), key=lambda name: (fold(name), name)))

    def person(self, typed: str, side: Side) -> Person:
        name = self._usual.get(typed, typed)
        return Person(name, tuple(other for other in side if other != name) if name in self._namesakes else ())

    def _members(self, side: Side) -> Side:
        return _names_in(side[0]) if len(side) == 1 and _keys(_names_in(side[0])) in self._pairs else side

    @staticmethod
    def _in_several_pairs(sides: Iterable[Side]) -> dict[str, list[Side]]:
        """Where pairs are fixed, a name in two of them is two people. Where most people change partners, it is one."""
        pairs: dict[str, list[Side]] = defaultdict(list)
        for side in sides:
            for name in side if len(side) > 1 else ():
                pairs[name].append(side)
        shared = {name: own for name, own in pairs.items() if len(own) > 1}
        return shared if 2 * len(shared) < len(pairs) else {}
