"""What stands in round brackets: a variation, a remark, or more of the story, which must not be hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, ON_COUNTS, SHOWINGS, Action, ActionKind
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.lines import has_keyword
from truco_rules.notation.parser import cut
from truco_rules.notation.phrases import REPLIES, Vocabulary
from truco_rules.notation.record import Statement, StatementKind

_NEVER_ACTIONS = (StatementKind.MANO, StatementKind.DEALER, StatementKind.TURN_UP)
_CLAIMS = (*ON_COUNTS, ActionKind.SAME, ActionKind.REFINE)
_WORDS_OF_FACT = {
    *("CALL", "_ACCEPT", "_DECLINE", "ANSWER", "_HIDE", "_SHOWS", "_NO_SHOW", "HAS", "HAD"),
    *("RANK", "SUIT", "COUNT", "CATEGORY", "RAISE"),
}


def without_false_variations(statements: Sequence[Statement], vocabulary: Vocabulary) -> list[Statement]:
    """Undoes brackets that finish the action before them, name the mano or a trick's taker, or hold a mere remark."""
    kept: list[Statement] = []
    for statement in statements:
        if statement.kind == StatementKind.VARIATION:
            kept[-1:] = _undone(kept[-1:], statement, vocabulary)
        else:
            kept.append(statement)
    return kept


def _undone(before: list[Statement], brackets: Statement, vocabulary: Vocabulary) -> Iterator[Statement]:
    body, last = brackets.body, before[0] if before else brackets
    facts = _NEVER_ACTIONS if last.kind == StatementKind.TRICK else (*_NEVER_ACTIONS, StatementKind.TRICK)
    if body and all(statement.kind in facts for statement in body):
        yield from (*before, *body)
    elif [statement.kind for statement in body] != [StatementKind.UNREADABLE] or not before:
        yield from (*before, brackets)
    elif last.kind == StatementKind.ACTION and _is_one_deed(whole := f"{last.text} {body[0].text}", vocabulary):
        yield replace(last, text=whole)  # `3 de oro (tapada)`
    elif states_no_fact(body[0].text, vocabulary):
        yield replace(last, comments=(*last.comments, body[0].text))
    else:
        yield from (*before, brackets)


def _is_one_deed(text: str, vocabulary: Vocabulary) -> bool:
    try:
        deed, *others = vocabulary.deeds(text)
    except PhraseError:
        return False
    return not others and len(deed.action.cards) <= vocabulary.rules.tricks.cards_per_play


def states_no_fact(text: str, vocabulary: Vocabulary) -> bool:
    pieces, at = cut(text), 0
    while at < len(pieces):
        offers = vocabulary.lexicon.offers(pieces, at)
        meanings = {offer.terminal for offer in offers if offer.end == offers[0].end}
        if pieces[at].kind == "NUMBER" or (meanings & _WORDS_OF_FACT and not meanings & {"ARTICLE", "NICKNAME"}):
            return False
        at = offers[0].end if offers else at + 1
    return not has_keyword(text)


def can_replace(old: Action, new: Action) -> bool:
    """Whether a variation that starts so could stand for the action before it."""
    same_seat, same_side = old.seat == new.seat, old.seat % 2 == new.seat % 2
    if new.kind in SHOWINGS:
        return old.kind in SHOWINGS and same_seat
    if new.kind in _CLAIMS:
        return old.kind in _CLAIMS and same_side
    if new.kind in ANSWERS:
        return old.kind not in CARD_PLAYS and (same_side or old.kind in REPLIES)
    return same_seat or new.kind not in CARD_PLAYS or old.kind not in CARD_PLAYS
