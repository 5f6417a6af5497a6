"""The rule sheet's sentences on one bet."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from truco_rules.messages import Message, say, sentences
from truco_rules.render.rule_sheet.cards import card_values
from truco_rules.render.rule_sheet.ladder_values import Run, in_ladder_order, runs_of
from truco_rules.render.rule_sheet.parts import (
    Rule,
    Section,
    amount_words,
    bet_name,
    chained,
    choice,
    listed,
    quoted,
    rule,
    spoken_in,
)
from truco_rules.render.rule_sheet.worked_counts import shape_words, worked_counts
from truco_rules.ruleset.cards import rank_name
from truco_rules.ruleset.counts.points import RESERVED, PointCount
from truco_rules.ruleset.model import Announce, Bet, Call, Ruleset

_DEEDS = ("play", "bet", "accept", "decline", "leave", "main-bet")
_CALL_SETTINGS = ("worth", "adds", "free", "plus", "declined", "after", "opens", "times", "role")


def bet_section(rules: Ruleset, bet: Bet, lang: str | None) -> Section:
    runs = [] if rules.chips else runs_of(bet)
    raises = in_ladder_order(bet)
    statements = [*_what_decides(rules, bet)]
    if bet.index and lang:
        statements[-1] = statements[-1]._replace(figures=(worked_counts(rules, bet),))
    if bet.announce:
        statements += _announcing(rules, bet, bet.announce)
    if raises and not rules.chips:
        statements.append(rule(f"{bet.key}.ladder", "side-ladder" if bet.index else "ladder"))
        statements += [_call_row(rules, bet, call, runs) for call in raises]
        statements += _declined_raises(rules, bet)
    elif raises:
        statements.append(rule(raises[0].key, "side-pot", call=raises[0].spoken()))
        price = amount_words(bet.opening_declined, rules)
        statements.append(rule(f"{bet.key}.opening_declined", "side-pot-refused", amount=price))
    if raises or rules.chips:
        statements += _calling(rules, bet)
    statements += [*_limits(rules, bet), *_joint_calls(rules, bet)]
    if bet.index:
        statements += _general(*_showdown(bet))
    others = {call.spoken(): _other_words(call, rules, lang) for call in bet.calls}
    if entries := [say("sheet.synonyms", call=call, words=quoted(words)) for call, words in others.items() if words]:
        statements.append(listed((f"{bet.key}.say", *(f"{c.key}.say" for c in bet.calls)), "also-said", entries))
    worked = tuple(
        (
            " → ".join(c.spoken() for c in run.calls),
            amount_words(run.accepted, rules),
            amount_words(run.declined, rules),
        )
        for run in runs
        if len(runs) > len(raises)
    )
    title = say("sheet.title-side-bet", name=bet.name.replace("-", " ")) if bet.index else say("sheet.title-main-bet")
    columns = tuple(say(f"sheet.column-{name}") for name in ("call", "when", "accepted", "declined"))
    return Section(bet.key, title, statements, columns, worked)


def _what_decides(rules: Ruleset, bet: Bet) -> Iterator[Rule]:
    count, key = bet.count, f"{bet.key}.count"
    if not bet.index:
        base = amount_words(bet.base, rules)
        if bet.calls or rules.chips or bet.base != 1 or rules.tricks.pays.is_stake:
            wording = "main-pot" if rules.chips else "base" if bet.calls else "base-always"
            yield rule(f"{bet.key}.base", wording, amount=base)
    elif isinstance(count, PointCount):
        group = say(f"sheet.group-{count.kind if count.cards > 1 else 'single'}", n=count.cards)
        keys = (f"{key}.kind", f"{key}.cards", f"{key}.bonus", f"{bet.key}.decided_by")
        yield rule(keys, "count-with-bonus" if count.bonus else "count", group=group, bonus=count.bonus)
        yield card_values(rules, count, f"{key}.values")
        if count.kind != "any-cards" and count.cards > 1:
            if wild := len(rules.deck.trumps.count_values) if rules.deck.trumps else 0:
                shapes = [shape_words(count, trumps) for trumps in range(min(wild, count.cards) + 1)]
                yield rule((f"{key}.shapes", f"{key}.kind"), "shapes", shapes=chained("sheet.and-then", shapes))
            yield choice(f"{key}.otherwise", "best-card" if count.best_card_otherwise else "nothing")
        if named := sorted((value for value in count.names if value != RESERVED), reverse=True):
            names = [
                say("sheet.aside", text=quoted([count.names[value]]), aside=rank_name(value[1], rules.deck.suits))
                for value in named
            ]
            yield rule(f"{key}.nothing_by_name", "nothing-by-name", names=names)
        if count.reserved_with and bet.announce:
            worth = amount_words(bet.announce.reserved_each, rules)
            facts = {"name": count.names[RESERVED], "n": count.reserved_with, "amount": worth}
            yield rule(f"{bet.key}.announce.reserved", "reserved", **facts)
    else:
        yield rule((f"{key}.kind", f"{bet.key}.decided_by"), "count-poker")
    if bet.index and rules.turn_up:
        yield choice(f"{key}.with_turn_up", bet.with_turn_up)


def _announcing(rules: Ruleset, bet: Bet, announce: Announce) -> Iterator[Rule]:
    key = f"{bet.key}.announce"
    yield choice(f"{key}.compulsory", announce.compulsory)
    deeds = [say(f"sheet.deed-{deed}") for deed in _DEEDS if deed == "play" or deed in announce.before]
    yield rule(f"{key}.before", "announce-before", deeds=deeds)
    for call in bet.calls:
        if call.role not in ("bet", "blind"):
            yield choice(f"{call.key}.role", call.role, call=call.spoken())
    yield rule(f"{key}.each", "announce-each", amount=amount_words(announce.each, rules))
    yield rule(f"{key}.contested", "announce-contested", amount=amount_words(announce.contested, rules))
    if announce.conceded != {"each_own": announce.each}:
        yield rule(f"{key}.conceded", "announce-conceded", amount=amount_words(announce.conceded, rules))
    if announce.after_leaving:
        yield rule(f"{key}.after_leaving", "after-leaving")
    if challenge := announce.challenge:
        yield choice(f"{key}.challenge", challenge.by, amount=amount_words(challenge.costs, rules))
    if bet.cancels:
        yield rule(f"{bet.key}.cancels", "cancels", bets=[bet_name(rules.bets[index]) for index in bet.cancels])
    if any(call.role == "bet" for call in bet.calls):
        yield rule(f"{key}.to_bet", "announce-to-bet")
    for way in sorted(announce.bets_lost_by):
        yield rule(f"{key}.bets_lost_by.{way}", f"lost-by-{way}")


def _call_row(rules: Ruleset, bet: Bet, call: Call, runs: list[Run]) -> Rule:
    own = [run for run in runs if run.calls[-1] is call]
    before = [other.spoken() for other in bet.calls if other.name in call.after]
    rest = [other.spoken() for other in bet.calls if other.role == "bet" and other.name not in call.after]
    follows: Sequence[Message | str] = before
    if len(before) > max(3, len(rest)):
        follows = [say("sheet.any-call-but", calls=rest) if rest else say("sheet.any-call")]
    key = "sheet.opens-or-follows" if call.opens and before else "sheet.follows" if before else "sheet.opens"
    when = say(key, calls=follows)
    if call.times < bet.max_calls:
        when = say("sheet.at-most-times", when=when, n=call.times)
    accepted, declined = _accepted(rules, call, own), _declined(rules, bet, call, own)
    keys = [f"{call.key}.{setting}" for setting in _CALL_SETTINGS]
    if call.opens and call.declined is None:
        keys.append(f"{bet.key}.opening_declined")
    row = rule(keys, "call", call=call.spoken(), when=when, accepted=accepted, declined=declined)
    return row._replace(cells=(call.spoken(), when, accepted, declined))


def _declined_raises(rules: Ruleset, bet: Bet) -> Iterator[Rule]:
    priced = [call for call in bet.calls if call.raise_declined is not None]
    for price, group in groupby(priced, lambda call: call.raise_declined or 0):
        calls = list(group)
        keys = [f"{call.key}.raise_declined" for call in calls]
        yield rule(keys, "raise-declined", calls=[call.spoken() for call in calls], amount=amount_words(price, rules))


def _accepted(rules: Ruleset, call: Call, runs: list[Run]) -> Message:
    if runs and all(run.accepted == runs[0].accepted for run in runs):
        return amount_words(runs[0].accepted, rules)
    worth = amount_words(call.amount, rules)
    if call.free:
        low, high = call.free
        worth = say("sheet.free-times" if call.unit > 1 else "sheet.free", low=low, high=high, unit=call.unit)
    if call.adds:
        worth = say("sheet.adds", amount=worth)
    return say("sheet.on-top", worth=worth, amount=amount_words(call.plus, rules)) if call.plus else worth


def _declined(rules: Ruleset, bet: Bet, call: Call, runs: list[Run]) -> Message:
    if call.declined is not None:
        return amount_words(call.declined, rules)
    if runs and all(run.declined == runs[0].declined for run in runs):
        return amount_words(runs[0].declined, rules)
    opening = amount_words(bet.opening_declined, rules)
    prices = [rules.calls[name].raise_declined for name in call.after]
    if call.opens and all(price == bet.opening_declined for price in prices):
        return opening
    usual = say("sheet.first-or-what-stood", amount=opening) if call.opens else say("sheet.what-stood")
    return say("sheet.see-below", amount=usual) if any(price is not None for price in prices) else usual


def _calling(rules: Ruleset, bet: Bet) -> Iterator[Rule]:
    key = bet.key
    yield from _general(choice(f"{key}.when", bet.when))
    yield choice(f"{key}.until", bet.until)
    if bet.opened_by != "anyone" or bet.index:
        yield from _general(choice(f"{key}.opened_by", bet.opened_by))
    for index, stage in bet.closed_by:
        other = rules.bets[index]
        yield choice(f"{key}.closed_by.{other.name}", stage, "closed-by", bet=bet_name(other))
    if bet.interrupts:
        waiting = rule(
            f"{key}.interrupts", "interrupts", bets=[bet_name(rules.bets[i]) for i in sorted(bet.interrupts)]
        )
        after = choice(f"{key}.interrupted_call", bet.interrupted_call)
        yield Rule(waiting.keys + after.keys, sentences(waiting.text, after.text), general=True)
    if rules.chips:
        return
    if any(call.after for call in bet.calls):
        yield from _general(
            choice(f"{key}.raise_accepts", bet.raise_accepts), choice(f"{key}.raise_later", bet.raise_later)
        )
        if not (runs := runs_of(bet)) or len(runs[-1].calls) >= bet.max_calls:
            yield rule(f"{key}.max_calls", "max-calls", n=bet.max_calls)
    yield from _general(choice(f"{key}.card_accepts", bet.card_accepts))


def _limits(rules: Ruleset, bet: Bet) -> Iterator[Rule]:
    key = bet.key
    if bet.lifts_raises:
        yield from _general(rule(f"{key}.lifts_raises", "lifts-raises"))
    if bet.cap:
        amounts = {"amount": amount_words(bet.cap, rules), "least": amount_words(bet.least_bet, rules)}
        yield from _general(rule((f"{key}.cap", f"{key}.least_bet"), "cap", **amounts))
    for call in bet.calls:
        if call.never_lowers:
            yield rule(f"{call.key}.never_lowers", "never-lowers", call=call.spoken())
    if bet.needless_raise == "forbidden":
        yield rule(f"{key}.needless_raise", "no-needless-raise")


def _joint_calls(rules: Ruleset, bet: Bet) -> Iterator[Rule]:
    if bet.joins:
        yield rule(f"{bet.key}.joins", "joins", bets=[bet_name(rules.bets[index]) for index in sorted(bet.joins)])
    if blind := [call for call in bet.calls if call.makes]:
        made = {call: [rules.calls[name] for name in call.makes] for call in blind}
        entries = [say("sheet.aside", text=quoted([c.spoken()]), aside=[m.spoken() for m in made[c]]) for c in blind]
        waiting = {call.spoken(): None for calls in made.values() for call in calls if rules.bets[call.bet].announce}
        text = sentences(
            say("sheet.blind", calls=entries), say("sheet.blind-waits", calls=quoted(waiting)) if waiting else None
        )
        yield Rule(tuple(f"{call.key}.{setting}" for call in blind for setting in ("makes", "role")), text)
    if bet.joins or any(len(call.makes) > 1 for call in blind):
        yield choice(f"{bet.key}.joint_answer", bet.joint_answer)


def _other_words(call: Call, rules: Ruleset, lang: str | None) -> list[str]:
    """A reader is spared those that only space or order an earlier one differently."""
    phrases = spoken_in(lang, call.phrases[1:], rules)
    first: dict[str, str] = {}
    for phrase in (call.spoken(), *phrases):
        first.setdefault("".join(sorted(phrase.replace(" ", ""))) if lang else phrase, phrase)
    return list(first.values())[1:]


def _general(*statements: Rule) -> list[Rule]:
    return [statement._replace(general=True) for statement in statements]


def _showdown(bet: Bet) -> Iterator[Rule]:
    for setting, value in bet.showdown._asdict().items():
        if setting != "impossible" or isinstance(bet.count, PointCount):
            yield choice(f"{bet.key}.showdown.{setting}", value)
