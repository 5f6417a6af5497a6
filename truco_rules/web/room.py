"""One table: its seats and its game. Every change is stored before it takes effect."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from hashlib import sha256
from random import SystemRandom

from truco_rules.bots import BOT_NAMES, Bot, bot_problem, make_bot
from truco_rules.bots.table_talk import with_bots_talk
from truco_rules.engine.actions import Action
from truco_rules.engine.state import Seating
from truco_rules.messages import say
from truco_rules.play.errors import RefusedError
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import shuffled
from truco_rules.play.seats import Seat, bot_seats, checked_name, record_tags
from truco_rules.play.typed_actions import read_action, read_remark
from truco_rules.web.events import new_game, replay, spell_deal, spell_played
from truco_rules.web.ruleset_snapshots import Snapshot
from truco_rules.web.store import Event, EventKind, Store, StoredRecord, StoredRemark, StoredTable, TableOptions

_RANDOM = SystemRandom()
_Change = tuple[EventKind, int | None, str, str]  # an `Event` before it has a step and a time


def hash_token(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Room:
    def __init__(self, store: Store, options: TableOptions, snapshot: Snapshot) -> None:
        self._store, self.options, self.snapshot = store, options, snapshot
        self.seats: dict[int, Seat] = {}
        self.bots: list[Bot | None] = [None] * options.players
        self.game: LiveGame | None = None
        self.step = 0  # an action names the step that it answers, so that none is taken twice or late
        self.first_step = 0  # of this game
        self.active_at = self._began = time.time()
        self.record_key: str | None = None  # of the last game that was finished here
        self.ready: set[int] = set()  # the people who want another game
        self.on_change: Callable[[], None] = lambda: None

    def restore(self, stored: StoredTable) -> None:
        self._seat(stored.seats)
        self.active_at, self.record_key = stored.active_at, stored.record_key
        if stored.events:
            seating = self._seating(self.seats)
            self.game = replay(self.snapshot.rules, seating, stored.events, stored.remarks, self.options.honest)
            self.step, self.first_step, self._began = stored.events[-1].step, stored.events[0].step, stored.events[0].at

    def join(self, name: str, seat: int | None = None) -> tuple[int, str]:
        """The seat, and the token that it belongs to from now on."""
        seat = self._free(seat)[0]
        token = secrets.token_urlsafe(32)
        self._fill({seat: Seat(checked_name(name, self._names()), "", hash_token(token))})
        return seat, token

    def add_bots(self, bot: str, seat: int | None = None) -> None:
        """In this seat, or in every empty one."""
        if bot not in BOT_NAMES:
            raise RefusedError("unknown-bot")
        if problem := bot_problem(bot, self.snapshot.rules, self.options.players):
            raise RefusedError("unknown-bot", problem)
        free = self._free(seat)
        self._fill(dict(zip(free, bot_seats(bot, len(free), self._names(), self.options.players), strict=True)))

    def _names(self) -> list[str]:
        return [seat.name for seat in self.seats.values()]

    def _free(self, seat: int | None) -> list[int]:
        empty = [number for number in range(self.options.players) if number not in self.seats]
        if not empty:
            raise RefusedError("table-full")
        if seat is not None and seat not in empty:
            raise RefusedError("seat-taken")
        return empty if seat is None else [seat]

    def _fill(self, added: Mapping[int, Seat]) -> None:
        seats = self.seats | dict(added)
        self.active_at = time.time()
        if len(seats) == self.options.players:
            self._start(self._seating(seats), _RANDOM.randrange(len(seats)), added)
        else:
            self._commit(None, [], added)

    def _seat(self, added: Mapping[int, Seat]) -> None:
        self.seats |= added
        for number, seat in added.items():
            # A game in play must go on even if the expert's solution has since been deleted.
            bot = BOT_NAMES[0] if bot_problem(seat.bot, self.snapshot.rules, self.options.players) else seat.bot
            self.bots[number] = make_bot(bot, self.snapshot.rules, _RANDOM) if bot else None

    def _seating(self, seats: Mapping[int, Seat]) -> Seating:
        return Seating.of(tuple(seats[seat].name for seat in range(self.options.players)), self.options.solo)

    def _start(self, seating: Seating, mano: int, added: Mapping[int, Seat] | None = None) -> None:
        game = new_game(self.snapshot.rules, seating, mano, self.options.honest)
        game, deal = self._dealt(game, self.seats | dict(added or {}))
        self._commit(game, [("game", mano, "", ""), deal], added)

    def _dealt(self, game: LiveGame, seats: Mapping[int, Seat]) -> tuple[LiveGame, _Change]:
        dealt = shuffled(game.scoreboard, _RANDOM)
        game = with_bots_talk(game.deal(dealt), [seats[seat].bot for seat in sorted(seats)], _RANDOM)
        return game, ("deal", None, spell_deal(self.snapshot.rules, dealt), "")

    def get_ready(self, seat: int) -> bool:
        """For another game. Returns whether everyone now is."""
        if not (self.game and self.game.over):
            raise RefusedError("not-over")
        self.ready.add(seat)
        self.on_change()
        return all(taken.bot or number in self.ready for number, taken in self.seats.items())

    def play_again(self) -> None:
        if not (self.game and self.game.over):
            raise RefusedError("not-over")
        opening = self.game.opening
        self._start(opening.seating, (opening.mano + 1) % self.options.players)

    def deal(self) -> None:
        game, deal = self._dealt(self._going_on(), self.seats)
        self._commit(game, [deal])

    def act(self, seat: int, text: str) -> None:
        self.play(read_action(self._going_on(), seat, text))

    def tell(self, seat: int, name: str) -> None:
        game = self._going_on()
        self._commit(with_bots_talk(game.tell(read_remark(game, seat, name, _RANDOM)), self.bots, _RANDOM), [])

    def play(self, action: Action, timed_out: bool = False) -> None:
        before = self._going_on()
        comment = say("table.comment-timeout").text(self.options.lang) if timed_out else ""
        game = before.play(action, comment)
        self._commit(game, [("action", action.seat, spell_played(before, game), comment)])

    def stop(self, seat: int | None) -> None:
        """End the game early, at a player's wish or because it was abandoned."""
        why = say("table.comment-expired") if seat is None else say("table.comment-stopped", name=self.seats[seat].name)
        comment = why.text(self.options.lang)
        self._commit(self._going_on()._replace(stopped=comment), [("stop", seat, "", comment)])

    def _going_on(self) -> LiveGame:
        if self.game is None or self.game.over:
            raise RefusedError("not-playing")
        return self.game

    def _commit(
        self,
        game: LiveGame | None,
        events: Sequence[_Change],
        seats: Mapping[int, Seat] | None = None,
    ) -> None:
        now = time.time()
        numbered = [Event(step, now, *event) for step, event in enumerate(events, self.step + 1)]
        record = self._record(game) if game and game.over else None
        self._store.save(self.options.code, self.active_at, seats, numbered, record, self._new_remarks(game, events))
        self._seat(seats or {})
        if numbered and numbered[0].kind == "game":
            self.first_step, self._began, self.ready = numbered[0].step, now, set()
        self.game, self.step = game, self.step + len(events)
        self.record_key = record.key if record else self.record_key
        self.on_change()

    def _new_remarks(self, game: LiveGame | None, events: Sequence[_Change]) -> list[StoredRemark]:
        is_new_hand = any(kind == "deal" for kind, *_ in events)
        stored = len(self.game.hand.talk) if self.game and self.game.hand and not is_new_hand else 0
        talk = list(enumerate(game.hand.talk if game and game.hand else ()))[stored:]
        return [StoredRemark(self.step + len(events), place, r.seat, r.name, r.caught_by) for place, r in talk]

    def _record(self, game: LiveGame) -> StoredRecord:
        tags = record_tags([self.seats[seat] for seat in sorted(self.seats)], date.fromtimestamp(self._began))
        file = f"{datetime.fromtimestamp(self._began):%Y-%m-%d-%H%M%S}-{self.options.code}-{self.step + 1}.truco"
        return StoredRecord(secrets.token_urlsafe(18), file, game.record(self.snapshot.header, tags, self.options.lang))
