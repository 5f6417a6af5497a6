"""Everything that `truco rules check` finds out about one ruleset."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from truco_rules.designer.check.examples import Change, Trial, examples_of, inherited_rulings, try_example
from truco_rules.designer.check.random_games import MOST_HANDS, TableResult, play_table, stalls_in_silence, tables_of
from truco_rules.designer.check.reachable_calls import unheard_calls
from truco_rules.errors import Problem, RulesetError
from truco_rules.messages import catalogue, say
from truco_rules.render.rule_sheet.ladder_values import runs_of
from truco_rules.ruleset import Ruleset, load_ruleset
from truco_rules.ruleset.model import Amount, Call
from truco_rules.ruleset.source import Place
from truco_rules.text import dashed, nearest, shorten


@dataclass(slots=True)
class Checked:
    file: str
    rules: Ruleset | None = None  # None if it does not load
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    tables: list[TableResult] = field(default_factory=list)
    examples: list[Trial] = field(default_factory=list)
    inherited: int = 0
    changes: list[Change] = field(default_factory=list)

    @property
    def status(self) -> Literal["ok", "failed", "invalid"]:
        if self.problems:
            return "invalid"
        failed = any(table.trouble for table in self.tables) or not all(trial.passed for trial in self.examples)
        return "failed" if failed else "ok"


def check_ruleset(name: str, games: int, seed: int) -> Checked:
    """`games` are played at each table."""
    try:
        rules = load_ruleset(name)
    except RulesetError as error:
        return Checked(name, problems=list(error.problems))
    return check_loaded(rules, name, games, seed)


def check_loaded(rules: Ruleset, name: str, games: int, seed: int) -> Checked:
    checked = Checked(name, rules, tables=[play_table(rules, table, games, seed, name) for table in tables_of(rules)])
    _check_play(checked, rules, seed)
    checked.warnings += _odd_prices(rules)
    for example in examples_of(rules):
        trial = try_example(example, rules)
        if problems := _example_problems(trial):
            checked.problems += problems
        else:
            checked.examples.append(trial)
    if not checked.problems:
        checked.inherited, checked.changes = inherited_rulings(rules)
    return checked


def _example_problems(trial: Trial) -> list[Problem]:
    """What stops an example from being a test at all."""
    example, verdict = trial.example, trial.verdict
    if verdict.score is None:
        return [
            Problem(f.message, max(f.line, example.line), f.column or 1, example.file, f.source)
            for f in verdict.findings
        ]
    known = [key.removeprefix("code-") for key in catalogue("verdict", "en") if key.startswith("code-")]
    messages = [
        say("check.unknown-finding", code=shorten(code), codes=[near] if (near := nearest(code, known)) else known)
        for code in example.findings
        if code not in known
    ]
    if trial.expected is None:
        messages.append(say("check.no-result", score=dashed(verdict.score)))
    return [Problem(message, example.line, 0, example.file) for message in messages]


def _check_play(checked: Checked, rules: Ruleset, seed: int) -> None:
    for call, rule, why, certain in unheard_calls(rules, {call for table in checked.tables for call in table.calls}):
        message = say("check.never-called" if certain else "check.perhaps-never-called", call=call.name, why=why)
        problem = _own_place(rules, rule, call.key).problem(message)
        (checked.problems if certain else checked.warnings).append(problem)
    if cut_short := sum(table.cut_short for table in checked.tables):
        checked.warnings.append(Problem(say("check.cut-short", n=cut_short, hands=MOST_HANDS)))
    if not any(table.trouble for table in checked.tables) and stalls_in_silence(rules, seed):
        checked.warnings.append(Problem(say("check.stalls-in-silence")))


def _odd_prices(rules: Ruleset) -> Iterator[Problem]:
    """Calls that are legal but pointless, which are more often slips than designs."""
    for bet in () if rules.chips else rules.bets:
        runs = runs_of(bet)
        stood: dict[tuple[Call, ...], Amount] = {(): bet.base} | {run.calls: run.accepted for run in runs}
        for call in bet.calls:
            own = [run for run in runs if run.calls[-1] is call]
            if own and all(run.accepted == stood[run.calls[:-1]] for run in own):
                yield _own_place(rules, call.key).problem(say("check.raises-nothing", call=call.name))
            elif own and all(isinstance(won, int) and isinstance(lost, int) and lost > won for _, won, lost in own):
                yield _own_place(rules, call.key).problem(say("check.dear-to-decline", call=call.name))


def _own_place(rules: Ruleset, *keys: str) -> Place:
    """The line to look at in the designer's own file, which may only inherit the call."""
    top = rules.document.keys[()]
    places = (rules.where(key) for key in (*keys, *(key.rpartition(".")[0] for key in keys)))
    return next((place for place in places if place and place.file == top.file), top)
