"""A holding and a turn-up as typed on a command line."""

from truco_rules.cards import Cards, alphabets_in_use, is_exact
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.acting import with_trumps
from truco_rules.notation.card_words import CardReader, PhraseError
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.words import plain


def read_holding(rules: Ruleset, holding: str, turn_up: str) -> tuple[Cards, Cards]:
    """Cards may be spelled in any way that a record allows. Raises `TrucoError`."""
    deck = rules.deck
    reader = CardReader(deck, alphabets_in_use(plain(f"{holding} {turn_up}").split(), deck.alphabets))
    try:
        turned = with_trumps(reader.read_list(turn_up), ())
        cards = reader.read_list(holding)
        trumps = deck.table(turned).trumps if all(map(is_exact, turned)) else ()
        return with_trumps(cards, trumps), turned
    except PhraseError as error:
        # The record's own wording would point to header lines.
        own = {
            "record.ambiguous-suit": say("odds.ambiguous-suit", word=error.word),
            "record.needs-turn-up": say("odds.needs-turn-up"),
        }
        raise TrucoError(own.get(error.message.key, error.message)) from None
