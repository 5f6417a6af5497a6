"""Where a real hand stands in a solution's trees, as one seat sees it, and what the strategy does there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import log
from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, TESTIMONY, Action, ActionKind
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.stakes import accepted_value, declined_value
from truco_rules.engine.state import MAIN, BetStatus, Bid, State
from truco_rules.ruleset.cards import is_exact
from truco_rules.scoring.settle import settle
from truco_rules.solver.guide import Guide, Place
from truco_rules.solver.holdings import qualifying
from truco_rules.solver.options import DECLINE, PASS, bet_spoken_of, label, side_talk
from truco_rules.solver.positions import CERTAIN, FACE_DOWN

Mix = dict[Action | None, float]  # None is to say nothing


class TrickPath(NamedTuple):
    steps: list[tuple[Place, int]]  # each with the move made there
    place: Place


class SidePath(NamedTuple):
    heard: list[int]  # the nodes of the other's choices
    node: int | None  # None if something was said that the tree leaves out


class Position:
    """`view` is a hand between two, in which `seat` knows its own cards."""

    def __init__(self, guide: Guide, view: State, seat: int) -> None:
        self.guide, self.view, self.seat = guide, view, seat
        deal, holdings = view.deal, guide.solution.holdings
        self.role = deal.setup.order.index(seat)  # 0 for the mano, as in the trees
        self.opening_score = self._number(deal.score)
        self.hand = guide.hand_at(self.opening_score)
        self.turn_up = holdings.turn_up(deal.turn_up)
        holding = holdings.holding(deal.hands[seat])
        self.held, self.count = int(holdings.hand[self.turn_up, holding]), int(holdings.counted[self.turn_up, holding])
        self.tier = int(guide.solution.tier[self.held])
        for card in set(deal.hands[seat]) - set(view.held[seat]):
            self.held = int(self.hand.tree.without[self.held, deal.table.strength[card]])

    def _number(self, score: tuple[int, ...]) -> int:
        mano, pie = (score[self.view.side(seat)] for seat in self.view.deal.setup.order)
        return self.guide.scores.number(mano, pie, self.view.deal.target)

    def scores_after(self, state: State) -> list[int]:
        """Each score that what is settled may have left. One, unless a showdown's result has not been told."""
        deal = state.deal
        if not (state.ending or any(w.status != BetStatus.IDLE or w.announced for w in state.bidding.wagers[1:])):
            return [self.opening_score]
        board = Scoreboard(deal.rules, deal.seating, deal.target, deal.score)
        return sorted({self._number(board.book(outcome.awards)[0].score) for outcome in settle(state)})

    @cached_property
    def scores(self) -> list[int]:
        return self.scores_after(self.view)

    @property
    def score(self) -> int:
        """The one that the tricks are played at."""
        return (
            self.scores[0] if len(self.scores) == 1 and self.scores[0] < self.guide.scores.won else self.opening_score
        )

    @cached_property
    def _history(self) -> list[tuple[Action, int]]:
        """Each card, call and answer that stands, with its bet. A card that accepted a call is both."""
        setup, found = self.view.deal.setup, list[tuple[Action, int]]()
        before = setup.betting.opening(setup, self.view.deal.score)
        for action, after, _ in self.view.log:
            if action.kind in TESTIMONY:
                continue
            if len(after.wagers[MAIN].bids) < len(before.wagers[MAIN].bids):
                del found[max(place for place, (said, bet) in enumerate(found) if said.call and bet == MAIN)]
            if action.kind in CARD_PLAYS and before.pending:
                found.append((Action(action.seat, ActionKind.ACCEPT), before.pending[-1]))
            found.append((action, bet_spoken_of(self.view._replace(bidding=before), action) or MAIN))
            before = after
        return found

    def label(self, action: Action) -> str:
        """Empty for an amount that the trees leave out."""
        free = action.call and self.view.deal.rules.calls[action.call].free
        return "" if free and action.amount != free[0] else label(action)

    def move(self, place: Place, action: Action) -> int | None:
        if action.kind not in CARD_PLAYS:
            return self.hand.talk(place).get(self.label(action))
        if self.hand.tree.after_card[place.node, 0] < 0:
            return None
        if action.kind == ActionKind.HIDE:
            return FACE_DOWN
        return self.view.deal.table.strength[action.cards[0]] if is_exact(action.cards[0]) else None

    @cached_property
    def trick_path(self) -> TrickPath | None:
        """None if the hand has left the tree, as by a foul that stood."""
        steps, order = list[tuple[Place, int]](), self.view.deal.setup.order
        place = Place.opening(*(self.guide.tellings.heard(self.view, seat) for seat in order))
        for action in (*(action for action, bet in self._history if bet == MAIN), None):
            role = order.index(action.seat) if action else self.role
            if self.hand.tree.actor[place.node] != role and (passing := self.hand.talk(place).get(PASS)):
                steps.append((place, passing))
                place = place.after(self.hand.tree, passing)
            if action:
                if self.hand.tree.actor[place.node] != role or (move := self.move(place, action)) is None:
                    return None
                steps.append((place, move))
                place = place.after(self.hand.tree, move)
        # One word can answer two calls, and then the walk has missed a step.
        is_owed = self.hand.talk(place).get(DECLINE) is not None
        return TrickPath(steps, place) if is_owed == (MAIN in self.view.bidding.pending) else None

    @cached_property
    def side_path(self) -> SidePath:
        """Whoever has gone on to the tricks has passed, and so has a seat that the other speaks before."""
        side, order, heard, node = self.hand.side, self.view.deal.setup.order, list[int](), 0
        gone_on: set[int] = set()

        def step(name: str) -> bool:
            nonlocal node
            if (child := self.hand.side_options(node).get(name)) is not None:
                if side.actor[node] != self.role:
                    heard.append(child)
                node = child
            return child is not None

        for action, bet in self._history:
            role = order.index(action.seat)
            gone_on = gone_on | {role} if bet == MAIN else set()
            if bet != MAIN and not ((side.actor[node] == role or step(PASS)) and side.actor[node] == role):
                return SidePath(heard, None)
            if bet != MAIN and not step(self.label(action)):
                return SidePath(heard, None)
        counts = self.guide.solution.holdings.counts[self.count]
        may_speak = bool(side_talk(self.view, self.seat, qualifying(self.view.deal.rules, counts)))
        has_passed = {
            self.role: not may_speak,
            1 - self.role: may_speak or self.view.tricks or 1 - self.role in gone_on,
        }
        while has_passed.get(int(side.actor[node])) and step(PASS):
            pass
        return SidePath(heard, node)

    def side_mix(self, legal: Sequence[Action]) -> Mix:
        """Empty if it has nothing to say. A ladder that has left the tree is answered as the nearest in it."""
        talk = {label(a): a for a in legal if bet_spoken_of(self.view, a) not in (None, MAIN)}
        if not talk:
            return {}
        node = self.side_path.node
        if node is None or self.hand.side.actor[node] != self.role:
            node = min(self._answers(), default=(0, None))[1]
        if node is None:
            return {}
        chances = self.hand.side_chances(self.opening_score)[:, self.tier, self.count]
        options = self.hand.side_options(node).items()
        return _mix((talk.get(name), chances[child] / CERTAIN) for name, child in options if name in (PASS, *talk))

    def _answers(self) -> Iterator[tuple[float, int]]:
        """The nodes at which this seat answers the same bet, each with how far its price is from the real one."""
        view, side = self.view, self.hand.side
        if not view.bidding.pending or view.answering() != view.side(self.seat):
            return
        rules = view.deal.rules
        bet = rules.bets[view.bidding.pending[-1]]

        def price(bids: tuple[Bid, ...]) -> Iterator[float]:
            for value in (accepted_value, declined_value):
                yield log(1 + min(value(view.deal, bet, bids, 1, 1), view.deal.target - min(view.deal.score)))

        real = list(price(view.bidding.wagers[bet.index].bids))
        for node, made in enumerate(side.pending):
            mine = side.actor[node] == self.role and side.live[node, self.role, self.count]
            if made and mine and rules.calls[made[0][0]].bet == bet.index:
                yield sum(abs(a - b) for a, b in zip(real, price(tuple(Bid(*bid) for bid in made)), strict=True)), node

    def trick_mix(self, legal: Sequence[Action]) -> Mix:
        """Empty if the tree does not ask this seat. Cards that do the same each have the whole of their chance."""
        path = self.trick_path
        if not path or self.hand.tree.actor[path.place.node] != self.role:
            return {}
        moves, strength = self.hand.moves(self.score, path.place, self.held), self.view.deal.table.strength
        lowest = min((strength[card] for card in self.view.held[self.seat]), default=0)
        mix: Mix = {None: moves[passing]} if (passing := self.hand.talk(path.place).get(PASS)) else {}
        for action in legal:
            is_on_tricks = action.kind in CARD_PLAYS or bet_spoken_of(self.view, action) == MAIN
            hides_more = action.kind == ActionKind.HIDE and strength[action.cards[0]] > lowest
            if is_on_tricks and not hides_more and (move := self.move(path.place, action)) in moves:
                mix[action] = moves[move]
        return _mix(iter(mix.items()))


def _mix(options: Iterator[tuple[Action | None, float]]) -> Mix:
    return {action and action.at_amount(action.amount): float(chance) for action, chance in options if chance}
