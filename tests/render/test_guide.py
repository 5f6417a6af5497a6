"""What the table's "?" shows."""

import pytest

from truco_rules import load_ruleset
from truco_rules.render.guide_json import guide
from truco_rules.ruleset import builtin_names


@pytest.mark.parametrize("name", builtin_names())
def test_every_card_is_ranked_and_every_call_has_a_meaning(name):
    rules = load_ruleset(name)
    shown = guide(rules, "pt")
    assert sum(map(len, shown["ranking"])) == len(rules.deck.cards)
    assert len([call for bet in shown["bets"] for call in bet["calls"] if call["meaning"]]) == sum(
        call.role != "blind" for call in rules.calls.values()
    )
    assert bool(shown["play"]) == rules.tricks.by_suit


def test_the_trumps_follow_the_turn_up_and_a_call_has_its_price():
    shown = guide(load_ruleset("paulista"), "en")
    assert shown["trumps"]["Q♦"] == ["J♣", "J♥", "J♠", "J♦"]
    assert shown["bets"][0]["calls"][1] == {"call": "seis", "meaning": "Accepted: 6 points. Declined: 3 points."}
