"""The `truco` command. Each subcommand is the `command` in the file of its name, imported only when it is used."""

import errno
import gc
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import TextIO

import click

from truco_rules.cli.common import EXIT_BAD_INPUT, LANGUAGE_GIVEN, chosen_language, lang_option
from truco_rules.cli.help_pages import with_translated_help
from truco_rules.cli.plain_letters import STAND_INS
from truco_rules.errors import TrucoError, file_problem
from truco_rules.layout import format_problems
from truco_rules.messages import LANGUAGES, say
from truco_rules.text import printable
from truco_rules.version import VERSION

_EXIT_INTERRUPTED = 130
_EXIT_PIPE_CLOSED = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (name.removesuffix(".py") for name in os.listdir(os.path.dirname(__file__)) if name.endswith(".py"))
        return sorted(name for name in names if name.isalpha() and name not in ("main", "common"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return with_translated_help(importlib.import_module(f"truco_rules.cli.{cmd_name}").command)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # --help may come before --lang, and must already know it.
        for word, following in pairwise([*args, ""]):
            if (lang := (following if word == "--lang" else word.partition("--lang=")[2]).lower()) in LANGUAGES:
                ctx.meta[LANGUAGE_GIVEN] = lang
        with _plain_errors(ctx):  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with _plain_errors(ctx):
            ctx.exit(super().invoke(ctx) or 0)  # a subcommand returns its exit status


@contextmanager
def _plain_errors(ctx: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except TrucoError as error:
        _stop(ctx, format_problems(error.problems, chosen_language(ctx)), EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        _stop(ctx, "\n" + say("common.interrupted").text(chosen_language(ctx)), _EXIT_INTERRUPTED)
    except BrokenPipeError:
        _drop(sys.stdout)
        ctx.exit(_EXIT_PIPE_CLOSED)
    except OSError as error:
        _drop(sys.stdout)
        if error.filename:
            problem = file_problem(str(error.filename), error)
        else:
            cause = say("common.output-closed") if error.errno == errno.EBADF else error.strerror or str(error)
            problem = say("common.output-failed", cause=cause)
        _stop(ctx, printable(problem.text(chosen_language(ctx))), EXIT_BAD_INPUT)


def _stop(ctx: click.Context, message: str, status: int) -> None:
    try:
        click.echo(message, err=True)
    except OSError:
        _drop(sys.stderr)
    ctx.exit(status)


def _drop(stream: TextIO) -> None:
    """Otherwise Python would try to flush it again on exit, and complain."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _prepare_streams() -> None:
    # Python gives None for a closed stream. Output gets a stand-in that refuses every write, so that the loss is told.
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115
    sys.stdout = sys.stdout or open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, the rest of a write that only partly succeeds is dropped without an error.
        sys.stdout = open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output is a file that others will open, so it is UTF-8 whatever the console's code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=STAND_INS)


@with_translated_help
@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="truco")
@lang_option
def truco(lang: str) -> None:
    """Referee, replay, design and play the Truco family of card games.

    \b
    Example:
      truco referee final.truco
    """


def main() -> None:
    # A match is thousands of small objects with few cycles; collecting at the usual rate cost a tenth of the time.
    gc.set_threshold(20_000)
    _prepare_streams()
    try:
        truco(prog_name="truco")
    finally:
        gc.freeze()  # else Python searches every module for cycles on its way out
