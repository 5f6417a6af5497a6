"""Text to records, one match at a time, so that a file of any length can be read."""

import io
import re
from collections.abc import Iterator
from typing import TextIO

from truco_rules import limits
from truco_rules.errors import NotationError, Problem
from truco_rules.messages import Message, say
from truco_rules.notation import record as kinds
from truco_rules.notation import syntax
from truco_rules.notation.record import HandRecord, Record, Statement
from truco_rules.notation.statements import classify, split_mark
from truco_rules.ruleset.words import plain, spellings, words
from truco_rules.text import fold, nearest, shorten, tidy

_UNCLOSED_COMMENT = re.compile(r"(?:[^#{]|\{[^{}]*+\})*+\{[^{}]*+\Z").match
_LOOKALIKES = str.maketrans({"\ufeff": " ", "\u200b": " ", "：": ":", "；": ";"})
_STARTS_MATCH = ("ruleset", "players")


class _TooMuchError(Exception):
    """A limit is passed. Nothing after it is read."""

    def __init__(self, message: Message) -> None:
        self.message = message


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
    match = _MatchReader(file, 1, [])
    number = 0
    held: str | None = None
    try:
        while line := held or stream.readline(limits.LINE_LENGTH + 2):
            held = None
            number += 1
            line = match.measure(line)
            if match.read_bare(line, number) or not line or line.isspace():
                continue
            if match.ends_before(line):
                titles = match.take_trailing_titles()
                yield match.finish()
                match = _MatchReader(file, titles[0].line if titles else number, titles)
            first = number
            while "{" in line and _UNCLOSED_COMMENT(line) and match.may_have_comment(line):
                more = stream.readline(limits.LINE_LENGTH + 2)
                if not more or _starts_match(more) == "ruleset" or "{" in more.partition("}")[0]:
                    held = more
                    break
                number += 1
                line += "\n" + match.measure(more)
                if len(line) > limits.COMMENT_LENGTH:
                    raise _TooMuchError(say("record.comment-too-long", limit=limits.COMMENT_LENGTH))
            match.read(line, first)
    except _TooMuchError as error:
        match.record.problems.append(Problem(error.message, number, 1))
    yield match.finish()


def _starts_match(line: str) -> str:
    label, colon, _ = line.partition(":")
    kind, name = classify(label, True) if colon and len(label) < 40 else ("", "")
    return name if kind == kinds.HEADER and name in _STARTS_MATCH else ""


class _MatchReader:
    def __init__(self, file: str, line: int, titles: list[Statement]) -> None:
        self.record = Record(titles, [], [], file, line)
        self.statements = self.record.header  # where the next one goes
        self.open: list[tuple[Statement, list[Statement]]] = []  # each open variation, and the list it is in
        self.count = self.hand_began = self.characters = self.annotations = 0

    def measure(self, line: str) -> str:
        self.characters += len(line) + 8
        line = line.rstrip("\n")
        if len(line) > limits.LINE_LENGTH:
            raise _TooMuchError(say("record.line-too-long", limit=limits.LINE_LENGTH))
        if self.characters > limits.CHARACTERS_PER_MATCH:
            raise _TooMuchError(say("record.match-too-large", limit=limits.CHARACTERS_PER_MATCH))
        return line if line.isascii() else line.translate(_LOOKALIKES)

    def ends_before(self, line: str) -> bool:
        name = _starts_match(line)
        record = self.record
        return bool(
            name and (record.hands or (name == "ruleset" and record.setting(name) and record.setting("players")))
        )

    def may_have_comment(self, line: str) -> bool:
        """A brace in a title or a free tag is plain text."""
        label = re.split("[:;{]", line, maxsplit=1)[0]
        return bool(self.record.hands) or not label.strip() or classify(label, False)[0] != kinds.ACTION

    def take_trailing_titles(self) -> list[Statement]:
        """Remarks and titles at the end of a match belong to the header that follows."""
        titles: list[Statement] = []
        while self.statements and not self.open:
            last = self.statements[-1]
            if last.kind == kinds.UNREADABLE:
                wordy = len(last.text.split()) > 1 and last.text == tidy(last.source) and "{" not in last.text
                if ":" in last.text or not wordy or nearest(last.text.split()[0], self.first_words(), cutoff=0.75):
                    break
                self.record.problems = [problem for problem in self.record.problems if problem.line != last.line]
                last.kind = kinds.TITLE
            elif last.kind != kinds.REMARK:
                break
            titles.insert(0, self.statements.pop())
        return titles

    def first_words(self) -> list[str]:
        """What a statement in this match might start with."""
        players = self.record.setting("players")
        known = [*spellings("statements"), *spellings("actions"), *(players.text.split(",") if players else ())]
        return [name.split()[0] for name in known if name.strip()]

    def finish(self) -> Record:
        self.close_variations()
        return self.record

    def add(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.count += 1
        if self.count - self.hand_began > limits.STATEMENTS_PER_HAND:
            raise _TooMuchError(say("record.hand-too-long", limit=limits.STATEMENTS_PER_HAND))
        if self.count > limits.STATEMENTS_PER_MATCH:
            raise _TooMuchError(say("record.match-too-long", limit=limits.STATEMENTS_PER_MATCH))

    def refuse(self, statement: Statement, message: Message) -> None:
        statement.kind = kinds.UNREADABLE
        self.add(statement)
        # What a variation holds never changes the verdict; the replay flags it instead.
        if not self.open and len(self.record.problems) <= limits.FINDINGS_PER_MATCH:
            self.record.problems.append(statement.problem(message))

    def read_bare(self, line: str, number: int) -> bool:
        """Reads a line that is one plain `label: phrase` in a hand, as most are. Returns whether it was."""
        if not self.record.hands or (bare := syntax.bare_statement(line)) is None:
            return False
        label, phrase = bare.groups()
        kind, who = classify(label, True)
        if kind == kinds.HEADER:
            return False
        self.add(Statement(kind, who, phrase, number, 1, line))
        return True

    def read(self, line: str, number: int) -> None:
        text: str | None = line
        while text is not None and not self.record.hands:
            first = re.split("[;{#]", text, maxsplit=1)[0]
            label, _, phrase = first.partition(":")
            if not first.strip() and not text.strip().startswith(";"):
                break
            if classify(label, bool(phrase.strip()))[0] == kinds.HAND:
                break
            text = self.read_header(text, line, number)
        if text is not None:
            self.read_parts(text, line, number)

    def read_header(self, text: str, line: str, number: int) -> str | None:
        """Reads one statement. Returns the line with that blanked out, if there is more on it."""
        source = line.partition("\n")[0]
        column = len(text) - len(text.lstrip()) + 1
        if text.lstrip().startswith(";"):
            return text.replace(";", " ", 1)
        parsed = syntax.header_line(text.partition("\n")[0])
        if parsed is None:
            self.read_title(Statement(kinds.TITLE, "", tidy(text), number, column, source))
            return None
        kind, name = classify(parsed.label, True)
        if kind not in (kinds.HEADER, kinds.ACTION):
            self.refuse(Statement(kind, "", tidy(text), number, column, source), say("record.needs-hand-line"))
            return None
        end = _end_of_value(parsed.value, kind == kinds.HEADER)
        value = parsed.value[:end].strip()
        statement = Statement(kinds.TAG if kind == kinds.ACTION else kind, name, value, number, column, source)
        self.add(statement)
        if end == len(parsed.value):
            statement.remark = parsed.remark.rstrip()
            return None
        return " " * (parsed.value_at + end) + text[parsed.value_at + end :]

    def read_title(self, statement: Statement) -> None:
        first, _, rest = plain(statement.text).partition(" ")
        header = words("headers").get(first)
        if header and (rest[:1].isdigit() or any(s.kind == kinds.HEADER for s in self.statements)):
            self.refuse(statement, say("record.header-needs-colon", word=statement.text.split()[0]))
        elif any(s.kind == kinds.HEADER for s in self.statements):
            self.refuse(statement, _not_a_statement(statement.text))
        else:
            self.add(statement)

    def read_parts(self, text: str, line: str, number: int) -> None:
        if syntax.is_annotated(text):
            self.annotations += sum(map(text.count, ";#{()")) or 1
            if self.annotations > limits.ANNOTATIONS_PER_MATCH:
                raise _TooMuchError(say("record.too-many-annotations", limit=limits.ANNOTATIONS_PER_MATCH))
        try:
            parts = syntax.hand_parts(text)
        except syntax.LineError as error:
            self.report_syntax(text, line, number, error.offset)
            return
        last = self.statements[-1] if text is not line and self.statements else None
        for part, offset, label, phrase in parts:
            row, column, source = _locate(line, number, offset) if "\n" in line else (number, offset + 1, line)
            if part == syntax.STATEMENT:
                last = self.read_statement(label, phrase, row, column, source)
            elif part == syntax.COMMENT and last:
                last.comments += (label[1:-1].strip(),)
            elif part == syntax.REMARK and last:
                last.remark = label.rstrip()
            elif part in (syntax.COMMENT, syntax.REMARK):
                kind, said = (
                    (kinds.COMMENT, label[1:-1].strip()) if part == syntax.COMMENT else (kinds.REMARK, label.rstrip())
                )
                self.add(Statement(kind, "", said, row, column, source))
            else:
                self.read_bracket(Statement(kinds.VARIATION, "", "", row, column, source), part == syntax.OPEN)
                last = None

    def report_syntax(self, text: str, line: str, number: int, offset: int) -> None:
        key = {"{": "record.unclosed-comment", "}": "record.stray-brace"}.get(
            text[offset : offset + 1], "record.stray-colon"
        )
        row, column, source = _locate(line, number, offset)
        statement = Statement(kinds.UNREADABLE, "", text.strip(), row, column, source)
        self.add(statement)
        self.record.problems.append(statement.problem(say(key)))
        if len(self.record.problems) > limits.ANNOTATIONS_PER_MATCH:
            raise _TooMuchError(say("record.too-many-findings", limit=limits.FINDINGS_PER_MATCH))

    def read_statement(self, label: str, phrase: str | None, row: int, column: int, source: str) -> Statement:
        kind, who = classify(label, bool(phrase))
        statement = Statement(kind, who, phrase or "", row, column, source)
        if kind == kinds.ACTION and phrase:
            if phrase[-1] in "!?":
                statement.text, statement.mark = split_mark(phrase)
            self.add(statement)
        elif kind == kinds.HAND:
            self.close_variations()
            if len(self.record.hands) >= limits.HANDS_PER_MATCH:
                raise _TooMuchError(say("record.too-many-hands", limit=limits.HANDS_PER_MATCH))
            statement.who, statement.text = "", who
            self.record.hands.append(HandRecord(statement))
            self.statements, self.hand_began = self.record.hands[-1].statements, self.count
        elif (phrase or kind == kinds.VOID) and kind != kinds.HEADER and self.record.hands:
            self.add(statement)
        else:
            statement.who, statement.text = "", tidy(label) if phrase is None else f"{tidy(label)}: {phrase}"
            if phrase is None:
                self.refuse(statement, _not_a_statement(label))
            elif not phrase:
                self.refuse(statement, say("record.nothing-after-colon", label=shorten(label)))
            else:
                self.refuse(
                    statement, say("record.header-in-hand" if kind == kinds.HEADER else "record.needs-hand-line")
                )
        return statement

    def read_bracket(self, statement: Statement, opens: bool) -> None:
        if not opens:
            if self.open:
                self.close_variation()
            else:
                self.record.problems.append(statement.problem(say("record.stray-bracket")))
            return
        before = next((s for s in reversed(self.statements) if s.kind not in kinds.ANNOTATIONS), None)
        if before is None or before.kind not in (kinds.ACTION, kinds.TRICK, kinds.UNREADABLE):
            self.record.problems.append(statement.problem(say("record.variation-needs-action")))
        if len(self.open) >= limits.VARIATION_DEPTH:
            raise _TooMuchError(say("record.variations-too-deep", limit=limits.VARIATION_DEPTH))
        self.add(statement)
        self.open.append((statement, self.statements))
        self.statements = []

    def close_variation(self) -> None:
        variation, outer = self.open.pop()
        variation.body, self.statements = tuple(self.statements), outer

    def close_variations(self) -> None:
        if self.open:
            self.record.problems.append(self.open[-1][0].problem(say("record.unclosed-variation")))
        while self.open:
            self.close_variation()


def _locate(line: str, number: int, offset: int) -> tuple[int, int, str]:
    """The row, column and text of the physical line at an offset."""
    start = line.rfind("\n", 0, offset) + 1
    return number + line.count("\n", 0, offset), offset - start + 1, line[start:].partition("\n")[0]


def _end_of_value(value: str, known_header: bool) -> int:
    """A known header's value ends at `;` or a comment; a tag's only where a keyword follows a `;`."""
    for match in re.finditer(r"[;{]" if known_header else ";", value):
        label, colon, phrase = value[match.end() :].partition(";")[0].partition(":")
        kind = classify(label, bool(phrase.strip()))[0]
        if known_header or kind == kinds.HAND or (colon and kind == kinds.HEADER):
            return match.start()
    return len(value)


def _not_a_statement(text: str) -> Message:
    first = fold(text).partition(" ")[0]
    near = nearest(first, spellings("statements") + spellings("headers"), cutoff=0.75)
    if near and fold(near) != first:
        return say("record.near-keyword", text=shorten(text), near=near)
    return say("record.not-a-statement", text=shorten(text))
