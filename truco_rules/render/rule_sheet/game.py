"""The rule sheet's sentences on the game as a whole: who plays, to what, and what a foul costs."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from truco_rules.messages import Message, say, sentences
from truco_rules.render.rule_sheet.parts import Rule, amount_words, bet_name, choice, quoted, rule
from truco_rules.ruleset.model import Chips, Criterion, GameValue, Remedy, Ruleset
from truco_rules.ruleset.schema import ruleset_schema

_EARLY_CARDS = ("out-of-turn", "answer-owed")
_ABOUT_CLAIMS = ("false-count", "false-flor", "denied-flor", "not-shown")


def game_rules(rules: Ruleset) -> Iterator[Rule]:
    sizes = sorted(rules.team_tables)
    yield rule("table.players", "two-players" if sizes == [2] else "players", sizes=sizes)
    if rules.solo_tables:
        yield rule("table.solo", "solo", sizes=sorted(rules.solo_tables))
    yield rule("table.mano", "mano")
    if not rules.leaving.allowed:
        yield rule("leaving.allowed", "no-leaving")
    if rules.chips:
        yield from _chip_rules(rules, rules.chips)
        return
    usual = rules.targets["default"]
    others = [say("sheet.target-for", n=rules.target(n), players=n) for n in sizes if rules.target(n) != usual]
    yield rule("match.target", "target-except" if others else "target", n=usual, others=others)
    if len(rules.bets) > 1:
        yield rule("match.booking", "booking", bets=[bet_name(bet) for bet in reversed(rules.bets)])


def _chip_rules(rules: Ruleset, chips: Chips) -> Iterator[Rule]:
    for setting in ("stack", "ante", "min_raise"):
        yield rule(
            f"match.chips.{setting}", setting.replace("_", "-"), amount=amount_words(getattr(chips, setting), rules)
        )
    yield choice("match.chips.match_last_raise", chips.match_last_raise)
    yield choice("match.chips.wait_after_call", chips.wait_after_call)
    if max(rules.solo_tables, default=0) > 2:
        yield choice("match.chips.play_out_layers", chips.play_out_layers)


def _has_bets(rules: Ruleset) -> bool:
    return bool(rules.calls or rules.chips or any(hand.give_up_for for hand in rules.special_hands))


def answer_rules(rules: Ruleset) -> Iterator[Rule]:
    leaving = rules.leaving
    betting, partners = _has_bets(rules), max(rules.team_tables) > 2
    needed = {"accept": betting, "decline": betting, "concede": len(rules.bets) > 1, "leave": leaving.allowed}
    if words := [say(f"sheet.word-{kind}", word=rules.say[kind]) for kind in needed if needed[kind]]:
        yield rule("say", "words", words=words)
    if partners and betting:
        yield rule("say.first_answer", "first-answer")
    if not leaving.allowed:
        return
    who = f"pot-{leaving.takes_out}" if rules.chips else leaving.takes_out if partners else "only"
    yield choice("leaving.takes_out", who)
    if leaving.alone_say and partners:
        yield rule("leaving.alone_say", "alone-say", words=quoted(leaving.alone_say))
    yield choice("leaving.while_own_call_waits", leaving.while_own_call_waits)
    if leaving.early_pays:
        early = choice("leaving.early_until", leaving.early_until, amount=amount_words(leaving.early_pays, rules))
        yield early._replace(keys=("leaving.early_pays", *early.keys))


def special_rules(rules: Ruleset) -> Iterator[Rule]:
    for hand in rules.special_hands:
        sharing = hand.partners_see and hand.sides == "one" and max(rules.team_tables) > 2
        text = sentences(
            say(f"sheet.special-{hand.sides}", name=hand.spoken, within=amount_words(hand.within, rules)),
            say("sheet.special-partners-see") if sharing else None,
            say("sheet.special-give-up", amount=amount_words(hand.give_up_for, rules)) if hand.give_up_for else None,
            say("sheet.special-worth", amount=amount_words(hand.play_for or rules.bets[0].base, rules)),
            say("sheet.special-blind") if hand.blind else None,
            say("sheet.special-calls" if hand.calls else "sheet.special-no-calls"),
        )
        yield Rule((hand.key,), text)
    if len({hand.sides for hand in rules.special_hands}) < len(rules.special_hands):
        yield rule("special_hands.order", "special-order", names=quoted(hand.spoken for hand in rules.special_hands))


def duel_rules(rules: Ruleset) -> Iterator[Rule]:
    duels = rules.duels
    if not duels or duels.players not in rules.team_tables:
        return
    yield rule("duels.players", "duels", n=duels.players)
    highest = duels.highest if isinstance(duels.highest, int) else (rules.target(duels.players) - 1) // 2
    yield rule(("duels.from", "duels.to"), "duels-range", low=duels.lowest, high=highest)
    if duels.cap:
        yield rule("duels.cap", "duel-cap", amount=amount_words(duels.cap, rules))
    for (adds, amount), alike in groupby(duels.worth, lambda name: (rules.calls[name].adds, duels.worth[name])):
        names = list(alike)
        calls, keys = [rules.calls[name].spoken() for name in names], [f"duels.worth.{name}" for name in names]
        yield rule(keys, "duel-adds" if adds else "duel-worth", calls=calls, amount=amount_words(amount, rules))


def foul_rules(rules: Ruleset) -> Iterator[Rule]:
    announced = [bet.announce for bet in rules.bets if bet.announce]
    possible = dict.fromkeys(("answer-owed", "nothing-to-answer", "call-not-allowed"), _has_bets(rules)) | {
        "forbidden-call": any(not hand.calls for hand in rules.special_hands),
        "bad-amount": bool(rules.chips) or any(call.free for call in rules.calls.values()),
        "false-count": len(rules.bets) > 1,
        "not-shown": any(bet.showdown.must_show or bet.announce for bet in rules.bets[1:]),
        "revoke": bool(rules.tricks.must),
        "needless-raise": any(bet.needless_raise == "forbidden" for bet in rules.bets),
        "misdealt-play": "misdealt-play" in rules.remedies,
        "false-flor": bool(announced),
        "denied-flor": any(announce.compulsory for announce in announced),
    }
    for code in ruleset_schema()["properties"]["fouls"]["properties"]:
        if possible.get(code, True):
            foul, remedy = say(f"sheet.foul-{code}"), rules.remedies[code]
            comes_early = code in _EARLY_CARDS and _strikes_out(remedy)
            penalty = sentences(_penalty(rules, code, remedy), say("sheet.early-card") if comes_early else None)
            yield rule(f"fouls.{code}", "foul", foul=foul, penalty=penalty)._replace(cells=(foul, penalty))


def _strikes_out(remedy: Remedy) -> bool:
    """Whether a first or a later offence is struck out, and play goes on."""
    goes_on = not remedy.stands and remedy.kind not in ("forfeit-game", "redeal")
    return goes_on or bool(remedy.then and _strikes_out(remedy.then))


def _penalty(rules: Ruleset, code: str, remedy: Remedy) -> Message:
    is_claim, kind = code in _ABOUT_CLAIMS, remedy.kind
    is_action = not is_claim and not code.startswith("misdeal")
    effect = say("sheet.stands" if remedy.stands else "sheet.struck-out") if is_action else None
    if kind in ("strike-out", "let-stand"):
        return effect or say("sheet.no-penalty")
    if kind == "warn" and remedy.then:
        return say(
            "sheet.remedy-warn",
            n=remedy.times,
            effect=[effect] if effect else [],
            then=_penalty(rules, code, remedy.then),
        )
    bet = say("sheet.that-bet") if is_claim else bet_name(rules.bets[0])
    if remedy.bet is not None:
        bet = bet_name(rules.bets[remedy.bet])
    wording = f"redeal-{remedy.dealer}" if kind == "redeal" else kind
    fined = kind == "hand-over-bet" and bool(remedy.points)
    amount = amount_words(remedy.points, rules)
    return sentences(
        None if kind in ("forfeit-game", "redeal") else effect,
        say(f"sheet.remedy-{wording}", amount=amount, bet=bet),
        say("sheet.fine", amount=amount) if fined else None,
        say(f"sheet.paid-to-{remedy.paid_to}") if max(rules.solo_tables, default=0) > 2 and remedy.points else None,
        *(
            say("sheet.at-least", bet=bet_name(rules.bets[i]), amount=amount_words(n, rules))
            for i, n in remedy.at_least.items()
        ),
        say("sheet.booked-last") if remedy.booked == "last" else None,
        say("sheet.cannot-win") if remedy.cannot_win else None,
        say(f"sheet.both-sides-{remedy.both_sides}") if remedy.both_sides != "apply" else None,
    )


def series_rules(rules: Ruleset) -> Iterator[Rule]:
    def score(value: GameValue) -> Message:
        winner = say("sheet.all-the-chips" if rules.chips else "sheet.the-target")
        return say("sheet.game-value", winner=winner if value.winner is None else value.winner, loser=value.loser)

    # Rules that say nothing of tournaments need no section on them.
    if "series" not in rules.written:
        return
    series = rules.series
    yield rule("series.best_of", "best-of" if series.best_of > 1 else "single-games", n=series.best_of)
    if series.unplayed:
        yield rule("series.unplayed", "unplayed", score=score(series.unplayed))
    yield rule("series.walkover", "walkover", score=score(series.walkover))
    yield Rule(("series.rank_by",), ranking_order(series.rank_by))


def ranking_order(criteria: Iterable[Criterion]) -> Message:
    return say("sheet.rank-by", criteria=[say(f"sheet.by-{criterion}") for criterion in criteria])


def article_rules(rules: Ruleset, with_bare_numbers: bool) -> Iterator[Rule]:
    """A sheet has no need of an article with no text: its number marks the rules that it covers."""
    for key, (number, text) in rules.articles.items():
        if not (text or with_bare_numbers):
            continue
        wording = "article" if number and text else "article-text" if text else "article-number"
        yield rule(f"articles.{key}", wording, number=number, text=" ".join(text.split()), key=key)
