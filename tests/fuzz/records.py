"""Fuzz the record reader and the referee: `python tests/fuzz/records.py CORPUS_FOLDER -max_total_time=600`."""

import sys
from contextlib import suppress
from pathlib import Path

import atheris
from corpus import fuzz

sys.path.insert(0, str(Path(__file__).parent.parent))
with atheris.instrument_imports(include=["truco_rules"]):
    from soundness import check_record

    from truco_rules.decoding import decode
    from truco_rules.errors import NotTextError


def check(data):
    with suppress(NotTextError):
        check_record(decode(data, "fuzz.truco"))


if __name__ == "__main__":
    fuzz(check, "*.truco")
