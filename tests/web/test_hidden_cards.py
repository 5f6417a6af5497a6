"""No seat is told a card that it may not see, nor anything that depends on one."""

from random import Random

import pytest
from web.harness import cards_in, offers, play_on, serving

from support import TABLES, opening
from truco_rules import load_ruleset
from truco_rules.engine.actions import ActionKind
from truco_rules.play.errors import RefusedError
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import Dealt, shuffled
from truco_rules.play.typed_actions import read_action
from truco_rules.render.scene_json import scene
from truco_rules.ruleset import builtin_names
from truco_rules.web.room import Room


def may_see(hand, seat):
    """Worked out from the rules here, and not by the engine's own view."""
    deal, setup = hand.state.deal, hand.state.deal.setup
    owners = [seat]
    if setup.special and setup.special.blind:
        owners = []
    elif setup.special and setup.special.partners_see and setup.sides[seat] == setup.close_side:
        owners = [other for other, side in enumerate(setup.sides) if side == setup.sides[seat]]
    actions = [step[0] for state in (*hand.duels, hand.state) for step in state.log]
    face_up = [card for action in actions if action.kind == ActionKind.PLAY for card in action.cards]
    return {*deal.turn_up, *face_up, *(card for owner in owners for card in deal.hands[owner])}


def named(hand, cards):
    return set(hand.scoreboard.rules.deck.spell(tuple(cards)).split())


def openings(name, players, solo):
    """The start of a game, and the scores at which special hands and duels come."""
    start = opening(name, players, solo)
    if not start.target:
        return [start]
    close, middle = start.target - 1, start.target // 3
    near = [start._replace(score=score) for score in ((close, 0), (0, close - 1), (close, close))]
    return [start, start._replace(score=(middle, 0), after_team_hand=True), *near]


def positions(scoreboard, random):
    """One hand of random play, with calls out of turn: the game at each step, and the actions that led there."""
    game, actions = LiveGame(scoreboard), []
    game = game.deal(shuffled(game.scoreboard, random))
    yield game, ()
    while hand := game.in_play:
        seats = [seat for seat in range(len(hand.state.held)) if seat in hand.to_act() or random.random() < 0.1]
        legal = [action for seat in seats for action in hand.legal(seat)]
        action = random.choice(
            [a for a in legal if a.kind not in (ActionKind.LEAVE, ActionKind.LEAVE_ALONE) or random.random() < 0.1]
            or legal
        )
        before, game = game, game.play(action.at_amount(action.amount))
        state = (*game.hand.duels, game.hand.state)[len(hand.duels)]
        actions.append(state.log[len(before.hand.state.log)][0])
        yield game, tuple(actions)


@pytest.mark.parametrize("name", builtin_names())
def test_no_message_on_a_socket_names_a_hidden_card(name, tmp_path, monkeypatch):
    random, truth, commit = Random(name), {}, Room._commit

    def watched(table, game, events, seats=None):
        truth[table.step + len(events)] = game
        commit(table, game, events, seats)

    def choose(state):
        kinds = ("play", "hide", "accept", "decline") if random.random() < 0.7 else ("call",)
        return random.choice(offers(state, *kinds) or offers(state))

    monkeypatch.setattr(Room, "_commit", watched)
    monkeypatch.setattr("truco_rules.web.room._RANDOM", random)
    sizes = load_ruleset(name).team_tables
    with serving(tmp_path) as site:
        players = site.table(4 if 4 in sizes else sizes[0], ruleset=name)
        play_on(players, moves=6)
        play_on(players, choose, 34)
        players[0].ask("act", text="no such call")
        players[0].ask("stop")
        for seat, player in enumerate(players):
            player.until(lambda state: state["game"]["over"])
            hand, shown = None, set()
            for message in player.heard:
                hand = truth[message["step"]].hand if message["type"] == "state" else hand
                shown |= (cards := cards_in(message | {"links": None}))
                assert cards <= named(hand, may_see(hand, seat)), message
            assert len(shown) > 3


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_a_seat_is_shown_all_it_may_see_and_no_more(name, players, solo):
    random = Random(f"{name} {players}")
    for scoreboard in openings(name, players, solo):
        for game, _ in positions(scoreboard, random):
            for seat in range(players):
                shown = scene(game, seat, random.choice(("en", "es", "pt")))
                assert cards_in(shown) == named(game.hand, may_see(game.hand, seat))


def other_world(game, actions, seat, random):
    """The same actions with some of the cards that this seat cannot see changed, or None if they no longer fit."""
    deal = game.hand.state.deal
    unseen = sorted(set(deal.rules.deck.cards) - may_see(game.hand, seat))
    moved = random.sample(unseen, random.choice((len(unseen), len(unseen) // 3)))
    swap = dict(zip(moved, random.sample(moved, len(moved)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    def disclosed(hand):
        """Counts that were stated, and the awards of a finished duel, which like a hand settles what was announced."""
        stated = [
            step[0]
            for state in (*hand.duels, hand.state)
            for step in state.log
            if step[0].kind in (ActionKind.CLAIM, ActionKind.CONCEDE)
        ]
        return stated, [(award.side, award.points) for award in hand.booked]

    other = LiveGame(game.opening).deal(Dealt(tuple(map(swapped, deal.hands)), deal.turn_up))
    for action in actions:
        action = action._replace(cards=swapped(action.cards))
        blind = deal.setup.special and deal.setup.special.blind and action.cards
        if not other.in_play or (other.hand.refuse(action) and not blind):
            return None
        other = other.play(action)
    return other if other.in_play and disclosed(other.hand) == disclosed(game.hand) else None


def refusal(game, seat, text):
    try:
        read_action(game, seat, text)
    except RefusedError as error:
        return error.code, error.message.text()
    return None


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_nothing_a_seat_is_told_depends_on_hidden_cards(name, players, solo):
    random, compared = Random(f"{players} {name}"), 0
    rules = load_ruleset(name)
    calls = [call.spoken(10) for call in rules.calls.values()]
    for scoreboard in openings(name, players, solo):
        for game, actions in positions(scoreboard, random):
            seat = random.randrange(players)
            if not (game.in_play and (other := other_world(game, actions, seat, random))):
                continue
            compared += 1
            assert scene(other, seat, "en") == scene(game, seat, "en")
            guesses = [rules.deck.spell(held[: rules.tricks.cards_per_play]) for held in game.hand.state.held if held]
            for text in (
                *guesses,
                *(f"{ActionKind.HIDE} {cards}" for cards in guesses),
                f"shows {guesses[0]}",
                "27",
                *calls,
            ):
                assert refusal(other, seat, text) == refusal(game, seat, text), text
    assert compared


def test_the_scores_tried_reach_blind_hands_open_hands_and_duels():
    setups = [next(positions(s, Random(0)))[0].hand.state.deal.setup for table in TABLES for s in openings(*table)]
    specials = [setup.special for setup in setups if setup.special]
    assert any(s.blind for s in specials) and any(s.partners_see for s in specials) and any(s.duel for s in setups)
