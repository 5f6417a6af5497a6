"""The designer's tools: checking, comparing and simulating rulesets."""
