"""What the bots do in given positions."""

from random import Random
from statistics import mean

import pytest

from support import house, opening
from truco_rules.bots import make_bot, timeout_action
from truco_rules.bots.settings import settings_of
from truco_rules.bots.strength import Outlook
from truco_rules.bots.turns import next_action
from truco_rules.errors import TrucoError
from truco_rules.notation.actions import resolve, spell_action
from truco_rules.notation.phrases import vocabulary
from truco_rules.play.hand import Dealt, LiveHand, shuffled

WEAK, STRONG = "4o 5c 6b", "1e 1b 3o"


def position(hands, *moves, rules="mano-a-mano", score=()):
    """Each move is a seat and its words."""
    scoreboard = opening(rules, len(hands), score=score)
    words = vocabulary(scoreboard.rules)
    hand = LiveHand.deal(scoreboard, Dealt(tuple(map(words.read_cards, hands)), ()))
    for seat, text in moves:
        action = resolve(words.meaning(text, seat), hand.state)
        assert not hand.refuse(action)
        hand = hand.play(action)
    return hand


def says(bot, hand, seed=0):
    seat = hand.to_act()[0]
    choose = timeout_action if bot == "timeout" else make_bot(bot, hand.scoreboard.rules, Random(seed)).choose
    return spell_action(choose(hand.view(seat), seat, hand.legal(seat)), hand.state)


@pytest.mark.parametrize(
    ("cards", "calls"), [("7o 10o 4e", True), ("7o 6o 4e", True), ("6o 10o 4e", False), ("7o 6c 4e", False)]
)
def test_house_calls_envido_at_27_or_better(cards, calls):
    assert (says("house", position([cards, "1e 1b 3c"])) == "envido") == calls


def test_house_calls_envido_before_the_mano_can_close_it():
    hand = position([WEAK, "7e 6e 4c"])
    action = next_action(hand, [make_bot(name, hand.scoreboard.rules, Random(0)) for name in ("steady", "house")])
    assert (action.seat, action.call) == (1, "envido")


@pytest.mark.parametrize(("cards", "answer"), [(STRONG, "retruco"), ("3o 2c 12b", "quiero"), (WEAK, "no quiero")])
def test_house_answers_truco_by_its_strength(cards, answer):
    assert says("house", position(["4e 5e 7c", cards], (0, "truco"))) == answer


def test_house_plays_on_with_anything_when_declining_would_lose_the_game():
    hand = position([STRONG, WEAK], (0, "truco"), score=(14, 3))
    assert (says("house", hand), says("timeout", hand)) == ("retruco", "quiero")


def test_a_dearer_call_needs_a_better_hand_to_make_and_to_accept():
    calls = "{truco: {worth: 5}, retruco: {worth: 6}, vale-cuatro: {worth: 7}}"
    dear = house(f"extends: mano-a-mano\nbets: {{truco: {{calls: {calls}}}}}")
    for rules, opens, answer in (("mano-a-mano", True, "quiero"), (dear, False, "no quiero")):
        assert (says("house", position(["3o 2c 10b", WEAK], rules=rules)) == "truco") == opens
        assert says("house", position([WEAK, "2o 11c 5b"], (0, "truco"), rules=rules)) == answer


def test_house_calls_with_nothing_to_lose_and_never_with_nothing_to_gain():
    assert all(says("house", position([WEAK, STRONG], score=(3, 14)), seed) == "truco" for seed in range(10))
    for hands in ([WEAK, STRONG], [STRONG, WEAK]):
        assert all(says("house", position(hands, score=(14, 3)), seed) != "truco" for seed in range(10))


def test_house_doubts_an_envido_most_when_it_has_kept_quiet_itself():
    assert says("house", position(["12o 11o 4c", "1e 1b 3c"], (1, "envido"))) == "quiero"
    assert says("house", position(["1e 1b 3c", "12o 11o 4c"], (0, "envido"))) == "no quiero"
    assert says("house", position(["1e 1b 3c", "12o 5o 4c"], (0, "envido"))) == "quiero"


def test_house_does_not_give_up_a_hand_that_it_cannot_lose():
    hand = position(["1e 3c 4o", "2o 5b 6c"], (0, "3c"), (1, "5b"), (0, "4o"), (1, "6c"), (1, "truco"))
    assert says("house", hand) == "retruco"


def test_the_chance_of_the_tricks_is_true_to_life():
    """Before the first card, and on seeing it, in games where nobody bets."""
    scoreboard, random, seen = opening("catalan"), Random(0), {}
    bots = [make_bot("house", scoreboard.rules, random)] * 2
    for _ in range(600):
        hand, estimates = LiveHand.deal(scoreboard, shuffled(scoreboard, random)), []
        while not hand.result:
            (seat,) = hand.to_act()
            estimates.append(Outlook(hand.view(seat), seat).chance())
            cards = [action for action in hand.legal(seat) if action.cards]
            hand = hand.play(bots[seat].choose(hand.view(seat), seat, cards))
        for seat, chance in enumerate(estimates[:2]):
            seen.setdefault((seat, chance > 0.5), []).append(chance - (hand.state.ending.side == seat))
    assert len(seen) == 4 and all(abs(mean(errors)) < 0.07 for errors in seen.values())


def test_thresholds_are_data():
    eager = house("extends: mano-a-mano\nbots: {counts: {envido: 20}, raise_at: 100}")
    assert says("house", position(["10o 11o 4e", STRONG], rules=eager)) == "envido"
    assert says("house", position([WEAK, "1e 3o 2c"], (0, "truco"), rules=eager)) == "quiero"


@pytest.mark.parametrize(("one_in", "least", "most"), [(0, 0, 0), (7, 10, 35), (1, 40, 40)])
def test_the_bluff_rate_is_data(one_in, least, most):
    hand = position([WEAK, STRONG], rules=house(f"extends: mano-a-mano\nbots: {{bluff_one_in: {one_in}}}"))
    assert least <= sum(says("house", hand, seed) == "truco" for seed in range(40)) <= most


def test_a_count_threshold_is_dropped_when_a_later_file_changes_the_count():
    assert settings_of(house("extends: mano-a-mano\nmatch: {target: 9}")).counts == {1: 27}
    assert settings_of(house("extends: mano-a-mano\nbets: {envido: {count: {bonus: 40}}}")).counts == {}


@pytest.mark.parametrize("bot", ["steady", "timeout"])
@pytest.mark.parametrize(("led", "reply"), [("12c", "2o"), ("2c", "1b"), ("1e", "4o")])
def test_the_cheapest_winning_card_or_else_the_lowest(bot, led, reply):
    assert says(bot, position([f"{led} 5c 6c", "1b 2o 4o"], (0, led))) == reply


@pytest.mark.parametrize("bot", ["steady", "timeout"])
def test_the_lowest_card_leads(bot):
    assert says(bot, position(["1e 7e 6e", WEAK])) == "6e"


def test_steady_does_not_overtake_its_partner():
    hands = ["3c 5c 6e", "4c 5e 6o", "1e 7b 4o", "4e 5o 6c"]
    assert says("steady", position(hands, (0, "3c"), (1, "4c"), rules="argentino")) == "4o"


@pytest.mark.parametrize("call", ["truco", "envido"])
def test_steady_accepts_what_a_timeout_declines(call):
    hand = position([STRONG, WEAK], (0, call))
    assert (says("steady", hand), says("timeout", hand)) == ("quiero", "no quiero")


def test_a_timeout_never_raises():
    assert says("timeout", position([WEAK, STRONG], (0, "truco"))) == "quiero"


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(TrucoError, match="house, steady, random or expert"):
        make_bot("shark", opening("put").rules, Random(0))
