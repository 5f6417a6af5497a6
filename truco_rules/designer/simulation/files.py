"""Where a simulation may be saved. This is settled before any game is played."""

import os
from typing import Final

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.saving import Kind, check_target

STANDARD_OUTPUT: Final = "-"
_KINDS: Final = {"--html": Kind.SIMULATION, "--record": Kind.SIMULATED_GAMES}


def check_outputs(html: str | None, record: str | None, as_json: bool, force: bool) -> None:
    """Raises `TrucoError` if a file could not be written, or if it would replace someone's own work."""
    paths = {option: path for option, path in (("--html", html), ("--record", record)) if path is not None}
    printed = [f"{option} -" for option, path in paths.items() if path == STANDARD_OUTPUT] + ["--json"] * as_json
    if len(printed) > 1:
        raise TrucoError(say("simulate.one-output", options=printed))
    files = {option: path for option, path in paths.items() if path != STANDARD_OUTPUT}
    if len(set(map(os.path.realpath, files.values()))) < len(files):
        raise TrucoError(say("simulate.same-file"))
    for option, path in files.items():
        check_target(path, _KINDS[option], force)
