"""A hand as one seat knows it."""

from truco_rules.engine.actions import ActionKind
from truco_rules.engine.state import Play, State
from truco_rules.ruleset.cards import UNKNOWN, Cards


def seats_seen_by(state: State, seat: int | None) -> set[int]:
    """Whose cards this seat may look at. None is a spectator."""
    setup, special = state.deal.setup, state.deal.setup.special
    if seat is None or (special and special.blind):
        return set()
    if special and special.partners_see and setup.sides[seat] == setup.close_side:
        return set(setup.seats_in(setup.members[setup.sides[seat]]))
    return {seat}


def view(state: State, seat: int | None) -> State:
    """The same state with every card that the seat has not seen made unknown. The engine can play on from it."""
    seen = seats_seen_by(state, seat)
    public = {
        card for action, _, _ in state.log if action.kind in (ActionKind.PLAY, ActionKind.SHOW) for card in action.cards
    }.union(state.deal.turn_up)

    def visible(hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
        # Sorted, because the order of a deal would tell where a played card had been.
        return tuple(
            cards if owner in seen else tuple(sorted(public.intersection(cards))) for owner, cards in enumerate(hands)
        )

    def covered(plays: tuple[Play, ...]) -> tuple[Play, ...]:
        return tuple(
            play._replace(cards=(UNKNOWN,) * len(play.cards)) if play.value == 0 and play.seat not in seen else play
            for play in plays
        )

    return state._replace(
        deal=state.deal._replace(hands=visible(state.deal.hands)),
        held=visible(state.held),
        plays=covered(state.plays),
        tricks=tuple(trick._replace(plays=covered(trick.plays)) for trick in state.tricks),
        log=tuple(
            (action._replace(cards=(UNKNOWN,) * len(action.cards)), bidding, at)
            if action.kind == ActionKind.HIDE and action.seat not in seen
            else (action, bidding, at)
            for action, bidding, at in state.log
        ),
    )
