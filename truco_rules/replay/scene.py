"""The scene at one step, with what only a replay shows: each player's tricks, and how far the record can be trusted."""

from typing import Literal, NamedTuple

from truco_rules.engine.state import State, Trick
from truco_rules.messages import say
from truco_rules.render.table_scene import Scene, scene_of
from truco_rules.replay.holdings import cards_in_front, still_held, turned_up
from truco_rules.replay.tree import Line, Step, StepKind
from truco_rules.ruleset.cards import UNKNOWN, Cards, is_exact


class Played(NamedTuple):
    cards: Cards = ()
    face_down: bool = False
    result: Literal["won", "tied"] | None = None


def scene_at(line: Line, step: Step) -> Scene:
    state, ruled, over = step.state, line.ruled, step.kind == StepKind.OUTCOME
    held = [
        () if _has_duelled(line, state, seat) else still_held(dealt, state, seat)[0]
        for seat, dealt in enumerate(cards_in_front(line.entries, state))
    ]
    booked = ruled.score if over else state.deal.score
    scene = scene_of(state, held, booked, in_play=not over or bool(ruled.waiting), paid=over and ruled.complete)
    special = state.deal.setup.special
    return scene._replace(stakes=[say("table.as-said", words=special.spoken), *scene.stakes]) if special else scene


def _has_duelled(line: Line, state: State, seat: int) -> bool:
    """A player's cards from an earlier duel are gone."""
    duels = [duel.deal.setup.order for duel in line.ruled.states]
    return state.deal.setup.duel and any(seat in seats for seats in duels[: duels.index(state.deal.setup.order)])


def face_up(line: Line, step: Step) -> dict[str, Cards]:
    """The turn-up and the trumps, each by the key of its label."""
    turn_up = turned_up(line.entries, step.state)
    return {"turn-up": turn_up, "trumps": step.state.deal.table.trumps if turn_up and is_exact(turn_up[0]) else ()}


def plays_of(line: Line, step: Step, seat: int) -> list[Played]:
    """By trick."""
    state = step.state
    plays = [Played()] * state.deal.rules.trick_count
    for index, trick in enumerate((*state.tricks, Trick(state.plays, (), None))):
        shown = seat in trick.top and index < step.tricks_settled and is_top_certain(line, state, trick)
        for play in trick.plays:
            if play.seat == seat:
                result: Literal["won", "tied"] = "tied" if trick.side is None else "won"
                plays[index] = Played(play.cards, play.value == 0, result if shown else None)
    return plays


def is_top_certain(line: Line, state: State, trick: Trick) -> bool:
    """Whether the record shows which player made a settled trick's best play, and not just which side."""
    if not line.ruled.assumed or len(state.deal.setup.order) == len(state.deal.setup.side_order(0)):
        return True
    cards = [card for play in trick.plays if play.value for card in play.cards]
    return max((*cards, *turned_up(line.entries, state)), default=0) < UNKNOWN
