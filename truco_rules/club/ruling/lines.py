"""The lines of a record as a printed ruling shows them: cards as pictures, and the players' words as typed."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from truco_rules.club.testimony.assuming import Supposed
from truco_rules.club.trick_ends import settled_tricks, trick_taken
from truco_rules.engine.actions import ActionKind, Code
from truco_rules.messages import Message, say
from truco_rules.notation.meaning import Entry, Match
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.notation.writer import write_statement
from truco_rules.referee.verdict_wording import side_labels
from truco_rules.render.card_art import card_svg

_CARD_VERBS: dict[ActionKind | None, Message] = {ActionKind.HIDE: say("page.hides"), ActionKind.SHOW: say("page.shows")}


class Item(NamedTuple):
    label: Message | str
    words: Message | str
    cards: list[str]  # SVG, with no user's text in it
    mark: str
    asides: list[str]  # comments, remarks and variations
    assumed: bool
    disputed: bool  # on a line of several, the one that a finding is about


class RecordLine(NamedTuple):
    number: int
    items: list[Item]
    codes: list[Code]  # of its findings
    tricks: list[Message]  # who took those that end on it

    @property
    def flag(self) -> Literal["foul", "doubt", ""]:
        return "doubt" if self.codes == [Code.UNDETERMINED] else "foul" if self.codes else ""


def record_lines(supposed: Supposed, lang: str) -> list[list[RecordLine]]:
    """Hand by hand; none if the match is unreadable."""
    hands = supposed.verdict.match.hands if supposed.verdict.score is not None else ()
    return [list(_hand_lines(supposed, index, lang)) for index in range(len(hands))]


def _hand_lines(supposed: Supposed, index: int, lang: str) -> Iterator[RecordLine]:
    verdict, hand = supposed.verdict, supposed.verdict.match.hands[index]
    entries, tricks = {id(entry.statement): entry for entry in hand.entries}, list(settled_tricks(verdict, index))
    assumed = {id(assumption.statement) for assumption in supposed.assumptions}
    at_fault = {id(hand.entries[f.at].statement) for h in verdict.hands[index : index + 1] for f in h.findings if f.at}
    for line, group in groupby([hand.record.opening, *hand.record.statements], lambda s: s.line):
        statements = list(group)
        disputed = at_fault if sum(id(s) in entries for s in statements) > 1 else ()
        yield RecordLine(
            line,
            [
                _item(s, entries.get(id(s)), verdict.match, lang, id(s) in assumed, id(s) in disputed)
                for s in statements
            ],
            list(dict.fromkeys(finding.code for finding in verdict.findings if finding.line == line)),
            [trick_taken(number, side, side_labels(verdict)) for end, number, side in tricks if end == line],
        )


def _item(statement: Statement, entry: Entry | None, match: Match, lang: str, assumed: bool, disputed: bool) -> Item:
    assert match.scoreboard
    if entry is None:
        aside = _as_text([statement]).lstrip("# ").removeprefix("{").removesuffix("}")
        return Item("", "", [], "", [aside], assumed=False, disputed=False)
    kind = statement.kind
    name = "" if entry.seat is None else match.scoreboard.seating.names[entry.seat]
    label = name if kind == StatementKind.ACTION else say(f"page.line-{kind}", name=name, number=statement.text)
    cards = [card_svg(card, match.scoreboard.rules.deck.suits, lang) for card in entry.cards]
    words = _CARD_VERBS.get(entry.does, "") if cards or kind == StatementKind.HAND else statement.text
    asides = [*statement.comments, statement.remark.lstrip("# ")]
    return Item(label, words, cards, statement.mark, list(filter(None, asides)), assumed, disputed)


def _as_text(statements: Iterable[Statement]) -> str:
    def written(s: Statement) -> str:
        if s.kind == StatementKind.VARIATION:
            return f"( {_as_text(s.body)} )"
        return " ".join(filter(None, (write_statement(s), s.mark, *(f"{{{c}}}" for c in s.comments), s.remark)))

    return "; ".join(map(written, statements))
