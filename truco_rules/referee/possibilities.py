"""Every way in which a recorded hand may have gone, given what the record leaves out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import ANSWERS, TESTIMONY, Action, Code
from truco_rules.engine.moves import apply, is_trick_open_to_doubt
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Ending, State
from truco_rules.engine.tricks import hand_winner
from truco_rules.messages import say
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.following import Follower, Reading
from truco_rules.referee.forgotten import is_consistent
from truco_rules.referee.sightings import Sightings
from truco_rules.ruleset.cards import Cards
from truco_rules.scoring.outcome import Fault, Note, Outcome
from truco_rules.scoring.remedies import Priors, with_faults
from truco_rules.scoring.settle import settle

Numbered = list[tuple[int, Entry]]


class Possibility(NamedTuple):
    outcome: Outcome
    states: tuple[State, ...]  # one, or one for each duel
    skipped: bool = False  # a duel was left unfinished, and the next began


class Enquiry:
    """One hand, judged at one score."""

    def __init__(
        self, scoreboard: Scoreboard, entries: Sequence[Entry], priors: Priors, misdeals: Sequence[Fault]
    ) -> None:
        self.scoreboard, self.entries, self.priors = scoreboard, entries, priors
        self.sightings = Sightings(scoreboard, entries)
        self.rounds = scoreboard.rounds()
        self.parts, strays = _split(entries, self.rounds, scoreboard)
        self.opening_faults = (*misdeals, *self.sightings.faults, *strays)

    def possibilities(self, play_out: bool = False) -> list[Possibility]:
        """With `play_out`, a hand that stops short is finished in each way that needs no further call."""
        turn_ups = self.sightings.possible_turn_ups()
        found = most_innocent([p for turn_up in turn_ups for p in self._with_turn_up(turn_up, play_out)])
        return found if len(turn_ups) == 1 else self._on_missing_turn_up(found, len(turn_ups))

    def _on_missing_turn_up(self, found: list[Possibility], tried: int) -> list[Possibility]:
        """Says so if the outcome hangs on it, or if some turn-ups were set aside because they would mean a foul."""
        gists: dict[Cards, set[object]] = {}
        for possibility in found:
            gists.setdefault(possibility.states[0].deal.turn_up, set()).add(_gist(possibility))
        doubts = (say("doubt.turn-up"),) if len(set(map(frozenset, gists.values()))) > 1 else ()
        notes = (Note(0, say("note.turn-up-assumed"), "turn-up"),) if len(gists) < tried else ()
        return [
            p._replace(outcome=p.outcome._replace(doubts=doubts + p.outcome.doubts, notes=notes + p.outcome.notes))
            for p in found
        ]

    def _with_turn_up(self, turn_up: Cards, play_out: bool) -> list[Possibility]:
        found = list(self._round(0, self.scoreboard, turn_up, play_out, self.priors))
        for index in range(1, len(self.rounds)):
            begun = bool(self.parts[index])
            found = [
                Possibility(
                    _joined(earlier.outcome, later.outcome),
                    earlier.states + later.states,
                    earlier.skipped or (begun and not earlier.outcome.finished and scoreboard.winner is None),
                )
                for earlier in _distinct(most_innocent(found))
                for scoreboard in [
                    self.scoreboard.book(earlier.outcome.awards)[0]._replace(carried=earlier.outcome.carried)
                ]
                for later in self._round(
                    index, scoreboard, turn_up, play_out, with_faults(self.priors, earlier.outcome.faults)
                )
            ]
        return found

    def _round(
        self, index: int, scoreboard: Scoreboard, turn_up: Cards, play_out: bool, priors: Priors
    ) -> Iterator[Possibility]:
        sightings = self.sightings
        state = scoreboard.deal(self.rounds[index], tuple(sightings.known), turn_up, len(self.rounds) > 1)
        readings = Follower(sightings.refusals, priors).follow(state, self.parts[index])
        if len(self.rounds) > 1 and not index:
            pairs = [
                say("note.duel", first=state.name(first), second=state.name(second)) for first, second in self.rounds
            ]
            for reading in readings:
                reading.notes = (Note(0, say("note.duels", pairs=pairs)), *reading.notes)
        for reading in _plausible(readings, sightings.suitless):
            fouls = reading.fouls if index else self.opening_faults + reading.fouls
            doubts = (say("doubt.tricks", tricks=reading.open_tricks),) if reading.open_tricks else ()
            for ended in _endings(reading.state) if play_out and not reading.stopped else (reading.state,):
                for outcome in settle(ended, fouls, priors, sightings.suitless):
                    if reading.notes or doubts:
                        outcome = outcome._replace(notes=reading.notes + outcome.notes, doubts=doubts + outcome.doubts)
                    yield Possibility(outcome, (reading.state,), False)


def _split(
    entries: Sequence[Entry], rounds: tuple[tuple[int, ...], ...], scoreboard: Scoreboard
) -> tuple[list[Numbered], list[Fault]]:
    """Each duel's own statements. One that breaks into an earlier duel is out of turn."""
    if len(rounds) == 1:
        return [list(enumerate(entries))], []
    duel_of = {seat: index for index, seats in enumerate(rounds) for seat in seats}
    moves = [
        (at, e) for at, e in enumerate(entries) if e.statement.kind == StatementKind.ACTION and e.does not in TESTIMONY
    ]
    last_move = {duel_of[entry.player]: at for at, entry in moves}
    parts: list[Numbered] = [[] for _ in rounds]
    strays = []
    duel = 0
    for at, entry in enumerate(entries):
        if entry.statement.kind == StatementKind.ACTION:
            duel = duel_of[entry.player]
            # Fewer statements are out of place on one reading than on the other: this one, or the earlier duel's last.
            unfinished = [(a, e) for a, e in moves if a > at and duel_of[e.player] < duel]
            own = [a for a, e in moves if duel_of[e.player] == duel and unfinished and a < unfinished[-1][0]]
            if entry.does not in TESTIMONY and unfinished and len(own) <= len(unfinished):
                names = [
                    scoreboard.seating.names[seat] for seat in rounds[min(d for d in last_move if last_move[d] > at)]
                ]
                message = say("foul.not-their-duel", name=scoreboard.seating.names[entry.player], names=names)
                strays.append(Fault(Code.OUT_OF_TURN, entry.seat, at, "duels", message))
                continue
        if entry.statement.kind in (StatementKind.ACTION, StatementKind.TRICK):
            parts[duel].append((at, entry))
    return parts, strays


def _joined(first: Outcome, second: Outcome) -> Outcome:
    # A redeal annuls every duel; faults on both sides, only their own.
    redeal = next((outcome.annulled for outcome in (first, second) if outcome.annulled in ("same", "next")), "")
    return Outcome(
        () if redeal else first.awards + second.awards,
        first.faults + second.faults,
        first.notes + second.notes,
        first.doubts + second.doubts,
        bool(redeal) or (first.finished and second.finished),
        redeal,
        second.carried,
        first.referred + second.referred,
    )


def _plausible(readings: list[Reading], suitless: Sequence[Cards]) -> list[Reading]:
    """Drop readings that no choice of the forgotten cards allows, then any that would make a count false."""
    if len(readings) == 1:
        return readings
    clean = [reading for reading in readings if not reading.fouls]
    for group in (clean, readings):
        if fitting := [reading for reading in group if is_consistent(reading.state, suitless, False)]:
            return [r for r in fitting if not r.state.claims or is_consistent(r.state, suitless, True)] or fitting
    return readings


def _endings(state: State) -> Iterator[State]:
    at = state.log[-1][2] if state.log else 0
    if state.ending:
        yield state
    elif state.bidding.pending:
        for kind in ANSWERS:
            yield from _endings(apply(state, Action(state.to_act()[0], kind), at))
    else:
        live = state.live_sides()
        certain = hand_winner(state.deal.setup, state.tricks, live, live)
        for side in (certain,) if isinstance(certain, int) and not is_trick_open_to_doubt(state) else live:
            yield state._replace(ending=Ending("assumed", side, at))


def fault_set(possibility: Possibility) -> frozenset[tuple[int, str]]:
    return frozenset((fault.at, fault.code) for fault in possibility.outcome.faults)


def most_innocent(found: list[Possibility]) -> list[Possibility]:
    """Uncertainty is never guilt: drop any possibility that has all the faults of another, and more."""
    if len(found) == 1:
        return found
    contradictions = [sum(fault.code == Code.TRICK_MISMATCH for fault in p.outcome.faults) for p in found]
    fewest = min(contradictions)
    found = [p for p, number in zip(found, contradictions, strict=True) if number == fewest]
    sets = set(map(fault_set, found))
    least = {faults for faults in sets if not any(other < faults for other in sets)}
    return sorted((p for p in found if fault_set(p) in least), key=lambda p: len(p.outcome.faults))


def _gist(possibility: Possibility) -> tuple[object, ...]:
    outcome, tricks = possibility.outcome, tuple(trick.side for state in possibility.states for trick in state.tricks)
    return tuple(award[:2] for award in outcome.awards), fault_set(possibility), outcome.finished, tricks


def _distinct(found: list[Possibility]) -> list[Possibility]:
    return list({_gist(p): p for p in found}.values())[: limits.READINGS_FOLLOWED // 8]
