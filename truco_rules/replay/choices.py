"""What could be done at a position, for trying another line and for the quiz. Only visible cards are consulted."""

from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, TESTIMONY, Action, ActionKind
from truco_rules.engine.legal import card_actions, talk_actions
from truco_rules.engine.state import State
from truco_rules.notation.actions import spell_action
from truco_rules.replay.replay import Replay
from truco_rules.replay.tree import Line, StepKind
from truco_rules.scoring.dialogue import true_count


class Choice(NamedTuple):
    action: Action
    words: str  # in the notation; with a range of amounts, at the least

    @property
    def label(self) -> str:
        least, most = self.action.amount, self.action.limit
        return " ".join(f"{w}..{most}" if w == str(least) and most > least else w for w in self.words.split())


class Question(NamedTuple):
    choices: list[Choice]
    answer: int


def choices_of(state: State, seat: int, truthful: bool) -> list[Choice]:
    """`truthful` leaves out announcements that the seat's cards do not allow."""
    deal, qualifying = state.deal, -1
    if truthful and len(deal.hands[seat]) == deal.rules.hand_size:
        qualifying = sum(1 << bet.index for bet in deal.rules.bets if bet.announce and true_count(state, bet, seat))
    actions = card_actions(state, seat) + talk_actions(state, seat, qualifying)
    if deal.setup.betting.declining_folds(state) and any(action.kind == ActionKind.DECLINE for action in actions):
        # Folding to a raise is the same as leaving.
        actions = tuple(action for action in actions if action.kind != ActionKind.LEAVE)
    return [Choice(action, spell_action(action, state)) for action in actions]


def choices_at(line: Line, index: int) -> list[Choice]:
    """What anyone may do after a step, those whom the hand is waiting for first."""
    step = line.steps[index]
    state = step.state
    if step.kind == StepKind.OUTCOME and not line.ruled.waiting:
        return []
    seats = dict.fromkeys((*state.to_act(), *state.deal.setup.order))
    return [choice for seat in seats for choice in choices_of(state, seat, not line.ruled.assumed)]


def is_same_choice(first: Action, second: Action) -> bool:
    """Amounts aside."""
    same_deed = (first.seat, first.kind, first.call) == (second.seat, second.kind, second.call)
    return same_deed and sorted(first.cards) == sorted(second.cards)


def question_before(replay: Replay, line: Line, index: int) -> Question | None:
    """The quiz's question, if this step is a choice that the replay's player made."""
    step = line.steps[index]
    action = step.action
    if line.parent or step.kind != StepKind.ACTION or not action:
        return None
    if action.seat != replay.seat or action.kind in TESTIMONY:
        return None
    state = line.steps[index - 1].state
    if action.kind in CARD_PLAYS and not set(action.cards) <= set(state.held[action.seat]):
        return None
    if action.kind == ActionKind.LEAVE and state.deal.setup.betting.declining_folds(state):
        action = action._replace(kind=ActionKind.DECLINE)
    for truthful in (not line.ruled.assumed, False)[: 1 + (action.kind in (ActionKind.CALL, ActionKind.RAISE))]:
        choices = choices_of(state, action.seat, truthful)
        for answer, choice in enumerate(choices):
            if is_same_choice(choice.action, action) and len(choices) > 1:
                return Question(choices, answer)
    return None
