import pytest
from replay.builders import COUNTING, DISPUTE, ELEVEN, POKER, one_hand, random_record, screens, words_of

from support import NAMES, TABLES
from truco_rules.messages import LANGUAGES
from truco_rules.notation.writer import write_record
from truco_rules.replay.scene import plays_of, scene_at
from truco_rules.replay.viewer.table import tricks_in_sight
from truco_rules.ruleset.cards import card_name


def shows(screen, move):
    """Whether the notes are those of this move."""
    return f"╭─ {move} ─" in screen


def test_stepping_forward_and_back():
    start, called, end, next_hand, back, home = screens(words_of(COUNTING), "right", "end", "space", "left", "home")
    assert shows(start, "The deal") and "Ana 8, Beto 9 (to 15)" in start and "Counting the cards" in start
    assert "Beto to answer envido: 2 points if accepted, 1 point if declined" in called
    assert shows(end, "Result: 10-11") and "Ana +2 truco" in end
    assert "Hand 2 (2/3)" in next_hand
    assert back == end and home == start


def test_jumping_by_hand():
    start, last, beyond, earlier, chosen = screens(words_of(COUNTING), "n", "n", "p", "g up enter", hand=1)
    assert "Hand 2 (2/3)" in start and "Hand 3 (3/3)" in last and "This is the end." in beyond
    assert "Hand 2 (2/3)" in earlier and "Hand 1 (1/3)" in chosen


def test_jumping_by_finding():
    _, first, second, back = screens(words_of(DISPUTE), "f", "f", "F")
    assert shows(first, "Ana: 33") and "False count" in first
    assert "The table wrote 14-14" in second
    assert shows(back, "Ana: 33")


def test_an_illegal_variation_is_found_and_flagged():
    _, found = screens(words_of(ELEVEN), "f")
    assert shows(found, "Ana: truco ??") and "Call not allowed" in found and "illegal, Bruno & Davi +3" in found


def test_entering_and_leaving_nested_variations():
    keys = ("right right", "v", "right v", "end", "escape", "escape")
    _, move, inside, deeper, outcome, middle, outside = screens(words_of(COUNTING), *keys, hand=1)
    assert "Ana: 1e ?? … → Beto +1" in move
    assert shows(inside, "Ana: 1e ??") and shows(deeper, "Ana: 4b") and shows(outcome, "Result: 10-12")
    assert shows(middle, "Ana: 3c") and shows(outside, "Ana: 3c !!")


def test_choosing_among_variations():
    _, menu, second = screens(words_of(one_hand("Ana: 4e (Ana: 7o) (Ana: mazo)")), "right v", "down enter")
    assert "Instead of this" in menu and shows(second, "Ana: mazo")


def test_trying_another_action():
    keys = ("t down enter", "t", '"1b"', "ctrl+u", '"1e"', "escape")
    _, picked, _, refused, _, typed, left = screens(words_of(COUNTING), *keys, hand=1)
    assert "Your line" in picked and "│ Beto: 7o" in picked
    assert "Try an action" in refused and "1b, holding 1e 3c 4b" in refused
    assert "│ Ana: 1e" in typed and "Try an action" not in typed
    assert shows(left, "The deal")


def test_a_range_of_amounts_is_offered_for_editing():
    _, menu, raised = screens(words_of(one_hand("", "tricky-poker")), "t down", "enter backspace 7 enter")
    assert "Ana: raise to 10..100" in menu
    assert "│ Ana: raise to 17" in raised and "12 to call" in raised


def test_the_quiz_asks_before_each_of_the_players_actions():
    keys = ("end right", "escape", "right", '"envido"', "end right", "enter")
    _, asked, cancelled, _, same, _, other = screens(words_of(COUNTING, quiz=True), *keys, quiz=True)
    assert "What would you do?" in asked and "Ana: envido" not in asked + cancelled
    assert "Nothing proves it wrong." in same and "Mistakes: 0." in same and shows(same, "Ana: envido")
    assert "Something else" in other and shows(other, "Ana: 5b")


def test_long_notes_scroll():
    start, scrolled = screens(words_of(one_hand("{" + "word " * 100 + "finally}")), "j j")
    assert "j k scroll" in start and "finally" not in start and "finally" in scrolled


def test_help_opens_and_closes():
    start, opened, closed = screens(words_of(POKER, lang="es"), "question_mark", "escape")
    assert "Probar otra jugada desde esta posición" in opened and closed == start


def test_a_tiny_terminal_still_steps():
    assert "Hand 2" in screens(words_of(POKER), "t escape n", size=(30, 10))[-1]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_table_fits_80_by_24_with_long_names(table):
    text = write_record(random_record(table, seed=5, hands=1))
    for name in NAMES:
        text = text.replace(name, f"{name} de los Santos Etcheverry")
    words = words_of(text, lang=LANGUAGES[TABLES.index(table) % 3])
    line = words.replay.hand(0)
    for screen, step in zip(screens(words, "end"), (line.steps[0], line.steps[-1]), strict=True):
        rows = screen.split("\n")
        assert len(rows) == 24 and "←→" in rows[-1]
        assert sum(row.startswith("│") for row in rows) >= 7
        for place in scene_at(line, step).places:
            row = next(row for row in rows[1:] if row[3:].startswith(place.name[:8]))
            plays = plays_of(line, step, place.seat)
            cards = (*place.held, *(card for index in tricks_in_sight(step) for card in plays[index].cards))
            assert all(card_name(card, words.rules.deck.suits) in row for card in cards)
