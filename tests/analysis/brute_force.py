"""The same odds the slow way: deal every holding, and let the engine play each one out. Nothing here is shared
with the analysis."""

from collections import Counter, defaultdict
from itertools import combinations, product

from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.engine.dealing import start
from truco_rules.engine.holdings import cards_played
from truco_rules.engine.legal import card_actions
from truco_rules.engine.moves import apply, check
from truco_rules.engine.tricks import Unwon, hand_winner
from truco_rules.scoring.dialogue import true_count

LOST, DRAWN, WON = range(3)


def result(state, side):
    live = state.live_sides()
    winner = state.ending.side if state.ending else hand_winner(state.deal.setup, state.tricks, live, live)
    return (
        None
        if winner is Unwon.UNDECIDED
        else WON
        if winner == side
        else DRAWN
        if winner in (None, Unwon.DRAWN)
        else LOST
    )


def without_calls(state):
    while state.bidding.pending and not state.ending:
        state = apply(state, Action(state.to_act()[0], ActionKind.ACCEPT))
    return state


def best_play(state, side):
    """Minimax over the engine's own legal cards, with one side against all the others."""
    if (ended := result(state, side)) is not None:
        return ended
    choose, enough = (max, WON) if state.side(state.turn) == side else (min, LOST)
    found = []
    for action in card_actions(state, state.turn):
        found.append(best_play(apply(state, action), side))
        if found[-1] == enough:
            break
    return choose(found)


def with_hands(state, hands):
    """A player's view with the other hands filled in. A card played face down is its owner's last."""
    held = []
    for seat, cards in enumerate(hands):
        played = cards_played(state, seat)
        held.append(tuple(card for card in cards if card not in played)[: len(cards) - len(played)])
    return state._replace(deal=state.deal._replace(hands=tuple(hands)), held=tuple(held))


def worlds(state, seat):
    """One on one: this position, with each holding of the opponent's that could have led to it."""
    deal, order = state.deal, state.deal.setup.order
    (rival,) = set(order) - {seat}
    seen = {
        card for action, _, _ in state.log if action.kind in (ActionKind.PLAY, ActionKind.SHOW) for card in action.cards
    }
    theirs = tuple(card for card in deal.hands[rival] if card in seen)
    unseen = [card for card in deal.rules.deck.cards if card not in {*seen, *deal.hands[seat], *deal.turn_up}]
    for rest in combinations(unseen, deal.rules.hand_size - len(theirs)):
        hands = tuple(theirs + rest if owner == rival else cards for owner, cards in enumerate(deal.hands))
        opening = start(deal.rules, deal.seating, order, deal.score, deal.target, hands, deal.turn_up)
        for world in _replayed(opening, [action for action, _, _ in state.log], rival, seen):
            if _is_honest(world, rival):
                yield without_calls(world)


def _replayed(opening, actions, rival, seen):
    hidden = [i for i, action in enumerate(actions) if action.kind == ActionKind.HIDE and action.seat == rival]
    spare = [card for card in opening.deal.hands[rival] if card not in seen]
    for cards in combinations(spare, len(hidden)):
        state, swapped = opening, dict(zip(hidden, cards, strict=True))
        for i, action in enumerate(actions):
            action = action._replace(cards=(swapped[i],)) if i in swapped else action
            if action.kind in CARD_PLAYS and check(state, action):
                break
            state = apply(state, action)
        else:
            yield state


def _is_honest(state, seat):
    bets = state.deal.rules.bets
    for claim in state.claims:
        if claim.seat == seat and claim.value:
            count = true_count(state, bets[claim.bet], seat)
            at_least = bets[claim.bet].showdown.claims == "at-least"
            if not (count >= claim.value if at_least else count == claim.value):
                return False
    for bet, wager in zip(bets, state.bidding.wagers, strict=True):
        if bet.announce:
            holds, announced = bool(true_count(state, bet, seat)), seat in wager.announced
            passed = bet.announce.compulsory and (state.played | wager.lapsed) >> seat & 1
            if announced != holds and (announced or passed):
                return False
    return True


def tricks(state, seat):
    return Counter(best_play(world, state.side(seat)) for world in worlds(state, seat))


def showdowns(state, seat, bet):
    """Who would take an accepted bet on counts. It is drawn if an announcement would cancel it."""
    found = Counter()
    cancelling = [other for other in state.deal.rules.bets if bet.index in other.cancels]
    seats = state.deal.setup.order  # the mano wins a tie
    for world in worlds(state, seat):
        counts = [true_count(world, bet, contestant) for contestant in seats]
        if any(true_count(world, other, contestant) for other, contestant in product(cancelling, seats)):
            found[DRAWN] += 1
        else:
            found[WON if seats[counts.index(max(counts))] == seat else LOST] += 1
    return found


def wins_blind(possible, seat):
    """Whether the seat can win in all these worlds, choosing each card from what it has seen by then."""
    first = possible[0]
    if (ended := result(first, first.side(seat))) is not None:
        return ended == WON
    if first.turn == seat:
        return any(wins_blind([apply(w, action) for w in possible], seat) for action in card_actions(first, seat))
    by_sight = defaultdict(list)
    for world in possible:
        for action in card_actions(world, world.turn):
            by_sight[() if action.kind == ActionKind.HIDE else action.cards].append(apply(world, action))
    return all(wins_blind(alike, seat) for alike in by_sight.values())
