"""What the table says no to."""

from typing import Literal

from truco_rules.errors import TrucoError
from truco_rules.messages import Message, say

Reason = Literal[
    "bad-host", "bad-name", "bad-origin", "bad-table", "bad-token", "expired", "illegal", "malformed", "no-hello",
    "no-such-game", "no-such-table", "not-over", "not-playing", "not-stored", "replaced", "seat-taken", "stale",
    "table-full", "too-fast", "too-large", "too-many-guesses", "too-many-tables", "unknown-bot", "unknown-ruleset",
    "unreadable",
]  # fmt: skip


class RefusedError(TrucoError):
    """A request that changed nothing. `code` is for programs, and `message` for people."""

    def __init__(self, code: Reason, message: Message | None = None) -> None:
        self.code, self.message = code, message or say(f"table.error-{code}")
        super().__init__(self.message)
