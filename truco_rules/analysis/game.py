"""Every decision in a recorded match, weighed from what its player could know."""

from collections.abc import Callable
from typing import NamedTuple

from truco_rules.analysis.certainty import Blunder, thrown_away
from truco_rules.analysis.chances import Chances, chances_of, seats_in_for
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.moments import Moment, Skipped, moments
from truco_rules.analysis.price import price_of_accepting
from truco_rules.analysis.sampling import Sampling
from truco_rules.analysis.suits import as_recorded
from truco_rules.engine.actions import CARD_PLAYS, Action
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.stakes import Price
from truco_rules.engine.state import BetStatus, State
from truco_rules.engine.windows import refuse_opening
from truco_rules.errors import TrucoError
from truco_rules.notation.meaning import Match
from truco_rules.notation.record import Statement
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset.cards import is_exact
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import count_of

# A game has hundreds of decisions, so each gets less work than a single holding.
PER_DECISION = Sampling(most=400, steps=25_000)


class Decision(NamedTuple):
    hand: int
    statement: Statement
    state: State  # just before it
    action: Action
    skipped: Skipped | None = None  # why it has no chances
    chances: Chances | None = None
    price: Price | None = None
    uncounted: tuple[Bet, ...] = ()  # at stake, but a suit that the player saw is forgotten
    set_aside: tuple[int, ...] = ()  # seats whose words no holding was found to fit
    trusting: bool = False  # what others said of their counts was taken as true
    blunder: Blunder | None = None


class Analysis(NamedTuple):
    verdict: Verdict
    decisions: list[Decision]
    seed: int


def check_readable(matches: list[Match]) -> None:
    problems = [problem._replace(file=match.record.file) for match in matches for problem in match.problems]
    if problems:
        raise TrucoError(*problems)


def analyse(match: Match, sampling: Sampling = PER_DECISION, advance: Callable[[int], None] | None = None) -> Analysis:
    """`advance` is told of each hand that is done."""
    check_readable([match])
    verdict, decisions = rule_on(match), list[Decision]()
    for hand, ruled in zip(match.hands, verdict.hands, strict=False):
        decisions += (_weigh(hand.number, moment, sampling) for moment in moments(hand, ruled))
        if advance:
            advance(1)
    return Analysis(verdict, decisions, sampling.seed)


def _weigh(hand: int, moment: Moment, sampling: Sampling) -> Decision:
    action = moment.action
    decision = Decision(hand, moment.statement, moment.state, action, moment.skipped)
    if decision.skipped:
        return decision
    knowledge = Knowledge(moment.state, action.seat)
    suitless = not moment.guessed.isdisjoint(card for cards in knowledge.state.deal.hands for card in cards)
    if suitless and any(other.clues or other.set_aside for other in knowledge.others):
        return decision._replace(skipped="suit-unknown")
    bets = tuple(bet for bet in knowledge.state.deal.rules.bets[1:] if _is_at_stake(knowledge, bet, suitless))
    chances = chances_of(knowledge, () if suitless else bets, sampling)
    return decision._replace(
        chances=chances,
        price=price_of_accepting(knowledge.state, action.seat),
        uncounted=bets if suitless else (),
        set_aside=tuple(other.seat for other in knowledge.others if other.set_aside),
        trusting=any(other.clues for other in knowledge.others),
        blunder=None if chances.may_fail else _blunder(moment, knowledge, sampling.seed),
    )


def _blunder(moment: Moment, knowledge: Knowledge, seed: int) -> Blunder | None:
    action = moment.action
    is_card = action.kind in CARD_PLAYS and all(map(is_exact, action.cards))
    if not (is_card and moment.whole_view and (blunder := thrown_away(knowledge, action, seed))):
        return None
    plays = (play._replace(cards=as_recorded(play.cards, moment.guessed)) for play in blunder.keeping)
    return blunder._replace(keeping=tuple(dict.fromkeys(plays)))


def _is_at_stake(knowledge: Knowledge, bet: Bet, suitless: bool) -> bool:
    """Whether the bet awaits an answer or may yet be made."""
    state, seat = knowledge.state, knowledge.seat
    wager, setup = state.bidding.wagers[bet.index], state.deal.setup
    if wager.status != BetStatus.IDLE:
        return wager.status == BetStatus.PENDING
    if bet.announce:
        holds = not suitless and count_of(state.deal, bet, state.deal.hands[seat])
        return bool(holds) and (may_announce(state, seat, bet) or (seat in wager.announced and not state.tricks))
    sides = set(map(state.side, seats_in_for(state, bet)))
    if (setup.special and not setup.special.calls) or knowledge.side not in sides or len(sides) == 1:
        return False
    return any(not refuse_opening(state, other, bet, "") for other in setup.seats_in(~state.out))
