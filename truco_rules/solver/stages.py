"""The tricks without the betting: the engine says who leads each, and what each result leaves."""

from typing import NamedTuple

from truco_rules.engine.card_rules import may_hide, must_play_highest
from truco_rules.engine.moves import award_trick
from truco_rules.engine.state import MAIN, State, Wager
from truco_rules.solver.hands import Menu
from truco_rules.solver.options import after_any_card
from truco_rules.solver.positions import NOBODY


class Stage(NamedTuple):
    """A trick, after one run of earlier results. Its own results are that the second card loses, ties or wins."""

    parent: int
    leader: int
    held: int
    menus: tuple[Menu, Menu]  # for the first card and the second
    after: tuple[int, ...] = ()  # by result, the next stage; NOBODY if the hand is over
    taken: tuple[float, ...] = ()  # by result, the leader's share of a hand that is over


class Stages:
    def __init__(self) -> None:
        self.found: list[Stage] = []
        self._numbers: dict[object, int] = {}

    def number(self, state: State, parent: int) -> int:
        """Of the trick that is about to be led. A stage comes after its parent."""
        if (key := (*(trick.side for trick in state.tricks), state.turn)) not in self._numbers:
            number = self._numbers[key] = len(self.found)
            state = state._replace(bidding=state.bidding.with_wager(MAIN, Wager()))
            led, held = after_any_card(state), state.deal.rules.hand_size - len(state.tricks)
            self.found.append(stage := Stage(parent, state.turn, held, (_menu_at(state), _menu_at(led))))
            results = after_each_result(led)
            after = tuple(NOBODY if each.ending else self.number(each, number) for each in results)
            takers = (each.ending.side if each.ending else None for each in results)
            taken = tuple(0.5 if side is None else float(side == state.turn) for side in takers)
            self.found[number] = stage._replace(after=after, taken=taken)
        return self._numbers[key]


def _menu_at(state: State) -> Menu:
    return Menu(must_play_highest(state), may_hide(state), sparing=bool(state.plays))


def after_each_result(state: State) -> list[State]:
    """If the card that is due loses, ties or wins."""
    played, seat = after_any_card(state), state.turn
    if not state.plays:
        return [played] * 3
    return [award_trick(played, top) for top in ((1 - seat,), (1 - seat, seat), (seat,))]
