"""What the live table and the replay both say is at stake."""

import pytest

from support import rule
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
