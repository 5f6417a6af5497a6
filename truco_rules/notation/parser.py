"""The one parser: grammar/notation.lark, fed with the meanings that a text's words may have."""

import os
import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from truco_rules import grammar
from truco_rules.ruleset.words import plain, spellings, words

if TYPE_CHECKING:
    from lark import Lark, Tree

_VALUE_RULES = ["lineup", "tallies", "games", "length", "goal", "adjustment", "own_award"]
_STARTS = ["part", "opening", "header_opening", "speech", "cards", *_VALUE_RULES, "text"]
_STRETCHED_VOWEL = re.compile(r"([aeiou])\1{2,}")
_LONGEST_ENTRY = 12
_END_OF_TEXT = "$END"


class Piece(NamedTuple):
    """A word, number, sign or comment."""

    kind: str  # its terminal in the grammar
    text: str
    key: str  # as it is looked up; empty for punctuation
    start: int
    end: int


class Offer(NamedTuple):
    """One thing that the pieces from some place up to `end` may be. With no terminal, they are passed over."""

    terminal: str | None
    end: int
    value: Any = None


class Token(NamedTuple):
    """An offer that the parser took, with the pieces that it covers."""

    type: str
    value: Any
    start: int
    end: int


Node: TypeAlias = "Tree[Token]"  # a rule that the parser has matched
# Given a place in the pieces and the terminals that could come next: what stands there, the likeliest first.
Offers = Callable[[int, Container[str]], Iterable[Offer]]


@cache
def _lark() -> "Lark":
    from lark import Lark

    folder = os.path.dirname(grammar.__file__)
    # Beside the compiled modules, and so as trustworthy. Lark rebuilds it if it is stale, and does without if it must.
    tables = os.path.join(folder, "__pycache__", "notation.tables")
    with open(os.path.join(folder, "notation.lark"), encoding="utf-8") as file:
        return Lark(file.read(), parser="lalr", lexer="basic", start=_STARTS, maybe_placeholders=False, cache=tables)


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """The form in which words are looked up: `¡Truuuco!` is `truco`, and `vale-cuatro` is `valecuatro`."""
    key = text.replace(" ", "")
    key = key.lower() if key.isascii() and key.isalnum() else plain(text).replace(" ", "")
    return _STRETCHED_VOWEL.sub(r"\1", key) if _STRETCHED_VOWEL.search(key) else key


@lru_cache(maxsize=256)
def cut(text: str) -> tuple[Piece, ...]:
    lexer: Any = _lark().parse_interactive(text, "text").lexer_thread
    tokens = lexer.lex(None)
    return tuple([Piece(t.type, t.value, key_of(t.value), t.start_pos, t.end_pos) for t in tokens])


def text_between(text: str, pieces: tuple[Piece, ...], start: int, end: int) -> str:
    return text[pieces[start].start : pieces[end - 1].end] if end > start else ""


class Lexicon:
    """Words and groups of words, each with the terminals that it may stand for."""

    def __init__(self) -> None:
        self._entries: dict[str, list[tuple[str | None, Any]]] = {}

    def add(self, word: str, terminal: str | None, value: Any = None) -> None:
        meanings = self._entries.setdefault(key_of(word) or word, [])
        if (terminal, value) not in meanings:
            meanings.append((terminal, value))

    def add_section(self, section: str, terminal: str, value: Callable[[str], Any] = str) -> None:
        """A section of words.yaml whose lists are all one terminal. Its value is made from the list's name."""
        for word, meaning in words(section).items():
            self.add(word, terminal, value(meaning))

    def add_list(self, section: str, name: str, terminal: str | None, value: Any = None) -> None:
        for word in spellings(section, name):
            self.add(word, terminal, value)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def offers(self, pieces: tuple[Piece, ...], at: int, stops: Container[str] = ",.") -> list[Offer]:
        """What the words from `at` may be, the longest first. No entry runs across one of `stops`."""
        found: list[Offer] = []
        key = ""
        for end in range(at, min(len(pieces), at + _LONGEST_ENTRY)):
            piece = pieces[end]
            if not piece.key:
                if end == at or piece.text in stops:
                    break
            elif end > at and piece.kind == "NUMBER" and key[-1].isdigit():
                break
            elif meanings := self._entries.get(key := key + piece.key):
                found[:0] = [Offer(terminal, end + 1, value) for terminal, value in meanings]
        return found


def parse(rule: str, offers: Offers, at: int = 0, until: int | None = None) -> "tuple[Node, int] | None":
    """The first reading of the pieces from `at` that fits a rule, and where it ends.

    It must end at `until`, or without that, as soon as it can.
    """
    from lark import UnexpectedToken

    def options(parser: Any, place: int) -> Iterator[Offer]:
        expected = parser.choices()
        if _END_OF_TEXT in expected and until in (None, place):
            yield Offer(_END_OF_TEXT, place)
        if place != until:
            yield from (o for o in offers(place, expected) if o.terminal is None or o.terminal in expected)

    def replayed() -> Any:
        parser: Any = _lark().parse_interactive("", rule)
        for _, _, token in trail:
            if token is not None:
                parser.feed_token(token)
        return parser

    # Each place reached, the options not yet tried there, and the token that led to it.
    trail: list[tuple[int, Iterator[Offer], Token | None]] = []
    parser = replayed()
    trail.append((at, options(parser, at), None))
    seen: set[tuple[int, ...]] = set()
    current = True  # whether the parser has been fed exactly the trail
    while trail:
        place, untried, _ = trail[-1]
        if (offer := next(untried, None)) is None:
            trail.pop()
            current = False
            continue
        parser, current = parser if current else replayed(), False
        token = None
        if offer.terminal:
            token = Token(offer.terminal, offer.value, place, offer.end)
            try:
                tree = parser.feed_token(token)
            except UnexpectedToken:
                continue
            if offer.terminal == _END_OF_TEXT:
                return tree, place
        if (situation := (offer.end, *parser.parser_state.state_stack)) not in seen:
            seen.add(situation)
            trail.append((offer.end, options(parser, offer.end), token))
            current = True
    return None


def tokens_of(tree: Node) -> dict[str, Token]:
    """A rule's own tokens, by terminal."""
    return {child.type: child for child in tree.children if isinstance(child, Token)}


def branches_of(tree: Node) -> list[Node]:
    return [child for child in tree.children if not isinstance(child, Token)]


def all_tokens(tree: Node) -> list[Token]:
    return [token for child in tree.children for token in ([child] if isinstance(child, Token) else all_tokens(child))]
