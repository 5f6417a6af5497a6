"""Where a simulation may be saved. This is settled before any game is played."""

import os
from typing import Final

from truco_rules.errors import TrucoError, file_problem
from truco_rules.messages import say
from truco_rules.workbench.simulation import RECORD_TAG

STANDARD_OUTPUT: Final = "-"
# Near the top of the files that a simulation writes.
_OWN_MARKS: Final = {"--html": b'content="truco simulate ', "--record": f"\n{RECORD_TAG}: seed ".encode()}
_HEAD_BYTES: Final = 8_192


def check_outputs(html: str | None, record: str | None, as_json: bool) -> None:
    """Raises `TrucoError` if a file could not be written, or if it would replace someone's own work."""
    paths = {option: path for option, path in (("--html", html), ("--record", record)) if path is not None}
    printed = [f"{option} -" for option, path in paths.items() if path == STANDARD_OUTPUT] + ["--json"] * as_json
    if len(printed) > 1:
        raise TrucoError(say("simulate.one-output", options=printed))
    files = {option: path for option, path in paths.items() if path != STANDARD_OUTPUT}
    if len(set(map(os.path.realpath, files.values()))) < len(files):
        raise TrucoError(say("simulate.same-file"))
    for option, path in files.items():
        try:
            _check_file(option, path)
        except OSError as error:
            raise TrucoError(file_problem(path, error)) from None


def _check_file(option: str, path: str) -> None:
    if not os.path.basename(path) or os.path.isdir(path) or path.startswith("--"):
        raise TrucoError(say("simulate.needs-file", option=option))
    if os.path.isfile(path):
        with open(path, "rb") as file:
            head = file.read(_HEAD_BYTES)
        if head and _OWN_MARKS[option] not in head:
            raise TrucoError(say("simulate.would-replace", option=option, path=path))
    elif os.path.exists(path):
        return  # a device or a pipe
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(folder):
        raise FileNotFoundError
    if not os.access(folder, os.W_OK):
        raise PermissionError
