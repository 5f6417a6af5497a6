"""One seat's socket: a `hello` with its token, then requests in and states out."""

import asyncio
import time
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from truco_rules.bots import BOT_NAMES
from truco_rules.play.errors import RefusedError
from truco_rules.render.scene_json import Json
from truco_rules.web.fields import Fields, bad_field
from truco_rules.web.guard import Limiter, client_of, language_of
from truco_rules.web.lobby import Lobby
from truco_rules.web.room import Room
from truco_rules.web.settings import HELLO_SECONDS

_UNSENT_MESSAGES = 256
_DISMISSED = 1008


class Connection:
    def __init__(self, socket: WebSocket, lobby: Lobby, new_games: Limiter) -> None:
        self._socket, self._lobby, self._new_games = socket, lobby, new_games
        self.seat, self.lang = 0, language_of(socket)
        # Each message waits until the writes made before it are on the disk.
        self._outbox: asyncio.Queue[tuple[Json, int] | None] = asyncio.Queue()
        self._dismissed = False

    def send(self, message: Json) -> None:
        if self._dismissed:
            return
        # One that does not read is dropped; it gets the whole state when it comes back.
        self._dismissed = self._outbox.qsize() >= _UNSENT_MESSAGES
        self._outbox.put_nowait(None if self._dismissed else (message, self._lobby.store.writes))

    def dismiss(self, error: RefusedError) -> None:
        self._refuse(error)
        self._dismissed = True
        self._outbox.put_nowait(None)

    def _refuse(self, error: RefusedError) -> None:
        self.send({"type": "error", "code": error.code, "message": error.message.text(self.lang)})

    async def run(self) -> None:
        await self._socket.accept()
        async with asyncio.TaskGroup() as tasks:
            writing = tasks.create_task(self._write())
            try:
                await self._converse()
            except RefusedError as error:
                self.dismiss(error)
            except WebSocketDisconnect:
                writing.cancel()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while waiting := await self._outbox.get():
                message, writes = waiting
                await self._lobby.store.reach(writes)
                await self._socket.send_json(message)
            await self._socket.close(_DISMISSED)

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return data

    async def _converse(self) -> None:
        try:
            hello = Fields(await asyncio.wait_for(self._receive(), HELLO_SECONDS))
        except TimeoutError:
            raise RefusedError("no-hello") from None
        if hello.required("type", str) != "hello":
            raise RefusedError("no-hello")
        host, self.seat = self._lobby.holder(hello.required("token", str))
        rate = self._lobby.settings.messages
        messages, excess = Limiter(rate), Limiter(rate)
        host.welcome(self)
        try:
            while not self._dismissed:
                data = await self._receive()
                try:
                    messages.spend("")
                    if not self._dismissed:
                        self._handle(host.room, Fields(data))
                except RefusedError as error:
                    self._refuse(error)
                    if error.code == "too-fast":
                        excess.spend("")
                # Messages that are already waiting must not keep other tables from their turn.
                await asyncio.sleep(0)
        finally:
            host.see_off(self)

    def _handle(self, room: Room, request: Fields) -> None:
        kind = request.required("type", str)
        if kind == "ping":
            self.send({"type": "pong"})
            return
        if kind not in ("act", "tell", "bot", "stop", "ready", "again"):
            raise bad_field("type")
        # Play goes on while someone picks a word or confirms a stop, so any step of this game will do for those.
        earliest = room.first_step if kind in ("stop", "tell") else room.step
        if not earliest <= request.required("step", int) <= room.step:
            raise RefusedError("stale")
        room.active_at = time.time()
        if kind == "act":
            room.act(self.seat, request.required("text", str))
        elif kind == "tell":
            room.tell(self.seat, request.required("name", str))
        elif kind == "bot":
            room.add_bots(request.optional("bot", str) or BOT_NAMES[0], request.optional("seat", int))
        elif kind == "stop":
            room.stop(self.seat)
        elif kind == "again" or room.get_ready(self.seat):
            self._new_games.check(client_of(self._socket))
            room.play_again()
            self._new_games.spend(client_of(self._socket))
        self.send({"type": "ack", "step": room.step})
