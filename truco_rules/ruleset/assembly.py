"""A ruleset merged over those that it extends, checked and compiled."""

from collections.abc import Iterator
from typing import Any

from truco_rules.errors import Problem, RulesetError
from truco_rules.messages import say
from truco_rules.ruleset.checker import name_hint
from truco_rules.ruleset.compiler import compile_ruleset
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.schema import with_defaults
from truco_rules.ruleset.source import Document, Path
from truco_rules.text import shorten

_OWN_ABOUT = ("title", "summary", "sources", "few_sources")
_NOT_INHERITED: set[Path] = {("name",), ("examples",), *(("about", key) for key in _OWN_ABOUT)}


def assemble(lineage: list[Document], file_name: str, checked: bool) -> Ruleset:
    """`lineage` is a document and those that it extends, the base last. Raises `RulesetError`."""
    merged, problems = _merged(lineage, checked)
    if problems:
        problems += _beyond_the_schema(lineage, problems)
        raise RulesetError(*sorted(problems, key=lambda problem: (problem.file, problem.line, problem.column)))
    return _compiled(merged, file_name)


def _compiled(merged: Document, file_name: str) -> Ruleset:
    name = merged.data.get("name") or file_name
    return compile_ruleset(name, merged._replace(data=with_defaults(merged.data)), merged.data)


def _beyond_the_schema(lineage: list[Document], problems: list[Problem]) -> list[Problem]:
    """What else is wrong, in the parts of the file that do not depend on those that the schema refused."""
    top, *bases = lineage
    refused = {key for problem in problems if (key := top.key_at(problem))}
    merged, unfit = _merged([top._replace(data=_without(top.data, refused, ())), *bases], True)
    try:
        if not unfit:
            _compiled(merged, "")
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


def _merged(lineage: list[Document], checked: bool) -> tuple[Document, list[Problem]]:
    merged = Document({}, {}, {})
    problems: list[Problem] = []
    for document in reversed(lineage):
        merged = merged._replace(data=_without(merged.data, _NOT_INHERITED, ()))
        if not document.place(()).builtin:
            problems += _stray_calls(merged.data, document)
        data = _merge(merged.data, document.data, (), document, problems)
        paths = document.paths + merged.paths
        merged = Document(data, merged.keys | document.keys, merged.values | document.values, paths)
    merged.data.pop("extends", None)
    if checked:
        from truco_rules.ruleset.validation import schema_problems

        problems += schema_problems(merged)
    return merged, problems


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
            hint = name_hint(key, merged, say("ruleset.delete-line"))
            message = say("ruleset.nothing-to-remove", name=shorten(key), hint=hint)
            problems.append(document.place((*path, key), of_key=True).problem(message))
    return merged


def _stray_calls(base: dict[str, Any], document: Document) -> Iterator[Problem]:
    """A new call that does not say where it fits beside the inherited ones is most likely one of them, misspelt."""

    def section(data: Any, *keys: str) -> dict[str, Any]:
        for key in keys:
            data = data.get(key) if isinstance(data, dict) else None
        return data if isinstance(data, dict) else {}

    for bet in section(document.data, "bets"):
        inherited, own = (section(data, "bets", bet, "calls") for data in (base, document.data))
        for name, call in own.items() if inherited and None not in own.values() else ():
            if name not in inherited and isinstance(call, dict) and call.keys().isdisjoint(("after", "opens", "role")):
                hint = name_hint(name, inherited, say("ruleset.choose-from", names=list(inherited)))
                message = say("ruleset.stray-call", name=shorten(name), hint=hint)
                yield document.place(("bets", bet, "calls", name), of_key=True).problem(message)
