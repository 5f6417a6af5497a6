"""The table, drawn in characters."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from truco_rules.messages import say
from truco_rules.render.table_scene import Place
from truco_rules.replay.scene import Played, face_up, plays_of, scene_at
from truco_rules.replay.tree import Line, Step
from truco_rules.replay.wording import Wording
from truco_rules.ruleset.cards import FRENCH, UNKNOWN, Cards, card_name, is_exact, suit_of
from truco_rules.text import dashed

_SPANISH_INKS = ("#17509e", "#1c6b30", "#8a5a00", "#b3161d")
_FRENCH_INKS = ("#000000", "#000000", "#b3161d", "#b3161d")
_BACK = "#d7e3ff on #24457a"
_GOLD = "bold #ffd75e"
_RESULT_SIGNS = {"won": "*", "tied": "=", None: " "}
_NAME_WIDTH = 11
_MARGINS = 2
_MOST_TRICKS = 5
_MOST_TRUMPS = 8  # a whole suit needs no listing
# Lines that the rest of the screen needs, and columns for names and remarks, before cards may be drawn large.
_OTHER_LINES = 16
_OTHER_COLUMNS = 28


def draw_table(words: Wording, line: Line, step: Step, width: int, height: int, colour: bool) -> RenderableType:
    rules, scene = words.rules, scene_at(line, step)
    in_sight = tricks_in_sight(step)
    cards_across = rules.hand_size + len(in_sight) * rules.tricks.cards_per_play
    large = 3 * len(scene.places) + _OTHER_LINES <= height and 5 * cards_across + _OTHER_COLUMNS <= width
    artist = _Artist(words, large, colour)
    score = Text(words.score(scene.score), "bold")
    score_in_rows = len(scene.score) > 2 or score.cell_len > width - _MARGINS
    table = Table(box=None, padding=(0, 1), collapse_padding=True, pad_edge=False, header_style="dim", expand=True)
    table.add_column("", no_wrap=True, vertical="middle")
    if score_in_rows:
        table.add_column(Text(words.score_heading()), justify="right", no_wrap=True, vertical="middle")
    table.add_column(Text(words.say("holds")), min_width=artist.width * rules.hand_size - (not large), no_wrap=True)
    for index in in_sight:
        heading = Text(words.say("trick", number=index + 1))
        room = max(artist.width * rules.tricks.cards_per_play, heading.cell_len + 1)
        table.add_column(heading, min_width=room, no_wrap=True)
    table.add_column("", vertical="middle", ratio=1)
    for place in scene.places:
        table.add_row(
            _name(words, place),
            *[str(scene.score[place.side])] * score_in_rows,
            artist.cards(place.held),
            *(artist.played(plays_of(line, step, place.seat)[index]) for index in in_sight),
            Text(words.status(line, step, place), "dim", no_wrap=not large, overflow="ellipsis"),
        )
        if not large and 2 * len(scene.places) + _OTHER_LINES <= height:
            table.add_row()
    small = _Artist(words, large=False, colour=colour)
    turned = [
        Text.assemble(f"{words.say(key)} ", small.cards(c))
        for key, c in face_up(line, step).items()
        if 0 < len(c) <= _MOST_TRUMPS
    ]
    taken = [trick.side for trick in step.state.tricks[: step.tricks_settled]]
    tally = [say("table_page.tricks-taken", n=dashed(tuple(map(taken.count, range(len(scene.score))))))]
    facts = [*scene.stakes, *tally * (len(in_sight) < rules.trick_count)]
    stakes = Text(" · ").join([*turned, *(Text(words.text(fact)) for fact in facts)])
    return Group(*[score] * (not score_in_rows), table, stakes, Text(words.text(scene.pending or ""), _GOLD))


def tricks_in_sight(step: Step) -> range:
    """All of them; but a long hand has room only for the latest."""
    state = step.state
    latest = max(0, len(state.tricks) - (not state.plays))
    count = state.deal.rules.trick_count
    return range(count) if count <= _MOST_TRICKS else range(latest, latest + 1)


def short_name(name: str) -> str:
    """Cut to the same width on the screen, whatever its script."""
    text = Text(name)
    text.truncate(_NAME_WIDTH, overflow="ellipsis")
    return text.plain


def _name(words: Wording, place: Place) -> Text:
    name = short_name(words.text(place.name))
    return Text(f"▸ {name}", _GOLD) if place.to_act else Text(f"  {name}", "dim" if place.absent else "bold")


class _Artist:
    def __init__(self, words: Wording, large: bool, colour: bool) -> None:
        self.suits, self.large, self.colour = words.rules.deck.suits, large, colour
        self.width = 5 if large else 4

    def cards(self, cards: Cards) -> Text:
        return self.played(Played(cards), signed=False)

    def played(self, play: Played, signed: bool = True) -> Text:
        faces = [self._face(card, play.face_down) for card in play.cards]
        sign = Text(_RESULT_SIGNS[play.result] if signed else "", _GOLD)
        if not self.large:
            return Text(" ").join(Text(name.rjust(3), style) for name, style in faces) + sign
        top, middle, bottom = Text(), Text(), Text()
        for name, style in faces:
            colour = style.rpartition(" ")[2]
            top.append("▄▄▄▄ ", colour)
            middle.append(name.center(4), style if self.colour else "reverse").append(" ")
            bottom.append("▀▀▀▀ ", colour)
        return Text("\n").join((top, middle[:-1] + sign, bottom))

    def _face(self, card: int, face_down: bool) -> tuple[str, str]:
        name = "??" if card == UNKNOWN else card_name(card, self.suits)
        if face_down or card == UNKNOWN:
            return f"({name})" if face_down else name, _BACK
        inks = _FRENCH_INKS if self.suits == FRENCH else _SPANISH_INKS
        return name, f"bold {inks[suit_of(card)] if is_exact(card) else '#555555'} on #ffffff"
