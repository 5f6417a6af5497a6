"""Simulated games are legal and fairly dealt, and the figures say what happened in them."""

import re
from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from support import TABLES, house, opening
from truco_rules import load_ruleset, parse_records, referee
from truco_rules.bots import BOT_NAMES
from truco_rules.designer.simulation.game import deal_by_lots
from truco_rules.designer.simulation.plan import make_plan
from truco_rules.designer.simulation.run import simulate
from truco_rules.errors import TrucoError
from truco_rules.play.hand import LiveHand
from truco_rules.ruleset.cards import rank_of, suit_of


def played(rules, games, bots=("house",), players=None, solo=False):
    """The figures by metric and subject, and the records as one text."""
    rules = load_ruleset(rules) if isinstance(rules, str) else rules
    simulation = simulate(make_plan([rules], games, 3, bots, players, solo)._replace(headers=(rules.name,)))
    return {figure[:2]: figure.estimates[0] for figure in simulation.figures}, "\n".join(simulation.records)


def counted(estimate):
    return estimate.total, estimate.out_of


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_games_referee_as_clean_with_the_points_that_were_tallied(name, players, solo):
    # A table full of careful chip players would take hundreds of hands.
    bots = (*BOT_NAMES[:2], "random") if solo else ("house", "random" if players > 2 else "house")
    figures, text = played(name, 1 if solo else 2, bots, players, solo)
    verdicts = [referee(record) for record in parse_records(text)]
    assert {verdict.status for verdict in verdicts} == {"clean"}
    hands = [hand for verdict in verdicts for hand in verdict.hands]
    assert counted(figures["hands_per_game", ""]) == (len(hands), len(verdicts))
    sources = [estimate.total for (metric, _), estimate in figures.items() if metric.startswith("won_")]
    assert sum(sources) == sum(max(award.points, 0) for hand in hands for award in hand.awards)


def test_figures_agree_with_a_reading_of_the_records():
    figures, text = played("mano-a-mano", 60, ("house", "random"))
    verdicts = [referee(record) for record in parse_records(text)]
    hands = [(verdict, hand) for verdict in verdicts for hand in verdict.hands]
    for call in ("truco", "retruco", "envido"):
        made = len(re.findall(rf": {call}\n", text))
        assert counted(figures["called", call]) == (made, len(hands))
        assert counted(figures["declined", call]) == (len(re.findall(rf": {call}\n.*: no quiero\n", text)), made)
    assert counted(figures["wins", "house"]) == (sum(verdict.winner == 0 for verdict in verdicts), 60)
    first_manos = [verdict.hands[0].mano for verdict in verdicts]
    assert first_manos == ["house-1", "random-2"] * 30
    assert figures["first_mano_wins", ""].total == sum(v.winner == n % 2 for n, v in enumerate(verdicts))
    manos = sum(hand.points[verdict.sides.index((hand.mano,))] for verdict, hand in hands)
    assert counted(figures["mano_share", ""]) == (manos, sum(sum(verdict.score) for verdict in verdicts))
    tricks = [trick for _, hand in hands for trick in hand.tricks]
    assert counted(figures["tied_tricks", ""]) == (tricks.count(None), len(tricks))
    behind = [max(hand.score[1 - v.winner] - hand.score[v.winner] for hand in v.hands) for v in verdicts]
    assert figures["comebacks", ""].total == sum(gap >= 5 for gap in behind) > 0
    assert figures["winning_margin", ""].total == sum(15 - min(verdict.score) for verdict in verdicts)


def test_steady_never_calls_or_declines():
    figures, _ = played("argentino", 4, ("steady",), 4)
    assert figures["won_without_call", "truco"].value == figures["played_out", ""].value == 1


def envido(cards):
    values = [(suit_of(card), rank_of(card) if rank_of(card) < 10 else 0) for card in cards]
    pairs = [20 + a + b for (suit, a), (other, b) in combinations(values, 2) if suit == other]
    return max(pairs or [value for _, value in values])


def agrees(seen, exact):
    """Pearson's statistic is within four standard deviations of its mean."""
    expected = {kind: ways * seen.total() / exact.total() for kind, ways in exact.items()}
    degrees = len(exact) - 1
    return sum((seen[kind] - due) ** 2 / due for kind, due in expected.items()) < degrees + 4 * (2 * degrees) ** 0.5


def test_deals_agree_with_exact_counts():
    scoreboard, random = opening("uruguayo", 4), Random(0)
    deck = scoreboard.rules.deck.cards
    deals = [deal_by_lots(scoreboard, random) for _ in range(10_000)]
    assert all(len(set(sum(deal.hands, deal.turn_up))) == 13 for deal in deals)
    assert agrees(Counter(deal.turn_up[0] for deal in deals), Counter(deck))
    exact = Counter(map(envido, combinations(deck, 3)))
    for seat in range(4):
        assert agrees(Counter(card for deal in deals for card in deal.hands[seat]), Counter(deck))
        assert agrees(Counter(envido(deal.hands[seat]) for deal in deals), exact)


def test_flor_is_announced_as_often_as_it_is_dealt():
    one = 4 * comb(10, 3) / comb(40, 3)
    both = one * (3 * comb(10, 3) + comb(7, 3)) / comb(37, 3)
    low, high = played("argentino-flor", 60, ("steady",))[0]["called", "flor"].interval
    assert low < 2 * one - both < high < low + 0.03


def test_compared_rulesets_get_the_same_deals():
    rulesets = [load_ruleset("mano-a-mano"), load_ruleset("argentino")]
    records = simulate(make_plan(rulesets, 2)._replace(headers=("a", "b"))).records
    a, b, next_game, _ = (re.findall("deal .*", record) for record in records)
    assert a[: len(b)] == b[: len(a)] and a[:2] != next_game[:2]


def test_a_larger_hand_from_the_same_lots_keeps_the_smaller_one():
    three, five = (
        deal_by_lots(opening(house(f"extends: put\ndeal: {{cards: {size}}}")), Random(1)).hands for size in (3, 5)
    )
    assert three == tuple(cards[:3] for cards in five)


def test_a_game_in_which_nobody_scores_is_left_unfinished():
    figures, _ = played(house("extends: put\nranking: [[3, 2, A, K, Q, J, 10, 9, 8, 7, 6, 5, 4]]"), 2, ("steady",))
    assert figures["unfinished", ""].value == figures["drawn_hands", ""].value == 1
    assert ("first_mano_wins", "") not in figures


def test_a_hand_that_cannot_go_on_is_an_error(monkeypatch):
    monkeypatch.setattr(LiveHand, "legal", lambda hand, seat: ())
    with pytest.raises(TrucoError, match="hand 1 of game 1 could not be played"):
        played("put", 1)
