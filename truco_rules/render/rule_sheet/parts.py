"""What a rule sheet is made of, and how it words an amount."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Literal, NamedTuple

from truco_rules.messages import Message, say
from truco_rules.ruleset.cards import Card, Cards
from truco_rules.ruleset.model import Amount, Bet, Ruleset


class Listing(NamedTuple):
    """A sentence that is one long list, which a comparison may shorten."""

    wording: str
    items: Sequence[Message]


class Picture(NamedTuple):
    cards: Cards
    caption: Message | str
    words: Message  # stands for both where nothing can be drawn


class Figure(NamedTuple):
    """Cards drawn to teach a rule."""

    kind: Literal["ranking", "trumps", "pairs", "hands"]
    heading: Message
    pictures: list[Picture]
    turned: Card | None = None


class Rule(NamedTuple):
    """One statement of the sheet. Its first key tells it apart, in this ruleset and in any other."""

    keys: tuple[str, ...]  # the settings that it states
    text: Message
    cells: tuple[Message | str, ...] = ()  # the same, as a row of its section's table
    steps: tuple[Message, ...] = ()  # the same, as a numbered list
    marks: tuple[Message, ...] = ()
    listing: Listing | None = None
    figures: tuple[Figure, ...] = ()  # shown after it, or in its place if it has steps
    general: bool = False  # it reads well away from its own bet, so bets that agree on it state it once


class Section(NamedTuple):
    key: str
    title: Message
    rules: list[Rule]
    columns: tuple[Message, ...] = ()
    runs: tuple[tuple[Message | str, ...], ...] = ()  # a ladder worked out for every run of calls


def rule(keys: str | Iterable[str], wording: str, /, **args: object) -> Rule:
    return Rule((keys,) if isinstance(keys, str) else tuple(keys), say(f"sheet.{wording}", **args))


def listed(keys: tuple[str, ...], wording: str, items: Sequence[Message]) -> Rule:
    return rule(keys, wording, items=items)._replace(listing=Listing(wording, items))


def choice(key: str, value: object, wording: str = "", /, **args: object) -> Rule:
    """A setting with a sentence for each of its values."""
    name = wording or key.rpartition(".")[2].replace("_", "-")
    return rule(key, f"{name}-{('yes' if value else 'no') if isinstance(value, bool) else value}", **args)


def overlaps(first: str, second: str) -> bool:
    """Whether one key is the other, or a section above it."""
    return f"{first}.".startswith(f"{second}.") or f"{second}.".startswith(f"{first}.")


def quoted(words: Iterable[object]) -> list[Message]:
    return [say("sheet.quoted", word=word) for word in words]


def spoken_in(lang: str | None, phrases: Iterable[str], rules: Ruleset) -> list[str]:
    """Without the words that the ruleset keeps for the speakers of other languages."""
    translations: dict[str, list[str]] = rules.document.data["about"].get("translations", {})
    foreign = {word for own, words in translations.items() if lang not in (None, own) for word in words}
    return [phrase for phrase in phrases if phrase not in foreign]


def chained(key: str, parts: Iterable[Message]) -> Message:
    """The parts joined by a message that takes a `first` and a `second`."""
    return reduce(lambda first, second: say(key, first=first, second=second), parts)


def bet_name(bet: Bet) -> Message:
    return say("sheet.the-side-bet" if bet.index else "sheet.the-main-bet", name=bet.name.replace("-", " "))


def amount_words(amount: Amount, rules: Ruleset) -> Message:
    def inner(part: Amount) -> Message:
        compound = isinstance(part, dict) and (len(part) > 1 or not part.keys().isdisjoint(("sum", "min", "max")))
        return say("sheet.bracketed", amount=amount_words(part, rules)) if compound else amount_words(part, rules)

    if isinstance(amount, int):
        return say("common.chips" if rules.chips else "common.points", n=amount) if amount else say("sheet.nothing")
    if isinstance(amount, str):
        return say(f"sheet.amount-{amount}")
    terms = [inner(part) for part in amount.get("sum", ())]
    terms += [say(f"sheet.amount-{k}", amounts=list(map(inner, amount[k]))) for k in ("min", "max") if k in amount]
    if "first_half" in amount:
        terms.append(say("sheet.amount-halves", first=inner(amount["first_half"]), second=inner(amount["second_half"])))
    for key in ("each_own", "each_rival"):
        if key in amount:
            terms.append(say(f"sheet.amount-{key.replace('_', '-')}", amount=inner(amount[key])))
    if "percent_of_stack" in amount:
        share = amount["percent_of_stack"]
        chips = rules.chips.stack * share // 100 if rules.chips else 0
        terms.append(say("sheet.amount-share", percent=share, amount=inner(chips)))
    return chained("sheet.amount-plus", terms)
