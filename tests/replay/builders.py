"""Records to replay, and a viewer to press keys in."""

import asyncio
import json
import re
from dataclasses import replace
from random import Random

from support import ROOT, opening, random_game, run
from truco_rules import parse_records, referee
from truco_rules.notation.writer import write_record
from truco_rules.play.recording import record_game
from truco_rules.replay.opening import open_replay
from truco_rules.replay.viewer.app import Viewer
from truco_rules.replay.wording import Wording

GAMES = ROOT / "examples" / "games"
COUNTING = (GAMES / "counting-the-cards.truco").read_text(encoding="utf-8")
ELEVEN = (GAMES / "first-trick-and-eleven.truco").read_text(encoding="utf-8")
POKER = (GAMES / "six-cards-three-plays.truco").read_text(encoding="utf-8")
DISPUTE = (ROOT / "examples" / "dispute.truco").read_text(encoding="utf-8")


def one_hand(play, rules="argentino", players="Ana, Beto", header=""):
    return f"ruleset: {rules}\nplayers: {players}; {header}\nhand\n{play}\n"


def verdict_of(text):
    (record,) = parse_records(text)
    return referee(record)


def replay_of(text, player=None, quiz=False):
    return open_replay(verdict_of(text), player, quiz)


def words_of(text, player=None, quiz=False, lang="en"):
    return Wording(replay_of(text, player, quiz), lang)


def random_record(table, seed, hands=2, score=()):
    scoreboard = opening(*table, score)
    return record_game(scoreboard, random_game(scoreboard, seed, hands))


def with_slips(record, seed):
    """The text of a record as someone might misremember it, with variations that may go on anyhow."""
    random = Random(seed)
    for hand in record.hands:
        actions = [statement for statement in hand.statements if statement.kind == "action"]
        statements = []
        for statement in hand.statements:
            roll = random.random()
            if roll < (0.3 if statement.kind in ("deal", "result") else 0.06):
                continue
            statements.append(statement)
            if statement.kind == "action" and roll > 0.94:
                statements.append(replace(random.choice(actions)))
            elif statement.kind == "action" and roll > 0.8:
                body = (replace(statement), *(replace(random.choice(actions)) for _ in range(random.randint(0, 3))))
                statements.append(replace(statement, kind="variation", who="", text="", body=body))
        hand.statements = statements
    return write_record(record)


def page_data(page):
    return json.loads(re.search(r'<script type="application/json" id="data">(.*?)</script>', page, re.S)[1])


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def screens(words, *presses, size=(80, 24), **options):
    """The viewer's screen at the start and after each group of keys. A group in quotes is typed and entered."""

    async def drive():
        app = Viewer(words, **options)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            seen = [screen_text(app)]
            for group in presses:
                await pilot.press(*([*group[1:-1], "enter"] if group.startswith('"') else group.split()))
                await pilot.pause()
                seen.append(screen_text(app))
            return seen

    return asyncio.run(drive())


def printed(text, *options):
    """What `truco replay` prints, with its lines unwrapped."""
    result = run("replay", "-", *options, stdin=text)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())
