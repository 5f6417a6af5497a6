"""The bot that bets on the strength of its hand, and now and then on nothing."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import Final

from truco_rules.bots.odds import count_chance, own_count
from truco_rules.bots.prices import at_price, chance_to_accept, dearness, declining_loses_the_game, stake_of
from truco_rules.bots.settings import settings_of
from truco_rules.bots.simple import BETS, announcement, cheapest_winner, last_resort, of_kind, with_role
from truco_rules.bots.strength import Outlook, heads_up
from truco_rules.bots.suit_play import suited_card
from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.engine.state import MAIN, Bid, State
from truco_rules.play.player_view import bet_index
from truco_rules.ruleset.model import Bet, Ruleset

# The share of a rival's calls that might be made with any cards. Believing them all would pay a rival who always bets.
_CALLS_DOUBTED: Final = 0.4
_DOUBTED_AFTER_SILENCE: Final = 0.7  # keeping quiet has told the rival that a bet may well be declined
# Any other call is taken to come from the best of so many more hands. Counts are bet on more honestly than tricks.
_RESPECT_FOR_TRICKS: Final = 1
_RESPECT_FOR_COUNTS: Final = 3
_CALLS_RESPECTED: Final = 3
# The share of hands in which it is weak, on turn and free to open, as measured in two-player games.
_HANDS_OPEN_TO_A_BLUFF: Final = 0.29
_WORTH_A_BETTER_CARD: Final = 0.01


def is_bluff(view: State, action: Action) -> bool:
    """Whether this opens the bet on the tricks with a weak hand. It judges any player by the house bot's estimate."""
    if action.kind not in BETS or bet_index(view, action) != MAIN or view.bidding.wagers[MAIN].bids:
        return False
    outlook = Outlook(view, action.seat)
    return heads_up(outlook.chance(), len(outlook.sides)) < settings_of(view.deal.rules).bluff_below


def timeout_action(view: State, seat: int, legal: Sequence[Action]) -> Action:
    """For a player who has run out of time: the cheapest winning card, or an answer from the hand's real strength."""
    return (
        announcement(view, legal)
        or _answer(view, seat, legal)
        or cheapest_winner(view, seat, legal)
        or last_resort(view, legal)
    )


def _respecting_calls(view: State, seat: int, bet: Bet, chance: float, doubted: float = 0) -> float:
    """A raise doubts nothing: a rival who was bluffing would not accept it."""
    calls = sum(view.side(bid.seat) != view.side(seat) for bid in view.bidding.wagers[bet.index].bids)
    calls, respect = min(calls, _CALLS_RESPECTED), _RESPECT_FOR_TRICKS if bet.index == MAIN else _RESPECT_FOR_COUNTS
    doubt = doubted**calls
    return float(doubt * chance + (1 - doubt) * max(chance, 0) ** (1 + respect * calls))


def _doubted(view: State, side: int, bet: Bet) -> float:
    setup = view.deal.setup
    had_a_turn = setup.members[side] & (view.played | 1 << setup.mano)
    return _DOUBTED_AFTER_SILENCE if had_a_turn and len(view.bidding.wagers[bet.index].bids) == 1 else _CALLS_DOUBTED


def _answer(view: State, seat: int, legal: Sequence[Action], outlook: Outlook | None = None) -> Action | None:
    accept = of_kind(legal, ActionKind.ACCEPT)
    if not accept:
        return None
    bet, side = view.deal.rules.bets[view.bidding.pending[-1]], view.side(seat)
    chance = (outlook or Outlook(view, seat)).chance() if bet.index == MAIN else count_chance(view, seat, bet)
    if _respecting_calls(view, seat, bet, chance, _doubted(view, side, bet)) >= chance_to_accept(view, side, bet):
        return accept
    if bet.index == MAIN and declining_loses_the_game(view, side):
        return accept
    return of_kind(legal, ActionKind.DECLINE) or accept


class HouseBot:
    def __init__(self, rules: Ruleset, random: Random) -> None:
        self._settings = settings_of(rules)
        self._secret = random.getrandbits(64)

    def choose(self, view: State, seat: int, legal: Sequence[Action]) -> Action:
        if action := self.interject(view, seat, legal):
            return action
        outlook = Outlook(view, seat)
        return (
            self._bet_on_tricks(view, seat, legal, outlook)
            or _answer(view, seat, legal, outlook)
            or (suited_card(view, seat, legal) if _suits_or_points_count(view) else _best_card(outlook, legal))
            or cheapest_winner(view, seat, legal)
            or last_resort(view, legal)
        )

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        """Side bets cannot always wait for its turn. It keeps the bet on the tricks until then."""
        calls = [action for action in legal if action.kind in BETS]
        for bet in view.deal.rules.bets[:0:-1] if calls else ():
            options = [action for action in calls if bet_index(view, action) == bet.index]
            if options and (action := self._bet_on_count(view, seat, bet, options)):
                return action
        return None

    def _bet_on_count(self, view: State, seat: int, bet: Bet, options: list[Action]) -> Action | None:
        settings, wager = self._settings, view.bidding.wagers[bet.index]
        chance = _respecting_calls(view, seat, bet, count_chance(view, seat, bet))
        chance = heads_up(chance, len(view.live_sides()))
        if bets := [action for action in options if _is_stake(view, action)]:
            raising = wager.bids or bet.announce
            if not raising and bet.index in settings.counts:
                strong = (own_count(view, seat, bet) or ()) >= (settings.counts[bet.index],)
            else:
                threshold = settings.raise_at if raising else settings.count_call_at
                strong = chance >= at_price(threshold, _dearness(view, bet, bets[0]))
            if strong:
                return self._sized(view, bet, bets, chance)
        plain = announcement(view, options)
        if plain and not wager.bids:
            return with_role(view, options, "match") or plain
        return plain

    def _bet_on_tricks(self, view: State, seat: int, legal: Sequence[Action], outlook: Outlook) -> Action | None:
        options = [action for action in legal if _is_stake(view, action) and bet_index(view, action) == MAIN]
        if not options or _just_settled(view):
            return None
        settings, bet = self._settings, view.deal.rules.bets[MAIN]
        bids = view.bidding.wagers[MAIN].bids
        chance = heads_up(_respecting_calls(view, seat, bet, outlook.chance()), len(outlook.sides))
        price = _dearness(view, bet, options[0])
        needed = at_price(settings.raise_at if bids else settings.call_at, price)
        if chance >= (needed if settings.bluff_rate else max(needed, settings.bluff_below)):
            return self._sized(view, bet, options, chance)
        if bids or chance >= settings.bluff_below or not outlook.plan or outlook.faces_the_best_play():
            return None
        if self._draw_for_hand(view, seat) < settings.bluff_rate / _HANDS_OPEN_TO_A_BLUFF / max(price, 1):
            # Sized like a call that it means, or the size would give it away.
            return self._sized(view, bet, options, settings.call_at)
        return None

    def _draw_for_hand(self, view: State, seat: int) -> float:
        """A draw from 0 to 1 that stays the same throughout a hand, with nothing to remember."""
        deal = view.deal
        facts = (self._secret, seat, sorted(deal.hands[seat]), deal.turn_up, deal.setup.mano)
        return int.from_bytes(blake2b(repr(facts).encode(), digest_size=4).digest()) / 2**32

    def _sized(self, view: State, bet: Bet, options: list[Action], chance: float) -> Action:
        """The first call that the ruleset lists, or a dearer one for a hand that is surer in proportion."""
        usual, chips = options[0], view.deal.rules.chips
        if chips:
            pot = sum(view.bidding.wagers[MAIN].pot.paid)
            amount = max(view.bidding.wagers[bet.index].pot.paid) + round(pot * chance)
            return usual.at_amount(max(usual.amount, min(amount, usual.limit)))
        if len(options) > 1 and chance >= self._settings.raise_at:
            stakes = [(_stake_after(view, bet, action), action) for action in options]
            risk = stakes[0][0] * (1 - self._settings.raise_at)
            bearable = [pair for pair in stakes if pair[0] * (1 - chance) <= risk / 2 and pair[0] > stakes[0][0]]
            usual = max(bearable, key=lambda pair: pair[0], default=stakes[0])[1]
        return usual.at_amount(usual.amount)


def _is_stake(view: State, action: Action) -> bool:
    """Whether it bets on what the cards are, unlike an announcement or a call made blind."""
    return action.kind in BETS and (not action.call or view.deal.rules.calls[action.call].role == "bet")


def _dearness(view: State, bet: Bet, action: Action) -> float:
    return dearness(view, view.side(action.seat), bet, Bid(action.call, action.seat, action.amount))


def _stake_after(view: State, bet: Bet, action: Action) -> int:
    return stake_of(view, bet, (*view.bidding.wagers[bet.index].bids, Bid(action.call, action.seat, action.amount)))


def _just_settled(view: State) -> bool:
    """Whether the tricks have been bet on since the last card. Nothing new is known, so it does not bet again."""
    if MAIN in view.bidding.pending:
        return False
    before = next((bidding for action, bidding, _ in reversed(view.log) if action.kind in CARD_PLAYS), None)
    return view.bidding.wagers[MAIN].bids != (before.wagers[MAIN].bids if before else ())


def _suits_or_points_count(view: State) -> bool:
    tricks = view.deal.rules.tricks
    return tricks.won_by == "led-suit" or not tricks.pays.is_stake or tricks.pays.to == "last-trick"


def _best_card(outlook: Outlook, legal: Sequence[Action]) -> Action | None:
    if not of_kind(legal, ActionKind.PLAY):
        return None
    plays = {frozenset(action.cards): action for action in legal if action.kind == ActionKind.PLAY}
    best, choice = -1.0, None
    for (_, cards), chance in zip(outlook.plan[::-1], outlook.choices()[::-1], strict=True):
        action = plays.get(frozenset(cards))
        if action and chance > best + _WORTH_A_BETTER_CARD:
            best, choice = chance, action
    return choice
