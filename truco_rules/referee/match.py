"""A whole match: every game that its record allows, and what holds in all of them."""

from truco_rules import limits
from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.messages import say
from truco_rules.notation.meaning import Match, interpret
from truco_rules.notation.record import Record
from truco_rules.referee.agreement import agreed_verdict
from truco_rules.referee.passages import HandReferee, Passage, Situation
from truco_rules.referee.series import contradictions
from truco_rules.referee.verdict import Finding, HandVerdict, Remark, Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.text import dashed


def referee(record: Record, ruleset: Ruleset | None = None) -> Verdict:
    """Rule on a match, by its own `ruleset:` line unless another ruleset is given. Bad input is a finding."""
    return rule_on(interpret(record, ruleset))


def rule_on(match: Match) -> Verdict:
    scoreboard, file, name = match.scoreboard, match.record.file, match.rules.name if match.rules else None
    sides = tuple(map(scoreboard.seating.members, range(len(scoreboard.score)))) if scoreboard else ()
    if match.problems or scoreboard is None:
        by_line = {problem.line or 1: problem for problem in sorted(match.problems, key=lambda p: -p.column)}
        unreadable = [
            Finding(n, p.message, Code.UNREADABLE, None, None, p.column or 1, p.source) for n, p in by_line.items()
        ]
        return Verdict(file, name, sides, None, None, [], _listed(unreadable), match)
    situations = _openings(match, scoreboard)
    hands: list[HandVerdict] = []
    waiting: list[HandReferee] = []  # hands that a later one may yet settle
    for index, hand in enumerate(match.hands):
        if not (going_on := [situation for situation in situations if situation.scoreboard.winner is None]):
            break
        waiting.append(referee := HandReferee(hand, not index, len(match.hands) == 1))
        referee.rule(going_on, index + 1 < len(match.hands))
        situations = list(dict.fromkeys([passage.after for passage in referee.passages]))
        if len(situations) == 1 or situations[0].is_vague:
            _conclude(waiting, hands, scoreboard)
    _conclude(waiting, hands, scoreboard)
    findings = [finding for hand in hands for finding in hand.findings] + _not_judged(match, situations, len(hands))
    winners = {None if situation.is_vague else situation.scoreboard.winner for situation in situations}
    winner = next(iter(winners)) if len(winners) == 1 else None
    if winner is None and hands and any(situation.scoreboard.winner is not None for situation in situations):
        hands[-1].notes.append(Remark(hands[-1].line, say("note.winner-in-doubt")))
    findings += contradictions(match.series, winner, scoreboard.seating.labels)
    if match.series.declared and all(situation.scoreboard.winner is None for situation in situations):
        winner = match.series.declared.side
    is_listed = not any(situation.is_vague for situation in situations)
    possible = tuple(sorted({situation.scoreboard.score for situation in situations})) if is_listed else None
    score = hands[-1].score if hands else scoreboard.score
    return Verdict(file, name, sides, score, winner, hands, _listed(findings), match, possible)


def _openings(match: Match, scoreboard: Scoreboard) -> list[Situation]:
    """A record that starts inside the stretch of duels may start at either kind of hand."""
    other = scoreboard._replace(after_team_hand=True)
    told = match.hands[0].is_duels if match.hands else False
    if not other.is_duels or told is False or not (told or any(scoreboard.score)):
        return [Situation(scoreboard)]
    return [Situation(other)] if told else [Situation(scoreboard), Situation(other)]


def _conclude(waiting: list[HandReferee], hands: list[HandVerdict], opening: Scoreboard) -> None:
    """Words the waiting hands, each by the passages from which the later ones could follow."""
    kept: list[list[Passage]] = []
    for referee in reversed(waiting):
        reached = {passage.before._replace(is_vague=False) for passage in kept[-1]} if kept else set()
        is_sampled = bool(kept) and kept[-1][0].before.is_vague
        onward = (
            [p for p in referee.passages if not is_sampled and p.after._replace(is_vague=False) in reached]
            if kept
            else []
        )
        kept.append(onward or referee.passages)
    for referee, passages in zip(waiting, reversed(kept), strict=True):
        hands.append(agreed_verdict(referee, passages, opening._replace(score=hands[-1].score) if hands else opening))
    waiting.clear()


def _not_judged(match: Match, situations: list[Situation], judged: int) -> list[Finding]:
    if judged == len(match.hands):
        return []
    scoreboard, code = situations[0].scoreboard, Code.MATCH_OVER
    if any(situation.is_vague for situation in situations) and not scoreboard.target:
        code, message = Code.UNDETERMINED, say("doubt.stacks-unknown")
    elif len(situations) > 1 or situations[0].is_vague or scoreboard.winner is None:
        message = say("foul.match-over-anyway")
    else:
        message = say(
            "foul.match-over", side=scoreboard.seating.labels[scoreboard.winner], score=dashed(scoreboard.score)
        )
    rule = "match.target" if scoreboard.target else "match.chips"
    return [Finding(hand.record.opening.line, message, code, None, rule) for hand in match.hands[judged:]]


def _listed(findings: list[Finding]) -> list[Finding]:
    findings.sort(key=lambda finding: finding.line)
    if len(findings) <= limits.FINDINGS_PER_MATCH:
        return findings
    kept, rest = findings[: limits.FINDINGS_PER_MATCH], findings[limits.FINDINGS_PER_MATCH :]
    worst = next((finding for finding in rest if finding.code != Code.UNDETERMINED), rest[0])
    more = say("record.too-many-findings", limit=limits.FINDINGS_PER_MATCH)
    return [*kept, Finding(worst.line, more, worst.code, None, worst.rule, worst.column)]
