"""The engine plays unknown cards and every call on the tricks, and each trick goes all three ways."""

from typing import Final, NamedTuple

import numpy as np

from truco_rules.engine.card_rules import may_hide, must_play_highest
from truco_rules.engine.moves import apply, award_trick
from truco_rules.engine.state import MAIN, State
from truco_rules.messages import say
from truco_rules.solver.arrays import Ints, Words
from truco_rules.solver.hands import Hands, Menu
from truco_rules.solver.options import PASS, after_any_card, label, trick_talk
from truco_rules.solver.positions import BANDS, FACING, LEADING, NOBODY, PLAYED, Tree
from truco_rules.solver.scope import unsolvable
from truco_rules.solver.scores import Scores

_MOST_NODES: Final = 4_000
_MOST_ROWS: Final = 5_000_000  # each takes 288 bytes while it is solved


class TrickGame(NamedTuple):
    tree: Tree
    labels: Words  # by node and talk
    calls: Ints  # by node, how many have been made
    tricks: Ints  # by node, how many are over
    after: Ints  # by kind of ending and score, the score that it leaves


class _Node(NamedTuple):
    state: State
    actor: int
    talk: dict[str, int]
    cards: tuple[int, ...] = ()


class _Builder:
    def __init__(self) -> None:
        self.nodes: list[_Node] = []
        self._numbers: dict[object, int] = {}

    def add(self, state: State, called_at: int = 0, asked: bool = False) -> int:
        """Of the timing of the calls, only that of the last is kept: `called_at` cards had been played.

        The seat that is not on turn has the first word, and `asked` is set once it has let that go.
        """
        wager = state.bidding.wagers[MAIN]
        if state.ending:
            return self._number((wager, state.ending.how, state.ending.side), _Node(state, NOBODY, {}))[0]
        (actor,) = state.to_act()
        cutting_in = not (asked or state.bidding.pending) and bool(trick_talk(state, 1 - actor))
        actor = 1 - actor if cutting_in else actor
        talk, node = trick_talk(state, actor), _Node(state, actor, {})
        results = tuple(trick.side for trick in state.tricks)
        number, new = self._number((wager, results, state.turn, state.in_trick, called_at, actor, *talk), node)
        if not new:
            return number
        if cutting_in:
            node.talk[PASS] = self.add(state, called_at, asked=True)
        played = 2 * len(state.tricks) + len(state.plays)
        for action in talk:
            node.talk[label(action)] = self.add(apply(state, action), played if action.call else called_at)
        if not (cutting_in or state.bidding.pending):
            self.nodes[number] = node._replace(cards=tuple(self.add(each, called_at) for each in _after_card(state)))
        return number

    def _number(self, key: object, node: _Node) -> tuple[int, bool]:
        if new := key not in self._numbers:
            if len(self.nodes) >= _MOST_NODES:
                raise unsolvable(node.state.deal.rules, say("solve.too-large"))
            self._numbers[key] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[key], new


def _after_card(state: State) -> list[State]:
    """If it loses, ties or wins."""
    played, seat = after_any_card(state), state.turn
    if not state.plays:
        return [played] * 3
    return [award_trick(played, top) for top in ((1 - seat,), (1 - seat, seat), (seat,))]


def trick_game(opening: State, hands: Hands, scores: Scores) -> TrickGame:
    builder = _Builder()
    builder.add(opening)
    nodes, menus = builder.nodes, dict[Menu, int]()
    situation, situations = hands.situations()
    widest = max(1, *(len(node.talk) for node in nodes))
    after_talk, after_card = np.full((len(nodes), widest), NOBODY), np.full((len(nodes), 3), NOBODY)
    ending, role, menu, full_menu, width, memories, rows = np.zeros((7, len(nodes)), int)
    labels, endings = [], list[Ints]()
    for number, (state, actor, talk, cards) in enumerate(nodes):
        labels.append([*talk, *[""] * (widest - len(talk))])
        if actor == NOBODY:
            ending[number] = len(endings)
            endings.append(scores.after(state))
            continue
        role[number] = LEADING if not state.plays else FACING if actor == state.turn else PLAYED
        held = hands.size - len(state.tricks) - (role[number] == PLAYED)
        after_talk[number, : len(talk)], width[number] = list(talk.values()), len(talk)
        if cards:
            every = Menu(must_play_highest(state), may_hide(state), sparing=False)
            full_menu[number] = menus.setdefault(every, len(menus) + 1)
            menu[number] = menus.setdefault(every._replace(sparing=bool(state.plays)), len(menus) + 1)
            after_card[number] = cards
            width[number] += held + every.may_hide
        memories[number] = BANDS**2 if state.tricks else 1
        rows[number] = situations[role[number], held] * memories[number] * width[number]
    if rows.sum() > _MOST_ROWS:
        raise unsolvable(scores.rules, say("solve.too-large"))
    choices = [hands.choices(each) for each in menus]
    tree = Tree(
        np.array([node.actor for node in nodes]),
        ending,
        np.array([len(node.talk) for node in nodes]),
        after_talk,
        after_card,
        role,
        menu,
        full_menu,
        np.append(0, rows.cumsum()),
        width,
        memories,
        situation,
        np.array([np.full_like(choices[0], -1), *choices]),
        hands.without,
        hands.band,
    )
    calls = np.array([len(node.state.bidding.wagers[MAIN].bids) for node in nodes])
    tricks = np.array([len(node.state.tricks) for node in nodes])
    return TrickGame(tree, np.array(labels), calls, tricks, np.array(endings))
