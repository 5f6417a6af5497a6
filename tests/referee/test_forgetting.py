"""Whatever is forgotten of an honest game, nobody is accused and the truth stays possible."""

import pytest
from forgetting import forgotten_game

from support import TABLES, opening, verdict_on


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_there_is_no_foul_and_the_true_score_is_possible(name, players, solo, seeds=range(4)):
    for seed in seeds:
        text, score = forgotten_game(opening(name, players, solo), f"{name} {players} {seed}")
        verdict = verdict_on(text)
        assert verdict.status in ("clean", "undetermined"), text
        assert not any("cannot say which" in finding.text for finding in verdict.findings), text
        assert verdict.possible_scores is None or score in verdict.possible_scores, text
        assert verdict.status == "undetermined" or verdict.score == score, text
