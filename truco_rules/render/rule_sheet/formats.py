"""A rule sheet as text, Markdown or a page to print."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from truco_rules.layout import Printer, hanging
from truco_rules.messages import Message, say
from truco_rules.render.pages import render
from truco_rules.render.rule_sheet.parts import Rule, Section
from truco_rules.render.rule_sheet.sheet import RuleSheet
from truco_rules.text import printable

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~#]")

Layout = Literal["sentences", "steps", "table"]


class Block(NamedTuple):
    """Part of a section, in one language. Each row ends with its marks."""

    kind: Layout
    heading: list[str]  # a table's columns, or the line above the steps
    rows: list[list[str]]


def _words(text: Message | str, lang: str) -> str:
    return " ".join(printable(text if isinstance(text, str) else text.text(lang)).split())


def _layout(rule: Rule) -> Layout:
    return "table" if rule.cells else "steps" if rule.steps else "sentences"


def _blocks(section: Section, lang: str) -> Iterator[Block]:
    def row(cells: Sequence[Message | str], rule: Rule | None = None) -> list[str]:
        marks = ", ".join(_words(mark, lang) for mark in rule.marks) if rule else ""
        return [*(_words(cell, lang) for cell in cells), marks]

    for kind, group in groupby(section.rules, _layout):
        if kind == "sentences":
            yield Block(kind, [], [row([rule.text], rule) for rule in group])
        elif kind == "steps":
            for rule in group:
                yield Block(kind, row([say("sheet.ranking-heading")], rule), [row([step]) for step in rule.steps])
        else:
            yield Block(kind, row(section.columns)[:-1], [row(rule.cells, rule) for rule in group])
            if section.runs:
                columns = row([say("sheet.column-run"), *section.columns[2:]])[:-1]
                yield Block(kind, columns, [row(run) for run in section.runs])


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
        for number, (kind, heading, rows) in enumerate(blocks):
            lines += [""] * bool(number)
            if kind == "table":
                lines += _text_table([heading, *map(_with_marks, rows)], out.width)
            elif kind == "steps":
                lines += hanging("  ", _with_marks(heading)[0], out.width)
                lines += [line for n, row in enumerate(rows, 1) for line in hanging(f"  {n:>4}. ", row[0], out.width)]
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
        for kind, heading, rows in blocks:
            if kind == "table":
                lines = [f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *map(cells, rows))]
            elif kind == "steps":
                lines = [cells(heading)[0], "", *(f"{n}. {cells(row)[0]}" for n, row in enumerate(rows, 1))]
            else:
                lines = [f"- {cells(row)[0]}" for row in rows]
            paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs) + "\n"


def sheet_html(sheet: RuleSheet, lang: str) -> str:
    return render("render/rule_sheet/rule_sheet.html", lang, sheet=sheet, parts=_parts(sheet, lang))
