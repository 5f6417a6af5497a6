import os
import sys

import click

from truco_rules.cli import common
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.replay.opening import choose_match, hand_index, open_replay
from truco_rules.replay.page import replay_page
from truco_rules.replay.printed import ReplayPrinter
from truco_rules.replay.printed_quiz import PrintedQuiz
from truco_rules.replay.wording import Wording
from truco_rules.ruleset import Ruleset
from truco_rules.saving import Kind


@click.command()
@click.argument("file", type=common.RECORD_PATH)
@click.option("--as", "player", metavar="NAME", help="Show only what this player knew at each moment.")
@click.option("--hand", type=int, metavar="N", help="Start at this hand.")
@click.option("--match", type=click.IntRange(min=1), metavar="N", help="The match to replay, in a file of several.")
@click.option("--plain", is_flag=True, help="Print the replay instead of opening the viewer.")
@click.option("--quiz", is_flag=True, help="Ask for each action of the --as player, or the first, before showing it.")
@click.option("--html", type=click.Path(allow_dash=True, readable=False), metavar="OUT", help="Write it as one page.")
@common.ruleset_option
@common.force_option
@common.lang_option
def command(
    file: str,
    player: str | None,
    hand: int | None,
    match: int | None,
    plain: bool,
    quiz: bool,
    html: str | None,
    rules: Ruleset | None,
    force: bool,
    lang: str,
) -> None:
    """Step through a recorded match, with its notes and variations.

    At a terminal this opens a viewer, where ? lists the keys. When piped, it prints. FILE may be - for standard
    input.

    \b
    Example:
      truco replay final.truco --as Ana --hand 3
    """
    verdict, matches = choose_match(file, match or 1, rules)
    remark = say("replay.several-matches", n=matches).text(lang) if matches > 1 and not match else ""
    if remark:
        click.echo(remark, err=True)
    if html is not None:
        page = replay_page(verdict, lang, player, hand, quiz)
        common.write(html, page, Kind.REPLAY, force, say("replay.written", path=html))
        return
    if quiz and file == "-":
        raise TrucoError(say("replay.quiz-needs-input"))
    words = Wording(open_replay(verdict, player, quiz), lang)
    first = hand_index(words.replay, hand)
    printer = ReplayPrinter(words, common.terminal_width(), common.terminal_style())
    if not plain and file != "-" and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from truco_rules.replay.viewer.app import Viewer

        viewer = Viewer(words, first, quiz, remark)
        viewer.run()
        if viewer.board.quiz:
            click.echo(words.say("quiz-tally", **viewer.board.quiz.tally))
    elif quiz:
        PrintedQuiz(printer, common.echo_lines, sys.stdin.readline).run(first)
    else:
        common.echo_lines(printer.lines(first))
