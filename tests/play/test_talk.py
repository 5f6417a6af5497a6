"""Phrases and signals between partners."""

from random import Random

import pytest

from support import TABLES
from truco_rules import Game, IllegalActionError, load_ruleset, parse_record, referee, write_record
from truco_rules.bots import make_bot
from truco_rules.bots.table_talk import believed_view, choose_knowing, with_bots_talk
from truco_rules.messages import catalogue
from truco_rules.notation.actions import spell_action
from truco_rules.play.talk import REMARKS_PER_HAND, true_signals
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.loader import ruleset_from_text

HANDS = {"Ana": "1e 3b 4c", "Beto": "5o 6o 4e", "Caro": "1b 2c 5c", "Dani": "7e 12o 11b"}


def dealt(talk="{}", seed=0):
    game = Game(ruleset_from_text(f"extends: argentino\ntalk: {talk}"), list(HANDS), seed=seed)
    game.deal(HANDS)
    return game


def noticing(game):
    return {name for name in HANDS if game.view(name).talk}


def test_everyone_hears_a_phrase_and_only_partners_an_uncaught_signal():
    game = dealt("{caught_one_in: 0}")
    game.tell("Ana", "wink")
    assert noticing(game) == {"Ana", "Caro"} and game.view("Caro").talk == (("Ana", "wink"),)
    game.tell("Ana", "take-it")
    assert game.view("Beto").talk == (("Ana", "take-it"),)


def test_one_opponent_catches_one_signal_in_four():
    rules, caught = load_ruleset("argentino"), []
    for seed in range(400):
        game = Game(rules, list(HANDS), seed=seed)
        game.deal()
        game.tell("Ana", "wink")
        caught += noticing(game) - {"Ana", "Caro"}
    assert 75 < len(caught) < 125 and set(caught) == {"Beto", "Dani"}


def test_talk_enters_the_record_as_comments_and_changes_no_ruling():
    game = dealt("{caught_one_in: 1, phrases: {'ojo {con} ese': other}}")
    game.tell("Ana", "raise-eyebrows")
    game.play("Ana", "1e")
    game.tell("Caro", "ojo {con} ese")
    (catcher,) = (name for name in ("Beto", "Dani") if len(game.view(name).talk) == 2)
    text = write_record(game.record())
    assert text.splitlines()[-3:] == [
        f"{{Ana raises the eyebrows, a signal for 1e. {catcher} sees it.}}",
        "Ana: 1e",
        "{Caro says: “ojo (con) ese”}",
    ]
    assert referee(parse_record(text), load_ruleset("argentino")).status == "clean"


def test_talk_needs_a_partner_and_has_an_end():
    alone = Game(load_ruleset("argentino"), ["Ana", "Beto"])
    alone.deal()
    game = dealt()
    for _ in range(REMARKS_PER_HAND):
        game.tell("Ana", "wink")
    assert alone.remarks("Ana") == game.remarks("Ana") == () != game.remarks("Caro")
    with pytest.raises(IllegalActionError):
        game.tell("Ana", "wink")


@pytest.mark.parametrize(
    ("name", "hand", "turn_up", "signals"),
    [
        ("argentino", "4c 3b 1e", "", ["raise-eyebrows", "bite-lip"]),
        ("argentino", "4c 5b 12e", "", ["close-eyes"]),
        ("uruguayo", "12c 2e 5b", "2c", ["raise-eyebrows", "open-mouth"]),
        ("paulista", "3♣ 4♠ 5♠", "2♦", ["wink"]),
        ("mineiro", "4♣ 3♠ 4♠", "", ["wink", "shrug"]),
    ],
)
def test_the_signals_that_fit_a_hand(name, hand, turn_up, signals):
    game = Game(load_ruleset(name), ["Ana", "Beto"])
    game.deal({"Ana": hand, "Beto": "6♣ 6♦ 6♠" if "♣" in hand else "6c 6o 6e"}, turn_up)
    assert true_signals(game._game.hand.view(0), 0) == signals


def test_every_shipped_signal_and_phrase_is_translated_and_a_new_deck_drops_those_without_cards():
    talks = [load_ruleset(name).talk for name in builtin_names()]
    assert {name for talk in talks for name in (*talk.signals, *talk.phrases)} == set(catalogue("talk", "en"))
    short = ruleset_from_text("extends: argentino\ndeck: {remove: [1b]}\nranking: [1, 3, 2, 12, 11, 10, 7, 6, 5, 4]")
    assert "wink" not in short.talk.signals and "raise-eyebrows" in short.talk.signals


def test_a_bot_signals_its_cards_answers_a_question_and_believes_its_partner():
    game, bots = dealt("{caught_one_in: 0}"), [None, None, "bot", None]
    game._game = with_bots_talk(game._game, bots, Random(0))
    game.tell("Ana", "raise-eyebrows")
    game.tell("Ana", "what-have-you-got")
    game._game = with_bots_talk(with_bots_talk(game._game, bots, Random(0)), bots, Random(0))
    assert [name for who, name in game.view("Ana").talk if who == "Caro"] == ["wink", "kiss", "leave-it-to-me"]
    spell = game._game.opening.rules.deck.spell
    assert [spell(believed_view(game._game.hand, seat).held[0]) for seat in (2, 3)] == ["1e", ""]
    game.play("Ana", "1e")
    assert believed_view(game._game.hand, 2).held[0] == ()


@pytest.mark.parametrize(
    ("name", "players", "solo"), [table for table in TABLES if load_ruleset(table[0]).talk.signals]
)
def test_no_run_of_signals_makes_a_bot_believe_in_an_impossible_hand(name, players, solo):
    random, game = Random(name), Game(load_ruleset(name), [f"P{n}" for n in range(players)], solo=solo, seed=1)
    game.deal()
    while game.to_act:
        player = game.to_act[0]
        for remark in random.sample(game.remarks(player), min(2, len(game.remarks(player)))):
            game.tell(player, remark) if game.remarks(player) else None
        hand = game._game.hand
        believed = believed_view(hand, random.randrange(players))
        cards = [card for held in (*believed.deal.hands, believed.deal.turn_up) for card in held]
        assert len(set(cards)) == len(cards)
        assert all(len(guess) <= len(held) for guess, held in zip(believed.held, hand.state.held, strict=True))
        game.play(player, game.legal(player)[0])


def test_a_bot_acts_on_its_partner_s_signals():
    rules = load_ruleset("argentino")
    bot = make_bot("house", rules, Random(0))

    def move(hands, script, signals):
        game = Game(rules, list(HANDS))
        game.deal(dict(zip(HANDS, hands, strict=True)))
        for signal in signals:
            game.tell("Caro", signal)
        for step in script:
            game.play(*step)
        hand = game._game.hand
        return spell_action(choose_knowing(bot, hand, 0), hand.state)

    hands = "4c 5b 6e", "5o 6o 4e", "1b 1e 5c", "7e 12o 11b"
    called = [("Ana", "4c"), ("Beto", "truco")]
    assert move(hands, called, []) == "no quiero"
    assert move(hands, called, ["raise-eyebrows", "wink"]) == "retruco"
    hands, settled = ("3c 2b 6e", *hands[1:]), [("Ana", "truco"), ("Beto", "quiero")]
    assert move(hands, settled, ["leave-it-to-me"]) == "6e" != move(hands, settled, [])
