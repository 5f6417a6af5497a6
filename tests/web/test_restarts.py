"""`truco serve` as a process: started, killed and started again."""

import signal
import socket
import sys

import pytest
from web.harness import PATIENCE, next_due, offers, plain_move, play_on, spawned

from support import run, verdict_on

QUICK = ("--pace", 0, "--turn-seconds", 0)


def lasting(player):
    return player.state | {"present": None}


def test_a_kill_in_mid_hand_loses_nothing(tmp_path):
    rules, data = tmp_path / "club.yaml", tmp_path / "data"
    rules.write_text("extends: mano-a-mano\nmatch: {target: 6}\n")
    with spawned(data, *QUICK, "--ruleset", rules) as site:
        waiting, tokens = site.create("Caro", ruleset="put").json(), site.tokens()
        players = [site.sit(token) for token in tokens]
        for words in ("envido", "quiero", None, "truco"):
            player = next_due(players)
            player.act(words or plain_move(player.state))
        next_due(players)
        before = [lasting(player) for player in players]
        site.process.kill()

    rules.unlink()
    with spawned(data, *QUICK) as site:
        players = [site.sit(token) for token in tokens]
        assert [lasting(player) for player in players] == before
        assert site.join(waiting["code"]).status_code == 201
        player = next_due(players)
        step = player.state["step"]
        player.send("act", text="quiero")
        site.process.kill()

    with spawned(data, *QUICK) as site:
        players = [site.sit(token) for token in tokens]
        # Whether or not it got through, sending it again plays it once.
        players[player.state["seat"]].ask("act", text="quiero", step=step)
        log = next_due(players).state["game"]["log"]
        assert [entry["text"] for entry in log[len(before[0]["game"]["log"]) :]] == ["quiero"]
        assert site.sit(waiting["token"]).state["game"]["hand"] == 1
        play_on(players, lambda state: offers(state, "leave")[0])
        ended = lasting(players[0])
        site.process.kill()

    with spawned(data, *QUICK) as site:
        assert lasting(site.sit(tokens[0])) == ended
        text = site.http.get(ended["links"]["record"]).text
    (record,) = (data / "records").glob("*.truco")
    assert record.read_text(encoding="utf-8") == text and run("referee", record).exit_code == 0
    assert all(f": {entry['text']}\n" in text for entry in log) and ended["game"]["winner"] is not None


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_it_quietly_and_the_game_goes_on_later(tmp_path):
    with spawned(tmp_path, "--turn-seconds", 600) as site:
        tokens = site.tokens(ruleset="tricky-poker")
        before = site.sit(tokens[0]).state
        second = run("serve", "--port", 0, "--data", tmp_path)
        assert second.exit_code == 2 and "Another `truco serve` is using" in second.stderr
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(PATIENCE) == 0
        assert site.process.stdout.read().splitlines()[3:] == []
    with spawned(tmp_path) as site:
        ana = site.sit(tokens[0])
        assert (ana.state["game"], ana.state["table"]["turn_seconds"]) == (before["game"], 600)
        ana.ask("stop")
        assert verdict_on(site.http.get(ana.state["links"]["record"]).text).status == "clean"


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    result = run("serve")
    assert result.exit_code == 2 and 'pip install "truco-rules[table]"' in result.stderr


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert result.exit_code == 2 and "Try another --port" in result.stderr


def test_two_house_rules_cannot_share_a_name(tmp_path):
    for target in (5, 6):
        (tmp_path / f"{target}.yaml").write_text(f"extends: put\nname: club\nmatch: {{target: {target}}}\n")
    rulesets = "--ruleset", tmp_path / "5.yaml", "--ruleset", tmp_path / "6.yaml"
    result = run("serve", "--port", 0, "--data", tmp_path, *rulesets)
    assert result.exit_code == 2 and "both called club" in result.stderr
