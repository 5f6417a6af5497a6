"""A document that fits the schema, checked for sense and compiled."""

import copyreg
from collections.abc import Iterator
from typing import Any

from truco_rules.messages import say
from truco_rules.ruleset import model
from truco_rules.ruleset.checker import Checker
from truco_rules.ruleset.compile_bets import compile_bets
from truco_rules.ruleset.compile_deck import compile_deck
from truco_rules.ruleset.compile_tricks import compile_tricks
from truco_rules.ruleset.model import Bet, Remedy, Ruleset
from truco_rules.ruleset.source import Document, Path
from truco_rules.ruleset.talk import compile_talk
from truco_rules.ruleset.words import check_words


def compile_ruleset(name: str, document: Document, written: dict[str, Any]) -> Ruleset:
    data, check = document.data, Checker(document)
    deck = compile_deck(data, check)
    bets = compile_bets(data, check)
    target, chips, duels = data["match"].get("target", {}), data["match"].get("chips"), data.get("duels")
    rules = Ruleset(
        name=name,
        title=data["about"].get("title", name),
        team_tables=tuple(data["table"]["players"]),
        solo_tables=tuple(data["table"]["solo"]),
        deck=deck,
        hand_size=data["deal"]["cards"],
        turn_up=data["deal"]["turn_up"],
        dealer_keeps=data["deal"]["dealer_keeps"],
        trick_count=data["deal"]["cards"] // data["tricks"]["cards_per_play"],
        tricks=compile_tricks(data, check),
        bets=bets,
        calls={call.name: call for bet in bets for call in bet.calls},
        leaving=model.Leaving(**data["leaving"] | {"alone_say": tuple(map(str, data["leaving"]["alone_say"]))}),
        say=data["say"],
        special_hands=tuple(model.SpecialHand(key, **part) for key, part in data["special_hands"].items()),
        duels=duels and model.Duels(duels["players"], duels["from"], duels["to"], duels["worth"], duels.get("cap")),
        targets=target if isinstance(target, dict) else {"default": target},
        chips=chips and model.Chips(**{"min_raise": chips["ante"]} | chips),
        series=_series(data["series"]),
        remedies={code: _remedy(part, ("fouls", code), bets, check) for code, part in data["fouls"].items()},
        articles={
            key: model.Article(str(part.get("article", "")), part.get("text", ""))
            for key, part in data["articles"].items()
        },
        talk=compile_talk(data["talk"], deck),
        document=document,
        written=written,
    )
    _check_table(rules, check)
    _check_scoring(rules, check)
    check_words(rules, check)
    for key in rules.articles:
        if not key.startswith(model.CONDUCT):
            clauses = (f"{bet.key}.declined" for bet in bets)
            check.known(key, [*_rule_keys(data, ""), *clauses], ("articles", key), of_key=True)
    for key in data.get("bots", {}).get("counts", {}):
        # An inherited threshold for a bet that has been removed is harmless.
        if check.is_own(("bots", "counts", key)):
            check.known(key, [bet.name for bet in bets[1:]], ("bots", "counts", key), of_key=True)
    check.finish()
    return rules


# Worker processes compile their own copy.
copyreg.pickle(Ruleset, lambda rules: (compile_ruleset, (rules.name, rules.document, rules.written)))


def _series(section: dict[str, Any]) -> model.SeriesRules:
    unplayed = model.GameValue(**section["unplayed"]) if "unplayed" in section else None
    walkover = model.GameValue(**section["walkover"])
    return model.SeriesRules(section["best_of"], unplayed, walkover, tuple(section["rank_by"]))


def _remedy(section: dict[str, Any], path: Path, bets: tuple[Bet, ...], check: Checker) -> Remedy:
    kind, names = section["remedy"], [bet.name for bet in bets]
    key = ".".join(map(str, path))
    needed = {"award": "points", "deduct": "points", "warn": "then"}.get(kind)
    if needed and needed not in section:
        check.fault(path, say("ruleset.missing", name=key, missing=[needed]), of_key=True)
    if kind in ("deduct", "hand-over-all") and "chips" in check.document.data["match"]:
        check.fault((*path, "remedy"), say("ruleset.not-with-chips", name=kind))
    bet = section.get("bet")
    return Remedy(
        key=key,
        kind=kind,
        points=section.get("points", 0),
        bet=names.index(bet) if bet and check.known(bet, names, (*path, "bet")) else None,
        dealer=section.get("dealer", "same"),
        times=section.get("times", 1),
        then=_remedy(section["then"], (*path, "then"), bets, check) if "then" in section else None,
        both_sides=section.get("both_sides", "cancel-bet" if kind == "hand-over-bet" else "apply"),
        paid_to=section.get("paid_to", "winner"),
        stands=kind == "let-stand" or section.get("stands", False) or path[1] == "revoke",
        booked=section.get("booked", "in-time"),
        cannot_win=section.get("cannot_win", False),
        at_least={
            names.index(name): points
            for name, points in section.get("at_least", {}).items()
            if check.known(name, names[1:], (*path, "at_least", name), of_key=True)
        },
    )


def _check_table(rules: Ruleset, check: Checker) -> None:
    players = max(rules.team_tables + rules.solo_tables)
    needed = players * rules.hand_size + (0 if rules.dealer_keeps else rules.turn_up)
    if needed > len(rules.deck.cards):
        message = say("ruleset.too-few-cards", players=players, needed=needed, cards=len(rules.deck.cards))
        check.fault(check.latest(("deal", "cards"), ("table", "players"), ("deck", "ranks")), message)
    if rules.hand_size % rules.tricks.cards_per_play:
        message = say("ruleset.cards-left-over", cards=rules.hand_size, play=rules.tricks.cards_per_play)
        check.fault(check.latest(("deal", "cards"), ("tricks", "cards_per_play")), message)
    if rules.tricks.after_tie != "any-card" and rules.tricks.cards_per_play > 1:
        check.fault(("tricks", "after_tie"), say("ruleset.highest-needs-single"))
    if rules.dealer_keeps and (rules.turn_up != 1 or rules.duels or any(bet.with_turn_up for bet in rules.bets)):
        check.fault(("deal", "dealer_keeps"), say("ruleset.dealer-keeps-one"), of_key=True)
    if rules.duels:
        if rules.duels.players % 2:
            check.fault(("duels", "players"), say("ruleset.duels-need-pairs"))
        for name in rules.duels.worth:
            check.known(name, rules.calls, ("duels", "worth", name), of_key=True)


def _check_scoring(rules: Ruleset, check: Checker) -> None:
    if bool(rules.chips) == bool(rules.targets):
        check.fault(("match",), say("ruleset.target-or-chips"), of_key=True)
    elif rules.chips:
        for used, path in (
            (rules.special_hands, ("special_hands",)),
            (rules.duels, ("duels",)),
            (rules.tricks.all_tied == "carry-over", ("tricks", "all_tied")),
            (rules.tricks.by_suit and max(rules.solo_tables, default=0) > 2, ("tricks",)),
            (rules.tricks.pays.needs_every_trick, ("tricks", "pays")),
            (rules.tricks.tie_after_call != "tie", ("tricks", "tie_after_call")),
            (rules.tricks.after_tie == "stacked", ("tricks", "after_tie")),
            (not rules.leaving.allowed, ("leaving", "allowed")),
            (rules.leaving.early_pays, ("leaving", "early_pays")),
        ):
            if used:
                check.fault(path, say("ruleset.not-with-chips", name=".".join(path)), of_key=True)
    elif rules.solo_tables:
        check.fault(("table", "solo"), say("ruleset.solo-needs-chips"), of_key=True)
    for hand in rules.special_hands:
        if hand.give_up_for and hand.sides == "both":
            check.fault(("special_hands", hand.name, "give_up_for"), say("ruleset.choice-needs-one-side"), of_key=True)


def _rule_keys(data: dict[str, Any], prefix: str) -> Iterator[str]:
    for key, value in data.items():
        yield prefix + key
        if isinstance(value, dict) and key not in ("articles", "about"):
            yield from _rule_keys(value, f"{prefix}{key}.")
