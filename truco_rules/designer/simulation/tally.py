"""What is counted in one game. Every figure is a count over another count."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal, NamedTuple

from truco_rules.designer.simulation.game import PlayedGame, Round
from truco_rules.engine.betting import betting_for
from truco_rules.engine.claims import contestants
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.ruleset.cards import suit_of
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.dialogue import true_count

SectionName = Literal["bots", "mano", "length", "points", "calls", "declines", "bluffs", "ties", "comebacks"]


class Metric(NamedTuple):
    section: SectionName
    about: Literal["bot", "bet", "call", "special"] | None = None  # what its subject names
    share: bool = True  # otherwise a mean


# In the order of a report. The names are JSON values.
METRICS: Final = {
    "wins": Metric("bots", "bot"),
    "first_mano_wins": Metric("mano"),
    "mano_share": Metric("mano"),
    "mano_wins_bet": Metric("mano", "bet"),
    "hands_per_game": Metric("length", share=False),
    "points_per_hand": Metric("length", share=False),
    "chips_per_hand": Metric("length", share=False),
    "winning_margin": Metric("length", share=False),
    "played_out": Metric("length"),
    "duels": Metric("length"),
    "unfinished": Metric("length"),
    "special_hands": Metric("length", "special"),
    "won_without_call": Metric("points", "bet"),
    "won_accepted": Metric("points", "bet"),
    "won_declined": Metric("points", "bet"),
    "called": Metric("calls", "call"),
    "raised": Metric("calls", "bet"),
    "declined": Metric("declines", "call"),
    "raise_declined": Metric("declines", "bet"),
    "bluffs": Metric("bluffs", "bot"),
    "bluffs_won": Metric("bluffs", "bot"),
    "tied_tricks": Metric("ties"),
    "hands_with_tie": Metric("ties"),
    "drawn_hands": Metric("ties"),
    "tied_counts": Metric("ties", "bet"),
    "comebacks": Metric("comebacks"),
    "lead_changes": Metric("comebacks", share=False),
}

Key = tuple[str, str]  # a metric and its subject, if it has one
Tally = dict[Key, list[int]]  # the count, and what it is out of
_Counts = Iterator[tuple[str, str, int, int]]


def tally(game: PlayedGame, bots: Sequence[str]) -> Tally:
    """`bots` is by side."""
    totals: Tally = defaultdict(lambda: [0, 0])
    parts = [_results(game, bots), _length(game), _points(game), _comebacks(game)]
    for played in game.rounds:
        parts += [_mano(played), _calls(played.state), _bluffs(played, bots), _ties(played)]
    moot = _moot_metrics(game.opening.rules)
    for part in parts:
        for metric, subject, count, out_of in part:
            if metric not in moot:
                total = totals[metric, subject]
                total[0] += count
                total[1] += out_of
    return totals


@lru_cache(maxsize=16)
def _moot_metrics(rules: Ruleset) -> set[str]:
    """Those that these rules leave no room for, so that a report does not measure what cannot happen."""
    moot: set[str] = set()
    if not (rules.chips or rules.bets[MAIN].calls):
        moot |= {"bluffs"}
        if len(rules.bets) == 1 and not rules.special_hands:
            moot |= {"won_accepted", "won_declined"}
            moot |= set() if rules.leaving.allowed else {"played_out"}
    alike_in_suit = any(len(set(map(suit_of, level))) < len(level) for level in rules.deck.levels)
    if rules.tricks.won_by == "led-suit" and not alike_in_suit:
        moot |= {"tied_tricks", "hands_with_tie"}
    return moot


def _results(game: PlayedGame, bots: Sequence[str]) -> _Counts:
    winner = game.hands[-1].after.winner
    yield "unfinished", "", winner is None, 1
    if winner is not None:
        yield "first_mano_wins", "", winner == game.opening.seating.sides[game.opening.mano], 1
    # Of all games: a bot that is knocked out may leave behind others that never finish.
    for name in set(bots) if len(set(bots)) > 1 else ():
        yield "wins", name, winner is not None and bots[winner] == name, 1


def _length(game: PlayedGame) -> _Counts:
    rules, last, hands = game.opening.rules, game.hands[-1].after, len(game.hands)
    won = sum(max(award.points, 0) for hand in game.hands for award in hand.awards)
    yield "hands_per_game", "", hands, 1
    yield "chips_per_hand" if rules.chips else "points_per_hand", "", won, hands
    if last.winner is not None and last.target:
        yield "winning_margin", "", last.target - min(last.score), 1
    if rules.duels and rules.duels.players == len(last.seating.names):
        yield "duels", "", sum(hand.states[0].deal.setup.duel for hand in game.hands), hands
    for state, _, _ in game.rounds:
        yield "played_out", "", state.ending is not None and state.ending.how == "tricks", 1
        for special in rules.special_hands:
            yield "special_hands", special.name, state.deal.setup.special == special, 1


def _gains(played: Round, bet: Bet) -> Counter[int]:
    """By side, what this bet paid. With chips, refusing a bet may cost a fine, which is booked under its rule."""
    gains: Counter[int] = Counter()
    for award in played.awards:
        if award.points > 0 and (award.bet == bet.name or award.rule == f"{bet.key}.opening_declined"):
            gains[award.side] += award.points
    return gains


def _points(game: PlayedGame) -> _Counts:
    won: Counter[Key] = Counter()
    betting = betting_for(game.opening.rules)
    for bet in game.opening.rules.bets:
        if bet.index == MAIN or bet.announce:
            won["won_without_call", bet.name] = 0
        won["won_accepted", bet.name] = won["won_declined", bet.name] = 0
        for played in game.rounds:
            if gains := _gains(played, bet).total():
                called = "won_accepted" if played.state.bidding.wagers[bet.index].bids else "won_without_call"
                won["won_declined" if betting.was_declined(played.state, bet) else called, bet.name] += gains
    for (metric, subject), count in won.items():
        yield metric, subject, count, won.total()


def _mano(played: Round) -> _Counts:
    deal = played.state.deal
    side = deal.setup.sides[deal.setup.mano]
    for bet in deal.rules.bets:
        if gains := _gains(played, bet):
            yield "mano_share", "", gains[side], gains.total()
            yield "mano_wins_bet", bet.name, gains.most_common(1)[0][0] == side, 1


def _calls(state: State) -> _Counts:
    rules = state.deal.rules
    # From the log, because a call that lapses leaves no bid behind.
    said = [action.call for action, _, _ in state.log if action.call]
    for bet, wager in zip(rules.bets, state.bidding.wagers, strict=True):
        refused = wager.bids[-1].call if wager.bids and state.deal.setup.betting.was_declined(state, bet) else None
        for call in bet.calls:
            yield "called", call.name, call.name in said, 1
            if call.role == "bet" and call.name in said:
                yield "declined", call.name, call.name == refused, said.count(call.name)
        if rules.chips:
            raises = sum(not bid.call for bid in wager.bids)
            yield "raised", bet.name, raises > 0, 1
            yield "raise_declined", bet.name, refused == "", raises


def _bluffs(played: Round, bots: Sequence[str]) -> _Counts:
    state, _, bluffer = played
    bluffing = None if bluffer is None else state.side(bluffer)
    for side in state.deal.setup.side_order(0):
        yield "bluffs", bots[side], side == bluffing, 1
    if bluffing is not None and state.ending:
        yield "bluffs_won", bots[bluffing], state.ending.side == bluffing, 1


def _ties(played: Round) -> _Counts:
    state = played.state
    tied = sum(trick.side is None for trick in state.tricks)
    yield "tied_tricks", "", tied, len(state.tricks)
    yield "hands_with_tie", "", tied > 0, 1
    if state.deal.rules.tricks.pays.is_stake:
        yield "drawn_hands", "", state.ending is not None and state.ending.side is None, 1
    else:
        yield "drawn_hands", "", state.ending is not None and not _gains(played, state.deal.rules.bets[MAIN]), 1
    for bet, wager in zip(state.deal.rules.bets[1:], state.bidding.wagers[1:], strict=True):
        if wager.status == BetStatus.ACCEPTED or (
            wager.announced and not state.deal.setup.betting.was_declined(state, bet)
        ):
            counts = [(true_count(state, bet, seat), state.side(seat)) for seat in contestants(state, bet.index)]
            if len({side for _, side in counts}) > 1:
                best = max(counts)[0]
                yield "tied_counts", bet.name, len({side for count, side in counts if count == best}) > 1, 1


def _comebacks(game: PlayedGame) -> _Counts:
    opening, winner = game.opening, game.hands[-1].after.winner
    scores = [hand.after.score for hand in game.hands]
    leaders = [score.index(max(score)) for score in scores if score.count(max(score)) == 1]
    yield "lead_changes", "", sum(before != after for before, after in pairwise(leaders)), 1
    if winner is None:
        return
    if opening.target:
        far_behind = any(3 * (max(score) - score[winner]) >= opening.target for score in scores)
    else:
        far_behind = any(2 * score[winner] <= opening.score[winner] for score in scores)
    yield "comebacks", "", far_behind, 1
