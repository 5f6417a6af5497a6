"""What each bet pays, in a game for points."""

from collections.abc import Mapping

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
from truco_rules.evidence.world import Way
from truco_rules.messages import Message, deferred, say, sentences
from truco_rules.ruleset.counts.points import RESERVED
from truco_rules.ruleset.model import Bet, RemedyKind
from truco_rules.scoring import explanations
from truco_rules.scoring.announcements import announced_after_end, announcing_call, is_open_to_bets, is_settled
from truco_rules.scoring.naming import name_count, name_hand_win, name_worth
from truco_rules.scoring.outcome import Doubt, Note, Payout
from truco_rules.scoring.pledges import challenges
from truco_rules.scoring.remedies import Sanction, Sanctions
from truco_rules.scoring.showdown import Showdown
from truco_rules.scoring.trick_scores import side_score

_NOTHING = Payout()


def pay(state: State, way: Way, showdowns: Mapping[int, Showdown], sanctions: Sanctions) -> Payout:
    """In booking order: each side bet with the penalties about it, then the tricks."""
    paid = _NOTHING
    for bet in state.deal.rules.bets[:0:-1]:
        # Otherwise the bet could win the offender the game before the penalty counted.
        paid = _with_penalties(paid, sanctions, bet, ("forfeit-game", "deduct")) if sanctions.penalties else paid
        if bet.index in showdowns and bet.index not in sanctions.withheld:
            paid = paid.plus(_unless_denied(_pay_count(showdowns[bet.index], sanctions), bet, showdowns))
        elif state.bidding.wagers[bet.index].bids and bet.index not in sanctions.withheld:
            paid = paid.plus(_pay_uncontested(state, bet))
        if bet.index in showdowns and bet.announce:
            paid = paid.plus(_for_wrong_challenges(showdowns[bet.index]))
        if sanctions.penalties or sanctions.barred:
            paid = _topped_up(_with_penalties(paid, sanctions, bet, ("award", "hand-over-bet")), sanctions, bet)
    if MAIN not in sanctions.withheld:
        paid = paid.plus(_pay_tricks(state, way, sanctions))
    for sanction, amount in sanctions.penalties:
        # A penalty that is about no side bet is booked before whatever was won after the foul, and no sooner.
        if sanction.remedy.booked == "last":
            paid = paid.plus(Payout((_penalty(sanction, amount),)))
        elif sanction.fault.bet == MAIN:
            moment, awards = -1 if sanction.fault.code == Code.MISDEAL else sanction.fault.at, paid.awards
            place = next((i for i, award in enumerate(awards) if award.at > moment), len(awards))
            paid = paid._replace(awards=(*awards[:place], _penalty(sanction, amount), *awards[place:]))
    if sanctions.cannot_win:
        return paid._replace(awards=tuple(a._replace(cannot_win=a.side in sanctions.cannot_win) for a in paid.awards))
    return paid


def _topped_up(paid: Payout, sanctions: Sanctions, bet: Bet) -> Payout:
    for sanction in sanctions.barred.get(bet.index, {}).values():
        given = sum(award.points for award in paid.awards if award.bet == bet.name and award.side != sanction.side)
        if (short := sanction.remedy.at_least.get(bet.index, 0) - given) > 0:
            paid = paid.plus(Payout((_handed(sanction, short, bet.name),)))
    return paid


def _for_wrong_challenges(showdown: Showdown) -> Payout:
    state, bet = showdown.state, showdown.bet
    if not (bet.announce and (challenge := bet.announce.challenge)):
        return _NOTHING
    awards = []
    for side, at in challenges(state, bet).items():
        if all(state.side(seat) == side for seat in showdown.deniers):
            why = say("award.wrong-challenge", side=state.label(side), bet=bet.name)
            awards.append(Award(1 - side, challenge.costs, at, f"{bet.key}.announce.challenge", bet.name, why))
    return Payout(tuple(awards))


def _with_penalties(paid: Payout, sanctions: Sanctions, bet: Bet, remedies: tuple[RemedyKind, ...]) -> Payout:
    due = [(s, amount) for s, amount in sanctions.penalties if s.fault.bet == bet.index and s.remedy.kind in remedies]
    due = [(sanction, amount) for sanction, amount in due if sanction.remedy.booked != "last"]
    return paid.plus(Payout(tuple(_penalty(*penalty) for penalty in due))) if due else paid


def _unless_denied(payout: Payout, bet: Bet, showdowns: Mapping[int, Showdown]) -> Payout:
    """Nobody gains by a foul, so a side collects no bet that its denied announcement would have cancelled."""
    for other in showdowns.values():
        if not other.deniers or bet.index not in other.bet.cancels:
            continue
        sides = set(map(other.state.side, other.deniers))
        if lost := [award for award in payout.awards if award.side in sides and not award.foul]:
            return Payout(notes=(Note(lost[0].at, say("award.not-collected", bet=bet.name, by=other.bet.name)),))
    return payout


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
    return Award(
        wager.winner, points, settled_at(state, bet.index), rule, bet.name, reason, None, f"{bet.key}.declined"
    )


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
        most = bet.announce.reserved_each * holders
        most = max(most, evaluate(bet.announce.contested, deal, holders, holders)) if holders > 1 else most
        most = max(most, evaluate(bet.announce.conceded, deal, holders, holders))
    if wager.status == BetStatus.DECLINED:
        return max(most, declined_value(deal, bet, wager.bids, holders, holders))
    if wager.status in (BetStatus.ACCEPTED, BetStatus.WITHDRAWN):
        extra = bet.announce.reserved_each - bet.announce.each if bet.announce else 0
        return max(most, accepted_value(deal, bet, standing_bids(wager), holders, holders) + extra)
    return most


def _pay_uncontested(state: State, bet: Bet) -> Payout:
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


def _pay_count(showdown: Showdown, sanctions: Sanctions) -> Payout:
    state, bet, wager = showdown.state, showdown.bet, showdown.wager
    if wager.status == BetStatus.CANCELLED:
        return _pay_uncontested(state, bet)
    if bet.announce:
        return _pay_announced(showdown, sanctions)
    award = None
    if wager.status == BetStatus.ACCEPTED:
        win = showdown.win(showdown.sides(), bet.index in sanctions.true_counts)
        award = _accepted(state, bet, win.side, win.reason)
    elif wager.status in (BetStatus.DECLINED, BetStatus.WITHDRAWN):
        award = _refused(state, bet)
    return _hand_over(showdown, award, sanctions.barred.get(bet.index))


def _pay_announced(showdown: Showdown, sanctions: Sanctions) -> Payout:
    state, bet, wager, deal = showdown.state, showdown.bet, showdown.wager, showdown.state.deal
    assert bet.announce
    barred = sanctions.barred.get(bet.index)
    holders: tuple[list[int], ...] = ([], [])
    for seat in wager.announced:
        if seat not in showdown.impostors:
            holders[deal.setup.sides[seat]].append(seat)
    if barred and len(barred) == 1 and (sanctions.everything or not showdown.is_compared()):
        return Payout(_all_announced(showdown, sanctions, *barred.values()))
    if (left := _side_that_left(state)) is not None and announced_after_end(state, bet, 1 - left):
        holders[left].clear()
    if not any(holders):
        return _NOTHING
    at = settled_at(state, bet.index)
    if not is_settled(showdown):
        return Payout(notes=(Note(at, say("award.not-yet-settled", bet=bet.name)),))

    def award(side: int, reason: Message | None) -> Award:
        assert bet.announce
        own, rival = len(holders[side]), len(holders[1 - side])
        # A blind bet on a holding is off if its maker turns out to have none.
        is_off = wager.is_blind and len({deal.setup.sides[seat] for seat in wager.announced}) < 2
        if wager.status == BetStatus.ACCEPTED and not is_off:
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
        if rival and wager.status == BetStatus.CONCEDED and bet.announce.conceded != {"each_own": bet.announce.each}:
            points = evaluate(bet.announce.conceded, deal, own, rival)
            why = say("award.backed-down", side=state.label(1 - side), bet=bet.name, worth=name_worth(points))
            return Award(side, points, at, f"{bet.key}.announce.conceded", bet.name, why)
        message = deferred(explanations.announced, showdown, holders[side], bool(rival))
        return Award(side, bet.announce.each * own, at, announcing_call(showdown), bet.name, message)

    if not all(holders):
        won = award(0 if holders[0] else 1, None)
    elif wager.status in (BetStatus.DECLINED, BetStatus.WITHDRAWN, BetStatus.CONCEDED):
        won = award(wager.winner, None)
    else:
        win = showdown.win((0, 1), bet.index in sanctions.true_counts)
        caveat = say("award.still-open", bet=bet.name) if is_open_to_bets(state, bet) else None
        won = award(win.side, sentences(win.reason, caveat))
    paid = _hand_over(showdown, won, barred)
    for seat in holders[won.side] if bet.announce.reserved_each > bet.announce.each and not barred else ():
        if showdown.is_reserved(seat):
            why = say(
                "award.reserved", name=state.name(seat), count=name_count(bet, RESERVED), n=bet.announce.reserved_each
            )
            extra = bet.announce.reserved_each - bet.announce.each
            paid = paid.plus(Payout((Award(won.side, extra, at, f"{bet.key}.announce.reserved", bet.name, why),)))
    return paid


def _side_that_left(state: State) -> int | None:
    live = state.live_sides()
    return 1 - live[0] if len(live) == 1 else None


def _all_announced(showdown: Showdown, sanctions: Sanctions, sanction: Sanction) -> tuple[Award, ...]:
    """What is handed over: the stake, and every holding announced or denied."""
    deal, bet, wager = showdown.state.deal, showdown.bet, showdown.wager
    assert bet.announce
    denied = sum(fault.code == Code.DENIED_FLOR and fault.bet == bet.index for fault in sanctions.faults)
    holdings = bet.announce.each * (len(wager.announced) + denied)
    bids = standing_bids(wager)
    staked = stake(deal, bet, bids)
    points = staked + holdings if bids and deal.rules.calls[bids[-1].call].plus else max(staked, holdings)
    parts = explanations.staked(deal, bet, bids if staked else (), (points > staked) * (len(wager.announced) + denied))
    return (_handed(sanction, min(points, GAME), bet.name, parts),) if points else ()


def _handed(sanction: Sanction, points: int, bet: str, parts: Message | None = None) -> Award:
    fault = sanction.fault
    return Award(1 - sanction.side, points, fault.at, sanction.remedy.key, bet, sentences(parts), fault.message)


def _hand_over(showdown: Showdown, award: Award | None, barred: dict[int, Sanction] | None) -> Payout:
    if not (award and award.points) or (barred and len(barred) > 1):
        return _NOTHING
    if barred and (showdown.doubts or award.side in barred):
        deal, bet, bids = showdown.state.deal, showdown.bet, standing_bids(showdown.wager)
        parts = explanations.staked(deal, bet, bids) if stake(deal, bet, bids) == award.points else None
        award = _handed(next(iter(barred.values())), award.points, award.bet, parts)
    return Payout((award,))


def _pay_tricks(state: State, way: Way, sanctions: Sanctions) -> Payout:
    deal, ending, bet = state.deal, state.ending, state.deal.rules.bets[MAIN]
    barred = sanctions.barred.get(MAIN)
    if barred and len(barred) == 1 and (not ending or ending.side != 1 - next(iter(barred))):
        parts = explanations.staked(deal, bet, standing_bids(state.bidding.wagers[MAIN]))
        award: Award | None = _handed(next(iter(barred.values())), hand_value(state), bet.name, parts)
    elif not ending or (barred and len(barred) > 1):
        return _NOTHING
    elif ending.how == "declined":
        award = _refused(state, bet)
    elif ending.how == "tricks" and (not deal.rules.tricks.pays.is_stake or _took_every_trick(state)):
        return _by_units(state, way)
    elif ending.side is None:
        return Payout(notes=(Note(ending.at, name_hand_win(state)),))
    else:
        award = _won(state, bet)
    if award and deal.carried:
        carry = Award(award.side, deal.carried, award.at, "tricks.all_tied", bet.name, say("award.carried"))
        return Payout((award, carry))
    return Payout((award,) if award and award.points else (), ())


def _took_every_trick(state: State) -> bool:
    return (
        bool(state.deal.rules.tricks.pays.every_trick)
        and len({trick.side for trick in state.tricks}) == 1
        and state.tricks[0].side is not None
    )


def _by_units(state: State, way: Way) -> Payout:
    assert state.ending
    doubts: list[Doubt] = []
    at, name, worth = state.ending.at, state.deal.rules.bets[MAIN].name, hand_value(state)
    scores = {side: side_score(state, side, way, doubts) for side in (0, 1)}
    times = say("award.times-the-stake", worth=name_worth(worth)) if worth != 1 else None
    awards = [
        Award(side, min(number * worth, GAME), at, f"tricks.pays.{key}", name, sentences(why, times))
        for side, (number, key, why) in scores.items()
        if number * worth
    ]
    notes = (
        () if awards else (Note(at, sentences(*(why for _, _, why in scores.values()), say("award.nobody-scores"))),)
    )
    awards.sort(key=lambda award: -award.points)
    return Payout((*awards[:1], *(a._replace(is_simultaneous=True) for a in awards[1:])), notes, tuple(doubts))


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


def _penalty(sanction: Sanction, amount: int) -> Award:
    fault, remedy = sanction.fault, sanction.remedy
    if remedy.kind == "deduct":
        return Award(sanction.side, -amount, fault.at, remedy.key, "penalty", sentences(), fault.message)
    return _handed(sanction, amount, "penalty")
