"""`check` and `apply`. They are apart because a remedy may let an illegal action stand."""

from collections.abc import Iterator

from truco_rules.engine.actions import (
    ANSWERS,
    CARD_PLAYS,
    DEPARTURES,
    ON_COUNTS,
    TESTIMONY,
    Action,
    ActionKind,
    Code,
    Refusal,
)
from truco_rules.engine.announcing import is_late_announcement, refuse_challenge
from truco_rules.engine.card_rules import refuse_play, refuse_show
from truco_rules.engine.claims import refuse_claim
from truco_rules.engine.dealing import start
from truco_rules.engine.state import MAIN, BetStatus, Bidding, Claim, Ending, Play, Setup, State, Trick
from truco_rules.engine.tricks import (
    Unwon,
    best_seats,
    caller_who_tied,
    counted_plays,
    hand_winner,
    next_leader,
    play_value,
    taker,
)
from truco_rules.engine.windows import answer_owed, has_left, refuse_answer
from truco_rules.messages import say
from truco_rules.ruleset.deck import UNSURE

# Looking up a member of an enumeration costs as much as a call, and these are needed for every action.
_HIDE, _DECLINE, _DECLINED = ActionKind.HIDE, ActionKind.DECLINE, BetStatus.DECLINED


def check(state: State, action: Action) -> Refusal | None:
    """Why the action is illegal, or None."""
    kind = action.kind
    if kind in CARD_PLAYS and not state.ending:
        return refuse_play(state, action)
    if kind in ON_COUNTS:
        return refuse_claim(state, action)
    if kind in TESTIMONY:
        return refuse_challenge(state, action) if kind == ActionKind.CHALLENGE else refuse_show(state, action)
    if state.ending and not is_late_announcement(state, action):
        return Refusal(Code.HAND_OVER, "tricks", say("foul.hand-over", name=state.name(action.seat)))
    if kind in ANSWERS:
        return refuse_answer(state, action.seat)
    if kind in DEPARTURES:
        return _refuse_leaving(state, action)
    return state.deal.setup.betting.refuse_bet(state, action)


def _refuse_leaving(state: State, action: Action) -> Refusal | None:
    bidding = state.bidding
    if not state.deal.rules.leaving.allowed:
        return Refusal(Code.CALL_NOT_ALLOWED, "leaving.allowed", say("foul.no-leaving", name=state.name(action.seat)))
    if bidding.pending and not state.deal.rules.leaving.while_own_call_waits:
        wager = bidding.wagers[bidding.pending[-1]]
        if wager.bids and state.side(wager.bids[-1].seat) == state.side(action.seat):
            return answer_owed(state, action)._replace(rule="leaving.while_own_call_waits")
    return has_left(state, action.seat)


def apply(state: State, action: Action, at: int = 0) -> State:
    """The state after an action. `at` is the caller's own number for it, which awards and findings give back."""
    kind = action.kind
    if kind in CARD_PLAYS:
        return _play(state, action, at)
    if kind not in TESTIMONY:
        return _talk(state, action, at)
    claims, about = state.claims, state.bidding.showdown
    if kind in ON_COUNTS and about is not None:
        claims += (Claim(action.seat, about, action.claim, at),)
    return state._replace(claims=claims, log=(*state.log, (action, state.bidding, at)))


def _play(state: State, action: Action, at: int) -> State:
    deal, held, _, plays, in_trick, played, out, _, tricks, bidding, claims, _, log = state
    seat, cards, setup = action.seat, action.cards, deal.setup
    if bidding.pending:
        bidding = setup.betting.after_talk(state, Action(seat, ActionKind.ACCEPT), out)
    hands, own = [*held], [*held[seat]]
    for card in cards:
        if card in own:
            own.remove(card)
    hands[seat] = tuple(own)
    plays += (Play(seat, cards, 0 if action.kind == _HIDE else play_value(deal, cards)),)
    in_trick |= 1 << seat
    played |= in_trick
    waiting = setup.seats & ~(in_trick | out)
    turn = _first_from(setup, seat, waiting) if waiting else seat
    log += ((action, bidding, at),)
    state = State(deal, tuple(hands), turn, plays, in_trick, played, out, seat, tricks, bidding, claims, None, log)
    return state if waiting else _close_trick(state)


def _first_from(setup: Setup, seat: int, among: int) -> int:
    while not among >> seat & 1:
        seat = setup.after[seat]
    return seat


def _close_trick(state: State) -> State:
    plays = counted_plays(state)
    for play in plays:
        if play.value == UNSURE:
            return state
    return award_trick(state, best_seats(plays))


def is_trick_open_to_doubt(state: State) -> bool:
    """Whether a trick is complete but its result hangs on forgotten cards. `award_trick` settles it."""
    return not (state.yet_to_play() or state.ending or state.bidding.pending)


def award_trick(state: State, top: tuple[int, ...]) -> State:
    """End the open trick, with these seats having made the best play."""
    deal, held, _, plays, _, played, out, last, tricks, bidding, claims, _, log = state
    setup = deal.setup
    rules, at = deal.rules.tricks, log[-1][2]
    trick = Trick(plays, top, taker(setup, top))
    caller = caller_who_tied(state, top) if trick.side is None and rules.tie_after_call != "tie" else None
    if caller is not None:
        trick = Trick(plays, tuple(seat for seat in top if setup.sides[seat] != caller), 1 - caller)
    tricks += (trick,)
    bidding = setup.betting.after_trick(bidding)
    ending = _decided(setup, tricks, bidding, out, at)
    if caller is not None and rules.tie_after_call == "caller-loses-hand":
        ending = Ending("tied-call", 1 - caller, at)
    # In a stack, only those who tied on top uncover the next card.
    playing = setup.seats & ~out
    if rules.after_tie == "stacked" and len(tricks) > 1 and trick.side is None:
        playing = playing & sum(1 << seat for seat in top) or playing
    turn = _first_from(setup, next_leader(setup, trick), playing)
    return State(
        deal, held, turn, (), setup.seats & ~(playing | out), played, out, last, tricks, bidding, claims, ending, log
    )


def _decided(setup: Setup, tricks: tuple[Trick, ...], bidding: Bidding, out: int, at: int) -> Ending | None:
    live = setup.side_order(out)
    winner = hand_winner(setup, tricks, live, live)
    is_open = winner is Unwon.UNDECIDED or setup.betting.plays_on(setup, bidding, tricks, live)
    if is_open and len(tricks) < setup.rules.trick_count:
        return None
    return Ending("tricks", None if isinstance(winner, Unwon) else winner, at)


def _talk(state: State, action: Action, at: int) -> State:
    deal, held, turn, plays, in_trick, played, out, _, tricks, bidding, claims, _, log = state
    rules, setup, kind, seat = deal.rules, deal.setup, action.kind, action.seat
    if kind in DEPARTURES and (kind == ActionKind.LEAVE_ALONE or rules.leaving.takes_out == "player"):
        out |= 1 << seat
    elif kind in DEPARTURES or (kind == _DECLINE and setup.betting.declining_folds(state)):
        out |= setup.members[setup.sides[seat]]
    bidding = setup.betting.after_talk(state, action, out)
    ending = state.ending
    if not ending and bidding.wagers[MAIN].status == _DECLINED and not bidding.pending:
        ending = Ending("declined", bidding.wagers[MAIN].winner, at)
    elif out != state.out and len(live := setup.side_order(out)) == 1:
        ending = Ending("left", live[0], at)
    log += ((action, bidding, at),)
    state = State(deal, held, turn, plays, in_trick, played, out, None, tricks, bidding, claims, ending, log)
    return _skip_those_out(state, at) if out and not ending else state


def _skip_those_out(state: State, at: int) -> State:
    setup, waiting = state.deal.setup, state.yet_to_play()
    if waiting:
        state = state._replace(turn=_first_from(setup, state.turn, waiting))
    if state.bidding.pending:
        return state
    if not waiting and not state.plays:
        return _skip_those_out(state._replace(in_trick=0), at)
    if not waiting:
        return _close_trick(state)
    if state.tricks and not state.plays:
        return state._replace(ending=_decided(setup, state.tricks, state.bidding, state.out, at))
    return state


def positions(final: State) -> Iterator[State]:
    """Every state that a hand went through: the deal, then one after each action in its log."""
    deal, setup = final.deal, final.deal.setup
    state = start(
        deal.rules,
        deal.seating,
        setup.order,
        deal.score,
        deal.target,
        deal.hands,
        deal.turn_up,
        deal.carried,
        setup.duel,
    )
    state = state._replace(deal=deal)
    yield state
    for action, _, at in final.log:
        state = apply(state, action, at)
        if is_trick_open_to_doubt(state) and len(state.tricks) < len(final.tricks):
            state = award_trick(state, final.tricks[len(state.tricks)].top)
        yield state
