"""Statements that only the rest of their hand makes plain, rewritten so that each says one thing.

`Beto: quiero y tira el 4` is two statements, `Léo: 3` a card where no count is due, `ellos no quieren` is one answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, DEPARTURES, ON_COUNTS, Action, ActionKind
from truco_rules.messages import say
from truco_rules.notation.actions import standard_words
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import REPLIES, Deed
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.ruleset.model import Call, Ruleset
from truco_rules.ruleset.words import keyword


class Context:
    """A hand's moves so far."""

    def __init__(self, rules: Ruleset, names: tuple[str, ...], language: str) -> None:
        self.rules, self.names, self.language = rules, names, language
        self.moves: list[Action] = []

    def calls(self) -> list[Call]:
        said = (self.rules.calls[action.call] for action in self.moves if action.kind == ActionKind.CALL)
        return [made for call in said for made in (call, *map(self.rules.calls.__getitem__, call.makes))]

    def plain_statements(
        self, statement: Statement, seats: Sequence[int], deeds: Sequence[Deed], following: Action | None
    ) -> list[Statement]:
        """`following` is the next thing done in the hand. Raises `PhraseError`."""
        found = []
        before = len(self.moves)
        try:
            for deed in self._one_for_each_call(deeds, statement.text):
                for seat in self._speakers(seats, deed):
                    for action in self._actions(seat, deed, following):
                        self.moves.append(action._replace(seat=seat))
                        found.append(self._statement(statement, seat, action, deed.is_deal))
            is_as_typed = len(found) == 1 == len(deeds) and self.moves[-1]._replace(seat=0) == deeds[0].action
            if is_as_typed and found[0].kind == StatementKind.ACTION:
                found[0].text = statement.text
        finally:
            del self.moves[before:]
        if not found:
            return [replace(statement, kind=StatementKind.COMMENT, who="", text=f"{statement.who}: {statement.text}")]
        found[-1] = replace(found[-1], mark=statement.mark, comments=statement.comments, remark=statement.remark)
        return found

    def _one_for_each_call(self, deeds: Sequence[Deed], text: str) -> Sequence[Deed]:
        """Two answers in a breath are for two calls made at once, or else are one, as in `pode vir, aceito`."""
        if not all(deed.action.kind in ANSWERS or (deed.about and deed.action.accepting) for deed in deeds):
            return deeds
        if self._awaited() > 1:
            is_in_order = self.rules.bets[0].joint_answer == "in-order"
            is_named = all(deed.about for deed in deeds)
            if len(deeds) == 1 or is_in_order or is_named:
                return [*deeds, *deeds] if deeds[0].is_for_all and is_in_order else deeds
        if len({deed.action for deed in deeds}) > 1:
            raise PhraseError(say("record.two-at-once", word=text), text)
        return deeds[:1]

    def _awaited(self) -> int:
        """How many calls were just made in one breath."""
        talk = list(takewhile(lambda move: move.kind == ActionKind.CALL, reversed(self.moves)))
        calls = [self.rules.calls[move.call] for move in talk if move.seat == talk[-1].seat or len(talk) == 1]
        blind = [name for call in calls for name in call.makes]
        joined = len(talk) > 1 and talk[0].seat == talk[1].seat and self.rules.has_joint_calls
        return min(2, len({self.rules.calls[name].bet > 0 for name in blind}) or 1 + joined)

    def _statement(self, typed: Statement, seat: int, action: Action, is_deal: bool) -> Statement:
        statement = replace(typed, who=self.names[seat], mark="", comments=(), remark="")
        if is_deal:
            unseen = (UNKNOWN,) * (self.rules.hand_size - len(action.cards))
            return replace(statement, kind=StatementKind.DEAL, text=spell_cards(self.rules, action.cards + unseen))
        if action.kind in (*CARD_PLAYS, ActionKind.SHOW) and min(action.cards) < 0:
            verb = "" if action.kind == ActionKind.PLAY else f"{action.kind} "
            return replace(statement, text=verb + spell_cards(self.rules, action.cards))
        said = "tengo " if action.kind == ActionKind.CLAIM and action.claim[0] < 13 else ""
        text = action.kind if action.kind in ANSWERS and self.rules.chips else standard_words(action, self.rules)
        return replace(statement, text=text if self.rules.chips else said + text)

    def _speakers(self, seats: Sequence[int], deed: Deed) -> Sequence[int]:
        """Partners can answer, concede or leave with one voice. Anything else is one player's doing."""
        kind = deed.action.kind
        leaves_alone = kind == ActionKind.LEAVE and self.rules.leaving.takes_out == "player"
        if len(seats) == 1 or kind in (ActionKind.CONCEDE, ActionKind.NO_SHOW) or leaves_alone:
            return seats
        if kind in (*REPLIES, ActionKind.LEAVE) or (kind == ActionKind.CALL and self._answers_a_call(deed.action)):
            gone = {action.seat for action in self.moves if action.kind in DEPARTURES}
            return [seat for seat in seats if seat not in gone][:1] or seats[:1]
        raise PhraseError(say("record.which-player", names=[self.names[seat] for seat in seats]))

    def _answers_a_call(self, action: Action) -> bool:
        return bool(self.moves) and self.moves[-1].call in self.rules.calls[action.call].after

    def _actions(self, seat: int, deed: Deed, following: Action | None) -> Iterator[Action]:
        action, calls = deed.action, self.calls()
        about = self.rules.calls.get(deed.about)
        unmade = about.spoken() if about and about not in calls else None  # a call that is answered, but was never made
        if deed.or_card and self._is_card(seat, deed, following):
            yield Action(seat, ActionKind.PLAY, (UNKNOWN + deed.or_card,))
        elif deed.held is not None:
            said = [move.claim[0] for move in self.moves if move.seat == seat and move.kind == ActionKind.CLAIM]
            if said[-1:] != [deed.held] and (said or action.kind == ActionKind.SHOW):
                example = f"{keyword('statements', 'deal', self.language)} {self.names[seat]}"
                raise PhraseError(say("record.true-count", count=deed.held, example=example), deed.text)
            yield from [action] if action.kind == ActionKind.SHOW or not said else []
        elif action.accepting:
            last = calls[-1] if calls else None
            is_another_bet = last and last.role in ("bet", "blind") and last.bet != self.rules.calls[action.call].bet
            if (last and last.name == deed.about) or (about in calls[-2:] and self._awaited() > 1):
                yield Action(seat, ActionKind.ACCEPT, call=deed.about if self.rules.has_joint_calls else "")
            elif is_another_bet and not deed.about and self.moves[-1].call:
                yield from (Action(seat, ActionKind.ACCEPT), action._replace(accepting=False))
            elif deed.about and not self._answers_a_call(action):
                if unmade:
                    raise PhraseError(say("record.accept-or-raise", call=unmade), deed.text, "context")
                yield Action(seat, ActionKind.ACCEPT, call=deed.about if self.rules.has_joint_calls else "")
            else:
                yield action
        elif unmade:
            raise PhraseError(say("record.answer-without-call", call=unmade), deed.text, "context")
        else:
            yield action

    def _is_card(self, seat: int, deed: Deed, following: Action | None) -> bool:
        """Whether a bare number is a card whose suit is forgotten."""
        if deed.action.kind == ActionKind.CLAIM:
            concedes = following is not None and following.kind == ActionKind.CONCEDE
            claims = following is not None and following.kind == ActionKind.CLAIM and following.claim[0] > 13
            return not self._count_is_due(seat, concedes or claims)
        call = self.rules.calls[deed.action.call]
        if (self.moves and self.moves[-1].kind == ActionKind.CALL) or (following and following.kind in REPLIES):
            return False
        if not any(made.name in call.after for made in self.calls()) or call in self.calls():
            return True
        if following is None or following.kind in DEPARTURES:
            doubt = say("record.call-or-card", word=deed.text, call=call.spoken(), card=f"{deed.or_card}x")
            raise PhraseError(doubt, deed.text)
        return not (following.kind == ActionKind.CALL and call.name in self.rules.calls[following.call].after)

    def _count_is_due(self, seat: int, is_count_next: bool) -> bool:
        """From a bet on counts until the player has spoken, or the cards go on."""
        due = False
        announcing: set[int] = set()
        for action in self.moves:
            call = self.rules.calls.get(action.call) if action.kind == ActionKind.CALL else None
            if call and call.makes:
                due = True
            elif call and call.bet:
                announcing |= {action.seat % 2} if self.rules.bets[call.bet].announce else set()
                due = len(announcing) > 1 if call.role == "announce" else call.role != "concede"
            elif action.kind in (ActionKind.DECLINE, *CARD_PLAYS) or (action.seat == seat and action.kind in ON_COUNTS):
                due = False
        played = sum(action.seat == seat and action.kind in CARD_PLAYS for action in self.moves)
        spoken = any(action.seat == seat and action.kind in ON_COUNTS for action in self.moves)
        contested = any(call.bet for call in self.calls())
        among_counts = (self.moves[-1:] and self.moves[-1].kind == ActionKind.CLAIM) or is_count_next
        return due or played >= self.rules.trick_count or (contested and not spoken and among_counts)


def spell_cards(rules: Ruleset, cards: Sequence[int]) -> str:
    """A trump that is known only by its nickname keeps it."""
    nicknames = {meanings[0]: name for name, meanings in rules.deck.nicknames.items() if len(meanings) == 1}
    return " ".join(nicknames[card] if card < 0 else rules.deck.spell((card,)) for card in cards)
