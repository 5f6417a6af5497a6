"""Short ways to build what the tests need."""

import textwrap
from pathlib import Path
from random import Random

import click
from click.testing import CliRunner

from truco_rules import load_ruleset, parse_records, referee
from truco_rules.cli.main import truco
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.play.game import play_game
from truco_rules.play.hand import random_action
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.loader import ruleset_from_text

ROOT = Path(__file__).resolve().parent.parent
NAMES = ("Ana", "Beto", "Caro", "Dani", "Eva", "Fito", "Gabi", "Hugo")
# Every shipped ruleset at every table: (name, players, solo).
TABLES = [
    (name, players, solo)
    for name in builtin_names()
    for solo, sizes in ((False, load_ruleset(name).team_tables), (True, load_ruleset(name).solo_tables))
    for players in sizes
]


def house(text):
    return ruleset_from_text(textwrap.dedent(text), "house.yaml")


def rule(rules, play, players=2, header=""):
    """The verdict on one match. `play` follows the first `hand` line, which is line 3; `header` shares line 2."""
    if isinstance(rules, str):
        rules = house(rules) if ":" in rules else load_ruleset(rules)
    text = f"ruleset: {rules.name}\nplayers: {', '.join(NAMES[:players])}; {header}\nhand\n"
    text += textwrap.dedent(play).strip()
    (record,) = parse_records(text)
    return referee(record, rules)


def codes(verdict):
    return [finding.code for finding in verdict.findings]


def opening(rules, players=2, solo=False, score=()):
    rules = load_ruleset(rules) if isinstance(rules, str) else rules
    return Scoreboard.opening(rules, Seating.of(NAMES[:players], solo), score)


def random_game(scoreboard, seed, most_hands=400):
    random = Random(seed)
    return list(play_game(scoreboard, random, lambda hand: random_action(hand, random), most_hands).finished)


def run(*args, stdin=None, env=None):
    """The `truco` command, in English unless told otherwise. A traceback fails the test."""
    settings = {"LANGUAGE": "", "LC_ALL": "C.UTF-8"} | (env or {})
    return CliRunner().invoke(truco, [str(arg) for arg in args], input=stdin, env=settings, catch_exceptions=False)


def commands(command=truco, path=()):
    """Every command and subcommand, with the words that lead to it."""
    yield path, command
    for name in command.list_commands(click.Context(command)) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(click.Context(command), name), (*path, name))


def verdict_on(text, rules=None):
    (record,) = parse_records(text)
    return referee(record, rules)
