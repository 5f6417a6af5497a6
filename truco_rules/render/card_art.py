"""Playing cards as small inline SVG pictures, drawn 80 by 120.

A large rank and suit head each card, so it reads when tiny. Each suit has its own outline, so colour is never needed.
There are no ids and no styles: any number of cards can share a page, under any content security policy.
"""

from functools import cache
from typing import NamedTuple

from truco_rules.messages import say
from truco_rules.ruleset.cards import FRENCH, SPANISH, UNKNOWN, card_name, is_exact, rank_name, rank_of, suit_of

_INK = "#222"
_RED = "#c11"
_GOLD = "#fc3"
_SKIN = "#fdb"


class _Suit(NamedTuple):
    colour: str
    # Fill and path, bottom layer first. Paths are relative to the emblem's centre, so one element draws every pip.
    layers: tuple[tuple[str, str], ...]
    long: bool = False  # about 26 by 80 rather than 48 by 48
    gaps: int = 0  # the breaks in a Spanish card's frame, which tell its suit


_ESPADAS = _Suit(
    "#15a",
    (
        ("#cef", "m0-42 6 12v48h-12v-48zv58"),
        ("#15a", "m-14 14q14 6 28 0v7l-11 3v9a5 5 0 1 1-6 0v-9l-11-3z"),
    ),
    long=True,
    gaps=2,
)
_BASTOS = _Suit(
    "#162",
    (
        ("#393", "m-4 38-2-26-7-8 3-3 4 3-3-18q-5-9-2-18 4-9 13-8 11 2 10 14l-2 11 5-3 2 4-9 9-4 43q-4 5-8 0z"),
        ("#bd7", "m-3-31q6 2 2 8-5-2-2-8m5 19q5 3 0 8-3-3 0-8"),
    ),
    long=True,
    gaps=3,
)
_OROS = _Suit(
    "#850",
    (
        (_GOLD, "m0-23a23 23 0 1 0 .1 0zm0 6a17 17 0 1 0 .1 0z"),
        ("#c70", "m0-12 3 8 9 4-9 4-3 8-3-8-9-4 9-4z"),
    ),
)
_COPAS = _Suit(
    _RED,
    (
        (_GOLD, "m-3 2h6v12l11 6v4h-28v-4l11-6z"),
        ("#d33", "m-18-18h36q0 22-18 24-18-2-18-24z"),
        (_GOLD, "m-20-23h40v7h-40z"),
    ),
    gaps=1,
)
_SPADES = _Suit(
    _INK, ((_INK, "m0-23c6 11 20 17 20 28 0 11-14 12-18 4q0 9 6 14h-16q6-5 6-14c-4 8-18 7-18-4 0-11 14-17 20-28z"),)
)
_CLUBS = _Suit(_INK, ((_INK, "m-5-4a10 10 0 1 1 10 0 10 10 0 1 1-3 12q0 10 6 15h-16q6-5 6-15a10 10 0 1 1-3-12z"),))
_DIAMONDS = _Suit(_RED, ((_RED, "m0-24q8 13 18 24-10 11-18 24-8-13-18-24 10-11 18-24z"),))
_HEARTS = _Suit(_RED, ((_RED, "m0 22c-6-10-21-18-21-31 0-14 17-16 21-3 4-13 21-11 21 3 0 13-15 21-21 31z"),))
_SUITS = {SPANISH: (_ESPADAS, _BASTOS, _OROS, _COPAS), FRENCH: (_SPADES, _CLUBS, _DIAMONDS, _HEARTS)}

# By rank, the scale of a pip and how many stand in each row.
_ROUND_PIPS = {
    1: (1.15, (1,)),
    2: (0.66, (1, 1)),
    3: (0.56, (1, 2)),
    4: (0.56, (2, 2)),
    5: (0.47, (2, 1, 2)),
    6: (0.45, (2, 2, 2)),
    7: (0.42, (2, 3, 2)),
    8: (0.42, (3, 2, 3)),
    9: (0.42, (3, 3, 3)),
    10: (0.35, (3, 4, 3)),
}
_LONG_PIPS = {
    2: (0.8, (2,)),
    3: (0.68, (3,)),
    4: (0.43, (2, 2)),
    5: (0.43, (3, 2)),
    6: (0.43, (3, 3)),
    7: (0.43, (4, 3)),
    8: (0.43, (4, 4)),
    9: (0.42, (5, 4)),
}

# Court figures, as layers. They wear their suit's colour where the fill is empty, and hold its emblem on their right.
_ROBE = ("", "M9 113q0-22 15-25h14q15 3 15 25z")
_FACE = (_SKIN, "M21 62v12q1 11 10 12 9-1 10-12V62zM26 69v3m10-3v3m-8 6q3 2 6 0")
_PAGE = (
    _ROBE,
    ("#952", "M19 60h24l3 21H16z"),
    _FACE,
    ("#fff", "M24 86l7 4 7-4 5 6-7 5-5-6-5 6-7-5zM34 54q-4-14-20-12 4 11 20 12z"),
    ("", "M16 63q-2-12 16-12 17 0 15 9z"),
    (_GOLD, "M29 97h4v16h-4z"),
)
_HORSE = (
    ("", "M29 46q-23 10-20 67h12z"),
    ("#d96", "M17 113q-5-40 10-60l1-11 7 9q8 4 10 13l9 17q1 8-8 7l-11-9q-5 12 11 34zM37 61v3m12 17v1"),
    ("", "M16 97l22 4 5 8-26-4zM48 71l2 4-9 8-3-2z"),
)
_QUEEN = (
    ("#e93", "M20 58h22q8 16 7 35H13q-1-19 7-35z"),
    _ROBE,
    (_SKIN, "M26 83h10l4 7q-9 14-18 0z"),
    _FACE,
    (_GOLD, "M20 62l-2-11 8 4 5-10 5 10 8-4-2 11zM31 100l4 5-4 5-4-5z"),
)
_KING = (
    _ROBE,
    ("#fff", "M19 60h24l2 20H17zM23 88h16l-3 25H26z"),
    _FACE,
    ("#ddd", "M21 73q5 4 10 1 5 3 10-1 2 17-10 25-12-8-10-25zm7 7h6"),
    (_GOLD, "M19 63l-4-19 9 8 7-11 7 11 9-8-4 19zm0-4h24"),
)
_COURTS = {SPANISH: {10: _PAGE, 11: _HORSE, 12: _KING, 13: _KING}, FRENCH: {11: _PAGE, 12: _QUEEN, 13: _KING}}

_PANEL_CENTRE = 75
_BACK = (
    '<rect x="6" y="6" width="68" height="108" rx="4" fill="#247"/>'
    '<g fill="none" stroke="#fff"><path d="M11 11h58v98H11z"/>'
    '<path d="M20 15v90m10 0V15m10 0v90m10 0V15m10 0v90" stroke-width="4" stroke-dasharray="5" opacity=".25"/>'
    '<path d="M40 32l20 28-20 28-20-28z" fill="#247" stroke-width="2"/></g>'
    f'<path d="M40 46l3 10 7 4-7 4-3 10-3-10-7-4 7-4z" fill="{_GOLD}"/>'
)


@cache
def card_svg(card: int, suits: str, lang: str = "en") -> str:
    """One card, 40 by 60 unless a stylesheet sizes the class `card`. UNKNOWN is the back of a card."""
    return (
        '<svg class="card" viewBox="0 0 80 120" width="40" height="60" role="img" '
        f'aria-label="{card_label(card, suits, lang)}" data-card="{card_name(card, suits)}">'
        '<rect x="1" y="1" width="78" height="118" rx="7" fill="#fff" stroke="#666" stroke-width="1.5"/>'
        f"{_BACK if card == UNKNOWN else _face(card, suits)}</svg>"
    )


def card_label(card: int, suits: str, lang: str = "en") -> str:
    """What a screen reader says for it."""
    if card == UNKNOWN:
        return say("replay.card-unseen").text(lang)
    rank = rank_name(rank_of(card), suits)
    if not is_exact(card):
        return say("replay.card-suitless", rank=rank).text(lang)
    return say(f"replay.card-{suits}-{suit_of(card)}", rank=rank).text(lang)


def _face(card: int, suits: str) -> str:
    rank = rank_of(card)
    name = rank_name(rank, suits)
    if not is_exact(card):
        return _text(name, 6, 31, 33, "#555") + _text("?", 24, 96, 54, "#888")
    suit = _SUITS[suits][suit_of(card)]
    figure = _COURTS[suits].get(rank)
    # The suit keeps close to the rank, so that both show when cards are fanned.
    beside = 49 if len(name) > 1 else 40 if name.isdigit() else 44
    corner = _emblem(suit, beside, 20, 0.42, 38) if suit.long else _emblem(suit, beside, 19, 0.52)
    frame = _frame(suit, "#ffe" if figure else "none") if figure or suits == SPANISH else ""
    return (
        f"{_text(name, 6, 31, 33, suit.colour)}"
        f'<g stroke="{_INK}" stroke-width="{2 if suits == SPANISH else 0}" stroke-linejoin="round">'
        f"{frame}{corner}{_court(figure, suit) if figure else _pips(rank, suit)}</g>"
    )


def _text(text: str, x: int, y: int, size: int, colour: str) -> str:
    font = f'font-family="Arial,Helvetica,sans-serif" font-weight="bold" font-size="{size}"'
    narrowed = ' textLength="30" lengthAdjust="spacingAndGlyphs"' * (len(text) > 1)
    return f'<text x="{x}" y="{y}" {font} fill="{colour}"{narrowed}>{text}</text>'


def _frame(suit: _Suit, fill: str) -> str:
    length = (68 - 6 * suit.gaps) / (suit.gaps + 1)
    edge = "m6 0".join([f"h{length:.3g}"] * (suit.gaps + 1))
    return (
        f'<path d="M6 37h68v77H6z" fill="{fill}" stroke="none"/>'
        f'<path d="M6 37{edge}v77M6 37v77{edge}" fill="none" stroke="{suit.colour}" stroke-width="1"/>'
    )


def _court(figure: tuple[tuple[str, str], ...], suit: _Suit) -> str:
    layers = "".join(f'<path fill="{fill or suit.colour}" d="{path}"/>' for fill, path in figure)
    held = _emblem(suit, 63, _PANEL_CENTRE, 0.68) if suit.long else _emblem(suit, 60, 54, 0.48)
    return f'<g stroke-width="1.2" stroke-linecap="round">{layers}</g>{held}'


def _pips(rank: int, suit: _Suit) -> str:
    if suit.long and rank == 1:
        return _emblem(suit, 40, _PANEL_CENTRE, 1, 32)
    scale, rows = (_LONG_PIPS if suit.long else _ROUND_PIPS)[rank]
    across, down = 64 / max(rows) / scale, 74 / len(rows) / scale
    places = [
        (round((column - (pips - 1) / 2) * across), round((row - (len(rows) - 1) / 2) * down))
        for row, pips in enumerate(rows)
        for column in range(pips)
    ]
    return f'<g transform="translate(40 {_PANEL_CENTRE})scale({scale})">{_stamped(suit, places)}</g>'


def _emblem(suit: _Suit, x: int, y: int, scale: float, tilt: int = 0) -> str:
    return f'<g transform="translate({x} {y})scale({scale})rotate({tilt})">{_stamped(suit, [(0, 0)])}</g>'


def _stamped(suit: _Suit, places: list[tuple[int, int]]) -> str:
    return "".join(
        f'<path fill="{fill}" d="{"".join(f"M{x} {y}{path}" for x, y in places)}"/>' for fill, path in suit.layers
    )
