"""The chance at which accepting a call is worth the same as declining it."""

from truco_rules.bots.prices import chance_in_a_race
from truco_rules.engine.stakes import Price, break_even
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
    lacks = lacking(state, bet)
    ours, theirs = lacks[side], lacks[1 - side]
    return Price(bet, min(ours, price.gain), min(theirs, price.loss), min(theirs, price.declined))


def chance_needed(state: State, side: int, price: Price) -> float:
    """With points, the chance at which accepting and declining are as likely to win the game."""
    if not state.deal.target:
        return price.break_even
    lacks = lacking(state, price.bet)
    ours, theirs = lacks[side], lacks[1 - side]
    outcomes = (ours - price.gain, theirs), (ours, theirs - price.loss), (ours, theirs - price.declined)
    return break_even(*(chance_in_a_race(*outcome) for outcome in outcomes))


def lacking(state: State, bet: Bet | None = None) -> list[int]:
    """By side, once the other bets of this hand have paid what they are known to. `bet` is the tricks' by default."""
    score, bet = list(state.deal.score), bet or state.deal.rules.bets[MAIN]
    if any(
        w.status != BetStatus.IDLE or w.announced
        for i, w in enumerate(state.bidding.wagers)
        if i not in (MAIN, bet.index)
    ):
        paid = [{(a.bet, a.side, a.points) for a in outcome.awards if a.bet != bet.name} for outcome in settle(state)]
        for _, side, points in set.intersection(*paid):
            score[side] += points
    return [max(1, state.deal.target - points) for points in score]
