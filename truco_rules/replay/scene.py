"""The table at one step: who holds what, what has been played, and what is at stake."""

from typing import NamedTuple

from truco_rules.engine.pots import chips_left, to_call
from truco_rules.engine.stakes import accepted_value, declined_value, hand_value
from truco_rules.engine.state import MAIN, BetStatus, State, Trick
from truco_rules.messages import Message, say
from truco_rules.replay import tree
from truco_rules.replay.holdings import dealt_cards, still_held, turned_up
from truco_rules.replay.tree import Line, Step
from truco_rules.ruleset.cards import UNKNOWN, Cards, is_exact
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_calls, name_worth


class Played(NamedTuple):
    cards: Cards = ()
    face_down: bool = False
    result: str = ""  # won or tied


class Place(NamedTuple):
    """One player's part of the table."""

    seat: int
    name: str
    side: int
    held: Cards
    plays: tuple[Played, ...]  # by trick
    to_act: bool
    absent: bool  # has left the hand, or is not in it
    status: list[Message]


class Scene(NamedTuple):
    places: list[Place]
    score: tuple[int, ...]  # with chips, those not yet in a pot
    turn_up: Cards
    trumps: Cards
    stakes: list[Message]
    pending: Message | None


def scene_at(line: Line, step: Step) -> Scene:
    state, over = step.state, step.kind == tree.OUTCOME
    deal, turn_up = state.deal, turned_up(line.entries, state)
    score = deal.score
    if over and (line.ruled.complete or not deal.rules.chips):
        score = line.ruled.score
    elif deal.rules.chips:
        score = tuple(chips_left(deal, state.bidding, side) for side in range(len(score)))
    going_on = not over or bool(line.ruled.waiting)
    return Scene(
        [_place(line, step, seat, cards, going_on) for seat, cards in enumerate(dealt_cards(line.entries, state))],
        score,
        turn_up,
        deal.table.trumps if turn_up and is_exact(turn_up[0]) else (),
        _stakes(state),
        _pending(state) if state.bidding.pending and going_on and not state.ending else None,
    )


def _place(line: Line, step: Step, seat: int, dealt: Cards, going_on: bool) -> Place:
    state = step.state
    setup = state.deal.setup
    held, untraced = still_held(dealt, state, seat)
    left, dealt_in = bool(state.out >> seat & 1), seat in setup.order
    status = [
        say("replay.mano") if seat == setup.mano else None,
        say("replay.left") if left else None if dealt_in else say("replay.watching" if dealt else "replay.no-chips"),
        say("replay.untraced", n=untraced) if untraced else None,
    ]
    plays = [Played()] * state.deal.rules.trick_count
    for index, trick in enumerate((*state.tricks, Trick(state.plays, (), None))):
        for play in trick.plays:
            if play.seat == seat:
                shown = seat in trick.top and index < step.tricks_settled and is_top_certain(line, state, trick)
                result = ("tied" if trick.side is None else "won") if shown else ""
                plays[index] = Played(play.cards, play.value == 0, result)
    # A player's cards from an earlier duel are gone.
    held = () if setup.duel and not dealt_in and _has_duelled(line, step, seat) else held
    to_act = going_on and seat in state.to_act()
    absent = left or not dealt_in
    return Place(seat, state.name(seat), state.side(seat), held, tuple(plays), to_act, absent, [s for s in status if s])


def _has_duelled(line: Line, step: Step, seat: int) -> bool:
    duels = [state.deal.setup.order for state in line.ruled.states]
    return any(seat in seats for seats in duels[: duels.index(step.state.deal.setup.order)])


def is_top_certain(line: Line, state: State, trick: Trick) -> bool:
    """Whether the record shows which player made a settled trick's best play, and not just which side."""
    if not line.ruled.assumed or len(state.deal.setup.order) == len(state.deal.setup.side_order(0)):
        return True
    cards = [card for play in trick.plays if play.value for card in play.cards]
    return max((*cards, *turned_up(line.entries, state)), default=0) < UNKNOWN


def _stakes(state: State) -> list[Message]:
    deal, special = state.deal, state.deal.setup.special
    main = hand_value(state)
    worth = say("replay.pot", n=main) if deal.rules.chips else say("replay.worth", worth=name_worth(main))
    undecided = (
        special and state.bidding.wagers[MAIN].status == BetStatus.PENDING and not state.bidding.wagers[MAIN].bids
    )
    stakes = [
        say("replay.special", name=special.spoken) if special else None,
        None if undecided else worth,
        say("replay.carried", n=deal.carried) if deal.carried else None,
        *(_side_stake(state, bet) for bet in deal.rules.bets[MAIN + 1 :]),
    ]
    return [stake for stake in stakes if stake]


def _side_stake(state: State, bet: Bet) -> Message | None:
    deal, wager = state.deal, state.bidding.wagers[bet.index]
    if deal.rules.chips:
        return say("replay.side-pot", bet=bet.name, n=sum(wager.pot.paid)) if wager.bids else None
    if wager.announced:
        return say("replay.side-bet", bet=bet.name, standing=[state.name(seat) for seat in wager.announced])
    if wager.status in (BetStatus.IDLE, BetStatus.PENDING) or not wager.bids:
        return None
    worth = name_worth(accepted_value(deal, bet, wager.bids)) if wager.status == BetStatus.ACCEPTED else None
    return say("replay.side-bet", bet=bet.name, standing=worth or say(f"replay.bet-{wager.status}"))


def _pending(state: State) -> Message:
    deal, index, side = state.deal, state.bidding.pending[-1], state.answering()
    assert side is not None
    bet, wager = deal.rules.bets[index], state.bidding.wagers[index]
    if deal.rules.chips:
        due = to_call(deal, state.bidding, index, side)
        return say("replay.pending-chips", side=state.label(side), n=due, bet=bet.name)
    special = deal.setup.special
    unspoken = special.spoken if special and index == MAIN else bet.name
    facts = {"side": state.label(side), "call": name_calls(deal, wager.bids)[-1] if wager.bids else unspoken}
    if bet.announce:
        # What these pay depends on who wins them.
        return say("replay.pending", **facts)
    accepted, declined = accepted_value(deal, bet, wager.bids), declined_value(deal, bet, wager.bids)
    return say("replay.pending-points", accepted=name_worth(accepted), declined=name_worth(declined), **facts)
