"""Our comments start with a tag, so that they can be told from an author's. It names any mark that is ours too."""

from typing import Final

from truco_rules.notation.record import Statement


def tag(mark: str = "") -> str:
    return f"[odds {mark}]" if mark else "[odds]"


TAGS: Final = tuple(map(tag, ("", "?", "??")))


def is_our_mark(statement: Statement) -> bool:
    return bool(statement.mark) and any(text.startswith(tag(statement.mark)) for text in statement.comments)
