"""What must hold of every shipped ruleset, at every table."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import TABLES, opening, random_game
from truco_rules import format_verdict, parse_record, referee, write_record
from truco_rules.engine.actions import CARD_PLAYS, TESTIMONY, Action, ActionKind
from truco_rules.engine.announcing import is_late_announcement
from truco_rules.engine.legal import legal
from truco_rules.engine.moves import apply, check
from truco_rules.engine.view import seats_seen_by, view
from truco_rules.play.hand import LiveHand, random_action, shuffled
from truco_rules.play.recording import record_game

seeds = st.integers(0, 2**32)
every_table = pytest.mark.parametrize(("name", "players", "solo"), TABLES)


def anywhere_in_a_game(name, players, solo, random):
    scoreboard = opening(name, players, solo)
    top = scoreboard.target - 1 if scoreboard.target else 150
    score = tuple(random.choice([top, random.randint(1, top)]) for _ in scoreboard.score)
    return scoreboard._replace(score=score, mano=random.randrange(players), after_team_hand=True)


@every_table
@settings(max_examples=6)
@given(seed=seeds)
def test_an_honest_game_ends_and_referees_clean_with_the_same_score(name, players, solo, seed):
    start = opening(name, players, solo)
    hands = random_game(start, seed)
    assert hands[-1].after.winner is not None
    verdict = referee(parse_record(write_record(record_game(start, hands))))
    assert verdict.status == "clean", format_verdict(verdict)
    assert [hand.score for hand in verdict.hands] == [hand.after.score for hand in hands]
    assert verdict.winner == hands[-1].after.winner


def candidates(state, seat, random):
    rules = state.deal.rules
    size = rules.tricks.cards_per_play
    for kind in (ActionKind.ACCEPT, ActionKind.DECLINE, ActionKind.LEAVE, ActionKind.CONCEDE):
        yield Action(seat, kind)
    for source in (state.deal.hands[seat], rules.deck.cards):
        for kind in CARD_PLAYS:
            yield Action(seat, kind, tuple(random.sample(source, size)))
    for call in rules.calls.values():
        yield Action(seat, ActionKind.CALL, call=call.name, amount=random.randint(0, 120) if call.free else 0)
    if rules.chips:
        yield from (Action(seat, ActionKind.RAISE, amount=random.randint(0, 160)) for _ in range(3))


def is_listed(action, options):
    return any(
        (option.kind, option.call, sorted(option.cards)) == (action.kind, action.call, sorted(action.cards))
        and option.accepting <= action.accepting
        and option.amount <= action.amount <= max(option.amount, option.limit)
        for option in options
    )


@every_table
@settings(max_examples=10)
@given(seed=seeds)
def test_an_action_is_accepted_exactly_when_it_is_listed_and_any_legal_play_ends(name, players, solo, seed):
    random = Random(seed)
    scoreboard = anywhere_in_a_game(name, players, solo, random)
    state = LiveHand.deal(scoreboard, shuffled(scoreboard, random)).state
    for _ in range(300):
        moves = []
        for seat in state.deal.setup.order:
            options = legal(state, seat)
            assert not any(check(state, option) for option in options)
            for action in candidates(state, seat, random):
                # A late announcement is made for its holder, and never offered.
                is_late = state.ending and is_late_announcement(state, action)
                assert is_late or (check(state, action) is None) == is_listed(action, options), action
            moves += [option for option in options if option.kind not in TESTIMONY]
        if state.ending:
            assert not moves
            return
        assert all(any(move.seat == seat for move in moves) for seat in state.to_act()) and state.to_act()
        move = random.choices(
            moves, [0.1 if move.kind in (ActionKind.LEAVE, ActionKind.LEAVE_ALONE) else 1 for move in moves]
        )[0]
        state = apply(state, move.at_amount(random.randint(move.amount, max(move.amount, move.limit))))
    pytest.fail("the hand did not end")


def forget(record, random):
    """Hide dealt cards, and sometimes the turn-up or a played card."""
    for hand in record.hands:
        hand.statements = [s for s in hand.statements if s.kind != "turn-up" or random.random() < 0.8]
        for statement in hand.statements:
            words = statement.text.split()
            if statement.kind == "deal":
                statement.text = " ".join(word if random.random() < 0.4 else "?" for word in words)
            elif statement.kind == "action" and all(len(w) <= 3 and w[-1] in "eboc♠♥♦♣" for w in words):
                vague = " ".join(word[:-1] + "x" for word in words)
                statement.text = random.choices([statement.text, vague, "unknown"], [8, 1, 1])[0]


@every_table
@settings(max_examples=5)
@given(seed=seeds)
def test_hiding_cards_never_makes_honest_play_a_foul(name, players, solo, seed):
    random = Random(seed)
    scoreboard = start = opening(name, players, solo)
    hands = []
    while len(hands) < 2 and scoreboard.winner is None:
        hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
        while not hand.result:
            action = random_action(hand, random)
            if action.kind not in (ActionKind.LEAVE, ActionKind.LEAVE_ALONE) or random.random() < 0.2:
                hand = hand.play(action)
        hands.append(hand.result)
        scoreboard = hand.result.after
    record = record_game(start, hands)
    forget(record, random)
    verdict = referee(parse_record(write_record(record)))
    assert verdict.status == "clean", write_record(record) + format_verdict(verdict)
    assert verdict.score == scoreboard.score


@every_table
@settings(max_examples=5)
@given(seed=seeds)
def test_a_view_holds_only_cards_that_the_seat_has_seen(name, players, solo, seed):
    random = Random(seed)
    scoreboard = anywhere_in_a_game(name, players, solo, random)
    hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
    while not hand.result:
        state, seat = hand.state, random.randrange(players)
        allowed = {card for action, _, _ in state.log if action.kind == ActionKind.PLAY for card in action.cards} | {64}
        allowed |= {card for owner in seats_seen_by(state, seat) for card in state.deal.hands[owner]}
        allowed |= set(state.deal.turn_up)
        seen = view(state, seat)
        plays = [*seen.plays, *(play for trick in seen.tricks for play in trick.plays), *(step[0] for step in seen.log)]
        assert {
            card for cards in (*seen.held, *seen.deal.hands, *(p.cards for p in plays)) for card in cards
        } <= allowed
        hand = hand.play(random_action(hand, random))


@pytest.mark.parametrize(("name", "players", "solo"), [table for table in TABLES if opening(*table).rules.chips])
@given(seed=seeds)
def test_chips_are_conserved_and_never_negative(name, players, solo, seed):
    start = opening(name, players, solo)
    for hand in random_game(start, seed):
        assert sum(hand.after.score) == sum(start.score)
        assert min(hand.after.score) >= 0
        assert all(after == 0 for before, after in zip(hand.before.score, hand.after.score, strict=True) if not before)
