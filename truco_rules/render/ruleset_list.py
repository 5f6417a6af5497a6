"""The table that `truco rules list` prints."""

from collections.abc import Sequence
from typing import Any

from truco_rules.messages import catalogue, say
from truco_rules.render.columns import aligned
from truco_rules.ruleset import Ruleset


def ruleset_summary(rules: Ruleset, lang: str) -> dict[str, Any]:
    about = rules.document.data["about"]
    players = sorted({*rules.team_tables, *rules.solo_tables})
    return {
        "name": rules.name,
        "title": rules.title,
        "summary": catalogue("summaries", lang).get(rules.name) or about.get("summary", ""),
        "players": players,
        "targets": {str(size): rules.target(size) for size in players} if rules.targets else None,
        "few_sources": about["few_sources"],
    }


def ruleset_list_lines(rulesets: Sequence[Ruleset], lang: str) -> list[str]:
    rows = [tuple(say(f"verdict.list-{column}").text(lang) for column in ("name", "players", "about"))]
    for summary in (ruleset_summary(rules, lang) for rules in rulesets):
        sizes = summary["players"]
        players = f"{sizes[0]}-{sizes[-1]}" if len(sizes) > 3 else ", ".join(map(str, sizes))
        rows.append((summary["name"] + " *" * summary["few_sources"], players, summary["summary"]))
    return [*aligned(rows, left=range(3)), "", say("verdict.list-few-sources").text(lang)]
