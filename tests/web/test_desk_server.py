"""The desk's bounds, and how a phone finds it. Every request goes to a server of the test's own on 127.0.0.1."""

import re
import signal
from contextlib import ExitStack
from hashlib import sha256
from select import select
from socket import create_connection
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from web.harness import PATIENCE, play_on, serving, spawned

from truco_rules.web.desk import routes, workers
from truco_rules.web.desk.invitation import invitation_lines

HAND = "ruleset: argentino\nplayers: Ana, Beto\nhand\nAna: truco; Beto: no quiero\n"
# Far too slow, though within the limit on size.
SLOW = "ruleset: uruguayo\nplayers: Ana, Beto, Caro, Dani\ntarget: 9999\n" + (
    "hand\nAna: envido; Beto: quiero; Ana: 33; Beto: 34; Caro: 35; Dani: 36\n" * 270
)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("desk")) as site:
        yield site


def rule(site, text, **options):
    return site.http.post("/desk/rule", data={"text": text}, **options)


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def asking_slowly(site):
    """A socket that awaits the ruling on the slow record."""
    request = site.http.build_request("POST", "/", data={"text": SLOW})
    phone = create_connection(("127.0.0.1", request.url.port))
    head = f"POST /desk/rule?phone=slow HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: {len(request.content)}\r\n\r\n"
    phone.sendall(head.encode() + request.content)
    return phone


def test_the_printable_ruling_is_of_the_text_that_is_downloaded(desk):
    page = desk.http.post("/desk/ruling?lang=es", data={"text": HAND.replace("\n", "\r\n")})
    assert page.headers["content-type"].startswith("text/html")
    assert "truco referee ana-beto.truco --lang es" in page.text
    assert sha256(HAND.encode()).hexdigest() in page.text


def test_size_is_bounded_in_characters(desk):
    full = (HAND + ("# " + "🂡" * 997 + "\n") * 20)[: routes.CHARACTERS]
    assert rule(desk, full).json()["ruling"]["score"] == [1, 0]
    assert refusal(rule(desk, full + "x")) == refusal(rule(desk, full * 2)) == (413, "too-large")


@pytest.mark.parametrize(
    ("job", "body"),
    [
        ("rule", b"\xff"),
        ("rule", b"text=hand&before=-1"),
        ("rule", b"text=hand&before=9"),
        ("deck", b"rulebook=examples/club-rulebook.yaml"),
        ("adopt", b"rulebook="),
        ("start", b"rulebook=put&text=Ana%0ABeto&kind=x"),
        ("start", b"rulebook=put&text=Ana%0ABeto&score=many"),
        ("testify", b"testimony=trick:+Ana"),
    ],
)
def test_a_bad_request_is_refused_in_words(desk, job, body):
    response = desk.http.post(f"/desk/{job}", content=body)
    assert response.status_code == 400
    assert response.json()["error"]["message"]


def test_another_site_cannot_set_it_to_work(desk):
    assert refusal(rule(desk, HAND, headers={"origin": "null"})) == (403, "bad-origin")


def test_a_slow_record_is_stopped_at_the_time_limit(desk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(workers, "SECONDS", 1)
        response = rule(desk, SLOW)
    assert refusal(response) == (413, "too-large")
    assert "download the text" in response.json()["error"]["message"]
    assert rule(desk, HAND).json()["ruling"]["score"] == [1, 0]


def test_slow_records_hold_up_neither_the_tables_nor_other_referees(desk, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS", 600)
    monkeypatch.setattr(workers, "WAITING_PER_CLIENT", 2)
    monkeypatch.setattr(routes, "client_of", lambda request: request.query_params.get("phone", ""))
    with ExitStack() as stack:
        phones = [stack.enter_context(asking_slowly(desk)) for _ in range(3)]
        (third,) = select(phones, [], [], PATIENCE)[0]
        assert third.recv(12) == b"HTTP/1.1 429"
        phones.remove(third)
        players = desk.table()
        play_on(players, moves=5)
        assert players[0].state["game"]
        assert rule(desk, HAND).status_code == 200
        assert select(phones, [], [], 0)[0] == []
    # Having hung up, the slow phone no longer waits behind its own records.
    while (response := rule(desk, HAND, params={"phone": "slow"})).status_code == 429:
        pass
    assert response.status_code == 200


def test_ctrl_c_in_the_middle_of_a_ruling_shows_no_traceback(tmp_path):
    with spawned(tmp_path) as site, asking_slowly(site):
        assert site.http.get("/desk").status_code == 200
        site.process.send_signal(signal.SIGINT)
        assert "Traceback" not in site.process.stdout.read()
        assert site.process.wait() == 0


def modules(lines):
    """The squares of a printed code: True for dark."""
    rows = [re.sub(r"\x1b\[[\d;]*m", "", line) for line in lines]
    grid = [[sign not in light for sign in row] for row in rows for light in ("█▀", "█▄")]
    return [row[3:-3] for row in grid[3 : len(grid[0]) - 3]]


@pytest.fixture
def adapters(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.20", ("::1", 0, 0), ("fd00::7", 0, 0)]
    found = [SimpleNamespace(ips=[ifaddr.IP(address, 24, "")]) for address in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize(
    ("host", "published", "address", "others"),
    [
        ("0.0.0.0", (), "http://192.168.1.20:8000/desk", ["http://172.17.0.1:8000/desk"]),
        ("::", (), "http://[fd00::7]:8000/desk", []),
        ("10.0.0.4", (), "http://10.0.0.4:8000/desk", []),
        ("127.0.0.1", ("club.example",), "https://club.example/desk", []),
    ],
)
def test_on_the_network_the_address_is_printed_as_a_code(adapters, host, published, address, others):
    first, *code = invitation_lines((host, 8000), published, "en")
    assert first.endswith(address)
    assert re.findall(r"http\S+", code.pop() if others else code[-1]) == others
    assert modules(code) == [list(map(bool, row)) for row in segno.make_qr(address).matrix]


def test_no_code_is_printed_that_no_phone_could_follow():
    assert invitation_lines(("127.0.0.1", 8000), (), "en") == ["The referee's desk is at http://127.0.0.1:8000/desk"]
