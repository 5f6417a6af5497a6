"""Finding a ruleset, and merging it over those that it extends."""

import os
import re
import stat
from functools import cache
from typing import Any

from truco_rules import limits, rulesets
from truco_rules.errors import Problem, RulesetError, file_problem
from truco_rules.messages import Message, say
from truco_rules.ruleset.compiler import compile_ruleset
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.schema import with_defaults
from truco_rules.ruleset.source import Document, Path, read_document
from truco_rules.text import decode, fold, nearest, shorten

BUILTIN_FOLDER = os.path.dirname(rulesets.__file__)
# A record can name any path, so nothing is quoted from a file until it looks like a ruleset.
_LOOKS_LIKE_RULESET = re.compile(
    r"""(^[ \t\xa0]*|[{,] *)["']?(extends?|extneds|deck|ranking|bets|tricks|fouls)["']?[ \t\xa0]*:""", re.I | re.M
)
_NOT_INHERITED: tuple[tuple[str, ...], ...] = (
    ("name",),
    ("examples",),
    ("about", "title"),
    ("about", "summary"),
    ("about", "sources"),
    ("about", "few_sources"),
)


@cache
def builtin_names() -> tuple[str, ...]:
    return tuple(sorted(name.removesuffix(".yaml") for name in os.listdir(BUILTIN_FOLDER) if name.endswith(".yaml")))


def load_ruleset(name: str | os.PathLike[str], folder: str | os.PathLike[str] = "") -> Ruleset:
    """Load a built-in ruleset by name, or a YAML file by its path from `folder`. Raises `RulesetError`."""
    path = _find(os.fspath(name), os.fspath(folder))
    if isinstance(path, Message):
        raise RulesetError(path)
    return _load_builtin(path) if _is_builtin(path) else _build(_read(path), path)


def ruleset_from_text(text: str, file: str = "ruleset.yaml") -> Ruleset:
    """Load YAML as if it were saved as `file`."""
    return _build(read_document(text, file), file)


@cache
def _load_builtin(path: str) -> Ruleset:
    return _build(_read(path), path, checked=False)


def _is_builtin(path: str) -> bool:
    return os.path.dirname(path) == BUILTIN_FOLDER


def _find(name: str, folder: str) -> str | Message:
    name = name.strip().strip("\"'")
    builtin = fold(name).replace(" ", "-").replace("_", "-")
    if builtin in builtin_names():
        return os.path.join(BUILTIN_FOLDER, f"{builtin}.yaml")
    if " " in name and (titled := builtin.partition("-")[2]) in builtin_names() and _has_title(titled, name):
        return os.path.join(BUILTIN_FOLDER, f"{titled}.yaml")
    path = os.path.join(folder, name.replace("\\", os.sep))
    if name and os.path.exists(path):
        return path
    if name.lower().endswith((".yaml", ".yml")) or "/" in name or "\\" in name:
        return say("ruleset.no-such-file", path=shorten(path, 200))
    if os.path.isfile(f"{path}.yaml"):
        return say("ruleset.unknown-near", name=shorten(name), near=f"{name}.yaml")
    if close := nearest(name, builtin_names()):
        return say("ruleset.unknown-near", name=shorten(name), near=close)
    return say("ruleset.unknown", name=shorten(name), names=builtin_names())


def _has_title(builtin: str, title: str) -> bool:
    return fold(load_ruleset(builtin).title) == fold(title)


def _read(path: str) -> Document:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise RulesetError(say("ruleset.not-a-file", path=path))
        with open(os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)), "rb") as file:
            content = file.read(limits.RULESET_BYTES + 1) or b""
    except OSError as error:
        raise RulesetError(file_problem(path, error)) from None
    if len(content) > limits.RULESET_BYTES:
        raise RulesetError(say("ruleset.too-large", path=path, limit=limits.RULESET_BYTES))
    text = decode(content)
    if not _LOOKS_LIKE_RULESET.search(text):
        raise RulesetError(say("ruleset.not-a-ruleset", path=path))
    builtin = _is_builtin(path)
    return read_document(text, os.path.basename(path) if builtin else path, trusted=builtin)


def _lineage(document: Document, path: str) -> list[Document]:
    """The document and all that it extends, the base last."""
    documents, seen = [document], [os.path.realpath(path)]
    while (parent := document.data.get("extends")) is not None:
        place = document.place(("extends",))
        found = _find(parent, os.path.dirname(path)) if isinstance(parent, str) else say("ruleset.extends-one")
        if isinstance(found, Message):
            raise RulesetError(place.problem(found))
        path = found
        if os.path.realpath(path) in seen:
            chain = [os.path.basename(step) for step in (*seen, path)]
            raise RulesetError(place.problem(say("ruleset.cycle", chain=" → ".join(chain))))
        if len(documents) > limits.EXTENDS_DEPTH:
            raise RulesetError(place.problem(say("ruleset.extends-too-deep", limit=limits.EXTENDS_DEPTH)))
        try:
            document = _read(path)
        except RulesetError as error:
            raise RulesetError(*(p if p.line else place.problem(p.message) for p in error.problems)) from None
        documents.append(document)
        seen.append(os.path.realpath(path))
    return [document._replace(paths=(file,)) for document, file in zip(documents, seen, strict=True)]


def _merge(base: Any, changes: Any, path: Path, document: Document, problems: list[Problem]) -> Any:
    if not isinstance(changes, dict):
        return changes
    merged = dict(base) if isinstance(base, dict) else {}
    for key, value in changes.items():
        if value is not None:
            merged[key] = _merge(merged.get(key), value, (*path, key), document, problems)
        elif key in merged:
            del merged[key]
        else:
            near = nearest(key, merged)
            hint = say("common.did-you-mean", near=near) if near else say("ruleset.delete-line")
            message = say("ruleset.nothing-to-remove", name=shorten(key), hint=hint)
            problems.append(document.place((*path, key), of_key=True).problem(message))
    return merged


def _build(top: Document, path: str, checked: bool = True) -> Ruleset:
    merged, problems = _merged(top, path, checked)
    if problems:
        problems += _beyond_the_schema(top, path, problems)
        raise RulesetError(*sorted(problems, key=lambda problem: (problem.file, problem.line, problem.column)))
    return _compiled(merged, path)


def _compiled(merged: Document, path: str) -> Ruleset:
    name = merged.data.get("name") or os.path.splitext(os.path.basename(path))[0]
    return compile_ruleset(name, merged._replace(data=with_defaults(merged.data)), merged.data)


def _beyond_the_schema(top: Document, path: str, problems: list[Problem]) -> list[Problem]:
    """What else is wrong, in the parts of the file that do not depend on those that the schema refused."""
    refused = {key for problem in problems if (key := top.key_at(problem))}
    merged, unfit = _merged(top._replace(data=_without(top.data, refused, ())), path, True)
    try:
        if not unfit:
            _compiled(merged, path)
    except RulesetError as error:
        unsure = {key[:-1] or key for key in refused}
        if any(key[0] == "deck" for key in refused):
            unsure |= {("ranking",), ("trumps",), ("deal",), ("table",)}
        return [
            problem
            for problem in error.problems
            if (key := top.key_at(problem)) not in ((), ("extends",))
            and not any(key[: len(part)] == part or part[: len(key)] == key for part in unsure)
        ]
    return []


def _without(data: dict[str, Any], keys: set[Path], path: Path) -> dict[str, Any]:
    return {
        key: _without(value, keys, (*path, key)) if isinstance(value, dict) else value
        for key, value in data.items()
        if (*path, key) not in keys
    }


def _merged(top: Document, path: str, checked: bool) -> tuple[Document, list[Problem]]:
    merged = Document({}, {}, {})
    problems: list[Problem] = []
    for document in reversed(_lineage(top, path)):
        for *parents, key in _NOT_INHERITED:
            section = merged.data.get(parents[0]) if parents else merged.data
            if isinstance(section, dict):
                section.pop(key, None)
        data = _merge(merged.data, document.data, (), document, problems)
        paths = document.paths + merged.paths
        merged = Document(data, merged.keys | document.keys, merged.values | document.values, paths)
    merged.data.pop("extends", None)
    if checked:
        from truco_rules.ruleset.validation import schema_problems

        problems += schema_problems(merged)
    return merged, problems
