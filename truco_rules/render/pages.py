"""HTML pages from templates, which lie beside their features. Everything put into one is escaped."""

import os
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from truco_rules.messages import Message, say
from truco_rules.text import printable
from truco_rules.version import VERSION

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _environment(lang: str) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    def as_text(value: object) -> object:
        if isinstance(value, Message):
            value = value.text(lang)
        return printable(value) if type(value) is str else value

    environment = Environment(
        loader=FileSystemLoader(os.path.dirname(os.path.dirname(__file__))),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(say=say, lang=lang, version=VERSION)
    return environment


def render(template: str, lang: str, **context: object) -> str:
    """In a template, `say("area.key")` and any `Message` come out in this language."""
    return "".join(render_in_parts(template, lang, **context))


def render_in_parts(template: str, lang: str, **context: object) -> Iterator[str]:
    """For a page that may be too large to hold."""
    parts = _environment(lang).get_template(template).stream(context)
    parts.enable_buffering(1_000)
    return parts
