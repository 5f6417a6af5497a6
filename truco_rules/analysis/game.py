"""Every decision in a recorded match, weighed from what its player could know."""

from collections.abc import Callable, Iterator
from itertools import repeat
from typing import NamedTuple

from truco_rules.analysis.certainty import thrown_away
from truco_rules.analysis.chances import Chances, enumerated, sampled
from truco_rules.analysis.counting import count_of
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.open_cards import LOST, VOID
from truco_rules.analysis.price import Price, price_of_accepting
from truco_rules.analysis.sampling import Sampling
from truco_rules.cards import Cards, is_exact, rank_of
from truco_rules.engine.actions import CARD_PLAYS, HIDE, PLAY, SHOW, TESTIMONY, Action
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.moves import positions
from truco_rules.engine.state import IDLE, PENDING, State
from truco_rules.engine.view import seats_seen_by
from truco_rules.engine.windows import refuse_opening
from truco_rules.errors import TrucoError
from truco_rules.notation import record as kinds
from truco_rules.notation.meaning import Hand, Match
from truco_rules.notation.record import Statement
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import HandVerdict, Verdict
from truco_rules.ruleset.model import Bet

# A game has hundreds of decisions, so each gets less work than a single holding.
PER_DECISION = Sampling(most=400, steps=25_000)

_CARDS_DO_NOT_ADD_UP = ("duplicate-card", "card-not-held")


class Decision(NamedTuple):
    hand: int
    statement: Statement
    state: State  # just before it
    action: Action
    skipped: str = ""  # why it has no chances
    chances: Chances | None = None
    price: Price | None = None
    set_aside: tuple[int, ...] = ()  # seats whose words no holding was found to fit
    trusting: bool = False  # what others said of their counts was taken as true
    keeping: tuple[Action, ...] = ()  # if it threw away a certain hand, the plays that would have kept it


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
        decisions += _decisions(hand, ruled, sampling)
        if advance:
            advance(1)
    return Analysis(verdict, decisions, sampling.seed)


def _decisions(hand: Hand, ruled: HandVerdict, sampling: Sampling) -> Iterator[Decision]:
    spoilt = _spoilt(hand, ruled)
    logged = {at for final in ruled.states for _, _, at in final.log}
    # A card that was struck out was still seen, and the view does not have it.
    struck = [
        at
        for at, e in enumerate(hand.entries)
        if e.statement.kind == kinds.ACTION and e.phrase.cards and at not in logged
    ]
    earlier: Cards = ()
    for final in ruled.states:
        for state, (action, _, at) in zip(positions(final), final.log, strict=False):
            statement = hand.entries[at].statement
            if action.kind in TESTIMONY or statement.kind != kinds.ACTION:
                continue
            decision = Decision(hand.number, statement, state, action, spoilt or _gap(state, action.seat))
            if not decision.skipped:
                whole_view = all(map(is_exact, earlier)) and not any(other < at for other in struck)
                decision = _weigh(decision, Knowledge(state, action.seat, earlier), sampling, whole_view)
            yield decision
        earlier += tuple(card for action, _, _ in final.log if action.kind in (PLAY, SHOW) for card in action.cards)


def _spoilt(hand: Hand, ruled: HandVerdict) -> str:
    """Why nothing in the hand can be analysed, if so."""
    rules = ruled.states[0].deal.rules
    dealt = [e for e in hand.entries if e.statement.kind == kinds.DEAL]
    if any(f.code in _CARDS_DO_NOT_ADD_UP for f in ruled.findings) or any(
        len(entry.phrase.cards) > rules.hand_size for entry in dealt
    ):
        return "cards-clash"
    turned = next((e.phrase.cards for e in hand.entries if e.statement.kind == kinds.TURN_UP), ())
    matters = rules.deck.trumps or any(bet.with_turn_up for bet in rules.bets)
    # Where trumps follow the turn-up's rank and nothing is counted, its suit makes no difference.
    by_rank = rules.deck.trumps and rules.deck.trumps.kind == "next-rank" and len(rules.bets) == 1
    known = [card for card in turned if is_exact(card) or (by_rank and rank_of(card))]
    return "turn-up-unknown" if matters and len(known) != rules.turn_up else ""


def _gap(state: State, seat: int) -> str:
    """What the player knew and the record does not say, if anything."""
    seen, deal = seats_seen_by(state, seat), state.deal
    if not seen:
        return "blind-hand"
    if len(deal.hands[seat]) < deal.rules.hand_size:
        return "own-cards-unknown"
    if any(len(deal.hands[other]) < deal.rules.hand_size for other in seen):
        return "partner-cards-unknown"
    on_view = (a for a, _, _ in state.log if a.kind == PLAY or (a.kind == HIDE and a.seat in seen))
    return "" if all(is_exact(card) for action in on_view for card in action.cards) else "played-card-unknown"


def _weigh(decision: Decision, knowledge: Knowledge, sampling: Sampling, whole_view: bool) -> Decision:
    action, state = decision.action, knowledge.state
    bets = [bet for bet in state.deal.rules.bets[1:] if _is_at_stake(knowledge, bet)]
    if knowledge.is_enumerable:
        chances = enumerated([(knowledge, 1)], bets)
    else:
        chances = sampled(repeat(knowledge), bets, sampling)
    set_aside = tuple(other.seat for other in knowledge.others if other.set_aside)
    could_be_certain = not (chances.tricks.tally[LOST] or chances.tricks.tally[VOID])
    is_card = action.kind in CARD_PLAYS and all(map(is_exact, action.cards))
    return decision._replace(
        chances=chances,
        price=price_of_accepting(state, action.seat),
        set_aside=set_aside,
        trusting=any(other.clues for other in knowledge.others),
        keeping=tuple(thrown_away(knowledge, action)) if is_card and could_be_certain and whole_view else (),
    )


def _is_at_stake(knowledge: Knowledge, bet: Bet) -> bool:
    """Whether the bet awaits an answer or may yet be made."""
    state, seat = knowledge.state, knowledge.seat
    wager, setup = state.bidding.wagers[bet.index], state.deal.setup
    if wager.status != IDLE:
        return wager.status == PENDING
    if bet.announce:
        holds = count_of(state.deal, bet, state.deal.hands[seat])
        return bool(holds) and (may_announce(state, seat, bet) or (seat in wager.announced and not state.tricks))
    if setup.special and not setup.special.calls:
        return False
    return any(not refuse_opening(state, other, bet, "") for other in setup.seats_in(~state.out))
