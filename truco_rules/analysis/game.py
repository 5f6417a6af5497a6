"""Every decision in a recorded match, weighed from what its player could know."""

from collections.abc import Callable
from typing import NamedTuple

from truco_rules.analysis.coach import PER_DECISION, Coach, Merit, Outlook
from truco_rules.analysis.knowledge import Knowledge, unweighable
from truco_rules.analysis.moments import Moment, Skipped, moments
from truco_rules.analysis.sampling import Sampling
from truco_rules.engine.actions import Action
from truco_rules.engine.state import State
from truco_rules.errors import TrucoError
from truco_rules.notation.meaning import Match
from truco_rules.notation.record import Statement
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Verdict


class Decision(NamedTuple):
    hand: int
    statement: Statement
    state: State  # just before it
    action: Action
    skipped: Skipped | None  # why it has no outlook and no merit
    outlook: Outlook | None = None
    merit: Merit | None = None


class Analysis(NamedTuple):
    verdict: Verdict
    decisions: list[Decision]
    seed: int


def check_analysable(matches: list[Match]) -> None:
    problems = [problem._replace(file=match.record.file) for match in matches for problem in match.problems]
    if problems:
        raise TrucoError(*problems)
    if problem := next(filter(None, (unweighable(match.rules) for match in matches if match.rules)), None):
        raise TrucoError(problem)


def analyse(
    match: Match,
    sampling: Sampling = PER_DECISION,
    advance: Callable[[int], None] | None = None,
    seat: int | None = None,
) -> Analysis:
    """Of every player's decisions, or only one seat's. `advance` is told of each hand that is done."""
    check_analysable([match])
    verdict, decisions = rule_on(match), list[Decision]()
    for hand, ruled in zip(match.hands, verdict.hands, strict=False):
        wanted = (moment for moment in moments(hand, ruled) if seat in (None, moment.action.seat))
        decisions += (_weigh(hand.number, moment, sampling) for moment in wanted)
        if advance:
            advance(1)
    return Analysis(verdict, decisions, sampling.seed)


def coach_for(moment: Moment, sampling: Sampling = PER_DECISION) -> Coach | None:
    """None if the record tells too little of what the player knew, or the rules cannot be weighed."""
    if moment.skipped or unweighable(moment.state.deal.rules):
        return None
    knowledge = Knowledge(moment.state, moment.action.seat)
    coach = Coach(knowledge, sampling, moment.whole_view, moment.guessed)
    return None if coach.suitless and any(other.clues or other.set_aside for other in knowledge.others) else coach


def _weigh(hand: int, moment: Moment, sampling: Sampling) -> Decision:
    where = hand, moment.statement, moment.state, moment.action
    if coach := coach_for(moment, sampling):
        return Decision(*where, None, coach.outlook, coach.merit(moment.action))
    return Decision(*where, moment.skipped or "suit-unknown")
