"""A solution as one page: its figures, and charts of what to say with each count and each strength."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.engine.state import MAIN
from truco_rules.messages import Message, say
from truco_rules.render.pages import render
from truco_rules.ruleset.model import Ruleset
from truco_rules.solver import report
from truco_rules.solver.findings import Chart
from truco_rules.solver.options import ACCEPT, DECLINE, PASS
from truco_rules.solver.report import Result

_CALL_COLOURS = 4


class _Option(NamedTuple):
    name: Message | str
    colour: str


class _Drawing(NamedTuple):
    caption: Message
    options: list[_Option]
    rows: list[tuple[str, list[tuple[_Option, int]]]]  # each with its options' shares, in percent


def solution_page(results: Sequence[Result], lang: str) -> str:
    sections = []
    for rules, found, _, _ in results:
        for bet in (*rules.bets[1:], rules.bets[MAIN]):
            heading = say("solve.by-count" if bet.count else "solve.by-strength", bet=bet.name)
            if drawings := [_drawing(rules, chart, bool(bet.count)) for chart in found.charts if chart.bet == bet.name]:
                sections.append((rules.name, heading, bool(bet.count), drawings))
    left_out = dict.fromkeys(message.text(lang) for result in results for message in report.abstractions(result))
    return render(
        "solver/solution.html",
        lang,
        title=report.title(results),
        versus=len(results) > 1,
        table=report.table(results, lang),
        notes=report.notes(results),
        sections=sections,
        left_out=left_out,
    )


def _drawing(rules: Ruleset, chart: Chart, on_counts: bool) -> _Drawing:
    said = {label for _, row in chart.rows for label in row}
    calls = next(bet.calls for bet in rules.bets if bet.name == chart.bet)
    options = {call.name: _Option(call.spoken(), f"call-{n % _CALL_COLOURS}") for n, call in enumerate(calls)}
    options = dict(reversed(options.items())) | {
        ACCEPT: _Option(say("solve.accept"), "accept"),
        DECLINE: _Option(say("solve.decline"), "decline"),
        PASS: _Option(say("solve.pass"), "pass"),
    }
    options = {label: option for label, option in options.items() if label in said}
    rows = []
    for name, row in reversed(chart.rows):
        total = sum(row.get(label, 0) for label in options) or 1
        shares = [(option, round(100 * row.get(label, 0) / total)) for label, option in options.items()]
        rows.append((name, [pair for pair in shares if pair[1]]))
    when = say("solve.as-pie" if chart.when else "solve.as-mano") if on_counts else say("solve.trick", n=chart.when + 1)
    facing = rules.calls[chart.facing].spoken() if chart.facing else ""
    caption = say("solve.answering" if facing else "solve.opening", when=when, call=facing)
    return _Drawing(caption, list(options.values()), rows)
