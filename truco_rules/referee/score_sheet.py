"""The table's score sheet, which may differ from the score by the rules."""

from collections.abc import Iterable
from itertools import islice
from operator import add, sub

from truco_rules.engine.scoreboard import Scoreboard

Score = tuple[int, ...]
_OFFSETS_KEPT = 500
_BELIEFS_TRIED = 6


class Sheet:
    """The amounts by which the sheet may be off: from a slip, or from points that the record left undetermined."""

    def __init__(self) -> None:
        self.offsets: list[Score] = []
        self.open_ended = False  # an unfinished hand may have scored any amount

    def beliefs(self, scoreboard: Scoreboard) -> list[Scoreboard]:
        """The other scores from which the players may have thought they were playing."""
        others = (scoreboard._replace(score=tuple(map(add, scoreboard.score, offset))) for offset in self.offsets)
        return list(
            islice(
                (o for o in others if min(o.score) >= 0 and any(o.score) | bool(o.target) and o.winner is None),
                _BELIEFS_TRIED,
            )
        )

    def explains(self, written: Score, score: Score) -> bool:
        return written == score or tuple(map(sub, written, score)) in self.offsets

    def could_explain(self, written: Score, score: Score, chips: bool) -> bool:
        """Whether points that the record does not show could make up the difference."""
        if chips:
            return sum(written) == sum(score)
        bases = [score, *(tuple(map(add, score, offset)) for offset in self.offsets)]
        return any(min(map(sub, written, base)) >= 0 for base in bases)

    def read(self, written: Score, score: Score) -> None:
        self.offsets = [tuple(map(sub, written, score))] if written != score else []
        self.open_ended = False

    def allow(self, alternatives: Iterable[Score], score: Score) -> None:
        """The table may have booked any of these scores where the rules give `score`."""
        changes = {tuple(map(sub, other, score)) for other in alternatives}
        bases = [(0,) * len(score), *self.offsets]
        offsets = {tuple(map(add, base, change)) for base in bases for change in changes}
        self.offsets = sorted(filter(any, offsets | set(self.offsets)))[:_OFFSETS_KEPT]
