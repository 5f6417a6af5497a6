def compile_talk(section: dict[str, Any], deck: Deck) -> Talk:
    """A signal is dropped if none of its cards is in this deck, as may happen to an inherited one."""
    written = {name: [fold(str(word)) for word in words] for name, words in section["signals"].items()}
    named = {card for words in written.values() for word in words for card in _one_card(word, deck)}
    trump_count = len(deck.table(deck.cards[:1]).trumps)
    signals = {}
    for name, words in written.items():
        ranks = [read_rank(word, deck.suits) for word in words]
        cards = [card for word in words for card in _one_card(word, deck)]
        cards += [card for card in deck.cards if rank_of(card) in ranks and card not in named]
        places = tuple(place for place in range(trump_count) if f"trump {place + 1}" in words)
        if cards or places or not words:
            signals[name] = Signal(tuple(cards), places)
    return Talk(signals, section["phrases"], section["caught_one_in"])


def _one_card(word: str, deck: Deck) -> list[int]:
    if not (match := SHORT_CARD.fullmatch(word)):
        return []
    rank, suits = read_rank(match[1], deck.suits), read_suit(match[2], deck.alphabets)
    return [card for card in deck.cards if rank_of(card) == rank and {suit_of(card)} == suits]
