import os
import re
from collections.abc import Iterable
from pathlib import Path

import click

from truco_rules.analysis.coach import PER_DECISION
from truco_rules.analysis.game import analyse, check_analysable
from truco_rules.analysis.leaks import Leaks, leaks, leaks_lines, leaks_to_dict
from truco_rules.analysis.relocation import moved_to
from truco_rules.analysis.report import analysis_to_dict, annotated, summary_lines
from truco_rules.analysis.sampling import Sampling
from truco_rules.cli import common
from truco_rules.cli.odds import samples_option, seed_option
from truco_rules.decoding import rewriting_encoding
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.meaning import Match
from truco_rules.notation.record import Record
from truco_rules.notation.writer import write_record
from truco_rules.referee.files import matches_in
from truco_rules.ruleset import Ruleset
from truco_rules.saving import check_target, save
from truco_rules.text import printable, shorten

_OUR_NOTES = re.compile(r"(?: \?\??(?=.*\{\[odds \?\??\]))| ?\{\[odds(?: \?\??)?\][^}]*\}")


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.RECORD_PATH, metavar="FILE...")
@click.option("--as", "player", metavar="NAME", help="List where this player loses most, over all the records.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True),
    default="-",
    metavar="FILE",
    help="Write the annotated record here instead of to standard output.",
)
@common.ruleset_option
@seed_option
@samples_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per match.")
@common.force_option
@common.lang_option
def command(
    files: tuple[str, ...],
    player: str | None,
    output: str,
    rules: Ruleset | None,
    seed: int,
    samples: int | None,
    as_json: bool,
    force: bool,
    lang: str,
) -> None:
    """Annotate a record with advice on each decision.

    Each decision is weighed from what its player could know. Once `truco solve` has solved the ruleset, every action
    in a game for two gets its chance of winning the game; otherwise the cards get their odds. Mistakes are marked ? or
    ??, and a sound bluff never is. FILE may be - for standard input; with --as, several files or folders.

    \b
    Example:
      truco analyze final.truco -o final-notes.truco
      truco analyze games/ --as Ana
    """
    sampling, file = PER_DECISION._replace(seed=seed, samples=samples), files[0]
    if player is not None and output != "-":
        raise TrucoError(say("coach.no-output"))
    if player is None and (len(files) > 1 or os.path.isdir(file)):
        raise TrucoError(say("coach.one-file"))
    matches = list(matches_in(files, rules))
    check_analysable(matches)
    if player is not None:
        common.report(_leaks(player, matches, sampling, lang), leaks_to_dict if as_json else None, leaks_lines, lang)
        return
    if output != "-":
        force = force or _loses_nothing(output, file, _saved_text((match.record for match in matches), output))
        check_target(output, force=force)
    with common.progress(sum(len(match.hands) for match in matches), say("odds.progress").text(lang)) as advance:
        analyses = [analyse(match, sampling, advance) for match in matches]
    records = [annotated(analysis, lang) for analysis in analyses]
    if output != "-":
        text = _saved_text(records, output)
        original = Path(file).read_bytes() if _is_the_record(output, file) else b""
        save(output, text, force=force, encoding=rewriting_encoding(original, text, file))
    if as_json:
        for analysis in analyses:
            common.echo_json(analysis_to_dict(analysis, lang))
    elif output == "-":
        click.echo(printable("\n".join(map(write_record, records))), nl=False)
    else:
        common.echo_lines(summary_lines(analyses, output, lang, common.terminal_width()))


def _leaks(player: str, matches: list[Match], sampling: Sampling, lang: str) -> Leaks:
    seats = [(match, match.reader.players.find(player)) for match in matches if match.reader]
    played = [(match, seat) for match, seat in seats if seat is not None]
    if not played:
        raise TrucoError(say("coach.no-such-player", name=shorten(player)))
    with common.progress(sum(len(match.hands) for match, _ in played), say("odds.progress").text(lang)) as advance:
        return leaks(player, [analyse(match, sampling, advance, seat) for match, seat in played])


def _saved_text(records: Iterable[Record], output: str) -> str:
    return "\n".join(write_record(moved_to(record, output)) for record in records)


def _is_the_record(output: str, file: str) -> bool:
    return file != "-" and os.path.isfile(output) and os.path.samefile(file, output)


def _loses_nothing(output: str, file: str, text: str) -> bool:
    """Whether `output` is the record itself, or an earlier analysis with no line that `text` lacks.

    Being an analysis is not enough: it may be the only copy of another game, or hold its reader's comments.
    """
    if not os.path.isfile(output):
        return False
    if _is_the_record(output, file):
        return True
    with open(output, encoding="utf-8", errors="replace") as earlier:
        bare, notes = _OUR_NOTES.subn("", earlier.read())
    lines = iter(_OUR_NOTES.sub("", text).splitlines())
    return notes > 0 and all(line in lines for line in bare.splitlines() if line)
