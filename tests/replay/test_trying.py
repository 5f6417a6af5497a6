from random import Random

import pytest
from replay.builders import COUNTING, POKER, one_hand, random_record, replay_of

from support import TABLES
from truco_rules.errors import TrucoError
from truco_rules.notation.writer import write_record
from truco_rules.replay.choices import choices_at
from truco_rules.replay.cursor import Cursor


def after(*actions, text=COUNTING, hand=1, player=None):
    cursor = Cursor(replay_of(text, player), hand)
    for action in actions:
        cursor.try_action(action)
    return cursor


def test_a_tried_line_is_played_to_its_own_result():
    cursor = after("12b", "1e", "truco", "quiero", "3c", "3e")
    assert cursor.line.tried and cursor.line.ruled.points == (2, 0)
    assert cursor.replay.hand(1).ruled.points == (3, 0)
    assert len(cursor.replay.hand(1).steps[1].variations) == 1


def test_the_recorded_action_stays_in_the_record():
    cursor = after("3e")
    assert (cursor.line.parent, cursor.index) == (None, 1)


def test_an_action_that_has_a_variation_enters_it():
    cursor = after("3e", "1e")
    assert not cursor.line.tried and cursor.step.mark == "??"


def test_playing_on_keeps_what_was_tried_on_the_way():
    cursor = after("12b", "1e")
    cursor.go((cursor.line, 0))
    cursor.try_action("4b")
    inner = cursor.line
    cursor.go((inner.parent, len(inner.parent.steps) - 1))
    cursor.try_action("3c")
    assert cursor.line.steps[1].variations == [inner] and inner.parent is cursor.line


@pytest.mark.parametrize("action", ["1e", "Ana: 1e", "retruco", "quiero", "returco", "Zoe: 3e", "", ":"])
def test_an_illegal_or_unreadable_action_is_refused_and_moves_nothing(action):
    cursor = after()
    with pytest.raises(TrucoError):
        cursor.try_action(action)
    assert cursor.index == 0 and not cursor.line.steps[1].variations


def test_any_amount_of_chips_may_be_tried():
    assert after("raise to 37", "call", "fold", text=POKER, hand=0).line.ruled.points == (-37, 37)


def test_a_tried_envido_is_settled_by_the_cards():
    assert after("envido", "quiero").line.ruled.points == (0, 2)


def test_one_players_view_does_not_settle_a_tried_envido():
    assert after("envido", "quiero", player="Ana").line.ruled.points == (0, 0)


def test_a_record_that_stops_can_be_played_on():
    cursor = after("truco", "no quiero", text=one_hand("Ana: truco"), hand=0)
    assert cursor.line.ruled.complete and cursor.line.ruled.points == (1, 0)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_whatever_is_offered_can_be_followed_to_the_end_of_the_hand(table):
    random, cursor = Random(2), Cursor(replay_of(write_record(random_record(table, seed=2, hands=1))))
    while choices := choices_at(cursor.line, cursor.index):
        choice = random.choice(choices)
        cursor.try_action(f"{cursor.step.state.name(choice.action.seat)}: {choice.words}")
    assert not cursor.line.ruled.waiting
    assert all(step.kind != "struck" for step in cursor.line.steps)
