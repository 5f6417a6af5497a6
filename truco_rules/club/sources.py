"""A record file together with its bytes, for the commands that hash or rewrite it."""

import io
import sys
from collections.abc import Iterator
from typing import NamedTuple

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.record import Record
from truco_rules.referee.files import STANDARD_INPUT, records_from, records_in

LARGEST_FILE = 20_000_000


class Source(NamedTuple):
    path: str
    data: bytes | None  # None if the file cannot be read; its one record then says why

    def records(self) -> Iterator[Record]:
        return records_in(self.path) if self.data is None else records_from(io.BytesIO(self.data), self.path)


def read_source(path: str) -> Source:
    """Reads once, so that the bytes are those of the records even from a pipe."""
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(LARGEST_FILE + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except OSError:
        return Source(path, None)
    if len(data) > LARGEST_FILE:
        raise TrucoError(say("desk.file-too-large", path=path, limit=LARGEST_FILE // 1_000_000))
    return Source(path, data)
