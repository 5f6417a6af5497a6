"""The coach's findings in words: for a comment in a record, an answer in a quiz, and a hint."""

from collections.abc import Sequence

from truco_rules.analysis.chance_wording import percent, share_words
from truco_rules.analysis.chances import Chance, Chances
from truco_rules.analysis.coach import Coach, Merit, Outlook
from truco_rules.engine.actions import CARD_PLAYS, Action
from truco_rules.engine.state import MAIN
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.actions import spell_action
from truco_rules.solver.findings import Worth

_NEXT_TO_NOTHING = 0.0005


def advice(outlook: Outlook, merit: Merit) -> Message:
    figures = _worths(outlook) if outlook.worths else _chances(outlook, merit.after)
    return sentences(figures, verdict(outlook, merit))


def hint(coach: Coach, legal: Sequence[Action]) -> list[Message]:
    outlook = coach.outlook
    if outlook.worths:
        mix = [_named(outlook, worth, percent(worth.share)) for worth in _good_play(outlook)]
        return [_worths(outlook), *([say("coach.good-play", actions=mix)] if mix else [])]
    after = [(action, coach.merit(action).after) for action in legal if action.kind in CARD_PLAYS]
    cards = [
        say("coach.worth", action=spell_action(action, outlook.state), share=share_words(chances.tricks.win))
        for action, chances in after
        if chances
    ]
    return [_chances(outlook, None), *([say("coach.after-each", actions=cards)] if len(cards) > 1 else [])]


def verdict(outlook: Outlook, merit: Merit) -> Message | None:
    """None where there is no solution and nothing is provably wrong."""
    error, cost = None, None
    if merit.error:
        left = merit.blunder and share_words(merit.blunder.left)
        error = say(f"coach.{merit.error}", plays=better_cards(outlook, merit), left=left)
    if merit.worth and merit.cost is not None:
        figures = {"cost": percent(merit.cost, 1), "best": _name(outlook, outlook.worths[0])}
        if merit.cost < _NEXT_TO_NOTHING:
            cost = None if error else say("coach.best")
        elif merit.worth.share and not error:
            cost = say("coach.sound", share=percent(merit.worth.share), **figures)
        else:
            cost = say("coach.cost", **figures)
    return sentences(error, say("coach.trusting") if outlook.trusting else None, cost) if error else cost


def better_cards(outlook: Outlook, merit: Merit) -> list[str]:
    return [spell_action(action, outlook.state) for action in merit.blunder.keeping] if merit.blunder else []


def _name(outlook: Outlook, worth: Worth) -> Message | str:
    return spell_action(worth.action, outlook.state) if worth.action else say("coach.waiting")


def _named(outlook: Outlook, worth: Worth, share: Message) -> Message:
    return say("coach.worth", action=_name(outlook, worth), share=share)


def _good_play(outlook: Outlook) -> list[Worth]:
    """Cards that are equally strong share one chance, so one is named for all."""
    strength, alike = outlook.state.deal.table.strength, dict[object, Worth]()
    for worth in sorted(outlook.worths, key=lambda worth: -worth.share):
        if worth.share:
            action = worth.action
            alike.setdefault(action and action._replace(cards=tuple(strength[card] for card in action.cards)), worth)
    return list(alike.values())


def _worths(outlook: Outlook) -> Message:
    return say("coach.worths", actions=[_named(outlook, each, percent(each.chance, 1)) for each in outlook.worths])


def _chances(outlook: Outlook, after: Chances | None) -> Message:
    """A bet that has been called gets what the call is up against, in place of a chance that ignores it."""
    called = outlook.price.bet if outlook.price and outlook.bluffing else None
    figures = [_count_figure(chance) for chance in outlook.chances.counts if chance.bet is not called]
    if after or not called or called.index != MAIN:
        figures += _trick_figures(after or outlook.chances)
    names = [outlook.state.name(seat) for seat in outlook.set_aside]
    return sentences(
        say("odds.figures-after" if after else "odds.figures", figures=figures) if figures else None,
        say("odds.uncounted", bets=[bet.name for bet in outlook.uncounted]) if outlook.uncounted else None,
        _price(outlook),
        say("odds.set-aside", names=names) if names else None,
    )


def _count_figure(chance: Chance) -> Message:
    key = "odds.figure" if chance.win.total else "odds.figure-cancelled"
    return say(key, bet=chance.bet.name, share=share_words(chance.win))


def _trick_figures(chances: Chances) -> list[Message]:
    tricks, plain = chances.tricks, chances.plain
    figures = [say("odds.figure-alone" if plain else "odds.figure-tricks", share=share_words(tricks.win))]
    if plain:
        figures.append(say("odds.figure-plain", share=share_words(plain.win)))
    if tricks.void.hits:
        figures.append(say("odds.figure-drawn", share=share_words(tricks.void)))
    return figures


def _price(outlook: Outlook) -> Message | None:
    if not outlook.price or outlook.needed is None:
        return None
    bet, against = outlook.price.bet, outlook.bluffing
    needs = say("odds.break-even", share=percent(outlook.needed), bet=bet.name if bet.count else say("odds.the-tricks"))
    if not against:
        return needs
    key = "never-pays" if against.needed is None else "pays-if" if against.needed else "always-pays"
    return sentences(
        needs,
        say(
            "coach.against" if against.exact else "coach.against-about",
            strong=percent(against.against_strong),
            bluff=percent(against.against_bluff),
        ),
        say(f"coach.{key}", share=percent(against.needed or 0)),
    )
