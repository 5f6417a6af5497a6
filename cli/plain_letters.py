"""What a terminal shows for a character that its encoding lacks."""

import codecs
import unicodedata

import click

from truco_rules.cli.common import chosen_language
from truco_rules.messages import language_of_locale
from truco_rules.ruleset.cards import ALPHABETS, SUIT_SYMBOLS

STAND_INS = "truco-stand-ins"  # the name of the error handler
_SIGNS = dict(zip("→·…–—−“”«»‘’×¿¡─│", ["->", "-", "...", *"---", *'""""', *"''x", "", "", *"-|"], strict=True))


def _stand_in(character: str) -> str:
    if character in SUIT_SYMBOLS:
        ctx = click.get_current_context(silent=True)
        # To a Brazilian, `c` is copas and not clubs.
        alphabet = "pt" if (chosen_language(ctx) if ctx else language_of_locale()) == "pt" else "en"
        return ALPHABETS[alphabet][SUIT_SYMBOLS.index(character)]
    return _SIGNS.get(character, unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or "?")


def _replace(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


codecs.register_error(STAND_INS, _replace)
