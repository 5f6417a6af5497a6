"""The loops that must be fast. They know tables of nodes and hands, and no rule."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

import numpy as np
from numba import njit

from truco_rules.solver import positions
from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.positions import CERTAIN, LANES, NOBODY, Tree
from truco_rules.solver.vectors import every_lane, greater, load, store, total

_Function = TypeVar("_Function", bound=Callable[..., object])
# The other seat errs this often while training, so that answers to poor play are learnt too.
_TREMBLE: Final = np.float32(0.004)
_TINY: Final = np.float32(1e-20)
_LIGHTEST: Final = np.float32(1e-8)  # smaller weights would lead to numbers that slow the processor down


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
def _liking(regret: Floats, row: int) -> Any:
    """Each option is taken in proportion to the regret of not having taken it."""
    return greater(load(regret, row), every_lane(_TINY))


@_inlined
def _all_liking(regret: Floats, row: int, count: int) -> Any:
    liking = _liking(regret, row)
    for option in range(1, count):
        liking = liking + _liking(regret, row + option)
    return liking


@_compiled
def train(
    tree: Tree,
    payoff: Floats,
    regret: Floats,
    average: Floats,
    deals: Ints,
    weight: float,
    seed: int,
    room: int,
    smoothing: float,
) -> None:
    """External-sampling CFR, for the seats in turn. `payoff` is the mano's, by ending and lane.

    A deal is the mano's hand, the pie's, and the memory. All lanes share one walk: the other seat's option is drawn
    from their mixture, and each lane is then weighted by how much likelier it was to take it. `room` is the most
    branches that a walk can have.

    An option that is taken more often than the others pays a toll of up to `smoothing`. Without one, situations that
    are much alike are played quite differently, which an opponent who sees more than the strategy can use.
    """
    np.random.seed(seed)
    places = np.empty((room, 5), np.int64)  # node, own hand, other hand, table, memory
    forks = np.empty((room, 4), np.int64)  # branch, row, options, first branch after it
    worth = np.empty((room, LANES), np.float32)  # a weight on the way down, a value on the way up
    for deal in range(len(deals)):
        seat, done, used, forked = deal & 1, 0, 1, 0
        places[0, 0], places[0, 1], places[0, 2] = 0, deals[deal, seat], deals[deal, 1 - seat]
        places[0, 3], places[0, 4] = 0, deals[deal, 2]
        store(worth, 0, every_lane(1))
        while done < used:
            node, own, other = places[done, 0], places[done, 1], places[done, 2]
            table, memory, reach = places[done, 3], places[done, 4], load(worth, done)
            while tree.actor[node] != NOBODY:
                ours = tree.actor[node] == seat
                hand = own if ours else other
                count, option = option_count(tree, node, hand, table), 0
                if count > 1:
                    row = first_row(tree, node, hand, table, memory)
                    if ours:
                        forks[forked, 0], forks[forked, 1], forks[forked, 2], forks[forked, 3] = done, row, count, used
                        forked += 1
                        store(worth, done, reach * every_lane(weight * smoothing))
                        for option in range(count):
                            places[used, 0], places[used, 1], places[used, 3], places[used, 4] = _after_option(
                                tree, node, own, table, memory, option
                            )
                            places[used, 2] = other
                            store(worth, used, reach)
                            used += 1
                        break
                    option, reach = _draw(regret, average, row, count, reach, weight, np.random.random())
                node, hand, table, memory = _after_option(tree, node, hand, table, memory, option)
                own, other = (hand, other) if ours else (own, hand)
            else:
                store(worth, done, reach * load(payoff, tree.ending[node]) * every_lane(weight * (1 - 2 * seat)))
            done += 1
        for fork in range(forked - 1, -1, -1):
            _learn(regret, forks[fork, 1], forks[fork, 2], worth, forks[fork, 0], forks[fork, 3])


@_inlined
def _draw(
    regret: Floats, average: Floats, row: int, count: int, reach: Any, weight: float, luck: float
) -> tuple[int, Any]:
    """Add to the average strategy, and pick an option. Returns it with the lanes' new weights, whose mean stays 1."""
    share, tremble = reach / _all_liking(regret, row, count), reach * every_lane(_TREMBLE / count)
    left, chosen, kept, kept_mass = luck * LANES, 0, reach, np.float32(LANES)
    for option in range(count):
        taken = share * _liking(regret, row + option)
        store(average, row + option, load(average, row + option) + taken * every_lane(weight))
        taken = taken * every_lane(1 - _TREMBLE) + tremble
        mass = total(taken)
        if left >= 0:
            chosen, kept, kept_mass = option, taken, mass
        left -= mass
    return chosen, greater(kept * every_lane(LANES / kept_mass), every_lane(_LIGHTEST))


@_inlined
def _learn(regret: Floats, row: int, count: int, worth: Floats, branch: int, first: int) -> None:
    """The branch's worth is its toll until now, and then its value."""
    value, crowding, share = every_lane(0), every_lane(0), every_lane(1) / _all_liking(regret, row, count)
    for option in range(count):
        chance = _liking(regret, row + option) * share
        value = value + chance * load(worth, first + option)
        crowding = crowding + chance * chance
    toll = load(worth, branch)
    store(worth, branch, value)
    for option in range(count):
        gain = load(worth, first + option) - value + toll * (crowding - _liking(regret, row + option) * share)
        store(regret, row + option, load(regret, row + option) + gain)


@_compiled
def play_out(tree: Tree, strategy: Ints, start: tuple[int, int], deals: Ints, seed: int) -> Ints:
    """How each deal ends, when both follow the strategy from the node and the card on the table in `start`."""
    np.random.seed(seed)
    endings, held = np.empty(len(deals), np.int64), np.empty(2, np.int64)
    for deal in range(len(deals)):
        (node, table), memory = start, deals[deal, 2]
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
