"""A simulation at a terminal."""

from collections.abc import Iterator, Sequence

from truco_rules.designer.simulation import wording
from truco_rules.designer.simulation.run import Figure, Simulation
from truco_rules.layout import Role, Style, hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.render.columns import aligned
from truco_rules.text import printable

_INDENT = "  "
_REAL = "*"


def simulation_lines(simulation: Simulation, lang: str, width: int, style: Style) -> Iterator[str]:
    plan = simulation.plan

    def paragraph(message: Message, role: Role = "plain", label: str = "") -> list[str]:
        return [style(line, role) for line in hanging(label, message.text(lang), width)]

    yield from paragraph(wording.title(plan), "title")
    yield from paragraph(sentences(*wording.setting(plan)))
    yield from _table(simulation, lang, width, style)
    yield ""
    for note in wording.notes(simulation):
        yield from paragraph(note, "faint")
    if len(plan.rulesets) > 1:
        yield ""
        yield from paragraph(wording.verdict(simulation), "title")
        for difference in wording.real_differences(simulation, lang):
            yield from paragraph(difference, label=f"{_INDENT}{_REAL} ")


def _table(simulation: Simulation, lang: str, width: int, style: Style) -> Iterator[str]:
    """Labels go above their numbers where both do not fit on a line."""
    plan, sections = simulation.plan, wording.sections(simulation)
    figures = [figure for section in sections for figure in section.figures]
    columns = [_column(figures, which, lang) for which in range(len(plan.rulesets))]
    heading = wording.names(plan)
    if versus := len(plan.rulesets) > 1:
        columns += [_column(figures, None, lang), [_REAL if _is_real(figure) else "plain" for figure in figures]]
        heading += [say("simulate.difference").text(lang), ""]
    rows = [heading if versus else [""], *map(list, zip(*columns, strict=True))]
    labels = ["", *(wording.label(plan, figure).text(lang) for figure in figures)]
    everything = range(len(columns) + 1)
    lines = aligned([[label, *row] for label, row in zip(labels, rows, strict=True)], everything)
    if stacked := len(_INDENT) + max(map(len, lines)) > width:
        lines = [_INDENT + line for line in aligned(rows, everything)]
    if versus:
        yield from ("", style(_INDENT + lines[0], "title"))
    labelled = zip(labels[1:], lines[1:], strict=True)
    for section in sections:
        yield ""
        yield from (style(line, "title") for line in hanging("", section.title.text(lang), width))
        for figure, (label, line) in zip(section.figures, labelled, strict=False):
            if stacked:
                yield _INDENT + printable(label)
            yield style(_INDENT + line, "doubt" if _is_real(figure) else "plain")


def _is_real(figure: Figure) -> bool:
    return figure.difference is not None and figure.difference.real


def _column(figures: Sequence[Figure], which: int | None, lang: str) -> list[str]:
    """One ruleset's figures, or for None the differences."""
    cells = [
        wording.cell(figure, figure.difference if which is None else figure.estimates[which], lang)
        for figure in figures
    ]
    widest = max(len(cell.value) for cell in cells)
    return [f"{cell.value:>{widest}} {cell.interval}" for cell in cells]
