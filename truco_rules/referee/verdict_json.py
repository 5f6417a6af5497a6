"""A verdict for programs. Keys may be added, but never changed: see docs/json.md."""

from typing import Any

from truco_rules.notation.series import Series
from truco_rules.referee.series import won_by
from truco_rules.referee.verdict import Award, Finding, HandVerdict, Question, Verdict
from truco_rules.referee.verdict_wording import first_mano
from truco_rules.ruleset import Ruleset


def verdict_to_dict(verdict: Verdict, lang: str = "en") -> dict[str, Any]:
    """What `truco referee --json` prints. Only the `text` values depend on `lang`: en, es or pt."""
    rules = verdict.match.rules
    return {
        "file": verdict.file,
        "line": verdict.match.record.line,
        "ruleset": verdict.ruleset,
        "tags": verdict.match.record.tags,
        "sides": [list(side) for side in verdict.sides],
        "start": None if verdict.score is None else _start(verdict),
        "status": verdict.status,
        "score": None if verdict.score is None else list(verdict.score),
        "winner": verdict.winner,
        "won_by": how.value if (how := won_by(verdict)) else None,
        "series": _series(verdict.match.series),
        "possible_scores": verdict.possible_scores and list(map(list, verdict.possible_scores)),
        "hands": [_hand(hand, rules, lang) for hand in verdict.hands],
        "findings": [_finding(finding, rules, lang) for finding in verdict.findings],
    }


def _start(verdict: Verdict) -> dict[str, Any]:
    scoreboard = verdict.match.scoreboard
    assert scoreboard
    seats, score = list(scoreboard.seating.names), list(scoreboard.score)
    return {"seats": seats, "mano": first_mano(verdict), "score": score, "target": scoreboard.target or None}


def _series(series: Series) -> dict[str, Any] | None:
    earlier = [list(game.score) for game in series.earlier]
    return {"best_of": series.best_of, "earlier": earlier} if series.best_of else None


def _hand(hand: HandVerdict, rules: Ruleset | None, lang: str) -> dict[str, Any]:
    return {
        "number": hand.number,
        "line": hand.line,
        "mano": hand.mano,
        "complete": hand.complete,
        "void": hand.void,
        "tricks": list(hand.tricks),
        "points": list(hand.points),
        "score": list(hand.score),
        "awards": [_award(award, rules, lang) for award in hand.awards],
        "notes": [{"line": note.line, "text": note.message.text(lang)} for note in hand.notes],
        "to_act": hand.waiting,
        "questions": [_question(question, lang) for question in hand.questions],
    }


def _question(question: Question, lang: str) -> dict[str, Any]:
    answers = [
        {
            "text": answer.message.text(lang),
            "assume": answer.testimony.text(lang),
            "scores": list(map(list, answer.scores)),
        }
        for answer in question.answers
    ]
    return {"fact": question.topic, "text": question.message.text(lang), "answers": answers}


def _award(award: Award, rules: Ruleset | None, lang: str) -> dict[str, Any]:
    fields = {"side": award.side, "points": award.points, "line": award.line, "rule": award.rule, "bet": award.bet}
    return _with_article(fields | {"text": award.message.text(lang)}, rules, award.clause, award.rule)


def _finding(finding: Finding, rules: Ruleset | None, lang: str) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "code": finding.code.value,
        "line": finding.line,
        "player": finding.player,
        "rule": finding.rule,
    }
    if finding.column:
        fields["column"] = finding.column
    return _with_article(fields | {"text": finding.message.text(lang)}, rules, finding.rule, finding.penalty)


def _with_article(fields: dict[str, Any], rules: Ruleset | None, *keys: str | None) -> dict[str, Any]:
    if rules and rules.articles and (article := rules.article(*keys)):
        fields["article"] = {"number": article.number, "text": article.text}
    return fields
