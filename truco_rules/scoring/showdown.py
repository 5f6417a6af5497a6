"""Who wins a bet on counts, and which claims about it fail. Said, held and shown are three things."""

from collections.abc import Collection
from typing import NamedTuple

from truco_rules.engine.actions import SHOWINGS, ActionKind, Code
from truco_rules.engine.claims import claims_in, contestants
from truco_rules.engine.pots import layers
from truco_rules.engine.state import BetStatus, Claim
from truco_rules.messages import Message, deferred, say, sentences
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.best_count import possible_winners
from truco_rules.scoring.evidence import Evidence
from truco_rules.scoring.naming import name_count
from truco_rules.scoring.outcome import Fault
from truco_rules.scoring.proof import Proof


class Win(NamedTuple):
    seat: int
    reason: Message


class Showdown:
    def __init__(self, evidence: Evidence, bet: Bet) -> None:
        self.state = state = evidence.state
        self.bet, self.wager, self.proof = bet, state.bidding.wagers[bet.index], Proof(evidence, bet)
        self.seats = contestants(state, bet.index)
        self.impostors = [s for s in self.wager.announced if not self.proof.could_qualify(s)]
        self.stated: dict[int, Claim] = {}
        self.disproved: dict[int, Claim] = {}
        self.conceded: dict[int, int | None] = {}  # by seat, the seat whose claim was best at the time
        for claim in claims_in(state, bet.index) if state.claims else ():
            if not claim.value:
                self.conceded[claim.seat] = max(self.stated, key=lambda seat: self.stated[seat].value, default=None)
            elif claim.seat not in self.stated or claim.value > self.stated[claim.seat].value:
                self.stated[claim.seat] = claim
                excused = claim.seat in self.disproved or claim.seat in self.impostors
                if not excused and not self.proof.could_be_true(claim.seat, claim.value):
                    self.disproved[claim.seat] = claim

    def sides(self) -> set[int]:
        sides = self.state.deal.setup.sides
        return {sides[seat] for seat in self.seats if seat not in self.impostors}

    def is_compared(self) -> bool:
        return len(self.sides()) > 1 and self.wager.status in (BetStatus.ACCEPTED, BetStatus.IDLE)

    def wins(self, sides: Collection[int], by_true_counts: bool = False, liars: Collection[int] = ()) -> list[Win]:
        """Each way in which one of these sides may have won. One, if the record settles it.

        A concession to one of the sides in `liars` does not count.
        """
        seats = [seat for seat in self.seats if self.state.side(seat) in sides and seat not in self.impostors]
        misled = [seat for seat, to in self.conceded.items() if to is not None and self.state.side(to) in liars]
        staying = [seat for seat in seats if seat not in self.conceded or seat in misled]
        if by_true_counts:
            # A false count whose true one cannot be worked out loses.
            seats = [s for s in seats if s not in self.disproved or self.proof.exact(s) is not None] or seats
            staying = [seat for seat in staying if seat in seats]
            if self._one_side(seats):
                return [Win(seats[0], say("award.true-count-unknown"))]
        if by_true_counts or self.bet.showdown.decided_by == "cards":
            given = {seat: claim.value for seat, claim in self.stated.items() if seat not in self.disproved}
            wins = self._by_cards(seats, given)
            false = {self.state.side(seat) for seat in self.disproved} if by_true_counts else set()
            if len(wins) > 1 and false and (honest := [side for side in sides if side not in false]):
                if len(honest) > 1:
                    return self.wins(honest, False, false)
                return [Win(next(s for s in seats if self.state.side(s) in honest), say("award.true-count-unknown"))]
            return self._unopposed(staying) or wins if len(wins) > 1 else wins
        if speakers := [seat for seat in staying if seat in self.stated]:
            return [self._by_word(speakers)]
        return self._unopposed(staying) or self._by_cards(staying or seats, {})

    def _one_side(self, seats: list[int]) -> bool:
        return len({self.state.side(seat) for seat in seats}) == 1

    def _unopposed(self, staying: list[int]) -> list[Win]:
        if not self._one_side(staying):
            return []
        return [Win(staying[0], say("award.conceded", side=self.state.label(self.state.side(staying[0]))))]

    def _by_word(self, speakers: list[int]) -> Win:
        seat = max(speakers, key=lambda speaker: self.stated[speaker].value)
        return Win(seat, deferred(self._best_stated, seat, speakers))

    def _best_stated(self, seat: int, speakers: list[int]) -> Message:
        value = self.stated[seat].value
        level = any(self.stated[s].value == value for s in speakers if self.state.side(s) != self.state.side(seat))
        trust = "award.proved"
        if not self.proof.proves(seat, value):
            trust = (
                "award.shown" if not self.bet.with_turn_up and self.proof.is_shown(seat, value) else "award.on-trust"
            )
        return sentences(
            say("award.best-stated", name=self.state.name(seat), count=name_count(self.bet, value)),
            self._tie_rule() if level else None,
            None if seat in self.disproved else say(trust),
        )

    def _tie_rule(self) -> Message:
        return say("award.tie-nearest" if self.bet.showdown.ties == "nearest-mano" else "award.tie-farthest")

    def _by_cards(self, seats: list[int], given: dict[int, Value]) -> list[Win]:
        state = self.state
        winners = possible_winners(self.proof, seats, given)
        if len(winners) > 1:
            return [Win(seat, say("award.by-result")) for seat in winners]
        seat = winners[0]
        known = {s: value for s in seats if (value := given.get(s) or self.proof.exact(s)) is not None}
        counts = [say("award.has-count", name=state.name(s), count=name_count(self.bet, v)) for s, v in known.items()]
        level = any(value == known.get(seat) for s, value in known.items() if state.side(s) != state.side(seat))
        trusted = [state.name(s) for s in seats if s in given and not self.proof.proves(s, given[s])]
        reason = sentences(
            say("award.cards-decide", counts=counts) if counts else None,
            say("award.whatever-the-rest", side=state.label(state.side(seat))) if len(known) < len(seats) else None,
            self._tie_rule() if level else None,
            say("award.stated-stand-in", names=trusted) if trusted else None,
        )
        return [Win(seat, reason)]

    def doubt(self) -> Message:
        names = [self.state.name(s) for s in self.seats if s not in self.stated and self.proof.holding(s).missing]
        return say("doubt.count", bet=self.bet.name, names=names or [self.state.name(s) for s in self.seats])

    def faults(self) -> list[Fault]:
        """False counts, and a winner's failure to show."""
        if not self.disproved and not [action for action, _, _ in self.state.log if action.kind in SHOWINGS]:
            return []
        if not self.seats or self.wager.status == BetStatus.CANCELLED:
            return []
        wins = self.wins(self.sides()) if self.is_compared() else []
        winners = [win.seat for win in wins] if len(wins) == 1 else []
        checked = self.seats if self.bet.showdown.check == "everyone" else winners
        faults = [self._false_count(claim) for seat, claim in self.disproved.items() if seat in checked]
        if self.bet.announce:
            side = self.state.side(winners[0]) if winners else None
            opposed = len(self.sides()) > 1
            winners = [s for s in self.seats if s not in self.impostors and self._is_paid(s, side, opposed)]
        elif (
            winners
            and winners[0] not in self.stated
            and sum(self.state.side(s) == self.state.side(winners[0]) for s in self.seats) > 1
        ):
            # With nothing stated, it is not known which partner had to show.
            winners = [s for s in winners if not self.conceded and not self.proof.holding(s).missing]
        for layer in layers(self.wager.pot, self.state.deal.setup.side_order(0))[1:] if self.is_compared() else ():
            if len(layer.contenders) > 1 and len(upper := self.wins(layer.contenders)) == 1:
                winners = list(dict.fromkeys((*winners, upper[0].seat)))
        if self.bet.showdown.must_show:
            faults += filter(None, (self._not_shown(seat) for seat in winners if seat not in self.disproved))
        return faults

    def _is_paid(self, seat: int, winning_side: int | None, opposed: bool) -> bool:
        side = self.state.side(seat)
        return not opposed or side == winning_side or (not self.is_compared() and side != self.wager.loser)

    def _false_count(self, claim: Claim) -> Fault:
        holding, deck = self.proof.holding(claim.seat), self.state.deal.rules.deck
        facts: dict[str, object] = {
            "name": self.state.name(claim.seat),
            "said": name_count(self.bet, claim.value),
            "cards": deck.spell(holding.known + tuple(UNKNOWN + rank for rank in holding.ranks)),
            "missing": holding.missing,
        }
        if not holding.missing:
            message = say("foul.count-is", actual=name_count(self.bet, self.proof.exact(claim.seat) or ()), **facts)
        elif self.proof.shared.known:
            message = say("foul.count-unreachable-with-turn-up", **facts)
        else:
            message = say("foul.count-unreachable" if facts["cards"] else "foul.count-impossible", **facts)
        return Fault(Code.FALSE_COUNT, claim.seat, claim.at, "fouls.false-count", message, bet=self.bet.index)

    def _not_shown(self, seat: int) -> Fault | None:
        showings = [(a.kind, at) for a, _, at in self.state.log if a.seat == seat and a.kind in SHOWINGS]
        claim = self.stated[seat].value if seat in self.stated else ()
        if not showings or self.proof.is_shown(seat, claim):
            return None
        kind, at = showings[-1]
        if (not claim and kind == ActionKind.SHOW and not self.bet.announce) or self.proof.may_be_shown(
            seat, claim, kind == ActionKind.SHOW
        ):
            return None
        name = self.state.name(seat)
        message = say(
            "foul.no-show" if kind == ActionKind.NO_SHOW else "foul.shown-too-little", name=name, bet=self.bet.name
        )
        return Fault(Code.NOT_SHOWN, seat, at, "fouls.not-shown", message, bet=self.bet.index)
