"""The slowest of many single hands with gaps, over every ruleset and table, from the parsed record to the text."""

import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from figures import Figure, seconds

from truco_rules import format_verdict, parse_record, referee

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
from forgetting import forgotten_game

from support import TABLES, opening

HANDS = 2_000
LONG_HANDS = 100


def measure() -> list[Figure]:
    times, cut_short = [], 0
    for seed, table in enumerate(islice(cycle(TABLES), HANDS)):
        record = parse_record(forgotten_game(opening(*table), seed, 1)[0])
        texts: list[str] = []
        times.append((seconds(lambda r=record, texts=texts: texts.append(format_verdict(referee(r)))), table))
        cut_short += "cut short" in " ".join(texts[0].split())
    slowest, (name, players, _) = max(times)
    usual = median(time for time, _ in times)
    measured = f"{slowest:.2f} s ({name}, {players} players); median {usual * 1000:.1f} ms; {cut_short} cut short"
    half = {"deals": 1, "cards": 0.5, "results": 1}
    long = [parse_record(forgotten_game(opening("whist", 4), seed, 1, half)[0]) for seed in range(LONG_HANDS)]
    longest = max(seconds(lambda record=record: format_verdict(referee(record))) for record in long)
    return [
        Figure(f"The slowest of {HANDS:,} hands with gaps", measured, "1 s", slowest < 1),
        Figure(f"The slowest of {LONG_HANDS} whist hands, half forgotten", f"{longest:.2f} s", "1 s", longest < 1),
    ]
