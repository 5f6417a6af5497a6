import os
import shlex

import click

from truco_rules.cli import common
from truco_rules.designer.check.checks import check_ruleset
from truco_rules.designer.check.report import check_lines, check_to_dict
from truco_rules.designer.diff import diff_lines, diff_to_dict
from truco_rules.designer.editor_schema import SCHEMA_FILE, editor_schema_text
from truco_rules.designer.reference import reference_markdown
from truco_rules.designer.resolved_yaml import resolved_yaml
from truco_rules.designer.starter import starter_text
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.render.rule_sheet.formats import sheet_html, sheet_lines, sheet_markdown
from truco_rules.render.rule_sheet.sheet import rule_sheet
from truco_rules.render.ruleset_list import ruleset_list_lines, ruleset_summary
from truco_rules.ruleset import Ruleset, builtin_names, load_ruleset
from truco_rules.saving import Kind, save

_EXIT_STATUS = {"ok": 0, "failed": common.EXIT_FINDINGS, "invalid": common.EXIT_BAD_INPUT}


@click.group()
def command() -> None:
    """List, write, check and explain rulesets.

    \b
    Example:
      truco rules new club --extends argentino
      truco rules check club.yaml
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


@command.command()
@click.argument("name")
@click.option(
    "--extends", "base", type=common.RULESET, required=True, metavar="NAME|PATH", help="The ruleset to start from."
)
@common.force_option
@common.lang_option
def new(name: str, base: Ruleset, force: bool, lang: str) -> None:
    """Write NAME.yaml, a commented starting file for a house rule.

    The schema for editors that use yaml-language-server is written beside it, unless one is there.

    \b
    Example:
      truco rules new club --extends argentino
    """
    path = name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml"
    if not os.path.basename(name).strip(". "):
        raise TrucoError(say("check.no-name"))
    save(path, starter_text(path, base, lang), force=force)
    if not os.path.lexists(schema := os.path.join(os.path.dirname(path), SCHEMA_FILE)):
        save(schema, editor_schema_text())
        common.tell(say("check.created-schema", file=schema))
    common.tell(say("check.created", file=shlex.quote(path)))


@command.command()
@click.option("--markdown", is_flag=True, help="Print the reference of every key instead, in English.")
@common.lang_option
def schema(markdown: bool, lang: str) -> None:
    """Print the JSON Schema of a ruleset file.

    \b
    Example:
      truco rules schema > truco-rules.schema.json
    """
    click.echo(reference_markdown() if markdown else editor_schema_text(), nl=False)


@command.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", shell_complete=common.RULESET.shell_complete)
@click.option(
    "--games", type=click.IntRange(1, 100_000), default=10, show_default=True, help="Random games at each table size."
)
@click.option("--seed", type=int, default=1, show_default=True, help="The seed of the random games.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per ruleset.")
@common.lang_option
def check(files: tuple[str, ...], games: int, seed: int, as_json: bool, lang: str) -> int:
    """Find a ruleset's mistakes, play random games by it, and run its examples.

    Each FILE is a YAML file or a built-in name. The exit status is 0 if all is well, 1 if an example fails or a game
    cannot end, and 2 if a ruleset is invalid.

    \b
    Example:
      truco rules check club.yaml
    """
    status = 0
    for number, file in enumerate(files):
        checked = check_ruleset(common.mention_namesake(file), games, seed)
        status = max(status, _EXIT_STATUS[checked.status])
        common.report(checked, check_to_dict if as_json else None, check_lines, lang, 1 if number else 0)
    return status


@command.command()
@click.argument("rules", type=common.RULESET, metavar="NAME|FILE")
@click.option("--markdown", is_flag=True, help="Print the sheet as Markdown.")
@click.option("--html", metavar="OUT", help="Write the sheet as one page to print. - is standard output.")
@click.option("--resolved", is_flag=True, help="Print the merged YAML, which extends nothing.")
@common.force_option
@common.lang_option
def show(rules: Ruleset, markdown: bool, html: str | None, resolved: bool, force: bool, lang: str) -> None:
    """Write a ruleset's rule sheet, in plain words.

    \b
    Example:
      truco rules show uruguayo --lang es
      truco rules show club.yaml --html club.html
    """
    if markdown + resolved + (html is not None) > 1:
        raise TrucoError(say("check.one-format"))
    if resolved:
        click.echo(resolved_yaml(rules), nl=False)
        return
    sheet = rule_sheet(rules, lang)
    if markdown:
        click.echo(sheet_markdown(sheet, lang), nl=False)
    elif html is None:
        common.echo_lines(sheet_lines(sheet, common.printer(lang)))
    else:
        common.write(html, sheet_html(sheet, lang), Kind.RULE_SHEET, force, say("check.wrote", file=html))


@command.command()
@click.argument("a", type=common.RULESET)
@click.argument("b", type=common.RULESET)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@common.lang_option
def diff(a: Ruleset, b: Ruleset, as_json: bool, lang: str) -> None:
    """Say in words what differs between two rulesets, each a built-in name or a file.

    \b
    Example:
      truco rules diff argentino club.yaml
    """
    if as_json:
        common.echo_json(diff_to_dict(a, b, lang))
    else:
        common.echo_lines(diff_lines(a, b, common.printer(lang)))
