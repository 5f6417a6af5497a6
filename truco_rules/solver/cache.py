"""Solutions, kept in the user's cache folder under a hash of the rules that bear on play."""

import hashlib
import json
import os
import zlib
from importlib.util import find_spec
from typing import TYPE_CHECKING, Final
from zipfile import BadZipFile

from truco_rules.ruleset.model import Ruleset
from truco_rules.saving import save_ours
from truco_rules.solver.scope import obstacle
from truco_rules.version import VERSION

if TYPE_CHECKING:
    from truco_rules.solver.guide import Guide
    from truco_rules.solver.solution import Solved

FOLDER_VARIABLE: Final = "TRUCO_CACHE"
_FORMAT: Final = 3
_NOT_OF_PLAY: Final = ("name", "about", "examples", "articles", "say", "fouls", "bots", "duels", "talk", "series")


def has_extra() -> bool:
    return all(map(find_spec, ("numba", "numpy", "platformdirs", "threadpoolctl")))


def solution_path(rules: Ruleset) -> str:
    from platformdirs import user_cache_dir

    settings = {key: value for key, value in rules.document.data.items() if key not in _NOT_OF_PLAY}
    # The trees follow the order of the bets and the calls, and the engine that built them.
    text = json.dumps([_FORMAT, VERSION, list(rules.calls), settings], sort_keys=True)
    folder = os.environ.get(FOLDER_VARIABLE) or user_cache_dir("truco-rules", appauthor=False)
    return os.path.join(folder, f"{hashlib.sha256(text.encode()).hexdigest()}.npz")


def is_stored(rules: Ruleset) -> bool:
    return not obstacle(rules) and has_extra() and os.path.isfile(solution_path(rules))


def stored(rules: Ruleset) -> "Solved | None":
    """None too if the file is damaged, so that solving again replaces it."""
    if not is_stored(rules):
        return None
    from truco_rules.solver.archive import unpacked
    from truco_rules.solver.solution import Solved

    try:
        return unpacked(solution_path(rules), Solved)
    except (OSError, EOFError, KeyError, TypeError, ValueError, BadZipFile, zlib.error):
        return None


def store(rules: Ruleset, solved: "Solved") -> None:
    from truco_rules.solver.archive import packed

    save_ours(solution_path(rules), packed(solved))
    _guides.pop(solution_path(rules), None)


_guides: dict[str, "Guide"] = {}


def guide_for(rules: Ruleset) -> "Guide | None":
    """The stored solution, read once however many records or tables play by these rules."""
    if not is_stored(rules):
        return None
    if (path := solution_path(rules)) not in _guides and (solved := stored(rules)):
        from truco_rules.solver.guide import Guide

        _guides[path] = Guide(rules, solved.solution)
    return _guides.get(path)
