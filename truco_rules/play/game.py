"""A game in play, and the loop that plays it on. The API, the terminal, the web table, check and simulate run on it."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from random import Random
from types import MappingProxyType
from typing import Final, NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import Action
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.notation.writer import write_record
from truco_rules.play.hand import Dealt, FinishedHand, LiveHand, shuffled
from truco_rules.play.recording import Comments, record_game
from truco_rules.play.talk import Remark, open_remarks

# A game for chips need never end, and its record must stay within what the referee reads.
MOST_HANDS: Final = 1000
MOST_IDLE_HANDS: Final = 100
_MOST_REMARKS: Final = limits.ANNOTATIONS_PER_MATCH // 2


class Deadlock(Enum):
    """How badly made rules can keep a game from ending."""

    NO_MOVE = auto()
    ENDLESS_HAND = auto()
    NOBODY_SCORES = auto()


class LiveGame(NamedTuple):
    """Immutable, so that a change can be stored before anyone sees it."""

    opening: Scoreboard
    most_hands: int = MOST_HANDS
    earlier: tuple[FinishedHand, ...] = ()
    hand: LiveHand | None = None  # the latest, which may be finished
    comments: Comments = MappingProxyType({})
    stopped: str = ""  # if the game was ended early, the comment that says so
    honest: bool = True  # the true counts are stated for the players

    @property
    def scoreboard(self) -> Scoreboard:
        """After the last finished hand."""
        if self.hand is None:
            return self.opening
        return self.hand.result.after if self.hand.result else self.hand.opening

    @property
    def number(self) -> int:
        """Of the latest hand."""
        return len(self.earlier) + (self.hand is not None)

    @property
    def finished(self) -> tuple[FinishedHand, ...]:
        return (*self.earlier, self.hand.result) if self.hand and self.hand.result else self.earlier

    @property
    def hands(self) -> tuple[FinishedHand | LiveHand, ...]:
        return (*self.earlier, self.hand.result or self.hand) if self.hand else ()

    @property
    def in_play(self) -> LiveHand | None:
        return self.hand if self.hand and not self.hand.result and not self.stopped else None

    @property
    def over(self) -> bool:
        if self.in_play:
            return False
        return bool(self.stopped) or self.scoreboard.winner is not None or self.number >= self.most_hands

    @property
    def deadlock(self) -> Deadlock | None:
        if hand := self.in_play:
            if len(hand.state.log) >= limits.STATEMENTS_PER_HAND:
                return Deadlock.ENDLESS_HAND
            waiting = hand.to_act()
            return None if waiting and all(map(hand.legal, waiting)) else Deadlock.NO_MOVE
        idle = (done.before.score == done.after.score for done in self.finished[-MOST_IDLE_HANDS:])
        return Deadlock.NOBODY_SCORES if self.number >= MOST_IDLE_HANDS and all(idle) else None

    def deal(self, dealt: Dealt) -> "LiveGame":
        hand, last = LiveHand.deal(self.scoreboard, dealt, self.honest), self.hand
        if last and last.result and (faults := last.earlier_faults + last.result.faults):
            hand = hand._replace(earlier_faults=faults)
        return self._replace(earlier=self.finished, hand=hand)

    def play(self, action: Action, comment: str = "") -> "LiveGame":
        hand = self.hand
        assert hand
        place = (self.number, len(hand.duels), len(hand.state.log))
        comments = {**self.comments, place: comment} if comment else self.comments
        return self._replace(hand=hand.play(action), comments=comments)

    def open_remarks(self, seat: int) -> list[str]:
        """The phrases and signals that this seat may give now."""
        hand = self.in_play
        names = open_remarks(hand.state, hand.talk, seat) if hand else []
        return names if names and sum(len(past.talk) for past in self.earlier) < _MOST_REMARKS else []

    def tell(self, remark: Remark) -> "LiveGame":
        assert self.hand
        return self._replace(hand=self.hand._replace(talk=(*self.hand.talk, remark)))

    def record(self, ruleset: str, tags: Mapping[str, str] | None = None, lang: str = "en") -> str:
        """With every card. `ruleset` is what the header says, and `lang` is for the talk."""
        record = record_game(self.opening, self.hands, ruleset, tags, self.comments, lang)
        if self.stopped and record.hands:
            record.hands[-1].statements.append(Statement(StatementKind.COMMENT, "", self.stopped))
        return write_record(record)


def play_on(
    game: LiveGame,
    random: Random,
    take_turn: Callable[[LiveGame, LiveHand], LiveGame],
    shuffle: Callable[[Scoreboard, Random], Dealt] = shuffled,
) -> Iterator[LiveGame]:
    """The game after each deal and each action, until it is over or in deadlock. `random` only deals."""
    while not (game.over or game.deadlock):
        hand = game.in_play
        game = take_turn(game, hand) if hand else game.deal(shuffle(game.scoreboard, random))
        yield game


def play_game(opening: Scoreboard, random: Random, choose: Callable[[LiveHand], Action], most_hands: int) -> LiveGame:
    """A whole game in which `choose` makes every move."""
    start = LiveGame(opening, most_hands)
    *_, end = start, *play_on(start, random, lambda game, hand: game.play(choose(hand)))
    return end
