"""The server's routes. docs/table.md describes each."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from truco_rules.bots import BOT_NAMES
from truco_rules.messages import catalogue
from truco_rules.play.errors import RefusedError
from truco_rules.render.card_art import card_svg
from truco_rules.render.guide_json import guide
from truco_rules.render.ruleset_list import ruleset_summary
from truco_rules.ruleset.cards import UNKNOWN, card_name
from truco_rules.solver.cache import is_stored
from truco_rules.web.desk.routes import desk_routes
from truco_rules.web.fields import Fields, bad_field, check_size
from truco_rules.web.guard import Limiter, client_of, language_of, refusal_response
from truco_rules.web.host import Host, summary
from truco_rules.web.lobby import Lobby
from truco_rules.web.reports import REPORTS, report_page, rules_page
from truco_rules.web.settings import LONGEST_TURN
from truco_rules.web.sockets import Connection
from truco_rules.web.static_files import cacheable, static_file
from truco_rules.web.store import TableOptions

_STATIC = (*Path(__file__).with_name("static").iterdir(), *Path(__file__).parents[1].glob("render/felt.*"))
_PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


async def _fields(request: Request) -> Fields:
    # A form on another site cannot send this type.
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise RefusedError("malformed")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            check_size(body)
    except ClientDisconnect:
        raise RefusedError("malformed") from None
    return Fields(body)


def _download(text: str, file: str) -> Response:
    return Response(text, media_type="text/plain", headers={"content-disposition": f'attachment; filename="{file}"'})


class _Endpoints:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, settings = lobby, lobby.settings
        self._new_games, self._reports = Limiter(settings.new_games), Limiter(settings.reports)
        self._wrong_codes = Limiter(settings.wrong_codes, "too-many-guesses")

    async def page(self, request: Request) -> Response:
        return static_file(request, _STATIC, "index.html", _PAGE_POLICY)

    async def static(self, request: Request) -> Response:
        return static_file(request, _STATIC, request.path_params["name"])

    async def menu(self, request: Request) -> Response:
        lobby, lang = self._lobby, language_of(request)
        rulesets = [
            {key: ruleset_summary(rules, lang)[key] for key in ("name", "title", "summary")}
            | {"teams": rules.team_tables, "solo": rules.solo_tables, "suits": rules.deck.suits}
            | {"emblem": [rules.deck.spell(level[:1]) for level in rules.deck.levels[:3]]}
            | {"spoken": any(bet.count and bet.showdown.decided_by == "spoken" for bet in rules.bets)}
            | {"solved": is_stored(rules)}
            for rules in (snapshot.rules for snapshot in lobby.snapshots.offered.values())
        ]
        return JSONResponse(
            {
                "rulesets": rulesets,
                "ruleset": lobby.snapshots.default,
                "bots": BOT_NAMES,
                "turn_seconds": lobby.settings.turn_seconds,
            }
        )

    async def words(self, request: Request) -> Response:
        lang = language_of(request)
        words = catalogue("table_page", "en") | catalogue("table_page", lang)
        return cacheable(request, JSONResponse({"lang": lang, "words": words}))

    async def cards(self, request: Request) -> Response:
        suits, lang = request.path_params["suits"], language_of(request)
        if all(snapshot.rules.deck.suits != suits for snapshot in self._lobby.snapshots.offered.values()):
            raise bad_field("suits")
        pictures = {card_name(card, suits): card_svg(card, suits, lang) for card in (*range(4, 56), UNKNOWN)}
        return cacheable(request, JSONResponse(pictures))

    async def guide(self, request: Request) -> Response:
        if (snapshot := self._lobby.snapshots.with_digest(request.path_params["digest"])) is None:
            raise RefusedError("unknown-ruleset")
        return cacheable(request, JSONResponse(guide(snapshot.rules, language_of(request))))

    async def create(self, request: Request) -> Response:
        lobby, fields = self._lobby, await _fields(request)
        self._new_games.check(client_of(request))
        seconds = fields.optional("turn_seconds", int)
        if seconds is not None and not 0 <= seconds <= LONGEST_TURN:
            raise bad_field("turn_seconds")
        options = TableOptions(
            "",
            fields.optional("players", int) or 0,
            fields.optional("solo", bool) or False,
            lobby.settings.turn_seconds if seconds is None else seconds,
            language_of(request),
            fields.optional("honest", bool) is not False,
        )
        ruleset = fields.optional("ruleset", str) or lobby.snapshots.default
        host, seat, token = lobby.create(fields.required("name", str), ruleset, options, fields.optional("bot", str))
        self._new_games.spend(client_of(request))
        return await self._seated(host, seat, token)

    async def _seated(self, host: Host, seat: int, token: str) -> Response:
        await self._lobby.store.reach(self._lobby.store.writes)
        return JSONResponse({"code": host.room.options.code, "seat": seat, "token": token}, 201)

    def _host(self, request: Request) -> Host:
        # Once the guesses are spent a right code is refused too, or the answer would tell them apart.
        self._wrong_codes.check(client_of(request))
        host = self._lobby.hosts.get(request.path_params["code"].upper())
        if host is None:
            self._wrong_codes.spend(client_of(request))
            raise RefusedError("no-such-table")
        return host

    async def look(self, request: Request) -> Response:
        return JSONResponse(summary(self._host(request).room))

    async def rules(self, request: Request) -> Response:
        rules = self._lobby.snapshots.as_given(self._host(request).room.snapshot)
        self._reports.spend(client_of(request))
        return HTMLResponse(await run_in_threadpool(rules_page, rules, language_of(request)))

    async def join(self, request: Request) -> Response:
        fields = await _fields(request)
        host = self._host(request)
        seat, token = host.room.join(fields.required("name", str), fields.optional("seat", int))
        return await self._seated(host, seat, token)

    async def socket(self, socket: WebSocket) -> None:
        await Connection(socket, self._lobby, self._new_games).run()

    async def finished_game(self, request: Request) -> Response:
        record, snapshot = self._lobby.record(request.path_params["key"])
        what = request.path_params["what"]
        if what == "record":
            return _download(record.text, record.file)
        if what == "ruleset" and snapshot.file:
            return _download(snapshot.text, snapshot.file)
        if what not in REPORTS:
            raise RefusedError("no-such-game")
        self._reports.spend(client_of(request))
        return HTMLResponse(await run_in_threadpool(report_page, what, record, snapshot.rules, language_of(request)))


async def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, RefusedError)
    return refusal_response(request, error)


def make_app(lobby: Lobby) -> Starlette:
    async def sweep() -> None:
        while True:
            lobby.expire(time.time())
            await asyncio.sleep(lobby.settings.sweep_seconds)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(sweep())
        yield
        sweeping.cancel()

    endpoints = _Endpoints(lobby)
    routes = [
        Route("/", endpoints.page),
        Route("/t/{code}", endpoints.page),
        Route("/t/{code}/rules", endpoints.rules),
        *desk_routes(lobby.snapshots),
        Route("/api/menu", endpoints.menu),
        Route("/api/tables", endpoints.create, methods=["POST"]),
        Route("/api/tables/{code}", endpoints.look),
        Route("/api/tables/{code}/seats", endpoints.join, methods=["POST"]),
        WebSocketRoute("/api/socket", endpoints.socket),
        Route("/games/{key}/{what}", endpoints.finished_game),
        Route("/static/words.json", endpoints.words),
        Route("/static/cards-{suits}.json", endpoints.cards),
        Route("/static/guide-{digest}.json", endpoints.guide),
        Route("/static/{name}", endpoints.static),
    ]
    return Starlette(routes=routes, lifespan=lifespan, exception_handlers={RefusedError: _refused})
