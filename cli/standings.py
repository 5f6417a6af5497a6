import click

from truco_rules.cli import common
from truco_rules.club.standings.report import standings_csv, standings_lines, standings_to_dict
from truco_rules.club.standings.tally import standings, tournament_files
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset

_LONG_RUN_BYTES = 100_000


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.RECORD_PATH)
@common.ruleset_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a table for a spreadsheet.")
@common.lang_option
def command(files: tuple[str, ...], rules: Ruleset | None, as_json: bool, as_csv: bool, lang: str) -> int:
    """Make a tournament's table: games won, points and fouls by player.

    FILES are records or folders of them. Unfinished, undetermined and unreadable matches are listed, and not counted.
    The exit status is 0 if every match is counted, 1 if some are not, and 2 if something cannot be read.

    \b
    Example:
      truco standings tournament/ --csv > table.csv
    """
    if as_json and as_csv:
        raise TrucoError(say("desk.not-together", options=["--json", "--csv"]))
    sizes = tournament_files(files)
    total = sum(sizes.values())
    with common.progress(total, say("standings.progress").text(lang), is_long=total >= _LONG_RUN_BYTES) as advance:
        table = standings(sizes, rules, advance)
    if as_csv:
        click.echo(standings_csv(table, lang), nl=False)
    else:
        common.report(table, standings_to_dict if as_json else None, standings_lines, lang)
    return max((common.EXIT_STATUS.get(match.reason, common.EXIT_FINDINGS) for match in table.left_out), default=0)
