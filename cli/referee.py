import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import click

from truco_rules.cli import common
from truco_rules.cli.many_files import for_each_file
from truco_rules.errors import TrucoError
from truco_rules.layout import Printer
from truco_rules.messages import say
from truco_rules.notation.header import Loader
from truco_rules.referee.files import RememberingLoader, matches_in, record_files, referee_files
from truco_rules.referee.verdict_json import verdict_to_dict
from truco_rules.referee.verdict_text import verdict_lines
from truco_rules.ruleset import Ruleset
from truco_rules.saving import Kind, check_target, save
from truco_rules.text import printable


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.RECORD_PATH)
@common.ruleset_option
@click.option(
    "--assume",
    "assumed",
    multiple=True,
    metavar="STATEMENT",
    help='Rule as if the record said this. Begin with "hand 3:", "line 12:" or "after line 12:" to say where. '
    "May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per match.")
@click.option("--html", metavar="OUT", help="Also write the ruling as one page, to print or send. - prints only that.")
@common.force_option
@common.lang_option
def command(
    files: tuple[str, ...],
    rules: Ruleset | None,
    assumed: tuple[str, ...],
    as_json: bool,
    html: str | None,
    force: bool,
    lang: str,
) -> int:
    """Rule on recorded matches, with the reason for every point.

    FILES are records, folders of them, or - for standard input. The exit status is 0 if every match is clean, 1 if
    there are findings, and 2 if something cannot be read.

    \b
    Example:
      truco referee final.truco
      truco referee final.truco --assume "deal Ana: 7o 6o ?" --html ruling.html
    """
    if not assumed and html is None:
        job = partial(_rulings, rules=rules, load=RememberingLoader(), printer=common.printer(lang), as_json=as_json)
        return _print(for_each_file(job, list(record_files(files))), as_json)

    # Imported late, so that a plain ruling starts quickly.
    from truco_rules.club.testimony.assuming import suppose
    from truco_rules.club.testimony.report import supposed_lines, supposed_to_dict

    if html is None:
        rulings = suppose(matches_in(files, rules), assumed)
    else:
        from truco_rules.club.ruling.dossier import dossier
        from truco_rules.club.ruling.page import ruling_page
        from truco_rules.club.sources import read_source

        if html != "-":
            check_target(html, Kind.RULING, force)
        elif as_json:
            raise TrucoError(say("desk.not-together", options=["--html -", "--json"]))
        sources = [read_source(path) for path in record_files(files)]
        page = ruling_page(dossier(sources, rules, assumed), lang)
        if html == "-":
            sys.stdout.writelines(chain(page, "\n"))
        else:
            save(html, page, Kind.RULING, force)
        # Ruled again, so that no more than one match is ever held.
        rulings = dossier(sources, rules, assumed).matches
    if html == "-":
        return max(common.EXIT_STATUS[ruling.verdict.status] for ruling in rulings)
    worded = partial(common.worded, to_dict=supposed_to_dict if as_json else None, to_lines=supposed_lines)
    status = _print(((worded(r, printer=common.printer(lang)), r.verdict.status) for r in rulings), as_json)
    if html is not None:
        click.echo("\n" + printable(say("desk.page-written", path=html).text(lang)), err=True)
    return status


def _rulings(
    paths: list[str], rules: Ruleset | None, load: Loader, printer: Printer, as_json: bool
) -> Iterator[tuple[str, str]]:
    for verdict in referee_files(paths, rules, load):
        yield common.worded(verdict, verdict_to_dict if as_json else None, verdict_lines, printer), verdict.status


def _print(rulings: Iterable[tuple[str, str]], as_json: bool) -> int:
    """Each is its text and its status. Returns the exit status."""
    worst = 0
    for number, (text, status) in enumerate(rulings):
        worst = max(worst, common.EXIT_STATUS[status])
        click.echo("\n\n" + text if number and not as_json else text)
    return worst
