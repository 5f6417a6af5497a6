"""The lines of a record as a printed ruling shows them: cards as pictures, and the players' words as typed."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from truco_rules.desk.assuming import Supposed
from truco_rules.engine.actions import HIDE, SHOW
from truco_rules.engine.state import NOBODY
from truco_rules.messages import Message, say
from truco_rules.notation import record as kinds
from truco_rules.notation.meaning import Entry, Match
from truco_rules.notation.record import Statement
from truco_rules.notation.writer import write_statement
from truco_rules.report.card_art import card_svg

_CARD_VERBS = {HIDE: say("page.hides"), SHOW: say("page.shows")}


class Item(NamedTuple):
    label: Message | str
    words: Message | str
    cards: list[str]  # SVG, with no user's text in it
    mark: str
    asides: list[str]  # comments, remarks and variations
    assumed: bool


class Line(NamedTuple):
    number: int
    items: list[Item]
    flag: str  # foul, doubt or nothing
    codes: list[str]  # of its findings


def record_lines(ruling: Supposed, lang: str) -> list[list[Line]]:
    """Hand by hand; none if the match is unreadable."""
    verdict, match = ruling.verdict, ruling.verdict.match
    assumed = {id(assumption.statement) for assumption in ruling.assumptions}
    hands = []
    for hand in match.hands if verdict.score is not None else ():
        entries = {id(entry.statement): entry for entry in hand.entries}
        lines = []
        for number, statements in groupby([hand.record.opening, *hand.record.statements], lambda s: s.line):
            items = [_item(s, entries.get(id(s)), match, id(s) in assumed, lang) for s in statements]
            codes = list(dict.fromkeys(finding.code for finding in verdict.findings if finding.line == number))
            lines.append(Line(number, items, "doubt" if codes == ["undetermined"] else "foul" if codes else "", codes))
        hands.append(lines)
    return hands


def _item(statement: Statement, entry: Entry | None, match: Match, assumed: bool, lang: str) -> Item:
    assert match.standing
    if entry is None:
        return Item("", "", [], "", [_as_text([statement]).lstrip("# ").removeprefix("{").removesuffix("}")], False)
    kind, phrase = statement.kind, entry.phrase
    name = "" if entry.seat == NOBODY else match.standing.seating.names[entry.seat]
    label = name if kind == kinds.ACTION else say(f"page.line-{kind}", name=name, number=statement.text)
    cards = [card_svg(card, match.standing.rules.deck.suits, lang) for card in phrase.cards]
    words = _CARD_VERBS.get(phrase.kind, "") if cards or kind == kinds.HAND else statement.text
    asides = [*statement.comments, statement.remark.lstrip("# ")]
    return Item(label, words, cards, statement.mark, list(filter(None, asides)), assumed)


def _as_text(statements: Iterable[Statement]) -> str:
    def written(s: Statement) -> str:
        if s.kind == kinds.VARIATION:
            return f"( {_as_text(s.body)} )"
        return " ".join(filter(None, (write_statement(s), s.mark, *(f"{{{c}}}" for c in s.comments), s.remark)))

    return "; ".join(map(written, statements))
