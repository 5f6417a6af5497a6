"""A whole match, hand by hand."""

from operator import sub

from truco_rules import limits
from truco_rules.engine.actions import CARD_PLAYS, ActionKind, Code
from truco_rules.engine.legal import card_actions, talk_actions
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import State
from truco_rules.messages import say
from truco_rules.notation.actions import spell_action
from truco_rules.notation.meaning import Entry, Hand, Match, interpret
from truco_rules.notation.record import Record, StatementKind
from truco_rules.referee.game_end import Finish
from truco_rules.referee.hand import HandReferee, Ruling
from truco_rules.referee.score_sheet import Sheet
from truco_rules.referee.verdict import Award, Finding, HandVerdict, Remark, Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.scoring.outcome import Fault
from truco_rules.scoring.remedies import Priors, with_faults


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
    sheet, finish = Sheet(), Finish(scoreboard)
    priors: Priors = {}
    hands: list[HandVerdict] = []
    findings: list[Finding] = []
    for index, hand in enumerate(match.hands):
        if message := finish.why_over(scoreboard):
            rule = "match.chips" if scoreboard.rules.chips else "match.target"
            findings += [
                Finding(later.record.opening.line, message, Code.MATCH_OVER, None, rule)
                for later in match.hands[index:]
            ]
            break
        due = scoreboard.mano
        scoreboard, misdeals = _with_named_mano(scoreboard, hand, first=index == 0)
        judge = HandReferee(scoreboard, hand.entries, sheet, priors, misdeals)
        ruling = judge.rule(followed=index + 1 < len(match.hands))
        hands.append(_hand_verdict(hand, scoreboard, ruling, judge))
        findings += hands[-1].findings
        finish.follow(ruling, judge.written)
        priors = with_faults(priors, ruling.faults)
        chosen = ruling.readings[0].possibility
        carried = scoreboard.carried if judge.void else min([r.possibility.outcome.carried for r in ruling.readings])
        # A hand that is dealt again for its wrong mano goes back to the right one.
        after = (
            ruling.scoreboard._replace(mano=due)
            if misdeals and ruling.annulled and not judge.void
            else ruling.scoreboard
        )
        scoreboard = after.next_hand(len(chosen.states) > 1, ruling.annulled, carried)
    winner = scoreboard.winner
    if doubt := finish.doubt(scoreboard):
        winner = None
        hands[-1].notes.append(Remark(hands[-1].line, doubt))
    return Verdict(file, name, sides, scoreboard.score, winner, hands, _listed(findings), match)


def _listed(findings: list[Finding]) -> list[Finding]:
    findings.sort(key=lambda finding: finding.line)
    if len(findings) <= limits.FINDINGS_PER_MATCH:
        return findings
    kept, rest = findings[: limits.FINDINGS_PER_MATCH], findings[limits.FINDINGS_PER_MATCH :]
    worst = next((finding for finding in rest if finding.code != Code.UNDETERMINED), rest[0])
    more = say("record.too-many-findings", limit=limits.FINDINGS_PER_MATCH)
    return [*kept, Finding(worst.line, more, worst.code, None, worst.rule, worst.column)]


def _with_named_mano(scoreboard: Scoreboard, hand: Hand, first: bool) -> tuple[Scoreboard, list[Fault]]:
    for at, entry in enumerate(hand.entries):
        if entry.statement.kind == StatementKind.MANO and entry.seat != scoreboard.mano:
            names, mano = scoreboard.seating.names, scoreboard.seats_from(entry.player)[0]
            message = say("foul.wrong-mano", name=names[entry.player], due=names[mano if first else scoreboard.mano])
            faults = [] if first and mano == entry.seat else [Fault(Code.MISDEAL, entry.seat, at, "table", message)]
            return scoreboard._replace(mano=mano), faults
    return scoreboard, []


def _hand_verdict(hand: Hand, before: Scoreboard, ruling: Ruling, judge: HandReferee) -> HandVerdict:
    names, entries, readings = before.seating.names, hand.entries, ruling.readings
    states = readings[0].possibility.states
    tricks = tuple([trick.side for state in states for trick in state.tricks])
    finished, assumed = readings[0].possibility.outcome.finished, False
    for (outcome, other_states, _), _, _ in readings[1:]:
        theirs = [trick.side for state in other_states for trick in state.tricks]
        tricks = tricks[: next((i for i, side in enumerate(tricks) if theirs[i : i + 1] != [side]), len(tricks))]
        finished &= outcome.finished
        assumed |= _tops(other_states) != _tops(states) or other_states[0].deal != states[0].deal
    return HandVerdict(
        number=hand.number,
        line=hand.record.opening.line,
        mano=names[before.mano],
        complete=finished and not _game_ended_first(ruling, states[-1]),
        void=bool(ruling.annulled),
        tricks=tricks,
        points=tuple(map(sub, ruling.scoreboard.score, before.score)),
        score=ruling.scoreboard.score,
        written=judge.written,
        awards=[
            Award(entries[a.at].statement.line, a.message, a.side, a.points, a.rule, a.bet, at=a.at)
            for a in ruling.awards
        ],
        notes=[Remark(entries[note.at].statement.line, note.message, at=note.at) for note in ruling.notes],
        findings=_findings(ruling.faults, entries, names) if ruling.faults else [],
        waiting={} if finished or judge.void else _waiting(ruling),
        states=states,
        turn_up_note=next((note.message for note in ruling.notes if note.topic == "turn-up"), None),
        assumed=assumed,
    )


def _findings(faults: list[Fault], entries: list[Entry], names: tuple[str, ...]) -> list[Finding]:
    return [
        Finding(
            entries[f.at].statement.line,
            f.message,
            f.code,
            None if f.seat is None else names[f.seat],
            f.rule or None,
            at=f.at,
        )
        for f in sorted(faults, key=lambda fault: fault.at)
    ]


def _tops(states: tuple[State, ...]) -> list[tuple[int, ...]]:
    return [trick.top for state in states for trick in state.tricks]


def _game_ended_first(ruling: Ruling, state: State) -> bool:
    """Whether a side bet or a duel won the game before the hand was played out."""
    if not (ruling.awards and ruling.scoreboard.target and ruling.scoreboard.winner is not None):
        return False
    if not state.ending:
        return True
    last = ruling.awards[-1]
    return not last.rule.startswith(("fouls.", "award")) and last.at < state.ending.at


def _waiting(ruling: Ruling) -> dict[str, list[str]]:
    """Who is to act, if the hand stops at the same point on every reading."""
    if not all(reading.is_open for reading in ruling.readings):
        return {}
    states = [next(state for state in reading.possibility.states if not state.ending) for reading in ruling.readings]
    if len({(state.to_act(), state.bidding) for state in states}) > 1:
        return {}
    return {states[0].name(seat): options_in_words(states[0], seat) for seat in states[0].to_act()}


def options_in_words(state: State, seat: int) -> list[str]:
    """What a seat may do, in the notation. CARD stands for any card, and a range for any amount in it."""
    card = " ".join(["CARD"] * state.deal.rules.tricks.cards_per_play)
    options = [
        f"hide {card}" if a.kind == ActionKind.HIDE else card for a in card_actions(state, seat) if a.kind in CARD_PLAYS
    ]
    for action in talk_actions(state, seat):
        spelled = spell_action(action, state)
        if action.limit > action.amount or action.kind == ActionKind.RAISE:
            span = f"{action.amount}..{action.limit}" if action.limit > action.amount else str(action.amount)
            spelled = " ".join(span if word == str(action.amount) else word for word in spelled.split())
        options.append(spelled)
    return list(dict.fromkeys(options))
