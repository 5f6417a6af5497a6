"""What happens at a table by itself: the clock, the bots, the next deal, and telling everyone."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Protocol

from truco_rules.bots import timeout_action
from truco_rules.bots.turns import interjection, next_action, person_due, person_might_call
from truco_rules.play.errors import RefusedError
from truco_rules.render.scene_json import Json, scene
from truco_rules.web.room import Room
from truco_rules.web.settings import RETRY_SECONDS, SOCKETS_PER_SEAT, Settings

# As multiples of the pace.
_PAUSE_FOR_CALLS = 2.5
_PAUSE_BETWEEN_HANDS = 5


class Guest(Protocol):
    """One open socket."""

    seat: int
    lang: str

    def send(self, message: Json) -> None: ...

    def dismiss(self, error: RefusedError) -> None: ...


def summary(room: Room) -> Json:
    """What anyone with the code may know."""
    options, rules = room.options, room.snapshot.rules
    seats = (room.seats.get(seat) for seat in range(options.players))
    return {
        "code": options.code,
        "ruleset": rules.name,
        "title": rules.title,
        "suits": rules.deck.suits,
        "digest": room.snapshot.digest,
        "solo": options.solo,
        "honest": options.honest,
        "turn_seconds": options.turn_seconds,
        "seats": [seat and {"name": seat.name, "bot": seat.bot} for seat in seats],
    }


class Host:
    """Play stands still while nobody is there, so that whoever comes back finds the same hand."""

    def __init__(self, room: Room, settings: Settings, on_game_over: Callable[[], None]) -> None:
        self.room, self._settings, self._on_game_over = room, settings, on_game_over
        self.guests: list[Guest] = []
        self._timer: asyncio.TimerHandle | None = None
        self._timed_step: int | None = None
        self._used = 0.0  # of this turn, up to `_running_since`
        self._running_since: float | None = None
        self._bots_asked = False
        self._told: dict[Guest, Json] = {}
        room.on_change = self._changed

    def welcome(self, guest: Guest) -> None:
        same_seat = [other for other in self.guests if other.seat == guest.seat]
        self.guests.append(guest)
        if len(same_seat) >= SOCKETS_PER_SEAT:
            self.guests.remove(same_seat[0])
            same_seat[0].dismiss(RefusedError("replaced"))
        self.room.active_at = time.time()
        self._changed()

    def see_off(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self._changed()

    def close(self) -> None:
        guests, self.guests = self.guests, []
        self._schedule()
        for guest in guests:
            guest.dismiss(RefusedError("expired"))

    def state(self, guest: Guest) -> Json:
        room, key = self.room, self.room.record_key
        links = ("record", "ruling", "replay", *(["ruleset"] if room.snapshot.file else []))
        return {
            "type": "state",
            "step": room.step,
            "seat": guest.seat,
            "table": summary(room),
            "present": sorted({other.seat for other in self.guests}),
            "ready": sorted(room.ready),
            "seconds_left": self._seconds_left(),
            "game": scene(room.game, guest.seat, guest.lang) if room.game else None,
            "links": {name: f"/games/{key}/{name}" for name in links} if key else None,
        }

    def _changed(self) -> None:
        ended = self.room.game and self.room.game.over and self.room.step != self._timed_step
        self._schedule()
        if ended:
            self._on_game_over()
        # A state with nothing new in it would tell of a signal that this seat did not see.
        told, self._told = self._told, {}
        for guest in list(self.guests):
            state = self.state(guest)
            self._told[guest] = state | {"seconds_left": None}
            if self._told[guest] != told.get(guest):
                guest.send(state)

    def _elapsed(self) -> float:
        return self._used + (
            0 if self._running_since is None else asyncio.get_running_loop().time() - self._running_since
        )

    def _seconds_left(self) -> float | None:
        room = self.room
        hand = room.game.in_play if room.game else None
        if not (hand and room.options.turn_seconds) or person_due(hand, room.bots) is None:
            return None
        return round(max(0, room.options.turn_seconds - self._elapsed()), 1)

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._used = self._elapsed()
        self._running_since = asyncio.get_running_loop().time() if self.guests else None
        if self._timed_step != self.room.step:
            self._timed_step, self._used, self._bots_asked = self.room.step, 0, False
        if self.guests and (wait := self._wait()) is not None:
            self._timer = asyncio.get_running_loop().call_later(max(0, wait - self._used), self._move_on)

    def _wait(self) -> float | None:
        """How long after the last change the table next does something itself."""
        room, settings = self.room, self._settings
        if room.game is None or room.game.over:
            return None
        if not (hand := room.game.in_play):
            has_lies = room.game.hand and room.game.hand.result and room.game.hand.result.faults
            return settings.pace * _PAUSE_BETWEEN_HANDS * (2 if has_lies else 1)
        if person_due(hand, room.bots) is None:
            return settings.pace * (_PAUSE_FOR_CALLS if person_might_call(hand, room.bots) else 1)
        if any(room.bots) and not self._bots_asked:
            return min(settings.pace, room.options.turn_seconds or settings.pace)
        return room.options.turn_seconds or None

    def _move_on(self) -> None:
        try:
            self._take_turn()
        except RefusedError as error:
            logging.getLogger(__name__).error("%s: %s", self.room.options.code, error)
            self._timer = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._move_on)

    def _take_turn(self) -> None:
        room = self.room
        assert room.game
        if not (hand := room.game.in_play):
            room.deal()
        elif (person := person_due(hand, room.bots)) is None:
            room.play(next_action(hand, room.bots))
        elif (declaring := hand.declaring) and (self._bots_asked or not any(room.bots)):
            room.play(declaring.honest_actions()[0], timed_out=True)
        elif self._bots_asked or not any(room.bots):
            room.play(timeout_action(hand.view(person), person, hand.legal(person)), timed_out=True)
        elif action := interjection(hand, room.bots):
            room.play(action)
        else:
            self._bots_asked = True
            self._schedule()
