"""The analysis of a match: as comments in its record, as a summary, and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Final

from truco_rules.analysis.chances import Chance
from truco_rules.analysis.game import Analysis, Decision
from truco_rules.messages import Message, say, sentences
from truco_rules.notation import record as kinds
from truco_rules.notation.acting import spell_action
from truco_rules.notation.record import HandRecord, Record, Statement
from truco_rules.report.chance_wording import chance_to_dict, method, percent, share_words, tricks_to_dict
from truco_rules.report.layout import hanging

BLUNDER: Final = "??"
# Our comments start with a tag, so that the next analysis can replace them. The second says that the mark is ours too.
TAG: Final = "[odds]"
MARK_TAG: Final = f"[odds {BLUNDER}]"
_WHOLE_HAND = ("cards-clash", "turn-up-unknown", "blind-hand")


def annotated(analysis: Analysis, lang: str) -> Record:
    """A copy of the record, with this analysis in place of any earlier one."""
    record = analysis.verdict.match.record
    decisions = {id(decision.statement): decision for decision in _worth_a_comment(analysis.decisions)}

    def remark(message: Message) -> Statement:
        return Statement(kinds.COMMENT, "", f"{TAG} {message.text(lang)}")

    def noted(statements: Iterable[Statement]) -> Iterator[Statement]:
        for statement in statements:
            if statement.kind == kinds.COMMENT and _is_ours(statement.text):
                continue
            marked = statement.mark == BLUNDER and any(text.startswith(MARK_TAG) for text in statement.comments)
            mark = "" if marked else statement.mark
            comments = tuple(text for text in statement.comments if not _is_ours(text))
            if decision := decisions.get(id(statement)):
                marking = bool(decision.keeping) and not mark
                mark = BLUNDER if marking else mark
                comments += (f"{MARK_TAG if marking else TAG} {_comment(decision).text(lang)}",)
            yield replace(statement, mark=mark, comments=comments)

    hands = [HandRecord(hand.opening, list(noted(hand.statements))) for hand in record.hands]
    for hand in hands[len(analysis.verdict.hands) :]:
        hand.statements.insert(0, remark(say("odds.after-the-match")))
    return replace(record, header=[*noted(record.header), *map(remark, _method(analysis))], hands=hands)


def _is_ours(comment: str) -> bool:
    return comment.startswith((TAG, MARK_TAG))


def _worth_a_comment(decisions: Iterable[Decision]) -> Iterator[Decision]:
    """What cannot be analysed is said once a hand, or once for each player whom it concerns."""
    said = set()
    for decision in decisions:
        key = (
            id(decision.state.deal),
            decision.skipped,
            decision.skipped in _WHOLE_HAND or decision.state.name(decision.action.seat),
        )
        if not decision.skipped or key not in said:
            said.add(key)
            yield decision


def _method(analysis: Analysis) -> list[Message]:
    chances = [decision.chances for decision in analysis.decisions if decision.chances]
    if not chances:
        return [say("odds.nothing-analysed")]
    return [
        say("odds.method-view", ruleset=analysis.verdict.ruleset),
        *method(chances, analysis.seed),
        say("odds.method-break-even"),
        say("odds.method-marks"),
    ]


def _comment(decision: Decision) -> Message:
    state, chances, price = decision.state, decision.chances, decision.price
    if chances is None:
        return say(f"odds.skipped-{decision.skipped}", name=state.name(decision.action.seat))
    figures = [*map(_count_figure, chances.counts)]
    figures.append(
        say("odds.figure-alone" if chances.plain else "odds.figure-tricks", share=share_words(chances.tricks.win))
    )
    if chances.plain:
        figures.append(say("odds.figure-plain", share=share_words(chances.plain.win)))
    if chances.tricks.void.hits:
        figures.append(say("odds.figure-drawn", share=share_words(chances.tricks.void)))
    return sentences(
        say("odds.figures", figures=figures),
        price and say("odds.break-even", share=percent(price.break_even), bet=_staked_on(decision)),
        say("odds.set-aside", names=[*map(state.name, decision.set_aside)]) if decision.set_aside else None,
        _thrown_away(decision) if decision.keeping else None,
    )


def _staked_on(decision: Decision) -> Message | str:
    assert decision.price
    return decision.price.bet.name if decision.price.bet.count else say("odds.the-tricks")


def _count_figure(chance: Chance) -> Message:
    key = "odds.figure" if chance.win.total else "odds.figure-cancelled"
    return say(key, bet=chance.bet.name, share=share_words(chance.win))


def _keeping(decision: Decision) -> list[str]:
    return [spell_action(action, decision.state) for action in decision.keeping]


def _thrown_away(decision: Decision) -> Message:
    return say("odds.thrown-away-trusting" if decision.trusting else "odds.thrown-away", plays=_keeping(decision))


def summary_lines(analyses: Sequence[Analysis], path: str, lang: str, width: int) -> list[str]:
    decisions = [decision for analysis in analyses for decision in analysis.decisions]
    marked = [decision for decision in decisions if decision.keeping]
    done = sum(not decision.skipped for decision in decisions)
    lines = hanging(
        "", say("odds.summary", done=done, total=len(decisions), marked=len(marked), path=path).text(lang), width
    )
    for decision in marked:
        play = f"{decision.statement.who}: {decision.statement.text}"
        message = say("odds.summary-mark", hand=decision.hand, play=play, why=_thrown_away(decision))
        lines += hanging("  ", message.text(lang), width)
    return lines


def analysis_to_dict(analysis: Analysis, lang: str) -> dict[str, object]:
    return {
        "file": analysis.verdict.file,
        "ruleset": analysis.verdict.ruleset,
        "seed": analysis.seed,
        "method": [message.text(lang) for message in _method(analysis)],
        "decisions": [_decision_to_dict(decision, lang) for decision in analysis.decisions],
    }


def _decision_to_dict(decision: Decision, lang: str) -> dict[str, object]:
    state, chances, price = decision.state, decision.chances, decision.price
    return {
        "hand": decision.hand,
        "line": decision.statement.line,
        "player": state.name(decision.action.seat),
        "action": decision.statement.text,
        "skipped": decision.skipped or None,
        "tricks": chances and tricks_to_dict(chances),
        "counts": [chance_to_dict(chance) for chance in chances.counts] if chances else [],
        "break_even": price
        and {
            "bet": price.bet.name,
            "chance": round(price.break_even, 6),
            "if_won": price.gain,
            "if_lost": -price.loss,
            "if_declined": -price.declined,
        },
        "set_aside": [state.name(seat) for seat in decision.set_aside],
        "mark": BLUNDER if decision.keeping else None,
        "better": _keeping(decision),
        "text": _comment(decision).text(lang),
    }
