"""Following a hand's statements through the engine. Where forgotten cards leave a trick open, each way is followed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from truco_rules import limits
from truco_rules.engine.actions import CARD_PLAYS, DEPARTURES, TESTIMONY, Action, ActionKind, Code, Refusal
from truco_rules.engine.moves import apply, award_trick, check, is_trick_open_to_doubt
from truco_rules.engine.state import State
from truco_rules.messages import say
from truco_rules.notation.actions import resolve
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.forgotten import possible_tops
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.scoring.outcome import Fault, Note
from truco_rules.scoring.proof import is_a_count
from truco_rules.scoring.remedies import Priors, remedy_for

_ABOUT_THE_CARD = (Code.CARD_NOT_HELD, Code.DUPLICATE_CARD, Code.PLAY_NOT_ALLOWED)


@dataclass(slots=True)
class Reading:
    """One way to read the record so far."""

    state: State
    fouls: tuple[Fault, ...] = ()
    notes: tuple[Note, ...] = ()
    early: tuple[tuple[Action, int, bool], ...] = ()  # cards that came early, and whether each must stand
    taken: dict[int, Cards] = field(default_factory=dict)  # by seat, an early card that has just taken effect
    open_tricks: tuple[int, ...] = ()  # tricks that could have gone another way
    confirmed: int = 0  # tricks that a `trick:` line has covered
    stopped: bool = False  # a remedy has ended the hand
    fallback: bool = False  # to be believed only if it needs fewer fouls than the plain reading


class Follower:
    def __init__(self, refusals: Mapping[int, Refusal], priors: Priors) -> None:
        """`refusals` are the cards that their players cannot have held, by entry."""
        self.refusals, self.priors = refusals, priors

    def follow(self, state: State, entries: Iterable[tuple[int, Entry]]) -> list[Reading]:
        readings = [Reading(state)]
        for at, entry in entries:
            kind = entry.statement.kind
            if kind == StatementKind.ACTION and len(readings) == 1 and not readings[0].early:
                readings = self._act(readings[0], entry, at)
            elif kind in (StatementKind.ACTION, StatementKind.TRICK):
                step = self._act if kind == StatementKind.ACTION else self._confirm_trick
                if entry.does not in TESTIMONY:
                    readings = self._play_early_cards(readings, entry.seat if kind == StatementKind.ACTION else None)
                if entry.does in CARD_PLAYS:
                    readings += [other for reading in readings for other in _if_early_card_won(reading, entry)]
                readings = _likeliest([after for reading in readings for after in step(reading, entry, at)])
        readings = self._play_early_cards(readings, None)
        if len(readings) == 1:
            return readings
        plain = min((len(r.fouls) for r in readings if not r.fallback), default=limits.FINDINGS_PER_MATCH * 2)
        better = [reading for reading in readings if reading.fallback and len(reading.fouls) < plain]
        return better or [reading for reading in readings if not reading.fallback]

    def _act(self, reading: Reading, entry: Entry, at: int) -> list[Reading]:
        state = reading.state
        if reading.stopped:
            return [reading]
        assert entry.action
        action = resolve(entry.action, state)
        if reading.taken and action.kind in CARD_PLAYS and reading.taken.pop(action.seat, None) == action.cards:
            return [reading]
        refusal = check(state, action)
        if at in self.refusals and (not refusal or refusal.code in _ABOUT_THE_CARD):
            refusal = self.refusals[at]
        if refusal:
            return self._foul(reading, action, refusal, at)
        if action.kind == ActionKind.CLAIM and not _is_a_declaration(state, action):
            reading.notes += (Note(at, say("note.not-a-count", name=state.name(action.seat), count=action.claim[0])),)
            return [reading]
        if action.kind in DEPARTURES:
            reading.notes += _on_leaving(state, action, at)
        if reading.early and action.kind in CARD_PLAYS:
            reading.early = tuple(early for early in reading.early if early[0].seat != action.seat)
        return _advance(reading, action, at)

    def _foul(self, reading: Reading, action: Action, refusal: Refusal, at: int) -> list[Reading]:
        state, seat, foul = reading.state, action.seat, refusal.foul or refusal.code
        if len(reading.fouls) > limits.FINDINGS_PER_MATCH or (
            foul == Code.HAND_OVER and any(f.code == foul for f in reading.fouls)
        ):
            return [reading]
        earlier = self.priors.get((seat, foul), 0) + sum(
            (f.seat, f.foul or f.code) == (seat, foul) for f in reading.fouls
        )
        remedy = remedy_for(state.deal.rules, foul, earlier)
        stands = bool(remedy and remedy.stands)
        came_early = (
            action.kind in CARD_PLAYS and foul in (Code.OUT_OF_TURN, Code.ANSWER_OWED) and at not in self.refusals
        )
        if came_early := came_early and not state.out >> seat & 1:
            reading.early += ((action, at, stands),)
        takes_effect = stands and not came_early and _can_stand(state, action, refusal)
        stood = takes_effect or (stands and came_early)
        reading.fouls += (Fault(refusal.code, seat, at, refusal.rule, refusal.message, refusal.foul, stood=stood),)
        reading.stopped = bool(remedy and remedy.kind in ("forfeit-game", "redeal"))
        return _advance(reading, action, at) if takes_effect and not reading.stopped else [reading]

    def _play_early_cards(self, readings: list[Reading], speaker: int | None) -> list[Reading]:
        """An early card takes effect when its player's turn has come and someone else acts."""
        done = []
        while readings:
            reading = readings.pop()
            state = reading.state
            due = next((early for early in reading.early if early[0].seat == state.turn), None)
            if (
                not due
                or state.ending
                or state.bidding.pending
                or reading.stopped
                or (speaker == state.turn and not due[2])
            ):
                done.append(reading)
                continue
            action, at, _ = due
            reading.early = tuple(early for early in reading.early if early is not due)
            if check(state, action):
                readings.append(reading)
                continue
            if max(action.cards) < UNKNOWN:
                reading.taken[action.seat] = action.cards
            readings += _let_early_card_stand(reading, action, at)
        return done[::-1]

    def _confirm_trick(self, reading: Reading, entry: Entry, at: int) -> list[Reading]:
        state = reading.state
        if reading.stopped:
            return [reading]
        number = entry.statement.number
        unwritten = len(state.tricks) < number if number else state.plays or len(state.tricks) == reading.confirmed
        if unwritten and not (state.ending or state.bidding.pending):
            # The trick was not written out in full, so its other cards are forgotten ones.
            forgotten = Action(state.turn, ActionKind.PLAY, (UNKNOWN,) * state.deal.rules.tricks.cards_per_play)
            return [r for after in _advance(reading, forgotten, at) for r in self._confirm_trick(after, entry, at)]
        reading.confirmed = len(state.tricks)
        if len(state.tricks) < number if number else not state.tricks or state.plays:
            reading.fouls += (Fault(Code.TRICK_MISMATCH, None, at, "tricks", say("foul.no-trick")),)
            return [reading]
        trick = state.tricks[(number or 0) - 1]
        if not entry.is_forgotten and trick.side != (None if entry.seat is None else state.side(entry.seat)):
            taken = (
                say("foul.trick-tied") if trick.side is None else say("foul.trick-taken", name=state.name(trick.top[0]))
            )
            reading.fouls += (Fault(Code.TRICK_MISMATCH, None, at, "ranking", taken),)
        return [reading]


def _advance(reading: Reading, action: Action, at: int) -> list[Reading]:
    state = reading.state = apply(reading.state, action, at)
    if not is_trick_open_to_doubt(state):
        return [reading]
    tops = possible_tops(state)
    opened = (*reading.open_tricks, len(state.tricks) + 1) if len(tops) > 1 else reading.open_tricks
    return [
        replace(reading, state=award_trick(state, top), taken=dict(reading.taken), open_tricks=opened) for top in tops
    ]


def _if_early_card_won(reading: Reading, entry: Entry) -> list[Reading]:
    """A player whose early card was left on the table, and took the trick, is now leading, not playing again."""
    state = reading.state
    due = next((early for early in reading.early if early[0].seat == entry.seat == state.turn), None)
    if not due or reading.stopped or due[0].cards == entry.cards or check(state, due[0]):
        return []
    early = tuple(other for other in reading.early if other is not due)
    other = replace(reading, early=early, taken=dict(reading.taken), fallback=True)
    return [r for r in _let_early_card_stand(other, *due[:2]) if r.state.turn == entry.seat and not r.state.ending]


def _let_early_card_stand(reading: Reading, action: Action, at: int) -> list[Reading]:
    reading.notes += (Note(at, say("note.early-card", name=reading.state.name(action.seat))),)
    reading.fouls = tuple(foul._replace(stood=True) if foul.at == at else foul for foul in reading.fouls)
    return _advance(reading, action, at)


def _on_leaving(state: State, action: Action, at: int) -> tuple[Note, ...]:
    """Whether partners play on differs between rulebooks, and is often what the table disputes."""
    setup, seat = state.deal.setup, action.seat
    partners = [state.name(s) for s in setup.seats_in(setup.members[setup.sides[seat]] & ~state.out) if s != seat]
    if not partners or state.deal.rules.chips:
        return ()
    alone = action.kind == ActionKind.LEAVE_ALONE or state.deal.rules.leaving.takes_out == "player"
    key = "note.left-alone" if alone else "note.left-with-side"
    return (Note(at, say(key, name=state.name(seat), partners=partners)),)


def _likeliest(readings: list[Reading]) -> list[Reading]:
    """A wrong guess at a trick soon piles up fouls; such readings are dropped."""
    if len(readings) > 1:
        fewest = min(len(reading.fouls) for reading in readings)
        readings = sorted((r for r in readings if len(r.fouls) <= fewest + 2), key=lambda reading: len(reading.fouls))
    return readings[: limits.READINGS_FOLLOWED]


def _can_stand(state: State, action: Action, refusal: Refusal) -> bool:
    if action.kind in (ActionKind.CALL, ActionKind.RAISE):
        return not check(state._replace(turn=action.seat), action)
    return refusal.code == Code.PLAY_NOT_ALLOWED and len(action.cards) == state.deal.rules.tricks.cards_per_play


def _is_a_declaration(state: State, action: Action) -> bool:
    deal = state.deal
    assert state.bidding.showdown is not None
    bet = deal.rules.bets[state.bidding.showdown]
    return bet.showdown.impossible != "ignored" or is_a_count(deal.rules, bet, deal.table, action.claim)
