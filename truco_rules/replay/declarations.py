"""The counts that must have been stated at a showdown which the record passes over."""

from collections.abc import Iterator

from truco_rules.engine.actions import Action
from truco_rules.engine.claims import claims_in, contestants
from truco_rules.engine.state import BetStatus, State
from truco_rules.notation.actions import spell_action
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.referee.verdict import HandVerdict
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import honest_dialogue, true_count
from truco_rules.scoring.point_payouts import settled_at

_SUPPLIED = "\0supplied"  # as a statement's remark, which no record can give it


def is_supplied(statement: Statement) -> bool:
    return statement.remark == _SUPPLIED


def with_declarations(entries: list[Entry], ruled: HandVerdict) -> list[Entry]:
    """The entries, with the honest dialogue of each such showdown in its place."""
    added: dict[int, list[Entry]] = {}
    for state in ruled.states:
        for bet in state.deal.rules.bets[1:]:
            for at, action in _missing(state, bet):
                name, words, line = state.name(action.seat), spell_action(action, state), entries[at].statement.line
                statement = Statement(StatementKind.ACTION, name, words, line, remark=_SUPPLIED)
                added.setdefault(at, []).append(Entry(statement, action.seat, action))
    return [told for at, entry in enumerate(entries) for told in (entry, *added.get(at, ()))]


def _missing(state: State, bet: Bet) -> Iterator[tuple[int, Action]]:
    """Each declaration, and the entry that it follows."""
    deal, wager, claims = state.deal, state.bidding.wagers[bet.index], claims_in(state, bet.index)
    seats = contestants(state, bet.index)
    if wager.status not in (BetStatus.ACCEPTED, BetStatus.IDLE) or len({state.side(seat) for seat in seats}) < 2:
        return
    if len(deal.turn_up) < deal.rules.turn_up or any(len(deal.hands[s]) < deal.rules.hand_size for s in seats):
        return
    if not all(true_count(state, bet, seat) for seat in seats):
        return
    if claims and (bet.showdown.decided_by != "cards" or not all(claim.value for claim in claims)):
        return
    if wager.status == BetStatus.IDLE and not state.ending:
        return
    # Announced holdings that nobody bet on are compared when the hand is over.
    at = settled_at(state, bet.index) if wager.status == BetStatus.ACCEPTED else max(at for _, _, at in state.log)
    at = max([at, *(claim.at for claim in claims)])
    if any(when == at and bidding.showdown == bet.index for _, bidding, when in state.log):
        spoken = {claim.seat for claim in claims}
        yield from ((at, action) for action in honest_dialogue(state, bet) if action.seat not in spoken)
