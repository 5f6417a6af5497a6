"""Whether the table saw the cards that make a count. A `deal` line is testimony, not a showing."""

from truco_rules.engine.actions import SHOWINGS, ActionKind, Code
from truco_rules.engine.holdings import merged, padded
from truco_rules.engine.state import State
from truco_rules.evidence.facts import Count, Holds
from truco_rules.evidence.world import World
from truco_rules.messages import say
from truco_rules.ruleset.cards import UNKNOWN, Cards, is_exact
from truco_rules.ruleset.counts import ANY_COUNT, Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.outcome import Fault


def _face_up(state: State, seat: int) -> Cards:
    """What the table saw of a seat's cards, whether or not the record names it."""
    seen = [
        c for a, _, _ in state.log if a.seat == seat and a.kind in (ActionKind.PLAY, ActionKind.SHOW) for c in a.cards
    ]
    named = tuple(dict.fromkeys(filter(is_exact, seen)))
    return (*named, *sorted((card for card in seen if not is_exact(card)), reverse=True))[: state.deal.rules.hand_size]


def is_shown(state: State, bet: Bet, seat: int, claim: Value) -> bool:
    """Whether cards that the record names make a group worth just this."""
    deal, cards = state.deal, tuple(filter(is_exact, _face_up(state, seat)))
    if not isinstance(bet.count, PointCount) or bet.with_turn_up or (deal.rules.deck.trumps and not deal.turn_up):
        return False
    return bet.count.forms_group(cards, deal.table.wild) and bet.count.value(cards, deal.table.wild) == claim


def failure_to_show(world: World, state: State, bet: Bet, seat: int, claim: Value) -> Fault | None:
    showings = [(action.kind, at) for action, _, at in state.log if action.seat == seat and action.kind in SHOWINGS]
    if not showings:
        return None
    kind, at = showings[-1]
    willing = kind == ActionKind.SHOW
    if (willing and not claim and not bet.announce) or _may_have_seen(world, state, bet, seat, claim, willing):
        return None
    message = say("foul.shown-too-little" if willing else "foul.no-show", name=state.name(seat), bet=bet.name)
    return Fault(Code.NOT_SHOWN, seat, at, "fouls.not-shown", message, bet=bet.index)


def _may_have_seen(world: World, state: State, bet: Bet, seat: int, claim: Value, willing: bool) -> bool:
    rules, seen, holdings = state.deal.rules, _face_up(state, seat), list(world.deals.holdings)
    if len(seen) == rules.hand_size:
        return True
    whole_hand = holdings[seat]
    if bet.with_turn_up and not willing:
        holdings[-1] = tuple(filter(is_exact, holdings[-1]))
    fact = Count.stated(bet, seat, claim) if claim else Count.qualifying(bet, seat)
    if claim or bet.announce:
        # Two cards may leave no doubt about a third.
        holdings[seat] = padded(merged(tuple(filter(is_exact, seen)), seen), rules.hand_size)
        tables = world.deals.tables
        turn_ups = [((cards.bit_length() - 1) % UNKNOWN, *holdings[-1][1:]) for cards in tables.values()]
        for turned in turn_ups if len(tables) > 1 else holdings[-1:]:
            if not World.dealt(rules, [*holdings[:-1], turned], world.deals.dealer).allows(fact.opposite()):
                return True
    if not isinstance(bet.count, PointCount):
        least = claim or None
    else:
        least = max(claim, (bet.count.bonus,) if bet.count.best_card_otherwise else ANY_COUNT)
    holdings[seat] = seen
    partly = World.dealt(rules, holdings, world.deals.dealer)
    own = (
        [Holds(seat, sum(1 << card for card in whole_hand), len(seen))] if max(whole_hand, default=0) < UNKNOWN else []
    )
    return (
        bool(seen or bet.with_turn_up) and least is not None and partly.allows(Count(bet, seat, least, fact.high), *own)
    )
