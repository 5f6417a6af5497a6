"""Finding and reading a ruleset, and those that it extends."""

import filecmp
import os
import re
import stat
from collections.abc import Container
from contextlib import suppress
from functools import cache, partial

from truco_rules import limits, rulesets
from truco_rules.decoding import decode, refuse_document
from truco_rules.errors import NotTextError, RulesetError, file_problem
from truco_rules.messages import say
from truco_rules.ruleset.assembly import assemble
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.source import Document
from truco_rules.shipped import kept
from truco_rules.text import fold, nearest, shorten

BUILTIN_FOLDER = os.path.dirname(rulesets.__file__)
_READER = [os.path.join(os.path.dirname(__file__), name) for name in ("source.py", "yaml_reader.py")]
_BUILTIN_PREFIX = "builtin/"
# A record can name any path, so nothing is quoted from a file until it looks like a ruleset.
_LOOKS_LIKE_RULESET = re.compile(
    r"""(^[ \t\xa0]*|[{,] *)["']?(extends?|extneds|deck|ranking|bets|tricks|fouls)["']?[ \t\xa0]*:""", re.I | re.M
)


@cache
def builtin_names() -> tuple[str, ...]:
    return tuple(sorted(name.removesuffix(".yaml") for name in os.listdir(BUILTIN_FOLDER) if name.endswith(".yaml")))


def load_ruleset(name: str | os.PathLike[str], folder: str | os.PathLike[str] | None = None) -> Ruleset:
    """Load a built-in ruleset by name, or a YAML file by its path from `folder`. Raises `RulesetError`.

    If `folder` is given, a name that could mean either a built-in ruleset or a file there is refused.
    """
    name = os.fspath(name)
    path = _find(name, "") if folder is None else _find_unambiguous(name, os.fspath(folder))
    return _load_builtin(path) if _is_builtin(path) else _build(_read(path), path)


def ruleset_from_text(text: str, file: str = "ruleset.yaml") -> Ruleset:
    """Load YAML as if it were saved as `file`."""
    return _build(_document(text, file), file)


@cache
def _load_builtin(path: str) -> Ruleset:
    return _build(_read(path), path, checked=False)


def _is_builtin(path: str) -> bool:
    return os.path.dirname(path) == BUILTIN_FOLDER and path.endswith(".yaml")


def namesake(name: str, folder: str) -> str | None:
    """The file in `folder` that a built-in ruleset's name could be taken to mean."""
    try:
        builtin, name = _find(name, folder), _unquoted(name)
    except RulesetError:
        return None
    if not _is_builtin(builtin) or "/" in name:
        return None
    stem = _stem(builtin)
    for file in (base + suffix for base in (name, stem, stem.capitalize()) for suffix in (".yaml", ".yml")):
        path = os.path.join(folder, file)
        # A copy means the same, and an empty file may be the one that the shell has just made for our output.
        with suppress(OSError):
            if os.path.isfile(path) and os.path.getsize(path) and not filecmp.cmp(path, builtin, shallow=False):
                return file
    return None


def builtin_as_named_in(folder: str, name: str) -> str:
    """How a file in `folder` is to name this built-in ruleset."""
    return _BUILTIN_PREFIX + name if namesake(name, folder) else name


def _find_unambiguous(name: str, folder: str, extending: Container[str] = ()) -> str:
    """A file cannot extend itself, so none of those `extending` is in question."""
    found, file = _find(name, folder), namesake(name, folder)
    if not file or os.path.realpath(os.path.join(folder, file)) in extending:
        return found
    builtin = _BUILTIN_PREFIX + _stem(found)
    raise RulesetError(say("ruleset.ambiguous", name=_unquoted(name), file=file, builtin=builtin))


def _unquoted(name: str) -> str:
    return name.strip().strip("\"'")


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def _find(name: str, folder: str) -> str:
    name = _unquoted(name)
    builtin = fold(name).removeprefix(_BUILTIN_PREFIX).replace(" ", "-").replace("_", "-")
    if builtin in builtin_names():
        return os.path.join(BUILTIN_FOLDER, f"{builtin}.yaml")
    path = os.path.join(folder, name.replace("\\", os.sep))
    if name and os.path.exists(path):
        return path
    if name.lower().endswith((".yaml", ".yml")) or "/" in name or "\\" in name:
        raise RulesetError(say("ruleset.no-such-file", path=shorten(path, 200)))
    if os.path.isfile(f"{path}.yaml"):
        raise RulesetError(say("ruleset.unknown-near", name=shorten(name), near=f"{name}.yaml"))
    if titled := _by_title(name):
        return os.path.join(BUILTIN_FOLDER, f"{titled}.yaml")
    # With more words, the nearest name may be the very rules that are not meant.
    if len(name.split()) < 3 and (close := nearest(name, builtin_names())):
        raise RulesetError(say("ruleset.unknown-near", name=shorten(name), near=close))
    raise RulesetError(say("ruleset.unknown", name=shorten(name), names=builtin_names()))


def _by_title(title: str) -> str | None:
    """The built-in ruleset with this title, whose first word may be left out."""
    titles = {name: fold(load_ruleset(name).title) for name in builtin_names()}
    return next((name for name, full in titles.items() if fold(title) in (full, full.partition(" ")[2])), None)


def _read(path: str) -> Document:
    if _is_builtin(path):
        return kept(path, partial(_document, file=os.path.basename(path), trusted=True), *_READER)
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise RulesetError(say("ruleset.not-a-file", path=path))
        with open(os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)), "rb") as file:
            content = file.read(limits.RULESET_BYTES + 1) or b""
        if len(content) > limits.RULESET_BYTES:
            refuse_document(content, path)
            raise RulesetError(say("ruleset.too-large", path=path, limit=limits.RULESET_BYTES))
        text = decode(content, path)
    except OSError as error:
        raise RulesetError(file_problem(path, error)) from None
    except NotTextError as error:
        raise RulesetError(error.problems[0]._replace(file=path)) from None
    if not _LOOKS_LIKE_RULESET.search(text):
        raise RulesetError(say("ruleset.not-a-ruleset", path=path))
    return _document(text, path)


def _document(text: str, file: str, trusted: bool = False) -> Document:
    from truco_rules.ruleset.yaml_reader import read_document

    return read_document(text, file, trusted)


def _lineage(document: Document, path: str) -> list[Document]:
    """The document and all that it extends, the base last."""
    documents, seen = [document], [os.path.realpath(path)]
    while (parent := document.data.get("extends")) is not None:
        place = document.place(("extends",))
        try:
            if not isinstance(parent, str):
                raise RulesetError(say("ruleset.extends-one"))
            path = _find_unambiguous(parent, os.path.dirname(path), seen)
            if os.path.realpath(path) in seen:
                raise RulesetError(say("ruleset.cycle", chain=" → ".join(map(os.path.basename, (*seen, path)))))
            if len(documents) > limits.EXTENDS_DEPTH:
                raise RulesetError(say("ruleset.extends-too-deep", limit=limits.EXTENDS_DEPTH))
            document = _read(path)
        except RulesetError as error:
            raise RulesetError(*(p if p.line else place.problem(p.message) for p in error.problems)) from None
        documents.append(document)
        seen.append(os.path.realpath(path))
    return [document._replace(paths=(file,)) for document, file in zip(documents, seen, strict=True)]


def _build(top: Document, path: str, checked: bool = True) -> Ruleset:
    return assemble(_lineage(top, path), _stem(path), checked)
