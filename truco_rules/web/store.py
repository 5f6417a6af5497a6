"""The SQLite file behind `truco serve`. Every later release must open it, so it holds words and no engine numbers."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Final, Literal, NamedTuple

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.errors import RefusedError
from truco_rules.play.seats import Seat
from truco_rules.web.ruleset_snapshots import Snapshot
from truco_rules.web.settings import RETRY_SECONDS

# Each brings a database from the version before to its own.
_VERSION_1: Final = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO meta VALUES ('schema_version', '1');
CREATE TABLE rulesets (digest TEXT PRIMARY KEY, name TEXT NOT NULL, yaml TEXT NOT NULL);
CREATE TABLE tables (
  code TEXT PRIMARY KEY, ruleset TEXT NOT NULL REFERENCES rulesets, players INTEGER NOT NULL, solo INTEGER NOT NULL,
  turn_seconds REAL NOT NULL, lang TEXT NOT NULL, active_at REAL NOT NULL
);
CREATE TABLE seats (
  code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL, name TEXT NOT NULL,
  bot TEXT NOT NULL, token_hash TEXT NOT NULL, PRIMARY KEY (code, seat)
);
CREATE TABLE events (
  code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, step INTEGER NOT NULL, at REAL NOT NULL, kind TEXT NOT NULL,
  seat INTEGER, text TEXT NOT NULL, comment TEXT NOT NULL, PRIMARY KEY (code, step)
);
CREATE TABLE records (
  key TEXT PRIMARY KEY, code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, step INTEGER NOT NULL,
  ruleset TEXT NOT NULL REFERENCES rulesets, file TEXT NOT NULL, text TEXT NOT NULL, filed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX records_by_table ON records (code, step);
"""
_VERSION_2: Final = """
ALTER TABLE tables ADD COLUMN honest INTEGER NOT NULL DEFAULT 1;
CREATE TABLE remarks (
  code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, step INTEGER NOT NULL, place INTEGER NOT NULL,
  seat INTEGER NOT NULL, name TEXT NOT NULL, caught_by INTEGER, PRIMARY KEY (code, step, place)
);
UPDATE meta SET value = '2' WHERE key = 'schema_version';
"""
_VERSIONS: Final = (_VERSION_1, _VERSION_2)
SCHEMA_VERSION: Final = len(_VERSIONS)


class TableOptions(NamedTuple):
    code: str
    players: int
    solo: bool
    turn_seconds: float  # 0 for no clock
    lang: str  # of the comments in its records
    honest: bool = True  # the table states the true counts for the players


EventKind = Literal["game", "deal", "action", "stop"]


class Event(NamedTuple):
    """`game` starts a game, with its mano as the seat; then come `deal`, `action` and perhaps `stop`."""

    step: int
    at: float
    kind: EventKind
    seat: int | None = None
    text: str = ""
    comment: str = ""


class StoredRemark(NamedTuple):
    """It follows the event of this step, and has no step of its own: a gap would tell of an unseen signal."""

    step: int
    place: int  # in its hand's talk
    seat: int
    name: str
    caught_by: int | None


class StoredRecord(NamedTuple):
    key: str  # the secret in its address
    file: str
    text: str


class StoredTable(NamedTuple):
    options: TableOptions
    ruleset: tuple[str, str]  # its name and YAML
    active_at: float
    seats: dict[int, Seat]
    events: list[Event]
    remarks: list[StoredRemark]
    record_key: str | None  # of its last finished game, if any


class Store:
    def __init__(self, path: str) -> None:
        # It holds the cards of hands in play.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        try:
            self._prepare(path)
        except sqlite3.Error as error:
            self._db.close()
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise TrucoError(say("table.data-in-use" if busy else "table.data-unreadable", path=path)) from None
        except TrucoError:
            self._db.close()
            raise
        self._log = open(f"{os.path.realpath(path)}-wal", "r+b")  # noqa: SIM115  # until `close`
        self.writes = self._flushed = 0
        self._flushing: asyncio.Task[None] | None = None

    def _prepare(self, path: str) -> None:
        db = self._db
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = 0
        if db.execute("SELECT 1 FROM sqlite_master").fetchone():
            row = db.execute("SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'schema_version'").fetchone()
            if row is None or row[0] < 1:
                raise TrucoError(say("table.data-unreadable", path=path))
            if row[0] > SCHEMA_VERSION:
                raise TrucoError(say("table.data-newer", path=path, found=row[0], known=SCHEMA_VERSION))
            db.execute("SELECT 1 FROM rulesets, tables, seats, events, records LIMIT 0")
            if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise TrucoError(say("table.data-unreadable", path=path))
            version = row[0]
        db.executescript(f"BEGIN; {''.join(_VERSIONS[version:])} COMMIT;")
        db.execute("SELECT honest FROM tables, remarks LIMIT 0")
        # The write takes the lock that keeps a second server out.
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT;"
        )

    def flush(self) -> None:
        """A write outlasts the process at once, and a power cut after this. It may be called from any thread."""
        os.fsync(self._log.fileno())

    async def reach(self, writes: int) -> None:
        """Returns once this many writes would outlast a power cut."""
        # Tables share each flush, so that a slow disk does not make them queue.
        while self._flushed < writes:
            if self._flushing is None or self._flushing.done():
                self._flushing = asyncio.create_task(self._flush_in_thread())
            await asyncio.shield(self._flushing)

    async def _flush_in_thread(self) -> None:
        writes = self.writes
        try:
            await asyncio.to_thread(self.flush)
        except OSError as error:
            logging.getLogger(__name__).error("%s", error)
            await asyncio.sleep(RETRY_SECONDS)
        else:
            self._flushed = writes

    def close(self) -> None:
        self._log.close()
        self._db.close()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
            self.writes += 1
        except sqlite3.Error as error:
            raise RefusedError("not-stored", say("table.error-not-stored", cause=str(error))) from None

    def add_table(self, options: TableOptions, snapshot: Snapshot, now: float) -> None:
        with self._writing() as db:
            db.execute(
                "INSERT OR IGNORE INTO rulesets VALUES (?, ?, ?)", (snapshot.digest, snapshot.rules.name, snapshot.text)
            )
            db.execute(
                "INSERT INTO tables (code, players, solo, turn_seconds, lang, honest, ruleset, active_at)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*options, snapshot.digest, now),
            )

    def save(
        self,
        code: str,
        active_at: float,
        seats: Mapping[int, Seat] | None = None,
        events: Iterable[Event] = (),
        record: StoredRecord | None = None,
        remarks: Iterable[StoredRemark] = (),
    ) -> None:
        """All of it or none."""
        with self._writing() as db:
            db.execute("UPDATE tables SET active_at = ? WHERE code = ?", (active_at, code))
            for number, seat in (seats or {}).items():
                db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", (code, number, *seat))
            for event in events:
                if event.kind == "game":
                    db.execute("DELETE FROM events WHERE code = ?", (code,))
                    db.execute("DELETE FROM remarks WHERE code = ?", (code,))
                db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", (code, *event))
            for remark in remarks:
                db.execute("INSERT INTO remarks VALUES (?, ?, ?, ?, ?, ?)", (code, *remark))
            if record:
                db.execute(
                    "INSERT INTO records (key, code, step, ruleset, file, text)"
                    " SELECT ?, code, max(step), ruleset, ?, ? FROM tables JOIN events USING (code) WHERE code = ?",
                    (*record, code),
                )

    def remove(self, code: str) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM tables WHERE code = ?", (code,))

    def tables(self) -> Iterator[StoredTable]:
        db = self._db
        rows = db.execute(
            "SELECT code, players, solo, turn_seconds, lang, honest, name, yaml, active_at"
            " FROM tables JOIN rulesets ON digest = ruleset"
        ).fetchall()
        for code, players, solo, seconds, lang, honest, name, text, active_at in rows:
            seats = db.execute("SELECT seat, name, bot, token_hash FROM seats WHERE code = ?", (code,))
            events = db.execute(
                "SELECT step, at, kind, seat, text, comment FROM events WHERE code = ? ORDER BY step", (code,)
            )
            remarks = db.execute(
                "SELECT step, place, seat, name, caught_by FROM remarks WHERE code = ? ORDER BY step, place", (code,)
            )
            key = db.execute("SELECT key FROM records WHERE code = ? ORDER BY step DESC", (code,)).fetchone()
            yield StoredTable(
                TableOptions(code, players, bool(solo), seconds, lang, bool(honest)),
                (name, text),
                active_at,
                {row[0]: Seat(*row[1:]) for row in seats},
                [Event(*row) for row in events],
                [StoredRemark(*row) for row in remarks],
                key[0] if key else None,
            )

    def record(self, key: str) -> tuple[StoredRecord, tuple[str, str]] | None:
        """With the name and YAML of its ruleset."""
        row = self._db.execute(
            "SELECT key, file, text, name, yaml FROM records JOIN rulesets ON digest = ruleset WHERE key = ?", (key,)
        ).fetchone()
        return (StoredRecord(*row[:3]), (row[3], row[4])) if row else None

    def unfiled(self) -> list[tuple[str, str]]:
        """The key and table of each record that is not yet a file."""
        return self._db.execute("SELECT key, code FROM records WHERE NOT filed").fetchall()

    def mark_filed(self, key: str) -> None:
        with self._writing() as db:
            db.execute("UPDATE records SET filed = 1 WHERE key = ?", (key,))
