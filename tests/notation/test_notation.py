"""Reading and writing records."""

import io
import unicodedata

import pytest

from support import ROOT, codes, rule
from truco_rules import NotationError, RulesetError, load_ruleset, parse_record, parse_records, referee, write_record
from truco_rules.notation.reader import read_records

EXAMPLES = sorted((ROOT / "examples").rglob("*.truco"))
ANNOTATED = """\
Club final
ruleset: argentino
players: Ana María, João   # the finalists
event: Final (2nd day)

hand 1 {a tense start}
deal Ana María: 7o ? ?
Ana María: 4e ?! {the seven was
safer}
( Ana María: 7o; João: 1e ( João: truco ! {better} ) )
{on its own}
João: truco!; Ana María: no quiero
result: 0-1
"""


def test_annotations_are_kept():
    record = parse_record(ANNOTATED)
    _, lead, variation, comment, shout, *_ = record.hands[0].statements
    assert record.tags == {"event": "Final (2nd day)"}
    assert (lead.text, lead.mark, lead.comments) == ("4e", "?!", ("the seven was\nsafer",))
    assert [(s.text, s.mark) for s in variation.body[2].body] == [("truco", "!")]
    assert (comment.text, shout.text, shout.mark, shout.line) == ("on its own", "truco!", "", 12)


@pytest.mark.parametrize("text", [ANNOTATED, *(path.read_text("utf-8") for path in EXAMPLES)], ids=lambda _: "")
def test_writing_and_reading_gives_the_same_record(text):
    for record in parse_records(text):
        if not record.problems:
            assert parse_record(write_record(record)) == record


def test_a_variation_never_changes_the_verdict():
    verdict = rule("mano-a-mano", "Ana: truco ( Ana: nonsense; Beto: 9z )\nBeto: no quiero")
    assert (verdict.status, verdict.score) == ("clean", (1, 0))


def test_a_match_is_yielded_before_the_rest_is_read():
    stream = io.StringIO("ruleset: put\nplayers: A, B\nhand\nA: fold\n" * 1000)
    next(read_records(stream))
    assert stream.tell() < 100


def test_one_bad_match_does_not_hide_the_others():
    match = "ruleset: mano-a-mano\nplayers: Ana, Beto\nhand\nAna: {}\n"
    records = parse_records(match.format("mazo") + match.format("{never closed") + match.format("mazo"))
    assert [referee(record).status for record in records] == ["clean", "unreadable", "clean"]


def test_an_unclosed_comment_is_not_taken_for_the_next_title():
    match = "ruleset: put\nplayers: Ana, Beto\nhand\n"
    assert [bool(record.problems) for record in parse_records(match + "{never closed\n" + match)] == [True, False]


def test_a_ruleset_may_be_named_by_its_title_but_its_opposite_is_not_suggested():
    assert load_ruleset("Argentino con flor").name == "argentino-flor"
    with pytest.raises(RulesetError, match="built-in ones are"):
        load_ruleset("uruguayo sin flor")


def test_parse_record_raises_with_the_place():
    with pytest.raises(NotationError, match=r"final\.truco:3:1"):
        parse_record("players: Ana, Beto\nhand\nwhat happened\n", "final.truco")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Ana: 7O", "Ana: 7o"),
        ("ANA :  siete   de oros", "Ana: 7o"),
        ("Ana: tiró el ancho de espadas", "Ana: 1e"),
        ("Ana: ace of swords", "Ana: 1e"),
        ("cartas Ana: un rey, un 7 de oro y un tres", "deal Ana: 12x 7o 3x"),
        ("Ana: un rey; Beto: no se acuerda", "Ana: 12x; Beto: unknown"),
        ("Ana: la hembra", "Ana: 1b"),
        ("cartas Ana: 7o, el 6 de oro y la sota de copa", "deal Ana: 7o 6o 10c"),
        ("Ana: ¡Truuuco!; Beto: quiero retruco; Ana: vale 4", "Ana: truco; Beto: retruco; Ana: vale cuatro"),
        ("Ana: canta envido; Beto: quiso; Ana: tiene 31", "Ana: envido; Beto: quiero; Ana: 31"),
        ("Ana: envido; Beto: accept; Ana: 31 de envido", "Ana: envido; Beto: quiero; Ana: 31"),
        ("Ana: envido; Beto: aceito; Ana: treinta y tres de mano", "Ana: envido; Beto: quiero; Ana: 33"),
        ("Ana: ¡truco, ladrão!", "Ana: truco"),
        ("Ana: se fue al mazo", "Ana: mazo"),
    ],
)
def test_what_people_type_reads_as_the_clean_form(typed, clean):
    def actions(verdict):
        state = verdict.hands[0].states[0]
        return state.deal.hands, [action._replace(accepting=False) for action, _, _ in state.log]

    assert actions(rule("argentino", typed)) == actions(rule("argentino", clean))


@pytest.mark.parametrize("score", ["12-13", "12 a 13", "12 x 13", "12–13", "Beto 13, Ana 12", "12 malas a 13 malas"])
def test_ways_of_writing_a_score(score):
    assert rule("argentino", "", header=f"tanteo: {score}").score == (12, 13)


@pytest.mark.parametrize(
    ("players", "play", "sides"),
    [
        ("Ana y Beto", "", (("Ana",), ("Beto",))),
        ("Ana, Beto, Caro y Dani", "", (("Ana", "Caro"), ("Beto", "Dani"))),
        ("Ana, Ortega y Gasset", "Ortega y Gasset: truco", (("Ana",), ("Ortega y Gasset",))),
    ],
)
def test_ways_of_listing_players(players, play, sides):
    assert referee(parse_record(f"reglas: Truco argentino\njugadores: {players}\nmano 1\n{play}")).sides == sides


def test_a_free_amount_may_be_a_word():
    assert rule("uruguayo", "Ana: dos real envido; Beto: envido; Ana: no quiero").score == (0, 6)


def test_names_match_without_case_or_accents():
    text = f"ruleset: put\nplayers: João, 李雷\nhand\n{unicodedata.normalize('NFD', 'JOÃO')}: put; 李雷: decline"
    assert referee(parse_record(text)).score == referee(parse_record(text.replace("\u0303", ""))).score == (1, 0)


@pytest.mark.parametrize(
    ("rules", "play", "column", "advice"),
    [
        ("argentino", "Ana: returco", 6, '"retruco"'),
        ("argentino", "Ana: bueno", 6, '"accept"'),
        ("argentino", "Ana: 9o", 6, "no 9o"),
        ("argentino", "sanción Ana: 2", 1, "award NAME: -2"),
        ("uruguayo", "Ana: envido; Beto: quiero; Ana: 30; Beto: paso; Ana: 4e; Beto: 5e", 43, '"son buenas"'),
        ("argentino", "Ana: 7o o 6o", 6, "not a card"),
        ("argentino", "Ama: 7o", 1, '"Ana"'),
        ("argentino", "Ana: envido y truco", 6, "two things"),
        ("argentino", "Ana: quiero envido", 13, "could accept"),
        ("argentino", "Ana: envido envido", 6, "two things"),
        ("argentino", "Ana: ?", 6, '"unknown"'),
        ("argentino", "Ana: 7o )", 9, "closes no variation"),
        ("argentino", "Ana: 7o; score: 1-2", 10, '"result:"'),
        ("mineiro", "Ana: 4c", 6, "suits: pt"),
        ("paulista", "Ana: zap", 6, "turn-up"),
        ("tricky-poker", "Ana: raise 10", 12, "raise by 10"),
        ("argentino", "Ana: 7 o 6", 6, "not a card"),
    ],
)
def test_an_error_gives_its_place_and_a_fix(rules, play, column, advice):
    (finding,) = rule(rules, play).findings
    assert (finding.code, finding.line, finding.column) == ("unreadable", 4, column)
    assert advice in finding.text


@pytest.mark.parametrize(("header", "advice"), [("scor: 1-2", '"score"'), ("Ana: 12", '"hand"')])
def test_a_slip_in_the_header_is_no_free_tag(header, advice):
    (finding,) = rule("argentino", "", header=header).findings
    assert finding.code == "unreadable" and advice in finding.text


def test_every_bad_line_is_reported():
    assert codes(rule("argentino", "Ana: turco\nAna: 7o\nBeto: 13z\nnonsense")) == ["unreadable"] * 3


@pytest.mark.parametrize(("line", "name"), [("1ra fecha: sábado", "1ra fecha"), ("2) fecha: sábado", "fecha")])
def test_a_number_joined_to_a_tags_name_is_no_bullet(line, name):
    record = parse_record(f"ruleset: put\nplayers: A, B\n{line}\n")
    assert record.tags == parse_record(write_record(record)).tags == {name: "sábado"}


def test_emphasis_round_a_name_is_no_part_of_its_cards():
    record = parse_record("ruleset: argentino\nplayers: Ana, Beto\nhand\ndeal Ana* 7o 6o 4e\n")
    assert record.hands[0].statements[0].text == "7o 6o 4e"
