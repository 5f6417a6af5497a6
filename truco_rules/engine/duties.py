"""What the suit led asks of a player. A breach counts only where a card that they surely hold proves it."""

from truco_rules.engine.actions import Action, Code, Refusal
from truco_rules.engine.holdings import surely_held
from truco_rules.engine.state import State
from truco_rules.engine.tricks import led_card
from truco_rules.messages import say
from truco_rules.ruleset.cards import Card, is_exact, suit_of
from truco_rules.ruleset.deck import UNSURE


def refuse_revoke(state: State, action: Action) -> Refusal | None:
    deal, card, led = state.deal, action.cards[0], led_card(state.plays)
    if not (is_exact(led) and is_exact(card)):
        return None
    must, trumps, held = deal.rules.tricks.must, deal.table.trumps, surely_held(state, action.seat)
    allowed = [other for other in held if suit_of(other) == suit_of(led)]
    if suit_of(card) != suit_of(led):
        if allowed:
            return _revoke(state, action, "follow", allowed[0])
        allowed = [other for other in held if other in trumps] if "trump" in must else []
        if allowed and card not in trumps:
            return _revoke(state, action, "trump", allowed[0])
    if "head" in must and all(play.value != UNSURE for play in state.plays):
        is_led_suit = deal.rules.tricks.won_by == "led-suit"
        strength = deal.table.when_led[suit_of(led)] if is_led_suit else deal.table.strength
        best = max(strength[play.cards[0]] for play in state.plays if play.value)
        if strength[card] <= best and (better := [other for other in allowed if strength[other] > best]):
            return _revoke(state, action, "head", better[0])
    return None


def _revoke(state: State, action: Action, duty: str, proof: Card) -> Refusal:
    spell = state.deal.rules.deck.spell
    facts = {"card": spell(action.cards), "led": spell((led_card(state.plays),)), "proof": spell((proof,))}
    message = say(f"foul.revoke-{duty}", name=state.name(action.seat), **facts)
    return Refusal(Code.REVOKE, "tricks.must", message, proof=proof)
