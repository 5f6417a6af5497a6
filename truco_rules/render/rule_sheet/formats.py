"""A rule sheet as text, Markdown or a page to print."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from truco_rules.layout import Printer, hanging
from truco_rules.messages import Message, say
from truco_rules.render.card_art import card_svg
from truco_rules.render.pages import render
from truco_rules.render.rule_sheet.parts import Figure, Rule, Section
from truco_rules.render.rule_sheet.sheet import RuleSheet
from truco_rules.text import printable

# A page is printed in the largest type, in points, that keeps it to both sides of one A4 sheet.
_SMALLEST_TYPE, _LARGEST_TYPE = 7.8, 10.5
_LETTERS_ON_TWO_PAGES = 11_000  # in the smallest type, with room for the cards
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~#]")


class Block(NamedTuple):
    """Part of a section, in one language. Each row ends with its marks."""

    kind: Literal["sentences", "figure", "table"]
    heading: list[str]  # a table's columns, or the line above a figure
    rows: list[list[str]]
    figure: Figure | None = None


def _words(text: Message | str, lang: str) -> str:
    return " ".join(printable(text if isinstance(text, str) else text.text(lang)).split())


def _blocks(section: Section, lang: str) -> Iterator[Block]:
    def row(cells: Sequence[Message | str], rule: Rule | None = None) -> list[str]:
        marks = ", ".join(_words(mark, lang) for mark in rule.marks) if rule else ""
        return [*(_words(cell, lang) for cell in cells), marks]

    for tabular, group in groupby(section.rules, lambda rule: bool(rule.cells)):
        if tabular:
            rows = [row(rule.cells, rule) for rule in group]
            yield Block("table", row(section.columns)[:-1], _by_outcome(rows) if len(section.columns) == 2 else rows)
            if section.runs:
                columns = row([say("sheet.column-run"), *section.columns[2:]])[:-1]
                yield Block("table", columns, [row(run) for run in section.runs])
            continue
        rows = []
        for rule in group:
            rows += [] if rule.steps else [row([rule.text], rule)]
            for figure in (figure for figure in rule.figures if figure.pictures):
                yield from [Block("sentences", [], rows)] * bool(rows)
                rows, heading = [], row([figure.heading], rule if rule.steps else None)
                yield Block("figure", heading, [row([picture.words]) for picture in figure.pictures], figure)
        yield from [Block("sentences", [], rows)] * bool(rows)


def _by_outcome(rows: list[list[str]]) -> list[list[str]]:
    """One row for all the cases that lead to the same thing."""
    cases: dict[tuple[str, str], list[str]] = {}
    for case, outcome, marks in rows:
        cases.setdefault((outcome, marks), []).append(case)
    return [[" · ".join(alike), *outcome] for outcome, alike in cases.items()]


def _listed(block: Block) -> list[tuple[str, str]]:
    """A figure in words: each line with its bullet."""
    assert block.figure
    words = [row[0] for row in block.rows]
    if block.figure.kind == "ranking":
        return [(f"{place}.", line) for place, line in enumerate(words, 1)]
    return [("-", line) for line in (words if block.figure.kind == "hands" else ["; ".join(words)])]


def _parts(sheet: RuleSheet, lang: str) -> list[tuple[str, list[Block]]]:
    parts = [(_words(section.title, lang), list(_blocks(section, lang))) for section in sheet.sections]
    if sheet.sources:
        sources = Block("sentences", [], [[_words(source, lang), ""] for source in sheet.sources])
        parts.append((say("sheet.title-sources").text(lang), [sources]))
    return parts


def _introduction(sheet: RuleSheet, lang: str) -> list[str]:
    return [_words(sheet.summary, lang)] * bool(sheet.summary) + [_words(note, lang) for note in sheet.notes]


def _with_marks(row: list[str]) -> list[str]:
    *cells, last, marks = row
    return [*cells, f"{last} [{marks}]" if marks else last]


def sheet_lines(sheet: RuleSheet, out: Printer) -> list[str]:
    lines = [out.style(_words(sheet.title, out.lang), "title")]
    lines += [line for text in _introduction(sheet, out.lang) for line in out.paragraph(text)]
    for title, blocks in _parts(sheet, out.lang):
        lines += ["", out.style(title, "title")]
        for number, block in enumerate(blocks):
            kind, heading, rows, _ = block
            lines += [""] * bool(number)
            if kind == "table":
                lines += _text_table([heading, *map(_with_marks, rows)], out.width)
            elif kind == "figure":
                lines += hanging("  ", _with_marks(heading)[0], out.width)
                lines += [line for bullet, text in _listed(block) for line in hanging(f"{bullet:>7} ", text, out.width)]
            else:
                lines += [line for row in rows for line in hanging("  - ", _with_marks(row)[0], out.width)]
    return lines


def _text_table(rows: list[list[str]], width: int) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * len(widths) > width:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in (rows[0], ["-" * size for size in widths], *rows[1:]):
        # A first cell that runs on is indented, so that each row's start can be seen.
        cells = [textwrap.wrap(cell, widths[n], subsequent_indent="" if n else "  ") for n, cell in enumerate(row)]
        for pieces in zip_longest(*cells, fillvalue=""):
            lines.append("".join(f"  {piece:<{size}}" for piece, size in zip(pieces, widths, strict=True)).rstrip())
    return lines


def sheet_markdown(sheet: RuleSheet, lang: str) -> str:
    def escaped(text: str) -> str:
        return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", text)

    def cells(row: list[str]) -> list[str]:
        *texts, last, marks = map(escaped, row)
        return [*texts, f"{last} *({marks})*" if marks else last]

    paragraphs = [f"# {escaped(_words(sheet.title, lang))}", *map(escaped, _introduction(sheet, lang))]
    for title, blocks in _parts(sheet, lang):
        paragraphs.append(f"## {escaped(title)}")
        for block in blocks:
            kind, heading, rows, _ = block
            if kind == "table":
                lines = [f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *map(cells, rows))]
            elif kind == "figure":
                lines = [cells(heading)[0], "", *(f"{bullet} {escaped(text)}" for bullet, text in _listed(block))]
            else:
                lines = [f"- {cells(row)[0]}" for row in rows]
            paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs) + "\n"


def sheet_html(sheet: RuleSheet, lang: str) -> str:
    parts = _parts(sheet, lang)
    letters = sum(len(cell) for _, blocks in parts for block in blocks for row in block.rows for cell in row)
    points = min(max(_SMALLEST_TYPE * (_LETTERS_ON_TWO_PAGES / letters) ** 0.5, _SMALLEST_TYPE), _LARGEST_TYPE)
    return render(
        "render/rule_sheet/rule_sheet.html",
        lang,
        sheet=sheet,
        parts=parts,
        points=round(points, 1),
        svg=lambda card: card_svg(card, sheet.suits, lang),
        call_groups=_call_groups,
    )


def _call_groups(rows: list[list[str]]) -> list[list[list[str]]]:
    """Neighbours in a table of calls that are made at the same times and declined at the same price."""
    return [list(group) for _, group in groupby(rows, lambda row: (row[1], row[3]))]
