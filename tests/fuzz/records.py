"""Fuzz the record reader and the referee: `python tests/fuzz/records.py CORPUS_FOLDER -max_total_time=600`."""

import sys
from pathlib import Path

import atheris
from corpus import fuzz

sys.path.insert(0, str(Path(__file__).parent.parent))
with atheris.instrument_imports(include=["truco_rules"]):
    from soundness import check_record

    from truco_rules.text import decode

if __name__ == "__main__":
    fuzz(lambda data: check_record(decode(data)), "*.truco")
