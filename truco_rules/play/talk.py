"""Talk between partners: set phrases, which everyone hears, and signals, which an opponent may catch."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from truco_rules.engine.state import State
from truco_rules.messages import Message, catalogue, say, sentences
from truco_rules.ruleset import Ruleset

REMARKS_PER_HAND: Final = 8  # for each player


class Remark(NamedTuple):
    seat: int
    name: str  # of a signal or a phrase in the ruleset
    after: int  # how many actions came before it in the hand
    caught_by: int | None = None


def remark_words(name: str) -> Message:
    """A club's own signals and phrases are shown as it wrote them."""
    return say(f"talk.{name}") if name in catalogue("talk", "en") else say("table.as-said", words=name)


def open_remarks(state: State, talk: Sequence[Remark], seat: int) -> list[str]:
    """Any signal may be given, true or not."""
    setup, rules = state.deal.setup, state.deal.rules
    present = setup.seats_in(setup.members[state.side(seat)] & ~state.out)
    if seat not in present or len(present) < 2 or sum(remark.seat == seat for remark in talk) >= REMARKS_PER_HAND:
        return []
    has_secrets = state.held[seat] and not (setup.special and setup.special.blind)
    return [*rules.talk.phrases, *(rules.talk.signals if has_secrets else ())]


def true_signals(seen: State, seat: int) -> list[str]:
    """Those that fit the cards that the seat still holds, the best card's first."""
    table, signals = seen.deal.table, seen.deal.rules.talk.signals
    held = sorted(seen.held[seat], key=table.strength.__getitem__, reverse=True)
    fitting = [name for card in held for name, signal in signals.items() if card in signal.shown(table.trumps)]
    return list(dict.fromkeys(fitting)) or [name for name, signal in signals.items() if held and not any(signal)]


def make_remark(state: State, seat: int, name: str, random: Random) -> Remark:
    talk, setup = state.deal.rules.talk, state.deal.setup
    is_caught = name in talk.signals and talk.caught_one_in and random.random() * talk.caught_one_in < 1
    opponents = setup.seats_in(~(setup.members[state.side(seat)] | state.out))
    return Remark(seat, name, len(state.log), random.choice(opponents) if is_caught else None)


def noticed(state: State, talk: Sequence[Remark], seat: int) -> list[Remark]:
    """What this seat has heard or seen. Nobody learns that a signal was caught, except whoever caught it."""
    return [
        remark._replace(caught_by=None)
        for remark in talk
        if remark.name in state.deal.rules.talk.phrases
        or state.side(remark.seat) == state.side(seat)
        or remark.caught_by == seat
    ]


def signal_meaning(state: State, name: str) -> Message:
    cards = state.deal.rules.talk.signals[name].shown(state.deal.table.trumps)
    return say("table.as-said", words=state.deal.rules.deck.spell(cards)) if cards else say("table.nothing-good")


def is_signal(rules: Ruleset, name: str) -> bool:
    return name in rules.talk.signals


def remark_comment(state: State, remark: Remark) -> Message:
    facts = {"name": state.name(remark.seat), "words": remark_words(remark.name)}
    if not is_signal(state.deal.rules, remark.name):
        return say("table.comment-phrase", **facts)
    return sentences(
        say("table.comment-signal", meaning=signal_meaning(state, remark.name), **facts),
        None if remark.caught_by is None else say("table.comment-caught", name=state.name(remark.caught_by)),
    )
