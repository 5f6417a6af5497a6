"""A verdict for people: the ruling first, then the reasons."""

from truco_rules.layout import Role, Style, hanging, quote, unstyled
from truco_rules.messages import Message, say, sentences
from truco_rules.referee import verdict_wording as wording
from truco_rules.referee.verdict import Finding, HandVerdict, Verdict
from truco_rules.text import dashed, printable

# A label, what is said beside it, and the label's style.
Row = tuple[str, Message, Role]


def format_verdict(verdict: Verdict, lang: str = "en") -> str:
    """What `truco referee` prints, in en, es or pt."""
    return "\n".join(verdict_lines(verdict, lang, 100, unstyled))


def verdict_lines(verdict: Verdict, lang: str, width: int, style: Style) -> list[str]:
    lines = [style(printable(wording.heading(verdict, lang)), "faint")]
    lines += [style(line, "title") for line in hanging("", wording.ruling(verdict).text(lang), width)]
    if summary := wording.summary(verdict):
        role: Role = "good" if verdict.status == "clean" else "doubt" if verdict.status == "undetermined" else "bad"
        lines += [style(line, role) for line in hanging("", summary.text(lang), width)]
    if basis := wording.basis(verdict):
        lines += hanging("", basis.text(lang), width)
    listed = set(map(id, verdict.findings))
    for hand in verdict.hands:
        lines += ["", style(printable(hand_heading(hand).text(lang)), "title")]
        lines += _table(hand_rows(verdict, hand, lang, listed), lang, width, style)
        listed -= set(map(id, hand.findings))
    for finding in (finding for finding in verdict.findings if id(finding) in listed):
        if finding.code == "unreadable":
            place = say("verdict.place", line=finding.line, column=finding.column).text(lang)
            lines += [
                "",
                *hanging(
                    "",
                    f"{place}: {finding.message.text(lang)}" if finding.source else finding.message.text(lang),
                    width,
                ),
            ]
            lines += quote(finding.source, finding.line, finding.column or 1)
        else:
            lines += ["", *_table([_finding_row(verdict, finding, lang)], lang, width, style)]
    return lines


def hand_heading(hand: HandVerdict) -> Message:
    return say("verdict.hand", number=hand.number, mano=hand.mano, score=dashed(hand.score))


def hand_rows(verdict: Verdict, hand: HandVerdict, lang: str, listed: set[int]) -> list[Row]:
    rules, labels = verdict.match.rules, wording.side_labels(verdict)
    rows = [_finding_row(verdict, finding, lang) for finding in hand.findings if id(finding) in listed]
    for award in hand.awards:
        label = say(
            "verdict.award", side=labels[award.side], points=f"{award.points:+}", bet=wording.award_label(award, rules)
        )
        why = wording.award_reason(award)
        reason = sentences(why, wording.citation(rules, award.line, award.rule, "", not award.brief, award.clause))
        rows.append((label.text(lang), reason, "good" if award.points > 0 else "faint"))
    rows += [(say("verdict.ask").text(lang), wording.question(asked), "doubt") for asked in hand.questions]
    notes = [sentences(note.message, wording.citation(rules, note.line, None)) for note in hand.notes]
    rows += [(say("verdict.note").text(lang), note, "faint") for note in (*notes, wording.waiting(hand)) if note]
    return rows


def _finding_row(verdict: Verdict, finding: Finding, lang: str) -> Row:
    cited = wording.citation(verdict.match.rules, finding.line, finding.rule, finding.penalty)
    label = say(f"verdict.code-{finding.code}").text(lang)
    doubt = finding.code == "undetermined"
    return f"{'?' if doubt else '!'} {label}", sentences(finding.message, cited), "doubt" if doubt else "bad"


def _table(rows: list[Row], lang: str, width: int, style: Style) -> list[str]:
    column = max((len(label) for label, _, _ in rows), default=0)
    lines = []
    for label, message, role in rows:
        first, *rest = hanging(f"  {label:<{column}}  ", message.text(lang), width)
        lines += [style(first[: len(label) + 2], role) + first[len(label) + 2 :], *rest]
    return lines
