"""YAML in, a checked and precomputed `Ruleset` out."""

from truco_rules.ruleset.loader import builtin_names, load_ruleset
from truco_rules.ruleset.model import Ruleset

__all__ = ["Ruleset", "builtin_names", "load_ruleset"]
