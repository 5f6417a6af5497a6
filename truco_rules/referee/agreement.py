"""From the ways a hand may have gone to one verdict: what they all agree on, and an honest word on the rest."""

from collections import Counter
from collections.abc import Sequence
from operator import sub

from truco_rules.engine.actions import Action, Code
from truco_rules.engine.legal import card_actions, talk_actions
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.state import State
from truco_rules.messages import Message, say, sentences
from truco_rules.referee import verdict
from truco_rules.referee.doubts import describe_doubt, missing_facts, questions_on
from truco_rules.referee.passages import Gap, HandReferee, Passage
from truco_rules.referee.possibilities import Takers
from truco_rules.scoring.outcome import Fault, Note
from truco_rules.scoring.remedies import CLAIM_CODES
from truco_rules.text import dashed


def agreed_verdict(referee: HandReferee, passages: list[Passage], counted: Scoreboard) -> verdict.HandVerdict:
    """`counted` has the points that are certain so far."""
    hand, gaps = referee.hand, referee.gaps
    starts = {passage.before for passage in passages}
    basis = ([p for p in referee.recorded if p.before in starts] or referee.recorded) if gaps else passages
    is_unjudged = Gap.SAMPLED in gaps or (Gap.SCORE in gaps and not counted.target)
    faults, unplaced, basis = ([], [], basis) if is_unjudged else _faults(basis)
    passages = passages if gaps else basis
    after, awards = _counted(basis, counted, referee)
    notes = _notes(referee, basis)
    is_cut_short = Gap.SAMPLED in gaps or any(
        sightings.world.deals.cut_short for sightings in referee.sightings.values()
    )
    is_undetermined = bool(gaps or unplaced or is_cut_short) or len({passage.points for passage in passages}) > 1
    questions = questions_on(referee, passages) if is_undetermined else []
    if is_undetermined:
        doubt = describe_doubt(referee, passages, unplaced, is_cut_short)
        faults.append(Fault(Code.UNDETERMINED, None, 0, "", doubt))
    finished = all(passage.possibility.outcome.finished for passage in basis)
    if referee.is_mismatch and referee.written:
        could_add = basis[0].is_open or (not finished and counted.rules.tricks.pays.needs_every_trick)
        key = "foul.score-impossible" if is_undetermined or could_add else "foul.score-mismatch"
        message = say(key, written=dashed(referee.written), score=dashed(after.score))
        faults.append(Fault(Code.SCORE_MISMATCH, None, referee.result_at or 0, "match", message))
    first, names, lines = basis[0], counted.seating.names, [entry.statement.line for entry in hand.entries]
    return verdict.HandVerdict(
        number=hand.number,
        line=hand.record.opening.line,
        mano=names[first.enquiry.scoreboard.mano],
        complete=finished and not _game_ended_first(first),
        void=referee.void_at is not None or all(passage.possibility.outcome.annulled for passage in basis),
        tricks=settled_tricks(basis),
        points=tuple(map(sub, after.score, counted.score)),
        score=after.score,
        written=referee.written,
        awards=[_worded(award, lines[award.at]) for award in awards],
        notes=[verdict.Remark(lines[note.at], note.message, at=note.at) for note in notes],
        findings=[
            verdict.Finding(
                lines[f.at],
                _with_proof(f, referee),
                f.code,
                None if f.seat is None else names[f.seat],
                f.rule or None,
                foul=f.foul,
                at=f.at,
            )
            for f in sorted(faults, key=lambda fault: fault.at)
        ],
        turn=None if finished or referee.void_at else _turn(basis),
        states=first.possibility.states,
        turn_up_note=next((note.message for note in notes if note.topic == "turn-up"), None),
        assumed=first.possibility.is_one_of_several or any(_tops(p) != _tops(first) for p in basis[1:]),
        questions=questions,
    )


def _with_proof(fault: Fault, referee: HandReferee) -> Message:
    """A revoke is shown by the line that has the card which should have been played."""
    lines = [entry.statement.line for entry in referee.hand.entries if fault.proof in entry.cards]
    if fault.proof is None or not lines:
        return fault.message
    card = referee.recorded[0].booked.rules.deck.spell((fault.proof,))
    return sentences(fault.message, say("foul.proof-at", card=card, line=lines[-1]))


def _worded(award: Award, line: int) -> verdict.Award:
    message = sentences(award.foul, award.message) if award.foul else award.message
    brief = sentences(say("verdict.for-the-foul", line=line), award.message) if award.foul else None
    return verdict.Award(
        line, message, award.side, award.points, award.rule, award.bet, brief, award.clause, at=award.at
    )


def _faults(passages: list[Passage]) -> tuple[list[Fault], list[Fault], list[Passage]]:
    """The findings; the faults of which some must be true, if no one player has them; and the passages that count."""
    first = passages[0].possibility
    if len(passages) == 1:
        return list(first.outcome.faults), [], passages
    common = frozenset.intersection(*(passage.possibility.faults for passage in passages))
    faults = [_said_of_all(fault, passages) for fault in first.outcome.faults if (fault.at, fault.code) in common]
    others = [[f for f in passage.possibility.outcome.faults if (f.at, f.code) not in common] for passage in passages]
    if not all(others):
        return faults, [], passages
    distinct = list({(fault.at, fault.code): fault for own in others for fault in own}.values())
    culprits = set.intersection(*({fault.seat for fault in own} for own in others))
    if len({fault.seat for fault in distinct}) > 1 or not culprits:
        return faults, distinct, passages
    (seat,) = culprits
    if seat is None or any(fault.code not in CLAIM_CODES for fault in distinct):
        latest = max(distinct, key=lambda fault: fault.at)
        return [*faults, latest._replace(message=sentences(say("foul.on-every-reading"), latest.message))], [], passages
    side = passages[0].booked.seating.sides[seat]
    margins = [2 * passage.points[side] - sum(passage.points) for passage in passages]
    lightest = margins.index(max(margins))
    own, counted = others[lightest], passages[lightest].possibility.faults
    rest = [say(f"verdict.code-{code}") for code in dict.fromkeys(f.code for f in distinct if f.code != own[0].code)]
    either = say("foul.or-else", name=passages[0].booked.seating.names[seat], others=rest) if rest else None
    own = [own[0]._replace(message=sentences(own[0].message, either)), *own[1:]]
    return faults + own, [], [passage for passage in passages if passage.possibility.faults == counted]


def _said_of_all(fault: Fault, passages: Sequence[Passage]) -> Fault:
    if all(any(other.message == fault.message for other in p.possibility.outcome.faults) for p in passages):
        return fault
    return fault._replace(message=sentences(say("foul.on-every-reading"), fault.message))


def _counted(passages: list[Passage], counted: Scoreboard, referee: HandReferee) -> tuple[Scoreboard, Sequence[Award]]:
    first = passages[0]
    if len(passages) == 1 and first.enquiry.scoreboard.score == counted.score and not referee.gaps:
        return first.booked, first.awards
    tallies = [Counter((award.bet, award.side, award.points) for award in passage.awards) for passage in passages]
    shared = tallies[0].copy()
    for tally in tallies:
        shared &= tally
    # Chips move in pairs, so a pot is paid whole or not at all.
    disputed = set() if counted.target else {key[0] for tally in tallies for key in tally - shared}
    awards = []
    for award in first.awards if not referee.is_blind else ():
        if shared[key := (award.bet, award.side, award.points)] and award.bet not in disputed:
            shared[key] -= 1
            awards.append(_explained_for_all(award, passages, referee))
    after, booked = counted.book(awards)
    if min(after.score) < 0:
        after, booked = counted, ()
    if not referee.gaps and len({passage.booked.score for passage in passages}) == 1:
        rest = enumerate(map(sub, first.booked.score, after.score))
        why = say("award.the-rest")
        return first.booked, (
            *booked,
            *(Award(side, points, 0, "match", "result", why) for side, points in rest if points),
        )
    return after, booked


def _explained_for_all(award: Award, passages: Sequence[Passage], referee: HandReferee) -> Award:
    """An award's reasons must hold on every reading, not just the first."""
    rules = passages[0].booked.rules
    is_elsewhere = any(p.enquiry.scoreboard.score != p.before.scoreboard.score for p in passages)
    reason = award.message.resolved()
    alike = {id(p.possibility): p for p in passages}.values()
    if not (is_elsewhere and referee.amounts(rules)) and all(
        any(other.bet == award.bet and other.message.resolved() == reason for other in p.awards) for p in alike
    ):
        return award
    return award._replace(message=say("award.on-every-reading"))


def _notes(referee: HandReferee, passages: list[Passage]) -> list[Note]:
    if referee.void_at:
        return [Note(referee.void_at, say("note.void"))]
    first, others = passages[0].possibility.outcome.notes, [p.possibility.outcome.notes for p in passages[1:]]
    notes = [note for note in first if all(note in theirs for theirs in others)]
    if referee.is_on_trust and referee.written:
        return [*notes, Note(referee.result_at or 0, say("note.on-trust", written=dashed(referee.written)))]
    if len(referee.passages) > 1 and len({passage.points for passage in passages}) == 1 and not referee.gaps:
        if len({passage.points for passage in referee.passages}) > 1 and not passages[0].possibility.outcome.faults:
            return [*notes, Note(0, say("note.settled-later"))]
        if not passages[0].is_open and (facts := missing_facts(referee, passages)):
            return [*notes, Note(0, say("note.makes-no-difference", facts=facts))]
    return notes


def settled_tricks(passages: Sequence[Passage]) -> Takers:
    """As far as every reading agrees."""
    settled: Takers = ()
    if len({len(passage.possibility.takers) for passage in passages}) > 1:
        return ()
    for rounds in zip(*[passage.possibility.takers for passage in passages], strict=True):
        first: Takers
        first, *others = {takers for ways in rounds for takers in ways}
        if others:
            agreed = (all(other[at : at + 1] == (side,) for other in others) for at, side in enumerate(first))
            return (*settled, *first[: [*agreed, False].index(False)])
        settled += first
    return settled


def _tops(passage: Passage) -> list[tuple[int, ...]]:
    return [trick.top for state in passage.possibility.states for trick in state.tricks]


def _game_ended_first(passage: Passage) -> bool:
    """Whether a side bet or a duel won the game before the hand was played out."""
    if not (passage.awards and passage.booked.target and passage.booked.winner is not None):
        return False
    last, ending = passage.awards[-1], passage.possibility.states[-1].ending
    return not ending or (not last.foul and last.bet != "award" and last.at < ending.at)


def _turn(passages: list[Passage]) -> verdict.Turn | None:
    """Who is to act, if the hand stops at the same point on every reading."""
    if not all(passage.is_open for passage in passages):
        return None
    states = [next(state for state in passage.possibility.states if not state.ending) for passage in passages]
    if len({(state.to_act(), state.bidding) for state in states}) > 1:
        return None
    return verdict.Turn(states[0], {seat: _options(states[0], seat) for seat in states[0].to_act()})


def _options(state: State, seat: int) -> tuple[Action, ...]:
    calls = state.deal.rules.calls
    talk = [a for a in talk_actions(state, seat) if not a.call or calls[a.call].role not in ("blind", "none")]
    return (*card_actions(state, seat), *talk)
