"""What the desk's page asks for: drafts, moves, questions and rulebooks."""

import json
import os
import shutil
from random import Random

import pytest

from support import NAMES, ROOT, TABLES, opening, run
from truco_rules import load_ruleset
from truco_rules.engine.actions import ActionKind
from truco_rules.errors import TrucoError
from truco_rules.messages import LANGUAGES
from truco_rules.notation.actions import spell_action
from truco_rules.play.hand import LiveHand, random_action, shuffled
from truco_rules.ruleset import builtin_names
from truco_rules.web.desk.draft import read_draft
from truco_rules.web.desk.jobs import JOBS, Order
from truco_rules.web.desk.moves import move_id
from truco_rules.web.desk.shelf import Shelf, club_rulebooks
from truco_rules.web.ruleset_snapshots import Snapshots

SHIPPED = Shelf({})
DUEL = "ruleset: argentino\nplayers: Ana, Beto\nhand\n"
SIX = "ruleset: argentino\nplayers: Ana, Beto, Caro, Dani, Eva, Fito\nscore: 10-12\nhand\n"
FALTA = (ROOT / "examples/disputas/2-falta-envido-en-malas.truco").read_text("utf-8")


def ask(job, text="", lang="en", shelf=SHIPPED, **fields):
    return json.loads(JOBS[job](Order({"text": text, **fields}, shelf, lang)))


def filled(move, cards, forgetting=False):
    """The line that a move writes, given the first answer to each of its blanks."""

    def answer(part):
        match part["ask"]:
            case "cards":
                last = [part["unknown"]] if forgetting and part["unknown"] else []
                return " ".join(cards[: part["most"] - len(last)] + last)
            case "number":
                return str(max(part["low"], 3))
            case "choice":
                return part["options"][forgetting]["text"]
            case "several":
                return "" if forgetting else f" {part['options'][0]}"
        return "" if forgetting else f"{part.get('before', '')}they shouted"

    return "".join(part if isinstance(part, str) else answer(part) for part in move["parts"])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", builtin_names())
def test_every_button_writes_a_line_that_means_what_it_says(name, lang):
    players = max(load_ruleset(name).team_tables)
    text = ask("start", "\n".join(NAMES[:players]), lang, rulebook=name)["text"]
    pad, cards = ask("rule", text, lang)["pad"], [suits[0] for suits in ask("deck", rulebook=name)["ranks"]]
    for forgetting in (False, True):
        for move in pad["players"][1]["moves"] + pad["table"]["moves"]:
            if move["id"].endswith("-one"):
                continue  # It needs the call that it names.
            line = filled(move, cards, forgetting)
            match = read_draft(text + line, SHIPPED)
            assert [problem.message.text() for problem in match.problems] == [], line
            if move["group"] != "table" and move["id"] != "deal":
                (_, entry) = match.hands[0].entries
                meant = "challenge" if move["id"].startswith("ask-") else move["id"].replace("forgotten", "play")
                meant = "claim" if meant.startswith("claim-") else meant
                assert (entry.seat, move_id(entry.action)) == (1, meant), line


@pytest.mark.parametrize(("name", "players", "solo"), [table for table in TABLES if table[1] <= 4])
def test_whatever_is_legal_is_among_the_first_buttons(name, players, solo):
    scoreboard, random = opening(name, players, solo), Random(players)
    hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
    text = ask("start", "\n".join(NAMES[:players]), rulebook=name, solo="yes" * solo)["text"]
    text += f"turn-up: {scoreboard.rules.deck.spell(hand.state.deal.turn_up)}\n" * bool(scoreboard.rules.turn_up)
    while hand.to_act() and not hand.state.claims and len(hand.state.log) < 8:
        action, pad = random_action(hand, random), ask("rule", text)["pad"]
        likely = pad["players"][action.seat]["likely"]
        is_folding = scoreboard.rules.chips and action.kind in (ActionKind.DECLINE, ActionKind.LEAVE)
        assert pad["due"] in hand.to_act(), text
        assert ("fold" if is_folding else move_id(action)) in likely, text
        text += f"{NAMES[action.seat]}: {spell_action(action, hand.state)}\n"
        hand = hand.play(action)


@pytest.mark.parametrize(
    ("play", "due", "first"),
    [
        ("", 0, ["play", "forgotten"]),
        ("Ana: truco", 1, ["accept", "decline"]),
        ("Beto: envido; Ana: quiero", 0, ["claim", "concede"]),
        ("Beto: envido; Ana: quiero; Ana: 27", 1, ["claim", "concede"]),
        ("Beto: envido; Ana: quiero; Ana: 27; Beto: 28", 0, ["play", "forgotten"]),
        ("Beto: envido; Ana: quiero; Ana: 4o", 1, ["play", "forgotten"]),
        ("deal Beto: 7o 6o ?; Ana: 4o", 1, ["play-7o", "play-6o"]),
    ],
)
def test_who_is_next_and_with_what(play, due, first):
    pad = ask("rule", DUEL + play)["pad"]
    assert (pad["due"], pad["players"][due]["likely"][:2]) == (due, first)


@pytest.mark.parametrize(
    ("text", "likely"),
    [
        (DUEL + "Ana: 4o", []),
        (DUEL + "Ana: unknown; Beto: 4o", ["trick"]),
        (DUEL + "Ana: truco; Beto: no quiero", ["result", "hand"]),
        (DUEL.replace("argentino", "uruguayo"), ["turn-up"]),
    ],
)
def test_what_is_likely_of_the_table(text, likely):
    assert ask("rule", text)["pad"]["table"]["likely"] == likely


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (DUEL + "Ana: envido; Beto: quiero; Ana: 27", "No fouls. No count from Beto so far."),
        (DUEL + "Ana: envido; Beto: quiero; Ana: 27; Beto: son buenas", "No fouls."),
        (
            DUEL.replace("argentino", "paulista") + "Ana: 3♦; Beto: 4♦; Ana: 3♠; Beto: 4♠",
            "The turn-up is only assumed.",
        ),
    ],
)
def test_the_summary_says_what_the_score_takes_for_granted(text, summary):
    assert ask("rule", text)["ruling"]["summary"].endswith(summary)


def test_play_can_go_on_after_a_bet_has_won_the_game():
    text = DUEL.replace("hand", "score: 29-0\nhand") + "Ana: envido; Beto: no quiero; Ana: 4o"
    view = ask("rule", text)
    assert (view["ruling"]["winner"], view["pad"]["due"], view["pad"]["players"][1]["likely"][0]) == (0, 1, "play")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_two_calls_made_at_once_can_be_answered_one_by_one(lang):
    text = DUEL.replace("argentino", "gaucho-cbtg") + "Ana: envido\nAna: truco\n"
    for name, call in (("accept-one", " envido"), ("decline-one", " truco")):
        player = ask("rule", text, lang)["pad"]["players"][1]
        assert name == "decline-one" or name in player["likely"]
        speaker, choice = next(move["parts"] for move in player["moves"] if move["id"] == name)
        text += speaker + next(option["text"] for option in choice["options"] if option["text"].endswith(call)) + "\n"
    ruling = ask("rule", text + "Ana: 26; Beto: 28")["ruling"]
    assert (ruling["status"], ruling["score"]) == ("clean", [1, 2])


def test_an_earlier_line_gets_the_buttons_of_its_own_moment():
    view = ask("rule", DUEL + "Ana: truco\nBeto: no quiero\n", before="5")
    assert (view["ruling"]["score"], view["pad"]["due"], view["pad"]["players"][1]["likely"][0]) == (
        [1, 0],
        1,
        "accept",
    )


def test_a_line_of_several_steps_is_not_replaced_by_one_tap():
    lines = ask("rule", DUEL + "Ana: 4o; Beto: 5o\nBeto: truco\n")["lines"]
    assert (lines["4"]["change"], lines["4"]["cards"], lines["5"]["change"]) == (None, ["4o", "5o"], "move")


def test_an_unreadable_line_leaves_the_buttons():
    view = ask("rule", DUEL + "Ana: returco\n")
    assert [(row["kind"], row["line"]) for row in view["ruling"]["rows"]] == [("unreadable", 4)]
    assert view["pad"]["players"][0]["likely"] == ["play", "forgotten"]


TRICKS = "Ana: 3o; Beto: 4o; Ana: 4e; Beto: 3e; Beto: 5o; Ana: unknown"
QUESTIONS = {
    "trick": DUEL + TRICKS,
    "count": DUEL + "Ana: envido; Beto: quiero; Ana: mazo",
    "answer": DUEL + "Ana: truco; Ana: 1e; Beto: 4o; Ana: 1b; Beto: 5o",
    "kind": SIX + "Ana: falta envido; Dani: quiero; Ana: 33; Dani: son buenas",
    "turn-up": DUEL.replace("argentino", "paulista") + "Ana: 3♦; Beto: 4♦; Ana: 2♠; Beto: 5♠",
    "result": DUEL + "Ana: truco; Beto: quiero\nhand\nBeto: mazo",
}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("topic", QUESTIONS)
def test_an_answer_becomes_testimony_that_the_command_reads(topic, lang):
    before = ask("rule", QUESTIONS[topic], lang)
    question = next(question for question in before["questions"] if question["topic"] == topic)
    testimony = filled(question["answers"][0], ["7♦"])
    text = ask("testify", QUESTIONS[topic], lang, testimony=testimony)["text"]
    after = ask("rule", text, lang)
    assert topic not in [question["topic"] for question in after["questions"]]
    assert {"en": "# testimony", "es": "# testimonio", "pt": "# testemunho"}[lang] in text
    written, assumed = (
        json.loads(run("referee", "-", "--json", *options, stdin=record).stdout)
        for record, options in ((text, ()), (QUESTIONS[topic], ("--assume", testimony)))
    )
    for key in ("status", "score", "winner"):
        assert after["ruling"][key] == written[key] == assumed[key]


def test_testimony_keeps_what_it_replaces_and_every_remark():
    record = DUEL + "deal Ana: 7o ? ? {seen} # by Beto\nAna: 7o # loudly\n"
    text = ask("testify", record, testimony="deal Ana: 7o 6o 5o")["text"]
    assert "deal Ana: 7o 6o 5o {seen} # testimony, in place of deal Ana: 7o ? ? # by Beto\nAna: 7o # loudly" in text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("kind", "is_duels"), [("", None), ("duels", True), ("team", False)])
def test_a_start_says_all_that_was_chosen(kind, is_duels, lang):
    text = ask("start", "\n".join(NAMES[:6]), lang, rulebook="argentino", score="7-9", target="15", kind=kind)["text"]
    match = read_draft(text, SHIPPED)
    assert (match.scoreboard.score, match.scoreboard.target, match.hands[0].is_duels) == ((7, 9), 15, is_duels)


@pytest.mark.parametrize(("names", "why"), [("Ana\nana", "ana"), ("Ana\nBeto; hand", "A name"), ("Ana", "2")])
def test_a_start_that_cannot_be_says_why(names, why):
    with pytest.raises(TrucoError, match=why):
        ask("start", names, rulebook="argentino")


@pytest.fixture(scope="module")
def club():
    return Shelf(club_rulebooks(Snapshots([load_ruleset(ROOT / "examples/house-rules/falta-game-in-malas.yaml")])))


def test_the_hand_under_every_rulebook(club):
    rivals = {r["name"]: (r["stands"], r["ruling"]["score"]) for r in ask("rivals", FALTA, shelf=club)["rivals"]}
    assert rivals["argentino"] == ("own", [11, 25])
    assert rivals["falta-game-in-malas.yaml"] == ("other", [11, 30])
    assert rivals["argentino-flor"] == ("same", [11, 25])
    assert rivals["paulista"] == ("unfit", None)


def test_a_record_under_the_clubs_rulebook_reads_the_same_beside_its_file(club, tmp_path, monkeypatch):
    text = ask("adopt", FALTA, shelf=club, rulebook="falta-game-in-malas.yaml")["text"]
    assert text == FALTA.replace("Argentino", "falta-game-in-malas.yaml")
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "examples/house-rules/falta-game-in-malas.yaml", tmp_path)
    (tmp_path / "hand.truco").write_text(text, "utf-8")
    award = ask("rule", text, shelf=club)["ruling"]["rows"][0]
    assert "in falta-game-in-malas.yaml:" in award["text"]
    assert award["text"] in " ".join(run("referee", "hand.truco").stdout.split())


@pytest.mark.parametrize(
    "header",
    ["ruleset: put; players: Ana, Beto", "players: Ana, Beto", "reglas: argentino\nflor: sí\nplayers: Ana, Beto"],
)
def test_another_rulebook_loses_nothing_of_the_header(header):
    text = ask("adopt", f"Table 3\n{header}\nscore: 3-2\nhand\nAna: 3x\n", rulebook="mineiro")["text"]
    view = ask("rule", text)
    assert (view["rulebook"], view["ruling"]["score"], text[:7]) == ("mineiro", [3, 2], "Table 3")


@pytest.mark.parametrize("named", ["Truco Argentino", "builtin/argentino", "sin flor", "ARGENTINO"])
def test_a_rulebook_is_known_by_the_names_that_the_command_knows(named):
    assert ask("rule", DUEL.replace("argentino", named))["rulebook"] == "argentino"


@pytest.mark.parametrize("named", ["{folder}/secret.yaml", "secret.yaml", "./secret.yaml", "secret", "argentine"])
def test_a_ruleset_line_never_reaches_the_disk(named, tmp_path, monkeypatch):
    (tmp_path / "secret.yaml").write_text("extends: argentino\n")
    monkeypatch.chdir(tmp_path)
    looked_at, stat = [], os.stat
    monkeypatch.setattr(os, "stat", lambda path, **options: looked_at.append(str(path)) or stat(path, **options))
    text = DUEL.replace("argentino", named.format(folder=tmp_path))
    assert ask("rule", text)["rulebook"] == ("argentino" if named == "argentine" else None)
    ask("rivals", text)
    JOBS["ruling"](Order({"text": text}, SHIPPED, "en"))
    assert [path for path in looked_at if "secret" in path or "argentine" in path] == []


def test_two_games_are_refused():
    with pytest.raises(TrucoError, match="line 5"):
        ask("rule", DUEL + "Ana: mazo\n" + DUEL)
