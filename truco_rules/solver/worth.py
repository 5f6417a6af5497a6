"""What each action is worth to a player, as a chance of winning the game against the solved strategy."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Final

import numpy as np

from truco_rules.engine.actions import CARD_PLAYS, DEPARTURES, Action, ActionKind
from truco_rules.engine.moves import apply
from truco_rules.engine.state import MAIN, Bid, State
from truco_rules.ruleset.cards import is_exact
from truco_rules.solver import kernel
from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.findings import Worth
from truco_rules.solver.following import Position, TrickPath
from truco_rules.solver.guide import Guide, Place
from truco_rules.solver.options import PASS, bet_spoken_of
from truco_rules.solver.positions import CERTAIN, NOBODY
from truco_rules.solver.scores import prices
from truco_rules.solver.side_cfr import TIERS

# People are not the strategy, so nothing that a hand could have done rules it out.
_SURPRISE: Final = 0.02
_DEALS_PLAYED_OUT: Final = 6_000


def worths(guide: Guide, view: State, seat: int, legal: Sequence[Action]) -> list[Worth]:
    """Of those actions that the solution can price; none where it does not cover the hand."""
    position = Position(guide, view, seat)
    path = position.trick_path
    if not path or view.deal.carried or len(position.scores) > 1 or not _is_priced_alike(position):
        return []
    weigher = _Weigher(position, path)
    if position.scores[0] >= guide.scores.won or not weigher.weights.size:
        return []
    return weigher.worths(legal)


def _is_priced_alike(position: Position) -> bool:
    """Whether a game to another target is, from here on, the one that was solved."""
    deal, scores = position.view.deal, position.guide.scores
    if deal.target == scores.target:
        return True
    solved = scores.opening(position.opening_score).deal
    calls = [
        tuple((Bid(name, 0, 0),) * (bet.index == call.bet) for bet in deal.rules.bets)
        for name, call in deal.rules.calls.items()
    ]
    in_reach = deal.target - min(deal.score) <= scores.target
    return in_reach and all(prices(deal, bids) == prices(solved, bids) for bids in calls)


class _Weigher:
    def __init__(self, position: Position, path: TrickPath) -> None:
        self.position, self.hand, self.place, self.role = position, position.hand, path.place, position.role
        solution, view = position.guide.solution, position.view
        holdings, self.other = solution.holdings, view.deal.setup.after[position.seat]
        shown = [card for card in view.deal.hands[self.other] if is_exact(card)]
        possible = holdings.beside(position.turn_up, view.deal.hands[position.seat])
        possible &= np.isin(holdings.cards, shown).sum(axis=1) == len(shown)
        # For each holding that the other may have been dealt: what is left of it, its class, and its weight.
        hands, counts = holdings.hand[position.turn_up, possible], holdings.counted[position.turn_up, possible]
        tiers, weights = solution.tier[hands], self._by_what_was_said()[counts]
        for node in position.side_path.heard:
            chance = self.hand.side_chances(position.opening_score)[node, tiers, counts] / CERTAIN
            weights *= (chance + _SURPRISE) * np.where(self.hand.side.live[node, 1 - self.role, counts], 1, 1e-6)
        for place, move in path.steps:
            if self.hand.tree.actor[place.node] != self.role:
                weights *= self.hand.chances_of_move(position.score, place, hands, move) + _SURPRISE
                if move >= 0:
                    hands = self.hand.tree.without[hands, move]
                    hands, counts, tiers, weights = (each[hands >= 0] for each in (hands, counts, tiers, weights))
        self.hands, self.counts, self.tiers, self.weights = hands, counts, tiers, weights / (weights.sum() or 1)
        self.respond, self.played_out = cache(self._respond), cache(self._played_out)

    def _by_what_was_said(self) -> Floats:
        """By counts. A count that was stated is believed unless nothing fits it."""
        view, counts = self.position.view, self.position.guide.solution.holdings.counts
        weights = np.ones(len(counts))
        for claim in (claim for claim in view.claims if claim.seat == self.other):
            theirs, size = [each[claim.bet] for each in counts], len(claim.value)
            if not claim.value:
                ours = counts[self.position.count][claim.bet]
                weights *= [1 if count <= ours else _SURPRISE**2 for count in theirs]
            elif view.deal.rules.bets[claim.bet].showdown.claims == "at-least":
                weights *= [1 if count >= claim.value else 1e-9 for count in theirs]
            else:
                weights *= [1 if count[:size] == claim.value else 1e-9 for count in theirs]
        for bet, wager in enumerate(view.bidding.wagers):
            if self.other in wager.announced:
                weights *= [1 if each[bet] else 1e-9 for each in counts]
        return weights

    def worths(self, legal: Sequence[Action]) -> list[Worth]:
        position, view = self.position, self.position.view
        on_tricks = {action: chance for action in legal if (chance := self._on_tricks(action)) is not None}
        waits = position.seat not in view.to_act()
        best = max(on_tricks.values()) if on_tricks and not waits else self.respond(self.place, position.held)
        node, found, passing, gain = position.side_path.node, list[Worth](), 1.0, 0.0
        if node is not None and self.hand.side.actor[node] != NOBODY:
            ours, by_class = self.hand.side.actor[node] == self.role, self._by_class
            options = self.hand.side_options(node) if ours else {PASS: node}
            options = {name: to for name, to in options.items() if self.hand.side.live[to, self.role, position.count]}
            shares = self.hand.side_chances(position.opening_score)[:, position.tier, position.count] / CERTAIN
            for action in legal:
                if bet_spoken_of(view, action) not in (None, MAIN) and (child := options.get(position.label(action))):
                    found.append(Worth(action, self._on_counts(child, by_class, best), float(shares[child])))
            if PASS in options:
                passing = float(shares[options[PASS]]) if ours else 1
                gain = self._on_counts(options[PASS], by_class, best) - best
        mix = position.trick_mix(legal)
        for action in legal:
            share = passing * mix.get(action.at_amount(action.amount), 0)
            if action.kind in DEPARTURES or (action.kind == ActionKind.DECLINE and action in on_tricks):
                # These end the side bets too, so the engine says where they leave the score.
                scores = position.scores_after(apply(view, action, len(view.log)))
                if len(scores) == 1:
                    found.append(Worth(action, self._between_hands(scores[0]), share))
            elif action in on_tricks:
                found.append(Worth(action, on_tricks[action] + gain, share))
        if waits:
            move = self.hand.talk(self.place).get(PASS) if self.hand.tree.actor[self.place.node] == self.role else None
            chance = self.respond(self.place.after(self.hand.tree, move), position.held) if move else best
            found.append(Worth(None, chance + gain, passing * (mix.get(None, 0) if move else 1)))
        return [worth._replace(chance=min(1.0, max(0.0, worth.chance))) for worth in found]

    def _between_hands(self, score: int) -> float:
        return abs(self.role - float(self.position.guide.next_hand[score]))

    def _on_tricks(self, action: Action) -> float | None:
        position, tree, place = self.position, self.hand.tree, self.place
        is_card = action.kind in CARD_PLAYS
        if tree.actor[place.node] != self.role or not (is_card or bet_spoken_of(position.view, action) == MAIN):
            return None
        if is_card and position.view.bidding.pending == (MAIN,):
            place = place.after(tree, -int(tree.talks[place.node]))  # the card accepts
            if tree.actor[place.node] != self.role and (passing := self.hand.talk(place).get(PASS)):
                place = place.after(tree, passing)
        if (move := position.move(place, action)) is None:
            return None
        level = position.view.deal.table.strength[action.cards[0]] if is_card else None
        held = position.held if level is None else int(tree.without[position.held, level])
        return self.respond(place.after(tree, move), held)

    def _respond(self, place: Place, held: int) -> float:
        hand, score = self.hand, self.position.score
        belief, payoff = hand.by_hand(self.hands, self.weights), hand.payoff(score, self.role)
        return kernel.respond(hand.tree, hand.trick_strategy(score), payoff, (*place,), self.role, held, belief)[0]

    @cached_property
    def _by_class(self) -> Floats:
        total = self.hand.side.live.shape[2]
        return np.bincount(self.tiers * total + self.counts, self.weights, TIERS * total).reshape(TIERS, total)

    def _on_counts(self, node: int, belief: Floats, best: float) -> float:
        """With the best choices from this node on. `best` is the tricks' exact worth, were there no side bet."""
        position, side, total = self.position, self.hand.side, 0.0
        if side.actor[node] == self.role:
            open_to_us = (child for child in self.hand.children[node] if side.live[child, self.role, position.count])
            return max(self._on_counts(child, belief, best) for child in open_to_us)
        for child in self.hand.children[node]:
            if (taking := belief * self.hand.side_chances(position.opening_score)[child] / CERTAIN).any():
                total += self._on_counts(child, taking, best)
        for end in self.hand.ends[node]:
            fitting = side.end_counts[end, :, position.count] if self.role else side.end_counts[end, position.count]
            by_tier, score = belief @ fitting, int(side.after[end, position.opening_score])
            if score >= position.guide.scores.won:
                total += by_tier.sum() * self._between_hands(score)
            elif by_tier.any():
                # What playing out misses at the present score, it misses at those nearby too.
                missed = best - self._by_class.sum(axis=1) @ self._tricks_by_tier(position.score)
                total += by_tier @ np.clip(self._tricks_by_tier(score) + missed, 0, 1)
        return float(total)

    def _tricks_by_tier(self, score: int) -> Floats:
        return self.played_out(int(self.hand.solved.lane[score])) @ self.hand.payoff(score, self.role)

    @cached_property
    def _sample(self) -> tuple[Ints, Ints]:
        """Deals in proportion to their weight, and the other's tier in each."""
        drawn = self.weights.cumsum()[:-1].searchsorted((np.arange(_DEALS_PLAYED_OUT) + 0.5) / _DEALS_PLAYED_OUT)
        deals = np.tile([self.position.held, self.position.held, self.place.memory], (len(drawn), 1))
        deals[:, 1 - self.role] = self.hands[drawn]
        return deals, self.tiers[drawn]

    def _played_out(self, lane: int) -> Floats:
        """By the other's tier, the chance of each ending of the tricks."""
        (deals, tiers), kinds = self._sample, len(self.hand.tricks.after)
        endings = kernel.play_out(self.hand.tree, self.hand.solved.trick_strategy[lane], self.place[:2], deals, 0)
        seen = np.bincount(tiers * kinds + endings, minlength=TIERS * kinds).reshape(TIERS, kinds)
        seen = seen + seen.sum(axis=0) / len(deals)
        return seen / seen.sum(axis=1, keepdims=True)  # type: ignore[no-any-return]
