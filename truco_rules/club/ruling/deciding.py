"""The cards that a finding turns on. They come from the record's own lines, never from a supposed reading of it."""

from collections.abc import Iterable
from typing import NamedTuple

from truco_rules.club.ruling.quoted import bet_at_issue
from truco_rules.club.trick_ends import trick_ends
from truco_rules.engine.actions import CARD_PLAYS, Code
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.meaning import Hand
from truco_rules.notation.record import StatementKind
from truco_rules.referee.verdict import Finding, HandVerdict
from truco_rules.ruleset.cards import UNKNOWN, Cards, rank_of
from truco_rules.ruleset.counts.points import PointCount

_ABOUT_A_COUNT = (Code.FALSE_COUNT, Code.FALSE_FLOR, Code.DENIED_FLOR, Code.NOT_SHOWN)
_NEVER_HELD = (Code.CARD_NOT_HELD, Code.DUPLICATE_CARD)


class CardGroup(NamedTuple):
    label: Message | str
    cards: Cards


class Deciding(NamedTuple):
    groups: list[CardGroup]
    why: Message | None = None


def deciding_cards(finding: Finding, hand: Hand, judged: HandVerdict, table: Scoreboard) -> Deciding:
    seen = _Seen(hand, judged, table)
    seat = table.seating.names.index(finding.player) if finding.player else None
    action = hand.entries[finding.at].action
    if seat is not None and finding.code in _ABOUT_A_COUNT:
        return Deciding(seen.with_turn_up(seen.holdings([seat])), seen.how_they_count(finding, seat))
    if seat is not None and finding.code == Code.CARD_NOT_HELD:
        return Deciding(seen.holdings([seat]))
    if seat is not None and finding.code == Code.REVOKE:
        return Deciding(seen.with_turn_up(seen.trick_before(finding.at)[:1] + seen.holdings([seat])))
    if finding.code == Code.DUPLICATE_CARD:
        twice = {card for card in hand.entries[finding.at].cards if card < UNKNOWN}
        return Deciding(seen.groups(at for at in range(finding.at) if twice.intersection(hand.entries[at].cards))[:1])
    is_late = finding.code == Code.CALL_NOT_ALLOWED and (finding.rule or "").endswith(".until")
    is_early = finding.code == Code.OUT_OF_TURN and action and action.kind in CARD_PLAYS
    if is_late or is_early:
        return Deciding(seen.trick_before(finding.at))
    if finding.code == Code.TRICK_MISMATCH:
        return Deciding(seen.with_turn_up(seen.trick_before(finding.at)))
    topics = {question.topic for question in judged.questions} if finding.code == Code.UNDETERMINED else set()
    if topics & {"trick", "turn-up"}:
        return Deciding(seen.with_turn_up(seen.first_open_trick()))
    return Deciding(
        seen.with_turn_up(seen.holdings(range(len(table.seating.names)))) if topics & {"count", "cards"} else []
    )


class _Seen:
    def __init__(self, hand: Hand, judged: HandVerdict, table: Scoreboard) -> None:
        self.hand, self.judged, self.rules, self.names = hand, judged, table.rules, table.seating.names
        self.plays = [at for at, entry in enumerate(hand.entries) if entry.does in CARD_PLAYS]
        self.turn_up = next((e.cards for e in hand.entries if e.statement.kind == StatementKind.TURN_UP), ())

    def groups(self, places: Iterable[int]) -> list[CardGroup]:
        entries = (self.hand.entries[at] for at in places)
        return [CardGroup(say("page.line-turn-up") if e.seat is None else self.names[e.seat], e.cards) for e in entries]

    def with_turn_up(self, groups: list[CardGroup]) -> list[CardGroup]:
        return [*groups, CardGroup(say("page.line-turn-up"), self.turn_up)] if groups and self.turn_up else groups

    def trick_before(self, at: int) -> list[CardGroup]:
        """The cards on the table then; between tricks, those of the last."""
        earlier = [place for place in self.plays if place < at]
        start = max((end for end in trick_ends(self.judged) if earlier and end < earlier[-1]), default=0)
        return self.groups([place for place in earlier if place > start][-len(self.names) :])

    def first_open_trick(self) -> list[CardGroup]:
        ends = [0, *trick_ends(self.judged), len(self.hand.entries)][len(self.judged.tricks) :]
        return self.groups(at for at in self.plays if len(ends) > 1 and ends[0] < at <= ends[1])

    def holdings(self, seats: Iterable[int]) -> list[CardGroup]:
        """Of those of whom some card is known, with the backs of the rest."""
        known = ((self.names[seat], self._known(seat)) for seat in seats)
        return [CardGroup(name, held + (UNKNOWN,) * (self.rules.hand_size - len(held))) for name, held in known if held]

    def _known(self, seat: int) -> Cards:
        refused = {finding.at for finding in self.judged.findings if finding.code in _NEVER_HELD}
        own = [(at, e) for at, e in enumerate(self.hand.entries) if e.seat == seat and at not in refused]
        exact = dict.fromkeys(c for _, entry in own for c in entry.cards if c < UNKNOWN and c not in self.turn_up)
        ranks = {UNKNOWN + rank_of(card) for card in exact}
        # A card of forgotten suit may be one that is named in full elsewhere.
        vague = dict.fromkeys(c for _, entry in own for c in entry.cards if c > UNKNOWN and c not in ranks)
        return (*exact, *vague)

    def how_they_count(self, finding: Finding, seat: int) -> Message | None:
        bet, deck = bet_at_issue(finding, self.hand, self.rules), self.rules.deck
        if finding.code == Code.NOT_SHOWN or not (bet and isinstance(count := bet.count, PointCount)):
            return None
        held = tuple(card for card in self._known(seat) if card < UNKNOWN) + self.turn_up * bet.with_turn_up
        wild = deck.table(self.turn_up).wild
        trumps = [deck.spell((card,)) for card in held if card in wild]
        is_group = finding.code == Code.DENIED_FLOR and count.forms_group(held, wild)
        group = say(f"sheet.shape-{count.kind}", n=count.cards)
        return sentences(
            say("page.trumps-match", turned=deck.spell(self.turn_up[:1]), trumps=trumps) if trumps else None,
            say("page.makes-group", cards=deck.spell(held), group=group, bet=bet.name) if is_group else None,
        )
