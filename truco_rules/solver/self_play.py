"""Whole games of the strategy against itself, played on its own tables."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from truco_rules.solver.guide import Guide, HandGuide, Place
from truco_rules.solver.positions import NOBODY


class TrickMove(NamedTuple):
    place: Place
    held: int
    move: int


class PlayedHand(NamedTuple):
    score: int
    turn_up: int
    holdings: list[int]  # by seat
    said: list[int]  # the nodes of the side bets, past the first
    end: int
    moves: list[TrickMove]
    after: int  # the score


def self_play(guide: Guide, hands: int, seed: int) -> Iterator[PlayedHand]:
    random, scores, score = Random(seed), guide.scores, 0
    turn_ups, dealt = guide.solution.holdings.deals(hands, np.random.default_rng(seed))
    for turn_up, holdings in zip(turn_ups.tolist(), dealt.tolist(), strict=True):
        played = _play(guide, score, turn_up, holdings, random)
        yield played
        mano, pie = divmod(played.after, scores.target)
        score = 0 if played.after >= scores.won else pie * scores.target + mano


def _play(guide: Guide, score: int, turn_up: int, holdings: list[int], random: Random) -> PlayedHand:
    hand, every = guide.hand_at(score), guide.solution.holdings
    held, counts = every.hand[turn_up, holdings].tolist(), every.counted[turn_up, holdings].tolist()
    node, said = 0, []
    while (seat := hand.side.actor[node]) != NOBODY:
        chances = hand.side_chances(score)[hand.children[node], guide.solution.tier[held[seat]], counts[seat]]
        (node,) = random.choices(hand.children[node], chances.tolist())
        said.append(node)
    end = next(end for end in hand.ends[node] if hand.side.end_counts[end, counts[0], counts[1]])
    after, moves = int(hand.side.after[end, score]), list[TrickMove]()
    if after < guide.scores.won:
        if hand.solved.trick_strategy.size:
            mano, pie = guide.tellings.of[hand.side.told[end], counts].tolist()
            moves = list(_trick_moves(hand, after, Place.opening(mano, pie), held, random))
            ending = hand.tree.ending[moves[-1].place.after(hand.tree, moves[-1].move).node]
        else:
            chances = hand.solved.endings[0].sum(axis=(0, 1))
            (ending,) = random.choices(range(len(chances)), chances.tolist())
        after = int(hand.tricks.after[ending, after])
    return PlayedHand(score, turn_up, holdings, said, end, moves, after)


def _trick_moves(hand: HandGuide, score: int, place: Place, held: list[int], random: Random) -> Iterator[TrickMove]:
    while (seat := hand.tree.actor[place.node]) != NOBODY:
        chances = hand.moves(score, place, held[seat])
        (move,) = random.choices(list(chances), list(chances.values()))
        yield TrickMove(place, held[seat], move)
        place = place.after(hand.tree, move)
        if move >= 0:
            held[seat] = int(hand.tree.without[held[seat], move])
