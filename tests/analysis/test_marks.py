from itertools import count, islice
from random import Random

import pytest
from analysis import brute_force
from analysis.positions import decisions, decisions_of_a_hand, small

from truco_rules.analysis.certainty import is_certain, thrown_away
from truco_rules.analysis.chances import chances_of
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.sampling import DealSampler, Sampling
from truco_rules.engine.legal import card_actions
from truco_rules.engine.moves import apply

# After a tied trick, the 1e would win the hand.
THROWN = "deal Beto: 1e 5b 4o\nAna: 4e; Beto: 4o\n{talk}\nAna: 3o; Beto: 5b"
# With 4 for the envido, Ana has at most one card that beats a twelve.
COUNTED = "deal Beto: 7o 6o 12b\nAna: envido; Beto: quiero\n{counts}\nAna: 3c; Beto: 12b"


def marks(*args, **settings):
    found = decisions(*args, **settings)
    return {
        text: [decision.state.deal.rules.deck.spell(play.cards) for play in decision.merit.blunder.keeping]
        for text, decision in found.items()
        if decision.merit and decision.merit.blunder
    }


def test_a_card_that_gives_up_a_certain_hand_is_marked_with_what_kept_it():
    assert marks("mano-a-mano", THROWN.format(talk="")) == {"Beto: 5b": ["1e"]}


def test_a_poor_card_is_not_marked_unless_the_hand_was_certain():
    play = "deal Ana: 4c 5c 5o\ndeal Beto: 1b 3e 4o\nAna: 5c; Beto: 4o; Ana: 4c"
    assert decisions("mano-a-mano", play)["Beto: 4o"].outlook.chances.tricks.win.value > 0.9
    assert marks("mano-a-mano", play) == {}


def test_a_low_card_that_risks_nothing_is_not_marked():
    assert marks("mano-a-mano", "deal Beto: 1e 1b 4o\nAna: 5c; Beto: 4o; Ana: 3c; Beto: 1b; Beto: 1e") == {}


def test_a_bluff_is_never_marked():
    play = "deal Ana: 4e 4b 5o\nAna: envido; Beto: no quiero; Ana: truco; Beto: retruco; Ana: vale cuatro"
    assert [decision.merit.mark for decision in decisions("mano-a-mano", play).values() if decision.merit] == [""] * 3


def test_a_stated_count_can_make_a_hand_certain():
    play = COUNTED.format(counts="Ana: 4; Beto: 33")
    assert marks("argentino", play) == {"Beto: 12b": ["7o"]}
    assert decisions("argentino", play)["Beto: 12b"].outlook.trusting
    assert marks("argentino", COUNTED.format(counts="Ana: 24; Beto: 33")) == {}


@pytest.mark.parametrize(
    ("before", "talk"),
    [("Ana: envido; Beto: quiero\n", ""), ("", "Beto: shows 4o; Ana: 27")],
    ids=["counts not written down", "a count out of place"],
)
def test_nothing_is_marked_where_the_player_heard_more_than_the_analysis_takes_in(before, talk):
    play = THROWN.format(talk=talk).replace("Ana: 4e", before + "Ana: 4e")
    assert decisions("mano-a-mano", play)["Beto: 5b"].outlook.chances.tricks.win.value == 1
    assert marks("mano-a-mano", play) == {}


def test_with_partners_a_card_is_marked_if_one_deal_then_loses():
    play = "deal Dani: 1e 5b 4o\nAna: 4e; Beto: 4b; Caro: 4c; Dani: 4o\nAna: 3o; Beto: 5c; Caro: 6c; Dani: 5b"
    assert marks("argentino", play, players=4) == {"Dani: 5b": ["1e"]}


def test_a_play_of_two_cards_can_be_marked():
    play = "deal Beto: As Ah Ad Ac 2s 3h\nturn-up: 9s 9h\nAna: Ks Kh; Beto: As 2s"
    assert "A♠ A♥" in marks("tricky-poker", play)["Beto: As 2s"]


def test_the_better_card_is_given_no_suit_that_the_record_lacks():
    play = "deal Beto: 3x 5b 4o\nAna: 4e; Beto: 4o\nAna: 12o; Beto: 5b"
    assert marks("mano-a-mano", play) == {"Beto: 5b": ["3x"]}


@pytest.mark.parametrize("tricks", ["{}", "{face_down_from: 2}", "{tie_break: nobody, all_tied: nobody}"])
def test_marks_agree_with_a_search_that_cannot_see_the_other_cards(tricks):
    rules, marked = small("argentino-flor", f"tricks: {tricks}"), 0
    for seed in range(12):
        for state, action in decisions_of_a_hand(rules, seed):
            knowledge, seat = Knowledge(state, action.seat), action.seat
            if not action.cards or chances_of(knowledge, (), Sampling()).may_fail:
                assert not action.cards or not is_certain(knowledge)
                continue
            possible, plays = list(brute_force.worlds(state, seat)), card_actions(state, seat)
            safe = [play for play in plays if brute_force.wins_blind([apply(w, play) for w in possible], seat)]
            for play in plays:
                blunder = thrown_away(knowledge, play)
                assert list(blunder.keeping if blunder else ()) == ([] if play in safe else safe)
                marked += bool(safe) and play not in safe
    assert marked


@pytest.mark.parametrize(
    ("name", "players", "solo", "cards_left"),
    [
        ("uruguayo", 4, False, 9),
        ("paulista", 4, False, 8),
        ("tricky-poker", 2, False, 10),
        ("tricky-poker", 3, True, 12),
    ],
)
def test_at_larger_tables_a_certain_hand_is_won_in_every_deal_tried(name, players, solo, cards_left):
    sampler = DealSampler(Random(0))
    positions = (
        (brute_force.without_calls(state), action.seat)
        for seed in count()
        for state, action in decisions_of_a_hand(name, seed, players, solo)
        if action.cards and len(state.held[action.seat]) > len(action.cards) and sum(map(len, state.held)) <= cards_left
    )
    views = (Knowledge(state, seat) for state, seat in positions)
    for knowledge in islice(filter(is_certain, views), 4):
        for _ in range(10):
            world = brute_force.with_hands(knowledge.state, sampler.deal(knowledge).hands)
            assert brute_force.best_play(world, knowledge.side) == brute_force.WON
