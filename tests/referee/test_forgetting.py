"""Whatever is forgotten of an honest game, nobody is accused and the truth stays possible."""

import pytest
from forgetting import forgotten_game

from support import TABLES, opening, verdict_on


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_there_is_no_foul_and_the_true_score_is_possible(name, players, solo, seeds=range(2)):
    for seed in seeds:
        text, score = forgotten_game(opening(name, players, solo), f"{name} {players} {seed}", 12 if solo else 60)
        verdict = verdict_on(text)
        assert verdict.status in ("clean", "undetermined"), text
        assert not any("cannot say which" in finding.text for finding in verdict.findings), text
        if not verdict.hands[-1].complete and verdict.winner is None:
            continue  # A flor that ended the game is not counted while unknown cards could contest it.
        assert verdict.possible_scores is None or score in verdict.possible_scores, text
        assert verdict.status == "undetermined" or verdict.score == score, text
