"""Which rulesets can be solved, and with how much work."""

from math import comb
from typing import Final

from truco_rules.errors import TrucoError
from truco_rules.messages import Message, say
from truco_rules.ruleset.model import Ruleset

DEALS: Final = 30_000_000
FEWEST_DEALS: Final = 10_000

_MOST_CARDS: Final = 3
_MOST_POINTS: Final = 60
_MOST_HOLDINGS: Final = 25_000


def turn_up_matters(rules: Ruleset) -> bool:
    return bool(rules.turn_up and (rules.deck.trumps or any(bet.with_turn_up for bet in rules.bets)))


def obstacle(rules: Ruleset) -> Message | None:
    """Why these rules cannot be solved, or None."""
    found = {
        "chips": rules.chips,
        "suits": rules.tricks.by_suit or rules.dealer_keeps,
        "no-two": 2 not in rules.team_tables + rules.solo_tables,
        "several-cards": rules.tricks.cards_per_play > 1,
        "many-cards": rules.hand_size > _MOST_CARDS or comb(len(rules.deck.cards), rules.hand_size) > _MOST_HOLDINGS,
        "turn-ups": rules.turn_up > 1 and turn_up_matters(rules),
        "long-game": rules.target(2) > _MOST_POINTS,
        "calls-by-score": any(bet.needless_raise == "forbidden" for bet in rules.bets),
        "blind-calls": any(special.blind and (special.calls or special.give_up_for) for special in rules.special_hands),
    }
    reason = next((key for key, applies in found.items() if applies), None)
    return say(f"solve.{reason}", cards=_MOST_CARDS, points=_MOST_POINTS) if reason else None


def unsolvable(rules: Ruleset, reason: Message) -> TrucoError:
    return TrucoError(say("solve.refused", ruleset=rules.name, reason=reason))
