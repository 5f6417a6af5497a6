"""A holding and a turn-up as typed on a command line."""

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.actions import with_trumps
from truco_rules.notation.card_words import AmbiguousSuitError, NeedsTurnUpError, PhraseError
from truco_rules.notation.header import short_cards
from truco_rules.notation.phrases import vocabulary
from truco_rules.ruleset.cards import Cards, alphabets_in_use, is_exact
from truco_rules.ruleset.model import Ruleset


def read_holding(rules: Ruleset, holding: str, turn_up: str) -> tuple[Cards, Cards]:
    """Cards may be spelled in any way that a record allows. Raises `TrucoError`."""
    deck = rules.deck
    reader = vocabulary(rules, alphabets_in_use(short_cards(f"{holding} {turn_up}"), deck.alphabets))
    try:
        turned = with_trumps(reader.read_cards(turn_up), ())
        cards = reader.read_cards(holding)
        trumps = deck.table(turned).trumps if all(map(is_exact, turned)) else ()
        return with_trumps(cards, trumps), turned
    # The record's own wording of these two would point to header lines.
    except AmbiguousSuitError as error:
        raise TrucoError(say("odds.ambiguous-suit", word=error.word)) from None
    except NeedsTurnUpError:
        raise TrucoError(say("odds.needs-turn-up")) from None
    except PhraseError as error:
        raise TrucoError(error.message) from None
