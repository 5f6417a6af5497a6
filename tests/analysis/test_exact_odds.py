from collections import Counter, defaultdict
from itertools import combinations, count, islice

import pytest
from analysis import brute_force
from analysis.positions import WEIGHED_TABLES, decisions, decisions_of_a_hand, small

from support import house, opening
from truco_rules import load_ruleset
from truco_rules.analysis.chances import chances_of
from truco_rules.analysis.holding import Position, holding_odds
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.open_cards import LOST, VOID, WON, OpenCardSolver
from truco_rules.analysis.sampling import Sampling
from truco_rules.analysis.typed_cards import read_holding
from truco_rules.engine.moves import apply
from truco_rules.engine.view import view
from truco_rules.notation.phrases import vocabulary
from truco_rules.scoring.dialogue import true_count

RESULTS = {WON: brute_force.WON, VOID: brute_force.DRAWN, LOST: brute_force.LOST}
TRICK_RULES = [
    "{}",
    "{after_tie: highest-card, lead_after_tie: tie-maker}",
    "{face_down_from: 1, all_tied: dealer}",
    "{tie_break: latest-trick, all_tied: carry-over}",
    "{tie_break: nobody, all_tied: nobody, face_down_from: 2, lead_after_tie: first-tied}",
]


def tally(chance):
    return Counter({RESULTS[result]: number for result, number in chance.tally.items()})


def odds(name, cards, turn_up="", seat=1):
    rules = load_ruleset(name) if isinstance(name, str) else name
    return holding_odds(rules, *read_holding(rules, cards, turn_up), Position(2, seat), Sampling())


def assert_agrees(state, seat):
    chances = chances_of(Knowledge(state, seat), (), Sampling())
    assert chances.tricks.exact
    assert tally(chances.tricks) == brute_force.tricks(state, seat)


@pytest.mark.parametrize(
    ("name", "cards", "turn_up", "seat"),
    [("mano-a-mano", "7o 3c 4e", "", 1), ("uruguayo", "12o 3e 5b", "4o", 2)],
)
def test_a_holding_has_the_odds_of_playing_out_every_deal(name, cards, turn_up, seat):
    found = odds(name, cards, turn_up, seat)
    envido = found.chances.counts[0]
    assert tally(found.chances.tricks) == brute_force.tricks(found.state, found.seat)
    assert tally(envido) == brute_force.showdowns(found.state, found.seat, envido.bet)


@pytest.mark.parametrize(
    "name", [name for name, players, _ in WEIGHED_TABLES if players == 2 and name != "tricky-poker"]
)
def test_once_the_opponent_has_played_every_ruleset_agrees_with_brute_force(name):
    positions = (
        (state, action.seat)
        for seed in count()
        for state, action in decisions_of_a_hand(name, f"{name} {seed}")
        if action.cards and view(state, action.seat).deal.hands[1 - action.seat]
    )
    for state, seat in islice(positions, 4):
        assert_agrees(state, seat)


@pytest.mark.parametrize("tricks", TRICK_RULES)
@pytest.mark.parametrize("base", ["argentino-flor", "paulista"])
def test_every_position_of_a_small_deck_agrees_with_brute_force(base, tricks):
    rules = small(base, f"tricks: {tricks}")
    for state, action in decisions_of_a_hand(rules, base + tricks):
        assert_agrees(state, action.seat)


def test_a_stated_count_narrows_the_holdings():
    play = "deal Beto: 3e 2b 12c\nAna: envido; Beto: quiero; Ana: 33; Beto: son buenas\nAna: 4b; Beto: 12c"
    decision = decisions("argentino", play)["Beto: 12c"]
    # Only a six and a seven of one suit make 33, and the 7e and the 7o are each good for one trick.
    assert decision.outlook.chances.tricks.tally == {WON: 4}
    assert_agrees(decision.state, 1)


def test_a_forced_highest_card_caps_what_is_left():
    rules = house("extends: mano-a-mano\ntricks: {after_tie: highest-card}")
    decision = decisions(rules, "deal Beto: 3e 6b 5c\nAna: 3o; Beto: 3e; Ana: 6o; Beto: 6b")["Beto: 6b"]
    assert decision.outlook.chances.tricks.win.total == 9  # the fours, fives and sixes not in sight
    assert_agrees(decision.state, 1)


def test_without_a_turn_up_every_possible_one_counts_once():
    rules = small("paulista")
    cards, _ = read_holding(rules, "3♠ 7♥ 4♦", "")
    each = (odds(rules, "3♠ 7♥ 4♦", rules.deck.spell((card,))) for card in rules.deck.cards if card not in cards)
    assert odds(rules, "3♠ 7♥ 4♦").chances.tricks.tally == sum((o.chances.tricks.tally for o in each), Counter())


@pytest.mark.parametrize(
    ("name", "cards", "turn_up"), [("argentino-flor", "7o 5o 1o", ""), ("uruguayo", "2o 7e 3c", "6o")]
)
def test_a_rank_counts_every_holding(name, cards, turn_up):
    found = odds(name, cards, turn_up)
    deal, scoreboard = found.state.deal, opening(name)
    holdings = combinations([card for card in deal.rules.deck.cards if card not in deal.turn_up], 3)
    states = [scoreboard.deal((0, 1), (holding, ()), deal.turn_up, False) for holding in holdings]
    for bet in deal.rules.bets[1:]:
        own, counts = true_count(found.state, bet, 0), [true_count(state, bet, 0) for state in states]
        assert found.ranks[bet.index] == (
            sum(c > own for c in counts),
            counts.count(own),
            sum(c < own for c in counts),
            True,
        )


@pytest.mark.parametrize(("base", "turn_up", "seat"), [("argentino", "", 2), ("paulista", "4♦", 1)])
def test_the_rank_for_the_tricks_is_by_the_chance_of_them(base, turn_up, seat):
    rules = small(base)
    turned = vocabulary(rules).read_cards(turn_up) if turn_up else ()
    strength, deck = rules.deck.table(turned).strength, [card for card in rules.deck.cards if card not in turned]
    alike = defaultdict(list)
    for cards in combinations(deck, 3):
        alike[tuple(sorted(strength[card] for card in cards))].append(cards)
    found = [
        (holding_odds(rules, each[0], turned, Position(2, seat), Sampling()), len(each)) for each in alike.values()
    ]
    for own, _ in found:
        assert own.ranks[0].better == sum(n for other, n in found if other.chances.tricks.win > own.chances.tricks.win)


def test_the_best_cards_rank_first_and_the_worst_last():
    assert odds("mano-a-mano", "1e 1b 7e").ranks[0] == (0, 80, 9800, True)
    assert odds("mano-a-mano", "4e 4b 4o").ranks[0] == (9876, 4, 0, True)


def assert_solved_alike(rules, seed, players, solo, cards_left):
    checked = 0
    for state, action in decisions_of_a_hand(rules, seed, players, solo):
        side, state = state.side(action.seat), brute_force.without_calls(state)
        if action.cards and sum(map(len, state.held)) <= cards_left and brute_force.result(state, side) is None:
            held = [tuple(sorted(state.deal.table.strength[card] for card in cards)) for cards in state.held]
            assert RESULTS[OpenCardSolver(state, side).result(held)] == brute_force.best_play(state, side)
            checked += 1
    assert checked


@pytest.mark.parametrize("tricks", TRICK_RULES)
def test_with_partners_the_solver_agrees_with_the_engine(tricks):
    for seed in range(4):
        assert_solved_alike(small("mano-a-mano", f"tricks: {tricks}"), seed, 4, False, 11)


@pytest.mark.parametrize(("players", "solo", "cards_left"), [(2, False, 12), (3, True, 16), (4, False, 18)])
def test_with_plays_of_two_cards_the_solver_agrees_with_the_engine(players, solo, cards_left):
    for seed in range(4):
        assert_solved_alike("tricky-poker", seed, players, solo, cards_left)


@pytest.mark.parametrize("penalty", ["caller-loses-trick", "caller-loses-hand"])
def test_a_caller_who_can_only_tie_has_no_chance_where_that_loses(penalty):
    rules = small("paulista", f"tricks: {{tie_after_call: {penalty}}}")
    play = "turn-up: 3♦\ndeal Beto: 3♥ K♠ K♥\nAna: 3♠; Beto: truco; Ana: aceito; Beto: 3♥"
    decision = decisions(rules, play)["Beto: 3♥"]
    assert_agrees(decision.state, 1)
    after = apply(decision.state, decision.action)
    assert tally(decision.merit.after.tricks) == brute_force.tricks(after, 1)
    assert bool(decision.merit.after.tricks.tally[WON]) == (penalty == "caller-loses-trick")


def test_in_a_stack_only_those_who_tied_play_on():
    deal = "deal Ana: 12e 3e 4e\ndeal Beto: 12b 3b 5b\ndeal Caro: 4c 2c 2e\ndeal Dani: 4b 5c 6c\nturn-up: 6o\n"
    state = decisions("venezolano", deal + "Ana: 12e; Beto: 12b; Caro: 4c; Dani: 4b", 4)["Dani: 4b"].state
    held = [tuple(sorted(state.deal.table.strength[card] for card in cards)) for cards in state.held]
    # The threes tie, so Caro's second two never meets Beto's five.
    assert OpenCardSolver(state, 1).result(held) == WON
    assert brute_force.best_play(state, 1) == brute_force.WON
