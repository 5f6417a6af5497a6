"""Settling a hand: one pure function of all that is known, because later evidence can reverse an award."""

from collections.abc import Collection, Sequence
from types import MappingProxyType

from truco_rules import limits
from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.stakes import hand_value
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.evidence.world import OnlyWay, Way, World, each_way
from truco_rules.scoring import chip_payouts, point_payouts
from truco_rules.scoring.announcements import announcement_faults, with_reserved_announced, without_false_cancellations
from truco_rules.scoring.outcome import Fault, Outcome
from truco_rules.scoring.pledges import Pledge, least_broken, pledges_in
from truco_rules.scoring.remedies import Priors, Sanctions, impose
from truco_rules.scoring.showdown import Showdown

NO_PRIORS: Priors = MappingProxyType({})
_NO_SANCTIONS = Sanctions()


def settle(state: State, priors: Priors = NO_PRIORS) -> list[Outcome]:
    """Every outcome that the state's own cards allow; just one if they are all known."""
    world, pledges = World.of(state), list(pledges_in(state))
    return [
        outcome
        for broken in least_broken(world, pledges)
        for outcome in each_way(
            world.given(*[pledge.fact for pledge in pledges if pledge not in broken]),
            lambda way, broken=broken: settle_one(state, way, broken, (), priors),  # type: ignore[misc]
        )
    ]


def settle_honest(state: State, priors: Priors = NO_PRIORS) -> Outcome:
    """Where every card is known and nobody has lied, there is nothing to search for."""
    return settle_one(state, OnlyWay(state), (), (), priors)


def settle_one(
    state: State, way: Way, broken: Collection[Pledge], fouls: Sequence[Fault] = (), priors: Priors = NO_PRIORS
) -> Outcome:
    """The outcome on one way through what is not known. `fouls` are illegal actions."""
    if broken:
        state = without_false_cancellations(state, broken)
    state = with_reserved_announced(state, way) if state.ending else state
    rules, showdowns, faults = state.deal.rules, {}, list(fouls)
    for bet in rules.bets[:0:-1]:
        wager = state.bidding.wagers[bet.index]
        is_contested = wager.announced or (wager.bids and wager.status == BetStatus.ACCEPTED) or wager.pot.paid
        if fouls or broken or is_contested or state.claims or (bet.announce and bet.announce.challenge):
            showdown = showdowns[bet.index] = Showdown(state, bet, way, broken)
            faults += announcement_faults(showdown) + showdown.faults()
    sanctions = _NO_SANCTIONS
    if faults:
        showdowns = {bet.index: showdowns.get(bet.index) or Showdown(state, bet, way, ()) for bet in rules.bets[1:]}
        sanctions = impose(state, faults, priors, {index: showdown.sides() for index, showdown in showdowns.items()})
    found, referred = tuple(sanctions.faults), tuple(sanctions.referred)
    if sanctions.annulled:
        # A stray action cannot annul a hand in which the game was already won.
        if fouls and fouls[-1].code != Code.MISDEAL:
            before = settle_one(state, way, broken, fouls[:-1], priors)
            if _wins_before(state, before, fouls[-1].at):
                return before._replace(faults=(*before.faults, fouls[-1]))
        return Outcome((), found, (), (), True, sanctions.annulled, state.deal.carried, referred)
    paid = (
        chip_payouts.pay(state, way, showdowns, sanctions)
        if rules.chips
        else point_payouts.pay(state, way, showdowns, sanctions)
    )
    doubts = paid.doubts
    for showdown in showdowns.values():
        doubts += tuple(showdown.doubts)
    finished = bool(state.ending) or MAIN in sanctions.barred
    return Outcome(paid.awards, found, paid.notes, doubts, finished, None, _carried(state), referred)


def _wins_before(state: State, outcome: Outcome, at: int) -> bool:
    deal = state.deal
    scoreboard = Scoreboard(deal.rules, deal.seating, deal.target, deal.score)
    return bool(deal.target) and scoreboard.book(a for a in outcome.awards if a.at < at)[0].winner is not None


def _carried(state: State) -> int:
    ending, deal = state.ending, state.deal
    if not ending:
        return deal.carried
    if ending.side is None and deal.rules.tricks.all_tied == "carry-over":
        return min(deal.carried + hand_value(state), limits.AMOUNT)
    return 0
