"""The analysis of a match: as comments in its record, as a summary, and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import get_args

from truco_rules.analysis.advice_wording import advice, better_cards, verdict
from truco_rules.analysis.chance_wording import chance_to_dict, method, share_to_dict, tricks_to_dict
from truco_rules.analysis.coach import Merit, Outlook
from truco_rules.analysis.game import Analysis, Decision
from truco_rules.analysis.moments import Skipped, SkippedHand
from truco_rules.analysis.tags import TAGS, is_our_mark, tag
from truco_rules.layout import hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.actions import spell_action
from truco_rules.notation.record import HandRecord, Record, Statement, StatementKind
from truco_rules.solver.cache import is_stored
from truco_rules.solver.scope import obstacle

# What holds for a whole hand is said once, at its start.
_FROM_THE_DEAL = get_args(SkippedHand)


def annotated(analysis: Analysis, lang: str) -> Record:
    """A copy of the record, with this analysis in place of any earlier one."""
    record = analysis.verdict.match.record
    decisions = {id(decision.statement): decision for decision in analysis.decisions}

    def remarks(messages: Iterable[Message]) -> list[Statement]:
        return [Statement(StatementKind.COMMENT, "", f"{tag()} {message.text(lang)}") for message in messages]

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
    return statement.kind == StatementKind.COMMENT and statement.text.startswith(tag()) and not statement.comments


def _cleared(statement: Statement) -> Statement:
    """As it was before any analysis."""
    comments = tuple(text for text in statement.comments if not text.startswith(TAGS))
    return replace(statement, mark="" if is_our_mark(statement) else statement.mark, comments=comments)


def _noted(decision: Decision, lang: str) -> Statement:
    """The author's own mark is never overruled."""
    statement = _cleared(decision.statement)
    mark = decision.merit.mark if decision.merit and not statement.mark else ""
    comment = f"{tag(mark)} {_comment(decision).text(lang)}"
    return replace(statement, mark=mark or statement.mark, comments=(*statement.comments, comment))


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
    outlooks = [decision.outlook for decision in analysis.decisions if decision.outlook]
    if not outlooks:
        return [say("odds.nothing-analysed")]
    deal, plain = outlooks[0].state.deal, [outlook for outlook in outlooks if not outlook.worths]
    solved, priced = len(plain) < len(outlooks), any(outlook.price for outlook in plain)
    said = {
        "solved": solved,
        "pot-odds": priced and deal.rules.chips,
        "break-even": priced and not deal.rules.chips,
        "bluffing": any(outlook.bluffing for outlook in plain),
        "marks": True,
        "solve": not solved and len(deal.hands) == 2 and not obstacle(deal.rules) and not is_stored(deal.rules),
    }
    return [
        say("odds.method-view", ruleset=analysis.verdict.ruleset),
        *([sentences(*method([outlook.chances for outlook in plain], analysis.seed))] if plain else []),
        *(say(f"odds.method-{key}") for key, applies in said.items() if applies),
    ]


def _comment(decision: Decision) -> Message:
    if not (decision.outlook and decision.merit):
        return say(f"odds.skipped-{decision.skipped}", names=[decision.state.name(decision.action.seat)])
    return advice(decision.outlook, decision.merit)


def summary_lines(analyses: Sequence[Analysis], path: str, lang: str, width: int) -> list[str]:
    decisions = [decision for analysis in analyses for decision in analysis.decisions]
    marked = [
        (d, verdict(d.outlook, d.merit), d.merit.mark) for d in decisions if d.outlook and d.merit and d.merit.mark
    ]
    done = sum(not decision.skipped for decision in decisions)
    lines = hanging(
        "", say("odds.summary", done=done, total=len(decisions), marked=len(marked), path=path).text(lang), width
    )
    for decision, why, mark in marked:
        play = f"{decision.statement.who}: {decision.statement.text} {mark}"
        lines += hanging("  ", say("odds.summary-mark", hand=decision.hand, play=play, why=why).text(lang), width)
    return lines


def analysis_to_dict(analysis: Analysis, lang: str) -> dict[str, object]:
    return {
        "file": analysis.verdict.file,
        "ruleset": analysis.verdict.ruleset,
        "seed": analysis.seed,
        "method": [message.text(lang) for message in _method(analysis)],
        "decisions": [decision_to_dict(decision, lang) for decision in analysis.decisions],
    }


def decision_to_dict(decision: Decision, lang: str) -> dict[str, object]:
    return {
        "hand": decision.hand,
        "line": decision.statement.line,
        "player": decision.state.name(decision.action.seat),
        "action": decision.statement.text,
        "skipped": decision.skipped,
        **_outlook_to_dict(decision.outlook),
        **_merit_to_dict(decision.merit, decision.outlook),
        "text": _comment(decision).text(lang),
    }


def _outlook_to_dict(outlook: Outlook | None) -> dict[str, object]:
    if outlook is None:
        lists = {key: list[object]() for key in ("counts", "uncounted", "set_aside", "worths")}
        return {**dict.fromkeys(("tricks", "break_even", "bluffing")), **lists}
    state, price = outlook.state, outlook.price
    return {
        "tricks": tricks_to_dict(outlook.chances),
        "counts": [chance_to_dict(chance) for chance in outlook.chances.counts],
        "break_even": price
        and {
            "bet": price.bet.name,
            "chance": round(outlook.needed or 0, 6),
            "if_won": price.gain,
            "if_lost": -price.loss,
            "if_declined": -price.declined,
        },
        "bluffing": outlook.bluffing and outlook.bluffing._asdict(),
        "worths": [
            {"action": action and spell_action(action, state), "chance": round(chance, 4), "share": round(share, 3)}
            for action, chance, share in outlook.worths
        ],
        "uncounted": [bet.name for bet in outlook.uncounted],
        "set_aside": [state.name(seat) for seat in outlook.set_aside],
    }


def _merit_to_dict(merit: Merit | None, outlook: Outlook | None) -> dict[str, object]:
    if not (merit and outlook):
        return {**dict.fromkeys(("tricks_after", "cost", "mark", "error", "left")), "better": []}
    return {
        "tricks_after": merit.after and tricks_to_dict(merit.after),
        "cost": merit.cost and round(merit.cost, 4),
        "mark": merit.mark or None,
        "error": merit.error,
        "better": better_cards(outlook, merit),
        "left": merit.blunder and share_to_dict(merit.blunder.left),
    }
