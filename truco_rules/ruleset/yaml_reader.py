"""YAML read from parser events, so that every value keeps its place and none is retyped by surprise."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from truco_rules import limits
from truco_rules.errors import Problem, RulesetError
from truco_rules.messages import Message, say
from truco_rules.ruleset.source import Document, Path, Place, dotted
from truco_rules.text import shorten, tidy

_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,11})")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None}
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u202f"), " ")
# Under these keys a value is the writer's own text. Any other is a keyword, in any letter case.
_FREE_TEXT = {"extends", "about", "articles", "examples", "ranking", "deck", "trumps", "say", "alone_say"}
_KEYWORDS_IN_FREE_TEXT = {("deck", "suits"), ("deck", "letters"), ("trumps", "kind")}
# In prose, "regla #4" and "mesa # 2" are words, though YAML takes them for comments. "# a note" is one.
_PROSE = re.compile(r"about\.(title|summary|sources)|articles\..+|examples\.name").fullmatch
_HASHED_WORDS = re.compile(r"(?:(?: #[^\s#]| # \d| +#\d)(?:\S| +(?=[^\s#]))*)+").match


def read_document(text: str, file: str, trusted: bool = False) -> Document:
    """Parse one YAML mapping. The C parser is only for trusted text: its messages say less."""
    text = text.translate(_SPACES)
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader) if trusted else yaml.BaseLoader
    builder = _Builder(file, text, trusted)
    try:
        return builder.document(yaml.parse(text, loader))
    except yaml.MarkedYAMLError as error:
        raise RulesetError(_syntax_problem(error, builder)) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0))
        raise RulesetError(builder.at(line, 0).problem(say("ruleset.bad-character"))) from None


def _syntax_problem(error: yaml.MarkedYAMLError, builder: "_Builder") -> Problem:
    cause, context = error.problem or "", error.context or ""
    unclosed = "flow" in context or "quoted" in context
    mark = error.context_mark if unclosed or "simple key" in context else error.problem_mark
    place = builder.at(mark.line, mark.column) if mark else builder.at(0, 0)
    if "'\\t'" in cause:
        return place.problem(say("ruleset.tab"))
    if place.source.startswith("```"):
        return place.problem(say("ruleset.fence"))
    if builder.hashed:
        return builder.hashed.problem(say("ruleset.hash-in-text"))
    if unclosed:
        return place.problem(say("ruleset.unclosed"))
    if "simple key" in context:
        return place.problem(say("ruleset.missing-colon"))
    return place.problem(say("ruleset.syntax"))


class _Builder:
    def __init__(self, file: str, text: str, builtin: bool) -> None:
        self.file, self.text, self.lines, self.builtin = file, text, text.split("\n"), builtin
        self.keys: dict[Path, Place] = {(): self.at(0, 0)}
        self.values: dict[Path, Place] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.problems: list[Problem] = []
        self.bracketed: set[Path] = set()
        self.hashed: Place | None = None  # the latest value, if it had words after a #
        self.nodes = self.aliases = self.deepest = 0

    def at(self, line: int, column: int) -> Place:
        return Place(self.file, line + 1, column + 1, self.lines[line] if line < len(self.lines) else "", self.builtin)

    def place(self, event: Any) -> Place:
        return self.at(event.start_mark.line, event.start_mark.column)

    def refuse(self, event: Any, message: Message) -> RulesetError:
        return RulesetError(*self.problems, self.place(event).problem(message))

    def document(self, events: Iterator[Any]) -> Document:
        first = next(e for e in events if not isinstance(e, (yaml.StreamStartEvent, yaml.DocumentStartEvent)))
        if not isinstance(first, yaml.MappingStartEvent):
            raise self.refuse(first, say("ruleset.not-a-mapping"))
        data = self.node(first, events, ())
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                raise self.refuse(event, say("ruleset.two-documents"))
        if self.problems:
            raise RulesetError(*self.problems)
        return Document(data, self.keys, self.values)

    def grow(self, event: Any, nodes: int, depth: int) -> None:
        self.nodes += nodes
        self.deepest = max(self.deepest, depth)
        if self.nodes > limits.RULESET_NODES:
            raise self.refuse(event, say("ruleset.too-many-values", limit=limits.RULESET_NODES))
        if depth > limits.RULESET_DEPTH:
            raise self.refuse(event, say("ruleset.too-deep", limit=limits.RULESET_DEPTH))

    def node(self, event: Any, events: Iterator[Any], path: Path) -> Any:
        self.values[path] = self.place(event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, path)
        nodes_before, outer_deepest, self.deepest = self.nodes, self.deepest, 0
        self.grow(event, 1, len(path))
        if getattr(event, "flow_style", False):
            self.bracketed.add(path)
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(events, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self.node(item, events, (*path, len(value))))
        else:
            value = self.scalar(event, path)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - nodes_before, self.deepest - len(path))
        self.deepest = max(self.deepest, outer_deepest)
        return value

    def alias(self, event: Any, path: Path) -> Any:
        self.aliases += 1
        if self.aliases > limits.RULESET_ALIASES:
            raise self.refuse(event, say("ruleset.too-many-aliases", limit=limits.RULESET_ALIASES))
        if event.anchor not in self.anchors:
            raise self.refuse(event, say("ruleset.unknown-alias", name=shorten(event.anchor)))
        value, nodes, height = self.anchors[event.anchor]
        self.grow(event, nodes, len(path) + height)
        return value

    def mapping(self, events: Iterator[Any], path: Path) -> dict[str, Any]:
        result: dict[str, Any] = {}
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, say("ruleset.complex-key"))
            key, self.hashed = tidy(event.value).lower(), None
            if key in result:
                again = say("ruleset.duplicate-key", name=shorten(key), line=self.keys[(*path, key)].line)
                self.problems.append(self.place(event).problem(again))
            self.keys[(*path, key)] = self.place(event)
            result[key] = self.node(next(events), events, (*path, key))
        return result

    def scalar(self, event: Any, path: Path) -> Any:
        text: str = event.value
        if not event.style:
            text += self.words_after_hash(event, path)
            if not text:
                place = self.keys.get(path, self.values[path])
                key = "ruleset.space-after-colon" if ":" in str(path[-1]) else "ruleset.no-value"
                self.problems.append(place.problem(say(key, name=shorten(dotted(path)))))
            if text.lower() in _CONSTANTS:
                return _CONSTANTS[text.lower()]
            if _INTEGER.fullmatch(text):
                return int(text)
        if _FREE_TEXT.isdisjoint(path) or path[:2] in _KEYWORDS_IN_FREE_TEXT:
            return tidy(text).lower()
        return text if "\n" in text else tidy(text)

    def words_after_hash(self, event: Any, path: Path) -> str:
        if self.builtin or not _PROSE(dotted(path)) or _INTEGER.fullmatch(event.value):
            return ""
        words = _HASHED_WORDS(self.text, event.end_mark.index)
        self.hashed = self.place(event) if words else None
        if words and path[:-1] in self.bracketed:  # there the text's end cannot be told
            raise self.refuse(event, say("ruleset.hash-in-text"))
        return words[0] if words else ""
