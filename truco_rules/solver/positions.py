"""The game of the tricks as plain tables, and a step through them. Numba compiles these functions too.

A memory is both seats' ranges in one number: the mano's times `RANGES`, plus the pie's.
"""

from typing import Final, NamedTuple

from truco_rules.solver.arrays import Ints

LANES: Final = 32  # kinds of score, solved side by side in one pass
RANGES: Final = 256
CERTAIN: Final = 255  # a stored chance is one byte
FACE_DOWN: Final = 0  # as a level: the lowest card, hidden
NOBODY: Final = -1


class Sight(NamedTuple):
    """From a hand and the ranges to a situation. A view is a stage, whether its trick has been led, and a seat."""

    cells: Ints  # by view, for prospects and for standings: where they start in `seen`, and the steps of two axes
    seen: Ints  # tables by card on the table, hand and range, laid end to end
    situation: Ints  # by view, prospect and standing
    reached: Ints  # by stage, seat, the range at the stage before, and the two cards between


class Tree(NamedTuple):
    """A node is what has been bet and who took each trick. Its options are its talk, then its cards."""

    actor: Ints  # NOBODY once the hand is over
    ending: Ints  # which kind of ending that is
    talks: Ints
    after_talk: Ints  # by node and option
    after_card: Ints  # by node, for a card that loses, ties or wins; NOBODY where none is due
    stage: Ints
    is_led: Ints
    viewpoint: Ints  # the number of its view
    menu: Ints  # the cards that the strategy chooses from
    full_menu: Ints  # all that are legal
    offset: Ints  # its first row in a strategy, and then the end of the last
    width: Ints  # rows for each situation
    menus: Ints  # by menu, hand and card on the table: levels, then -1
    without: Ints  # by hand and level
    sight: Sight


def first_row(tree: Tree, node: int, hand: int, table: int, memory: int) -> int:
    """Where a strategy keeps the chance of the first option. The others follow."""
    view, cells, seen = tree.viewpoint[node], tree.sight.cells, tree.sight.seen
    mano, pie = memory // RANGES, memory % RANGES
    ours, theirs = (pie, mano) if tree.actor[node] else (mano, pie)
    prospect = seen[cells[view, 0, 0] + table * cells[view, 0, 1] + hand * cells[view, 0, 2] + theirs]
    standing = seen[cells[view, 1, 0] + table * cells[view, 1, 1] + hand * cells[view, 1, 2] + ours]
    row: int = tree.offset[node] + tree.sight.situation[view, prospect, standing] * tree.width[node]
    return row


def option_count(tree: Tree, node: int, hand: int, table: int) -> int:
    cards = 0
    while tree.menus[tree.menu[node], hand, table, cards] >= 0:
        cards += 1
    count: int = tree.talks[node] + cards
    return count


def after_card(tree: Tree, node: int, table: int, memory: int, level: int) -> tuple[int, int, int]:
    """The node, the card on the table and the memory."""
    if not tree.is_led[node]:
        return tree.after_card[node, 0], level, memory
    node = tree.after_card[node, 0 if level < table else 1 if level == table else 2]
    mano = tree.sight.reached[tree.stage[node], 0, memory // RANGES, table, level]
    pie = tree.sight.reached[tree.stage[node], 1, memory % RANGES, table, level]
    return node, 0, int(mano) * RANGES + int(pie)
