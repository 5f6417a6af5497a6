"""`--help` in three languages, and output for a terminal that lacks some characters."""

import codecs
import inspect

import click
import pytest

from support import commands, run
from truco_rules.cli.help_pages import translations
from truco_rules.cli.plain_letters import STAND_INS


def test_every_paragraph_of_help_is_translated_and_none_is_left_over():
    texts = set()
    for _, command in commands():
        texts |= {part for part in inspect.cleandoc(command.help).split("\n\n") if not part.startswith("\b")}
        texts |= {param.help for param in command.params if isinstance(param, click.Option) and param.help}
    clicks_own = {"Usage:", "Options", "Commands", "Example:", "default:", "Show this message and exit."}
    assert {" ".join(text.split()) for text in texts} | clicks_own == set(translations())
    assert all(entry["es"] and entry["pt"] for entry in translations().values())


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--help", "--lang", "es"], ["Uso: truco", "Comandos:", "Falla sobre partidos"]),
        (["--lang=pt", "referee", "-h"], ["Opções:", "Exemplo:", "truco referee final.truco", "Julga como se"]),
        (["rules", "check", "--help", "--lang", "es"], ["Busca errores", "[por defecto: "]),
    ],
)
def test_help_speaks_the_language_asked_for(args, words):
    printed = " ".join(run(*args).stdout.split())
    assert [word for word in words if word not in printed] == []


@pytest.mark.parametrize(("locale", "shown"), [("en_GB", b"4c 7h -> mao"), ("pt_BR", b"4p 7c -> mao")])
def test_suits_become_the_readers_letters(monkeypatch, locale, shown):
    monkeypatch.setenv("LANGUAGE", locale)
    assert codecs.encode("4♣ 7♥ → mão", "ascii", STAND_INS) == shown
