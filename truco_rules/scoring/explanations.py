"""The reasons for awards in points. They are put together only if someone reads them."""

from truco_rules.engine.stakes import GAME, evaluate, in_first_half, stake, standing_bids
from truco_rules.engine.state import MAIN, BetStatus, Bid, Deal, State
from truco_rules.evidence.facts import Count
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_calls, name_hand_win, name_worth
from truco_rules.scoring.showdown import Showdown
from truco_rules.text import dashed


def refused(state: State, bet: Bet, points: int) -> Message:
    deal, wager = state.deal, state.bidding.wagers[bet.index]
    side, calls = state.label(1 - wager.winner), name_calls(deal, wager.bids)
    if not calls:
        assert deal.setup.special
        return say("award.ran", side=side, hand=deal.setup.special.spoken)
    if wager.status == BetStatus.WITHDRAWN:
        return say("award.withdrawn", side=side, call=calls[-1])
    priced = deal.rules.calls[wager.bids[-1].call].declined is not None
    priced = priced or len(calls) == 1 or deal.rules.calls[wager.bids[-2].call].raise_declined is not None
    key = "award.declined" if priced else "award.declined-raise"
    return say(key, side=side, call=calls[-1], before=calls[:-1], worth=name_worth(points))


def accepted(state: State, bet: Bet, points: int, reason: Message) -> Message:
    deal, bids = state.deal, state.bidding.wagers[bet.index].bids
    amount = deal.rules.calls[bids[-1].call].amount
    by_score = not isinstance(amount, int) and points < GAME and not deal.setup.duel
    if isinstance(amount, dict) and "first_half" in amount:
        amount = amount["first_half" if in_first_half(deal) else "second_half"]
    explained = by_score and amount in ("leader-lacks", "half-lacks") and evaluate(amount, deal) == points
    price = say(
        "award.accepted-by-score" if by_score else "award.accepted",
        calls=name_calls(deal, bids),
        worth=name_worth(points),
        score=dashed(deal.score),
        target=deal.target,
    )
    return sentences(price, say(f"award.basis-{amount}") if explained else None, reason)


def staked(deal: Deal, bet: Bet, bids: tuple[Bid, ...], holdings: int = 0) -> Message | None:
    """What a sum that is handed over is made of: `envido 2 + real envido 3`."""
    parts: list[str] = []
    for length, (bid, name) in enumerate(zip(bids, name_calls(deal, bids), strict=True), 1):
        total, adds = stake(deal, bet, bids[:length]), deal.rules.calls[bid.call].adds
        part = total - stake(deal, bet, bids[: length - 1]) if adds and parts else total
        parts = [*(parts if adds else ()), name if total >= GAME else f"{name} {part}"]
    parts += [f"{bet.name} {bet.announce.each}"] * holdings if bet.announce else []
    return say("award.made-of", sum=" + ".join(parts)) if len(parts) > 1 else None


def contested(bet: Bet, points: int, reason: Message) -> Message:
    return sentences(say("award.contested", bet=bet.name, worth=name_worth(points)), reason)


def announced(showdown: Showdown, seats: list[int], given_up: bool) -> Message:
    bet, names = showdown.bet, [showdown.state.name(seat) for seat in seats]
    assert bet.announce
    return sentences(
        say("award.given-up" if given_up else "award.unopposed", names=names, bet=bet.name, each=bet.announce.each),
        say(
            "award.proved" if all(showdown.proves(Count.qualifying(bet, seat)) for seat in seats) else "award.on-trust"
        ),
    )


def left_early(state: State, side: int, points: int) -> Message:
    return say("award.left-early", side=state.label(side), worth=name_worth(points))


def hand_won(state: State, points: int) -> Message:
    rules, special, bids = state.deal.rules, state.deal.setup.special, standing_bids(state.bidding.wagers[MAIN])
    if bids:
        price = say("award.raised-to", call=name_calls(state.deal, bids)[-1], worth=name_worth(points))
    elif special and points != rules.bets[MAIN].base:
        price = say("award.special", hand=special.spoken, worth=name_worth(points))
    else:
        price = say("award.base" if rules.bets[MAIN].calls else "award.plain", worth=name_worth(points))
    return sentences(name_hand_win(state), price)
