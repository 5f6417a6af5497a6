import click

from truco_rules.analysis.holding import Position, holding_odds
from truco_rules.analysis.odds_report import odds_lines, odds_to_dict
from truco_rules.analysis.sampling import Sampling
from truco_rules.analysis.typed_cards import read_holding
from truco_rules.cli import common
from truco_rules.ruleset import Ruleset

seed_option = click.option("--seed", type=int, default=0, show_default=True, help="Seed for sampled deals.")
samples_option = click.option(
    "--samples",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Deals to sample where the odds are not exact. Default: as many as a short wait allows.",
)


@click.command()
@click.argument("rules", type=common.RULESET, metavar="RULESET")
@click.argument("cards", nargs=-1, required=True)
@click.option("--players", type=click.IntRange(1), metavar="N", help="Players at the table. Default: the fewest.")
@common.solo_option
@click.option("--seat", type=int, default=1, metavar="N", help="Place in playing order. Default: 1, the mano.")
@click.option(
    "--turn-up", multiple=True, metavar="CARD", help="The card turned up; repeat it for several. Default: any."
)
@seed_option
@samples_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@common.lang_option
def command(
    rules: Ruleset,
    cards: tuple[str, ...],
    players: int | None,
    solo: bool,
    seat: int,
    turn_up: tuple[str, ...],
    seed: int,
    samples: int | None,
    as_json: bool,
    lang: str,
) -> None:
    """Show a holding's count, its rank and its chances.

    Trick odds assume best play with open cards, over all the holdings that the others could have. They are exact for
    three cards one on one, and elsewhere a seeded sample with its interval.

    \b
    Example:
      truco odds mano-a-mano 7o 6o 4e
      truco odds uruguayo 2o 7e 3c --turn-up 6o --players 4 --seat 4
    """
    holding, turned = read_holding(rules, " ".join(cards), " ".join(turn_up))
    odds = holding_odds(rules, holding, turned, Position(players, seat, solo), Sampling(seed, samples))
    common.report(odds, odds_to_dict if as_json else None, odds_lines, lang)
