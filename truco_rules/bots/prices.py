"""The chance of winning that makes a bet worth taking, given the score."""

from functools import partial
from math import exp, inf, sqrt
from typing import Final

from truco_rules.engine.pots import to_call
from truco_rules.engine.stakes import accepted_value, break_even, declined_value, hand_value
from truco_rules.engine.state import MAIN, BetStatus, Bid, State
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.settle import settle

# How steeply a lead in points turns into a lead in the game.
_STEEPNESS: Final = 1.1
# The odds of winning that `dearness` finds for a call that doubles the stake, and for a raise by half.
_USUAL_ODDS_TO_OPEN: Final = 2
_USUAL_ODDS_TO_RAISE: Final = 1.5


def stake_of(view: State, bet: Bet, bids: tuple[Bid, ...]) -> int:
    """What these calls play for, up to the whole game. One holding a side is assumed to be announced."""
    return min(accepted_value(view.deal, bet, bids, 1, 1), view.deal.target)


def _game_chance(view: State, side: int, gain: int) -> float:
    """After `gain` points go to the side, or if negative to its rival."""
    score, target = view.deal.score, view.deal.target
    return chance_in_a_race(target - score[side] - max(gain, 0), target - score[1 - side] + min(gain, 0))


def chance_in_a_race(ours: int, theirs: int) -> float:
    """Roughly, of winning the game when each side lacks so many points."""
    if ours <= 0 or theirs <= 0:
        return float(ours <= 0)
    return 1 / (1 + exp(min(_STEEPNESS * (ours - theirs) / sqrt(ours + theirs), 50)))


def chance_to_accept(view: State, side: int, bet: Bet) -> float:
    """The least chance at which accepting is no worse than declining."""
    deal, wager = view.deal, view.bidding.wagers[bet.index]
    if deal.rules.chips:
        paid = wager.pot.paid
        cost = to_call(deal, view.bidding, bet.index, side)
        pot = sum(min(amount, paid[side] + cost) for amount in paid)
        return break_even(pot, -cost, 0)
    stake, declined = stake_of(view, bet, wager.bids), declined_value(deal, bet, wager.bids, 1, 1)
    return break_even(*(_game_chance(view, side, gain) for gain in (stake, -stake, -declined)))


def declining_loses_the_game(view: State, side: int) -> bool:
    """Whether giving up the tricks would, with the side bets of this hand, bring the rival to the target."""
    deal, wagers = view.deal, view.bidding.wagers
    side_bets = [(bet, wagers[bet.index]) for bet in deal.rules.bets[1:]]
    if not deal.target or all(wager.status == BetStatus.IDLE and not wager.announced for _, wager in side_bets):
        return False
    lacks = deal.target - deal.score[1 - side] - declined_value(deal, deal.rules.bets[MAIN], wagers[MAIN].bids)
    at_most = sum(
        stake_of(view, bet, wager.bids) + (bet.announce.each * len(wager.announced) if bet.announce else 0) + 1
        for bet, wager in side_bets
    )
    # The judge is slow on a hand with hidden cards, so it is asked only when the answer could be yes.
    return lacks <= at_most and lacks <= sum(award.points for award in settle(view)[0].awards if award.side != side)


def dearness(view: State, side: int, bet: Bet, call: Bid) -> float:
    """How many times the usual odds of winning this call needs: 0 with nothing to lose, infinite with nothing to gain.

    The rival is taken to decline just so often that a bluff gains nothing. So the more a call stakes, the better the
    hands that accept it, and the better one's own must be.
    """
    deal, bids = view.deal, view.bidding.wagers[bet.index].bids
    if deal.rules.chips:
        return 1
    present = stake_of(view, bet, bids) if bids else hand_value(view) if bet.index == MAIN else 0
    stake, declined = stake_of(view, bet, (*bids, call)), declined_value(deal, bet, (*bids, call), 1, 1)
    worth = partial(_game_chance, view, side)
    gain, loss = worth(stake) - worth(present), worth(-present) - worth(-stake)
    declining = break_even(worth(declined), worth(-stake), worth(-present))
    forgone = declining * (worth(stake) - worth(declined))
    usual = _USUAL_ODDS_TO_RAISE if bids else _USUAL_ODDS_TO_OPEN
    return max(loss + forgone, 0) / (gain - forgone) / usual if gain > max(forgone, 0) else inf


def at_price(threshold: float, times: float) -> float:
    """The chance whose odds are so many times the threshold's."""
    if times == inf:
        return inf
    return 1 if threshold == 1 else threshold * times / (threshold * times + 1 - threshold)
