"""Deals and actions as they are stored, and a game rebuilt from them."""

import json
from collections.abc import Iterable
from functools import reduce
from itertools import groupby

from truco_rules.engine.moves import check
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.actions import resolve, spell_action
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import vocabulary
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import Dealt
from truco_rules.play.talk import Remark
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import Cards
from truco_rules.web.store import Event, StoredRemark


def new_game(rules: Ruleset, seating: Seating, mano: int, honest: bool) -> LiveGame:
    return LiveGame(Scoreboard.opening(rules, seating)._replace(mano=mano), honest=honest)


def spell_deal(rules: Ruleset, dealt: Dealt) -> str:
    spell = rules.deck.spell
    return json.dumps({"hands": list(map(spell, dealt.hands)), "turn-up": spell(dealt.turn_up)}, ensure_ascii=False)


def spell_played(before: LiveGame, after: LiveGame) -> str:
    """The action between them, as the record has it: with the real card, even in a blind hand."""
    assert before.hand and after.hand
    action, _, _ = after.hand.states[len(before.hand.duels)].log[len(before.hand.state.log)]
    return spell_action(action, before.hand.state)


def _read_deal(rules: Ruleset, text: str) -> Dealt:
    def cards(words: str) -> Cards:
        return vocabulary(rules).read_cards(words) if words else ()

    deal = json.loads(text)
    return Dealt(tuple(map(cards, deal["hands"])), cards(deal["turn-up"]))


def replay(
    rules: Ruleset, seating: Seating, events: Iterable[Event], remarks: Iterable[StoredRemark] = (), honest: bool = True
) -> LiveGame:
    """Raises `TrucoError` at an event that does not fit."""
    game = new_game(rules, seating, 0, honest)
    talk = {step: list(group) for step, group in groupby(remarks, lambda remark: remark.step)}
    for event in events:
        try:
            game = reduce(_told, talk.get(event.step, ()), _after(game, event))
        except (PhraseError, ValueError, LookupError, TypeError):
            raise TrucoError(say("table.bad-event", step=event.step)) from None
    return game


def _told(game: LiveGame, stored: StoredRemark) -> LiveGame:
    if not game.in_play or stored.name not in game.open_remarks(stored.seat):
        raise ValueError(stored.name)
    return game.tell(Remark(stored.seat, stored.name, len(game.in_play.state.log), stored.caught_by))


def _after(game: LiveGame, event: Event) -> LiveGame:
    rules = game.opening.rules
    if event.kind == "game":
        return new_game(rules, game.opening.seating, event.seat or 0, game.honest)
    if event.kind == "stop":
        return game._replace(stopped=event.comment)
    if event.kind == "deal" and not game.in_play:
        return game.deal(_read_deal(rules, event.text))
    if event.kind != "action" or event.seat is None or not (hand := game.in_play):
        raise ValueError(event.kind)
    action = resolve(vocabulary(rules).meaning(event.text, event.seat), hand.state)
    if check(hand.state, action):
        raise ValueError(event.text)
    return game.play(action, event.comment)
