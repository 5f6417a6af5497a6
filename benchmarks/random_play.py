"""Random legal play in uruguayo, one on one, beside pytruco.

Both play whole games to 40, dealing and scoring included, with going to the deck allowed.
"""

import random
import time
from functools import partial

from figures import Figure, in_fresh_process, medians

ACTIONS = 200_000
PEER_ACTIONS = 5_000


def ours() -> float:
    from truco_rules import load_ruleset
    from truco_rules.engine.scoreboard import Scoreboard
    from truco_rules.engine.state import Seating
    from truco_rules.play.hand import LiveHand, random_action, shuffled

    dice = random.Random(1)
    opening = scoreboard = Scoreboard.opening(load_ruleset("uruguayo"), Seating.of(("Ana", "Beto")))
    actions, began = 0, time.process_time()
    while actions < ACTIONS:
        hand = LiveHand.deal(scoreboard, shuffled(scoreboard, dice))
        while not hand.result:
            hand = hand.play(random_action(hand, dice))
            actions += 1
        scoreboard = hand.result.after if hand.result.after.winner is None else opening
    return actions / (time.process_time() - began)


def pytruco() -> float:
    from pytruco.pdt.chi import random_action
    from pytruco.pdt.partida import Partida

    random.seed(1)
    new_game = partial(Partida, 40, ["Ana"], ["Beto"], verbose=False)
    actions, began = 0, time.process_time()
    while actions < PEER_ACTIONS:
        game = new_game()
        while not game.terminada():
            random_action(game).hacer(game)
            actions += 1
    return actions / (time.process_time() - began)


def measure() -> list[Figure]:
    speed, peer = medians(partial(in_fresh_process, ours), partial(in_fresh_process, pytruco), runs=5)
    measured = f"{speed:,.0f} actions/s; pytruco {peer:,.0f}: {speed / peer:.1f} times"
    return [Figure("Random legal play, uruguayo 1v1", measured, "30 times pytruco", speed >= 30 * peer)]
