"""What the strategy does in play: how often it makes each call, and with what."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

import numpy as np

from truco_rules.engine.state import MAIN
from truco_rules.scoring.naming import name_count
from truco_rules.solver.findings import CallUse, Chart, Estimate
from truco_rules.solver.guide import Guide
from truco_rules.solver.options import DECLINE, PASS
from truco_rules.solver.positions import NOBODY
from truco_rules.solver.self_play import PlayedHand

_STEPS: Final = 10  # of strength, in a chart
_FEWEST_CHARTED: Final = 15


class _Said(NamedTuple):
    bet: int
    label: str
    chance: float  # of winning that bet against random cards
    calls: tuple[str, ...]  # those that it answers
    when: int | None  # as in `Chart`; None to leave it out of the charts
    row: tuple[object, str]  # its place in a chart, and the name of that


class Habits:
    def __init__(self, guide: Guide, played: Sequence[PlayedHand]) -> None:
        self._guide, self._played, solution = guide, played, guide.solution
        holdings = solution.holdings
        often = np.bincount(holdings.counted[holdings.hand >= 0])
        self._beats = {}  # by bet and count, the share of the holdings that have one that it beats
        for bet in guide.rules.bets[1:]:
            dealt = [
                (counts[bet.index], n) for counts, n in zip(holdings.counts, often, strict=True) if counts[bet.index]
            ]
            for own, _ in dealt:
                beaten = sum(n * ((count < own) + (count <= own)) / 2 for count, n in dealt)
                self._beats[bet.index, own] = beaten / sum(n for _, n in dealt)
        self._said = [[*self._on_counts(hand), *self._on_tricks(hand)] for hand in played]

    def _on_counts(self, played: PlayedHand) -> Iterator[_Said]:
        side, rules, holdings = self._guide.hand_at(played.score).side, self._guide.rules, self._guide.solution.holdings
        quiet = True
        for node in played.said:
            parent, label = side.parent[node], str(side.labels[node])
            seat, calls = int(side.actor[parent]), tuple(bid[0] for bid in side.pending[parent])
            counts = holdings.counts[holdings.counted[played.turn_up, played.holdings[seat]]]
            if label != PASS:
                bets = [rules.calls[label if label in rules.calls else calls[-1]].bet]
            else:
                bets = [bet.index for bet in rules.bets[1:] if quiet and not bet.announce]
            quiet = quiet and label == PASS
            for bet in (bet for bet in bets if counts[bet]):
                answers = calls if calls and rules.calls[calls[0]].bet == bet else ()
                row = counts[bet], name_count(rules.bets[bet], counts[bet])
                when = None if rules.bets[bet].announce else seat
                yield _Said(bet, label, self._beats[bet, counts[bet]], answers, when, (row[0], str(row[1])))

    def _on_tricks(self, played: PlayedHand) -> Iterator[_Said]:
        hand, calls = self._guide.hand_at(played.score), tuple[str, ...]()
        for (node, table, _), held, move in played.moves:
            talks, on_turn = hand.tree.talks[node], hand.tree.after_card[node, 0] != NOBODY
            label = str(hand.tricks.labels[node, talks + move]) if move < 0 else PASS
            is_call = label in self._guide.rules.calls
            if label != PASS or (on_turn and talks and not calls):
                chance = float(hand.tricks.strength[hand.tree.viewpoint[node], table, held])
                step, answering = min(int(chance * _STEPS), _STEPS - 1), hand.tricks.labels[node, 1:2] == DECLINE
                charted = (answering.any() and calls) or (on_turn and not calls)
                row = step, f"{step * 100 // _STEPS}–{(step + 1) * 100 // _STEPS}%"
                when = int(hand.tricks.tricks[node]) if charted else None
                yield _Said(MAIN, label, chance, calls if answering.any() else (), when, row)
            calls += (label,) * is_call

    def calls(self) -> list[CallUse]:
        rules, tally = self._guide.rules, Counter[tuple[str, str]]()
        for hand in self._said:
            seen = set()
            for said in hand:
                if said.label in rules.calls:
                    seen.add((said.label, "made"))
                    if said.chance < 0.5 and rules.calls[said.label].role == "bet":
                        seen.add((said.label, "bluffs"))
                if said.calls:
                    role = rules.calls[said.label].role if said.label in rules.calls else None
                    seen.add((said.calls[-1], "answered"))
                    seen.add((said.calls[-1], "declined" if said.label == DECLINE or role == "concede" else "accepted"))
            tally.update(seen)
        return [CallUse(name, *(tally[name, field] for field in CallUse._fields[1:])) for name in rules.calls]

    def charts(self) -> list[Chart]:
        scores, bets = self._guide.scores, self._guide.rules.bets
        found: dict[tuple[int, str, int], dict[tuple[object, str], Counter[str]]] = {}
        for played, hand in zip(self._played, self._said, strict=True):
            for said in hand if 2 * max(divmod(played.score, scores.target)) < scores.target else ():
                if said.when is not None and len(said.calls) <= 1:
                    rows = found.setdefault((said.bet, "".join(said.calls), said.when), defaultdict(Counter))
                    rows[said.row][said.label] += 1
        charts = []
        for (bet, facing, when), rows in sorted(found.items()):
            kept = [(row[1], dict(said)) for row, said in sorted(rows.items()) if said.total() >= _FEWEST_CHARTED]
            charts += [Chart(bets[bet].name, when, facing, kept)] * (len(kept) > 1)
        return charts

    def mano_points(self) -> Estimate:
        """A hand that ends the game is left out, since its points stop at the target."""
        target, won = self._guide.scores.target, self._guide.scores.won
        moves = np.array([(hand.score, hand.after) for hand in self._played if hand.after < won] or [(0, 0)])
        gains = np.diff(moves // target - moves % target).ravel()
        return Estimate(float(gains.mean()), float(1.96 * gains.std() / len(gains) ** 0.5))
