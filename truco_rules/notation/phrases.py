"""What a player's words mean under a ruleset. A near miss is never taken for the real thing."""

import re
from typing import Final, NamedTuple

from truco_rules import limits
from truco_rules.cards import UNKNOWN, Cards
from truco_rules.counts import Value
from truco_rules.counts.poker import CATEGORIES, PokerCount, high_rank, is_well_formed
from truco_rules.engine.actions import CALL, CLAIM, HIDE, LEAVE_ALONE, PLAY, RAISE, SHOW
from truco_rules.messages import say
from truco_rules.notation.card_words import CardReader, PhraseError
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.words import plain, spellings, words
from truco_rules.text import nearest, shorten

# Besides the engine's kinds of action: those whose meaning depends on the state of the hand.
FOLD: Final = "fold"
RAISE_BY: Final = "raise-by"
ALL_IN: Final = "all-in"
SAME: Final = "same"
REFINE: Final = "refine"

_MEMO_SIZE = 4096
_REFINED_RANK = {"refine-first": 1, "refine-second": 2, "refine-next": 0}


class Phrase(NamedTuple):
    kind: str
    cards: Cards = ()
    call: str = ""
    amount: int = 0  # for REFINE, which rank of the claim it gives; 0 for the next
    claim: Value = ()
    accepting: bool = False


def vocabulary(rules: Ruleset, alphabets: tuple[str, ...] = ()) -> "Vocabulary":
    key = ("vocabulary", alphabets or rules.deck.alphabets)
    if key not in rules.cache:
        rules.cache[key] = Vocabulary(rules, key[1])
    found: Vocabulary = rules.cache[key]
    return found


def _number(word: str) -> int | None:
    if not (word.isascii() and word.isdigit()):
        return None
    if len(word) > 9 or int(word) > limits.AMOUNT:
        raise PhraseError(say("record.amount-too-large", limit=limits.AMOUNT), word)
    return int(word)


def _prefix(tokens: list[str], section: str) -> tuple[str, list[str]]:
    """The meaning of the longest opening words that are in this section, and the words after them."""
    for end in range(min(4, len(tokens)), 0, -1):
        if meaning := words(section).get(" ".join(tokens[:end])):
            return meaning, tokens[end:]
    return "", tokens


class Vocabulary:
    def __init__(self, rules: Ruleset, alphabets: tuple[str, ...]) -> None:
        self.rules, self.cards = rules, CardReader(rules.deck, alphabets)
        self.poker = any(isinstance(bet.count, PokerCount) for bet in rules.bets)
        calls = [(phrase, call) for call in rules.calls.values() for phrase in call.phrases]
        self.fixed = {word: Phrase(kind) for word, kind in words("actions").items() if kind != ALL_IN or rules.chips}
        self.fixed |= {word: Phrase(LEAVE_ALONE) for word in map(plain, rules.leaving.alone_say)}
        self.fixed |= {plain(phrase): Phrase(CALL, call=call.name) for phrase, call in calls if not call.free}
        self.free = {plain(phrase): call for phrase, call in calls if call.free}
        self.suggestions = [phrase for phrase, _ in calls] + spellings("actions") + list(rules.deck.nicknames)
        self.memo: dict[str, Phrase] = {}  # only phrases that mean the same whatever is turned up

    def meaning(self, text: str) -> Phrase:
        """Raises `PhraseError`."""
        phrase = self.memo.get(text)
        if phrase is None:
            phrase = self._read(text)
            if len(self.memo) >= _MEMO_SIZE:
                self.memo.clear()
            if len(text) < 80 and min(phrase.cards, default=0) >= 0:
                self.memo[text] = phrase
        return phrase

    def _read(self, text: str) -> Phrase:
        word = plain(text)
        if not word or re.search(r"\?.*\w", text):
            raise PhraseError(say("record.question-mark" if "?" in text else "record.nothing-said"), text)
        if re.search(r"(^|\s)[-−]\d|\d[.,]\d+\s*$", text):
            raise PhraseError(say("record.whole-number"), text)
        if digits := re.search(r"[0-9]{10}", word):
            _number(digits[0])
        if len(word) < 200 and (phrase := self._phrase(word.split())):
            return phrase
        # A shouted call may stretch a vowel.
        if (shouted := self.fixed.get(re.sub(r"([aeiou])\1{2,}", r"\1", word))) and shouted.kind == CALL:
            return shouted
        raise self._complaint(text, word)

    def _phrase(self, tokens: list[str]) -> Phrase | None:
        if phrase := self._call_or_answer(tokens):
            return phrase
        verb, rest = _prefix(tokens, "verbs")
        if verb and (phrase := self._with_verb(verb, rest)):
            return phrase
        if (cards := self.cards.read(tokens)) is not None:
            return Phrase(PLAY, cards)
        return self._claim(tokens)

    def _call_or_answer(self, tokens: list[str]) -> Phrase | None:
        if phrase := self.fixed.get(" ".join(tokens)):
            return Phrase(PLAY, (UNKNOWN,) * self.rules.tricks.cards_per_play) if phrase.kind == "unknown" else phrase
        if len(tokens) > 1 and tokens[-1] in words("taunts"):
            phrase = self._call_or_answer(tokens[:-1])
            return phrase if phrase and phrase.kind == CALL else None
        named = {word for form in self.free for word in form.split()}
        tokens = [token if token in named else words("numbers").get(token, token) for token in tokens]
        numbers = [token for token in tokens if token.isdigit()]
        call = self.free.get(" ".join("n" if token.isdigit() else token for token in tokens))
        if call and len(numbers) == 1 and (amount := _number(numbers[0])) is not None:
            return Phrase(CALL, call=call.name, amount=amount)
        return None

    def _with_verb(self, verb: str, rest: list[str]) -> Phrase | None:
        if verb in ("hide", "shows", "plays"):
            if verb == "hide" and not rest:
                return Phrase(HIDE, (UNKNOWN,) * self.rules.tricks.cards_per_play)
            if (cards := self.cards.read(rest)) is None:
                raise PhraseError(self.cards.complaint(rest) if rest else say("record.which-cards"), " ".join(rest))
            return Phrase({"hide": HIDE, "shows": SHOW, "plays": PLAY}[verb], cards)
        if verb == "says":
            phrase = self._phrase(rest) if rest and _prefix(rest, "verbs")[0] != "says" else None
            return None if not phrase or phrase.cards else phrase
        if verb == "declares":
            return self._claim(rest)
        if verb in ("accepting", "accepting-and"):
            return self._accepting(rest, verb == "accepting-and")
        if verb in _REFINED_RANK:
            ranks = self._ranks(rest) if self.poker else None
            return Phrase(REFINE, amount=_REFINED_RANK[verb], claim=ranks) if ranks else None
        if not self.rules.chips or len(rest) != 1 or (amount := _number(rest[0])) is None:
            return None
        if verb == "raise":
            raise PhraseError(say("record.by-or-to", amount=amount), rest[0])
        return Phrase(RAISE if verb == "raise-to" else RAISE_BY, amount=amount)

    def _accepting(self, rest: list[str], surely_raises: bool) -> Phrase | None:
        phrase = self._call_or_answer(rest)
        if not phrase or phrase.kind != CALL:
            return None
        if self.rules.calls[phrase.call].opens and not surely_raises:
            raise PhraseError(say("record.accept-or-raise", call=" ".join(rest)), rest[0])
        return phrase._replace(accepting=True)

    def _claim(self, tokens: list[str]) -> Phrase | None:
        if len(self.rules.bets) == 1:
            return None
        if len(self.rules.bets) == 2 and tokens[-2:] == ["de", self.rules.bets[1].name] and len(tokens) > 2:
            tokens = tokens[:-2]
        ending = ""
        for size in (2, 1):
            if len(tokens) > size and (ending := words("claim-endings").get(" ".join(tokens[-size:]), "")):
                tokens = tokens[:-size]
                break
        if not self.poker:
            count = self._count(tokens)
            return None if count is None else Phrase(CLAIM, claim=(count,))
        category, rest = _prefix(tokens, "categories")
        if not category or (ranks := self._ranks(rest)) is None:
            return None
        claim = (CATEGORIES.index(category), *ranks)
        if not is_well_formed(claim):
            raise PhraseError(say("record.bad-poker-claim"), rest[0])
        return Phrase(SAME if ending == "same" else CLAIM, claim=claim)

    def _count(self, tokens: list[str]) -> int | None:
        numbers = words("numbers")
        if len(tokens) == 1 and (count := _number(tokens[0])) is not None:
            return count
        if " ".join(tokens) in numbers:
            return int(numbers[" ".join(tokens)])
        parts = [int(numbers.get(token, -1)) for token in tokens if token not in ("y", "e", "and")]
        return sum(parts) if len(parts) == 2 and parts[0] in (20, 30, 40) and 0 < parts[1] < 10 else None

    def _ranks(self, tokens: list[str]) -> Value | None:
        ranks = []
        for token in tokens:
            if rank := self.cards.rank(token) or self.cards.rank(token.removesuffix("s")):
                ranks.append(high_rank(rank))
            elif token not in words("fillers") and token != "s":
                return None
        return tuple(ranks)

    def _complaint(self, text: str, word: str) -> PhraseError:
        tokens, shown, own = word.split()[:20], shorten(text), self.rules.say
        verb, rest = _prefix(tokens, "verbs")
        if verb == "says" and rest:
            tokens, word = rest, " ".join(rest)
        if doubt := words("doubtful").get(word):
            if doubt == "several":
                return PhraseError(say("record.several-meanings", word=shown, options=sorted(set(own.values()))), text)
            return PhraseError(say("record.not-an-answer", word=shown, near=own[doubt]), text)
        if call := next((c for form, c in self.free.items() if [t for t in form.split() if t != "n"] == tokens), None):
            return PhraseError(say("record.needs-amount", word=shown, example=call.spoken(10)), text)
        for joint in (i for i, token in enumerate(tokens) if token in ("y", "e", "and")):
            if self._call_or_answer(tokens[:joint]) and self._call_or_answer(tokens[joint + 1 :]):
                return PhraseError(say("record.two-at-once", word=shown), text)
        if len(tokens) == 2 and tokens[0] == tokens[1] and self._call_or_answer(tokens[:1]):
            return PhraseError(say("record.two-at-once", word=shown), text)
        if self.cards.looks_like_cards(tokens):
            return PhraseError(self.cards.complaint(tokens), text)
        # A number with words after it was meant as a count, not as the call that it resembles.
        if (near := nearest(word, self.suggestions, cutoff=0.65)) and not (tokens[0].isdigit() and len(tokens) > 2):
            return PhraseError(say("record.near-call", word=shown, near=near, ruleset=self.rules.name), text)
        calls = [call.spoken() for call in self.rules.calls.values()] + (["raise to N"] if self.rules.chips else [])
        return PhraseError(say("record.unknown-phrase", word=shown, ruleset=self.rules.name, calls=calls[:12]), text)
