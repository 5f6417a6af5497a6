from itertools import repeat
from random import Random

import pytest
from analysis.positions import decisions

from truco_rules.analysis.chance_wording import percent, share_words
from truco_rules.analysis.chances import Share, enumerated, sampled
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.sampling import DealSampler, Sampling
from truco_rules.scoring.dialogue import true_count


def knowledge(rules, play, players=2):
    *_, last = decisions(rules, play, players).values()
    return Knowledge(last.state, last.action.seat)


def test_the_interval_holds_the_exact_chance_about_nineteen_times_in_twenty():
    known = knowledge("argentino-flor", "deal Beto: 3e 5e 12c\nAna: 2o; Beto: 3e")
    bets = known.state.deal.rules.bets[1:2]
    exact = enumerated([(known, 1)], bets)
    samples = [sampled(repeat(known), bets, Sampling(seed, 100)) for seed in range(100)]
    for pick in (lambda chances: chances.tricks.win, lambda chances: chances.counts[0].win):
        held = sum(low <= pick(exact).value <= high for low, high in (pick(sample).interval for sample in samples))
        assert 89 <= held <= 99


def test_the_seed_alone_decides_the_sample():
    def tally(seed):
        known = knowledge("argentino", "deal Ana: 3e 5e 12c\nAna: 3e", 4)
        return sampled(repeat(known), (), Sampling(seed, 200)).tricks.tally

    assert tally(1) == tally(1) != tally(2)


def test_sampled_deals_agree_with_all_that_is_known():
    play = "deal Dani: 3e 5e 12c\nAna: envido; Beto: quiero; Ana: 27; Beto: 31\nAna: 4o; Beto: 7b; Caro: 1c; Dani: 3e"
    known, sampler = knowledge("argentino", play, 4), DealSampler(Random(0))
    deal = known.state.deal
    for _ in range(200):
        hands = sampler.deal(known).hands
        state = known.state._replace(deal=deal._replace(hands=hands))
        assert len({card for hand in hands for card in hand}) == 12
        assert all(set(seen) <= set(hand) for seen, hand in zip(deal.hands, hands, strict=True))
        assert [true_count(state, deal.rules.bets[1], seat) for seat in (0, 1)] == [(27,), (31,)]


def test_counts_that_cannot_all_be_true_do_not_stop_the_sample():
    play = "deal Dani: 7e 7b 7c\nAna: envido; Beto: quiero; Ana: 33; Caro: 33\nAna: 4o; Beto: 4b; Caro: 1c; Dani: 7c"
    decision = decisions("argentino", play, 4)["Dani: 7c"]
    assert len(decision.outlook.set_aside) == 1
    assert decision.outlook.chances.tricks.win.total >= 20


def test_the_interval_is_wilsons():
    assert Share(81, 263, False).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_deals_left_unsolved_widen_the_interval_both_ways():
    assert Share(40, 100, True, unsolved=10).interval == (0.4, 0.5)


@pytest.mark.parametrize(("value", "text"), [(0, "0%"), (0.0001, "1%"), (0.999, "99%"), (1, "100%")])
def test_only_a_certainty_is_shown_as_one(value, text):
    assert percent(value).text() == text


def test_a_sample_that_never_lost_still_shows_its_interval():
    assert share_words(Share(20, 20, False)).text() == "100% (84% to 100%)"
