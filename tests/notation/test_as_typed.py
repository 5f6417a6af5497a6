"""Records as referees type them are ruled as their clean twins are, or refused; nothing in them is passed over."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import run, verdict_on
from truco_rules import parse_records, verdict_to_dict

TWO = "reglas: argentino\njugadores: Ana, Beto\n"
FOUR = "reglas: argentino\njugadores: Ana, Beto, Caro, Dani\n"
BRAZIL = "regras: mineiro\njogadores: Ana, Beto\n"
POKER = "ruleset: tricky-poker\nplayers: Ana, Beto\n"
FALTA = "\nAna: falta envido; Beto: quiero; Ana: 26; Beto: 27"

TWINS = [
    (TWO + "Ana canta truco y Beto no quiso.", TWO + "mano\nAna: truco; Beto: no quiero"),
    (TWO + "1) Ana - envido\n2) Beto - dale, quiero", TWO + "Ana: envido; Beto: quiero"),
    (TWO + "ana truco beto quiero retruco ana no", None),
    (TWO + "* Ana: 7o Beto: 4c", TWO + "Ana: 7o; Beto: 4c"),
    (TWO + "Ana: truco. Beto aceptó. Ana tira el 3 de oro", TWO + "Ana: truco; Beto: quiero; Ana: 3o"),
    (TWO + "Ana: truco; Beto: acepto", None),
    (TWO + "Ana: truco; Beto: no, quiero", None),
    (TWO + "Ana: truco, quiero", None),
    (BRAZIL + "Ana: truco; Beto raises to six", BRAZIL + "Ana: truco; Beto: seis"),
    (BRAZIL + "Ana: truco; Beto: pode vir, aceito", BRAZIL + "Ana: truco; Beto: aceito"),
    (TWO + "a Ana le cantaron truco", None),
    (TWO + "Ana: envido; Beto: quiero, 31; Ana: 33", TWO + "Ana: envido; Beto: quiero; Beto: 31; Ana: 33"),
    (TWO + "Ana: envido; Beto: no quiero y truco", TWO + "Ana: envido; Beto: no quiero; Beto: truco"),
    (TWO + "Ana: envido; Beto: quiero y truco", TWO + "Ana: envido; Beto: quiero; Beto: truco"),
    (TWO + "Ana: truco; Beto: quiero truco; Ana: mazo", TWO + "Ana: truco; Beto: quiero; Ana: mazo"),
    (TWO + "Ana: envido; Beto: no quiere el truco", None),
    (
        TWO + "Ana: envido; Beto: quiero; Ana: 7; Beto: 5; Ana: 3; Beto: 12",
        TWO + "Ana: envido; Beto: quiero; Ana: tengo 7; Beto: tengo 5; Ana: 3x; Beto: 12x",
    ),
    (
        TWO + "Ana: envido; Beto: quiero; Ana: 33\nAna tenía 7 y 5 de oro",
        TWO + "cartas Ana: 7o 5o ?\nAna: envido; Beto: quiero; Ana: 33",
    ),
    (TWO + "Ana: envido; Beto: quiero; Ana: 33; Ana tenía 31", None),
    (TWO + "Ana: envido; Beto: quiero; Ana: 33; Beto: son buenas (Ana: no muestra)", None),
    (TWO + "Ana: envido; Beto: quiero; Ana: 33 (pero nunca mostró)", None),
    (TWO + "Ana: envido (Beto: quiero)", None),
    (TWO + "Beto: 3 de oro (fuera de turno)", TWO + "Beto: 3o"),
    (TWO + "mano (empieza Beto)\nBeto: ancho falso de copa", TWO + "mano: Beto\nBeto: 1c"),
    (TWO + "reparte: Ana\nBeto: 7o", TWO + "mano: Beto\nBeto: 7o"),
    (TWO + "Ana gana la primera. La segunda fue parda", TWO + "baza: Ana; baza: parda"),
    (
        TWO + "Ana: 1e; Beto: 4c; Ana: 1b; Beto: 5c\nprimera: Beto",
        TWO + "Ana: 1e; Beto: 4c; baza: Beto; Ana: 1b; Beto: 5c",
    ),
    (TWO + "[21:14] Luis: Ana: truco\n[21:15] Beto: no quiero", TWO + "Ana: truco; Beto: no quiero"),
    ("[21:14] Ana: truco\n" + TWO, None),
    (TWO + "jugada: Ana cantó truco", None),
    (TWO + "Ana: 12\nBeto: 13\nmano" + FALTA, None),
    (TWO + "nosotros: 12\nellos: 13" + FALTA, None),
    (TWO + "flor: no" + FALTA, TWO + FALTA),
    (TWO + "flor: sí\nAna: flor", TWO.replace("argentino", "argentino-flor") + "Ana: flor"),
    (TWO + "evento: final\u2028tanteo: 12-13" + FALTA, TWO + "tanteo: 12-13" + FALTA),
    (TWO + "van 25 a 20 para Beto" + FALTA, TWO + "tanteo: 20-25" + FALTA),
    (TWO + "tanteo: 7 a 5 buenas" + FALTA, None),
    (TWO + "tanteo: 9 iguales (a 15)" + FALTA, TWO + "tanteo: 9-9\nmeta: 15" + FALTA),
    ("Truco argentino a 15\nAna vs Beto\n4 a 9" + FALTA, TWO + "tanteo: 4-9\nmeta: 15" + FALTA),
    ("Disputa cuando iban 25 a 20\n" + TWO + FALTA, None),
    ("Copa 2026, 28/12/2026\n" + TWO + "mesa 4" + FALTA, TWO + FALTA),
    (
        "reglas: argentino\njugadores: Ana y Caro, Beto y Dani\nAna: truco; ellos no quieren",
        FOUR + "Ana: truco; Beto: no quiero",
    ),
    (
        "reglas: argentino\nnosotros: Ana y Caro\nellos: Dani y Beto\nBeto: 4o; Caro: 5o; Dani: 6o; Ana: 7o",
        FOUR + "mano: Beto\nBeto: 4o; Caro: 5o; Dani: 6o; Ana: 7o",
    ),
    ("reglas: argentino\njugadores: Ana, Caro, Beto, Dani\nparejas: Ana y Caro vs Beto y Dani" + FALTA, FOUR + FALTA),
    ("reglas: argentino\nparejas: Ana, Caro, Beto, Dani" + FALTA, None),
    (
        "reglas: argentino\nequipos: Los Pumas (Ana y Caro) vs La Peña (Beto y Dani)\n"
        "tanteo: Peña 3, Pumas 8\nAna: truco; La Peña no quiere",
        FOUR + "tanteo: 8-3\nAna: truco; Beto: no quiero",
    ),
    (TWO + "ana 6 beto 9" + FALTA, TWO + "tanteo: 6-9" + FALTA),
    (
        BRAZIL + "placar: 10-4\nAna aceita a mão de dez; Ana: zap\ndesconto 1 ponto de Ana",
        BRAZIL + "placar: 10-4\nAna: aceito; Ana: 4♣\natribui Ana: -1",
    ),
    (
        "reglas: argentino\njugadores: Ana y Caro vs Beto y Dani\nAna: 4o; Caro: 5o; Beto: 6o; Dani: 7o",
        FOUR + "Ana: 4o; Caro: 5o; Beto: 6o; Dani: 7o",
    ),
    ("regras: paulista\njogadores: Ana, Beto\nmão\nvira qualquer: 4♠", None),
    ("reglas: argentino\nPumas: Ana y Caro\nPrimas: Beto y Dani\ntanteo: Primas 3, Pumas 8", FOUR + "tanteo: 8-3"),
    (TWO + "Quién arranca: Beto" + FALTA, None),
    (
        TWO + "primera mano\nAna: mazo\nresultado: 0-2\nsegunda mano\nBeto: mazo\notorga 1 punto a Ana",
        TWO + "Ana: mazo\nmano\nBeto: mazo\notorga Ana: 1",
    ),
    (TWO + "primera mano\nAna: 7o; Beto: 4c\nsegunda mano\nAna: 6o", None),
    (TWO + "Ana's cards: 7o 6o 4e\nAna: 5o", TWO + "cartas Ana: 7o 6o 4e\nAna: 5o"),
    (FOUR + "Ana y Caro tiran el 3", None),
    (
        BRAZIL + "Ana: 6; Beto: 7; Beto: truco; Ana: 6; Beto: corremos",
        BRAZIL + "Ana: 6x; Beto: 7x; Beto: truco; Ana: seis; Beto: corro",
    ),
    (BRAZIL + "2ª rodada: Ana zap, Beto 5 de paus", BRAZIL + "vaza 1: desconhecida; Ana: 4♣; Beto: 5♣"),
    (BRAZIL + "mão de ferro\nAna: zap", None),
    (POKER + "chips: 120-80\nAna goes all in. Beto folds", POKER + "score: 120-80\nAna: all in; Beto: fold"),
    (POKER + "stack size: 250\nAna: all in", None),
]


def gist(text):
    verdict = verdict_to_dict(verdict_on(text))
    hands = [(hand["points"], hand["tricks"], hand["to_act"]) for hand in verdict["hands"]]
    return verdict["status"], verdict["start"], hands, [finding["code"] for finding in verdict["findings"]]


@pytest.mark.parametrize(("typed", "clean"), TWINS, ids=lambda text: text and text[-60:])
def test_a_record_is_ruled_as_its_clean_twin_or_refused(typed, clean):
    if clean is None:
        assert gist(typed)[0] == "unreadable"
    else:
        assert gist(typed) == gist(clean) and gist(clean)[0] != "unreadable"


@pytest.mark.parametrize("option", [(), ("--keep-language",)])
@pytest.mark.parametrize("typed", [typed for typed, clean in TWINS if clean], ids=lambda text: text[-60:])
def test_fmt_gives_the_standard_form_with_the_same_verdict(typed, option):
    standard = run("fmt", "-", *option, stdin=typed).stdout
    assert gist(standard) == gist(typed)
    assert run("fmt", "-", *option, stdin=standard).stdout == standard


def test_fmt_can_keep_the_language():
    typed = "Regras: Mineiro\nduplas: Ana e Caro x Beto e Dani\ntá 4 a 6\nAna trucou, eles correram\nficou 6 a 6"
    assert run("fmt", "-", "--keep-language", stdin=typed).stdout == (
        "regras: mineiro\njogadores: Ana, Beto, Caro, Dani\nplacar: 4-6\n\n"
        "mão\nAna: truco\nBeto: corro\nresultado: 6-6\n"
    )


LABELS = [
    "tanteo",
    "puntos",
    "van",
    "placar",
    "hasta",
    "partido a",
    "meta",
    "cómo estaba la cosa",
    "se sale con",
    "xyz",
    "",
]
DESCRIPTIVE = ["fecha", "mesa", "rodada", "event"]
VALUES = ["{0}-{1}", "{0} a {1}", "Ana {0}, Beto {1}", "{0}", "{0} puntos", "a {0}", "nosotros {0} ellos {1}"]
points = st.integers(5, 29)


@settings(max_examples=400)
@given(
    st.sampled_from(LABELS + DESCRIPTIVE),
    st.sampled_from([": ", " "]),
    st.sampled_from(VALUES),
    points,
    points,
    points,
    st.booleans(),
)
def test_a_number_in_the_header_is_read_back_or_refused(label, colon, value, first, second, other, above):
    def read_back(number):
        line = f"{label}{colon if label else ''}{value.format(number, second)}\n"
        return gist((line + TWO if above else TWO + line) + "mano" + FALTA)[1]

    one, changed = read_back(first), read_back(other)
    could_be_a_title = above and (colon == " " or not label) and re.fullmatch(r"\{0\}", value)
    assert first == other or one != changed or one is None or label in DESCRIPTIVE or could_be_a_title


def test_the_verdict_reads_back_what_it_rests_on():
    text = "ruleset: argentino\nplayers: Ana y Caro vs Beto y Dani\npuntos: 10-4\nhasta: 15\nBeto: 7o"
    printed = " ".join(run("referee", "-", stdin=text).stdout.split())
    assert "Seated in the order Ana, Beto, Caro, Dani." in printed
    assert "Ruled from Ana & Caro 10, Beto & Dani 4, in a game to 15, with Beto as mano." in printed


def test_one_slip_is_one_error():
    play = "mano\n" + "Ana: 7o; Alberto: 4c\n" * 7
    assert len(verdict_on(TWO + play).findings) == 1
    assert len(verdict_on("reglas: argentino\nmano\n" + "Ana tira el 3\n" * 7).findings) == 1


@pytest.mark.parametrize(
    ("line", "fixed"),
    [
        ("Ana: qué calor", "# Ana: qué calor"),
        ("qué calor", "# qué calor"),
        ("Ana: 7o (Beto: 4c)", "Ana: 7o\nBeto: 4c"),
        ("Ana: truco; Beto: dale", "Ana: truco; Beto: quiero"),
    ],
)
def test_following_the_advice_fixes_the_line(line, fixed):
    (finding,) = verdict_on(f"{TWO}mano\n{line}").findings
    advice = "#" if fixed.startswith("#") else "no brackets" if "(" in line else '"quiero"'
    assert advice in finding.text
    assert verdict_on(f"{TWO}mano\n{fixed}").status == "clean"


def test_prose_with_a_fact_is_never_sent_to_a_remark():
    (finding,) = verdict_on(f"{TWO}mano\nla cosa es que Beto cantó tarde").findings
    assert "#" not in finding.text and '"baza: Ana"' in finding.text


def test_a_players_name_wins_over_an_everyday_word():
    record = "reglas: argentino-flor\njugadores: Flor, Van\nVan: 12\nFlor: flor; Van: con flor quiero"
    statements = parse_records(record)[0].hands[0].statements
    assert [(s.who, s.text) for s in statements] == [("Van", "12"), ("Flor", "flor"), ("Van", "con flor quiero")]


@pytest.mark.parametrize("sign", ",.-")
@pytest.mark.parametrize("line", ["Ana: 3e {}\nBeto: 4o", "Ana: 3e {} Beto: 4o"])
def test_a_row_of_dividers_may_be_of_any_length(sign, line):
    short, long = (parse_records(f"{TWO}hand\n{line.format(sign * n)}")[0] for n in (3, 60))
    assert [statement.text for statement in long.hands[0].statements] == ["3e", "4o"] and long == short


@pytest.mark.parametrize("first", ["Ana: {}", "Ana juega {}", "deal Ana: 4o 5o {}", "muestra: {}"])
@pytest.mark.parametrize("second", ["Beto: truco", "Beto canta truco", "cartas de Beto: 1b 2b 3b"])
@pytest.mark.parametrize(
    ("card", "divider"),
    [*(("1e", each) for each in (", ", " y ", " e ", ". ", " - ")), ("1 e", ", "), ("1 e", " y ")],
)
def test_a_suit_letter_before_the_next_statement_is_not_the_word_and(first, second, card, divider):
    joined, apart = (parse_records(f"{TWO}hand\n{first.format(card)}{each}{second}")[0] for each in (divider, "\n"))
    assert joined == apart and joined.hands[0].statements[0].text.endswith(card)
