import pytest
from analysis.positions import decisions

from support import rule
from truco_rules.analysis.chances import seats_in_for

DEAL = "deal Ana: 7o 6o 4e\ndeal Beto: 1e 1b 5c\n"
POKER = "deal Ana: As Ah Ks Kh Qs Qh\ndeal Beto: 2s 3h 5d 7c 9s Jd\nturn-up: 4c 8d\n"


def last_price(*args, **settings):
    *_, last = decisions(*args, **settings).values()
    return last.outlook.price


@pytest.mark.parametrize(
    ("score", "play", "needed"),
    [
        ("0-0", "Ana: truco; Beto: quiero", 1 / 4),
        ("0-0", "Ana: truco; Beto: retruco; Ana: no quiero", 1 / 6),
        ("0-0", "Ana: envido; Beto: real envido; Ana: quiero", 3 / 10),
        ("20-20", "Ana: falta envido; Beto: quiero", 9 / 20),
        ("29-10", "Ana: truco; Beto: quiero", 0),
        ("10-29", "Ana: truco; Beto: quiero", 1 / 3),
        ("28-10", "Ana: envido; Beto: no quiero; Ana: truco; Beto: quiero", 0),
    ],
)
def test_accepting_breaks_even_at(score, play, needed):
    assert last_price("argentino", DEAL + play, header=f"score: {score}").break_even == pytest.approx(needed)


def test_only_an_answer_has_a_price():
    assert last_price("argentino", DEAL + "Ana: truco") is None


def test_the_stakes_are_those_that_the_referee_books():
    calls = "Ana: truco; Beto: retruco; Ana: vale cuatro; "
    price = last_price("argentino", DEAL + calls + "Beto: quiero")
    assert rule("argentino", DEAL + calls + "Beto: no quiero").score == (price.declined, 0)
    assert rule("argentino", DEAL + calls + "Beto: quiero; Ana: mazo").score == (0, price.gain)
    assert rule("argentino", DEAL + calls + "Beto: quiero; Beto: mazo").score == (price.loss, 0)


def test_the_choice_at_eleven_has_a_price():
    price = last_price("paulista", "deal Ana: 3♠ K♦ 4♣\nturn-up: 5♦\nAna: aceito", header="score: 11-4")
    assert price[1:] == (1, 3, 1)


@pytest.mark.parametrize(
    ("players", "header", "needed"),
    [(2, "", 20 / 50), (2, "score: 185-15", 10 / 30), (3, "sides: solo", 20 / 75)],
    ids=["heads up", "all in for less", "one yet to answer"],
)
def test_with_chips_it_is_the_call_as_a_share_of_the_pot(players, header, needed):
    price = last_price("tricky-poker", POKER + "Ana: raise to 25; Beto: call", players=players, header=header)
    assert price.break_even == pytest.approx(needed)


def test_a_side_with_no_chips_left_is_not_in_for_the_side_pot():
    found = decisions("tricky-poker", POKER + "Ana: envido 10; Beto: call", 3, "sides: solo\nscore: 150-145-5")
    state = found["Beto: call"].state
    assert seats_in_for(state, state.deal.rules.bets[1]) == [0, 1]


def test_a_pot_above_an_all_in_is_weighed_without_that_player():
    # Caro, all in for her ante, has shown that she takes both tricks, and Beto that he beats Ana in them.
    deal = "deal Ana: 2s 3h 4d 5c 7s 8h\ndeal Beto: Qs Qh Js Jh 9s 9h\ndeal Caro: As Ah Ad Ac Ks Kh\nturn-up: 4c 8d\n"
    shown = "Ana: shows 2s 3h 4d 5c 7s 8h; Caro: shows As Ah Ad Ac Ks Kh\n"
    header, bets = "sides: solo\nscore: 150-145-5", "Ana: raise to 25; Beto: call\n"
    outlook = decisions("tricky-poker", deal + shown + bets, 3, header)["Beto: call"].outlook
    play = "Ana: 7s 8h; Beto: Qs Qh; Caro: As Ah; Caro: Ad Ac; Ana: 4d 5c; Beto: Js Jh"
    assert rule("tricky-poker", deal + bets + play, players=3, header=header).score == (125, 160, 15)
    assert (outlook.chances.tricks.win.hits, outlook.needed) == (0, pytest.approx(20 / 55))
    assert outlook.bluffing[:3] == (pytest.approx(40 / 55), pytest.approx(40 / 55), 0)


def test_so_is_a_pot_on_counts():
    deal = "deal Ana: 2s 3h 5d 7c 9s Jd\ndeal Beto: Qs Qh Qd Js Jh 9h\ndeal Caro: As Ah Ad Ac Ks Kh\nturn-up: 4c 8d\n"
    shown = "Ana: shows 2s 3h 5d 7c 9s Jd; Caro: shows As Ah Ad Ac Ks Kh\n"
    found = decisions("tricky-poker", deal + shown + "Ana: envido 30; Beto: call", 3, "sides: solo\nscore: 145-145-10")
    outlook = found["Beto: call"].outlook
    assert outlook.needed == pytest.approx(30 / 65)
    assert outlook.bluffing[:3] == (pytest.approx(50 / 65), pytest.approx(50 / 65), 0)
