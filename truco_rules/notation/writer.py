"""Records to text. Reading the text gives back an equal record."""

from collections.abc import Iterable, Iterator

from truco_rules.notation.record import Record, Statement, StatementKind
from truco_rules.ruleset.words import keyword, spellings


def write_record(record: Record, lang: str = "en") -> str:
    """The match as text, one statement to a line, with every comment, mark and variation."""
    lines = list(_lines(record.header, "", lang))
    for hand in record.hands:
        lines += ["", *_lines([hand.opening, *hand.statements], "", lang)]
    return "\n".join(lines) + "\n"


def write_statement(statement: Statement, lang: str = "en") -> str:
    """Without its annotations, and with the keywords of a language."""
    kind, who, text = statement.kind, statement.who, statement.text
    number = "" if statement.number is None else f" {statement.number}"
    if kind in (StatementKind.ACTION, StatementKind.TAG):
        return f"{who}: {text}".rstrip()
    if kind == StatementKind.HEADER:
        section = next(name for name in ("headers", "header-words", "series-headers") if spellings(name, who))
        return f"{keyword(section, who, lang)}{number}: {text}"
    if kind in (StatementKind.DEAL, StatementKind.AWARD):
        return f"{keyword('statements', kind, lang)} {who}: {text}"
    if kind in (StatementKind.HAND, StatementKind.VOID):
        return f"{keyword('statements', kind, lang)}{number} {text}".rstrip()
    if kind in (StatementKind.MANO, StatementKind.DEALER):
        return f"{'mão' if (kind, lang) == (StatementKind.MANO, 'pt') else kind}: {text}"
    if kind in (StatementKind.TURN_UP, StatementKind.TRICK, StatementKind.RESULT):
        tied = (kind, text) == (StatementKind.TRICK, "tie")
        return f"{keyword('statements', kind, lang)}{number}: {keyword('tie', 'tie', lang) if tied else text}"
    return _comment(text) if kind == StatementKind.COMMENT else text


def _comment(text: str) -> str:
    return "{" + text.replace("{", "(").replace("}", ")") + "}"


def _lines(statements: Iterable[Statement], indent: str, lang: str) -> Iterator[str]:
    for statement in statements:
        if statement.kind != StatementKind.VARIATION:
            written = write_statement(statement, lang)
            parts = (written, statement.mark, *map(_comment, statement.comments), statement.remark)
            yield indent + " ".join(filter(None, parts))
            continue
        yield indent + "("
        yield from _lines(statement.body, indent + "  ", lang)
        yield indent + ")"
