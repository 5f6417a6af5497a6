"""A tournament's standings as text, JSON and CSV. docs/desk.md describes the formats."""

import csv
import io
from typing import Any

from truco_rules.club.standings.tally import LeftOut, Row, Standings
from truco_rules.layout import Style, hanging
from truco_rules.messages import say, sentences
from truco_rules.render.columns import aligned
from truco_rules.text import printable

_FIGURES = ("played", "won", "lost", "points_for", "points_against", "difference", "fouls")
_CSV_COLUMNS = ("kind", "rank", "name", *_FIGURES, "file", "line", "text")
_STARTS_FORMULA = tuple("=+-@＝＋－＠")


def _figures(row: Row) -> dict[str, int]:
    lost, fouls = row.played - row.won, row.fouls.total()
    numbers = (row.played, row.won, lost, row.points_for, row.points_against, row.difference, fouls)
    return dict(zip(_FIGURES, numbers, strict=True))


def _who(match: LeftOut, lang: str) -> str:
    return f" {say('verdict.versus').text(lang)} ".join(" & ".join(side) for side in match.sides)


def standings_lines(standings: Standings, lang: str, width: int, style: Style) -> list[str]:
    summary = sentences(
        say("standings.counted", n=standings.counted),
        say("standings.some-left-out", n=len(standings.left_out)) if standings.left_out else None,
    )
    lines = [style(summary.text(lang), "doubt" if standings.left_out else "good")]
    for kind, rows in (("player", standings.players), ("partnership", standings.partnerships)):
        if rows:
            headings = ["#", *(say(f"standings.{key.replace('_', '-')}").text(lang) for key in (kind, *_FIGURES))]
            heading, *body = aligned([headings, *map(_cells, rows)], left={1})
            lines += ["", style(heading, "title"), *body]
    if standings.left_out:
        lines += ["", style(say("standings.left-out").text(lang), "title")]
    for match in standings.left_out:
        place = f"{match.file}:{match.line}" if match.line > 1 else match.file
        lines.append(printable("  " + " · ".join(filter(None, (place, _who(match, lang))))))
        lines += hanging("    ", match.message.text(lang), width)
    if standings.notes:
        lines += ["", style(say("standings.notes").text(lang), "title")]
    return lines + [line for note in standings.notes for line in hanging("  - ", note.text(lang), width)]


def _cells(row: Row) -> list[str]:
    figures = (f"{n:+}" if key == "difference" and n else str(n) for key, n in _figures(row).items())
    return [str(row.rank), row.name, *figures]


def standings_to_dict(standings: Standings, lang: str) -> dict[str, Any]:
    def entry(row: Row) -> dict[str, Any]:
        return {"rank": row.rank, "name": row.name, **_figures(row), "fouls_by_code": dict(row.fouls)}

    return {
        "counted": standings.counted,
        "players": [entry(row) for row in standings.players],
        "partnerships": [entry(row) | {"players": list(row.players)} for row in standings.partnerships],
        "not_counted": [
            {
                "file": match.file,
                "line": match.line,
                "reason": match.reason,
                "sides": [list(side) for side in match.sides],
                "score": match.score and list(match.score),
                "text": match.message.text(lang),
            }
            for match in standings.left_out
        ],
        "notes": [note.text(lang) for note in standings.notes],
    }


def standings_csv(standings: Standings, lang: str) -> str:
    rows: list[dict[str, Any]] = [
        {"kind": kind, "rank": row.rank, "name": row.name, **_figures(row)}
        for kind, ranked in (("player", standings.players), ("partnership", standings.partnerships))
        for row in ranked
    ]
    rows += [
        {"kind": m.reason, "name": _who(m, lang), "file": m.file, "line": m.line, "text": m.message.text(lang)}
        for m in standings.left_out
    ]
    rows += [{"kind": "note", "text": note.text(lang)} for note in standings.notes]
    out = io.StringIO()
    writer = csv.DictWriter(out, _CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _inert(v) if isinstance(v, str) else v for key, v in row.items()} for row in rows)
    return out.getvalue()


def _inert(text: str) -> str:
    """No formula, even in a spreadsheet that splits cells at semicolons, as Spanish and Brazilian ones do."""
    pieces = " ".join(printable(text).split()).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(_STARTS_FORMULA) else piece for piece in pieces)
