"""Series, walkovers and tie-breaks in the standings, and who is who."""

import csv
import io
import json
import os
from pathlib import Path

import pytest
from club.test_standings import game, rows, table

from support import run

CBTG = "extends: gaucho-cbtg"
FIGURES = ("name", "series_won", "won", "lost", "points_for", "points_against")
ONE_SERIES = [("Ana", 1, 2, 1, 70, 87), ("Beto", 0, 1, 2, 87, 70)]
LAST_HAND = "hand\nAna: truco; Beto: no quiero"


def header(players, *lines, ruleset="argentino"):
    return "\n".join((f"ruleset: {ruleset}", f"players: {players}", *lines, ""))


@pytest.mark.parametrize(
    "text",
    [
        game("Ana, Beto", "30-28, 10-30, 30-29"),
        header("Ana, Beto", "chico 1: 30-28", "chico 2: 10-30", "bueno: 30-29"),
        game("Ana, Beto", "30-28", "best-of: 3") + game("Beto, Ana", "30-10") + game("Ana, Beto", "30-29"),
        "".join(game("Ana, Beto", score, "best-of: 3") for score in ("30-28", "10-30", "30-29")),
        game("Ana, Beto", "30-28, 10-30, 29-29", LAST_HAND),
        game("Ana, Beto", "29-28", LAST_HAND + "\nchico 2: 10-30\nbueno: 30-29"),
        game("Ana, Beto", "30-28", "best-of: 3") + header("Ana, Beto", "chico 2: 10-30", "bueno: 30-29"),
        # The sheet, and the record of a dispute in its last game.
        game("Ana, Beto", "30-28, 10-30, 30-29") + game("Ana, Beto", "30-28, 10-30, 29-29", LAST_HAND),
        game("Ana, Beto", "30-28, 10-30, 30-29") + header("Ana, Beto", "bueno: 29-29", LAST_HAND),
    ],
)
def test_every_way_to_write_a_series_counts_the_same(save, text):
    found = table(save(text))
    assert (rows(found["players"], *FIGURES), found["counted"], found["not_counted"]) == (ONE_SERIES, 3, [])


def test_a_dispute_in_mid_series_does_not_repeat_the_games_before_it(save):
    dispute, sheet = game("Ana, Beto", "30-28, 3-3", LAST_HAND), game("Ana, Beto", "30-28, 10-30, 30-29")
    for text in (dispute + sheet, sheet + dispute):
        found = table(save(text))
        assert (rows(found["players"], *FIGURES), rows(found["not_counted"], "reason")) == (
            ONE_SERIES,
            [("unfinished",)],
        )


def test_a_second_series_starts_once_the_first_is_decided(save):
    scores = ("30-1", "30-2", "3-30", "4-30")
    found = table(save("".join(game("Ana, Beto", score, "best-of: 3") for score in scores)))
    assert [series["winner"] for series in found["series"]] == [0, 1]


def test_a_game_played_after_the_series_is_won_belongs_to_it(save):
    text = game("Ana, Beto", "30-1", "best-of: 3") + game("Ana, Beto", "30-2") + game("Ana, Beto", "3-30")
    assert rows(table(save(text))["players"], "name", "series_won", "won") == [("Ana", 1, 2), ("Beto", 0, 1)]


def test_an_unfinished_series_is_listed_and_won_by_nobody(save):
    result = run("standings", save(game("Ana, Beto", "30-28, 10-30")), "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, rows(found["not_counted"], "reason")) == (1, [("unfinished-series",)])
    assert rows(found["players"], "series_played", "played") == [(0, 2), (0, 2)]


@pytest.mark.parametrize(
    ("rules", "lines", "first"),
    [
        ("extends: argentino", ["walkover: Beto"], ("Beto", 1, 1, 0, 30, 0)),
        ("extends: argentino", ["best-of: 3", "walkover: Beto", "target: 15"], ("Beto", 1, 2, 0, 30, 0)),
        ("extends: argentino", ["best-of: 3", "score: 30-20", "walkover: Beto"], ("Beto", 1, 2, 1, 80, 30)),
        ("extends: tricky-poker", ["walkover: Beto"], ("Beto", 1, 1, 0, 200, 0)),
        ("extends: argentino", ["score: 14-21", "on-time: Beto"], ("Beto", 1, 1, 0, 21, 14)),
        ("extends: argentino", ["score: 30-2, 14-21", "on-time: Beto"], ("Beto", 1, 1, 1, 23, 44)),
        (CBTG, ["score: 24-20, 25-10"], ("Ana", 1, 3, 0, 73, 30)),
        (CBTG, ["score: 24-20, 1-24, 24-10"], ("Ana", 1, 2, 1, 49, 54)),
        (CBTG, ["walkover: Ana"], ("Ana", 1, 3, 0, 72, 0)),
        (CBTG, ["score: 24-20", "best-of: 1"], ("Ana", 1, 1, 0, 24, 20)),
    ],
)
def test_games_that_were_not_played_out(save, rules, lines, first):
    found = table(save(header("Ana, Beto", *lines, ruleset=save(rules, "club.yaml"))))
    assert (rows(found["players"], *FIGURES)[0], found["not_counted"]) == (first, [])


def test_the_rule_sheet_states_the_series():
    sheet = " ".join(run("rules", "show", "gaucho-cbtg").stdout.split())
    assert all(words in sheet for words in ("the best of 3 games", "with 24 to 0", "points for, the result between"))
    assert "Tournaments" not in run("rules", "show", "gaucho").stdout


def test_a_walkover_against_the_score_is_not_counted(save):
    found = table(save(game("Ana, Beto", "30-20", "walkover: Beto")))
    assert (found["counted"], rows(found["not_counted"], "reason")) == (0, [("undetermined",)])


def ranks(save, order, *games):
    save(f"extends: argentino\nseries: {{rank_by: {order}}}", "club.yaml")
    text = "".join(game(players, score, ruleset="club.yaml") for players, score in games)
    return rows(table(save(text))["players"], "rank", "name")


def test_each_tie_break_gives_its_own_order(save):
    games = ("Ana, Beto", "30-29"), ("Beto, Caro", "30-20"), ("Eva, Dani", "30-0")
    assert [name for _, name in ranks(save, "[games, points]", *games)[:3]] == ["Beto", "Ana", "Eva"]
    assert [name for _, name in ranks(save, "[games, difference]", *games)[:3]] == ["Eva", "Beto", "Ana"]
    # Eva met neither of the others, so the results among the three say nothing.
    assert ranks(save, "[games, head-to-head]", *games)[:3] == [(1, "Ana"), (1, "Beto"), (1, "Eva")]
    assert ranks(save, "[games, head-to-head]", *games[:2]) == [(1, "Ana"), (2, "Beto"), (3, "Caro")]


def test_three_who_beat_each_other_go_by_the_next_tie_break(save):
    games = ("Ana, Beto", "30-29"), ("Beto, Caro", "30-10"), ("Caro, Ana", "30-20")
    assert ranks(save, "[games, head-to-head, points]", *games) == [(1, "Beto"), (2, "Ana"), (3, "Caro")]


def test_groups_hold_whole_series_and_whatever_has_no_tag(save):
    text = game("Ana, Beto", "30-1", "best-of: 3\nGrupo: 10") + game("Ana, Beto", "30-2")
    text += game("Caro, Dani", "30-3", "grupo: 9") + game("Eva, Fito", "30-4")
    found = table(save(text), "--by", "grupo")
    assert [(g["group"], g["players"][0]["won"]) for g in found["groups"]] == [("9", 1), ("10", 2), (None, 1)]
    printed = run("standings", "game.truco", "--by", "grupo", "--csv").stdout
    assert [row["group"] for row in csv.DictReader(io.StringIO(printed))] == ["9", "9", "10", "10", "", ""]
    result = run("standings", "game.truco", "--by", "zona")
    assert (result.exit_code, "grupo" in result.stderr) == (2, True)


def test_a_tag_above_the_ruleset_stays_with_its_own_match(save):
    text = "group: A\n" + game("Ana, Beto", "30-1") + "group: B\n" + game("Caro, Dani", "30-2")
    found = table(save(text), "--by", "group")
    assert [(g["group"], g["players"][0]["name"]) for g in found["groups"]] == [("A", "Ana"), ("B", "Caro")]


def test_text_files_and_linked_folders_are_read_once(save):
    save(game("Ana, Beto", "30-1"), "night/table 1.TXT")
    save("Bring the cards.\nAna v Beto is at nine.", "night/notes.txt")
    save(game("Caro, Dani", "30-2"), "elsewhere/2.truco")
    os.symlink("../elsewhere", "night/late")
    os.symlink("../night", "elsewhere/back")
    found = table("night")
    assert (found["counted"], found["not_counted"]) == (2, [])


def test_an_annotated_copy_is_counted_once(save):
    save(game("Ana, Beto", "29-20", "round: 1\n" + LAST_HAND + "\nAna: quiero"), "t/a.truco")
    annotated = "round: 1\nannotator: Eva\nhand\ndeal ana: 1e ? ?\nana: ¡truco! {bold}\nBeto: decline ?\nAna: quiero"
    save("Final\n" + game("ANA, Beto", "29 a 20", annotated), "t/b.truco")
    found = table("t")
    assert (found["counted"], rows(found["not_counted"], "reason")) == (1, [("copy",)])
    assert found["players"][0]["fouls"] == 1
    save(game("Ana, Beto", "29-20", annotated.replace("round: 1", "round: 2")), "t/b.truco")
    assert table("t")["counted"] == 2


def test_one_sheet_may_list_the_same_score_twice(save):
    found = table(save(game("Ana, Beto", "30-0", "best-of: 3") * 2))
    assert (found["counted"], len(found["notes"]), found["series"][0]["winner"]) == (2, 1, 0)


def test_a_pair_entered_as_one_player_is_the_same_in_either_order(save):
    hand = "hand\n{}: truco; {}: no quiero"
    text = game("Tito y Raúl, Ana y Bea", "29-3", hand.format("Tito y Raúl", "Ana y Bea"))
    text += game("Raúl y Tito, Bea y Ana", "29-4", hand.format("Raúl y Tito", "Bea y Ana"))
    found = table(save(text + game("Raul, Ana, Tito, Bea", "30-5")))
    assert rows(found["partnerships"], "name", "won") == [("Raúl & Tito", 3), ("Ana & Bea", 0)]


def test_a_name_in_two_pairs_is_two_people_unless_partners_rotate(save):
    found = table(save(game("Juan, Ana, Eva, Bea", "30-1") + game("Caro, Juan, Dani, Fito", "30-2")))
    juans = [row for row in rows(found["players"], "name", "won") if "Juan" in row[0]]
    assert juans == [("Juan (with Eva)", 1), ("Juan (with Fito)", 0)]
    found = table(save(game("Juan, Ana, Eva, Bea", "30-1") + game("Juan, Eva, Ana, Bea", "30-2")))
    assert rows(found["players"], "name", "won")[0] == ("Juan", 2)


def test_the_file_for_excel(save):
    path = save(game("Iñaki, =1+1", "30-1").replace("ruleset", "reglas"))
    assert run("standings", path, "--excel", "table.csv").exit_code == 0
    data = Path("table.csv").read_bytes()
    assert data[:2] == b"\xff\xfe"
    cells = list(csv.reader(io.StringIO(data.decode("utf-16")), delimiter="\t"))
    assert [row[:3] for row in cells[:3]] == [
        ["Puesto", "Jugador", "Jugados"],
        ["1", "Iñaki", "1"],
        ["2", "'=1+1", "1"],
    ]
    assert run("standings", path, "--excel", "table.csv").exit_code == 2


def test_the_wall_sheet_escapes_names_and_replaces_only_itself(save):
    path = save(game("<b>Ana, Beto", "30-1", "group: <i>"))
    for _ in range(2):
        assert run("standings", path, "--by", "group", "--html", "wall.html").exit_code == 0
    page = Path("wall.html").read_text("utf-8")
    assert ("&lt;b&gt;Ana" in page, "<b>Ana" in page, "<i>" in page) == (True, False, False)
    assert run("standings", path, "--html", path).exit_code == 2
