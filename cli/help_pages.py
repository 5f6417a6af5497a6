"""`--help` in the reader's language. It is written in English beside each option, and help.yaml has the rest."""

import os
from collections.abc import Iterable
from functools import cache

import click

from truco_rules.cli.common import chosen_language

_VERBATIM = "\b\n"  # starts a paragraph that Click does not wrap: a heading, then commands


@cache
def translations() -> dict[str, dict[str, str]]:
    import yaml

    with open(os.path.join(os.path.dirname(__file__), "help.yaml"), encoding="utf-8") as file:
        return {entry["en"]: entry for entry in yaml.safe_load(file)}


class _Formatter(click.HelpFormatter):
    lang = "en"

    def _own(self, english: str) -> str:
        entry = {} if self.lang == "en" else translations().get(" ".join(english.split()), {})
        return entry.get(self.lang, english)

    def _paragraph(self, text: str) -> str:
        if not text.startswith(_VERBATIM):
            return self._own(text)
        heading, _, commands = text.removeprefix(_VERBATIM).partition("\n")
        return f"{_VERBATIM}{self._own(heading)}\n{commands}"

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, self._own("Usage:") + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(self._own(heading))

    def write_text(self, text: str) -> None:
        super().write_text("\n\n".join(map(self._paragraph, text.split("\n\n"))))

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        translated = []
        for term, text in rows:
            words, bracket, notes = text.partition("  [")
            translated.append((term, self._own(words) + bracket + notes.replace("default:", self._own("default:"))))
        super().write_dl(translated, col_max, col_spacing)


class _Context(click.Context):
    def make_formatter(self) -> click.HelpFormatter:
        formatter = _Formatter(width=self.terminal_width, max_width=self.max_content_width)
        formatter.lang = chosen_language(self)
        return formatter


def with_translated_help(command: click.Command) -> click.Command:
    command.context_class = _Context
    # Left to itself, Click would cut the summary short before it could be looked up.
    command.short_help = (command.help or "").partition("\n\n")[0]
    for subcommand in getattr(command, "commands", {}).values():
        with_translated_help(subcommand)
    return command
