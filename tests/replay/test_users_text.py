"""Markup and escape sequences in a record stay text."""

from replay.builders import one_hand, screens, words_of

from support import run

NAME = "[b]<i>$x"
MARKUP = "[/b][@click=quit]</script><img>"
ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b31m\u202e"
PLAY = f"{NAME}: 4e {{{MARKUP} {ESCAPES}}}\n( {NAME}: 7o )\n( {NAME}: 7o; Beto: [/x]\x1b[2J )"
RECORD = one_hand(PLAY, players=f"{NAME}, Beto", header=f"event: {MARKUP}\x1b[2J")


def is_inert(text):
    return not set(text) & set("\x1b\x07\x9b\u202e")


def test_in_print(tmp_path):
    path = tmp_path / "game.truco"
    path.write_text(RECORD, encoding="utf-8")
    text = run("replay", path).output
    assert NAME in text and text.count(MARKUP) == 2 and is_inert(text)
    assert is_inert(run("replay", path, "--quiz", stdin=ESCAPES + "\n").output)


def test_in_the_viewer_and_its_menus():
    seen = screens(words_of(RECORD), "t", '"[/x]"', "escape right", "v", "down enter right")
    assert all(NAME in screen and is_inert(screen) for screen in seen)
    assert MARKUP in seen[0] and "[/x]" in seen[2] and MARKUP in seen[3] and "Unreadable" in seen[5]


def test_in_the_source_of_the_page():
    page = run("replay", "-", "--html", "-", stdin=RECORD).output
    assert page.count("</script>") == 2 and "<img" not in page and "<i>" not in page and is_inert(page)
