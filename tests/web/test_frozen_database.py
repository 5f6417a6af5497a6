"""A released database must open in every later release. Never rewrite a sample: add another."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from web.harness import offers, play_on, serving

from support import ROOT, run, verdict_on

SAMPLE = ROOT / "tests" / "frozen" / "table-v1"
TABLES = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def folder(tmp_path):
    shutil.copyfile(SAMPLE / "tables.sqlite", tmp_path / "tables.sqlite")
    return tmp_path


def stored(folder, query, *values):
    with closing(sqlite3.connect(folder / "tables.sqlite")) as db:
        return db.execute(query, values).fetchall()


def test_it_opens_whole(folder):
    records = dict(stored(folder, "SELECT key, text FROM records"))
    # Bots wait, so that each table is seen as it was left.
    with serving(folder, pace=3600) as site:
        assert set(site.lobby.hosts) == set(TABLES)
        for code, expected in TABLES.items():
            states = [site.sit(token).state for token in expected["tokens"]]
            table, game, links = states[0]["table"], states[0]["game"], states[0]["links"]
            assert table["code"] == code
            if game and game["over"]:
                # The release could show another score for a game ended early than its ruling did.
                ruled = verdict_on(records[expected["last_game"]]).score
                expected = expected | {"game": expected["game"] | {"score": list(ruled)}}
            assert expected == {
                "ruleset": table["ruleset"],
                "tokens": expected["tokens"],
                "step": states[0]["step"],
                "names": [seat["name"] for seat in table["seats"] if seat],
                "turn_seconds": table["turn_seconds"],
                "game": game
                and {
                    "hand": game["hand"],
                    "score": [side["score"] for side in game["sides"]],
                    "cards": [" ".join(state["game"]["players"][state["seat"]]["cards"]) for state in states],
                    "due": [player["name"] for player in game["players"] if player["to_act"]],
                    "over": game["over"],
                },
                "last_game": links and links["record"].split("/")[2],
            }
            if links:
                assert site.http.get(links["record"]).text == records.pop(expected["last_game"])
                assert site.http.get(links["ruling"]).status_code == 200
    assert not records


@pytest.mark.parametrize("code", [code for code, table in TABLES.items() if not (table["game"] or {}).get("over")])
def test_its_games_go_on_to_a_clean_record_with_all_that_was_played(folder, code):
    played = stored(folder, "SELECT text, comment FROM events WHERE code = ? AND kind = 'action' ORDER BY step", code)
    with serving(folder) as site:
        players = [site.sit(token) for token in TABLES[code]["tokens"]]
        if players[0].state["game"] is None:
            players[0].ask("bot")
        play_on(players, moves=12)
        assert any(message["type"] == "ack" for player in players for message in player.heard)
        players[0].ask("stop")
    (record,) = (folder / "records").glob("*.truco")
    assert run("referee", record).exit_code == 0
    lines = iter(record.read_text(encoding="utf-8").splitlines())
    for text, comment in played:
        ending = f": {text} {{{comment}}}" if comment else f": {text}"
        assert any(line.endswith(ending) for line in lines), ending


def test_version_2_keeps_its_talk_and_a_false_count(tmp_path):
    sample = SAMPLE.with_name("table-v2")
    shutil.copyfile(sample / "tables.sqlite", tmp_path / "tables.sqlite")
    with serving(tmp_path, pace=3600) as site:
        for expected in json.loads((sample / "expected.json").read_text(encoding="utf-8")):
            state = site.sit(expected["token"]).state
            assert expected == {
                "token": expected["token"],
                "step": state["step"],
                "cards": state["game"]["players"][state["seat"]]["cards"],
                "talk": [remark["name"] for remark in state["game"]["talk"]],
                "offers": offers(state)[:3],
            }
