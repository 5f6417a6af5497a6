"""The desk's routes: its page, and one for each job."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final
from urllib.parse import parse_qsl

import anyio
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from truco_rules.messages import say
from truco_rules.play.errors import RefusedError
from truco_rules.web.desk.jobs import JOBS
from truco_rules.web.desk.shelf import club_rulebooks
from truco_rules.web.desk.workers import Workers
from truco_rules.web.fields import bad_field
from truco_rules.web.guard import client_of, language_of
from truco_rules.web.ruleset_snapshots import Snapshots
from truco_rules.web.static_files import static_file

CHARACTERS: Final = 20_000
_BODY_BYTES = 13 * CHARACTERS  # a form may spend twelve bytes on a character
_STATIC = tuple(Path(__file__).with_name("static").iterdir())
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


async def _form(request: Request) -> dict[str, str]:
    """A form, and not JSON, since that is how one tap can open the printable ruling in a tab of its own."""
    too_long = RefusedError("too-large", say("phone.too-long", limit=CHARACTERS))
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > _BODY_BYTES:
                raise too_long
        fields = dict(parse_qsl(body.decode(), max_num_fields=10))
    except (ClientDisconnect, ValueError):
        raise bad_field("text") from None
    if any(len(value.replace("\r\n", "\n")) > CHARACTERS for value in fields.values()):
        raise too_long
    return fields


@contextmanager
def _while_connected(request: Request) -> Iterator[None]:
    """So that a reload does not wait behind the slow record that prompted it. The body must have been read."""
    with anyio.CancelScope() as scope:
        leaving = asyncio.ensure_future(request.receive())
        leaving.add_done_callback(lambda _: scope.cancel())
        try:
            yield
        finally:
            leaving.cancel()


def desk_routes(snapshots: Snapshots) -> list[BaseRoute]:
    workers = Workers(club_rulebooks(snapshots))

    async def page(request: Request) -> Response:
        return static_file(request, _STATIC, request.path_params.get("name", "desk.html"), _POLICY)

    def route(job: str) -> Route:
        async def answer(request: Request) -> Response:
            fields = await _form(request)
            # A server that is told to stop cancels the job, and the page asks again once it is back.
            with suppress(asyncio.CancelledError), _while_connected(request):
                text = await workers.run(client_of(request), job, fields, language_of(request))
                return Response(text, media_type="text/html" if job == "ruling" else "application/json")
            return Response(status_code=503)

        return Route(f"/desk/{job}", answer, methods=["POST"])

    return [Route("/desk", page), *map(route, JOBS), Route("/desk/static/{name}", page)]
