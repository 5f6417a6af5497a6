"""Text to records, one match at a time, so that a file of any length can be read."""

import io
from collections.abc import Iterator
from typing import TextIO

from truco_rules import limits
from truco_rules.errors import NotationError, Problem
from truco_rules.messages import say
from truco_rules.notation.builder import RecordBuilder, TooMuchError, check_limit
from truco_rules.notation.line_shapes import read_part
from truco_rules.notation.lines import Zone
from truco_rules.notation.record import Record

_LOOKALIKES = {"：": ":", "；": ";", "\ufeff": " ", "\u200b": " "}


def parse_records(text: str, file: str = "") -> list[Record]:
    """Every match in the text. What cannot be read is in each record's `problems`."""
    return list(read_records(io.StringIO(text, newline=None), file))


def parse_record(text: str, file: str = "") -> Record:
    """The one match in the text. Raises `NotationError` if any of it cannot be read."""
    first, *others = parse_records(text, file)
    if others:
        raise NotationError(Problem(say("record.several-matches"), others[0].line, 1, file))
    if first.problems:
        raise NotationError(*(problem._replace(file=file) for problem in first.problems))
    return first


def read_records(stream: TextIO, file: str = "") -> Iterator[Record]:
    """Yield each match as it is read, and always at least one."""
    lines = _Lines(stream)
    match = RecordBuilder(file, 1, [])
    try:
        while (line := lines.next()) is not None:
            match.measure(line)
            match.last = None
            number, offset = lines.number, 0
            while line:
                part = read_part(line, offset, match.names, match.zone)
                if part and part.rule == "action" and part.is_last and match.record.hands:
                    match.add(part, line, number)
                    break
                if part and match.zone < Zone.DEAL and part.rule in ("hand", "action", "trick", "trick_heading"):
                    # It starts the first hand, where brackets mean something else.
                    part = read_part(line, offset, match.names, Zone.DEAL)
                if part is None:
                    match.refuse_brace(line, number, line.index("}", offset))
                    break
                if match.ends_before(part):
                    titles = match.take_trailing_titles()
                    yield match.finish()
                    match = RecordBuilder(file, titles[0].line if titles else number, titles)
                    continue
                if match.starts_next_game(part):
                    yield match.finish()
                    match = match.next_game(number)
                if part.rule == "unclosed_comment" and (rest := lines.rest_of_comment(match, len(line))):
                    line += rest
                    if "}" in rest:
                        continue
                match.add(part, line, number)
                if part.is_last:
                    break
                offset = part.end
    except TooMuchError as error:
        match.record.problems.append(Problem(error.problems[0].message, lines.number, 1))
    yield match.finish()


class _Lines:
    """Unicode's other line separators end a line too, but editors do not count them."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.number = stream, 0
        self.waiting: list[str] = []

    def next(self) -> str | None:
        if not self.waiting:
            if not (line := self.stream.readline(limits.LINE_LENGTH + 2)):
                return None
            self.number += 1
            if len(line) > limits.LINE_LENGTH:
                check_limit(len(line.rstrip("\n")), limits.LINE_LENGTH, "record.line-too-long")
            for sign, meant in () if line.isascii() else _LOOKALIKES.items():
                line = line.replace(sign, meant)
            self.waiting = line.splitlines()[::-1]
        return self.waiting.pop()

    def rest_of_comment(self, match: RecordBuilder, length: int) -> str:
        """The lines up to its end. One that was never closed stops at the next comment or match."""
        rest = ""
        while "}" not in rest and (line := self.next()) is not None:
            first = read_part(line, 0, (), Zone.PLAY) if ":" in line else None
            if (first and first.rule == "ruleset") or "{" in line.partition("}")[0]:
                self.waiting.append(line)
                break
            match.measure(line)
            rest += "\n" + line
            check_limit(length + len(rest), limits.COMMENT_LENGTH, "record.comment-too-long")
        return rest
