"""The chance at which accepting a call is worth the same as declining it."""

from typing import NamedTuple

from truco_rules.engine.pots import to_call
from truco_rules.engine.stakes import accepted_value, declined_value, evaluate
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.settle import settle


class Price(NamedTuple):
    """In points or chips: gained by accepting and winning, given up by accepting and losing, and by declining."""

    bet: Bet
    gain: int
    loss: int
    declined: int

    @property
    def break_even(self) -> float:
        return max(0, self.loss - self.declined) / (self.gain + self.loss or 1)


def price_of_accepting(state: State, seat: int) -> Price | None:
    """None unless the seat owes an answer. `state` is as that seat sees it."""
    side, deal = state.side(seat), state.deal
    if state.answering() != side:
        return None
    bet = deal.rules.bets[state.bidding.pending[-1]]
    wager = state.bidding.wagers[bet.index]
    if deal.rules.chips:
        # The chance of winning is against all who are still in, so those yet to answer are taken to call.
        paid, called = wager.pot.paid, list(wager.pot.paid)
        for other in wager.owing:
            called[other] += to_call(deal, state.bidding, bet.index, other)
        stake = called[side]
        gain = sum(min(chips, stake) for other, chips in enumerate(called) if other != side)
        return Price(bet, gain, stake, paid[side] or (evaluate(bet.opening_declined, deal) if bet.index != MAIN else 0))
    holders = [state.side(holder) for holder in {*wager.announced, seat}] if bet.announce else []
    own, rival = holders.count(side), holders.count(1 - side)
    carried = deal.carried if bet.index == MAIN else 0
    # Points beyond the target are worth nothing.
    lacks = [max(1, deal.target - points) for points in _score(state, bet)]
    return Price(
        bet,
        min(lacks[side], accepted_value(deal, bet, wager.bids, own, rival) + carried),
        min(lacks[1 - side], accepted_value(deal, bet, wager.bids, rival, own) + carried),
        min(lacks[1 - side], declined_value(deal, bet, wager.bids, rival, own) + carried),
    )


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
