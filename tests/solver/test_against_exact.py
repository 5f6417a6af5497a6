"""The solver's values and its own measure of exploitability, against a linear program."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from small_games import COUNTS, TRICKS, solved
from solver.linear_program import SequenceForm, after_the_hand, exact_chances

from truco_rules.solver.exploitability import exploitability
from truco_rules.solver.following import Position
from truco_rules.solver.guide import Guide
from truco_rules.solver.self_play import self_play


@pytest.mark.parametrize("text", [TRICKS, COUNTS], ids=["tricks", "counts"])
def test_the_chance_of_winning_from_every_score(text):
    rules, (solution, _) = solved(text, 200_000)
    exact, scores = exact_chances(rules), product(range(rules.target(2)), repeat=2)
    assert list(solution.chances) == pytest.approx([exact(*score) for score in scores], abs=0.004)


@pytest.mark.parametrize(("deals", "least", "most"), [(10_000, 0.008, 0.03), (200_000, 0, 0.005)])
def test_exploitability(deals, least, most):
    rules, (solution, _) = solved(TRICKS, deals)
    guide = Guide(rules, solution)

    def policy(hand, seat):
        return Position(guide, hand.view(seat), seat).trick_mix(hand.legal(seat))

    worth = after_the_hand(lambda mano, pie: solution.chances[mano * 3 + pie], 3)
    exact = SequenceForm(rules, (0, 0)).exploitability(worth, policy)
    openings = [hand for hand in self_play(guide, 8_000, 1) if hand.score == 0]
    with ThreadPoolExecutor(1) as pool:
        measured = exploitability(guide, openings, len(openings), pool)
    assert least < exact < most
    assert measured.gain.value * measured.point == pytest.approx(exact, rel=0.05)
