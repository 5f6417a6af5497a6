"""The cards in front of each player, as far as the record gives them."""

from collections.abc import Sequence

from truco_rules.engine.holdings import cards_played, holding_of
from truco_rules.engine.state import State
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.ruleset.cards import UNKNOWN, Cards, is_exact, rank_of


def recorded(entries: Sequence[Entry], kind: StatementKind) -> dict[int | None, Entry]:
    """The `deal` lines by seat, or the `turn-up` line under None."""
    return {entry.seat: entry for entry in entries if entry.statement.kind == kind}


def turned_up(entries: Sequence[Entry], state: State) -> Cards:
    """As written: where that is not enough, the state's own turn-up is only a guess."""
    entry = recorded(entries, StatementKind.TURN_UP).get(None)
    return entry.cards if entry else (UNKNOWN,) * state.deal.rules.turn_up


def dealt_cards(entries: Sequence[Entry], state: State) -> list[Cards]:
    """By seat, a whole holding with its unknown cards. Empty for a player with no chips."""
    deal, lines = state.deal, recorded(entries, StatementKind.DEAL)
    return [
        holding_of(state, seat, lines[seat].cards if seat in lines else ())
        if deal.target or deal.score[state.side(seat)] > 0
        else ()
        for seat in range(len(deal.hands))
    ]


def cards_in_front(entries: Sequence[Entry], state: State) -> list[Cards]:
    """As `dealt_cards`, but a misdeal is shown as it was dealt, though the referee cannot play from it."""
    lines, size = recorded(entries, StatementKind.DEAL), state.deal.rules.hand_size
    return [
        lines[seat].cards if seat in lines and len(lines[seat].cards) != size else cards
        for seat, cards in enumerate(dealt_cards(entries, state))
    ]


def still_held(dealt: Cards, state: State, seat: int) -> tuple[Cards, int]:
    """The cards not yet played, and how many of those have in fact gone as forgotten cards."""
    held, untraced = list(dealt), 0
    for card in sorted(cards_played(state, seat), key=lambda card: (card == UNKNOWN, card)):
        alike = [other for other in held if not is_exact(card) and rank_of(other) == rank_of(card)]
        if card in held:
            held.remove(card)
        elif len(alike) == 1:
            held.remove(alike[0])
        else:
            untraced += 1
    return (tuple(held), untraced) if len(held) > untraced else ((), 0)
