"""Ladder bidding, worked out once for each shape that it can take.

Neither what may be said next nor what that does depends on the cards, the score, the amounts named, or most of
the earlier calls. A bidding less all those is its shape, and a ruleset has few. Tests hold this to `ladders`.
"""

from collections.abc import Callable

from truco_rules.engine.actions import Action
from truco_rules.engine.state import Bid, Bidding, Setup, Shape, Wager
from truco_rules.ruleset.model import Bet

_SHAPES_KEPT = 10_000
_shapes: dict[tuple[object, ...], Shape] = {}


def shape_of(setup: Setup, bidding: Bidding) -> Shape:
    pairs = zip(setup.rules.bets, bidding.wagers, strict=True)
    key = (setup, bidding.pending, bidding.showdown, *[(_calls(setup, b, w.bids), *w[1:]) for b, w in pairs])
    if key not in _shapes and len(_shapes) >= _SHAPES_KEPT:
        for shape in _shapes.values():
            shape.steps.clear()
            shape.offers.clear()
        _shapes.clear()
    bidding.shape = _shapes.get(key) or _shapes.setdefault(key, Shape())
    return bidding.shape


def _calls(setup: Setup, bet: Bet, bids: tuple[Bid, ...]) -> tuple[object, ...]:
    """All that still matters of the calls made."""
    if not bids:
        return ()
    rules = setup.rules
    can_go_back = any(other.interrupted_call == "lapses" for other in rules.bets)
    latest = [(bid.call, setup.sides[bid.seat]) for bid in (bids if can_go_back else bids[-1:])]
    rationed = sorted(bid.call for bid in bids if rules.calls[bid.call].times < bet.max_calls)
    return len(bids) > 1, len(bids) >= bet.max_calls, *latest, *rationed


def remembered(
    work_out: Callable[[Setup, Bidding, Action, int], Bidding], setup: Setup, bidding: Bidding, action: Action, out: int
) -> Bidding:
    """The same as `work_out` gives, which is asked once for each shape."""
    seat, call = action.seat, action.call
    steps, key = (bidding.shape or shape_of(setup, bidding)).steps, (seat, action.kind, call, out)
    if key not in steps:
        after = work_out(setup, bidding, action, out)
        if all(len(w.bids) < bet.max_calls for bet, w in zip(setup.rules.bets, after.wagers, strict=True)):
            pairs = enumerate(zip(bidding.wagers, after.wagers, strict=True))
            changes = [(index, len(new.bids) - len(old.bids), new[1:]) for index, (old, new) in pairs if old != new]
            steps[key] = changes, after.pending, after.showdown, shape_of(setup, after)
        return after
    changes, pending, showdown, shape = steps[key]
    wagers = list(bidding.wagers)
    for index, growth, rest in changes:
        bids = wagers[index].bids
        if growth > 0:
            bids += (Bid(call, seat, action.amount),)
            if len(bids) >= setup.rules.bets[index].max_calls:
                shape = None
        wagers[index] = Wager(bids[:-1] if growth < 0 else bids, *rest)
    return Bidding(tuple(wagers), pending, showdown, shape)
