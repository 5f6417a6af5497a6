"""The JSON Schema of a single ruleset file, with which an editor checks and completes it."""

import json
from typing import Any, Final

from truco_rules.ruleset.schema import ruleset_schema

SCHEMA_FILE: Final = "truco-rules.schema.json"
# These hold of the merged ruleset only; and an editor's regular expressions would refuse accented names.
_NOT_FOR_EDITORS = ("required", "dependentRequired", "minProperties", "pattern")


def editor_schema_text() -> str:
    """The schema of one file, which may give part of a section, or remove a key with null."""
    schema = ruleset_schema()
    relaxed = _relaxed(schema) | {"$defs": {name: _relaxed(part) for name, part in schema["$defs"].items()}}
    return json.dumps(relaxed, indent=2, ensure_ascii=False) + "\n"


def _relaxed(node: dict[str, Any]) -> dict[str, Any]:
    def or_null(part: dict[str, Any]) -> dict[str, Any]:
        return {"description": part.get("description", ""), "anyOf": [_relaxed(part), {"type": "null"}]}

    result = {key: value for key, value in node.items() if key not in _NOT_FOR_EDITORS}
    if "properties" in node:
        result["properties"] = {key: or_null(part) for key, part in node["properties"].items()}
    if isinstance(node.get("additionalProperties"), dict):
        result["additionalProperties"] = or_null(node["additionalProperties"])
    return result
