"""A game between hands: the score, whose deal it is, and how awards are booked."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from truco_rules.engine.dealing import start
from truco_rules.engine.stakes import GAME
from truco_rules.engine.state import Seating, State
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.model import Ruleset

# A redeal by the same dealer or the next, or a hand that is void for faults on both sides.
Annulment = Literal["same", "next", "both"]


class Award(NamedTuple):
    side: int
    points: int  # negative for a loss; GAME until it is booked
    at: int
    rule: str
    bet: str  # the bet's name, or what else it is for
    message: Message
    foul: Message | None = None  # what it is the price of, to be said before `message`
    clause: str = ""  # a narrower key than `rule`, which an article may be about
    cannot_win: bool = False  # it is cut so that the side stops one short of the target
    is_simultaneous: bool = False  # with the award before it, which cannot end the game without it


def seating_problem(rules: Ruleset, players: int, solo: bool) -> Message | None:
    """Why this table cannot play these rules, or None."""
    if players in (rules.solo_tables if solo else rules.team_tables) or (solo and players == 2 in rules.team_tables):
        return None
    if solo and not rules.solo_tables:
        return say("record.no-solo", ruleset=rules.name)
    if not solo and players in rules.solo_tables:
        return say("record.needs-solo", players=players)
    return say(
        "record.table-size", ruleset=rules.name, sizes=rules.solo_tables if solo else rules.team_tables, players=players
    )


def is_won(score: Sequence[int], target: int) -> bool:
    """Level scores play on, even past the target."""
    return (best := max(score)) >= target and score.count(best) == 1


@cache
def _round_the_table(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


class Scoreboard(NamedTuple):
    rules: Ruleset
    seating: Seating
    target: int  # 0 with chips
    score: tuple[int, ...]
    mano: int = 0
    carried: int = 0
    after_team_hand: bool = False
    told_duels: bool | None = None  # what a record says of the next hand, whatever was due

    @classmethod
    def opening(cls, rules: Ruleset, seating: Seating, score: tuple[int, ...] = (), target: int = 0) -> "Scoreboard":
        score = score or (rules.chips.stack if rules.chips else 0,) * len(seating.labels)
        scoreboard = cls(rules, seating, 0 if rules.chips else target or rules.target(len(seating.names)), score)
        return scoreboard._replace(mano=scoreboard.seats_from(0)[0])

    @property
    def winner(self) -> int | None:
        if self.target:
            return self.score.index(max(self.score)) if is_won(self.score, self.target) else None
        alive = [side for side, chips in enumerate(self.score) if chips > 0]
        return alive[0] if len(alive) == 1 else None

    def seats_from(self, first: int) -> tuple[int, ...]:
        """The seats still in the game, in playing order."""
        sides = self.seating.sides
        seats = _round_the_table(first, len(sides))
        return seats if self.target else tuple(seat for seat in seats if self.score[sides[seat]] > 0) or seats

    @property
    def dealer(self) -> int:
        return self.seats_from(self.mano)[-1]

    @property
    def is_duels(self) -> bool:
        duels = self.rules.duels
        if self.told_duels is not None:
            return self.told_duels
        if not (duels and self.after_team_hand and duels.players == len(self.seating.names)):
            return False
        highest = duels.highest if isinstance(duels.highest, int) else (self.target - 1) // 2
        return duels.lowest <= max(self.score) <= highest

    def rounds(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each part of the next hand: all together, or a pair for each duel."""
        seats = self.seats_from(self.mano)
        if len(seats) == 2 or not self.is_duels:
            return (seats,)
        half = len(seats) // 2
        # With an even half, opposite seats are partners, so each meets the opponent beside that one.
        return tuple((seats[i], seats[half + (i if half % 2 else i ^ 1)]) for i in range(half))

    def deal(self, order: tuple[int, ...], hands: tuple[Cards, ...], turn_up: Cards, duel: bool) -> State:
        return start(self.rules, self.seating, order, self.score, self.target, hands, turn_up, self.carried, duel)

    def rescored(self, state: State) -> State:
        """A duel is dealt with the others, but priced at the score that the earlier ones left."""
        if (state.deal.score, state.deal.carried) == (self.score, self.carried):
            return state
        return state._replace(deal=state.deal._replace(score=self.score, carried=self.carried))

    def book(self, awards: Iterable[Award]) -> tuple["Scoreboard", tuple[Award, ...]]:
        """The scoreboard after these awards, and those that were booked: none after the one that ends the game."""
        score, target = list(self.score), self.target
        booked = []
        for award in awards:
            if target and is_won(score, target) and not award.is_simultaneous:
                break
            if award.points >= GAME:
                award = award._replace(points=max(1, target - score[award.side]))
            elif target and award.points < -score[award.side]:
                award = award._replace(points=-score[award.side])
            if award.cannot_win and target and score[award.side] + award.points >= target:
                cut = sentences(award.message, say("award.one-short"))
                award = award._replace(points=max(0, target - 1 - score[award.side]), message=cut)
            score[award.side] += award.points
            booked += [award] if award.points or not award.foul else []
        return Scoreboard(self.rules, self.seating, target, tuple(score), *self[4:]), tuple(booked)

    def next_hand(self, was_duels: bool, annulled: Annulment | None, carried: int) -> "Scoreboard":
        if annulled == "same":
            return self._replace(mano=self.seats_from(self.mano)[0], carried=carried)
        mano = self.seats_from((self.mano + 1) % len(self.seating.names))[0]
        return Scoreboard(
            self.rules, self.seating, self.target, self.score, mano, carried, not was_duels, self.told_duels
        )
