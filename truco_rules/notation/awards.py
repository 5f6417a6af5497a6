"""The referee's own award: its points, and the article and reason that it may cite."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from truco_rules import limits
from truco_rules.messages import say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.parser import Lexicon, Offer, all_tokens, cut, parse, text_between
from truco_rules.notation.values import DASHES, read_amount
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.model import CONDUCT
from truco_rules.ruleset.words import keyword, plain
from truco_rules.text import shorten

_LONGEST_AMOUNT = 4  # pieces


class Grounds(NamedTuple):
    article: str  # its number, as cited; empty if there is only a reason
    key: str  # that article in the ruleset; empty if it is not there
    reason: str


@cache
def grounds_words() -> Lexicon:
    lexicon = Lexicon()
    lexicon.add_list("grounds", "article", "_ARTICLE_WORD")
    lexicon.add_list("grounds", "because", "_BECAUSE")
    return lexicon


def read_award(text: str, rules: Ruleset | None) -> tuple[int, Grounds | None]:
    """Raises `PhraseError`."""
    said = _parts(text)
    points = read_amount("adjustment", said.get("POINTS", text))
    if points is None or abs(points) >= limits.AMOUNT:
        raise PhraseError(say("record.bad-award"), text)
    number, reason = said.get("CITED", ""), said.get("REASON", "")
    if any(word.kind == "WORD" and sign.text == ":" for word, sign in pairwise(cut(reason))):
        raise PhraseError(say("record.play-in-reason"), reason)
    if not (number or reason):
        return points, None
    articles = rules.articles if rules else {}
    conduct = [key for key in articles if key.startswith(CONDUCT)]
    if number:
        key = next((key for key in (*conduct, *articles) if _same_number(articles[key].number, number)), "")
        if conduct and not key:
            numbers = list(dict.fromkeys(article.number for article in articles.values() if article.number))
            raise PhraseError(say("record.unknown-article", number=shorten(number), numbers=numbers), number)
        return points, Grounds(number, key, reason)
    named = (key for key in conduct if f"{plain(reason)} ".startswith(f"{plain(key.removeprefix(CONDUCT))} "))
    return points, Grounds("", next(named, ""), reason)


def write_award(points: int, grounds: Grounds | None, lang: str) -> str:
    if grounds and grounds.article:
        cited = f"{points}, {keyword('grounds', 'article', lang)} {grounds.article}"
        return f"{cited}: {grounds.reason}" if grounds.reason else cited
    return f"{points} {keyword('grounds', 'because', lang)} {grounds.reason}" if grounds else str(points)


def _same_number(first: str, second: str) -> bool:
    """`7.2` is not `72`, but `VIII.h` is `viii h`."""
    return [piece.key for piece in cut(first) if piece.key] == [piece.key for piece in cut(second) if piece.key]


def _parts(text: str) -> dict[str, str]:
    pieces = cut(text)
    last = len(pieces)

    def offers(at: int, expected: Container[str]) -> Iterator[Offer]:
        if at == last:
            return
        if at == 0:
            ends = range(min(_LONGEST_AMOUNT, last), 0, -1)
            amounts = (e for e in ends if read_amount("adjustment", text_between(text, pieces, 0, e)) is not None)
            yield from (Offer("POINTS", end) for end in amounts)
        yield from grounds_words().offers(pieces, at)
        if pieces[at].text in f"{DASHES},.:()º°":
            yield Offer(None, at + 1)
            return
        end = at + 1
        while end < last and pieces[end - 1].end == pieces[end].start and pieces[end].text not in ",:)":
            end += 1
        yield Offer("CITED", end - (pieces[end - 1].text == "."))
        rest = text[pieces[at].start :]
        yield Offer("REASON", last - (rest.endswith(")") and rest.count(")") > rest.count("(")))

    parsed = parse("own_award", offers, until=last)
    return {t.type: text_between(text, pieces, t.start, t.end) for t in all_tokens(parsed[0])} if parsed else {}
