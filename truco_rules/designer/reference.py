"""docs/ruleset-reference.md, written from the schema."""

import json
from collections.abc import Iterator

from truco_rules.engine.actions import Code
from truco_rules.ruleset.schema import Schema, resolved, ruleset_schema

_INTRODUCTION = """\
# Ruleset reference

Every key of a ruleset file. [Designing a ruleset](designer.md) is the tutorial.
`NAME` stands for a name of your own: up to 40 letters, digits and hyphens. A file that extends nothing needs {needed}.

This page is generated from `rulesets/schema.json` by `truco rules schema --markdown > docs/ruleset-reference.md`."""
_TYPES = {"string": "text", "object": "mapping"}
_REMEDY = "remedy"


def reference_markdown() -> str:
    schema = ruleset_schema()
    needed = ", ".join(f"`{key}`" for key in schema["else"]["required"])
    parts = [
        _INTRODUCTION.format(needed=needed),
        *_sections("", schema, {}),
        *_sections("Amount", schema["$defs"]["amount"], {}),
    ]
    return "\n\n".join([*parts, *_remedies(schema)]) + "\n"


def _shared(node: Schema) -> str:
    """The name of the section at the end of the page that describes this value, if one does."""
    name = node.get("$ref", "").rpartition("/")[2]
    return _REMEDY if name.startswith(_REMEDY) else name if name == "amount" else ""


def _nested(path: str, node: Schema) -> tuple[str, Schema] | None:
    """The heading and schema of a value that has keys of its own."""
    if _shared(node):
        return None
    node = resolved(node)
    if "properties" in node:
        return path, node
    for key, suffix in (("additionalProperties", ".NAME"), ("items", "[]")):
        if isinstance(part := node.get(key), dict):
            # Unless it is defined by itself, an entry is explained by the section that lists it.
            return _nested(path + suffix, part if "$ref" in part else part | {"description": node.get("description")})
    return None


def _link(path: str) -> str:
    anchor = "".join(c for c in path.lower() if c.isalnum() or c in "_-")
    return f"[`{path}`](#{anchor})"


def _sections(path: str, node: Schema, printed: dict[str, str]) -> Iterator[str]:
    """`printed` holds the path of each table so far, so that none appears twice."""
    heading = f"`{path}`" if path[:1].islower() else path or "Top level"
    yield f"{'###' if path.count('.') > path.endswith('.NAME') else '##'} {heading}"
    yield node["description"]
    parts = node["properties"].items()
    nested = {key: section for key, part in parts if (section := _nested(f"{path}.{key}".lstrip("."), part))}
    rows = [_row(key, part, node) for key, part in parts if key not in nested]
    table = _table(_without_findings(rows) if path == "fouls" else rows)
    first = printed.setdefault(table, path)
    yield table if first == path else f"Its keys are those of {_link(first)}."
    if nested:
        yield f"It also holds {', '.join(_link(name) for name, _ in nested.values())}."
    for section in nested.values():
        yield from _sections(*section, printed)


def _without_findings(rows: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Another page explains the findings, so those with the same default share a row."""
    keys: dict[tuple[str, ...], list[str]] = {}
    for key, value, default, meaning in rows:
        said = "See [findings](penalties.md#findings)." if key.strip("`") in set(Code) else meaning
        keys.setdefault((value, default, said), []).append(key)
    return [(", ".join(names), *rest) for rest, names in keys.items()]


def _table(rows: list[tuple[str, ...]], columns: tuple[str, ...] = ("Key", "Value", "Default", "Meaning")) -> str:
    used = [index for index in range(len(columns)) if any(row[index] for row in rows)]
    head, *body = (f"| {' | '.join(row[i].replace('|', '&#124;') for i in used)} |" for row in (columns, *rows))
    return "\n".join([head, "|---" * len(used) + "|", *body])


def _row(key: str, node: Schema, parent: Schema) -> tuple[str, ...]:
    default = node.get("default")
    if _shared(node) == _REMEDY and default and list(default) == [_REMEDY]:
        default = default[_REMEDY]
    shown = "" if default in (None, {}, []) else f"`{json.dumps(default, ensure_ascii=False).replace(chr(34), '')}`"
    needed = "required" if key in parent.get("required", ()) else shown
    return f"`{key}`", _value(node), needed, resolved(node).get("description", "")


def _value(node: Schema) -> str:
    if shared := _shared(node):
        return f"[{shared}](#{shared})"
    if node.get("$ref", "").endswith("/name"):
        return "name"
    node = resolved(node)
    if "enum" in node:
        return ", ".join(f"`{value}`" for value in node["enum"])
    kinds = node.get("type", [])
    return " or ".join(_of_type(kind, node) for kind in ([kinds] if isinstance(kinds, str) else kinds))


def _grouped(value: str) -> str:
    return f"({value})" if " " in value else value


def _of_type(kind: str, node: Schema) -> str:
    if kind == "array":
        return f"list of {_grouped(_value(node['items']))}" if "items" in node else "list"
    if kind == "object" and isinstance(node.get("additionalProperties"), dict):
        return f"mapping to {_grouped(_value(node['additionalProperties']))}"
    if kind == "string" and "then" in node:
        return _value(node["then"])
    if kind in ("integer", "number") and "minimum" in node:
        return f"{node['minimum']}–{node['maximum']:,}" if "maximum" in node else f"{node['minimum']} or more"
    return _TYPES.get(kind, kind)


def _remedies(schema: Schema) -> Iterator[str]:
    """The kinds of remedy differ only in what they allow, so they share one table."""
    fouls = schema["properties"]["fouls"]["properties"]
    kinds = [resolved(node)["properties"] for node in fouls.values()]
    settings = {key: part for kind in kinds for key, part in kind.items()}
    every = list(dict.fromkeys(name for kind in kinds for name in kind[_REMEDY]["enum"]))
    settings[_REMEDY] = settings[_REMEDY] | {"enum": every, "description": "See [remedies](penalties.md#remedies)."}
    yield "## Remedy"
    yield "What a foul costs, as a mapping that merges with the inherited one. `fouls` shows each default `remedy`."
    yield _table([_row(key, part, {"required": [_REMEDY]}) for key, part in settings.items()])
    yield "Not every remedy fits every foul:"
    by_remedies: dict[str, list[str]] = {}
    for foul, kind in zip(fouls, kinds, strict=True):
        extras = [f"also the key `{key}`" for key in kind if not all(key in other for other in kinds)]
        barred = ", ".join(f"`{name}`" for name in every if name not in kind[_REMEDY]["enum"])
        allowed = f"All but {barred}" if barred else "All"
        by_remedies.setdefault("; ".join([allowed, *extras]), []).append(f"`{foul}`")
    yield _table([(", ".join(names), allowed) for allowed, names in by_remedies.items()], ("Fouls", "Allowed"))
