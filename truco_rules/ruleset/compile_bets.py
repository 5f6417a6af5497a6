"""The `bets` section, checked and compiled."""

from typing import Any

from truco_rules.messages import say
from truco_rules.ruleset import cards
from truco_rules.ruleset.checker import Checker
from truco_rules.ruleset.compile_deck import values_by_rank
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import RESERVED, PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.model import Announce, Bet, Call, Challenge, ShowdownRules
from truco_rules.ruleset.source import Path
from truco_rules.text import fold, shorten


def compile_bets(data: dict[str, Any], check: Checker) -> tuple[Bet, ...]:
    sections = data["bets"]
    main = [name for name, section in sections.items() if section["decided_by"] == "tricks"]
    if len(main) != 1:
        check.fault(("bets",), say("ruleset.one-main-bet"), of_key=True)
        check.finish()
    names = main + [name for name in sections if name not in main]
    bets = tuple(_bet(name, names, data, check) for name in names)
    for bet in bets:
        _check_ladder(bet, check)
        (_check_pot if "chips" in data["match"] else _check_prices)(bet, sections[bet.name], check)
    _check_blind(bets, check)
    if len({type(bet.count) for bet in bets[1:] if bet.count}) > 1:
        check.fault(("bets", bets[-1].name), say("ruleset.mixed-counts"), of_key=True)
    return bets


def _bet(name: str, names: list[str], data: dict[str, Any], check: Checker) -> Bet:
    section, path, index = data["bets"][name], ("bets", name), names.index(name)
    others = [other for other in names if other != name]

    def indices(key: str, among: list[str]) -> list[int]:
        return [names.index(other) for other in section[key] if check.known(other, among, (*path, key))]

    if index == 0:
        for key in ("count", "announce", "cancels", "interrupts"):
            if section.get(key):
                check.fault((*path, key), say("ruleset.side-bets-only", name=key), of_key=True)
    elif section["joins"]:
        check.fault((*path, "joins"), say("ruleset.main-bet-only", name="joins"), of_key=True)
    elif "count" not in section:
        check.fault(path, say("ruleset.missing", name=f"bets.{name}", missing=["count"]), of_key=True)
    if index and section["cancels"] and "announce" not in section:
        check.fault((*path, "cancels"), say("ruleset.needs-announce", name="cancels"), of_key=True)
    chips = "chips" in data["match"]
    announce = section.get("announce")
    return Bet(
        name=name,
        index=index,
        key=f"bets.{name}",
        base=0 if index else section["base"],
        calls=tuple(_call(call, part, name, index) for call, part in section["calls"].items()),
        when=section["when"],
        until=section.get("until", "hand-end" if index == 0 else "first-trick" if announce else "own-card"),
        opened_by=section["opened_by"],
        closed_by=tuple((other, section["closed_by"][names[other]]) for other in indices("closed_by", others)),
        interrupts=frozenset(indices("interrupts", others)),
        interrupted_call=section["interrupted_call"],
        cancels=tuple(indices("cancels", [other for other in others if other != names[0]])),
        raise_accepts=section["raise_accepts"],
        raise_later=section.get("raise_later", index == 0),
        card_accepts=section["card_accepts"],
        opening_declined=section.get("opening_declined", 0 if chips else 1 if index else section["base"]),
        max_calls=section["max_calls"],
        count=_count(section, (*path, "count"), data, check) if "count" in section else None,
        with_turn_up=section.get("count", {}).get("with_turn_up", False),
        showdown=ShowdownRules(**section["showdown"]),
        announce=announce
        and Announce(
            announce["each"],
            announce.get("contested", {"each_own": announce["each"]}),
            announce["compulsory"],
            frozenset(announce["before"]),
            frozenset(announce["bets_lost_by"]),
            announce.get("conceded", {"each_own": announce["each"]}),
            announce["after_leaving"],
            Challenge(**announce["challenge"]) if "challenge" in announce else None,
            announce.get("reserved", announce)["each"],
        ),
        cap=section.get("cap"),
        least_bet=section["least_bet"],
        lifts_raises=section["lifts_raises"],
        needless_raise=section["needless_raise"],
        joins=frozenset(indices("joins", others)),
        joint_answer=section["joint_answer"],
    )


def _call(name: str, section: dict[str, Any], bet: str, index: int) -> Call:
    free = section.get("free")
    own, listed = name.replace("-", " "), list(map(str, section["say"]))
    phrases = listed if own in listed else [own, *listed]
    if free:
        phrases = [phrase for phrase in phrases if "N" in phrase.split()] or [f"{phrase} N" for phrase in phrases]
    return Call(
        name=name,
        bet=index,
        key=f"bets.{bet}.calls.{name}",
        role=section["role"],
        amount=section.get("worth", section.get("adds", 0)),
        adds="worth" not in section,
        free=(free["min"], free["max"]) if free else None,
        unit=free["times"] if free else 0,
        plus=section.get("plus", 0),
        declined=section.get("declined"),
        raise_declined=section.get("raise_declined"),
        opens=section.get("opens", not section["after"]),
        after=frozenset(section["after"]),
        times=section.get("times", 100),
        phrases=tuple(phrases),
        makes=tuple(section["makes"]),
        never_lowers=section["never_lowers"],
    )


def _count(bet: dict[str, Any], path: Path, data: dict[str, Any], check: Checker) -> PointCount | PokerCount:
    section, reserved = bet["count"], bet.get("announce", {}).get("reserved")
    held = data["deal"]["cards"] + (data["deal"]["turn_up"] if section["with_turn_up"] else 0)
    needed = 5 if section["kind"] == "poker" else section["cards"]
    if needed > held:
        check.fault(path, say("ruleset.count-needs-cards", needed=needed, held=held), of_key=True)
    if section["kind"] == "poker":
        if data["deck"]["suits"] != cards.FRENCH:
            check.fault((*path, "kind"), say("ruleset.poker-needs-french"))
        return PokerCount()
    values = values_by_rank(section["values"], list(range(14)), data, (*path, "values"), check)
    names: dict[Value, str] = {RESERVED: reserved["say"]} if reserved else {}
    for name, word in section["nothing_by_name"].items():
        if rank := cards.read_rank(fold(str(word)), data["deck"]["suits"]):
            names[0, rank] = name
        else:
            check.fault((*path, "nothing_by_name", name), say("ruleset.not-a-rank", word=shorten(str(word))))
    trumps = reserved["trumps"] if reserved else 0
    if trumps > len(data.get("trumps", {}).get("count_values", ())):
        check.fault((*path[:-1], "announce", "reserved"), say("ruleset.reserved-needs-trumps", n=trumps), of_key=True)
    best_card = section["otherwise"] == "best-card"
    return PointCount(section["kind"], needed, section["bonus"], tuple(values), best_card, names, trumps)


def path_of(call: Call) -> Path:
    return tuple(call.key.split("."))


def _check_blind(bets: tuple[Bet, ...], check: Checker) -> None:
    calls = {call.name: call for bet in bets for call in bet.calls}
    for call in (call for call in calls.values() if call.role == "blind" or call.makes):
        path = path_of(call)
        made = [calls[name] for name in call.makes if check.known(name, calls, (*path, "makes"))]
        are_fit = all(other.role == "bet" and other.opens and not other.free for other in made)
        if call.bet or call.role != "blind" or not are_fit or not 0 < len({other.bet for other in made}) == len(made):
            check.fault(path, say("ruleset.blind-makes"), of_key=True)


def _check_ladder(bet: Bet, check: Checker) -> None:
    raises = {call.name: call for call in bet.calls if call.role == "bet"}
    for call in raises.values():
        for before in sorted(call.after):
            check.known(before, [n for n in raises if n != call.name or n == before], (*path_of(call), "after"))
    # The highest fixed value that each call can stand at, without repeating a call.
    reached = {name: _fixed_value(call, bet.base) for name, call in raises.items() if call.opens}
    for _ in raises:
        for name, call in raises.items():
            if name not in reached and (before_it := [reached[other] for other in call.after if other in reached]):
                reached[name] = _fixed_value(call, max(before_it))
    for name, call in raises.items():
        floor = max([reached.get(other, 0) for other in call.after] + [bet.base])
        if name not in reached and all(other.after <= raises.keys() for other in raises.values()):
            check.fault(path_of(call), say("ruleset.unreachable-call", name=name), of_key=True)
        elif not call.adds and isinstance(call.amount, int) and call.amount < floor:
            message = say("ruleset.ladder-goes-down", name=name, worth=call.amount, floor=floor)
            check.fault((*path_of(call), "worth"), message)


def _fixed_value(call: Call, before: int) -> int:
    return (before if call.adds else 0) + (call.amount if isinstance(call.amount, int) else 0)


def _check_prices(bet: Bet, section: dict[str, Any], check: Checker) -> None:
    for call in bet.calls:
        given = [key for key in ("worth", "adds", "free") if key in section["calls"][call.name]]
        if call.role not in ("bet", "blind") and not bet.announce:
            check.fault((*path_of(call), "role"), say("ruleset.needs-announce", name=f"role: {call.role}"))
        elif call.role == "bet" and len(given) != 1:
            message = say("ruleset.two-prices", given=given) if given else say("ruleset.no-price", name=call.name)
            check.fault(path_of(call), message, of_key=True)
        elif call.role != "bet" and given:
            check.fault((*path_of(call), given[0]), say("ruleset.announcing-has-no-price"), of_key=True)
        if call.free and call.free[0] > call.free[1]:
            check.fault((*path_of(call), "free"), say("ruleset.empty-range"), of_key=True)
    path = ("bets", bet.name)
    if bet.announce and not any(call.role == "announce" for call in bet.calls):
        check.fault((*path, "announce"), say("ruleset.no-announcing-call"), of_key=True)
    elif bet.index and not bet.calls:
        check.fault(path, say("ruleset.missing", name=bet.key, missing=["calls"]), of_key=True)
    qualifying = isinstance(bet.count, PointCount) and not bet.count.best_card_otherwise
    if bet.count and bool(bet.announce) != qualifying:
        check.fault((*path, "count"), say("ruleset.announce-needs-qualifying"), of_key=True)


def _check_pot(bet: Bet, section: dict[str, Any], check: Checker) -> None:
    if bet.index:
        fits = len(bet.calls) == 1 and bet.calls[0].free and bet.calls[0].role == "bet" and not bet.announce
    else:
        fits = not bet.calls
    if not fits:
        check.fault(("bets", bet.name), say("ruleset.calls-with-chips"), of_key=True)
    if isinstance(bet.count, PointCount) and not bet.count.best_card_otherwise:
        check.fault(("bets", bet.name, "count"), say("ruleset.announce-needs-qualifying"), of_key=True)
    for key, usual in (
        ("card_accepts", False),
        ("raise_accepts", True),
        ("interrupted_call", "resumes"),
        ("joins", []),
        ("lifts_raises", False),
        ("needless_raise", "allowed"),
        ("cap", None),
    ):
        if section.get(key) != usual:
            check.fault(("bets", bet.name, key), say("ruleset.not-with-chips", name=key), of_key=True)
    if bet.index and bet.raise_later:
        check.fault(("bets", bet.name, "raise_later"), say("ruleset.not-with-chips", name="raise_later"), of_key=True)
