"""Whatever `truco rules check` accepts plays to the end, referees as clean, and can be explained."""

from random import Random

import yaml
from designer.varied_rulesets import rulesets
from hypothesis import HealthCheck, assume, given, settings

from support import house, random_game
from truco_rules import RulesetError, referee
from truco_rules.bots import make_bot
from truco_rules.bots.turns import next_action
from truco_rules.designer.check.checks import check_loaded
from truco_rules.designer.check.random_games import opening_at, tables_of
from truco_rules.designer.diff import contrasts
from truco_rules.designer.resolved_yaml import resolved_yaml
from truco_rules.messages import LANGUAGES
from truco_rules.notation.reader import parse_record
from truco_rules.notation.writer import write_record
from truco_rules.play.game import play_game
from truco_rules.play.recording import record_game
from truco_rules.render.rule_sheet.formats import sheet_markdown
from truco_rules.render.rule_sheet.sheet import rule_sheet

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def loaded(data):
    try:
        return house(yaml.safe_dump(data, allow_unicode=True, sort_keys=False))
    except RulesetError:
        return assume(False)


def bots_game(opening):
    random = Random(0)
    bots = [make_bot("house", opening.rules, random)] * len(opening.seating.names)
    return play_game(opening, random, lambda hand: next_action(hand, bots), most_hands=3).finished


@settings(seeded, max_examples=50)
@given(rulesets())
def test_an_accepted_ruleset_plays_to_the_end_and_referees_as_clean(data):
    rules = loaded(data)
    checked = check_loaded(rules, "house.yaml", games=1, seed=1)
    # A designer can write a game in which nobody scores. Any other trouble is the engine's.
    assert [r.trouble for r in checked.tables if r.trouble and r.trouble.message.key != "check.endless-game"] == []
    assume(checked.status == "ok")
    for table in tables_of(rules):
        opening = opening_at(rules, table)
        games = [random_game(opening, seed, most_hands=2000) for seed in range(2)]
        assert None not in [hands[-1].after.winner for hands in games]
        for hands in (*games, bots_game(opening)):
            verdict = referee(parse_record(write_record(record_game(opening, hands))), rules)
            assert (verdict.findings, verdict.score) == ([], hands[-1].after.score)


@settings(seeded, max_examples=25)
@given(rulesets())
def test_any_ruleset_has_a_sheet_and_can_be_written_out_again(data):
    rules = loaded(data)
    assert len({sheet_markdown(rule_sheet(rules, lang), lang) for lang in LANGUAGES}) == len(LANGUAGES)
    assert contrasts(rules, house(resolved_yaml(rules))) == []
