"""A game's place in its series, and who wins it by a walkover or on time."""

from truco_rules.engine.actions import Code
from truco_rules.messages import Message, say
from truco_rules.notation.series import Concession, Series
from truco_rules.referee.verdict import Finding, Verdict
from truco_rules.text import dashed


def series_winner(series: Series, winner: int | None) -> int | None:
    """By the games that the record lists, of which `winner` won the last."""
    winners = [*(game.winner for game in series.earlier), winner]
    return next(
        (side for side in winners if 2 * winners.count(side) > (series.best_of or 1) and side is not None), None
    )


def contradictions(series: Series, winner: int | None, labels: tuple[str, ...]) -> list[Finding]:
    """Neither the clock nor a walkover takes away what was won on the score."""
    won = series_winner(series, winner)
    if series.declared is None or won in (None, series.declared.side):
        return []
    message = say("verdict.already-won", named=labels[series.declared.side], side=labels[won])
    return [Finding(series.declared.line, message, Code.SCORE_MISMATCH, None, "series")]


def won_by(verdict: Verdict) -> Concession | None:
    """None if the game was won on the score, or has not been won."""
    table, declared = verdict.match.scoreboard, verdict.match.series.declared
    if not (declared and table and verdict.score) or verdict.winner is None:
        return None
    return declared.how if table._replace(score=verdict.score).winner is None else None


def outcome(verdict: Verdict) -> tuple[Message | None, ...]:
    """Who won the game and how; then the series, if the record lists earlier games."""
    series, labels, how = verdict.match.series, [" & ".join(side) for side in verdict.sides], won_by(verdict)
    won, declared = series_winner(series, verdict.winner), series.declared
    scores = [dashed(game.score) for game in series.earlier] + [dashed(verdict.score)]
    if won is None and declared and declared.how == Concession.WALKOVER:
        won = declared.side
    return (
        None if verdict.winner is None else say(f"verdict.{how or 'winner'}", side=labels[verdict.winner]),
        say("verdict.series", n=series.best_of, scores=scores) if series.earlier else None,
        say("verdict.series-winner", side=labels[won]) if won is not None and (series.best_of or 1) > 1 else None,
    )
