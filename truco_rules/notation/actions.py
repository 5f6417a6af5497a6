"""Between phrases and the engine's actions, in both directions."""

from truco_rules.engine import pots
from truco_rules.engine.actions import (
    ACCEPT,
    CALL,
    CHALLENGE,
    CLAIM,
    DECLINE,
    HIDE,
    LEAVE,
    LEAVE_ALONE,
    PLAY,
    RAISE,
    SHOW,
    Action,
)
from truco_rules.engine.claims import claims_in
from truco_rules.engine.state import MAIN, State, build
from truco_rules.notation.card_words import NeedsTurnUpError
from truco_rules.notation.phrases import ALL_IN, FOLD, RAISE_BY, REFINE, SAME, Phrase
from truco_rules.ruleset.cards import FRENCH, UNKNOWN, Cards, rank_name
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.poker import CATEGORIES, TWO_PAIR, PokerCount, deck_rank
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.words import keyword, plain, spellings, words

_DEPEND_ON_STATE = frozenset((FOLD, RAISE_BY, ALL_IN, SAME, REFINE))


def with_trumps(cards: Cards, trumps: Cards) -> Cards:
    """Turn nicknames of trumps into cards. Raises `PhraseError` if the turn-up is not known."""
    if any(-card > len(trumps) for card in cards):
        raise NeedsTurnUpError
    return tuple(trumps[-card - 1] if card < 0 else card for card in cards)


def to_action(phrase: Phrase, seat: int, state: State) -> Action:
    kind, cards, call, amount, claim, accepting = phrase
    if kind not in _DEPEND_ON_STATE:
        return build(Action, (seat, kind, cards, call, amount, 0, claim, accepting))
    if kind == FOLD:
        return Action(seat, _fold_means(state, seat))
    if kind in (SAME, REFINE):
        return Action(seat, CLAIM, claim=_claim(phrase, seat, state))
    index = pots.pot_in_play(state)
    to_match = max(state.bidding.wagers[index].pot.paid)
    if kind == RAISE_BY:
        return Action(seat, RAISE, amount=to_match + amount)
    everything = pots.raise_range(state, state.side(seat), index)[1]
    is_call = everything <= to_match and state.bidding.pending
    return Action(seat, ACCEPT) if is_call else Action(seat, RAISE, amount=everything)


def typed_action(phrase: Phrase, seat: int, state: State) -> Action:
    """The same for words said in a live hand, which may name its trumps. Raises `PhraseError`."""
    return to_action(phrase._replace(cards=with_trumps(phrase.cards, state.deal.table.trumps)), seat, state)


def _fold_means(state: State, seat: int) -> str:
    pending, side = state.bidding.pending, state.side(seat)
    if not pending or side not in state.bidding.wagers[pending[-1]].owing:
        return LEAVE
    # Giving up the hand need not wait for one's turn to answer.
    return LEAVE if pending[-1] == MAIN and side != state.answering() else DECLINE


def _claim(phrase: Phrase, seat: int, state: State) -> Value:
    claims = claims_in(state, state.bidding.showdown)
    theirs = max((claim.value for claim in claims if claim.seat != seat), default=())
    if phrase.kind == SAME:
        return theirs if theirs[: len(phrase.claim)] == phrase.claim else phrase.claim
    base = max((claim.value for claim in claims if claim.seat == seat), default=()) or theirs or (TWO_PAIR,)
    if phrase.amount > len(base) and theirs[: len(base)] == base:
        base = theirs
    return (*base[: phrase.amount or None], *phrase.claim)


def spell_phrase(phrase: Phrase, rules: Ruleset, lang: str = "") -> str:
    """The standard words for it: those of a language, or else the ruleset's own."""
    kind, cards = phrase.kind, phrase.cards
    if kind in (PLAY, HIDE, SHOW):
        unknown = keyword("actions", "unknown", lang)
        verb = "" if kind == PLAY else keyword("verbs", "hide" if kind == HIDE else "shows", lang)
        if cards == (UNKNOWN,) * rules.tricks.cards_per_play and kind != SHOW:
            return verb or unknown
        return " ".join([verb, *(unknown if card == UNKNOWN else rules.deck.spell((card,)) for card in cards)]).lstrip()
    if kind == CALL:
        call = rules.calls[phrase.call]
        accepting = (
            ("quero e " if call.opens else "quero ") if lang == "pt" else "quiero y " if call.opens else "quiero "
        )
        return (accepting if phrase.accepting else "") + call.spoken(phrase.amount)
    if kind == CHALLENGE:
        return f"{'peço' if lang == 'pt' else 'pido'} {rules.calls[phrase.call].spoken()}"
    if kind in (RAISE, RAISE_BY):
        return f"{keyword('raises', 'to' if kind == RAISE else 'by', lang)} {phrase.amount}"
    if kind in (CLAIM, SAME, REFINE):
        return _spell_claim(phrase, rules)
    if kind == LEAVE_ALONE:
        return rules.leaving.alone_say[0]
    own = rules.say.get(kind)
    in_language = own and (not lang or plain(own) in map(plain, spellings("actions", kind, lang)))
    return own if own and in_language else keyword("actions", kind, lang)


def _spell_claim(phrase: Phrase, rules: Ruleset) -> str:
    if not any(isinstance(bet.count, PokerCount) for bet in rules.bets):
        return str(phrase.claim[0]) if phrase.claim else "N"
    if not phrase.claim:
        return "declares …"
    ranks = [rank_name(deck_rank(rank), FRENCH) for rank in phrase.claim[phrase.kind != REFINE :]]
    if phrase.kind == REFINE:
        return " ".join([("kicker", "high pair", "low pair")[phrase.amount], *ranks])
    hand = " ".join([CATEGORIES[phrase.claim[0]].replace("-", " "), *ranks])
    return f"{hand} is mine" if phrase.kind == SAME else f"declares {hand}"


def spell_action(action: Action, state: State) -> str:
    """Words that mean this action in this state. One with a range of amounts is spelled at the least."""
    rules = state.deal.rules
    phrase = Phrase(action.kind, action.cards, action.call, action.amount, action.claim, action.accepting)
    spelled = spell_phrase(phrase, rules)
    folds = action.kind in (LEAVE, DECLINE) and words("actions").get(plain(spelled)) == FOLD
    if folds and _fold_means(state, action.seat) != action.kind:
        return "go to the deck" if action.kind == LEAVE else "decline"
    return spelled
