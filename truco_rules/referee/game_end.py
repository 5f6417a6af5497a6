"""Whether a game is over, and who won it, when hands before the last were left undetermined."""

from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.messages import Message, say
from truco_rules.referee.hand import Ruling
from truco_rules.referee.score_sheet import Score
from truco_rules.text import dashed


class Finish:
    """Points that were not counted were still won by someone, who may have reached the target first."""

    def __init__(self, scoreboard: Scoreboard) -> None:
        self.uncounted = [0] * len(scoreboard.score)  # by side, the most that it may have besides
        self.contenders: set[int] = set()  # sides that may have reached the target
        self.over_anyway = False

    def follow(self, ruling: Ruling, written: Score | None) -> None:
        score, target = ruling.scoreboard.score, ruling.scoreboard.target
        if ruling.referred:
            self.contenders.update(range(len(score)))
        if not target or not (ruling.possible or any(self.uncounted)):
            return
        self.over_anyway = (
            bool(ruling.possible) and not ruling.referred and all(max(other) >= target for other in ruling.possible)
        )
        for side, points in enumerate(score):
            self.uncounted[side] += max((other[side] - points for other in ruling.possible), default=0)
            if written and points <= written[side] < points + self.uncounted[side]:
                self.uncounted[side] = written[side] - points
            if points + self.uncounted[side] >= target:
                self.contenders.add(side)

    def why_over(self, scoreboard: Scoreboard) -> Message | None:
        """Why no further hand is judged, or None."""
        winner = scoreboard.winner
        if winner is not None and not self.doubt(scoreboard):
            return say("foul.match-over", side=scoreboard.seating.labels[winner], score=dashed(scoreboard.score))
        return say("foul.match-over-anyway") if self.over_anyway or winner is not None else None

    def doubt(self, scoreboard: Scoreboard) -> Message | None:
        """Why the side that has the target is not declared the winner, or None."""
        if scoreboard.winner is None or not (others := self.contenders - {scoreboard.winner}):
            return None
        return say("note.winner-in-doubt", sides=[scoreboard.seating.labels[side] for side in sorted(others)])
