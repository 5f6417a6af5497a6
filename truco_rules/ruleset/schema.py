"""The JSON Schema of a ruleset, which is also the one place where defaults are written."""

import json
import os
from functools import cache
from typing import Any

from truco_rules import rulesets

Schema = dict[str, Any]


@cache
def ruleset_schema() -> Schema:
    with open(os.path.join(os.path.dirname(rulesets.__file__), "schema.json"), encoding="utf-8") as file:
        schema: Schema = json.load(file)
    return schema


def resolved(node: Schema) -> Schema:
    """A part of the schema with its reference followed."""
    if "$ref" not in node:
        return node
    return {**ruleset_schema()["$defs"][node["$ref"].rpartition("/")[2]], **node}


def with_defaults(data: Any, node: Schema | None = None) -> Any:
    if not isinstance(data, dict):
        return data
    node = resolved(node or ruleset_schema())
    properties, other = node.get("properties", {}), node.get("additionalProperties")
    defaults = {key: part["default"] for key, part in properties.items() if key not in data and "default" in part}
    return {
        key: with_defaults(value, part) if (part := properties.get(key, other)) else value
        for key, value in (data | defaults).items()
    }
