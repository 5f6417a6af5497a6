"""Players for any ruleset. Each decides from its own seat's view and the legal actions, and from nothing else."""

from random import Random
from typing import Final, Literal, get_args

from truco_rules.bots.house import HouseBot, timeout_action
from truco_rules.bots.simple import Bot, RandomBot, SteadyBot
from truco_rules.errors import TrucoError
from truco_rules.messages import Message, say
from truco_rules.ruleset import Ruleset
from truco_rules.solver.cache import guide_for, has_extra
from truco_rules.solver.scope import obstacle
from truco_rules.text import shorten

__all__ = ["BOT_NAMES", "Bot", "BotName", "bot_named", "bot_problem", "make_bot", "timeout_action"]

BotName = Literal["house", "steady", "random", "expert"]
BOT_NAMES: Final[tuple[BotName, ...]] = get_args(BotName)


def bot_named(name: str) -> BotName:
    if name not in BOT_NAMES:
        raise TrucoError(say("simulate.unknown-bot", name=shorten(name), names=BOT_NAMES))
    return name


def bot_problem(name: str, rules: Ruleset, players: int) -> Message | None:
    """Why this bot cannot sit at such a table, or None."""
    if name != "expert":
        return None
    if reason := obstacle(rules):
        return say("solve.refused", ruleset=rules.name, reason=reason)
    if players != 2:
        return say("solve.expert-for-two")
    if not has_extra():
        return say("solve.needs-extra")
    return None if guide_for(rules) else say("solve.unsolved", ruleset=rules.name)


def make_bot(name: str, rules: Ruleset, random: Random) -> Bot:
    """A bot keeps no memory of a hand, so it can take over a seat at any moment, or play several."""
    match bot_named(name):
        case "house":
            return HouseBot(rules, random)
        case "expert":
            if not (guide := guide_for(rules)):
                raise TrucoError(*filter(None, [bot_problem(name, rules, 2)]))
            from truco_rules.bots.expert import ExpertBot

            return ExpertBot(guide, random)
        case "steady":
            return SteadyBot()
        case "random":
            return RandomBot(random)
