"""What the tricks score where that is not just the stake: so much a trick, or by the cards in them."""

from truco_rules.engine.state import State
from truco_rules.evidence.suit_facts import CardPoints
from truco_rules.evidence.world import Way
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.cards import UNKNOWN, rank_of
from truco_rules.ruleset.model import Pays, Ruleset
from truco_rules.scoring.outcome import Doubt


def units(rules: Ruleset, tricks: int, card_points: int, takes_stake: bool) -> int:
    """How many times the stake a side scores."""
    pays = rules.tricks.pays
    if pays.every_trick and tricks == rules.trick_count:
        return pays.every_trick
    if pays.each_over is not None:
        return max(0, tricks - pays.each_over)
    if pays.bands:
        return next((score for least, score in reversed(pays.bands) if card_points >= least), 0)
    return card_points if pays.card_points else int(takes_stake)


def most_card_points(rules: Ruleset) -> int:
    by_rank = rules.tricks.pays.card_points
    return sum(by_rank[rank_of(card)] for card in rules.deck.cards) if by_rank else 0


def side_score(state: State, side: int, way: Way, doubts: list[Doubt]) -> tuple[int, str, Message]:
    """A side's units for a hand that is played out, the key of the rule, and why."""
    rules, label = state.deal.rules, state.label(side)
    pays, taken = rules.tricks.pays, [index for index, trick in enumerate(state.tricks) if trick.side == side]
    if pays.every_trick and len(taken) == rules.trick_count:
        return pays.every_trick, "every_trick", say("award.every-trick", side=label, n=pays.every_trick)
    if not pays.card_points:
        score = units(rules, len(taken), 0, bool(state.ending and state.ending.side == side))
        return score, "each_over", say("award.tricks-over", side=label, n=len(taken), over=pays.each_over)
    low, high = _card_points(state, side, way, doubts)
    reason = say("award.card-points" if low == high else "award.card-points-from", side=label, n=low)
    if pays.last_trick and rules.trick_count - 1 in taken:
        reason = sentences(reason, say("award.with-last-trick", n=pays.last_trick))
    return units(rules, len(taken), low, False), "bands" if pays.bands else "card_points", reason


def _card_points(state: State, side: int, way: Way, doubts: list[Doubt]) -> tuple[int, int]:
    """The least and the most in a side's tricks, close enough to give one score."""
    rules, pays = state.deal.rules, state.deal.rules.tricks.pays
    taken = [index for index, trick in enumerate(state.tricks) if trick.side == side]
    plays = [(index, play) for index in taken for play in state.tricks[index].plays]
    bonus = pays.last_trick * (rules.trick_count - 1 in taken)
    if all(play.cards[0] != UNKNOWN for _, play in plays):
        total = sum(pays.card_points[rank_of(play.cards[0])] for _, play in plays) + bonus
        return total, total
    way.world = way.world.with_plays(state)
    # Where every card is in someone's trick, what one side has settles what the other has.
    most = most_card_points(rules) + pays.last_trick
    is_shared = all(trick.side is not None for trick in state.tricks)
    is_shared &= sum(len(trick.plays) for trick in state.tricks) == len(rules.deck.cards)
    if is_shared and side:
        low, high = _card_points(state, 0, way, [])
        return most - high, most - low
    slots = tuple(way.world.slots_of(play, index)[0] for index, play in plays)
    spans = _spans(pays, most, is_shared)
    options = {span: (CardPoints(slots, pays.card_points, span[0] - bonus, span[1] - bonus),) for span in spans}
    span, is_open = way.choose(slots, options, is_optional=True)
    doubts += [Doubt("card-points", 0, None)] * is_open
    return span


def _spans(pays: Pays, most: int, is_shared: bool) -> list[tuple[int, int]]:
    edges = {least for least, _ in pays.bands} or set(range(most + 1))
    starts = sorted(
        start for start in {0, *edges, *(most + 1 - edge for edge in edges if is_shared)} if 0 <= start <= most
    )
    return list(zip(starts, [start - 1 for start in starts[1:]] + [most], strict=True))
