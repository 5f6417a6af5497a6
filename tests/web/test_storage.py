"""The database: what it brings back, what it does when the disk fails, and when tables close."""

import sqlite3
import stat
import sys
import time
from contextlib import closing
from random import Random

import pytest
from web.harness import Guest, next_due, offers, open_lobby, seated

from support import ROOT, TABLES, opening, run, verdict_on
from truco_rules import load_ruleset
from truco_rules.club.ruling.dossier import ruleset_hash
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.errors import RefusedError
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import random_action, shuffled
from truco_rules.ruleset.loader import ruleset_from_text
from truco_rules.web.events import replay, spell_deal, spell_played
from truco_rules.web.lobby import DATABASE
from truco_rules.web.ruleset_snapshots import Snapshots
from truco_rules.web.settings import Settings
from truco_rules.web.store import Event, TableOptions

HOUR = 3600


def alter(folder, script):
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript(script)


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_stored_words_rebuild_the_same_game(name, players, solo):
    random, start = Random(players), opening(name, players, solo)
    game, events = LiveGame(start), []
    while not game.over and len(events) < 250:
        if game.in_play:
            action = random_action(game.in_play, random)
            before, game = game, game.play(action, random.choice(("", "late")))
            comment = "late" * (len(game.comments) - len(before.comments))
            events.append(Event(len(events), 0, "action", action.seat, spell_played(before, game), comment))
        else:
            dealt = shuffled(game.scoreboard, random)
            game = game.deal(dealt)
            events.append(Event(len(events), 0, "deal", None, spell_deal(start.rules, dealt)))
    assert replay(start.rules, start.seating, events).record(name, {}) == game.record(name, {})


def test_a_stored_ruleset_stands_alone_and_means_the_same():
    club = load_ruleset(ROOT / "examples" / "club-rulebook.yaml")
    snapshots = Snapshots([club])
    for snapshot in snapshots.offered.values():
        assert "extends" not in snapshot.text
        assert ruleset_hash(ruleset_from_text(snapshot.text)) == ruleset_hash(snapshots.as_given(snapshot))


def test_an_action_that_cannot_be_stored_does_not_happen(lobby, clock, stack_deck):
    stack_deck("1e 7o 4c", "3b 2b 5o")
    host, (ana, _) = seated(lobby)
    before = ana.state
    lobby.store._db.execute("PRAGMA query_only = ON")
    with pytest.raises(RefusedError, match="could not store"):
        host.room.act(0, "1e")
    clock.advance(31)
    assert ana.state is before and host.room.step == before["step"]
    lobby.store._db.execute("PRAGMA query_only = OFF")
    clock.advance(5)
    assert [entry["text"] for entry in ana.state["game"]["log"]] == ["4c"]


def test_nothing_is_acknowledged_until_the_disk_has_it(site, monkeypatch):
    store, flush, flushed = site.lobby.store, site.lobby.store.flush, []

    def failing_every_other_time():
        flushed.append(None if len(flushed) % 2 == 0 else store.writes)
        if flushed[-1] is None:
            raise OSError("input/output error")
        flush()

    monkeypatch.setattr(store, "flush", failing_every_other_time)
    monkeypatch.setattr("truco_rules.web.store.RETRY_SECONDS", 0.05)
    players = site.table()
    assert flushed[-1] == store.writes == 3
    next_due(players).act("truco")
    assert flushed[-1] == store.writes == 4


def test_a_record_that_cannot_be_written_is_kept_until_it_can(tmp_path, clock, monkeypatch):
    def no_room(path, text):
        raise TrucoError(say("common.file-error", path=path, cause="full"))

    lobby = open_lobby(tmp_path)
    with closing(lobby.store), monkeypatch.context() as patch:
        patch.setattr("truco_rules.web.lobby.save", no_room)
        host, _ = seated(lobby)
        host.room.stop(0)
        lobby.expire(time.time() + 100 * HOUR)
        text = lobby.record(host.room.record_key)[0].text
    open_lobby(tmp_path).store.close()
    assert [file.read_text(encoding="utf-8") for file in (tmp_path / "records").iterdir()] == [text]


def test_idle_tables_close_and_an_unfinished_game_is_filed(lobby, tmp_path):
    unstarted, _, token = lobby.create("Ana", "put", TableOptions("", 2, False, 30, "en"))
    host, (ana, _) = seated(lobby)
    lobby.expire(time.time() + 0.9 * HOUR)
    assert len(lobby.hosts) == 2
    lobby.expire(time.time() + 23 * HOUR)
    assert list(lobby.hosts.values()) == [host] and unstarted.room.game is None
    with pytest.raises(RefusedError, match="no longer exists"):
        lobby.holder(token)
    lobby.expire(time.time() + 25 * HOUR)
    assert (lobby.hosts, list(lobby.store.tables()), ana.dismissed) == ({}, [], "expired")
    (file,) = (tmp_path / "records").iterdir()
    text = file.read_text(encoding="utf-8")
    assert "left unfinished" in text and verdict_on(text).status == "clean"


def test_after_a_long_stop_players_have_an_hour_to_come_back(lobby, tmp_path):
    seated(lobby)
    lobby.store.close()
    alter(tmp_path, "UPDATE tables SET active_at = 0")
    again = open_lobby(tmp_path, Settings())
    with closing(again.store):
        again.expire(time.time() + 0.9 * HOUR)
        assert len(again.hosts) == 1
        again.expire(time.time() + 1.1 * HOUR)
        assert not again.hosts


def test_a_table_that_cannot_be_rebuilt_is_set_aside_and_the_rest_go_on(lobby, tmp_path, caplog):
    broken, sound = (seated(lobby)[0].room.options.code for _ in range(2))
    lobby.store.close()
    alter(tmp_path, f"INSERT INTO events VALUES ('{broken}', 3, 0, 'action', 0, 'vale cuatro', '')")
    again = open_lobby(tmp_path)
    with closing(again.store):
        assert list(again.hosts) == [sound] and offers(Guest(again.hosts[sound], 0).state)
        assert len(list(again.store.tables())) == 2
    assert f"Table {broken} could not be restored" in caplog.text and "step 3" in caplog.text


def overwrite(folder, start):
    with open(folder / DATABASE, "r+b") as file:
        file.seek(start)
        file.write(b"x" * 5000)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda folder: alter(folder, "UPDATE meta SET value = '99'"), "newer truco-rules (schema 99"),
        (lambda folder: alter(folder, "DROP TABLE meta"), "is not a database of tables"),
        (lambda folder: alter(folder, "DROP TABLE events"), "is damaged"),
        (lambda folder: overwrite(folder, 0), "is damaged"),
        (lambda folder: overwrite(folder, 16384), "is damaged"),
    ],
)
def test_a_database_that_cannot_be_read_is_left_alone(lobby, tmp_path, damage, complaint):
    seated(lobby)
    lobby.store.close()
    damage(tmp_path)
    before = (tmp_path / DATABASE).read_bytes()
    result = run("serve", "--port", 0, "--data", tmp_path)
    assert result.exit_code == 2 and complaint in result.stderr
    assert (tmp_path / DATABASE).read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX permissions")
def test_only_its_owner_can_read_the_cards_in_play(lobby, tmp_path):
    seated(lobby)
    assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob(f"{DATABASE}*")} == {0o600}
