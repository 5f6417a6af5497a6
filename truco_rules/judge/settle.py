"""Settling a hand: one pure function of all that is known, because later evidence can reverse an award."""

from collections.abc import Sequence
from itertools import islice, product
from types import MappingProxyType

from truco_rules import limits
from truco_rules.cards import Cards
from truco_rules.engine.stakes import GAME, hand_value
from truco_rules.engine.state import CANCELLED, IDLE, MAIN, NOBODY, State
from truco_rules.judge import chip_payouts, point_payouts
from truco_rules.judge.announcements import announcement_faults
from truco_rules.judge.evidence import Evidence
from truco_rules.judge.remedies import Priors, Sanctions, impose
from truco_rules.judge.rulings import Award, Fault, Note, Outcome, Payout
from truco_rules.judge.showdown import Showdown
from truco_rules.messages import Message, say

_NO_PRIORS: Priors = MappingProxyType({})
_NO_SANCTIONS = Sanctions()


def settle(
    state: State, fouls: Sequence[Fault] = (), priors: Priors = _NO_PRIORS, suitless: Sequence[Cards] = ()
) -> list[Outcome]:
    """Every outcome that the evidence allows; just one if it settles everything. `fouls` are illegal actions."""
    rules, wagers = state.deal.rules, state.bidding.wagers
    evidence = Evidence(state, suitless)
    showdowns = [
        Showdown(evidence, bet) for bet in rules.bets[:0:-1] if bet.announce or wagers[bet.index].status != IDLE
    ]
    faults = list(fouls)
    for showdown in showdowns:
        if showdown.bet.announce:
            faults += announcement_faults(showdown)
        if showdown.seats and wagers[showdown.bet.index].status != CANCELLED:
            faults += showdown.faults()
    contests = {showdown.bet.index: showdown.sides() for showdown in showdowns} if faults else {}
    sanctions = impose(state, faults, priors, contests) if faults else _NO_SANCTIONS
    found, referred = tuple(sanctions.faults), tuple(sanctions.referred)
    if sanctions.annulled:
        return [Outcome((), found, (), (), True, sanctions.annulled, state.deal.carried, referred)]
    finished = bool(state.ending) or MAIN in sanctions.barred
    doubts: list[Message] = []
    choices = _pots(state, showdowns, sanctions, doubts) if rules.chips else _bets(state, showdowns, sanctions, doubts)
    outcomes = []
    for payouts in islice(product(*choices), limits.READINGS_FOLLOWED):
        awards: tuple[Award, ...] = ()
        notes: tuple[Note, ...] = ()
        for payout in payouts:
            awards += payout.awards
            notes += payout.notes
        if rules.chips and choices:
            awards += chip_payouts.pay_fines(state, sanctions, awards)
        outcomes.append(Outcome(awards, found, notes, tuple(doubts), finished, "", _carried(state), referred))
    return outcomes


def _bets(state: State, showdowns: list[Showdown], sanctions: Sanctions, doubts: list[Message]) -> list[list[Payout]]:
    """In booking order: each side bet with the penalties about it, other penalties, then the tricks."""
    choices = []

    def penalties(bets: Sequence[int]) -> None:
        due = [point_payouts.penalty_award(s, amount) for s, amount in sanctions.penalties if s.fault.bet in bets]
        choices.append([Payout(tuple(due))])

    for showdown in showdowns:
        if showdown.bet.index not in sanctions.withheld:
            choices.append(point_payouts.pay_count(showdown, sanctions))
            if len(choices[-1]) > 1:
                doubts.append(showdown.doubt())
        if sanctions.penalties:
            penalties([showdown.bet.index])
    if sanctions.penalties:
        penalties([MAIN])
    if MAIN not in sanctions.withheld:
        choices.append([point_payouts.pay_tricks(state, sanctions)])
    return choices


def _pots(state: State, showdowns: list[Showdown], sanctions: Sanctions, doubts: list[Message]) -> list[list[Payout]]:
    """No chips move until the hand ends."""
    if not state.ending and MAIN not in sanctions.barred:
        forfeited = any(amount >= GAME for _, amount in sanctions.penalties)
        return [[Payout()]] if forfeited else []
    choices = []
    for showdown in showdowns:
        choices.append(chip_payouts.pay_side_pot(showdown, sanctions))
        if len(choices[-1]) > 1:
            doubts.append(showdown.doubt())
    choices.append(chip_payouts.pay_main_pot(state, sanctions))
    if len(choices[-1]) > 1:
        doubts.append(say("doubt.layers"))
    return choices


def _carried(state: State) -> int:
    ending, deal = state.ending, state.deal
    if not ending:
        return deal.carried
    if ending.side == NOBODY and deal.rules.tricks.all_tied == "carry-over":
        return min(deal.carried + hand_value(state), limits.AMOUNT)
    return 0
