"""One decision: what each action is worth, and which are mistakes. Only the player's own view is consulted."""

from functools import cached_property
from typing import Final, Literal, NamedTuple

from truco_rules.analysis.bluffing import Bluffing, bluffing
from truco_rules.analysis.certainty import Blunder, is_certain, thrown_away
from truco_rules.analysis.chances import Chance, Chances, chances_of, seats_in_for
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.open_cards import LOST, WON
from truco_rules.analysis.price import chance_needed, lacking, price_of_accepting
from truco_rules.analysis.sampling import Sampling
from truco_rules.analysis.suits import as_recorded
from truco_rules.engine.actions import CARD_PLAYS, DEPARTURES, Action, ActionKind
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.legal import card_actions, honest
from truco_rules.engine.moves import apply
from truco_rules.engine.stakes import Price, hand_value
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.engine.windows import refuse_opening
from truco_rules.ruleset.cards import Card, is_exact
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import count_of, true_count
from truco_rules.solver.cache import guide_for
from truco_rules.solver.findings import Worth

# A game has hundreds of decisions, so each gets less work than a single holding.
PER_DECISION: Final = Sampling(most=400, steps=25_000)

Mark = Literal["", "?", "??"]
MISTAKE: Final = "?"
BLUNDER: Final = "??"
# In chances of winning the game. Anything less is within what the solution's own flaws can account for.
_MISTAKE_COSTS: Final = 0.02
_BLUNDER_COSTS: Final = 0.10
_NARROWEST_CALLER: Final = 0.04  # nobody is taken to bet on fewer of their holdings than this

# What is wrong whatever the others hold; the last, whatever they are likely to bet on.
Error = Literal["thrown-away", "lost-at-once", "gave-up-a-win", "gave-up-the-game", "accepted-a-loss", "too-timid"]


class Outlook(NamedTuple):
    """How things stand before the action."""

    state: State  # as the player sees it
    chances: Chances
    price: Price | None
    needed: float | None  # the chance at which accepting is as good as declining, at this score
    bluffing: Bluffing | None  # for an answer, without a solution
    worths: list[Worth]  # best first; empty without a solution
    uncounted: tuple[Bet, ...]  # at stake, but a suit that the player saw is forgotten
    set_aside: tuple[int, ...]  # seats whose words no holding was found to fit
    trusting: bool  # what others said of their counts was taken as true


class Merit(NamedTuple):
    after: Chances | None  # for a card without a solution, those of the tricks once it is played
    error: Error | None
    blunder: Blunder | None  # with an error in a card: the cards that were better
    worth: Worth | None
    cost: float | None  # against the best action
    mark: Mark

    @property
    def loss(self) -> float:
        """The cost, unless good play sometimes does the same."""
        return self.cost if self.cost and self.worth and (self.error or not self.worth.share) else 0


class Coach:
    def __init__(
        self,
        knowledge: Knowledge,
        sampling: Sampling = PER_DECISION,
        whole_view: bool = True,
        guessed: frozenset[Card] = frozenset(),
    ) -> None:
        """Without `whole_view` the player knew more than the state holds. `guessed` cards have made-up suits."""
        self._knowledge, self._sampling, self._whole_view, self._guessed = knowledge, sampling, whole_view, guessed
        self._state, self._seat = knowledge.state, knowledge.seat
        self.suitless = not guessed.isdisjoint(card for cards in self._state.deal.hands for card in cards)

    @cached_property
    def outlook(self) -> Outlook:
        knowledge, state, suitless = self._knowledge, self._state, self.suitless
        bets = tuple(bet for bet in state.deal.rules.bets[1:] if _is_at_stake(knowledge, bet, suitless))
        price, worths = price_of_accepting(state, self._seat), self._worths()
        needed, against = price and chance_needed(state, knowledge.side, price), None
        if price and needed is not None and not worths and not (suitless and price.bet.count):
            bids = state.bidding.wagers[price.bet.index].bids
            against = bluffing(knowledge, price.bet, bids[-1].seat, needed, self._sampling) if bids else None
        return Outlook(
            state,
            chances_of(knowledge, () if suitless else bets, self._sampling),
            price,
            needed,
            against,
            worths,
            bets if suitless else (),
            tuple(other.seat for other in knowledge.others if other.set_aside),
            any(other.clues for other in knowledge.others),
        )

    def _worths(self) -> list[Worth]:
        state, seat, deal = self._state, self._seat, self._state.deal
        told = self._whole_view and all(map(is_exact, deal.turn_up)) and not (self.suitless and deal.rules.bets[1:])
        if len(deal.hands) != 2 or not told or not (guide := guide_for(deal.rules)):
            return []
        from truco_rules.solver.worth import worths

        qualifying = sum(1 << bet.index for bet in deal.rules.bets if bet.announce and true_count(state, bet, seat))
        found = worths(guide, state, seat, honest(state, seat, qualifying))
        return sorted(found, key=lambda worth: (-round(worth.chance, 4), -worth.share))

    def merit(self, action: Action, with_chances: bool = True) -> Merit:
        is_card = action.kind in CARD_PLAYS and all(map(is_exact, action.cards))
        after = self._after(action) if is_card and with_chances and not self.outlook.worths else None
        error, blunder = None, None
        if self._whole_view and not self.outlook.set_aside:
            error, blunder = self._card_error(action) if is_card else (self._talk_error(action), None)
        if blunder:
            plays = (play._replace(cards=as_recorded(play.cards, self._guessed)) for play in blunder.keeping)
            blunder = blunder._replace(keeping=tuple(dict.fromkeys(plays)))
        worths = self.outlook.worths
        worth = next((each for each in worths if each.action and _is_same(each.action, action)), None)
        if worth and error == "too-timid":
            error = None
        mark: Mark = MISTAKE if error == "too-timid" else BLUNDER if error else ""
        if worth and not worth.share and not error:
            # An action that only exploits the solution is no yardstick.
            short = max((each.chance for each in worths if each.share), default=0) - worth.chance
            mark = BLUNDER if short >= _BLUNDER_COSTS else MISTAKE if short >= _MISTAKE_COSTS else ""
        return Merit(after, error, blunder, worth, worth and max(0, worths[0].chance - worth.chance), mark)

    def _after(self, play: Action) -> Chances:
        return chances_of(Knowledge(apply(self._state, play), self._seat), (), self._sampling)

    def _card_error(self, action: Action) -> tuple[Error | None, Blunder | None]:
        state, side = self._state, self._knowledge.side
        if not self.outlook.chances.may_fail and (blunder := thrown_away(self._knowledge, action, self._sampling.seed)):
            return "thrown-away", blunder
        ending = apply(state, action).ending
        if ending and ending.side not in (side, None):
            keeping = tuple(play for play in card_actions(state, self._seat) if self._after(play).tricks.tally[WON])
            if keeping:
                return "lost-at-once", Blunder(keeping, self._after(action).tricks.win)
        return None, None

    def _talk_error(self, action: Action) -> Error | None:
        state, outlook, side = self._state, self.outlook, self._knowledge.side
        price, tricks = outlook.price, outlook.chances.tricks
        if action.kind in DEPARTURES:
            if not outlook.chances.may_fail and is_certain(self._knowledge):
                return "gave-up-a-win"
            last = state.deal.target and apply(state, action).ending and hand_value(state) >= lacking(state)[1 - side]
            return "gave-up-the-game" if last and tricks.tally[WON] else None
        chance = price and next((each for each in (tricks, *outlook.chances.counts) if each.bet is price.bet), None)
        if not (price and chance):
            return None
        if action.kind == ActionKind.ACCEPT:
            hopeless = chance.exact and chance.tally[LOST] == chance.tally.total() and price.loss > price.declined
            return "accepted-a-loss" if hopeless and not self._may_bluff_later(price.bet) else None
        if action.kind != ActionKind.DECLINE or not chance.tally[WON]:
            return None
        if self._is_won(chance):
            return "gave-up-a-win"
        if state.deal.target and price.declined >= lacking(state, price.bet)[1 - side]:
            return "gave-up-the-game"
        at_worst = 1 - (1 - chance.win.interval[0]) / _NARROWEST_CALLER
        return "too-timid" if price.bet.count and at_worst > (outlook.needed or 0) else None

    def _is_won(self, chance: Chance) -> bool:
        if chance.bet.index == MAIN:
            return not self.outlook.chances.may_fail and is_certain(self._knowledge)
        return chance.exact and not chance.tally[LOST]

    def _may_bluff_later(self, bet: Bet) -> bool:
        """Whether a raise is left, which could yet win a hand that the cards cannot."""
        state, calls = self._state, self._state.deal.rules.calls
        if state.deal.rules.chips or not (bids := state.bidding.wagers[bet.index].bids):
            return True
        return bet.index == MAIN and any(bids[-1].call in call.after for call in calls.values())


def _is_same(offered: Action, taken: Action) -> bool:
    return offered[:3] == taken[:3] and (offered.call, offered.amount) == (taken.call, taken.amount)


def _is_at_stake(knowledge: Knowledge, bet: Bet, suitless: bool) -> bool:
    """Whether the bet awaits an answer or may yet be made."""
    state, seat = knowledge.state, knowledge.seat
    wager, setup = state.bidding.wagers[bet.index], state.deal.setup
    if wager.status != BetStatus.IDLE:
        return wager.status == BetStatus.PENDING
    if bet.announce:
        holds = not suitless and count_of(state.deal, bet, state.deal.hands[seat])
        return bool(holds) and (may_announce(state, seat, bet) or (seat in wager.announced and not state.tricks))
    sides = set(map(state.side, seats_in_for(state, bet)))
    if (setup.special and not setup.special.calls) or knowledge.side not in sides or len(sides) == 1:
        return False
    return any(not refuse_opening(state, other, bet, "") for other in setup.seats_in(~state.out))
