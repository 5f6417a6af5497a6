"""What each bet pays, in a game for points."""

from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Award
from truco_rules.engine.stakes import (
    GAME,
    accepted_value,
    declined_value,
    evaluate,
    hand_value,
    stake,
    standing_bids,
)
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.engine.windows import refuse_opening
from truco_rules.messages import Message, deferred, say, sentences
from truco_rules.ruleset.model import Bet
from truco_rules.scoring import explanations
from truco_rules.scoring.announcements import announcing_call, is_open_to_bets, is_settled
from truco_rules.scoring.naming import name_hand_win
from truco_rules.scoring.outcome import Note, Payout
from truco_rules.scoring.remedies import Sanction, Sanctions
from truco_rules.scoring.showdown import Showdown

_NOTHING = Payout()


def settled_at(state: State, index: int) -> int:
    """The action that left a bet as it now stands."""
    final = state.bidding.wagers[index]
    for _, bidding, at in state.log:
        wager = bidding.wagers[index]
        if wager.status == final.status and wager.bids == final.bids and wager.announced == final.announced:
            return at
    return state.log[-1][2] if state.log else 0


def _refused(state: State, bet: Bet, own: int = 0, rival: int = 0) -> Award | None:
    """A call that was declined, or whose caller left."""
    deal, wager = state.deal, state.bidding.wagers[bet.index]
    bids = wager.bids
    if wager.status == BetStatus.WITHDRAWN and bids:
        points, rule = accepted_value(deal, bet, bids[:-1], own, rival) if len(bids) > 1 else 0, "leaving"
        if not points:
            return None
    else:
        points, special = declined_value(deal, bet, bids, own, rival), deal.setup.special
        rule = f"{special.key}.give_up_for" if special and not bids else deal.rules.calls[bids[-1].call].key
    reason = deferred(explanations.refused, state, bet, points)
    return Award(wager.winner, points, settled_at(state, bet.index), rule, bet.name, reason)


def _accepted(state: State, bet: Bet, side: int, reason: Message, own: int = 0, rival: int = 0) -> Award:
    deal, bids = state.deal, state.bidding.wagers[bet.index].bids
    points, at = accepted_value(deal, bet, bids, own, rival), settled_at(state, bet.index)
    for claim in state.claims:
        if claim.bet == bet.index and claim.at > at:
            at = claim.at
    reason = deferred(explanations.accepted, state, bet, points, reason)
    return Award(side, points, at, deal.rules.calls[bids[-1].call].key, bet.name, reason)


def ceiling(state: State, bet: Bet) -> int:
    """No honest hand pays more than this on a side bet as it stands."""
    deal, wager = state.deal, state.bidding.wagers[bet.index]
    most, holders = 0, len(wager.announced)
    if holders and bet.announce:
        most = bet.announce.each * holders
        most = max(most, evaluate(bet.announce.contested, deal, holders, holders)) if holders > 1 else most
    if wager.status == BetStatus.DECLINED:
        return max(most, declined_value(deal, bet, wager.bids, holders, holders))
    if wager.status in (BetStatus.ACCEPTED, BetStatus.WITHDRAWN):
        return max(most, accepted_value(deal, bet, standing_bids(wager), holders, holders))
    return most


def pay_uncontested(state: State, bet: Bet) -> Payout:
    """A bet on counts that came to no showdown."""
    wager = state.bidding.wagers[bet.index]
    if wager.status in (BetStatus.DECLINED, BetStatus.WITHDRAWN) and (award := _refused(state, bet)) and award.points:
        return Payout((award,), ())
    if wager.status == BetStatus.CANCELLED and wager.bids:
        by = next(
            b.name for b in state.deal.rules.bets if bet.index in b.cancels and state.bidding.wagers[b.index].announced
        )
        return Payout(notes=(Note(settled_at(state, bet.index), say("award.cancelled", bet=bet.name, by=by)),))
    return _NOTHING


def pay_count(showdown: Showdown, sanctions: Sanctions) -> list[Payout]:
    state, bet, wager = showdown.state, showdown.bet, showdown.wager
    if wager.status == BetStatus.CANCELLED:
        return [pay_uncontested(state, bet)]
    if bet.announce:
        return _pay_announced(showdown, sanctions)
    awards: list[Award | None] = [None]
    if wager.status == BetStatus.ACCEPTED:
        wins = showdown.wins(showdown.sides(), bet.index in sanctions.true_counts)
        awards = [_accepted(state, bet, state.side(win.seat), win.reason) for win in wins]
    elif wager.status in (BetStatus.DECLINED, BetStatus.WITHDRAWN):
        awards = [_refused(state, bet)]
    return _hand_over(awards, sanctions.barred.get(bet.index))


def _pay_announced(showdown: Showdown, sanctions: Sanctions) -> list[Payout]:
    state, bet, wager, deal = showdown.state, showdown.bet, showdown.wager, showdown.state.deal
    assert bet.announce
    barred = sanctions.barred.get(bet.index)
    holders: tuple[list[int], ...] = ([], [])
    for seat in wager.announced:
        if seat not in showdown.impostors:
            holders[deal.setup.sides[seat]].append(seat)
    if barred and len(barred) == 1 and (sanctions.everything or not showdown.is_compared()):
        return [Payout(_all_announced(showdown, sanctions, *barred.values()))]
    if not any(holders):
        return [_NOTHING]
    at = settled_at(state, bet.index)
    if not is_settled(showdown):
        return [Payout(notes=(Note(at, say("award.not-yet-settled", bet=bet.name)),))]

    def award(side: int, reason: Message | None) -> Award:
        assert bet.announce
        own, rival = len(holders[side]), len(holders[1 - side])
        if wager.status == BetStatus.ACCEPTED:
            return _accepted(state, bet, side, reason or say("award.rival-false", bet=bet.name), own, rival)
        if (
            wager.status in (BetStatus.DECLINED, BetStatus.WITHDRAWN)
            and wager.loser != side
            and (paid := _refused(state, bet, own, rival))
        ):
            return paid
        if reason:
            points = evaluate(bet.announce.contested, deal, own, rival)
            message = deferred(explanations.contested, bet, points, reason)
            return Award(side, points, at, f"{bet.key}.announce.contested", bet.name, message)
        message = deferred(explanations.announced, showdown, holders[side], bool(rival))
        return Award(side, bet.announce.each * own, at, announcing_call(showdown), bet.name, message)

    awards: list[Award | None]
    if not all(holders):
        awards = [award(0 if holders[0] else 1, None)]
    elif wager.status in (BetStatus.DECLINED, BetStatus.WITHDRAWN, BetStatus.CONCEDED):
        awards = [award(wager.winner, None)]
    else:
        wins = showdown.wins((0, 1), bet.index in sanctions.true_counts)
        caveat = say("award.still-open", bet=bet.name) if is_open_to_bets(state, bet) else None
        awards = [award(state.side(win.seat), sentences(win.reason, caveat)) for win in wins]
    return _hand_over(awards, barred)


def _all_announced(showdown: Showdown, sanctions: Sanctions, sanction: Sanction) -> tuple[Award, ...]:
    """What is handed over: the stake, and every holding announced or denied."""
    deal, bet, wager = showdown.state.deal, showdown.bet, showdown.wager
    assert bet.announce
    denied = sum(fault.code == Code.DENIED_FLOR and fault.bet == bet.index for fault in sanctions.faults)
    holdings = bet.announce.each * (len(wager.announced) + denied)
    bids = standing_bids(wager)
    staked = stake(deal, bet, bids)
    points = staked + holdings if bids and deal.rules.calls[bids[-1].call].plus else max(staked, holdings)
    return (_handed(sanction, min(points, GAME), bet.name),) if points else ()


def _handed(sanction: Sanction, points: int, bet: str) -> Award:
    return Award(1 - sanction.side, points, sanction.fault.at, sanction.remedy.key, bet, sanction.fault.message)


def _hand_over(awards: list[Award | None], barred: dict[int, Sanction] | None) -> list[Payout]:
    if barred and len(barred) > 1:
        return [_NOTHING]
    if barred and (first := awards[0]):
        (sanction,) = barred.values()
        if len(awards) > 1 or first.side == sanction.side:
            awards = [_handed(sanction, first.points, first.bet)]
    return [Payout((award,), ()) if award and award.points else _NOTHING for award in awards]


def pay_tricks(state: State, sanctions: Sanctions) -> Payout:
    deal, ending, bet = state.deal, state.ending, state.deal.rules.bets[MAIN]
    barred = sanctions.barred.get(MAIN)
    if barred and len(barred) == 1 and (not ending or ending.side != 1 - next(iter(barred))):
        award: Award | None = _handed(next(iter(barred.values())), hand_value(state), bet.name)
    elif not ending or (barred and len(barred) > 1):
        return _NOTHING
    elif ending.how == "declined":
        award = _refused(state, bet)
    elif ending.side is None:
        return Payout(notes=(Note(ending.at, name_hand_win(state)),))
    else:
        award = _won(state, bet)
    if award and deal.carried:
        carry = Award(award.side, deal.carried, award.at, "tricks.all_tied", bet.name, say("award.carried"))
        return Payout((award, carry))
    return Payout((award,) if award and award.points else (), ())


def _won(state: State, bet: Bet) -> Award:
    deal, ending, special = state.deal, state.ending, state.deal.setup.special
    assert ending and ending.side is not None
    points, bids = hand_value(state), standing_bids(state.bidding.wagers[MAIN])
    if ending.how == "left" and deal.rules.leaving.early_pays > points and _left_early(state):
        points = deal.rules.leaving.early_pays
        message = explanations.left_early(state, 1 - ending.side, points)
        return Award(ending.side, points, ending.at, "leaving.early_pays", bet.name, message)
    if bids:
        rule = deal.rules.calls[bids[-1].call].key
    else:
        rule = f"{special.key}.play_for" if special and points != bet.base else f"{bet.key}.base"
    return Award(ending.side, points, ending.at, rule, bet.name, deferred(explanations.hand_won, state, points))


def _left_early(state: State) -> bool:
    wagers = state.bidding.wagers
    if state.deal.rules.leaving.early_until == "any-action":
        return not state.played and not any(wager.bids or wager.announced for wager in wagers)
    side_bets = [
        bet for bet in state.deal.rules.bets[1:] if not bet.announce and wagers[bet.index].status == BetStatus.IDLE
    ]
    before = state._replace(out=0)
    return any(not refuse_opening(before, seat, bet, "") for bet in side_bets for seat in state.deal.setup.order)


def penalty_award(sanction: Sanction, amount: int) -> Award:
    fault, remedy = sanction.fault, sanction.remedy
    if remedy.kind == "deduct":
        return Award(sanction.side, -amount, fault.at, remedy.key, "penalty", fault.message)
    return _handed(sanction, amount, "penalty")
