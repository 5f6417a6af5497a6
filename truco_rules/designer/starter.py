"""The file that `truco rules new` writes."""

import json
import os
import shlex
import textwrap
from collections.abc import Iterator

from truco_rules.designer.check.random_games import opening_at, tables_of
from truco_rules.designer.editor_schema import SCHEMA_FILE
from truco_rules.messages import say
from truco_rules.notation.reader import parse_record
from truco_rules.referee.match import referee
from truco_rules.render.rule_sheet.ladder_values import runs_of
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.lineage import header_for
from truco_rules.text import printable


def starter_text(path: str, base: Ruleset, lang: str) -> str:
    """A valid ruleset that changes nothing yet. It stays valid with any of its suggestions switched on."""
    file = printable(os.path.basename(path))
    parent = header_for(base, path)

    def comment(key: str) -> list[str]:
        text = say(f"check.starter-{key}", file=shlex.quote(file), base=shlex.quote(parent)).text(lang)
        return textwrap.wrap(text, 100, initial_indent="## ", subsequent_indent="## ", break_on_hyphens=False)

    lines = [f"# yaml-language-server: $schema={SCHEMA_FILE}", *comment("intro"), f"extends: {_scalar(parent)}"]
    lines += ["about:", f"  title: {json.dumps(os.path.splitext(file)[0], ensure_ascii=False)}"]
    for key, suggestion in _suggestions(base, lang):
        lines += ["", *comment(key), *(f"# {line}" for line in suggestion)]
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    return text if all(c.isalnum() or c in "./-_" for c in text) else json.dumps(text, ensure_ascii=False)


def _suggestions(base: Ruleset, lang: str) -> Iterator[tuple[str, list[str]]]:
    main = base.bets[0]
    if base.chips:
        yield "chips", ["match:", f"  chips: {{stack: {base.chips.stack}, ante: {base.chips.ante}}}"]
    else:
        yield "target", ["match:", f"  target: {json.dumps(base.written['match']['target']).replace(chr(34), '')}"]
    yield "tricks", ["tricks:", f"  lead_after_tie: {base.tricks.lead_after_tie}"]
    fixed = [run.calls[-1] for run in runs_of(main) if isinstance(run.calls[-1].amount, int)]
    if fixed:
        price = f"{fixed[-1].name}: {{{'adds' if fixed[-1].adds else 'worth'}: {fixed[-1].amount}}}"
        yield "calls", ["bets:", f"  {main.name}:", "    calls:", f"      {price}"]
    yield "fouls", ["fouls:", "  out-of-turn: {remedy: award, points: 1}"]
    wording = say("check.starter-article-text").text(lang)
    yield "articles", ["articles:", "  fouls.out-of-turn:", "    article: 12", f"    text: {wording}"]
    yield "examples", _example(base, lang)


def _example(base: Ruleset, lang: str) -> list[str]:
    names = opening_at(base, tables_of(base)[0]).seating.names
    leavers = names[::2] if base.leaving.takes_out == "player" else names[:1]
    play = [f"{name}: {base.say['leave']}" for name in leavers]
    play = play if base.leaving.allowed else [f"trick: {names[1]}"] * base.trick_count
    record = [f"players: {', '.join(names)}", "hand", *play]
    score = referee(parse_record("\n".join(record)), base).score or ()
    name = say("check.starter-example-name").text(lang)
    return [
        "examples:",
        f"  - name: {name}",
        "    record: |",
        *(f"      {line}" for line in record),
        f"    score: {list(score)}",
    ]
