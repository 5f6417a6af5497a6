import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count

import click

from truco_rules.bots import BOT_NAMES
from truco_rules.cli import common
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.lineage import header_for
from truco_rules.saving import check_target, save
from truco_rules.terminal.screen import Screen
from truco_rules.terminal.session import SEAT, TerminalGame
from truco_rules.text import printable
from truco_rules.web.settings import DEFAULT_RULESET


@click.command()
@click.argument("rules", metavar="[RULESET]", type=common.RULESET, default=DEFAULT_RULESET)
@click.option("--players", type=click.IntRange(2, 8), help="Seats at the table. Default: the ruleset's fewest.")
@common.solo_option
@click.option("--name", help="Your name in the record.")
@click.option("--bot", type=click.Choice(BOT_NAMES), default=BOT_NAMES[0], show_default=True, help="Who you play with.")
@click.option("--honest", is_flag=True, help="Have the true counts stated for the players, so that nobody can lie.")
@click.option("--seed", type=int, help="Deal the same cards again.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False),
    metavar="FILE",
    help="A new file for the record. Default: game-DATE-TIME.truco.",
)
@common.force_option
@common.lang_option
def command(
    rules: Ruleset,
    players: int | None,
    solo: bool,
    name: str | None,
    bot: str,
    honest: bool,
    seed: int | None,
    output: str | None,
    force: bool,
    lang: str,
) -> None:
    """Play against bots at the terminal, and keep the record.

    RULESET is a built-in name or a YAML file; the default is mano-a-mano. Type each action as in a record, or by its
    number. The record is saved after every hand, and when you leave with `quit` or Ctrl-C.

    \b
    Example:
      truco play paulista --players 4 --name Ana
    """
    path = output or _new_path()
    check_target(path, force=force)
    screen = Screen(SEAT, common.printer(lang))
    name = say("play.default-name").text(lang) if name is None else name
    table = TerminalGame(rules, name, bot, (players, solo), seed, screen, _show, _ask, honest)

    def keep() -> None:
        save(path, table.record(header_for(rules, path)), force=True)  # checked above, and ours since

    if os.path.isfile(path) or not os.path.exists(path):
        keep()
    try:
        with _hangup_interrupts():
            table.run(keep if os.path.isfile(path) else lambda: None)
    finally:
        try:
            keep()
        except TrucoError:
            _show(["", say("play.not-saved").text(lang), "", table.record(header_for(rules, path))])
            raise
        with suppress(OSError):
            common.tell(say("play.saved", path=path))


def _new_path() -> str:
    stem = f"game-{datetime.now():%Y-%m-%d-%H%M}"
    paths = (f"{stem}.truco" if number == 1 else f"{stem}-{number}.truco" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def _ask(prompt: str) -> str:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  # gives `input` its editing keys
    try:
        typed = input(prompt)
    except (EOFError, KeyboardInterrupt):
        click.echo()
        raise
    if not sys.stdin.isatty():
        click.echo(printable(typed))
    return typed


@contextmanager
def _hangup_interrupts() -> Iterator[None]:
    """So that closing the terminal saves the record, as Ctrl-C does."""
    numbers = [number for number in signal.Signals if number.name in ("SIGHUP", "SIGTERM")]
    with ExitStack() as restore:
        for number in numbers:
            restore.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        yield
