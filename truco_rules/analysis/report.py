"""The analysis of a match: as comments in its record, as a summary, and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Final, get_args

from truco_rules.analysis.chance_wording import (
    chance_to_dict,
    method,
    percent,
    share_to_dict,
    share_words,
    tricks_to_dict,
)
from truco_rules.analysis.chances import Chance
from truco_rules.analysis.game import Analysis, Decision
from truco_rules.analysis.moments import Skipped, SkippedHand
from truco_rules.layout import hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.actions import spell_action
from truco_rules.notation.record import HandRecord, Record, Statement, StatementKind

BLUNDER: Final = "??"
# Our comments start with a tag, so that the next analysis can replace them. The second says that the mark is ours too.
TAG: Final = "[odds]"
MARK_TAG: Final = f"[odds {BLUNDER}]"
# What holds for a whole hand is said once, at its start.
_FROM_THE_DEAL = get_args(SkippedHand)


def annotated(analysis: Analysis, lang: str) -> Record:
    """A copy of the record, with this analysis in place of any earlier one."""
    record = analysis.verdict.match.record
    decisions = {id(decision.statement): decision for decision in analysis.decisions}

    def remarks(messages: Iterable[Message]) -> list[Statement]:
        return [Statement(StatementKind.COMMENT, "", f"{TAG} {message.text(lang)}") for message in messages]

    hands = []
    for index, hand in enumerate(record.hands):
        own = [decisions[id(statement)] for statement in hand.statements if id(statement) in decisions]
        opening = _left_out(own) if index < len(analysis.verdict.hands) else [say("odds.after-the-match")]
        noted = {id(decision.statement): _noted(decision, lang) for decision in _worth_a_comment(own)}
        statements = [noted.get(id(s)) or _cleared(s) for s in hand.statements if not _is_our_remark(s)]
        hands.append(HandRecord(hand.opening, remarks(opening) + statements))
    header = [statement for statement in record.header if not _is_our_remark(statement)]
    return replace(record, header=header + remarks(_method(analysis)), hands=hands)


def _is_our_remark(statement: Statement) -> bool:
    return statement.kind == StatementKind.COMMENT and statement.text.startswith(TAG) and not statement.comments


def _cleared(statement: Statement) -> Statement:
    """As it was before any analysis."""
    marked = statement.mark == BLUNDER and any(text.startswith(MARK_TAG) for text in statement.comments)
    comments = tuple(text for text in statement.comments if not text.startswith((TAG, MARK_TAG)))
    return replace(statement, mark="" if marked else statement.mark, comments=comments)


def _noted(decision: Decision, lang: str) -> Statement:
    """The author's own mark is never overruled."""
    statement = _cleared(decision.statement)
    marking = bool(decision.blunder) and not statement.mark
    comment = f"{MARK_TAG if marking else TAG} {_comment(decision).text(lang)}"
    return replace(statement, mark=BLUNDER if marking else statement.mark, comments=(*statement.comments, comment))


def _left_out(decisions: Iterable[Decision]) -> list[Message]:
    names: dict[Skipped | None, dict[str, None]] = {}
    for decision in decisions:
        if decision.skipped in _FROM_THE_DEAL:
            names.setdefault(decision.skipped, {})[decision.state.name(decision.action.seat)] = None
    return [say(f"odds.skipped-{reason}", names=list(who)) for reason, who in names.items()]


def _worth_a_comment(decisions: Iterable[Decision]) -> Iterator[Decision]:
    """In one hand, each reason for leaving a decision out is given once."""
    said = set(_FROM_THE_DEAL)
    for decision in decisions:
        if decision.skipped not in said:
            yield decision
        if decision.skipped and decision.skipped != "played-early":
            said.add(decision.skipped)


def _method(analysis: Analysis) -> list[Message]:
    weighed = [decision for decision in analysis.decisions if decision.chances]
    if not weighed:
        return [say("odds.nothing-analysed")]
    priced = [decision.state for decision in weighed if decision.price]
    return [
        say("odds.method-view", ruleset=analysis.verdict.ruleset),
        sentences(*method([decision.chances for decision in weighed if decision.chances], analysis.seed)),
        *([say("odds.method-pot-odds" if priced[0].deal.rules.chips else "odds.method-break-even")] if priced else []),
        say("odds.method-marks"),
    ]


def _comment(decision: Decision) -> Message:
    state, chances, price = decision.state, decision.chances, decision.price
    if chances is None:
        return say(f"odds.skipped-{decision.skipped}", names=[state.name(decision.action.seat)])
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
        say("odds.uncounted", bets=[bet.name for bet in decision.uncounted]) if decision.uncounted else None,
        price and say("odds.break-even", share=percent(price.break_even), bet=_staked_on(decision)),
        say("odds.set-aside", names=[*map(state.name, decision.set_aside)]) if decision.set_aside else None,
        _thrown_away(decision) if decision.blunder else None,
    )


def _staked_on(decision: Decision) -> Message | str:
    assert decision.price
    return decision.price.bet.name if decision.price.bet.count else say("odds.the-tricks")


def _count_figure(chance: Chance) -> Message:
    key = "odds.figure" if chance.win.total else "odds.figure-cancelled"
    return say(key, bet=chance.bet.name, share=share_words(chance.win))


def _keeping(decision: Decision) -> list[str]:
    return [spell_action(action, decision.state) for action in decision.blunder.keeping] if decision.blunder else []


def _thrown_away(decision: Decision) -> Message:
    assert decision.blunder
    key = "odds.thrown-away-trusting" if decision.trusting else "odds.thrown-away"
    return say(key, plays=_keeping(decision), left=share_words(decision.blunder.left))


def summary_lines(analyses: Sequence[Analysis], path: str, lang: str, width: int) -> list[str]:
    decisions = [decision for analysis in analyses for decision in analysis.decisions]
    marked = [decision for decision in decisions if decision.blunder]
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
        "skipped": decision.skipped,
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
        "uncounted": [bet.name for bet in decision.uncounted],
        "set_aside": [state.name(seat) for seat in decision.set_aside],
        "mark": BLUNDER if decision.blunder else None,
        "better": _keeping(decision),
        "left": decision.blunder and share_to_dict(decision.blunder.left),
        "text": _comment(decision).text(lang),
    }
