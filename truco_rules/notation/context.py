"""Statements that only the rest of their hand makes plain, rewritten so that each says one thing.

`Beto: quiero y tira el 4` is two statements, `Léo: 3` a card where no count is due, `ellos no quieren` is one answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from truco_rules.engine.actions import (
    ACCEPT,
    CALL,
    CARD_PLAYS,
    CLAIM,
    CONCEDE,
    DECLINE,
    LEAVE,
    LEAVE_ALONE,
    NO_SHOW,
    PLAY,
    SHOW,
)
from truco_rules.messages import say
from truco_rules.notation import record as kinds
from truco_rules.notation.actions import spell_phrase
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import FOLD, HOLDS, Deed, Phrase
from truco_rules.notation.record import Statement
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.ruleset.model import Call, Ruleset
from truco_rules.ruleset.words import keyword

Move = tuple[int, Phrase]  # a seat, and what it did
_ANSWERS = (ACCEPT, DECLINE, FOLD)


class Context:
    """A hand's moves so far."""

    def __init__(self, rules: Ruleset, names: tuple[str, ...], language: str) -> None:
        self.rules, self.names, self.language = rules, names, language
        self.moves: list[Move] = []

    def calls(self) -> list[Call]:
        return [self.rules.calls[phrase.call] for _, phrase in self.moves if phrase.kind == CALL]

    def plain_statements(
        self, statement: Statement, seats: Sequence[int], deeds: Sequence[Deed], following: Phrase | None
    ) -> list[Statement]:
        """`following` is the next thing done in the hand. Raises `PhraseError`."""
        found = []
        before = len(self.moves)
        try:
            for deed in deeds:
                for seat in self._speakers(seats, deed):
                    for phrase in self._phrases(seat, deed, following):
                        self.moves.append((seat, phrase))
                        found.append(self._statement(statement, seat, phrase))
            if len(found) == 1 == len(deeds) and self.moves[-1][1] == deeds[0].phrase and found[0].kind == kinds.ACTION:
                found[0].text = statement.text
        finally:
            del self.moves[before:]
        if not found:
            return [replace(statement, kind=kinds.COMMENT, who="", text=f"{statement.who}: {statement.text}")]
        found[-1] = replace(found[-1], mark=statement.mark, comments=statement.comments, remark=statement.remark)
        return found

    def _statement(self, typed: Statement, seat: int, phrase: Phrase) -> Statement:
        statement = replace(typed, who=self.names[seat], mark="", comments=(), remark="")
        if phrase.kind == HOLDS:
            unseen = (UNKNOWN,) * (self.rules.hand_size - len(phrase.cards))
            return replace(statement, kind=kinds.DEAL, text=spell_cards(self.rules, phrase.cards + unseen))
        if phrase.kind in (*CARD_PLAYS, SHOW) and min(phrase.cards) < 0:
            verb = "" if phrase.kind == PLAY else f"{phrase.kind} "
            return replace(statement, text=verb + spell_cards(self.rules, phrase.cards))
        said = "tengo " if phrase.kind == CLAIM and len(phrase.claim) == 1 and phrase.claim[0] < 13 else ""
        text = (
            phrase.kind if phrase.kind in (ACCEPT, DECLINE) and self.rules.chips else spell_phrase(phrase, self.rules)
        )
        return replace(statement, text=text if self.rules.chips else said + text)

    def _speakers(self, seats: Sequence[int], deed: Deed) -> Sequence[int]:
        """Partners can answer, concede or leave with one voice. Anything else is one player's doing."""
        kind = deed.phrase.kind
        if (
            len(seats) == 1
            or kind in (CONCEDE, NO_SHOW)
            or (kind == LEAVE and self.rules.leaving.takes_out == "player")
        ):
            return seats
        if kind in (*_ANSWERS, LEAVE) or (kind == CALL and self._answers_a_call(deed.phrase)):
            gone = {seat for seat, phrase in self.moves if phrase.kind in (LEAVE, LEAVE_ALONE)}
            return [seat for seat in seats if seat not in gone][:1] or seats[:1]
        raise PhraseError(say("record.which-player", names=[self.names[seat] for seat in seats]))

    def _answers_a_call(self, phrase: Phrase) -> bool:
        return bool(self.moves) and self.moves[-1][1].call in self.rules.calls[phrase.call].after

    def _phrases(self, seat: int, deed: Deed, following: Phrase | None) -> Iterator[Phrase]:
        phrase, calls = deed.phrase, self.calls()
        if deed.or_card and self._is_card(seat, deed, following):
            yield Phrase(PLAY, (UNKNOWN + deed.or_card,))
        elif deed.held is not None:
            said = [earlier.claim[0] for speaker, earlier in self.moves if speaker == seat and earlier.kind == CLAIM]
            if said[-1:] != [deed.held] and (said or phrase.kind == SHOW):
                example = f"{keyword('statements', 'deal', self.language)} {self.names[seat]}"
                raise PhraseError(say("record.true-count", count=deed.held, example=example), deed.text)
            yield from [phrase] if phrase.kind == SHOW or not said else []
        elif phrase.accepting:
            last = calls[-1] if calls else None
            if last and last.name == deed.about:
                yield Phrase(ACCEPT)
            elif last and last.bet != self.rules.calls[phrase.call].bet and not deed.about and self.moves[-1][1].call:
                yield from (Phrase(ACCEPT), phrase._replace(accepting=False))
            elif deed.about and not self._answers_a_call(phrase):
                if deed.about not in (call.name for call in calls):
                    raise PhraseError(
                        say("record.accept-or-raise", call=self.rules.calls[deed.about].spoken()), deed.text, "context"
                    )
                yield Phrase(ACCEPT)
            else:
                yield phrase
        elif deed.about and deed.about not in (call.name for call in calls):
            raise PhraseError(
                say("record.answer-without-call", call=self.rules.calls[deed.about].spoken()), deed.text, "context"
            )
        else:
            yield phrase

    def _is_card(self, seat: int, deed: Deed, following: Phrase | None) -> bool:
        """Whether a bare number is a card whose suit is forgotten."""
        if deed.phrase.kind == CLAIM:
            is_count = following and (
                following.kind == CONCEDE or (following.kind == CLAIM and following.claim[0] > 13)
            )
            return not self._count_is_due(seat, bool(is_count))
        call = self.rules.calls[deed.phrase.call]
        if (self.moves and self.moves[-1][1].kind == CALL) or (following and following.kind in _ANSWERS):
            return False
        if not any(made.name in call.after for made in self.calls()) or call in self.calls():
            return True
        if following is None or following.kind in (LEAVE, LEAVE_ALONE):
            raise PhraseError(
                say("record.call-or-card", word=deed.text, call=call.spoken(), card=f"{deed.or_card}x"), deed.text
            )
        return not (following.kind == CALL and call.name in self.rules.calls[following.call].after)

    def _count_is_due(self, seat: int, is_count_next: bool) -> bool:
        """From a bet on counts until the player has spoken, or the cards go on."""
        due = False
        announcing: set[int] = set()
        for speaker, phrase in self.moves:
            call = self.rules.calls.get(phrase.call) if phrase.kind == CALL else None
            if call and call.bet:
                announcing |= {speaker % 2} if self.rules.bets[call.bet].announce else set()
                due = len(announcing) > 1 if call.role == "announce" else call.role != "concede"
            elif phrase.kind in (DECLINE, *CARD_PLAYS) or (speaker == seat and phrase.kind in (CLAIM, CONCEDE)):
                due = False
        played = sum(speaker == seat and phrase.kind in CARD_PLAYS for speaker, phrase in self.moves)
        spoken = any(speaker == seat and phrase.kind in (CLAIM, CONCEDE) for speaker, phrase in self.moves)
        contested = any(call.bet for call in self.calls())
        among_counts = (self.moves[-1:] and self.moves[-1][1].kind == CLAIM) or is_count_next
        return due or played >= self.rules.trick_count or (contested and not spoken and among_counts)


def spell_cards(rules: Ruleset, cards: Sequence[int]) -> str:
    """A trump that is known only by its nickname keeps it."""
    nicknames = {meanings[0]: name for name, meanings in rules.deck.nicknames.items() if len(meanings) == 1}
    return " ".join(nicknames[card] if card < 0 else rules.deck.spell((card,)) for card in cards)
