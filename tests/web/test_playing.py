"""Tables, seats and whole games, through the routes and the socket."""

import re
from hashlib import sha256
from random import Random, SystemRandom

import pytest
from web.harness import next_due, offers, play_on, serving

from support import house, run, verdict_on
from truco_rules.ruleset import builtin_names
from truco_rules.web import room as table

SHORT_GAME = "extends: mano-a-mano\nname: club-corto\nmatch: {target: 3}\n"


def test_the_menu_offers_every_shipped_ruleset(site):
    menu = site.http.get("/api/menu").json()
    assert [ruleset["name"] for ruleset in menu["rulesets"]] == list(builtin_names())
    assert (
        menu["ruleset"]
        == site.http.get(f"/api/tables/{site.create().json()['code']}").json()["ruleset"]
        == "mano-a-mano"
    )


def test_friends_join_by_code_and_bots_take_the_empty_seats(site):
    made = site.create(ruleset="paulista", players=4).json()
    assert re.fullmatch("[A-Z]{4}", made["code"])
    assert site.join(made["code"].lower(), "João", seat=2).json()["seat"] == 2
    ana = site.sit(made["token"])
    assert ana.ask("bot", seat=3, bot="steady")["type"] == "ack"
    assert ana.state["game"] is None
    assert ana.ask("bot")["type"] == "ack"
    seats = [(seat["name"], seat["bot"]) for seat in ana.state["table"]["seats"]]
    assert seats == [("Ana", ""), ("Bot 2", "house"), ("João", ""), ("Bot 1", "steady")]
    assert [side["label"] for side in ana.state["game"]["sides"]] == ["Ana & João", "Bot 2 & Bot 1"]


@pytest.mark.parametrize(("ruleset", "players"), [("mano-a-mano", 2), ("paulista", 4), ("tricky-poker", 3)])
def test_a_whole_game_against_bots_leaves_a_clean_record(site, tmp_path, monkeypatch, ruleset, players):
    random = Random(1)
    monkeypatch.setattr(table, "_RANDOM", Random(1))
    ana = site.sit(site.create(ruleset=ruleset, players=players, bot="random").json()["token"])
    play_on([ana], lambda state: random.choice(offers(state)))
    game, record = ana.state["game"], site.http.get(ana.state["links"]["record"])
    verdict = verdict_on(record.text)
    assert verdict.status == "clean" and verdict.winner is not None
    assert (list(verdict.score), verdict.winner) == ([side["score"] for side in game["sides"]], game["winner"])
    (filed,) = (tmp_path / "records").iterdir()
    assert filed.read_bytes() == record.content and filed.name in record.headers["content-disposition"]


def test_there_is_no_record_until_the_game_is_over(site, tmp_path):
    players = site.table()
    play_on(players, moves=8)
    assert all(message.get("links") is None for player in players for message in player.heard)
    assert site.http.get(f"/games/{players[0].state['table']['code']}/record").status_code == 404
    assert not list((tmp_path / "records").iterdir())
    players[1].ask("stop")
    text = site.http.get(players[1].state["links"]["record"]).text
    assert text.endswith("{Beto ended the game here.}\n") and verdict_on(text).status == "clean"
    assert players[1].ask("act", text="mazo")["code"] == "not-playing"


def test_the_ruling_and_the_replay_are_pages_in_the_reader_s_language(site):
    ana, beto = site.table()
    play_on([ana, beto], moves=7)
    ana.ask("stop")
    links = ana.state["links"]
    pages = {name: site.http.get(links[name], params={"lang": "pt"}).text for name in ("ruling", "replay")}
    assert all('<html lang="pt"' in page and "Beto" in page for page in pages.values())
    assert sha256(site.http.get(links["record"]).content).hexdigest() in pages["ruling"]


def test_another_game_starts_with_the_next_mano_and_keeps_the_last_one_s_links(site):
    ana, beto = site.table()
    first = next_due([ana, beto])
    assert ana.ask("again")["code"] == "not-over"
    ana.ask("stop")
    links = ana.state["links"]
    assert ana.ask("again")["type"] == "ack"
    assert next_due([ana, beto]) is not first
    assert beto.state["links"] == links and site.http.get(links["record"]).text.count("deal ") == 2


def test_stopping_may_come_late_but_never_ends_the_next_game(site):
    ana, beto = site.table()
    step = ana.state["step"]
    play_on([ana, beto], moves=1)
    answers = [ana.ask("stop", step=step), ana.ask("stop", step=step), ana.ask("again"), ana.ask("stop", step=step)]
    assert [answer.get("code") for answer in answers] == [None, "not-playing", None, "stale"]


def test_a_house_rule_is_the_default_and_its_record_comes_with_its_rules(tmp_path):
    with serving(tmp_path, [house(SHORT_GAME)]) as site:
        ana, beto = site.table()
        sheet = site.http.get(f"/t/{ana.state['table']['code']}/rules").text
        assert "club-corto" in sheet and 'class="mark"' in sheet
        play_on([ana, beto])
        assert max(side["score"] for side in ana.state["game"]["sides"]) == 3
        (tmp_path / "downloads").mkdir()
        for name in ("record", "ruleset"):
            download = site.http.get(ana.state["links"][name])
            file = download.headers["content-disposition"].split('"')[1]
            (tmp_path / "downloads" / file).write_bytes(download.content)
    for folder in ("downloads", "records"):
        assert run("referee", tmp_path / folder).exit_code == 0


def test_the_others_see_who_is_away(site):
    ana, beto = site.table()
    ana.until(lambda state: state["present"] == [0, 1])
    beto.socket.close()
    assert ana.until(lambda state: state["present"] == [0])["step"] == beto.state["step"]


def test_actions_are_read_as_people_type_them(site, stack_deck):
    stack_deck("1e 7o 4c", "3b 2b 5o")
    ana, beto = site.table()
    for player, text in ((ana, "¡Truco!"), (beto, "quiero retruco"), (ana, "QUIERO"), (ana, "ancho de espada")):
        next_due([ana, beto])
        player.act(text)
    assert [entry["text"] for entry in ana.state["game"]["log"]] == ["truco", "quiero retruco", "quiero", "1e"]


def test_deals_come_from_the_system_s_random_source():
    assert type(table._RANDOM) is SystemRandom
