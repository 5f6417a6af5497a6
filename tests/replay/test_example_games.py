"""What the comments in examples/games claim, checked by playing every line with the cards open."""

from itertools import combinations

import pytest
from replay.builders import COUNTING, ELEVEN, POKER, replay_of, verdict_of

from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.legal import card_actions
from truco_rules.engine.moves import apply
from truco_rules.ruleset.cards import card_name, rank_of, suit_of
from truco_rules.scoring.dialogue import true_count


def position(text, hand, comment):
    """The state at the step whose comment has these words."""
    steps = (line.steps[index] for line, index in replay_of(text).hand(hand - 1).walk())
    (state,) = (step.state for step in steps if comment in " ".join(" ".join(step.comments).split()))
    return state


def can_force(state, side):
    if state.ending:
        return state.ending.side == side
    if state.bidding.pending:
        return can_force(apply(state, Action(state.to_act()[0], ActionKind.ACCEPT), 0), side)
    results = (can_force(apply(state, action, 0), side) for action in card_actions(state, state.turn))
    return any(results) if state.side(state.turn) == side else all(results)


def holdings(state, seat, viewer):
    """The state with each holding that the seat may have, for all that the viewer has seen."""
    deal = state.deal
    played = tuple(card for card in deal.hands[seat] if card not in state.held[seat])
    unseen = [card for card in deal.rules.deck.cards if card not in (*deal.hands[viewer], *deal.turn_up, *played)]
    for cards in combinations(unseen, len(state.held[seat])):
        yield holding(state, seat, cards, played)


def holding(state, seat, cards, played=()):
    hands, held = list(state.deal.hands), list(state.held)
    hands[seat], held[seat] = played + cards, cards
    return state._replace(deal=state.deal._replace(hands=tuple(hands)), held=tuple(held))


def count(state, seat):
    return true_count(state, state.deal.rules.bets[1], seat)


def names(state, cards):
    return {card_name(card, state.deal.rules.deck.suits) for card in cards}


def at_least_as_strong(state, name):
    strength, cards = state.deal.table.strength, state.deal.rules.deck.cards
    (own,) = (card for card in cards if names(state, [card]) == {name})
    return names(state, [card for card in cards if strength[card] >= strength[own] and card != own])


@pytest.mark.parametrize("text", [COUNTING, ELEVEN, POKER], ids=["counting", "eleven", "poker"])
def test_each_game_is_clean_and_its_variations_are_legal_and_finished(text):
    verdict, replay = verdict_of(text), replay_of(text)
    assert verdict.status == "clean" and verdict.winner == 0
    for line in {line for hand in range(3) for line, _ in replay.hand(hand).walk()}:
        assert not line.ruled.waiting and not line.is_unreadable
        assert line.is_illegal == any("forfeits" in comment for comment in line.steps[0].comments)


def test_only_a_seven_and_six_of_one_suit_make_33():
    for state in holdings(position(COUNTING, 1, "Only the 7 and 6"), 1, 0):
        suits = [suit_of(card) for card in state.held[1] if rank_of(card) in (6, 7)]
        assert (count(state, 1) == (33,)) == (len(set(suits)) < len(suits))


def test_the_count_gives_away_the_last_card():
    (state,) = (s for s in holdings(position(COUNTING, 1, "cannot lose"), 1, 0) if count(s, 1) == (33,))
    assert names(state, state.held[1]) == {"7c"} and can_force(state, 0)


def test_the_tie_wins_against_any_cards_and_taking_the_trick_does_not():
    assert all(can_force(state, 0) for state in holdings(position(COUNTING, 2, "ties it instead"), 1, 0))
    states = list(holdings(position(COUNTING, 2, "93 of the 630"), 1, 0))
    assert (sum(can_force(state, 1) for state in states), len(states)) == (93, 630)
    for state in states:
        has_top, ranks = names(state, state.held[1]) & {"1b", "7e", "7o"}, map(rank_of, state.held[1])
        assert can_force(state, 1) == bool(has_top and 4 not in ranks)
    assert at_least_as_strong(states[0], "1e") == set()
    assert at_least_as_strong(states[0], "7o") == {"1e", "1b", "7e"}


def test_the_mano_wins_with_an_equal_count_and_loses_with_one_less():
    assert verdict_of(COUNTING).hands[2].points == (2, 0)
    assert verdict_of(COUNTING.replace("7b 10b", "6b 10b").replace("Ana: 27", "Ana: 26")).hands[2].points == (0, 2)


@pytest.mark.parametrize(
    ("text", "hand", "comment", "side"),
    [
        (COUNTING, 3, "good cards for the tricks", 1),
        (ELEVEN, 1, "she cannot lose", 0),
        (ELEVEN, 1, "wins against any defence", 1),
        (ELEVEN, 2, "Mão de onze.", 1),
        (ELEVEN, 3, "two sure tricks", 0),
        (ELEVEN, 3, "Both manilhas on one trick", 1),
        (POKER, 1, "wins whatever Beto does", 0),
        (POKER, 1, "beats nothing of Beto's", 1),
        (POKER, 3, "two pairs to win", 0),
    ],
    ids=lambda value: str(value)[:20],
)
def test_who_can_force_the_tricks(text, hand, comment, side):
    assert can_force(position(text, hand, comment), side)


def test_the_manilhas_are_as_the_comments_say():
    first, third = position(ELEVEN, 1, "go round to the fours"), position(ELEVEN, 3, "two best manilhas")
    assert at_least_as_strong(first, "4♣") == set() and at_least_as_strong(first, "4♥") == {"4♣"}
    assert at_least_as_strong(third, "A♥") == {"A♣"}


def test_eleven_all_is_played_blind():
    text = ELEVEN[: ELEVEN.index("hand 1")].replace("8-8", "11-11") + "hand"
    assert verdict_of(text).hands[0].states[0].deal.setup.special.blind


def test_any_pair_from_nines_up_beats_queens_and_eights():
    state = position(POKER, 2, "any pair from nines up")
    unseen = [card for card in state.deal.rules.deck.cards if card not in state.held[1] + state.deal.turn_up]
    pairs = [(a, b) for a, b in combinations(unseen, 2) if rank_of(a) == rank_of(b) and not 1 < rank_of(a) < 9]
    # Four more cards can only improve a poker hand, so the worst will do.
    filler = tuple(next(card for card in unseen if rank_of(card) == rank) for rank in (2, 3, 5, 7))
    assert min(count(holding(state, 0, pair + filler), 0) for pair in pairs) > count(state, 1)
