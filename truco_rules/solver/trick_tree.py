"""The engine plays unknown cards and every call on the tricks, and each trick goes all three ways."""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from truco_rules.engine.moves import apply
from truco_rules.engine.state import MAIN, State
from truco_rules.messages import say
from truco_rules.solver.arrays import Floats, Ints, Words
from truco_rules.solver.hands import Hands, Menu
from truco_rules.solver.options import PASS, label, trick_talk
from truco_rules.solver.positions import NOBODY, Tree
from truco_rules.solver.scope import unsolvable
from truco_rules.solver.scores import Scores
from truco_rules.solver.situations import Situations
from truco_rules.solver.stages import Stage, Stages, after_each_result

_MOST_NODES: Final = 4_000
_MOST_ROWS: Final = 5_000_000  # each takes 288 bytes while it is solved


class TrickGame(NamedTuple):
    tree: Tree
    labels: Words  # by node and talk
    tricks: Ints  # by node, how many are over
    after: Ints  # by kind of ending and score, the score that it leaves
    strength: Floats  # by view, card on the table and hand: its chance against cards taken at random
    blur: float  # from 0, if the strategy tells apart all that differs, to 1


class _Node(NamedTuple):
    state: State
    actor: int
    stage: int
    talk: dict[str, int]
    cards: tuple[int, ...] = ()


class _Builder:
    def __init__(self) -> None:
        self.nodes: list[_Node] = []
        self.stages = Stages()
        self._numbers: dict[object, int] = {}

    def add(self, state: State, stage: int, called_at: int = 0, asked: bool = False) -> int:
        """Of the timing of the calls, only that of the last is kept: `called_at` cards had been played.

        The seat that is not on turn has the first word, and `asked` is set once it has let that go.
        `stage` is that of the node before.
        """
        wager = state.bidding.wagers[MAIN]
        if state.ending:
            return self._number((wager, state.ending.how, state.ending.side), _Node(state, NOBODY, 0, {}))[0]
        stage = stage if state.plays else self.stages.number(state, stage)
        (actor,) = state.to_act()
        cutting_in = not (asked or state.bidding.pending) and bool(trick_talk(state, 1 - actor))
        actor = 1 - actor if cutting_in else actor
        talk, node = trick_talk(state, actor), _Node(state, actor, stage, {})
        number, new = self._number((wager, stage, state.in_trick, called_at, actor, *talk), node)
        if not new:
            return number
        if cutting_in:
            node.talk[PASS] = self.add(state, stage, called_at, asked=True)
        played = 2 * len(state.tricks) + len(state.plays)
        for action in talk:
            node.talk[label(action)] = self.add(apply(state, action), stage, played if action.call else called_at)
        if not (cutting_in or state.bidding.pending):
            cards = tuple(self.add(each, stage, called_at) for each in after_each_result(state))
            self.nodes[number] = node._replace(cards=cards)
        return number

    def _number(self, key: object, node: _Node) -> tuple[int, bool]:
        if new := key not in self._numbers:
            if len(self.nodes) >= _MOST_NODES:
                raise unsolvable(node.state.deal.rules, say("solve.too-large"))
            self._numbers[key] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[key], new


def trick_game(
    opening: State, hands: Hands, scores: Scores, situations: Callable[[tuple[Stage, ...]], Situations]
) -> TrickGame:
    builder = _Builder()
    builder.add(opening, NOBODY)
    nodes, stages, menus = builder.nodes, tuple(builder.stages.found), dict[Menu, int]()
    sight, totals, strength, blur = situations(stages)
    widest = max(1, *(len(node.talk) for node in nodes))
    after_talk, after_card = np.full((len(nodes), widest), NOBODY), np.full((len(nodes), 3), NOBODY)
    ending, is_led, view, menu, full_menu, width, rows = np.zeros((7, len(nodes)), int)
    labels, endings = [], list[Ints]()
    for number, (state, actor, stage, talk, cards) in enumerate(nodes):
        labels.append([*talk, *[""] * (widest - len(talk))])
        if actor == NOBODY:
            ending[number] = len(endings)
            endings.append(scores.after(state))
            continue
        is_led[number] = bool(state.plays)
        view[number] = np.ravel_multi_index((stage, is_led[number], actor), (len(stages), 2, 2))
        after_talk[number, : len(talk)], width[number] = list(talk.values()), len(talk)
        if cards:
            offered = stages[stage].menus[is_led[number]]
            full_menu[number] = menus.setdefault(offered._replace(sparing=False), len(menus) + 1)
            menu[number] = menus.setdefault(offered, len(menus) + 1)
            after_card[number] = cards
            width[number] += stages[stage].held + offered.may_hide
        rows[number] = totals[view[number]] * width[number]
    if rows.sum() > _MOST_ROWS:
        raise unsolvable(scores.rules, say("solve.too-large"))
    choices = [hands.choices(each) for each in menus]
    tree = Tree(
        np.array([node.actor for node in nodes]),
        ending,
        np.array([len(node.talk) for node in nodes]),
        after_talk,
        after_card,
        np.array([node.stage for node in nodes]),
        is_led,
        view,
        menu,
        full_menu,
        np.append(0, rows.cumsum()),
        width,
        np.array([np.full_like(choices[0], -1), *choices]),
        hands.without,
        sight,
    )
    tricks = np.array([len(node.state.tricks) for node in nodes])
    return TrickGame(tree, np.array(labels), tricks, np.array(endings), strength, blur)
