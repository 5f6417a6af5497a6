"""Options and output that the commands share."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from truco_rules.layout import Printer, Role, Style, unstyled
from truco_rules.messages import LANGUAGES, Message, language_of_locale, say
from truco_rules.ruleset import Ruleset, builtin_names, load_ruleset
from truco_rules.ruleset.loader import namesake
from truco_rules.saving import Kind, save
from truco_rules.text import printable

LANGUAGE_GIVEN = "truco.lang"  # in a context's `meta`
EXIT_FINDINGS = 1
EXIT_BAD_INPUT = 2
EXIT_STATUS = {"clean": 0, "undetermined": EXIT_FINDINGS, "foul": EXIT_FINDINGS, "unreadable": EXIT_BAD_INPUT}

_Result = TypeVar("_Result")
ToDict = Callable[[_Result, str], object]
ToLines = Callable[[_Result, str, int, Style], Iterable[str]]
_STYLES: dict[Role, dict[str, Any]] = {
    "title": {"bold": True},
    "good": {"fg": "green"},
    "bad": {"fg": "red"},
    "doubt": {"fg": "yellow"},
    "faint": {"dim": True},
}


class RulesetType(click.ParamType):  # type: ignore[type-arg]
    """A built-in name or a YAML file, loaded."""

    name = "ruleset"

    def __init__(self, load: Callable[[str], Ruleset]) -> None:
        self.load = load

    def convert(self, value: str | Ruleset, param: click.Parameter | None, ctx: click.Context | None) -> Ruleset:
        return value if isinstance(value, Ruleset) else self.load(value)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list["click.shell_completion.CompletionItem"]:
        from click.shell_completion import CompletionItem

        names = [CompletionItem(name) for name in builtin_names() if name.startswith(incomplete)]
        return names or [CompletionItem(incomplete, type="file")]


def _remember_language(ctx: click.Context, param: click.Parameter, value: str | None) -> str:
    if value:
        ctx.meta[LANGUAGE_GIVEN] = value
    return chosen_language(ctx)


def chosen_language(ctx: click.Context) -> str:
    return str(ctx.meta.get(LANGUAGE_GIVEN) or language_of_locale())


def mention_namesake(name: str) -> str:
    """Only a remark, since `rules diff argentino argentino.yaml` is a fair thing to ask."""
    if file := namesake(name, ""):
        tell(say("ruleset.namesake", name=name, file=file), err=True)
    return name


RULESET = RulesetType(lambda name: load_ruleset(mention_namesake(name)))
# Where rulings will rest on it, a name that could mean two rulebooks is refused, as it is in a record.
BINDING_RULESET = RulesetType(lambda name: load_ruleset(name, ""))
# A file that cannot be read is reported with the others' results, so Click must not check it first.
RECORD_PATH = click.Path(allow_dash=True, readable=False)

lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_remember_language,
    is_eager=True,
    help="Language of the output. Default: the system's.",
)
ruleset_option = click.option(
    "--ruleset",
    "rules",
    type=BINDING_RULESET,
    metavar="NAME|PATH",
    help="Use this ruleset instead of the record's own.",
)
solo_option = click.option("--solo", is_flag=True, help="Everyone plays for themselves, where the ruleset allows it.")
force_option = click.option("--force", is_flag=True, help="Replace the file to be written, whatever it holds.")


def terminal_width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 110)) if sys.stdout.isatty() else 100


def terminal_style() -> Style:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return unstyled
    return _coloured


def _coloured(text: str, role: Role) -> str:
    return click.style(text, **_STYLES[role]) if role in _STYLES else text


def printer(lang: str) -> Printer:
    return Printer(lang, terminal_width(), terminal_style())


def echo_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines))


def tell(message: Message, err: bool = False) -> None:
    click.echo(printable(message.text(chosen_language(click.get_current_context()))), err=err)


def _json_line(value: object) -> str:
    """In ASCII, so that nothing in it can drive a terminal."""
    return json.dumps(value).replace("\x7f", "\\u007f")


def echo_json(value: object) -> None:
    click.echo(_json_line(value))


def worded(result: _Result, to_dict: ToDict[_Result] | None, to_lines: ToLines[_Result], printer: Printer) -> str:
    """JSON if there is a `to_dict`, else text."""
    return _json_line(to_dict(result, printer.lang)) if to_dict else "\n".join(to_lines(result, *printer))


def report(
    result: _Result, to_dict: ToDict[_Result] | None, to_lines: ToLines[_Result], lang: str, gap: int = 0
) -> None:
    """`gap` blank lines go before text."""
    click.echo("\n" * (0 if to_dict else gap) + worded(result, to_dict, to_lines, printer(lang)))


def write(path: str, text: str, kind: Kind | None, force: bool, done: Message, err: bool = False) -> None:
    """Saves the text and says `done`, or prints it if the path is `-`."""
    if path == "-":
        click.echo(text, nl=not text.endswith("\n"))
    else:
        save(path, text, kind, force)
        tell(done, err)


@contextmanager
def progress(length: int, label: str, is_long: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields a function that advances a bar. The bar is on standard error, and only at a terminal."""
    shown = is_long and sys.stderr.isatty()
    with click.progressbar(length=length, label=label, file=sys.stderr, hidden=not shown) as bar:
        yield bar.update
