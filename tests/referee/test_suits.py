"""Following suit, trumps and what the tricks pay, in games that a designer could write."""

import pytest

from support import codes, house, rule
from truco_rules import Game, IllegalActionError, RulesetError, load_ruleset

SMALL = "extends: whist\ndeal: {cards: 2}\ntricks: {pays: {each_over: 0}}\n"
FIRST = "turn-up: 2♥\nAna: 5♠; Beto: 9♠; Caro: 3♠; Dani: 2♥\n"


@pytest.mark.parametrize(
    ("must", "hand", "card", "proof"),
    [
        ("follow-suit", "3♠ 9♦", "9♦", "3♠"),
        ("follow-suit", "3♠ K♠", "3♠", None),
        ("head", "3♠ K♠", "3♠", "K♠"),
        ("head", "3♠ 4♠", "3♠", None),
        ("follow-suit", "4♥ 9♦", "9♦", None),
        ("trump", "4♥ 9♦", "9♦", "4♥"),
        ("trump", "4♥ 3♠", "4♥", "3♠"),
    ],
)
def test_a_revoke_needs_a_card_that_proves_it(must, hand, card, proof):
    rules = SMALL.replace("tricks: {", f"tricks: {{must: [{must}], ")
    verdict = rule(rules, f"turn-up: 2♥\ndeal Beto: {hand}\nAna: 5♠; Beto: {card}", 4)
    assert codes(verdict) == ["revoke"] * bool(proof)
    assert not proof or f"The proof is {proof}, at line 5" in verdict.findings[0].text


@pytest.mark.parametrize(("later", "findings"), [("", []), ("Beto: Q♠", ["revoke"]), ("Beto: Qx", [])])
def test_a_forgotten_card_may_have_been_the_proof_unless_that_is_played_later(later, findings):
    play = "turn-up: 2♥; deal Beto: Q♠" + " ?" * 12 + "\nAna: A♦; Beto: unknown; Caro: 2♦; Dani: 3♦\n"
    assert codes(rule("whist", f"{play}Ana: 5♠; Beto: 3♥; Caro: 2♠; Dani: 3♠\n{later}", 4)) == findings


def test_a_suit_not_followed_tells_what_a_forgotten_card_was_not():
    second = "Dani: 4♦; Ana: 5♦; Beto: 6♦; Caro: 7♦"
    first = "turn-up: 2♥\nAna: 5♣; Beto: 6♣; Caro: 7♣; Dani: 2♥\n"
    assert rule(SMALL, first + second, 4).score == (1, 1)
    # Beto has no hearts, so he can neither follow nor trump.
    void = "turn-up: 2♥\nAna: A♥; Beto: 6♣; Caro: 7♥; Dani: 2♥\nAna: 3♥; Beto: unknown; Caro: 4♥; Dani: 2♣"
    assert (rule(SMALL, void, 4).status, rule(SMALL, void, 4).score) == ("clean", (2, 0))


def test_who_takes_the_tricks_tells_the_trumps():
    verdict = rule(SMALL, "Ana: 5♠; Beto: 9♠; Caro: 3♠; Dani: 2♥\nDani: 4♦; Ana: 3♥; Beto: A♦; Caro: 7♦", 4)
    assert (verdict.status, verdict.score) == ("clean", (1, 1))


@pytest.mark.parametrize(
    ("change", "score"),
    [
        ("tricks: {pays: {each_over: null, to: last-trick}}", (1, 0)),
        ("tricks: {pays: {each_over: null, card_points: {9: 2, A: 1}, last_trick: 1}}", (2, 2)),
        ("tricks: {pays: {each_over: 0}}\ntrumps: {kind: fixed-suit, suits: [♠]}", None),
    ],
)
def test_what_the_tricks_pay(change, score):
    verdict = rule("extends: whist\ndeal: {cards: 2}\n" + change, FIRST + "Dani: 4♦; Ana: A♦; Beto: 5♦; Caro: 7♦", 4)
    assert verdict.score == score if score else (verdict.hands[0].tricks[0], codes(verdict)[0]) == (1, "out-of-turn")


def test_the_turned_card_is_the_dealers():
    assert codes(rule(SMALL, "deal Dani: 3♣ 4♣; turn-up: 2♥", 4)) == ["card-not-held"]
    assert codes(rule(SMALL, "turn-up: 2♥; Ana: 2♥", 4)) == ["duplicate-card"]
    game = Game(load_ruleset("whist"), ["Ana", "Beto", "Caro", "Dani"], seed=1)
    game.deal()
    assert game.view("Ana").cards["Dani"] == game.view("Ana").turn_up


@pytest.mark.parametrize(("play", "code"), [("Ana: mazo", "call-not-allowed"), ("Ana: hide 3♠", "play-not-allowed")])
def test_whist_has_no_giving_up_or_hiding(play, code):
    assert codes(rule("whist", play, 4)) == [code]


@pytest.mark.parametrize(("written", "findings"), [("3-0", []), ("1-1", ["score-mismatch"])])
def test_a_sheet_with_no_play_must_fit_what_tricks_can_pay(written, findings):
    assert codes(rule("whist", f"result: {written}", 4)) == findings


def test_one_line_makes_truco_follow_suit_at_the_table_and_before_the_referee():
    rules = house("extends: mano-a-mano\ntricks: {must: [follow-suit]}")
    game = Game(rules, ["Ana", "Beto"])
    game.deal({"Ana": "4o 5b 6c", "Beto": "1e 3o 7c"})
    game.play("Ana", "4o")
    assert [move.text for move in game.legal("Beto")][:2] == ["3o", "truco"]
    with pytest.raises(IllegalActionError):
        game.play("Beto", "1e")
    verdict = rule(rules, "Ana: 4o; Beto: 1e; Beto: 3o")
    assert codes(verdict) == ["revoke"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: whist\ntricks: {pays: {card_points: {A: 1}}}", "only one way"),
        ("extends: whist\ndeal: {cards: 5}", "nobody could ever score"),
        ("extends: argentino\ntricks: {must: [trump]}", "no trumps"),
        ("extends: tricky-poker\ntricks: {must: [follow-suit]}", "cards_per_play"),
    ],
)
def test_settings_that_do_not_go_together(text, words):
    with pytest.raises(RulesetError, match=words):
        house(text)


POINTS = "extends: whist\ndeal: {cards: 2}\ntricks: {pays: {each_over: null, card_points: {A: 2, K: 3}}}\n"
ONE_EACH = "turn-up: 2♥\nAna: A♠; Beto: 9♠; Caro: 3♠; Dani: 4♠\nAna: 5♦; Beto: K♦; Caro: 3♦; Dani: 2♥\n"


@pytest.mark.parametrize(("before", "after", "winner"), [("4-2", (6, 5), 0), ("2-2", (4, 5), 1), ("4-3", (6, 6), None)])
def test_both_sides_card_points_are_booked_even_past_the_target(before, after, winner):
    verdict = rule(POINTS, ONE_EACH, 4, f"score: {before}")
    assert (verdict.score, verdict.winner) == (after, winner)


def test_a_hand_that_stops_short_is_scored_if_every_ending_pays_the_same():
    rules = "extends: whist\ndeal: {cards: 5}\ntricks: {pays: {each_over: null, every_trick: 2}}\n"
    settled = rule(rules, "turn-up: 2♥\ntrick: Ana\ntrick: Ana\ntrick: Ana\ntrick: Beto\nhand", 4)
    assert (settled.score, codes(settled)) == ((1, 0), [])
    assert codes(rule(rules, "turn-up: 2♥\ntrick: Ana\ntrick: Ana\ntrick: Ana\nhand", 4)) == ["undetermined"]
