import click

from truco_rules.cli import common
from truco_rules.desk.blank_record import blank_record
from truco_rules.ruleset import load_ruleset


@click.command()
@click.argument("ruleset", shell_complete=common.RULESET.shell_complete)
@click.option("--players", metavar="NAMES", help='In playing order, as in "Ana, Beto, Caro, Dani".')
@common.lang_option
def command(ruleset: str, players: str | None, lang: str) -> None:
    """Print a short commented record to fill in.

    RULESET is a built-in name or a YAML file.

    \b
    Example:
      truco new argentino --lang es > final.truco
    """
    click.echo(blank_record(load_ruleset(ruleset), ruleset.strip(), players, lang), nl=False)
