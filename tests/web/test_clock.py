"""Time-outs and the bots' pauses, on a clock that the test turns."""

from random import Random

import pytest
from web.harness import Guest, is_due, offers, seated

from support import verdict_on
from truco_rules.ruleset import builtin_names, load_ruleset

STRONG, WEAK = "1e 1b 7e", "4c 5o 6b"


def said(guest):
    return [entry["text"] for entry in guest.state["game"]["log"]]


def test_a_time_out_plays_the_cheapest_winning_card_and_the_record_says_so(lobby, clock, stack_deck):
    stack_deck("12o 5c 1b", "1e 2c 6o")
    host, (ana, beto) = seated(lobby)
    host.room.act(0, "12o")
    assert beto.state["seconds_left"] == ana.state["seconds_left"] == 30
    clock.advance(29.9)
    assert said(ana) == ["12o"]
    clock.advance(0.2)
    assert said(ana) == ["12o", "2c"]
    assert [entry["timed_out"] for entry in ana.state["game"]["log"]] == [False, True]
    clock.advance(30)
    assert said(ana)[-1] == "6o"
    host.room.stop(0)
    text = lobby.record(host.room.record_key)[0].text
    assert "Ana: 12o\nBeto: 2c {Time ran out, and the table played this.}\n" in text
    assert verdict_on(text).status == "clean"


@pytest.mark.parametrize(
    ("cards", "call", "answer"),
    [
        (STRONG, "truco", "quiero"),
        (WEAK, "truco", "no quiero"),
        ("7c 6c 4o", "envido", "quiero"),
        (WEAK, "envido", "no quiero"),
    ],
)
def test_a_time_out_answers_from_the_real_hand(lobby, clock, stack_deck, cards, call, answer):
    stack_deck("3o 12b 10e", cards)
    host, (ana, _) = seated(lobby)
    host.room.act(0, call)
    clock.advance(30)
    assert said(ana)[:2] == [call, answer]


def test_coming_back_does_not_reset_the_clock(lobby, clock, stack_deck):
    stack_deck(STRONG, WEAK)
    host, (ana, _) = seated(lobby)
    clock.advance(20)
    host.see_off(ana)
    clock.advance(4)
    assert Guest(host, 0).state["seconds_left"] == 6


def test_play_stands_still_while_nobody_is_there(lobby, clock, stack_deck):
    stack_deck(STRONG, WEAK)
    host, (ana,) = seated(lobby, people=1)
    clock.advance(10)
    host.see_off(ana)
    clock.advance(5000)
    back = Guest(host, 0).state
    assert (back["game"], back["seconds_left"]) == (ana.state["game"], 20)


def test_a_table_may_have_no_clock(lobby, clock):
    _, (ana, _) = seated(lobby, seconds=0)
    clock.advance(5000)
    assert (said(ana), ana.state["seconds_left"]) == ([], None)


def test_a_bot_leaves_a_moment_to_call_out_of_turn(lobby, clock, stack_deck):
    stack_deck(STRONG, WEAK, mano=1)
    host, (ana,) = seated(lobby, people=1)
    clock.advance(2.4)
    assert not is_due(ana.state) and offers(ana.state, "call") == ["envido"]
    host.room.act(0, "envido")
    clock.advance(1)
    assert said(ana)[:2] == ["envido", "quiero"]


def test_a_bot_calls_out_of_turn_too(lobby, clock, stack_deck):
    stack_deck(WEAK, "7c 6c 4o")
    _, (ana,) = seated(lobby, people=1, bot="house")
    clock.advance(1)
    assert said(ana) == ["envido"]


def test_a_bot_leaves_the_answer_to_a_partner_who_is_a_person(lobby, clock, stack_deck):
    stack_deck(WEAK, "3o 12b 10e", STRONG, "3c 12o 10b", mano=1)
    host, (ana, _) = seated(lobby, "argentino", 4, people=2)
    host.room.act(1, "truco")
    clock.advance(29)
    assert said(ana) == ["truco"] and is_due(ana.state)


def test_a_finished_hand_stays_on_the_table_before_the_next(lobby, clock, stack_deck):
    stack_deck(STRONG, WEAK)
    host, (ana, _) = seated(lobby)
    host.room.act(0, "mazo")
    clock.advance(4.9)
    result = ana.state["game"]["result"]
    assert [(award["side"], award["points"]) for award in result["awards"]] == [("Beto", 1)]
    clock.advance(0.2)
    assert (ana.state["game"]["hand"], ana.state["game"]["previous"]) == (2, result)


@pytest.mark.parametrize("name", builtin_names())
def test_the_table_can_play_any_ruleset_for_an_absent_player(name, lobby, clock, monkeypatch):
    monkeypatch.setattr("truco_rules.web.room._RANDOM", Random(name))
    sizes = load_ruleset(name).team_tables
    host, (ana,) = seated(lobby, name, 4 if 4 in sizes else sizes[0], people=1, seconds=5, bot="random")
    while not host.room.game.over and host.room.game.number < 6:
        step = ana.state["step"]
        clock.advance(5.1)
        assert ana.state["step"] > step
    if not host.room.game.over:
        host.room.stop(0)
    verdict = verdict_on(lobby.record(host.room.record_key)[0].text)
    assert [finding.text for finding in verdict.findings] == []
