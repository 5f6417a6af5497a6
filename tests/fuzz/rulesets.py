"""Fuzz the ruleset loader: `python tests/fuzz/rulesets.py CORPUS_FOLDER -max_total_time=600`."""

import atheris
from corpus import fuzz

with atheris.instrument_imports(include=["truco_rules", "yaml"]):
    import truco_rules.ruleset.validation  # noqa: F401 (the loader imports it late)
    from truco_rules import RulesetError
    from truco_rules.decoding import decode
    from truco_rules.errors import NotTextError
    from truco_rules.layout import format_problems
    from truco_rules.ruleset.loader import ruleset_from_text
    from truco_rules.text import printable


def load(data):
    try:
        ruleset_from_text(decode(data, "fuzz.yaml"))
    except (RulesetError, NotTextError) as error:
        shown = format_problems(error.problems, "pt")
        assert shown and shown == printable(shown)


if __name__ == "__main__":
    fuzz(load, "*.yaml")
