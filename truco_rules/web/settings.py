"""How a server paces its games, and its limits. docs/table.md lists them."""

from typing import Final, NamedTuple

DEFAULT_RULESET: Final = "mano-a-mano"
TURN_SECONDS: Final = 30
LONGEST_TURN: Final = 3600
MESSAGE_BYTES: Final = 1024
FRAME_BYTES: Final = 16_384  # above this a socket is closed without reading on
SOCKETS_PER_SEAT: Final = 4
HELLO_SECONDS: Final = 10
RETRY_SECONDS: Final = 5  # after the disk fails


class Rate(NamedTuple):
    burst: int
    per_second: float


class Settings(NamedTuple):
    turn_seconds: float = TURN_SECONDS
    pace: float = 1.0  # seconds before a bot acts
    max_tables: int = 500
    idle_seconds: float = 24 * 3600
    unstarted_seconds: float = 3600
    sweep_seconds: float = 60
    # By client address, except messages, which are counted by socket. A whole club may share one address.
    requests: Rate = Rate(3000, 100)
    new_games: Rate = Rate(200, 1 / 10)  # each leaves a file, so this bounds what one client can put on the disk
    wrong_codes: Rate = Rate(120, 1 / 10)
    reports: Rate = Rate(200, 1)
    messages: Rate = Rate(40, 10)
