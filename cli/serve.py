from contextlib import closing, suppress
from importlib.util import find_spec

import click

from truco_rules.cli import common
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset
from truco_rules.text import printable
from truco_rules.web.settings import LONGEST_TURN, Settings

_USUAL = Settings()


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="Address to listen on; 0.0.0.0 lets the whole network in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="Port to listen on; 0 takes a free one.")
@click.option(
    "--ruleset",
    "house_rules",
    type=common.BINDING_RULESET,
    multiple=True,
    metavar="NAME|PATH",
    help="Offer this ruleset too. May be repeated; the first is the default.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False),
    default="truco-table",
    metavar="FOLDER",
    help="Where tables and the records of finished games are kept.",
)
@click.option(
    "--turn-seconds",
    type=click.IntRange(0, LONGEST_TURN),
    default=_USUAL.turn_seconds,
    help="Time for a turn, unless a table sets its own; 0 for no clock.",
)
@click.option("--pace", type=click.FloatRange(0, 30), default=_USUAL.pace, help="Seconds that a bot waits to act.")
@click.option("--max-tables", type=click.IntRange(1, 10_000), default=_USUAL.max_tables, help="Most tables at once.")
@click.option(
    "--idle-hours",
    type=click.IntRange(1, 24 * 365),
    default=round(_USUAL.idle_seconds / 3600),
    help="Close a table after this long unused.",
)
@click.option(
    "--allow-host",
    "allowed_hosts",
    multiple=True,
    metavar="NAME",
    help="The name under which a reverse proxy on this machine publishes the table. May be repeated.",
)
@common.lang_option
def command(
    host: str,
    port: int,
    house_rules: tuple[Ruleset, ...],
    data: str,
    turn_seconds: int,
    pace: float,
    max_tables: int,
    idle_hours: int,
    allowed_hosts: tuple[str, ...],
    lang: str,
) -> None:
    """Start the web table, to play with friends or bots in a browser, and the referee's desk at /desk.

    Every game is recorded. Stop with Ctrl-C; games in play go on when it is started again.

    \b
    Example:
      truco serve --ruleset club.yaml
    """
    if not all(map(find_spec, ("starlette", "uvicorn", "websockets"))):
        raise TrucoError(say("table.needs-extra"))
    from truco_rules.web.desk.invitation import invitation_lines
    from truco_rules.web.lobby import Lobby
    from truco_rules.web.ruleset_snapshots import Snapshots
    from truco_rules.web.server import address_of, allow_many_sockets, is_private, listen, make_server

    settings = Settings(turn_seconds, pace, max_tables, idle_hours * 3600)
    with listen(host, port) as listener:
        lobby = Lobby(data, Snapshots(house_rules), settings, lang)
        news = [
            say("table.listening", address=address_of(listener)),
            say("table.only-here" if is_private(listener) else "table.open-to-network"),
            say("table.records-in", folder=lobby.records_folder),
            *([say("table.restored", n=len(lobby.hosts))] if lobby.hosts else []),
        ]
        common.echo_lines(printable(message.text(lang)) for message in news)
        common.echo_lines(invitation_lines(listener.getsockname(), allowed_hosts, lang))
        allow_many_sockets()
        with closing(lobby.store), suppress(KeyboardInterrupt):
            make_server(lobby, listener, allowed_hosts).run([listener])
