"""Games that follow suit: the bots' cards, and what a simulation says of them."""

from random import Random

import pytest

from support import house, opening
from truco_rules import Game, HouseBot, SteadyBot, load_ruleset
from truco_rules.designer.simulation.game import deal_by_lots
from truco_rules.designer.simulation.plan import make_plan
from truco_rules.designer.simulation.run import simulate

SPADES = "deal: {cards: 3, turn_up: 0, dealer_keeps: false}\ntrumps: {kind: fixed-suit, suits: [♠]}\n"
TRICKS = f"extends: whist\n{SPADES}tricks: {{pays: {{each_over: 0}}}}"
POINTS = f"extends: sueca\n{SPADES}"
LAST = f"extends: whist\n{SPADES}tricks: {{pays: {{each_over: null, to: last-trick}}}}"


def last_to_play(rules, played, cards, bot=HouseBot):
    """The second player is the bot's partner."""
    game = Game(house(rules), "ABCD", seed=0)
    spare = iter(card for rank in "QJK65" for suit in "♣♦" if (card := rank + suit) not in played + cards)
    hands = {name: f"{card} {next(spare)} {next(spare)}" for name, card in zip("ABC", played.split(), strict=True)}
    game.deal(hands | {"D": cards})
    for name, card in zip("ABC", played.split(), strict=True):
        game.play(name, card)
    return bot().choose(game.turn("D")).text


@pytest.mark.parametrize("bot", [HouseBot, SteadyBot])
@pytest.mark.parametrize(
    ("played", "cards", "card"),
    [
        ("A♥ 3♥ 4♥", "K♥ 9♥ 2♥", "2♥"),  # follows low
        ("8♥ 3♥ 4♥", "A♥ 9♥ 2♥", "9♥"),  # wins cheaply
        ("8♥ Q♥ 4♥", "A♥ K♥ 2♥", "2♥"),  # leaves a partner's trick
        ("A♥ 3♥ 4♥", "A♦ K♠ 2♠", "2♠"),  # trumps low, for an ace of another suit wins nothing
        ("8♥ 3♥ 4♥", "A♦ 9♦ 2♣", "2♣"),
        ("8♥ A♥ 4♥", "3♦ K♠ 2♠", "3♦"),  # does not trump a partner
    ],
)
def test_the_last_card_of_a_trick(bot, played, cards, card):
    assert last_to_play(TRICKS, played, cards, bot) == card


@pytest.mark.parametrize(
    ("played", "cards", "card"),
    [
        ("3♥ A♥ 4♥", "7♦ 3♦ 2♣", "7♦"),  # feeds a partner
        ("A♥ 3♥ 4♥", "7♦ 3♦ 2♣", "2♣"),
        ("A♥ 3♥ 7♥", "K♠ 2♦ 2♣", "K♠"),  # trumps a rich trick
        ("4♥ 3♥ 2♥", "A♠ 2♦ 2♣", "2♦"),  # but not an empty one with the best trump
    ],
)
def test_house_goes_by_card_points(played, cards, card):
    assert last_to_play(POINTS, played, cards) == card


def test_house_keeps_its_best_card_where_only_the_last_trick_pays():
    assert last_to_play(LAST, "8♥ 3♥ 4♥", "A♥ 2♥ 2♣") == "2♥"


def test_house_does_not_lead_a_suit_that_both_rivals_have_shown_they_lack():
    rules = house(TRICKS.replace("cards: 3", "cards: 4"))
    game = Game(rules, "ABCD", seed=0)
    game.deal({"A": "A♥ K♥ A♦ 2♣", "B": "3♦ 4♦ 5♦ 6♦", "C": "2♥ 7♦ 8♦ 9♦", "D": "3♣ 4♣ 5♣ 6♣"})
    for name, card in zip("ABCD", ("A♥", "3♦", "2♥", "3♣"), strict=True):
        game.play(name, card)
    assert HouseBot().choose(game.turn("A")).text != "K♥"


def test_the_turned_card_is_dealt_to_the_dealer_whoever_deals():
    for mano in range(4):
        scoreboard = opening("whist", 4)._replace(mano=mano)
        dealt = deal_by_lots(scoreboard, Random(mano))
        assert dealt.turn_up[0] in dealt.hands[(mano - 1) % 4]


@pytest.mark.parametrize("name", ["whist", "sueca"])
def test_a_simulation_leaves_out_what_cannot_happen(name):
    figures = simulate(make_plan([load_ruleset(name)], 3, bots=["steady"])).figures
    assert {figure.section for figure in figures} == {"mano", "length", "points", "ties", "comebacks"}
    assert not {"played_out", "won_declined", "tied_tricks"} & {figure.metric for figure in figures}
