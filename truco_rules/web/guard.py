"""What every request passes first: its host, its origin and its rate."""

import ipaddress
import time
from collections.abc import Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from truco_rules.messages import LANGUAGES
from truco_rules.play.errors import Reason, RefusedError
from truco_rules.web.settings import Rate

_CLIENTS_REMEMBERED = 10_000
_HEADERS = (
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"x-frame-options", b"DENY"),
)
_STATUS = {
    "bad-host": 403,
    "bad-origin": 403,
    "no-such-table": 404,
    "no-such-game": 404,
    "table-full": 409,
    "seat-taken": 409,
    "too-large": 413,
    "too-fast": 429,
    "too-many-guesses": 429,
    "too-many-tables": 503,
    "not-stored": 503,
}


class Limiter:
    """A token bucket for each client."""

    def __init__(self, rate: Rate, code: Reason = "too-fast") -> None:
        self._rate, self._code = rate, code
        self._buckets: dict[str, tuple[float, float]] = {}

    def check(self, client: str) -> float:
        """What the client has left. Raises `RefusedError` if that is nothing."""
        left, then = self._buckets.get(client, (self._rate.burst, 0))
        left = min(self._rate.burst, left + (time.monotonic() - then) * self._rate.per_second)
        if left < 1:
            raise RefusedError(self._code)
        return left

    def spend(self, client: str) -> None:
        left = self.check(client)
        self._buckets.pop(client, None)
        self._buckets[client] = left - 1, time.monotonic()
        if len(self._buckets) > _CLIENTS_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]


def client_of(connection: HTTPConnection) -> str:
    """Its address; for IPv6 its network, since one machine may use all of that."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64)


def language_of(connection: HTTPConnection) -> str:
    wanted = [connection.query_params.get("lang", ""), *connection.headers.get("accept-language", "").split(",")]
    return next((lang for part in wanted if (lang := part.strip()[:2].lower()) in LANGUAGES), "en")


def refusal_response(connection: HTTPConnection, error: RefusedError) -> Response:
    """In JSON, unless a person has followed a link."""
    message, status = error.message.text(language_of(connection)), _STATUS.get(error.code, 400)
    if "text/html" in connection.headers.get("accept", ""):
        return PlainTextResponse(message, status)
    return JSONResponse({"error": {"code": error.code, "message": message}}, status)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    """On loopback only local names are served, so that no other site's name can be pointed at this machine."""

    def __init__(self, app: ASGIApp, rate: Rate, loopback: bool, allowed_hosts: Collection[str]) -> None:
        self._app, self._requests = app, Limiter(rate)
        self._loopback, self._allowed = loopback, {host.lower() for host in allowed_hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                MutableHeaders(scope=message).setdefault("cache-control", "no-store")
            await send(message)

        connection = HTTPConnection(scope)
        try:
            self._admit(connection)
        except RefusedError as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal_response(connection, error)(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    def _admit(self, connection: HTTPConnection) -> None:
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        if (self._loopback or self._allowed) and not (is_loopback(name) or name in self._allowed):
            raise RefusedError("bad-host")
        if origin is not None or connection.scope["type"] == "websocket":
            ours = {f"http://{host}", f"https://{host}", *(f"https://{allowed}" for allowed in self._allowed)}
            if (origin or "").lower() not in ours:
                raise RefusedError("bad-origin")
        self._requests.spend(client_of(connection))
