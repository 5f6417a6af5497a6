"""The state in which a hand starts."""

from functools import lru_cache

from truco_rules.engine.state import MAIN, NOBODY, PENDING, Bidding, Deal, Pot, Seating, Setup, State, Wager, build
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.model import Ruleset, SpecialHand


def special_hand(rules: Ruleset, score: tuple[int, ...], target: int) -> tuple[SpecialHand | None, int]:
    """The special hand that this score brings, and the one side that is close to the target."""
    for special in rules.special_hands:
        close = [side for side, points in enumerate(score) if target - points <= special.within]
        if len(close) == (1 if special.sides == "one" else 2):
            return special, close[0] if len(close) == 1 else NOBODY
    return None, NOBODY


@lru_cache(maxsize=256)
def _setup(
    rules: Ruleset, sides: tuple[int, ...], order: tuple[int, ...], special: SpecialHand | None, close: int, duel: bool
) -> tuple[Setup, Bidding]:
    members = tuple(sum(1 << seat for seat in order if sides[seat] == side) for side in range(max(sides) + 1))
    following = dict(zip(order, order[1:] + order[:1], strict=True))
    after = tuple(following.get(seat, NOBODY) for seat in range(len(sides)))
    bidding = Bidding((Wager(),) * len(rules.bets))
    if special and special.give_up_for:
        bidding = bidding.with_wager(MAIN, Wager(status=PENDING, owing=(close,)))
    seats_by_mask = tuple(tuple(seat for seat in order if mask >> seat & 1) for mask in range(1 << len(sides)))
    sides_by_mask = tuple(tuple(dict.fromkeys(sides[seat] for seat in seats)) for seats in seats_by_mask)
    setup = Setup(rules, sides, order, sum(members), members, after, special, close, duel, seats_by_mask, sides_by_mask)
    return setup, bidding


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
    special, close = special_hand(rules, score, target) if rules.special_hands else (None, NOBODY)
    setup, bidding = _setup(rules, seating.sides, order, special, close, duel)
    if rules.chips:
        antes = Wager(pot=Pot(tuple(min(rules.chips.ante, stack) for stack in score)))
        bidding = Bidding((antes, *(Wager(pot=Pot((0,) * len(score))),) * (len(rules.bets) - 1)))
    deal = build(Deal, (rules, setup, seating, score, target, carried, hands, turn_up, rules.deck.table(turn_up)))
    return build(State, (deal, hands, order[0], (), 0, 0, 0, NOBODY, (), bidding, (), None, ()))
