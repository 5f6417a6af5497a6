"""Who wins a bet on counts, and which claims about it fail. Said, held and shown are three things."""

from collections.abc import Collection
from typing import NamedTuple

from truco_rules.engine.actions import ActionKind, Code
from truco_rules.engine.claims import claims_in, contestants
from truco_rules.engine.pots import layers
from truco_rules.engine.state import BetStatus, Claim, State
from truco_rules.evidence.facts import Beats, Count, either
from truco_rules.evidence.world import Way
from truco_rules.messages import Message, deferred, say, sentences
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import RESERVED, PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.counts.poker_hands import SHAPES
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_count
from truco_rules.scoring.outcome import Doubt, Fault
from truco_rules.scoring.pledges import Pledge
from truco_rules.scoring.showing import failure_to_show, is_shown


class Win(NamedTuple):
    side: int
    seats: list[int]  # those of the side whose count it may be
    reason: Message


def is_seen_reserved(state: State, way: Way, bet: Bet, seat: int) -> bool:
    """Cards that were shown may have been a reserved holding, even if the record has too little to prove it."""
    reserved = Count(bet, seat, RESERVED)
    if not way.world.cards_alone().allows(reserved.opposite()):
        return True
    has_shown = any(action.kind == ActionKind.SHOW and action.seat == seat for action, _, _ in state.log)
    return has_shown and way.choose(reserved, {False: (reserved.opposite(),), True: (reserved,)})[0]


class Showdown:
    def __init__(self, state: State, bet: Bet, way: Way, broken: Collection[Pledge]) -> None:
        """`broken` are the pledges that are untrue in the world of `way`."""
        self.state, self.bet, self.way, self.wager = state, bet, way, state.bidding.wagers[bet.index]
        self.seats = contestants(state, bet.index)
        self.doubts: list[Doubt] = []
        own = [(p.code, p.fact.seat) for p in broken if p.fact.bet is bet and p.fact.seat in state.deal.setup.order]
        self.impostors = [seat for seat in self.wager.announced if (Code.FALSE_FLOR, seat) in own]
        self.deniers = [seat for seat in state.deal.setup.order if (Code.DENIED_FLOR, seat) in own]
        self.stated: dict[int, Claim] = {}
        self.disproved: dict[int, Claim] = {}
        self.conceded: dict[int, int | None] = {}  # by seat, the seat whose claim was best at the time
        for claim in claims_in(state, bet.index):
            seat = claim.seat
            if not claim.value:
                self.conceded[seat] = max(self.stated, key=lambda speaker: self.stated[speaker].value, default=None)
            elif seat not in self.stated or claim.value > self.stated[seat].value:
                self.stated[seat] = claim
                is_liar = (Code.FALSE_COUNT, seat) in own and seat not in self.impostors
                if is_liar and not way.world.allows(Count.stated(bet, seat, claim.value)):
                    self.disproved.setdefault(seat, claim)

    def sides(self) -> set[int]:
        return {self.state.side(seat) for seat in self.seats if seat not in self.impostors}

    def is_compared(self) -> bool:
        return len(self.sides()) > 1 and self.wager.status in (BetStatus.ACCEPTED, BetStatus.IDLE)

    def proves(self, fact: Count) -> bool:
        """Whether the known cards alone do."""
        return not self.way.world.cards_alone().allows(fact.opposite())

    def is_reserved(self, seat: int) -> bool:
        """Only if that is said or seen."""
        is_said = self._said(seat) == RESERVED and seat not in self.disproved
        return is_said or is_seen_reserved(self.state, self.way, self.bet, seat)

    def exact(self, seat: int) -> Value | None:
        """The seat's count, if the known cards settle it."""
        if not (example := self.way.world.example()):
            return None
        value = Count(self.bet, seat).value(example)
        return value if self.proves(Count(self.bet, seat, value, (*value, 0))) else None

    def win(self, sides: Collection[int], by_true_counts: bool = False, liars: Collection[int] = ()) -> Win:
        """Which of these sides wins. A concession to one of the sides in `liars` does not count."""
        side_of = self.state.side
        seats = [seat for seat in self.seats if side_of(seat) in sides and seat not in self.impostors]
        upheld = {seat for seat, to in self.conceded.items() if to is None or side_of(to) not in liars}
        staying = [seat for seat in seats if seat not in upheld]
        if isinstance(self.bet.count, PointCount) and self.bet.count.reserved_with:
            staying = [seat for seat in staying if self.is_reserved(seat)] or staying
        if by_true_counts:
            return self._by_true_counts(seats, staying)
        if self.bet.showdown.decided_by == "cards":
            return self._conceded(staying) if self._concession_decides(seats, staying) else self._by_cards(seats)
        if speakers := [seat for seat in staying if seat in self.stated]:
            return self._by_word(speakers)
        return self._conceded(staying) if self._is_one_side(staying) else self._by_cards(staying or seats)

    def _by_true_counts(self, seats: list[int], staying: list[int]) -> Win:
        """Where the true counts do not settle it, a side that lied loses."""
        side_of = self.state.side
        seats = [seat for seat in seats if seat not in self.disproved or self.exact(seat) is not None] or seats
        honest = [seat for seat in seats if side_of(seat) not in map(side_of, self.disproved)]
        if not self._is_one_side(seats) and (not honest or len(self._possible_winners(seats)) == 1):
            staying = [seat for seat in staying if seat in seats]
            return self._conceded(staying) if self._concession_decides(seats, staying) else self._by_cards(seats)
        if self._is_one_side(remaining := honest or seats):
            return Win(side_of(remaining[0]), remaining, say("award.true-count-unknown"))
        return self.win(set(map(side_of, honest)), False, set(map(side_of, self.disproved)))

    def _is_one_side(self, seats: list[int]) -> bool:
        return len(set(map(self.state.side, seats))) == 1

    def _concession_decides(self, seats: list[int], staying: list[int]) -> bool:
        """Where the cards decide, it only tells what they were."""
        return self._is_one_side(staying) and len(self._possible_winners(seats)) > 1

    def _conceded(self, staying: list[int]) -> Win:
        side = self.state.side(staying[0])
        return Win(side, staying, say("award.conceded", side=self.state.label(side)))

    def _by_word(self, speakers: list[int]) -> Win:
        best = max(self.stated[speaker].value for speaker in speakers)
        level = [speaker for speaker in speakers if self.stated[speaker].value == best]
        is_partial = isinstance(self.bet.count, PokerCount) and len(best) <= len(SHAPES[best[0]])
        is_partial |= isinstance(self.bet.count, PointCount) and any(name[:-1] == best for name in self.bet.count.names)
        if is_partial and not self._is_one_side(level):
            return self._by_cards(level)
        reason = deferred(self._best_stated, level[0], not self._is_one_side(level))
        return Win(self.state.side(level[0]), level[:1], reason)

    def _best_stated(self, seat: int, is_tied: bool) -> Message:
        value = self.stated[seat].value
        if self.proves(Count.stated(self.bet, seat, value)):
            trust = "award.proved"
        else:
            trust = "award.shown" if is_shown(self.state, self.bet, seat, value) else "award.on-trust"
        return sentences(
            say("award.best-stated", name=self.state.name(seat), count=name_count(self.bet, value)),
            self._tie_rule() if is_tied else None,
            None if seat in self.disproved else say(trust),
        )

    def _tie_rule(self) -> Message:
        return say("award.tie-nearest" if self.bet.showdown.ties == "nearest-mano" else "award.tie-farthest")

    def _beats_rivals(self, seat: int, seats: list[int]) -> tuple[Beats, ...]:
        rivals = [rival for rival in seats if self.state.side(rival) != self.state.side(seat)]
        return tuple(Beats(self.bet, seat, rival, seats.index(seat) < seats.index(rival)) for rival in rivals)

    def _contenders(self, seats: list[int]) -> list[int]:
        facts = self.way.world.facts
        return [s for s in seats if not any(b.is_ruled_out_by(facts) for b in self._beats_rivals(s, seats))] or seats

    def _possible_winners(self, seats: list[int]) -> set[int]:
        able = (seat for seat in self._contenders(seats) if self.way.world.allows(*self._beats_rivals(seat, seats)))
        return set(map(self.state.side, able))

    def _by_cards(self, seats: list[int]) -> Win:
        side_of, contenders = self.state.side, self._contenders(seats)
        options = {
            side: either([self._beats_rivals(seat, seats) for seat in contenders if side_of(seat) == side])
            for side in map(side_of, contenders)
        }
        side, is_open = self.way.choose((self.bet, *seats), options)
        own = [seat for seat in seats if side_of(seat) == side]
        if is_open:
            self.doubts.append(Doubt("count", self.bet.index, side, tuple(seats)))
            return Win(side, own, say("award.by-result"))
        if len(own) > 1 and None not in (known := [self.exact(seat) for seat in own]):
            own = [own[known.index(max(value or () for value in known))]]
        return Win(side, own, deferred(self._cards_decide, seats, side))

    def _cards_decide(self, seats: list[int], side: int) -> Message:
        state = self.state
        known = {seat: value for seat in seats if (value := self.exact(seat)) is not None}
        trusted = [seat for seat in seats if seat in self.stated and seat not in known and seat not in self.disproved]
        known = {s: known.get(s) or self.stated[s].value for s in seats if known.get(s) or s in trusted}
        counts = [say("award.has-count", name=state.name(s), count=name_count(self.bet, v)) for s, v in known.items()]
        best = max((value for seat, value in known.items() if state.side(seat) == side), default=None)
        return sentences(
            say("award.cards-decide", counts=counts) if counts else None,
            say("award.whatever-the-rest", side=state.label(side)) if len(known) < len(seats) else None,
            self._tie_rule() if any(v == best for seat, v in known.items() if state.side(seat) != side) else None,
            say("award.stated-stand-in", names=list(map(state.name, trusted))) if trusted else None,
        )

    def faults(self) -> list[Fault]:
        """False counts, and a winner's failure to show."""
        if not self.seats or self.wager.status == BetStatus.CANCELLED:
            return []
        checked = list(self.disproved)
        if checked and self.bet.showdown.check == "winner":
            checked = [seat for seat in checked if self.is_compared() and seat in self.win(self.sides()).seats]
        faults = [self._false_count(self.disproved[seat]) for seat in checked]
        if self.bet.showdown.must_show and self.state.has_showings():
            for seats in self._bound_to_show():
                failures = [failure_to_show(self.way.world, self.state, self.bet, s, self._said(s)) for s in seats]
                if all(failures) and self.disproved.keys().isdisjoint(seats):
                    faults += [max(filter(None, failures), key=lambda fault: fault.at)]
        return list({fault.at: fault for fault in faults}.values())

    def _said(self, seat: int) -> Value:
        return self.stated[seat].value if seat in self.stated else ()

    def _bound_to_show(self) -> list[list[int]]:
        """Groups of seats, of each of which one must show."""
        wins = [self.win(self.sides())] if self.is_compared() else []
        if self.bet.announce:
            paid = {wins[0].side} if wins else self.sides() - ({self.wager.loser} if len(self.sides()) > 1 else set())
            return [[seat] for seat in self.seats if seat not in self.impostors and self.state.side(seat) in paid]
        upper = layers(self.wager.pot, self.state.deal.setup.side_order(0))[1:] if wins else []
        wins += [self.win(layer.contenders) for layer in upper if len(layer.contenders) > 1]
        return [win.seats for win in wins]

    def known_cards(self, seat: int) -> str:
        deals = self.way.world.deals
        turned = deals.holdings[deals.turn_up] if self.bet.with_turn_up else ()
        return deals.rules.deck.spell(tuple(card for card in deals.holdings[seat] + turned if card != UNKNOWN))

    def _false_count(self, claim: Claim) -> Fault:
        world, seat = self.way.world, claim.seat
        turned = world.deals.holdings[-1] if self.bet.with_turn_up else ()
        missing, cards = sum(card >= UNKNOWN for card in world.deals.holdings[seat] + turned), self.known_cards(seat)
        facts = {"name": self.state.name(seat), "said": name_count(self.bet, claim.value), "cards": cards}
        if world.cards_alone().allows(Count.stated(self.bet, seat, claim.value)):
            message = say("foul.count-against-the-rest", **facts)
        elif not missing and (actual := self.exact(seat)) is not None:
            message = say("foul.count-is", actual=name_count(self.bet, actual), **facts)
        elif not missing:
            message = say("foul.count-under-no-turn-up", **facts)
        elif turned and turned[0] < UNKNOWN:
            message = say("foul.count-unreachable-with-turn-up", missing=missing, **facts)
        else:
            message = say("foul.count-unreachable" if cards else "foul.count-impossible", missing=missing, **facts)
        return Fault(Code.FALSE_COUNT, seat, claim.at, "fouls.false-count", message, bet=self.bet.index)
