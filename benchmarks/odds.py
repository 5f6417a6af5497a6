"""Exact odds for one position, and the analysis of a whole game. Each is timed in a new process, with cold caches."""

from functools import partial
from random import Random

from figures import Figure, in_fresh_process, medians, seconds

from truco_rules import load_ruleset, parse_records
from truco_rules.analysis.game import analyse
from truco_rules.analysis.holding import Position, holding_odds
from truco_rules.analysis.report import annotated
from truco_rules.analysis.sampling import Sampling
from truco_rules.bots import make_bot
from truco_rules.bots.turns import next_action
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.notation.meaning import interpret
from truco_rules.notation.writer import write_record
from truco_rules.play.game import play_game
from truco_rules.play.hand import shuffled
from truco_rules.play.recording import record_game
from truco_rules.ruleset import builtin_names

PLAYERS = Seating.of(("Ana", "Beto"))
GAMES = 10
POSITION_MS = 50
GAME_SECONDS = 3


def position(name: str) -> float:
    """Before any card is played, when the opponent has the most holdings: all that `truco odds` works out."""
    rules = load_ruleset(name)
    dealt = shuffled(Scoreboard.opening(rules, PLAYERS), Random(name))
    return seconds(partial(holding_odds, rules, dealt.hands[0], dealt.turn_up, Position(2), Sampling()))


def played(seed: int) -> str:
    rules, random = load_ruleset("mano-a-mano"), Random(seed)
    opening, bots = Scoreboard.opening(rules, PLAYERS), [make_bot("house", rules, random)] * 2
    return write_record(
        record_game(opening, play_game(opening, random, lambda hand: next_action(hand, bots), 400).finished)
    )


def game(text: str) -> float:
    """From the record's text to the annotated text, loading the ruleset included."""
    return seconds(lambda: [write_record(annotated(analyse(interpret(r)), "en")) for r in parse_records(text)])


def measure() -> list[Figure]:
    names = [name for name in builtin_names() if load_ruleset(name).hand_size == 3]
    times = medians(*(partial(in_fresh_process, position, name) for name in names))
    slowest, name = max(zip(times, names, strict=True))
    longest = max(map(played, range(GAMES)), key=len)
    (whole,) = medians(partial(in_fresh_process, game, longest))
    hands = longest.count("\nhand ")
    return [
        Figure(
            "Exact odds of an opening position, 1v1",
            f"{times[names.index('mano-a-mano')] * 1000:.0f} ms in mano-a-mano; "
            f"{slowest * 1000:.0f} ms in {name}, the slowest of {len(names)} rulesets",
            f"under {POSITION_MS} ms",
            slowest * 1000 < POSITION_MS,
        ),
        Figure(
            "Analysis of a whole mano-a-mano game",
            f"{whole:.2f} s for {hands} hands, the longest of {GAMES} games between house bots",
            f"under {GAME_SECONDS} s",
            whole < GAME_SECONDS,
        ),
    ]
