"""The state in which a hand starts."""

from functools import lru_cache

from truco_rules.engine.betting import betting_for
from truco_rules.engine.state import Deal, Seating, Setup, State
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.model import Ruleset, SpecialHand


def special_hand(rules: Ruleset, score: tuple[int, ...], target: int) -> tuple[SpecialHand | None, int | None]:
    """The special hand that this score brings, and the one side that is close to the target."""
    for special in rules.special_hands:
        close = [side for side, points in enumerate(score) if target - points <= special.within]
        if len(close) == (1 if special.sides == "one" else 2):
            return special, close[0] if len(close) == 1 else None
    return None, None


@lru_cache(maxsize=256)
def _setup(
    rules: Ruleset,
    sides: tuple[int, ...],
    order: tuple[int, ...],
    special: tuple[SpecialHand | None, int | None],
    duel: bool,
) -> Setup:
    members = tuple(sum(1 << seat for seat in order if sides[seat] == side) for side in range(max(sides) + 1))
    following = dict(zip(order, order[1:] + order[:1], strict=True))
    after = tuple(following.get(seat, order[0]) for seat in range(len(sides)))
    seats_by_mask = tuple(tuple(seat for seat in order if mask >> seat & 1) for mask in range(1 << len(sides)))
    sides_by_mask = tuple(tuple(dict.fromkeys(sides[seat] for seat in seats)) for seats in seats_by_mask)
    betting = betting_for(rules)
    return Setup(
        rules, betting, sides, order, sum(members), members, after, *special, duel, seats_by_mask, sides_by_mask
    )


def start(
    rules: Ruleset,
    seating: Seating,
    order: tuple[int, ...],
    score: tuple[int, ...],
    target: int,
    hands: tuple[Cards, ...],
    turn_up: Cards = (),
    carried: int = 0,
    duel: bool = False,
) -> State:
    """`order` is the seats dealt in, from the mano. `hands` holds, for every seat, the cards that are known."""
    setup = _setup(rules, seating.sides, order, special_hand(rules, score, target), duel)
    bidding = setup.betting.opening(setup, score)
    deal = Deal(rules, setup, seating, score, target, carried, hands, turn_up, rules.deck.table(turn_up))
    return State(deal, hands, order[0], (), 0, 0, 0, None, (), bidding, (), None, ())
