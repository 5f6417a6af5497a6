"""What one player knows and may do, in the notation's own words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, Action, ActionKind
from truco_rules.engine.pots import pot_in_play
from truco_rules.engine.state import State
from truco_rules.notation.actions import resolve_live, spell_action
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.phrases import vocabulary
from truco_rules.play.talk import Remark
from truco_rules.scoring.dialogue import true_count


@dataclass(frozen=True, slots=True)
class Move:
    """A legal action. `text` plays it; with a free amount, so does the same text with any number in `amounts`."""

    text: str
    amounts: range | None = None
    kind: ActionKind | None = field(default=None, compare=False)
    bet: str | None = field(default=None, compare=False)  # the one that it calls, raises or answers

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class View:
    """What one player knows of the hand in play."""

    cards: dict[str, tuple[str, ...]]  # by player, the unplayed cards that this one can see
    turn_up: tuple[str, ...]
    actions: tuple[tuple[str, str], ...]  # who did what, so far
    tricks: tuple[int | None, ...]
    talk: tuple[tuple[str, str], ...] = ()  # who gave which phrase or signal, of those that this player noticed


def bet_index(state: State, action: Action) -> int:
    """The bet that a call, a raise or an answer belongs to."""
    if action.kind in ANSWERS:
        return state.bidding.pending[-1]
    return pot_in_play(state) if action.kind == ActionKind.RAISE else state.deal.rules.calls[action.call].bet


def move_of(state: State, action: Action) -> Move:
    on_bet = action.kind in (ActionKind.CALL, ActionKind.RAISE, *ANSWERS)
    return Move(
        spell_action(action, state),
        range(action.amount, action.limit + 1) if action.limit else None,
        action.kind,
        state.deal.rules.bets[bet_index(state, action)].name if on_bet else None,
    )


def view_of(seen: State, talk: Sequence[Remark] = ()) -> View:
    spell = seen.deal.rules.deck.spell
    return View(
        {seen.name(owner): tuple(spell(cards).split()) for owner, cards in enumerate(seen.held) if cards},
        tuple(spell(seen.deal.turn_up).split()),
        tuple((seen.name(action.seat), spell_action(action, seen)) for action, _, _ in seen.log),
        tuple(trick.side for trick in seen.tricks),
        tuple((seen.name(remark.seat), remark.name) for remark in talk),
    )


class Turn:
    """All that a bot may go by. It is made from the seat's view, so no hidden card is anywhere in it."""

    def __init__(
        self, seen: State, seat: int, actions: Sequence[Action], random: Random, talk: Sequence[Remark] = ()
    ) -> None:
        self._seen, self._seat, self._actions, self._talk = seen, seat, actions, talk
        deal = seen.deal
        self.ruleset, self.random = deal.rules, random
        self.player, self.mano = seen.name(seat), seen.name(deal.setup.mano)
        self.sides = dict(zip(deal.seating.names, deal.seating.sides, strict=True))
        self.score, self.target = deal.score, deal.target or None

    @cached_property
    def view(self) -> View:
        return view_of(self._seen, self._talk)

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        return tuple(move_of(self._seen, action) for action in self._actions)

    @cached_property
    def trick(self) -> tuple[tuple[str, str], ...]:
        """Who has played what to the open trick."""
        seen = self._seen
        plays = [action for action, _, _ in seen.log if action.kind in CARD_PLAYS]
        return tuple((seen.name(play.seat), spell_action(play, seen)) for play in plays[len(plays) - len(seen.plays) :])

    @cached_property
    def calls(self) -> dict[str, tuple[str, ...]]:
        """By bet, the player who made each of its calls and raises."""
        wagers = zip(self.ruleset.bets, self._seen.bidding.wagers, strict=True)
        return {bet.name: tuple(self._seen.name(bid.seat) for bid in wager.bids) for bet, wager in wagers}

    @cached_property
    def counts(self) -> dict[str, int]:
        """By side bet, the player's own count. Empty in a hand played blind."""
        seen, seat = self._seen, self._seat
        bets = self.ruleset.bets[1:] if len(seen.deal.hands[seat]) == self.ruleset.hand_size else ()
        return {bet.name: (true_count(seen, bet, seat) or (0,))[0] for bet in bets}

    @cached_property
    def strength(self) -> dict[str, int]:
        """For every card of the deck, in this hand. Higher is stronger."""
        deck, strength = self.ruleset.deck, self._seen.deal.table.strength
        return {deck.spell((card,)): strength[card] for card in deck.cards}


def engine_terms(turn: Turn) -> tuple[State, int, Sequence[Action]]:
    """The view, seat and legal actions that a turn puts into words."""
    return turn._seen, turn._seat, turn._actions


def meant_action(text: str, seen: State, seat: int, options: Sequence[Action]) -> Action | None:
    """The legal action that these words play, if any."""
    for option in options:
        if spell_action(option, seen) == text:
            return option.at_amount(option.amount)
    try:
        said = resolve_live(vocabulary(seen.deal.rules).meaning(text, seat), seen)
    except PhraseError:
        return None
    for option in options:
        alike = (option.kind, option.call, sorted(option.cards)) == (said.kind, said.call, sorted(said.cards))
        if alike and said.amount in range(option.amount, max(option.amount, option.limit) + 1):
            return option.at_amount(said.amount)
    return None
