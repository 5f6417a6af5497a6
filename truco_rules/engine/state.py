"""The immutable state of a hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple

from truco_rules.engine.actions import SHOWINGS, Action
from truco_rules.ruleset.cards import Card, Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Ruleset, SpecialHand

if TYPE_CHECKING:
    from truco_rules.engine.betting import Betting

SeatSet = int  # a bit for each seat
MAIN: Final = 0  # the index of the bet that the tricks decide


class BetStatus(StrEnum):
    IDLE = "idle"
    PENDING = "pending"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"  # the caller's side left before the answer
    CONCEDED = "conceded"
    CANCELLED = "cancelled"


class Seating(NamedTuple):
    names: tuple[str, ...]  # by seat
    sides: tuple[int, ...]  # by seat
    labels: tuple[str, ...]  # by side

    @classmethod
    def of(cls, names: tuple[str, ...], solo: bool = False) -> "Seating":
        count = len(names) if solo else 2
        sides = tuple(seat % count for seat in range(len(names)))
        return cls(names, sides, tuple(" & ".join(names[side::count]) for side in range(count)))

    def members(self, side: int) -> tuple[str, ...]:
        return self.names[side :: len(self.labels)]


@dataclass(frozen=True, eq=False, slots=True)
class Setup:
    """What hands share when the same seats play by the same rules. There is one object for each."""

    rules: Ruleset
    betting: "Betting"
    sides: tuple[int, ...]  # by seat
    order: tuple[int, ...]  # the seats dealt in, from the mano
    seats: SeatSet
    members: tuple[SeatSet, ...]  # by side
    after: tuple[int, ...]  # by seat, the next one
    special: SpecialHand | None
    close_side: int | None  # the one side near the target, in a special hand
    duel: bool
    seats_by_mask: tuple[tuple[int, ...], ...]  # for every set of seats, those dealt in, from the mano
    sides_by_mask: tuple[tuple[int, ...], ...]  # likewise their sides

    @property
    def mano(self) -> int:
        return self.order[0]

    def side_order(self, out: SeatSet) -> tuple[int, ...]:
        """The sides still in the hand, from the mano."""
        return self.sides_by_mask[self.seats & ~out]

    def seats_in(self, mask: SeatSet) -> tuple[int, ...]:
        return self.seats_by_mask[self.seats & mask]


class Deal(NamedTuple):
    """What is fixed once the cards are dealt."""

    rules: Ruleset
    setup: Setup
    seating: Seating
    score: tuple[int, ...]  # points or chips by side, before the hand
    target: int
    carried: int  # points carried over from tied hands
    hands: tuple[Cards, ...]  # by seat, the cards known to have been dealt
    turn_up: Cards
    table: CardTable
    wording: Mapping[str, str] = {}  # by call, another of its names that this table uses
    named: frozenset[Card] = frozenset()  # cards that a record shows played, which no forgotten play can have been

    def spoken(self, call: str, amount: int = 0) -> str:
        return self.wording.get(call) or self.rules.calls[call].spoken(amount)


class Bid(NamedTuple):
    call: str  # empty for a raise in chips
    seat: int
    amount: int


class Pot(NamedTuple):
    paid: tuple[int, ...]  # by side
    folded: tuple[int, ...] = ()  # sides, in the order in which they folded
    last_raise: int = 0
    acted: tuple[int, ...] = ()  # sides that have raised or called since the last full raise
    waiting: int | None = None  # the side whose raise was called


class Wager(NamedTuple):
    """How far one bet has got."""

    bids: tuple[Bid, ...] = ()
    status: BetStatus = BetStatus.IDLE
    owing: tuple[int, ...] = ()  # the sides yet to answer, in order
    loser: int | None = None  # the side that declined, conceded or withdrew
    seats: SeatSet = 0  # those in the hand when it was accepted
    announced: tuple[int, ...] = ()
    lapsed: SeatSet = 0  # seats that have lost the right to announce by what they said
    barred: int = 0  # a bit for each of the sides that have lost the right to bet
    is_blind: bool = False  # its first call was made before any card was seen
    pot: Pot = Pot(())

    @property
    def winner(self) -> int:
        """The side that was declined, conceded to or walked out on."""
        assert self.loser is not None
        return 1 - self.loser


@dataclass(slots=True, eq=False)
class Shape:
    """What has been worked out about all the biddings that allow the same things. See `shapes`."""

    steps: dict[Any, Any] = field(default_factory=dict)
    offers: dict[Any, tuple[Action, ...]] = field(default_factory=dict)


@dataclass(slots=True, unsafe_hash=True)
class Bidding:
    """Never changed, but for `shape`, which is filled in when first needed."""

    wagers: tuple[Wager, ...]  # by bet
    pending: tuple[int, ...] = ()  # bets awaiting an answer; the last is answered first
    showdown: int | None = None  # the bet that a stated count is about
    shape: Shape | None = field(default=None, compare=False, repr=False)

    def with_wager(self, index: int, wager: Wager) -> "Bidding":
        pending = tuple(bet for bet in self.pending if bet != index)
        if wager.status == BetStatus.PENDING:
            pending = self.pending if index in self.pending else (*pending, index)
            pending = pending if index != MAIN else (MAIN, *(bet for bet in pending if bet != MAIN))
        contested = (
            index != MAIN
            and (wager.status == BetStatus.ACCEPTED or wager.announced)
            and wager.status != BetStatus.CANCELLED
        )
        before = self.wagers[index]
        moved = (before.status, before.announced) != (wager.status, wager.announced)
        showdown = index if contested and moved else self.showdown
        if showdown == index and wager.status == BetStatus.CANCELLED:
            showdown = None
        return Bidding((*self.wagers[:index], wager, *self.wagers[index + 1 :]), pending, showdown)


class Play(NamedTuple):
    seat: int
    cards: Cards
    value: int  # 0 face down; UNSURE where it depends on what is forgotten


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    top: tuple[int, ...]  # the seats with the best play, in playing order
    side: int | None  # None for a tie


class Claim(NamedTuple):
    seat: int
    bet: int
    value: Value  # empty for a concession
    at: int


class Ending(NamedTuple):
    how: Literal["tricks", "declined", "left", "tied-call"]
    side: int | None  # who takes the hand; None for a draw
    at: int


# An action, the bidding after it, and the caller's own number for it, which awards and findings refer to.
Step = tuple[Action, Bidding, int]


class State(NamedTuple):
    deal: Deal
    held: tuple[Cards, ...]  # by seat, the known cards not yet played
    turn: int  # the seat due to play, if any is
    plays: tuple[Play, ...]  # in the open trick
    in_trick: SeatSet  # seats that have played to the open trick
    played: SeatSet  # seats that have played any card
    out: SeatSet  # seats that have left
    last: int | None  # the seat that has just played, until anything else happens
    tricks: tuple[Trick, ...]
    bidding: Bidding
    claims: tuple[Claim, ...]
    ending: Ending | None
    log: tuple[Step, ...]

    def name(self, seat: int) -> str:
        return self.deal.seating.names[seat]

    def label(self, side: int) -> str:
        """The side's players; in a duel, the one who is playing it."""
        setup = self.deal.setup
        return self.name(setup.seats_in(setup.members[side])[0]) if setup.duel else self.deal.seating.labels[side]

    def side(self, seat: int) -> int:
        return self.deal.setup.sides[seat]

    def live_sides(self) -> tuple[int, ...]:
        return self.deal.setup.side_order(self.out)

    def answering(self) -> int | None:
        """The side that must answer next."""
        pending = self.bidding.pending
        return self.bidding.wagers[pending[-1]].owing[0] if pending else None

    def has_showings(self) -> bool:
        return any(action.kind in SHOWINGS for action, _, _ in self.log)

    def yet_to_play(self) -> SeatSet:
        return self.deal.setup.seats & ~(self.in_trick | self.out)

    def to_act(self) -> tuple[int, ...]:
        """The seats that the hand is waiting for: any that may answer, else the one due to play."""
        if self.ending:
            return ()
        bidding = self.bidding
        if not bidding.pending:
            return (self.turn,) if self.yet_to_play() else ()
        setup = self.deal.setup
        return setup.seats_by_mask[setup.members[bidding.wagers[bidding.pending[-1]].owing[0]] & ~self.out]
