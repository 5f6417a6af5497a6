"""One hand in play, with every card known."""

from random import Random
from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind, Code, Refusal
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.legal import honest
from truco_rules.engine.moves import apply, check
from truco_rules.engine.scoreboard import Award, Scoreboard
from truco_rules.engine.state import BetStatus, State
from truco_rules.engine.view import view
from truco_rules.messages import say
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.announcements import is_open_to_bets
from truco_rules.scoring.dialogue import count_of, honest_dialogue
from truco_rules.scoring.outcome import Note
from truco_rules.scoring.point_payouts import ceiling
from truco_rules.scoring.settle import settle


class Dealt(NamedTuple):
    hands: tuple[Cards, ...]  # by seat; empty for a player who is out
    turn_up: Cards


class FinishedHand(NamedTuple):
    before: Scoreboard
    states: tuple[State, ...]  # one, or one for each duel
    awards: tuple[Award, ...]
    notes: tuple[Note, ...]
    after: Scoreboard  # ready for the next hand


def shuffled(scoreboard: Scoreboard, random: Random) -> Dealt:
    rules, chance = scoreboard.rules, random.random
    pack, size, seats = list(rules.deck.cards), rules.hand_size, scoreboard.seats_from(0)
    undealt = len(pack) - size * len(seats) - rules.turn_up
    cards = tuple([pack.pop(int(chance() * left)) for left in range(len(pack), undealt, -1)])
    hands: list[Cards] = [()] * len(scoreboard.seating.names)
    for seat in seats:
        hands[seat], cards = cards[:size], cards[size:]
    return Dealt(tuple(hands), cards)


class LiveHand(NamedTuple):
    """One deal. Immutable: `play` returns the next position.

    Only honest actions are offered, and counts are stated for the players. Once the hand or the game is over,
    `result` is set and nothing is legal.
    """

    state: State
    scoreboard: Scoreboard  # before this hand, or this duel
    opening: Scoreboard
    qualifying: tuple[int, ...]  # by seat, a mask of the bets that its cards may announce
    duels: tuple[State, ...] = ()  # those already played
    booked: tuple[Award, ...] = ()  # their awards
    result: FinishedHand | None = None

    @classmethod
    def deal(cls, scoreboard: Scoreboard, dealt: Dealt) -> "LiveHand":
        rounds = scoreboard.rounds()
        state = scoreboard.deal(rounds[0], dealt.hands, dealt.turn_up, len(rounds) > 1)
        qualifying = [0] * len(dealt.hands)
        for bet in scoreboard.rules.bets:
            if bet.announce:
                for seat in range(len(qualifying)):
                    if count_of(state.deal, bet, dealt.hands[seat]):
                        qualifying[seat] |= 1 << bet.index
        return cls(state, scoreboard, scoreboard, tuple(qualifying))

    @property
    def states(self) -> tuple[State, ...]:
        return (*self.duels, self.state)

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
        return () if self.result else self.state.to_act()

    def legal(self, seat: int) -> tuple[Action, ...]:
        """In a blind hand there is one card action, to turn up the next card, so that none is given away."""
        if self.result:
            return ()
        state = self.state
        actions, deal = honest(state, seat, self.qualifying[seat]), state.deal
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
            action = honest(before, action.seat, self.qualifying[action.seat])[0]
        state = apply(before, action, len(before.log))
        index = state.bidding.showdown
        if index is not None and _is_accepted(state, index) and not _is_accepted(before, index):
            for statement in self._on_acceptance(state, state.deal.rules.bets[index]):
                state = apply(state, statement, len(state.log))
        hand = LiveHand(state, self.scoreboard, self.opening, self.qualifying, self.duels, self.booked)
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
        return honest_dialogue(state, bet)

    def _side_bets_may_win(self, before: State) -> bool:
        """Whether to settle in mid-hand, to see if the game is over."""
        state, most, changed = self.state, 0, False
        deal, wagers = state.deal, state.bidding.wagers
        if not deal.target or not (before.bidding.pending or any(self.qualifying)):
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
        awards = [award for award in settle(self.state)[0].awards if award.bet not in unsettled]
        return self.booked + self.scoreboard.book(awards)[1]

    def _settled(self) -> "LiveHand":
        state = self.state
        outcome = settle(state)[0]
        scoreboard, awards = self.scoreboard.book(outcome.awards)
        going_on = scoreboard.winner is None
        if going_on and not state.ending:
            return self
        states, awards = self.states, self.booked + awards
        if going_on and state.deal.setup.duel and len(states) < len(rounds := self.opening.rounds()):
            scoreboard = scoreboard._replace(carried=outcome.carried)
            state = scoreboard.rescored(
                self.opening.deal(rounds[len(states)], state.deal.hands, state.deal.turn_up, True)
            )
            return LiveHand(state, scoreboard, self.opening, self.qualifying, states, awards)
        after = scoreboard.next_hand(state.deal.setup.duel, None, outcome.carried)
        return self._replace(result=FinishedHand(self.opening, states, awards, outcome.notes, after))


def _is_accepted(state: State, bet: int) -> bool:
    return state.bidding.wagers[bet].status == BetStatus.ACCEPTED


def random_action(hand: LiveHand, random: Random) -> Action:
    """Any legal action of any seat that play waits for."""
    seats, chance = hand.state.to_act(), random.random
    actions = hand.legal(seats[0] if len(seats) == 1 else random.choice(seats))
    action = actions[int(chance() * len(actions))]
    if action.limit:
        return action.at_amount(action.amount + int(chance() * (action.limit - action.amount + 1)))
    return action
