"""The lines of a record as a printed ruling shows them: cards as pictures, and the players' words as typed."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from truco_rules.club.testimony.assuming import Supposed
from truco_rules.club.trick_ends import trick_ends, trick_taken
from truco_rules.engine.actions import ActionKind, Code
from truco_rules.messages import Message, say
from truco_rules.notation.meaning import Entry, Match
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.notation.writer import write_statement
from truco_rules.referee.verdict import Finding, Verdict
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
    disputed: bool = False  # on a line of several, the one that a finding is about


class Line(NamedTuple):
    number: int
    items: list[Item]
    flag: str  # foul, doubt or nothing
    codes: list[Code]  # of its findings
    tricks: list[Message]  # who took those that end on it


def record_lines(ruling: Supposed, lang: str) -> list[list[Line]]:
    """Hand by hand; none if the match is unreadable."""
    verdict, match = ruling.verdict, ruling.verdict.match
    assumed = {id(assumption.statement) for assumption in ruling.assumptions}
    hands = []
    for index, hand in enumerate(match.hands if verdict.score is not None else ()):
        entries, tricks = {id(entry.statement): entry for entry in hand.entries}, _tricks(verdict, index)
        lines = []
        for number, statements in groupby([hand.record.opening, *hand.record.statements], lambda s: s.line):
            items = [_item(s, entries.get(id(s)), match, id(s) in assumed, lang) for s in statements]
            findings = [finding for finding in verdict.findings if finding.line == number]
            codes = list(dict.fromkeys(finding.code for finding in findings))
            flag = "doubt" if codes == ["undetermined"] else "foul" if codes else ""
            lines.append(Line(number, _singled_out(items, findings), flag, codes, tricks.get(number, [])))
        hands.append(lines)
    return hands


def _tricks(verdict: Verdict, index: int) -> dict[int, list[Message]]:
    by_line: dict[int, list[Message]] = {}
    for judged in verdict.hands[index : index + 1]:
        for number, (side, at) in enumerate(zip(judged.tricks, trick_ends(judged), strict=False), 1):
            line = verdict.match.hands[index].entries[at].statement.line
            by_line.setdefault(line, []).append(trick_taken(number, side, side_labels(verdict)))
    return by_line


def _singled_out(items: list[Item], findings: list[Finding]) -> list[Item]:
    """A finding names a line and a player, so it points at one item only if that player has just one there."""
    labels = [item.label for item in items if item.label]
    at_fault = [f.player for f in findings if len(labels) > 1 and f.player and labels.count(f.player) == 1]
    return [item._replace(disputed=item.label in at_fault) for item in items]


def _item(statement: Statement, entry: Entry | None, match: Match, assumed: bool, lang: str) -> Item:
    assert match.scoreboard
    if entry is None:
        return Item("", "", [], "", [_as_text([statement]).lstrip("# ").removeprefix("{").removesuffix("}")], False)
    kind = statement.kind
    name = "" if entry.seat is None else match.scoreboard.seating.names[entry.seat]
    label = name if kind == StatementKind.ACTION else say(f"page.line-{kind}", name=name, number=statement.text)
    cards = [card_svg(card, match.scoreboard.rules.deck.suits, lang) for card in entry.cards]
    words = _CARD_VERBS.get(entry.does, "") if cards or kind == StatementKind.HAND else statement.text
    asides = [*statement.comments, statement.remark.lstrip("# ")]
    return Item(label, words, cards, statement.mark, list(filter(None, asides)), assumed)


def _as_text(statements: Iterable[Statement]) -> str:
    def written(s: Statement) -> str:
        if s.kind == StatementKind.VARIATION:
            return f"( {_as_text(s.body)} )"
        return " ".join(filter(None, (write_statement(s), s.mark, *(f"{{{c}}}" for c in s.comments), s.remark)))

    return "; ".join(map(written, statements))
