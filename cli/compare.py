import click

from truco_rules.cli import common
from truco_rules.club.compare.comparison import compare
from truco_rules.club.compare.report import comparison_lines, comparison_to_dict
from truco_rules.referee.files import record_files, records_in
from truco_rules.ruleset import load_ruleset


@click.command()
@click.argument("file", type=common.RECORD_PATH)
@click.argument("rulesets", nargs=-1, required=True, shell_complete=common.RULESET.shell_complete)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per match.")
@common.lang_option
def command(file: str, rulesets: tuple[str, ...], as_json: bool, lang: str) -> int:
    """Rule on a record under several rulebooks, and find why they differ.

    RULESETS are built-in names or YAML files. Each is compared with the first; a lone one, with the record's own. The
    exit status is 0 if they agree, 1 if they part, and 2 if none of them can read the record.

    \b
    Example:
      truco compare final.truco argentino mano-a-mano club.yaml
    """
    rulebooks = [(name, load_ruleset(common.mention_namesake(name))) for name in rulesets]
    status = 0
    for number, record in enumerate(record for path in record_files([file]) for record in records_in(path)):
        comparison = compare(record, rulebooks)
        parted = common.EXIT_FINDINGS if comparison.disagreements else 0
        status = max(status, common.EXIT_BAD_INPUT if comparison.is_unreadable else parted)
        common.report(comparison, comparison_to_dict if as_json else None, comparison_lines, lang, 2 if number else 0)
    return status
