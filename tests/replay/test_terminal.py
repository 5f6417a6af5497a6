"""The command at a real terminal."""

import os
import re
import select
import subprocess
import sys

import pytest
from replay.builders import GAMES

pty = pytest.importorskip("pty")

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[34][0-8]|9[0-7]|10[0-7])[;m]")
FULL_SCREEN = "\x1b[?1049h"
PATIENCE = 120


def at_a_terminal(*options, key="q", **settings):
    """All that is written. The key is pressed once the viewer has drawn itself."""
    ours, theirs = pty.openpty()
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    env |= {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "COLUMNS": "80", "LINES": "24"} | settings
    command = [sys.executable, "-P", "-c", "from truco_rules.cli.main import main; main()", "replay", "--lang", "en"]
    command += [GAMES / "counting-the-cards.truco", *options]
    written = b""
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        os.close(theirs)
        try:
            while select.select([ours], [], [], PATIENCE)[0] and (chunk := _read(ours)):
                written += chunk
                if key and b"quit" in written:
                    key = os.write(ours, key.encode()) and ""
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
            os.close(ours)
    return written.decode()


def _read(terminal):
    try:
        return os.read(terminal, 65536)
    except OSError:  # how Linux says that the other end is closed
        return b""


def test_the_viewer_opens_in_colour_and_gives_the_screen_back():
    written = at_a_terminal("--quiz")
    assert FULL_SCREEN in written and COLOUR.search(written)
    assert "Same as the record: 0 of 0." in written.split("\x1b[?1049l")[1]


def test_the_viewer_honours_no_color_and_ctrl_c():
    written = at_a_terminal(key="\x03", NO_COLOR="1")
    assert FULL_SCREEN in written and "12o" in written and not COLOUR.search(written)


def test_plain_prints_in_colour_unless_told_not_to():
    written = at_a_terminal("--plain")
    assert FULL_SCREEN not in written and COLOUR.search(written)
    assert "\x1b" not in at_a_terminal("--plain", NO_COLOR="1")
