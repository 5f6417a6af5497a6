"""Best play with every card face up: one side against all the others."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from typing import Final, Literal

from truco_rules.analysis.trick_tree import NO_PLAY, Levels, PlayValues, TooHardError, TrickNode, after_play, without
from truco_rules.engine.state import State
from truco_rules.engine.tricks import Result, Unwon

Fate = Literal["won", "void", "lost", "unsolved"]
WON: Final = "won"
VOID: Final = "void"  # nobody takes it
LOST: Final = "lost"
UNSOLVED: Final = "unsolved"

_STEPS_PER_DEAL = 200_000
_REMEMBERED = 200_000

Option = tuple[int, "Holding"]  # a play's value, and what it leaves


def fate_of(winner: Result, side: int) -> Fate:
    return WON if winner == side else VOID if winner is Unwon.DRAWN else LOST


class Holding:
    """The plays open to one seat. Given several holdings, the seat may play from any of them."""

    def __init__(self, solver: "OpenCardSolver", *holdings: Levels) -> None:
        self.solver, self.holdings = solver, holdings

    @cached_property
    def face_up(self) -> list[Option]:
        """Those that keep most in hand come first."""
        solver = self.solver
        solver.steps += 10
        moves = dict.fromkeys(
            (solver.values[play], solver.hand(without(levels, play)))
            for levels in self.holdings
            for play in combinations(levels, solver.play_size)
        )
        return sorted(moves, key=lambda move: -move[1].worth)

    @cached_property
    def any_way(self) -> list[Option]:
        return self.face_up + list(dict.fromkeys((0, rest) for _, rest in self.face_up))

    @cached_property
    def highest(self) -> list[Option]:
        return [(levels[-1], self.solver.hand(levels[:-1])) for levels in self.holdings]

    @cached_property
    def strongest(self) -> Option:
        levels, values = self.holdings[0], self.solver.values
        play = max(combinations(levels, self.solver.play_size), key=values.__getitem__)
        return values[play], self.solver.hand(without(levels, play))

    @cached_property
    def worth(self) -> int:
        """Its plays added up, strongest first: a guess at its worth, and with one play left, that play's value."""
        return self.strongest[0] + self.strongest[1].worth if self.holdings[0] else 0

    @cached_property
    def peak(self) -> int:
        return max(value for value, _ in self.face_up)

    @cached_property
    def last_two(self) -> list[tuple[int, int]]:
        """The values that it can play in the last two tricks."""
        return sorted({(value, rest.worth) for value, rest in self.face_up}, reverse=True)

    @cached_property
    def best_last_two(self) -> list[tuple[int, int]]:
        """Without those that another matches in both tricks."""
        kept: list[tuple[int, int]] = []
        for pair in self.last_two:
            if not kept or pair[1] > kept[-1][1]:
                kept.append(pair)
        return kept

    def covers(self, other: "Holding") -> bool:
        """Whether it can match, in both of the last two tricks, anything that the other can play."""
        return all(any(a >= c and b >= d for a, b in self.best_last_two) for c, d in other.best_last_two)

    def moves(self, node: TrickNode) -> list[Option]:
        return self.highest if node.highest_only else self.any_way if node.may_hide else self.face_up


def _uncovered(moves: list[Option]) -> list[Option]:
    kept: list[Option] = []
    for move in moves:
        if not any(rest.covers(move[1]) for _, rest in kept):
            kept.append(move)
    return kept


class OpenCardSolver:
    """Solves many deals from one position. `steps` measures the work done, the same on every machine."""

    def __init__(self, state: State, side: int) -> None:
        tricks = state.deal.rules.tricks
        self.node, self.values, self.play_size = TrickNode(state), PlayValues(state), tricks.cards_per_play
        self.side, self.ours = side, state.deal.setup.members[side]
        self.two_sides = len(state.live_sides()) == 2
        # With more sides, a card may be hidden to let another opponent win, so even the last is a choice.
        self.last_is_forced = self.two_sides or not tricks.face_down_from
        # In a stack, a seat may have no part in the last trick.
        self.last_is_forced &= tricks.after_tie != "stacked" or len(state.deal.setup.order) == 2
        self.draws = tricks.tie_break == "nobody" or tricks.all_tied in ("nobody", "carry-over")
        self.prunes = self.two_sides and self.play_size > 1
        self.steps = self._stop = 0
        self._choices: dict[tuple[Holding, bool, int, int], tuple[list[Option], list[Holding]]] = {}
        self._goal: tuple[Result, ...] = ()
        self._hands: dict[tuple[Levels, ...], Holding] = {}
        self._known: dict[tuple[object, ...], bool] = {}

    def hand(self, *holdings: Levels) -> Holding:
        if (hand := self._hands.get(holdings)) is None:
            hand = self._hands[holdings] = Holding(self, *holdings)
        return hand

    def result(self, held: Sequence[Levels]) -> Fate:
        """How the hand ends for our side when the seats hold these cards."""
        if len(self._known) + len(self._hands) + len(self._choices) > _REMEMBERED:
            self._known, self._hands, self._choices = {}, {}, {}
        hands = tuple(map(self.hand, held))
        self._stop = self.steps + _STEPS_PER_DEAL
        try:
            self._goal = (self.side,)
            if self._from(self.node, hands):
                return WON
            self._goal = (self.side, Unwon.DRAWN)
            return VOID if self.draws and self._from(self.node, hands) else LOST
        except TooHardError:
            return UNSOLVED

    def plain_result(self, held: Sequence[Levels]) -> Fate:
        """How it ends if every seat just makes its strongest play each time."""
        node, hands = self.node, list(map(self.hand, held))
        while node.winner is Unwon.UNDECIDED:
            best, leaders = node.best, node.leaders
            for seat in node.waiting:
                value, hands[seat] = hands[seat].strongest
                best, leaders = after_play(best, leaders, value, seat)
            node = node.after(leaders)
        return fate_of(node.winner, self.side)

    def _from(self, node: TrickNode, hands: tuple[Holding, ...]) -> bool:
        if node.winner is not Unwon.UNDECIDED:
            return node.winner in self._goal
        key = (node, hands, self._goal)
        if (reached := self._known.get(key)) is None:
            if node.tricks_left == 2 and self.last_is_forced and node is not self.node:
                options = [self._endings(node, hands[seat]) for seat in node.waiting]
                reached = self._last_two(node, options, {}, 0, NO_PLAY, 0, NO_PLAY, 0)
            else:
                reached = self._play(node, 0, node.best, node.leaders, hands)
            self._known[key] = reached
        return reached

    def _play(self, node: TrickNode, turn: int, best: int, leaders: int, hands: tuple[Holding, ...]) -> bool:
        if turn == len(node.waiting):
            return self._from(node.after(leaders), hands)
        self.steps += 2
        if self.steps > self._stop:
            raise TooHardError
        seat = node.waiting[turn]
        wanted = bool(self.ours >> seat & 1)
        before, behind = hands[:seat], hands[seat + 1 :]
        higher, left = self._choose(node, turn, best, hands)

        def overtake() -> bool:
            for value, rest in higher:
                if (
                    self._play(node, turn + 1, *after_play(best, leaders, value, seat), (*before, rest, *behind))
                    == wanted
                ):
                    return True
            return False

        def keeping(rest: Holding) -> bool:
            return self._play(node, turn + 1, best, leaders, (*before, rest, *behind)) == wanted

        def duck() -> bool:
            if len(left) < 4:
                return any(map(keeping, left))
            # If it fails even when the seat may choose later what it threw away, every way to duck fails.
            undecided = self.hand(*(levels for rest in left for levels in rest.holdings))
            return keeping(left[0]) or (keeping(undecided) and any(map(keeping, left[1:])))

        friend_is_best = bool(leaders & self.ours) == wanted
        return ((duck() or overtake()) if friend_is_best else (overtake() or duck())) == wanted

    def _choose(
        self, node: TrickNode, turn: int, best: int, hands: tuple[Holding, ...]
    ) -> tuple[list[Option], list[Holding]]:
        """The plays worth trying that match or beat the best so far, and what the others would leave."""
        hand = hands[node.waiting[turn]]
        moves = hand.moves(node)
        if not (self.prunes and node.tricks_left == 3):
            return [move for move in moves if move[0] >= best], list({rest: 0 for value, rest in moves if value < best})
        safe = max([best, *(hands[seat].peak for seat in node.waiting[turn + 1 :])])
        key = (hand, node.may_hide, best, safe)
        if key not in self._choices:
            # Plays that do the same to this trick differ only in what they leave.
            winning = _uncovered([move for move in moves if move[0] > safe])
            higher = winning + [move for move in moves if best <= move[0] <= safe]
            self._choices[key] = higher, [rest for _, rest in _uncovered([move for move in moves if move[0] < best])]
            self.steps += 10
        return self._choices[key]

    def _endings(self, node: TrickNode, hand: Holding) -> list[tuple[int, int]]:
        if node.highest_only:
            return [(value, rest.worth) for value, rest in hand.highest]
        # Between two sides, who leads the last trick is of no account, so a higher play is never worse.
        return hand.best_last_two if self.two_sides else hand.last_two

    def _last_two(
        self,
        node: TrickNode,
        options: list[list[tuple[int, int]]],
        seen: dict[tuple[int, ...], bool],
        turn: int,
        best: int,
        leaders: int,
        last_best: int,
        last_leaders: int,
    ) -> bool:
        """A play here also fixes the seat's last one, so both tricks are followed at once."""
        if turn == len(options):
            node = node.after(leaders)
            return (node.after(last_leaders) if node.winner is Unwon.UNDECIDED else node).winner in self._goal
        key = (turn, best, leaders, last_best, last_leaders)
        if key not in seen:
            self.steps += 1
            seat = node.waiting[turn]
            wanted = bool(self.ours >> seat & 1)
            seen[key] = not wanted
            for value, last in options[turn]:
                now, then = after_play(best, leaders, value, seat), after_play(last_best, last_leaders, last, seat)
                if self._last_two(node, options, seen, turn + 1, *now, *then) == wanted:
                    seen[key] = wanted
                    break
        return seen[key]
