"""The `tricks` section, checked and compiled."""

from typing import Any

from truco_rules.messages import say
from truco_rules.ruleset.checker import Checker
from truco_rules.ruleset.compile_deck import values_by_rank
from truco_rules.ruleset.model import Pays, Tricks

_PAYS = ("tricks", "pays")


def compile_tricks(data: dict[str, Any], check: Checker) -> Tricks:
    section = data["tricks"]
    lists = {key: tuple(section[key]) for key in ("must", "face_down_not")}
    tricks = Tricks(**section | lists | {"pays": _pays(data, check)})
    if tricks.by_suit and tricks.cards_per_play > 1:
        check.fault(("tricks", "cards_per_play"), say("ruleset.suits-need-single"))
    if tricks.must and tricks.after_tie != "any-card":
        check.fault(check.latest(("tricks", "must"), ("tricks", "after_tie")), say("ruleset.two-duties"))
    if "trump" in tricks.must and "trumps" not in data:
        check.fault(("tricks", "must"), say("ruleset.duty-needs-trumps"))
    return tricks


def _pays(data: dict[str, Any], check: Checker) -> Pays:
    section, trick_count = data["tricks"]["pays"], data["deal"]["cards"]
    points = section.get("card_points")
    by_rank = tuple(values_by_rank(points, [0] * 14, data, (*_PAYS, "card_points"), check)) if points else ()
    ways = [key for key in ("each_over", "card_points") if key in section] + ["to"] * (section["to"] != "most-tricks")
    if len(ways) > 1:
        check.fault(_PAYS, say("ruleset.two-ways-to-pay", given=ways), of_key=True)
    for key in ("bands", "last_trick"):
        if section[key] and not points:
            check.fault((*_PAYS, key), say("ruleset.missing", name=f"tricks.pays.{key}", missing=["card_points"]), True)
    if section.get("each_over", 0) >= trick_count:
        check.fault((*_PAYS, "each_over"), say("ruleset.over-too-many", tricks=trick_count))
    bands = tuple(sorted((int(least), score) for least, score in section["bands"].items()))
    return Pays(
        section["to"], section.get("each_over"), by_rank, section["last_trick"], bands, section.get("every_trick")
    )
