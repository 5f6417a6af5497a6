from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest
from web.harness import Clock, open_lobby, serving

from truco_rules.notation.phrases import vocabulary
from truco_rules.play.hand import Dealt
from truco_rules.web.settings import Settings


@pytest.fixture
def site(tmp_path):
    with serving(tmp_path) as running:
        yield running


@pytest.fixture
def lobby(tmp_path, clock):
    opened = open_lobby(tmp_path, Settings())
    with closing(opened.store):
        yield opened


@pytest.fixture
def clock(monkeypatch):
    turned = Clock()
    monkeypatch.setattr("truco_rules.web.host.asyncio", SimpleNamespace(get_running_loop=lambda: turned))
    return turned


@pytest.fixture
def stack_deck(monkeypatch):
    """Call it to choose the first mano, and the cards of every deal."""

    def stack(*hands, mano=0, turn_up=""):
        def dealt(scoreboard, random):
            read = vocabulary(scoreboard.rules).read_cards
            return Dealt(tuple(map(read, hands)), read(turn_up) if turn_up else ())

        source = Random(0)
        source.randrange = lambda seats: mano
        monkeypatch.setattr("truco_rules.web.room._RANDOM", source)
        monkeypatch.setattr("truco_rules.web.room.shuffled", dealt)

    return stack
