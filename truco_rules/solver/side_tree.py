"""The engine plays out the side bets: each seat speaks or passes in turn, until both have passed."""

from collections.abc import Iterator
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from truco_rules.engine.actions import Action
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.moves import apply
from truco_rules.engine.state import MAIN, BetStatus, Bid, Claim, State, Wager
from truco_rules.messages import say
from truco_rules.ruleset.counts.points import RESERVED
from truco_rules.ruleset.model import Ruleset
from truco_rules.scoring.dialogue import honest_dialogue
from truco_rules.solver.arrays import Flags, Ints, Words
from truco_rules.solver.holdings import Holdings, qualifying
from truco_rules.solver.options import PASS, after_any_card, label, side_talk
from truco_rules.solver.positions import NOBODY
from truco_rules.solver.scope import unsolvable
from truco_rules.solver.scores import Scores
from truco_rules.solver.told import bet_told

_MOST_NODES: Final = 450
_MOST_COUNTS: Final = 120
_LONGEST_LADDER: Final = 6


class SideGame(NamedTuple):
    """A node stands for the option that leads to it too. An end is one way in which a last node can be paid."""

    parent: Ints
    actor: Ints  # NOBODY once the side bets are over
    labels: Words
    live: Flags  # by node, seat and counts: whether such a holding can get here
    pending: list[tuple[tuple[str, int, int], ...]]  # by node, the bids that await an answer
    end_node: Ints
    end_counts: Flags  # by end, the mano's counts and the pie's
    told: Ints  # by end and seat, the bet in which it has given something away
    after: Ints  # by end and score, the score that it leaves
    ladder: int  # past this many calls only those that close the ladder are made; 0 if none is left out

    def children(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.parent]
        for node, parent in enumerate(self.parent[1:].tolist(), 1):
            found[parent].append(node)
        return found


class _Node(NamedTuple):
    state: State
    parent: int
    actor: int
    label: str
    masks: tuple[frozenset[int], ...]  # by seat, the sets of bets that it may yet turn out to qualify for


class _Builder:
    def __init__(self, rules: Ruleset, ladder: int) -> None:
        self.rules, self.ladder, self.cut = rules, ladder, False
        self._raisable = {name for call in rules.calls.values() for name in call.after}

    def nodes(self, opening: State, masks: frozenset[int]) -> list[_Node] | None:
        """None if there are too many."""
        found: list[_Node] = []
        ahead = [(_Node(opening, NOBODY, 0, "", (masks, masks)), 0)]
        while ahead and len(found) <= _MOST_NODES:
            node, passes = ahead.pop()
            state, seat = node.state, node.actor
            options = self._options(state, seat, node.masks[seat]) if passes < 2 else {}
            if list(options) == [None]:
                ahead.append((node._replace(state=_after_passing(state, seat), actor=1 - seat), passes + 1))
                continue
            found.append(node if options else node._replace(actor=NOBODY))
            for action, able in reversed(options.items()):
                after = apply(state, action, len(state.log)) if action else _after_passing(state, seat)
                masks_after = (able, node.masks[1]) if seat == 0 else (node.masks[0], able)
                child = _Node(after, len(found) - 1, 1 - seat, label(action) if action else PASS, masks_after)
                ahead.append((child, 0 if action else passes + 1))
        return None if ahead else found

    def _options(self, state: State, seat: int, masks: frozenset[int]) -> dict[Action | None, frozenset[int]]:
        """Each thing to say, or None to pass, with those of `masks` that may."""
        found: dict[Action | None, frozenset[int]] = {}
        owing = state.answering() if state.bidding.pending[-1:] not in ((), (MAIN,)) else None
        for mask in sorted(masks):
            talk = [] if owing == 1 - seat else self._kept(state, side_talk(state, seat, mask))
            must_speak = talk and (owing == seat or _must_announce(state, seat, mask))
            for action in talk if must_speak else (None, *talk):
                found[action] = found.get(action, frozenset()) | {mask}
        return found

    def _kept(self, state: State, actions: list[Action]) -> list[Action]:
        kept = []
        for action in actions:
            call = self.rules.calls.get(action.call)
            if call and call.free and not all(other.free for other in self.rules.bets[call.bet].calls):
                continue
            if call and call.name in self._raisable and len(state.bidding.wagers[call.bet].bids) >= self.ladder:
                self.cut = True
            else:
                kept.append(action)
        return kept


def _must_announce(state: State, seat: int, mask: int) -> bool:
    bets = (bet for bet in state.deal.rules.bets if mask >> bet.index & 1)
    return any(bet.announce and bet.announce.compulsory and may_announce(state, seat, bet) for bet in bets)


def _after_passing(state: State, seat: int) -> State:
    """A seat passes by playing its card, unless the other would then be too late to speak."""
    if state.bidding.pending or seat != state.turn or state.played >> seat & 1:
        return state
    played, every_bet = after_any_card(state), (1 << len(state.deal.rules.bets)) - 1
    before, after = (set(side_talk(each, 1 - seat, every_bet)) for each in (state, played))
    return played if before <= after else state


def side_game(opening: State, holdings: Holdings, scores: Scores) -> SideGame:
    rules = opening.deal.rules
    if opening.bidding.pending:
        # A special hand opens with the choice to play it, and nothing else is said until then.
        opening = opening._replace(bidding=opening.bidding.with_wager(MAIN, Wager()))
    masks = np.array([qualifying(rules, counts) for counts in holdings.counts])
    builders = (_Builder(rules, ladder) for ladder in range(_LONGEST_LADDER, 0, -1))
    built = ((builder, builder.nodes(opening, frozenset(masks.tolist()))) for builder in builders)
    builder, nodes = next((pair for pair in built if pair[1]), (None, None))
    if not (builder and nodes) or len(masks) > _MOST_COUNTS:
        raise unsolvable(rules, say("solve.too-large"))
    live = np.array([[np.isin(masks, list(able)) for able in node.masks] for node in nodes])
    showdowns = list(_showdowns(opening, holdings))
    ends: dict[tuple[int, tuple[int, ...], bytes], tuple[Flags, Ints]] = {}
    for number, node in enumerate(nodes):
        final = node.state
        while node.actor == NOBODY and final.yet_to_play():
            final = after_any_card(final)
        for pairs, dealt in showdowns if node.actor == NOBODY else ():
            if (pairs & np.outer(*live[number])).any():
                after = scores.after(known := final._replace(deal=dealt.deal, held=dealt.held))
                key = number, _bets_told(known), after.tobytes()
                ends[key] = pairs | ends.get(key, (pairs,))[0], after
    return SideGame(
        np.array([node.parent for node in nodes]),
        np.array([node.actor for node in nodes]),
        np.array([node.label for node in nodes]),
        live,
        [tuple(_pending(node.state)) for node in nodes],
        np.array([number for number, _, _ in ends]),
        np.array([pairs for pairs, _ in ends.values()]),
        np.array([told for _, told, _ in ends]),
        np.array([after for _, after in ends.values()]),
        builder.ladder if builder.cut else 0,
    )


def _bets_told(state: State) -> tuple[int, ...]:
    """By seat, once honest players have stated their counts."""
    claims = [
        Claim(action.seat, bet.index, action.claim, 0)
        for bet in state.deal.rules.bets[1:]
        if state.bidding.wagers[bet.index].status == BetStatus.ACCEPTED and not bet.announce
        for action in honest_dialogue(state, bet)
    ]
    return tuple(bet_told(state._replace(claims=tuple(claims)), seat) for seat in (0, 1))


def _pending(state: State) -> tuple[Bid, ...]:
    return state.bidding.wagers[state.bidding.pending[-1]].bids if state.bidding.pending else ()


def _showdowns(opening: State, holdings: Holdings) -> Iterator[tuple[Flags, State]]:
    """The pairs of counts that compare alike in every bet, each with a deal that stands for them."""
    rules, total = opening.deal.rules, len(holdings.counts)
    alike: dict[object, Flags] = {}
    for (row, mano), (column, pie) in product(enumerate(holdings.counts), repeat=2):
        key = tuple(
            (bool(a), bool(b), a == RESERVED, b == RESERVED, a > b, a < b) for a, b in zip(mano, pie, strict=True)
        )
        alike.setdefault(key, np.zeros((total, total), bool))[row, column] = True
    for pairs in alike.values():
        if example := next(_deals_among(pairs, holdings), None):
            turn_up = tuple(holdings.turn_ups[example[0]].tolist())
            hands = tuple(tuple(holdings.cards[holding].tolist()) for holding in example[1:])
            deal = opening.deal._replace(hands=hands, turn_up=turn_up, table=rules.deck.table(turn_up))
            yield pairs, opening._replace(deal=deal, held=hands)


def _deals_among(pairs: Flags, holdings: Holdings) -> Iterator[tuple[int, int, int]]:
    wanted = np.array(pairs.any(axis=1))
    for turn_up, count in enumerate(holdings.counted):
        for mano in np.flatnonzero(wanted[count] & (holdings.hand[turn_up] >= 0)).tolist():
            fitting = pairs[count[mano]][count] & holdings.beside(turn_up, tuple(holdings.cards[mano].tolist()))
            if fitting.any():
                yield turn_up, mano, int(fitting.argmax())
