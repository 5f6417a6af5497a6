"""Bets for chips: raised, called and folded as in poker."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from truco_rules.engine.actions import Action, ActionKind, Code, Refusal
from truco_rules.engine.stakes import Price, evaluate
from truco_rules.engine.state import MAIN, BetStatus, Bid, Bidding, Deal, Pot, Setup, State, Trick, Wager
from truco_rules.engine.tricks import Unwon, hand_winner
from truco_rules.engine.windows import not_allowed, refuse_moment, refuse_opening
from truco_rules.messages import say
from truco_rules.ruleset.model import Bet, Chips


class Layer(NamedTuple):
    """A slice of a pot, and the sides that can win it."""

    shares: tuple[int, ...]  # by side
    contenders: tuple[int, ...]


def chips_in(bidding: Bidding, index: int, side: int) -> int:
    """What nobody matched in a side pot is the side's own again as soon as the betting there is over."""
    wager = bidding.wagers[index]
    paid = wager.pot.paid
    return paid[side] if index == MAIN or wager.status == BetStatus.PENDING else min(paid[side], sorted(paid)[-2])


def chips_left(deal: Deal, bidding: Bidding, side: int) -> int:
    return deal.score[side] - sum([chips_in(bidding, index, side) for index in range(len(bidding.wagers))])


def to_call(deal: Deal, bidding: Bidding, index: int, side: int) -> int:
    """What calling in this pot would cost the side: the difference, or all that it has."""
    paid = bidding.wagers[index].pot.paid
    return min(max(paid) - paid[side], chips_left(deal, bidding, side))


def pot_in_play(state: State) -> int:
    """The bet that a raise would go into."""
    return state.bidding.pending[-1] if state.bidding.pending else MAIN


def raise_range(state: State, side: int, index: int) -> tuple[int, int]:
    """The least and greatest total that the side may raise to. All in is always enough."""
    chips, pot = state.deal.rules.chips, state.bidding.wagers[index].pot
    assert chips
    most = pot.paid[side] + chips_left(state.deal, state.bidding, side)
    return min(most, max(pot.paid) + _least_step(chips, pot)), most


def _least_step(chips: Chips, pot: Pot) -> int:
    return max(chips.min_raise, pot.last_raise if chips.match_last_raise else 0)


def opening(setup: Setup, score: tuple[int, ...]) -> Bidding:
    assert setup.rules.chips
    antes = Wager(pot=Pot(tuple(min(setup.rules.chips.ante, stack) for stack in score)))
    return Bidding((antes, *(Wager(pot=Pot((0,) * len(score))),) * (len(setup.rules.bets) - 1)))


def candidates(state: State, seat: int, qualifying: int) -> Iterator[Action]:
    side = state.side(seat)
    yield Action(seat, ActionKind.RAISE, (), "", *raise_range(state, side, pot_in_play(state)))
    for call in state.deal.rules.calls.values():
        yield Action(seat, ActionKind.CALL, (), call.name, *raise_range(state, side, call.bet))


def known_offers(state: State) -> dict[Any, tuple[Action, ...]]:
    return {}  # they hang on the stacks, which seldom repeat


def declining_folds(state: State) -> bool:
    return state.bidding.pending == (MAIN,)


def plays_on(setup: Setup, bidding: Bidding, tricks: tuple[Trick, ...], live: tuple[int, ...]) -> bool:
    assert setup.rules.chips
    slices = layers(bidding.wagers[MAIN].pot, setup.side_order(0)) if setup.rules.chips.play_out_layers else []
    return any(hand_winner(setup, tricks, live, layer.contenders) is Unwon.UNDECIDED for layer in slices)


def hand_value(state: State) -> int:
    return sum(state.bidding.wagers[MAIN].pot.paid)


def refuse_bet(state: State, action: Action) -> Refusal | None:
    deal, seat, name = state.deal, action.seat, state.name(action.seat)
    side, opening = state.side(seat), action.kind == ActionKind.CALL
    bet = deal.rules.bets[deal.rules.calls[action.call].bet if opening else pot_in_play(state)]
    word = deal.rules.calls[action.call].spoken(action.amount) if opening else say("foul.a-raise", amount=action.amount)
    wager = state.bidding.wagers[bet.index]
    if opening and wager.status != BetStatus.IDLE:
        return not_allowed(bet.key, say("foul.once-a-hand", name=name, call=word))
    if wager.status != BetStatus.PENDING and (refusal := refuse_opening(state, seat, bet, word)):
        return refusal
    if wager.status == BetStatus.PENDING and state.side(wager.bids[-1].seat) == side:
        return not_allowed(bet.key, say("foul.twice-in-a-row", name=name, call=word))
    if wager.status != BetStatus.PENDING and wager.pot.waiting == side:
        return not_allowed("match.chips.wait_after_call", say("foul.must-wait", name=name))
    if side in wager.pot.acted:
        return not_allowed("match.chips", say("foul.not-reopened", name=name))
    if not _opponents_with_chips(state.deal, state.bidding, wager.pot, side, state.out):
        return not_allowed("match.chips", say("foul.nobody-to-call", name=name))
    if refusal := refuse_moment(state, action, bet, word):
        return refusal
    least, most = raise_range(state, side, bet.index)
    if action.amount > most or most <= max(wager.pot.paid):
        return Refusal(
            Code.BAD_AMOUNT, "match.chips.stack", say("foul.above-stack", name=name, amount=action.amount, most=most)
        )
    if action.amount < least:
        message = say("foul.below-minimum", name=name, amount=action.amount, least=least)
        return Refusal(Code.BAD_AMOUNT, "match.chips.min_raise", message)
    return None


def _opponents_with_chips(deal: Deal, bidding: Bidding, pot: Pot, side: int, out: int) -> tuple[int, ...]:
    """In seat order from `side`."""
    count, live = len(deal.score), deal.setup.side_order(out)
    others = ((side + step) % count for step in range(1, count))
    return tuple(
        other for other in others if other in live and other not in pot.folded and chips_left(deal, bidding, other)
    )


def _paying(pot: Pot, side: int, total: int) -> Pot:
    return pot._replace(paid=(*pot.paid[:side], total, *pot.paid[side + 1 :]))


def after_talk(state: State, action: Action, out: int) -> Bidding:
    deal, bidding, side = state.deal, state.bidding, state.side(action.seat)
    index = deal.rules.calls[action.call].bet if action.kind == ActionKind.CALL else pot_in_play(state)
    wager = bidding.wagers[index]
    if action.kind in (ActionKind.CALL, ActionKind.RAISE):
        step = max(wager.pot.last_raise, action.amount - max(wager.pot.paid))
        assert deal.rules.chips
        is_full = action.amount - max(wager.pot.paid) >= _least_step(deal.rules.chips, wager.pot)
        acted = (side,) if is_full else (*wager.pot.acted, side)
        pot = _paying(wager.pot, side, action.amount)._replace(last_raise=step, acted=acted, waiting=None)
        bids = (*wager.bids, Bid(action.call, action.seat, action.amount))
        owing = _opponents_with_chips(deal, bidding, pot, side, out)
        return bidding.with_wager(index, wager._replace(bids=bids, status=BetStatus.PENDING, owing=owing, pot=pot))
    if action.kind == ActionKind.ACCEPT:
        total = wager.pot.paid[side] + to_call(deal, bidding, index, side)
        return bidding.with_wager(index, _answered(deal, wager, index, _paying(wager.pot, side, total), side, out))
    if action.kind == ActionKind.DECLINE and index != MAIN:
        folding = [index]
    else:
        folding = [] if deal.setup.members[side] & ~out else list(dict.fromkeys((MAIN, *bidding.pending)))
    for index in folding:
        wager = bidding.wagers[index]
        pot = wager.pot._replace(folded=tuple(dict.fromkeys((*wager.pot.folded, side))))
        folded = (
            _answered(deal, wager, index, pot, side, out)
            if wager.status == BetStatus.PENDING
            else wager._replace(pot=pot)
        )
        bidding = bidding.with_wager(index, folded)
    return bidding


def _answered(deal: Deal, wager: Wager, index: int, pot: Pot, side: int, out: int) -> Wager:
    assert deal.rules.chips
    owing = tuple(other for other in wager.owing if other != side)
    staying = [s for s in deal.setup.side_order(out) if s not in pot.folded and (pot.paid[s] or s in owing)]
    if owing and len(staying) > 1:
        return wager._replace(owing=owing, pot=pot._replace(acted=(*pot.acted, side)))
    raiser = deal.setup.sides[wager.bids[-1].seat]
    pot = pot._replace(last_raise=0, acted=(), waiting=raiser if deal.rules.chips.wait_after_call else None)
    seats = sum(deal.setup.members[other] for other in staying) & ~out
    status = BetStatus.ACCEPTED if len(staying) > 1 or index == MAIN else BetStatus.DECLINED
    return wager._replace(status=status, owing=(), seats=seats, pot=pot)


def after_trick(bidding: Bidding) -> Bidding:
    wager = bidding.wagers[MAIN]
    return bidding.with_wager(MAIN, wager._replace(pot=wager.pot._replace(waiting=None)))


def layers(pot: Pot, order: tuple[int, ...]) -> list[Layer]:
    """Slice a pot at each stake, lowest first. A slice that one side alone paid is its unmatched bet.

    `order` is the sides, from the mano. If all who paid into a slice have folded, the last to do so had won it.
    """
    result: list[Layer] = []
    below = 0
    for level in sorted(set(pot.paid) - {0}):
        shares = tuple(level - below if paid >= level else 0 for paid in pot.paid)
        contenders = tuple(side for side in order if shares[side] and side not in pot.folded)
        contenders = contenders or tuple(side for side in pot.folded if shares[side])[-1:]
        if result and result[-1].contenders == contenders and sum(map(bool, shares)) > 1:
            shares = tuple(map(sum, zip(result.pop().shares, shares, strict=True)))
        result.append(Layer(shares, contenders))
        below = level
    return result


def price_of_answering(state: State, seat: int, bet: Bet) -> Price:
    """The chance of winning is against all who are still in, so those yet to answer are taken to call."""
    deal, wager, side = state.deal, state.bidding.wagers[bet.index], state.side(seat)
    called = list(wager.pot.paid)
    for other in wager.owing:
        called[other] += to_call(deal, state.bidding, bet.index, other)
    gain = sum(min(chips, called[side]) for other, chips in enumerate(called) if other != side)
    fine = evaluate(bet.opening_declined, deal) if bet.index != MAIN else 0
    return Price(bet, gain, called[side], wager.pot.paid[side] or fine)


def can_stake(state: State, side: int, bet: Bet) -> bool:
    pot = state.bidding.wagers[bet.index].pot
    return side not in pot.folded and bool(pot.paid[side] or chips_left(state.deal, state.bidding, side))


def was_declined(state: State, bet: Bet) -> bool:
    if bet.index == MAIN:
        return state.ending is not None and state.ending.how == "left"
    return state.bidding.wagers[bet.index].status == BetStatus.DECLINED


def offers_leaving(state: State, seat: int) -> bool:
    return not (state.bidding.pending and state.side(seat) == state.answering())
