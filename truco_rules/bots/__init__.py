"""Players for any ruleset. Each decides from its own seat's view and the legal actions, and from nothing else."""

from random import Random
from typing import Final

from truco_rules.bots.house import HouseBot, timeout_action
from truco_rules.bots.simple import Bot, RandomBot, SteadyBot
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset
from truco_rules.text import shorten

__all__ = ["BOT_NAMES", "Bot", "check_bot_name", "make_bot", "timeout_action"]

BOT_NAMES: Final = ("house", "steady", "random")


def check_bot_name(name: str) -> None:
    if name not in BOT_NAMES:
        raise TrucoError(say("simulate.unknown-bot", name=shorten(name), names=BOT_NAMES))


def make_bot(name: str, rules: Ruleset, random: Random) -> Bot:
    """A bot keeps no memory of a hand, so it can take over a seat at any moment, or play several."""
    check_bot_name(name)
    match name:
        case "steady":
            return SteadyBot()
        case "random":
            return RandomBot(random)
    return HouseBot(rules, random)
