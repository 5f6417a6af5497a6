"""A live game as one seat may know it, as JSON. The terminal and the page both draw from this and nothing else."""

from collections.abc import Iterable, Iterator
from typing import Any

from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.engine.pots import to_call
from truco_rules.engine.scoreboard import Award
from truco_rules.engine.state import MAIN, Bidding, Play, State
from truco_rules.engine.view import view
from truco_rules.messages import Message, say
from truco_rules.notation.actions import spell_action
from truco_rules.play.declaring import Declaring
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import FinishedHand, LiveHand
from truco_rules.play.talk import is_signal, noticed, remark_words, true_signals
from truco_rules.render.table_scene import Place, pots_of, scene_of
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, rank_of, suit_of
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.dialogue import true_count
from truco_rules.scoring.naming import name_count

Json = dict[str, Any]
# Stands for the number in an action whose amount the player chooses.
AMOUNT = "{amount}"
# With chips, these are put in the words of poker.
_POT_ACTIONS = (ActionKind.RAISE, ActionKind.ACCEPT, ActionKind.DECLINE, ActionKind.LEAVE)


def scene(game: LiveGame, seat: int, lang: str) -> Json:
    hand, scoreboard = game.hand, game.scoreboard
    assert hand
    seen = hand.view(seat)
    rules, special = scoreboard.rules, seen.deal.setup.special
    # A game that is ended early shows every card, and scores as its ruling does.
    awards = hand.provisional_awards() if game.stopped else hand.awards_on_trust()
    declaring = hand.declaring if game.in_play else None
    held = [_held(hand, seen, other) for other in range(len(seen.held))]
    shown = scene_of(seen, held, hand.opening.book(awards)[0].score, in_play=bool(game.in_play), paid=not game.in_play)
    if declaring:
        places = [place._replace(to_act=place.seat == declaring.seat) for place in shown.places]
        shown = shown._replace(places=places, pending=_to_declare(declaring))
    talk, fitting = noticed(seen, hand.talk, seat), true_signals(seen, seat)
    swept = bool(hand.duels) and not seen.log
    visible = [*seen.deal.hands, seen.deal.turn_up]
    return {
        "hand": game.number,
        "title": special.spoken if special else say("table.duels").text(lang) * seen.deal.setup.duel,
        "sides": [
            {"label": label, "score": score}
            for label, score in zip(scoreboard.seating.labels, shown.score, strict=True)
        ],
        "target": scoreboard.target,
        "players": [_player(place, seen) for place in shown.places],
        "turn_up": _names(seen, seen.deal.turn_up),
        "turn_up_term": _turn_up_term(rules, lang),
        "trumps": _names(seen, tuple(card for card in seen.deal.table.trumps if any(card in c for c in visible))),
        "cards_per_play": rules.tricks.cards_per_play,
        "trick_count": rules.trick_count,
        "calls": bool(rules.calls or rules.chips),
        # A duel's tricks can be looked at until the next one is under way.
        "tricks": _tricks(view(hand.duels[-1], seat) if swept else seen),
        "swept": swept,
        "card_points": _card_points(seen),
        "stakes": [stake.text(lang) for stake in shown.stakes] if game.in_play else [],
        "pots": {bet.name: chips for bet, chips in pots_of(seen).items()} if rules.chips and game.in_play else {},
        "counts": [count.text(lang) for count in _own_counts(seen, seat)] if game.in_play else [],
        "pending": shown.pending.text(lang) if shown.pending else "",
        "log": list(_log(game, hand, seat, lang)),
        "actions": [_offer(action, seen, lang) for action in _in_order(hand.legal(seat), seen)] if game.in_play else [],
        "claims": _claims(declaring, lang) if declaring and declaring.seat == seat else None,
        "talk": [_remark(seen, r.name, lang) | {"seat": r.seat, "after": r.after} for r in talk],
        "remarks": [_remark(seen, name, lang) | {"true": name in fitting} for name in game.open_remarks(seat)],
        "booked": [] if hand.result else [_award(seen, award, "") for award in awards],
        "result": _result(hand.result, lang) if hand.result else None,
        "previous": _result(game.earlier[-1], lang) if game.earlier else None,
        "over": game.over,
        "winner": scoreboard.winner,
    }


def _names(state: State, cards: Cards) -> list[str]:
    return state.deal.rules.deck.spell(cards).split()


def _to_declare(declaring: Declaring) -> Message:
    best = declaring.best
    key = "table.to-declare" if not best else "table.to-refine" if best == declaring.own else "table.to-beat"
    return say(key, name=declaring.state.name(declaring.seat), count=name_count(declaring.bet, best))


def _claims(declaring: Declaring, lang: str) -> list[Json]:
    offers = ((_offer(action, declaring.state, lang), action.claim) for action in declaring.claims())
    return [{"text": o["text"], "label": o["label"], "true": declaring.is_true(claim)} for o, claim in offers]


def _remark(seen: State, name: str, lang: str) -> Json:
    kind = "signal" if is_signal(seen.deal.rules, name) else "phrase"
    return {"name": name, "kind": kind, "text": remark_words(name).text(lang)}


def _strongest_first(cards: Cards, seen: State) -> Cards:
    return tuple(sorted(cards, key=lambda card: _place_in_hand(card, seen)))


def _place_in_hand(card: Card, seen: State) -> tuple[int, ...]:
    """Where suits matter they are kept together: trumps first, then black and red in turn."""
    table = seen.deal.table
    suit = (card not in table.trumps, suit_of(card) % 2, suit_of(card)) if seen.deal.rules.tricks.by_suit else ()
    return (*suit, -table.strength[card], card)


def _in_order(actions: tuple[Action, ...], seen: State) -> list[Action]:
    """Cards as they are held, face up and then face down; then the rest."""
    plays = [action._replace(cards=_strongest_first(action.cards, seen)) for action in actions if action.cards]
    plays.sort(key=lambda play: (play.kind == ActionKind.HIDE, [_place_in_hand(card, seen) for card in play.cards]))
    return plays + [action for action in actions if not action.cards]


def _held(hand: LiveHand, seen: State, seat: int) -> Cards:
    """What was played in an earlier duel is gone."""
    left = min((state.held[seat] for state in hand.states), key=len)
    known = tuple(card for card in seen.held[seat] if card in left)
    return _strongest_first(known, seen) + (UNKNOWN,) * (len(left) - len(known))


def _player(place: Place, seen: State) -> Json:
    return {
        "name": place.name,
        "side": place.side,
        "cards": _names(seen, place.held),
        "mano": place.mano,
        "out": place.absent,
        "to_act": place.to_act,
    }


def _tricks(seen: State) -> list[Json]:
    def plays(made: Iterable[Play]) -> list[Json]:
        return [{"seat": play.seat, "cards": _names(seen, play.cards), "face_down": not play.value} for play in made]

    tricks = [{"plays": plays(t.plays), "done": True, "side": t.side, "best": list(t.top)} for t in seen.tricks]
    return tricks + ([{"plays": plays(seen.plays), "done": False, "side": None, "best": []}] if seen.plays else [])


def _turn_up_term(rules: Ruleset, lang: str) -> str | None:
    """The players' own word for it, which an English reader would not know."""
    term: str | None = rules.document.data["about"].get("terms", {}).get("turn_up")
    return term.capitalize() if term and lang != "en" else None


def _card_points(seen: State) -> list[int]:
    """By side, in the tricks taken so far. Empty if cards have none."""
    worth = seen.deal.rules.tricks.pays.card_points
    taken = [(trick.side, card) for trick in seen.tricks for play in trick.plays for card in play.cards]
    sides = range(len(seen.deal.score) if worth else 0)
    return [sum(worth[rank_of(card)] for taker, card in taken if taker == side) for side in sides]


def _own_counts(seen: State, seat: int) -> list[Message]:
    """What the seat's own cards make, while that may matter."""
    if seen.tricks or seat not in seen.deal.setup.order or len(seen.deal.hands[seat]) < seen.deal.rules.hand_size:
        return []
    values = [(bet, true_count(seen, bet, seat)) for bet in seen.deal.rules.bets if bet.count]
    return [say("table.own-count", bet=bet.name, count=name_count(bet, value)) for bet, value in values if value]


def _log(game: LiveGame, hand: LiveHand, seat: int, lang: str) -> Iterator[Json]:
    for duel, whole in enumerate((*hand.duels, hand.state)):
        seen = view(whole, seat)
        for step, (action, bidding, _) in enumerate(seen.log):
            before = seen.log[step - 1][1] if step else bidding
            yield {
                "seat": action.seat,
                "kind": action.kind,
                "text": _deed(action, seen, before).text(lang),
                "timed_out": (game.number, duel, step) in game.comments,
            }


def _side_pot_refused(action: Action, rules: Ruleset, before: Bidding) -> Bet | None:
    """Giving up a side pot is not folding: the hand goes on."""
    is_refusal = rules.chips and action.kind == ActionKind.DECLINE and before.pending[-1:] > (MAIN,)
    return rules.bets[before.pending[-1]] if is_refusal else None


def _deed(action: Action, seen: State, before: Bidding) -> Message:
    rules, kind, showdown = seen.deal.rules, action.kind, before.showdown
    if bet := _side_pot_refused(action, rules, before):
        return say("table.did-refuse", bet=bet.name)
    if kind == ActionKind.HIDE:
        return say("table.did-hide" if UNKNOWN in action.cards else "table.hide", cards=rules.deck.spell(action.cards))
    if kind == ActionKind.CLAIM and showdown is not None:
        return say("table.as-said", words=name_count(rules.bets[showdown], action.claim))
    if rules.chips and kind in (*_POT_ACTIONS, ActionKind.CONCEDE):
        return say(f"table.did-{kind}", amount=action.amount)
    return say("table.as-said", words=rules.say.get(kind) or spell_action(action, seen))


def _offer(action: Action, seen: State, lang: str) -> Json:
    """`text` plays it, and `label` goes on its button."""
    rules, kind = seen.deal.rules, action.kind
    text = spell_action(action, seen)
    ranged = action.limit > action.amount
    if ranged:
        text = " ".join(AMOUNT if word == str(action.amount) else word for word in text.split())
    label = say("table.as-said", words=text)
    if kind in CARD_PLAYS and UNKNOWN in action.cards:
        label = say("table.turn-next")
    elif kind == ActionKind.HIDE:
        label = say("table.hide", cards=rules.deck.spell(action.cards))
    elif bet := _side_pot_refused(action, rules, seen.bidding):
        label = say("table.do-refuse", bet=bet.name)
    elif kind == ActionKind.CLAIM:
        label = _deed(action, seen, seen.bidding)
    elif kind == ActionKind.CONCEDE and rules.chips:
        label = say("table.do-concede")
    elif rules.chips and kind in _POT_ACTIONS:
        label = say(f"table.do-{kind}", amount=AMOUNT if ranged else action.amount, n=_to_call(seen, action.seat))
    return {
        "kind": ActionKind.CALL if kind == ActionKind.RAISE else kind,
        "text": text,
        "label": label.text(lang),
        "cards": _names(seen, action.cards),
        "amounts": [action.amount, action.limit] if ranged else None,
        "answer": _is_answer(action, seen),
        "all_in": bool(rules.chips and ranged),
    }


def _is_answer(action: Action, seen: State) -> bool:
    """Whether it meets what has been said, rather than opening a bet."""
    if action.kind == ActionKind.CALL:
        return seen.deal.rules.calls[action.call].bet in seen.bidding.pending[-1:]
    return action.kind != ActionKind.RAISE or bool(seen.bidding.pending)


def _to_call(seen: State, seat: int) -> int:
    if not seen.bidding.pending:
        return 0
    return to_call(seen.deal, seen.bidding, seen.bidding.pending[-1], seen.side(seat))


def _award(state: State, award: Award, reason: str) -> Json:
    return {"side": state.label(award.side), "points": award.points, "bet": award.bet, "reason": reason}


def _result(result: FinishedHand, lang: str) -> Json:
    """Only what was won: a stake that was lost is the other half of the same story."""
    won = (award for award in result.awards if award.points >= 0)
    return {
        "awards": [_award(result.states[-1], award, award.message.text(lang)) for award in won],
        "fouls": [fault.message.text(lang) for fault in result.faults],
        "notes": [note.message.text(lang) for note in result.notes],
    }
