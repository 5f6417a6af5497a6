"""Where every card of a hand was seen. Struck or not, a card that its player could hold is evidence."""

from collections import Counter
from collections.abc import Sequence

from truco_rules.engine.actions import CARD_PLAYS, ActionKind, Code, Refusal
from truco_rules.engine.holdings import merged, padded, why_not_held
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import State
from truco_rules.evidence.world import World
from truco_rules.messages import Message, say
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, is_exact, rank_of
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.words import plain
from truco_rules.scoring.outcome import Fault, Note


class Sightings:
    def __init__(self, scoreboard: Scoreboard, entries: Sequence[Entry]) -> None:
        self.scoreboard, self.rules, self.entries = scoreboard, scoreboard.rules, entries
        seats, self.dealt_in = len(scoreboard.seating.names), scoreboard.seats_from(0)
        self.known: list[Cards] = [()] * seats
        self.suitless: list[Cards] = [()] * seats  # deals recorded with a suit forgotten
        self.played_suitless: list[set[Card]] = [set() for _ in range(seats)]
        self.turn_up: Cards = ()
        self.turned: Cards = ()  # as written
        self.places: dict[Card, tuple[int | None, int]] = {}  # the seat, or None for the turn-up, and the entry
        self.faults: list[Fault] = []
        self.refusals: dict[int, Refusal] = {}
        self.has_forgotten_cards = False  # among those played or shown
        later = []
        for at, entry in enumerate(entries):
            if action := entry.action:
                if action.cards:
                    later.append((action.seat, action.cards, at))
            elif entry.statement.kind == StatementKind.DEAL:
                self._deal(entry.player, entry.cards, at)
            elif entry.statement.kind == StatementKind.TURN_UP and not self.rules.dealer_keeps:
                self._turn_up(entry.cards, at)
        for at, entry in enumerate(entries if self.rules.dealer_keeps else ()):
            if entry.statement.kind == StatementKind.TURN_UP:
                self._turn_up(entry.cards, at)
        for seat, cards, at in later:
            for card in cards:
                if card not in self.known[seat]:
                    self.has_forgotten_cards |= card >= UNKNOWN
                    if refusal := self._seen(seat, card, at):
                        self.refusals.setdefault(at, refusal)
        size, holdings = self.rules.hand_size, map(self._holding, range(seats))
        hands = [padded(cards, size) if cards or seat in self.dealt_in else () for seat, cards in enumerate(holdings)]
        self.world = World.dealt(self.rules, [*hands, padded(self.turned, self.rules.turn_up)], scoreboard.dealer)

    def dealt(self, scoreboard: Scoreboard, order: tuple[int, ...], is_duel: bool) -> State:
        """The state that the hand starts from, with every card that is ever seen."""
        turn_up = self.turn_up if self.turned[:1] == self.turn_up[:1] else ()
        state = scoreboard.deal(order, tuple(self.known), turn_up, is_duel)
        wording = other_names_used(self.rules, self.entries)
        named = self._named() if self.has_forgotten_cards else frozenset()
        return state._replace(deal=state.deal._replace(wording=wording, named=named)) if wording or named else state

    def _named(self) -> frozenset[Card]:
        """The cards that were played, if any of them is forgotten."""
        plays = [e.cards for at, e in enumerate(self.entries) if e.does in CARD_PLAYS and at not in self.refusals]
        played = frozenset(card for cards in plays for card in cards)
        return played if max(played, default=0) >= UNKNOWN else frozenset()

    def notes(self, rounds: Sequence[tuple[int, ...]], is_duels: bool) -> tuple[Note, ...]:
        """What a ruling on the hand rests on."""
        notes = []
        if is_duels:
            pairs = [say("note.duel", first=self._name(first), second=self._name(second)) for first, second in rounds]
            notes.append(Note(0, say("note.duels", pairs=pairs)))
        turns_on_cards = (entry.cards or entry.does == ActionKind.CLAIM for entry in self.entries if entry.action)
        if self.rules.deck.trumps and len(self.world.deals.tables) > 1 and any(turns_on_cards):
            notes.append(Note(0, say("note.turn-up-assumed"), "turn-up"))
        return tuple(notes)

    def _holding(self, seat: int, *more: Card) -> Cards:
        known = self.known[seat] + tuple(filter(is_exact, more))
        if not (more or self.suitless[seat] or self.played_suitless[seat]):
            return known
        return merged(known, self.suitless[seat], self.played_suitless[seat].union(more) - set(known))

    def _name(self, seat: int) -> str:
        return self.scoreboard.seating.names[seat]

    def _elsewhere(self, card: Card) -> Message:
        seat, at = self.places[card]
        facts = {"card": self.rules.deck.spell((card,)), "line": self.entries[at].statement.line}
        return (
            say("foul.turned-up", **facts) if seat is None else say("foul.seen-with", holder=self._name(seat), **facts)
        )

    def _place(self, seat: int | None, cards: Cards, at: int) -> Cards:
        """A card recorded in two places stays in both, so that the one slip is one finding."""
        exact, places, place = [], self.places, (seat, at)
        clash = None
        for card in cards:
            if card in places:
                clash = clash or self._elsewhere(card)
                exact += [] if card in exact else [card]
            elif card < UNKNOWN:
                places[card] = place
                exact.append(card)
        if clash and not (self.faults and self.faults[-1].at == at):
            self.faults.append(Fault(Code.DUPLICATE_CARD, seat, at, "deck", clash, stood=True))
        return tuple(exact)

    def _deal(self, seat: int, cards: Cards, at: int) -> None:
        due = self.rules.hand_size if seat in self.dealt_in else 0
        if len(cards) != due:
            message = say("foul.dealt-wrong", name=self._name(seat), given=len(cards), due=due)
            has_played = any(entry.seat == seat and entry.does in CARD_PLAYS for entry in self.entries)
            foul = "misdealt-play" if has_played and "misdealt-play" in self.rules.remedies else ""
            self.faults.append(Fault(Code.MISDEAL, seat, at, "deal.cards", message, foul))
        if len(cards) <= due:
            self.known[seat] = self._place(seat, cards, at)
            if len(self.known[seat]) < len(cards) and max(cards) > UNKNOWN:
                self.suitless[seat] = cards
            if any(self.suitless) and not (self.faults and self.faults[-1].at == at):
                self._count_ranks(seat, cards, at)

    def _count_ranks(self, seat: int, cards: Cards, at: int) -> None:
        deck = self.rules.deck
        dealt = [card for other, known in enumerate(self.known) for card in self.suitless[other] or known]
        excess = Counter(map(rank_of, (*dealt, *self.turn_up))) - Counter(map(rank_of, deck.cards))
        if rank := next((rank for rank in map(rank_of, cards) if rank and excess[rank]), 0):
            message = say("foul.elsewhere", name=self._name(seat), card=deck.spell((UNKNOWN + rank,)))
            self.faults.append(Fault(Code.DUPLICATE_CARD, seat, at, "deck", message, stood=True))

    def _turn_up(self, cards: Cards, at: int) -> None:
        if len(cards) != self.rules.turn_up:
            message = say("foul.turned-wrong", given=len(cards), due=self.rules.turn_up)
            self.faults.append(Fault(Code.MISDEAL, None, at, "deal.turn_up", message))
        if 0 < len(cards) <= self.rules.turn_up:
            self.turn_up = self._kept(cards[0], at) if self.rules.dealer_keeps else self._place(None, cards, at)
            self.turned = cards

    def _kept(self, card: Card, at: int) -> Cards:
        """The turned card as one of the dealer's. If it cannot be, it still gives the trumps."""
        dealer = self.scoreboard.dealer
        if card not in self.known[dealer] and (refusal := self._seen(dealer, card, at)):
            self.faults.append(Fault(refusal.code, dealer, at, refusal.rule, refusal.message, stood=True))
        return (card,) if is_exact(card) else ()

    def _seen(self, seat: int, card: Card, at: int) -> Refusal | None:
        if card == UNKNOWN:
            return None
        holding, name = self._holding(seat, card), self._name(seat)
        elsewhere = [other for each in range(len(self.known)) if each != seat for other in self._holding(each)]
        code = why_not_held(self.rules, holding, card, (*elsewhere, *(() if self.rules.dealer_keeps else self.turned)))
        spelled = self.rules.deck.spell((card,))
        if code == Code.CARD_NOT_HELD:
            hand = self.rules.deck.spell(self._holding(seat))
            return Refusal(code, "deal", say("foul.not-held", name=name, card=spelled, hand=hand))
        if code and card in self.places:
            return Refusal(code, "deck", say("foul.duplicate", name=name, where=self._elsewhere(card)))
        if code:
            return Refusal(code, "deck", say("foul.elsewhere", name=name, card=spelled))
        if is_exact(card):
            self.places[card] = (seat, at)
            self.known[seat] += (card,)
        else:
            self.played_suitless[seat].add(card)
        return None


def other_names_used(rules: Ruleset, entries: Sequence[Entry]) -> dict[str, str]:
    """A call that the table knew by quite another word is reported by that word."""
    found = {}
    for entry in entries:
        if (action := entry.action) and action.call and action.kind == ActionKind.CALL:
            if entry.statement.text == (call := rules.calls[action.call]).phrases[0] or len(call.phrases) == 1:
                continue
            typed, usual = plain(entry.statement.text).split(), set(plain(call.phrases[0]).split())
            if usual.isdisjoint(typed) and (word := next((p for p in call.phrases if p in typed and p.isalpha()), "")):
                found[call.name] = word
    return found
