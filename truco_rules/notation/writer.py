"""Records to text. Reading the text gives back an equal record."""

from collections.abc import Iterable, Iterator

from truco_rules.notation import record as kinds
from truco_rules.notation.record import Record, Statement


def write_record(record: Record) -> str:
    """The match as text, one statement to a line, with every comment, mark and variation."""
    lines = list(_lines(record.header, ""))
    for hand in record.hands:
        lines += ["", *_lines([hand.opening, *hand.statements], "")]
    return "\n".join(lines) + "\n"


def write_statement(statement: Statement) -> str:
    """Without its annotations."""
    kind, who, text = statement.kind, statement.who, statement.text
    if kind in (kinds.ACTION, kinds.HEADER, kinds.TAG):
        return f"{who}: {text}".rstrip()
    if kind in (kinds.DEAL, kinds.AWARD):
        return f"{kind} {who}: {text}"
    if kind in (kinds.HAND, kinds.VOID):
        return f"{kind} {text}".rstrip()
    if kind in (kinds.MANO, kinds.TURN_UP, kinds.TRICK, kinds.RESULT):
        return f"{kind}: {text}"
    return _comment(text) if kind == kinds.COMMENT else text


def _comment(text: str) -> str:
    return "{" + text.replace("{", "(").replace("}", ")") + "}"


def _lines(statements: Iterable[Statement], indent: str) -> Iterator[str]:
    for statement in statements:
        if statement.kind != kinds.VARIATION:
            parts = (write_statement(statement), statement.mark, *map(_comment, statement.comments), statement.remark)
            yield indent + " ".join(filter(None, parts))
            continue
        yield indent + "("
        yield from _lines(statement.body, indent + "  ")
        yield indent + ")"
