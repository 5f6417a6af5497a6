"""`truco play`."""

import os
import re
import signal
import subprocess
import sys
from functools import partial
from random import Random

import pytest
from web.harness import PATIENCE, TRUCO

from support import TABLES, run, verdict_on
from truco_rules import load_ruleset
from truco_rules.errors import TrucoError
from truco_rules.layout import Printer, unstyled
from truco_rules.messages import say
from truco_rules.notation.phrases import vocabulary
from truco_rules.play.game import play_on
from truco_rules.play.hand import Dealt
from truco_rules.terminal.screen import Screen
from truco_rules.terminal.session import TerminalGame


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def play(typed, *options):
    """What was shown, and the record."""
    result = run("play", "--name", "Ana", "--bot", "steady", *options, stdin=typed)
    assert result.exit_code == 0, result.output
    path = re.search(r"(\S+\.truco)\.$", result.stdout)[1]
    with open(path, encoding="utf-8") as file:
        return result.stdout, file.read()


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_whatever_is_offered_can_be_played_at_any_table(name, players, solo):
    random, lines, typed = Random(players), [], []

    def ask(prompt):
        if len(typed) == 25:
            raise EOFError
        menu = "\n".join(lines[max(n for n, line in enumerate(lines) if line.startswith("You hold")) :])
        choices = re.findall(r"\[(\d+)\]", menu) + re.findall(r"any .+? such as (.+?)(?:   |$)", menu, re.M) * 3
        typed.append(random.choice(choices + [""] * 2 * ("Enter" in menu)) if prompt == "> " else "")
        return typed[-1]

    screen = Screen(0, Printer("en", 200, lambda text, role: f"!{text}" if role == "bad" and text[0] != " " else text))
    game = TerminalGame(load_ruleset(name), "Ana", "random", (players, solo), 1, screen, lines.extend, ask)
    game.run(lambda: None)
    assert [line for line in lines if line.startswith("!")] == []
    verdict = verdict_on(game.record(name))
    assert verdict.status == "clean" and "\nAna: " in game.record(name)


def test_a_whole_game_ends_with_its_winner():
    shown, record = play("1\n" * 300, "--seed", 5)
    verdict = verdict_on(record)
    assert verdict.status == "clean"
    assert "Game to {}: Ana {}, Bot {}.".format(("Ana", "Bot")[verdict.winner], *verdict.score) in shown


@pytest.fixture
def stack_deck(monkeypatch):
    """Call it to choose the cards of every deal."""

    def stack(*hands, turn_up=""):
        def dealt(scoreboard, random):
            read = vocabulary(scoreboard.rules).read_cards
            return Dealt(tuple(map(read, hands)), read(turn_up) if turn_up else ())

        monkeypatch.setattr("truco_rules.terminal.session.play_on", partial(play_on, shuffle=dealt))

    return stack


def test_actions_are_typed_as_in_a_record(stack_deck):
    stack_deck("4c 7o 1e", "3b 2b 5o")
    shown, record = play("returco\n3b\n9\nretruco\n¡Envido!\nAna: ancho de espada {a ver}\nsiete de oros\nquit\n")
    assert "[1] 1e   [2] 7o   [3] 4c   [4] truco   [5] envido   [6] mazo" in shown
    for complaint in ('"retruco"', "not among the cards you hold", "There is no 9"):
        assert complaint in " ".join(shown.split())
    assert (
        "Ana: envido\nBot: quiero\nAna: 7\nBot: 25\nAna: 1e {a ver}\nBot: 5o\nAna: 7o\nBot: 2b\nresult: 1-2\n" in record
    )
    assert "3b" not in shown.replace("> 3b", "")


def test_a_call_can_be_made_out_of_turn_or_let_pass(stack_deck):
    stack_deck("4c 7o 1e", "3b 2b 5o")
    assert "hand 2\ndeal Ana: 4c 7o 1e\ndeal Bot: 3b 2b 5o\nAna: envido\n" in play("mazo\nenvido\n")[1]
    assert play("mazo\n\n")[1].endswith("deal Bot: 3b 2b 5o\nBot: 5o\n")


def test_an_amount_follows_the_number_or_is_asked_for(stack_deck):
    stack_deck("As Ah Kd 9c 5s 2h", "Qs Qh Jd 8c 4s 3h", turn_up="7d 6c")
    shown, record = play("2 500\n2\nlots\n2\n12\nas ah\n", "tricky-poker", "--honest")
    assert "Type s c d h for ♠ ♣ ♦ ♥." in shown and "[2] envido 5…95" in shown
    assert shown.count("The amount must be from 5 to 95.") == 2
    assert "Ana: envido 12\nBot: call\n" in record and "Ana: A♠ A♥\n" in record


def test_a_letter_of_two_suits_means_the_card_that_is_held(stack_deck):
    stack_deck("4♥ K♠ 5♦", "3♠ 2♠ 6♦", turn_up="Q♦")
    assert "Ana: 4♥\n" in play("4c\n", "paulista", "--players", 2)[1]


def test_the_choice_at_a_special_hand_is_put_as_a_question(folder):
    (folder / "short.yaml").write_text("extends: paulista\nmatch: {target: 2}\n")
    shown, _ = play("1\n" * 20, "short.yaml", "--players", 2, "--seed", 1)
    assert re.search(r"Ana: play the .+\? 3 points if played, 1 point if given up", shown)


def test_a_seed_deals_the_same_cards_however_they_are_played():
    def deals(typed, seed):
        return re.findall("deal .*", play(typed, "--seed", seed)[1])[:4]

    assert deals("1\n" * 9, 7) == deals("mazo\n" * 3, 7) != deals("mazo\n" * 3, 8)


def test_a_house_rule_is_found_from_where_the_record_is(folder):
    (folder / "games").mkdir()
    (folder / "club.yaml").write_text("extends: mano-a-mano\nmatch: {target: 2}\n")
    _, record = play("1\n" * 30, "club.yaml", "-o", "games/one.truco")
    assert record.startswith("ruleset: ../club.yaml\n") and run("referee", "games").exit_code == 0


def test_it_speaks_the_player_s_language():
    shown, _ = play("ayuda\nsalir\n", "--lang", "es")
    assert "Tenés" in shown and "entre llaves" in shown and "El registro quedó en" in shown


def test_no_game_is_written_over(folder):
    play("")
    play("")
    first, _ = folder.iterdir()
    before = first.read_bytes()
    result = run("play", "-o", first, stdin="")
    assert result.exit_code == 2 and "already exists" in result.stderr and first.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "complaint"),
    [(("--players", 4), "played by 2 players, not 4"), (("--name", "a;b"), "A name has"), (("-o", "no/x"), "no such")],
)
def test_a_game_that_cannot_be_is_refused_before_the_deal(folder, options, complaint):
    result = run("play", *options, stdin="")
    assert (result.exit_code, result.stdout, list(folder.iterdir())) == (2, "", []) and complaint in result.stderr


def test_a_record_that_cannot_be_saved_is_printed(monkeypatch):
    def fill_up(path, text, force):
        if "hand" in text:
            raise TrucoError(say("common.file-error", path=path, cause="full"))

    monkeypatch.setattr("truco_rules.cli.play.save", fill_up)
    result = run("play", "--bot", "steady", stdin="mazo\n")
    assert result.exit_code == 2
    assert verdict_on(result.stdout[result.stdout.index("ruleset:") :]).score == (0, 1)


def test_the_file_holds_no_hand_in_play():
    saved, screen = [], Screen(0, Printer("en", 80, unstyled))
    game = TerminalGame(load_ruleset("put"), "Ana", "steady", (2, False), 1, screen, list, lambda prompt: "1")
    game.run(lambda: saved.append(game.record("put")))
    assert len(saved) == game.game.number and all(text.splitlines()[-1].startswith("result:") for text in saved)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_closed_terminal_saves_the_record(folder, name):
    command = [*TRUCO, "play", "--bot", "steady", "--lang", "en", "-o", "game.truco"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, text=True) as process:
        process.stdin.write("truco\n")
        process.stdin.flush()
        next(line for line in process.stdout if "Bot: quiero" in line)
        os.kill(process.pid, getattr(signal, name))
        assert process.wait(PATIENCE) == 130
        assert "Traceback" not in process.stderr.read()
    record = (folder / "game.truco").read_text(encoding="utf-8")
    assert record.endswith("Player: truco\nBot: quiero\n") and verdict_on(record).status == "clean"


def test_a_lie_is_caught_at_the_end_of_the_hand_unless_the_table_is_honest(stack_deck):
    stack_deck("1e 1b 4c", "7o 5o 4e")
    shown, record = play("envido\n33\n1e\n\n1b\n\nquit\n", "argentino")
    assert shown.index("Ana +2 envido") < shown.index("Ana: 1b") < shown.index("Ana said 33")
    assert verdict_on(record).score == (1, 2)
    assert "Ana: 4\nBot: 32" in play("envido\nquit\n", "argentino", "--honest")[1]


def test_partners_talk_and_signal(stack_deck):
    stack_deck("1e 3b 4c", "5o 6o 4e", "1b 2c 5c", "7e 12o 11b")
    shown, record = play("talk\ntalk 1\ntalk 6\nquit\n", "argentino", "--players", 4, "--seed", 1)
    assert "Bot 2: winks (1b)" in shown and "[6] raises the eyebrows (1e)*" in shown
    assert "Bot 2: Leave it to me" in shown and "{Ana raises the eyebrows, a signal for 1e." in record
