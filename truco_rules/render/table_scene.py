"""The table at one moment: who holds what, and what is at stake. A live game and a replay both draw from it."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.engine.pots import chips_in, chips_left, to_call
from truco_rules.engine.stakes import accepted_value, declined_value, hand_value
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.messages import Message, say
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_bet, name_calls, name_worth


class Place(NamedTuple):
    """One player's part of the table."""

    seat: int
    name: str
    side: int
    held: Cards
    mano: bool
    to_act: bool
    left: bool
    dealt_in: bool

    @property
    def absent(self) -> bool:
        return self.left or not self.dealt_in


class Scene(NamedTuple):
    places: list[Place]
    score: tuple[int, ...]  # with chips, those not yet in a pot
    stakes: list[Message]
    pending: Message | None  # the call that awaits an answer


def scene_of(state: State, held: Sequence[Cards], booked: tuple[int, ...], *, in_play: bool, paid: bool) -> Scene:
    """`held` is what to show in each seat's hand, and `booked` the score so far. Once `paid`, the pots are empty."""
    setup, to_act = state.deal.setup, state.to_act() if in_play else ()
    places = [
        Place(
            seat,
            state.name(seat),
            state.side(seat),
            cards,
            mano=seat == setup.mano,
            to_act=seat in to_act,
            left=bool(state.out >> seat & 1),
            dealt_in=seat in setup.order,
        )
        for seat, cards in enumerate(held)
    ]
    owing = state.answering() if to_act else None
    if not state.deal.rules.chips:
        return Scene(places, booked, _points_at_stake(state), None if owing is None else _call_to_answer(state, owing))
    score = booked if paid else tuple(chips_left(state.deal, state.bidding, side) for side in range(len(booked)))
    return Scene(places, score, [] if paid else _pots(state), None if owing is None else _raise_to_answer(state, owing))


def _points_at_stake(state: State) -> list[Message]:
    deal, main = state.deal, state.bidding.wagers[MAIN]
    yet_to_choose = main.status == BetStatus.PENDING and not main.bids
    stakes = [
        None
        if yet_to_choose or not deal.rules.tricks.pays.is_stake
        else say("scene.worth", worth=name_worth(hand_value(state))),
        say("scene.carried", n=deal.carried) if deal.carried else None,
        *(_side_bet(state, bet) for bet in deal.rules.bets[MAIN + 1 :]),
    ]
    return [stake for stake in stakes if stake]


def _side_bet(state: State, bet: Bet) -> Message | None:
    wager = state.bidding.wagers[bet.index]
    if wager.announced:
        return say("scene.side-bet", bet=bet.name, status=[state.name(seat) for seat in wager.announced])
    if wager.status in (BetStatus.IDLE, BetStatus.PENDING) or not wager.bids:
        return None
    worth = name_worth(accepted_value(state.deal, bet, wager.bids)) if wager.status == BetStatus.ACCEPTED else None
    return say("scene.side-bet", bet=bet.name, status=worth or say(f"scene.bet-{wager.status}"))


def _call_to_answer(state: State, side: int) -> Message:
    deal, index = state.deal, state.bidding.pending[-1]
    bet, bids, special = deal.rules.bets[index], state.bidding.wagers[index].bids, deal.setup.special
    unspoken = special.spoken if special and index == MAIN else bet.name
    facts = {"side": state.label(side), "call": name_calls(deal, bids)[-1] if bids else unspoken}
    if deal.rules.has_joint_calls and len(state.bidding.pending) > 1:
        wagers = [state.bidding.wagers[other] for other in state.bidding.pending]
        if all(wager.bids and wager.owing[0] == side for wager in wagers):
            calls = [name_calls(deal, wager.bids)[-1] for wager in wagers]
            return say("scene.pending-several", side=facts["side"], calls=calls)
    if bet.announce:
        # What these pay depends on who wins them.
        return say("scene.pending", **facts)
    accepted, declined = name_worth(accepted_value(deal, bet, bids)), name_worth(declined_value(deal, bet, bids))
    return say(
        "scene.pending-points" if bids else "scene.pending-choice", accepted=accepted, declined=declined, **facts
    )


def _pots(state: State) -> list[Message]:
    return [
        say("scene.side-pot" if bet.index else "scene.pot", bet=bet.name, n=chips)
        for bet, chips in pots_of(state).items()
    ]


def pots_of(state: State) -> dict[Bet, int]:
    """The chips that have left the stacks, by the pot that holds them."""
    deal, bidding = state.deal, state.bidding
    pots = {bet: sum(chips_in(bidding, bet.index, side) for side in range(len(deal.score))) for bet in deal.rules.bets}
    return {bet: chips for bet, chips in pots.items() if chips}


def _raise_to_answer(state: State, side: int) -> Message:
    index = state.bidding.pending[-1]
    due = to_call(state.deal, state.bidding, index, side)
    return say("scene.pending-chips", side=state.label(side), n=due, bet=name_bet(state.deal.rules.bets[index]))
