"""Where the time goes in random play and from text to verdict, by sampling the running function."""

import signal
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from types import FrameType

import random_play
import text_to_verdict
from figures import Figure

_SAMPLE_SECONDS = 0.001


def _sampled(what: str, work: Callable[[], object]) -> Figure:
    layers, functions = Counter[str](), Counter[str]()

    def note(_: int, frame: FrameType | None) -> None:
        # Time in a library counts for the function of ours that called it.
        while frame and not frame.f_globals.get("__name__", "").startswith("truco_rules."):
            frame = frame.f_back
        if frame:
            layers[frame.f_globals["__name__"].split(".")[1]] += 1
            functions[frame.f_code.co_qualname] += 1

    signal.signal(signal.SIGALRM, note)
    signal.setitimer(signal.ITIMER_REAL, _SAMPLE_SECONDS, _SAMPLE_SECONDS)
    work()
    signal.setitimer(signal.ITIMER_REAL, 0)

    def shares(counts: Counter[str], most: int) -> str:
        return ", ".join(f"`{name}` {count / counts.total():.0%}" for name, count in counts.most_common(most))

    return Figure(what, f"{shares(layers, 6)}. Busiest functions: {shares(functions, 3)}")


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "matches.truco")
        actions = text_to_verdict.write_matches(path)
        return [
            _sampled("Time in random play", random_play.ours),
            _sampled("Time from text to verdict", lambda: text_to_verdict.ours(str(path), actions)),
        ]
