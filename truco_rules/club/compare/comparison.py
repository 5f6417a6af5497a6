"""One record under several rulebooks. Each is compared with the first."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.club.compare.causes import Cause, Experiment
from truco_rules.club.compare.divergence import all_decisions, differing_lines, first_divergence
from truco_rules.errors import Problem, TrucoError
from truco_rules.messages import say
from truco_rules.notation.meaning import interpret
from truco_rules.notation.record import Record
from truco_rules.referee.match import referee
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.differences import Difference


class Disagreement(NamedTuple):
    other: int  # which ruleset differs from the first
    line: int
    cause: Cause
    later: list[Difference]  # what else it takes to account for the whole verdict


class Comparison(NamedTuple):
    labels: list[str]
    verdicts: list[Verdict]
    lines: list[int]  # all those ruled on differently
    disagreements: list[Disagreement]  # the earliest first

    @property
    def is_unreadable(self) -> bool:
        return all(verdict.score is None for verdict in self.verdicts)


def compare(record: Record, rulebooks: Sequence[tuple[str, Ruleset]]) -> Comparison:
    """Each rulebook comes with the name that it was asked for by. A lone one is compared with the record's own."""
    if len(rulebooks) == 1:
        rulebooks = [_own_rulebook(record), *rulebooks]
    names = [rules.name for _, rules in rulebooks]
    labels = [rules.name if names.count(rules.name) == 1 else given for given, rules in rulebooks]
    first, *others = verdicts = [referee(record, rules) for _, rules in rulebooks]
    lines = sorted({line for other in others for line in differing_lines(first, other)})
    found = [_disagreement(first, other, index) for index, other in enumerate(others, 1)]
    return Comparison(labels, verdicts, lines, sorted(filter(None, found), key=lambda d: d.line))


def _own_rulebook(record: Record) -> tuple[str, Ruleset]:
    match, named = interpret(record), record.setting("ruleset")
    if match.rules and named:
        return named.text, match.rules
    if named or record.problems:
        raise TrucoError(*(problem._replace(file=record.file) for problem in match.problems))
    raise TrucoError(Problem(say("compare.needs-two"), record.line, 1, record.file))


def _disagreement(first: Verdict, other: Verdict, index: int) -> Disagreement | None:
    divergence = first_divergence(first, other)
    if divergence is None:
        return None
    experiment = Experiment(first, other)
    cause = experiment.cause(divergence.aspect)
    both_judged = first.score is not None and other.score is not None
    return Disagreement(index, divergence.line, cause, experiment.beyond(cause, all_decisions) if both_judged else [])
