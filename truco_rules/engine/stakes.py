"""What calls are worth at a given score."""

from typing import Final

from truco_rules.engine.state import ACCEPTED, MAIN, Bid, Deal, State, Wager
from truco_rules.ruleset.model import Amount, Bet

# Stands for "whatever wins the game" until the points are booked.
GAME: Final = 10**12


def evaluate(amount: Amount, deal: Deal, own: int = 0, rival: int = 0) -> int:
    """`own` and `rival` are how many holdings the scoring side and the other have announced."""
    if isinstance(amount, int):
        return amount
    leader, half = max(deal.score), (deal.target + 1) // 2
    if isinstance(amount, str):
        if amount == "game":
            return GAME
        if amount == "gap":
            return leader - min(deal.score)
        return max(0, (half if amount == "half-lacks" and leader < half else deal.target) - leader)
    total: int = amount.get("each_own", 0) * own + amount.get("each_rival", 0) * rival
    for key, combine in (("sum", sum), ("min", min), ("max", max)):
        if key in amount:
            total += combine([evaluate(part, deal, own, rival) for part in amount[key]])
    if "first_half" in amount:
        total += evaluate(amount["first_half" if leader < half else "second_half"], deal, own, rival)
    if deal.rules.chips:
        total += deal.rules.chips.stack * amount.get("percent_of_stack", 0) // 100
    return min(total, GAME)


def base_value(deal: Deal, bet: Bet) -> int:
    special = deal.setup.special
    return special.play_for if special and special.play_for and bet.index == MAIN else bet.base


def stake(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    """What these calls add up to, without what the last one pays on top."""
    rules = deal.rules
    in_duel = rules.duels.worth if rules.duels and deal.setup.duel else {}
    total = base_value(deal, bet)
    for bid in bids:
        call = rules.calls[bid.call]
        amount = evaluate(in_duel.get(call.name, call.amount), deal, own, rival) + bid.amount * call.unit
        total = total + amount if call.adds else amount
    return min(total, GAME)


def accepted_value(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    plus = evaluate(deal.rules.calls[bids[-1].call].plus, deal, own, rival) if bids else 0
    return min(stake(deal, bet, bids, own, rival) + plus, GAME)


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
    return wager.bids if wager.status == ACCEPTED else wager.bids[:-1]


def hand_value(state: State) -> int:
    """What the tricks are worth as things stand. With chips, the size of the main pot."""
    deal, wager = state.deal, state.bidding.wagers[MAIN]
    if deal.rules.chips:
        return sum(wager.pot.paid)
    if not wager.bids and wager.status != ACCEPTED and deal.setup.special and deal.setup.special.give_up_for:
        return deal.rules.bets[MAIN].base
    return accepted_value(deal, deal.rules.bets[MAIN], standing_bids(wager))
