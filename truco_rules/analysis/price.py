"""The chance at which accepting a call is worth the same as declining it."""

from truco_rules.engine.stakes import Price
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.settle import settle


def price_of_accepting(state: State, seat: int) -> Price | None:
    """None unless the seat owes an answer. `state` is as that seat sees it."""
    side, deal = state.side(seat), state.deal
    if state.answering() != side:
        return None
    bet = deal.rules.bets[state.bidding.pending[-1]]
    price = deal.setup.betting.price_of_answering(state, seat, bet)
    if not deal.target:
        return price
    # Points beyond the target are worth nothing.
    lacks = [max(1, deal.target - points) for points in _score(state, bet)]
    ours, theirs = lacks[side], lacks[1 - side]
    return Price(bet, min(ours, price.gain), min(theirs, price.loss), min(theirs, price.declined))


def _score(state: State, bet: Bet) -> list[int]:
    """With the points that other bets of this hand are already known to have paid."""
    score = list(state.deal.score)
    if any(
        w.status != BetStatus.IDLE or w.announced
        for i, w in enumerate(state.bidding.wagers)
        if i not in (MAIN, bet.index)
    ):
        paid = [{(a.bet, a.side, a.points) for a in outcome.awards if a.bet != bet.name} for outcome in settle(state)]
        for _, side, points in set.intersection(*paid):
            score[side] += points
    return score
