"""The one writer of files. It replaces a file whole or not at all, and never someone's own work unasked."""

import codecs
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum

from truco_rules.errors import TrucoError, file_problem
from truco_rules.messages import say

_HEAD_BYTES = 8_192
_INPUT_SUFFIXES = (".truco", ".truco.txt", ".yaml", ".yml")
_PAGE = rb'\A\s*<!DOCTYPE html>\s*<html lang="\w+">\s*<head>\s*(?:<meta [^>]*>\s*){3}'
_MADE_BY = rb'<meta name="generator" content="'


class Kind(Enum):
    """What a command can make again, each with the pattern that starts such a file.

    Rulings and replays saved by the first release name no generator, so they are known by the line in its place.
    """

    RULING = _PAGE + rb'(?:%btruco referee |<meta name="format-detection")' % _MADE_BY
    REPLAY = _PAGE + rb'(?:%btruco replay |<link rel="icon" href="data:,">)' % _MADE_BY
    RULE_SHEET = _PAGE + _MADE_BY + rb"truco-rules "
    STANDINGS = _PAGE + _MADE_BY + rb"truco standings "
    SIMULATION = _PAGE + _MADE_BY + rb"truco simulate "
    SOLUTION = _PAGE + _MADE_BY + rb"truco solve "
    SIMULATED_GAMES = rb"\A(?:.+\n)+simulated: seed "


def check_target(path: str, kind: Kind | None = None, force: bool = False) -> None:
    """Raises `TrucoError` if `save` would, so that a long run can be refused before it starts."""
    # With its value forgotten, an option takes the next one for a name.
    if not os.path.basename(path) or os.path.isdir(path) or path.startswith("--"):
        raise TrucoError(say("common.needs-file", path=path))
    if _is_device(path):
        return
    with _explained(path):
        folder, exists = os.path.dirname(os.path.realpath(path)), os.path.exists(path)
        if not os.path.isdir(folder):
            raise FileNotFoundError
        # Replacing a file needs only its folder's permission, so its own is checked here.
        if not os.access(folder, os.W_OK) or (exists and not os.access(path, os.W_OK)):
            raise PermissionError
        if force:
            return
        if exists:
            with open(path, "rb") as file:
                head = file.read(_HEAD_BYTES)
            if head and not (kind and re.match(kind.value, head)):
                raise TrucoError(say("common.would-replace", path=path))
    if kind and kind is not Kind.SIMULATED_GAMES and path.lower().endswith(_INPUT_SUFFIXES):
        raise TrucoError(say("common.not-a-page", path=path))


def save(
    path: str, text: str | Iterable[str], kind: Kind | None = None, force: bool = False, encoding: str = "utf-8"
) -> None:
    """Without `force`, only an empty file or an earlier one of this `kind` is replaced."""
    check_target(path, kind, force)
    data = codecs.iterencode([text] if isinstance(text, str) else text, encoding, errors="replace")
    with _explained(path):
        if _is_device(path):
            with open(path, "wb") as device:
                device.writelines(data)
        else:
            _replace(os.path.realpath(path), data)


def prepare_ours(path: str) -> None:
    """Make the folder for a file that only this program uses. Raises `TrucoError` if `save_ours` would."""
    with _explained(path):
        os.makedirs(os.path.dirname(path), exist_ok=True)
    check_target(path, force=True)


def save_ours(path: str, data: bytes) -> None:
    prepare_ours(path)
    with _explained(path):
        _replace(os.path.realpath(path), [data])


def _replace(target: str, data: Iterable[bytes]) -> None:
    # Beside the target, since a rename is atomic only within one file system.
    draft = os.path.join(os.path.dirname(target), f".truco-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                shutil.copymode(target, draft)
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _is_device(path: str) -> bool:
    """Or a pipe: it is written to, never replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


@contextmanager
def _explained(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrucoError(file_problem(path, error)) from None
