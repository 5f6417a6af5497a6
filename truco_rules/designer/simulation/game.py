"""One simulated game. It depends only on the seed and its own number."""

from random import Random
from typing import NamedTuple

from truco_rules.bots import Bot, make_bot
from truco_rules.bots.from_file import BotError, GuestBot
from truco_rules.bots.house import is_bluff
from truco_rules.bots.simple import BETS
from truco_rules.bots.turns import next_action
from truco_rules.designer.simulation.plan import Plan
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.state import State
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.game import LiveGame, play_on
from truco_rules.play.hand import Dealt, FinishedHand, LiveHand
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import UNKNOWN


class Round(NamedTuple):
    """A hand, or one duel of a hand."""

    state: State
    awards: tuple[Award, ...]
    bluffer: int | None  # the seat that opened the bet on the tricks with a weak hand


class PlayedGame(NamedTuple):
    opening: Scoreboard
    hands: tuple[FinishedHand, ...]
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
    return Dealt(hands, (hands[scoreboard.dealer] if rules.dealer_keeps else pack)[::-1][: rules.turn_up])


def _seated(plan: Plan, name: str, rules: Ruleset, random: Random) -> Bot:
    return GuestBot(plan.files[name], random) if name in plan.files else make_bot(name, rules, random)


def play_numbered_game(plan: Plan, rules: Ruleset, number: int) -> PlayedGame:
    """Games count from 1, and each seat is the first mano in turn. A game that will not end is left unfinished."""
    opening = Scoreboard.opening(rules, plan.seating)._replace(mano=(number - 1) % plan.players)
    deals = Random(f"{plan.seed} {number} deals")
    bots = [
        _seated(plan, plan.bots[side], rules, Random(f"{plan.seed} {number} seat {seat}"))
        for seat, side in enumerate(plan.seating.sides)
    ]
    rounds: list[Round] = []
    bluffer = None

    def take_turn(game: LiveGame, before: LiveHand) -> LiveGame:
        nonlocal bluffer
        try:
            action = next_action(before, bots)
        except BotError as error:
            where = say("simulate.bot-where", ruleset=rules.name, game=number, hand=game.number, seed=plan.seed)
            raise BotError(*error.problems, where) from None
        if action.kind in BETS and is_bluff(before.view(action.seat), action):
            bluffer = action.seat
        game = game.play(action)
        hand = game.hand
        assert hand
        states, awards = (hand.result.states, hand.result.awards) if hand.result else (hand.duels, hand.booked)
        if len(states) > len(before.duels):
            rounds.append(Round(states[-1], awards[len(before.booked) :], bluffer))
            bluffer = None
        return game

    *_, game = play_on(LiveGame(opening), deals, take_turn, deal_by_lots)
    if game.in_play:
        raise TrucoError(say("simulate.stuck", ruleset=rules.name, game=number, hand=game.number))
    return PlayedGame(opening, game.finished, rounds)
