import hashlib
import html
import json
import re
import shlex
from html.parser import HTMLParser
from pathlib import Path

import pytest

from support import ROOT, TABLES, opening, random_game, run
from truco_rules.notation.writer import write_record
from truco_rules.play.recording import record_game
from truco_rules.version import VERSION

EXAMPLES = ROOT / "examples"
MARKUP = "<img src=x onerror=y>"
ESCAPES = "\x1b[2J\x9b\u202e"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self.pieces = source, [], []
        self.feed(source)
        self.text = " ".join(" ".join(self.pieces).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.pieces.append(data)

    def classed(self, name):
        return [attributes for _, attributes in self.tags if name in attributes.get("class", "").split()]


def page(*args, **options):
    return Page(run("referee", *args, "--html", "-", **options).stdout)


def deciding(found):
    return re.findall('data-card="(.*?)"', "".join(re.findall("<figure>.*?</figure>", found.source, re.S)))


def dispute(number, *options):
    return page(next((EXAMPLES / "disputas").glob(f"{number}-*.truco")), *options)


def test_the_ruling_the_cards_the_line_and_the_rules():
    path = EXAMPLES / "dispute.truco"
    found = page(path)
    assert "Ana 12, Beto 16. The table wrote 14-14." in found.text
    assert len(found.classed("card")) == 4 + len(deciding(found)) == 7
    assert [line["id"] for line in found.classed("foul") if "id" in line] == ["m1-line-7", "m1-line-11"]
    assert re.search(r'disputed"><b><bdi>Ana</bdi></b>\s*<span>33<', found.source)
    assert "Trick 1 to Beto" in found.text
    assert re.search(r"Penalty: False count fouls.false-count \w+ \w+ \w+", found.text)
    assert hashlib.sha256(path.read_bytes()).hexdigest() in found.text
    assert f"truco-rules {VERSION}" in found.text


def test_a_clubs_articles_are_quoted():
    text = page(EXAMPLES / "club-final.truco", "--lang", "es").text
    assert "Artículo 7.3. Quien gana el envido y no lo muestra lo pierde" in text


@pytest.mark.parametrize(
    ("number", "cards", "words"),
    [
        (1, ["7c", "3c", "1b"], "Envido: what makes it, and how it is counted bets.envido.count"),
        (2, [], "what the leader lacks to win"),
        (3, [], "Who is out when a player leaves leaving.takes_out A player leaves alone"),
        (4, ["4c", "5b", "1b", "6c"], "4c is a trump, which matches any card. 4c 5b 1b count as 3 cards of one suit"),
        (5, ["7o", "?", "6o"], "Who took trick 3? With “trick 3: Cacho” the score is 30-28."),
    ],
)
def test_each_dispute_shows_its_rule_and_its_cards(number, cards, words):
    found = dispute(number)
    assert (deciding(found), words in found.text) == (cards, True)


def test_rules_are_headed_in_the_readers_language():
    assert "Quién queda afuera al irse al mazo leaving.takes_out" in dispute(3, "--lang", "es").text


def test_the_quoted_penalty_allows_for_an_early_card_that_stands():
    text = page("-", stdin="ruleset: argentino\nplayers: Ana, Beto\nhand\nBeto: 4c; Ana: 1e; Ana: 3o").text
    assert "the early card took effect" in text
    assert "It is struck out. But an early card that is not played again stands" in text


def test_a_forbidden_call_is_quoted_with_its_own_penalty():
    text = page("-", stdin="ruleset: paulista\nplayers: Ana, Beto\nscore: 11-11\nhand\nAna: truco").text
    assert ("fouls.forbidden-call" in text, "fouls.call-not-allowed" in text) == (True, False)


def test_playing_on_with_too_many_cards_is_quoted_with_its_own_penalty():
    text = page("-", stdin="ruleset: gaucho-cbtg\nplayers: Ana, Beto\ndeal Ana: 1e 2e 4o 5c\nAna: 1e").text
    assert ("fouls.misdealt-play" in text, "No penalty" in text) == (True, False)


def test_an_article_is_quoted_only_on_a_hand_that_it_concerns():
    def quotes(play):
        text = page("-", "--ruleset", EXAMPLES / "club-rulebook.yaml", stdin=f"players: Ana, Beto\n{play}").text
        return text.count("El truco no querido")

    assert [quotes("Ana: truco; Beto: no quiero"), quotes("Ana: truco; Beto: quiero; Ana: mazo")] == [1, 0]


def test_an_award_for_conduct_is_printed_with_its_article():
    text = page(EXAMPLES / "club-night" / "zona-c.truco", "--lang", "es").text
    assert re.search("Motivo: “Olga le marcó el ancho a Mario con el pie”.* Artículo 12. Solo valen las señas", text)


def test_a_doubt_is_not_headed_as_a_foul():
    found = page(EXAMPLES / "from-memory.truco")
    assert ("What the record leaves open" in found.text, found.classed("foul")) == (True, [])


def assert_self_contained(found):
    ids = [attributes["id"] for _, attributes in found.tags if "id" in attributes]
    links = {attributes[key] for _, attributes in found.tags for key in ("href", "src") if key in attributes}
    assert len(ids) == len(set(ids))
    assert links <= {f"#{name}" for name in ids}
    assert {tag for tag, _ in found.tags}.isdisjoint(("script", "img", "link", "iframe"))
    assert "url(" not in found.source


@pytest.mark.parametrize("lang", ["en", "es", "pt"])
def test_all_the_examples_make_one_page(lang):
    found = page(EXAMPLES, "--lang", lang)
    assert_self_contained(found)
    assert found.source.count("<article ") == len(run("referee", EXAMPLES, "--json").stdout.splitlines())


@pytest.mark.parametrize(("ruleset", "players", "solo"), TABLES)
def test_every_rule_cited_in_a_random_game_is_quoted(ruleset, players, solo):
    scoreboard = opening(ruleset, players, solo)
    text = write_record(record_game(scoreboard, random_game(scoreboard, players, most_hands=5)))
    found = page("-", stdin=text)
    assert_self_contained(found)
    hands = json.loads(run("referee", "-", "--json", stdin=text).stdout)["hands"]
    assert [a["rule"] for hand in hands for a in hand["awards"] if f'id="m1-{a["rule"]}"' not in found.source] == []


def test_the_command_on_the_page_reproduces_it(save):
    path = save((EXAMPLES / "dispute.truco").read_bytes(), "table 3's $1.truco")
    rules = save("extends: argentino\nmatch: {target: 15}", "short game.yaml")
    for ruleset in (rules, "uruguayo"):
        first = page(path, "--ruleset", ruleset, "--assume", "deal Ana: 4e 5b ?", "--lang", "pt")
        command = html.unescape(re.search("<code>truco referee (.*)</code>", first.source)[1])
        assert page(*shlex.split(command)).source == first.source
        assert len(first.classed("assumed")) == 1


def test_the_rulesets_hash_follows_its_settings_and_not_its_layout(save):
    def hashed(rules):
        source = page(EXAMPLES / "dispute.truco", "--ruleset", save(rules, "club.yaml")).source
        return re.findall("[0-9a-f]{64}", source)[1]

    plain = hashed("extends: argentino\nmatch: {target: 24}")
    assert hashed("# ours\nextends: argentino\nmatch:\n  target: 24") == plain
    assert hashed("extends: argentino\nmatch: {target: 18}") != plain


def test_the_page_is_saved_beside_the_usual_output(save):
    path = save((EXAMPLES / "dispute.truco").read_bytes())
    result = run("referee", path, "--json", "--html", "ruling.html")
    assert (result.exit_code, json.loads(result.stdout)["score"]) == (1, [12, 16])
    assert "ruling.html" in result.stderr
    assert Path("ruling.html").read_text("utf-8").strip() == page(path).source.strip()


def test_a_forgotten_name_does_not_overwrite_a_record(save):
    first, second = save("one", "a.truco"), save("two", "b.txt")
    for args in (("--html", first, second), (second, "--html", second), (second, "--html", "nowhere/page.html")):
        assert run("referee", *args).exit_code == 2
    assert (Path(first).read_text(), Path(second).read_text()) == ("one", "two")


def test_an_unreadable_record_gets_the_lines_to_fix_and_no_signature(save):
    found = page(save("ruleset: argentino\nplayers: Ana, Beto\nhand\nAna: turco; Beto: quiero"))
    assert ("<mark>turco</mark>" in found.source, found.classed("signature")) == (True, [])


@pytest.fixture
def hostile(save):
    """A record and a rulebook with markup and terminal codes wherever they take free text."""
    said = json.dumps(MARKUP + ESCAPES)
    save(f"extends: argentino\nabout: {{title: {said}}}\narticles: {{fouls: {{text: {said}}}}}", "club.yaml")

    def record(name):
        return f"""
            <img src=z>{ESCAPES}
            ruleset: club.yaml
            players: {name}, Beto  # {MARKUP}{ESCAPES}
            event: {MARKUP}{ESCAPES}
            hand
            Beto: 4e; {name}: envido {{{MARKUP}{ESCAPES}}}
            ( {name}: 7o; Beto: {MARKUP}{ESCAPES} )
            Beto: quiero; {name}: 19 # {MARKUP}{ESCAPES}
        """

    return save(record(MARKUP)), save(record(f"Ana{ESCAPES}") + f"    {MARKUP}{ESCAPES}", "other.truco")


def test_users_text_stays_text_in_the_page(hostile):
    for found in (page(*hostile), page(hostile[0], "--assume", f"deal {MARKUP}: 7o ? ?")):
        assert_self_contained(found)
        assert f"{MARKUP} 0, Beto 2." in found.text
        assert set(found.source).isdisjoint("\x1b\x9b\u202e")


@pytest.mark.parametrize(
    "args",
    [
        ("referee", "--assume", f"score: 1-1 # {ESCAPES}"),
        ("referee", "--assume", f"{ESCAPES}: 7o"),
        ("compare", "mano-a-mano"),
        ("standings",),
        ("standings", "--csv"),
        ("standings", "--json"),
        ("fmt", "--check"),
    ],
)
def test_users_text_cannot_drive_the_terminal(hostile, args):
    for path in hostile:
        output = run(args[0], path, *args[1:]).output
        assert output
        assert set(output).isdisjoint("\x1b\x9b\u202e")


def test_the_action_at_fault_is_singled_out_among_several_by_one_player():
    found = page(
        "-", stdin="ruleset: mano-a-mano\nplayers: Ana, Beto\nhand\nAna: 1e; Beto: 4c; Ana: quiero; Ana: mazo\n"
    )
    assert set(re.findall(r'disputed"><b><bdi>(\w+)</bdi></b>\s*<span>(\w+)<', found.source)) == {("Ana", "quiero")}
