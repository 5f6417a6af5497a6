import click

from truco_rules.cli import common
from truco_rules.referee.files import referee_files
from truco_rules.report.verdict_json import verdict_to_dict
from truco_rules.report.verdict_text import verdict_lines
from truco_rules.ruleset import Ruleset


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.RECORD_PATH)
@common.ruleset_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per match.")
@common.lang_option
@click.pass_context
def command(ctx: click.Context, files: tuple[str, ...], rules: Ruleset | None, as_json: bool, lang: str) -> None:
    """Rule on recorded matches, with the reason for every point.

    FILES are records, folders of them, or - for standard input. The exit status is 0 if every match is clean, 1 if
    there are findings, and 2 if something cannot be read.

    \b
    Example:
      truco referee final.truco
    """
    status = 0
    for number, verdict in enumerate(referee_files(files, rules)):
        status = max(status, common.EXIT_STATUS[verdict.status])
        if as_json:
            common.echo_json(verdict_to_dict(verdict, lang))
        else:
            gap = ["", ""] if number else []
            common.echo_lines(gap + verdict_lines(verdict, lang, common.terminal_width(), common.terminal_style()))
    ctx.exit(status)
