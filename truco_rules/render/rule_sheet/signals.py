"""The rule sheet's sentences on what partners may tell each other."""

from collections.abc import Iterator

from truco_rules.messages import Message, say
from truco_rules.play.talk import remark_words
from truco_rules.render.rule_sheet.card_words import level_words, trump_words
from truco_rules.render.rule_sheet.parts import Rule, listed, quoted, rule
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.talk import Signal


def talk_rules(rules: Ruleset, with_live_table: bool) -> Iterator[Rule]:
    """Set phrases and the chance of being caught matter only where the program is the table."""
    talk = rules.talk
    if max(rules.team_tables) <= 2:
        return
    if talk.signals:
        entries = [
            say("sheet.aside", text=remark_words(name), aside=_shown(signal, rules))
            for name, signal in talk.signals.items()
        ]
        yield listed(("talk.signals",), "signals", entries)
    if with_live_table and talk.signals:
        yield rule("talk.caught_one_in", "caught" if talk.caught_one_in else "never-caught", n=talk.caught_one_in)
    if with_live_table and talk.phrases:
        yield rule("talk.phrases", "phrases", phrases=quoted(map(remark_words, talk.phrases)))


def _shown(signal: Signal, rules: Ruleset) -> Message:
    options = [trump_words(place + 1) for place in signal.trumps]
    options += [level_words(signal.cards, rules.deck)] if signal.cards else []
    return say("sheet.either", options=options) if options else say("sheet.none-of-these")
