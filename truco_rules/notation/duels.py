"""What a record says about which of its hands are played as duels."""

from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.errors import Problem
from truco_rules.messages import say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.players import Players
from truco_rules.notation.record import Record, Statement, StatementKind
from truco_rules.notation.values import read_lineup
from truco_rules.ruleset.words import plain, words

Told = tuple[bool, int | None]  # whether it is duels, and a seat of the duel at which the record starts


def kind_of_hand(text: str) -> str | None:
    """Its list under `hand-kinds` in words.yaml."""
    return words("hand-kinds").get(plain(text)) if text else None


def duels_told(record: Record, players: Players, scoreboard: Scoreboard, problems: list[Problem]) -> dict[int, Told]:
    """By the index of each hand that its own line, or the header, tells of."""
    tags = [(0, tag) for tag in record.header if tag.kind == StatementKind.TAG and kind_of_hand(tag.who) == "duels"]
    openings = [(index, hand.opening) for index, hand in enumerate(record.hands) if hand.opening.text]
    duels, told = scoreboard.rules.duels, dict[int, Told]()
    for index, statement in tags * bool(record.hands) + openings:
        if kind_of_hand(statement.text) == "special":
            continue
        try:
            is_duels, seat = _told(statement, players, scoreboard)
            if is_duels and not (duels and duels.players == len(players.names)):
                raise PhraseError(say("record.no-duels", ruleset=scoreboard.rules.name, players=len(players.names)))
            if told.setdefault(index, (is_duels, seat))[0] != is_duels:
                raise PhraseError(say("record.duels-or-not"))
        except PhraseError as error:
            problems.append(statement.problem(error.message))
    return told


def _told(statement: Statement, players: Players, scoreboard: Scoreboard) -> Told:
    if statement.kind == StatementKind.HAND:
        return kind_of_hand(statement.text) == "duels", None
    if answer := words("yes-or-no").get(plain(statement.text)):
        return answer == "con", None
    lineup, pairs = read_lineup(statement.text, players.names), scoreboard._replace(told_duels=True).rounds()
    seats = {players.find(name) for name in lineup.names} if lineup else set()
    if pair := next((pair for pair in pairs if set(pair) == seats), None):
        return True, pair[0]
    example = ", ".join(players.names[seat] for seat in pairs[-1])
    raise PhraseError(say("record.bad-duel", word=statement.who, example=example))
