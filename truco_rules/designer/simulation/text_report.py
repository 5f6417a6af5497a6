"""A simulation at a terminal."""

from collections.abc import Iterator, Sequence

from truco_rules.designer.simulation import wording
from truco_rules.designer.simulation.run import Figure, Simulation
from truco_rules.layout import Printer, Style
from truco_rules.messages import say, sentences
from truco_rules.render.columns import aligned
from truco_rules.text import printable

_INDENT = "  "
_REAL = "*"


def simulation_lines(simulation: Simulation, lang: str, width: int, style: Style) -> Iterator[str]:
    plan, out = simulation.plan, Printer(lang, width, style)
    yield from out.paragraph(wording.title(plan), "title")
    yield from out.paragraph(sentences(*wording.setting(plan)))
    if len(plan.rulesets) > 1:
        yield from out.paragraph(wording.changed_settings(plan))
    yield from _table(simulation, out)
    yield ""
    for note in wording.notes(simulation):
        yield from out.paragraph(note, "faint")
    if len(plan.rulesets) > 1:
        yield ""
        yield from out.paragraph(wording.verdict(simulation), "title")
        for difference in wording.real_differences(simulation, lang):
            yield from out.paragraph(difference, label=f"{_INDENT}{_REAL} ")


def _table(simulation: Simulation, out: Printer) -> Iterator[str]:
    """Labels go above their numbers where both do not fit on a line."""
    plan, lang, sections = simulation.plan, out.lang, wording.sections(simulation)
    figures = [figure for section in sections for figure in section.figures]
    columns = [_column(figures, which, lang) for which in range(len(plan.rulesets))]
    heading = wording.names(plan)
    if versus := len(plan.rulesets) > 1:
        columns += [_column(figures, None, lang), [_REAL if figure.real else "plain" for figure in figures]]
        heading += [say("simulate.difference").text(lang), ""]
    rows = [heading if versus else [""], *map(list, zip(*columns, strict=True))]
    labels = ["", *(wording.label(plan, figure).text(lang) for figure in figures)]
    everything = range(len(columns) + 1)
    lines = aligned([[label, *row] for label, row in zip(labels, rows, strict=True)], everything)
    if stacked := len(_INDENT) + max(map(len, lines)) > out.width:
        lines = [_INDENT + line for line in aligned(rows, everything)]
    if versus:
        yield from ("", out.style(_INDENT + lines[0], "title"))
    labelled = zip(labels[1:], lines[1:], strict=True)
    for section in sections:
        yield ""
        yield from out.paragraph(section.title, "title")
        for figure, (label, line) in zip(section.figures, labelled, strict=False):
            if stacked:
                yield _INDENT + printable(label)
            yield out.style(_INDENT + line, "doubt" if figure.real else "plain")


def _column(figures: Sequence[Figure], which: int | None, lang: str) -> list[str]:
    """One ruleset's figures, or for None the differences."""
    cells = [
        wording.cell(figure, figure.difference if which is None else figure.estimates[which], lang)
        for figure in figures
    ]
    widest = max(len(cell.value) for cell in cells)
    return [f"{cell.value:>{widest}} {cell.interval}" for cell in cells]
