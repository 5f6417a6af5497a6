"""Solving: the tricks, the side bets and the chance of winning from each score, each improved in the others' light."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import cache, partial
from itertools import accumulate, pairwise
from typing import Final

import numpy as np

from truco_rules.ruleset.model import Ruleset
from truco_rules.solver import kernel
from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.hands import Hands
from truco_rules.solver.holdings import Holdings, all_holdings
from truco_rules.solver.lanes import side_columns, stakes_shape, trick_lanes
from truco_rules.solver.positions import CERTAIN, LANES, NOBODY, RANGES, Tree
from truco_rules.solver.scores import Scores
from truco_rules.solver.side_cfr import TIERS, SideSolver
from truco_rules.solver.side_tree import side_game
from truco_rules.solver.situations import situations
from truco_rules.solver.solution import Solution, SolvedHand
from truco_rules.solver.told import Tellings
from truco_rules.solver.trick_tree import TrickGame, trick_game

ROUNDS: Final = 40
_REVALUED_AFTER: Final = (2, 6, 14, 26, ROUNDS)
_SIDE_ITERATIONS: Final = 5  # in a round
_BATCH: Final = 20_000  # deals in one task: few enough that stopping is prompt
_DEALS_PLAYED_OUT: Final = 400_000  # in the end; fewer before
_RARE: Final = 0.02  # an option taken less often than this is what is left of early mistakes
# Both count in full only where every situation is blurred. Smoothing lets in options that are a little worse than the
# best, so afterwards those are dropped that are taken less than this share as often.
_SMOOTHING: Final = 0.18
_SHARPENING: Final = 0.72
# A situation is split for as long as the deals that fall in it can tell its halves apart.
_DETAIL_PER_DEAL: Final = 70
_LEAST_DETAIL: Final = 2e-5

Task = Callable[[], object]


def train(rules: Ruleset, deals: int, seed: int, pool: Executor, advance: Callable[[int], None]) -> Solution:
    """`advance` is told of each of `ROUNDS`."""
    scores, random = Scores(rules), np.random.default_rng(seed)
    holdings, hands = all_holdings(rules)
    tellings = Tellings(rules, holdings)
    opening, detail = tellings.ranges(hands.of_size[-1].numbers.start), min(_DETAIL_PER_DEAL / deals, _LEAST_DETAIL)
    seen = cache(partial(situations, hands=hands, opening=opening, detail=detail))
    games = [trick_game(scores.opening(int(numbers[0])), hands, scores, seen) for numbers in scores.kinds]
    tier = _tiers(games[0].strength[0, 0], holdings)
    together = pairs_of_classes(holdings, tier)
    chances = _first_guess(scores)
    trainers = [
        _Trainer(scores, numbers, game, holdings, tellings, together, scores.for_next_hand(chances))
        for numbers, game in zip(scores.kinds, games, strict=True)
    ]
    sizes = np.array([0 if each.blind else each.tricks.tree.offset[-1] for each in trainers])
    for number in range(1, ROUNDS + 1):
        tasks = [task for each in trainers for task in each.side_tasks()]
        for trainer, size in zip(trainers, sizes, strict=True):
            tasks += trainer.trick_tasks(int(deals / ROUNDS * size / max(1, sizes.sum())), number, random)
        run(pool, tasks)
        if number in _REVALUED_AFTER:
            for trainer in trainers:
                trainer.take_stock(hands, tier, min(deals, _DEALS_PLAYED_OUT) * number // ROUNDS, random, pool)
            chances = _settled_chances(scores, trainers, chances)
        advance(1)
    kind = np.zeros(scores.won, int)
    for place, numbers in enumerate(scores.kinds):
        kind[numbers] = place
    return Solution(holdings, tier, kind, [each.solved() for each in trainers], chances)


def run(pool: Executor, tasks: Iterable[Task]) -> None:
    list(pool.map(lambda task: task(), tasks))


def pairs_of_classes(holdings: Holdings, tier: Ints) -> Floats:
    counts = len(holdings.counts)
    return holdings.together(tier[holdings.hand] * counts + holdings.counted, TIERS * counts)


def side_payoff(after: Ints, endings: Floats, lane: Ints, trick_after: Ints, next_hand: Floats) -> Floats:
    """The mano's chance once the side bets are over: by end, her tier, the pie's tier and score."""
    playing = np.einsum("stoe,es->sto", endings[lane], next_hand[trick_after[:, : len(lane)]])
    over = np.broadcast_to(next_hand[len(lane) :, None, None], (2, TIERS, TIERS))
    return np.ascontiguousarray(np.concatenate([playing, over]).astype(np.float32)[after].transpose(0, 2, 3, 1))


class _Trainer:
    """For one kind of hand, which the scores in `numbers` bring."""

    def __init__(
        self,
        scores: Scores,
        numbers: Ints,
        tricks: TrickGame,
        holdings: Holdings,
        tellings: Tellings,
        together: Floats,
        next_hand: Floats,
    ) -> None:
        opening = scores.opening(int(numbers[0]))
        self.numbers, self.tricks, self.holdings = numbers, tricks, holdings
        self.blind = bool(opening.deal.setup.special and opening.deal.setup.special.blind)
        self.side = SideSolver(side_game(opening, holdings, scores), together)
        game, self._tellings = self.side.game, tellings
        # Each pair of bets that the seats can have told of, and the counts that allow it.
        self._told = np.unique(game.told, axis=0)
        self._fitting = np.array([game.end_counts[(game.told == each).all(axis=1)].any(axis=0) for each in self._told])
        self.columns, self.column = side_columns(scores, numbers)
        self.side.begin(len(self.columns))
        # Side bets can move the score anywhere before the tricks are played.
        self.met = np.arange(scores.won) if len(self.side.game.actor) > 1 else numbers
        self.lane = np.zeros(scores.won, int)
        after = tricks.after[:, self.met].T
        # Roughly: games start level and spread out.
        lead, spread = scores.mano - scores.pie, 3.0 * (scores.mano + scores.pie + 1)
        self.how_often = (np.exp(-(lead**2) / spread / 2) / np.sqrt(spread) + 0.01)[self.met]
        self.lane[self.met] = trick_lanes(next_hand[after], after, self.how_often)
        rows = 0 if self.blind else tricks.tree.offset[-1]
        self.regret, self.average = _aligned(rows), _aligned(rows)
        self.strategy: Ints = np.zeros((self.lane.max() + 1, rows), np.uint8)
        self.endings: Floats = np.zeros((len(self.strategy), TIERS, TIERS, len(tricks.after)))
        self.side_endings: Floats = np.empty(0)
        self.side_payoff: Floats | None = None
        self.aim_tricks(next_hand)

    def aim_tricks(self, next_hand: Floats) -> None:
        shape, scale = stakes_shape(next_hand[self.tricks.after[:, self.met].T])
        weights = (self.lane[self.met] == (np.arange(LANES) % len(self.strategy))[:, None]) * scale * self.how_often
        self.payoff = np.ascontiguousarray((weights @ shape / weights.sum(axis=1, keepdims=True)).T, np.float32)

    def aim_side_bets(self, next_hand: Floats, chances: Floats) -> None:
        # Measured from the chance before the hand, or single precision would lose the differences.
        self.side_payoff = self._side_payoff(next_hand, self.columns) - chances[self.columns].astype(np.float32)

    def _side_payoff(self, next_hand: Floats, numbers: Ints) -> Floats:
        return side_payoff(self.side.game.after[:, numbers], self.endings, self.lane, self.tricks.after, next_hand)

    def side_tasks(self) -> list[Task]:
        payoff = self.side_payoff
        return [] if payoff is None else [partial(self.side.iterate, payoff, _SIDE_ITERATIONS)]

    def trick_tasks(self, deals: int, weight: int, random: np.random.Generator) -> list[Task]:
        """Later rounds weigh more. The tasks share the tables unlocked: a lost update is only a little more noise."""
        tree, room = self.tricks.tree, _most_branches(self.tricks.tree)
        smoothing = _SMOOTHING * self.tricks.blur

        def task(size: int, seed: int) -> None:
            dealt = self._dealt(*self.holdings.deals(size, chance := np.random.default_rng(seed)), chance)
            kernel.train(tree, self.payoff, self.regret, self.average, dealt, float(weight), seed, room, smoothing)

        sizes = [min(_BATCH, deals - done) for done in range(0, deals, _BATCH)]
        return [partial(task, size, int(random.integers(2**31))) for size in sizes]

    def _dealt(self, turn_ups: Ints, held: Ints, random: np.random.Generator) -> Ints:
        """As the kernel takes deals. Each tells any one of the things that the side bets could tell of it."""
        counts = self.holdings.counted[turn_ups[:, None], held]
        fitting = self._fitting[:, counts[:, 0], counts[:, 1]]
        bets = self._told[(fitting + random.random(fitting.shape)).argmax(axis=0)]
        memory = self._tellings.of[bets, counts] @ [RANGES, 1]
        return np.column_stack([self.holdings.hand[turn_ups[:, None], held], memory])

    def take_stock(self, hands: Hands, tier: Ints, deals: int, random: np.random.Generator, pool: Executor) -> None:
        """Bring the strategy up to date, and how often it leads to each ending."""
        tree = self.tricks.tree
        turn_ups, held = self.holdings.deals(deals // 2, random)
        # Each deal is played from both seats, so that luck favours neither.
        dealt = np.concatenate([self._dealt(turn_ups, each, random) for each in (held, held[:, ::-1])])
        if self.blind:
            played = [_played_blind(tree, hands, dealt[:, :2], random)] * len(self.strategy)
        else:
            run(pool, (partial(self._store, node) for node in np.flatnonzero(tree.actor != NOBODY).tolist()))
            played = list(pool.map(lambda lane: kernel.play_out(tree, lane, (0, 0), dealt, 0), self.strategy))
        groups = tier[dealt[:, :2]] @ [TIERS, 1] * len(self.tricks.after)
        ends = np.array([np.bincount(groups + each, minlength=self.endings[0].size) for each in played]) + 1e-9
        ends = ends.reshape(self.endings.shape)
        self.endings = ends / ends.sum(axis=3, keepdims=True)
        self.side_endings = self.side.endings(self.side.average, len(self.columns))[..., self.column[self.numbers]]

    def _store(self, node: int) -> None:
        tree, lanes = self.tricks.tree, len(self.strategy)
        rows = slice(tree.offset[node], tree.offset[node + 1])
        weights = self.average[rows, :lanes].reshape(-1, tree.width[node], lanes).transpose(1, 0, 2).copy()
        # Where it has never been, it plays the first card, or else accepts or passes.
        weights[0 if tree.after_card[node, 0] == NOBODY else tree.talks[node]] += 1e-20
        weights *= weights >= _SHARPENING * self.tricks.blur * weights.max(axis=0)
        self.strategy[:, rows] = _in_bytes(weights).transpose(2, 1, 0).reshape(lanes, -1)

    def chances(self, next_hand: Floats) -> Floats:
        return np.einsum("etos,etos->s", self.side_endings, self._side_payoff(next_hand, self.numbers))  # type: ignore[no-any-return]

    def solved(self) -> SolvedHand:
        game = self.side.game
        side = np.zeros((len(game.actor), TIERS, game.live.shape[2], len(self.columns)), np.uint8)
        for node in np.flatnonzero(game.actor != NOBODY).tolist():
            for child, chances in zip(self.side.children[node], _in_bytes(self.side.average(node)), strict=True):
                side[child][:, self.side.own(node)] = chances
        side = np.ascontiguousarray(side.transpose(3, 0, 1, 2))
        return SolvedHand(game, self.column, side, self.tricks, self.lane, self.strategy, self.endings)


def _aligned(rows: int) -> Floats:
    """Zeros by row and lane, with each row starting a line of the processor's cache."""
    spare = np.zeros((rows + 1) * LANES, np.float32)
    start = -spare.ctypes.data % (LANES * spare.itemsize) // spare.itemsize
    return spare[start : start + rows * LANES].reshape(rows, LANES)


def _in_bytes(weights: Floats) -> Ints:
    """Chances that add up to `CERTAIN` along the first axis."""
    kept = weights * (weights >= _RARE * weights.sum(axis=0))
    running = list(accumulate(kept))
    marks = [np.rint(part / running[-1] * CERTAIN).astype(np.uint8) for part in running]
    return np.array([marks[0], *(mark - before for before, mark in pairwise(marks))])


def _most_branches(tree: Tree) -> int:
    @cache
    def below(node: int, seat: int) -> int:
        if tree.actor[node] == NOBODY:
            return 0
        sizes = [below(child, seat) for child in tree.after_talk[node, : tree.talks[node]].tolist()]
        if cards := int(tree.width[node] - tree.talks[node]):
            sizes += [max(below(child, seat) for child in tree.after_card[node].tolist())] * cards
        return sum(sizes) + len(sizes) if tree.actor[node] == seat else max(sizes)

    return 1 + max(below(0, 0), below(0, 1))


def _played_blind(tree: Tree, hands: Hands, dealt: Ints, random: np.random.Generator) -> Ints:
    """The ending of each deal, with the cards played in any order."""
    cards = random.permuted(np.array([[hands.levels[hand] for hand in deal] for deal in dealt]), axis=2)
    nodes = np.zeros(len(dealt), int)
    for mano, pie in cards.transpose(2, 1, 0):
        second = tree.after_card[nodes, 0]
        result = np.sign(np.where(tree.actor[second] == 0, mano - pie, pie - mano)) + 1
        nodes = np.where(tree.actor[nodes] == NOBODY, nodes, tree.after_card[second, result])
    return tree.ending[nodes]


def _tiers(strength: Floats, holdings: Holdings) -> Ints:
    """By hand: which third of the holdings it falls in."""
    cuts = np.quantile(strength[holdings.hand[holdings.hand >= 0]], np.arange(1, TIERS) / TIERS)
    return np.searchsorted(cuts, strength)


def _first_guess(scores: Scores) -> Floats:
    """As if the lead were a random walk, with a few points at stake in each hand."""
    left = 2 * scores.target - scores.mano - scores.pie
    return 1 / (1 + np.exp((scores.pie - scores.mano) / np.sqrt(left)))  # type: ignore[no-any-return]


def _settled_chances(scores: Scores, trainers: list[_Trainer], chances: Floats) -> Floats:
    """Play on as things stand until the chances stop changing, then aim the training at them."""
    for _ in range(20 * scores.target):
        before, chances = chances, chances.copy()
        for trainer in trainers:
            chances[trainer.numbers] = trainer.chances(scores.for_next_hand(before))
        if np.abs(chances - before).max() < 1e-5:
            break
    for trainer in trainers:
        trainer.aim_tricks(scores.for_next_hand(chances))
        trainer.aim_side_bets(scores.for_next_hand(chances), chances)
    return chances
