"""Listening, and running the app until the process is told to stop."""

import socket
from collections.abc import Collection

import uvicorn

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.table.app import make_app
from truco_rules.table.guard import Guard, is_loopback
from truco_rules.table.hall import Hall
from truco_rules.table.settings import FRAME_BYTES

_BACKLOG = 2048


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


def is_private(listener: socket.socket) -> bool:
    return is_loopback(listener.getsockname()[0])


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def make_server(hall: Hall, listener: socket.socket, allowed_hosts: Collection[str] = ()) -> uvicorn.Server:
    """Run it with `sockets=[listener]`."""
    config = uvicorn.Config(
        Guard(make_app(hall), hall.settings.requests, is_private(listener), allowed_hosts),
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
