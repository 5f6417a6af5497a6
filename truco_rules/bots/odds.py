"""How a play or a count compares with those that other players are dealt."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, islice
from random import Random
from typing import Final, Generic, NamedTuple, TypeVar

from truco_rules.engine.state import Deal, Setup, State, Trick
from truco_rules.engine.tricks import Unwon, hand_winner, play_value
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.dialogue import true_count

NO_PLAY: Final = -1
TIE: Final = -1  # in place of the side that takes a trick

# Samples have a fixed seed, so that every process has the same ones.
_HANDS_SAMPLED: Final = 300
_COUNTS_SAMPLED: Final = 2_000
_COUNTS_TRIED: Final = 10_000


class Percentile(NamedTuple):
    """The shares of all values that are below one value, and that are no higher."""

    below: float
    up_to: float


LOWEST: Final = Percentile(0, 0)
_Worth = TypeVar("_Worth", int, Value)


class Spread(Generic[_Worth]):
    """The values that an unseen hand may have, all equally likely."""

    def __init__(self, values: Iterable[_Worth]) -> None:
        self.values: list[_Worth] = sorted(values)

    def rank(self, value: _Worth) -> Percentile:
        values = self.values
        return Percentile(bisect_left(values, value) / len(values), bisect_right(values, value) / len(values))


def planned_plays(deal: Deal, cards: Cards) -> list[tuple[int, Cards]]:
    """A holding split into plays, each with its value, the strongest first."""
    size = deal.rules.tricks.cards_per_play
    if size == 1:
        strength = deal.table.strength
        return sorted([(strength[card], (card,)) for card in cards], reverse=True)
    plan: list[tuple[int, Cards]] = []
    used: set[int] = set()
    for value, play in sorted([(play_value(deal, play), play) for play in combinations(cards, size)], reverse=True):
        if used.isdisjoint(play):
            used.update(play)
            plan.append((value, play))
    return plan


def play_values(deal: Deal) -> Spread[int]:
    """The values of the plays that an unknown hand may make."""
    rules, key = deal.rules, (play_values, deal.table)
    values: Spread[int] | None = rules.cache.get(key)
    if values is None:
        hands = [rules.deck.cards]
        if rules.tricks.cards_per_play > 1:
            random = Random(0)
            hands = [tuple(random.sample(rules.deck.cards, rules.hand_size)) for _ in range(_HANDS_SAMPLED)]
        values = rules.cache[key] = Spread(value for hand in hands for value, _ in planned_plays(deal, hand))
    return values


@lru_cache(maxsize=256)
def _count_values(rules: Ruleset, bet: Bet) -> Spread[Value]:
    """The counts of random holdings. For a bet that is announced, only of those that qualify."""
    random = Random(0)
    counts = (_random_count(rules, bet, random) for _ in range(_COUNTS_TRIED))
    sample = islice(filter(None, counts) if bet.announce else counts, _COUNTS_SAMPLED)
    return Spread(list(sample) or [()])


def _random_count(rules: Ruleset, bet: Bet, random: Random) -> Value:
    assert bet.count
    cards = tuple(random.sample(rules.deck.cards, rules.hand_size + rules.turn_up))
    wild = rules.deck.table(cards[rules.hand_size :]).wild
    return bet.count.value(cards if bet.with_turn_up else cards[: rules.hand_size], wild)


def knows_own_cards(view: State, seat: int) -> bool:
    return len(view.deal.hands[seat]) == view.deal.rules.hand_size


def own_count(view: State, seat: int, bet: Bet) -> Value | None:
    """None if the seat may not look at its cards."""
    return true_count(view, bet, seat) if knows_own_cards(view, seat) else None


def count_chance(view: State, seat: int, bet: Bet) -> float:
    """Of the seat's side having the best count."""
    setup, wager = view.deal.setup, view.bidding.wagers[bet.index]
    seats = wager.announced if bet.announce else setup.seats_in(~view.out)
    others = [other for other in seats if other != seat and view.side(other) not in wager.pot.folded]
    friends = sum(view.side(other) == view.side(seat) for other in others)
    rivals = len(others) - friends
    count = own_count(view, seat, bet)
    if count is None:
        return contest(LOWEST, 1, friends + 1, rivals)[0]
    win, tie = contest(_count_values(view.deal.rules, bet).rank(count), 1, friends, rivals)
    favoured = setup.order[0 if bet.showdown.ties == "nearest-mano" else -1]
    return win + tie * (view.side(favoured) == view.side(seat))


def contest(best: Percentile, lead: int, friends: int, rivals: int) -> tuple[float, float]:
    """The chances of winning and of tying, with so many unknown values still to come on each side.

    `best` is the highest so far. `lead` is positive if it is ours, 0 if both sides have it, and else negative.
    """
    unknown = friends + rivals
    stands = best.up_to**unknown
    overtaken = (1 - stands) * friends / unknown if unknown else 0
    if lead > 0:
        unmatched = best.below**rivals * best.up_to**friends
        return overtaken + unmatched, stands - unmatched
    return overtaken, stands if lead == 0 else stands - best.below**friends * best.up_to**rivals


@lru_cache(maxsize=20_000)
def hand_worth(setup: Setup, side: int, live: tuple[int, ...], takers: tuple[int, ...]) -> float:
    """The side's share of a hand whose tricks went to these takers."""
    tricks = tuple(Trick((), (), None if taker == TIE else taker) for taker in takers)
    winner = hand_winner(setup, tricks, live, live, final=True)
    return 1 / len(live) if winner is Unwon.DRAWN else float(winner == side)
