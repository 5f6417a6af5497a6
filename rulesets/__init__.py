"""The built-in rulesets and the JSON Schema that describes them."""
