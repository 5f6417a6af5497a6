import click

from truco_rules.cli import common
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset
from truco_rules.saving import Kind, check_target, prepare_ours
from truco_rules.solver import cache
from truco_rules.solver.scope import DEALS, FEWEST_DEALS, obstacle, unsolvable
from truco_rules.workers import MOST_WORKERS, usable_cores


@click.command()
@click.argument("rules", type=common.RULESET, metavar="RULESET")
@click.option("--vs", "other", type=common.RULESET, metavar="RULESET", help="Solve this one too, and compare.")
@click.option(
    "--deals",
    type=click.IntRange(FEWEST_DEALS, 10**10),
    metavar="N",
    help=f"Deals to train on; more is slower and nearer to perfect. Default: {DEALS}.",
)
@click.option("--again", is_flag=True, help="Solve it even if a solution from as many deals is stored.")
@click.option(
    "--workers", type=click.IntRange(1, MOST_WORKERS), metavar="N", help="Threads to use. Default: one for each core."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--html", metavar="OUT", help="Also write one page with charts of when to call. - prints only that.")
@common.force_option
@common.lang_option
def command(
    rules: Ruleset,
    other: Ruleset | None,
    deals: int | None,
    again: bool,
    workers: int | None,
    as_json: bool,
    html: str | None,
    force: bool,
    lang: str,
) -> None:
    """Work out good play for two players, bluffs included.

    Takes a few minutes, once for each ruleset. The result is kept in your cache folder, for the expert bot, for hints
    and for `truco analyze`. Ctrl-C stops it and leaves what was stored before.

    \b
    Example:
      truco solve mano-a-mano --html charts.html
      truco solve mano-a-mano --vs my-rule.yaml
    """
    rulesets = [rules, other] if other else [rules]
    for each in rulesets:
        if reason := obstacle(each):
            raise unsolvable(each, reason)
    if not cache.has_extra():
        raise TrucoError(say("solve.needs-extra"))
    if html == "-" and as_json:
        raise TrucoError(say("simulate.one-output", options=["--html -", "--json"]))
    if html is not None and html != "-":
        check_target(html, Kind.SOLUTION, force)
    from truco_rules.solver.page import solution_page
    from truco_rules.solver.report import Result, solution_lines, solution_to_dict

    results = []
    for each in rulesets:
        solved = None if again else cache.stored(each)
        if is_new := not solved or solved.findings.deals < (deals or DEALS):
            from truco_rules.solver.solving import STEPS, solve

            prepare_ours(cache.solution_path(each))
            with common.progress(STEPS, say("solve.progress", ruleset=each.name).text(lang)) as advance:
                solved = solve(each, deals or DEALS, workers or usable_cores(), advance=advance)
            cache.store(each, solved)
        assert solved
        results.append(Result(each, solved.findings, cache.solution_path(each), is_new))
    try:
        if html != "-":
            common.report(results, solution_to_dict if as_json else None, solution_lines, lang)
    finally:
        if html:
            page = solution_page(results, lang) + "\n"
            common.write(html, page, Kind.SOLUTION, force, say("simulate.saved", path=html), err=True)
