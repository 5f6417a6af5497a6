"""The odds of a holding, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator

from truco_rules.analysis.chance_wording import (
    chance_to_dict,
    method,
    percent,
    share_to_dict,
    share_words,
    tricks_to_dict,
)
from truco_rules.analysis.chances import Chance
from truco_rules.analysis.holding import HoldingOdds
from truco_rules.analysis.ranking import Rank, is_ranked_by_chance
from truco_rules.engine.state import MAIN
from truco_rules.layout import Style, hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_count
from truco_rules.text import printable

_COUNTS_NAMED = 4

Row = tuple[str, Message]  # the key of its label, and its text


def odds_lines(odds: HoldingOdds, lang: str, width: int, style: Style) -> list[str]:
    deal, chances = odds.state.deal, odds.chances
    title = f"{deal.rules.title}: {deal.rules.deck.spell(deal.hands[odds.seat])}"
    lines = [style(printable(title), "title"), *hanging("", _table(odds).text(lang), width)]
    sections = [(c.bet.name[:1].upper() + c.bet.name[1:], list(_count_rows(odds, c))) for c in chances.counts]
    sections.append((say("odds.tricks-title").text(lang), list(_trick_rows(odds))))
    labels = {key: say(f"odds.label-{key}").text(lang) for _, rows in sections for key, _ in rows}
    column = max(map(len, labels.values())) + 2
    for heading, rows in sections:
        lines += ["", style(printable(heading), "title")]
        for key, message in rows:
            lines += hanging(f"  {labels[key]:<{column}}", message.text(lang), width)
    lines += ["", style(say("odds.method-title").text(lang), "title")]
    return lines + [line for message in _method(odds) for line in hanging("  - ", message.text(lang), width)]


def _table(odds: HoldingOdds) -> Message:
    deal = odds.state.deal
    players, sides = len(deal.hands), len(deal.score)
    kind = "two" if players == 2 else "solo" if sides > 2 else "teams"
    return sentences(
        say(f"odds.table-{kind}", players=players),
        say("odds.seat" if odds.seat else "odds.seat-mano", seat=odds.seat + 1),
        say("odds.turn-up", cards=deal.rules.deck.spell(deal.turn_up)) if deal.turn_up else None,
        say("odds.any-turn-up") if odds.any_turn_up else None,
    )


def _method(odds: HoldingOdds) -> list[Message]:
    ranked_by = "odds.method-rank" if is_ranked_by_chance(odds.state.deal.rules) else "odds.method-strength"
    return [*method([odds.chances], odds.seed), say(ranked_by)]


def _count_rows(odds: HoldingOdds, chance: Chance) -> Iterator[Row]:
    bet, counts = chance.bet, odds.counts[chance.bet.index - 1]
    yield "count", _counts(bet, counts)
    if any(counts):
        yield "rank", _rank(odds, odds.ranks[bet.index])
    if chance.win.total and (any(counts) or chance.win.hits):
        yield "win", _win(chance)
    if chance.void.hits:
        key = "odds.nobody-has" if bet.announce else "odds.cancelled" if chance.win.total else "odds.always-cancelled"
        by = [other.name for other in odds.state.deal.rules.bets if bet.index in other.cancels]
        yield "not-played", say(key, share=share_words(chance.void, 1), bet=bet.name, by=by)


def _trick_rows(odds: HoldingOdds) -> Iterator[Row]:
    tricks, plain = odds.chances.tricks, odds.chances.plain
    yield "rank", _rank(odds, odds.ranks[MAIN])
    yield "alone" if plain else "win", _win(tricks)
    if tricks.void.hits:
        yield "drawn", share_words(tricks.void, 1)
    if plain:
        yield "plain", _win(plain)


def _win(chance: Chance) -> Message:
    key = "odds.of-all" if chance.exact else "odds.of-sample"
    return say(key, share=share_words(chance.win, 1), n=chance.win.total)


def _counts(bet: Bet, counts: Counter[Value]) -> Message:
    if len(counts) == 1:
        return say("odds.as-is", text=name_count(bet, *counts))
    grouped = Counter[Value]()
    for value, number in counts.items():
        grouped[value[:1] if isinstance(bet.count, PokerCount) else value] += number
    named = [
        say("odds.count-share", count=name_count(bet, value), share=percent(number / counts.total()))
        for value, number in grouped.most_common(_COUNTS_NAMED)
    ]
    return say("odds.by-turn-up-more" if len(grouped) > len(named) else "odds.by-turn-up", counts=named)


def _rank(odds: HoldingOdds, rank: Rank) -> Message:
    beats = share_words(rank.beats, 1)
    if odds.any_turn_up or not rank.exact:
        return say("odds.beats", share=beats)
    return say("odds.place", place=rank.better + 1, total=rank.beats.total, level=rank.level - 1, share=beats)


def odds_to_dict(odds: HoldingOdds, lang: str) -> dict[str, object]:
    deal, chances = odds.state.deal, odds.chances
    spell = deal.rules.deck.spell
    return {
        "ruleset": deal.rules.name,
        "cards": spell(deal.hands[odds.seat]).split(),
        "turn_up": spell(deal.turn_up).split(),
        "players": len(deal.hands),
        "solo": len(deal.score) > 2,
        "seat": odds.seat + 1,
        "seed": odds.seed,
        "tricks": {**tricks_to_dict(chances), "rank": _rank_to_dict(odds, MAIN)},
        "counts": [
            {**chance_to_dict(c), **_count_to_dict(c.bet, counts, lang), "rank": _rank_to_dict(odds, c.bet.index)}
            for c, counts in zip(chances.counts, odds.counts, strict=True)
        ],
        "method": [message.text(lang) for message in _method(odds)],
    }


def _count_to_dict(bet: Bet, counts: Counter[Value], lang: str) -> dict[str, object]:
    def plain(value: Value) -> int | list[int] | None:
        return list(value) if isinstance(bet.count, PokerCount) else value[0] if value else None

    return {"count": plain(*counts) if len(counts) == 1 else None, "count_text": _counts(bet, counts).text(lang)}


def _rank_to_dict(odds: HoldingOdds, index: int) -> dict[str, object]:
    rank = odds.ranks[index]
    return {
        "place": rank.better + 1 if rank.exact and not odds.any_turn_up else None,
        "better": rank.better,
        "level": rank.level,
        "worse": rank.worse,
        "beats": share_to_dict(rank.beats),
    }
