import os

import click

from truco_rules.bots import BOT_NAMES
from truco_rules.cli import common
from truco_rules.designer.simulation.json_report import simulation_to_dict
from truco_rules.designer.simulation.page import simulation_page
from truco_rules.designer.simulation.plan import make_plan
from truco_rules.designer.simulation.run import simulate
from truco_rules.designer.simulation.text_report import simulation_lines
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.lineage import header_for
from truco_rules.saving import Kind, check_target
from truco_rules.workers import MOST_WORKERS, usable_cores

_MOST_GAMES = 1_000_000
_MOST_GAMES_RECORDED = 100_000  # they are kept in memory until the end
_STANDARD_OUTPUT = "-"
_KINDS = {"--html": Kind.SIMULATION, "--record": Kind.SIMULATED_GAMES}


@click.command()
@click.argument("rules", type=common.RULESET, metavar="RULESET")
@click.option("--vs", "other", type=common.RULESET, metavar="RULESET", help="Compare with this one, on the same deals.")
@click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=1000, metavar="N", help="Default: 1000.")
@click.option("--seed", type=int, default=0, metavar="N", help="The same seed plays the same games. Default: 0.")
@click.option(
    "--bots",
    default=BOT_NAMES[0],
    metavar="BOT[,BOT...]",
    help=f"One bot for everyone, or one for each side: {', '.join(BOT_NAMES)}, or your own as FILE.py:Class, "
    f"which runs that file. Default: {BOT_NAMES[0]}.",
)
@click.option("--players", type=click.IntRange(1), metavar="N", help="Players at the table. Default: the fewest.")
@common.solo_option
@click.option(
    "--workers", type=click.IntRange(1, MOST_WORKERS), metavar="N", help="Processes to use. Default: one for each core."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--html", metavar="OUT", help="Also write one page with charts. - prints only that.")
@click.option("--record", metavar="FILE", help="Also save every game, to referee or replay. - prints only that.")
@common.force_option
@common.lang_option
def command(
    rules: Ruleset,
    other: Ruleset | None,
    games: int,
    seed: int,
    bots: str,
    players: int | None,
    solo: bool,
    workers: int | None,
    as_json: bool,
    html: str | None,
    record: str | None,
    force: bool,
    lang: str,
) -> None:
    """Let bots play a ruleset, and measure the game.

    Shows the mano's edge, game length, where the points come from, how often each call is made and declined, ties and
    comebacks, each with a 95% interval. With --vs it says which differences between two rulesets are real.

    \b
    Example:
      truco simulate mano-a-mano --games 2000 --seed 1
      truco simulate mano-a-mano --vs my-rule.yaml --html report.html
      truco simulate paulista --players 4 --bots house,steady
      truco simulate mano-a-mano --bots my.py:MyBot,house
    """
    rulesets = [rules, other] if other else [rules]
    plan = make_plan(rulesets, games, seed, [name.strip() for name in bots.split(",")], players, solo)
    _check_outputs(html, record, as_json, force)
    if record:
        if games > _MOST_GAMES_RECORDED:
            raise TrucoError(say("simulate.too-many-to-record", most=_MOST_GAMES_RECORDED))
        plan = plan._replace(headers=tuple(header_for(each, record) for each in rulesets))
    with common.progress(games, say("simulate.progress").text(lang)) as advance:
        simulation = simulate(plan, workers or usable_cores(), advance)
    # A closed pipe must not cost the files, nor a full disk the report.
    try:
        if _STANDARD_OUTPUT not in (html, record):
            common.report(simulation, simulation_to_dict if as_json else None, simulation_lines, lang)
    finally:
        if html:
            page = simulation_page(simulation, lang) + "\n"
            common.write(html, page, Kind.SIMULATION, force, say("simulate.saved", path=html), err=True)
        if record:
            played = "\n".join(simulation.records)
            common.write(record, played, Kind.SIMULATED_GAMES, force, say("simulate.saved", path=record), err=True)


def _check_outputs(html: str | None, record: str | None, as_json: bool, force: bool) -> None:
    """Before any game is played, refuse a file that could not be written or would replace someone's own work."""
    paths = {option: path for option, path in (("--html", html), ("--record", record)) if path is not None}
    printed = [f"{option} -" for option, path in paths.items() if path == _STANDARD_OUTPUT] + ["--json"] * as_json
    if len(printed) > 1:
        raise TrucoError(say("simulate.one-output", options=printed))
    files = {option: path for option, path in paths.items() if path != _STANDARD_OUTPUT}
    if len(set(map(os.path.realpath, files.values()))) < len(files):
        raise TrucoError(say("simulate.same-file"))
    for option, path in files.items():
        check_target(path, _KINDS[option], force)
