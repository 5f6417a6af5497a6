"""Why words cannot be read, and what to write instead. Only what fits the place is suggested."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from truco_rules.engine.actions import ANSWERS, ActionKind
from truco_rules.messages import Message, say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.parser import Piece, cut, key_of
from truco_rules.notation.values import names_lexicon
from truco_rules.ruleset import cards
from truco_rules.ruleset.model import Call
from truco_rules.ruleset.words import keyword, spellings, words
from truco_rules.text import nearest, shorten

if TYPE_CHECKING:
    from truco_rules.notation.phrases import Vocabulary

_FILLER = (None, "_ASIDE", "_THEN", "_SAYS", "PLAYS", "ARTICLE", "HAS")


class Place(NamedTuple):
    """What is known of where some words stand."""

    language: str = ""  # the record's
    calls: Sequence[Call] | None = None  # those made so far in the hand


class UnknownSpeechError(PhraseError):
    """Words that no rule reads. `explain_speech` can say more once their place is known."""


def explain_cards(vocabulary: "Vocabulary", text: str) -> PhraseError:
    reader = vocabulary.cards
    letters = [" ".join(cards.ALPHABETS[name]) for name in reader.alphabets]
    letters += [" ".join(cards.SUIT_SYMBOLS)] if reader.deck.suits == cards.FRENCH else []
    key = "record.not-a-spanish-card" if reader.deck.suits == cards.SPANISH else "record.not-a-card"
    return PhraseError(say(key, word=shorten(" ".join(text.split())), letters=letters), text.strip())


def explain_speech(vocabulary: "Vocabulary", text: str, place: Place = Place()) -> PhraseError:  # noqa: B008
    return UnknownSpeechError(_why_not(vocabulary, text, place), text)


def _why_not(vocabulary: "Vocabulary", text: str, place: Place) -> Message:
    rules, pieces, shown = vocabulary.rules, cut(text)[:40], shorten(text)
    standard = {kind: keyword("actions", kind, place.language) for kind in rules.say} if place.language else rules.say
    if not any(piece.key for piece in pieces) or any(p.text == "?" and p is not pieces[-1] for p in pieces):
        unknown = keyword("actions", "unknown", place.language)
        return say("record.question-mark", unknown=unknown) if "?" in text else say("record.nothing-said")
    if any(piece.text == ":" for piece in pieces):
        return say("record.stray-colon")
    core = _without_filler(vocabulary, pieces)
    said = "".join(piece.key for piece in core)
    doubtful = {key_of(word): meaning for word, meaning in words("doubtful").items()}
    if doubt := doubtful.get(said) or doubtful.get(key_of(text)):
        if doubt == "several":
            return say("record.several-meanings", word=shown, options=sorted(set(standard.values())))
        return say("record.not-an-answer", word=shown, near=standard[doubt])
    for form, call in vocabulary.free:
        if said == "".join(piece.key for piece in form if piece.text != "N"):
            return say("record.needs-amount", word=shown, example=call.spoken(10))
    terminals = [{offer.terminal for offer in vocabulary.lexicon.offers(core, at)} for at in range(len(core))]
    numbers = [piece for piece in core if piece.kind == "NUMBER"]
    if numbers and len(core) - len(numbers) <= 2 and len(core) < 4 and any(piece.text in "-−.," for piece in pieces):
        return say("record.whole-number")
    if len(core) == 2 and core[0].key == core[1].key and "CALL" in terminals[0]:
        return say("record.two-at-once", word=shown)
    if "_SHOWS" in terminals[0] and len(core) == 1:
        return say("record.which-cards")
    has_card_word = "RANK" in terminals[0] or any("SUIT" in found for found in terminals)
    if (len(core) < 6 and has_card_word) or (len(said) <= 3 and numbers and len(core) > 1):
        return explain_cards(vocabulary, text).message
    calls = [call for call in rules.calls.values() if _could_come(call, place)]
    kinds = [ActionKind.LEAVE] if place.calls == [] else [*ANSWERS, ActionKind.LEAVE, ActionKind.CONCEDE]
    is_possible = {ActionKind.LEAVE: rules.leaving.allowed, ActionKind.CONCEDE: len(rules.bets) > 1}
    kinds = [kind for kind in kinds if is_possible.get(kind, bool(rules.calls or rules.chips))]
    fitting = [phrase for call in calls for phrase in call.phrases] + list(rules.deck.nicknames)
    fitting += [word for kind in kinds for word in spellings("actions", kind, place.language)]
    typed = " ".join(piece.key for piece in core)
    every_call = [phrase for call in rules.calls.values() for phrase in call.phrases]
    if near := nearest(typed, every_call, cutoff=0.85) or nearest(typed, fitting, cutoff=0.7):
        return say("record.near-call", word=shown, near=near, ruleset=rules.name)
    options = [standard[kind] for kind in kinds]
    options += [call.spoken() for call in calls][:10] + (["raise to N"] if rules.chips else [])
    if not options:
        return explain_cards(vocabulary, text).message
    return say("record.unknown-phrase", word=shown, ruleset=rules.name, options=list(dict.fromkeys(options)))


def _without_filler(vocabulary: "Vocabulary", pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    core = tuple(piece for piece in pieces if piece.key)
    while len(core) > 1 and any(o.terminal in _FILLER and o.end == 1 for o in vocabulary.lexicon.offers(core, 0)):
        core = core[1:]
    return core


def _could_come(call: Call, place: Place) -> bool:
    return place.calls is None or call.opens or any(made.name in call.after for made in place.calls)


def explain_prose(text: str, names: tuple[str, ...], language: str, in_hand: bool) -> Message:
    """For words that are no statement. Only those that seem to hold no fact are sent to a remark."""
    pieces, shown = cut(text)[:60], shorten(text)
    first = next((piece for piece in pieces if piece.key), pieces[0])
    if pieces[-1].text == ":":
        return say("record.nothing-after-colon", label=shorten(text.rstrip(": ")))
    if sum(piece.text == ":" for piece in pieces) > (pieces[0].kind == "STAMP") or pieces[0].text == ":":
        return say("record.stray-colon")
    if first.key in words("headers") and not in_hand:
        return say("record.header-needs-colon", word=first.text)
    meanings = {(section, name) for section in ("statements", "headers") for name in words(section).values()}
    keywords = [word for section, name in meanings for word in spellings(section, name, language)]
    near = nearest(first.text, sorted(keywords) + list(names), cutoff=0.75)
    if near and key_of(near) != first.key:
        return say("record.near-keyword", text=shown, near=near)
    players = names_lexicon(names, "PLAYER")
    has_fact = any(piece.kind == "NUMBER" or players.offers(pieces, at) for at, piece in enumerate(pieces))
    examples = {name: keyword("headers", name, language) for name in ("score", "target")}
    examples |= {name: keyword("statements", name, language) for name in ("hand", "trick", "result")}
    key = "record.not-a-statement" if in_hand else "record.not-a-header"
    remark = say("record.remark-if-no-fact" if has_fact else "record.remark")
    return say(key, text=shown, name=names[0] if names else "Ana", remark=remark, **examples)
