"""Players for any ruleset. Each decides from its own seat's view and the legal actions, and from nothing else."""

from random import Random
from typing import Final

from truco_rules.bots.house import HouseBot, timeout_action
from truco_rules.bots.simple import Bot, RandomBot, SteadyBot
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset
from truco_rules.text import shorten

__all__ = ["BOT_NAMES", "Bot", "make_bot", "timeout_action"]

BOT_NAMES: Final = ("house", "steady", "random")


def make_bot(name: str, rules: Ruleset, random: Random) -> Bot:
    """A bot keeps no memory of a hand, so it can take over a seat at any moment, or play several."""
    match name:
        case "house":
            return HouseBot(rules, random)
        case "steady":
            return SteadyBot()
        case "random":
            return RandomBot(random)
    raise TrucoError(say("simulate.unknown-bot", name=shorten(name), names=BOT_NAMES))
