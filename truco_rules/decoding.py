"""Bytes to text. charset_normalizer names the encoding from one sample, and the rest is streamed."""

import codecs
import io
import math
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from truco_rules.errors import NotTextError, Problem, TrucoError
from truco_rules.messages import say

_BLOCK = 65_536
_DOCUMENTS = {
    "rtf": rb"\{\\rtf",
    "pdf": rb"%PDF-",
    "word": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*word/",
    "odt": rb"PK\x03\x04.*opendocument\.text",
    "zip": rb"PK\x03\x04",
}
# In any of our encodings, no character is cut in two after an even number of bytes whose last two are ASCII.
_WHOLE_CHARACTERS = re.compile(rb"(?:..)*[\0-\x7f]{2}", re.S)
# Nearly any bytes pass for Windows-1252. These are what UTF-8's accents, quotes and suits turn into there.
_GARBLED = re.compile("\0|Ã[¡-º¼ƒ‡‰‘š]|Â[¡¿]|â[€™]|ï»¿|ðŸ")
_NUL = re.compile("\0")


def text_stream(stream: io.BufferedIOBase, path: str) -> io.TextIOWrapper:
    """UTF-8, UTF-16 or Windows-1252, with any line ending. Reading raises `NotTextError` where it is none of them."""
    return io.TextIOWrapper(io.BufferedReader(_AsUtf8(_pieces(stream, path))), "utf-8")


def decode(data: bytes, path: str) -> str:
    return text_stream(io.BytesIO(data), path).read()


def rewriting_encoding(data: bytes, text: str, path: str) -> str:
    """For saving `text` over `data`. One-byte code pages look alike, so such a file's letters keep their bytes."""
    is_utf_16 = b"\0" in data
    if is_utf_16 or data.decode(errors="ignore").encode() == data:
        return "utf-8"
    if text.encode("cp1252", "ignore").decode("cp1252") != text:
        raise TrucoError(say("desk.undecodable", path=path))
    return "cp1252"


def refuse_document(head: bytes, path: str) -> None:
    """Raises `NotTextError` if this is how a word processor's file starts."""
    for kind, start in _DOCUMENTS.items():
        if re.match(start, head, re.S):
            raise NotTextError(Problem(say("common.not-plain-text", path=path, kind=say(f"common.{kind}")), 1, 1))


def _encoding(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    # A short text passes for Chinese in UTF-16, but a record in UTF-16 has a zero byte by its first space.
    candidates = ["utf_16", "utf_16_le", "utf_16_be"] if b"\0" in sample[:32] else ["utf_8", "cp1252"]
    fits = from_bytes(sample, cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False)
    # The library's own `best` takes a line of suit symbols for noise, and prefers it garbled. The right reading of a
    # record is the one most nearly ASCII.
    best = max(fits, key=lambda fit: len(str(fit).encode("ascii", "ignore")) / (len(str(fit)) or 1), default=None)
    # If none fits, reading it as UTF-8 finds a line to point at.
    return best.encoding if best else "utf_8"


def _pieces(stream: io.BufferedIOBase, path: str) -> Iterator[str]:
    block, line = stream.read1(_BLOCK), 1
    refuse_document(block, path)
    # ASCII says nothing of the encoding, and the first accent may come a million lines in.
    while block and block.isascii() and b"\0" not in block:
        yield block.decode()
        line += block.count(b"\n")
        block = stream.read1(_BLOCK)
    if not block:
        return
    more = stream.read(_BLOCK)
    block += more
    whole = _WHOLE_CHARACTERS.match(block) if len(more) == _BLOCK else None
    encoding = _encoding(whole[0] if whole else block)
    suspect = _GARBLED if encoding == "cp1252" else _NUL
    for text in _decoded(chain([block], iter(lambda: stream.read1(_BLOCK), b"")), encoding):
        fault = suspect.search(text)
        sound = text[: fault.start()] if fault else text
        yield sound
        line += sound.count("\n")
        if fault:
            raise NotTextError(Problem(say("common.not-text", path=path), line, 1))


def _decoded(blocks: Iterator[bytes], encoding: str) -> Iterator[str]:
    """A byte that does not decode ends the text with a NUL, which no text file has."""
    decoder = codecs.getincrementaldecoder("utf_8_sig" if encoding == "utf_8" else encoding)()
    try:
        yield from map(decoder.decode, blocks)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        yield error.object[: error.start].decode(encoding, "ignore") + "\0"


class _AsUtf8(io.RawIOBase):
    """Lets `TextIOWrapper` split the lines, which it does at the speed of C."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces, self._unread = filter(None, pieces), io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if size := self._unread.readinto(buffer):
            return size
        self._unread = io.BytesIO(next(self._pieces, "").encode())
        return self._unread.readinto(buffer)
