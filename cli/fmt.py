import os
import sys

import click

from truco_rules.cli import common
from truco_rules.club.sources import read_source
from truco_rules.club.standard_form import standard_text
from truco_rules.decoding import rewriting_encoding
from truco_rules.errors import TrucoError
from truco_rules.layout import format_problems
from truco_rules.messages import say
from truco_rules.referee.files import STANDARD_INPUT, RememberingLoader, record_files
from truco_rules.ruleset import Ruleset
from truco_rules.saving import save
from truco_rules.text import printable


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.RECORD_PATH)
@click.option("--check", is_flag=True, help="Change nothing; name the files that are not in the standard form.")
@click.option("-i", "--in-place", is_flag=True, help="Rewrite the files instead of printing them.")
@click.option("--keep-language", is_flag=True, help="Write each record's keywords in its own language, not in English.")
@common.ruleset_option
@common.lang_option
def command(
    files: tuple[str, ...], check: bool, in_place: bool, keep_language: bool, rules: Ruleset | None, lang: str
) -> int:
    """Print records in the standard form, with every comment and variation.

    FILES are records, folders of them, or - for standard input. A file that is not wholly readable is never rewritten,
    and the exit status is 2. With --check it is 1 if a file would change.

    \b
    Example:
      truco fmt --in-place tournament/
    """
    if in_place and (check or STANDARD_INPUT in files):
        raise TrucoError(say("desk.not-together", options=["--in-place", "--check" if check else STANDARD_INPUT]))
    load, status, gap = RememberingLoader(), 0, ""
    for path in record_files(files):
        try:
            source = read_source(path)
            text = standard_text(source, rules, load, keep_language)
            if not (check or in_place):
                # Redirected, this is the record itself, so its comments are kept exactly.
                click.echo(gap + (printable(text) if sys.stdout.isatty() else text), nl=False, color=True)
                gap = "\n"
            elif source.data not in (text.encode(), text.encode("cp1252", "replace")):
                if check:
                    status = max(status, common.EXIT_FINDINGS)
                elif os.path.isfile(path):
                    save(path, text, force=True, encoding=rewriting_encoding(source.data or b"", text, path))
                else:  # a pipe, which has been read to its end
                    raise TrucoError(say("common.needs-file", path=path))
                common.tell(say("desk.not-standard" if check else "desk.rewritten", path=path))
        except TrucoError as error:
            click.echo(format_problems(error.problems, lang), err=True)
            status = common.EXIT_BAD_INPUT
    return status
