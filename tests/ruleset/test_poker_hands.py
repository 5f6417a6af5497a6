from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

from support import NAMES, opening
from truco_rules import load_ruleset
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.moves import apply, check
from truco_rules.evidence.facts import Count
from truco_rules.evidence.world import World
from truco_rules.notation.actions import spell_action
from truco_rules.notation.phrases import vocabulary
from truco_rules.play.hand import shuffled
from truco_rules.ruleset.cards import UNKNOWN, rank_of, suit_of
from truco_rules.ruleset.counts import NO_LIMIT, just_above
from truco_rules.ruleset.counts.poker_hands import best_hand
from truco_rules.scoring.dialogue import honest_dialogue, true_count
from truco_rules.scoring.naming import name_count
from truco_rules.scoring.settle import settle

RULES = load_ruleset("tricky-poker")
DECK, BET = RULES.deck.cards, RULES.bets[1]


def cards(text):
    return vocabulary(RULES).read_cards(text)


def close_cards(random):
    """Part of the deck, so that flushes, straights and full houses are common."""
    low, suits = random.randint(1, 8), random.choice([2, 3, 4])
    return random.choice(
        [DECK, [c for c in DECK if (rank_of(c) == 1 or low <= rank_of(c) < low + 6) and suit_of(c) < suits]]
    )


def test_the_evaluator_orders_hands_as_phevaluator_does():
    random = Random(1)
    ranked = {}
    for _ in range(4000):
        hand = random.sample(close_cards(random), 8)
        names = [" A23456789TJQK"[rank_of(card)] + "scdh"[suit_of(card)] for card in hand]
        theirs = min(evaluate_cards(*seven) for seven in combinations(names, 7))
        assert ranked.setdefault(best_hand(hand), theirs) == theirs
    order = [ranked[value] for value in sorted(ranked)]
    assert order == sorted(set(order), reverse=True)
    assert {value[0] for value in ranked} == set(range(9))


def can_make(holding, pool, low=(), high=NO_LIMIT):
    """Whether forgotten cards from the pool could give the holding a value in this range."""
    rules = load_ruleset("tricky-poker")
    elsewhere = tuple(card for card in DECK if card not in (*holding, *pool))
    world = World.dealt(rules, [tuple(holding), elsewhere, ()])
    found = world.allows(Count(rules.bets[1], 0, low, high))
    assert not world.deals.cut_short
    return found


def is_best(holding, pool, value):
    return can_make(holding, pool, value) and not can_make(holding, pool, just_above(value))


@pytest.mark.parametrize(("unknown", "trials"), [(0, 100), (1, 300), (2, 150), (3, 40)])
def test_the_best_reachable_hand_is_the_best_by_brute_force(unknown, trials):
    random = Random(unknown)
    for _ in range(trials):
        known = random.sample(close_cards(random), 8 - unknown)
        rest = [card for card in DECK if card not in known]
        pool = random.sample(rest, random.choice([4, 10, 28]))
        best = max(best_hand([*known, *extra]) for extra in combinations(pool, unknown))
        assert is_best(known + [UNKNOWN] * unknown, pool, best)


def test_cards_known_only_by_rank_agree_with_brute_force():
    random = Random(5)
    for _ in range(150):
        *known, first, second = random.sample(close_cards(random), 7)
        pool = {first, second, *random.sample([card for card in DECK if card not in known], 16)}
        ranks = sorted((rank_of(first), rank_of(second)))
        fitting = (
            e for e in combinations(pool, 3) if any(sorted(map(rank_of, two)) == ranks for two in combinations(e, 2))
        )
        holding = [*known, *(UNKNOWN + rank for rank in ranks), UNKNOWN]
        assert is_best(holding, pool, max(best_hand([*known, *extra]) for extra in fitting))


@pytest.mark.parametrize(
    ("holding", "name"),
    [
        ("7s 7d 4c 4h Js", "two pair, sevens and fours with J"),
        ("As 2d 3c 4h 5s", "a straight, five high"),
        ("6s 6d 6c Kh Ks", "a full house, sixes over kings"),
    ],
)
def test_hands_are_named(holding, name):
    assert str(name_count(BET, best_hand(cards(holding)))) == name


def called_envido(scoreboard, hands, turn_up):
    state = scoreboard.deal(scoreboard.rounds()[0], hands, turn_up, False)
    state = apply(state, Action(0, ActionKind.CALL, call="envido", amount=10))
    while state.bidding.pending:
        state = apply(state, Action(state.to_act()[0], ActionKind.ACCEPT))
    return state


def test_the_dialogue_discloses_a_rank_at_a_time():
    state = called_envido(opening(RULES), (cards("8s 8d 5c 5h Js 2d"), cards("8h 8c 3s 3d Qh 2c")), cards("Kc 9d"))
    assert [f"{NAMES[a.seat]}: {spell_action(a, state)}" for a in honest_dialogue(state, BET)] == [
        "Ana: declares two pair",
        "Beto: declares two pair",
        "Ana: declares two pair 8",
        "Beto: declares two pair 8",
        "Ana: declares two pair 8 5",
        "Beto: good",
    ]


@pytest.mark.parametrize(("players", "solo"), [(2, False), (4, False), (6, False), (3, True), (8, True)])
def test_the_dialogue_is_legal_true_and_finds_the_best_hand(players, solo):
    random, scoreboard = Random(players), opening(RULES, players, solo)
    for _ in range(60):
        state = called_envido(scoreboard, *shuffled(scoreboard, random))
        values = [true_count(state, BET, seat) for seat in range(players)]
        for action in honest_dialogue(state, BET):
            assert check(state, action) is None
            assert action.kind != ActionKind.CLAIM or values[action.seat][: len(action.claim)] == action.claim
            state = apply(state, action)
        while not state.ending:
            state = apply(state, Action(state.turn, "leave"))
        (outcome,) = settle(state)
        gains = [award.side for award in outcome.awards if award.bet == BET.name and award.points > 0]
        assert gains == [state.side(values.index(max(values)))]


@pytest.mark.parametrize("seed", range(40))
def test_a_claim_is_proved_exactly_when_no_missing_cards_fall_short_of_it(seed):
    random = Random(seed)
    pack = random.sample([card for card in range(4, 56) if card & 3 == 0 or random.random() < 0.4], 20)
    unknown = seed % 3 + 1
    known, pool = tuple(pack[: 8 - unknown]), pack[8:]
    values = sorted(best_hand(known + extra) for extra in combinations(pool, unknown))
    for claim in (values[0], values[0][:2], values[1], values[-1], (values[0][0] + 1,)):
        assert can_make(known + (UNKNOWN,) * unknown, pool, high=claim) == (values[0] < claim)
