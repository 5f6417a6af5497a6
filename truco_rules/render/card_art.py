"""Playing cards as small inline SVG pictures. Each suit has its own outline, so colour is never needed."""

from functools import cache

from truco_rules.messages import say
from truco_rules.ruleset.cards import FRENCH, UNKNOWN, card_name, is_exact, rank_name, rank_of, suit_of

_INK = "#1b1b1b"
_RED = "#b3161d"
_BACK = "#24457a"

# By suit, its colour and its emblem, drawn in a box 24 wide and 28 high round the origin.
_SPANISH_SUITS = (
    (
        "#17509e",
        '<path d="M0-15 3.4-10V5H-3.4V-10Z"/><rect x="-9" y="4.5" width="18" height="3.2" rx="1.6"/>'
        '<rect x="-1.6" y="7" width="3.2" height="5"/><circle cy="12.6" r="2.5"/>'
        '<path d="M0-9V3" stroke="#fff" stroke-width=".9"/>',
    ),
    (
        "#1c6b30",
        '<g transform="rotate(28)"><path d="M-2 14-3.2 3-7.5 0-7-2.2-4-1.4-5.6-9A5.7 5.9 0 1 1 5.6-9L4.8-5 8-5.6 '
        '8.4-3.4 3.8 0 2 14A2 2 0 0 1-2 14Z"/><g fill="#fff"><circle cx="-1.6" cy="-10" r="1"/>'
        '<circle cx="1.4" cy="-4" r="1"/></g></g>',
    ),
    (
        "#8a5a00",
        '<circle r="12"/><circle r="10.2" fill="#f6c643"/>'
        '<path d="M0-8 1.7-4.1 5.7-5.7 4.1-1.7 8 0 4.1 1.7 5.7 5.7 1.7 4.1 0 8-1.7 4.1-5.7 5.7-4.1 1.7-8 0-4.1-1.7'
        '-5.7-5.7-1.7-4.1Z"/><circle r="2" fill="#f6c643"/>',
    ),
    (
        _RED,
        '<path d="M-11-12H11C11-3 7 1.5 1.8 2.8V8C3 10 7.5 10 7.5 13H-7.5C-7.5 10-3 10-1.8 8V2.8C-7 1.5-11-3-11-12Z"/>'
        '<path d="M-9-8H9" stroke="#fff" stroke-width="1.2"/>',
    ),
)
_FRENCH_SUITS = (
    (
        _INK,
        '<path d="M0-13C3-7 11.5-3 11.5 3 11.5 9 4 10 1.3 5.5 1.5 9 2.5 11 4.5 13H-4.5C-2.5 11-1.5 9-1.3 5.5'
        '-4 10-11.5 9-11.5 3-11.5-3-3-7 0-13Z"/>',
    ),
    (
        _INK,
        '<circle cy="-7" r="5.6"/><circle cx="-6.8" cy="3" r="5.6"/><circle cx="6.8" cy="3" r="5.6"/>'
        '<path d="M-2-3H2C1 6 2 10 4.5 13H-4.5C-2 10-1 6-2-3Z"/>',
    ),
    (_RED, '<path d="M0-13.5Q4-6 10.5 0 4 6 0 13.5-4 6-10.5 0-4-6 0-13.5Z"/>'),
    (_RED, '<path d="M0 12.5C-3 7-12 2-12-5-12-12.5-2.5-14 0-6.5 2.5-14 12-12.5 12-5 12 2 3 7 0 12.5Z"/>'),
)
_NO_SUIT = (
    "#555",
    '<circle r="11" fill="none" stroke="#555" stroke-width="1.4" stroke-dasharray="3 2.3"/>'
    '<text y="6" font-size="17" text-anchor="middle">?</text>',
)
_BACK_PATTERN = (
    f'<rect x="4" y="4" width="32" height="52" rx="2" fill="{_BACK}"/>'
    '<path d="M20 8 32 30 20 52 8 30ZM20 19 26 30 20 41 14 30Z" fill="none" stroke="#fff" stroke-width="1.2"/>'
)


@cache
def card_svg(card: int, suits: str, lang: str = "en") -> str:
    """One card, 40 by 60 unless a stylesheet sizes the class `card`. UNKNOWN is the back of a card."""
    return (
        '<svg class="card" viewBox="0 0 40 60" width="40" height="60" role="img" '
        f'aria-label="{card_label(card, suits, lang)}" data-card="{card_name(card, suits)}">'
        '<rect x=".6" y=".6" width="38.8" height="58.8" rx="4" fill="#fff" stroke="#444" stroke-width="1.2"/>'
        f"{_BACK_PATTERN if card == UNKNOWN else _face(card, suits)}</svg>"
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
    emblems = _FRENCH_SUITS if suits == FRENCH else _SPANISH_SUITS
    colour, emblem = emblems[suit_of(card)] if is_exact(card) else _NO_SUIT
    return (
        f'<g fill="{colour}" font-family="Arial,Helvetica,sans-serif" font-weight="bold">'
        f'<text x="20" y="21.5" font-size="21" text-anchor="middle">{rank_name(rank_of(card), suits)}</text>'
        f'<g transform="translate(20 41)">{emblem}</g></g>'
    )
