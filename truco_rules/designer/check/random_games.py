"""Seeded random games, played to find rules under which a game cannot go on or cannot end."""

from functools import partial
from random import Random
from typing import Literal, NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.messages import Message, say
from truco_rules.notation.reader import parse_record
from truco_rules.notation.writer import write_record
from truco_rules.play.game import MOST_IDLE_HANDS, Deadlock, play_game
from truco_rules.play.hand import LiveHand
from truco_rules.play.recording import record_game
from truco_rules.play.seats import TableSize
from truco_rules.referee.match import referee
from truco_rules.ruleset import Ruleset

NAMES = ("Ana", "Beto", "Caro", "Dani", "Eva", "Fito", "Gabi", "Hugo")
MOST_HANDS = 300
_MOST_CUT_SHORT = 2
_IDLE_HANDS_SHOWN = 3
# With even odds, most hands would be given up before their second trick.
_WEIGHTS = {
    ActionKind.LEAVE: 0.05,
    ActionKind.LEAVE_ALONE: 0.05,
    ActionKind.DECLINE: 0.4,
    ActionKind.CALL: 0.4,
    ActionKind.RAISE: 0.4,
}


TroubleKind = Literal["stuck", "endless", "misread"]
_DEADLOCKS: dict[Deadlock, tuple[TroubleKind, Message]] = {
    Deadlock.NO_MOVE: ("stuck", say("check.stuck")),
    Deadlock.ENDLESS_HAND: ("endless", say("check.endless-hand", n=limits.STATEMENTS_PER_HAND)),
    Deadlock.NOBODY_SCORES: ("endless", say("check.endless-game", n=MOST_IDLE_HANDS)),
}


class Trouble(NamedTuple):
    kind: TroubleKind
    message: Message
    record: str


class TableResult(NamedTuple):
    table: TableSize
    games: int
    hands: int
    cut_short: int  # games that were still scoring after MOST_HANDS
    calls: frozenset[str]
    trouble: Trouble | None


def tables_of(rules: Ruleset) -> list[TableSize]:
    teams = [TableSize(players, False) for players in sorted(rules.team_tables)]
    return teams + [TableSize(players, True) for players in sorted(rules.solo_tables)]


def opening_at(rules: Ruleset, table: TableSize) -> Scoreboard:
    return Scoreboard.opening(rules, Seating.of(NAMES[: table.players], table.solo))


def play_table(rules: Ruleset, table: TableSize, games: int, seed: int, label: str) -> TableResult:
    """Stops at the first game in trouble. `label` is how its record names the ruleset."""
    calls: set[str] = set()
    played = hands = cut_short = 0
    trouble = None
    while played < games and not trouble and cut_short < _MOST_CUT_SHORT:
        random = Random(f"{seed} {table.players} {table.solo} {played}")
        game = play_game(opening_at(rules, table), random, partial(_any_action, random=random), MOST_HANDS)
        deadlock = game.deadlock
        shown = game.hands[: _IDLE_HANDS_SHOWN - MOST_IDLE_HANDS] if deadlock is Deadlock.NOBODY_SCORES else game.hands
        finished = game.finished[: len(shown)]
        played, hands = played + 1, hands + len(finished)
        calls.update(action.call for hand in finished for state in hand.states for action, _, _ in state.log)
        cut_short += not deadlock and game.scoreboard.winner is None
        record = write_record(record_game(game.opening, shown, label))
        trouble = Trouble(*_DEADLOCKS[deadlock], record) if deadlock else _misread(rules, record)
    return TableResult(table, played, hands, cut_short, frozenset(calls - {""}), trouble)


def stalls_in_silence(rules: Ruleset, seed: int) -> bool:
    """Whether the score stops moving when players only play their cards."""
    opening, random = opening_at(rules, tables_of(rules)[0]), Random(seed)
    game = play_game(opening, random, partial(_quiet_action, random=random), MOST_HANDS)
    return game.deadlock in (Deadlock.ENDLESS_HAND, Deadlock.NOBODY_SCORES)


def _any_action(hand: LiveHand, random: Random) -> Action:
    options = [action for seat in hand.to_act() for action in hand.legal(seat)]
    # Now and then somebody speaks whom play is not waiting for.
    if random.random() < 0.2 and (seat := random.choice(hand.state.deal.setup.order)) not in hand.to_act():
        options += hand.legal(seat)
    (action,) = random.choices(options, [_WEIGHTS.get(option.kind, 1) for option in options])
    if not action.limit:
        return action
    return action.at_amount(action.amount + round((action.limit - action.amount) * random.random() ** 4))


def _quiet_action(hand: LiveHand, random: Random) -> Action:
    options = [action for seat in hand.to_act() for action in hand.legal(seat)]
    quiet = [action for action in options if action.kind in (*CARD_PLAYS, ActionKind.ACCEPT)]
    return random.choice(quiet) if quiet else _any_action(hand, random)


def _misread(rules: Ruleset, record: str) -> Trouble | None:
    """A legal game must referee as clean once it is written down. A clash of words could prevent that."""
    findings = referee(parse_record(record), rules).findings
    if not findings:
        return None
    return Trouble("misread", say("check.misread", line=findings[0].line, finding=findings[0].message), record)
