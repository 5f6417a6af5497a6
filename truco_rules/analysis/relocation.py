"""Saving a record in another folder."""

import os
from dataclasses import replace

from truco_rules.notation.record import Record
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.loader import builtin_as_named_in
from truco_rules.text import fold


def moved_to(record: Record, path: str) -> Record:
    """The record with its `ruleset:` line still leading to the same rules when it is saved at `path`."""
    setting = record.setting("ruleset")
    if not setting or os.path.isabs(setting.text):
        return record
    old, new = (os.path.realpath(os.path.dirname(file) or os.curdir) for file in (record.file, path))
    rules = os.path.join(old, setting.text)
    if fold(setting.text) in builtin_names():
        rules = builtin_as_named_in(new, setting.text)
    elif old == new or not os.path.isfile(rules):
        return record
    else:
        try:
            rules = os.path.relpath(rules, new)
        except ValueError:  # on another drive
            rules = os.path.normpath(rules)
    return replace(record, header=[replace(s, text=rules) if s is setting else s for s in record.header])
