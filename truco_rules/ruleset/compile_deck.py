"""The `deck`, `ranking` and `trumps` sections, checked and compiled."""

import re
from copy import copy
from typing import Any

from truco_rules.messages import say
from truco_rules.ruleset import cards
from truco_rules.ruleset.cards import Card, Cards, make_card, rank_of
from truco_rules.ruleset.checker import Checker
from truco_rules.ruleset.deck import Deck, Trumps
from truco_rules.ruleset.source import Path
from truco_rules.text import fold, shorten


class _CardReader:
    def __init__(self, check: Checker, section: dict[str, Any]) -> None:
        self.check = check
        self.suits: str = section["suits"]
        self.alphabets: tuple[str, ...] = tuple(section["letters"]) if self.suits == cards.FRENCH else ("es",)

    def rank(self, word: object, path: Path) -> int | None:
        rank = cards.read_rank(fold(str(word)), self.suits)
        if rank is None:
            self.check.fault(path, say("ruleset.not-a-rank", word=shorten(str(word))))
        return rank

    def suit(self, letter: str, word: object, path: Path, among: list[str]) -> int | None:
        suits = cards.read_suit(letter, cards.alphabets_in_use(among, self.alphabets))
        if len(suits) == 1:
            return suits.pop()
        message = "ruleset.ambiguous-suit" if suits else "ruleset.not-a-card"
        self.check.fault(path, say(message, word=shorten(str(word)), example=cards.card_name(28, self.suits)))
        return None

    def card(self, word: object, path: Path, among: list[str]) -> Card | None:
        match = cards.SHORT_CARD.fullmatch(fold(str(word)))
        rank = cards.read_rank(match[1], self.suits) if match else None
        suit = self.suit(match[2] if match and rank else "", word, path, among)
        return None if rank is None or suit is None else make_card(rank, suit)

    def card_list(self, words: list[Any], path: Path) -> set[Card]:
        among = [fold(str(word)) for word in words]
        return {card for i, word in enumerate(words) if (card := self.card(word, (*path, i), among)) is not None}


def compile_deck(data: dict[str, Any], check: Checker) -> Deck:
    section = data["deck"]
    reader = _CardReader(check, section)
    ranks = [reader.rank(word, ("deck", "ranks", i)) for i, word in enumerate(section["ranks"])]
    pack = {make_card(rank, suit) for rank in ranks if rank for suit in range(4)}
    pack |= reader.card_list(section["add"], ("deck", "add"))
    pack -= reader.card_list(section["remove"], ("deck", "remove"))
    trumps, levels = _trumps(data, reader), _levels(data["ranking"], pack, reader)
    fixed = trumps.suits[0] if trumps and trumps.suits and data["trumps"]["kind"] == "fixed-suit" else None
    trumps = None if data.get("trumps", {}).get("kind") == "fixed-suit" else trumps
    tricks = data["tricks"]
    return Deck(
        suits=reader.suits,
        alphabets=reader.alphabets,
        cards=tuple(sorted(pack)),
        levels=levels,
        trump_suit=fixed,
        suits_count=bool(tricks["must"]) or tricks["won_by"] == "led-suit",
        trumps=trumps,
        nicknames=_nicknames(section["names"], pack, trumps, reader),
    )


def _levels(ranking: list[Any], pack: set[Card], reader: _CardReader) -> tuple[Cards, ...]:
    check = reader.check
    entries: list[tuple[int, Any, Path]] = []
    for level, line in enumerate(ranking):
        if isinstance(line, list):
            entries += [(level, word, ("ranking", level, i)) for i, word in enumerate(line)]
        else:
            entries.append((level, line, ("ranking", level)))
    among = [fold(str(word)) for _, word, _ in entries]
    named: dict[Card, int] = {}
    bare: dict[int, int] = {}
    for level, word, path in entries:
        rank = cards.read_rank(fold(str(word)), reader.suits)
        item = rank or reader.card(word, path, among)
        if item is None:
            continue
        taken = bare if rank else named
        if item in taken:
            line = check.document.place(("ranking", taken[item])).line
            check.fault(path, say("ruleset.ranked-twice", word=word, line=line))
        elif not any((rank_of(card) if rank else card) == item for card in pack):
            check.fault(path, say("ruleset.not-in-deck", word=word))
        else:
            taken[item] = level
    levels: dict[int | None, list[Card]] = {}
    for card in sorted(pack):
        levels.setdefault(named.get(card, bare.get(rank_of(card))), []).append(card)
    if missing := levels.pop(None, None):
        check.fault(("ranking",), say("ruleset.not-ranked", cards=cards.card_names(missing, reader.suits)), of_key=True)
    return tuple(tuple(levels[level]) for level in range(len(ranking)) if level in levels)


def _trumps(data: dict[str, Any], reader: _CardReader) -> Trumps | None:
    if (section := data.get("trumps")) is None:
        return None
    check = reader.check
    ranks = [reader.rank(word, ("trumps", "ranks", i)) for i, word in enumerate(section["ranks"])]
    among = ["2" + fold(str(word)) for word in section["suits"]]
    suits = [reader.suit(fold(str(w)), w, ("trumps", "suits", i), among) for i, w in enumerate(section["suits"])]
    stand_in = reader.rank(section["stand_in"], ("trumps", "stand_in")) if "stand_in" in section else None
    needed, listed = ("ranks", ranks) if section["kind"] == "turned-suit" else ("suits", suits)
    if section["kind"] == "fixed-suit" and len(listed) != 1:
        check.fault(("trumps",), say("ruleset.one-trump-suit"), of_key=True)
    elif not listed and needed == "suits":
        check.fault(("trumps",), say("ruleset.missing", name="trumps", missing=[needed]), of_key=True)
    elif len(set(listed)) < len(listed) or (needed == "ranks" and stand_in and stand_in in ranks):
        check.fault(("trumps", needed), say("ruleset.repeats", name=f"trumps.{needed}"))
    if len(section["count_values"]) not in (0, len(listed)):
        check.fault(("trumps", "count_values"), say("ruleset.count-values", number=len(listed)))
    if not data["deal"]["turn_up"] and section["kind"] != "fixed-suit":
        check.fault(("trumps",), say("ruleset.trumps-need-turn-up"), of_key=True)
    return Trumps(
        section["kind"],
        tuple(rank for rank in ranks if rank),
        stand_in,
        tuple(suit for suit in suits if suit is not None),
        tuple(section["count_values"]),
    )


def values_by_rank(
    given: dict[str, int], values: list[int], data: dict[str, Any], path: Path, check: Checker
) -> list[int]:
    """`values`, with those that a section gives for some ranks."""
    for word, value in given.items():
        if rank := cards.read_rank(fold(word), data["deck"]["suits"]):
            values[rank] = value
        elif check.is_own((*path, word)):
            check.fault((*path, word), say("ruleset.not-a-rank", word=shorten(word)), of_key=True)
    return values


def _nicknames(
    names: dict[str, Any], pack: set[Card], trumps: Trumps | None, reader: _CardReader
) -> dict[str, tuple[int, ...]]:
    """An inherited name is dropped if its card is not in this deck, or its trump not in this game."""
    trump_count = 0 if trumps is None else len(trumps.suits if trumps.kind == "next-rank" else trumps.ranks)
    nicknames = {}
    for name, meanings in names.items():
        found = []
        trial = copy(reader)
        if not reader.check.is_own(("deck", "names", name)):
            trial.check = Checker(reader.check.document)
        for word in [meanings] if isinstance(meanings, str) else meanings:
            if trump := re.fullmatch(r"trump ([0-9]{1,2})", fold(word)):
                found += [-int(trump[1])] if 0 < int(trump[1]) <= trump_count else []
            elif (card := trial.card(word, ("deck", "names", name), [fold(word)])) is not None and card in pack:
                found.append(card)
        if found and not trial.check.problems:
            nicknames[name] = tuple(found)
    return nicknames
