"""The text of the viewer's list of moves, notes and help."""

from collections.abc import Sequence

from rich.text import Text

from truco_rules.replay.tree import Line, Step, StepKind
from truco_rules.replay.viewer.table import short_name
from truco_rules.replay.wording import Note, Wording

STYLES = {"good": "#7bd8a0", "bad": "#ff8f88", "doubt": "#f0c566", "faint": "#a5aea8", "title": "bold", "comment": ""}
_ACCENT = "#93bcff"
_KIND_STYLES = {StepKind.STRUCK: "strike", StepKind.SUPPLIED: "italic", StepKind.ACTION: ""}
_HELP = (
    ("→ ↓ Space", "forward"),
    ("← ↑", "back"),
    ("Home End", "ends"),
    ("n p", "hands"),
    ("g", "go"),
    ("f F", "finding"),
    ("v Enter", "enter"),
    ("Esc", "leave"),
    ("t", "try"),
    ("j k", "scroll"),
    ("q", "quit"),
)


def move_text(words: Wording, line: Line, step: Step) -> Text:
    text = Text("│ " * min(line.depth, 4), _ACCENT, no_wrap=True, overflow="ellipsis")
    text.append("⚑ " * step.is_flagged, STYLES["bad"])
    move = words.move(line, step)
    if step.action:
        name = words.text(step.state.name(step.action.seat))
        move = move.replace(name, short_name(name), 1)
    text.append(move, "default " + _KIND_STYLES.get(step.kind, "dim"))
    text.append(" ✎" * bool(step.comments) + f" +{len(step.variations)}" * bool(step.variations))
    return text


def notes_text(words: Wording, line: Line, step: Step, first: Sequence[Note]) -> Text:
    """`first` is said before the step's own notes."""
    aside = words.aside(step)
    introduction = words.introduction_at(line, step)
    notes = [*first, *([Note("faint", "", f"({aside})")] if aside else []), *introduction, *words.notes(line, step)]
    if line.tried and step.kind == StepKind.OUTCOME and line.ruled.waiting:
        notes.append(Note("faint", "", words.say("try-more")))
    paragraphs = [
        Text.assemble((note.label, f"bold {STYLES[note.role]}"), "  ", note.text)
        if note.label
        else Text(note.text, STYLES[note.role])
        for note in notes
    ]
    if step.variations:
        paragraphs.append(Text(f"{words.say('variations')} (v):", f"bold {_ACCENT}"))
        paragraphs += [Text(f"  {words.variation(variation)}", _ACCENT) for variation in step.variations]
    return Text("\n").join(paragraphs)


def key_bar(words: Wording, line: Line) -> Text:
    hints = (hint.partition(" ") for hint in words.say("key-bar-variation" if line.parent else "key-bar").split("|"))
    return Text("   ").join(Text.assemble((key, f"bold {_ACCENT}"), " ", meaning) for key, _, meaning in hints)


def help_text(words: Wording) -> Text:
    rows = [Text.assemble((f"{keys:<11}", f"bold {_ACCENT}"), words.say(f"help-{name}")) for keys, name in _HELP]
    signs = words.say("help-signs").split("|")
    return Text("\n").join([*rows, Text(), Text("   ".join(signs[:4])), Text("   ".join(signs[4:]))])
