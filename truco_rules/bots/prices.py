"""The chance of winning that makes a bet worth taking, given the score."""

from math import exp, sqrt
from typing import Final

from truco_rules.engine.pots import to_call
from truco_rules.engine.stakes import accepted_value, break_even, declined_value, hand_value
from truco_rules.engine.state import MAIN, BetStatus, Bid, State
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.settle import settle

# How steeply a lead in points turns into a lead in the game.
_STEEPNESS: Final = 1.1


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


def raising_gains(view: State, side: int, chance: float, stake: int) -> bool:
    """Whether playing the tricks for `stake` is better for the game than leaving them at their present value."""

    def prospect(points: int) -> float:
        return chance * _game_chance(view, side, points) + (1 - chance) * _game_chance(view, side, -points)

    wager = view.bidding.wagers[MAIN]
    present = stake_of(view, view.deal.rules.bets[MAIN], wager.bids) if wager.bids else hand_value(view)
    return prospect(stake) > prospect(present)
