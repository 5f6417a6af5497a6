"""Schema errors in plain words. Imported only for users' rulesets, since jsonschema is slow to load."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from truco_rules import limits
from truco_rules.errors import Problem
from truco_rules.messages import Message, say
from truco_rules.ruleset.schema import Schema, resolved, ruleset_schema
from truco_rules.ruleset.source import Document, Path, dotted
from truco_rules.text import nearest, shorten

_VALIDATOR = Draft202012Validator(ruleset_schema())


def schema_problems(document: Document) -> list[Problem]:
    problems: dict[tuple[Any, ...], Problem] = {}
    for error in islice(_VALIDATOR.iter_errors(document.data), limits.FINDINGS_PER_MATCH):
        for problem in _explain(error, document):
            problems.setdefault((*problem[1:], problem.message.text()), problem)
    return list(problems.values())[: limits.FINDINGS_PER_MATCH]


def _explain(error: ValidationError, document: Document) -> Iterator[Problem]:
    path: Path = tuple(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    rule: Any = error.validator_value
    if error.validator == "additionalProperties":
        for key in islice((key for key in value if key not in schema["properties"]), 50):
            yield document.place((*path, key), of_key=True).problem(_unknown_key(key, path, schema))
    elif error.validator in ("required", "dependentRequired"):
        missing = [_with_choices(key, schema) for key in rule if key not in value]
        message = say("ruleset.missing", name=dotted(path), missing=missing)
        yield document.place(path, of_key=True).problem(message if path else say("ruleset.no-base", missing=missing))
    elif "propertyNames" in error.absolute_schema_path:
        message = _wrong_value(error, dotted(path), value, rule)
        yield document.place((*path, value), of_key=True).problem(message)
    else:
        yield document.place(path).problem(_wrong_value(error, dotted(path), value, rule))


def _with_choices(key: str, schema: Schema) -> Message | str:
    choices = schema.get("properties", {}).get(key, {}).get("enum")
    return say("ruleset.key-with-choices", name=key, choices=choices) if choices else key


def _unknown_key(key: str, path: Path, schema: Schema) -> Message:
    if near := nearest(key, schema["properties"], cutoff=0.7):
        hint = say("common.did-you-mean", near=near)
    elif ":" in key:
        hint = say("ruleset.space-after-colon")
    elif homes := [dotted(home) for home in _homes(key, ruleset_schema(), ())]:
        hint = say("ruleset.belongs-under", homes=homes[:3])
    else:
        hint = say("ruleset.known-keys", keys=list(schema["properties"]))
    return say("ruleset.unknown-key", name=shorten(dotted((*path, key)), 120), hint=hint)


def _homes(key: str, node: Schema, path: Path) -> Iterator[Path]:
    """The sections in which this key would have been right."""
    node = resolved(node)
    if len(path) > 4:
        return
    if key in node.get("properties", {}) and path:
        yield path
        return
    for name, part in node.get("properties", {}).items():
        yield from _homes(key, part, (*path, name))
    if isinstance(node.get("additionalProperties"), dict):
        yield from _homes(key, node["additionalProperties"], (*path, "NAME"))


def _wrong_value(error: ValidationError, name: str, value: Any, rule: Any) -> Message:
    shown = "[…]" if isinstance(value, list) else "{…}" if isinstance(value, dict) else shorten(str(value))
    match error.validator:
        case "type":
            wanted = [say(f"ruleset.type-{kind}") for kind in ([rule] if isinstance(rule, str) else rule)]
            if isinstance(value, str) and ":" in value and "object" in rule:
                return say("ruleset.space-after-colon")
            if isinstance(value, str) and value.isdigit() and "integer" in rule:
                return say("ruleset.plain-number", name=name)
            if rule == "array" and isinstance(value, (str, int)):
                return say("ruleset.needs-brackets", name=name, value=shown)
            return say("ruleset.wrong-type", name=name, wanted=wanted, value=shown)
        case "enum" if name == "format":
            return say("ruleset.newer-format", value=shown)
        case "enum":
            choices = [str(choice) for choice in rule]
            if name.startswith("fouls.") and name.endswith(".remedy"):
                return say("ruleset.remedy-does-not-fit", name=name.split(".")[1], value=shown, choices=choices)
            near = next((c for c in choices if len(shown) > 1 and c.startswith(shown)), None) or nearest(shown, choices)
            hint = say("common.did-you-mean", near=near) if near else ""
            return say("ruleset.not-a-choice", name=name, value=shown, choices=choices, hint=hint)
        case "minimum":
            return say("ruleset.below", name=name, value=shown, limit=rule)
        case "maximum":
            return say("ruleset.above", name=name, value=shown, limit=rule)
        case "maxItems" | "maxProperties" | "maxLength":
            return say("ruleset.too-long", name=name, limit=rule)
        case "uniqueItems":
            return say("ruleset.repeats", name=name)
        case "pattern":
            return say("ruleset.bad-name", value=shown)
        case _:
            return say("ruleset.empty", name=name)
