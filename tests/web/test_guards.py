"""What the server refuses, and that a refusal changes nothing."""

import asyncio
import json
from contextlib import suppress

import httpx
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from web.harness import next_due, offers, serving
from websockets.exceptions import ConnectionClosed, InvalidStatus

from support import opening, random_game, verdict_on
from truco_rules.engine.state import Seating
from truco_rules.notation.writer import write_record
from truco_rules.play.errors import RefusedError
from truco_rules.play.recording import record_game
from truco_rules.play.seats import checked_name
from truco_rules.web.guard import Guard, Limiter, client_of
from truco_rules.web.settings import FRAME_BYTES, MESSAGE_BYTES, SOCKETS_PER_SEAT, Rate

OTHER_SITE = "https://elsewhere.example"


def refusal(response):
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]


def until_closed(player):
    """The codes of the errors that it heard."""
    with pytest.raises(ConnectionClosed):
        while True:
            player.read()
    return [message["code"] for message in player.heard if message["type"] == "error"]


def test_a_stale_repeated_or_malformed_message_changes_nothing(site, stack_deck):
    stack_deck("1e 7o 4c", "3b 2b 5o")
    ana, beto = site.table()
    first = json.dumps({"type": "act", "step": ana.state["step"], "text": "4c"})
    ana.socket.send(first)
    assert ana.answer()["type"] == "ack"
    step = next_due([ana, beto]).state["step"]
    stored = list(site.lobby.store.tables())

    def act(**fields):
        return json.dumps({"type": "act", "step": step, "text": "mazo"} | fields)

    for code, messages in {
        "stale": [first, act(step=step + 1), act(type="stop", step=0)],
        "malformed": [
            *("", "mazo", "[]", "null", "{", "[" * 1000, b"\xff\xfe", act(text="\ud800")),
            *(
                act(type="deal"),
                act(type=None),
                act(step=str(step)),
                act(step=True),
                act(step=None),
                act(text=["mazo"]),
            ),
        ],
        "too-large": [act(text="x" * MESSAGE_BYTES)],
        "unreadable": [act(text=text) for text in ("", "returco", "Beto: mazo", "mazo; Beto: mazo", "mazo\nhand")],
        "illegal": [act(text=text) for text in ("7o", "3b", "4c", "truco", "quiero", "33", "shows 7o", "hide 7o")],
        "table-full": [act(type="bot")],
        "unknown-bot": [act(type="bot", bot="oracle")],
    }.items():
        for message in messages:
            ana.socket.send(message)
            error = ana.read()
            assert (error["type"], error["code"]) == ("error", code) and error["message"], message
    assert list(site.lobby.store.tables()) == stored
    beto.act("3b")


def test_an_amount_out_of_range_is_refused_with_the_range(site):
    player = next_due(site.table(ruleset="tricky-poker"))
    for amount in (9, 101):
        assert player.ask("act", text=f"raise to {amount}")["message"] == "The amount must be from 10 to 100."
    player.act("raise to 37")


def test_a_seat_belongs_to_its_token_and_not_to_the_code(site, tmp_path):
    made = site.create().json()
    other = site.join(made["code"]).json()
    assert len(made["token"]) >= 43 and made["token"] != other["token"]
    for guess in (made["code"], made["token"][:-1], ""):
        stranger = site.sit(guess)
        assert until_closed(stranger) == ["bad-token"] and stranger.state is None
    assert refusal(site.join(made["code"], "Ana", seat=0)) == (409, "table-full")
    assert (
        made["token"]
        not in json.dumps(site.sit(other["token"]).heard) + site.http.get(f"/api/tables/{made['code']}").text
    )
    assert made["token"] not in repr(list(site.lobby.store.tables()))


def test_a_socket_must_say_hello_first_and_soon(site, monkeypatch):
    hasty = site.socket()
    hasty.socket.send(json.dumps({"type": "act", "step": 0, "text": "mazo"}))
    assert until_closed(hasty) == ["no-hello"]
    monkeypatch.setattr("truco_rules.web.sockets.HELLO_SECONDS", 0)
    assert until_closed(site.socket()) == ["no-hello"]


def test_a_seat_open_in_too_many_tabs_loses_the_oldest(site):
    token = site.create().json()["token"]
    tabs = [site.sit(token) for _ in range(SOCKETS_PER_SEAT + 1)]
    assert until_closed(tabs[0]) == ["replaced"]
    assert tabs[1].ask("bot")["type"] == "ack"


def test_other_sites_are_refused(site):
    for origin in (OTHER_SITE, "null", None, site.address + "0"):
        with pytest.raises(InvalidStatus, match="403"):
            site.socket(origin=origin)
    assert refusal(site.http.post("/api/tables", json={"name": "Ana"}, headers={"origin": OTHER_SITE})) == (
        403,
        "bad-origin",
    )
    assert refusal(site.http.get("/api/menu", headers={"host": "elsewhere.example"})) == (403, "bad-host")
    as_a_form = site.http.post("/api/tables", content='{"name": "Ana"}', headers={"content-type": "text/plain"})
    assert refusal(as_a_form) == (400, "malformed")
    assert not site.lobby.hosts
    assert "default-src 'self'" in site.http.get("/").headers["content-security-policy"]


def test_a_proxy_s_name_is_served_and_its_clients_are_told_apart(tmp_path):
    with serving(tmp_path, allowed_hosts=["club.example"], new_games=Rate(1, 0)) as site:

        def create(client):
            headers = {"host": "club.example", "origin": "https://club.example", "x-forwarded-for": client}
            return site.http.post("/api/tables", json={"name": "Ana"}, headers=headers).status_code

        assert [create("192.0.2.1"), create("192.0.2.1"), create("192.0.2.2")] == [201, 429, 201]


def test_open_to_a_network_any_name_is_served_but_only_to_its_own_pages():
    async def status(origin):
        transport = httpx.ASGITransport(Guard(PlainTextResponse("ok"), Rate(9, 0), False, ()))
        async with httpx.AsyncClient(transport=transport, base_url="http://laptop.example:8000") as client:
            return (await client.get("/", headers={"origin": origin})).status_code

    assert [asyncio.run(status(origin)) for origin in ("http://laptop.example:8000", OTHER_SITE)] == [200, 403]


def test_size_is_limited(site):
    assert refusal(site.create("x" * MESSAGE_BYTES)) == (413, "too-large")
    token = site.create().json()["token"]
    ana = site.sit(token)
    ana.socket.send("x" * (FRAME_BYTES + 1))
    assert until_closed(ana) == []
    assert site.sit(token).state["step"] == 0


def test_requests_are_limited_whatever_a_header_claims(tmp_path):
    with serving(tmp_path, requests=Rate(3, 0)) as site:
        answers = [site.http.get("/api/menu", headers={"x-forwarded-for": f"192.0.2.{n}"}) for n in range(4)]
        assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
        with pytest.raises(InvalidStatus):
            site.socket()


def test_a_flood_of_messages_is_refused_and_then_cut_off(tmp_path):
    with serving(tmp_path, messages=Rate(2, 0)) as site:
        ana, beto = site.table()
        for _ in range(4):
            ana.ask("act", text="nothing")
        ana.send("act", text=offers(ana.state, "leave")[0])
        assert until_closed(ana) == ["unreadable"] * 2 + ["too-fast"] * 4
        assert beto.until(lambda state: state["present"] == [1])["game"]["log"] == []


def test_guesses_at_codes_run_out(tmp_path):
    with serving(tmp_path, wrong_codes=Rate(3, 0)) as site:
        made = site.create().json()
        guesses = site.http.get("/api/tables/AAAA"), site.join("AAAB"), site.http.get("/t/AAAC/rules")
        assert {refusal(guess) for guess in guesses} == {(404, "no-such-table")}
        assert refusal(site.join("AAAD")) == refusal(site.join(made["code"])) == (429, "too-many-guesses")
        assert site.sit(made["token"]).state["seat"] == 0


def test_tables_and_games_are_limited(tmp_path):
    with serving(tmp_path, max_tables=2, new_games=Rate(3, 0), reports=Rate(1, 0)) as site:
        ana, _ = site.table()
        site.create()
        assert refusal(site.create()) == (503, "too-many-tables")
        answers = [ana.ask(kind).get("code") for kind in ("stop", "again", "stop", "again")]
        assert answers == [None, None, None, "too-fast"]
        assert [site.http.get(ana.state["links"]["replay"]).status_code for _ in range(2)] == [200, 429]


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("truco_rules.web.guard.time", type("Time", (), {"monotonic": lambda: now[0]}))
    limiter = Limiter(Rate(1, 1 / 64))
    limiter.spend("a")
    limiter.spend("b")
    now[0] += 63
    with pytest.raises(RefusedError):
        limiter.spend("a")
    now[0] += 1
    limiter.spend("a")


def test_an_ipv6_network_is_one_client():
    def client(address):
        return client_of(HTTPConnection({"type": "http", "client": (address, 1)}))

    assert client("2001:db8::1") == client("2001:db8::2") != client("2001:db8:1::1")
    assert client("::ffff:192.0.2.1") == client("192.0.2.1")


def test_a_table_that_cannot_be_is_refused(site):
    for wishes, code in [
        ({"ruleset": "../rulesets/put.yaml"}, "unknown-ruleset"),
        ({"players": 3}, "bad-table"),
        ({"players": -2}, "bad-table"),
        ({"players": 10**30, "solo": True}, "bad-table"),
        ({"players": "2"}, "malformed"),
        ({"turn_seconds": -1}, "malformed"),
        ({"turn_seconds": 10**9}, "malformed"),
        ({"bot": "oracle"}, "unknown-bot"),
        *(({"name": name}, "bad-name") for name in ("", "x" * 25, "a: b", "hand", "Seed", "=1+1", "a\x1b[2J")),
    ]:
        assert refusal(site.create(**wishes)) == (400, code), wishes
    assert not site.lobby.hosts
    code = site.create().json()["code"]
    assert refusal(site.join(code, "ANA")) == (400, "bad-name")
    assert {refusal(site.join(code, seat=seat)) for seat in (0, -1, 2)} == {(409, "seat-taken")}


def test_a_refusal_is_in_the_reader_s_language_and_plain_after_a_link(site):
    page = site.http.get("/games/gone/ruling", headers={"accept": "text/html", "accept-language": "pt-BR,en"})
    assert page.status_code == 404 and page.text.startswith("Não há partida")


@settings(max_examples=80)
@given(st.text("aAeyxo17 é-'\".!?&<>/*", max_size=8) | st.text(max_size=8))
@example("Ana y Beto")
@example("de Ana")
@example("Ana.")
@example("Juan P.")
@example("A1")
@example("Zé'")
@example("deal x")
@example("李明")
def test_any_name_that_is_let_in_makes_a_clean_record(typed):
    with suppress(RefusedError):
        names = (checked_name(typed, ["Ana"]), "Ana")
        for mano, order in enumerate((names[::-1], names, names[::-1])):
            start = opening("mano-a-mano")._replace(seating=Seating.of(order), mano=min(mano, 1))
            record = record_game(start, random_game(start, 1, 2), tags={"date": "2026-01-31", "bots": "x", "seed": "1"})
            verdict = verdict_on(write_record(record))
            assert (verdict.status, verdict.sides) == ("clean", tuple((name,) for name in order))
