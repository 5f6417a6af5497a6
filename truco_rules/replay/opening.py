"""Finding the match, the player and the hand that were asked for."""

from truco_rules.errors import Problem, TrucoError
from truco_rules.messages import say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.meaning import interpret
from truco_rules.notation.record import Record, StatementKind
from truco_rules.referee.files import record_files, records_in
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Finding, Verdict
from truco_rules.replay.replay import Replay
from truco_rules.ruleset import Ruleset


def choose_match(path: str, number: int, rules: Ruleset | None = None) -> tuple[Verdict, int]:
    """The verdict on a file's nth match, and how many matches the file holds."""
    chosen, count = None, 0
    for count, record in enumerate((record for file in record_files([path]) for record in records_in(file)), 1):
        chosen = record if count == number else chosen
    if chosen is None:
        raise TrucoError(say("replay.no-such-match", number=number, n=count))
    return rule_on(interpret(chosen, rules)), count


def open_replay(verdict: Verdict, player: str | None = None, quiz: bool = False) -> Replay:
    """As `player` saw it, if one is named. A quiz is for the first player unless another is. Raises `TrucoError`."""
    match = verdict.match
    if verdict.score is None or not match.reader:
        secret = player is not None or quiz
        raise TrucoError(*(_problem(finding, match.record, secret) for finding in verdict.findings))
    if not verdict.hands:
        raise TrucoError(say("replay.no-hands"))
    try:
        seat = match.reader.players.seat(player) if player is not None else 0 if quiz else None
    except PhraseError as error:
        raise TrucoError(error.message) from None
    return Replay(verdict, seat)


def _problem(finding: Finding, record: Record, secret: bool) -> Problem:
    """Any line but a bare setting may name cards, so it is not quoted to someone who must not see them."""
    if not finding.source:
        return Problem(finding.message)
    is_setting = any(s.kind == StatementKind.HEADER and s.line == finding.line for s in record.header)
    if secret and (not is_setting or any(sign in finding.source for sign in ";{#")):
        return Problem(say("replay.unreadable-secret"), finding.line, 0, record.file)
    return Problem(finding.message, finding.line, finding.column or 0, record.file, finding.source)


def hand_index(replay: Replay, number: int | None) -> int:
    """The place of the hand that the record numbers so."""
    numbers = [hand.number for hand in replay.verdict.hands]
    if number is not None and number not in numbers:
        raise TrucoError(say("replay.no-such-hand", number=number, first=min(numbers), last=max(numbers)))
    return 0 if number is None else numbers.index(number)
