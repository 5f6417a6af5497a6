"""A compiled ruleset. rulesets/schema.json says what each setting means."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.deck import Deck
from truco_rules.ruleset.source import Document, Place
from truco_rules.ruleset.talk import Talk

CONDUCT = "conduct."  # starts the key of an article on what cards cannot show

Amount = int | Literal["game", "leader-lacks", "half-lacks", "gap"] | dict[str, Any]
Deed = Literal["bet", "accept", "decline", "leave", "main-bet"]
Criterion = Literal["series", "games", "points", "difference", "head-to-head"]
Dealer = Literal["same", "next"]
RemedyKind = Literal[
    "strike-out",
    "let-stand",
    "award",
    "deduct",
    "hand-over-bet",
    "hand-over-all",
    "true-counts",
    "forfeit-game",
    "redeal",
    "warn",
    "referee",
]


@dataclass(frozen=True, eq=False, slots=True)
class Call:
    name: str
    bet: int  # its bet's index in Ruleset.bets
    key: str
    role: Literal["bet", "announce", "match", "concede", "shy", "none", "blind"]
    amount: Amount
    adds: bool
    free: tuple[int, int] | None  # the least and greatest number that the caller may name
    unit: int
    plus: Amount
    declined: Amount | None
    raise_declined: Amount | None
    opens: bool
    after: frozenset[str]
    times: int
    phrases: tuple[str, ...]  # the first is the standard one; N stands for a free amount
    makes: tuple[str, ...] = ()
    never_lowers: bool = False

    def spoken(self, amount: int = 0) -> str:
        if not amount:
            return self.phrases[0]
        return " ".join(str(amount) if word == "N" else word for word in self.phrases[0].split())


class ShowdownRules(NamedTuple):
    decided_by: Literal["spoken", "cards"]
    claims: Literal["exact", "at-least"]
    check: Literal["winner", "everyone"]
    impossible: Literal["false-count", "ignored"]
    ties: Literal["nearest-mano", "farthest-from-mano"]
    must_show: bool


class Challenge(NamedTuple):
    costs: int
    by: Literal["anyone", "holders"]


class Announce(NamedTuple):
    each: int
    contested: Amount
    compulsory: bool
    before: frozenset[Deed]
    bets_lost_by: frozenset[Literal["repeating", "main-bet"]]
    conceded: Amount
    after_leaving: bool
    challenge: Challenge | None
    reserved_each: int


@dataclass(frozen=True, eq=False, slots=True)
class Bet:
    name: str
    index: int
    key: str
    base: int
    calls: tuple[Call, ...]
    when: Literal["any-time", "own-turn", "around-own-card", "holding-card", "leading"]
    until: Literal["first-card", "own-card", "first-trick", "hand-end"]
    opened_by: Literal["anyone", "pies", "mano"]
    closed_by: tuple[tuple[int, Literal["called", "accepted"]], ...]
    interrupts: frozenset[int]
    interrupted_call: Literal["resumes", "lapses"]
    cancels: tuple[int, ...]
    raise_accepts: bool
    raise_later: bool
    card_accepts: bool
    opening_declined: Amount
    max_calls: int
    count: PointCount | PokerCount | None
    with_turn_up: bool
    showdown: ShowdownRules
    announce: Announce | None
    cap: Amount | None
    least_bet: int
    lifts_raises: bool
    needless_raise: Literal["allowed", "forbidden"]
    joins: frozenset[int]
    joint_answer: Literal["in-order", "both"]


class Pays(NamedTuple):
    to: Literal["most-tricks", "last-trick"]
    each_over: int | None
    card_points: tuple[int, ...]  # by rank; empty if cards have none
    last_trick: int
    bands: tuple[tuple[int, int], ...]  # the least card points, and what they score, from the lowest
    every_trick: int | None

    @property
    def is_stake(self) -> bool:
        """Whether one side just takes the hand's stake."""
        return self.each_over is None and not self.card_points

    @property
    def needs_every_trick(self) -> bool:
        return not self.is_stake or self.to == "last-trick" or self.every_trick is not None


class Tricks(NamedTuple):
    cards_per_play: int
    plays_rank_by: Literal["sets", "high-card"]
    kickers: bool
    face_down_from: int
    lead_after_tie: Literal["mano", "same-leader", "first-tied", "tie-maker"]
    after_tie: Literal["any-card", "highest-card", "stacked"]
    tie_break: Literal["earliest-trick", "latest-trick", "nobody"]
    all_tied: Literal["mano", "dealer", "nobody", "carry-over", "last-tied"]
    folded_tricks: Literal["nobody", "next-best"]
    face_down_not: tuple[Literal["leading", "after-tie", "special-hand"], ...]
    tie_after_call: Literal["tie", "caller-loses-trick", "caller-loses-hand"]
    won_by: Literal["highest", "led-suit"]
    must: tuple[Literal["follow-suit", "head", "trump"], ...]
    pays: Pays
    face_down_per_side: int | None = None

    @property
    def by_suit(self) -> bool:
        """Whether there is more to the play than the strength of each card and who takes most tricks."""
        return bool(self.must) or self.won_by == "led-suit" or self.pays.needs_every_trick


class Leaving(NamedTuple):
    takes_out: Literal["player", "side"]
    alone_say: tuple[str, ...]
    while_own_call_waits: bool
    early_pays: int
    early_until: Literal["any-action", "side-bets-close"]
    allowed: bool


class SpecialHand(NamedTuple):
    name: str
    sides: Literal["one", "both"]
    within: int
    calls: bool
    partners_see: bool
    blind: bool
    play_for: int = 0
    give_up_for: int = 0

    @property
    def key(self) -> str:
        return f"special_hands.{self.name}"

    @property
    def spoken(self) -> str:
        return self.name.replace("-", " ")


class Duels(NamedTuple):
    players: int
    lowest: int
    highest: int | Literal["half"]
    worth: dict[str, Amount]
    cap: int | None


class Chips(NamedTuple):
    stack: int
    ante: int
    min_raise: int
    match_last_raise: bool
    wait_after_call: bool
    play_out_layers: bool


class Remedy(NamedTuple):
    key: str
    kind: RemedyKind
    points: Amount
    bet: int | None
    dealer: Dealer
    times: int
    then: "Remedy | None"
    both_sides: Literal["apply", "cancel-bet", "annul-hand"]
    paid_to: Literal["winner", "shared"]
    stands: bool
    booked: Literal["in-time", "last"]
    cannot_win: bool
    at_least: dict[int, int]  # by bet


class GameValue(NamedTuple):
    """The score at which a game that was not played is counted."""

    winner: int | None = None  # None for the target, or all the chips
    loser: int = 0


class SeriesRules(NamedTuple):
    best_of: int
    unplayed: GameValue | None
    walkover: GameValue
    rank_by: tuple[Criterion, ...]


class Article(NamedTuple):
    number: str
    text: str


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Ruleset:
    """A variant, checked and ready to play. Of its attributes, `name` and `title` are public."""

    name: str
    title: str
    team_tables: tuple[int, ...]
    solo_tables: tuple[int, ...]
    deck: Deck
    hand_size: int
    turn_up: int
    dealer_keeps: bool
    trick_count: int
    tricks: Tricks
    bets: tuple[Bet, ...]  # the first is the one that the tricks decide
    calls: dict[str, Call]
    leaving: Leaving
    say: dict[str, str]
    special_hands: tuple[SpecialHand, ...]
    duels: Duels | None
    targets: dict[str, int]
    chips: Chips | None
    series: SeriesRules
    remedies: dict[str, Remedy]
    articles: dict[str, Article]
    talk: Talk
    document: Document  # merged, with every default filled in
    written: dict[str, Any]  # merged, as written
    cache: dict[Any, Any] = field(default_factory=dict)  # tables that higher layers derive from the rest

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"

    @property
    def has_joint_calls(self) -> bool:
        """Whether two calls can await one side's answer at once."""
        return bool(self.bets[0].joins) or any(call.makes for call in self.bets[0].calls)

    def target(self, players: int) -> int:
        """The points that win a game at this table; 0 with chips."""
        return self.targets.get(str(players), self.targets.get("default", 0))

    def only_solo(self, players: int) -> bool:
        """Whether this many can play alone, but not in two sides."""
        return players in self.solo_tables and players not in self.team_tables

    def where(self, key: str) -> Place | None:
        """The file and line that set this rule, through `extends`; None if it is a default."""
        return self.document.keys.get(tuple(key.split(".")))

    def article(self, *keys: str | None) -> Article | None:
        """The club's article for the first of these rules that has one, else for the nearest section above one."""
        rules = [key for key in keys if key]
        while rules:
            if found := next((self.articles[key] for key in rules if key in self.articles), None):
                return found
            rules = [key.rpartition(".")[0] for key in rules if "." in key]
        return None
