"""A hand of each shape that a count can take, with the value that the ruleset itself gives it."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from truco_rules.messages import Message, say
from truco_rules.render.rule_sheet.card_words import card_words
from truco_rules.render.rule_sheet.parts import Figure, Picture
from truco_rules.render.rule_sheet.trump_figures import plain_turn_up
from truco_rules.ruleset.cards import Cards, rank_of
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import RESERVED, PointCount
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.naming import name_count

_TRIES = 60  # hands dealt for each number of trumps
_POKER_HANDS = 3

Shape = tuple[int, ...]  # examples are listed in its order, one of each


def shape_words(count: PointCount, trumps: int) -> Message:
    """A group of which this many cards are trumps."""
    plain = count.cards - trumps
    group = say(f"sheet.shape-{count.kind if plain > 1 else 'single'}", n=plain)
    if not trumps:
        return group
    return say("sheet.shape-with-trumps" if plain else "sheet.shape-trumps", n=trumps, group=group)


def worked_counts(rules: Ruleset, bet: Bet) -> Figure:
    deck = rules.deck
    turned = plain_turn_up(deck)
    wild = deck.table((turned,)).wild
    examples: dict[Shape, tuple[Cards, Message | str]] = {}
    for hand in _hands(rules, bet, [card for card in deck.cards if card != turned], wild):
        shape, working = _worked(bet, hand, wild)
        examples[shape] = hand, working  # the last has the most trumps: the nearest miss, where there is no count
    chosen = [examples[shape] for shape in sorted(examples)]
    pictures = [
        Picture(hand, working, say("sheet.worked", cards=[card_words(card, deck) for card in hand], working=working))
        for hand, working in (chosen if isinstance(bet.count, PointCount) else chosen[-_POKER_HANDS:])
    ]
    heading = (
        "examples-under" if wild else "examples-with-turn-up" if bet.with_turn_up and rules.turn_up else "examples"
    )
    return Figure("hands", say(f"sheet.{heading}", card=card_words(turned, deck)), pictures)


def _hands(rules: Ruleset, bet: Bet, cards: list[int], wild: dict[int, int]) -> Iterator[Cards]:
    """Always the same ones, by rising number of trumps. None holds a count that would cancel this bet."""
    random, size = Random(1), rules.hand_size + rules.turn_up * bet.with_turn_up
    trumps, plain = list(wild), [card for card in cards if card not in wild]
    rivals = [other.count for other in rules.bets if other.count and bet.index in other.cancels]
    for held in range(max(0, size - len(plain)), min(size, len(trumps)) + 1):
        for _ in range(_TRIES * size):
            hand = (
                *sorted(random.sample(trumps, held), key=trumps.index),
                *sorted(random.sample(plain, size - held), key=lambda c: (c % 4, c)),
            )
            if not any(rival.value(hand, wild) for rival in rivals):
                yield hand


def _worked(bet: Bet, hand: Cards, wild: dict[int, int]) -> tuple[Shape, Message | str]:
    count = bet.count
    assert count
    value = count.value(hand, wild)
    if not isinstance(count, PointCount):
        return value[:1], name_count(bet, value)
    if value == RESERVED:
        name = say("sheet.quoted", word=name_count(bet, value))
        return (0, count.cards + 1), say(
            "sheet.worked-named", shape=say("sheet.shape-trumps", n=count.reserved_with), name=name
        )
    if not count.forms_group(hand, wild):
        if value:
            return (1, value in count.names), say("sheet.worked-best-card", total=name_count(bet, value))
        return (1,), say("sheet.worked-nothing", name=bet.name.replace("-", " "))
    group = _best_group(count, hand, wild, value)
    trumps = sum(card in wild for card in group)
    worths = [wild.get(card, count.values[rank_of(card)]) for card in group]
    terms = " + ".join(map(str, [count.bonus] * bool(count.bonus) + worths))
    working = say("sheet.worked-sum", shape=shape_words(count, trumps), terms=terms, total=value[0])
    return (0, trumps, not wild and 0 in worths), working


def _best_group(count: PointCount, hand: Cards, wild: dict[int, int], value: Value) -> Cards:
    groups = combinations(hand, count.cards)
    return next(group for group in groups if count.forms_group(group, wild) and count.value(group, wild) == value)
