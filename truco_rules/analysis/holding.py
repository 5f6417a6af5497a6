"""The odds of one holding, before anything is said or played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from truco_rules.analysis.chances import Chances, enumerated, sampled
from truco_rules.analysis.knowledge import Knowledge, unweighable
from truco_rules.analysis.ranking import Rank, is_ranked_by_chance, rank, rank_by_chance
from truco_rules.analysis.sampling import Sampling
from truco_rules.engine.dealing import start
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating, State
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.seats import choose_table
from truco_rules.ruleset.cards import Cards, is_exact
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Ruleset
from truco_rules.scoring.dialogue import count_of
from truco_rules.solver.scope import turn_up_matters

_TURN_UPS_LISTED = 2_000


class Position(NamedTuple):
    """Where the holder sits."""

    players: int | None = None  # None is the smallest that the ruleset allows
    seat: int = 1  # from the mano, who is 1
    solo: bool = False


class HoldingOdds(NamedTuple):
    state: State
    seat: int
    any_turn_up: bool  # the turn-up matters and was not given
    chances: Chances
    ranks: tuple[Rank, ...]  # by bet
    counts: tuple[Counter[Value], ...]  # by bet on counts: each count, and the number of turn-ups that give it
    seed: int


def holding_odds(rules: Ruleset, cards: Cards, turn_up: Cards, position: Position, sampling: Sampling) -> HoldingOdds:
    """Raises `TrucoError` for a holding or a table that these rules do not have."""
    if problem := unweighable(rules):
        raise TrucoError(problem)
    _check_cards(rules, cards, turn_up)
    players, solo = choose_table([rules], position.players, position.solo, "odds")
    if not 1 <= position.seat <= players:
        raise TrucoError(say("odds.no-such-seat", seat=position.seat, players=players))
    seat, order = position.seat - 1, tuple(range(players))
    seating = Seating.of(tuple(str(other + 1) for other in order), solo)
    hands = tuple(cards if other == seat else () for other in order)
    # A target out of reach keeps special hands away.
    opening = start(rules, seating, order, Scoreboard.opening(rules, seating).score, 10**9, hands, turn_up)

    @cache
    def knowing(turned: Cards) -> Knowledge:
        deal = opening.deal._replace(turn_up=turned, table=rules.deck.table(turned))
        return Knowledge(opening._replace(deal=deal), seat)

    any_turn_up = not turn_up and turn_up_matters(rules)
    turn_ups = _turn_ups(rules, cards, Random(sampling.seed)) if any_turn_up else [(turn_up, 1)]
    bets = rules.bets[1:]
    if knowing(turn_ups[0][0]).is_enumerable and len(turn_ups) < _TURN_UPS_LISTED:
        chances = enumerated([(knowing(turned), weight) for turned, weight in turn_ups], bets)
    else:
        chances = sampled(map(knowing, _drawn(turn_ups, Random(f"turn-up {sampling.seed}"))), bets, sampling)
    counts = tuple(Counter(count_of(knowing(t).state.deal, bet, cards) for t, _ in turn_ups) for bet in bets)
    ranks = tuple(
        rank(opening, cards, bet, turn_ups, sampling)
        if bet.count or not is_ranked_by_chance(rules)
        else rank_by_chance(opening, seat, turn_ups)
        for bet in rules.bets
    )
    return HoldingOdds(opening, seat, any_turn_up, chances, ranks, counts, sampling.seed)


def _turn_ups(rules: Ruleset, cards: Cards, random: Random) -> list[tuple[Cards, int]]:
    """Each that is possible, with the number that it stands for; or a sample, if there are too many."""
    pool = [card for card in rules.deck.cards if card not in cards]
    if len(rules.bets) == 1 and rules.turn_up == 1:
        alike: dict[object, list[int]] = {}
        for card in pool:
            table = rules.deck.table((card,))
            alike.setdefault((table, table.strength[card]), []).append(card)
        return [((group[0],), len(group)) for group in alike.values()]
    # Only the first card turned up sets the trumps.
    firsts = [(card,) for card in pool] if rules.deck.trumps else [()]
    more = rules.turn_up - len(firsts[0])
    if len(firsts) * comb(len(pool), more) >= _TURN_UPS_LISTED:
        return [(tuple(random.sample(pool, rules.turn_up)), 1) for _ in range(_TURN_UPS_LISTED)]
    return [(first + rest, 1) for first in firsts for rest in combinations([c for c in pool if c not in first], more)]


def _drawn(turn_ups: Sequence[tuple[Cards, int]], random: Random) -> Iterator[Cards]:
    pack = [turned for turned, weight in turn_ups for _ in range(weight)]
    while True:
        yield random.choice(pack)


def _check_cards(rules: Ruleset, cards: Cards, turn_up: Cards) -> None:
    everything = cards + turn_up
    if not all(map(is_exact, everything)):
        raise TrucoError(say("odds.needs-whole-cards"))
    if len(cards) != rules.hand_size:
        raise TrucoError(say("odds.hand-size", ruleset=rules.name, due=rules.hand_size, given=len(cards)))
    if turn_up and len(turn_up) != rules.turn_up:
        key = "odds.turn-up-size" if rules.turn_up else "odds.no-turn-up"
        raise TrucoError(say(key, ruleset=rules.name, due=rules.turn_up, given=len(turn_up)))
    if twice := [card for card in everything if everything.count(card) > 1]:
        raise TrucoError(say("odds.card-twice", card=rules.deck.spell((twice[0],))))
