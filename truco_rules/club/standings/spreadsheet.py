"""The standings as CSV: one form for programs, and one that Excel opens rightly in any country."""

import csv
import io
from collections.abc import Iterable, Iterator

from truco_rules.club.standings import report
from truco_rules.club.standings.tally import Standings
from truco_rules.messages import say
from truco_rules.text import printable

# Excel splits a UTF-8 file at its country's list separator, but a UTF-16 file always at tabs.
EXCEL_ENCODING = "utf-16"
_COLUMNS = ("kind", "rank", "name", *report.GAME_FIGURES, "file", "line", "text")
_STARTS_FORMULA = tuple("=+-@＝＋－＠")
Cell = str | int | None


def standings_csv(standings: Standings, lang: str) -> str:
    rows: list[dict[str, Cell]] = [
        {"kind": kind, "rank": row.rank, "name": row.name("en"), **report.figures(row), "group": table.group}
        for table in standings.tables
        for kind, ranked in reversed(report.kinds(table))
        for row in ranked
    ]
    rows += [
        {"kind": m.reason, "name": report.who(m, lang), "file": m.file, "line": m.line, "text": m.message.text(lang)}
        for m in standings.left_out
    ]
    rows += [{"kind": "note", "text": note.text(lang)} for note in standings.notes]
    keys = (*_COLUMNS, *report.SERIES_FIGURES * standings.has_series, *["group"] * bool(standings.groups))
    return _written([keys, *(map(row.get, keys) for row in rows)], ",", "\n")


def standings_for_excel(standings: Standings, lang: str) -> str:
    """Laid out as it is printed. To be saved in `EXCEL_ENCODING`."""
    return _written(_blocks(standings, lang), "\t", "\r\n")


def _blocks(standings: Standings, lang: str) -> Iterator[Iterable[Cell]]:
    shown = report.columns(standings)
    for table in standings.tables:
        if title := standings.title(table):
            yield [title.text(lang)]
        for kind, rows in report.kinds(table):
            yield [heading.text(lang) for heading in (say("standings.rank"), say(f"standings.{kind}"), *shown.values())]
            yield from ([row.rank, row.name(lang), *map(report.figures(row).get, shown)] for row in rows)
            yield []
    for match in standings.left_out:
        yield [say("standings.left-out").text(lang), report.place_and_sides(match, lang), match.message.text(lang)]
    yield from ([say("standings.notes").text(lang), note.text(lang)] for note in standings.notes)


def _written(rows: Iterable[Iterable[Cell]], delimiter: str, line_end: str) -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, lineterminator=line_end)
    writer.writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return out.getvalue()


def _inert(text: str) -> str:
    """No formula, even in a spreadsheet that splits cells at semicolons, as Spanish and Brazilian ones do."""
    pieces = " ".join(printable(text).split()).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(_STARTS_FORMULA) else piece for piece in pieces)
