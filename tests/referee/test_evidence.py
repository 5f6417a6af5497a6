"""What the referee makes of a record that leaves things out, or has slips in it."""

import pytest

from support import codes, rule
from truco_rules import Game, load_ruleset, referee

ENVIDO = "Ana: envido; Beto: quiero\n"


def texts(verdict):
    return " ".join(item.text for hand in verdict.hands for item in (*hand.findings, *hand.awards, *hand.notes))


@pytest.mark.parametrize(
    ("known", "findings", "score", "words"),
    [
        ("", [], (2, 0), "on trust"),
        ("deal Ana: 4e ? ?", [], (2, 0), "on trust"),
        ("deal Ana: 7o 6o ?", [], (2, 0), "prove it"),
        ("deal Ana: 4e 5b ?", ["false-count"], (0, 2), "no card left"),
        ("deal Ana: 7o 4e ?; deal Beto: 6o ? ?", ["false-count"], (0, 2), "no card left"),
        ("deal Ana: 4x 5x ?", ["false-count"], (0, 2), "4x 5x"),
        ("Ana: no show", ["not-shown"], (0, 2), "did not"),
        ("Ana: shows 7o", ["not-shown"], (0, 2), "do not make it"),
    ],
)
def test_a_count_is_false_only_if_no_unknown_card_could_make_it(known, findings, score, words):
    verdict = rule("argentino", f"{ENVIDO}Ana: 33; Beto: son buenas\n{known}")
    assert (codes(verdict), verdict.score) == (findings, score)
    assert words in texts(verdict)


def test_showing_the_two_cards_that_make_a_count_is_enough():
    verdict = rule("argentino", f"{ENVIDO}Ana: 32; Beto: son buenas; Ana: shows 7b 5b")
    assert verdict.status == "clean" and "the rest are not known" in texts(verdict)


def test_a_bet_that_the_record_does_not_settle_scores_nothing_and_names_each_outcome():
    verdict = rule("argentino", f"{ENVIDO}Ana: mazo")
    assert (verdict.status, verdict.score) == ("undetermined", (0, 1))
    assert "Ana +2 and Beto +1" in texts(verdict) and "Beto +3" in texts(verdict)


def test_unknown_cards_that_cannot_change_the_winner_do_not_matter():
    verdict = rule("mano-a-mano", f"deal Ana: 7o 6o ?\n{ENVIDO}")
    assert (verdict.status, verdict.score) == ("clean", (2, 0))


@pytest.mark.parametrize(
    ("written", "findings", "score"),
    [("2-1", [], (2, 1)), ("0-3", [], (0, 3)), ("5-0", ["undetermined", "score-mismatch"], (0, 1))],
)
def test_a_written_result_is_trusted_only_if_it_is_a_possible_outcome(written, findings, score):
    verdict = rule("argentino", f"{ENVIDO}Ana: mazo\nresult: {written}")
    assert (codes(verdict), verdict.score) == (findings, score)


def test_who_leads_next_settles_a_trick_of_forgotten_cards():
    verdict = rule("argentino", "Ana: unknown; Beto: unknown; Beto: 1e; Ana: unknown")
    assert (verdict.status, verdict.hands[0].tricks, verdict.score) == ("clean", (1, 1), (0, 1))


def test_a_trick_line_cannot_overrule_the_cards():
    verdict = rule("argentino", "Ana: 1e; Beto: 4c; trick: Beto")
    assert (codes(verdict), verdict.hands[0].tricks) == (["trick-mismatch"], (0,))


def test_a_missing_turn_up_is_named_only_where_it_matters():
    assert "turn-up" in texts(rule("paulista", "Ana: 3♠; Beto: 4♦; trick: Ana; Ana: 2♠; Beto: 5♦"))
    assert "turn-up" not in texts(rule("paulista", "Ana: truco; Beto: corro"))


def test_a_slip_on_the_sheet_is_reported_once():
    verdict = rule("mano-a-mano", "Ana: mazo; result: 0-2\nhand; Beto: mazo; result: 1-2")
    assert (codes(verdict), verdict.score) == (["score-mismatch"], (1, 1))


def test_players_who_believed_the_sheet_commit_no_foul():
    play = "Ana: mazo; result: 0-10\nhand; Beto: truco; Ana: corro"
    verdict = rule("paulista", play, header="score: 0-10")
    assert (codes(verdict), verdict.winner) == (["score-mismatch", "undetermined"], None)
    assert "not allowed" not in texts(verdict)


def test_an_early_card_takes_effect_when_its_turn_comes():
    verdict = rule("argentino", "Caro: 1e; Ana: 4c; Beto: 5c; Dani: 6c", players=4)
    assert (codes(verdict), verdict.hands[0].tricks) == (["out-of-turn"], (0,))
    assert "struck out" not in texts(verdict)


def test_an_early_card_that_took_the_trick_is_one_slip():
    verdict = rule("argentino", "Beto: 1e; Ana: 4c; Beto: 1b; Ana: 5c")
    assert (codes(verdict), verdict.score) == (["out-of-turn"], (0, 1))
    replayed = rule("argentino", "Beto: 1e; Ana: 4c; Beto: 5c; Beto: 1e; Ana: 6c")
    assert (codes(replayed), replayed.hands[0].states[0].tricks[0].plays[1].value) == (["out-of-turn"], 2)


@pytest.mark.parametrize(
    ("rules", "play", "findings"),
    [
        ("argentino", f"deal Ana: 7o 6o 4c; {ENVIDO}Ana: 33; Ana: 7x; Beto: 1e; Beto: 1b; Ana: 6x; Ana: no show", []),
        ("argentino", f"{ENVIDO}Ana: 33; Ana: 7x; Beto: 1e; Beto: 1b; Ana: 4x; Ana: no show", ["not-shown"]),
        ("tricky-poker", "Ana: envido 10; Beto: call; Ana: pair; Beto: good; Beto: fold; Ana: shows Ks", []),
        ("tricky-poker", "Ana: envido 10; Beto: call; Ana: pair; Beto: good; Beto: fold; Ana: no show", ["not-shown"]),
        ("uruguayo", "turn-up: 3o; Ana: flor; Ana: 2o; Beto: 4c; Ana: 4o; Beto: 5b; Ana: no show", []),
        ("uruguayo", "turn-up: 3o; Ana: flor; Ana: 2o; Beto: 4c; Ana: 1e; Beto: 5b; Ana: no show", ["not-shown"]),
    ],
)
def test_cards_that_the_table_saw_count_as_shown_even_if_the_record_lacks_them(rules, play, findings):
    assert codes(rule(rules, play)) == findings


@pytest.mark.parametrize(
    "play", ["Ana: 3x; Beto: 3x; Ana: 3x; Beto: 3x; Ana: 3x", "deal Ana: 3♣ 3♦ 3♥; deal Beto: 3x 3x 2♦"]
)
def test_there_is_no_fifth_card_of_a_rank(play):
    assert codes(rule("paulista", f"turn-up: 4♣; {play}")) == ["duplicate-card"]


def test_a_ruling_that_assumes_a_turn_up_says_so():
    verdict = rule("uruguayo", f"deal Ana: 2o 5e 1c; {ENVIDO}Ana: 35; Beto: son buenas; Beto: mazo")
    assert verdict.score == (3, 0)
    assert "assumes one that fits" in texts(verdict) and "either way" not in texts(verdict)


def test_no_winner_is_declared_if_undetermined_points_could_have_won_it_first():
    doubtful = f"{ENVIDO}Ana: mazo\n"
    over = rule("argentino", f"{doubtful}hand; Ana: mazo", header="score: 28-27")
    assert (codes(over), over.winner) == (["undetermined", "match-over"], None)
    # The table played on, so the undetermined points had not won it.
    later = f"{doubtful}hand; Beto: truco; Ana: retruco; Beto: quiero; Beto: mazo\nhand; Ana: mazo; award Beto: 20"
    assert [rule("argentino", later, header=f"score: {ana}-10").winner for ana in (25, 24)] == [1, 1]


def test_flor_against_flor_is_counted_as_it_stands_but_a_live_game_waits_for_a_bet():
    verdict = rule("argentino-flor", "deal Ana: 7c 6c 5c; deal Beto: 6b 5b 4b; Ana: flor; Beto: flor")
    assert verdict.score == (4, 0) and "still possible" in texts(verdict)
    game = Game(load_ruleset("argentino-flor"), ["Ana", "Beto"], score=(26, 20))
    game.deal({"Ana": "7c 6c 5c", "Beto": "6b 5b 4b"})
    for player, move in [("Ana", "flor"), ("Beto", "flor"), ("Ana", "7c")]:
        game.play(player, move)
        assert game.winner is None
    game.play("Beto", "6b")
    assert game.score == referee(game.record()).score == (30, 20)


def test_a_duel_is_told_by_its_two_players():
    verdict = rule("argentino", "Beto: mazo; Dani: mazo; Fito: mazo\nhand; Beto: mazo", 6, "score: 5-5")
    assert "Beto against Eva" in texts(verdict) and "Beto went to the deck at the very start" in texts(verdict)


def test_a_false_count_reverses_the_award_that_ended_the_game():
    play = f"{ENVIDO}Ana: 33; Beto: son buenas\nAna: 4e; Beto: 1e; Beto: 1b; Ana: 5b"
    verdict = rule("argentino", play, header="score: 28-10")
    assert (codes(verdict), verdict.score, verdict.winner) == (["false-count"], (28, 13), None)


def test_a_record_may_stop_in_mid_hand_unless_another_follows():
    verdict = rule("mano-a-mano", "Ana: truco")
    assert verdict.status == "clean" and not verdict.hands[0].complete
    assert verdict.hands[0].waiting == {"Beto": ["retruco", "quiero", "no quiero", "mazo"]}
    assert codes(rule("mano-a-mano", "Ana: truco\nhand\nBeto: mazo")) == ["undetermined"]


def test_the_referee_may_void_a_hand_or_award_points():
    verdict = rule("mano-a-mano", "Ana: truco; void\nhand; Ana: mazo; award Ana: 2")
    assert (verdict.status, [hand.points for hand in verdict.hands]) == ("clean", [(0, 0), (2, 1)])


@pytest.mark.parametrize(("rules", "words"), [("argentino", "played on with Caro"), ("uruguayo", "takes out Caro")])
def test_the_verdict_says_whether_a_partner_plays_on(rules, words):
    assert words in texts(rule(rules, "Ana: mazo", players=4))


def test_the_verdict_says_why_a_falta_is_worth_what_it_is():
    verdict = rule("argentino", "Ana: falta envido; Beto: quiero; Ana: 30", header="score: 6-11")
    assert verdict.score == (25, 11) and "the side ahead lacks to win" in texts(verdict)


@pytest.mark.parametrize(
    ("play", "code"),
    [
        ("Beto: 7o", "out-of-turn"),
        ("Ana: truco; Ana: 7o", "answer-owed"),
        ("Ana: quiero", "nothing-to-answer"),
        ("Ana: retruco", "call-not-allowed"),
        ("deal Ana: 1e 2e 3e; Ana: 7o", "card-not-held"),
        ("Ana: 7o; Beto: 7o", "duplicate-card"),
        ("Ana: hide 7o", "play-not-allowed"),
        ("Ana: mazo; Beto: 7o; Beto: truco", "hand-over"),
        ("Ana: mazo; award Ana: 15\nhand", "match-over"),
        ("deal Ana: 1e 2e", "misdeal"),
        ("Ana: mazo\nhand; mano: Ana", "misdeal"),
    ],
)
def test_one_slip_is_one_finding(play, code):
    assert codes(rule("mano-a-mano", play)) == [code]
