"""Each way through one hand, from each situation that the hands before it may have left."""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from operator import add, sub
from typing import NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import ActionKind, Code
from truco_rules.engine.dealing import special_hand
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.stakes import amounts_by_score, evaluate
from truco_rules.engine.state import MAIN
from truco_rules.messages import say, sentences
from truco_rules.notation.meaning import Entry, Hand
from truco_rules.notation.record import StatementKind
from truco_rules.referee.endings import Score, could_have_gained, further_scores
from truco_rules.referee.possibilities import Enquiry, Possibility, Rounds
from truco_rules.referee.sightings import Sightings
from truco_rules.ruleset.model import Amount, Ruleset
from truco_rules.scoring.outcome import Fault
from truco_rules.scoring.remedies import with_faults


class Situation(NamedTuple):
    """How things may stand between hands."""

    scoreboard: Scoreboard
    priors: frozenset[tuple[tuple[int | None, str], int]] = frozenset()
    slip: Score = ()  # by how much the table's sheet is off
    is_vague: bool = False  # it stands for other scores too, which cannot be listed


class Passage(NamedTuple):
    before: Situation
    possibility: Possibility
    enquiry: Enquiry
    booked: Scoreboard
    awards: tuple[Award, ...]
    after: Situation

    @property
    def is_open(self) -> bool:
        return not self.possibility.outcome.finished and self.booked.winner is None

    @property
    def points(self) -> Score:
        return tuple(map(sub, self.booked.score, self.before.scoreboard.score))


class Gap(Enum):
    """Why a hand is undetermined whatever follows it."""

    UNFINISHED = auto()
    SHEET = auto()  # a slip on the sheet changed what it allowed or was worth
    REFERRED = auto()
    SCORE = auto()  # it hangs on a score that is not known
    SAMPLED = auto()  # it has too many possibilities to follow


class HandReferee:
    """After `rule`, `recorded` is the hand as far as it is written, and `passages` is all that may come of it."""

    def __init__(self, hand: Hand, is_first: bool, is_alone: bool) -> None:
        self.hand, self.is_first, self.is_alone = hand, is_first, is_alone
        places = {entry.statement.kind: at for at, entry in enumerate(hand.entries)}
        self.void_at, self.result_at = places.get(StatementKind.VOID), places.get(StatementKind.RESULT)
        self.mano_at = places.get(StatementKind.MANO)
        awards = (at for at, entry in enumerate(hand.entries) if entry.statement.kind == StatementKind.AWARD)
        self.awards_at = list(awards) if StatementKind.AWARD in places else []
        self.has_play = StatementKind.ACTION in places or StatementKind.TRICK in places
        self.written = None if self.result_at is None else hand.entries[self.result_at].numbers
        self.recorded: list[Passage] = []
        self.passages: list[Passage] = []
        self.gaps: set[Gap] = set()
        self.beliefs: list[Score] = []
        self.is_on_trust = self.is_mismatch = self._has_several = False
        self.sightings: dict[tuple[int, ...], Sightings] = {}
        self._enquiries: dict[Hashable, tuple[Enquiry, list[Possibility]]] = {}

    @property
    def is_blind(self) -> bool:
        """Whether the passages are only some of those that may be true."""
        return Gap.SCORE in self.gaps or Gap.SAMPLED in self.gaps

    def rule(self, situations: Sequence[Situation], is_followed: bool) -> None:
        self._has_several = len(situations) > 1
        if self._has_several:
            situations = self._manageable(situations)
        groups = [self._from(situation) for situation in situations]
        self.recorded = self.passages = groups[0] if len(groups) == 1 else self._likeliest(groups)
        first = self.recorded[0]
        if len(self.recorded) == 1 and self._is_plain(first):
            return
        if any(p.possibility.outcome.referred for p in self.recorded) and not self.awards_at and self.void_at is None:
            self.gaps.add(Gap.REFERRED)
        if first.before.is_vague and self._hangs_on_score(first):
            self.gaps.add(Gap.SCORE)
        unfinished = [] if self.void_at else [passage for passage in self.recorded if passage.is_open]
        is_plain = self.written and (len(situations) == 1 or first.before.is_vague)
        if is_plain and any(self._fits(passage) for passage in self.recorded if not passage.is_open):
            unfinished = []
        if unfinished and (is_followed or any(passage.enquiry.is_broken_off for passage in unfinished)):
            self.gaps.add(Gap.UNFINISHED)
        if Gap.UNFINISHED in self.gaps or (unfinished and self.written and not any(map(self._fits, self.recorded))):
            searches = [(s.world.deals, s.world.deals.cut_short) for s in self.sightings.values()]
            self._finish(unfinished)
            # An ending that could not be ruled out is only let in, and hides no foul.
            for deals, was_cut_short in searches:
                deals.cut_short = was_cut_short
        if any(sightings.world.deals.is_sampled for sightings in self.sightings.values()):
            self.gaps.add(Gap.SAMPLED)
        if self.written:
            self._read_sheet(self.written)
        if self.gaps & {Gap.REFERRED, Gap.SCORE, Gap.SAMPLED} or (
            Gap.UNFINISHED in self.gaps and not first.booked.target
        ):
            self.passages = [p._replace(after=p.after._replace(is_vague=True)) for p in self.passages]

    def _is_plain(self, passage: Passage) -> bool:
        """Whether every card is known, the hand is over, and the sheet has nothing else to say."""
        outcome, before = passage.possibility.outcome, passage.before
        in_doubt = before.slip or before.is_vague or self._has_several or self.gaps or outcome.referred
        is_agreed = self.written in (None, passage.booked.score)
        return passage.enquiry.is_all_known and outcome.finished and is_agreed and not in_doubt

    # From one situation

    def _from(self, situation: Situation) -> list[Passage]:
        scoreboard = situation.scoreboard
        own = self._judged(situation, scoreboard)
        if not situation.slip:
            return own
        believed = scoreboard._replace(score=tuple(map(add, scoreboard.score, situation.slip)))
        if min(believed.score) < 0 or believed.winner is not None or not (believed.target or any(believed.score)):
            return own
        theirs = self._judged(situation, believed)
        # Fouls that appear only by the sheet show that the players were not going by it.
        is_ignored = all(any(p.possibility.faults < t.possibility.faults for p in own) for t in theirs)
        if is_ignored or _gist(own) == _gist(theirs):
            return own
        self.gaps.add(Gap.SHEET)
        self.beliefs.append(believed.score)
        return own + theirs

    def _judged(self, situation: Situation, scoreboard: Scoreboard) -> list[Passage]:
        scoreboard, rounds, misdeals = self._as_dealt(scoreboard)
        key = self._key(situation, scoreboard) if self._has_several or situation.slip else None
        known = self._enquiries.get(key)
        if known is None or any(possibility.outcome.faults for possibility in known[1]):
            seats = scoreboard.seats_from(scoreboard.mano)
            if seats not in self.sightings:
                self.sightings[seats] = Sightings(scoreboard, self.hand.entries)
            enquiry = Enquiry(scoreboard, rounds, self.sightings[seats], dict(situation.priors), misdeals)
            known = self._enquiries[key] = enquiry, enquiry.as_recorded()
        return [self._booked(situation, possibility, known[0]) for possibility in known[1]]

    def _as_dealt(self, scoreboard: Scoreboard) -> tuple[Scoreboard, Rounds, list[Fault]]:
        """With the mano and the kind of hand that the record names, which may be a misdeal."""
        hand, names, faults = self.hand, scoreboard.seating.names, []
        if self.mano_at is not None and (seat := hand.entries[self.mano_at].player) != scoreboard.mano:
            mano = scoreboard.seats_from(seat)[0]
            message = say("foul.wrong-mano", name=names[seat], due=names[mano if self.is_first else scoreboard.mano])
            faults += (
                [] if self.is_first and mano == seat else [Fault(Code.MISDEAL, seat, self.mano_at, "table", message)]
            )
            scoreboard = scoreboard._replace(mano=mano)
        if hand.is_duels is not None and hand.is_duels != scoreboard.is_duels:
            message = say("foul.not-duels" if hand.is_duels else "foul.duels-due")
            faults.append(Fault(Code.MISDEAL, None, 0, "duels", message))
            scoreboard = scoreboard._replace(told_duels=hand.is_duels)
        rounds = scoreboard.rounds()
        first = next((index for index, order in enumerate(rounds) if hand.first_duellist in order), 0)
        return scoreboard, rounds[first:], faults

    def _key(self, situation: Situation, scoreboard: Scoreboard) -> Hashable:
        """Situations with the same key are judged alike."""
        amounts = self.amounts(scoreboard.rules)
        if chips := scoreboard.rules.chips:
            # A stack that this hand cannot exhaust is as good as any other.
            actions = [entry.action for entry in self.hand.entries if entry.action]
            is_all_in = any(action.kind == ActionKind.ALL_IN for action in actions)
            reach = chips.ante + chips.min_raise + 2 * sum(action.amount for action in actions)
            stacks = scoreboard.score if is_all_in else tuple(min(stack, reach) for stack in scoreboard.score)
            return stacks, scoreboard.mano, situation.priors
        if amounts and scoreboard.is_duels:
            return scoreboard, situation.priors
        deal = scoreboard.deal(scoreboard.seats_from(0), (), (), False).deal if amounts else None
        prices = (*(evaluate(amount, deal) for amount in amounts), deal.score[0] > deal.score[1]) if deal else ()
        return _kind_of_hand(scoreboard), scoreboard.carried, situation.priors, prices

    def amounts(self, rules: Ruleset) -> list[Amount]:
        """The prices in this hand that change with the score."""
        calls = {entry.action.call for entry in self.hand.entries if entry.action and entry.action.call}
        return amounts_by_score(rules, sorted(calls))

    def _hangs_on_score(self, passage: Passage) -> bool:
        scoreboard = passage.before.scoreboard
        return bool(self.amounts(scoreboard.rules)) if scoreboard.target else any(passage.possibility.slips)

    def _booked(self, before: Situation, possibility: Possibility, enquiry: Enquiry) -> Passage:
        outcome, scoreboard = possibility.outcome, before.scoreboard
        awards = () if self.void_at else outcome.awards
        if self.awards_at:
            own = tuple(_own_award(self.hand.entries[at], at, scoreboard) for at in self.awards_at)
            # An award that decides a referred foul stands in for what the foul left unpaid.
            awards = own + awards if outcome.referred else awards + own
        booked, awards = scoreboard.book(awards)
        # A hand that is dealt again for its wrong mano goes back to the right one.
        mano = booked.mano if outcome.annulled and not self.void_at else enquiry.scoreboard.mano
        dealt = booked if mano == booked.mano else booked._replace(mano=mano)
        carried = scoreboard.carried if self.void_at else outcome.carried
        following = dealt.next_hand(enquiry.scoreboard.is_duels, "same" if self.void_at else outcome.annulled, carried)
        priors = before.priors
        if outcome.faults:
            priors = frozenset(with_faults(dict(priors), outcome.faults).items())
        return Passage(
            before, possibility, enquiry, booked, awards, Situation(following, priors, before.slip, before.is_vague)
        )

    # Over all situations

    def _manageable(self, situations: Sequence[Situation]) -> Sequence[Situation]:
        """If there are too many, some of each kind stand for all."""
        can_be_listed = len(situations) <= limits.SCORES_FOLLOWED and not all(s.is_vague for s in situations)
        if can_be_listed and len({self._key(s, s.scoreboard) for s in situations}) <= limits.SCORES_JUDGED:
            return situations
        kinds: dict[Hashable, list[Situation]] = {}
        for situation in situations:
            kinds.setdefault(_kind_of_hand(situation.scoreboard), []).append(situation)
        sides = range(len(situations[0].scoreboard.score))
        richest = (max(alike, key=lambda s: s.scoreboard.score[side]) for alike in kinds.values() for side in sides)
        return [situation._replace(is_vague=True) for situation in dict.fromkeys(richest)][: limits.SCORES_JUDGED // 4]

    def _likeliest(self, groups: list[list[Passage]]) -> list[Passage]:
        """What is lawful from any situation is no foul."""
        ranks = [min((p.possibility.slips, len(p.possibility.outcome.faults)) for p in group) for group in groups]
        return [passage for group, rank in zip(groups, ranks, strict=True) if rank == min(ranks) for passage in group]

    def _finish(self, unfinished: list[Passage]) -> None:
        """Goes on from where the record stops: by the cards alone, and then with further calls."""
        starts = {(passage.enquiry, passage.before): passage for passage in unfinished}.values()
        # Chips can move by any amount, so among many stacks it adds nothing to play the hand out.
        is_worth_it = self.has_play and (unfinished[0].booked.target or len(starts) == 1)
        enquiries = {p.enquiry for p in starts} if is_worth_it else ()
        endings = {enquiry: enquiry.played_out() for enquiry in enquiries}
        plain = [self._booked(p.before, ending, p.enquiry) for p in starts for ending in endings.get(p.enquiry, ())]
        plain = [passage for passage in self.recorded if not passage.is_open] + plain
        further = self._with_further_calls(unfinished)
        is_certain = plain and further and len({passage.points for passage in plain + further}) == 1
        if is_certain and self.has_play and plain[0].booked.target:
            self.passages = [_however_it_ended(passage) for passage in plain]
            self.gaps.discard(Gap.UNFINISHED)
            return
        may_trust = self.written is not None and not self.gaps - {Gap.UNFINISHED}
        options = plain if may_trust and self.has_play and any(map(self._fits, plain)) else []
        options = options or plain * self.has_play + further
        if may_trust and any(map(self._fits, options)):
            self.passages, self.is_on_trust = options, True
            self.gaps.discard(Gap.UNFINISHED)
        elif Gap.UNFINISHED in self.gaps or any(map(self._fits, options)):
            self.passages = options or self.recorded
            self.gaps.add(Gap.UNFINISHED)

    def _with_further_calls(self, unfinished: list[Passage]) -> list[Passage]:
        found: list[Passage] = []
        for passage in unfinished:
            if len(found) > limits.SCORES_FOLLOWED * 4:
                return [p._replace(after=p.after._replace(is_vague=True)) for p in found]
            if not (passage.booked.target or self.written):
                break
            booked, rounds = passage.booked, passage.enquiry.unfinished(passage.possibility.states)
            if booked.target:
                found += [self._moved(passage, score) for score in sorted(further_scores(booked, rounds))]
            elif self.written and rounds and could_have_gained(*rounds[0], booked.score, self._meant(passage)):
                found.append(self._moved(passage, self._meant(passage)))
        return found

    def _moved(self, passage: Passage, score: Score) -> Passage:
        """The same, brought to this score by what the record does not show."""
        changes = enumerate(map(sub, score, passage.booked.score))
        at, why = self.result_at or 0, say("award.from-the-sheet")
        awards = passage.awards + tuple(
            Award(side, points, at, "match", "result", why) for side, points in changes if points
        )
        after = passage.after._replace(scoreboard=passage.after.scoreboard._replace(score=score))
        possibility = passage.possibility._replace(outcome=passage.possibility.outcome._replace(finished=True))
        return Passage(
            passage.before, possibility, passage.enquiry, passage.booked._replace(score=score), awards, after
        )

    # The sheet

    def _meant(self, passage: Passage) -> Score:
        """The written score, less the slip that the sheet is known to carry."""
        assert self.written
        return tuple(map(sub, self.written, passage.before.slip)) if passage.before.slip else self.written

    def _fits(self, passage: Passage) -> bool:
        score, target = passage.booked.score, passage.booked.target
        if self.written == score:
            return True
        shown = tuple(map(add, score, passage.before.slip)) if passage.before.slip else score
        return self.written in (shown, tuple(min(points, target or points) for points in shown))

    def _read_sheet(self, written: Score) -> None:
        fitting = list(filter(self._fits, self.passages))
        if Gap.REFERRED in self.gaps and self._could_be_more(self.passages[0], written):
            return
        if not fitting and (
            vague := [
                p
                for p in self.passages
                if (p.before.is_vague or Gap.SAMPLED in self.gaps) and self._could_be_more(p, written)
            ]
        ):
            moved = self._moved(vague[0], written)
            fitting = [moved._replace(after=moved.after._replace(is_vague=False))]
        self.is_on_trust |= bool(fitting) and len({p.points for p in (*self.passages, *fitting)}) > 1 and not self.gaps
        self.is_mismatch = not fitting
        kept = self.passages if Gap.SHEET in self.gaps or not fitting else fitting
        if fitting and not self.gaps:
            kept = [passage for passage in kept if not passage.is_open] or kept
        self.passages = [p if p.booked.score == written and not p.after.slip else _with_slip(p, written) for p in kept]

    def _could_be_more(self, passage: Passage, written: Score) -> bool:
        if not passage.booked.target:
            return sum(written) == sum(passage.booked.score)
        return min(map(sub, self._meant(passage), passage.booked.score)) >= 0 or self.is_blind


def _however_it_ended(passage: Passage) -> Passage:
    bet, why = passage.booked.rules.bets[MAIN].name, say("award.however-it-ended")
    awards = tuple(a._replace(message=why) if a.bet == bet and not a.foul else a for a in passage.awards)
    return passage._replace(awards=awards)


def _with_slip(passage: Passage, written: Score) -> Passage:
    slip = tuple(map(sub, written, passage.booked.score))
    return passage._replace(after=passage.after._replace(slip=slip if any(slip) else ()))


def _kind_of_hand(scoreboard: Scoreboard) -> Hashable:
    special = special_hand(scoreboard.rules, scoreboard.score, scoreboard.target)
    return special, scoreboard.is_duels, scoreboard.seats_from(scoreboard.mano)


def _gist(passages: Iterable[Passage]) -> set[Hashable]:
    return {(passage.booked.score, passage.possibility.faults) for passage in passages}


def _own_award(entry: Entry, at: int, scoreboard: Scoreboard) -> Award:
    article, key, reason = entry.grounds or ("", "", "")
    why = sentences(
        say("award.by-referee"),
        say("award.reason", reason=reason.rstrip(".")) if reason else None,
        say("award.cites", number=article) if article and not key else None,
    )
    return Award(scoreboard.seating.sides[entry.player], entry.numbers[0], at, "award", "award", why, clause=key)
