"""The buttons under a record: every move, who is likely to be next, and the moves to offer first."""

from typing import Any

from truco_rules.engine.actions import ON_COUNTS, SHOWINGS, Action, ActionKind, Code
from truco_rules.engine.claims import claims_in, contestants
from truco_rules.engine.legal import card_actions, talk_actions
from truco_rules.engine.moves import check, is_trick_open_to_doubt
from truco_rules.engine.state import BetStatus, State
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import StatementKind
from truco_rules.referee.verdict import HandVerdict, Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import card_name, is_exact
from truco_rules.web.desk.moves import Move, Moves, move_id

_MOST_HELD_PLAYS = 6  # more would crowd out the calls, and the deck is one tap away


def pad(verdict: Verdict, lang: str) -> dict[str, Any] | None:
    """For the end of this record. None if its header cannot be read."""
    match = verdict.match
    if match.scoreboard is None:
        return None
    moves, seating, rules = Moves(match.scoreboard, lang), match.scoreboard.seating, match.scoreboard.rules
    hand = verdict.hands[-1] if verdict.hands and len(verdict.hands) == len(match.hands) else None
    entries = match.hands[-1].entries if match.hands else []
    state = _latest(hand) if hand else None
    players = []
    for seat, name in enumerate(seating.names):
        held = _held_plays(hand, seat)
        own = [*(moves.held_card(seat, action) for action in held), *moves.of_player(seat)]
        likely = [move.id for move in own[: len(held)]]
        likely += _likely(hand, state, seat) if hand and state else ["play", "forgotten"]
        players.append({"name": name, "side": seating.sides[seat], **_offer(own, likely, len(held))})
    return {
        "players": players,
        "due": _due(hand, state, entries) if hand and state else None,
        "table": _offer(list(moves.of_table()), _likely_of_table(hand, state, entries, rules)),
        "score": moves.score_line()._asdict(),
        "seen": [card_name(card, rules.deck.suits) for entry in entries for card in entry.cards if is_exact(card)],
    }


def _offer(moves: list[Move], likely: list[str], drawn: int = 0) -> dict[str, Any]:
    """The first `drawn` moves are shown as the cards that their labels name."""
    known = {move.id for move in moves}
    return {
        "moves": [move._asdict() | {"drawn": at < drawn} for at, move in enumerate(moves)],
        "likely": [name for name in dict.fromkeys(likely) if name in known],
    }


def _latest(hand: HandVerdict) -> State | None:
    return hand.turn.state if hand.turn else next((s for s in reversed(hand.states) if s.log), None)


def _held_plays(hand: HandVerdict | None, seat: int) -> list[Action]:
    options = hand.turn.options.get(seat, ()) if hand and hand.turn and not hand.assumed else ()
    plays = [action for action in options if action.kind == ActionKind.PLAY and len(action.cards) == 1]
    plays = [action for action in plays if is_exact(action.cards[0])]
    return plays if len(plays) <= _MOST_HELD_PLAYS else []


def counts_awaited(verdict: Verdict) -> list[str]:
    """Who has not answered a count that only one side has stated so far. The ruling takes silence for a concession."""
    state = _latest(verdict.hands[-1]) if verdict.hands else None
    if state is None or len(sides := {state.side(c.seat) for c in claims_in(state, state.bidding.showdown)}) != 1:
        return []
    return [state.name(seat) for seat in _yet_to_count(state) if state.side(seat) not in sides]


def _yet_to_count(state: State) -> list[int]:
    """While counts are being stated: from the bet's acceptance until play goes on."""
    index = state.bidding.showdown
    if index is None or state.bidding.wagers[index].status == BetStatus.PENDING:
        return []
    steps = [(action, bidding.wagers[index]) for action, bidding, _ in state.log if action.kind not in ON_COUNTS]
    if len(steps) > 1 and steps[-1][1] == steps[-2][1]:
        return []
    seats, spoken = contestants(state, index), {claim.seat for claim in claims_in(state, index)}
    is_contested = len({state.side(seat) for seat in seats}) > 1
    return [seat for seat in state.deal.setup.order if is_contested and seat in seats and seat not in spoken]


def _due(hand: HandVerdict, state: State, entries: list[Entry]) -> int | None:
    if counting := _yet_to_count(state):
        return counting[0]
    # A hand that has already won the game has no turn, though the table may have played on.
    waiting = list(hand.turn.options if hand.turn else () if hand.assumed else state.to_act())
    # Of partners who may answer, the one who has been talking is the likelier.
    talkers = (entry.seat for entry in reversed(entries) if entry.does == ActionKind.CALL)
    return next((seat for seat in talkers if seat in waiting), waiting[0] if waiting else None)


def _likely(hand: HandVerdict, state: State, seat: int) -> list[str]:
    if seat not in state.deal.setup.order:
        return ["play", "forgotten"]
    if seat in _yet_to_count(state):
        return ["claim", "concede", "show"]
    legal = card_actions(state, seat) + talk_actions(state, seat)
    answers = [action for action in legal if action.kind in (ActionKind.ACCEPT, ActionKind.DECLINE)]
    likely = [move_id(action) for action in answers]
    if len(state.bidding.pending) > 1:
        likely += [f"{name}-one" for name in likely]
    if not answers and not (hand.complete and state.ending):
        likely += ["play", "forgotten"]
    for action in legal:
        is_spoken_too = action.call and answers and not check(state, action._replace(accepting=True))
        likely += [move_id(action), *([move_id(action._replace(accepting=True))] if is_spoken_too else [])]
    if state.deal.rules.chips:
        likely = ["fold" if name in (ActionKind.DECLINE, ActionKind.LEAVE) else name for name in likely]
    has_shown = any(action.seat == seat and action.kind in SHOWINGS for action, _, _ in state.log)
    has_claimed = any(claim.seat == seat and claim.value for claim in state.claims)
    if not has_shown and (has_claimed or any(seat in wager.announced for wager in state.bidding.wagers)):
        likely += ["show", "no-show"] if hand.complete else ["show"]
    return likely + (["deal"] if hand.complete else [])


def _likely_of_table(hand: HandVerdict | None, state: State | None, entries: list[Entry], rules: Ruleset) -> list[str]:
    kinds = [entry.statement.kind for entry in entries]
    likely = ["turn-up"] if rules.turn_up and StatementKind.TURN_UP not in kinds else []
    if hand is None or state is None:
        return likely
    is_unsettled = is_trick_open_to_doubt(state) or (not state.plays and len(hand.tricks) < len(state.tricks))
    if is_unsettled and entries[-1].statement.kind != StatementKind.TRICK and not hand.questions:
        likely.append("trick")
    if not hand.questions and any(finding.code == Code.UNDETERMINED for finding in hand.findings):
        likely += ["award", "void"]
    if hand.complete or hand.void:
        likely += ["hand"] if hand.written else ["result", "hand"]
    return likely
