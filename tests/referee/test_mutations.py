"""Valid records, damaged: whatever comes of them is a sound verdict, never a crash."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from soundness import check_record

from support import NAMES, TABLES, opening, random_game
from truco_rules import write_record
from truco_rules.play.recording import record_game

STRAYS = ["hand", "void", "trick: tie", "trick: Ana", "mano: Beto", "award Ana: 3", "result: 1-1", "(", ")", "{", "}"]
PHRASES = ["unknown", "hide", "3x", "33", "son buenas", "no show", "fold", "all in", "flor", "quiero", "declares pair"]


def damage(lines, random):
    at, other = random.randrange(2, len(lines)), random.randrange(2, len(lines))
    name = random.choice(NAMES[:2])
    label, _, phrase = lines[at].partition(": ")
    match random.randrange(8):
        case 0:
            lines[at] = ""
        case 1:
            lines.insert(at, lines[other])
        case 2:
            lines[at], lines[other] = lines[other], lines[at]
        case 3:
            lines[at] = f"{name}: {phrase}"
        case 4:
            lines.insert(at, f"{name}: {random.choice(PHRASES)}")
        case 5:
            lines.insert(at, random.choice(STRAYS))
        case 6:
            lines.append(f"{name}: shows {phrase}")
        case _:
            lines[at] = f"{label}: {phrase[:-1]}{random.choice('xeo?♠')}"


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32))
def test_a_damaged_record_gets_a_sound_verdict(name, players, solo, seed):
    random, start = Random(seed), opening(name, players, solo)
    lines = write_record(record_game(start, random_game(start, seed, most_hands=2))).splitlines()
    for _ in range(random.randint(1, 4)):
        damage(lines, random)
    assert check_record("\n".join(lines))
