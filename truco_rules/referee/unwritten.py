"""An answer that was not written, where the table went on as if there had been one."""

from collections.abc import Sequence
from dataclasses import replace

from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, ON_COUNTS, TESTIMONY, Action, ActionKind
from truco_rules.engine.moves import apply, positions
from truco_rules.engine.state import MAIN, State
from truco_rules.engine.windows import pending_call
from truco_rules.messages import say
from truco_rules.notation.meaning import Entry
from truco_rules.referee.reading import Reading
from truco_rules.scoring.outcome import Doubt, Note


def if_answer_unwritten(reading: Reading, action: Action, at: int, rest: Sequence[Entry]) -> list[Reading]:
    """What may have become of the pending call that `action` passes over. `rest` is the play from that action on."""
    state, index = reading.state, reading.state.bidding.pending[-1]
    wager, rules = state.bidding.wagers[index], state.deal.rules
    owing = [entry for entry in rest if entry.action and state.side(entry.player) in wager.owing]
    talk = next((entry for entry in rest[1:] if entry.action and entry.does not in (*CARD_PLAYS, *TESTIMONY)), None)
    raises_it = action.kind == ActionKind.RAISE or (
        action.kind == ActionKind.CALL and rules.calls[action.call].bet == index
    )
    if raises_it or (talk in owing and talk.does in ANSWERS and action.kind != ActionKind.CALL):
        return []
    seat, call = state.to_act()[0], pending_call(state)[1]
    accepted = replace(reading, state=_accepted(state, at), liberties=reading.liberties + 1)
    if index != MAIN and action.kind in ON_COUNTS:
        return [replace(accepted, notes=(*reading.notes, Note(at, say("note.counts-accept", call=call))))]
    if not wager.bids:
        played = any(entry.does in CARD_PLAYS for entry in owing)
        note = Note(at, say("note.card-chooses", side=state.label(wager.owing[0])))
        return [replace(accepted, notes=(*reading.notes, note))] if played or _tricks_told(rest) else []
    if not _tricks_told(rest) and len({state.side(entry.player) for entry in rest}) < 2:
        return []
    step = _step_of_call(state, index)
    called_at = state.log[step][2]
    accepted.doubts += (Doubt("answer", called_at, seat),)
    unmade = replace(accepted, state=_without(state, step), doubts=(*reading.doubts, Doubt("answer", called_at, None)))
    return [accepted, unmade]


def _tricks_told(rest: Sequence[Entry]) -> bool:
    return any(not entry.action for entry in rest)


def _accepted(state: State, at: int) -> State:
    index = state.bidding.pending[-1]
    while index in state.bidding.pending:
        state = apply(state, Action(state.to_act()[0], ActionKind.ACCEPT), at)
    return state


def _step_of_call(state: State, index: int) -> int:
    bids = state.bidding.wagers[index].bids
    return next(step for step, (_, bidding, _) in enumerate(state.log) if bidding.wagers[index].bids == bids)


def _without(state: State, step: int) -> State:
    """As if a call had never been made. If it was a raise, what it raised is still accepted."""
    index, at = state.bidding.pending[-1], state.log[step][2]
    before = list(positions(state))[step]
    if before.bidding.pending[-1:] == (index,):
        before = _accepted(before, at)
    for action, _, later_at in state.log[step + 1 :]:
        if not before.ending and (action.kind not in ANSWERS or before.bidding.pending):
            before = apply(before, action, later_at)
    return before
