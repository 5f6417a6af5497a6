"""The game of the tricks as plain tables, and a step through them. Numba compiles these functions too."""

from typing import Final, NamedTuple

from truco_rules.solver.arrays import Ints

LANES: Final = 32  # kinds of score, solved side by side in one pass
BANDS: Final = 3  # the cards of the last trick are remembered as low, middling or high
CERTAIN: Final = 255  # a stored chance is one byte
FACE_DOWN: Final = 0  # as a level: the lowest card, hidden
NOBODY: Final = -1
# What is on the table, for the seat to act: nothing, the other's card, or its own.
LEADING: Final = 0
FACING: Final = 1
PLAYED: Final = 2


class Tree(NamedTuple):
    """A node is what has been bet and who took each trick. Its options are its talk, then its cards."""

    actor: Ints  # NOBODY once the hand is over
    ending: Ints  # which kind of ending that is
    talks: Ints
    after_talk: Ints  # by node and option
    after_card: Ints  # by node, for a card that loses, ties or wins; NOBODY where none is due
    role: Ints
    menu: Ints  # the cards that the strategy chooses from
    full_menu: Ints  # all that are legal
    offset: Ints  # its first row in a strategy, and then the end of the last
    width: Ints  # rows for each situation
    memories: Ints
    situation: Ints  # by role, hand and card on the table
    menus: Ints  # by menu, hand and card on the table: levels, then -1
    without: Ints  # by hand and level
    band: Ints  # by level


def first_row(tree: Tree, node: int, hand: int, table: int, memory: int) -> int:
    """Where a strategy keeps the chance of the first option. The others follow."""
    situation = tree.situation[tree.role[node], hand, table]
    row: int = tree.offset[node] + (situation * tree.memories[node] + memory) * tree.width[node]
    return row


def option_count(tree: Tree, node: int, hand: int, table: int) -> int:
    cards = 0
    while tree.menus[tree.menu[node], hand, table, cards] >= 0:
        cards += 1
    count: int = tree.talks[node] + cards
    return count


def after_card(tree: Tree, node: int, table: int, memory: int, level: int) -> tuple[int, int, int]:
    """The node, the card on the table and the memory."""
    if tree.role[node] == LEADING:
        return tree.after_card[node, 0], level, memory
    result = 0 if level < table else 1 if level == table else 2
    return tree.after_card[node, result], 0, tree.band[table] * BANDS + tree.band[level]
