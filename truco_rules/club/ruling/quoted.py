"""The rules that a ruling quotes: each one in dispute, and then its price."""

from collections.abc import Iterator
from typing import NamedTuple

from truco_rules.engine.actions import DEPARTURES, ActionKind, Code
from truco_rules.messages import Message, say
from truco_rules.notation.meaning import Hand
from truco_rules.referee.verdict import Award, Finding, HandVerdict, Verdict
from truco_rules.render.cited_rules import rule_wording, setting_name
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.model import Article, Bet

# A finding may cite a whole section. These are the sentences of it that bear on the finding.
_NARROWER = {
    "table": ("tricks.cards_per_play", "table.mano"),
    "tricks": ("tricks.winner", "tricks.tie_break"),
    "deal": ("deal.cards",),
    "deck": ("deck.ranks",),
    "leaving": ("leaving.takes_out",),
    "bets": (),
    "match": (),
    "series": (),
}
# What a foul about a side bet is a breach of, among that bet's settings.
_BREACHED = {
    Code.FALSE_COUNT: ("count", "showdown.claims"),
    Code.FALSE_FLOR: ("count",),
    Code.DENIED_FLOR: ("count", "announce.compulsory"),
    Code.NOT_SHOWN: ("showdown.must_show",),
}


class QuotedRule(NamedTuple):
    key: str
    heading: Message
    wording: list[Message]
    article: Article | None  # unless it is quoted beside a finding or an award
    place: str  # the file and line of a house rule


def article_on(remark: Finding | Award, rules: Ruleset | None) -> Article | None:
    if rules is None:
        return None
    if isinstance(remark, Award):
        return None if remark.brief else rules.article(remark.clause, remark.rule)
    return rules.article(remark.rule, remark.penalty) if remark.rule else None


def quoted_rules(verdict: Verdict) -> Iterator[QuotedRule]:
    rules = verdict.match.rules
    if rules is None:
        return
    awards = [award for hand in verdict.hands for award in hand.awards]
    hands = list(zip(verdict.match.hands, verdict.hands, strict=False))
    disputed = [key for hand, judged in hands for key in _in_dispute(hand, judged, rules)]
    cited = [*(finding.rule for finding in verdict.findings), *(award.rule for award in awards)]
    articles = {article_on(remark, rules) for remark in verdict.findings + awards}
    narrower = _NARROWER | {bet.key: _what_pays(bet) for bet in rules.bets}
    for key in dict.fromkeys(filter(None, (*disputed, *cited))):
        wording = [sentence for part in narrower.get(key, (key,)) for sentence in _wording(rules, part)]
        article = rules.article(key) if key in disputed and rules.article(key) not in articles else None
        articles.add(article)
        if wording or article:
            place = rules.where(key) if key not in narrower else None
            origin = f"{place.file}:{place.line}" if place and not place.builtin else ""
            heading = say("sheet.title-main-bet") if key == rules.bets[0].key else setting_name(key)
            yield QuotedRule(key, heading, wording, article, origin)


def _what_pays(bet: Bet) -> tuple[str, ...]:
    """For an award that cites a whole bet."""
    settings = ("count.kind", "announce" if bet.announce else "showdown.decided_by") if bet.index else ("base",)
    return tuple(f"{bet.key}.{setting}" for setting in settings)


def _wording(rules: Ruleset, key: str) -> list[Message]:
    section = key.rpartition(".")[0]
    return rule_wording(rules, key) or (rule_wording(rules, section) if "." in section else [])


def _in_dispute(hand: Hand, judged: HandVerdict, rules: Ruleset) -> Iterator[str]:
    for finding in judged.findings:
        if finding.code in _BREACHED and (bet := bet_at_issue(finding, hand, rules)):
            yield from (f"{bet.key}.{setting}" for setting in _BREACHED[finding.code])
            yield from ["trumps"] if rules.deck.trumps and "count" in _BREACHED[finding.code] else []
        yield from [finding.rule] if finding.rule else []
        # A card dealt twice is no action, so nothing is struck out.
        is_dealt_twice = finding.code == Code.DUPLICATE_CARD and not hand.entries[finding.at].action
        if finding.penalty.removeprefix("fouls.") in rules.remedies and not is_dealt_twice:
            yield finding.penalty
    deeds = [(at, entry.action) for at, entry in enumerate(hand.entries) if entry.action]
    if any(action.kind in DEPARTURES for _, action in deeds):
        yield "leaving.takes_out"
    if any(action.kind == ActionKind.LEAVE_ALONE for _, action in deeds):
        yield "leaving.alone_say"
    if None in judged.tricks:
        yield "tricks.all_tied" if judged.tricks == (None,) * rules.trick_count else "tricks.tie_break"
    claims = [(at, action) for at, action in deeds if action.kind == ActionKind.CLAIM]
    for at, claim in claims:
        is_matched = any(other.claim == claim.claim and other.seat != claim.seat for _, other in claims)
        if is_matched and (bet := _latest_side_bet(hand, at, rules)):
            yield f"{bet.key}.showdown.ties"


def bet_at_issue(finding: Finding, hand: Hand, rules: Ruleset) -> Bet | None:
    """For a foul about a count or an announcement."""
    if finding.code == Code.DENIED_FLOR:
        return next((bet for bet in rules.bets if bet.announce and bet.announce.compulsory), None)
    return _latest_side_bet(hand, finding.at, rules)


def _latest_side_bet(hand: Hand, at: int, rules: Ruleset) -> Bet | None:
    calls = (entry.action.call for entry in hand.entries[at::-1] if entry.action and entry.action.call)
    return next((rules.bets[index] for call in calls if (index := rules.calls[call].bet)), None)
