"""What players vouch for about their cards, and the fewest of those things that must be untrue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, SHOWINGS, Action, ActionKind, Code
from truco_rules.engine.claims import claims_in, contestants
from truco_rules.engine.state import BetStatus, State
from truco_rules.evidence.facts import Count
from truco_rules.evidence.world import World
from truco_rules.ruleset.model import Bet


class Pledge(NamedTuple):
    code: Code  # the finding, if it is untrue
    fact: Count


def pledges_in(state: State) -> Iterator[Pledge]:
    for bet in state.deal.rules.bets[1:]:
        wager = state.bidding.wagers[bet.index]
        for seat in wager.announced:
            yield Pledge(Code.FALSE_FLOR, Count.qualifying(bet, seat))
        if bet.announce and bet.announce.compulsory and wager.status != BetStatus.CANCELLED:
            for seat in state.deal.setup.order:
                if seat not in wager.announced and kept_silent_at(state, seat, bet) is not None:
                    yield Pledge(Code.DENIED_FLOR, Count.qualifying(bet, seat, False))
        for fact in _checked_counts(state, bet) if state.claims else ():
            yield Pledge(Code.FALSE_COUNT, fact)


def _checked_counts(state: State, bet: Bet) -> list[Count]:
    claims = claims_in(state, bet.index)
    best = {claim.seat: claim.value for claim in sorted(claims, key=lambda claim: claim.value) if claim.value}
    if bet.showdown.check == "winner" and bet.showdown.decided_by == "spoken" and not bet.announce:
        conceded = {claim.seat for claim in claims if not claim.value}
        speakers = [seat for seat in contestants(state, bet.index) if seat in best and seat not in conceded]
        if len(state.deal.score) == 2:
            best = {seat: best[seat] for seat in speakers if seat == max(speakers, key=best.__getitem__)}
    return [Count.stated(bet, seat, value) for seat, value in best.items()]


def kept_silent_at(state: State, seat: int, bet: Bet) -> int | None:
    """The action by which a seat let pass an announcement, if one did.

    A seat that took part in a bet which the announcement would cancel has until the hand ends.
    """
    for action, bidding, at in state.log:
        if action.seat == seat and (action.kind in CARD_PLAYS or bidding.wagers[bet.index].lapsed >> seat & 1):
            return at
    if state.ending and any(
        _takes_part(state, step, bet) for step, (a, _, _) in enumerate(state.log) if a.seat == seat
    ):
        return [at for action, _, at in state.log if action.seat == seat and action.kind not in SHOWINGS][-1]
    return None


def _takes_part(state: State, step: int, bet: Bet) -> bool:
    action: Action = state.log[step][0]
    if action.kind == ActionKind.CALL:
        return state.deal.rules.calls[action.call].bet in bet.cancels
    before = state.log[step - 1][1]
    if action.kind == ActionKind.ACCEPT and step:
        return bool(before.pending) and before.pending[-1] in bet.cancels
    return action.kind == ActionKind.CLAIM and before.showdown in bet.cancels


def challenges(state: State, bet: Bet) -> dict[int, int]:
    """By side, the action with which it first claimed that an opponent had denied this bet's holding."""
    calls, log = state.deal.rules.calls, reversed(state.log)
    return {
        state.side(a.seat): at for a, _, at in log if a.kind == ActionKind.CHALLENGE and calls[a.call].bet == bet.index
    }


def challenged(state: State, pledges: Sequence[Pledge]) -> list[Pledge]:
    """The silences that an opponent has paid to call into question, so that they are not taken on trust."""
    return [
        pledge
        for pledge in pledges
        if pledge.code == Code.DENIED_FLOR and (announce := pledge.fact.bet.announce) and announce.challenge
        if pledge.fact.seat in state.deal.setup.order
        and 1 - state.side(pledge.fact.seat) in challenges(state, pledge.fact.bet)
    ]


def least_broken(world: World, pledges: Sequence[Pledge]) -> list[frozenset[Pledge]]:
    """Each set of pledges without which the rest could all be true, and of which none can be spared."""

    def can_hold(kept: Sequence[Pledge]) -> bool:
        return world.allows(*(pledge.fact for pledge in kept))

    if can_hold(pledges):
        return [frozenset()]
    found: list[frozenset[Pledge]] = []
    clashes: list[list[Pledge]] = []
    candidates = [frozenset(pledge for pledge in pledges if not can_hold([pledge]))]
    for broken in candidates:
        if any(smaller <= broken for smaller in found):
            continue
        clash = next((clash for clash in clashes if broken.isdisjoint(clash)), None)
        if clash is None:
            clash = [pledge for pledge in pledges if pledge not in broken]
            if can_hold(clash):
                found.append(broken)
                continue
            for pledge in clash[:]:
                if not can_hold(rest := [other for other in clash if other != pledge]):
                    clash = rest
            clashes.append(clash)
        candidates += [more for pledge in clash if (more := broken | {pledge}) not in candidates]
    return found or [frozenset()]
