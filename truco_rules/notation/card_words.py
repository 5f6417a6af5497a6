"""Cards as people write them: `7o`, `7 de oro`, `ace of swords`, `3x`, or a nickname."""

from collections.abc import Iterator
from functools import cache

from truco_rules.messages import Message, say
from truco_rules.notation.parser import Lexicon, Node, Offer, Piece, Token, text_between, tokens_of
from truco_rules.ruleset import cards
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, make_card, rank_of
from truco_rules.ruleset.deck import Deck
from truco_rules.ruleset.words import words

_FORGOTTEN = ()  # in place of the suits that a word may mean


class PhraseError(Exception):
    """Words cannot be read. `word` is the part to point at. Of errors with one `cause`, only the first is reported."""

    def __init__(self, message: Message, word: str = "", cause: str = "") -> None:
        self.message, self.word, self.cause = message, word, cause


class AmbiguousSuitError(PhraseError):
    """A letter names different suits in the alphabets that are in use."""


class NeedsTurnUpError(PhraseError):
    def __init__(self) -> None:
        super().__init__(say("record.needs-turn-up"))


def is_short_cards(text: str) -> bool:
    """Whether this is nothing but cards as in `7o Kh`, each of which means the same alone."""
    return _short_cards().issuperset(text.split(" "))


@cache
def _short_cards() -> frozenset[str]:
    suits = cards.SUIT_SYMBOLS + "".join(cards.ALPHABETS.values())
    return frozenset(f"{rank}{suit}" for rank in (*range(1, 13), *"AJQK") for suit in suits)


class CardReader:
    """A card is read as its number, or as -n for the nth trump, which needs the hand's turn-up."""

    def __init__(self, deck: Deck, alphabets: tuple[str, ...]) -> None:
        self.deck, self.alphabets = deck, alphabets
        self.ranks = {word: int(rank) for word, rank in (words("ranks") | words(f"{deck.suits}-ranks")).items()}
        self.ranks |= cards.RANK_LETTERS[deck.suits]

    def teach(self, lexicon: Lexicon) -> None:
        lexicon.add_section(f"{self.deck.suits}-suits", "SUIT", lambda suit: (int(suit),))
        lexicon.add_list("forgotten-suit", "suit", "SUIT", _FORGOTTEN)
        for name, meanings in self.deck.nicknames.items():
            lexicon.add(name, "NICKNAME", meanings)
        for word, rank in self.ranks.items():
            lexicon.add(word, "RANK", rank)

    def letters(self, pieces: tuple[Piece, ...], at: int) -> Iterator[Offer]:
        """A suit's letter or symbol, or a whole card in two letters."""
        key = pieces[at].key
        if len(key) == 2 and key[0].isalpha() and (rank := self.ranks.get(key[0])):
            meant = cards.read_suit(key[1], self.alphabets)
            if key[1] == "x" or (meant and not (key == "as" and self.names_a_suit(pieces))):
                yield Offer("TWO_LETTERS", at + 1, (rank, tuple(meant)))
        # Among suits that are spelled out, a letter by itself is a word: `7 e 6 de ouros`.
        elif (suits := cards.read_suit(key, self.alphabets)) and (
            not key.isalpha() or pieces[at - 1].end == pieces[at].start or not self.names_a_suit(pieces)
        ):
            yield Offer("SUIT", at + 1, tuple(suits))

    def names_a_suit(self, pieces: tuple[Piece, ...]) -> bool:
        return any(piece.key in words(f"{self.deck.suits}-suits") for piece in pieces)

    def read(self, tree: Node, text: str, pieces: tuple[Piece, ...]) -> Cards:
        """The cards of a `cards` rule. Raises `PhraseError` for one that is wrong or ambiguous."""
        found: list[Card] = []
        shared: tuple[int, ...] = _FORGOTTEN  # in `7, 6 y 4 de oro`, the last suit is that of all
        suits = _FORGOTTEN
        for child in reversed(tree.children):
            if isinstance(child, Token):
                shared = shared or (suits if child.type == "LIST_AND" and child.value else _FORGOTTEN)
                continue
            tokens = tokens_of(child)
            first, *_, last = [*tokens.values()] * 2
            typed = text_between(text, pieces, first.start, last.end)
            if list(tokens) == ["RANK"]:
                found.append(self._card(first.value, shared, typed))
                continue
            spelled = "SUIT" in tokens and len(pieces[last.start].key) > 1
            shared, suits = _FORGOTTEN, last.value if spelled else _FORGOTTEN
            if "RANK" in tokens:
                found.append(self._card(first.value, last.value, typed))
            elif "TWO_LETTERS" in tokens:
                found.append(self._card(first.value[0], first.value[1], typed))
            elif "NICKNAME" in tokens:
                found.append(self._nicknamed(first.value, last.value if "SUIT" in tokens else (), typed))
            else:
                found.append(UNKNOWN)
        return tuple(reversed(found))

    def _nicknamed(self, meanings: tuple[int, ...], suits: tuple[int, ...], typed: str) -> Card:
        trump_suits = self.deck.trumps.suits if self.deck.trumps else ()
        suit_of = {m: cards.suit_of(m) if m >= 0 else (*trump_suits, *[None] * -m)[-m - 1] for m in meanings}
        meanings = tuple(meaning for meaning in meanings if suit_of[meaning] in suits or not suits)
        if not meanings:
            raise PhraseError(say("record.card-left-out", card=typed), typed)
        if len(meanings) > 1:
            options = [self.deck.spell((m,)) if m >= 0 else say("record.trump-number", n=-m) for m in meanings]
            raise PhraseError(say("record.ambiguous-name", word=typed, options=options), typed)
        return meanings[0]

    def _card(self, rank: int, suits: tuple[int, ...], typed: str) -> Card:
        if len(suits) > 1:
            raise AmbiguousSuitError(say("record.ambiguous-suit", word=typed), typed, "suits")
        deck, card = self.deck, make_card(rank, suits[0]) if suits else UNKNOWN + rank
        if card in deck.cards or (not suits and self.has_rank(rank)):
            return card
        if self.has_rank(rank):
            raise PhraseError(say("record.card-left-out", card=deck.spell((card,))), typed)
        ranks = [cards.rank_name(rank, deck.suits) for rank in dict.fromkeys(map(rank_of, deck.cards))]
        raise PhraseError(say("record.not-in-deck", card=deck.spell((card,)), ranks=ranks), typed)

    def has_rank(self, rank: int) -> bool:
        return any(rank_of(card) == rank for card in self.deck.cards)
