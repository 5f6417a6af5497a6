"""Starts a fuzzer from the shipped examples, with a dictionary of their words."""

import re
import shutil
import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parents[2]


def fuzz(target, pattern):
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    seeds = [path for top in ("examples", "rulesets") for path in (ROOT / top).rglob(pattern)]
    for path in seeds:
        shutil.copy(path, folder)
    words = {word for path in seeds for word in re.findall(r"[\w-]+:?", path.read_text("utf-8"), re.ASCII)}
    dictionary = folder.with_suffix(".dict")
    dictionary.write_text("".join(f'"{word}"\n' for word in sorted(words) if len(word) < 30))
    options = [f"-dict={dictionary}", f"-artifact_prefix={folder}-", "-max_len=1200", "-timeout=25"]
    atheris.Setup([*sys.argv[:2], *options, *sys.argv[2:]], target)
    atheris.Fuzz()
