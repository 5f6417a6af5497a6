"""What a player types at the terminal or the web table, as a legal action."""

from contextlib import suppress
from random import Random

from truco_rules.engine.actions import Action
from truco_rules.messages import say
from truco_rules.notation.actions import resolve_live
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import vocabulary
from truco_rules.play.errors import RefusedError
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import LiveHand
from truco_rules.play.talk import Remark, make_remark
from truco_rules.ruleset.cards import UNKNOWN


def read_action(game: LiveGame, seat: int, text: str) -> Action:
    """Raises `RefusedError`, which tells nothing about unseen cards."""
    hand = game.in_play
    if hand is None:
        raise RefusedError("not-playing")
    action = _meaning(hand, seat, text)
    if (refusal := hand.refuse(action)) is None:
        return action
    if hand.declaring:
        raise RefusedError("illegal", refusal.message)
    for option in hand.legal(seat):
        same_call = option.limit and (option.kind, option.call) == (action.kind, action.call)
        if same_call and not option.amount <= action.amount <= option.limit:
            raise RefusedError("illegal", say("table.amount-range", least=option.amount, most=option.limit))
    seen = hand.view(seat)
    held = seen.held[seat]
    if not set(action.cards) <= set(held) and (held or UNKNOWN not in action.cards):
        blind = hand.state.held[seat] and not held
        raise RefusedError("illegal", say("foul.blind", name=seen.name(seat)) if blind else say("table.not-your-card"))
    refusal = hand._replace(state=seen).refuse(action)
    raise RefusedError("illegal", say("table.not-played", cause=refusal.message) if refusal else None)


def read_remark(game: LiveGame, seat: int, name: str, random: Random) -> Remark:
    """`random` decides whether an opponent catches a signal."""
    if not game.in_play or name not in game.open_remarks(seat):
        raise RefusedError("illegal", say("table.cannot-tell"))
    return make_remark(game.in_play.state, seat, name, random)


def _meaning(hand: LiveHand, seat: int, text: str) -> Action:
    rules = hand.opening.rules

    def read_in(*alphabets: str) -> Action:
        return resolve_live(vocabulary(rules, alphabets).meaning(text, seat), hand.state)

    try:
        return read_in()
    except PhraseError as error:
        complaint = error.message
    # A suit letter with two meanings will do, if only one of them can be played.
    readings = set()
    for alphabet in rules.deck.alphabets:
        with suppress(PhraseError):
            readings.add(read_in(alphabet))
    playable = [action for action in readings if hand.refuse(action) is None]
    if len(playable) != 1:
        raise RefusedError("unreadable", complaint)
    return playable[0]
