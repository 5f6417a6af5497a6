import os
from functools import partial

import click

from truco_rules.cli import common
from truco_rules.cli.many_files import for_each_file
from truco_rules.club.standings.report import standings_lines, standings_to_dict
from truco_rules.club.standings.results import results_in, tournament_files
from truco_rules.club.standings.spreadsheet import EXCEL_ENCODING, standings_csv, standings_for_excel
from truco_rules.club.standings.tally import standings
from truco_rules.club.standings.wall_sheet import language_of_records, wall_sheet
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.referee.files import RememberingLoader
from truco_rules.ruleset import Ruleset
from truco_rules.saving import Kind, check_target, save

_LONG_RUN_BYTES = 100_000


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.RECORD_PATH)
@common.ruleset_option
@click.option("--by", metavar="TAG", help='A table for each value of this tag: "--by group" for "group: A".')
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--csv", "as_csv", is_flag=True, help="Print one table, in UTF-8 with commas, for programs.")
@click.option("--excel", metavar="OUT.csv", help="Also write a CSV file that Excel opens rightly in any country.")
@click.option("--html", metavar="OUT", help="Also write a sheet for the wall. - prints only that.")
@common.force_option
@common.lang_option
def command(
    files: tuple[str, ...],
    rules: Ruleset | None,
    by: str | None,
    as_json: bool,
    as_csv: bool,
    excel: str | None,
    html: str | None,
    force: bool,
    lang: str,
) -> int:
    """Make a tournament's table: series, games and points, by partnership and by player.

    FILES are records or folders of them. Unfinished, undetermined and unreadable matches, and copies, are listed and
    not counted. The exit status is 0 if every match is counted, 1 if some are not, and 2 if something cannot be read.

    \b
    Example:
      truco standings tournament/ --by group --html wall.html
      truco standings tournament/ --excel table.csv
    """
    printed = [option for option, given in (("--json", as_json), ("--csv", as_csv), ("--html -", html == "-")) if given]
    if len(printed) > 1:
        raise TrucoError(say("desk.not-together", options=printed))
    if html not in (None, "-"):
        check_target(html, Kind.STANDINGS, force)
    if excel == "-":
        raise TrucoError(say("common.needs-file", path=excel))
    if excel is not None:
        check_target(excel, force=force)
    paths = tournament_files(files)
    total, results = sum(os.path.getsize(path) for path in paths if os.path.isfile(path)), []
    with common.progress(total, say("standings.progress").text(lang), is_long=total >= _LONG_RUN_BYTES) as advance:
        for result, length in for_each_file(partial(results_in, rules=rules, load=RememberingLoader()), paths):
            results.append(result)
            advance(length)
    table = standings(results, by)
    if as_csv:
        click.echo(standings_csv(table, lang), nl=False)
    elif html != "-":
        common.report(table, standings_to_dict if as_json else None, standings_lines, lang)
    is_chosen = common.LANGUAGE_GIVEN in click.get_current_context().meta
    club_lang = lang if is_chosen else language_of_records(table) or lang
    if html is not None:
        written = say("desk.page-written", path=html)
        common.write(html, wall_sheet(table, club_lang), Kind.STANDINGS, force, written, err=True)
    if excel is not None:
        save(excel, standings_for_excel(table, club_lang), force=force, encoding=EXCEL_ENCODING)
        common.tell(say("standings.sheet-written", path=excel), err=True)
    return max((common.EXIT_STATUS.get(match.reason, common.EXIT_FINDINGS) for match in table.left_out), default=0)
