"""A user's own bot, loaded from a Python file. Only `simulate --bots` comes here: no record or ruleset names code."""

import linecache
import os
import runpy
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

from truco_rules.bots.public import Bot
from truco_rules.engine.actions import Action
from truco_rules.engine.state import State
from truco_rules.errors import Problem, TrucoError
from truco_rules.messages import say
from truco_rules.play.player_view import Move, Turn, meant_action, move_of
from truco_rules.text import shorten

_MODULE = "truco_bot"
_LONGEST_CAUSE = 300


class BotError(TrucoError):
    """A user's bot cannot be loaded, has failed, or has made an illegal move."""


class BotFile(NamedTuple):
    """Where a bot is. Each worker loads it for itself."""

    path: str
    name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.name}"

    def load(self) -> Callable[[], Bot]:
        if not os.path.isfile(self.path):
            raise BotError(say("common.no-such-file", path=self.path))
        with self.running():
            names = _names_in(os.path.abspath(self.path))
        found = [name for name, value in names.items() if isinstance(value, type) and hasattr(value, "choose")]
        if self.name in found:
            bot: Callable[[], Bot] = names[self.name]
            return bot
        own = [name for name in found if names[name].__module__ == _MODULE]
        key = "simulate.bot-other-class" if own and self.name not in names else "simulate.bot-no-class"
        raise BotError(say(key, path=self.path, name=shorten(self.name), names=own))

    @contextmanager
    def running(self) -> Iterator[None]:
        """What the bot prints stays out of the report, and what it raises is told with its line."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            raise BotError(self._problem(error)) from None

    def _problem(self, error: BaseException) -> Problem:
        whole_path = os.path.abspath(self.path)
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == whole_path]
        line, column, cause = lines[-1] if lines else 0, 0, str(error)
        if isinstance(error, SyntaxError) and error.filename == whole_path:
            line, column, cause = error.lineno, error.offset or 0, error.msg
        cause = shorten(": ".join(filter(None, (type(error).__name__, cause))), _LONGEST_CAUSE)
        source = linecache.getline(whole_path, line or 0).rstrip()
        column = column or (len(source) - len(source.lstrip()) + 1 if source else 0)
        return Problem(say("simulate.bot-failed", name=self.name, cause=cause), line or 0, column, self.path, source)


def bot_file(typed: str) -> BotFile | None:
    """What `FILE.py:Class` names; None if this is no attempt at one."""
    path, _, name = typed.rpartition(":")
    if path.endswith(".py") and name.isidentifier():
        return BotFile(path, name)
    if ":" in typed or typed.endswith(".py"):
        raise BotError(say("simulate.bot-form", typed=shorten(typed)))
    return None


@cache
def _names_in(path: str) -> dict[str, Any]:
    # It may import the files beside it, as a script can.
    sys.path.append(os.path.dirname(path))
    return runpy.run_path(path, run_name=_MODULE)


class GuestBot:
    """Seats a user's bot among the shipped ones, and checks every move that it makes."""

    def __init__(self, file: BotFile, random: Random) -> None:
        self._file, self._random = file, random
        make = file.load()
        with file.running():
            self._bot = make()

    def choose(self, view: State, seat: int, legal: Sequence[Action]) -> Action:
        turn = Turn(view, seat, legal, self._random)
        with self._file.running():
            answer = self._bot.choose(turn)
        return self._checked(answer, view, seat, legal)

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        if not hasattr(self._bot, "interject"):
            return None
        with self._file.running():
            answer = self._bot.interject(Turn(view, seat, legal, self._random))
        return None if answer is None else self._checked(answer, view, seat, legal)

    def _checked(self, answer: object, view: State, seat: int, legal: Sequence[Action]) -> Action:
        if isinstance(answer, Move | str) and (action := meant_action(str(answer), view, seat, legal)):
            return action
        said = shorten(repr(str(answer) if isinstance(answer, Move) else answer))
        moves = [_in_words(move_of(view, action)) for action in legal]
        message = say("simulate.bot-illegal", name=self._file.name, answer=said, moves=moves)
        raise BotError(Problem(message, file=self._file.path))


def _in_words(move: Move) -> str:
    return f"{move}–{move.amounts[-1]}" if move.amounts else move.text
