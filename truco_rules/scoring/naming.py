"""Counts, calls and results as messages."""

from truco_rules.engine.stakes import GAME
from truco_rules.engine.state import Bid, Deal, State
from truco_rules.messages import Message, say
from truco_rules.ruleset.cards import FRENCH, rank_name
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.counts.poker_hands import CATEGORIES, FULL_HOUSE, SHAPES, TWO_PAIR, deck_rank
from truco_rules.ruleset.model import Bet


def name_count(bet: Bet, value: Value) -> Message | str:
    """`33`, or `two pair, sevens and fours`."""
    if not value:
        return say("hands.nothing")
    if not isinstance(bet.count, PokerCount):
        return bet.count.names.get(value, str(value[0])) if bet.count else str(value[0])
    category, *ranks = value
    named = ranks[: 2 if category in (TWO_PAIR, FULL_HOUSE) else 1]
    words = [say(f"hands.{'many' if SHAPES[category][i] > 1 else 'one'}-{rank}") for i, rank in enumerate(named)]
    name = Message(f"hands.{CATEGORIES[category]}-{len(named)}", dict(zip(("first", "second"), words, strict=False)))
    if rest := [rank_name(deck_rank(rank), FRENCH) for rank in ranks[len(named) :]]:
        return say("hands.with-kickers", hand=name, kickers=rest)
    return name


def name_bet(bet: Bet) -> Message | str:
    """A bet with no calls has no name that players use."""
    return bet.name if bet.calls else say("award.the-tricks")


def name_worth(points: int) -> Message:
    return say("common.the-game") if points >= GAME else say("common.points", n=points)


def name_calls(deal: Deal, bids: tuple[Bid, ...]) -> list[str]:
    return [deal.spoken(bid.call, bid.amount) for bid in bids]


def name_hand_win(state: State) -> Message:
    """Why the hand went to the side that took it, or to nobody."""
    ending, rules = state.ending, state.deal.rules.tricks
    assert ending
    if ending.how == "left":
        gone = [state.label(side) for side in state.deal.setup.side_order(0) if side != ending.side]
        return say("award.folded" if state.deal.rules.chips else "award.left", sides=gone)
    if ending.how == "tied-call" and ending.side is not None:
        return say("award.tied-call", side=state.label(1 - ending.side))
    takers = [trick.side for trick in state.tricks]
    if all(side is None for side in takers):
        among_several = len(state.deal.score) > 2 and ending.side is not None and rules.all_tied != "last-tied"
        return say(f"award.all-tied-{rules.all_tied}{'-of-several' * among_several}")
    if ending.side is None:
        return say("award.drawn")
    side = state.label(ending.side)
    won = [number for number, taker in enumerate(takers, 1) if taker == ending.side]
    if rules.pays.to == "last-trick":
        return say("award.last-trick", side=side)
    if not won:
        return say("award.nearest-live", side=side)
    if len(won) * 2 > state.deal.rules.trick_count or rules.tie_break == "nobody":
        return say("award.took-tricks", side=side, tricks=won)
    return say(f"award.{rules.tie_break}", side=side, tricks=won)
