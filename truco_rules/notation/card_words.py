"""Cards as people write them: `7o`, `7 de oro`, `ace of swords`, `3x`, or a nickname."""

import re

from truco_rules import cards
from truco_rules.cards import UNKNOWN, Card, Cards, make_card, rank_of
from truco_rules.messages import Message, say
from truco_rules.ruleset.deck import Deck
from truco_rules.ruleset.words import plain, words
from truco_rules.text import shorten


class PhraseError(Exception):
    """A phrase cannot be read. `word` is the part to point at."""

    def __init__(self, message: Message, word: str = "") -> None:
        self.message, self.word = message, word


class CardReader:
    """A card is read as its number, or as -n for the nth trump, which needs the hand's turn-up."""

    def __init__(self, deck: Deck, alphabets: tuple[str, ...]) -> None:
        self.deck, self.alphabets = deck, alphabets
        self.ranks = words("ranks") | words(f"{deck.suits}-ranks")
        self.suits = words(f"{deck.suits}-suits")
        self.nicknames = {plain(name): meanings for name, meanings in deck.nicknames.items()}
        self.short: dict[str, Card] = {"?": UNKNOWN}  # only spellings that have been read, so it stays small

    def rank(self, word: str) -> int | None:
        return int(self.ranks[word]) if word in self.ranks else cards.read_rank(word, self.deck.suits)

    def read_list(self, text: str) -> Cards:
        """Cards that may include `?`."""
        try:
            return tuple([self.short[word] for word in text.split()])
        except KeyError:
            pass
        found: Cards = ()
        for piece in re.split(r"(\?)", text):
            if piece == "?":
                found += (UNKNOWN,)
            elif (tokens := plain(piece).split()) and (read := self.read(tokens)) is not None:
                found += read
            elif tokens:
                raise PhraseError(self.complaint(tokens), piece.strip())
        if all(cards.SHORT_CARD.fullmatch(word.lower()) or word == "?" for word in text.split()):
            self.short.update(zip(text.split(), found, strict=True) if len(text.split()) == len(found) else ())
        return found

    def read(self, tokens: list[str]) -> Cards | None:
        """None if these words are not all cards. Raises `PhraseError` for a card that is wrong or ambiguous."""
        found: list[Card] = []
        start = 0
        while start < len(tokens):
            for end in range(min(len(tokens), start + 4), start, -1):
                if (card := self._card(tokens[start:end])) is not None:
                    found.append(card)
                    break
            else:
                if (card := self._of_any_suit(tokens[start:])) is not None:
                    found.append(card)
                elif not self._joins(tokens, start):
                    return None
                end = start + (1 if card is None else 2)
            start = end
        return tuple(found) or None

    def _of_any_suit(self, tokens: list[str]) -> Card | None:
        """`un rey`, with no suit after it."""
        if len(tokens) < 2 or words("articles").get(tokens[0]) != "indefinite" or not (rank := self.rank(tokens[1])):
            return None
        if tokens[2:] and (tokens[2] not in ("y", *words("articles")) or tokens[2] == "o"):
            return None
        return self._in_deck(UNKNOWN + rank, tokens[1])

    @staticmethod
    def _joins(tokens: list[str], at: int) -> bool:
        """Whether this word only leads to the next card."""
        if at + 1 == len(tokens):
            return False
        if len(tokens[at]) == 1 and tokens[at] in words("articles"):
            # Elsewhere `o` is Spanish for "or", and `a` an ace that lacks its suit.
            return at == 0 and not cards.SHORT_CARD.fullmatch(tokens[1])
        return tokens[at] in words("articles") or (at > 0 and tokens[at] in words("fillers"))

    def _card(self, tokens: list[str]) -> Card | None:
        text = " ".join(tokens)
        if meanings := self.nicknames.get(text):
            if len(meanings) > 1:
                options = [self.deck.spell((m,)) if m >= 0 else say("record.trump-number", n=-m) for m in meanings]
                raise PhraseError(say("record.ambiguous-name", word=text, options=options), tokens[0])
            return meanings[0]
        if words("actions").get(text) == "unknown":
            return UNKNOWN
        if len(tokens) == 1:
            match = cards.SHORT_CARD.fullmatch(text) or re.fullmatch(r"([0-9]{1,2})(\D{1,9})", text)
            if not match:
                return None
            tokens = [match[1], match[2]]
        elif len(tokens) == 3 and tokens[1] in ("de", "of", "d"):
            tokens = [tokens[0], tokens[2]]
        if len(tokens) != 2 or (rank := self.rank(tokens[0])) is None:
            return None
        if tokens[1] == "x":
            return self._in_deck(UNKNOWN + rank, text)
        suits = {int(self.suits[tokens[1]])} if tokens[1] in self.suits else cards.read_suit(tokens[1], self.alphabets)
        if len(suits) > 1:
            raise PhraseError(say("record.ambiguous-suit", word=text), text)
        return self._in_deck(make_card(rank, suits.pop()), text) if suits else None

    def _in_deck(self, card: Card, text: str) -> Card:
        deck = self.deck
        if card in deck.cards or any(card == UNKNOWN + rank_of(other) for other in deck.cards):
            return card
        ranks = [cards.rank_name(rank, deck.suits) for rank in dict.fromkeys(map(rank_of, deck.cards))]
        if any(rank_of(other) == rank_of(card) for other in deck.cards):
            raise PhraseError(say("record.card-left-out", card=deck.spell((card,))), text)
        raise PhraseError(say("record.not-in-deck", card=deck.spell((card,)), ranks=ranks), text)

    def complaint(self, tokens: list[str]) -> Message:
        """Why words that were meant as cards are not."""
        deck = self.deck
        tokens = tokens[self._joins(tokens, 0) :]
        word = next((token for token in tokens if self._card([token]) is None), tokens[0])
        if len(tokens) == 1 and self.rank(word):
            return say("record.needs-suit", word=word, rank=cards.rank_name(self.rank(word) or 0, deck.suits))
        letters = [" ".join(cards.ALPHABETS[name]) for name in self.alphabets]
        letters += [" ".join(cards.SUIT_SYMBOLS)] if deck.suits == cards.FRENCH else []
        key = "record.not-a-spanish-card" if deck.suits == cards.SPANISH else "record.not-a-card"
        return say(key, word=shorten(word if cards.SHORT_CARD.fullmatch(word) else " ".join(tokens)), letters=letters)

    def looks_like_cards(self, tokens: list[str]) -> bool:
        tokens = tokens[self._joins(tokens, 0) :]
        match = cards.SHORT_CARD.fullmatch(tokens[0])
        return bool((match and tokens[0] not in words("doubtful")) or self.rank(tokens[0]) or tokens[-1] in self.suits)
