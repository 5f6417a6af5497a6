"""The exported API, which later releases must keep."""

import inspect
from random import Random

import pytest

import truco_rules
from support import house
from truco_rules import Game, IllegalActionError, NotationError, TrucoError, load_ruleset, referee

RELEASED = {
    "load_ruleset": ["name", "folder"],
    "parse_record": ["text", "file"],
    "parse_records": ["text", "file"],
    "write_record": ["record"],
    "referee": ["record", "ruleset"],
    "format_verdict": ["verdict", "lang"],
    "verdict_to_dict": ["verdict", "lang"],
    "Game": ["ruleset", "players", "solo", "score", "seed"],
}


def dealt():
    game = Game(load_ruleset("mano-a-mano"), ["Ana", "Beto"])
    game.deal({"Ana": "7o 6o 4e", "Beto": "1e 12c 5b"})
    return game


@pytest.mark.parametrize("name", RELEASED)
def test_released_arguments_stay(name):
    assert name in truco_rules.__all__
    assert list(inspect.signature(getattr(truco_rules, name)).parameters)[: len(RELEASED[name])] == RELEASED[name]


def test_a_hand_is_played_in_the_words_of_the_notation():
    game = dealt()
    assert [move.text for move in game.legal("Ana")] == ["7o", "6o", "4e", "truco", "envido", "mazo"]
    for player, move in [("Ana", "envido"), ("Beto", "quiero"), ("Ana", "siete de oros"), ("Beto", "truco")]:
        game.play(player, move)
    assert game.to_act == ("Ana",)
    assert game.view("Beto").cards == {"Beto": ("1e", "12c", "5b")}
    game.play("Ana", "no quiero")
    assert (game.score, game.to_act, referee(game.record()).score) == ((2, 1), (), (2, 1))


def test_unreadable_and_illegal_moves_are_different_errors_and_change_nothing():
    game = dealt()
    with pytest.raises(NotationError, match="retruco"):
        game.play("Ana", "returco")
    with pytest.raises(IllegalActionError) as caught:
        game.play("Beto", "1e")
    assert (caught.value.code, game.view("Ana").actions) == ("out-of-turn", ())
    with pytest.raises(IllegalActionError):
        game.deal()


@pytest.mark.parametrize("hands", [{"Ana": "7o 6o 4e"}, {"Ana": "7o 6o 4e", "Beto": "7o 1e 2e"}, {"Eva": "7o"}])
def test_a_given_deal_must_be_whole(hands):
    with pytest.raises(NotationError):
        Game(load_ruleset("mano-a-mano"), ["Ana", "Beto"]).deal(hands)


@pytest.mark.parametrize("players", [["Ana"], ["Ana", "ana"], ["Ana", "hand"], ["Ana", "B: truco"]])
def test_players_must_fit_a_record(players):
    with pytest.raises(TrucoError):
        Game(load_ruleset("mano-a-mano"), players)


def test_a_holding_that_cancels_an_accepted_bet_is_announced_instead_of_a_count():
    game = Game(load_ruleset("uruguayo"), ["Ana", "Beto", "Caro", "Dani"])
    game.deal({"Ana": "1e 3b 4o", "Beto": "3e 6b 7o", "Caro": "5e 7b 3o", "Dani": "12c 2c 6o"}, "5c")
    game.play("Ana", "envido")
    game.play("Beto", "quiero")
    assert game.view("Ana").actions[2:] == (("Dani", "flor"),)
    game.play("Ana", "mazo")
    assert game.score == referee(game.record()).score == (0, 4)


def test_leaving_is_not_written_with_a_word_that_would_read_as_declining():
    game = Game(house("extends: argentino\nsay: {leave: me retiro}"), ["Ana", "Beto"])
    game.deal()
    game.play("Ana", "envido")
    assert [move.text for move in game.legal("Beto")][-2:] == ["no quiero", "go to the deck"]


def test_a_seeded_game_with_free_amounts_is_repeatable():
    def played():
        game = Game(load_ruleset("tricky-poker"), ["Ana", "Beto", "Caro"], solo=True, seed=4)
        choices = Random(1)
        while game.winner is None:
            game.deal()
            while game.to_act:
                player = game.to_act[0]
                game.play(player, choices.choice(game.legal(player)))
        return game

    game = played()
    assert game.record() == played().record()
    assert (referee(game.record()).status, sum(game.score)) == ("clean", 300)
