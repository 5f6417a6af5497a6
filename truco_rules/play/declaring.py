"""Players stating their own counts: whose word it is, and what they may say. Whether it is true is for scoring."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Final, NamedTuple

from truco_rules.engine.actions import ON_COUNTS, Action, ActionKind, Code, Refusal
from truco_rules.engine.claims import claims_in, contestants
from truco_rules.engine.moves import check
from truco_rules.engine.state import BetStatus, State
from truco_rules.messages import say
from truco_rules.referee.following import is_a_count
from truco_rules.ruleset.cards import rank_of
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.counts.poker_hands import CATEGORIES, RANKS_DOWN, SHAPES, is_well_formed
from truco_rules.ruleset.deck import Deck
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import true_count

# Two liars could outbid each other for longer than a record may be.
_MOST_CLAIMS: Final = 200


class Declaring(NamedTuple):
    """The turn of one seat to state a count or to concede. Whose it is depends only on what has been said."""

    state: State
    bet: Bet
    seat: int
    own: Value  # what the seat has claimed so far
    best: Value  # what the seat in the lead has
    wins_ties: bool

    def refuse(self, action: Action) -> Refusal | None:
        rule = f"{self.bet.key}.showdown"
        if action.seat != self.seat or action.kind not in ON_COUNTS:
            return Refusal(Code.OUT_OF_TURN, rule, say("table.declare-first", name=self.state.name(self.seat)))
        if action.kind == ActionKind.CONCEDE or self.allows(action.claim):
            return None
        return Refusal(Code.CALL_NOT_ALLOWED, rule, say("table.bad-claim"))

    def allows(self, claim: Value) -> bool:
        count, deal = self.bet.count, self.state.deal
        if isinstance(count, PointCount):
            is_ignored = self.bet.showdown.impossible == "ignored"
            sayable = claim in _possible_counts(count, deal.rules.deck)
            sayable = sayable and (not is_ignored or is_a_count(deal.rules, self.bet, deal.table, claim))
        else:
            sayable = bool(claim) and is_well_formed(claim)
        # A whole count may be stated even if it loses, where it is the seat's last word.
        is_last_word = self.bet.showdown.claims == "exact" and _is_whole(self.bet, claim)
        return (
            (sayable or claim in self._truths())
            and claim > self.own
            and (is_last_word or self._stays_in(claim))
            and len(self.state.claims) < _MOST_CLAIMS
            and not check(self.state, self._claiming(claim))
        )

    def _stays_in(self, claim: Value) -> bool:
        return claim > self.best or (claim == self.best and (self.wins_ties or not _is_whole(self.bet, claim)))

    def _claiming(self, claim: Value) -> Action:
        return Action(self.seat, ActionKind.CLAIM, claim=claim)

    def is_true(self, claim: Value) -> bool:
        held = true_count(self.state, self.bet, self.seat)
        return held >= claim if self.bet.showdown.claims == "at-least" else held[: len(claim)] == claim

    def _truths(self) -> list[Value]:
        held = true_count(self.state, self.bet, self.seat)
        return [held[:depth] for depth in range(1, len(held) + 1)]

    def honest_actions(self) -> tuple[Action, ...]:
        """First the true claim that stays in and reveals least, if there is one; then conceding."""
        least = next((claim for claim in self._truths() if self._stays_in(claim) and self.allows(claim)), None)
        concession = Action(self.seat, ActionKind.CONCEDE)
        return (concession,) if least is None else (self._claiming(least), concession)

    def claims(self) -> list[Action]:
        """To choose from, true or not: the seat's own count in any detail, and every step that stays in."""
        steps = filter(self._stays_in, self._steps())
        return [self._claiming(claim) for claim in sorted({*self._truths(), *steps}) if self.allows(claim)]

    def _steps(self) -> Iterator[Value]:
        if isinstance(count := self.bet.count, PointCount):
            yield from _possible_counts(count, self.state.deal.rules.deck)
            return
        yield from ((category,) for category in range(len(CATEGORIES)))
        # A rank is added only by the seat that has to break a tie.
        for depth in range(1, len(self.best) + (self.own == self.best)):
            yield from ((*self.best[:depth], rank) for rank in RANKS_DOWN)


def declaring_in(state: State) -> Declaring | None:
    """The mano speaks first, then each rival of whoever leads. On level claims the seat that wins ties says more."""
    index = state.bidding.showdown
    if index is None or state.bidding.wagers[index].status != BetStatus.ACCEPTED:
        return None
    bet, precedence, claims = state.deal.rules.bets[index], contestants(state, index), claims_in(state, index)
    conceded = {claim.seat for claim in claims if not claim.value}
    staying = [seat for seat in state.deal.setup.order if seat in precedence and seat not in conceded]
    if bet.showdown.decided_by != "spoken" or len(set(map(state.side, staying))) < 2:
        return None
    said = dict.fromkeys(staying, ()) | {claim.seat: claim.value for claim in claims}
    leader = max((seat for seat in precedence if seat in staying), key=said.__getitem__)
    best = said[leader]

    def turn_of(seat: int) -> Declaring:
        return Declaring(state, bet, seat, said[seat], best, precedence.index(seat) < precedence.index(leader))

    if not best:
        return turn_of(staying[0])
    place = staying.index(leader)
    rivals = [seat for seat in staying[place:] + staying[:place] if state.side(seat) != state.side(leader)]
    for rival in (seat for seat in rivals if said[seat]):
        own = said[rival]
        if own == best and not _is_whole(bet, best):
            return turn_of(leader)
        # An exact count that has been overtaken needs no word; a claim that might be improved does.
        if bet.showdown.claims == "at-least" or (own != best and own == best[: len(own)]):
            return turn_of(rival)
    return next((turn_of(seat) for seat in rivals if not said[seat]), None)


def _is_whole(bet: Bet, claim: Value) -> bool:
    return isinstance(bet.count, PointCount) or (bool(claim) and len(claim) > len(SHAPES[claim[0]]))


@lru_cache(maxsize=64)
def _possible_counts(count: PointCount, deck: Deck) -> frozenset[Value]:
    plain = [count.values[rank] for rank in set(map(rank_of, deck.cards))]
    values = [*plain, *(deck.trumps.count_values if deck.trumps else ())]
    if count.kind == "same-suit":
        sums = set(map(sum, combinations(values, count.cards)))
    else:
        sums = set(map(sum, combinations_with_replacement(set(values), count.cards)))
    alone = values if count.best_card_otherwise else []
    return frozenset((total,) for total in (*alone, *(count.bonus + total for total in sums)))
