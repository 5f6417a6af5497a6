"""What the table says no to."""

from truco_rules.errors import TrucoError
from truco_rules.messages import Message, say


class RefusedError(TrucoError):
    """A request that changed nothing. `code` is for programs, and `message` for people."""

    def __init__(self, code: str, message: Message | None = None) -> None:
        self.code, self.message = code, message or say(f"table.error-{code}")
        super().__init__(self.message)
