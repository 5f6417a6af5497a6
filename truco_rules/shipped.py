"""The package's own YAML, read once and then kept beside the compiled modules, so that a ruling starts quickly."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

_Read = TypeVar("_Read")


def kept(path: str, read: Callable[[str], _Read], *code: str) -> _Read:
    """What `read` makes of the file's text, until it or a file of `code` changes.

    Whoever could change the copy could change the modules too.
    """
    stamp = [(status.st_mtime_ns, status.st_size) for status in map(os.stat, (path, *code))]
    copy = os.path.join(os.path.dirname(path), "__pycache__", os.path.basename(path) + ".read")
    with suppress(Exception), open(copy, "rb") as stored:
        if pickle.load(stored) == stamp:
            return pickle.load(stored)  # type: ignore[no-any-return]
    with open(path, encoding="utf-8") as file:
        value = read(file.read())
    with suppress(OSError):
        os.makedirs(os.path.dirname(copy), exist_ok=True)
        with open(copy, "wb") as fresh:
            fresh.write(pickle.dumps(stamp) + pickle.dumps(value))
    return value


def plain_yaml(text: str) -> Any:
    """With every value as text."""
    import yaml

    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
