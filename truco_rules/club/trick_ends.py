"""Which statement finished each trick of a hand, and who took it."""

from collections.abc import Iterator
from itertools import islice

from truco_rules.engine.moves import positions
from truco_rules.messages import Message, say
from truco_rules.referee.verdict import HandVerdict, Verdict


def trick_ends(hand: HandVerdict) -> list[int]:
    """Indexes into the hand's entries, through all of its duels."""
    ends: list[int] = []
    for final in hand.states:
        earlier, latest = len(ends), 0
        for state, (_, _, at) in zip(islice(positions(final), 1, None), final.log, strict=True):
            # A card that came early takes effect after statements that follow it.
            latest = max(latest, at)
            ends += [latest] * (earlier + len(state.tricks) - len(ends))
    return ends


def settled_tricks(verdict: Verdict, index: int) -> Iterator[tuple[int, int, int | None]]:
    """For each trick of a hand that the record settles: the line that ends it, its number, and who took it."""
    entries = verdict.match.hands[index].entries
    for hand in verdict.hands[index : index + 1]:
        for number, (side, at) in enumerate(zip(hand.tricks, trick_ends(hand), strict=False), 1):
            yield entries[at].statement.line, number, side


def trick_taken(number: int, side: int | None, sides: list[str]) -> Message:
    return say("compare.trick-tied", n=number) if side is None else say("compare.trick", n=number, side=sides[side])
