"""The pages that a table links to. A ruling and a replay are made from the record, like any other."""

from hashlib import sha256
from typing import Final, Literal, get_args

from truco_rules.club.ruling.dossier import Dossier
from truco_rules.club.ruling.page import ruling_page
from truco_rules.club.testimony.assuming import suppose
from truco_rules.notation.meaning import interpret
from truco_rules.notation.reader import parse_record
from truco_rules.render.rule_sheet.formats import sheet_html
from truco_rules.render.rule_sheet.sheet import rule_sheet
from truco_rules.replay.page import replay_page
from truco_rules.ruleset import Ruleset
from truco_rules.web.store import StoredRecord

Report = Literal["ruling", "replay"]
REPORTS: Final = get_args(Report)


def rules_page(rules: Ruleset, lang: str) -> str:
    return sheet_html(rule_sheet(rules, lang), lang)


def report_page(what: Report, stored: StoredRecord, rules: Ruleset, lang: str) -> str:
    record = parse_record(stored.text)
    record.file = stored.file
    rulings = list(suppose([interpret(record, rules)], ()))
    if what == "replay":
        return replay_page(rulings[0].verdict, lang)
    return "".join(ruling_page(Dossier(rulings, {stored.file: sha256(stored.text.encode()).hexdigest()}, None), lang))
