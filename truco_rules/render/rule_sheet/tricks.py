"""The rule sheet's sentences on the tricks: what may be played, who takes one, and what they pay."""

from collections.abc import Iterator
from itertools import product

from truco_rules.messages import say, sentences
from truco_rules.render.rule_sheet.card_words import card_words, suit_words
from truco_rules.render.rule_sheet.parts import Figure, Picture, Rule, chained, choice, rule
from truco_rules.render.rule_sheet.trump_figures import plain_turn_up
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import Cards, rank_name, rank_of, suit_of
from truco_rules.scoring.trick_scores import most_card_points


def can_tie(rules: Ruleset) -> bool:
    """Not where only one suit can take a trick, and no two of its cards are equal."""
    tricks = rules.tricks
    has_equals = any(len(set(map(suit_of, level))) < len(level) for level in rules.deck.levels)
    return tricks.won_by != "led-suit" or has_equals or bool(tricks.face_down_from)


def trick_rules(rules: Ruleset) -> Iterator[Rule]:
    tricks = rules.tricks
    yield rule(("tricks.cards_per_play", "deal.cards"), "tricks", n=rules.trick_count, cards=tricks.cards_per_play)
    if tricks.cards_per_play > 1:
        yield choice("tricks.plays_rank_by", tricks.plays_rank_by)
        yield choice("tricks.kickers", tricks.kickers)
    yield from _face_down(rules)
    duties = [duty for duty in ("trump", "head") if duty in tricks.must]
    wordings = ["follow-suit", *["any-when-void"] * ("trump" not in duties), *duties] if tricks.must else ["nothing"]
    yield Rule(("tricks.must",), sentences(*(say(f"sheet.must-{wording}") for wording in wordings)))
    yield _winner(rules)
    if can_tie(rules):
        yield from _ties(rules)
    yield from _hand_winner(rules) if tricks.pays.is_stake else _scores(rules)
    if tricks.pays.every_trick:
        yield rule("tricks.pays.every_trick", "pays-every-trick", n=tricks.pays.every_trick)
    main = rules.bets[0]
    if (tricks.pays.every_trick or not tricks.pays.is_stake) and (main.calls or main.base != 1):
        yield rule(f"{main.key}.base.times", "pays-times-stake")


def _face_down(rules: Ruleset) -> Iterator[Rule]:
    tricks = rules.tricks
    first = tricks.face_down_from if tricks.face_down_from <= rules.trick_count else 0
    yield choice("tricks.face_down_from", {0: "never", 1: "always"}.get(first, "later"), "face-down", n=first)
    if first and tricks.face_down_not:
        times = [say(f"sheet.face-down-not-{limit}") for limit in tricks.face_down_not]
        yield rule("tricks.face_down_not", "face-down-not", times=times)
    if first and tricks.face_down_per_side:
        yield rule("tricks.face_down_per_side", "face-down-per-side", n=tricks.face_down_per_side)


def _winner(rules: Ruleset) -> Rule:
    keys, deck = ("tricks.winner", "tricks.won_by"), rules.deck
    if rules.tricks.won_by != "led-suit":
        return rule(keys, "trick-winner")
    text = say("sheet.led-suit-or-trump" if deck.trumps or deck.trump_suit is not None else "sheet.led-suit")
    if can_tie(rules):
        return Rule(keys, sentences(text, say("sheet.equal-cards-tie")))
    return Rule(keys, text, figures=(_worked_tricks(rules),))


def _worked_tricks(rules: Ruleset) -> Figure:
    """A middling card is led, and a high card of another suit follows. Then comes a higher card, or a low trump."""
    deck = rules.deck
    turned = plain_turn_up(deck)
    table = deck.table((turned,))
    plain = [card for level in deck.levels for card in level if card not in table.trumps and card != turned]
    led = plain[len(plain) // 2]
    followers = [card for card in plain if suit_of(card) == suit_of(led) and card != led]
    discards = [card for card in plain if suit_of(card) != suit_of(led)]
    low_trumps = [card for card in table.trumps if card != turned][-1:]
    pictures = []
    for cards in product([led], discards[:1], followers[1:2] + low_trumps):
        taker = max(cards, key=table.when_led[suit_of(led)].__getitem__)
        pictures.append(_taken(cards, taker, rules))
    heading = say("sheet.examples-under", card=card_words(turned, deck)) if deck.trumps else say("sheet.examples")
    return Figure("hands", heading, pictures)


def _taken(cards: Cards, taker: int, rules: Ruleset) -> Picture:
    deck = rules.deck
    caption = say("sheet.worked-trick", suit=suit_words(suit_of(cards[0]), deck), card=card_words(taker, deck))
    return Picture(cards, caption, say("sheet.worked", cards=[card_words(c, deck) for c in cards], working=caption))


def _ties(rules: Ruleset) -> Iterator[Rule]:
    tricks = rules.tricks
    if max(rules.team_tables) > 2:
        yield rule("tricks.partners", "partners-tie")
    if tricks.tie_after_call != "tie":
        yield choice("tricks.tie_after_call", tricks.tie_after_call)
    yield choice("tricks.lead_after_tie", tricks.lead_after_tie)
    if tricks.after_tie != "any-card":
        yield choice("tricks.after_tie", tricks.after_tie)


def _hand_winner(rules: Ruleset) -> Iterator[Rule]:
    tricks, many_sides = rules.tricks, max(rules.solo_tables, default=0) > 2
    if tricks.pays.to == "last-trick":
        yield rule("tricks.pays.to", "pays-last-trick")
    else:
        played = say("sheet.play-goes-on" if tricks.pays.needs_every_trick else "sheet.play-stops")
        yield Rule(
            ("tricks.tie_break", "tricks.pays.to"), sentences(say(f"sheet.tie-break-{tricks.tie_break}"), played)
        )
        if rules.trick_count == 3 and tricks.tie_break == "earliest-trick" and can_tie(rules) and not many_sides:
            yield rule("tricks.tie_break.three", "three-tricks")
    if can_tie(rules) or tricks.all_tied == "carry-over":
        yield choice("tricks.all_tied", tricks.all_tied)
    if many_sides:
        if tricks.all_tied in ("mano", "dealer"):
            yield rule(("tricks.all_tied.solo", "table.solo"), f"solo-tied-{tricks.all_tied}")
        yield choice("tricks.folded_tricks", tricks.folded_tricks)


def _scores(rules: Ruleset) -> Iterator[Rule]:
    pays, deck = rules.tricks.pays, rules.deck
    if pays.each_over is not None:
        yield rule("tricks.pays.each_over", "pays-each-over" if pays.each_over else "pays-each", n=pays.each_over)
        return
    ranks = sorted({rank_of(card) for card in deck.cards}, key=lambda rank: (-pays.card_points[rank], rank))
    values = [
        say("sheet.rank-value", ranks=[rank_name(rank, deck.suits)], value=pays.card_points[rank])
        for rank in ranks
        if pays.card_points[rank]
    ]
    yield rule("tricks.pays.card_points", "pays-card-points", values=values, total=most_card_points(rules))
    if pays.last_trick:
        yield rule("tricks.pays.last_trick", "pays-last-bonus", n=pays.last_trick)
    if pays.bands:
        bands = chained("sheet.and-then", [say("sheet.band", least=least, n=n) for least, n in pays.bands])
        yield rule("tricks.pays.bands", "pays-bands", bands=bands)
    else:
        yield rule("tricks.pays.bands", "pays-no-bands")
