"""Which settings make two rulesets rule differently, found by changing them and judging the record again."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, Literal, NamedTuple

from truco_rules.errors import RulesetError
from truco_rules.referee.match import referee
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.compiler import compile_ruleset
from truco_rules.ruleset.differences import Difference, differences
from truco_rules.ruleset.schema import with_defaults
from truco_rules.ruleset.source import Document
from truco_rules.ruleset.validation import schema_problems

# Settings, by their places in the list of differences.
Chosen = frozenset[int]
_MOST_TRIALS = 400
_NO_EFFECT = ("articles", "examples", "bots", "series", "talk")


class Cause(NamedTuple):
    kind: Literal["single", "any", "together"]  # any: each of several is enough. together: all are needed
    settings: list[Difference]
    reverse: bool  # they were changed in the second ruleset to give the first's ruling, not the other way
    along: tuple[Difference, ...] = ()  # changed too, only because the ruleset would be invalid otherwise


class Experiment:
    """Judges one record under rulesets that lie between two others."""

    def __init__(self, a: Verdict, b: Verdict) -> None:
        assert a.match.rules and b.match.rules
        self.a, self.b, self.rules = a, b, (a.match.rules, b.match.rules)
        self.settings = [d for d in differences(*self.rules) if d.path[0] not in _NO_EFFECT]
        self.everything = frozenset(range(len(self.settings)))
        self.verdicts: dict[Chosen, Verdict | None] = {frozenset(): a, self.everything: b}

    def cause(self, aspect: Callable[[Verdict], object]) -> Cause:
        """What makes `aspect` differ between the two verdicts."""
        first, second = self.a, self.b

        def gives(chosen: Chosen, like: Verdict) -> bool:
            return self._gives(chosen, aspect, like)

        forward = {n for n in self.everything if gives(frozenset({n}), second)}
        to_undo = forward if len(forward) > 1 else () if forward else self.everything
        backward = {n for n in to_undo if gives(self.everything - {n}, first)}
        if found := (forward & backward) or forward or backward:
            return Cause("single" if len(found) == 1 else "any", self._listed(frozenset(found)), not forward)
        fewest = self._fewest(lambda chosen: gives(chosen, second))
        decisive = frozenset(n for n in fewest if gives(fewest - {n}, first))
        along = fewest - decisive
        if len(decisive) == 1 and not any(self._verdict(fewest - {n}) for n in along):
            return Cause("single", self._listed(decisive), False, tuple(self._listed(along)))
        return Cause("together", self._listed(fewest), False)

    def beyond(self, cause: Cause, aspect: Callable[[Verdict], object]) -> list[Difference]:
        """The settings that, besides the cause, it takes to turn the first verdict's `aspect` into the second's."""
        known = frozenset(n for n in self.everything if self.settings[n] in (*cause.settings, *cause.along))
        if cause.reverse and self._gives(self.everything - known, aspect, self.a):
            return []
        return self._listed(self._fewest(lambda chosen: self._gives(chosen, aspect, self.b)) - known)

    def _gives(self, chosen: Chosen, aspect: Callable[[Verdict], object], like: Verdict) -> bool:
        verdict = self._verdict(chosen)
        return verdict is not None and aspect(verdict) == aspect(like)

    def _listed(self, chosen: Chosen) -> list[Difference]:
        return [self.settings[n] for n in sorted(chosen)]

    def _fewest(self, works: Callable[[Chosen], bool]) -> Chosen:
        """Leaves out settings while the rest still work. Some are valid only together, so sections go as one."""
        chosen, before, limit = self.everything, None, len(self.verdicts) + _MOST_TRIALS
        while chosen != before:
            before = chosen
            for group in self._groups(chosen):
                if len(self.verdicts) < limit and group & chosen and works(chosen - group):
                    chosen -= group
            if chosen == before:
                pairs = (x | y for x, y in combinations(self._sections(chosen, 1), 2) if len(self.verdicts) < limit)
                chosen -= next((pair for pair in pairs if works(chosen - pair)), frozenset())
        return chosen

    def _groups(self, chosen: Chosen) -> Iterator[Chosen]:
        for depth in range(1, max((len(self.settings[n].path) for n in chosen), default=0) + 1):
            yield from self._sections(chosen, depth)

    def _sections(self, chosen: Chosen, depth: int) -> list[Chosen]:
        prefixes = dict.fromkeys(self.settings[n].path[:depth] for n in sorted(chosen))
        return [frozenset(n for n in chosen if self.settings[n].path[:depth] == prefix) for prefix in prefixes]

    def _verdict(self, chosen: Chosen) -> Verdict | None:
        if chosen not in self.verdicts:
            rules = _blend(*self.rules, self._listed(chosen))
            self.verdicts[chosen] = referee(self.a.match.record, rules) if rules else None
        return self.verdicts[chosen]


def _blend(a: Ruleset, b: Ruleset, settings: list[Difference]) -> Ruleset | None:
    """The first ruleset with these settings of the second; None if that is no valid ruleset."""
    written = _unshared(a.written)
    for key in _NO_EFFECT:
        written.pop(key, None)
    for setting in settings:
        _copy_setting(setting.path, b.written, written)
    document = Document(written, b.document.keys | a.document.keys, b.document.values | a.document.values)
    try:
        if schema_problems(document):
            return None
        return compile_ruleset(a.name, document._replace(data=with_defaults(written)), written)
    except RulesetError:
        return None


def _copy_setting(path: tuple[str, ...], theirs: dict[str, Any], ours: dict[str, Any]) -> None:
    key, *rest = path
    if rest:
        _copy_setting(path[1:], theirs.get(key, {}), ours.setdefault(key, {}))
        # An empty section can be invalid where an absent one is not.
        if not ours[key] and key not in theirs:
            del ours[key]
    elif key in theirs:
        ours[key] = _unshared(theirs[key])
    else:
        ours.pop(key, None)


def _unshared(value: Any) -> Any:
    """A copy in which what a YAML alias repeats is two things, so that one can change alone."""
    return {key: _unshared(part) for key, part in value.items()} if isinstance(value, dict) else value
