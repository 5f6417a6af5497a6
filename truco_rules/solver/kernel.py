"""The loops that must be fast. They know tables of nodes and hands, and no rule."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

import numpy as np
from numba import njit

from truco_rules.solver import positions
from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.positions import CERTAIN, LANES, NOBODY, Tree

_Function = TypeVar("_Function", bound=Callable[..., object])
# The other seat errs this often while training, so that answers to poor play are learnt too.
_TREMBLE: Final = np.float32(0.004)
_TINY: Final = np.float32(1e-20)
_ZERO: Final = np.float32(0)


def _compiled(function: _Function) -> _Function:
    return cast(_Function, njit(nogil=True, cache=True, fastmath=True, error_model="numpy")(function))


def _inlined(function: _Function) -> _Function:
    # These allocate nothing. Counting references to the tree's arrays at each call took most of the time.
    options: dict[str, Any] = {"forceinline": True, "_nrt": False}
    return cast(_Function, njit(fastmath=True, error_model="numpy", **options)(function))


first_row = _inlined(positions.first_row)
option_count = _inlined(positions.option_count)
after_card = _inlined(positions.after_card)


@_inlined
def _after_option(tree: Tree, node: int, hand: int, table: int, memory: int, option: int) -> tuple[int, int, int, int]:
    """The node, the actor's hand, the card on the table and the memory."""
    if option < tree.talks[node]:
        node = tree.after_talk[node, option]
    else:
        level = np.int64(tree.menus[tree.menu[node], hand, table, option - tree.talks[node]])
        hand = tree.without[hand, level]
        node, table, memory = after_card(tree, node, table, memory, level)  # type: ignore[arg-type]
    return node, hand, table, memory


@_inlined
def _match_regrets(regret: Floats, row: int, count: int, chances: Floats) -> None:
    """Each option in proportion to the regret of not having taken it. The last row of `chances` is for the sum."""
    total = len(chances) - 1
    for lane in range(chances.shape[1]):
        chances[total, lane] = _ZERO
    for option in range(count):
        for lane in range(chances.shape[1]):
            chances[option, lane] = max(regret[row + option, lane], _TINY)
            chances[total, lane] += chances[option, lane]
    for option in range(count):
        for lane in range(chances.shape[1]):
            chances[option, lane] /= chances[total, lane]


@_compiled
def train(
    tree: Tree, payoff: Floats, regret: Floats, average: Floats, deals: Ints, weight: float, seed: int, room: int
) -> None:
    """External-sampling CFR, for the seats in turn. `payoff` is the mano's, by ending and lane.

    All lanes share one walk: the other seat's option is drawn from their mixture, and each lane is then weighted
    by how much likelier it was to take it. `room` is the most branches that a walk can have.
    """
    np.random.seed(seed)
    places = np.empty((room, 5), np.int64)  # node, own hand, other hand, table, memory
    forks = np.empty((room, 3), np.int64)  # row, options, first branch
    worth = np.empty((room, regret.shape[1]), np.float32)  # a weight on the way down, a value on the way up
    chances = np.empty((tree.width.max() + 1, regret.shape[1]), np.float32)
    for deal in range(len(deals)):
        seat, done, used = deal & 1, 0, 1
        places[0, 0], places[0, 1], places[0, 2] = 0, deals[deal, seat], deals[deal, 1 - seat]
        places[0, 3], places[0, 4] = 0, 0
        for lane in range(chances.shape[1]):
            worth[0, lane] = weight
        while done < used:
            node, own, other = places[done, 0], places[done, 1], places[done, 2]
            table, memory = places[done, 3], places[done, 4]
            forks[done, 1] = 0
            while tree.actor[node] != NOBODY:
                ours = tree.actor[node] == seat
                hand = own if ours else other
                count, option = option_count(tree, node, hand, table), 0
                if count > 1:
                    row = first_row(tree, node, hand, table, memory)
                    if ours:
                        forks[done, 0], forks[done, 1], forks[done, 2] = row, count, used
                        break
                    _match_regrets(regret, row, count, chances)
                    option = _draw(chances, count, worth, done, average, row, weight)
                node, hand, table, memory = _after_option(tree, node, hand, table, memory, option)
                own, other = (hand, other) if ours else (own, hand)
            if tree.actor[node] == NOBODY:
                ending, sign = tree.ending[node], np.float32(1 - 2 * seat)
                for lane in range(chances.shape[1]):
                    worth[done, lane] *= sign * payoff[ending, lane]
            for option in range(forks[done, 1]):
                places[used, 0], places[used, 1], places[used, 3], places[used, 4] = _after_option(
                    tree, node, own, table, memory, option
                )
                places[used, 2] = other
                for lane in range(chances.shape[1]):
                    worth[used, lane] = worth[done, lane]
                used += 1
            done += 1
        for fork in range(used - 1, -1, -1):
            if forks[fork, 1]:
                _learn(regret, forks[fork, 0], forks[fork, 1], chances, worth, fork, forks[fork, 2])


@_inlined
def _draw(chances: Floats, count: int, worth: Floats, branch: int, average: Floats, row: int, weight: float) -> int:
    """Add to the average strategy, pick an option, and weigh the branch for it."""
    left, chosen, share = np.random.random() * LANES * weight, -1, _ZERO
    for option in range(count):
        mass = _ZERO
        for lane in range(chances.shape[1]):
            taken = worth[branch, lane] * chances[option, lane]
            average[row + option, lane] += taken * np.float32(weight)
            chances[option, lane] = taken + _TREMBLE * (worth[branch, lane] / np.float32(count) - taken)
            mass += chances[option, lane]
        left -= float(mass)
        if chosen < 0 and (left < 0 or option == count - 1):
            chosen, share = option, mass
    scale = np.float32(LANES * weight / share)
    for lane in range(chances.shape[1]):
        # Kept clear of numbers so small that the processor would slow down for them.
        worth[branch, lane] = max(chances[chosen, lane] * scale, np.float32(1e-8))
    return chosen


@_inlined
def _learn(regret: Floats, row: int, count: int, chances: Floats, worth: Floats, fork: int, first: int) -> None:
    _match_regrets(regret, row, count, chances)
    for lane in range(chances.shape[1]):
        worth[fork, lane] = _ZERO
    for option in range(count):
        for lane in range(chances.shape[1]):
            worth[fork, lane] += chances[option, lane] * worth[first + option, lane]
    for option in range(count):
        for lane in range(chances.shape[1]):
            regret[row + option, lane] += worth[first + option, lane] - worth[fork, lane]


@_compiled
def play_out(tree: Tree, strategy: Ints, start: tuple[int, int, int], deals: Ints, seed: int) -> Ints:
    """How each deal ends, when both follow the strategy from `start`."""
    np.random.seed(seed)
    endings, held = np.empty(len(deals), np.int64), np.empty(2, np.int64)
    for deal in range(len(deals)):
        node, table, memory = start
        held[0], held[1] = deals[deal, 0], deals[deal, 1]
        while tree.actor[node] != NOBODY:
            seat, option, left = tree.actor[node], -1, np.random.random() * CERTAIN
            row = first_row(tree, node, held[seat], table, memory)
            while left >= 0:
                option += 1
                left -= strategy[row + option]
            node, held[seat], table, memory = _after_option(tree, node, held[seat], table, memory, option)
        endings[deal] = tree.ending[node]
    return endings


@_compiled
def respond(
    tree: Tree, strategy: Ints, payoff: Floats, start: tuple[int, int, int], seat: int, own: int, belief: Floats
) -> tuple[float, float]:
    """What a hand is worth if played best against the strategy, and if played by it. `payoff` is the seat's.

    `belief` weighs the other's hands. The best play tells every card apart, forgets nothing and may play any card.
    """
    hands = [hand for hand in range(len(belief)) if belief[hand] > 0]
    weights = [belief[hand] for hand in hands]
    # Node, table, memory, own hand, the stretch of `hands` that the other may hold, parent, chance of this option.
    places = [(start[0], start[1], start[2], own, 0, len(hands), -1, 1.0)]
    best, followed = [0.0], [0.0]
    done = 0
    while done < len(places):
        node, table, memory, held, low, high = places[done][:6]
        talks, actor = tree.talks[node], tree.actor[node]
        if actor == NOBODY:
            for index in range(low, high):
                best[done] += weights[index] * payoff[tree.ending[node]]
            followed[done] = best[done]
        elif actor == seat:
            best[done] = -1e30
        cards = 0 if tree.after_card[node, 0] == NOBODY else tree.without.shape[1]
        for branch in range(talks + cards):
            level, first = branch - talks, len(hands)
            if level < 0:
                child, shown, kept = tree.after_talk[node, branch], table, memory
            else:
                child, shown, kept = after_card(tree, node, table, memory, level)
            if actor == seat:
                if level >= 0 and (
                    tree.without[held, level] < 0 or _place_on_menu(tree, tree.full_menu[node], held, table, level) < 0
                ):
                    continue
                left = held if level < 0 else int(tree.without[held, level])
                chance = _chance(tree, strategy, node, held, table, memory, level)
                places.append((child, shown, kept, left, low, high, done, chance))
            else:
                for index in range(low, high):
                    hand = hands[index]
                    if level >= 0 and tree.without[hand, level] < 0:
                        continue
                    chance = _chance(tree, strategy, node, hand, table, memory, level)
                    if chance > 0:
                        hands.append(hand if level < 0 else int(tree.without[hand, level]))
                        weights.append(weights[index] * chance)
                if len(hands) == first:
                    continue
                places.append((child, shown, kept, held, first, len(hands), done, 1.0))
            best.append(0.0)
            followed.append(0.0)
        done += 1
    for place in range(len(places) - 1, 0, -1):
        parent = places[place][6]
        followed[parent] += places[place][7] * followed[place]
        ours = tree.actor[places[parent][0]] == seat
        best[parent] = max(best[parent], best[place]) if ours else best[parent] + best[place]
    return best[0], followed[0]


@_inlined
def _place_on_menu(tree: Tree, menu: int, hand: int, table: int, level: int) -> int:
    found = -1
    for place in range(tree.menus.shape[3]):
        if tree.menus[menu, hand, table, place] == level:
            found = place
    return found


@_inlined
def _chance(tree: Tree, strategy: Ints, node: int, hand: int, table: int, memory: int, level: int) -> float:
    """That a hand plays this level. Negative levels count back through the talk."""
    place = level if level < 0 else _place_on_menu(tree, tree.menu[node], hand, table, level)
    chance = 0.0
    if level < 0 or place >= 0:
        chance = strategy[first_row(tree, node, hand, table, memory) + tree.talks[node] + place] / CERTAIN
    return chance
