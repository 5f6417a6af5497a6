"""200 tables of two people each, played through sockets on 127.0.0.1 against a server in its own process."""

import asyncio
import json
import sys
import tempfile
import time
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from statistics import quantiles
from urllib.request import ProxyHandler, Request, build_opener

from figures import Figure
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

TABLES = 200
SECONDS = 20
THINKING = (0.5, 1.5)  # seconds before each action: several times faster than people play
_GIVE_UP = 120


def _peak_megabytes() -> float:
    import resource

    if sys.platform == "linux":  # where ru_maxrss starts from the parent's size
        with open("/proc/self/status", encoding="ascii") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _serve(folder: str, pipe: Connection) -> None:
    from threading import Thread

    from truco_rules.web.lobby import Lobby
    from truco_rules.web.ruleset_snapshots import Snapshots
    from truco_rules.web.server import address_of, listen, make_server
    from truco_rules.web.settings import Rate, Settings

    # Every player comes from one address here, so only the limits by address are lifted.
    crowd = Rate(TABLES * 10, 0)
    listener = listen("127.0.0.1", 0)
    server = make_server(Lobby(folder, Snapshots(), Settings(requests=crowd, new_games=crowd)), listener)
    Thread(target=server.run, args=([listener],), daemon=True).start()
    while not server.started:
        time.sleep(0.01)
    pipe.send((address_of(listener), _peak_megabytes()))
    pipe.recv()
    pipe.send(_peak_megabytes())


def _tokens(address: str) -> list[str]:
    opener = build_opener(ProxyHandler({}))

    def post(path: str, name: str) -> dict[str, str]:
        request = Request(address + path, json.dumps({"name": name}).encode(), {"content-type": "application/json"})
        with opener.open(request, timeout=_GIVE_UP) as response:
            return dict(json.load(response))

    made = [post("api/tables", "Ana") for _ in range(TABLES)]
    return [seat["token"] for table in made for seat in (table, post(f"api/tables/{table['code']}/seats", "Beto"))]


async def _play(socket: ClientConnection, random: Random, waits: list[float]) -> None:
    """Until it is cancelled. Only the player who is due acts, so nothing sent is stale."""
    state = json.loads(await socket.recv())
    while True:
        game = state["game"]
        if game["over"] and state["seat"] == 0:
            request = {"type": "again"}
        elif game["players"][state["seat"]]["to_act"]:
            request = {
                "type": "act",
                "text": random.choice([a["text"] for a in game["actions"] if a["kind"] != "leave"]),
            }
        else:
            state = json.loads(await socket.recv())
            continue
        await asyncio.sleep(random.uniform(*THINKING))
        began = time.perf_counter()
        await socket.send(json.dumps(request | {"step": state["step"]}))
        while (message := json.loads(await socket.recv()))["type"] == "state":
            state = message
        if message["type"] != "ack":
            raise RuntimeError(message)
        waits.append(time.perf_counter() - began)


async def _waits(address: str, tokens: list[str]) -> list[float]:
    """Seconds from sending each action to its acknowledgement, by which time it is on the disk."""
    sockets, waits = [], list[float]()
    for token in tokens:
        sockets.append(await connect(f"ws{address[4:]}api/socket", origin=Origin(address[:-1]), proxy=None))
        await sockets[-1].send(json.dumps({"type": "hello", "token": token}))
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(_play(socket, Random(n), waits)) for n, socket in enumerate(sockets)]
        await asyncio.sleep(SECONDS)
        for player in players:
            player.cancel()
    await asyncio.gather(*(socket.close() for socket in sockets))
    return waits


def measure() -> list[Figure]:
    context = get_context("spawn")
    pipe, far_end = context.Pipe()
    with tempfile.TemporaryDirectory() as folder:
        server = context.Process(target=_serve, args=(folder, far_end))
        server.start()
        far_end.close()
        try:
            address, empty = pipe.recv()
            waits = asyncio.run(asyncio.wait_for(_waits(address, _tokens(address)), _GIVE_UP))
            pipe.send("done")
            full = pipe.recv()
        finally:
            server.kill()
            server.join()
    cuts = quantiles([wait * 1000 for wait in waits], n=100)
    what = f"{TABLES} live tables"
    return [
        Figure(f"{what}: actions stored and acknowledged", f"{len(waits) / SECONDS:.0f} a second, for {SECONDS} s"),
        Figure(
            f"{what}: latency of an action", f"median {cuts[49]:.1f} ms, 95% {cuts[94]:.1f} ms, 99% {cuts[98]:.1f} ms"
        ),
        Figure(f"{what}: the server's peak memory", f"{full:.0f} MB ({empty:.0f} MB with no tables)"),
    ]
