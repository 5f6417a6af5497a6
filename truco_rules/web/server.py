"""Listening, and running the app until the process is told to stop."""

import socket
import sys
from collections.abc import Collection
from contextlib import suppress

import uvicorn

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.web.app import make_app
from truco_rules.web.guard import Guard, is_loopback
from truco_rules.web.lobby import Lobby
from truco_rules.web.settings import FRAME_BYTES

_BACKLOG = 2048
_OPEN_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError, TypeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
        raise TrucoError(say("table.cannot-listen", host=host, port=port, cause=cause)) from None
    # Accepted sockets inherit this; otherwise a small message could wait for the last one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_sockets() -> None:
    """The usual limit on open files, as low as 256, would turn players away long before the tables ran out."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def is_private(listener: socket.socket) -> bool:
    return is_loopback(listener.getsockname()[0])


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def make_server(lobby: Lobby, listener: socket.socket, allowed_hosts: Collection[str] = ()) -> uvicorn.Server:
    """Run it with `sockets=[listener]`."""
    config = uvicorn.Config(
        Guard(make_app(lobby), lobby.settings.requests, is_private(listener), allowed_hosts),
        log_level="warning",
        access_log=False,
        server_header=False,
        # Only with a proxy in front is its word taken for the client's address.
        proxy_headers=bool(allowed_hosts),
        ws_max_size=FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
