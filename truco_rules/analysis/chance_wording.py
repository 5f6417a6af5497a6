"""Chances and the method behind them, in words and as JSON."""

from collections.abc import Sequence

from truco_rules.analysis.chances import Chance, Chances, Share
from truco_rules.engine.state import MAIN
from truco_rules.messages import Message, say

_DIGITS = 6


def percent(value: float, places: int = 0) -> Message:
    """Never rounded to 0% or 100%, which are kept for what they say."""
    step = 10**-places
    shown = min(max(value * 100, step), 100 - step) if 0 < value < 1 else value * 100
    whole, _, tenths = f"{shown:.{places if 0 < value < 1 else 0}f}".partition(".")
    return say("odds.percent-tenths" if tenths else "odds.percent", whole=whole, tenths=tenths)


def share_words(share: Share, places: int = 0) -> Message:
    """`46%`, or for a sample `46% (41% to 51%)`."""
    if share.value is None:
        return say("odds.not-solved")
    if share.exact and not share.unsolved:
        return percent(share.value, places)
    low, high = (percent(round(bound, _DIGITS), places) for bound in share.interval)
    return say("odds.estimate", value=percent(share.value, places), low=low, high=high)


def method(everything: Sequence[Chances], seed: int) -> list[Message]:
    """How these chances were found, and what they assume."""
    exact = {chances.tricks.exact for chances in everything}
    counts = [chance for chances in everything for chance in chances.counts]
    said = {
        "exact": exact == {True},
        "sampled": exact == {False},
        "mixed": len(exact) == 2,
        "open-cards": True,
        "solo": any(chances.plain for chances in everything),
        "counts": bool(counts),
        "announcing": any(chance.bet.announce or chance.void.hits for chance in counts),
        "approximate": any(chances.approximate for chances in everything),
        "unsolved": any(chances.tricks.win.unsolved for chances in everything),
    }
    return [say(f"odds.method-{key}", seed=seed) for key, applies in said.items() if applies]


def share_to_dict(share: Share) -> dict[str, object]:
    return {
        "chance": None if share.value is None else round(share.value, _DIGITS),
        "interval": [round(bound, _DIGITS) for bound in share.interval],
        "exact": share.exact and not share.unsolved,
        "cases": share.total,
    }


def chance_to_dict(chance: Chance) -> dict[str, object]:
    nobody = "drawn" if chance.bet.index == MAIN else "not_played"
    return {"bet": chance.bet.name, **share_to_dict(chance.win), nobody: share_to_dict(chance.void)["chance"]}


def tricks_to_dict(chances: Chances) -> dict[str, object]:
    plain = share_to_dict(chances.plain.win) if chances.plain else None
    return {**chance_to_dict(chances.tricks), "unsolved": chances.tricks.win.unsolved, "plain_play": plain}
