"""A game with people in it: what they type comes in, and a record comes out."""

from collections.abc import Mapping
from random import Random
from typing import Final, NamedTuple

from truco_rules.engine.actions import Action, Code
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.messages import say
from truco_rules.notation.actions import resolve_live, spell_action
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import vocabulary
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.notation.writer import write_record
from truco_rules.play.errors import RefusedError
from truco_rules.play.game import Dealt, FinishedHand, LiveHand, shuffled
from truco_rules.play.recording import Comments, record_game
from truco_rules.ruleset.cards import UNKNOWN

# A game for chips need never end, and its record must stay within what the referee reads.
MOST_HANDS: Final = 1000


class TableGame(NamedTuple):
    """Immutable, so that a change can be stored before anyone sees it."""

    opening: Scoreboard
    comments: Comments
    earlier: tuple[FinishedHand, ...] = ()
    hand: LiveHand | None = None  # the latest, which may be finished
    stopped: str = ""  # if the game was ended early, the comment that says so

    @property
    def scoreboard(self) -> Scoreboard:
        """After the last finished hand."""
        if self.hand is None:
            return self.opening
        return self.hand.result.after if self.hand.result else self.hand.opening

    @property
    def number(self) -> int:
        return len(self.earlier) + (self.hand is not None)

    @property
    def in_play(self) -> LiveHand | None:
        return self.hand if self.hand and not self.hand.result and not self.stopped else None

    @property
    def over(self) -> bool:
        return not self.in_play and (
            bool(self.stopped) or self.scoreboard.winner is not None or self.number >= MOST_HANDS
        )

    def shuffle(self, random: Random) -> Dealt:
        return shuffled(self.scoreboard, random)

    def deal(self, dealt: Dealt) -> "TableGame":
        earlier = (*self.earlier, self.hand.result) if self.hand and self.hand.result else self.earlier
        return self._replace(earlier=earlier, hand=LiveHand.deal(self.scoreboard, dealt))

    def read(self, seat: int, text: str) -> Action:
        """The legal action that a player's words mean. A refusal tells nothing about unseen cards."""
        hand = self.in_play
        if hand is None:
            raise RefusedError("not-playing")
        seen = hand.view(seat)
        action = self._meaning(hand, seat, text)
        if hand.refuse(action) is None:
            return action
        for option in hand.legal(seat):
            same_call = option.limit and (option.kind, option.call) == (action.kind, action.call)
            if same_call and not option.amount <= action.amount <= option.limit:
                raise RefusedError("illegal", say("table.amount-range", least=option.amount, most=option.limit))
        held = seen.held[seat]
        if not set(action.cards) <= set(held) and (held or UNKNOWN not in action.cards):
            blind = hand.state.held[seat] and not held
            raise RefusedError(
                "illegal", say("foul.blind", name=seen.name(seat)) if blind else say("table.not-your-card")
            )
        refusal = hand._replace(state=seen).refuse(action)
        raise RefusedError("illegal", say("table.not-played", cause=refusal.message) if refusal else None)

    def _meaning(self, hand: LiveHand, seat: int, text: str) -> Action:
        rules, state = self.opening.rules, hand.state

        def read_in(alphabets: tuple[str, ...]) -> Action:
            return resolve_live(vocabulary(rules, alphabets).meaning(text, seat), state)

        try:
            return read_in(())
        except PhraseError as error:
            complaint = error.message
        # A suit letter with two meanings will do, if only one of them can be played.
        readings = set()
        for alphabet in rules.deck.alphabets:
            try:
                readings.add(read_in((alphabet,)))
            except PhraseError:
                continue
        playable = [action for action in readings if hand.refuse(action) is None]
        if len(playable) != 1:
            raise RefusedError(Code.UNREADABLE, complaint)
        return playable[0]

    def play(self, action: Action, comment: str = "") -> "TableGame":
        hand = self.hand
        assert hand
        place = (self.number, len(hand.duels), len(hand.state.log))
        comments = {**self.comments, place: comment} if comment else self.comments
        return self._replace(hand=hand.play(action), comments=comments)

    def words_since(self, before: "TableGame") -> str:
        """The action that followed `before`, as the record has it: with the real card, even in a blind hand."""
        assert self.hand and before.hand
        state = (*self.hand.duels, self.hand.state)[len(before.hand.duels)]
        return spell_action(state.log[len(before.hand.state.log)][0], before.hand.state)

    def record(self, ruleset: str, tags: Mapping[str, str]) -> str:
        """With every card. `ruleset` is what the header says."""
        hands: list[FinishedHand | LiveHand] = [*self.earlier, *([self.hand] if self.hand else [])]
        record = record_game(self.opening, hands, ruleset, tags, self.comments)
        if self.stopped and record.hands:
            record.hands[-1].statements.append(Statement(StatementKind.COMMENT, "", self.stopped))
        return write_record(record)
