from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import click

from truco_rules.cli import common
from truco_rules.errors import TrucoError
from truco_rules.layout import Style
from truco_rules.messages import say
from truco_rules.referee.files import matches_in, referee_files
from truco_rules.referee.verdict_json import verdict_to_dict
from truco_rules.referee.verdict_text import verdict_lines
from truco_rules.ruleset import Ruleset
from truco_rules.saving import Kind, check_target, save
from truco_rules.text import printable

Ruling = TypeVar("Ruling")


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
@click.pass_context
def command(
    ctx: click.Context,
    files: tuple[str, ...],
    rules: Ruleset | None,
    assumed: tuple[str, ...],
    as_json: bool,
    html: str | None,
    force: bool,
    lang: str,
) -> None:
    """Rule on recorded matches, with the reason for every point.

    FILES are records, folders of them, or - for standard input. The exit status is 0 if every match is clean, 1 if
    there are findings, and 2 if something cannot be read.

    \b
    Example:
      truco referee final.truco
      truco referee final.truco --assume "deal Ana: 7o 6o ?" --html ruling.html
    """
    if assumed or html is not None:
        ctx.exit(_at_the_desk(files, rules, assumed, as_json, html, force, lang))
    status = 0
    for number, verdict in enumerate(referee_files(files, rules)):
        status = max(status, common.EXIT_STATUS[verdict.status])
        _print(verdict, number, verdict_to_dict if as_json else None, verdict_lines, lang)
    ctx.exit(status)


def _print(
    ruling: Ruling,
    number: int,
    to_dict: Callable[[Ruling, str], object] | None,
    to_lines: Callable[[Ruling, str, int, Style], Iterable[str]],
    lang: str,
) -> None:
    if to_dict:
        common.echo_json(to_dict(ruling, lang))
    else:
        gap = ["", ""] if number else []
        common.echo_lines([*gap, *to_lines(ruling, lang, common.terminal_width(), common.terminal_style())])


def _at_the_desk(
    files: Sequence[str],
    rules: Ruleset | None,
    assumed: Sequence[str],
    as_json: bool,
    html: str | None,
    force: bool,
    lang: str,
) -> int:
    """Imports late, so that a plain ruling starts quickly."""
    from truco_rules.club.testimony.assuming import suppose
    from truco_rules.club.testimony.report import supposed_lines, supposed_to_dict

    if html is None:
        rulings = suppose(list(matches_in(files, rules)), assumed)
    else:
        from truco_rules.club.ruling.dossier import dossier
        from truco_rules.club.ruling.page import ruling_page

        if html != "-":
            check_target(html, Kind.RULING, force)
        elif as_json:
            raise TrucoError(say("desk.not-together", options=["--html -", "--json"]))
        case = dossier(files, rules, assumed)
        rulings, page = case.matches, ruling_page(case, lang)
        if html == "-":
            click.echo(page)
        else:
            save(html, page, Kind.RULING, force)
    for number, ruling in enumerate(rulings if html != "-" else ()):
        _print(ruling, number, supposed_to_dict if as_json else None, supposed_lines, lang)
    if html not in (None, "-"):
        click.echo("\n" + printable(say("desk.page-written", path=html).text(lang)), err=True)
    return max(common.EXIT_STATUS[ruling.verdict.status] for ruling in rulings)
