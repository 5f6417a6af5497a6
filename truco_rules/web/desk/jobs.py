"""What the page can ask for. All of it runs in a worker process."""

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from itertools import groupby
from typing import Any, Final, NamedTuple

from truco_rules.club.ruling.dossier import Dossier
from truco_rules.club.ruling.page import ruling_page
from truco_rules.club.testimony.assuming import suppose
from truco_rules.errors import TrucoError
from truco_rules.messages import catalogue, say
from truco_rules.notation.meaning import interpret
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Verdict
from truco_rules.render.card_art import card_svg
from truco_rules.render.ruleset_list import ruleset_summary
from truco_rules.ruleset.cards import UNKNOWN, card_name, rank_of
from truco_rules.web.desk import draft
from truco_rules.web.desk.pad import pad
from truco_rules.web.desk.shelf import Shelf
from truco_rules.web.desk.view import line_views, question_views, ruling_view
from truco_rules.web.fields import bad_field


class Order(NamedTuple):
    fields: Mapping[str, str]
    shelf: Shelf
    lang: str

    def field(self, name: str) -> str:
        return self.fields.get(name, "")

    @property
    def text(self) -> str:
        """A form sends every end of line as CRLF."""
        return self.field("text").replace("\r\n", "\n").replace("\r", "\n")

    @property
    def rulebook(self) -> str:
        if self.field("rulebook") not in self.shelf.names():
            raise TrucoError(say("table.error-unknown-ruleset"))
        return self.field("rulebook")


def _menu(order: Order) -> dict[str, Any]:
    rulebooks = []
    for name in order.shelf.names():
        rules = order.shelf[name]
        about = ruleset_summary(rules, order.lang)
        rulebooks.append(
            {key: about[key] for key in ("title", "summary", "targets")}
            | {"name": name, "teams": rules.team_tables, "solo": rules.solo_tables}
            | {"stack": rules.chips and rules.chips.stack, "duels": rules.duels and rules.duels.players}
        )
    return {"lang": order.lang, "words": catalogue("phone", order.lang), "rulebooks": rulebooks}


def _deck(order: Order) -> dict[str, Any]:
    deck = order.shelf[order.rulebook].deck
    cards, suitless = sorted(deck.cards), sorted({UNKNOWN + rank_of(card) for card in deck.cards})
    return {
        "ranks": [[card_name(card, deck.suits) for card in alike] for _, alike in groupby(cards, rank_of)],
        "suitless": [card_name(card, deck.suits) for card in suitless],
        "pictures": {
            card_name(c, deck.suits): card_svg(c, deck.suits, order.lang) for c in (*cards, *suitless, UNKNOWN)
        },
    }


def _start(order: Order) -> dict[str, Any]:
    names, solo = order.text.split("\n"), bool(order.field("solo"))
    kind = order.field("kind")
    if kind not in ("", "duels", "team"):
        raise bad_field("kind")
    hand = say(f"doubt.line-{kind}" if kind else "blank.hand").text(order.lang)
    opening = draft.Opening(order.rulebook, names, solo, order.field("score"), order.field("target"), hand)
    return {"text": draft.started(opening, order.shelf, order.lang)}


def _rule(order: Order) -> dict[str, Any]:
    """With `before`, the buttons are for a step that goes before that line."""
    verdict = so_far = rule_on(draft.read_draft(order.text, order.shelf))
    if before := order.field("before"):
        if not (before.isascii() and before.isdigit() and 0 < int(before[:9]) <= order.text.count("\n") + 1):
            raise bad_field("before")
        so_far = rule_on(draft.read_draft("\n".join(order.text.split("\n")[: int(before[:9]) - 1]), order.shelf))
    return {
        "file": verdict.file,
        "rulebook": draft.rulebook_of(verdict.match.record, order.shelf),
        "sides": verdict.sides,
        "ruling": ruling_view(verdict, order.lang),
        "lines": line_views(verdict),
        "questions": question_views(verdict, order.lang),
        "pad": pad(so_far, order.lang) or pad(verdict, order.lang),
    }


def _testify(order: Order) -> dict[str, Any]:
    return {"text": draft.with_testimony(order.text, order.field("testimony"), order.shelf, order.lang)}


def _rivals(order: Order) -> dict[str, Any]:
    """The ruling under every rulebook: first the record's own, then those that differ, and last those that cannot."""

    def outcome(verdict: Verdict) -> object:
        return verdict.score, verdict.winner, [(finding.code, finding.line) for finding in verdict.findings]

    record = draft.one_record(order.text)
    own = draft.rulebook_of(record, order.shelf)
    verdicts = {name: rule_on(interpret(record, order.shelf[name])) for name in order.shelf.names()}
    rivals = []
    for name, verdict in verdicts.items():
        is_same = own and outcome(verdict) == outcome(verdicts[own])
        stands = "own" if name == own else "unfit" if verdict.score is None else "same" if is_same else "other"
        rivals.append({"name": name, "stands": stands, "ruling": ruling_view(verdict, order.lang)})
    return {"rivals": rivals}


def _adopt(order: Order) -> dict[str, Any]:
    return {"text": draft.under_rulebook(order.text, order.rulebook, order.shelf[order.rulebook], order.lang)}


def _printable(order: Order) -> str:
    match = draft.read_draft(order.text, order.shelf)
    hashes = {match.record.file: sha256(order.text.encode()).hexdigest()}
    return "".join(ruling_page(Dossier(suppose([match], ()), hashes, None), order.lang))


def _as_json(job: Callable[[Order], dict[str, Any]]) -> Callable[[Order], str]:
    return lambda order: json.dumps(job(order), ensure_ascii=False)


JOBS: Final = {
    "menu": _as_json(_menu),
    "deck": _as_json(_deck),
    "start": _as_json(_start),
    "rule": _as_json(_rule),
    "testify": _as_json(_testify),
    "rivals": _as_json(_rivals),
    "adopt": _as_json(_adopt),
    "ruling": _printable,
}
