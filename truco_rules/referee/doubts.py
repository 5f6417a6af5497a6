"""What an undetermined hand lacks, in words, and the questions whose answers would settle the most."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from truco_rules.engine.actions import Action, ActionKind
from truco_rules.messages import Message, by_language, say, sentences
from truco_rules.notation.actions import in_words
from truco_rules.referee.endings import Score
from truco_rules.referee.passages import Gap, HandReferee, Passage
from truco_rules.referee.verdict import Answer, Question, Topic
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.scoring.outcome import Doubt, Fault
from truco_rules.scoring.remedies import CLAIM_CODES
from truco_rules.text import dashed

_OUTCOMES_NAMED = 8
_QUESTIONS_ASKED = 2


class _Point(NamedTuple):
    """Something that the record leaves open."""

    topic: Topic
    missing: Message | None
    question: Message
    answers: list[tuple[Message, Message, list[Passage]]]  # each in words, as testimony, and what it leaves possible
    at: int = 0


def describe_doubt(
    referee: HandReferee, passages: list[Passage], unplaced: Sequence[Fault], is_cut_short: bool
) -> Message:
    entries, gaps, scoreboard = referee.hand.entries, referee.gaps, passages[0].before.scoreboard
    if Gap.REFERRED in gaps:
        referred = {fault.at for passage in passages for fault in passage.possibility.outcome.referred}
        return say("doubt.referred", lines=sorted({entries[at].statement.line for at in referred}))
    suspects = [
        say(
            "doubt.suspect-line" if fault.seat is None else "doubt.suspect",
            name="" if fault.seat is None else scoreboard.seating.names[fault.seat],
            what=say(f"verdict.code-{fault.code}"),
            line=entries[fault.at].statement.line,
        )
        for fault in sorted(unplaced, key=lambda fault: fault.at)[:_OUTCOMES_NAMED]
    ]
    facts = missing_facts(referee, referee.recorded if gaps else passages)
    facts += [say("doubt.unfinished")] if Gap.UNFINISHED in gaps else []
    has_one_start = len({passage.before.scoreboard.score for passage in passages}) == 1
    is_listed = not referee.is_blind and (scoreboard.target or Gap.UNFINISHED not in gaps)
    facts += [say("doubt.earlier-score")] if Gap.SCORE in gaps or not (has_one_start or facts) else []
    by_points = {passage.points: passage for passage in reversed(passages)}
    outcomes = [_outcome(by_points[points], has_one_start) for points in dict.fromkeys(p.points for p in passages)]
    more = [say("doubt.others")] * (len(outcomes) > _OUTCOMES_NAMED or not is_listed)
    has_unproved = any(sightings.world.deals.has_unproved for sightings in referee.sightings.values())
    sheets = list(dict.fromkeys(map(dashed, referee.beliefs)))
    return sentences(
        say("doubt.sheet", sheets=sheets[:_OUTCOMES_NAMED], score=dashed(scoreboard.score)) if sheets else None,
        say("doubt.suspects", suspects=suspects) if suspects else None,
        say("doubt.cut-short") if is_cut_short else say("doubt.unproved") if has_unproved else None,
        say("doubt.facts", facts=facts) if facts else None,
        say("doubt.outcomes", outcomes=outcomes[:_OUTCOMES_NAMED] + more) if len(outcomes + more) > 1 or gaps else None,
        say("doubt.scores-nothing"),
    )


def _outcome(passage: Passage, with_score: bool) -> Message:
    labels = passage.booked.seating.labels
    changes = [f"{labels[side]} {points:+}" for side, points in enumerate(passage.points) if points]
    if not changes:
        return say("doubt.no-points")
    return say(
        "doubt.outcome" if with_score else "doubt.outcome-alone", changes=changes, score=dashed(passage.booked.score)
    )


def missing_facts(referee: HandReferee, passages: list[Passage]) -> list[Message]:
    return [point.missing for point in _open_points(referee, passages) if point.missing]


def questions_on(referee: HandReferee, passages: list[Passage]) -> list[Question]:
    """Best first: by how few outcomes its answers leave, on average."""
    if referee.gaps - {Gap.UNFINISHED}:
        return []
    ranked = []
    recorded = referee.recorded if referee.gaps else passages
    for point in _open_points(referee, recorded):
        left = [len({(p.points, p.possibility.faults) for p in fitting}) for _, _, fitting in point.answers]
        if left and min(left) < len({(passage.points, passage.possibility.faults) for passage in recorded}):
            ranked.append((sum(left) / len(left), point))
    points = [point for _, point in sorted(ranked, key=lambda pair: pair[0])]
    if (not points or referee.gaps) and referee.written is None and len(passages) > 1:
        scores = list(dict.fromkeys(passage.booked.score for passage in passages))[:_OUTCOMES_NAMED]
        answers = [_written(score, passages) for score in scores]
        points.insert(0, _Point("result", say("doubt.unfinished"), say("doubt.ask-result"), answers))
    return [_question(point, referee) for point in points[:_QUESTIONS_ASKED]]


def _written(score: Score, passages: list[Passage]) -> tuple[Message, Message, list[Passage]]:
    line = say("doubt.line-result", score=dashed(score))
    return say("doubt.as-is", text=dashed(score)), line, [p for p in passages if p.booked.score == score]


def _question(point: _Point, referee: HandReferee) -> Question:
    def placed(line: Message) -> Message:
        return line if referee.is_alone else say("doubt.line-in-hand", number=referee.hand.number, line=line)

    answers = [
        Answer(text, placed(line), tuple(sorted({passage.booked.score for passage in fitting})))
        for text, line, fitting in point.answers
    ]
    return Question(point.topic, point.question, answers, point.at)


def _open_points(referee: HandReferee, passages: list[Passage]) -> Iterator[_Point]:
    duels = [passage for passage in passages if passage.enquiry.scoreboard.is_duels]
    if 0 < len(duels) < len(passages):
        team = [passage for passage in passages if not passage.enquiry.scoreboard.is_duels]
        answers = [
            (say(f"doubt.{kind}"), say(f"doubt.line-{kind}"), group)
            for kind, group in (("duels", duels), ("team", team))
        ]
        yield _Point("kind", say("doubt.kind"), say("doubt.ask-kind"), answers)
    else:
        yield from _open_tricks(passages)
    doubts = {(d.topic, d.about, d.seats): d for passage in passages for d in passage.possibility.outcome.doubts}
    for doubt in doubts.values():
        yield _open_bet(doubt, referee, passages)
    faults = {fault.seat for p in passages for fault in p.possibility.outcome.faults if fault.code in CLAIM_CODES}
    for seat in faults if len(faults) > 1 else ():
        assert seat is not None
        name = passages[0].booked.seating.names[seat]
        yield _Point("cards", None, say("doubt.ask-cards", name=name), _examples(passages, seat, name))


def _open_tricks(passages: list[Passage]) -> Iterator[_Point]:
    state, before = passages[0].possibility.states[0], 0
    deals = passages[0].possibility.world.deals
    for index, played in enumerate(passages[0].possibility.states):
        ways = {takers for passage in passages for takers in passage.possibility.takers[index]}
        if len(ways) > 1 and len(deals.tables) > 1:
            is_all = all(max(play.cards) < UNKNOWN for trick in played.tricks for play in trick.plays)
            answers = _examples(passages, deals.turn_up, "") if is_all else []
            yield _Point("turn-up", say("doubt.turn-up"), say("doubt.ask-turn-up"), answers)
            if is_all:
                return
        for trick in range(max(map(len, ways))):
            sides = sorted({takers[trick] for takers in ways if len(takers) > trick}, key=str)
            if len(sides) > 1:
                number, answers = before + trick + 1, []
                for side in sides:
                    fitting = [
                        p for p in passages if any(t[trick : trick + 1] == (side,) for t in p.possibility.takers[index])
                    ]
                    seat = next((seat for seat in played.deal.setup.order if state.side(seat) == side), None)
                    name = say("doubt.tie") if seat is None else state.name(seat)
                    text = say("doubt.as-is", text=name if side is None else played.label(side))
                    answers.append((text, say("doubt.line-trick", number=number, name=name), fitting))
                yield _Point("trick", say("doubt.trick", number=number), say("doubt.ask-trick", number=number), answers)
        if len(set(map(len, ways))) > 1:
            return
        before += len(played.tricks)


def _examples(passages: list[Passage], owner: int, name: str) -> list[tuple[Message, Message, list[Passage]]]:
    """For each outcome, cards that would give it. Any others may be the true answer."""
    answers = []
    for passage in {(p.points, p.possibility.faults): p for p in passages}.values():
        if example := passage.possibility.world.example():
            cards = passage.booked.rules.deck.spell(example.holding(owner))
            line = say("doubt.line-deal" if name else "doubt.line-turn-up", name=name, cards=cards)
            answers.append((say("doubt.as-is", text=cards), line, [passage]))
    return answers


def _one_line(lines: list[Message], lang: str) -> str:
    return "; ".join(line.text(lang) for line in lines)


def _open_bet(doubt: Doubt, referee: HandReferee, passages: list[Passage]) -> _Point:
    def taken(passage: Passage) -> list[int | None]:
        alike = (
            d for d in passage.possibility.outcome.doubts if (d.topic, d.about, d.seats) == (*doubt[:2], doubt.seats)
        )
        return [other.answer for other in alike]

    def fitting(answer: int | None) -> list[Passage]:
        return [passage for passage in passages if taken(passage) in ([], [answer])]

    def said(seat: int, kind: ActionKind) -> Message:
        return say("doubt.line-said", name=state.name(seat), words=in_words(Action(seat, kind), state))

    state = passages[0].possibility.states[0]
    given = sorted({answer for passage in passages for answer in taken(passage) if answer is not None})
    if doubt.topic == "layers":
        return _Point("result", say("doubt.layers"), say("doubt.ask-result"), [])
    if doubt.topic == "card-points":
        return _Point("result", say("doubt.card-points"), say("doubt.ask-result"), [])
    if doubt.topic == "challenge":
        name = state.name(doubt.seats[0])
        examples = _examples(passages, doubt.seats[0], name)
        return _Point("cards", say("doubt.cards", name=name), say("doubt.ask-cards", name=name), examples)
    if doubt.topic == "answer":
        line = referee.hand.entries[doubt.about].statement.line
        answers = [(say("doubt.accepted"), said(seat, ActionKind.ACCEPT), fitting(seat)) for seat in given[:1]]
        return _Point(
            "answer", say("doubt.answer", line=line), say("doubt.ask-answer", line=line), answers, doubt.about
        )
    bet, holdings = state.deal.rules.bets[doubt.about].name, passages[0].possibility.world.deals.holdings
    answers = []
    for side in given:
        lines = [said(seat, ActionKind.CONCEDE) for seat in doubt.seats if state.side(seat) != side]
        label = " & ".join(state.name(seat) for seat in doubt.seats if state.side(seat) == side)
        answers.append((say("doubt.as-is", text=label), by_language(partial(_one_line, lines)), fitting(side)))
    names = [state.name(seat) for seat in doubt.seats if max(holdings[seat], default=0) >= UNKNOWN]
    missing = say("doubt.count", bet=bet, names=names) if names else say("doubt.turn-up")
    return _Point("count", missing, say("doubt.ask-count", bet=bet), answers)
