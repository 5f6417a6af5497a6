"""All the tables of one server, and the folder that they live in."""

import logging
import os
import secrets
import time

from truco_rules.bots import BOT_NAMES, bot_problem
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.errors import RefusedError
from truco_rules.play.seats import checked_name, choose_table
from truco_rules.saving import save
from truco_rules.web.host import Host
from truco_rules.web.room import Room, hash_token
from truco_rules.web.ruleset_snapshots import Snapshot, Snapshots
from truco_rules.web.settings import Settings
from truco_rules.web.store import Store, StoredRecord, TableOptions

DATABASE = "tables.sqlite"
# No vowels, so that a code spells no word.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"

_log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, folder: str, snapshots: Snapshots, settings: Settings, lang: str = "en") -> None:
        self.snapshots, self.settings, self.lang = snapshots, settings, lang
        self.records_folder = os.path.join(folder, "records")
        os.makedirs(self.records_folder, exist_ok=True)
        self.store = Store(os.path.join(folder, DATABASE))
        self.hosts: dict[str, Host] = {}
        self._set_aside: set[str] = set()
        self._opened_at = time.time()
        for stored in self.store.tables():
            try:
                room = Room(self.store, stored.options, snapshots.of(*stored.ruleset))
                room.restore(stored)
            except TrucoError as error:
                self._set_aside.add(stored.options.code)
                cause = error.problems[0].located()
                _log.warning(say("table.set-aside", code=stored.options.code, cause=cause).text(lang))
            else:
                self._open(room)
        self._file_records()

    def _open(self, room: Room) -> Host:
        host = self.hosts[room.options.code] = Host(room, self.settings, self._file_records)
        return host

    def create(self, name: str, ruleset: str, options: TableOptions, bot: str | None = None) -> tuple[Host, int, str]:
        """A table with its maker seated, and with `bot` in the other seats if one is named. The code is made here."""
        snapshot = self.snapshots.offered.get(ruleset)
        if snapshot is None:
            raise RefusedError("unknown-ruleset")
        players, solo = choose_table([snapshot.rules], options.players, options.solo)
        checked_name(name, ())
        if bot and bot not in BOT_NAMES:
            raise RefusedError("unknown-bot")
        if bot and (problem := bot_problem(bot, snapshot.rules, players)):
            raise RefusedError("unknown-bot", problem)
        if len(self.hosts) >= self.settings.max_tables:
            raise RefusedError("too-many-tables")
        options = options._replace(code=self._new_code(), players=players, solo=solo)
        self.store.add_table(options, snapshot, time.time())
        host = self._open(Room(self.store, options, snapshot))
        seat, token = host.room.join(name)
        if bot:
            host.room.add_bots(bot)
        return host, seat, token

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))
            if code not in self.hosts and code not in self._set_aside:
                return code

    def holder(self, token: str) -> tuple[Host, int]:
        token_hash = hash_token(token)
        for host in self.hosts.values():
            for number, seat in host.room.seats.items():
                if seat.token_hash == token_hash:
                    return host, number
        raise RefusedError("bad-token")

    def record(self, key: str) -> tuple[StoredRecord, Snapshot]:
        """Only a game that is over has one."""
        found = self.store.record(key)
        if found is None:
            raise RefusedError("no-such-game")
        return found[0], self.snapshots.of(*found[1])

    def _file_records(self) -> None:
        """What cannot be written now stays in the database, and is tried again."""
        for key, _ in self.store.unfiled():
            try:
                record, snapshot = self.record(key)
                if snapshot.file:
                    self._write_once(snapshot.file, snapshot.text)
                self._write_once(os.path.basename(record.file), record.text)
                self.store.mark_filed(key)
            except TrucoError as error:
                _log.error(error.problems[0].located().text(self.lang))

    def _write_once(self, name: str, text: str) -> None:
        """A name is made for one text, so a file that has it is that text, perhaps with someone's notes added."""
        path = os.path.join(self.records_folder, name)
        if not (os.path.isfile(path) and os.path.getsize(path)):
            save(path, text)

    def expire(self, now: float) -> None:
        """Close idle tables. A game that was left unfinished is filed as far as it went."""
        long, short = self.settings.idle_seconds, min(self.settings.idle_seconds, self.settings.unstarted_seconds)
        # However long the server was off, players get a while to come back.
        hosts = self.hosts.values() if now - self._opened_at > short else ()
        idle = [host for host in hosts if now - host.room.active_at > (long if host.room.game else short)]
        try:
            for host in idle:
                if host.room.game and not host.room.game.over:
                    host.room.stop(None)
            self._file_records()
            unfiled = {code for _, code in self.store.unfiled()}
            for host in idle:
                if host.room.options.code not in unfiled:
                    self._remove(host)
        except RefusedError as error:
            _log.error(error.message.text(self.lang))

    def _remove(self, host: Host) -> None:
        code = host.room.options.code
        self.store.remove(code)
        del self.hosts[code]
        host.close()
