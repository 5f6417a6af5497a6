"""What calls are worth at a given score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final, NamedTuple

from truco_rules.engine.state import MAIN, BetStatus, Bid, Deal, Setup, State, Wager
from truco_rules.ruleset.model import Amount, Bet, Call, Ruleset

# Stands for "whatever wins the game" until the points are booked.
GAME: Final = 10**12
_COMBINED: dict[str, Callable[[list[int]], int]] = {"sum": sum, "min": min, "max": max}


def break_even(won: float, lost: float, declined: float) -> float:
    """The least chance of winning at which accepting is no worse than declining, given what each outcome is worth."""
    return max(0, declined - lost) / (won - lost) if won > lost else 0.0


class Price(NamedTuple):
    """In points or chips: gained by accepting and winning, given up by accepting and losing, and by declining."""

    bet: Bet
    gain: int
    loss: int
    declined: int

    @property
    def break_even(self) -> float:
        return break_even(self.gain, -self.loss, -self.declined)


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


def amounts_by_score(rules: Ruleset, calls: Sequence[str]) -> list[Amount]:
    """The amounts behind these calls that are not plain numbers."""
    amounts: list[Amount | None] = []
    for call in (rules.calls[made] for name in calls for made in rules.calls[name].makes or (name,)):
        bet, in_duel = rules.bets[call.bet], rules.duels and rules.duels.worth.get(call.name)
        amounts += [call.amount, call.plus, call.declined, call.raise_declined, bet.opening_declined, in_duel, bet.cap]
        amounts += ["leader-lacks", "gap"] if bet.needless_raise == "forbidden" else []
        amounts += [bet.announce.contested, bet.announce.conceded] if bet.announce else []
    return [amount for amount in amounts if amount and _hangs_on_score(amount)]


def _hangs_on_score(amount: Amount | list[Amount]) -> bool:
    if isinstance(amount, dict):
        return "first_half" in amount or any(map(_hangs_on_score, amount.values()))
    return any(map(_hangs_on_score, amount)) if isinstance(amount, list) else isinstance(amount, str)


def base_value(deal: Deal, bet: Bet) -> int:
    special = deal.setup.special
    return special.play_for if special and special.play_for and bet.index == MAIN else bet.base


def _staked_terms(base: int, calls: Sequence[Call]) -> list[Amount]:
    terms: list[Amount] = [base]
    for call in calls:
        terms = [*terms, call.amount] if call.adds else [call.amount]
    return terms


def accepted_terms(base: int, calls: Sequence[Call]) -> list[Amount]:
    """The amounts that a run of calls adds up to once accepted. They hold at any score, as a rule sheet needs."""
    return [*_staked_terms(base, calls), calls[-1].plus] if calls else [base]


def declined_terms(bet: Bet, base: int, calls: Sequence[Call]) -> list[Amount]:
    if calls[-1].declined is not None:
        return [calls[-1].declined]
    if len(calls) == 1:
        return [bet.opening_declined if base == bet.base else base]
    return accepted_terms(base, calls[:-1]) if calls[-2].raise_declined is None else [calls[-2].raise_declined]


@lru_cache(maxsize=4096)
def _repriced(call: Call, amount: int) -> Call:
    return replace(call, amount=amount)


@lru_cache(maxsize=4096)
def _as_made(setup: Setup, bid: Bid) -> Call:
    """The call, with what it is worth in a duel and any number that its caller named."""
    call, duels = setup.rules.calls[bid.call], setup.rules.duels
    amount = duels.worth.get(bid.call, call.amount) if setup.duel and duels else call.amount
    if named := bid.amount * call.unit:
        amount = min(amount + named, GAME) if isinstance(amount, int) else {"sum": [amount, named]}
    return call if amount is call.amount else replace(call, amount=amount)


def _calls_made(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int, rival: int) -> list[Call]:
    """The calls, each with its amount as the rules on raising leave it."""
    calls, is_adjusted = [], bet.cap or bet.lifts_raises
    for bid in bids:
        calls.append(call := _as_made(deal.setup, bid))
        is_adjusted = is_adjusted or call.never_lowers
    if not is_adjusted:
        return calls
    duels = deal.rules.duels if deal.setup.duel else None
    cap = min(evaluate(bet.cap or "game", deal), duels.cap or GAME if duels and bet.cap else GAME)
    total, previous = base_value(deal, bet), 0
    for place, call in enumerate(calls):
        amount = evaluate(call.amount, deal, own, rival)
        if not call.adds:
            amount = max(amount, total) if call.never_lowers else amount
        elif amount < GAME:
            amount = max(amount, previous) if bet.lifts_raises else amount
            if total + amount > cap:
                amount = max(0, min(previous, cap - total)) if place else min(amount, bet.least_bet)
        total, previous = total + amount if call.adds else amount, amount
        if amount != call.amount:
            calls[place] = _repriced(call, amount)
    return calls


def _total(terms: list[Amount], deal: Deal, own: int, rival: int) -> int:
    total = 0
    for term in terms:
        total += term if isinstance(term, int) else evaluate(term, deal, own, rival)
    return min(total, GAME)


def stake(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    """What these calls add up to, without what the last one pays on top."""
    return _total(_staked_terms(base_value(deal, bet), _calls_made(deal, bet, bids, own, rival)), deal, own, rival)


def accepted_value(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    if not bids:
        return base_value(deal, bet)
    return _total(accepted_terms(base_value(deal, bet), _calls_made(deal, bet, bids, own, rival)), deal, own, rival)


def declined_value(deal: Deal, bet: Bet, bids: tuple[Bid, ...], own: int = 0, rival: int = 0) -> int:
    """What the last caller scores if the call is declined; with no call, what refusing a special hand gives."""
    if not bids:
        return deal.setup.special.give_up_for if deal.setup.special else 0
    return _total(
        declined_terms(bet, base_value(deal, bet), _calls_made(deal, bet, bids, own, rival)), deal, own, rival
    )


def standing_bids(wager: Wager) -> tuple[Bid, ...]:
    """The calls that have been accepted, by word or by a raise."""
    return wager.bids if wager.status == BetStatus.ACCEPTED else wager.bids[:-1]


def hand_value(state: State) -> int:
    return state.deal.setup.betting.hand_value(state)
