"""What calls are worth at a given score."""

from collections.abc import Callable
from typing import Final

from truco_rules.engine.state import MAIN, BetStatus, Bid, Deal, State, Wager
from truco_rules.ruleset.model import Amount, Bet

# Stands for "whatever wins the game" until the points are booked.
GAME: Final = 10**12
_COMBINED: dict[str, Callable[[list[int]], int]] = {"sum": sum, "min": min, "max": max}


def in_first_half(deal: Deal) -> bool:
    return max(deal.score) < (deal.target + 1) // 2


def evaluate(amount: Amount, deal: Deal, own: int = 0, rival: int = 0) -> int:
    """`own` and `rival` are how many holdings the scoring side and the other have announced."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, str):
        if amount == "game":
            return GAME
        if amount == "gap":
            return max(deal.score) - min(deal.score)
        goal = (deal.target + 1) // 2 if amount == "half-lacks" and in_first_half(deal) else deal.target
        return max(0, goal - max(deal.score))
    total = 0
    for key, part in amount.items():
        if key in _COMBINED:
            total += _COMBINED[key]([evaluate(term, deal, own, rival) for term in part])
        elif key in ("each_own", "each_rival"):
            total += part * (own if key == "each_own" else rival)
        elif key == ("first_half" if in_first_half(deal) else "second_half"):
            total += evaluate(part, deal, own, rival)
        elif key == "percent_of_stack" and deal.rules.chips:
            total += deal.rules.chips.stack * part // 100
    return min(total, GAME)


def base_value(deal: Deal, bet: Bet) -> int:
    special = deal.setup.special
    return special.play_for if special and special.play_for and bet.index == MAIN else bet.base


def stake(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    """What these calls add up to, without what the last one pays on top."""
    rules, total = deal.rules, base_value(deal, bet)
    in_duel = rules.duels.worth if deal.setup.duel and rules.duels else None
    for name, _, named in bids:
        call = rules.calls[name]
        worth = in_duel.get(name, call.amount) if in_duel else call.amount
        amount = (worth if isinstance(worth, int) else evaluate(worth, deal, own, rival)) + named * call.unit
        total = total + amount if call.adds else amount
    return total if total < GAME else GAME


def accepted_value(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    if not bids:
        return base_value(deal, bet)
    staked, plus = stake(deal, bet, bids, own, rival), deal.rules.calls[bids[-1].call].plus
    return min(staked + evaluate(plus, deal, own, rival), GAME) if plus else staked


def declined_value(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    """What the last caller scores if the call is declined; with no call, what refusing a special hand gives."""
    calls, special = deal.rules.calls, deal.setup.special
    if not bids:
        return special.give_up_for if special else 0
    if (price := calls[bids[-1].call].declined) is not None:
        return evaluate(price, deal, own, rival)
    if len(bids) == 1:
        raised = base_value(deal, bet) != bet.base
        return base_value(deal, bet) if raised else evaluate(bet.opening_declined, deal, own, rival)
    if (price := calls[bids[-2].call].raise_declined) is not None:
        return evaluate(price, deal, own, rival)
    return accepted_value(deal, bet, bids[:-1], own, rival)


def standing_bids(wager: Wager) -> tuple[Bid, ...]:
    """The calls that have been accepted, by word or by a raise."""
    return wager.bids if wager.status == BetStatus.ACCEPTED else wager.bids[:-1]


def hand_value(state: State) -> int:
    return state.deal.setup.betting.hand_value(state)
