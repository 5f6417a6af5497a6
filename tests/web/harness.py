"""Servers on 127.0.0.1, players that talk to them, and tables on a clock that the test turns."""

import json
import re
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

from support import NAMES
from truco_rules.web.lobby import Lobby
from truco_rules.web.ruleset_snapshots import Snapshots
from truco_rules.web.server import address_of, listen, make_server
from truco_rules.web.settings import Rate, Settings
from truco_rules.web.store import TableOptions

PATIENCE = 60  # only a failure waits this long
# A test run in the background hands down an ignored SIGINT, so Ctrl-C is given back its meaning.
_AS_AT_A_TERMINAL = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
TRUCO = (sys.executable, "-P", "-c", f"{_AS_AT_A_TERMINAL}; from truco_rules.cli.main import main; main()")
_NO_LIMIT = Rate(10**6, 10**6)
# No clock, no pauses and no limits, until a test asks for one.
BRISK = Settings(0, 0, **dict.fromkeys(("requests", "new_games", "wrong_codes", "reports", "messages"), _NO_LIMIT))
_SHIPPED = Snapshots()


_CARD = re.compile(r"(?<!\w)(?:\d{1,2}[eboc]|(?:10|[2-9AJQK])[♠♣♦♥])(?!\w)")


def cards_in(message):
    return set(_CARD.findall(json.dumps(message, ensure_ascii=False)))


def open_lobby(folder, settings=BRISK, house_rules=()):
    return Lobby(str(folder), Snapshots(house_rules) if house_rules else _SHIPPED, settings)


def offers(state, *kinds):
    """The words of a seat's legal actions, each at its least amount."""
    actions = [action for action in state["game"]["actions"] if not kinds or action["kind"] in kinds]
    return [a["text"].replace("{amount}", str(a["amounts"][0])) if a["amounts"] else a["text"] for a in actions]


def is_due(state):
    return state["game"]["players"][state["seat"]]["to_act"]


def plain_move(state):
    """A card or an acceptance where there is one."""
    return (offers(state, "play", "accept") or offers(state))[0]


class Player:
    """One socket. `heard` keeps every message."""

    def __init__(self, socket):
        self.socket, self.heard, self.state = socket, [], None

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, wanted):
        while not (self.state and wanted(self.state)):
            self.read()
        return self.state

    def answer(self):
        while (message := self.read())["type"] == "state":
            pass
        return message

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, "step": self.state["step"], **fields}))

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.answer()

    def act(self, text):
        answer = self.ask("act", text=text)
        assert answer["type"] == "ack", answer


def next_due(players):
    """The player that the game waits for, once all have heard the latest; None when it is over."""

    def settled(state):
        game = state["game"]
        return game and (game["over"] or any(game["players"][p.state["seat"]]["to_act"] for p in players))

    latest = max(players, key=lambda player: player.state["step"])
    step = latest.until(settled)["step"]
    for player in players:
        player.until(lambda state: state["step"] >= step)
    return next((player for player in players if is_due(player.state)), None)


def play_on(players, choose=plain_move, moves=10_000):
    for _ in range(moves):
        if (player := next_due(players)) is None:
            return
        answer = player.ask("act", text=choose(player.state))
        assert answer["type"] == "ack" or answer["code"] == "stale", answer  # a bot may have spoken first
    next_due(players)


class Site:
    """A running server, as its clients know it."""

    def __init__(self, address, stack):
        self.address, self._stack = address.rstrip("/"), stack
        self.http = stack.enter_context(httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False, verify=False))

    def socket(self, **options):
        options = {"origin": self.address, "proxy": None, "open_timeout": PATIENCE, "max_queue": None} | options
        return Player(self._stack.enter_context(connect(f"ws{self.address[4:]}/api/socket", **options)))

    def sit(self, token):
        player = self.socket()
        player.socket.send(json.dumps({"type": "hello", "token": token}))
        player.read()
        return player

    def create(self, name="Ana", **wishes):
        return self.http.post("/api/tables", json={"name": name, **wishes})

    def join(self, code, name="Beto", **wishes):
        return self.http.post(f"/api/tables/{code}/seats", json={"name": name, **wishes})

    def tokens(self, players=2, **wishes):
        """Of a new table, full of people."""
        made = self.create(players=players, **wishes).json()
        return [made["token"], *(self.join(made["code"], name).json()["token"] for name in NAMES[1:players])]

    def table(self, players=2, **wishes):
        return [self.sit(token) for token in self.tokens(players, **wishes)]


@contextmanager
def serving(folder, house_rules=(), allowed_hosts=(), **settings):
    """The server in a thread of this process."""
    lobby = open_lobby(folder, BRISK._replace(**settings), house_rules)
    with listen("127.0.0.1", 0) as listener, closing(lobby.store):
        server = make_server(lobby, listener, allowed_hosts)
        address = address_of(listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with ExitStack() as stack:
                site = Site(address, stack)
                site.lobby = lobby
                yield site
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def spawned(folder, *options):
    """`truco serve` in a process of its own."""
    command = [*TRUCO, "serve", "--port", "0", "--data", str(folder), "--lang", "en", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            greeting = process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", greeting)
            assert address, greeting
            with ExitStack() as stack:
                site = Site(address[0], stack)
                site.process = process
                yield site
        finally:
            process.kill()


class Clock:
    """Stands in for the event loop."""

    def __init__(self):
        self._now, self._timers = 0.0, []

    def time(self):
        return self._now

    def call_later(self, delay, work):
        timer = SimpleNamespace(at=self._now + delay, work=work, cancel=lambda: self._forget(timer))
        self._timers.append(timer)
        return timer

    def _forget(self, timer):
        self._timers = [other for other in self._timers if other is not timer]

    def advance(self, seconds):
        end = self._now + seconds
        while due := [timer for timer in self._timers if timer.at <= end]:
            timer = min(due, key=lambda timer: timer.at)
            self._forget(timer)
            self._now = timer.at
            timer.work()
        self._now = end


class Guest:
    """A seat without a socket."""

    def __init__(self, host, seat):
        self.seat, self.lang, self.state, self.dismissed = seat, "en", None, ""
        host.welcome(self)

    def send(self, message):
        self.state = message

    def dismiss(self, error):
        self.dismissed = error.code


def seated(lobby, ruleset="mano-a-mano", players=2, people=None, seconds=30, bot="steady"):
    """A table's host and its people. Bots take the other seats."""
    host, _, _ = lobby.create(NAMES[0], ruleset, TableOptions("", players, False, seconds, "en"))
    for name in NAMES[1 : people or players]:
        host.room.join(name)
    if len(host.room.seats) < host.room.options.players:
        host.room.add_bots(bot)
    return host, [Guest(host, seat) for seat in range(people or players)]
