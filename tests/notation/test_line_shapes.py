"""A line that is read by its shape is read as the parser would read it whole."""

import pytest

from support import ROOT
from truco_rules.notation.line_shapes import read_part
from truco_rules.notation.lines import Zone, parse_part

LINES = [
    "{0}: 7o",
    "{0}: Kh Kd",
    "{0}: 3e!",
    "{0}: truco; {1}: quiero",
    "{0}: truco, {1} quiere",
    "{0}: gana la primera",
    "{0} y {1}: no quiero",
    "{0}: 1e 1o {{a note}}",
    "deal {0}: 1e 2o 3e",
    "cartas {1}: 7♥ Q♠ A♦",
    "y {0}: mazo",
    "El {1}: 3 de oro",
    "trick: {1}",
    "mano: {0}",
    "result: 3-1",
    "score: 100-0",
    "fecha: 12-9",
    "{0}: 12-9",
    "{0}: 12",
    "equipo {0}: 1e 2o",
    "1-2: 3-4",
    "result: {0} 3, {1} 1",
    "turn-up: 4o",
    "muestra: 7o 6o",
    "hand 2",
    "-2 puntos",
    "Nadie: 7o",
    "{0} tira el 4",
    "",
]


@pytest.mark.parametrize(
    "names",
    [
        ("Ana", "Beto"),
        ("Ana", "Ana Maria"),
        ("Vira", "Chico"),
        ("E", "O"),
        ("Zé'", "Player 2"),
        ("Qq", "Mano"),
        ("Jean-Paul", "D'Angelo"),
        ("el Turco", "Turco"),
        ("3", "100"),
    ],
)
@pytest.mark.parametrize("zone", [Zone.HEADER, Zone.DEAL, Zone.PLAY])
def test_a_shape_changes_no_reading(names, zone):
    examples = (ROOT / "examples" / "tricky-poker.truco").read_text("utf-8").splitlines()
    for line in [line.format(*names) for line in LINES] + examples:
        assert read_part(line, 0, names, zone) == parse_part(line, 0, names, zone), line
