"""Seeded random games, played to find rules under which a game cannot go on or cannot end."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.messages import Message, say
from truco_rules.notation.reader import parse_record
from truco_rules.notation.writer import write_record
from truco_rules.play.game import FinishedHand, LiveHand, shuffled
from truco_rules.play.recording import record_game
from truco_rules.referee.match import referee
from truco_rules.ruleset import Ruleset

NAMES = ("Ana", "Beto", "Caro", "Dani", "Eva", "Fito", "Gabi", "Hugo")
MOST_HANDS = 300
_MOST_CUT_SHORT = 2
_IDLE_HANDS = 100
_IDLE_HANDS_SHOWN = 3
_ACTIONS_PER_HAND = 2_000
# With even odds, most hands would be given up before their second trick.
_WEIGHTS = {
    ActionKind.LEAVE: 0.05,
    ActionKind.LEAVE_ALONE: 0.05,
    ActionKind.DECLINE: 0.4,
    ActionKind.CALL: 0.4,
    ActionKind.RAISE: 0.4,
}

Chooser = Callable[[LiveHand, Random], Action | None]


class Table(NamedTuple):
    players: int
    solo: bool

    def opening(self, rules: Ruleset) -> Scoreboard:
        return Scoreboard.opening(rules, Seating.of(NAMES[: self.players], self.solo))


class Trouble(NamedTuple):
    kind: str  # stuck, endless or misread
    message: Message
    record: str


class TableResult(NamedTuple):
    table: Table
    games: int
    hands: int
    cut_short: int  # games that were still scoring after MOST_HANDS
    calls: frozenset[str]
    trouble: Trouble | None


class _Game(NamedTuple):
    hands: list[FinishedHand]
    kind: str = ""
    message: Message | None = None
    unfinished: tuple[LiveHand, ...] = ()


def tables_of(rules: Ruleset) -> list[Table]:
    return [Table(n, False) for n in sorted(rules.team_tables)] + [Table(n, True) for n in sorted(rules.solo_tables)]


def play_table(rules: Ruleset, table: Table, games: int, seed: int, label: str) -> TableResult:
    """Stops at the first game in trouble. `label` is how its record names the ruleset."""
    opening = table.opening(rules)
    calls: set[str] = set()
    played = hands = cut_short = 0
    trouble = None
    while played < games and not trouble and cut_short < _MOST_CUT_SHORT:
        game = _play(opening, Random(f"{seed} {table.players} {table.solo} {played}"), _any_action)
        played, hands = played + 1, hands + len(game.hands)
        calls.update(step[0].call for hand in game.hands for state in hand.states for step in state.log)
        if game.message:
            record = record_game(opening, [*game.hands, *game.unfinished], label)
            trouble = Trouble(game.kind, game.message, write_record(record))
            break
        cut_short += game.hands[-1].after.winner is None
        trouble = _misread(rules, write_record(record_game(opening, game.hands, label)))
    return TableResult(table, played, hands, cut_short, frozenset(calls - {""}), trouble)


def stalls_in_silence(rules: Ruleset, seed: int) -> bool:
    """Whether the score stops moving when players only play their cards."""
    return _play(tables_of(rules)[0].opening(rules), Random(seed), _quiet_action).kind == "endless"


def _play(scoreboard: Scoreboard, random: Random, choose: Chooser) -> _Game:
    hands: list[FinishedHand] = []
    idle = 0
    while scoreboard.winner is None and len(hands) < MOST_HANDS:
        hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
        while not hand.result:
            if len(hand.state.log) >= _ACTIONS_PER_HAND:
                return _Game(hands, "endless", say("check.endless-hand", n=_ACTIONS_PER_HAND), (hand,))
            if (action := choose(hand, random)) is None:
                return _Game(hands, "stuck", say("check.stuck"), (hand,))
            hand = hand.play(action)
        hands.append(hand.result)
        idle = idle + 1 if hand.result.after.score == scoreboard.score else 0
        if idle == _IDLE_HANDS:
            message = say("check.endless-game", n=idle)
            return _Game(hands[: _IDLE_HANDS_SHOWN - idle], "endless", message)
        scoreboard = hand.result.after
    return _Game(hands)


def _any_action(hand: LiveHand, random: Random) -> Action | None:
    options = [action for seat in hand.to_act() for action in hand.legal(seat)]
    if not options:
        return None
    # Now and then somebody speaks whom play is not waiting for.
    if random.random() < 0.2 and (seat := random.choice(hand.state.deal.setup.order)) not in hand.to_act():
        options += hand.legal(seat)
    (action,) = random.choices(options, [_WEIGHTS.get(option.kind, 1) for option in options])
    if not action.limit:
        return action
    return action.at_amount(action.amount + round((action.limit - action.amount) * random.random() ** 4))


def _quiet_action(hand: LiveHand, random: Random) -> Action | None:
    options = [action for seat in hand.to_act() for action in hand.legal(seat)]
    quiet = [action for action in options if action.kind in (*CARD_PLAYS, ActionKind.ACCEPT)]
    return random.choice(quiet) if quiet else _any_action(hand, random)


def _misread(rules: Ruleset, record: str) -> Trouble | None:
    """A legal game must referee as clean once it is written down. A clash of words could prevent that."""
    findings = referee(parse_record(record), rules).findings
    if not findings:
        return None
    return Trouble("misread", say("check.misread", line=findings[0].line, finding=findings[0].message), record)
