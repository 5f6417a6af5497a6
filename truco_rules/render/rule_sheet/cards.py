"""The rule sheet's sentences on the cards and the tricks."""

from collections.abc import Iterator

from truco_rules.messages import Message, say, sentences
from truco_rules.render.rule_sheet.card_words import card_words, level_words, suit_words
from truco_rules.render.rule_sheet.parts import Figure, Picture, Rule, chained, choice, listed, quoted, rule, spoken_in
from truco_rules.render.rule_sheet.trump_figures import trump_figures
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import FRENCH, rank_name, rank_of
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
        yield rule("deal.turn_up", "turn-up", n=rules.turn_up)
    known = {"turn_up": rules.turn_up, "trumps": deck.trumps}
    if named := [say(f"sheet.term-{k.replace('_', '-')}", word=terms[k]) for k in known if known[k] and k in terms]:
        yield Rule(("about.terms",), sentences(*named))
    if deck.trumps and not (deck.trumps.ranks or deck.trumps.suits):
        yield rule("trumps.kind", "trumps-whole-suit")
    elif deck.trumps:
        *first, last = _trump_rules(rules, deck.trumps)
        yield from (*first, last._replace(figures=tuple(trump_figures(deck, terms.get("trumps")))))
    yield _ranking(deck)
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


def _ranking(deck: Deck) -> Rule:
    levels = tuple(level_words(level, deck) for level in deck.levels)
    numbered = [say("sheet.step", n=n, cards=cards) for n, cards in enumerate(levels, 1)]
    pictures = [Picture(cards, "", words) for cards, words in zip(deck.levels, levels, strict=True)]
    figure = Figure("ranking", say("sheet.ranking-below-trumps" if deck.trumps else "sheet.ranking-heading"), pictures)
    return listed(("ranking",), "ranking", numbered)._replace(steps=levels, figures=(figure,))


def _nicknamed(card: int, deck: Deck) -> Message:
    if card > 0:
        return card_words(card, deck)
    return say("sheet.first-trump" if card == -1 else "sheet.nth-trump", n=-card)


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
    if rules.trick_count == 3 and tricks.tie_break == "earliest-trick" and max(rules.solo_tables, default=0) <= 2:
        yield rule("tricks.tie_break.three", "three-tricks")
    yield choice("tricks.all_tied", tricks.all_tied)
    if max(rules.solo_tables, default=0) > 2:
        if tricks.all_tied in ("mano", "dealer"):
            yield rule(("tricks.all_tied.solo", "table.solo"), f"solo-tied-{tricks.all_tied}")
        yield choice("tricks.folded_tricks", tricks.folded_tricks)
