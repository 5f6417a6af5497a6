"""Messages as a key and arguments; the words are looked up last, in the reader's language.

The key `area.name` is the entry `name` in `LANGUAGE/area.yaml`. In a template, `{n:point|points}` picks a
word by number, and `{items:and}` joins a list, as do `or` and `nor`. An argument may itself be a message.
"""

import os
import re
from collections.abc import Callable
from functools import cache
from string import Formatter
from typing import Any, Final, NamedTuple, TypeVarTuple

from truco_rules.shipped import kept, plain_yaml

LANGUAGES: Final = ("en", "es", "pt")
# Before its own sound, Spanish "y" becomes "e" and "o" becomes "u": "Ana e Inés", "copas u oros", "7 u 8".
_BEFORE_ITS_SOUND = {"y": (r"\W*([ií]|h[ií](?![aeo]))", "e"), "o": (r"\W*(h?[oó]|8|11(?!\d))", "u")}
_Facts = TypeVarTuple("_Facts")


class Message(NamedTuple):
    key: str
    args: dict[str, Any]

    def text(self, lang: str = "en") -> str:
        parts = _template(self.key, lang)
        return "".join(
            [words + _word(self.args[field], spec, lang) if field else words for words, field, spec in parts]
        )

    def resolved(self) -> "Message":
        """With nothing deferred, so that two messages can be compared."""
        return self

    def __str__(self) -> str:
        return self.text()


class _Sentences(Message):
    __slots__ = ()

    def text(self, lang: str = "en") -> str:
        return " ".join(filter(None, [part.text(lang) for part in self.args["parts"] if part]))

    def resolved(self) -> Message:
        return sentences(*[part.resolved() for part in self.args["parts"] if part])


class _Deferred(Message):
    __slots__ = ()

    def text(self, lang: str = "en") -> str:
        return self.resolved().text(lang)

    def resolved(self) -> Message:
        message: Message = self.args["compose"](*self.args["facts"])
        return message.resolved()

    def __reduce__(self) -> tuple[Any, ...]:
        return _in_every_language(self)


class _Spoken(Message):
    __slots__ = ()

    def text(self, lang: str = "en") -> str:
        return str(self.args["words"](lang))

    def __reduce__(self) -> tuple[Any, ...]:
        return _in_every_language(self)


def _in_every_language(message: Message) -> tuple[Any, ...]:
    """For another process, to which a function cannot be sent."""
    return by_language, ({lang: message.text(lang) for lang in LANGUAGES}.__getitem__,)


def say(key: str, /, **args: object) -> Message:
    return Message(key, args)


def sentences(*parts: Message | None) -> Message:
    """Several messages read as one."""
    return _Sentences("", {"parts": parts})


def deferred(compose: Callable[[*_Facts], Message], *facts: *_Facts) -> Message:
    """The message `compose(*facts)`, put together only if someone reads it."""
    return _Deferred("", {"compose": compose, "facts": facts})


def by_language(words: Callable[[str], str]) -> Message:
    """Words that are not in the catalogues, such as the notation's."""
    return _Spoken("", {"words": words})


def _word(value: object, spec: str, lang: str) -> str:
    if isinstance(value, Message):
        return value.text(lang)
    if "|" in spec:
        one, many = spec.split("|")
        number = len(value) if isinstance(value, (list, tuple)) else value
        return one if number in (1, -1) else many
    if isinstance(value, (list, tuple)):
        words = [_word(item, "", lang) for item in value]
        if spec in ("and", "or", "nor") and len(words) > 1:
            return f"{', '.join(words[:-1])} {_joining(catalogue('common', lang)[spec], words[-1])} {words[-1]}"
        return (" " if spec == "space" else ", ").join(words)
    return str(value)


def _joining(conjunction: str, following: str) -> str:
    sound, changed = _BEFORE_ITS_SOUND.get(conjunction, ("", conjunction))
    return changed if re.match(sound, following, re.I) else conjunction


@cache
def catalogue(area: str, lang: str) -> dict[str, str]:
    path = os.path.join(os.path.dirname(__file__), lang, f"{area}.yaml")
    return kept(path, plain_yaml) if os.path.exists(path) else {}


@cache
def _template(key: str, lang: str) -> list[tuple[str, str | None, str]]:
    """Each run of words, with the field that follows it and its spec."""
    area, _, name = key.partition(".")
    template = catalogue(area, lang).get(name) or catalogue(area, "en")[name]
    return [(words, field, spec or "") for words, field, spec, _ in Formatter().parse(template)]


def language_of_locale() -> str:
    """The user's language if we speak it, else English."""
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if setting is None and os.name == "nt":
        import locale

        name = (locale.getlocale()[0] or "").lower()
        setting = {"spa": "es", "por": "pt"}.get(name[:3], name)
    return next((part[:2].lower() for part in (setting or "").split(":") if part[:2].lower() in LANGUAGES), "en")
