"""The moments at which a player of a recorded hand chose, and how much of what they knew the record can tell."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from truco_rules.analysis.suits import Suited, with_suits
from truco_rules.engine.actions import TESTIMONY, Action, ActionKind, Code
from truco_rules.engine.claims import claims_in
from truco_rules.engine.moves import apply, positions
from truco_rules.engine.state import BetStatus, State
from truco_rules.engine.tricks import Unwon, hand_winner
from truco_rules.engine.view import seats_seen_by
from truco_rules.notation.meaning import Hand
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.referee.verdict import HandVerdict
from truco_rules.ruleset.cards import Card, is_exact, rank_of
from truco_rules.solver.scope import turn_up_matters

_CARDS_DO_NOT_ADD_UP = (Code.DUPLICATE_CARD, Code.CARD_NOT_HELD)

# Why a decision cannot be analysed: for the whole hand, or at one moment.
SkippedHand = Literal["cards-clash", "turn-up-unknown", "blind-hand", "own-cards-unknown", "partner-cards-unknown"]
Skipped = SkippedHand | Literal["played-card-unknown", "played-early", "tricks-decided", "suit-unknown"]


class Moment(NamedTuple):
    statement: Statement
    state: State  # just before it; cards seen in an earlier duel, or by a foul, count as shown
    action: Action
    skipped: Skipped | None
    guessed: frozenset[Card]  # cards whose suits are made up
    whole_view: bool  # the state has all that the player had seen and heard


def moments(hand: Hand, ruled: HandVerdict) -> Iterator[Moment]:
    hand_skipped = _hand_skipped(hand, ruled)
    rounds = [with_suits(ruled.states[0], hand)] if len(ruled.states) == 1 else map(Suited, ruled.states)
    for final, guessed in rounds:
        for state, (action, _, at) in zip(positions(final), final.log, strict=False):
            statement = hand.entries[at].statement
            if action.kind not in TESTIMONY and statement.kind == StatementKind.ACTION:
                skipped = hand_skipped or _moment_skipped(state, action.seat, at)
                seen, whole_view = _with_all_seen(state, hand, at, ruled.states)
                yield Moment(statement, seen, action, skipped, guessed, whole_view)


def _with_all_seen(state: State, hand: Hand, now: int, rounds: tuple[State, ...]) -> tuple[State, bool]:
    logged, order, whole_view = {at for _, _, at in state.log}, state.deal.setup.order, True
    elsewhere = {at for final in rounds if final.deal.setup.order != order for _, _, at in final.log}
    for at, entry in enumerate(hand.entries[:now]):
        if not (action := entry.action) or at in logged:
            continue
        if action.kind in (ActionKind.PLAY, ActionKind.SHOW):
            state = apply(state, Action(action.seat, ActionKind.SHOW, tuple(filter(is_exact, action.cards))), at)
        # A count from another duel may place a card, and a card played too soon may have to stand.
        if action.claim or (action.cards and not (at in elsewhere and all(map(is_exact, action.cards)))):
            whole_view = False
    return state, whole_view and not _counts_left_out(state)


def _counts_left_out(state: State) -> bool:
    """Whether a bet on counts was accepted, and the record does not say what a side answered."""
    return any(
        wager.status == BetStatus.ACCEPTED
        and len({state.side(claim.seat) for claim in claims_in(state, bet.index)}) < 2
        for bet, wager in zip(state.deal.rules.bets, state.bidding.wagers, strict=True)
        if bet.count and not bet.announce
    )


def _hand_skipped(hand: Hand, ruled: HandVerdict) -> Skipped | None:
    """Why nothing in the hand can be analysed, if so."""
    rules = ruled.states[0].deal.rules
    dealt = [e for e in hand.entries if e.statement.kind == StatementKind.DEAL]
    if any(f.code in _CARDS_DO_NOT_ADD_UP for f in ruled.findings) or any(
        len(entry.cards) > rules.hand_size for entry in dealt
    ):
        return "cards-clash"
    turned = next((e.cards for e in hand.entries if e.statement.kind == StatementKind.TURN_UP), ())
    # Where trumps follow the turn-up's rank and nothing is counted, its suit makes no difference.
    by_rank = rules.deck.trumps and rules.deck.trumps.kind == "next-rank" and len(rules.bets) == 1
    known = [card for card in turned if is_exact(card) or (by_rank and rank_of(card))]
    return "turn-up-unknown" if turn_up_matters(rules) and len(known) != rules.turn_up else None


def _moment_skipped(state: State, seat: int, now: int) -> Skipped | None:
    """Why this one moment cannot be analysed, if so."""
    seen, deal, live = seats_seen_by(state, seat), state.deal, state.live_sides()
    if not seen:
        return "blind-hand"
    if len(deal.hands[seat]) < deal.rules.hand_size:
        return "own-cards-unknown"
    if any(len(deal.hands[other]) < deal.rules.hand_size for other in seen):
        return "partner-cards-unknown"
    on_view = (
        a for a, _, _ in state.log if a.kind == ActionKind.PLAY or (a.kind == ActionKind.HIDE and a.seat in seen)
    )
    if not all(is_exact(card) for action in on_view for card in action.cards):
        return "played-card-unknown"
    if any(at > now for _, _, at in state.log):
        # The card took effect later, in a position that its player had not seen.
        return "played-early"
    return None if hand_winner(deal.setup, state.tricks, live, live) is Unwon.UNDECIDED else "tricks-decided"
