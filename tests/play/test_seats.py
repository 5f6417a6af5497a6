import pytest

from truco_rules.play.errors import RefusedError
from truco_rules.play.seats import choose_table
from truco_rules.ruleset import load_ruleset
from truco_rules.ruleset.loader import ruleset_from_text


@pytest.mark.parametrize(
    ("name", "players", "solo", "table"),
    [
        ("paulista", None, False, (2, False)),
        ("paulista", None, True, (2, True)),
        ("tricky-poker", None, True, (3, True)),
        ("tricky-poker", 4, False, (4, False)),
        ("tricky-poker", 5, False, (5, True)),
    ],
)
def test_the_table_is_the_smallest_that_fits_and_in_teams_if_it_can_be(name, players, solo, table):
    assert choose_table([load_ruleset(name)], players, solo) == table


def test_a_solo_table_smaller_than_any_in_teams_is_the_default():
    rules = ruleset_from_text("extends: tricky-poker\ntable: {players: [4]}")
    assert choose_table([rules], None, False) == (3, True)


def test_solo_play_is_refused_without_pointing_at_a_line_of_a_record():
    with pytest.raises(RefusedError) as refusal:
        choose_table([load_ruleset("paulista")], 4, True)
    assert refusal.value.message.text() == "paulista is played in two sides."
