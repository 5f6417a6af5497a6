"""A tournament's standings as text and JSON. docs/standings.md describes the formats."""

from typing import Any

from truco_rules.club.standings.meetings import Meeting
from truco_rules.club.standings.ranking import Row
from truco_rules.club.standings.results import LeftOut
from truco_rules.club.standings.tally import Standings, Table
from truco_rules.layout import Style, hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.render.columns import aligned
from truco_rules.render.rule_sheet.game import ranking_order
from truco_rules.text import printable

SERIES_FIGURES = ("series_played", "series_won", "series_lost")
GAME_FIGURES = ("played", "won", "lost", "points_for", "points_against", "difference", "fouls")


def figures(row: Row) -> dict[str, int]:
    series = (row.series_played, row.series_won, row.series_played - row.series_won)
    games = (row.played, row.won, row.played - row.won, row.points_for, row.points_against, row.difference)
    return dict(zip(SERIES_FIGURES + GAME_FIGURES, (*series, *games, row.fouls.total()), strict=True))


def columns(standings: Standings) -> dict[str, Message]:
    """The figures that people are shown, with their headings."""
    headings = {key: say(f"standings.{key.replace('_', '-')}") for key in SERIES_FIGURES + GAME_FIGURES}
    if standings.has_series:
        return headings | {"played": say("standings.games")}
    return {key: headings[key] for key in GAME_FIGURES}


def shown_figures(row: Row) -> dict[str, str]:
    return {key: f"{n:+}" if key == "difference" and n else str(n) for key, n in figures(row).items()}


def kinds(table: Table) -> list[tuple[str, list[Row]]]:
    """Pairs first."""
    return [(kind, rows) for kind, rows in (("partnership", table.partnerships), ("player", table.players)) if rows]


def who(match: LeftOut, lang: str) -> str:
    return f" {say('verdict.versus').text(lang)} ".join(" & ".join(side) for side in match.sides)


def place_and_sides(match: LeftOut, lang: str) -> str:
    return " · ".join(filter(None, (f"{match.file}:{match.line}" if match.line > 1 else match.file, who(match, lang))))


def summary(standings: Standings) -> Message:
    return sentences(
        say("standings.counted", n=standings.counted),
        say("standings.some-left-out", n=len(standings.left_out)) if standings.left_out else None,
    )


def standings_lines(standings: Standings, lang: str, width: int, style: Style) -> list[str]:
    lines = [style(summary(standings).text(lang), "doubt" if standings.left_out else "good")]
    lines += hanging("", ranking_order(standings.rank_by).text(lang), width) if standings.counted else []
    shown = columns(standings)
    for table in standings.tables:
        if title := standings.title(table):
            lines += ["", style(printable(title.text(lang)), "title")]
        for kind, rows in kinds(table):
            headings = ["#", *(heading.text(lang) for heading in (say(f"standings.{kind}"), *shown.values()))]
            cells = [[str(row.rank), row.name(lang), *map(shown_figures(row).__getitem__, shown)] for row in rows]
            heading, *body = aligned([headings, *cells], left={1})
            lines += ["", style(heading, "title"), *body]
    if standings.left_out:
        lines += ["", style(say("standings.left-out").text(lang), "title")]
    for match in standings.left_out:
        lines += [printable(f"  {place_and_sides(match, lang)}"), *hanging("    ", match.message.text(lang), width)]
    if standings.notes:
        lines += ["", style(say("standings.notes").text(lang), "title")]
    return lines + [line for note in standings.notes for line in hanging("  - ", note.text(lang), width)]


def standings_to_dict(standings: Standings, lang: str) -> dict[str, Any]:
    def entry(row: Row) -> dict[str, Any]:
        return {"rank": row.rank, "name": row.name("en"), **figures(row), "fouls_by_code": dict(row.fouls)}

    def rows(table: Table) -> dict[str, Any]:
        return {
            "players": [entry(row) for row in table.players],
            "partnerships": [entry(row) | {"players": list(row.players)} for row in table.partnerships],
        }

    return {
        "counted": standings.counted,
        "rank_by": list(standings.rank_by),
        **rows(standings.overall),
        "groups": [{"group": table.group, **rows(table)} for table in standings.groups],
        "series": [_series(meeting) for meeting in standings.overall.meetings if standings.has_series],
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


def _series(meeting: Meeting) -> dict[str, Any]:
    return {
        "file": meeting.results[0].file,
        "line": meeting.results[0].line,
        "sides": [list(side) for side in meeting.sides],
        "best_of": meeting.best_of,
        "winner": meeting.winner,
        "games": [{"score": list(game.score), "winner": game.winner, "how": game.how} for game in meeting.games],
    }
