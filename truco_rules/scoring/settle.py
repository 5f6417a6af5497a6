"""Settling a hand: one pure function of all that is known, because later evidence can reverse an award."""

from collections.abc import Sequence
from types import MappingProxyType

from truco_rules import limits
from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.stakes import GAME, hand_value
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.messages import Message, say
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.model import Bet
from truco_rules.scoring import chip_payouts, point_payouts
from truco_rules.scoring.announcements import announcement_faults, is_plainly_absent
from truco_rules.scoring.evidence import Evidence
from truco_rules.scoring.outcome import Fault, Note, Outcome, Payout, combinations_of
from truco_rules.scoring.remedies import Priors, Sanctions, impose
from truco_rules.scoring.showdown import Showdown

_NO_PRIORS: Priors = MappingProxyType({})
_NO_SANCTIONS = Sanctions()


def settle(
    state: State, fouls: Sequence[Fault] = (), priors: Priors = _NO_PRIORS, suitless: Sequence[Cards] = ()
) -> list[Outcome]:
    """Every outcome that the evidence allows; just one if it settles everything. `fouls` are illegal actions."""
    rules, showdowns, faults = state.deal.rules, {}, list(fouls)
    for bet in rules.bets[:0:-1]:
        if fouls or _turns_on_cards(state, bet):
            showdown = showdowns[bet.index] = Showdown(Evidence(state, suitless), bet)
            faults += announcement_faults(showdown) if bet.announce else ()
            faults += showdown.faults()
    if faults:
        for bet in rules.bets[1:]:
            showdowns[bet.index] = showdowns.get(bet.index) or Showdown(Evidence(state, suitless), bet)
        sanctions = impose(state, faults, priors, {index: showdown.sides() for index, showdown in showdowns.items()})
        found, referred = tuple(sanctions.faults), tuple(sanctions.referred)
        if sanctions.annulled and (won := _won_before_last_foul(state, fouls, priors, suitless)):
            return won
        if sanctions.annulled:
            return [Outcome((), found, (), (), True, sanctions.annulled, state.deal.carried, referred)]
    else:
        sanctions, found, referred = _NO_SANCTIONS, (), ()
    finished = bool(state.ending) or MAIN in sanctions.barred
    doubts: list[Message] = []
    choices = (_pots if rules.chips else _bets)(state, showdowns, sanctions, doubts)
    outcomes = []
    for payouts in combinations_of(choices):
        awards: tuple[Award, ...] = ()
        notes: tuple[Note, ...] = ()
        for paid, noted in payouts:
            awards += paid
            notes += noted
        if rules.chips and choices:
            awards += chip_payouts.pay_fines(state, sanctions, awards)
        elif sanctions.penalties and not rules.chips:
            awards = _with_penalties_in_time(awards, sanctions)
        outcomes.append(Outcome(awards, found, notes, tuple(doubts), finished, "", _carried(state), referred))
    return outcomes


def _won_before_last_foul(
    state: State, fouls: Sequence[Fault], priors: Priors, suitless: Sequence[Cards]
) -> list[Outcome]:
    """A stray action cannot annul a hand in which the game was already won."""
    deal = state.deal
    if not (fouls and deal.target) or fouls[-1].code == Code.MISDEAL:
        return []
    outcomes, scoreboard = (
        settle(state, fouls[:-1], priors, suitless),
        Scoreboard(deal.rules, deal.seating, deal.target, deal.score),
    )
    for outcome in outcomes:
        if scoreboard.book(award for award in outcome.awards if award.at < fouls[-1].at)[0].winner is None:
            return []
    return [outcome._replace(faults=(*outcome.faults, fouls[-1])) for outcome in outcomes]


def _with_penalties_in_time(awards: tuple[Award, ...], sanctions: Sanctions) -> tuple[Award, ...]:
    """A penalty that is about no side bet is booked before whatever was won after the foul, and no sooner."""
    for sanction, amount in sanctions.penalties:
        if sanction.fault.bet == MAIN:
            moment = -1 if sanction.fault.code == Code.MISDEAL else sanction.fault.at
            place = next((i for i, award in enumerate(awards) if award.at > moment), len(awards))
            awards = (*awards[:place], point_payouts.penalty_award(sanction, amount), *awards[place:])
    return awards


def _turns_on_cards(state: State, bet: Bet) -> bool:
    """Whether a side bet needs a showdown. Most do not, and are settled much sooner without."""
    wager = state.bidding.wagers[bet.index]
    if bet.announce:
        return bool(wager.announced) or not is_plainly_absent(state, bet)
    return wager.status == BetStatus.ACCEPTED or (
        wager.status != BetStatus.IDLE and bool(state.deal.rules.chips or state.claims)
    )


def _bets(
    state: State, showdowns: dict[int, Showdown], sanctions: Sanctions, doubts: list[Message]
) -> list[list[Payout]]:
    """In booking order: each side bet with the penalties about it, then the tricks."""
    choices = []
    for bet in state.deal.rules.bets[:0:-1]:
        index = bet.index
        if sanctions.penalties:
            # Otherwise the bet could win the offender the game before the penalty counted.
            choices.append(_penalties(sanctions, index, ("forfeit-game", "deduct")))
        if index not in sanctions.withheld:
            if showdown := showdowns.get(index):
                choices.append(point_payouts.pay_count(showdown, sanctions))
                doubts += (showdown.doubt(),) if len(choices[-1]) > 1 else ()
            elif state.bidding.wagers[index].bids:
                choices.append([point_payouts.pay_uncontested(state, bet)])
        if sanctions.penalties:
            choices.append(_penalties(sanctions, index, ("award", "hand-over-bet")))
    if MAIN not in sanctions.withheld:
        choices.append([point_payouts.pay_tricks(state, sanctions)])
    return choices


def _penalties(sanctions: Sanctions, bet: int, remedies: tuple[str, ...]) -> list[Payout]:
    due = [(s, amount) for s, amount in sanctions.penalties if s.fault.bet == bet and s.remedy.kind in remedies]
    return [Payout(tuple(point_payouts.penalty_award(*penalty) for penalty in due))]


def _pots(
    state: State, showdowns: dict[int, Showdown], sanctions: Sanctions, doubts: list[Message]
) -> list[list[Payout]]:
    """No chips move until the hand ends."""
    if not state.ending and MAIN not in sanctions.barred:
        forfeited = any(amount >= GAME for _, amount in sanctions.penalties)
        return [[Payout()]] if forfeited else []
    choices = []
    for _, showdown in sorted(showdowns.items(), reverse=True):
        if showdown.wager.status == BetStatus.IDLE:
            continue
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
    if ending.side is None and deal.rules.tricks.all_tied == "carry-over":
        return min(deal.carried + hand_value(state), limits.AMOUNT)
    return 0
