"""Following a hand's statements through the engine, on every reading that the record allows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from math import comb

from truco_rules import limits
from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, DEPARTURES, TESTIMONY, Action, ActionKind, Code, Refusal
from truco_rules.engine.moves import check
from truco_rules.engine.state import State
from truco_rules.evidence.world import World
from truco_rules.messages import say
from truco_rules.notation.actions import resolve
from truco_rules.notation.meaning import Entry
from truco_rules.referee.reading import EarlyCard, Reading, merged
from truco_rules.referee.unwritten import if_answer_unwritten
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.outcome import Fault, Note
from truco_rules.scoring.remedies import Priors, remedy_for

Numbered = Sequence[tuple[int, Entry]]
_ABOUT_THE_CARD = (Code.CARD_NOT_HELD, Code.DUPLICATE_CARD, Code.PLAY_NOT_ALLOWED, Code.REVOKE)
_SLACK = 2  # a wrong guess at a trick soon piles up fouls, so a reading this far behind is dropped


class Follower:
    def __init__(self, world: World, refusals: Mapping[int, Refusal], priors: Priors, entries: Numbered) -> None:
        """`refusals` are the cards that their players cannot have held. `entries` are actions and `trick:` lines."""
        self.world, self.refusals, self.priors, self.entries = world, refusals, priors, entries
        self.has_dropped = False
        self.most_slips: tuple[int, int] | None = None  # those of a possible reading that is already known

    def follow(self, state: State) -> list[Reading]:
        """The possible readings that have the fewest slips."""
        readings = self._follow(state, 0)
        if len(readings) == 1 and not (self.has_dropped or readings[0].facts):
            return readings
        best = self._best(readings)
        if self.has_dropped and (not best or best[0].fouls):
            self.most_slips = best[0].slips if best else None
            best = self._best(readings := self._follow(state, _SLACK)) or best
        return best or [_without_facts(min(readings, key=lambda reading: reading.slips))]

    def _follow(self, state: State, slack: int) -> list[Reading]:
        readings = [Reading(state)]
        for at, entry in self.entries:
            if entry.action and len(readings) == 1 and not readings[0].early:
                readings = self._act(readings[0], entry.action, at)
            elif entry.action:
                if entry.does not in TESTIMONY:
                    readings = self._play_early_cards(readings, entry.seat)
                if entry.does in CARD_PLAYS:
                    readings += [other for reading in readings for other in self._if_early_card_won(reading, entry)]
                readings = [after for reading in readings for after in self._act(reading, entry.action, at)]
            else:
                readings = self._confirm_trick(self._play_early_cards(readings, None), entry, at)
            if len(readings) > 1:
                readings = self._likeliest(readings, slack)
        return self._play_early_cards(readings, None)

    def _likeliest(self, readings: list[Reading], slack: int) -> list[Reading]:
        if self.most_slips:
            readings = [reading for reading in readings if reading.slips <= self.most_slips] or readings
        readings = sorted(readings, key=lambda reading: len(reading.fouls))
        first = next((at for at, r in enumerate(readings) if r.is_possible(self.world)), 0) if slack else 0
        kept = [reading for reading in readings[first:] if len(reading.fouls) <= len(readings[first].fouls) + slack]
        self.has_dropped |= len(kept) < len(readings)
        kept = merged(kept) if any(not reading.state.plays for reading in kept) else kept
        if len(kept) > limits.READINGS_FOLLOWED:
            self.world.deals.is_sampled |= len(kept[limits.READINGS_FOLLOWED].fouls) == len(kept[0].fouls)
        return kept[: limits.READINGS_FOLLOWED]

    def _best(self, readings: list[Reading]) -> list[Reading]:
        for rank in sorted({(reading.slips, reading.liberties) for reading in readings}):
            if best := [r for r in readings if (r.slips, r.liberties) == rank and r.is_possible(self.world)]:
                return best
        return []

    def _act(self, reading: Reading, said: Action, at: int) -> list[Reading]:
        state = reading.state
        if reading.stopped:
            return [reading]
        action = resolve(said, state)
        if reading.taken and action.kind in CARD_PLAYS:
            is_repeat = any(taken.cards == action.cards for taken in reading.taken if taken.seat == action.seat)
            reading.taken = tuple(taken for taken in reading.taken if taken.seat != action.seat)
            if is_repeat:
                return [reading]
        refusal = check(state, action)
        if at in self.refusals and (not refusal or refusal.code in _ABOUT_THE_CARD):
            refusal = self.refusals[at]
        if refusal:
            supposed = self._supposing(reading, action, refusal, at)
            return self._foul(reading, action, refusal, at) + [r for s in supposed for r in self._act(s, said, at)]
        if action.claim and action.kind == ActionKind.CLAIM and not self._is_a_declaration(state, action):
            reading.notes += (Note(at, say("note.not-a-count", name=state.name(action.seat), count=action.claim[0])),)
            return [reading]
        if action.kind in DEPARTURES:
            reading.notes += _on_leaving(state, action, at)
        if (reading.early or reading.struck) and action.kind in CARD_PLAYS:
            reading.early = tuple(early for early in reading.early if early.action.seat != action.seat)
            reading.struck = tuple(seat for seat in reading.struck if seat != action.seat)
        return reading.advanced(action, at, self.world)

    def _supposing(self, reading: Reading, action: Action, refusal: Refusal, at: int) -> list[Reading]:
        """The readings on which something unwritten would make a refused action lawful."""
        state = reading.state
        if refusal.code == Code.ANSWER_OWED and action.kind not in (*ANSWERS, *DEPARTURES):
            return if_answer_unwritten(reading, action, at, [entry for place, entry in self.entries if place >= at])
        if refusal.code == Code.OUT_OF_TURN and state.turn in reading.struck and not state.bidding.pending:
            note = Note(at, say("note.struck-card", name=state.name(state.turn)))
            other = replace(reading, liberties=reading.liberties + 1, notes=(*reading.notes, note))
            return other.with_forgotten_card(at, self.world)
        return []

    def _foul(self, reading: Reading, action: Action, refusal: Refusal, at: int) -> list[Reading]:
        state, seat, foul = reading.state, action.seat, refusal.foul or refusal.code
        is_repeat = foul == Code.HAND_OVER and any(fault.code == foul for fault in reading.fouls)
        if is_repeat or len(reading.fouls) > limits.FINDINGS_PER_MATCH:
            return [reading]
        earlier = self.priors.get((seat, foul), 0) + sum(
            (f.seat, f.foul or f.code) == (seat, foul) for f in reading.fouls
        )
        remedy = remedy_for(state.deal.rules, foul, earlier)
        stands, is_card = bool(remedy and remedy.stands), action.kind in CARD_PLAYS and not state.out >> seat & 1
        came_early = is_card and foul in (Code.OUT_OF_TURN, Code.ANSWER_OWED) and at not in self.refusals
        takes_effect = stands and not came_early and _can_stand(state, action, refusal)
        if takes_effect:
            reading.early = tuple(early for early in reading.early if not is_card or early.action.seat != seat)
        elif came_early:
            reading.early += (EarlyCard(action, at, stands),)
        elif is_card and not state.ending:
            reading.struck += (seat,)
        stood = takes_effect or (stands and came_early)
        reading.fouls += (
            Fault(
                refusal.code, seat, at, refusal.rule, refusal.message, refusal.foul, stood=stood, proof=refusal.proof
            ),
        )
        reading.stopped = bool(remedy and remedy.kind in ("forfeit-game", "redeal")) and foul != Code.REVOKE
        return reading.advanced(action, at, self.world) if takes_effect and not reading.stopped else [reading]

    def _play_early_cards(self, readings: list[Reading], speaker: int | None) -> list[Reading]:
        """An early card takes effect when its player's turn has come and someone else acts."""
        done = []
        while readings:
            reading = readings.pop()
            state = reading.state
            due = next((early for early in reading.early if early.action.seat == state.turn), None)
            is_halted = state.ending or state.bidding.pending or reading.stopped
            if not due or is_halted or (speaker == state.turn and not due.must_stand):
                done.append(reading)
                continue
            reading.early = tuple(early for early in reading.early if early is not due)
            if (refusal := check(state, due.action)) and refusal.code != Code.REVOKE:
                readings.append(reading)
                continue
            if max(due.action.cards) < UNKNOWN:
                reading.taken += (due.action,)
            readings += self._let_stand(reading, due)
        return done[::-1]

    def _if_early_card_won(self, reading: Reading, entry: Entry) -> list[Reading]:
        """A player whose early card was left on the table, and took the trick, is now leading, not playing again."""
        state = reading.state
        due = next((early for early in reading.early if early.action.seat == entry.seat == state.turn), None)
        if not due or reading.stopped or due.action.cards == entry.cards or check(state, due.action):
            return []
        early = tuple(other for other in reading.early if other is not due)
        others = self._let_stand(replace(reading, early=early, liberties=reading.liberties + 1), due)
        return [other for other in others if other.state.turn == entry.seat and not other.state.ending]

    def _let_stand(self, reading: Reading, card: EarlyCard) -> list[Reading]:
        reading.notes += (Note(card.at, say("note.early-card", name=reading.state.name(card.action.seat))),)
        reading.fouls = tuple(foul._replace(stood=True) if foul.at == card.at else foul for foul in reading.fouls)
        return reading.advanced(card.action, card.at, self.world)

    def _confirm_trick(self, readings: list[Reading], entry: Entry, at: int) -> list[Reading]:
        number, done = entry.statement.number, []
        while readings:
            waiting = []
            for reading in readings:
                state = reading.state
                is_due = len(state.tricks) < number if number else state.plays or len(state.tricks) == reading.confirmed
                if reading.stopped or (is_due and state.ending and state.ending.how == "tricks"):
                    reading.notes += () if reading.stopped else (Note(at, say("note.trick-after-end")),)
                    done.append(reading)
                elif is_due and not (state.ending or state.bidding.pending):
                    # The trick was not written out in full, so its other cards are forgotten ones.
                    waiting += reading.with_forgotten_card(at, self.world)
                else:
                    waiting += self._if_about_another_trick(reading, entry, at, bool(is_due))
                    done.append(_checked_against(reading, entry, at))
            readings = merged(waiting)[: limits.READINGS_FOLLOWED]
            self.world.deals.is_sampled |= len(readings) == limits.READINGS_FOLLOWED
        return done

    def _if_about_another_trick(self, reading: Reading, entry: Entry, at: int, is_due: bool) -> list[Reading]:
        """A trick may follow a call whose answer is unwritten. And after calls, an unnumbered one may be the next."""
        state = reading.state
        if state.ending or not state.log:
            return []
        if is_due:
            card = Action(state.turn, ActionKind.PLAY)
            return if_answer_unwritten(reading, card, at, [later for place, later in self.entries if place >= at])
        if entry.statement.number or state.log[-1][0].kind in CARD_PLAYS or state.bidding.pending:
            return []
        return [replace(reading, confirmed=len(state.tricks), liberties=reading.liberties + 1)]

    def _is_a_declaration(self, state: State, action: Action) -> bool:
        rules, index = state.deal.rules, state.bidding.showdown
        if index is None or rules.bets[index].showdown.impossible != "ignored":
            return True
        return is_a_count(rules, rules.bets[index], next(iter(self.world.deals.tables)), action.claim)


def _checked_against(reading: Reading, entry: Entry, at: int) -> Reading:
    state, number = reading.state, entry.statement.number
    reading.confirmed = len(state.tricks)
    if len(state.tricks) < number if number else not state.tricks or state.plays:
        reading.fouls += (Fault(Code.TRICK_MISMATCH, None, at, "tricks", say("foul.no-trick")),)
        return reading
    trick = state.tricks[(number or 0) - 1]
    if not entry.is_forgotten and trick.side != (None if entry.seat is None else state.side(entry.seat)):
        if any(max(play.cards) >= UNKNOWN for play in trick.plays) or reading.facts:
            message = say("foul.trick-impossible")
        elif trick.side is None:
            message = say("foul.trick-tied")
        else:
            message = say("foul.trick-taken", name=state.name(trick.top[0]))
        reading.fouls += (Fault(Code.TRICK_MISMATCH, None, at, "ranking", message),)
    return reading


def _without_facts(reading: Reading) -> Reading:
    fault = Fault(Code.TRICK_MISMATCH, None, reading.state.log[-1][2], "ranking", say("foul.tricks-impossible"))
    return replace(reading, facts=(), fouls=(*reading.fouls, fault))


def _on_leaving(state: State, action: Action, at: int) -> tuple[Note, ...]:
    """Whether partners play on differs between rulebooks, and is often what the table disputes."""
    setup, seat = state.deal.setup, action.seat
    partners = [state.name(s) for s in setup.seats_in(setup.members[setup.sides[seat]] & ~state.out) if s != seat]
    if not partners or state.deal.rules.chips:
        return ()
    alone = action.kind == ActionKind.LEAVE_ALONE or state.deal.rules.leaving.takes_out == "player"
    key = "note.left-alone" if alone else "note.left-with-side"
    return (Note(at, say(key, name=state.name(seat), partners=partners)),)


def _can_stand(state: State, action: Action, refusal: Refusal) -> bool:
    if action.kind in (ActionKind.CALL, ActionKind.RAISE):
        return not check(state._replace(turn=action.seat), action)
    return (
        refusal.code in (Code.PLAY_NOT_ALLOWED, Code.REVOKE)
        and len(action.cards) == state.deal.rules.tricks.cards_per_play
    )


@lru_cache(maxsize=4096)
def is_a_count(rules: Ruleset, bet: Bet, table: CardTable, claim: Value) -> bool:
    """Whether any holding could honestly state this. One that had to be announced for a cancelling bet cannot."""
    size = rules.hand_size + (rules.turn_up if bet.with_turn_up else 0)
    if not isinstance(bet.count, PointCount) or comb(len(rules.deck.cards), size) > limits.HOLDINGS_LISTED:
        return True
    above = [b.count for b in rules.bets if bet.index in b.cancels and b.count and b.announce and b.announce.compulsory]
    return any(
        bet.count.value(cards, table.wild)[: len(claim)] == claim
        and not any(count.value(cards, table.wild) for count in above)
        for cards in combinations(rules.deck.cards, size)
    )
