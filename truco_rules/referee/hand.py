"""From the ways a hand may have gone to one ruling: what they all agree on, and an honest word on the rest."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.possibilities import Enquiry, Possibility, fault_set
from truco_rules.referee.score_sheet import Score, Sheet
from truco_rules.scoring.outcome import Fault, Note
from truco_rules.scoring.remedies import Priors
from truco_rules.text import dashed

_OUTCOMES_NAMED = 8


class Booked(NamedTuple):
    possibility: Possibility
    scoreboard: Scoreboard
    awards: tuple[Award, ...]

    @property
    def is_open(self) -> bool:
        return not self.possibility.outcome.finished and self.scoreboard.winner is None


class Ruling(NamedTuple):
    scoreboard: Scoreboard  # with the hand's awards booked
    awards: tuple[Award, ...]
    faults: list[Fault]
    notes: list[Note]
    readings: list[Booked]  # those that the ruling rests on
    annulled: str
    possible: tuple[Score, ...] = ()  # if the hand is undetermined, each score that it may really have led to
    referred: bool = False  # the referee has yet to decide a penalty


class HandReferee:
    def __init__(
        self, scoreboard: Scoreboard, entries: Sequence[Entry], sheet: Sheet, priors: Priors, misdeals: Sequence[Fault]
    ) -> None:
        self.scoreboard, self.entries, self.sheet = scoreboard, entries, sheet
        self.priors, self.misdeals = priors, misdeals
        self.own_awards: tuple[Award, ...] = ()
        self.void = self.result_at = 0
        for at, entry in enumerate(entries):
            kind = entry.statement.kind
            if kind == StatementKind.ACTION:
                continue
            if kind == StatementKind.AWARD:
                side = scoreboard.seating.sides[entry.player]
                self.own_awards += (Award(side, entry.numbers[0], at, "award", "award", say("award.by-referee")),)
            elif kind == StatementKind.VOID:
                self.void = at
            elif kind == StatementKind.RESULT:
                self.result_at = at
        self.written: Score | None = entries[self.result_at].numbers if self.result_at else None

    def _book(self, possibilities: list[Possibility]) -> list[Booked]:
        booked = []
        for possibility in possibilities:
            won = () if self.void else possibility.outcome.awards
            # An award that decides a referred foul stands in for what the foul left unpaid.
            awards = self.own_awards + won if possibility.outcome.referred else won + self.own_awards
            booked.append(Booked(possibility, *self.scoreboard.book(awards)))
        return booked

    def rule(self, followed: bool) -> Ruling:
        """`followed`: another hand comes after this one."""
        enquiry = Enquiry(self.scoreboard, self.entries, self.priors, self.misdeals)
        readings = self._book(enquiry.possibilities())
        believed = self._as_the_sheet_had_it(readings) if self.sheet.offsets else []
        if self.void:
            ruling = self._agreed(readings + believed)._replace(
                annulled="same", notes=[Note(self.void, say("note.void"))]
            )
            return self._check_sheet(ruling, [], False)
        if len(readings) == 1 and not (believed or readings[0].is_open or readings[0].possibility.outcome.referred):
            return self._check_sheet(self._agreed(readings), [], False)
        stops_short = any(reading.is_open for reading in readings)
        broken = stops_short and (followed or any(reading.possibility.skipped for reading in readings))
        endings = self._book(enquiry.possibilities(play_out=True)) if stops_short and (broken or self.written) else []
        options = endings if broken else readings + endings
        in_doubt = broken or (len(readings) > 1 and len({reading.scoreboard.score for reading in readings}) > 1)
        referred = readings[0].possibility.outcome.referred if not self.own_awards else ()
        if self.written and not (believed or referred) and (in_doubt or endings):
            matching = [option for option in options if self.sheet.explains(self.written, option.scoreboard.score)]
            if matching and (in_doubt or matching[0] not in readings):
                return self._check_sheet(self._on_trust(matching), [], False)
            in_doubt = in_doubt or (not matching and self._could_explain(readings[0].scoreboard.score))
        ruling = self._agreed(readings + believed)
        if in_doubt or believed or referred:
            possible = options if in_doubt else readings
            doubt = self._doubt(ruling, possible, believed, stops_short and in_doubt, referred)
            ruling.faults.append(Fault(Code.UNDETERMINED, None, 0, "", doubt))
            ruling = ruling._replace(possible=tuple({o.scoreboard.score for o in possible}), referred=bool(referred))
            return self._check_sheet(ruling, options + believed, stops_short or bool(referred))
        return self._check_sheet(ruling, [], False)

    def _as_the_sheet_had_it(self, readings: list[Booked]) -> list[Booked]:
        """The hand as it went by each score that the players may have believed, where that makes a difference."""

        def summary(booked: list[Booked]) -> set[tuple[object, ...]]:
            return {(b.scoreboard.score, fault_set(b.possibility)) for b in booked}

        differing = []
        for belief in self.sheet.beliefs(self.scoreboard):
            theirs = self._book(Enquiry(belief, self.entries, self.priors, self.misdeals).possibilities())
            # Fouls that appear only by the sheet show that the players were not going by it.
            ignored = all(any(fault_set(r.possibility) < fault_set(t.possibility) for r in readings) for t in theirs)
            if not ignored and summary(theirs) != summary(readings):
                differing += theirs
        return differing

    def _agreed(self, readings: list[Booked]) -> Ruling:
        first = readings[0]
        outcome = first.possibility.outcome
        if len(readings) == 1:
            return Ruling(
                first.scoreboard, first.awards, list(outcome.faults), list(outcome.notes), readings, outcome.annulled
            )
        same_score = len({reading.scoreboard.score for reading in readings}) == 1
        scoreboard, awards = (
            (first.scoreboard, first.awards) if same_score else self.scoreboard.book(self._common_awards(readings))
        )
        common = frozenset.intersection(*(fault_set(reading.possibility) for reading in readings))
        faults = [_fault_for_all(fault, readings) for fault in outcome.faults if (fault.at, fault.code) in common]
        notes = [
            note for note in outcome.notes if all(note in reading.possibility.outcome.notes for reading in readings)
        ]
        if same_score and not first.is_open and outcome.doubts:
            notes.append(Note(0, say("note.makes-no-difference", facts=_facts(readings)), "idle-doubt"))
        if not common and all(reading.possibility.outcome.faults for reading in readings):
            notes.append(Note(0, say("note.some-slip")))
        annulled = outcome.annulled if all(r.possibility.outcome.annulled == outcome.annulled for r in readings) else ""
        return Ruling(
            scoreboard, tuple(_reason_for_all(a, readings) for a in awards), faults, notes, readings, annulled
        )

    def _common_awards(self, readings: list[Booked]) -> list[Award]:
        tallies = [Counter((award.bet, award.side, award.points) for award in reading.awards) for reading in readings]
        shared = tallies[0].copy()
        for tally in tallies:
            shared &= tally
        # Chips move in pairs, so a pot is paid whole or not at all.
        disputed = {key[0] for tally in tallies for key in tally - shared} if self.scoreboard.rules.chips else set()
        awards = []
        for award in readings[0].awards:
            key = (award.bet, award.side, award.points)
            if shared[key] and award.bet not in disputed:
                shared[key] -= 1
                awards.append(award)
        return awards

    def _on_trust(self, matching: list[Booked]) -> Ruling:
        assert self.written
        exact = [option for option in matching if option.scoreboard.score == matching[0].scoreboard.score]
        ruling = self._agreed([option for option in exact if not option.is_open] or exact)
        notes = [note for note in ruling.notes if note.topic != "idle-doubt"]
        return ruling._replace(notes=[*notes, Note(self.result_at, say("note.on-trust", written=dashed(self.written)))])

    def _could_explain(self, score: Score) -> bool:
        return bool(self.written and self.sheet.could_explain(self.written, score, bool(self.scoreboard.rules.chips)))

    def _doubt(
        self, ruling: Ruling, options: list[Booked], believed: list[Booked], unfinished: bool, referred: Sequence[Fault]
    ) -> Message:
        if referred:
            return say("doubt.referred", lines=[self.entries[fault.at].statement.line for fault in referred])
        outcomes = [self._describe(score) for score in dict.fromkeys(o.scoreboard.score for o in options + believed)]
        facts = _facts(options)
        if unfinished and all(reading.is_open for reading in ruling.readings):
            facts = [*facts, say("doubt.unfinished")]
        sheets = list(dict.fromkeys(dashed(b.possibility.states[0].deal.score) for b in believed))
        return sentences(
            say("doubt.sheet", sheets=sheets, score=dashed(self.scoreboard.score)) if believed else None,
            say("doubt.facts", facts=facts) if facts else None,
            say(
                "doubt.outcomes",
                outcomes=outcomes[:_OUTCOMES_NAMED] + [say("doubt.others")] * (len(outcomes) > _OUTCOMES_NAMED),
            ),
            say("doubt.scores-nothing"),
        )

    def _describe(self, score: Score) -> Message:
        labels, before = self.scoreboard.seating.labels, self.scoreboard.score
        changes = [f"{labels[side]} {now - before[side]:+}" for side, now in enumerate(score) if now != before[side]]
        return say("doubt.outcome", changes=changes, score=dashed(score)) if changes else say("doubt.no-points")

    def _check_sheet(self, ruling: Ruling, alternatives: list[Booked], open_ended: bool) -> Ruling:
        sheet, written, score = self.sheet, self.written, ruling.scoreboard.score
        if alternatives:
            sheet.allow((alternative.scoreboard.score for alternative in alternatives), score)
        sheet.open_ended |= open_ended
        if written is None:
            return ruling
        if not sheet.explains(written, score) and not (sheet.open_ended and self._could_explain(score)):
            key = "foul.score-impossible" if alternatives else "foul.score-mismatch"
            message = say(key, written=dashed(written), score=dashed(score))
            ruling.faults.append(Fault(Code.SCORE_MISMATCH, None, self.result_at, "match", message))
        sheet.read(written, score)
        return ruling


def _facts(readings: list[Booked]) -> list[Message]:
    doubts = {
        (d.key, d.args.get("bet"), *d.args.get("names", ())): d
        for reading in readings
        for d in reading.possibility.outcome.doubts
    }
    return list(doubts.values())


def _fault_for_all(fault: Fault, readings: list[Booked]) -> Fault:
    if all(any(other.message == fault.message for other in r.possibility.outcome.faults) for r in readings):
        return fault
    return fault._replace(message=sentences(say("foul.on-every-reading"), fault.message))


def _reason_for_all(award: Award, readings: list[Booked]) -> Award:
    """An award's reasons must hold on every reading, not just the first."""
    if all(any(other.message.text() == award.message.text() for other in reading.awards) for reading in readings):
        return award
    return award._replace(message=say("award.on-every-reading", bet=award.bet))
