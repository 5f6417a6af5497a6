"""What solving found, as a table for one ruleset or two, and as JSON."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from truco_rules.layout import Printer, Style
from truco_rules.messages import Message, say
from truco_rules.render.columns import aligned
from truco_rules.ruleset.model import Ruleset
from truco_rules.solver.findings import CallUse, Estimate, Findings
from truco_rules.solver.scope import turn_up_matters

_FEWEST_CALLS = 30  # below this, how a call is answered is only noise


class Result(NamedTuple):
    rules: Ruleset
    findings: Findings
    path: str
    is_new: bool


class _Row(NamedTuple):
    label: Message
    unit: Literal["share", "points", "number"]
    values: list[Estimate | None]  # by ruleset


def _share(part: int, whole: int) -> Estimate | None:
    if whole < _FEWEST_CALLS:
        return None
    return Estimate(part / whole, 1.96 * (part * (whole - part) / whole**3) ** 0.5)


def _rows(results: Sequence[Result]) -> list[_Row]:
    def row(label: Message, unit: Literal["share", "points", "number"], of: Callable[[Findings], Estimate]) -> _Row:
        return _Row(label, unit, [of(result.findings) for result in results])

    rows = [
        row(say("solve.mano-wins"), "share", lambda found: Estimate(found.mano_wins, 0)),
        row(say("solve.mano-points"), "points", lambda found: found.mano_points),
        row(say("solve.hands-a-game"), "number", lambda found: Estimate(found.hands / max(1, found.games), 0)),
        row(say("solve.gain"), "points", lambda found: found.exploitability.gain),
    ]
    uses = [{use.call: use for use in result.findings.calls if use.made} for result in results]
    for name in dict.fromkeys(name for each in uses for name in each):
        call = next(result.rules.calls[name] for result in results if name in result.rules.calls)
        figures = [_call_figures(each.get(name), result) for each, result in zip(uses, results, strict=True)]
        for key in ("made", "accepted", "bluffs")[: 3 if call.role == "bet" else 1]:
            if any(values := [each[key] for each in figures]):
                rows.append(_Row(say(f"solve.call-{key}", call=call.spoken()), "share", values))
    return rows


def _call_figures(use: CallUse | None, result: Result) -> dict[str, Estimate | None]:
    _, made, answered, accepted, bluffs = use or CallUse("", 0, 0, 0, 0)
    hands = result.findings.hands
    return {"made": _share(made, hands), "accepted": _share(accepted, answered), "bluffs": _share(bluffs, made)}


def table(results: Sequence[Result], lang: str) -> list[list[str]]:
    """With a row of headings. Between two rulesets, the last column is the second less the first."""
    mark, versus = say("solve.decimal-mark").text(lang), len(results) == 2

    def cell(estimate: Estimate | None, unit: str, sign: str = "") -> str:
        if estimate is None:
            return "–"
        scale, places, suffix = {"share": (100, 1, "%"), "points": (1, 3, ""), "number": (1, 1, "")}[unit]
        value = round(estimate.value * scale, places) + 0.0
        margin = f" ±{estimate.margin * scale:.{places}f}" if estimate.margin else ""
        return f"{value:{sign}.{places}f}{'' if sign else suffix}{margin}".replace(".", mark)

    lines = [["", *(result.rules.name for result in results), *[say("solve.difference").text(lang)] * versus]]
    for label, unit, values in _rows(results):
        lines.append([label.text(lang), *(cell(value, unit) for value in values)])
        if versus:
            first, second = values
            change = first and second and Estimate(second[0] - first[0], (first[1] ** 2 + second[1] ** 2) ** 0.5)
            lines[-1].append(cell(change, unit, "+"))
    return lines


def abstractions(result: Result) -> list[Message]:
    """What the strategy does not see, or does not do."""
    rules, found = result.rules, result.findings
    applies = {
        "apart": len(rules.bets) > 1,
        "cards": True,
        "turn-up": turn_up_matters(rules),
        "scores": True,
        "side-scores": bool(found.side_scores),
        "ladder": bool(found.ladder),
        "amounts": any(call.free for call in rules.calls.values()),
        "carry-over": rules.tricks.all_tied == "carry-over",
    }
    figures = {"total": rules.target(2) ** 2, "tricks": found.trick_scores, "side": found.side_scores}
    return [say(f"solve.left-out-{key}", ladder=found.ladder, **figures) for key, wanted in applies.items() if wanted]


def notes(results: Sequence[Result]) -> list[Message]:
    keys = ["figures", "bluff", "gain", *["difference"] * (len(results) > 1)]
    return [say(f"solve.note-{key}", hands=results[0].findings.hands) for key in keys]


def title(results: Sequence[Result]) -> Message:
    return say("solve.title", titles=list(dict.fromkeys(result.rules.title for result in results)))


def solution_lines(results: Sequence[Result], lang: str, width: int, style: Style) -> list[str]:
    printer = Printer(lang, width, style)
    rows = aligned(table(results, lang), left=range(4))
    lines = [*printer.paragraph(title(results), "title"), "", *rows[len(results) == 1 :], ""]
    lines += [line for note in notes(results) for line in printer.paragraph(note, "faint")]
    lines += ["", *printer.paragraph(say("solve.left-out"), "title")]
    left_out = dict.fromkeys(message.text(lang) for result in results for message in abstractions(result))
    lines += [line for text in left_out for line in printer.paragraph(text, label="  - ")]
    lines.append("")
    for rules, found, path, is_new in results:
        key = "solve.stored" if is_new else "solve.was-stored"
        lines += printer.paragraph(say(key, ruleset=rules.name, deals=found.deals, seconds=round(found.seconds)))
        lines += printer.paragraph(path, "faint", "  ")
    return lines


def solution_to_dict(results: Sequence[Result], lang: str) -> dict[str, object]:
    return {"solutions": [_result_to_dict(result, lang) for result in results]}


def _result_to_dict(result: Result, lang: str) -> dict[str, object]:
    found, gained = result.findings, result.findings.exploitability
    return {
        "ruleset": result.rules.name,
        "file": result.path,
        "deals": found.deals,
        "seconds": round(found.seconds, 1),
        "cpu_seconds": round(found.cpu_seconds, 1),
        "mano_wins": found.mano_wins,
        "mano_points": found.mano_points._asdict(),
        "exploitability": gained._asdict() | {"gain": gained.gain._asdict()},
        "hands": found.hands,
        "games": found.games,
        "calls": [use._asdict() for use in found.calls],
        "abstracted": [message.text(lang) for message in abstractions(result)],
    }
