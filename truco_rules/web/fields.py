"""JSON from a client, which may be anything."""

import json
from typing import TypeVar

from truco_rules.messages import say
from truco_rules.play.errors import RefusedError
from truco_rules.web.settings import MESSAGE_BYTES

_Value = TypeVar("_Value", str, int, bool)


def check_size(data: bytes) -> None:
    if len(data) > MESSAGE_BYTES:
        raise RefusedError("too-large", say("table.error-too-large", limit=MESSAGE_BYTES))


class Fields:
    def __init__(self, data: bytes) -> None:
        check_size(data)
        try:
            self._values = json.loads(data.decode())
            # Half a surrogate pair is valid JSON, but could be neither stored nor sent back.
            json.dumps(self._values, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            raise RefusedError("malformed") from None
        if not isinstance(self._values, dict):
            raise RefusedError("malformed")

    def optional(self, name: str, kind: type[_Value]) -> _Value | None:
        return None if self._values.get(name) is None else self.required(name, kind)

    def required(self, name: str, kind: type[_Value]) -> _Value:
        value = self._values.get(name)
        if type(value) is not kind:
            raise bad_field(name)
        return value


def bad_field(name: str) -> RefusedError:
    return RefusedError("malformed", say("table.bad-field", field=name))
