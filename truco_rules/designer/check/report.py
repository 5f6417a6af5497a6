"""What `truco rules check` prints."""

from collections.abc import Iterator
from typing import Any

from truco_rules.designer.check.checks import Checked
from truco_rules.designer.check.examples import Change, Example, Trial, codes, file_beside
from truco_rules.errors import Problem
from truco_rules.layout import Printer, Style, format_problems
from truco_rules.messages import Message, say, sentences
from truco_rules.play.seats import TableSize
from truco_rules.referee.verdict import Verdict
from truco_rules.referee.verdict_text import hand_rows
from truco_rules.text import dashed, printable

_CHANGES_LISTED = 6
_CHANGES_EXPLAINED = 5


def check_lines(checked: Checked, lang: str, width: int, style: Style) -> list[str]:
    out = Printer(lang, width, style)
    verdict = say(f"check.status-{checked.status}", file=checked.file, n=len(checked.problems))
    lines = out.paragraph(verdict, "good" if checked.status == "ok" else "bad")
    if checked.problems:
        lines += format_problems(checked.problems, lang).split("\n")
    for warning in checked.warnings:
        lines += out.paragraph(say("check.warning", warning=warning.located()), "doubt", "  ")
    return [*lines, *_games(checked, out), *_examples(checked, out), *_inherited(checked, out)]


def _games(checked: Checked, out: Printer) -> Iterator[str]:
    if sound := [result for result in checked.tables if not result.trouble]:
        games, hands = sum(result.games for result in sound), sum(result.hands for result in sound)
        teams, solo = ([r.table.players for r in sound if r.table.solo is alone] for alone in (False, True))
        tables = [say(key, sizes=sizes) for key, sizes in (("check.teams", teams), ("check.solo", solo)) if sizes]
        yield from out.paragraph(say("check.played", games=games, hands=hands, tables=tables), label="  ")
    troubled = [(result.table, result.trouble) for result in checked.tables if result.trouble]
    for table, trouble in troubled:
        yield from out.paragraph(say("check.trouble", table=_table(table), trouble=trouble.message), "bad", "  ")
    for table, trouble in troubled[:1]:
        yield from out.paragraph(say("check.its-record", table=_table(table)), label="  ")
        yield from ("", *printable(trouble.record).split("\n"))


def _examples(checked: Checked, out: Printer) -> Iterator[str]:
    failed = [trial for trial in checked.examples if not trial.passed]
    if total := len(checked.examples):
        tally = say("check.examples", passed=total - len(failed), n=total)
        yield from out.paragraph(tally, "bad" if failed else "plain", "  ")
    elif checked.rules and not checked.problems:
        file = file_beside(checked.rules.document.keys[()].file)
        yield from out.paragraph(say("check.no-examples", file=file), label="  ")
    for trial in failed:
        yield from out.paragraph(sentences(_named(trial.example), *_disagreements(trial)), "bad", "    ! ")
        for _, reason in _reasons(trial.verdict, out.lang):
            yield from out.paragraph(reason, label=" " * 8)


def _inherited(checked: Checked, out: Printer) -> Iterator[str]:
    playable = [change for change in checked.changes if change.applies]
    gone = [change for change in checked.changes if not change.applies]
    if applying := checked.inherited - len(gone):
        key = "check.inherited-changed" if playable else "check.inherited-same"
        yield from out.paragraph(say(key, n=applying, changed=len(playable)), label="  ")
    for number, change in enumerate(playable[:_CHANGES_LISTED]):
        yield from out.paragraph(sentences(_named(change.example), _contrast(change)), "doubt", "    * ")
        for reason in _new_reasons(change, out.lang) if number < _CHANGES_EXPLAINED else ():
            yield from out.paragraph(reason, label=" " * 8)
    if more := playable[_CHANGES_LISTED:]:
        yield from out.paragraph(say("check.more-changed", n=len(more)), "doubt", "    * ")
    if gone:
        yield from out.paragraph(say("check.no-longer-apply", n=len(gone)), label="  ")
    for change in gone[:_CHANGES_LISTED]:
        codes_before = codes(change.before)
        why = next(finding.message for finding in change.after.findings if finding.code not in codes_before)
        yield from out.paragraph(sentences(_named(change.example), why), label="    - ")
    if more := gone[_CHANGES_LISTED:]:
        yield from out.paragraph(say("check.more-changed", n=len(more)), label="    - ")


def _table(table: TableSize) -> Message:
    return say("check.solo" if table.solo else "check.teams", sizes=[table.players])


def _named(example: Example) -> Message:
    place = f"{example.file}:{example.line}"
    return say("check.example" if example.name else "check.unnamed-example", name=example.name, place=place)


def _disagreements(trial: Trial) -> Iterator[Message]:
    if trial.expected != trial.got:
        yield say("check.wrong-score", expected=dashed(trial.expected or ()), got=dashed(trial.got or ()))
    if trial.findings != trial.example.findings:
        none = [say("check.none")]
        yield say("check.wrong-findings", expected=trial.example.findings or none, got=trial.findings or none)
        if trial.expected == trial.got and trial.findings:
            yield say("check.list-findings")


def _contrast(change: Change) -> Message:
    def outcome(verdict: Verdict) -> Message:
        details: list[Message | str] = [*dict.fromkeys(codes(verdict))]
        details += [say("check.game-over")] * (verdict.winner is not None)
        return say(
            "check.outcome-with" if details else "check.outcome", score=dashed(verdict.score or ()), details=details
        )

    return say("check.was-now", before=outcome(change.before), after=outcome(change.after))


def _reasons(verdict: Verdict, lang: str) -> list[tuple[str, Message]]:
    """Each with its label."""
    listed = {id(finding) for finding in verdict.findings if finding.code != "score-mismatch"}
    rows = [row for hand in verdict.hands for row in hand_rows(verdict, hand, lang, listed)]
    return [(label, say("common.located", place=label, problem=message)) for label, message, _ in rows]


def _new_reasons(change: Change, lang: str) -> list[Message]:
    """After one action is struck out the rest of a record seldom fits, so only the first few are given."""
    old = {label for label, _ in _reasons(change.before, lang)}
    return [reason for label, reason in _reasons(change.after, lang) if label not in old][:2]


def check_to_dict(checked: Checked, lang: str) -> dict[str, Any]:
    def problem(p: Problem) -> dict[str, Any]:
        return {
            "file": p.file or None,
            "line": p.line or None,
            "column": p.column or None,
            "message": p.message.text(lang),
        }

    def example(e: Example) -> dict[str, Any]:
        return {"name": e.name, "file": e.file, "line": e.line}

    return {
        "file": checked.file,
        "status": checked.status,
        "problems": list(map(problem, checked.problems)),
        "warnings": list(map(problem, checked.warnings)),
        "tables": [
            {
                "players": result.table.players,
                "solo": result.table.solo,
                "games": result.games,
                "hands": result.hands,
                "trouble": (t := result.trouble)
                and {"kind": t.kind, "message": t.message.text(lang), "record": t.record},
            }
            for result in checked.tables
        ],
        "examples": [
            example(trial.example)
            | {
                "passed": trial.passed,
                "expected": {"score": trial.expected, "findings": trial.example.findings},
                "got": {"score": trial.got, "findings": trial.findings},
            }
            for trial in checked.examples
        ],
        "inherited": checked.inherited,
        "changed": [
            example(change.example)
            | {
                "applies": change.applies,
                "before": {"score": change.before.score, "findings": codes(change.before)},
                "after": {"score": change.after.score, "findings": codes(change.after)},
            }
            for change in checked.changes
        ],
    }
