"""The standings as a page for the club's wall."""

from collections import Counter

from truco_rules.club.standings import report
from truco_rules.club.standings.meetings import Meeting
from truco_rules.club.standings.tally import Standings
from truco_rules.messages import Message, say
from truco_rules.render.pages import render
from truco_rules.render.rule_sheet.game import ranking_order
from truco_rules.text import dashed


def language_of_records(standings: Standings) -> str | None:
    """That of most records' keywords, unless it is English, in which anyone may write them."""
    languages = Counter(result.language for result in standings.results)
    return next((lang for lang, _ in languages.most_common(1) if lang not in ("", "en")), None)


def wall_sheet(standings: Standings, lang: str) -> str:
    results = standings.results
    # What every record says, such as the event and its date, heads the sheet.
    shared = (
        [tag for key, tag in results[0].tags.items() if all(r.tags.get(key) == tag for r in results)] if results else []
    )
    return render(
        "club/standings/wall_sheet.html",
        lang,
        standings=standings,
        about=[*dict.fromkeys(result.rules.title for result in results), *(f"{name}: {text}" for name, text in shared)],
        order=ranking_order(standings.rank_by),
        columns=report.columns(standings),
        report=report,
        result_line=_result_line,
    )


def _result_line(meeting: Meeting) -> tuple[list[str], str, list[Message | str]]:
    """The sides, the games that each won, and every score, all with the winner first."""
    order = sorted(range(len(meeting.sides)), key=lambda side: side != meeting.winner)
    scores = [(dashed(game.score[side] for side in order), game.how) for game in meeting.games]
    return (
        [" & ".join(meeting.sides[side]) for side in order],
        dashed(meeting.won[side] for side in order) if meeting.best_of > 1 else "",
        [s if how == "played" else say("standings.marked", score=s, how=say(f"standings.{how}")) for s, how in scores],
    )
