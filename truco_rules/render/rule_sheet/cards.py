"""The rule sheet's sentences on the cards and the tricks."""

from collections.abc import Iterator

from truco_rules.messages import Message, say
from truco_rules.render.rule_sheet.parts import Rule, chained, choice, listed, quoted, rule
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import FRENCH, Card, Cards, rank_name, rank_of, suit_of
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.deck import Deck, Trumps


def _suit(suit: int, deck: Deck) -> Message:
    return say(f"sheet.suit-{deck.suits}-{suit}")


def _card(card: Card, deck: Deck) -> Message:
    return say("sheet.card", rank=rank_name(rank_of(card), deck.suits), suit=_suit(suit_of(card), deck))


def card_rules(rules: Ruleset) -> Iterator[Rule]:
    deck = rules.deck
    ranks = [rank_of(card) for card in deck.cards]
    whole = [rank_name(rank, deck.suits) for rank in dict.fromkeys(ranks) if ranks.count(rank) == 4]
    singles = [_card(card, deck) for card in deck.cards if ranks.count(rank_of(card)) < 4]
    yield rule(
        ("deck.ranks", "deck.add", "deck.remove", "deck.suits"),
        "deck",
        kind=say(f"sheet.deck-{deck.suits}"),
        n=len(deck.cards),
        cards=([say("sheet.in-every-suit", ranks=whole)] if whole else []) + singles,
    )
    alphabets = [say(f"sheet.letters-{alphabet}") for alphabet in deck.alphabets if deck.suits == FRENCH]
    yield choice("deck.letters", deck.suits, alphabets=alphabets)
    yield rule("deal.cards", "deal", n=rules.hand_size)
    if rules.turn_up:
        yield rule("deal.turn_up", "turn-up", n=rules.turn_up)
    levels = tuple(_level(level, deck) for level in deck.levels)
    numbered = [say("sheet.step", n=n, cards=cards) for n, cards in enumerate(levels, 1)]
    yield listed(("ranking",), "ranking", numbered)._replace(steps=levels)
    if deck.trumps:
        yield from _trump_rules(rules, deck.trumps)
    meanings: dict[tuple[int, ...], list[str]] = {}
    for name, cards in deck.nicknames.items():
        meanings.setdefault(cards, []).append(name)
    if meanings:
        entries = [
            say("sheet.nickname", names=quoted(names), cards=[_nicknamed(card, deck) for card in cards])
            for cards, names in meanings.items()
        ]
        yield listed(("deck.names",), "nicknames", entries)


def _nicknamed(card: int, deck: Deck) -> Message:
    if card > 0:
        return _card(card, deck)
    return say("sheet.first-trump" if card == -1 else "sheet.nth-trump", n=-card)


def _level(level: Cards, deck: Deck) -> Message:
    parts: list[Message] = []
    for rank in dict.fromkeys(map(rank_of, level)):
        cards = [card for card in level if rank_of(card) == rank]
        name = rank_name(rank, deck.suits)
        if len(cards) == 4:
            parts.append(say("sheet.any-of-rank", rank=name))
        else:
            parts.append(say("sheet.card", rank=name, suit=[_suit(suit_of(card), deck) for card in cards]))
    return say("sheet.either", options=parts)


def _trump_rules(rules: Ruleset, trumps: Trumps) -> Iterator[Rule]:
    deck = rules.deck
    if trumps.kind == "next-rank":
        yield rule(("trumps.kind", "trumps.suits"), "trumps-next-rank", suits=[_suit(s, deck) for s in trumps.suits])
    else:
        ranks = [rank_name(rank, deck.suits) for rank in trumps.ranks]
        yield rule(("trumps.kind", "trumps.ranks"), "trumps-turned-suit", ranks=ranks)
        if trumps.stand_in:
            yield rule("trumps.stand_in", "stand-in", rank=rank_name(trumps.stand_in, deck.suits))
    if trumps.count_values and any(isinstance(bet.count, PointCount) for bet in rules.bets):
        yield rule("trumps.count_values", "trump-values", values=trumps.count_values)


def card_values(rules: Ruleset, count: PointCount, key: str) -> Rule:
    by_value: dict[int, list[str]] = {}
    for rank in dict.fromkeys(map(rank_of, rules.deck.cards)):
        if (name := rank_name(rank, rules.deck.suits)) != str(count.values[rank]):
            by_value.setdefault(count.values[rank], []).append(name)
    entries = [say("sheet.rank-value", ranks=ranks, value=value) for value, ranks in by_value.items()]
    if not entries:
        return rule(key, "values")
    all_listed = sum(map(len, by_value.values())) == len(set(map(rank_of, rules.deck.cards)))
    return rule(key, "values-listed" if all_listed else "values-except", entries=chained("sheet.and-then", entries))


def trick_rules(rules: Ruleset) -> Iterator[Rule]:
    tricks = rules.tricks
    yield rule(("tricks.cards_per_play", "deal.cards"), "tricks", n=rules.trick_count, cards=tricks.cards_per_play)
    if tricks.cards_per_play > 1:
        yield choice("tricks.plays_rank_by", tricks.plays_rank_by)
        yield choice("tricks.kickers", tricks.kickers)
    first = tricks.face_down_from if tricks.face_down_from <= rules.trick_count else 0
    yield choice("tricks.face_down_from", {0: "never", 1: "always"}.get(first, "later"), "face-down", n=first)
    yield choice("tricks.after_tie", tricks.after_tie)
    yield rule("tricks.winner", "trick-winner")
    if max(rules.team_tables) > 2:
        yield rule("tricks.partners", "partners-tie")
    yield choice("tricks.lead_after_tie", tricks.lead_after_tie)
    yield choice("tricks.tie_break", tricks.tie_break)
    yield choice("tricks.all_tied", tricks.all_tied)
    if max(rules.solo_tables, default=0) > 2:
        if tricks.all_tied in ("mano", "dealer"):
            yield rule(("tricks.all_tied.solo", "table.solo"), f"solo-tied-{tricks.all_tied}")
        yield choice("tricks.folded_tricks", tricks.folded_tricks)
