"""A referee's engine for the Truco family of card games. What is exported here stays supported."""

from importlib import import_module
from typing import TYPE_CHECKING

from truco_rules.errors import IllegalActionError, NotationError, RulesetError, TrucoError
from truco_rules.notation.reader import parse_record, parse_records
from truco_rules.notation.record import Record
from truco_rules.notation.writer import write_record
from truco_rules.referee.match import referee
from truco_rules.referee.verdict import Verdict
from truco_rules.referee.verdict_json import verdict_to_dict
from truco_rules.referee.verdict_text import format_verdict
from truco_rules.ruleset import Ruleset, load_ruleset
from truco_rules.version import VERSION as __version__

if TYPE_CHECKING:
    from truco_rules.bots.public import Bot, ExpertBot, HouseBot, RandomBot, SteadyBot
    from truco_rules.play.api import Game
    from truco_rules.play.player_view import Move, Turn, View

__all__ = [
    "Bot",
    "ExpertBot",
    "Game",
    "HouseBot",
    "IllegalActionError",
    "Move",
    "NotationError",
    "RandomBot",
    "Record",
    "Ruleset",
    "RulesetError",
    "SteadyBot",
    "TrucoError",
    "Turn",
    "Verdict",
    "View",
    "__version__",
    "format_verdict",
    "load_ruleset",
    "parse_record",
    "parse_records",
    "referee",
    "verdict_to_dict",
    "write_record",
]


def __getattr__(name: str) -> object:
    """What only live play needs is imported on first use, so that a ruling starts quickly."""
    for module in ("play.player_view", "play.api", "bots.public") if name in __all__ else ():
        if found := getattr(import_module(f"truco_rules.{module}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
