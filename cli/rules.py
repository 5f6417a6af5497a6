import click

from truco_rules.cli import common
from truco_rules.report.ruleset_list import ruleset_list_lines, ruleset_summary
from truco_rules.ruleset import builtin_names, load_ruleset


@click.group()
def command() -> None:
    """List, write, check and explain rulesets.

    \b
    Example:
      truco rules list
    """


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per ruleset.")
@common.lang_option
def list_rulesets(as_json: bool, lang: str) -> None:
    """List the built-in rulesets.

    \b
    Example:
      truco rules list --lang es
    """
    rulesets = [load_ruleset(name) for name in builtin_names()]
    if as_json:
        for rules in rulesets:
            common.echo_json(ruleset_summary(rules, lang))
    else:
        common.echo_lines(ruleset_list_lines(rulesets, lang))
