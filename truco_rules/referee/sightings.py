"""Where every card of a hand was seen. Struck or not, a card that its player could hold is evidence."""

from collections import Counter
from collections.abc import Sequence

from truco_rules.engine.actions import Code, Refusal
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.messages import Message, say
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, rank_of
from truco_rules.scoring.outcome import Fault


class Sightings:
    def __init__(self, scoreboard: Scoreboard, entries: Sequence[Entry]) -> None:
        self.scoreboard, self.rules, self.entries = scoreboard, scoreboard.rules, entries
        seats, self.dealt_in = len(scoreboard.seating.names), scoreboard.seats_from(0)
        self.known: list[Cards] = [()] * seats
        self.suitless: list[Cards] = [()] * seats  # deals recorded with a suit forgotten
        self.ranks_played: dict[int, set[int]] = {}
        self.turn_up: Cards = ()
        self.turned_rank = 0  # of a first turn-up whose suit is forgotten
        self.places: dict[Card, tuple[int | None, int]] = {}  # the seat, or None for the turn-up, and the entry
        self.faults: list[Fault] = []
        self.refusals: dict[int, Refusal] = {}
        later = []
        for at, entry in enumerate(entries):
            if entry.action:
                later.append((entry.player, entry.cards, at))
            elif entry.statement.kind == StatementKind.DEAL:
                self._deal(entry.player, entry.cards, at)
            elif entry.statement.kind == StatementKind.TURN_UP:
                self._turn_up(entry.cards, at)
        for seat, cards, at in later:
            for card in cards:
                if card not in self.known[seat] and (refusal := self._seen(seat, card, at)):
                    self.refusals.setdefault(at, refusal)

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
            self.faults.append(Fault(Code.MISDEAL, seat, at, "deal.cards", message))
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
            self.turn_up = self._place(None, cards, at)
            self.turned_rank = rank_of(cards[0]) if cards[0] > UNKNOWN else 0

    def _seen(self, seat: int, card: Card, at: int) -> Refusal | None:
        if card == UNKNOWN:
            return None
        known = self.known[seat]
        ranks = self.ranks_played.get(seat, set()) | ({rank_of(card)} if card > UNKNOWN else set())
        holding = known if card > UNKNOWN else (*known, card)
        if len(holding) + self._suitless_besides(seat, holding, ranks) > self.rules.hand_size:
            vague = Counter(map(rank_of, self.suitless[seat])) - Counter(map(rank_of, known))
            hand = self.rules.deck.spell(known + tuple(UNKNOWN + rank for rank in vague.elements() if rank))
            hand = hand or self.rules.deck.spell(tuple(UNKNOWN + rank for rank in self.ranks_played[seat]))
            message = say("foul.not-held", name=self._name(seat), card=self.rules.deck.spell((card,)), hand=hand)
            return Refusal(Code.CARD_NOT_HELD, "deal", message)
        if card in self.places:
            return Refusal(
                Code.DUPLICATE_CARD, "deck", say("foul.duplicate", name=self._name(seat), where=self._elsewhere(card))
            )
        if card < UNKNOWN:
            self.places[card] = (seat, at)
        self.known[seat], self.ranks_played[seat] = holding, ranks
        return None

    def _suitless_besides(self, seat: int, holding: Cards, ranks: set[int]) -> int:
        """How many more cards the seat must have, to account for those known only by rank."""
        if not ranks and not self.suitless[seat]:
            return 0
        dealt, held = list(map(rank_of, self.suitless[seat])), list(map(rank_of, holding))
        needed = {rank: max(dealt.count(rank), rank in ranks) for rank in {*dealt, *ranks} if rank}
        return sum(max(0, number - held.count(rank)) for rank, number in needed.items())

    def possible_turn_ups(self) -> list[Cards]:
        """The recorded turn-up; or, if the trumps hang on one that is missing, each that it could have been."""
        deck = self.rules.deck
        if self.turn_up or not deck.trumps:
            return [self.turn_up]
        unseen = [card for card in deck.cards if card not in self.places] or list(deck.cards)
        unseen = [card for card in unseen if self.turned_rank in (0, rank_of(card))] or unseen
        if len(self.rules.bets) == 1:
            unseen = list({deck.table((card,)): card for card in unseen}.values())
        return [(card,) for card in unseen]
