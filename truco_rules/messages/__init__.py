"""Messages as a key and arguments; the words are looked up last, in the reader's language.

The key `area.name` is the entry `name` in `LANGUAGE/area.yaml`. In a template, `{n:point|points}` picks a
word by number, and `{items:and}` or `{items:or}` joins a list. An argument may itself be a message.
"""

import os
from functools import cache
from string import Formatter
from typing import Final, NamedTuple

LANGUAGES: Final = ("en", "es", "pt")


class Message(NamedTuple):
    key: str
    args: dict[str, object]

    def text(self, lang: str = "en") -> str:
        pieces = []
        for literal, field, spec in _template(self.key, lang):
            pieces.append(literal)
            if field:
                value = self.args[field]
                pieces.append(value if type(value) is str else _word(value, spec, lang))
        return "".join(pieces)

    def __str__(self) -> str:
        return self.text()


def say(key: str, /, **args: object) -> Message:
    return Message(key, args)


def sentences(*parts: Message | None) -> Message:
    """Several messages read as one."""
    return Message("common.sentences", {"parts": [part for part in parts if part]})


def _word(value: object, spec: str, lang: str) -> str:
    if isinstance(value, Message):
        return value.text(lang)
    if "|" in spec:
        one, many = spec.split("|")
        number = len(value) if isinstance(value, (list, tuple)) else value
        return one if number in (1, -1) else many
    if isinstance(value, (list, tuple)):
        words = [_word(item, "", lang) for item in value]
        if spec in ("and", "or") and len(words) > 1:
            return f"{', '.join(words[:-1])} {catalogue('common', lang)[spec]} {words[-1]}"
        return (" " if spec == "space" else ", ").join(words)
    return str(value)


@cache
def catalogue(area: str, lang: str) -> dict[str, str]:
    import yaml

    path = os.path.join(os.path.dirname(__file__), lang, f"{area}.yaml")
    if not os.path.exists(path):
        return {}
    with open(path, encoding="utf-8") as file:
        entries: dict[str, str] = yaml.load(file.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return entries


@cache
def _template(key: str, lang: str) -> tuple[tuple[str, str | None, str], ...]:
    area, _, name = key.partition(".")
    template = catalogue(area, lang).get(name) or catalogue(area, "en")[name]
    return tuple((literal, field, spec or "") for literal, field, spec, _ in Formatter().parse(template))


def language_of_locale() -> str:
    """The user's language if we speak it, else English."""
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if setting is None and os.name == "nt":
        import locale

        name = (locale.getlocale()[0] or "").lower()
        setting = {"spa": "es", "por": "pt"}.get(name[:3], name)
    return next((part[:2].lower() for part in (setting or "").split(":") if part[:2].lower() in LANGUAGES), "en")
