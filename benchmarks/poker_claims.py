"""Ruling on a Tricky Poker claim with none to six of the player's cards unknown, from the parsed record."""

from random import Random
from statistics import median

from figures import Figure, seconds

from truco_rules import load_ruleset, parse_record, referee
from truco_rules.ruleset.counts.poker_hands import CATEGORIES

CLAIMS = 700


def measure() -> list[Figure]:
    rules, dice, times = load_ruleset("tricky-poker"), Random(1), []
    spell = rules.deck.spell
    for number in range(CLAIMS):
        cards, unknown = tuple(dice.sample(rules.deck.cards, 14)), number % 7
        claim = f"{dice.choice(CATEGORIES).replace('-', ' ')} {dice.choice(['', 'A', 'K', '9', '7'])}"
        record = parse_record(
            f"players: Ana, Beto\nhand\nturn-up: {spell(cards[:2])}\ndeal Beto: {spell(cards[2:8])}\n"
            f"deal Ana: {spell(cards[8 + unknown :])}{' ?' * unknown}\n"
            f"Ana: envido 10; Beto: call; Ana: declares {claim}; Beto: good; Beto: fold"
        )
        times.append(seconds(lambda record=record: [a.text for a in referee(record, rules).hands[0].awards]))
    measured = f"median {median(times) * 1000:.1f} ms, worst {max(times) * 1000:.0f} ms of {CLAIMS}"
    return [Figure("A poker claim against partly known cards", measured, "under 50 ms", max(times) < 0.05)]
