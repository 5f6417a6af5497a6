"""What the live table and the replay both say is at stake."""

from itertools import groupby

import pytest

from support import rule
from truco_rules import Game, load_ruleset
from truco_rules.render.scene_json import scene as live_scene
from truco_rules.render.table_scene import scene_of


@pytest.mark.parametrize(
    ("rules", "header", "play", "stakes", "pending"),
    [
        (
            "argentino",
            "",
            "Ana: truco",
            ["Worth 1 point"],
            "Beto to answer truco: 2 points if accepted, 1 point if declined",
        ),
        ("argentino", "", "Ana: envido; Beto: no quiero", ["Worth 1 point", "envido: declined"], None),
        (
            "paulista",
            "score: 11-3",
            "vira: 4♦",
            [],
            "Ana: play the mão de onze? 3 points if played, 1 point if given up",
        ),
    ],
)
def test_stakes_and_the_pending_call(rules, header, play, stakes, pending):
    (state,) = rule(rules, play, header=header).hands[0].states
    scene = scene_of(state, state.held, state.deal.score, in_play=True, paid=False)
    assert [str(stake) for stake in scene.stakes] == stakes
    assert (scene.pending and str(scene.pending)) == pending


def test_two_calls_made_at_once_are_both_named():
    (state,) = rule("gaucho-cbtg", "Ana: envido; Ana: truco").hands[0].states
    scene = scene_of(state, state.held, state.deal.score, in_play=True, paid=False)
    assert str(scene.pending) == "Beto to answer truco and envido"


def test_where_suits_matter_a_hand_is_sorted_by_them_and_card_points_are_shown():
    game = Game(load_ruleset("sueca"), ["Ana", "Beto", "Caro", "Dani"], seed=1)
    game.deal()
    shown = live_scene(game._game, 0, "en")
    suits = [suit for suit, _ in groupby(card[-1] for card in shown["players"][0]["cards"])]
    assert len(suits) == len(set(suits)) and suits[0] == shown["turn_up"][0][-1] and shown["stakes"] == []
    while game.to_act:
        game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    assert sum(live_scene(game._game, 0, "en")["card_points"]) == 120
