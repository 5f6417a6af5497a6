"""What is known of the cards in a hand, and whether one more could be among them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from truco_rules.engine.actions import CARD_PLAYS, Code
from truco_rules.engine.state import State
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, is_exact, rank_of
from truco_rules.ruleset.model import Ruleset


def cards_played(state: State, seat: int) -> Cards:
    return tuple(
        c for action, _, _ in state.log if action.seat == seat and action.kind in CARD_PLAYS for c in action.cards
    )


def merged(known: Cards, *accounts: Iterable[Card]) -> Cards:
    """The known cards, then one without a suit for each more of its rank that some account of the hand needs."""
    needed: Counter[int] = Counter()
    for account in accounts:
        needed |= Counter(map(rank_of, account))
    return known + tuple(UNKNOWN + rank for rank in (needed - Counter(map(rank_of, known))).elements() if rank)


def padded(cards: Cards, size: int) -> Cards:
    return (cards + (UNKNOWN,) * size)[:size]


def holding_of(state: State, seat: int, dealt: Cards = ()) -> Cards:
    """A seat's whole hand, with a forgotten card for each that is not known. `dealt` may give more ranks."""
    known, size = state.deal.hands[seat], state.deal.rules.hand_size
    return known if len(known) >= size else padded(merged(known, dealt, cards_played(state, seat)), size)


def surely_held(state: State, seat: int) -> Cards:
    """The known cards not yet played, less any that a forgotten card could have been."""
    if len(state.held[seat]) + len(state.tricks) == len(state.deal.hands[seat]):
        return state.held[seat]
    vague = {rank_of(card) for card in cards_played(state, seat) if not is_exact(card)}
    return tuple(c for c in state.held[seat] if not vague or c in state.deal.named or vague.isdisjoint((0, rank_of(c))))


def why_not_held(rules: Ruleset, holding: Cards, card: Card, elsewhere: Sequence[Card]) -> Code | None:
    """Why no deal gives a seat `holding`, to which `card` has just been added, beside the cards `elsewhere`."""
    if len(holding) > rules.hand_size:
        return Code.CARD_NOT_HELD
    rank = rank_of(card)
    copies = sum(rank_of(other) == rank for other in rules.deck.cards)
    claimed = [other for other in (*holding, *elsewhere) if rank_of(other) == rank]
    needed = len(set(filter(is_exact, claimed))) + claimed.count(UNKNOWN + rank)
    return Code.DUPLICATE_CARD if (is_exact(card) and card in elsewhere) or needed > copies else None
