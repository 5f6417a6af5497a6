"""Every way in which a recorded hand may have gone, from one score."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from truco_rules.engine.actions import TESTIMONY, Code
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import MAIN, State
from truco_rules.evidence.facts import Count, either
from truco_rules.evidence.world import Way, World, each_way
from truco_rules.messages import say
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.endings import played_out, possible_winners
from truco_rules.referee.following import Follower, Numbered
from truco_rules.referee.reading import Reading
from truco_rules.referee.sightings import Sightings
from truco_rules.scoring.outcome import Doubt, Fault, Outcome
from truco_rules.scoring.pledges import Pledge, challenged, least_broken, pledges_in
from truco_rules.scoring.remedies import Priors, with_faults
from truco_rules.scoring.settle import settle_one

Rounds = tuple[tuple[int, ...], ...]
Takers = tuple[int | None, ...]


class Line(NamedTuple):
    """A reading of one round as it is recorded, and as it is scored: the same, unless it is played out."""

    recorded: Reading
    scored: Reading


Groups = Sequence[list[Line]]  # by round, those that score the same


class Possibility(NamedTuple):
    outcome: Outcome
    states: tuple[State, ...]  # as recorded: one, or one for each duel
    takers: tuple[frozenset[Takers], ...]  # by round, each way in which its tricks may have gone
    slips: tuple[int, int]
    world: World
    is_one_of_several: bool  # the states stand for others that score the same

    @property
    def faults(self) -> frozenset[tuple[int, Code]]:
        return frozenset([(fault.at, fault.code) for fault in self.outcome.faults])


class Enquiry:
    def __init__(
        self, scoreboard: Scoreboard, rounds: Rounds, sightings: Sightings, priors: Priors, misdeals: Sequence[Fault]
    ) -> None:
        self.scoreboard, self.priors, self.world = scoreboard, priors, sightings.world
        parts, strays = _split(sightings.entries, rounds, scoreboard)
        self.opening_faults, self.strays = (*misdeals, *sightings.faults, *strays), len(strays)
        self.notes = sightings.notes(rounds, scoreboard.is_duels)
        self.readings: list[list[Reading]] = []
        for order, part in zip(rounds, parts, strict=True):
            state = sightings.dealt(scoreboard, order, scoreboard.is_duels)
            self.readings.append(Follower(self.world, sightings.refusals, priors, part).follow(state))
            priors = with_faults(priors, self.readings[-1][0].fouls)
        self.is_broken_off = len(rounds) > 1 and any(
            part and not any(r.state.ending or r.stopped for r in earlier)
            for earlier, part in zip(self.readings, parts[1:], strict=False)
        )
        self.is_all_known = self.world.deals.is_complete and not sightings.has_forgotten_cards
        self._endings: dict[int, list[Reading]] = {}

    def as_recorded(self) -> list[Possibility]:
        reading, way = self.readings[0][0], Way(self.world)
        if self.is_all_known and len(self.readings) == 1 == len(self.readings[0]) and not reading.facts:
            # There is one deal, so nothing is searched for: a pledge is true of it or not.
            broken = frozenset([pledge for pledge in pledges_in(reading.state) if not way.world.allows(pledge.fact)])
            return [self._settled([[Line(reading, reading)]], broken, self.opening_faults, way)]
        return self._possibilities([[Line(reading, reading) for reading in rounds] for rounds in self.readings])

    def played_out(self) -> list[Possibility]:
        """With each round that stops short finished in every way that needs no further call."""
        return self._possibilities(
            [[Line(r, end) for r in rounds for end in self._ends(r)] for rounds in self.readings]
        )

    def _ends(self, reading: Reading) -> list[Reading]:
        if id(reading) not in self._endings:
            self._endings[id(reading)] = played_out(reading, self.world)
        return self._endings[id(reading)]

    def unfinished(self, states: Sequence[State]) -> list[tuple[State, set[int | None]]]:
        """Each of these rounds that stops short, and who could still take it."""
        return [
            (state, possible_winners(state, [end.state for r in rounds if not r.state.ending for end in self._ends(r)]))
            for state, rounds in zip(states, self.readings, strict=True)
            if not state.ending
        ]

    def _possibilities(self, lines: list[list[Line]]) -> list[Possibility]:
        combinations: list[tuple[Groups, World]]
        combinations = [(groups, self._world_of(groups)) for groups in product(*map(_grouped, lines))]
        fouls = self.opening_faults
        if len(lines) > 1 and combinations:
            if not (fitting := [(groups, world) for groups, world in combinations if world.allows()]):
                fouls += (Fault(Code.TRICK_MISMATCH, None, 0, "ranking", say("foul.tricks-impossible")),)
            combinations = fitting or [(groups, self.world) for groups, _ in combinations]
        if self.scoreboard.rules.tricks.must:
            combinations = self._following_suit(combinations)
        found: list[Possibility] = []
        for groups, world in combinations:
            pledges = [pledge for group in groups for pledge in pledges_in(group[0].recorded.state)]
            for broken in least_broken(world, pledges):
                honest = world.given(*[pledge.fact for pledge in pledges if pledge not in broken])
                left = [[c for c in g if len(g) == 1 or honest.allows(*c.scored.facts)] or g for g in groups]
                found += each_way(honest, partial(self._settled, left, broken, fouls))
                found += self._if_challenges_were_right(left, world, pledges, broken, fouls)
        return most_innocent(found)

    def _following_suit(self, combinations: list[tuple[Groups, World]]) -> list[tuple[Groups, World]]:
        """Where it could matter, and some deal allows it, forgotten cards are taken to have followed suit."""
        rules = self.scoreboard.rules
        if len(combinations) == 1 and len(rules.bets) == 1 and not rules.tricks.pays.card_points:
            return combinations
        lawful = []
        for groups, world in combinations:
            for reading in (group[0].scored for group in groups if not group[0].scored.fouls):
                if duties := tuple(world.suits_followed(reading.state)):
                    world = world.with_plays(reading.state).given(*duties)
            lawful += [(groups, world)] if world.allows() else []
        return lawful or combinations

    def _if_challenges_were_right(
        self, groups: Groups, world: World, pledges: list[Pledge], broken: frozenset[Pledge], fouls: tuple[Fault, ...]
    ) -> Iterator[Possibility]:
        """Cards that nobody saw leave a challenge open. That is a doubt, and no finding."""
        for pledge in [pledge for group in groups for pledge in challenged(group[0].recorded.state, pledges)]:
            kept = [other.fact for other in pledges if other not in broken and other != pledge]
            denied = world.given(*kept, Count.qualifying(pledge.fact.bet, pledge.fact.seat))
            if pledge in broken or not denied.allows():
                continue
            doubt = Doubt("challenge", pledge.fact.bet.index, pledge.fact.seat, (pledge.fact.seat,))
            for found in each_way(denied, partial(self._settled, groups, broken | {pledge}, fouls)):
                faults = tuple(f for f in found.outcome.faults if (f.code, f.seat) != (pledge.code, pledge.fact.seat))
                outcome = found.outcome._replace(faults=faults, doubts=(*found.outcome.doubts, doubt))
                yield found._replace(outcome=outcome)

    def _world_of(self, groups: Groups) -> World:
        world = self.world
        for group in groups:
            # Tricks that not every member has played are left to their facts.
            shortest = min((line.scored.state for line in group), key=lambda state: len(state.log))
            world = world.after(shortest, either([line.scored.facts for line in group]))
        return world

    def _settled(self, groups: Groups, broken: frozenset[Pledge], fouls: tuple[Fault, ...], way: Way) -> Possibility:
        scoreboard, priors, total = self.scoreboard, self.priors, None
        takers: tuple[frozenset[Takers], ...] = ()
        states: tuple[State, ...] = ()
        mismatches, slips, several = 0, self.strays, False
        for group in groups:
            (recorded, scored), ways = group[0], frozenset([_takers(line.recorded.state) for line in group])
            takers, states = (*takers, ways), (*states, recorded.state)
            if recorded.fouls:
                mismatches, slips = mismatches + recorded.slips[0], slips + recorded.slips[1]
            several = several or len(ways) > 1 or recorded.is_one_of_several
            outcome = settle_one(scoreboard.rescored(scored.state), way, broken, fouls + scored.fouls, priors)
            if len(ways) > 1 or scored is not recorded:
                outcome = _without_tricks_named(outcome, scored.state, scored is recorded)
            if notes := (() if total else self.notes) + recorded.notes:
                outcome = outcome._replace(notes=notes + outcome.notes)
            outcome = outcome._replace(doubts=recorded.doubts + outcome.doubts) if recorded.doubts else outcome
            total = _joined(total, outcome) if total else outcome
            if len(groups) > 1:
                scoreboard = scoreboard.book(outcome.awards)[0]._replace(carried=outcome.carried)
                priors, fouls = with_faults(priors, outcome.faults), ()
        assert total
        return Possibility(total, states, takers, (mismatches, slips), way.world, several)


def _takers(state: State) -> Takers:
    return tuple([trick.side for trick in state.tricks])


def _grouped(lines: list[Line]) -> list[list[Line]]:
    """Those that score the same go together."""
    if len(lines) == 1:
        return [lines]
    groups: dict[Hashable, list[Line]] = {}
    for line in lines:
        reading, state = line.scored, line.scored.state
        only_winner_counts = state.ending and not (state.deal.rules.chips or state.deal.rules.tricks.by_suit)
        tricks = state.ending[:2] if state.ending and only_winner_counts else (_takers(state), state.turn)
        slips = tuple((foul.at, foul.code) for foul in reading.fouls)
        played = state.played, line.recorded.state.played, line.recorded.state.ending is None
        key = tricks, played, state.bidding, state.claims, state.out, slips, reading.doubts
        groups.setdefault(key, []).append(line)
    return list(groups.values())


def _without_tricks_named(outcome: Outcome, state: State, is_recorded: bool) -> Outcome:
    """The reason for the hand must not tell of tricks that only one reading has."""
    name = state.deal.rules.bets[MAIN].name
    reason = say("award.whichever-tricks" if is_recorded else "award.by-result")
    awards = [
        a._replace(message=reason) if a.bet == name and a.points > 0 and not a.foul else a for a in outcome.awards
    ]
    return outcome._replace(awards=tuple(awards))


def _split(entries: Sequence[Entry], rounds: Rounds, scoreboard: Scoreboard) -> tuple[list[Numbered], list[Fault]]:
    """Each round's actions and `trick:` lines. One that breaks into an earlier duel is out of turn."""
    play = [(at, e) for at, e in enumerate(entries) if e.action or e.statement.kind == StatementKind.TRICK]
    if len(rounds) == 1:
        return [play], []
    duel_of = {seat: index for index, seats in enumerate(rounds) for seat in seats}
    moves = [(at, duel_of.get(e.player, 0)) for at, e in play if e.action and e.does not in TESTIMONY]
    parts: list[list[tuple[int, Entry]]] = [[] for _ in rounds]
    strays, duel, names = [], 0, scoreboard.seating.names
    for at, entry in play:
        duel = duel if entry.seat is None else duel_of.get(entry.seat, duel)
        # Fewer statements are out of place on one reading than on the other: this one, or the earlier duel's last.
        unfinished = [(place, its) for place, its in moves if place > at and its < duel]
        own = [place for place, its in moves if its == duel and unfinished and place < unfinished[-1][0]]
        if (at, duel) in moves and unfinished and len(own) <= len(unfinished):
            pair = [names[seat] for seat in rounds[min(its for _, its in unfinished)]]
            message = say("foul.not-their-duel", name=names[entry.player], names=pair)
            strays.append(Fault(Code.OUT_OF_TURN, entry.seat, at, "duels", message))
        else:
            parts[duel].append((at, entry))
    return list(parts), strays


def _joined(first: Outcome, second: Outcome) -> Outcome:
    # A redeal annuls every duel; faults on both sides, only their own.
    redeal = next((outcome.annulled for outcome in (first, second) if outcome.annulled in ("same", "next")), None)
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


def most_innocent(found: list[Possibility]) -> list[Possibility]:
    """Uncertainty is never guilt: drop any possibility that has all the faults of another, and more."""
    if len(found) < 2:
        return found
    sets = {possibility.faults for possibility in found}
    least = {faults for faults in sets if not any(other < faults for other in sets)}
    return [possibility for possibility in found if possibility.faults in least]
