"""Tricky Poker's rules, a row at a time."""

import pytest

from support import codes, rule

GAME = "tricky-poker"
SOLO = "sides: solo"
KNOWN = "deal Ana: 8s 8d 5c 5h Js 2d; deal Beto: 9h 9c 3s 6d Qh 2c; turn-up: Kc Td\n"


def changed(settings):
    return f"extends: tricky-poker\n{settings}"


@pytest.mark.parametrize(
    ("play", "trick"),
    [
        ("Ana: Ah Kh; Beto: 3c 3d", 1),
        ("Ana: Ah 2d; Beto: Kc Qc", 0),
        ("Ana: Jh 9d; Beto: Jc Tc", 1),
        ("Ana: Jh Th; Beto: Jc Td", None),
        ("Ana: Ax Ax; Beto: Kx Kx", 0),
    ],
)
def test_pairs_then_the_higher_card_then_the_lower(play, trick):
    assert rule(GAME, play).hands[0].tricks == (trick,)


def test_partners_equal_plays_win_and_the_earlier_leads():
    verdict = rule(GAME, "Ana: 2s 3s; Beto: Ks Qs; Caro: 2d 4d; Dani: Kd Qd", 4)
    assert (verdict.hands[0].tricks, list(verdict.hands[0].waiting)) == ((1,), ["Beto"])


@pytest.mark.parametrize(
    ("rules", "play", "players", "header", "score"),
    [
        # Three ties go to the mano's side.
        (GAME, "Ana: 2s 3s; Beto: 2d 3d; Ana: 4s 5s; Beto: 4d 5d; Ana: 6s 7s; Beto: 6d 7d", 2, "", (105, 95)),
        # Alone, to the nearest of those tied in the last trick.
        (
            GAME,
            "Ana: As Ks; Beto: Ad Kd; Caro: 2c 3c; Ana: Qs Js; Beto: Qd Jd; Caro: 4c 5c;"
            "Ana: 2s 3s; Beto: 9d 8d; Caro: 9c 8c",
            3,
            SOLO,
            (95, 110, 95),
        ),
        # A folded player's cards in the open trick are dead.
        (GAME, "Ana: As Ad; Beto: 9s 9d; Ana: fold; Caro: 2s 3d; Beto: 8s 8d; Caro: 4s 5d", 3, SOLO, (95, 110, 95)),
        # A trick that they won counts for nobody, and the next live seat leads.
        (GAME, "Ana: As Ad; Beto: 9s 9d; Caro: 2s 3d; Ana: fold; Beto: 4s 5d; Caro: 8s 8d", 3, SOLO, (95, 95, 110)),
        # If nobody left has a trick, the nearest live seat wins.
        (
            GAME,
            "Ana: As Ad; Beto: 2c 3h; Caro: 2s 4d; Ana: fold; Beto: 9s 8d; Caro: 9c 8h; Beto: 7s 6d; Caro: 7c 6h",
            3,
            SOLO,
            (95, 110, 95),
        ),
        # A short side antes what it has, and the unmatched part goes back.
        (GAME, "Beto: fold", 2, "score: 3-197", (6, 194)),
        # All in is always enough, even below the least raise.
        (GAME, "Ana: all in; Beto: call; Beto: fold", 2, "score: 7-193", (14, 186)),
        # A raise may exceed what anyone can match.
        (GAME, "Ana: raise to 150; Beto: all in; Ana: fold", 2, "score: 160-40", (120, 80)),
        # After the trick, a side that was called may raise again.
        (GAME, "Ana: bet 5; Beto: call; Ana: As Ad; Beto: 2s 3d; Ana: bet 5; Beto: fold", 2, "", (110, 90)),
        # A call ends the exchange, so the least raise is the ante again.
        (GAME, "Ana: bet 30; Beto: call; Beto: bet 5; Ana: fold", 2, "", (65, 135)),
        # One player's fold takes the side out.
        (GAME, "Ana: 2s 3d; Caro: fold", 4, "", (95, 105)),
        # A pending raise waits for the envido.
        (GAME, "Ana: bet 10; Beto: envido 5; Ana: raise to 10; Beto: fold; Beto: fold", 2, "", (110, 90)),
        # The upper layer is played on, and ranked among its own contenders.
        (
            GAME,
            "Beto: raise to 50; Caro: call; Ana: call\nAna: As Ad; Beto: Ks Kd; Caro: 4c 5d\n"
            "Ana: Ah Ac; Beto: 2s 3d; Caro: Qs Qd\nAna: 2h 3h; Beto: 7s 8d; Caro: Js Jd",
            3,
            f"{SOLO}; score: 20-140-140",
            (60, 90, 150),
        ),
        # Three stakes make three layers.
        (
            GAME,
            "Dani: all in; Ana: call; Beto: call; Caro: call\nAna: As Ad; Beto: Ks Kd; Caro: Qs Qd; Dani: 2s 3d\n"
            "Ana: Ah Ac; Beto: Kh Kc; Caro: Qh Qc; Dani: 4s 5d",
            4,
            f"{SOLO}; score: 10-30-60-300",
            (40, 60, 60, 240),
        ),
        # Equal hands go to the seat nearer the mano.
        (
            GAME,
            "deal Ana: As Ks Qd Jd 9h 2c; deal Beto: Ad Kd Qh Jh 9s 3c; turn-up: 5c 7c\n"
            "Beto: envido 9; Ana: call; Ana: fold",
            2,
            "",
            (104, 96),
        ),
        # Played cards count as shown.
        (
            GAME,
            "turn-up: Kc Td; Ana: envido 5; Beto: call; Ana: pair; Beto: good; Ana: 8s 8d; Ana: fold; Ana: no show",
            2,
            "",
            (100, 100),
        ),
        # Each of our choices is a setting.
        (changed("match: {chips: {stack: 40, ante: 2}}"), "Ana: bet 2; Beto: fold", 2, "", (42, 38)),
        (
            changed("match: {chips: {min_raise: 1, match_last_raise: false}}"),
            "Ana: bet 9; Beto: bet 1; Ana: fold",
            2,
            "",
            (86, 114),
        ),
        (
            changed("match: {chips: {wait_after_call: false}}"),
            "Ana: bet 5; Beto: call; Ana: bet 5; Beto: fold",
            2,
            "",
            (110, 90),
        ),
        (changed("bets: {envido: {opening_declined: 2}}"), "Ana: envido 5; Beto: fold; Ana: fold", 2, "", (97, 103)),
        (changed("tricks: {kickers: false}"), "Ana: As 2d; Beto: Ad Kd; Ana: 9s 3d; Beto: 8s 7d", 2, "", (105, 95)),
        (
            changed("tricks: {folded_tricks: next-best}"),
            "Ana: As Ad; Beto: 9s 9d; Caro: 2s 3d; Ana: fold; Beto: 8s 8d; Caro: 4s 5d",
            3,
            SOLO,
            (95, 110, 95),
        ),
        (
            changed("match: {chips: {play_out_layers: false}}"),
            "Beto: raise to 50; Caro: call; Ana: call; Ana: As Ad; Beto: Ks Kd; Caro: 4c 5d;"
            "Ana: Ah Ac; Beto: 2s 3d; Caro: Qs Qd",
            3,
            f"{SOLO}; score: 20-140-140",
            (60, 150, 90),
        ),
    ],
)
def test_clean_hands(rules, play, players, header, score):
    verdict = rule(rules, play, players, header)
    assert (codes(verdict), verdict.score, verdict.hands[0].complete) == ([], score, True)
    assert sum(award.points for award in verdict.hands[0].awards) == 0


@pytest.mark.parametrize(
    ("play", "players", "header", "code"),
    [
        ("Ana: bet 4", 2, "", "bad-amount"),
        ("Ana: envido 4", 2, "", "bad-amount"),
        ("Ana: envido 96", 2, "", "bad-amount"),
        ("Ana: bet 10; Ana: bet 10", 2, "", "call-not-allowed"),
        ("Ana: all in; Beto: raise to 150", 2, "score: 40-160", "call-not-allowed"),
        ("Ana: envido 5; Beto: fold; Beto: envido 5", 2, "", "call-not-allowed"),
        ("Ana: bet 10; Ana: As Ad", 2, "", "answer-owed"),
        ("Beto: bet 10; Ana: call", 3, SOLO, "out-of-turn"),
        ("Beto: As Ad", 3, f"{SOLO}; score: 150-0-150", "out-of-turn"),
        ("deal Beto: 2s 3s 4s 5s 6s 7s", 3, f"{SOLO}; score: 150-0-150", "misdeal"),
        ("Ana: envido 5; Beto: call; Ana: flush; Ana: pair", 2, "", "call-not-allowed"),
        ("Ana: envido 5; Beto: call; Ana: pair; Beto: good; Beto: flush", 2, "", "call-not-allowed"),
    ],
)
def test_fouls(play, players, header, code):
    assert codes(rule(GAME, play, players, header)) == [code]


def test_the_mano_skips_a_player_who_is_out_and_the_last_standing_wins():
    verdict = rule(
        GAME,
        """
        Ana: As Ad; Beto: 2s 3d; Caro: 2c 3h; Ana: Ks Kd; Beto: 4s 5d; Caro: 4c 5h
        hand
        Caro: all in; Ana: call; Caro: 2c 3h; Ana: As Ad; Ana: Ks Kd; Caro: 4c 5h
        """,
        3,
        f"{SOLO}; score: 200-5-95",
    )
    assert ([hand.mano for hand in verdict.hands], verdict.score, verdict.winner) == (["Ana", "Caro"], (300, 0, 0), 0)


def test_no_chips_move_until_the_hand_ends():
    verdict = rule(GAME, "Ana: envido 20; Beto: call; Ana: pair; Beto: good; Ana: bet 10; Beto: call")
    assert (verdict.score, verdict.hands[0].complete, verdict.status) == ((100, 100), False, "clean")


@pytest.mark.parametrize(
    ("play", "header", "score", "lies"),
    [
        ("Ana: flush; Beto: good; Beto: fold", "", (70, 130), 1),
        ("Ana: two pair; Beto: two pair; Ana: two pair 8; Beto: good; Ana: fold", "", (130, 70), 1),
        ("Ana: straight; Beto: flush; Ana: good; Ana: fold", "", (95, 105), 2),
        ("Ana: flush; Ana: flush K; Beto: good; Ana: fold", "score: 22-178", (0, 200), 1),
    ],
    ids=["winning lie", "losing lie", "both lie", "the fine goes only as far as the chips"],
)
def test_lies(play, header, score, lies):
    verdict = rule(GAME, f"{KNOWN}Ana: envido 10; Beto: call\n{play}", 2, header)
    assert (verdict.score, codes(verdict)) == (score, ["false-count"] * lies)


@pytest.mark.parametrize(
    ("rules", "score"),
    [(GAME, (60, 95, 145)), (changed("fouls: {false-count: {paid_to: shared}}"), (60, 108, 132))],
)
def test_alone_the_best_honest_claim_takes_the_pot_and_the_fine(rules, score):
    play = "Ana: envido 10; Beto: call; Caro: call; Ana: flush; Beto: pair; Caro: straight; Ana: fold; Caro: fold"
    assert rule(rules, KNOWN + play, 3, SOLO).score == (score[0], score[1] + 5, score[2] - 5)


def test_claims_can_be_made_exact():
    play = f"{KNOWN}Ana: envido 10; Beto: call; Ana: pair; Beto: good; Beto: fold"
    assert codes(rule(GAME, play)) == []
    assert codes(rule(changed("bets: {envido: {showdown: {claims: exact}}}"), play)) == ["false-count"]


def test_a_side_pot_with_no_claims_and_no_cards_goes_back():
    verdict = rule(GAME, "Ana: envido 10; Beto: call; Beto: fold")
    assert (codes(verdict), verdict.score) == (["undetermined"], (105, 95))


def test_unknown_cards_that_cannot_matter_leave_no_doubt():
    verdict = rule(GAME, "deal Ana: As Ks Qs Js Ts ?; Ana: envido 10; Beto: call; Beto: fold")
    assert (codes(verdict), verdict.score) == ([], (115, 85))


@pytest.mark.parametrize(
    "play",
    [
        "Ana: envido 10; Beto: subo a 20; Ana: pago;"
        "Ana: doble par; Beto: escalera es mejor; Ana: son buenas; Ana: me retiro",
        "Ana: envido 10; Beto: aumento para 20; Ana: pago;"
        "Ana: dois pares; Beto: trinca de reis; Ana: são boas; Ana: desisto",
    ],
)
def test_in_spanish_and_portuguese(play):
    verdict = rule(GAME, play)
    assert (codes(verdict), verdict.score) == ([], (75, 125))


@pytest.mark.parametrize(
    ("play", "score"),
    [
        ("Ana: envido 30; Beto: fold; Ana: all in; Beto: call; Beto: fold", (200, 0)),
        ("Ana: raise to 50; Beto: envido 95; Ana: fold; Beto: call; Beto: fold", (150, 50)),
        ("Ana: envido 95; Beto: fold; Beto: raise to 30; Ana: fold", (95, 105)),
    ],
)
def test_an_unmatched_envido_bet_can_be_staked_again(play, score):
    verdict = rule(GAME, play)
    assert (verdict.status, verdict.score) == ("clean", score)


def test_conceding_to_a_liar_does_not_give_up_the_best_honest_claim():
    verdict = rule(
        GAME,
        """
        turn-up: Kc 9d; deal Ana: 7s 7h 7d 4c 2d Jh; deal Caro: As Qh Jc 6d 2s 3h
        Ana: envido 10; Beto: call; Caro: call
        Ana: pair; Beto: two pair; Caro: flush; Ana: good; Beto: good
        Beto: fold; Caro: fold
        """,
        3,
        SOLO,
    )
    assert (codes(verdict), verdict.score) == (["false-count"], (100, 140, 60))


def test_the_winner_of_an_upper_layer_must_show_too():
    play = "Beto: envido 50; Caro: call; Ana: call; Ana: flush; Beto: pair; Caro: two pair; Beto: good\n"
    verdict = rule(GAME, play + "Beto: fold; Caro: fold; Caro: no show", 3, f"{SOLO}; score: 20-140-140")
    assert (codes(verdict), verdict.score) == (["not-shown"], (85, 155, 60))
