"""Rows of totals, and their order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby

from truco_rules.club.standings.names import Person, Side
from truco_rules.engine.actions import Code
from truco_rules.messages import say
from truco_rules.ruleset.model import Criterion
from truco_rules.text import fold

Entrant = tuple[Person, ...]


@dataclass(slots=True)
class Row:
    """A player's totals, or a partnership's. A game by itself counts as a series of one."""

    entrant: Entrant
    rank: int = 0
    series_played: int = 0
    series_won: int = 0
    played: int = 0
    won: int = 0
    points_for: int = 0
    points_against: int = 0
    fouls: Counter[Code] = field(default_factory=Counter)  # by finding
    beaten: Counter[Entrant] = field(default_factory=Counter)  # in series
    met: set[Entrant] = field(default_factory=set)  # at one table, in a series that was decided

    @property
    def players(self) -> Side:
        return tuple(person.name for person in self.entrant)

    def name(self, lang: str) -> str:
        name, partners = " & ".join(self.players), self.entrant[0].partners
        return say("standings.beside", name=name, partners=partners).text(lang) if partners else name

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against


def ranked(rows: list[Row], criteria: Sequence[Criterion]) -> tuple[list[Row], list[list[Row]]]:
    """The rows in order, with their ranks set; and each set of them that the results between them separated."""
    rows = sorted(rows, key=lambda row: (fold(" & ".join(row.players)), row.entrant))
    ordered: list[Row] = []
    separated: list[list[Row]] = []
    for part in ([row for row in rows if row.played], [row for row in rows if not row.played]):
        for level in _levels(part, criteria, separated) if part else ():
            for row in level:
                row.rank = len(ordered) + 1
            ordered += level
    return ordered, separated


def _levels(rows: list[Row], criteria: Sequence[Criterion], separated: list[list[Row]]) -> Iterator[list[Row]]:
    if len(rows) == 1 or not criteria:
        yield rows
        return
    merits = {row.entrant: _merit(row, criteria[0], rows) for row in rows}
    if criteria[0] == "head-to-head" and not all(a.entrant in b.met for a, b in combinations(rows, 2)):
        # Unless all have met, it would favour those who happened to.
        merits = dict.fromkeys(merits, 0)
    ordered = sorted(rows, key=lambda row: -merits[row.entrant])
    levels = [list(level) for _, level in groupby(ordered, lambda row: merits[row.entrant])]
    # Those whom the results among several leave level go by the results among just themselves.
    again = criteria[0] == "head-to-head" and len(levels) > 1
    separated += [ordered] if again else []
    for level in levels:
        yield from _levels(level, criteria if again else criteria[1:], separated)


def _merit(row: Row, criterion: Criterion, level: list[Row]) -> int:
    if criterion == "head-to-head":
        return sum(row.beaten[other.entrant] - other.beaten[row.entrant] for other in level)
    totals = {"series": row.series_won, "games": row.won, "points": row.points_for, "difference": row.difference}
    return totals[criterion]
