"""Who takes a trick, who leads next, and who takes the hand."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache

from truco_rules.engine.actions import CARD_PLAYS, ActionKind
from truco_rules.engine.state import MAIN, Deal, Play, Setup, State, Trick
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, is_exact, suit_of
from truco_rules.ruleset.deck import UNSURE
from truco_rules.ruleset.model import Tricks


class Unwon(Enum):
    """What a trick or a hand comes to, where no side takes it."""

    UNDECIDED = auto()
    DRAWN = auto()
    DEAD = auto()  # a trick won by a side that has since folded


Result = int | Unwon


def play_value(deal: Deal, cards: Cards) -> int:
    return (
        deal.table.strength[cards[0]] if len(cards) == 1 else rank_play(deal.rules.tricks, deal.table.strength, cards)
    )


def rank_play(tricks: Tricks, strength: tuple[int, ...], cards: Sequence[Card]) -> int:
    if len(cards) == 1:
        return strength[cards[0]]
    levels = [strength[card] for card in cards]
    if UNSURE in levels:
        return UNSURE
    size = levels.count if tricks.plays_rank_by == "sets" else lambda _: 1
    levels = sorted(levels, key=lambda level: (size(level), level), reverse=True)
    value = size(levels[0])
    for level in levels if tricks.kickers else levels[:1]:
        value = value * 128 + level
    return value


def best_seats(plays: Iterable[Play]) -> tuple[int, ...]:
    best = -1
    top: tuple[int, ...] = ()
    for seat, _, value in plays:
        if value > best:
            best, top = value, (seat,)
        elif value == best:
            top += (seat,)
    return top


def led_card(plays: Sequence[Play]) -> Card:
    return next((play.cards[0] for play in plays if play.value), UNKNOWN)


def counted_plays(state: State) -> tuple[Play, ...]:
    """The plays of the open trick, less those of a side that has folded, and cards whose suit cannot win."""
    plays, deal = state.plays, state.deal
    if deal.rules.tricks.won_by == "led-suit" and is_exact(led := led_card(plays)) and deal.table.when_led:
        strength = deal.table.when_led[suit_of(led)]
        plays = tuple([play for play in plays if play.value <= 0 or strength[play.cards[0]]])
    if not state.out:
        return plays
    live = state.live_sides()
    return tuple(play for play in plays if state.side(play.seat) in live) or plays


def who_ties_matters(state: State) -> bool:
    """Whether the rest of the hand can tell more about the open trick than the first two opponents to tie it."""
    tricks = state.deal.rules.tricks
    if tricks.tie_after_call != "tie":
        return True
    is_last = len(state.tricks) + 1 == state.deal.rules.trick_count
    decides_hand = is_last and (len(state.deal.score) > 2 or tricks.all_tied == "last-tied")
    return (decides_hand or tricks.after_tie == "stacked") and all(trick.side is None for trick in state.tricks)


def caller_who_tied(state: State, top: tuple[int, ...]) -> int | None:
    """The side that made a call on the tricks over an opponent's card, and then only tied it."""
    waiting = [play.seat for play in state.plays]
    for action, _, _ in reversed(state.log):
        if action.kind in CARD_PLAYS:
            if len(waiting := waiting[:-1]) == 0:
                return None
        elif action.kind == ActionKind.CALL and state.deal.rules.calls[action.call].bet == MAIN:
            side = state.side(action.seat)
            return side if any(seat in top and state.side(seat) != side for seat in waiting) else None
    return None


def taker(setup: Setup, top: tuple[int, ...]) -> int | None:
    side = setup.sides[top[0]]
    return side if len(top) == 1 or all(setup.sides[seat] == side for seat in top) else None


def next_leader(setup: Setup, trick: Trick) -> int:
    if trick.side is not None:
        return trick.top[0]
    match setup.rules.tricks.lead_after_tie:
        case "mano":
            return setup.mano
        case "same-leader":
            return trick.plays[0].seat
        case "first-tied":
            return trick.top[0]
        case _:
            return next(seat for seat in trick.top if setup.sides[seat] != setup.sides[trick.top[0]])


def hand_winner(
    setup: Setup, tricks: tuple[Trick, ...], live: tuple[int, ...], contenders: tuple[int, ...], final: bool = False
) -> Result:
    """The side among `contenders` that the tricks give the hand to.

    With `final`, the tricks so far are taken as all there will be.
    """
    if len(contenders) == 1:
        return contenders[0]
    remaining = 0 if final else setup.rules.trick_count - len(tricks)
    if remaining and setup.rules.tricks.pays.needs_every_trick:
        return Unwon.UNDECIDED
    takers: list[Result] = []
    top: tuple[int, ...] = ()
    for trick in tricks:
        side, top = trick.side, trick.top
        if side is not None and side not in live and setup.rules.tricks.folded_tricks == "nobody":
            takers.append(Unwon.DEAD)
            continue
        if side not in contenders and (side is not None or len(contenders) < len(live)):
            plays = [play for play in trick.plays if setup.sides[play.seat] in contenders]
            if any(play.value == UNSURE for play in plays):
                return Unwon.UNDECIDED
            top = best_seats(plays)
            side = taker(setup, top)
        takers.append(Unwon.DRAWN if side is None else side)
    last_tied = top if takers[-1:] == [Unwon.DRAWN] else ()
    return _certain_winner(setup, tuple(takers), remaining, contenders, last_tied)


@lru_cache(maxsize=4096)
def _certain_winner(
    setup: Setup, takers: tuple[Result, ...], remaining: int, contenders: tuple[int, ...], last_tied: tuple[int, ...]
) -> Result:
    # Nothing suits a side better than taking every trick that is left.
    results = {_winner(setup, takers + (side,) * remaining, contenders, last_tied) for side in contenders}
    return results.pop() if len(results) == 1 else Unwon.UNDECIDED


def _winner(
    setup: Setup, takers: tuple[Result, ...], contenders: tuple[int, ...], last_tied: tuple[int, ...]
) -> Result:
    rules = setup.rules.tricks
    won = [side for side in takers if isinstance(side, int)]
    if won and rules.pays.to == "last-trick":
        return won[-1]
    if won:
        most = max(map(won.count, won))
        level = [side for side in won if won.count(side) == most]
        if len(set(level)) > 1 and rules.tie_break == "nobody":
            return Unwon.DRAWN
        return level[-1] if rules.tie_break == "latest-trick" else level[0]
    if Unwon.DEAD in takers:
        return contenders[0]
    if rules.all_tied in ("nobody", "carry-over"):
        return Unwon.DRAWN
    if rules.all_tied == "last-tied" and (last := [seat for seat in setup.order if seat in last_tied]):
        return setup.sides[last[0]]
    tied = [side for side in contenders if side in {setup.sides[seat] for seat in last_tied}] or contenders
    seats = reversed(setup.order) if rules.all_tied == "dealer" else setup.order
    return next(setup.sides[seat] for seat in seats if setup.sides[seat] in tied)
