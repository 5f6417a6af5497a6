"""What bots say besides their moves, and what they make of what they are told. They never lie."""

from collections.abc import Iterator, Sequence
from random import Random

from truco_rules.bots.simple import Bot
from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.engine.state import State
from truco_rules.engine.tricks import play_value
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import LiveHand
from truco_rules.play.talk import Remark, make_remark, noticed, true_signals
from truco_rules.ruleset.cards import Card

_SIGNALS_GIVEN = 2
# A card in this top share of the deck is worth telling a partner of.
_STRONG_SHARE = 0.2


def with_bots_talk(game: LiveGame, bots: Sequence[object], random: Random) -> LiveGame:
    """Each bot signals its best cards once they are dealt, and answers a partner who asks. `bots` is by seat."""
    for seat in (seat for seat, bot in enumerate(bots) if bot):
        for name in list(_due(game.in_play, seat)) if game.in_play else ():
            if game.in_play and name in game.open_remarks(seat):
                game = game.tell(make_remark(game.in_play.state, seat, name, random))
    return game


def _due(hand: LiveHand, seat: int) -> Iterator[str]:
    state, phrases = hand.state, hand.state.deal.rules.talk.phrases
    ours = [remark for remark in hand.talk if state.side(remark.seat) == state.side(seat)]
    spoke = max((place for place, remark in enumerate(ours) if remark.seat == seat), default=None)
    if spoke is None and not state.log:
        yield from true_signals(hand.view(seat), seat)[:_SIGNALS_GIVEN]
    if any(phrases.get(remark.name) == "ask" for remark in ours[spoke or 0 :]):
        seen = hand.view(seat)
        meaning = "strong" if set(seen.held[seat]) & set(_strong_cards(seen)) else "weak"
        yield from [name for name in phrases if phrases[name] == meaning and seen.held[seat]][:1]


def _weakest_first(seen: State) -> list[Card]:
    return sorted(seen.deal.rules.deck.cards, key=seen.deal.table.strength.__getitem__)


def _strong_cards(seen: State) -> list[Card]:
    cards, strength = _weakest_first(seen), seen.deal.table.strength
    least = strength[cards[int(len(cards) * (1 - _STRONG_SHARE))]]
    return [card for card in cards if strength[card] >= least]


def choose_knowing(bot: Bot, hand: LiveHand, seat: int) -> Action:
    """The bot bets on what it believes, and keeps its good cards when a partner has promised to take the trick."""
    seen, legal = believed_view(hand, seat), hand.legal(seat)
    choice = bot.choose(seen, seat, legal)
    if hand.talk and choice.kind == ActionKind.PLAY and _partner_takes_it(seen, seat):
        return min((a for a in legal if a.kind == ActionKind.PLAY), key=lambda a: play_value(seen.deal, a.cards))
    return choice


def _partner_takes_it(seen: State, seat: int) -> bool:
    setup, tricks = seen.deal.setup, seen.deal.rules.tricks
    later = setup.seats_in(setup.members[seen.side(seat)] & seen.yet_to_play() & ~(1 << seat))
    promised = {card for partner in later for card in seen.held[partner]} & set(_strong_cards(seen))
    best = max((seen.deal.table.strength[card] for card in promised), default=0)
    is_plain = tricks.cards_per_play == 1 and not tricks.by_suit
    return is_plain and best > max((play.value for play in seen.plays), default=0)


def believed_view(hand: LiveHand, seat: int) -> State:
    """The seat's view, with a card put in each other hand for whatever it was told or caught."""
    seen = hand.view(seat)
    for remark in noticed(seen, hand.talk, seat):
        if remark.seat != seat:
            seen = _believing(seen, remark)
    return seen


def _believing(seen: State, remark: Remark) -> State:
    deal, teller, talk = seen.deal, remark.seat, seen.deal.rules.talk
    weakest_first = _weakest_first(seen)
    if signal := talk.signals.get(remark.name):
        meant = [card for card in weakest_first if card in signal.shown(deal.table.trumps)]
    elif talk.phrases[remark.name] in ("strong", "weak"):
        meant = _strong_cards(seen) if talk.phrases[remark.name] == "strong" else []
    else:
        return seen
    since = [action for action, _, _ in seen.log[remark.after :] if action.seat == teller and action.kind in CARD_PLAYS]
    if set(meant) & {*seen.held[teller], *(card for action in since for card in action.cards)}:
        return seen
    plays = [action for action, _, _ in seen.log if action.seat == teller and action.kind in CARD_PLAYS]
    unknown = deal.rules.hand_size - len(seen.held[teller]) - sum(len(action.cards) for action in plays)
    placed = {card for cards in (*deal.hands, deal.turn_up) for card in cards}
    # The least that was promised; or for a hand with nothing, a middling low card.
    free = [card for card in meant or weakest_first[len(weakest_first) // 4 :] if card not in placed]
    guess = tuple(free[: min(1, unknown)])

    def added(hands: tuple[tuple[Card, ...], ...]) -> tuple[tuple[Card, ...], ...]:
        return tuple(cards + guess if owner == teller else cards for owner, cards in enumerate(hands))

    return seen._replace(deal=deal._replace(hands=added(deal.hands)), held=added(seen.held))
