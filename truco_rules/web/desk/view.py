"""A verdict as the desk's page draws it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from truco_rules.club.testimony.reading import read_testimony
from truco_rules.engine.actions import Code
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.record import StatementKind
from truco_rules.referee import verdict_wording as wording
from truco_rules.referee.verdict import Finding, HandVerdict, Question, Verdict
from truco_rules.ruleset.cards import card_name
from truco_rules.text import printable
from truco_rules.web.desk.moves import Moves
from truco_rules.web.desk.pad import counts_awaited


def ruling_view(verdict: Verdict, lang: str) -> dict[str, Any]:
    def text(message: Message | None) -> str:
        return printable(message.text(lang)) if message else ""

    rows = [_finding_row(verdict, finding) for finding in verdict.findings]
    rows += [row for hand in verdict.hands for row in _hand_rows(verdict, hand)]
    cautions = (
        say("phone.assumes-turn-up") if any(hand.turn_up_note for hand in verdict.hands) else None,
        say("phone.counts-awaited", names=names) if (names := counts_awaited(verdict)) else None,
    )
    return {
        "status": verdict.status,
        "score": verdict.score,
        "winner": verdict.winner,
        "headline": text(wording.ruling(verdict)),
        "summary": text(sentences(wording.summary(verdict), *cautions)),
        "basis": text(wording.basis(verdict)),
        "rows": [
            {"kind": kind, "line": line, "label": text(label), "text": text(reason)}
            for kind, line, label, reason in rows
        ],
    }


def _finding_row(verdict: Verdict, finding: Finding) -> tuple[str, int, Message, Message]:
    cited = wording.citation(verdict.match.rules, finding.line, finding.rule, finding.penalty)
    kind = finding.code.value if finding.code in (Code.UNDETERMINED, Code.UNREADABLE) else "foul"
    return kind, finding.line, say(f"verdict.code-{finding.code}"), sentences(finding.message, cited)


def _hand_rows(verdict: Verdict, hand: HandVerdict) -> Iterator[tuple[str, int, Message, Message]]:
    rules, labels = verdict.match.rules, wording.side_labels(verdict)
    for award in hand.awards:
        bet = wording.award_label(award, rules)
        label = say("verdict.award", side=labels[award.side], points=f"{award.points:+}", bet=bet)
        cited = wording.citation(rules, award.line, award.rule, "", not award.brief, award.clause)
        yield "award", award.line, label, sentences(wording.award_reason(award), cited)
    for note in hand.notes:
        yield "note", note.line, say("verdict.note"), sentences(note.message, wording.citation(rules, note.line, None))
    if waiting := wording.waiting(hand):
        yield "note", hand.line, say("verdict.note"), waiting


def line_views(verdict: Verdict) -> dict[int, dict[str, Any]]:
    """By line: the cards to draw beside it, and how it is changed by tapping. A line of several steps has no way."""
    match, found = verdict.match, dict[int, dict[str, Any]]()
    steps = Counter(statement.line for statement in match.record.header)
    for statement in match.record.header:
        is_tapped = statement.kind == StatementKind.HEADER and statement.who in ("ruleset", "score")
        found[statement.line] = {"change": statement.who if is_tapped else None, "cards": []}
    for hand in match.record.hands:
        for statement in (hand.opening, *hand.statements):
            steps[statement.line] += 1
            is_first = statement is match.record.hands[0].opening
            found[statement.line] = {"change": "move", "cards": [], "in_hand": not is_first}
    for entry in (entry for hand in match.hands for entry in hand.entries):
        view = found[entry.statement.line]
        view["seat"] = entry.seat
        view["cards"] += [card_name(card, match.rules.deck.suits) for card in entry.cards] if match.rules else []
    return {line: view | {"change": None} if steps[line] > 1 else view for line, view in found.items()}


def question_views(verdict: Verdict, lang: str) -> list[dict[str, Any]]:
    return [_question(verdict, hand, question, lang) for hand in verdict.hands for question in hand.questions]


def _question(verdict: Verdict, hand: HandVerdict, question: Question, lang: str) -> dict[str, Any]:
    """Each answer is a move whose line is testimony."""
    scoreboard, is_alone = verdict.match.scoreboard, len(verdict.match.hands) == 1
    assert scoreboard
    moves = Moves(scoreboard, lang)
    given = [answer.testimony.text(lang) for answer in question.answers]
    if question.topic in ("turn-up", "result"):
        open_answers = [move for move in moves.of_table() if move.id == question.topic]
    elif question.topic == "cards":
        named = {testimony.statement.who for line in given for testimony in read_testimony(line)}
        open_answers = [
            move._replace(label=name)
            for seat, name in enumerate(scoreboard.seating.names)
            for move in moves.of_player(seat)
            if move.id == "deal" and (name in named or not named)
        ]
    else:
        open_answers = []
    place = "" if is_alone else say("doubt.line-in-hand", number=hand.number, line="").text(lang)
    answers = [
        {"label": move.label + "…" * (move.id == "deal"), "parts": [place, *move.parts]} for move in open_answers
    ]
    answers = answers or [
        {"label": answer.message.text(lang), "parts": [line]}
        for answer, line in zip(question.answers, given, strict=True)
    ]
    asked = question.message if is_alone else say("phone.in-hand", number=hand.number, question=question.message)
    return {"topic": question.topic, "text": asked.text(lang), "answers": answers}
