"""What each bet pays, in a game for points."""

from truco_rules.engine.stakes import (
    GAME,
    accepted_value,
    declined_value,
    evaluate,
    hand_value,
    stake,
    standing_bids,
)
from truco_rules.engine.state import (
    ACCEPTED,
    CANCELLED,
    CONCEDED,
    DECLINED,
    IDLE,
    MAIN,
    NOBODY,
    WITHDRAWN,
    State,
)
from truco_rules.engine.windows import refuse_opening
from truco_rules.judge.announcements import announcing_call, is_settled
from truco_rules.judge.naming import name_calls, name_hand_win
from truco_rules.judge.remedies import Sanction, Sanctions
from truco_rules.judge.rulings import Award, Note, Payout
from truco_rules.judge.showdown import Showdown
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.model import Bet


def settled_at(state: State, index: int) -> int:
    """The action that left a bet as it now stands."""
    final = state.bidding.wagers[index]
    for _, bidding, at in state.log:
        wager = bidding.wagers[index]
        if wager.status == final.status and wager.bids == final.bids and wager.announced == final.announced:
            return at
    return state.log[-1][2] if state.log else 0


def _worth(points: int) -> Message:
    return say("common.the-game") if points >= GAME else say("common.points", n=points)


def _refused(state: State, bet: Bet, own: int = 0, rival: int = 0) -> Award | None:
    """A call that was declined, or whose caller left."""
    deal, wager = state.deal, state.bidding.wagers[bet.index]
    side, at = 1 - wager.loser, settled_at(state, bet.index)
    if not wager.bids:
        assert deal.setup.special
        message = say("award.ran", side=state.label(wager.loser), hand=deal.setup.special.name.replace("-", " "))
        return Award(
            side, declined_value(deal, bet, ()), at, f"{deal.setup.special.key}.give_up_for", bet.name, message
        )
    call, calls = deal.rules.calls[wager.bids[-1].call], name_calls(deal, wager.bids)
    if wager.status == WITHDRAWN:
        message = say("award.withdrawn", side=state.label(wager.loser), call=calls[-1])
        points = accepted_value(deal, bet, wager.bids[:-1], own, rival) if len(calls) > 1 else 0
        return Award(side, points, at, "leaving", bet.name, message) if points else None
    points = declined_value(deal, bet, wager.bids, own, rival)
    key = "award.declined" if len(calls) == 1 or call.declined is not None else "award.declined-raise"
    message = say(key, side=state.label(wager.loser), call=calls[-1], before=calls[:-1], worth=_worth(points))
    return Award(side, points, at, call.key, bet.name, message)


def _accepted(state: State, bet: Bet, side: int, reason: Message, own: int = 0, rival: int = 0) -> Award:
    deal, bids = state.deal, state.bidding.wagers[bet.index].bids
    call, points = deal.rules.calls[bids[-1].call], accepted_value(deal, bet, bids, own, rival)
    by_score = not isinstance(call.amount, int) and points < GAME and not deal.setup.duel
    price = say(
        "award.accepted-by-score" if by_score else "award.accepted",
        calls=name_calls(deal, bids),
        worth=_worth(points),
        score="-".join(map(str, deal.score)),
        target=deal.target,
    )
    at = max([settled_at(state, bet.index), *(claim.at for claim in state.claims if claim.bet == bet.index)])
    return Award(side, points, at, call.key, bet.name, sentences(price, reason))


def pay_count(showdown: Showdown, sanctions: Sanctions) -> list[Payout]:
    state, bet, wager = showdown.state, showdown.bet, showdown.wager
    if wager.status == CANCELLED:
        by = next(
            b.name for b in state.deal.rules.bets if bet.index in b.cancels and state.bidding.wagers[b.index].announced
        )
        note = Note(settled_at(state, bet.index), say("award.cancelled", bet=bet.name, by=by))
        return [Payout(notes=(note,) if wager.bids else ())]
    if bet.announce:
        return _pay_announced(showdown, sanctions)
    awards: list[Award | None] = [None]
    if wager.status == ACCEPTED:
        wins = showdown.wins(showdown.sides(), bet.index in sanctions.true_counts)
        awards = [_accepted(state, bet, state.side(win.seat), win.reason) for win in wins]
    elif wager.status in (DECLINED, WITHDRAWN):
        awards = [_refused(state, bet)]
    return _hand_over(awards, sanctions.barred.get(bet.index))


def _pay_announced(showdown: Showdown, sanctions: Sanctions) -> list[Payout]:
    state, bet, wager, deal = showdown.state, showdown.bet, showdown.wager, showdown.state.deal
    assert bet.announce
    barred = sanctions.barred.get(bet.index)
    holders = [[s for s in wager.announced if state.side(s) == side and s not in showdown.impostors] for side in (0, 1)]
    if barred and len(barred) == 1 and (sanctions.everything or not showdown.is_compared()):
        return [Payout(_all_announced(showdown, sanctions, *barred.values()))]
    if not any(holders):
        return [Payout()]
    at = settled_at(state, bet.index)
    if not is_settled(showdown):
        return [Payout(notes=(Note(at, say("award.not-yet-settled", bet=bet.name)),))]

    def award(side: int, reason: Message | None) -> Award:
        assert bet.announce
        own, rival = len(holders[side]), len(holders[1 - side])
        if wager.status == ACCEPTED:
            return _accepted(state, bet, side, reason or say("award.rival-false", bet=bet.name), own, rival)
        if wager.status in (DECLINED, WITHDRAWN) and wager.loser != side and (paid := _refused(state, bet, own, rival)):
            return paid
        if reason:
            points = evaluate(bet.announce.contested, deal, own, rival)
            message = sentences(say("award.contested", bet=bet.name, worth=_worth(points)), reason)
            return Award(side, points, at, f"{bet.key}.announce.contested", bet.name, message)
        names = [state.name(seat) for seat in holders[side]]
        message = sentences(
            say("award.given-up" if rival else "award.unopposed", names=names, bet=bet.name, each=bet.announce.each),
            say("award.proved" if all(map(showdown.proof.must_qualify, holders[side])) else "award.on-trust"),
        )
        return Award(side, bet.announce.each * own, at, announcing_call(showdown), bet.name, message)

    awards: list[Award | None]
    if not all(holders):
        awards = [award(0 if holders[0] else 1, None)]
    elif wager.status in (DECLINED, WITHDRAWN, CONCEDED):
        awards = [award(1 - wager.loser, None)]
    else:
        wins = showdown.wins((0, 1), bet.index in sanctions.true_counts)
        awards = [award(state.side(win.seat), win.reason) for win in wins]
    return _hand_over(awards, barred)


def _all_announced(showdown: Showdown, sanctions: Sanctions, sanction: Sanction) -> tuple[Award, ...]:
    """What is handed over: the stake, and every holding announced or denied."""
    deal, bet, wager = showdown.state.deal, showdown.bet, showdown.wager
    assert bet.announce
    denied = sum(fault.code == "denied-flor" and fault.bet == bet.index for fault in sanctions.faults)
    holdings = bet.announce.each * (len(wager.announced) + denied)
    bids = standing_bids(wager)
    staked = stake(deal, bet, bids)
    points = staked + holdings if bids and deal.rules.calls[bids[-1].call].plus else max(staked, holdings)
    return (_handed(sanction, min(points, GAME), bet.name),) if points else ()


def _handed(sanction: Sanction, points: int, bet: str) -> Award:
    return Award(1 - sanction.side, points, sanction.fault.at, sanction.remedy.key, bet, sanction.fault.message)


def _hand_over(awards: list[Award | None], barred: dict[int, Sanction] | None) -> list[Payout]:
    if barred and len(barred) > 1:
        return [Payout()]
    if barred and (first := awards[0]):
        (sanction,) = barred.values()
        if len(awards) > 1 or first.side == sanction.side:
            awards = [_handed(sanction, first.points, first.bet)]
    return [Payout((award,) if award and award.points else ()) for award in awards]


def pay_tricks(state: State, sanctions: Sanctions) -> Payout:
    deal, ending, bet = state.deal, state.ending, state.deal.rules.bets[MAIN]
    barred = sanctions.barred.get(MAIN)
    if barred and len(barred) == 1 and (not ending or ending.side != 1 - next(iter(barred))):
        award: Award | None = _handed(next(iter(barred.values())), hand_value(state), bet.name)
    elif not ending or (barred and len(barred) > 1):
        return Payout()
    elif ending.how == "declined":
        award = _refused(state, bet)
    elif ending.side == NOBODY:
        return Payout(notes=(Note(ending.at, name_hand_win(state)),))
    else:
        award = _won(state, bet)
    if award and deal.carried:
        carry = Award(award.side, deal.carried, award.at, "tricks.all_tied", bet.name, say("award.carried"))
        return Payout((award, carry))
    return Payout((award,) if award and award.points else ())


def _won(state: State, bet: Bet) -> Award:
    deal, ending, special = state.deal, state.ending, state.deal.setup.special
    assert ending
    points, bids = hand_value(state), standing_bids(state.bidding.wagers[MAIN])
    if ending.how == "left" and deal.rules.leaving.early_pays > points and _left_early(state):
        points = deal.rules.leaving.early_pays
        message = say("award.left-early", side=state.label(1 - ending.side), worth=_worth(points))
        return Award(ending.side, points, ending.at, "leaving.early_pays", bet.name, message)
    if bids:
        call = deal.rules.calls[bids[-1].call]
        rule, price = call.key, say("award.raised-to", call=call.spoken(bids[-1].amount), worth=_worth(points))
    elif special and points != bet.base:
        rule, price = (
            f"{special.key}.play_for",
            say("award.special", hand=special.name.replace("-", " "), worth=_worth(points)),
        )
    else:
        rule, price = f"{bet.key}.base", say("award.base", worth=_worth(points))
    return Award(ending.side, points, ending.at, rule, bet.name, sentences(name_hand_win(state), price))


def _left_early(state: State) -> bool:
    wagers = state.bidding.wagers
    if state.deal.rules.leaving.early_until == "any-action":
        return not state.played and not any(wager.bids or wager.announced for wager in wagers)
    side_bets = [bet for bet in state.deal.rules.bets[1:] if not bet.announce and wagers[bet.index].status == IDLE]
    before = state._replace(out=0)
    return any(not refuse_opening(before, seat, bet, "") for bet in side_bets for seat in state.deal.setup.order)


def penalty_award(sanction: Sanction, amount: int) -> Award:
    fault, remedy = sanction.fault, sanction.remedy
    if remedy.kind == "deduct":
        return Award(sanction.side, -amount, fault.at, remedy.key, "penalty", fault.message)
    return _handed(sanction, amount, "penalty")
