import click

from truco_rules.cli import common
from truco_rules.club.blank_record import blank_record
from truco_rules.messages import say
from truco_rules.ruleset import load_ruleset
from truco_rules.ruleset.lineage import header_for


@click.command()
@click.argument("ruleset", shell_complete=common.RULESET.shell_complete)
@click.option("--players", metavar="NAMES", help='In playing order, as in "Ana, Beto, Caro, Dani".')
@click.option("-o", "--output", default="-", metavar="FILE", help="Write it here instead of to standard output.")
@common.force_option
@common.lang_option
def command(ruleset: str, players: str | None, output: str, force: bool, lang: str) -> None:
    """Write a short commented record to fill in.

    RULESET is a built-in name or a YAML file.

    \b
    Example:
      truco new argentino --lang es -o final.truco
    """
    rules = load_ruleset(ruleset, "")
    header = ruleset.strip() if output == "-" else header_for(rules, output)
    common.write(output, blank_record(rules, header, players, lang), None, force, say("blank.written", path=output))
