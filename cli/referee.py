import click

from truco_rules.cli import common
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.referee.files import matches_in, referee_files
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
        status = 0
        for number, verdict in enumerate(referee_files(files, rules)):
            status = max(status, common.EXIT_STATUS[verdict.status])
            common.report(verdict, verdict_to_dict if as_json else None, verdict_lines, lang, 2 if number else 0)
        return status

    # Imported late, so that a plain ruling starts quickly.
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
        common.report(ruling, supposed_to_dict if as_json else None, supposed_lines, lang, 2 if number else 0)
    if html not in (None, "-"):
        click.echo("\n" + printable(say("desk.page-written", path=html).text(lang)), err=True)
    return max(common.EXIT_STATUS[ruling.verdict.status] for ruling in rulings)
