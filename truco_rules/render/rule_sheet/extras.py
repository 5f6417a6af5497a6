"""The rule sheet's sentences on suits, and on settings that few rulebooks use."""

from collections.abc import Iterator

from truco_rules.messages import say
from truco_rules.render.rule_sheet.card_words import suit_words
from truco_rules.render.rule_sheet.parts import Rule, amount_words, bet_name, choice, quoted, rule
from truco_rules.ruleset.cards import rank_name
from truco_rules.ruleset.counts.points import RESERVED, PointCount
from truco_rules.ruleset.model import Bet, Ruleset


def suit_rules(rules: Ruleset) -> Iterator[Rule]:
    tricks, pays, deck = rules.tricks, rules.tricks.pays, rules.deck
    if rules.dealer_keeps:
        yield rule("deal.dealer_keeps", "dealer-keeps")
    if deck.trump_suit is not None:
        yield rule(("trumps.kind", "trumps.suits"), "trumps-fixed", suit=suit_words(deck.trump_suit, deck))
    if tricks.won_by == "led-suit":
        yield rule("tricks.won_by", "led-suit")
    for duty in dict.fromkeys(("follow-suit", *tricks.must)) if tricks.must else ():
        yield rule((f"tricks.must.{duty}", "tricks.must"), f"must-{duty}")
    if pays.to == "last-trick":
        yield rule("tricks.pays.to", "pays-last-trick")
    if pays.each_over is not None:
        yield rule("tricks.pays.each_over", "pays-each-over", n=pays.each_over)
    if pays.card_points:
        values = [f"{rank_name(rank, deck.suits)} {n}" for rank, n in enumerate(pays.card_points) if n]
        yield rule("tricks.pays.card_points", "pays-card-points", values=values)
    if pays.last_trick:
        yield rule("tricks.pays.last_trick", "pays-last-bonus", n=pays.last_trick)
    if pays.bands:
        bands = [say("sheet.band", least=least, n=score) for least, score in pays.bands]
        yield rule("tricks.pays.bands", "pays-bands", bands=bands)
    if pays.every_trick:
        yield rule("tricks.pays.every_trick", "pays-every-trick", n=pays.every_trick)
    for limit in tricks.face_down_not:
        yield rule((f"tricks.face_down_not.{limit}", "tricks.face_down_not"), f"face-down-not-{limit}")
    if tricks.face_down_per_side:
        yield rule("tricks.face_down_per_side", "face-down-per-side", n=tricks.face_down_per_side)
    if tricks.tie_after_call != "tie":
        yield choice("tricks.tie_after_call", tricks.tie_after_call)


def rarer_bet_rules(rules: Ruleset, bet: Bet) -> Iterator[Rule]:
    key, count = bet.key, bet.count
    if bet.lifts_raises:
        yield rule(f"{key}.lifts_raises", "lifts-raises")
    if bet.cap:
        yield rule((f"{key}.cap", f"{key}.least_bet"), "cap", amount=amount_words(bet.cap, rules), n=bet.least_bet)
    if bet.needless_raise == "forbidden":
        yield rule(f"{key}.needless_raise", "no-needless-raise")
    if bet.joins:
        bets = [bet_name(rules.bets[index]) for index in sorted(bet.joins)]
        yield rule((f"{key}.joins", f"{key}.joint_answer"), f"joins-{bet.joint_answer}", bets=bets)
    for call in bet.calls:
        if call.makes:
            made = quoted(rules.calls[name].spoken() for name in call.makes)
            yield rule((f"{call.key}.makes", call.key), "blind", call=call.spoken(), made=made)
        if call.never_lowers:
            yield rule(f"{call.key}.never_lowers", "never-lowers", call=call.spoken())
    if isinstance(count, PointCount) and (
        names := [n for value, n in sorted(count.names.items()) if value != RESERVED]
    ):
        yield rule(f"{key}.count.nothing_by_name", "nothing-by-name", names=quoted(names[::-1]))
    if not (announce := bet.announce):
        return
    if announce.conceded != {"each_own": announce.each}:
        yield rule(f"{key}.announce.conceded", "announce-conceded", amount=amount_words(announce.conceded, rules))
    if announce.after_leaving:
        yield rule(f"{key}.announce.after_leaving", "after-leaving")
    if announce.challenge:
        yield rule(f"{key}.announce.challenge", f"challenge-{announce.challenge.by}", n=announce.challenge.costs)
    if isinstance(count, PointCount) and count.reserved_with:
        facts = {"name": count.names[RESERVED], "trumps": count.reserved_with, "n": announce.reserved_each}
        yield rule(f"{key}.announce.reserved", "reserved", **facts)
