"""Talk, declaring and another game, at the server; and a club behind one address."""

import mimetypes
from contextlib import closing
from random import Random

import pytest
from web.harness import Guest, open_lobby, seated, serving

from support import NAMES, TABLES, verdict_on
from truco_rules.play.errors import RefusedError
from truco_rules.web.settings import Settings
from truco_rules.web.store import TableOptions

HANDS = "1e 3b 4c", "7o 6o 4e", "1b 2c 5c", "7e 12o 11b"


def declaring_table(lobby, people):
    host, _, _ = lobby.create(NAMES[0], "argentino", TableOptions("", 4, False, 30, "es", honest=False))
    for name in NAMES[1:people]:
        host.room.join(name)
    if people < 4:
        host.room.add_bots("steady")
    return host, [Guest(host, seat) for seat in range(people)]


def test_talk_and_a_declaration_outlast_a_restart(lobby, tmp_path, clock, stack_deck):
    stack_deck(*HANDS)
    host, (ana, beto) = declaring_table(lobby, 2)
    host.room.act(0, "envido")
    host.room.tell(0, "what-have-you-got")
    host.room.act(1, "quiero")
    host.room.act(0, "30")
    assert [remark["name"] for remark in ana.state["game"]["talk"] if remark["seat"] == 2][-1] == "leave-it-to-me"
    lobby.store.close()
    again = open_lobby(tmp_path, Settings())
    with closing(again.store):
        (restored,) = again.hosts.values()
        assert [Guest(restored, seat).state["game"] for seat in (0, 1)] == [ana.state["game"], beto.state["game"]]
        restored.room.stop(0)
        assert "{Ana dice: «¿Tenés algo?»}" in again.record(restored.room.record_key)[0].text


def test_talk_does_not_stop_the_clock_and_a_time_out_declares_the_truth(lobby, clock, stack_deck):
    stack_deck(*HANDS)
    host, (ana, *_) = declaring_table(lobby, 4)
    host.room.act(0, "envido")
    host.room.act(1, "quiero")
    clock.advance(20)
    host.room.tell(0, "wink")
    clock.advance(11)
    assert ana.state["game"]["log"][-1] == {"seat": 0, "kind": "claim", "text": "4", "timed_out": True}
    with pytest.raises(RefusedError, match="cannot be said"):
        host.room.tell(0, "no such signal")


def test_a_finished_duel_s_cards_leave_the_table(lobby, clock):
    host, (ana,) = seated(lobby, "uruguayo", 6, people=1, seconds=1)
    while not ana.state["game"]["swept"]:
        clock.advance(0.5)
    game, (duel,) = ana.state["game"], host.room.game.hand.duels
    assert all(len(game["players"][seat]["cards"]) == len(duel.held[seat]) < 3 for seat in duel.deal.setup.order)


def test_another_game_waits_until_everyone_is_ready(site):
    ana, beto = site.table()
    ana.ask("stop")
    assert verdict_on(site.http.get(ana.state["links"]["record"]).text).status == "clean"
    ana.ask("ready")
    assert beto.until(lambda state: state["ready"] == [0])["game"]["over"]
    beto.ask("ready")
    assert not beto.state["game"]["over"] and beto.state["ready"] == []


def test_forty_phones_at_one_address_are_all_served_at_the_usual_limits(tmp_path):
    # No allowance comes back, however slow this machine is.
    usual = {
        name: getattr(Settings(), name)._replace(per_second=0) for name in ("requests", "new_games", "wrong_codes")
    }
    with serving(tmp_path, reports=Settings().reports._replace(per_second=0), **usual) as site:
        for _ in range(40):
            assert site.http.get("/api/tables/AAAA").status_code == 404
            code = site.create(bot="steady", ruleset="put").json()["code"]
            paths = [f"/t/{code}/rules", f"/api/tables/{code}", *["/static/icon.svg"] * 16]
            assert {site.http.get(path).status_code for path in paths} == {200}


def test_static_files_are_cached_and_have_their_own_types(site, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    for name, kind in (("main.js", "text/javascript"), ("felt.css", "text/css"), ("words.json", "application/json")):
        first = site.http.get(f"/static/{name}")
        assert first.headers["content-type"].startswith(kind) and first.headers["cache-control"] == "no-cache"
        assert site.http.get(f"/static/{name}", headers={"if-none-match": first.headers["etag"]}).status_code == 304
    assert site.http.get("/api/menu").headers["cache-control"] == "no-store"
    assert site.http.get("/static/scene_json.py").status_code == 404


@pytest.mark.parametrize(("name", "players", "solo"), [table for table in TABLES if table[1] == 4 and not table[2]])
def test_house_bots_and_the_clock_talk_and_declare_their_way_to_a_clean_record(
    lobby, clock, monkeypatch, name, players, solo
):
    monkeypatch.setattr("truco_rules.web.room._RANDOM", Random(name))
    host, _, _ = lobby.create(NAMES[0], name, TableOptions("", players, solo, 1, "en", honest=False), "house")
    Guest(host, 0)
    while not host.room.game.over and host.room.step < 100:
        clock.advance(1)
    record = host.room.game.record(name)
    assert verdict_on(record).status == "clean"
    assert ("a signal for" in record) == bool(host.room.snapshot.rules.talk.signals)
