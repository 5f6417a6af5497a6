"""A twelve-pair evening, against a table added up from its score sheets without the program."""

import json

from support import ROOT, run

NIGHT = ROOT / "examples" / "club-night"
# Name; series won; games won and lost; then the points for, and against, in each of its three series.
WORKED = {
    "A": [
        ("Juan & Marta", 3, 6, 1, (60, 60, 80), (47, 30, 85)),
        # Two series to one, though they are level on games and 112 points worse.
        ("Raúl & Tito", 2, 4, 4, (70, 30, 81), (87, 60, 83)),
        ("Nora & Pocha", 1, 4, 4, (87, 60, 85), (70, 19, 80)),
        ("D'Angelo & Lito", 0, 1, 6, (47, 19, 83), (60, 60, 81)),
    ],
    "B": [
        # The walkover is two games of 30-15. It leaves them level on series and games with the pair that they beat.
        ("Cacho & Juan", 2, 5, 3, (75, 71, 60), (87, 86, 30)),
        ("Mirta & Susana", 2, 5, 2, (87, 60, 60), (75, 28, 37)),
        ("Nélida & Rubén", 2, 4, 4, (84, 86, 37), (68, 71, 60)),
        ("Chango & Norma", 0, 1, 6, (68, 28, 30), (84, 60, 60)),
    ],
    "C": [
        # The game on time counts at its 22-16.
        ("Elsa & Julio", 2, 4, 3, (60, 69, 48), (43, 67, 60)),
        ("Iñaki & Washington", 2, 4, 3, (43, 60, 89), (60, 55, 63)),
        # Their disputed decider ends 30-28, with the referee's two points.
        ("Beba & Coco", 1, 4, 5, (86, 67, 63), (76, 69, 89)),
        ("Mario & Olga", 1, 3, 4, (76, 55, 60), (86, 60, 48)),
    ],
}


def test_each_group_is_as_worked_out():
    result = run("standings", NIGHT, "--by", "zona", "--json")
    found = json.loads(result.stdout)
    keys = ("rank", "name", "series_played", "series_won", "won", "lost", "points_for", "points_against")
    assert {g["group"]: [tuple(map(row.get, keys)) for row in g["partnerships"]] for g in found["groups"]} == {
        group: [(rank, row[0], 3, *row[1:4], sum(row[4]), sum(row[5])) for rank, row in enumerate(rows, 1)]
        for group, rows in WORKED.items()
    }
    assert [player["name"] for player in found["groups"][2]["players"][:2]] == ["Elsa", "Julio"]
    assert (result.exit_code, found["counted"], len(found["series"]), len(found["players"])) == (0, 45, 18, 24)


def test_the_wall_sheet_is_in_the_records_language_with_the_pairs_first():
    page = run("standings", NIGHT, "--by", "zona", "--html", "-").stdout
    order = ["<h1>Posiciones", "Zona A", "Juan &amp; Marta", "30-15 (por ausencia)", "22-16 (por tiempo)", "Jugadores"]
    assert sorted(order, key=page.index) == order
    assert "Juan (con Cacho)" in page
    assert "<h1>Classificação" in run("standings", NIGHT, "--html", "-", "--lang", "pt").stdout
