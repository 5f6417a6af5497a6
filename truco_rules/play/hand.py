"""One hand in play, with every card known."""

from itertools import product
from random import Random
from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, ON_COUNTS, Action, ActionKind, Code, Refusal
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.legal import honest as honest_actions
from truco_rules.engine.moves import apply, check
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.state import BetStatus, State
from truco_rules.engine.view import view
from truco_rules.messages import say
from truco_rules.play.declaring import Declaring, declaring_in
from truco_rules.play.talk import Remark
from truco_rules.play.witnessed import with_witnessed_reasons, witnessed_awards
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.ruleset.counts.points import RESERVED
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.announcements import is_open_to_bets
from truco_rules.scoring.dialogue import count_of, honest_dialogue
from truco_rules.scoring.outcome import Fault, Note, Outcome
from truco_rules.scoring.point_payouts import ceiling
from truco_rules.scoring.remedies import with_faults
from truco_rules.scoring.settle import NO_PRIORS, settle, settle_honest


class Dealt(NamedTuple):
    hands: tuple[Cards, ...]  # by seat; empty for a player who is out
    turn_up: Cards


class FinishedHand(NamedTuple):
    before: Scoreboard
    states: tuple[State, ...]  # one, or one for each duel
    awards: tuple[Award, ...]
    notes: tuple[Note, ...]
    after: Scoreboard  # ready for the next hand
    faults: tuple[Fault, ...] = ()  # lies that the cards gave away
    talk: tuple[Remark, ...] = ()


def shuffled(scoreboard: Scoreboard, random: Random) -> Dealt:
    rules, chance = scoreboard.rules, random.random
    pack, size, seats = list(rules.deck.cards), rules.hand_size, scoreboard.seats_from(0)
    undealt = len(pack) - size * len(seats) - (0 if rules.dealer_keeps else rules.turn_up)
    cards = tuple([pack.pop(int(chance() * left)) for left in range(len(pack), undealt, -1)])
    hands: list[Cards] = [()] * len(scoreboard.seating.names)
    for seat in seats:
        hands[seat], cards = cards[:size], cards[size:]
    return Dealt(tuple(hands), hands[scoreboard.dealer][-1:] if rules.dealer_keeps else cards)


class LiveHand(NamedTuple):
    """One deal. Immutable: `play` returns the next position.

    No foul can be made, but for a false count where players state their own. Once the hand or the game is over,
    `result` is set and nothing is legal.
    """

    state: State
    scoreboard: Scoreboard  # before this hand, or this duel
    opening: Scoreboard
    qualifying: tuple[int, ...]  # by seat, a mask of the bets that its cards may announce
    duels: tuple[State, ...] = ()  # those already played
    booked: tuple[Award, ...] = ()  # their awards
    result: FinishedHand | None = None
    honest: bool = True  # the true counts are stated for the players
    faults: tuple[Fault, ...] = ()  # in earlier duels
    talk: tuple[Remark, ...] = ()
    earlier_faults: tuple[Fault, ...] = ()  # in earlier hands, since a penalty may grow with each

    @classmethod
    def deal(cls, scoreboard: Scoreboard, dealt: Dealt, honest: bool = True) -> "LiveHand":
        rounds = scoreboard.rounds()
        state = scoreboard.deal(rounds[0], dealt.hands, dealt.turn_up, len(rounds) > 1)
        qualifying = [0] * len(dealt.hands)
        for bet in scoreboard.rules.bets:
            if bet.announce:
                for seat in range(len(qualifying)):
                    if count_of(state.deal, bet, dealt.hands[seat]):
                        qualifying[seat] |= 1 << bet.index
        return cls(state, scoreboard, scoreboard, tuple(qualifying), honest=honest)

    @property
    def states(self) -> tuple[State, ...]:
        return (*self.duels, self.state)

    @property
    def declaring(self) -> Declaring | None:
        """While counts are being stated, nothing else may be done."""
        return None if self.honest or self.result else declaring_in(self.state)

    def _yet_to_announce(self, compulsory_only: bool) -> tuple[int, ...]:
        state, qualifying = self.state, self.qualifying
        return tuple(
            seat
            for bet in state.deal.rules.bets
            if bet.announce and (bet.announce.compulsory or not compulsory_only)
            for seat in state.deal.setup.order
            if qualifying[seat] >> bet.index & 1 and may_announce(state, seat, bet)
        )

    def to_act(self) -> tuple[int, ...]:
        """The seats that play waits for. Others may have calls too: ask `legal`."""
        if declaring := self.declaring:
            return (declaring.seat,)
        return () if self.result else self.state.to_act()

    def legal(self, seat: int) -> tuple[Action, ...]:
        """In a blind hand there is one card action, to turn up the next card, so that none is given away."""
        if self.result:
            return ()
        if declaring := self.declaring:
            return declaring.honest_actions() if seat == declaring.seat else ()
        state = self.state
        actions, deal = honest_actions(state, seat, self.qualifying[seat]), state.deal
        special = deal.setup.special
        if special and special.blind and actions and actions[0].kind in CARD_PLAYS:
            unseen = Action(seat, ActionKind.PLAY, (UNKNOWN,) * len(actions[0].cards))
            return (unseen, *(action for action in actions if action.kind not in CARD_PLAYS))
        if not deal.setup.betting.offers_leaving(state, seat):
            return tuple(action for action in actions if action.kind != ActionKind.LEAVE)
        return actions

    def refuse(self, action: Action) -> Refusal | None:
        """Why an action from outside may not be played, or None. `play` itself checks nothing."""
        state, name = self.state, self.state.name(action.seat)
        if declaring := self.declaring:
            return declaring.refuse(action)
        for option in self.legal(action.seat):
            in_range = option.amount <= action.amount <= max(option.amount, option.limit)
            same = (option.kind, option.call, sorted(option.cards)) == (action.kind, action.call, sorted(action.cards))
            if same and in_range and (action.accepting or not option.accepting):
                return None
        if self.result:
            return Refusal(Code.HAND_OVER, "tricks", say("foul.hand-over", name=name))
        special = state.deal.setup.special
        if special and special.blind and action.cards and action.seat == state.turn:
            return Refusal(Code.PLAY_NOT_ALLOWED, special.key, say("foul.blind", name=name))
        if refusal := check(state, action):
            return refusal
        if action.seat in self._yet_to_announce(compulsory_only=True):
            return Refusal(Code.DENIED_FLOR, "fouls.denied-flor", say("foul.must-announce", name=name))
        return Refusal(Code.CALL_NOT_ALLOWED, "bets", say("foul.not-offered", name=name))

    def view(self, seat: int | None) -> State:
        return view(self.state, seat)

    def play(self, action: Action) -> "LiveHand":
        """The action must be one of `legal`, at a single amount."""
        before = self.state
        if action.cards and action.cards[0] == UNKNOWN:
            action = honest_actions(before, action.seat, self.qualifying[action.seat])[0]
        state = apply(before, action, len(before.log))
        index = state.bidding.showdown
        if index is not None and _is_accepted(state, index) and not _is_accepted(before, index):
            for statement in self._on_acceptance(state, state.deal.rules.bets[index]):
                state = apply(state, statement, len(state.log))
        if state.ending and any(self.qualifying):
            state = _with_last_words(state, self.qualifying)
        hand = LiveHand(state, *self[1:])
        if hand.declaring:
            return hand
        return hand._settled() if state.ending or hand._side_bets_may_win(before) else hand

    def _on_acceptance(self, state: State, bet: Bet) -> list[Action]:
        """The counts; or instead an announcement that cancels the bet, which its holder could not keep back now."""
        if bet.announce:
            return []
        for seat in state.deal.setup.order if any(self.qualifying) else ():
            for other in state.deal.rules.bets:
                due = other.announce and other.announce.compulsory and self.qualifying[seat] >> other.index & 1
                if due and bet.index in other.cancels and may_announce(state, seat, other):
                    return [
                        Action(seat, ActionKind.CALL, call=next(c.name for c in other.calls if c.role == "announce"))
                    ]
        return honest_dialogue(state, bet) if self.honest or bet.showdown.decided_by == "cards" else []

    def _side_bets_may_win(self, before: State) -> bool:
        """Whether to settle in mid-hand, to see if the game is over."""
        state, most = self.state, 0
        deal, wagers = state.deal, state.bidding.wagers
        changed = state.log[-1][0].kind in ON_COUNTS
        if not deal.target or not (changed or before.bidding.pending or any(self.qualifying)):
            return False
        for bet in deal.rules.bets[1:]:
            wager = wagers[bet.index]
            if (wager.bids or wager.announced) and not wager.owing:
                changed = changed or bool(wager.announced) or wager != before.bidding.wagers[bet.index]
                most += ceiling(state, bet)
        if not changed or max(deal.score) + most < deal.target:
            return False
        # An announcement or a bet still to come could change the result.
        return not (any(self.qualifying) and (self._yet_to_announce(compulsory_only=False) or self._open_to_bets()))

    def _open_to_bets(self) -> list[str]:
        return [bet.name for bet in self.state.deal.rules.bets if bet.announce and is_open_to_bets(self.state, bet)]

    def provisional_awards(self) -> tuple[Award, ...]:
        """Earlier duels, and side bets that are settled, as they would be booked now."""
        if self.result:
            return self.result.awards
        # Who is ahead in a bet that is still open would give the cards away.
        unsettled = self._open_to_bets()
        awards = [award for award in self._outcome().awards if award.bet not in unsettled]
        return self.booked + self.scoreboard.book(awards)[1]

    def awards_on_trust(self) -> tuple[Award, ...]:
        """The same as the table knows them, so that no lie is given away before the cards come out."""
        state = self.state
        if self.result or not state.deal.target or not any(wager.bids for wager in state.bidding.wagers[1:]):
            return self.result.awards if self.result else self.booked
        # Who wins a bet on announced holdings may rest on cards that nobody has stated.
        unsettled = [bet.name for bet in state.deal.rules.bets if bet.announce]
        unsettled += [declaring.bet.name] if (declaring := self.declaring) else []
        scoreboard, awards = self.scoreboard.book(a for a in witnessed_awards(state) if a.bet not in unsettled)
        # A game is won only once the cards have come out.
        return self.booked + (awards if scoreboard.winner is None else ())

    def _outcome(self) -> Outcome:
        priors = with_faults(NO_PRIORS, self.earlier_faults + self.faults)
        return settle_honest(self.state, priors) if self.honest else settle(self.state, priors)[0]

    def _settled(self) -> "LiveHand":
        state = self.state
        outcome = self._outcome()
        awards = outcome.awards
        if state.claims or any(self.qualifying):
            awards = with_witnessed_reasons(state, awards)
        scoreboard, awards = self.scoreboard.book(awards)
        going_on = scoreboard.winner is None
        if going_on and not state.ending:
            return self
        states, awards, faults = self.states, self.booked + awards, self.faults + outcome.faults
        if outcome.annulled in ("same", "next"):
            # A redeal takes back the earlier duels too.
            scoreboard, awards = self.opening, ()
        elif going_on and state.deal.setup.duel and len(states) < len(rounds := self.opening.rounds()):
            scoreboard = scoreboard._replace(carried=outcome.carried)
            state = scoreboard.rescored(
                self.opening.deal(rounds[len(states)], state.deal.hands, state.deal.turn_up, True)
            )
            return self._replace(state=state, scoreboard=scoreboard, duels=states, booked=awards, faults=faults)
        after = scoreboard.next_hand(state.deal.setup.duel, outcome.annulled, outcome.carried)
        return self._replace(result=FinishedHand(self.opening, states, awards, outcome.notes, after, faults, self.talk))


def _with_last_words(state: State, qualifying: tuple[int, ...]) -> State:
    """Once the hand is over, holders announce if they still may, and a reserved holding is shown."""
    deal = state.deal
    for bet, seat in product(deal.rules.bets, deal.setup.order):
        if qualifying[seat] >> bet.index & 1:
            late = Action(seat, ActionKind.CALL, call=next(c.name for c in bet.calls if c.role == "announce"))
            shown = Action(seat, ActionKind.SHOW, deal.hands[seat])
            for action in (late, shown)[: 1 + (count_of(deal, bet, deal.hands[seat]) == RESERVED)]:
                state = state if check(state, action) else apply(state, action, len(state.log))
    return state


def _is_accepted(state: State, bet: int) -> bool:
    return state.bidding.wagers[bet].status == BetStatus.ACCEPTED


def random_action(hand: LiveHand, random: Random) -> Action:
    """Any legal action of any seat that play waits for."""
    seats, chance = hand.to_act(), random.random
    actions = hand.legal(seats[0] if len(seats) == 1 else random.choice(seats))
    action = actions[int(chance() * len(actions))]
    if action.limit:
        return action.at_amount(action.amount + int(chance() * (action.limit - action.amount + 1)))
    return action
