"""One simulated game. It depends only on the seed and its own number."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from truco_rules import limits
from truco_rules.bots import Bot, make_bot
from truco_rules.bots.house import is_bluff
from truco_rules.bots.simple import BETS
from truco_rules.bots.turns import next_action
from truco_rules.designer.simulation.plan import Plan
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.state import State
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.game import Dealt, FinishedHand, LiveHand
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import UNKNOWN

MOST_HANDS: Final = 1_000
MOST_IDLE_HANDS: Final = 100


class Round(NamedTuple):
    """A hand, or one duel of a hand."""

    state: State
    awards: tuple[Award, ...]
    bluffer: int | None  # the seat that opened the bet on the tricks with a weak hand


class PlayedGame(NamedTuple):
    opening: Scoreboard
    hands: list[FinishedHand]
    rounds: list[Round]


def deal_by_lots(scoreboard: Scoreboard, random: Random) -> Dealt:
    """A fair deal that changes as little as it can when the deck, the hand size or the players left change.

    Every card of any deck draws a lot, so two rulesets put the cards that they share in the same order.
    """
    rules, players = scoreboard.rules, len(scoreboard.seating.names)
    lots = [random.random() for _ in range(UNKNOWN)]
    pack = tuple(sorted(rules.deck.cards, key=lots.__getitem__))
    seats, dealt = scoreboard.seats_from(0), rules.hand_size * players
    hands = tuple(pack[seat:dealt:players] if seat in seats else () for seat in range(players))
    return Dealt(hands, pack[::-1][: rules.turn_up])


def play_numbered_game(plan: Plan, rules: Ruleset, number: int) -> PlayedGame:
    """Games count from 1, and each seat is the first mano in turn. A game that will not end is left unfinished."""
    opening = Scoreboard.opening(rules, plan.seating)._replace(mano=(number - 1) % plan.players)
    deals = Random(f"{plan.seed} {number} deals")
    bots = [
        make_bot(plan.bots[side], rules, Random(f"{plan.seed} {number} seat {seat}"))
        for seat, side in enumerate(plan.seating.sides)
    ]
    game, scoreboard, idle = PlayedGame(opening, [], []), opening, 0
    while scoreboard.winner is None and len(game.hands) < MOST_HANDS and idle < MOST_IDLE_HANDS:
        hand = _play_hand(LiveHand.deal(scoreboard, deal_by_lots(scoreboard, deals)), bots, game.rounds)
        if hand is None:
            raise TrucoError(say("simulate.stuck", ruleset=rules.name, game=number, hand=len(game.hands) + 1))
        game.hands.append(hand)
        idle = idle + 1 if hand.after.score == scoreboard.score else 0
        scoreboard = hand.after
    return game


def _play_hand(hand: LiveHand, bots: Sequence[Bot], rounds: list[Round]) -> FinishedHand | None:
    """Adds to `rounds`. None if the rules leave nobody a move, or never end the hand."""
    bluffer = None
    while not hand.result:
        waiting = hand.to_act()
        if not waiting or len(hand.state.log) >= limits.STATEMENTS_PER_HAND or not all(map(hand.legal, waiting)):
            return None
        action = next_action(hand, bots)
        if action.kind in BETS and is_bluff(hand.view(action.seat), action):
            bluffer = action.seat
        before, hand = hand, hand.play(action)
        states, awards = (hand.result.states, hand.result.awards) if hand.result else (hand.duels, hand.booked)
        if len(states) > len(before.duels):
            rounds.append(Round(states[-1], awards[len(before.booked) :], bluffer))
            bluffer = None
    return hand.result
