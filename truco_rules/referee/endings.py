"""How a hand may have gone on after its record stops."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product

from truco_rules.engine.actions import ANSWERS, Action
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.scoreboard import Scoreboard, is_won
from truco_rules.engine.stakes import GAME, accepted_value, declined_value, evaluate, standing_bids
from truco_rules.engine.state import MAIN, BetStatus, Bid, State
from truco_rules.engine.tricks import Unwon, hand_winner
from truco_rules.engine.windows import refuse_opening
from truco_rules.evidence.world import World
from truco_rules.referee.reading import Reading, merged
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.trick_scores import most_card_points, units

Score = tuple[int, ...]
_ENDINGS_PLAYED_OUT = 81
_RUNS_PRICED = 200


def played_out(reading: Reading, world: World) -> list[Reading]:
    """Each possible end that needs no further call; none if there are too many to list."""
    state = reading.state
    if state.ending or reading.stopped:
        return [reading]
    answers = sum(len(state.bidding.wagers[index].owing) for index in state.bidding.pending)
    tricks_left = state.deal.rules.trick_count - len(state.tricks)
    if (len(state.live_sides()) + 1) ** tricks_left * 2 ** max(0, answers - 2) > _ENDINGS_PLAYED_OUT:
        return []
    at, readings, ended = state.log[-1][2] if state.log else 0, [replace(reading)], []
    while readings:
        following = []
        for each in readings:
            if each.state.bidding.pending:
                seat = each.state.to_act()[0]
                following += [r for kind in ANSWERS for r in replace(each).advanced(Action(seat, kind), at, world)]
            else:
                following += each.with_forgotten_card(at, world)
        following = merged(following)
        ended += [each for each in following if each.state.ending and each.is_possible(world)]
        readings = [each for each in following if not each.state.ending]
    # A side that could no longer lose is never supposed to have given up.
    by_cards = {each.state.ending.side for each in ended if each.state.ending and each.state.ending.how != "declined"}
    return [each for each in ended if each.state.ending and (each.state.ending.side in by_cards or None in by_cards)]


def possible_winners(state: State, endings: Collection[State]) -> set[int | None]:
    if endings:
        return {ending.ending.side for ending in endings if ending.ending}
    live = state.live_sides()
    certain = hand_winner(state.deal.setup, state.tricks, live, live)
    return {None if isinstance(certain, Unwon) else certain} if certain is not Unwon.UNDECIDED else {*live, None}


def could_have_gained(state: State, winners: Collection[int | None], before: Score, after: Score) -> bool:
    """With chips, whether some further betting could lead to these stacks."""
    has_side_pot = any(wager.bids for wager in state.bidding.wagers[1:]) or not state.played
    gainers = [side for side, (old, new) in enumerate(zip(before, after, strict=True)) if new > old]
    is_layered = len(before) > 2
    return sum(before) == sum(after) and all(
        before[side] and (side in winners or has_side_pot or is_layered) for side in gainers
    )


def further_scores(scoreboard: Scoreboard, unfinished: Collection[tuple[State, set[int | None]]]) -> set[Score]:
    """With points, the scores to which any further calls could lead. In doubt, a score is let in."""
    scores, target = {scoreboard.score}, scoreboard.target
    for state, winners in unfinished:
        rules = state.deal.rules
        gains: dict[int, set[Score]] = {}
        for bet in rules.bets[:0:-1]:
            # A bet and the one that cancels it are never both paid.
            slot = next((other.index for other in rules.bets if bet.index in other.cancels), bet.index)
            prices = _prices(state, bet)
            gains.setdefault(slot, {(0, 0)}).update(gain for price in prices for gain in ((price, 0), (0, price)))
        for options in (*gains.values(), _gains_by_tricks(state, winners)):
            scores = {_booked(score, gain, target) for score in scores for gain in options}
    return scores


def _gains_by_tricks(state: State, winners: set[int | None]) -> set[Score]:
    deal, rules = state.deal, state.deal.rules
    stakes = _prices(state, rules.bets[MAIN]) | ({rules.leaving.early_pays} - {0} if not state.tricks else set())
    able = [side for side in (0, 1) if side in winners or None in winners]
    gains: set[Score] = set()
    if rules.tricks.pays.is_stake or rules.leaving.allowed or rules.bets[MAIN].calls:
        gains |= {
            ((stake + deal.carried) * (1 - side), (stake + deal.carried) * side) for side in able for stake in stakes
        }
    if (
        None in winners
        and {"nobody", "carry-over"} & {rules.tricks.all_tied, rules.tricks.tie_break}
        and rules.tricks.pays.is_stake
    ):
        gains.add((0, 0))
    if rules.tricks.pays.needs_every_trick:
        taken, left = (
            [sum(t.side == side for t in state.tricks) for side in (0, 1)],
            rules.trick_count - len(state.tricks),
        )
        most = most_card_points(rules) + rules.tricks.pays.last_trick
        is_all_dealt = len(rules.deck.cards) == len(deal.setup.order) * rules.hand_size
        splits = [
            (own, other)
            for own in range(most + 1)
            for other in ([most - own] if is_all_dealt else range(most - own + 1))
        ]
        shares = {
            (units(rules, taken[0] + more, own, False), units(rules, taken[1] + left - more, other, False))
            for more in range(left + 1)
            for own, other in splits
            if (taken[0] + more or not own) and (taken[1] + left - more or not other)
        }
        gains |= {
            (a * stake, b * stake) for a, b in shares for stake in stakes if a or b or not rules.tricks.pays.is_stake
        }
    return gains


def _booked(score: Score, gain: Score, target: int) -> Score:
    if is_won(score, target):
        return score
    return tuple(target if gained >= GAME else points + gained for points, gained in zip(score, gain, strict=True))


def _prices(state: State, bet: Bet) -> set[int]:
    """What a bet that is not yet settled could come to pay."""
    deal, wager = state.deal, state.bidding.wagers[bet.index]
    seats, holders = deal.setup.order, range(len(deal.setup.order) // 2 + 1)
    if bet.announce:
        is_open = wager.status == BetStatus.PENDING or any(may_announce(state, seat, bet) for seat in seats)
    else:
        can_open = wager.status == BetStatus.IDLE and any(not refuse_opening(state, s, bet, "") for s in seats)
        is_open = bet.index == MAIN or wager.status == BetStatus.PENDING or can_open
    if not is_open:
        return set()
    runs = [run for run, _ in zip(_runs(state, bet, wager.bids), range(_RUNS_PRICED), strict=False)]
    if len(runs) == _RUNS_PRICED or any(call.free for call in bet.calls):
        return set(range(1, deal.target + 1))
    prices = {accepted_value(deal, bet, standing_bids(wager))} if bet.index == MAIN else set()
    for own, rival in product(holders[1:], holders) if bet.announce else [(0, 0)]:
        prices |= (
            {
                bet.announce.each * own,
                evaluate(bet.announce.conceded, deal, own, rival),
                bet.announce.reserved_each + bet.announce.each * (own - 1),
                evaluate(bet.announce.contested, deal, own, rival),
            }
            if bet.announce
            else set()
        )
        for run in runs:
            is_answered = run == wager.bids and wager.status != BetStatus.PENDING
            prices |= {accepted_value(deal, bet, run, own, rival)}
            prices |= set() if is_answered else {declined_value(deal, bet, run, own, rival)}
    return prices - {0}


def _runs(state: State, bet: Bet, bids: tuple[Bid, ...]) -> Iterator[tuple[Bid, ...]]:
    yield bids
    special = state.deal.setup.special
    for call in bet.calls if len(bids) < bet.max_calls and (not special or special.calls) else ():
        follows = bids[-1].call in call.after if bids else call.opens
        if call.role == "bet" and follows and sum(bid.call == call.name for bid in bids) < call.times:
            yield from _runs(state, bet, (*bids, Bid(call.name, 0, 0)))
