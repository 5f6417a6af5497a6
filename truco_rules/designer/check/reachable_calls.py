"""Calls that no hand can ever hear, found by searching the positions that the engine allows."""

from collections import deque
from collections.abc import Iterator, Set
from itertools import product
from typing import NamedTuple

from truco_rules.designer.check.random_games import opening_at, tables_of
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.dealing import special_hand
from truco_rules.engine.legal import card_actions, talk_actions
from truco_rules.engine.moves import apply, award_trick, is_trick_open_to_doubt
from truco_rules.engine.state import MAIN, State
from truco_rules.messages import Message, say
from truco_rules.ruleset.model import Bet, Call, Ruleset

_MOST_MOVES = 25_000


class Unheard(NamedTuple):
    call: Call
    rule: str  # the setting that stands in its way
    why: Message
    certain: bool  # false if the search was cut short


def unheard_calls(rules: Ruleset, heard: Set[str]) -> Iterator[Unheard]:
    """`heard` are the calls already known to be possible."""
    for bet in rules.bets:
        if not (wanted := {call.name for call in bet.calls} - heard):
            continue
        if _nobody_qualifies(rules, bet):
            yield from (Unheard(call, *_blame(f"{bet.key}.count", "no-holding"), True) for call in bet.calls)
            continue
        found, certain = _search(rules, bet, wanted)
        for call in bet.calls:
            if call.name in wanted - found:
                yield Unheard(call, *_why(rules, bet, found | heard), certain)


def _nobody_qualifies(rules: Ruleset, bet: Bet) -> bool:
    deck = rules.deck
    if not (bet.announce and bet.count):
        return False
    return not any(bet.count.value(deck.cards, deck.table((card,)).wild) for card in deck.cards)


def _blame(rule: str, wording: str, **args: object) -> tuple[str, Message]:
    return rule, say(f"check.why-{wording}", rule=rule, **args)


def _why(rules: Ruleset, bet: Bet, possible: Set[str]) -> tuple[str, Message]:
    if any(call.role == "bet" and call.name in possible for call in bet.calls):
        return _blame(f"{bet.key}.max_calls", "too-deep", n=bet.max_calls)
    if rules.chips and rules.chips.stack <= rules.chips.ante:
        return _blame("match.chips", "no-chips")
    if all(map(_allows_no_calls, _starts(rules))):
        return _blame("special_hands", "always-special")
    return _blame(bet.key, "no-window")


def _allows_no_calls(start: State) -> bool:
    special = start.deal.setup.special
    return special is not None and not special.calls


def _starts(rules: Ruleset) -> Iterator[State]:
    """A deal of unknown cards at each table, for the ordinary hand and each special hand that can come up."""
    for table in tables_of(rules):
        scoreboard = opening_at(rules, table)
        target = scoreboard.target
        marks = sorted({0} | {max(0, target - special.within) for special in rules.special_hands})
        scores = {special_hand(rules, score, target): score for score in product(marks, repeat=2)}
        for score in scores.values() if target else [scoreboard.score]:
            yield scoreboard._replace(score=score).deal(scoreboard.rounds()[0], ((),) * table.players, (), False)


def _search(rules: Ruleset, bet: Bet, wanted: set[str]) -> tuple[set[str], bool]:
    """The bet's calls that can be made, and whether the search was complete."""
    found: set[str] = set()
    own = {call.name for call in bet.calls}
    announcements = {name for name in wanted if rules.calls[name].role != "bet"}
    budget = _MOST_MOVES
    for start in _starts(rules):
        sought = announcements if _allows_no_calls(start) else wanted
        queue, seen, opened = deque([start]), set(), False
        while queue and not sought <= found:
            state = queue.popleft()
            # A raise is always in order as an answer, so once the bet is open only its own ladder matters.
            if opened and not state.bidding.wagers[bet.index].bids:
                continue
            for call, after in _moves(state, bet, own):
                if (budget := budget - 1) < 0:
                    return found, False
                found |= own & {call}
                opened |= bool(after.bidding.wagers[bet.index].bids)
                if (key := _search_key(after, bet)) not in seen:
                    seen.add(key)
                    queue.append(after)
    return found, True


def _moves(state: State, bet: Bet, own: set[str]) -> Iterator[tuple[str, State]]:
    if state.ending or (state.tricks and bet.until != "hand-end"):
        return
    order = state.deal.setup.order
    if is_trick_open_to_doubt(state):
        yield from (("", award_trick(state, (play.seat,))) for play in state.plays if not state.out >> play.seat & 1)
        return
    is_open = bool(state.bidding.wagers[bet.index].bids)
    for seat in order:
        for action in card_actions(state, seat)[:1] + talk_actions(state, seat):
            if action.call and state.deal.rules.calls[action.call].makes:
                yield action.call, state  # A blind bet leads nowhere that the calls it makes do not.
            elif action.call in own or not (is_open or _is_a_detour(state, action, bet)):
                yield action.call, apply(state, action.at_amount(action.amount))


def _is_a_detour(state: State, action: Action, bet: Bet) -> bool:
    """Another bet gives a new chance to speak only if this one may interrupt it, and then its first call does."""
    if action.kind not in (ActionKind.CALL, ActionKind.RAISE):
        return False
    other = state.deal.rules.calls[action.call].bet if action.call else MAIN
    return other not in bet.interrupts or bool(state.bidding.wagers[other].bids)


def _search_key(state: State, bet: Bet) -> object:
    if bids := state.bidding.wagers[bet.index].bids:
        return bids[-1].call, state.side(bids[-1].seat)
    wagers = [(w.status, w.owing, frozenset(w.announced), w.lapsed, w.barred) for w in state.bidding.wagers]
    return *wagers, state.bidding.pending, state.turn, state.in_trick, state.out, state.last, not state.tricks
