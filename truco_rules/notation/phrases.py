"""What a player's words mean under a ruleset. A near miss is never taken for the real thing."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import ANSWERS, Action, ActionKind
from truco_rules.messages import say
from truco_rules.notation.advice import explain_cards, explain_speech
from truco_rules.notation.card_words import CardReader, PhraseError, is_short_cards
from truco_rules.notation.parser import Lexicon, Node, Offer, Piece, Token, branches_of, cut, key_of, parse, tokens_of
from truco_rules.notation.values import DASHES, number_at
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.counts.poker_hands import CATEGORIES, high_rank, is_well_formed
from truco_rules.ruleset.model import Call, Ruleset
from truco_rules.ruleset.words import spellings, words
from truco_rules.text import tidy

_MEMO_SIZE = 4096
_LONGEST_SPEECH = 80  # pieces
REPLIES = (*ANSWERS, ActionKind.FOLD)
# The lists of `actions` in words.yaml, each with its terminal.
_ACTION_TERMINALS = {
    "accept": "_ACCEPT",
    "decline": "_DECLINE",
    "fold": "ANSWER",
    "leave": "ANSWER",
    "concede": "ANSWER",
    "no-show": "_NO_SHOW",
    "unknown": "UNKNOWN",
}


class Deed(NamedTuple):
    """One thing that a speech says, and what only the rest of the hand can settle about it."""

    action: Action  # of seat 0, until a speaker is known
    text: str
    or_card: int = 0  # a bare number that is also this rank
    about: str = ""  # the call that an answer names
    held: int | None = None  # a count that is reported as true, and not as said
    is_for_all: bool = False  # an answer to both of two calls
    is_deal: bool = False  # `Ana tenía 7o 6o 4e`

    @property
    def is_settled(self) -> bool:
        return (
            not (self.or_card or self.about or self.action.accepting or self.is_deal or self.is_for_all)
            and self.held is None
        )


def vocabulary(rules: Ruleset, alphabets: tuple[str, ...] = ()) -> "Vocabulary":
    key = ("vocabulary", alphabets or rules.deck.alphabets)
    if key not in rules.cache:
        rules.cache[key] = Vocabulary(rules, key[1])
    found: Vocabulary = rules.cache[key]
    return found


class Vocabulary:
    def __init__(self, rules: Ruleset, alphabets: tuple[str, ...]) -> None:
        self.rules, self.cards = rules, CardReader(rules.deck, alphabets)
        self.poker = any(isinstance(bet.count, PokerCount) for bet in rules.bets)
        self.lexicon = self._lexicon()
        self.free = [(cut(phrase), call) for call in rules.calls.values() if call.free for phrase in call.phrases]
        self.deeds = lru_cache(_MEMO_SIZE)(self._deeds)
        self.settled = lru_cache(_MEMO_SIZE)(self._settled)
        self.read_cards = lru_cache(_MEMO_SIZE)(self._read_cards)

    def _lexicon(self) -> Lexicon:
        """Where a word is in two lists and both fit, the earlier wins."""
        rules, lexicon = self.rules, Lexicon()
        for call in rules.calls.values():
            for phrase in call.phrases if not call.free else ():
                lexicon.add(phrase, "CALL", (call, 0))
                if call.role == "announce":
                    lexicon.add(phrase, "ANNOUNCEMENT", (call, 0))
        for word in rules.leaving.alone_say:
            lexicon.add(word, "ANSWER", ActionKind.LEAVE_ALONE)
        for verb in ("asks-for", "says", "i-accept", "hide", "shows", "refuses", "not"):
            lexicon.add_list("verbs", verb, "_" + verb.upper().replace("-", "_"))
        for verb in ("plays", "has", "had"):
            lexicon.add_list("verbs", verb, verb.upper())
        if self.poker:
            lexicon.add_section("categories", "CATEGORY", CATEGORIES.index)
            lexicon.add_section("refinements", "REFINES", int)
            for word, rank in self.cards.ranks.items():
                lexicon.add(word, "HAND_RANK", high_rank(rank))
                lexicon.add(f"{word}s", "HAND_RANK", high_rank(rank))
        elif len(rules.bets) > 1:
            _teach_counts(lexicon)
        for count in (bet.count for bet in rules.bets if isinstance(bet.count, PointCount)):
            for value, name in count.names.items():
                lexicon.add(name, "NAMED_COUNT", value)
        if rules.chips:
            lexicon.add_section("raises", "RAISE")
            lexicon.add_list("score", "unit", "_UNIT")
        else:
            lexicon.add_list("raises", "to", "_SAYS")
        lexicon.add_section("hand-kinds", "HAND_KIND")
        lexicon.add_list("small-words", "article", "ARTICLE")
        self.cards.teach(lexicon)
        own = [phrase for call in rules.calls.values() for phrase in call.phrases]
        taken = set(map(key_of, (*words("actions"), *rules.deck.nicknames, *own)))
        for kind, terminal in (_ACTION_TERMINALS | ({"all-in": "ANSWER"} if rules.chips else {})).items():
            everyday = [word for word in spellings("everyday-actions", kind) if key_of(word) not in taken]
            for word in spellings("actions", kind) + everyday:
                lexicon.add(word, terminal, kind)
        for name in ("object", "better", "of", "joiner"):
            lexicon.add_list("small-words", name, f"_{name.upper()}")
        for name, terminal in (("same", "SAME" if self.poker else "_BETTER"), ("and", "AND"), ("and", "LIST_AND")):
            lexicon.add_list("small-words", name, terminal, True)
        lexicon.add_list("small-words", "all", "ALL")
        lexicon.add_list("small-words", "pronoun", None)
        lexicon.add_list("small-words", "aside", "_ASIDE")
        for section, name in (("statement-words", "pause"), ("small-words", "aside")):
            lexicon.add_list(section, name, "_THEN")
        return lexicon

    def meaning(self, text: str, seat: int) -> Action:
        """Of words that say one thing, with nothing else to go by. Raises `PhraseError`."""
        deed, *others = self.deeds(text)
        if deed.is_deal or any(other.action != deed.action or other.action.kind not in ANSWERS for other in others):
            raise PhraseError(say("record.two-at-once", word=text), text)
        return deed.action._replace(seat=seat) if seat else deed.action

    def _settled(self, text: str, seat: int) -> Action | None:
        """The meaning of words that say one thing whatever the rest of the hand is. Raises `PhraseError`."""
        deed, *others = self.deeds(text)
        is_settled = deed.is_settled and not others and min(deed.action.cards, default=0) >= 0
        return deed.action._replace(seat=seat) if is_settled else None

    def _read_cards(self, text: str) -> Cards:
        """Cards that may include `?`. Raises `PhraseError`."""
        if " " in text and is_short_cards(text):
            with suppress(PhraseError):
                return sum(map(self.read_cards, text.split()), ())
        pieces = cut(text := text.replace("?", " ? "))
        if not pieces:
            return ()
        if not (tree := self._parse("cards", pieces)):
            raise explain_cards(self, text)
        return self.cards.read(tree, text, pieces)

    def _deeds(self, text: str) -> tuple[Deed, ...]:
        """Raises `PhraseError`."""
        pieces = cut(text)
        if not (tree := self._parse("speech", pieces)):
            raise explain_speech(self, text)
        deeds = tuple(self._deed(branch, text, pieces) for branch in branches_of(tree))
        if all(deed.action.kind in ANSWERS or (deed.about and deed.action.accepting) for deed in deeds):
            return deeds  # Only the calls before them tell two answers from one that is said twice.
        if len(deeds) == 2 and deeds[0].action.kind == deeds[1].action.kind == ActionKind.CALL:
            first, second = (self.rules.calls[deed.action.call].bet for deed in deeds)
            if first in self.rules.bets[second].joins:
                return deeds
        kinds = [None if deed.is_deal else deed.action.kind for deed in deeds]
        for at, kind in enumerate(kinds[1:], 1):
            # One mouth cannot answer its own call, and which of two calls comes first is the table's to say.
            repeated = kind == kinds[at - 1] or (kind in REPLIES and kinds[at - 1] in REPLIES)
            if repeated or (ActionKind.CALL in kinds[:at] and kind in REPLIES):
                raise PhraseError(say("record.two-at-once", word=text), text)
        return deeds

    def _parse(self, rule: str, pieces: tuple[Piece, ...]) -> "Node | None":
        offers = partial(self._offers, pieces, rule == "cards")
        parsed = parse(rule, offers, until=len(pieces)) if len(pieces) <= _LONGEST_SPEECH else None
        return parsed[0] if parsed else None

    def _offers(self, pieces: tuple[Piece, ...], in_deal: bool, at: int, expected: Container[str]) -> Iterator[Offer]:
        piece = pieces[at]
        negation = any(offer.terminal == "_NOT" and offer.end == at + 1 for offer in self.lexicon.offers(pieces, at))
        # `no, quiero` is not `no quiero`.
        found = [*self._free_calls(pieces, at), *self.lexicon.offers(pieces, at, ",." if negation else "")]
        if piece.kind == "NUMBER" and at + 1 < len(pieces) and self._has_suit_letter(pieces, at):
            found = [offer for offer in found if offer.terminal in ("RANK", "NICKNAME", "HAND_RANK")]
        elif piece.kind == "NUMBER" and _is_whole(pieces, at):
            has_counts = len(self.rules.bets) > 1 and not self.poker
            count = [Offer("COUNT", at + 1, number_at(pieces, at))] if has_counts else []
            calls = [offer for offer in found if offer.terminal == "CALL" or offer.end > at + 1]
            others = [offer for offer in found if offer not in calls]
            # In `muestra 7 y 6 de oro`, the 7 is a card.
            count, others = ([], others + count) if self.cards.names_a_suit(pieces[at:]) else (count, others)
            found = [*calls, *count, Offer("AMOUNT", at + 1, number_at(pieces, at)), *others]
        if self.poker and at and pieces[at - 1].key == "declares":
            found.sort(key=lambda offer: offer.terminal == "CALL")
        letters = list(self.cards.letters(pieces, at))
        if at and pieces[at - 1].kind == "NUMBER" and pieces[at - 1].end == piece.start and letters:
            found = [offer for offer in found if offer.terminal == "SUIT"]
        yield from (offer for offer in found if offer.end > at + 1 and self._fits(offer, pieces, at))
        yield from letters
        yield from (offer for offer in found if offer.end == at + 1 and self._fits(offer, pieces, at))
        if piece.text == "?" and in_deal:
            yield Offer("UNKNOWN", at + 1)
        elif piece.kind == "MARK" and ("?" not in piece.text or not any(later.key for later in pieces[at:])):
            yield Offer(None, at + 1)
        elif piece.text in ",./+&":
            after_negation = at and any(o.terminal == "_NOT" for o in self.lexicon.offers(pieces, at - 1))
            yield Offer("LIST_AND", at + 1, False)
            yield from [] if after_negation else [Offer(None, at + 1), Offer("_THEN", at + 1)]
        elif piece.kind == "SIGN" and not letters and piece.key not in self.lexicon and piece.text not in "{}":
            yield from [Offer(None, at + 1), Offer("_THEN", at + 1)]

    def _has_suit_letter(self, pieces: tuple[Piece, ...], at: int) -> bool:
        """Then the number is a rank: `4e` is no count with a word after it."""
        is_last = at + 2 == len(pieces)
        return (is_last or pieces[at].end == pieces[at + 1].start) and any(self.cards.letters(pieces, at + 1))

    def _fits(self, offer: Offer, pieces: tuple[Piece, ...], at: int) -> bool:
        if offer.terminal == "_ACCEPT":
            # `aceptó` reports an acceptance; `acepto` only sounds like one.
            typed = tidy(pieces[at].text).casefold()
            return offer.end > at + 1 or typed not in spellings("doubtful", ActionKind.ACCEPT)
        if offer.terminal == "ARTICLE" and pieces[at].key in self.cards.ranks and offer.end == at + 1:
            # `a dama` has an article, and `A K 7` an ace.
            following = [piece for piece in pieces[at + 1 :] if piece.key][:2]
            alone = len(following) == 1 and self.rules.tricks.cards_per_play == 1 and pieces[at].text == "a"
            spelled = any(len(piece.key) > 2 or piece.key in ("de", "of") for piece in following)
            return alone or (spelled and following[0].key not in ("de", "of"))
        return True

    def _free_calls(self, pieces: tuple[Piece, ...], at: int) -> list[Offer]:
        """Calls that name an amount, the longest first."""
        found = []
        for form, call in self.free:
            nearby = enumerate(pieces[at : at + 2 * len(form)], at)
            typed = [(place, piece) for place, piece in nearby if piece.text not in DASHES]
            amount, wanted = None, [piece for piece in form if piece.key]
            for expected, (place, piece) in zip(wanted, typed, strict=False):
                if expected.text == "N" and piece.kind == "NUMBER" and _is_whole(pieces, place):
                    amount = number_at(pieces, place)
                elif expected.text == "N" and piece.key in words("numbers"):
                    amount = int(words("numbers")[piece.key])
                elif expected.key != piece.key:
                    break
            else:
                if amount is not None and len(typed) >= len(wanted) and typed[0][0] == at:
                    found.append(Offer("CALL", typed[len(wanted) - 1][0] + 1, (call, amount)))
        return sorted(found, key=lambda offer: -offer.end)

    def _deed(self, tree: Node, text: str, pieces: tuple[Piece, ...]) -> Deed:
        tokens = tokens_of(tree)
        cards = next((self.cards.read(branch, text, pieces) for branch in branches_of(tree)), ())
        named_call: Any = tokens["CALL"].value if "CALL" in tokens else (None, 0)
        call, amount = named_call
        number = next((tokens[name].value for name in ("COUNT", "AMOUNT") if name in tokens), amount)
        if number > limits.AMOUNT:
            raise PhraseError(say("record.amount-too-large", limit=limits.AMOUNT), text)
        bare = [piece for piece in pieces if piece.key]
        rank = int(bare[0].text[:3]) if len(bare) == 1 and bare[0].kind == "NUMBER" else 0
        rank = rank if self.cards.has_rank(rank) and self.rules.tricks.cards_per_play == 1 else 0
        match tree.data:
            case "call":
                return Deed(Action(0, ActionKind.CALL, call=call.name, amount=amount), text, rank)
            case "accept" | "decline":
                about = call.name if call else ""
                answer = Action(0, ActionKind(tree.data), call=about if self.rules.has_joint_calls else "")
                return Deed(answer, text, about=about, is_for_all="ALL" in tokens)
            case "named_count":
                rank = self.cards.ranks.get(bare[0].key, 0) if len(bare) == 1 else 0
                return Deed(Action(0, ActionKind.CLAIM, claim=tokens["NAMED_COUNT"].value), text, rank)
            case "accept_and_call":
                return self._accepting(call, amount, "AND" in tokens, text)
            case "other_answer":
                return Deed(Action(0, ActionKind(tokens["ANSWER"].value)), text)
            case "challenge":
                return Deed(Action(0, ActionKind.CHALLENGE, call=tokens["ANNOUNCEMENT"].value[0].name), text)
            case "play" | "hide":
                return Deed(Action(0, ActionKind(tree.data), self._played(cards, tree, text)), text)
            case "show":
                named = cards if set(cards) - {UNKNOWN} else (UNKNOWN,) * self.rules.hand_size
                return Deed(Action(0, ActionKind.SHOW, named), text, held=number if "COUNT" in tokens else None)
            case "no_show":
                return Deed(Action(0, ActionKind.NO_SHOW), text)
            case "holds":
                return Deed(Action(0, ActionKind.SHOW, cards), text, is_deal=True)
            case "count":
                held = number if "HAD" in tokens else None
                return Deed(Action(0, ActionKind.CLAIM, claim=(number,)), text, rank, held=held)
            case "raise" if tokens["RAISE"].value == "ambiguous":
                raise PhraseError(say("record.by-or-to", amount=number), pieces[tokens["AMOUNT"].start].text)
            case "raise":
                kind = ActionKind.RAISE if tokens["RAISE"].value == "to" else ActionKind.RAISE_BY
                return Deed(Action(0, kind, amount=number), text)
            case _:
                return Deed(_poker_claim(tree, text), text)

    def _accepting(self, call: Call, amount: int, surely_raises: bool, text: str) -> Deed:
        """`quiero retruco` raises, unless it is the retruco that awaits an answer."""
        if call.name in call.after and not surely_raises:
            raise PhraseError(say("record.accept-or-raise", call=call.spoken(amount)), call.spoken(amount).split()[0])
        about = call.name if call.opens and not surely_raises else ""
        return Deed(Action(0, ActionKind.CALL, call=call.name, amount=amount, accepting=True), text, about=about)

    def _played(self, cards: Cards, tree: Node, text: str) -> Cards:
        size = self.rules.tricks.cards_per_play
        if not set(cards) - {UNKNOWN}:
            return (UNKNOWN,) * size
        # `7 o 6` is a doubt, and no play of two cards.
        has_bare_card = any(list(tokens_of(card)) in (["RANK"], ["UNKNOWN"]) for card in tree.find_data("card"))
        if len(cards) > size and has_bare_card:
            raise explain_cards(self, text)
        return cards


def _teach_counts(lexicon: Lexicon) -> None:
    lexicon.add_section("numbers", "COUNT", int)
    numbers = [(word, int(number)) for word, number in words("numbers").items()]
    for tens_word, tens in (pair for pair in numbers if pair[1] in (20, 30, 40)):
        for unit_word, unit in (pair for pair in numbers if 0 < pair[1] < 10):
            for joint in ("", *spellings("small-words", "and")):
                lexicon.add(f"{tens_word} {joint} {unit_word}", "COUNT", tens + unit)


def _is_whole(pieces: tuple[Piece, ...], at: int) -> bool:
    """Not `-5`, `2.5` or `1,000`."""
    for first in (at - 2, at):
        trio = pieces[first : first + 3] if first >= 0 else ()
        is_decimal = [piece.kind for piece in trio] == ["NUMBER", "SIGN", "NUMBER"] and trio[1].text in ".,"
        if is_decimal and trio[0].end + 1 == trio[2].start:
            return False
    negative = at > 0 and pieces[at - 1].text in DASHES and pieces[at - 1].end == pieces[at].start
    return not (negative and (at == 1 or pieces[at - 2].end < pieces[at - 1].start))


def _poker_claim(tree: Node, text: str) -> Action:
    tokens = tokens_of(tree)
    ranks = tuple(child.value for child in tree.children if isinstance(child, Token) and child.type == "HAND_RANK")
    if "REFINES" in tokens and ranks:
        return Action(0, ActionKind.REFINE, amount=tokens["REFINES"].value, claim=ranks)
    if "CATEGORY" not in tokens or not is_well_formed(claim := (tokens["CATEGORY"].value, *ranks)):
        raise PhraseError(say("record.bad-poker-claim"), text)
    return Action(0, ActionKind.SAME if "SAME" in tokens else ActionKind.CLAIM, claim=claim)
