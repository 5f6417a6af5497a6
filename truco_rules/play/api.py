"""`Game`: the public way to play action by action, in the notation's own words."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random

from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Scoreboard, seating_problem
from truco_rules.engine.state import Seating
from truco_rules.errors import IllegalActionError, NotationError, TrucoError
from truco_rules.messages import say
from truco_rules.notation.actions import resolve_live
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import vocabulary
from truco_rules.notation.players import Players, name_problem
from truco_rules.notation.record import Record
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import Dealt, shuffled
from truco_rules.play.player_view import Move, Turn, View, move_of, view_of
from truco_rules.play.recording import record_game
from truco_rules.play.talk import make_remark, noticed
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import UNKNOWN


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except PhraseError as error:
        raise NotationError(error.message) from None


class Game:
    """One game. Call `deal`, then `play` until nobody is `to_act`; repeat until there is a `winner`.

    Counts are stated for the players, unless `honest` is false: then they declare, and may lie. No other foul is legal.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        players: Sequence[str],
        *,
        solo: bool = False,
        score: Sequence[int] = (),
        seed: int | None = None,
        honest: bool = True,
    ) -> None:
        names = tuple(players)
        problems = (name_problem(name, names[:seat]) for seat, name in enumerate(names))
        if problem := seating_problem(ruleset, len(names), solo) or next(filter(None, problems), None):
            raise TrucoError(problem)
        seating = Seating.of(names, solo)
        if score and (len(score) != len(seating.labels) or min(score) < 0 or (ruleset.chips and not any(score))):
            raise TrucoError(say("record.score-size", given=len(score), sides=len(seating.labels)))
        self._game = LiveGame(Scoreboard.opening(ruleset, seating, tuple(score)), honest=honest)
        self._bot_draws = [Random(None if seed is None else f"{seed} seat {seat}") for seat in range(len(names))]
        self._players, self._words = Players(seating.names), vocabulary(ruleset)
        # Talk has a source of its own, so that a seed deals the same cards whatever is said.
        self._random, self._glances = Random(seed), Random(None if seed is None else f"talk {seed}")

    @property
    def score(self) -> tuple[int, ...]:
        """Points or chips by side, after the last finished hand."""
        return self._game.scoreboard.score

    @property
    def winner(self) -> int | None:
        """The side that has won, if one has."""
        return self._game.scoreboard.winner

    @property
    def to_act(self) -> tuple[str, ...]:
        """The players that the hand waits for; none between hands."""
        return tuple(self._players.names[seat] for seat in self._game.hand.to_act()) if self._game.hand else ()

    def deal(self, hands: Mapping[str, str] | None = None, turn_up: str = "") -> None:
        """Start a hand: shuffled, or with every player's cards given, such as `{"Ana": "7o 6o 4e", ...}`."""
        scoreboard = self._game.scoreboard
        if self.to_act or self.winner is not None:
            raise IllegalActionError(say("foul.cannot-deal"))
        if hands is None and not turn_up:
            self._game = self._game.deal(shuffled(scoreboard, self._random))
            return
        rules, seats, read = scoreboard.rules, scoreboard.seats_from(0), self._words.read_cards
        with _reading():
            given = {self._players.seat(name): read(text) for name, text in (hands or {}).items()}
            dealt = Dealt(tuple(given.get(seat, ()) for seat in range(len(self._players.names))), read(turn_up))
        groups = (*dealt.hands, dealt.turn_up)
        sizes = [rules.hand_size * (seat in seats) for seat in range(len(dealt.hands))] + [rules.turn_up]
        distinct = {card for group in groups for card in group if 0 <= card < UNKNOWN}
        is_kept = rules.dealer_keeps and set(dealt.turn_up) <= set(dealt.hands[scoreboard.dealer])
        if list(map(len, groups)) != sizes or len(distinct) < sum(sizes) - is_kept or is_kept != rules.dealer_keeps:
            raise NotationError(say("record.incomplete-deal", cards=rules.hand_size, turn_up=rules.turn_up))
        self._game = self._game.deal(dealt)

    def legal(self, player: str) -> tuple[Move, ...]:
        """All that this player may do now. Some calls are legal out of turn."""
        seat, hand = self._seat(player), self._game.hand
        if hand is None:
            return ()
        return tuple(move_of(hand.state, action) for action in hand.legal(seat))

    def play(self, player: str, move: Move | str) -> None:
        """Raises `NotationError` if the text is not understood, and `IllegalActionError` if it is not legal."""
        seat, hand = self._seat(player), self._game.hand
        if hand is None:
            raise IllegalActionError(say("foul.not-dealt"))
        with _reading():
            action = resolve_live(self._words.meaning(str(move), seat), hand.state)
        if refusal := hand.refuse(action):
            raise IllegalActionError(refusal.message, refusal.code, refusal.rule)
        self._game = self._game.play(action)

    def remarks(self, player: str) -> tuple[str, ...]:
        """The names of the phrases and signals that this player may give now."""
        return tuple(self._game.open_remarks(self._seat(player)))

    def tell(self, player: str, remark: str) -> None:
        """Raises `IllegalActionError` if it is not one of `remarks`."""
        seat, hand = self._seat(player), self._game.hand
        if hand is None or remark not in self._game.open_remarks(seat):
            raise IllegalActionError(say("table.cannot-tell"), Code.CALL_NOT_ALLOWED, "talk")
        self._game = self._game.tell(make_remark(hand.state, seat, remark, self._glances))

    def view(self, player: str) -> View:
        """The latest hand as this player knows it."""
        seat = self._seat(player)
        if self._game.hand is None:
            return View({}, (), (), ())
        return view_of(self._game.hand.view(seat), noticed(self._game.hand.state, self._game.hand.talk, seat))

    def turn(self, player: str) -> Turn:
        """What to hand to this player's bot."""
        seat, hand = self._seat(player), self._game.in_play
        if hand is None:
            raise IllegalActionError(say("foul.not-dealt"))
        talk = noticed(hand.state, hand.talk, seat)
        return Turn(hand.view(seat), seat, hand.legal(seat), self._bot_draws[seat], talk)

    def record(self) -> Record:
        """The game so far, with every card."""
        return record_game(self._game.opening, self._game.hands)

    def _seat(self, name: str) -> int:
        with _reading():
            return self._players.seat(name)
