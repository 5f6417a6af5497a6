"""The rule sheet's sentences on the cards."""

from collections.abc import Iterator

from truco_rules.messages import Message, say, sentences
from truco_rules.render.rule_sheet.card_words import card_words, level_words, suit_words, trump_words
from truco_rules.render.rule_sheet.parts import Figure, Picture, Rule, chained, choice, listed, quoted, rule, spoken_in
from truco_rules.render.rule_sheet.tricks import can_tie
from truco_rules.render.rule_sheet.trump_figures import trump_figures
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import FRENCH, Cards, rank_name, rank_of
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.deck import Deck, Trumps


def card_rules(rules: Ruleset, lang: str | None) -> Iterator[Rule]:
    deck = rules.deck
    ranks = [rank_of(card) for card in deck.cards]
    whole = [rank_name(rank, deck.suits) for rank in dict.fromkeys(ranks) if ranks.count(rank) == 4]
    singles = [card_words(card, deck) for card in deck.cards if ranks.count(rank_of(card)) < 4]
    yield rule(
        ("deck.ranks", "deck.add", "deck.remove", "deck.suits"),
        "deck",
        kind=say(f"sheet.deck-{deck.suits}"),
        n=len(deck.cards),
        cards=([say("sheet.in-every-suit", ranks=whole)] if whole else []) + singles,
    )
    yield rule("deal.cards", "deal", n=rules.hand_size)
    terms = rules.document.data["about"].get("terms", {})
    if rules.turn_up:
        yield rule(
            ("deal.turn_up", "deal.dealer_keeps"), "dealer-keeps" if rules.dealer_keeps else "turn-up", n=rules.turn_up
        )
    known = {"turn_up": rules.turn_up, "trumps": deck.trumps or deck.trump_suit is not None}
    if named := [say(f"sheet.term-{k.replace('_', '-')}", word=terms[k]) for k in known if known[k] and k in terms]:
        yield Rule(("about.terms",), sentences(*named))
    if deck.trump_suit is not None:
        yield rule(("trumps.kind", "trumps.suits"), "trumps-fixed", suit=suit_words(deck.trump_suit, deck))
    elif deck.trumps and not (deck.trumps.ranks or deck.trumps.suits):
        yield rule(("trumps.kind", "trumps.ranks"), "trumps-whole-suit")
    elif deck.trumps:
        *first, last = _trump_rules(rules, deck.trumps)
        yield from (*first, last._replace(figures=tuple(trump_figures(deck, terms.get("trumps")))))
    yield _ranking(rules)
    alphabets = [say(f"sheet.letters-{own}") for own in deck.alphabets if deck.suits == FRENCH and lang in (None, own)]
    yield choice("deck.letters", deck.suits, alphabets=["♠ ♥ ♦ ♣", *alphabets])
    meanings: dict[tuple[int, ...], list[str]] = {}
    for name in spoken_in(lang, deck.nicknames, rules):
        meanings.setdefault(deck.nicknames[name], []).append(name)
    if meanings:
        entries = [
            say("sheet.nickname", names=quoted(names), cards=[_nicknamed(card, deck) for card in cards])
            for cards, names in meanings.items()
        ]
        yield listed(("deck.names",), "nicknames", entries)


def _ranking(rules: Ruleset) -> Rule:
    deck = rules.deck
    levels = tuple(level_words(level, deck) for level in deck.levels)
    numbered = [say("sheet.step", n=n, cards=cards) for n, cards in enumerate(levels, 1)]
    has_trumps = deck.trumps or deck.trump_suit is not None
    heading = "in-a-suit" if not can_tie(rules) else "below-trumps" if has_trumps else "heading"
    figure = Figure("ranking", say(f"sheet.ranking-{heading}"), [_step(level, rules) for level in deck.levels])
    return listed(("ranking",), "ranking", numbered)._replace(steps=levels, figures=(figure,))


def _step(level: Cards, rules: Ruleset) -> Picture:
    """Where suits never meet, one card stands for its rank."""
    points, ranks = rules.tricks.pays.card_points, set(map(rank_of, level))
    words = level_words(level, rules.deck)
    cards = level[:1] if len(level) == 4 and len(ranks) == 1 and not can_tie(rules) else level
    if not (worth := points[ranks.pop()] if points and len(ranks) == 1 else 0):
        return Picture(cards, "", words)
    caption = say("sheet.counts", n=worth)
    return Picture(cards, caption, say("sheet.aside", text=words, aside=caption))


def _nicknamed(card: int, deck: Deck) -> Message:
    return card_words(card, deck) if card > 0 else trump_words(-card)


def _trump_rules(rules: Ruleset, trumps: Trumps) -> Iterator[Rule]:
    deck = rules.deck
    if trumps.kind == "next-rank":
        yield rule(
            ("trumps.kind", "trumps.suits"), "trumps-next-rank", suits=[suit_words(s, deck) for s in trumps.suits]
        )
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
