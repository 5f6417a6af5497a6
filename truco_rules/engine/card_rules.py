"""Whether cards may be played or shown."""

from truco_rules.engine.actions import Action, ActionKind, Code, Refusal
from truco_rules.engine.duties import refuse_revoke
from truco_rules.engine.holdings import cards_played, merged, surely_held, why_not_held
from truco_rules.engine.state import State
from truco_rules.engine.windows import answer_owed, has_left
from truco_rules.messages import say
from truco_rules.ruleset.cards import UNKNOWN, Card

_HIDE = ActionKind.HIDE


def card_accepts(state: State, seat: int) -> bool:
    """Whether a card from this seat would answer the pending call."""
    pending = state.bidding.pending
    if len(pending) != 1 or not state.deal.rules.bets[pending[0]].card_accepts:
        return False
    return bool(state.bidding.wagers[pending[0]].bids) and seat in state.to_act()


def may_hide(state: State) -> bool:
    return 0 < state.deal.rules.tricks.face_down_from <= len(state.tricks) + 1 and not _limit_on_hiding(state)


def _limit_on_hiding(state: State) -> str | None:
    """The one that keeps the card now due face up, if any does."""
    tricks = state.deal.rules.tricks
    if not (tricks.face_down_not or tricks.face_down_per_side):
        return None
    hidden = sum(a.kind == ActionKind.HIDE and state.side(a.seat) == state.side(state.turn) for a, _, _ in state.log)
    applies = {
        "leading": not state.plays,
        "after-tie": any(trick.side is None for trick in state.tricks),
        "special-hand": bool(state.deal.setup.special),
    }
    is_spent = tricks.face_down_per_side is not None and hidden >= tricks.face_down_per_side
    return next((limit for limit in tricks.face_down_not if applies[limit]), "per-side" if is_spent else None)


def must_play_highest(state: State) -> bool:
    tricks = state.tricks
    return bool(tricks) and tricks[-1].side is None and state.deal.rules.tricks.after_tie != "any-card"


def is_choice_free(state: State) -> bool:
    """Whether, if a card is due, `refuse_play` allows any that the seat on turn may hold."""
    tricks = state.deal.rules.tricks
    is_bound = (tricks.must and state.plays) or state.out >> state.turn & 1 or must_play_highest(state)
    return tricks.cards_per_play == 1 and not is_bound


def refuse_play(state: State, action: Action) -> Refusal | None:
    seat, cards, rules = action.seat, action.cards, state.deal.rules
    if state.bidding.pending and not card_accepts(state, seat):
        return answer_owed(state, action)
    if seat != state.turn or state.out >> seat & 1:
        return has_left(state, seat) or _not_their_turn(state, seat)
    if (len(cards) != 1 or cards[0] not in state.held[seat]) and (refusal := _refuse_cards(state, action)):
        return refusal
    if len(cards) != rules.tricks.cards_per_play:
        message = say("foul.play-size", name=state.name(seat), given=len(cards), due=rules.tricks.cards_per_play)
        return Refusal(Code.PLAY_NOT_ALLOWED, "tricks.cards_per_play", message)
    if action.kind == _HIDE and not may_hide(state):
        first = rules.tricks.face_down_from
        if 0 < first <= len(state.tricks) + 1:
            limit = _limit_on_hiding(state)
            message = say(f"foul.face-down-{limit}", name=state.name(seat), n=rules.tricks.face_down_per_side)
            return Refusal(
                Code.PLAY_NOT_ALLOWED, f"tricks.face_down_{'per_side' if limit == 'per-side' else 'not'}", message
            )
        message = say("foul.face-down-early" if first else "foul.face-down-never", name=state.name(seat), first=first)
        return Refusal(Code.PLAY_NOT_ALLOWED, "tricks.face_down_from", message)
    if must_play_highest(state):
        strength = state.deal.table.strength
        value = 0 if action.kind == ActionKind.HIDE else strength[cards[0]]
        if action.kind == ActionKind.HIDE or 0 <= value < max(
            (strength[card] for card in surely_held(state, seat)), default=0
        ):
            return Refusal(Code.PLAY_NOT_ALLOWED, "tricks.after_tie", say("foul.not-highest", name=state.name(seat)))
    return refuse_revoke(state, action) if rules.tricks.must and state.plays else None


def _not_their_turn(state: State, seat: int) -> Refusal:
    due = state.name(state.turn)
    if state.plays:
        return Refusal(Code.OUT_OF_TURN, "table", say("foul.card-out-of-turn", name=state.name(seat), due=due))
    if not state.tricks:
        return Refusal(Code.OUT_OF_TURN, "table", say("foul.mano-leads", name=state.name(seat), due=due))
    if state.tricks[-1].side is None:
        return Refusal(Code.OUT_OF_TURN, "tricks.lead_after_tie", say("foul.tie-lead", name=state.name(seat), due=due))
    return Refusal(Code.OUT_OF_TURN, "tricks", say("foul.winner-leads", name=state.name(seat), due=due))


def _refuse_cards(state: State, action: Action) -> Refusal | None:
    deal, seat = state.deal, action.seat
    spent = list(cards_played(state, seat))
    for card in action.cards:
        if card < UNKNOWN and card in spent:
            message = say("foul.played-already", name=state.name(seat), card=deal.rules.deck.spell((card,)))
            return Refusal(Code.CARD_NOT_HELD, "deal", message)
        spent.append(card)
        if refusal := _refuse_card(state, seat, card, spent):
            return refusal
    return None


def refuse_show(state: State, action: Action) -> Refusal | None:
    refusals = (_refuse_card(state, action.seat, card, [card]) for card in action.cards)
    return next(filter(None, refusals), None)


def _refuse_card(state: State, seat: int, card: Card, spent: list[Card]) -> Refusal | None:
    """`spent` is all that this seat has played, with this card."""
    deal, known = state.deal, state.deal.hands[seat]
    if card == UNKNOWN or (card in known and max(spent) < UNKNOWN):
        return None
    holding = merged(known if card in known or card > UNKNOWN else (*known, card), spent)
    others = (merged(cards, cards_played(state, other)) for other, cards in enumerate(deal.hands) if other != seat)
    code = why_not_held(
        deal.rules, holding, card, () if card in known else sum(others, () if deal.rules.dealer_keeps else deal.turn_up)
    )
    facts = {"name": state.name(seat), "card": deal.rules.deck.spell((card,))}
    if code == Code.CARD_NOT_HELD:
        return Refusal(code, "deal", say("foul.not-held", hand=deal.rules.deck.spell(known), **facts))
    return Refusal(code, "deck", say("foul.elsewhere", **facts)) if code else None
